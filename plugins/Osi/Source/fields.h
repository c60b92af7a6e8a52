#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>

#include <osi.pb.h>

#include "runtime/geometry/vector.h"
#include "runtime/scenario/actor.h"

// The small messages that all others are made of.

namespace nearmiss::osi {

inline void set(wire::InterfaceVersion& version) {
    version.set_version_major(3);
    version.set_version_minor(8);
    version.set_version_patch(0);
}

inline constexpr std::int64_t nanos_per_second = 1'000'000'000;

inline void set(wire::Timestamp& timestamp, double seconds) {
    const std::int64_t nanos = std::llround(seconds * nanos_per_second);
    timestamp.set_seconds(nanos / nanos_per_second);
    timestamp.set_nanos(static_cast<std::uint32_t>(nanos % nanos_per_second));
}

inline void set(wire::Vector3d& vector, Vec2 plane, double z) {
    vector.set_x(plane.x);
    vector.set_y(plane.y);
    vector.set_z(z);
}

inline void set(wire::Orientation3d& orientation, double yaw, double pitch = 0) {
    orientation.set_roll(0);
    orientation.set_pitch(pitch);
    orientation.set_yaw(yaw);
}

/// `Base` is a moving or a stationary one. `z` is that of the box's middle.
template <class Base>
void set_box(Base& base, const Pose& pose, double z, const Size& size) {
    set(*base.mutable_position(), pose.position, z);
    set(*base.mutable_orientation(), wrap_angle(pose.heading));
    base.mutable_dimension()->set_length(size.length);
    base.mutable_dimension()->set_width(size.width);
    base.mutable_dimension()->set_height(size.height);
}

/// The types of reference that OSI defines.
inline constexpr const char* opendrive_reference = "net.asam.opendrive";
inline constexpr const char* openscenario_reference = "net.asam.openscenario";

inline void set(wire::ExternalReference& reference, const char* type,
                std::initializer_list<std::string> names) {
    reference.set_type(type);
    for (const std::string& name : names) reference.add_identifier(name);
}

}  // namespace nearmiss::osi
