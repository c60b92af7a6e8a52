#include "plugins/OpenScenario/Source/story/cornering.h"

#include <ranges>

#include "plugins/OpenScenario/Source/story/terms.h"
#include "runtime/geometry/bends.h"
#include "runtime/scenario/grip.h"
#include "runtime/story/vehicle.h"

namespace nearmiss::openscenario {
namespace {

/// The lateral acceleration with which the lane at the actor's place is driven.
double lateral_acceleration(const ExportContext& context, const Track& track, int frame) {
    const ActorState &now = *track.at(frame), &next = *track.at(frame + 1);
    const auto place = context.map->lane_along(now, carriageway);
    const double by_track = now.speed * std::abs(wrap_angle(next.heading - now.heading)) / frame_seconds;
    if (!place) return 0;
    // A lane change turns the actor and not its lane.
    const Polyline& line = context.map->line(place->lane);
    constexpr double reach = 2;
    const double turn = wrap_angle(line.chord_heading(std::min(place->s + reach, line.length()), reach) -
                                   line.chord_heading(std::max(place->s - reach, 0.0), reach));
    return std::min(by_track, now.speed * now.speed * std::abs(turn) / reach);
}

}  // namespace

std::vector<SpeedForBend> speeds_for_bends(const ExportContext& context, const Track& track,
                                           std::string_view cornering, int first, int last) {
    // Of the limit, since the box turns a little later than its course.
    constexpr double share_at_limit = 0.7;
    constexpr double speed_tolerance = 0.1;
    // Its speed may be steady or waver for this long, and still be set by the bend.
    constexpr int frames_of_pause = 15;
    const double most = story::cornering_share * traction_for(grip_of(context.scenario.conditions.surface));
    const double limit = cornering.empty() ? most : std::min(most, context.number(cornering));
    const auto speed = [&](int frame) { return track.at(frame)->speed; };
    const auto is_at_limit = [&](int frame) {
        return lateral_acceleration(context, track, frame) >= share_at_limit * limit;
    };
    const auto is_faster_in = [&](int from, int to, double than) {
        return std::ranges::any_of(std::views::iota(from, to + 1),
                                   [&](int frame) { return speed(frame) > than + speed_tolerance / 10; });
    };
    std::vector<double> travelled{0};
    for (std::size_t i = 1; i < track.states.size(); ++i)
        travelled.push_back(travelled.back() +
                            distance(track.states[i - 1].position, track.states[i].position));

    std::vector<SpeedForBend> changes;
    for (int frame = first, done = first; frame < last; ++frame) {
        if (!is_at_limit(frame)) continue;
        // From where it begins to slow down until it has regained its speed.
        int from = frame;
        while (from > done && is_faster_in(std::max(from - frames_of_pause, done), from, speed(from))) --from;
        while (frame < last && (is_at_limit(frame) ||
                                is_faster_in(frame, std::min(frame + frames_of_pause, last), speed(frame))))
            ++frame;
        done = frame;
        std::vector<double> frames, speeds;
        for (int each = from; each <= frame; ++each) {
            frames.push_back(each);
            speeds.push_back(speed(each));
        }
        const std::vector<std::size_t> bends = bends_of(frames, speeds, speed_tolerance);
        if (std::ranges::max(speeds) - std::ranges::min(speeds) < 2 * speed_tolerance) continue;
        for (std::size_t i = 0; i + 1 < bends.size(); ++i) {
            const int begins = from + static_cast<int>(bends[i]),
                      ends = from + static_cast<int>(bends[i + 1]);
            // Half a frame early, so that rounding does not make it a whole one late.
            const double metres = travelled[begins - track.first_frame] - speed(begins) * frame_seconds / 2;
            changes.push_back(
                {begins,
                 {"travelled", {{"actor", track.actor}, {"value", measured(std::max(metres, 0.0))}}},
                 {"speed", {{"speed", measured(speed(ends))}, {"time", measured(time_of(ends - begins))}}}});
        }
    }
    return changes;
}

}  // namespace nearmiss::openscenario
