#include "plugins/View3D/Scene/shaders.h"

#include <fmt/format.h>

#include "plugins/View3D/Scene/picture.h"

namespace nearmiss::view3d {
namespace {

/// The version, and the constants that the C++ code shares.
std::string preamble() {
    std::string text =
        fmt::format("#version 150 core\nconst int joint_count = {};\nconst int most_lights = {};\n",
                    joint_count, most_light_sources);
    for (int value = 0; const std::string_view name : names_of(Finish{}))
        text += fmt::format("const int {} = {};\n", name, value++);
    return text;
}

// A joint is the three rows of its transform.
constexpr auto mesh_vertex = R"(
in vec3 vertexPosition;
in vec3 vertexNormal;
in vec4 vertexColor;
in vec3 vertexUvAndTag;
uniform mat4 clip_from_world;
uniform vec4 joints[3 * joint_count];
uniform vec4 lamp_levels[2];
out vec3 position;
out vec3 given_normal;
out vec4 colour;
out vec2 uv;
out float own_height;
flat out int finish;
flat out float lamp_level;

void main() {
    int tag = int(vertexUvAndTag.z + 0.5);
    int row = 3 * (tag / 256), own_lamp = tag / 32 % 8;
    mat3x4 joint = mat3x4(joints[row], joints[row + 1], joints[row + 2]);
    position = vec4(vertexPosition, 1.0) * joint;
    given_normal = vec4(vertexNormal, 0.0) * joint;
    colour = vertexColor;
    uv = vertexUvAndTag.xy;
    own_height = vertexPosition.z;
    finish = tag % 32;
    lamp_level = lamp_levels[own_lamp / 4][own_lamp % 4];
    gl_Position = clip_from_world * vec4(position, 1.0);
})";

constexpr auto mesh_inputs = R"(
in vec3 position;
in vec3 given_normal;
in vec4 colour;
in vec2 uv;
in float own_height;
flat in int finish;
flat in float lamp_level;
)";

// At the visual range 5% of the contrast is left, as meteorology defines it.
constexpr auto atmosphere = R"(
uniform vec3 eye, zenith, horizon, towards_sun, sunlight, ambient;
uniform float visual_range, cloud_cover, darkness, wetness, snow_cover;
uniform sampler2D noise_map;
out vec4 pixel;

float noise(vec2 at) { return texture(noise_map, at / 256.0).r; }

vec3 sky_towards(vec3 way) {
    float haze = exp(-4.0 * max(way.z, 0.0));
    return mix(zenith, horizon, haze) + 0.12 * sunlight * pow(max(dot(way, towards_sun), 0.0), 8.0);
}

float contrast_at(vec3 place) { return exp(-3.0 * distance(place, eye) / visual_range); }

vec3 displayed(vec3 light) { return pow(1.0 - exp(-1.25 * light), vec3(1.0 / 2.2)); }
)";

constexpr auto sky_vertex = R"(
in vec3 vertexPosition;
uniform vec3 view_forward, view_right, view_up;
out vec3 ray;

void main() {
    ray = view_forward + vertexPosition.x * view_right + vertexPosition.y * view_up;
    gl_Position = vec4(vertexPosition.xy, 1.0, 1.0);
})";

constexpr auto sky_fragment = R"(
in vec3 ray;

void main() {
    vec3 way = normalize(ray);
    vec3 light = sky_towards(way);
    vec2 above = 2.2 * way.xy / (max(way.z, 0.0) + 0.12);
    float cloud = 0.52 * noise(above) + 0.27 * noise(2.3 * above) +
                  0.14 * noise(5.1 * above) + 0.07 * noise(11.7 * above);
    float clarity = smoothstep(0.0, 0.16, way.z) * smoothstep(300.0, 1500.0, visual_range);
    float cover = smoothstep(0.68 - 0.45 * cloud_cover, 0.85 - 0.2 * cloud_cover, cloud) * clarity;
    light += 12.0 * sunlight * smoothstep(0.9996, 0.9999, dot(way, towards_sun)) * step(cloud_cover, 0.5);
    light = mix(light, cloud_cover < 0.5 ? horizon + 0.55 * sunlight : 0.6 * zenith, 0.8 * cover);
    pixel = vec4(displayed(light), 1.0);
})";

// The patterns of the finishes.
constexpr auto materials = R"(
uniform sampler2D base_colour_map;

struct Material {
    vec3 albedo;
    vec3 glow;
    float gloss;  // From 0 for matte to 1 for a mirror.
};

// 1 between `low` and `high` of each unit, and the mean where a pixel covers many units.
float stripe(float at, float blur, float low, float high) {
    float part = fract(at);
    float sharp = smoothstep(low - blur, low + blur, part) - smoothstep(high - blur, high + blur, part);
    return mix(sharp, high - low, smoothstep(0.15, 0.5, blur));
}

float cell_noise(vec2 cell) { return texelFetch(noise_map, ivec2(cell) & 255, 0).r; }

void add_windows(inout Material material, vec2 blur) {
    float chance = cell_noise(floor(uv));
    bool is_door = uv.y < 1.0 && chance < 0.2;
    float sill = is_door ? 0.02 : 0.32;
    float frame = stripe(uv.x, blur.x, 0.24, 0.76) * stripe(uv.y, blur.y, sill - 0.02, 0.8) * step(0.0, uv.y);
    float pane = stripe(uv.x, blur.x, 0.27, 0.73) * stripe(uv.y, blur.y, sill + 0.01, 0.775) * step(0.0,
        uv.y);
    if (!is_door) pane *= 1.0 - stripe(uv.x, blur.x, 0.49, 0.51);
    material.albedo *= mix(0.6, 1.0, smoothstep(0.08, 0.1, uv.y));
    material.albedo = mix(mix(material.albedo, vec3(0.75), frame),
                          is_door ? vec3(0.07, 0.045, 0.03) : vec3(0.03, 0.04, 0.05), pane);
    material.gloss = is_door ? 0.0 : 0.7 * pane;
    if (chance > 0.66) material.glow = pane * darkness * (chance - 0.5) * vec3(1.5, 1.0, 0.45);
}

Material material_of(vec3 normal) {
    // Derivatives are taken before the branches, in which they are undefined.
    vec2 blur = fwidth(uv);
    // Noise is projected along the axis that is nearest to the normal.
    vec3 lean = abs(normal);
    vec2 at = lean.z > max(lean.x, lean.y) ? position.xy : lean.x > lean.y ? position.yz : position.xz;
    float coarse = noise(0.11 * at), medium = noise((finish == leaves ? 2.2 : 0.9) * at);
    float fine = noise((finish == leaves ? 7.0 : finish == hedge ? 14.0 : 22.0) * at);
    vec3 painted = texture(base_colour_map, uv).rgb;

    Material material = Material(colour.rgb, vec3(0.0), 0.0);
    bool is_road = finish == asphalt || finish == marking || finish == paving;
    if (is_road) {
        material.albedo *= (0.8 + 0.16 * coarse + 0.08 * medium + 0.16 * fine) *
                           (1.0 - (finish == marking ? 0.15 : 0.45) * wetness);
        material.gloss = wetness * normal.z * normal.z * (0.35 + 0.3 * smoothstep(0.4, 0.7, 0.6 *
            coarse + 0.4 * medium));
    }
    if (finish == paving) {
        material.albedo *= 0.7 + 0.3 * stripe(uv.x / 0.6, blur.x / 0.6, 0.02, 0.98) * stripe(uv.y / 0.6,
            blur.y / 0.6, 0.02, 0.98);
    } else if (finish == grass) {
        material.albedo *= mix(vec3(0.75, 0.85, 0.8), vec3(1.3, 1.12, 1.0), coarse) * (0.68 + 0.24 *
            medium + 0.4 * fine);
    } else if (finish == leaves || finish == hedge) {
        float leaf = 0.45 * medium + 0.55 * fine;
        // A crown is ragged at its outline.
        if (finish == leaves && leaf < 0.72 - 0.8 * abs(dot(normal, normalize(eye - position)))) discard;
        material.albedo *= 0.25 + 1.6 * smoothstep(0.15, 0.9, leaf);
    } else if (finish == facade) {
        material.albedo *= 0.92 + 0.12 * medium;
        add_windows(material, blur);
    } else if (finish == roof) {
        material.albedo *= (0.65 + 0.35 * stripe(uv.y / 0.35, blur.y / 0.35, 0.1, 0.9)) * (0.85 + 0.3 *
            medium);
    } else if (finish == bricks) {
        vec2 brick = uv / vec2(0.25, 0.085);
        brick.x += 0.5 * floor(brick.y);
        float face = stripe(brick.x, blur.x / 0.25, 0.03, 0.97) * stripe(brick.y, blur.y / 0.085, 0.08, 0.92);
        material.albedo = mix(vec3(0.4), material.albedo * (0.75 + 0.5 * fine), face);
    } else if (finish == paint || finish == glass) {
        material.gloss = finish == glass ? 0.9 : 0.55;
    } else if (finish == lamp) {
        material = Material(0.3 * colour.rgb, 5.0 * lamp_level * lamp_level * colour.rgb, 0.5);
    } else if (finish == textured) {
        material.albedo *= pow(painted, vec3(2.2));
    }
    if (finish == grass || finish == roof || finish == leaves || finish == hedge || finish == paving)
        material.albedo = mix(material.albedo, vec3(0.85), snow_cover * smoothstep(0.45, 0.9, normal.z +
            0.4 * (fine - 0.5)) * (finish == paving ? 0.6 : 0.95));
    return material;
}
)";

// A light is its place and strength, and the way that it faces, which for a street lamp is 0.
constexpr auto solid_fragment = R"(
uniform float shown_height, shadow_texel;
uniform mat4 sun_from_world;
uniform sampler2DShadow shadow_map;
uniform int light_count;
uniform vec4 light_places[most_lights], light_ways[most_lights];

float sunlit_share(vec3 flat_normal) {
    vec3 at = (sun_from_world * vec4(position + shadow_texel * (1.5 * flat_normal + towards_sun), 1.0)).xyz;
    vec2 step_size = 0.7 / vec2(textureSize(shadow_map, 0));
    float share = 0.0;
    for (int i = 0; i < 4; ++i)
        share += texture(shadow_map, vec3(0.5 + 0.5 * at.xy + step_size * vec2(i % 2 * 2 - 1, i / 2 *
            2 - 1), 0.5 + 0.5 * at.z));
    return mix(share / 4.0, 1.0, smoothstep(0.85, 1.0, max(abs(at.x), abs(at.y))));
}

vec3 lamplight(Material material, vec3 normal, vec3 to_eye) {
    // Beams add as squares, since they cast no shadows, and a queue would otherwise light the road like day.
    vec3 squares = vec3(0.0), glints = vec3(0.0);
    for (int i = 0; i < light_count; ++i) {
        vec3 offset = position - light_places[i].xyz;
        float range = length(offset);
        vec3 way = offset / range;
        vec2 forward = light_ways[i].xy;
        bool is_street_lamp = forward == vec2(0.0);
        float beam, reach;
        if (is_street_lamp) {
            beam = smoothstep(0.15, 0.8, -way.z);
            reach = 38.0 / (range * range + 8.0);
        } else {
            // A dipped beam is wide, is cut off just above the horizontal, and lights the road evenly.
            float ahead = dot(offset.xy, forward), aside = abs(offset.x * forward.y - offset.y * forward.x);
            beam = smoothstep(0.0, 2.5, ahead) * (1.0 - smoothstep(0.1, 0.55, aside / (abs(ahead) + 2.0))) *
                   (1.0 - 0.85 * smoothstep(0.0, 0.1, way.z));
            reach = 1.5 / (1.0 + range * range / 500.0) * (1.0 - smoothstep(40.0, 75.0, range));
        }
        float facing = dot(normal, -way);
        float diffuse = is_street_lamp ? max(0.15 + 0.85 * facing, 0.0) : smoothstep(-0.25, 0.0,
            facing) * (0.55 + 0.45 * facing);
        float spread = is_street_lamp ? 1.0 : smoothstep(0.5, 0.9, dot(way.xy, forward));
        float glint = material.gloss * spread *
                      pow(max(dot(normal, normalize(to_eye - way)), 0.0), 220.0) * 30.0 / (range + 12.0);
        vec3 tint = light_places[i].w * (is_street_lamp ? vec3(1.0, 0.78, 0.5) : vec3(1.0, 0.96, 0.88));
        vec3 falling = tint * beam * reach * diffuse;
        squares += falling * falling;
        glints += tint * glint;
    }
    return material.albedo * sqrt(squares) + glints;
}

void main() {
    vec3 to_eye = normalize(eye - position);
    vec3 flat_normal = normalize(cross(dFdx(position - eye), dFdy(position - eye)));
    vec3 normal = normalize(given_normal);
    if (dot(normal, flat_normal) < 0.0) normal = -normal;
    Material material = material_of(normal);
    if (own_height > shown_height) discard;
    if (finish == marker) {
        pixel = vec4(mix(displayed(horizon), pow(colour.rgb, vec3(1.0 / 2.2)),
            sqrt(contrast_at(position))), 1.0);
        return;
    }

    vec3 sun = towards_sun.z > 0.0 ? sunlight * sunlit_share(normal) : vec3(0.0);
    float facing = dot(normal, towards_sun);
    if (finish == leaves) facing = 0.2 + 0.8 * facing;
    vec3 light = material.albedo * (ambient * (0.72 + 0.28 * normal.z + 0.05 * normal.x) + sun *
        max(facing, 0.0));
    // Schlick's approximation of the Fresnel term.
    float mirrored = material.gloss * (0.07 + 0.93 * pow(1.0 - max(dot(normal, to_eye), 0.0), 5.0));
    vec3 bounce = reflect(-to_eye, normal);
    light = mix(light, sky_towards(bounce) * mix(0.25, 1.0, smoothstep(-0.15, 0.0, bounce.z)), mirrored);
    light += material.gloss * sun * pow(max(dot(bounce, towards_sun), 0.0), 120.0);
    light += material.glow + lamplight(material, normal, to_eye);
    pixel = vec4(displayed(mix(sky_towards(vec3(-to_eye.xy, 0.0)), light, contrast_at(position))), 1.0);
})";

constexpr auto blended_fragment = R"(
void main() {
    float opacity = colour.a * contrast_at(position);
    if (finish == halo) {
        float glow = pow(max(1.0 - length(uv), 0.0), 2.5);
        pixel = vec4(pow(colour.rgb, vec3(1.0 / 2.2)) * glow * colour.a * sqrt(contrast_at(position)), 0.0);
    } else if (finish == contact_shadow) {
        vec2 inside = 1.0 - smoothstep(vec2(0.75, 0.5), vec2(1.0), abs(uv));
        pixel = vec4(0.0, 0.0, 0.0, opacity * inside.x * inside.y);
    } else {
        opacity *= 1.0 - smoothstep(0.5, 1.0, length(uv));
        pixel = opacity * vec4(displayed(1.4 * ambient + 0.12), 1.0);
    }
})";

}  // namespace

ShaderCode shadow_shader() {
    return {preamble() + "#define clip_from_world sun_from_world\n" + mesh_vertex,
            preamble() + "void main() {}"};
}

ShaderCode solid_shader() {
    return {preamble() + mesh_vertex, preamble() + mesh_inputs + atmosphere + materials + solid_fragment};
}

ShaderCode sky_shader() {
    return {preamble() + sky_vertex, preamble() + atmosphere + sky_fragment};
}

ShaderCode blended_shader() {
    return {preamble() + mesh_vertex, preamble() + mesh_inputs + atmosphere + blended_fragment};
}

}  // namespace nearmiss::view3d
