#include "runtime/sim/plausibility.h"

#include "runtime/scenario/grip.h"
#include "runtime/scenario/rear_axle.h"

namespace nearmiss {
namespace {

constexpr double walking_speed = 2;

}  // namespace

std::optional<int> first_impossible_acceleration(const Track& track, double grip) {
    constexpr int span = frames_per_second / 2;
    // In m/s², so that braking right at the limit is no finding.
    constexpr double tolerance = 0.1;
    for (int frame = track.first_frame + span; frame + span < track.end_frame(); ++frame) {
        const Vec2 change = track.at(frame + span)->position + track.at(frame - span)->position -
                            2 * track.at(frame)->position;
        if (norm(change) > (traction_for(grip) + tolerance) * time_of(span) * time_of(span)) return frame;
    }
    return std::nullopt;
}

std::optional<int> first_side_slip(const Actor& actor, const Track& track, double angle) {
    constexpr int span = frames_per_second / 2;
    // In metres. A recording's noise stays under it.
    constexpr double least_slide = 0.35;
    const Vec2 axle{-rear_axle_of(actor.type, actor.size), 0};
    // The axle's way so far: along the heading in x, and across it in y.
    std::vector<Vec2> ways{{}};
    for (std::size_t i = 1; i < track.states.size(); ++i) {
        const ActorState &from = track.states[i - 1], &to = track.states[i];
        const double heading = from.heading + wrap_angle(to.heading - from.heading) / 2;
        ways.push_back(ways.back() + rotated(to.pose() * axle - from.pose() * axle, -heading));
        if (i < span) continue;
        const Vec2 way = ways[i] - ways[i - span];
        if (distance(to.position, track.states[i - span].position) > walking_speed * time_of(span) &&
            std::abs(way.y) > std::max(least_slide, std::sin(angle) * norm(way)))
            return track.first_frame + static_cast<int>(i);
    }
    return std::nullopt;
}

}  // namespace nearmiss
