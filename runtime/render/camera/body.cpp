#include "runtime/render/camera/body.h"

#include "runtime/lanes/road_map.h"

namespace nearmiss {
namespace {

/// A cubic through the two frames around `share`, so that a faster video does not show the frames' corners.
template <class Value>
Value eased(const std::array<Value, 4>& at, double share) {
    const Value first = 0.5 * (at[2] - at[0]), second = 0.5 * (at[3] - at[1]), step = at[2] - at[1];
    return at[1] +
           share * (first + share * ((3 * step - 2 * first - second) + share * (first + second - 2 * step)));
}

}  // namespace

std::optional<Body> body_at(double time, const Actor& actor, const Track& track, const RoadMap& map) {
    const double position = time * frames_per_second + 1e-9;
    const int frame = static_cast<int>(position);
    if (!track.at(frame)) return std::nullopt;
    const ActorState& now = *track.at(frame);
    std::array<Vec3, 4> places, motions;
    for (int i = 0; i < 4; ++i) {
        const ActorState* known = track.at(frame + i - 1);
        ActorState state = known ? *known : i == 0 ? now : track.continued_to(frame + i - 1);
        if (!known && i == 0) state.position = now.pose() * Vec2{-now.speed * frame_seconds, 0};
        places[i] = raised(state.position, state.z);
        motions[i] = {now.heading + wrap_angle(state.heading - now.heading), state.speed};
    }
    const Vec3 place = eased(places, position - frame), motion = eased(motions, position - frame);
    const double half = std::max(actor.size.length / 3, 1.0);
    const auto ground_at = [&](double ahead) {
        return map.lane_under({place.ground() + ahead * direction_of(motion.x), place.z, motion.x});
    };
    const auto front = ground_at(half), rear = ground_at(-half);
    const double pitch =
        front && rear && is_vehicle(actor.type) ? std::atan2(front->z - rear->z, 2 * half) : 0;
    return Body{&actor, Pose3::of(place, motion.x, pitch), motion.y};
}

}  // namespace nearmiss
