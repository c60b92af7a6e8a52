#include "plugins/View3D/Scene/actors/shape.h"

namespace nearmiss::view3d {
namespace {

constexpr Colour warning_orange{0xf2600f};

Shape object_shape(const Size& size) {
    constexpr double widest_cone = 0.65;
    Shape shape;
    if (std::max(size.length, size.width) <= widest_cone && size.height > size.width) {
        add_cone(shape.mesh, {}, std::min(size.length, size.width), size.height);
        return shape;
    }
    const double x = size.length / 2, y = size.width / 2;
    shape.mesh.add_box({-x, -y, 0}, {x, y, size.height}, {warning_orange});
    shape.mesh.add_box({-x - 0.01, -y - 0.01, 0.45 * size.height}, {x + 0.01, y + 0.01, 0.7 * size.height},
                       {colours::white});
    return shape;
}

}  // namespace

Shape shape_of(const Actor& actor, bool tows) {
    const Random random = Random(default_seed).keyed(actor.id);
    switch (actor.type) {
        case ActorType::motorbike:
        case ActorType::bicycle:
            return two_wheeler_shape(actor, random);
        case ActorType::pedestrian:
            return person_shape(actor.size, random);
        case ActorType::animal:
            return animal_shape(actor.size, random);
        case ActorType::object:
            return object_shape(actor.size);
        default:
            return vehicle_shape(actor, tows, random);
    }
}

int add_wheel(Shape& shape, Vec3 centre, double width, bool is_steered) {
    constexpr int sides = 16, spokes = 5;
    constexpr double rim_share = 0.66;
    const double radius = centre.z;
    const int joint =
        shape.add({is_steered ? Joint::Motion::steered_wheel : Joint::Motion::wheel, centre, radius});
    const Vec3 half{0, width / 2, 0}, proud{0, 0.004, 0};
    shape.mesh.add_tube(centre - half, centre + half, radius, radius, Material{colours::tyre}.on(joint),
                        sides);
    shape.mesh.add_tube(centre - half - proud, centre + half + proud, rim_share * radius, rim_share * radius,
                        {Colour{0xb9bdc2}, Finish::paint, joint}, sides);
    // The gaps between the spokes show that it turns.
    for (const double side : {1, -1}) {
        for (int i = 0; i < spokes; ++i) {
            const auto at = [&](double share, double turn) {
                const Vec2 way = share * radius * direction_of(2 * pi * (i + turn) / spokes);
                return centre + side * (half + 2 * proud) + Vec3{way.x, 0, way.y};
            };
            shape.mesh.add_quad({at(0.2, 0), at(0.56, -0.3), at(0.59, 0), at(0.56, 0.3)},
                                Material{colours::tyre}.on(joint));
        }
    }
    return joint;
}

void add_cone(Mesh& mesh, Vec3 foot, double width, double height) {
    constexpr std::array levels{0.05, 0.4, 0.68, 1.0};
    mesh.add_box({-width / 2, -width / 2, 0}, {width / 2, width / 2, levels[0] * height}, {colours::trim},
                 {foot});
    const auto radius = [&](double level) { return width * std::lerp(0.4, 0.07, level); };
    for (std::size_t i = 1; i < levels.size(); ++i) {
        mesh.add_tube(foot + Vec3{0, 0, levels[i - 1] * height}, foot + Vec3{0, 0, levels[i] * height},
                      radius(levels[i - 1]), radius(levels[i]), {i == 2 ? colours::white : warning_orange},
                      10);
    }
}

}  // namespace nearmiss::view3d
