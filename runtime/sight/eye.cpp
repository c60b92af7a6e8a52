#include "runtime/sight/eye.h"

#include <algorithm>

namespace nearmiss {
namespace {

/// Civil twilight ends when the sun is this far below the horizon.
constexpr double twilight_angle = 6 * pi / 180;
// Both are assumptions: about the reach of dipped headlamps, and how far a vehicle is placed by its lamps.
constexpr double unlit_range_at_night = 60;
constexpr double lit_range_at_night = 100;

struct Seat {
    double behind_front = 0;  ///< In metres. It is never behind the box's centre.
    double share_of_height = 0;
};

/// For typical sizes, eyes are 1.2 m above the road in a car, 1.7 m in a van and 2.5 m in a truck.
Seat seat_in(ActorType type) {
    switch (type) {
        case ActorType::car:
            return {2.1, 0.8};
        case ActorType::van:
            return {1.7, 0.77};
        case ActorType::truck:
        case ActorType::bus:
            return {1.1, 0.74};
        default:
            return {HUGE_VAL, 0.93};
    }
}

}  // namespace

Eye eye_of(const ActorBox& actor) {
    const Seat seat = seat_in(actor.type);
    const double ahead = std::max(actor.size.length / 2 - seat.behind_front, 0.0);
    return {actor.state.pose() * Pose{{ahead, 0}}, actor.state.z, seat.share_of_height * actor.size.height};
}

Eye eye_of(const Sensor& sensor, const ActorState& carrier) {
    return {carrier.pose() * sensor.mount, carrier.z,    sensor.height,
            sensor.field_of_view,          sensor.range, sensor.kind};
}

SightRange range_of(const Eye& eye, const Conditions& conditions) {
    if (eye.kind == SensorKind::radar) return {eye.range, eye.range};
    const double by_day = std::min(eye.range, visual_range(conditions.weather));
    if (eye.kind == SensorKind::lidar) return {by_day, by_day};
    const double darkness = std::clamp(-sun_at(conditions.minute).elevation / twilight_angle, 0.0, 1.0);
    const auto dimmed = [&](double at_night) {
        return std::lerp(by_day, std::min(by_day, at_night), darkness);
    };
    return {dimmed(lit_range_at_night), dimmed(unlit_range_at_night)};
}

}  // namespace nearmiss
