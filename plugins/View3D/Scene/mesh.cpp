#include "plugins/View3D/Scene/mesh.h"

namespace nearmiss::view3d {
namespace {

constexpr int tags_per_lamp = 32, tags_per_joint = 256;
/// Faces that meet at a larger angle have a sharp edge. This is the cosine of 47°.
constexpr double crease_cosine = 0.68;

std::array<float, 3> floats_of(Vec3 a) {
    return {static_cast<float>(a.x), static_cast<float>(a.y), static_cast<float>(a.z)};
}

Vec3 vector_of(const std::array<float, 3>& a) {
    return {a[0], a[1], a[2]};
}

/// Twice its area long.
Vec3 normal_of(std::span<const Vec3> corners) {
    Vec3 sum;
    for (std::size_t i = 2; i < corners.size(); ++i)
        sum = sum + cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
    return sum;
}

}  // namespace

Vec3 rgb_of(Colour colour) {
    constexpr double gamma = 2.2;
    static const std::array<double, 256> linear = [] {
        std::array<double, 256> values{};
        for (int i = 0; i < 256; ++i) values[i] = std::pow(i / 255.0, gamma);
        return values;
    }();
    return {linear[colour.rgb >> 16 & 0xff], linear[colour.rgb >> 8 & 0xff], linear[colour.rgb & 0xff]};
}

void Mesh::add_corner(const Corner& corner, const Material& material) {
    const auto [red, green, blue] = floats_of(rgb_of(material.colour));
    const int tag = static_cast<int>(material.finish) + tags_per_lamp * static_cast<int>(material.lamp) +
                    tags_per_joint * material.joint;
    extent_.add(corner.position.ground());
    vertices_.push_back({floats_of(corner.position - origin_),
                         floats_of(corner.normal),
                         {red, green, blue, static_cast<float>(material.colour.opacity)},
                         {static_cast<float>(corner.uv.x), static_cast<float>(corner.uv.y)},
                         static_cast<float>(tag)});
}

void Mesh::add_face(std::span<const Vec3> corners, const Material& material, std::span<const Vec2> uvs) {
    const Vec3 normal = unit(normal_of(corners));
    for (std::size_t i = 0; i + 2 < corners.size(); ++i) {
        for (const std::size_t corner : {i, i + 1, corners.size() - 1})
            add_corner({corners[corner], normal, uvs.empty() ? Vec2{} : uvs[corner]}, material);
    }
}

void Mesh::add_loft(std::span<const Ring> rings,
                    const std::function<Material(std::size_t, std::size_t)>& material_of) {
    const std::size_t count = rings.front().size();
    std::vector<Vec3> normals;
    for (std::size_t ring = 0; ring + 1 < rings.size(); ++ring) {
        for (std::size_t i = 0; i < count; ++i) {
            const std::size_t next = (i + 1) % count;
            const Vec3 normal = normal_of(
                std::array{rings[ring][i], rings[ring][next], rings[ring + 1][next], rings[ring + 1][i]});
            normals.push_back(norm(normal) > 1e-9 ? unit(normal) : Vec3{});
        }
    }
    const auto corner_at = [&](std::size_t ring, std::size_t point, Vec3 own) {
        Vec3 sum;
        for (std::size_t band = ring > 0 ? ring - 1 : 0; band <= ring && band + 1 < rings.size(); ++band) {
            for (const std::size_t i : {point % count, (point + count - 1) % count}) {
                if (dot(normals[band * count + i], own) > crease_cosine)
                    sum = sum + normals[band * count + i];
            }
        }
        return Corner{rings[ring][point % count], unit(sum)};
    };
    for (std::size_t quad = 0; quad < normals.size(); ++quad) {
        const std::size_t ring = quad / count, i = quad % count;
        const Vec3 own = normals[quad];
        if (own == Vec3{}) continue;
        const std::array corners{corner_at(ring, i, own), corner_at(ring, i + 1, own),
                                 corner_at(ring + 1, i + 1, own), corner_at(ring + 1, i, own)};
        const Material material = material_of(ring, i);
        for (const int corner : {0, 1, 2, 0, 2, 3}) add_corner(corners[corner], material);
    }
    if (norm(normal_of(rings.front())) > 1e-9) add_face(rings.front(), material_of(0, 0));
    if (norm(normal_of(rings.back())) > 1e-9) add_face(rings.back(), material_of(rings.size() - 2, 0));
}

void Mesh::add_loft(std::span<const Ring> rings, const Material& material) {
    add_loft(rings, [&](std::size_t, std::size_t) { return material; });
}

void Mesh::add_box(Vec3 low, Vec3 high, const Material& material, const Pose3& pose) {
    const auto ring = [&](double z) {
        return Ring{pose * Vec3{low.x, low.y, z}, pose * Vec3{high.x, low.y, z},
                    pose * Vec3{high.x, high.y, z}, pose * Vec3{low.x, high.y, z}};
    };
    add_loft(std::array{ring(low.z), ring(high.z)}, material);
}

void Mesh::add_tube(Vec3 from, Vec3 to, double from_radius, double to_radius, const Material& material,
                    int sides) {
    const Vec3 along = unit(to - from);
    const Vec3 first = unit(cross(along, std::abs(along.z) < 0.9 ? Vec3{0, 0, 1} : Vec3{1, 0, 0}));
    std::array<Ring, 2> rings;
    for (int i = 0; i < sides; ++i) {
        const Vec2 way = direction_of(2 * pi * (i + 0.5) / sides);
        const Vec3 outwards = way.x * first + way.y * cross(along, first);
        rings[0].push_back(from + from_radius * outwards);
        rings[1].push_back(to + to_radius * outwards);
    }
    add_loft(rings, material);
}

void Mesh::add_ellipsoid(Vec3 centre, Vec3 radii, const Material& material, int sides) {
    const int bands = (sides + 1) / 2;
    const auto corner = [&](int band, int side) {
        const Vec2 up = direction_of(pi * band / bands), round = direction_of(2 * pi * side / sides);
        const Vec3 way{up.y * round.x, up.y * round.y, -up.x};
        return Corner{centre + Vec3{radii.x * way.x, radii.y * way.y, radii.z * way.z},
                      unit({way.x / radii.x, way.y / radii.y, way.z / radii.z})};
    };
    for (int band = 0; band < bands; ++band) {
        for (int side = 0; side < sides; ++side) {
            const std::array corners{corner(band, side), corner(band, side + 1), corner(band + 1, side + 1),
                                     corner(band + 1, side)};
            // At a pole, one of the two triangles has no area.
            for (int i = 0; band > 0 && i < 3; ++i) add_corner(corners[i], material);
            for (int i = 0; band + 1 < bands && i < 3; ++i) add_corner(corners[(i + 2) % 4], material);
        }
    }
}

void Mesh::add_ribbon(std::span<const Vec3> line, double width, const Material& material) {
    const auto edge = [&](std::size_t i, double side) {
        const Vec2 way = line[std::min(i + 1, line.size() - 1)].ground() - line[i > 0 ? i - 1 : 0].ground();
        return line[i] + raised((side * width / 2) * left_of(direction_of(heading_of(way))), 0);
    };
    for (std::size_t i = 1; i < line.size(); ++i)
        add_quad({edge(i - 1, 1), edge(i - 1, -1), edge(i, -1), edge(i, 1)}, material);
}

void Mesh::add_mesh(const Mesh& other, const Pose3& pose) {
    for (Vertex vertex : other.vertices_) {
        const Vec3 position = pose * vector_of(vertex.position);
        extent_.add(position.ground());
        vertex.position = floats_of(position - origin_);
        vertex.normal = floats_of(pose.turned(vector_of(vertex.normal)));
        vertex.tag = static_cast<float>(static_cast<int>(vertex.tag) % tags_per_joint);
        vertices_.push_back(vertex);
    }
}

}  // namespace nearmiss::view3d
