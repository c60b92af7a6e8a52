#include "plugins/View3D/Source/camera.h"

namespace nearmiss::editor {
namespace {

double metres_per_pixel_at_one_metre(double view_height) {
    return 2 * std::tan(vertical_field_of_view * pi / 360) / view_height;
}

/// How far along the ray the box begins, by its three pairs of faces.
std::optional<double> hit(const Figure& figure, Point from, Vec2 flat, double rise) {
    // So that a pedestrian can be hit from afar.
    constexpr double slack = 0.3;
    const Size& size = figure.actor->size;
    const Vec2 start = inverse(figure.state.pose()) * from.position;
    const Vec2 way = rotated(flat, -figure.state.heading);
    double enters = 0;
    double leaves = Extent::far;
    for (const auto [place, pace, side] :
         {std::array{start.x, way.x, size.length}, std::array{start.y, way.y, size.width},
          std::array{from.z - figure.state.z - size.height / 2, rise, size.height}}) {
        const double first = (-side / 2 - slack - place) / pace;
        const double second = (side / 2 + slack - place) / pace;
        enters = std::max(enters, std::min(first, second));
        leaves = std::min(leaves, std::max(first, second));
    }
    // A ray that starts inside is the driver's.
    return enters > 0 && enters <= leaves ? std::optional(enters) : std::nullopt;
}

}  // namespace

Shot Orbit::shot() const {
    return {
        {centre.position - range * std::cos(tilt) * direction_of(heading), centre.z + range * std::sin(tilt)},
        centre};
}

void Orbit::turn(Vec2 pixels) {
    constexpr double radians_per_pixel = 0.006;
    heading -= radians_per_pixel * pixels.x;
    tilt = std::clamp(tilt + radians_per_pixel * pixels.y, 0.03, 1.5);
}

void Orbit::pan(Vec2 pixels, double view_height) {
    centre.position = centre.position + range * metres_per_pixel_at_one_metre(view_height) *
                                            rotated({pixels.y, pixels.x}, heading);
}

void Orbit::zoom(double factor) {
    range = std::clamp(range / factor, 4.0, 2000.0);
}

Shot driver_shot(const Figure& figure) {
    const Size& size = figure.actor->size;
    const Pose eye = figure.state.pose() * Pose{{std::max(0.0, size.length / 2 - 2), 0}};
    const double z = figure.state.z + 0.85 * size.height;
    return {{eye.position, z}, {eye * Vec2{30, 0}, z - 1}};
}

const Actor* actor_at(std::span<const Figure> figures, const Shot& shot, Vec2 pixel, Vec2 size) {
    const Vec2 ahead = shot.target.position - shot.eye.position;
    const Vec2 offset = metres_per_pixel_at_one_metre(size.y) * (pixel - 0.5 * size);
    const Vec2 upright = rotated({1, -offset.y}, std::atan2(shot.target.z - shot.eye.z, norm(ahead)));
    const Vec2 flat = rotated({upright.x, -offset.x}, heading_of(ahead));
    const Actor* nearest = nullptr;
    double least = Extent::far;
    for (const Figure& figure : figures) {
        const double along = hit(figure, shot.eye, flat, upright.y).value_or(Extent::far);
        if (along < least) std::tie(least, nearest) = std::pair(along, figure.actor);
    }
    return nearest;
}

}  // namespace nearmiss::editor
