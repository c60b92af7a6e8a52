#pragma once

#include <array>
#include <functional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "runtime/geometry/extent.h"
#include "runtime/geometry/lens.h"
#include "runtime/render/drawing/palette.h"

namespace nearmiss::view3d {

constexpr Vec3 cross(Vec3 a, Vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
inline double norm(Vec3 a) {
    return std::sqrt(dot(a, a));
}
/// Straight up for a vector without length.
inline Vec3 unit(Vec3 a) {
    return norm(a) > 0 ? (1 / norm(a)) * a : Vec3{0, 0, 1};
}
constexpr Vec3 lerp(Vec3 a, Vec3 b, double share) {
    return a + share * (b - a);
}

/// From 0 to 1, in linear light.
Vec3 rgb_of(Colour colour);

/// How the shaders treat a surface. Their patterns take `uv` in metres, unless said otherwise.
enum class Finish {
    matte,
    paint,
    glass,
    lamp,    ///< It shines as brightly as its `Lamp` is switched.
    marker,  ///< No light or shadow falls on it.
    asphalt,
    marking,
    paving,
    grass,
    leaves,
    hedge,
    facade,  ///< `uv` counts windows and storeys.
    roof,
    bricks,
    textured,
    // These are blended over the rest. `uv` runs from -1 to 1.
    halo,
    contact_shadow,
    drop,
};
constexpr auto names_of(Finish) {
    return std::to_array<std::string_view>({"matte", "paint", "glass", "lamp", "marker", "asphalt", "marking",
                                            "paving", "grass", "leaves", "hedge", "facade", "roof", "bricks",
                                            "textured", "halo", "contact_shadow", "drop"});
}

enum class Lamp { night, tail, left_indicator, right_indicator, left_beacon, right_beacon, reverse, brake };
inline constexpr int lamp_count = 8;
/// The rigid parts of a mesh that move on their own. Joint 0 is the whole.
inline constexpr int joint_count = 12;

struct Material {
    Colour colour;
    Finish finish = Finish::matte;
    int joint = 0;
    Lamp lamp = Lamp::night;

    Material on(int other_joint) const { return {colour, finish, other_joint, lamp}; }
};

/// Triangles, which show from both sides. They are stored from `origin`, because floats would shake at a
/// map's coordinates.
class Mesh {
public:
    struct Vertex {
        std::array<float, 3> position;
        std::array<float, 3> normal;
        std::array<float, 4> colour;
        std::array<float, 2> uv;
        float tag;  ///< The finish, plus 32 times the lamp, plus 256 times the joint.
    };
    struct Corner {
        Vec3 position;
        Vec3 normal;
        Vec2 uv{};
    };
    using Ring = std::vector<Vec3>;

    Mesh() = default;
    explicit Mesh(Vec3 origin) : origin_(origin) {}

    const std::vector<Vertex>& vertices() const { return vertices_; }
    /// Of the positions as they were given.
    const Extent& extent() const { return extent_; }

    void add_corner(const Corner& corner, const Material& material);
    /// Flat, as a fan around the last corner. `uvs` has one for each corner, or none.
    void add_face(std::span<const Vec3> corners, const Material& material, std::span<const Vec2> uvs = {});
    void add_quad(const std::array<Vec3, 4>& corners, const Material& material,
                  const std::array<Vec2, 4>& uvs = {}) {
        add_face(corners, material, uvs);
    }
    /// A skin over closed rings of equally many points, with both ends closed. It is smooth but at sharp
    /// edges. `material_of` takes the ring and the point at which a quad begins.
    void add_loft(std::span<const Ring> rings,
                  const std::function<Material(std::size_t, std::size_t)>& material_of);
    void add_loft(std::span<const Ring> rings, const Material& material);
    /// Between two opposite corners, in the frame `pose`.
    void add_box(Vec3 low, Vec3 high, const Material& material, const Pose3& pose = {});
    void add_tube(Vec3 from, Vec3 to, double from_radius, double to_radius, const Material& material,
                  int sides = 8);
    void add_ellipsoid(Vec3 centre, Vec3 radii, const Material& material, int sides = 10);
    /// A level band along the line.
    void add_ribbon(std::span<const Vec3> line, double width, const Material& material);
    /// Adds another, whose origin is 0, with all its joints at rest.
    void add_mesh(const Mesh& other, const Pose3& pose);

    /// A PNG or JPEG file, for `Finish::textured`.
    std::string texture;

private:
    Vec3 origin_;
    Extent extent_;
    std::vector<Vertex> vertices_;
};

}  // namespace nearmiss::view3d
