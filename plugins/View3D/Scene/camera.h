#pragma once

#include "plugins/View3D/Scene/mesh.h"
#include "runtime/extension/renderer.h"
#include "runtime/render/camera/body.h"

namespace nearmiss::view3d {

using Aim = Viewpoint::Aim;

/// A camera at one moment.
struct Shot {
    Pose3 pose;
    double fov = 0;    ///< From top to bottom.
    double range = 0;  ///< To what it is aimed at.

    /// For a picture of that size.
    Lens lens(Vec2 size) const;
    /// From the eye through a pixel.
    Vec3 ray_through(Vec2 pixel, Vec2 size) const { return pose.turned(lens(size).ray_of(pixel)); }
};

/// Where a camera starts. The orbit looks at the way ahead of the `subject` or, without one, at the `road`.
Aim usual_aim(CameraMode mode, const std::optional<Body>& subject, const Extent& road);

Shot orbit_shot(const Aim& aim);
Shot chase_shot(const Aim& aim, const Body& subject);
/// From the eye that lines of sight start at.
Shot driver_shot(const Aim& aim, const Body& subject);

/// By a drag of so many pixels. A driver turns their head, and the others circle.
void turn(Aim& aim, CameraMode mode, Vec2 pixels);
void pan(Aim& aim, Vec2 pixels, double view_height);
void zoom(Aim& aim, double factor);

/// How far along the ray an upright convex solid begins. Nothing if the ray misses it or starts inside.
std::optional<double> distance_to(std::span<const Vec2> footprint, double bottom, double top, Vec3 from,
                                  Vec3 ray);

}  // namespace nearmiss::view3d
