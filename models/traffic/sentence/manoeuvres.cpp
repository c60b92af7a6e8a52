#include "models/traffic/sentence/manoeuvres.h"

#include <fmt/format.h>

#include "models/traffic/learning/logged_drive.h"
#include "models/traffic/sentence/sentence_route.h"
#include "runtime/core/phrase.h"
#include "runtime/metrics/conduct.h"

namespace nearmiss::traffic {
namespace {

constexpr double least_turn = pi / 6;
constexpr double standstill = 0.5;
constexpr double hard_braking = 4.5;

void measure_speeds(const Track& track, Manoeuvres& seen) {
    seen.first_speed = seen.least_speed = seen.top_speed = track.states.front().speed;
    seen.last_speed = track.states.back().speed;
    for (int frame = track.first_frame; frame < track.end_frame(); ++frame) {
        const double speed = track.at(frame)->speed;
        seen.least_speed = std::min(seen.least_speed, speed);
        seen.top_speed = std::max(seen.top_speed, speed);
        seen.reversed += std::max(0.0, -speed) * frame_seconds;
        if (const ActorState* before = track.at(frame - 3))
            seen.hardest_braking = std::max(seen.hardest_braking, (before->speed - speed) / time_of(3));
    }
}

/// A turn is what the heading changes from 10 m before the first junction to 10 m after it, so that bends do
/// not count.
double turn_of(const RoadMap& map, const Track& track) {
    constexpr double margin = 10;
    std::optional<Vec2> last_inside;
    double entry = track.states.front().heading;
    double turn = 0;
    double largest = 0;
    for (auto state = track.states.begin(); state != track.states.end(); ++state) {
        const auto place = map.lane_along(*state, carriageway | only(LaneType::sidewalk));
        const bool is_inside = !place || is_at_junction(map, place->lane);
        if (is_inside && !last_inside) {
            const auto before = std::find_if(
                std::reverse_iterator(state), track.states.rend(),
                [&](const ActorState& each) { return distance(each.position, state->position) > margin; });
            entry = before == track.states.rend() ? track.states.front().heading : before->heading;
        }
        if (is_inside) last_inside = state->position;
        if (!last_inside) continue;
        turn = wrap_angle(state->heading - entry);
        if (distance(state->position, *last_inside) < margin) continue;
        if (std::abs(turn) > std::abs(largest)) largest = turn;
        last_inside.reset();
    }
    return std::abs(largest) > std::max(least_turn, std::abs(turn)) ? largest : turn;
}

int lanes_to_the_left(const RoadMap& map, const Actor& actor, const Track& track) {
    const LoggedDrive drive(map, actor, track);
    int count = 0;
    for (int frame = track.first_frame; frame < track.end_frame(); ++frame) {
        if (frame % token_frames != 0) continue;
        count += (drive.lane_change_at(frame) == LaneChange::left) -
                 (drive.lane_change_at(frame) == LaneChange::right);
    }
    return count;
}

bool crosses_a_road(const RoadMap& map, const Track& track) {
    double across = 0;
    for (const ActorState& state : track.states) {
        const auto lane = map.lane_under(state, only(LaneType::driving));
        if (lane && lane->outside <= 0)
            across += std::abs(state.speed * std::sin(state.heading - lane->heading)) * frame_seconds;
    }
    return across > 2.5;
}

}  // namespace

bool Manoeuvres::shows(Way way) const {
    switch (way) {
        case Way::unsaid:
            return true;
        case Way::straight:
            return std::abs(turn) < least_turn && lanes_to_the_left == 0;
        case Way::left:
            return turn > least_turn;
        case Way::right:
            return turn < -least_turn;
        case Way::either_turn:
            return std::abs(turn) > least_turn;
        case Way::lane_left:
            return lanes_to_the_left > 0;
        case Way::lane_right:
            return lanes_to_the_left < 0;
        case Way::other_lane:
            return lanes_to_the_left != 0;
        case Way::wrong_way:
            return drove_wrong_way;
        case Way::cross:
            return crossed;
    }
    return false;
}

bool Manoeuvres::shows(Pace pace) const {
    switch (pace) {
        case Pace::unsaid:
            return true;
        case Pace::steady:
            return std::max(top_speed - first_speed, first_speed - least_speed) < noticeable;
        case Pace::faster:
            return top_speed > first_speed + noticeable;
        case Pace::slower:
            return least_speed < std::max(first_speed - noticeable, first_speed / 2);
        case Pace::stop:
            return std::abs(last_speed) < standstill;
        case Pace::hard_stop:
            return shows(Pace::stop) && hardest_braking > std::min(hard_braking, first_speed - standstill);
        case Pace::reverse:
            return reversed > 2;
        case Pace::run_red:
            return ran_light;
    }
    return false;
}

Step Manoeuvres::summary() const {
    Step step{Way::straight, Pace::steady};
    for (const Way way : {Way::lane_left, Way::lane_right, Way::left, Way::right, Way::cross}) {
        if (shows(way)) step.way = way;
    }
    if (last_speed > first_speed + noticeable) step.pace = Pace::faster;
    if (last_speed < first_speed - noticeable) step.pace = Pace::slower;
    if (std::abs(last_speed) < standstill)
        step.pace = hardest_braking > hard_braking ? Pace::hard_stop : Pace::stop;
    return step;
}

std::string Manoeuvres::evidence_for(Way way) const {
    if (way == Way::wrong_way)
        return drove_wrong_way ? describe(way) : phrase("no oncoming lane was driven on");
    if (way == Way::cross) return crossed ? describe(way) : phrase("no road was crossed");
    if (is_turn(way) || std::abs(turn) > least_turn) {
        return fmt::format(fmt::runtime(turn > 0 ? phrase("a turn of {:.0f}° to the left")
                                                 : phrase("a turn of {:.0f}° to the right")),
                           std::abs(turn) * 180 / pi);
    }
    return describe(lanes_to_the_left > 0   ? Way::lane_left
                    : lanes_to_the_left < 0 ? Way::lane_right
                                            : Way::straight);
}

std::string Manoeuvres::evidence_for(Pace pace) const {
    if (pace == Pace::run_red) return ran_light ? describe(pace) : phrase("no stop line was passed at red");
    if (pace == Pace::reverse) return fmt::format(phrase("{:.1f} m in reverse"), reversed);
    if (pace == Pace::steady)
        return fmt::format(phrase("between {:.1f} and {:.1f} m/s"), least_speed, top_speed);
    if (pace == Pace::hard_stop)
        return fmt::format(phrase("from {:.1f} to {:.1f} m/s, at up to {:.1f} m/s²"), first_speed, last_speed,
                           hardest_braking);
    return fmt::format(phrase("from {:.1f} to {:.1f} m/s"), first_speed,
                       pace == Pace::faster   ? top_speed
                       : pace == Pace::slower ? least_speed
                                              : last_speed);
}

Manoeuvres manoeuvres_of(const RoadMap& map, std::span<const SignalProgram> signals, const Actor& actor,
                         const Track& track, int from, int to) {
    const Track part = track.between(from, to);
    const bool on_foot = goes_on_foot(actor.type);
    Manoeuvres seen{.turn = turn_of(map, part), .noticeable = noticeable_change(actor.type)};
    measure_speeds(part, seen);
    seen.crossed = on_foot && crosses_a_road(map, part);
    seen.ran_light = first_frame_on_red(map, signals, actor, part).has_value();
    if (on_foot) return seen;
    seen.lanes_to_the_left = lanes_to_the_left(map, actor, part);
    seen.drove_wrong_way = first_frame_wrong_way(map, part).has_value();
    return seen;
}

Intent intent_shown(const RoadMap& map, const Actor& actor, const Track& track, int frame) {
    const auto between = [&](int from, int to) {
        const Manoeuvres seen = manoeuvres_of(map, {}, actor, track, frame + from, frame + to);
        Step step = seen.summary();
        // Nobody would call a speed that wavers steady.
        if (step.pace == Pace::steady && seen.top_speed - seen.least_speed > seen.noticeable / 2)
            step.pace = Pace::unsaid;
        return step;
    };
    const Way way = between(0, 2 * step_frames).way;
    Intent intent{between(0, step_frames),
                  track.at(frame + step_frames) ? between(step_frames, 2 * step_frames) : Step{}};
    const bool comes_first = intent.first.way == way || intent.second.empty();
    intent.first.way = comes_first ? way : Way::unsaid;
    intent.second.way = comes_first ? Way::unsaid : way;
    // A step that says nothing cannot be put in words.
    if (intent.first.empty()) intent = {{way}, {Way::unsaid, intent.second.pace}};
    return intent;
}

}  // namespace nearmiss::traffic
