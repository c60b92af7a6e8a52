#include "plugins/View3D/Scene/actors/shape.h"

// People on foot and on two wheels, and animals. The proportions are chosen by eye.

namespace nearmiss::view3d {
namespace {

constexpr auto skins = std::to_array<std::uint32_t>({0xe6b897, 0xc68f68, 0x8d5a3b, 0xf0c9ac, 0x5f3c28});
constexpr auto hairs = std::to_array<std::uint32_t>({0x2a1d15, 0x4b3020, 0x151313, 0xa27c45, 0x8c8884});
constexpr auto tops =
    std::to_array<std::uint32_t>({0xc8322b, 0x2a6fc2, 0xe2b420, 0x2f9463, 0xe6762b, 0x8c4bab, 0xdadcdd});
constexpr auto trousers = std::to_array<std::uint32_t>({0x2c3e5c, 0x2e2f33, 0x6f6550, 0x41597c});

/// The left side of a body at rest. The right is its mirror image.
struct Skeleton {
    Vec3 ankle, knee, hip, shoulder, elbow, hand, head;
    double height = 0;  ///< When it stands.
};

/// How far the limbs swing, in radians, and in how many metres.
struct Gait {
    double stride = 1;
    double thigh = 0;
    double knee = 0;
    double knee_bias = 0;
    double knee_phase = 0;
    double arm = 0;
};

void add_person(Shape& shape, const Skeleton& bones, const Gait& gait, Random& random, bool has_helmet) {
    // A child's head is larger for its height.
    constexpr double adult_height = 1.75;
    const double scale = bones.height / adult_height, head = 0.108 * std::pow(scale, 0.35);
    const Material skin{{random.pick(skins)}}, top{{random.pick(tops)}}, legs{{random.pick(trousers)}};
    Mesh& mesh = shape.mesh;
    const auto add_limb = [&](Vec3 from, Vec3 to, double from_radius, double to_radius,
                              const Material& material) {
        mesh.add_tube(from, to, scale * from_radius, scale * to_radius, material);
        mesh.add_ellipsoid(from, scale * from_radius * Vec3{1, 1, 1}, material, 8);
    };
    for (const double side : {1, -1}) {
        const auto at = [&](Vec3 point) { return Vec3{point.x, side * point.y, point.z}; };
        const double phase = side > 0 ? 0 : pi;
        const auto add_joint = [&](Vec3 pivot, double swing, double bias, double later, int parent) {
            return shape.add(
                {Joint::Motion::limb, at(pivot), gait.stride, swing, bias, phase + later, parent});
        };
        const int thigh = add_joint(bones.hip, gait.thigh, 0.3 * -gait.knee_bias, 0, 0);
        const int shin = add_joint(bones.knee, gait.knee, gait.knee_bias, gait.knee_phase, thigh);
        const int arm = add_joint(bones.shoulder, gait.arm, 0, pi, 0);
        const int forearm = add_joint(bones.elbow, 0.4 * gait.arm, 1.3 * gait.arm, pi, arm);
        add_limb(at(bones.hip), at(bones.knee), 0.088, 0.064, legs.on(thigh));
        add_limb(at(bones.knee), at(bones.ankle), 0.064, 0.046, legs.on(shin));
        mesh.add_ellipsoid(at(bones.ankle) + scale * Vec3{0.055, 0, -0.04}, scale * Vec3{0.135, 0.052, 0.048},
                           Material{colours::trim}.on(shin), 8);
        add_limb(at(bones.shoulder), at(bones.elbow), 0.056, 0.045, top.on(arm));
        add_limb(at(bones.elbow), at(bones.hand), 0.045, 0.035, top.on(forearm));
        mesh.add_ellipsoid(at(lerp(bones.elbow, bones.hand, 1.15)), scale * Vec3{0.042, 0.034, 0.052},
                           skin.on(forearm), 6);
    }

    // The trunk's half depth and half width, at shares of the way from the hips to the shoulders.
    constexpr std::array<Vec3, 6> trunk{{{0.1, 0.16, -0.08},
                                         {0.112, 0.172, 0.12},
                                         {0.102, 0.155, 0.4},
                                         {0.12, 0.18, 0.78},
                                         {0.09, 0.185, 1.02},
                                         {0.045, 0.055, 1.13}}};
    const Vec3 hips{bones.hip.x, 0, bones.hip.z}, spine = Vec3{bones.shoulder.x, 0, bones.shoulder.z} - hips;
    std::vector<Mesh::Ring> rings;
    for (const auto [depth, width, share] : trunk) {
        Mesh::Ring& ring = rings.emplace_back();
        for (int i = 0; i < 10; ++i) {
            const Vec2 way = scale * direction_of(2 * pi * i / 10);
            ring.push_back(hips + share * spine + depth * way.x * cross({0, 1, 0}, unit(spine)) +
                           Vec3{0, width * way.y, 0});
        }
    }
    mesh.add_loft(rings, [&](std::size_t ring, std::size_t) { return ring == 0 ? legs : top; });
    mesh.add_tube(hips + spine, bones.head, 0.046 * scale, 0.046 * scale, skin);
    mesh.add_ellipsoid(bones.head, head * Vec3{0.88, 0.76, 1}, skin);
    mesh.add_ellipsoid(bones.head + head * Vec3{-0.16, 0, 0.24},
                       (has_helmet ? 1.2 : 1) * head * Vec3{0.9, 0.83, 0.86},
                       has_helmet ? Material{colours::white, Finish::paint} : Material{{random.pick(hairs)}});
}

/// A thin tyre round an open wheel.
void add_spoked_wheel(Shape& shape, Vec3 centre) {
    constexpr int sides = 16;
    constexpr double thickness = 0.024;
    const int joint = shape.add({Joint::Motion::wheel, centre, centre.z});
    const auto at = [&](int i) {
        const Vec2 way = (centre.z - thickness) * direction_of(2 * pi * i / sides);
        return centre + Vec3{way.x, 0, way.y};
    };
    for (int i = 0; i < sides; ++i) {
        shape.mesh.add_tube(at(i), at(i + 1), thickness, thickness, Material{colours::tyre}.on(joint), 5);
        if (i % 2 == 0)
            shape.mesh.add_tube(centre, at(i), 0.005, 0.005, Material{colours::steel}.on(joint), 3);
    }
}

void add_small_lamp(Shape& shape, Vec3 place, double radius, Colour colour, Lamp lamp) {
    shape.mesh.add_ellipsoid(place, radius * Vec3{0.7, 1, 1}, {colour, Finish::lamp, 0, lamp}, 8);
    shape.lamps.push_back({place, colour, lamp});
}

}  // namespace

Shape person_shape(const Size& size, Random random) {
    const double h = size.height, head = 0.108 * std::pow(h / 1.75, 0.35), neck = h - 2 * head - 0.05 * h;
    Shape shape;
    add_person(shape,
               {.ankle = {0, 0.052 * h, 0.05 * h},
                .knee = {0.005 * h, 0.052 * h, 0.34 * neck},
                .hip = {0, 0.05 * h, 0.62 * neck},
                .shoulder = {0, 0.112 * h, 0.985 * neck},
                .elbow = {-0.008 * h, 0.132 * h, 0.77 * neck},
                .hand = {0.012 * h, 0.132 * h, 0.59 * neck},
                .head = {0.008 * h, 0, h - 1.1 * head},
                .height = h},
               {.stride = 0.85 * h,
                .thigh = 0.42,
                .knee = 0.42,
                .knee_bias = -0.42,
                .knee_phase = -pi / 2,
                .arm = 0.36},
               random, false);
    return shape;
}

Shape two_wheeler_shape(const Actor& actor, Random random) {
    const bool has_motor = actor.type == ActorType::motorbike;
    const double l = actor.size.length, h = actor.size.height,
                 radius = std::min(has_motor ? 0.15 * l : 0.19 * l, 0.21 * h);
    const Vec3 front{l / 2 - radius, 0, radius}, back{radius - l / 2, 0, radius};
    const Vec3 saddle{-0.13 * l, 0, 0.53 * h}, bars{0.2 * l, 0, (has_motor ? 0.67 : 0.6) * h},
        crank{-0.05 * l, 0, 0.9 * radius};
    const Material paint{{random.pick(tops)}, Finish::paint};
    Shape shape{.wheelbase = front.x - back.x};
    Mesh& mesh = shape.mesh;
    if (has_motor) {
        add_wheel(shape, front, 0.12, true);
        add_wheel(shape, back, 0.17, false);
        mesh.add_ellipsoid({0.05 * l, 0, 0.52 * h}, {0.15 * l, 0.17, 0.09 * h}, paint);
        mesh.add_ellipsoid({-0.26 * l, 0, 0.5 * h}, {0.22 * l, 0.14, 0.05 * h}, paint);
        mesh.add_ellipsoid({0.26 * l, 0, 0.58 * h}, {0.08 * l, 0.17, 0.13 * h}, paint);
        mesh.add_box({-0.12 * l, -0.15, 0.6 * radius}, {0.15 * l, 0.15, 0.45 * h}, {colours::trim});
        mesh.add_tube({-0.05 * l, -0.19, radius}, {-0.42 * l, -0.19, 1.4 * radius}, 0.035, 0.055,
                      {colours::steel, Finish::paint});
        add_small_lamp(shape, {0.335 * l, 0, 0.58 * h}, 0.085, colours::headlamp, Lamp::night);
        add_small_lamp(shape, {-0.48 * l, 0, 0.5 * h}, 0.06, colours::tail_lamp, Lamp::tail);
    } else {
        add_spoked_wheel(shape, front);
        add_spoked_wheel(shape, back);
        const Vec3 head_tube = lerp(bars, front, 0.25), seat_tube = lerp(saddle, crank, 0.2);
        for (const auto& [from, to] : {std::pair(crank, saddle),
                                       {crank, head_tube},
                                       {seat_tube, head_tube},
                                       {crank, back},
                                       {seat_tube, back}})
            mesh.add_tube(from, to, 0.019, 0.019, paint, 6);
        add_small_lamp(shape, saddle + Vec3{-0.12, 0, -0.08}, 0.03, colours::tail_lamp, Lamp::brake);
    }
    for (const double side : {1, -1}) {
        mesh.add_tube(front + Vec3{0, side * 0.07, 0}, bars + Vec3{0, side * 0.04, 0}, 0.016, 0.02,
                      {colours::steel}, 6);
        for (const double x : {0.27 * l, -0.44 * l})
            add_small_lamp(shape, {x, side * (has_motor ? 0.2 : 0.04), 0.5 * h}, has_motor ? 0.035 : 0.015,
                           colours::indicator, side > 0 ? Lamp::left_indicator : Lamp::right_indicator);
    }
    const double grip = 0.42 * actor.size.width;
    mesh.add_tube(bars - Vec3{0, grip, 0}, bars + Vec3{0, grip, 0}, 0.016, 0.016, {colours::trim}, 6);
    const Vec3 hip = saddle + Vec3{0, 0.1, 0.05 * h}, shoulder{0.03 * l, 0.19, 0.81 * h},
               hand = bars + Vec3{-0.04, 0.9 * grip, 0.02};
    add_person(shape,
               {.ankle = crank + Vec3{0, has_motor ? 0.22 : 0.11, 0.08},
                .knee = {0.05 * l, has_motor ? 0.23 : 0.12, 0.44 * h},
                .hip = hip,
                .shoulder = shoulder,
                .elbow = lerp(shoulder, hand, 0.5) + Vec3{-0.04, 0.03, -0.03},
                .hand = hand,
                .head = {0.06 * l, 0, h - 0.135},
                .height = (has_motor ? 1.13 : 1) * h},
               has_motor ? Gait() : Gait{.stride = 4.5, .thigh = 0.3, .knee = 0.45, .knee_phase = 0.75 * pi},
               random, true);
    return shape;
}

Shape animal_shape(const Size& size, Random random) {
    const auto [l, w, h] = size;
    const Material fur{{random.pick(std::array{0x8a5f38U, 0x6b4a2fU, 0xa8814fU})}};
    Shape shape;
    Mesh& mesh = shape.mesh;
    mesh.add_ellipsoid({-0.09 * l, 0, 0.55 * h}, {0.35 * l, 0.42 * w, 0.17 * h}, fur);
    mesh.add_tube({0.15 * l, 0, 0.58 * h}, {0.31 * l, 0, 0.85 * h}, 0.11 * h, 0.06 * h, fur);
    mesh.add_ellipsoid({0.33 * l, 0, 0.86 * h}, {0.08 * l, 0.07 * h, 0.075 * h}, fur);
    mesh.add_tube({0.35 * l, 0, 0.85 * h}, {0.5 * l, 0, 0.8 * h}, 0.055 * h, 0.028 * h, fur);
    mesh.add_tube({-0.4 * l, 0, 0.62 * h}, {-0.5 * l, 0, 0.72 * h}, 0.03 * h, 0.012 * h, fur, 6);
    for (const double side : {1, -1}) {
        mesh.add_tube({0.3 * l, side * 0.04 * h, 0.9 * h}, {0.28 * l, side * 0.09 * h, h}, 0.028 * h,
                      0.006 * h, fur, 5);
        for (const double x : {0.14 * l, -0.33 * l}) {
            // Diagonal legs move together, as in a trot.
            const Vec3 top{x, side * 0.22 * w, 0.54 * h}, knee{x - 0.015 * l, top.y, 0.26 * h};
            const int leg = shape.add({Joint::Motion::limb, top, 1.3 * h, 0.4, 0, side * x > 0 ? 0 : pi});
            mesh.add_tube(top, knee, 0.07 * h, 0.028 * h, fur.on(leg));
            mesh.add_tube(knee, {x, top.y, 0}, 0.028 * h, 0.022 * h, fur.on(leg));
        }
    }
    return shape;
}

}  // namespace nearmiss::view3d
