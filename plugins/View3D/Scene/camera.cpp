#include "plugins/View3D/Scene/camera.h"

#include "runtime/sight/eye.h"
#include "runtime/sight/silhouette.h"

namespace nearmiss::view3d {
namespace {

constexpr double usual_fov = 42 * pi / 180, driver_fov = 48 * pi / 180;

}  // namespace

Lens Shot::lens(Vec2 size) const {
    return Lens::of(static_cast<int>(size.x), static_cast<int>(size.y),
                    2 * std::atan(std::tan(fov / 2) * size.x / size.y));
}

Aim usual_aim(CameraMode mode, const std::optional<Body>& subject, const Extent& road) {
    constexpr double lead = 14;
    if (mode == CameraMode::driver) return {};
    if (mode == CameraMode::chase) return {.tilt = 0.2, .range = 11};
    if (!subject) return {raised(road.empty() ? Vec2{} : road.centre(), 0), pi / 2, 0.7, 150};
    return {subject->pose * Vec3{lead}, heading_of(subject->pose.forward.ground()) + 0.35, 0.45, 50};
}

Shot orbit_shot(const Aim& aim) {
    return {Pose3::of(aim.centre, aim.heading, -aim.tilt) * Pose3{{-aim.range}}, usual_fov, aim.range};
}

Shot chase_shot(const Aim& aim, const Body& subject) {
    const Size& size = subject.actor->size;
    return orbit_shot({subject.pose * Vec3{0, 0, size.height + 0.3},
                       heading_of(subject.pose.forward.ground()) + aim.heading, aim.tilt,
                       aim.range + size.length / 2});
}

Shot driver_shot(const Aim& aim, const Body& subject) {
    const Eye eye = eye_of({subject.actor->type, subject.actor->size, {}});
    return {subject.pose * Pose3::of(raised(eye.pose.position, eye.height), aim.heading, -aim.tilt),
            driver_fov, 0};
}

void turn(Aim& aim, CameraMode mode, Vec2 pixels) {
    constexpr double radians_per_pixel = 0.005;
    const bool is_driver = mode == CameraMode::driver;
    aim.heading = wrap_angle(aim.heading - radians_per_pixel * pixels.x);
    aim.tilt =
        std::clamp(aim.tilt + radians_per_pixel * pixels.y, is_driver ? -0.8 : 0.02, is_driver ? 0.8 : 1.55);
}

void pan(Aim& aim, Vec2 pixels, double view_height) {
    const double metres_per_pixel = aim.range * 2 * std::tan(usual_fov / 2) / view_height;
    aim.centre = aim.centre + raised(metres_per_pixel * rotated({pixels.y, pixels.x}, aim.heading), 0);
}

void zoom(Aim& aim, double factor) {
    aim.range = std::clamp(aim.range / factor, 3.0, 2000.0);
}

std::optional<double> distance_to(std::span<const Vec2> footprint, double bottom, double top, Vec3 from,
                                  Vec3 ray) {
    // The least distance that `crossing` gives is for a ray that starts inside.
    constexpr double inside = 1e-5;
    const Interval across = Silhouette(footprint, {bottom, top}, from.ground()).crossing(ray.ground());
    const double to_bottom = (bottom - from.z) / ray.z, to_top = (top - from.z) / ray.z;
    const double enters = std::max(across.low, std::min(to_bottom, to_top));
    if (enters < inside || enters > std::min(across.high, std::max(to_bottom, to_top))) return std::nullopt;
    return enters;
}

}  // namespace nearmiss::view3d
