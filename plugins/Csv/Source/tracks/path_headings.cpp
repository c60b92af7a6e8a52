#include "plugins/Csv/Source/tracks/path_headings.h"

#include "plugins/Csv/Source/tracks/stretches.h"
#include "runtime/geometry/polyline.h"

namespace nearmiss::csv {
namespace {

/// A part of a path between two places at which it turns back.
struct Leg {
    std::size_t first = 0;
    Polyline line;  ///< A point for each state.
    bool reverses = false;
};

std::vector<Leg> legs_of(const std::vector<ActorState>& states, double least_length) {
    std::vector<Leg> legs;
    std::size_t first = 0;
    const auto end_leg = [&](std::size_t last) {
        std::vector<Vec2> points;
        double farthest = 0;
        for (std::size_t i = first; i <= last; ++i) {
            points.push_back(states[i].position);
            farthest = std::max(farthest, distance(points.front(), points.back()));
        }
        if (farthest >= least_length) legs.push_back({first, Polyline(std::move(points))});
        first = last;
    };
    Vec2 direction;
    for (std::size_t i = 0; i + 1 < states.size(); ++i) {
        const Vec2 step = states[i + 1].position - states[i].position;
        if (step == Vec2()) continue;
        // By more than 120 degrees.
        if (dot(step, direction) < -norm(step) * norm(direction) / 2) end_leg(i);
        direction = step;
    }
    end_leg(states.size() - 1);
    return legs;
}

void mark_reversing(std::vector<Leg>& legs, const std::vector<ActorState>& states, double reach,
                    bool mostly_reverses) {
    double surplus = legs.front().line.length();  ///< Of the way forwards over that backwards.
    for (std::size_t i = 1; i < legs.size(); ++i) {
        const Leg& before = legs[i - 1];
        const double turn =
            legs[i].line.chord_heading(0, reach) - before.line.chord_heading(before.line.length(), reach);
        legs[i].reverses = before.reverses != (std::cos(turn) < 0);
        surplus += (legs[i].reverses ? -1 : 1) * legs[i].line.length();
    }
    for (Leg& leg : legs) {
        const auto is_slow = [](const ActorState& state) {
            return std::abs(state.speed) < fastest_reversing;
        };
        leg.reverses =
            leg.reverses != ((surplus < 0) != mostly_reverses) &&
            std::ranges::all_of(std::span(states).subspan(leg.first, leg.line.points().size()), is_slow);
    }
}

}  // namespace

bool face_along_path(std::vector<ActorState>& states, ActorType type, double noise, bool mostly_reverses) {
    const bool has_wheels = is_vehicle(type);
    // A chord of 30 times the noise points to within 3 degrees even before smoothing. People turn on the
    // spot, so theirs is shorter.
    const double reach = std::clamp((has_wheels ? 30 : 10) * noise, 0.1, 3.0);
    std::vector<Leg> legs = legs_of(states, std::max(0.2, 8 * noise));
    if (legs.empty()) return false;
    if (has_wheels) mark_reversing(legs, states, reach, mostly_reverses);

    std::size_t next = 0;
    for (const Leg& leg : legs) {
        for (std::size_t i = 0; i < leg.line.points().size(); ++i) {
            ActorState& state = states[leg.first + i];
            const double frame_reach = std::abs(state.speed) * frame_seconds;
            state.heading =
                wrap_angle(leg.line.chord_heading(leg.line.stations()[i], std::max(reach, frame_reach)) +
                           (leg.reverses ? pi : 0));
        }
        const double held = states[next > 0 ? next - 1 : leg.first].heading;
        for (; next < leg.first; ++next) states[next].heading = held;
        next = leg.first + leg.line.points().size();
    }
    for (; next < states.size(); ++next) states[next].heading = states[next - 1].heading;
    return true;
}

}  // namespace nearmiss::csv
