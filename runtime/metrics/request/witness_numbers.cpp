#include <algorithm>

#include "runtime/metrics/request/witness.h"
#include "runtime/scenario/request/standard_cases.h"

namespace nearmiss {
namespace {

constexpr double standstill = 0.1;
const std::initializer_list<std::string_view> any_motion{"speed", "lane_change", "lane_offset", "spin",
                                                         "door"};

/// The first run of frames, from `from` on, over which `value` changes by more than `least` from each to the
/// next.
template <class Value>
std::optional<std::pair<int, int>> first_run(int from, int count, double least, Value value) {
    const auto changes = [&](int i) { return std::abs(value(i + 1) - value(i)) > least; };
    while (from + 1 < count && !changes(from)) ++from;
    int to = from;
    while (to + 1 < count && changes(to)) ++to;
    return to > from ? std::optional(std::pair(from, to)) : std::nullopt;
}

double clearance_at(const Passing& a, const Passing& b, int frame) {
    const auto box = [&](const Passing& each) {
        return box_of(each.actor->size, each.track->continued_to(std::max(frame, each.track->first_frame)));
    };
    return clearance(box(a), box(b));
}

/// Whether it is to do more than drive on or stand.
bool has_event(const Part& part, bool moves) {
    using enum Deed;
    const Deed first = moves ? stand : cut_in;
    return part.asked.has(Key::final_speed) || part.asked.has(Key::rate) ||
           part.asked.has(Key::stop_distance) ||
           std::ranges::any_of(part.deeds(),
                               [&](Deed deed) {
                                   return deed >= first && deed <= spin && deed != tailgate && deed != filter;
                               }) ||
           part.does_any({open_door, leave_road, lose_control, cross_centre, swerve});
}

bool changes_lane(Deed deed) {
    return (deed >= Deed::cut_in && deed <= Deed::weave) || deed == Deed::pull_over ||
           deed == Deed::pull_out || deed == Deed::leave_road || deed == Deed::cross_centre ||
           deed == Deed::swerve;
}

}  // namespace

bool Witness::comes_across() const {
    const double across = std::abs(std::sin(states().front().heading - ego().track->states.front().heading));
    return part_.does_any({Deed::cross, Deed::turn_left, Deed::turn_right, Deed::merge}) ||
           part_.is_at(Where::side_road) || part_.is_at(Where::driveway) || part_.is_at(Where::ramp) ||
           (std::abs(first_offset()) > scene_.frame.half_width() && across > 0.8);
}

std::optional<int> Witness::start_of_event(std::initializer_list<std::string_view> actions) const {
    const auto is_named = [&](const Clause& action) { return std::ranges::count(actions, action.kind) > 0; };
    for (const Event& event : scene_.scenario.story.events) {
        if (event.is_optional || std::ranges::count(event.actors, own_.actor->id) == 0 ||
            std::ranges::none_of(event.actions, is_named))
            continue;
        const auto record = std::ranges::find(scene_.rollout.events, event.name, &EventRecord::name);
        if (record == scene_.rollout.events.end()) return std::nullopt;
        return record->starts.empty() ? -1 : record->starts.front();
    }
    return std::nullopt;
}

int Witness::first_acting() const {
    const int frame = is_ego() ? 0 : start_of_event(any_motion).value_or(0);
    return std::clamp(frame - own_.track->first_frame, 0, static_cast<int>(states().size()) - 1);
}

double Witness::speed() const {
    const double first = std::abs(states().front().speed);
    if (first > standstill && !(part_.does(Deed::cross) && !is_motor_vehicle(own_.actor->type))) return first;
    // One that is synchronised with the ego may have hurried before.
    const auto in_lane = own_.first_within(0);
    if (first > standstill && in_lane && !part_.does_any({Deed::hesitate, Deed::go_back, Deed::stand}))
        return std::abs(own_.track->continued_to(static_cast<int>(*in_lane)).speed);
    return std::abs(
        std::ranges::max(states(), {}, [](const ActorState& state) { return std::abs(state.speed); }).speed);
}

std::optional<std::pair<int, int>> Witness::first_change() const {
    const int count = static_cast<int>(states().size());
    const std::vector<Deed> deeds = part_.deeds();
    const auto first = std::ranges::find_if(deeds, [](Deed deed) {
        return changes_lane(deed) || (deed >= Deed::brake && deed <= Deed::accelerate);
    });
    if (first == deeds.end() || !changes_lane(*first))
        return first_run(first_acting(), count, 0.02, [&](int i) { return states()[i].speed; });
    const auto began = is_ego() ? std::nullopt : start_of_event({"lane_change", "lane_offset"});
    // Lanes are polylines, so an offset wavers by millimetres in a bend.
    int from = 0;
    while (from + 1 < count && std::abs(own_.places[from].offset - first_offset()) < 0.25) ++from;
    if (from + 1 == count) return std::nullopt;
    const double sign = own_.places[from].offset > first_offset() ? 1 : -1;
    const auto step = [&](int i) { return sign * (own_.places[i + 1].offset - own_.places[i].offset); };
    // A slow lane change begins with less than a millimetre.
    const double least = step(from) < 0.04 ? 0.0005 : 0.002;
    const auto moves = [&](int i) { return step(i) > least; };
    int to = from;
    while (from > 0 && moves(from - 1)) --from;
    while (to + 1 < count && moves(to)) ++to;
    // In a bend the offsets alone can be a frame or two out.
    constexpr int most_frames_out = 3;
    return std::pair(began && std::abs(*began - from) <= most_frames_out ? *began : from, to);
}

std::optional<double> Witness::moment() const {
    if (scene_.ego_merges && !is_ego()) {
        const auto frames = frames_in_junction(scene_.map, *ego().track);
        return frames ? frames->second : 0;
    }
    if (comes_across() && std::abs(first_offset()) > scene_.frame.half_width())
        return own_.first_within(scene_.frame.half_width());
    const bool enters = part_.does_any({Deed::cut_in, Deed::drift, Deed::change_lane, Deed::pull_out,
                                        Deed::cut_out, Deed::cross_centre}) &&
                        std::abs(first_offset() - ego().places.front().offset) >= scene_.frame.half_width();
    const bool has_own_speed = std::abs(own_.speeds.front() - ego().speeds.front()) > standstill;
    if (!enters &&
        (!has_event(part_, states().front().speed != 0) || (part_.asked.has(Key::start) && has_own_speed)))
        return 0;
    if (const auto start =
            enters ? start_of_event({"lane_change", "lane_offset"}) : start_of_event(any_motion))
        return *start < 0 ? std::nullopt : std::optional<double>(*start);
    // A recorded motion, or one that the user directed, has no such event.
    if (!enters) return 0;
    const auto change = first_change();
    return change ? std::optional<double>(change->first) : std::nullopt;
}

double Witness::last_change_of_gap(Key unit) const {
    return std::abs(gap_in(unit).value_or(0) - gap_in(unit, 1).value_or(gap_in(unit).value_or(0)));
}

std::optional<double> Witness::gap_in(Key unit, double frames_earlier) const {
    if (const auto turning = frames_in_junction(scene_.map, *ego().track);
        turning && scene_.ego_turns && part_.is_at(Where::oncoming)) {
        const int begins = turning->first - static_cast<int>(frames_earlier);
        const ActorState then = own_.track->continued_to(std::max(begins, own_.track->first_frame));
        const double apart = clearance_at(own_, ego(), begins);
        return unit == Key::gap ? apart : apart / std::max(then.speed, standstill);
    }
    auto frame = moment();
    if (!frame || is_ego()) return std::nullopt;
    frame = std::max(*frame - frames_earlier, 0.0);
    double gap = scene_.frame.gap_to(own_, *frame);
    if (scene_.revealer && (part_.does(Deed::stand) || own_.actor->type == ActorType::object) &&
        scene_.revealer->first != &own_) {
        const Passing* leader = scene_.revealer->first;
        const double leaves = scene_.revealer->second - frames_earlier;
        gap = scene_.frame.gap_to(own_, leaves) - scene_.frame.gap_to(*leader, leaves) -
              leader->actor->size.length;
    }
    if (scene_.ego_merges) {
        // The gap that the ego takes is the one between two of a group.
        const Passing& other = part_.actors.size() > 1 && &own_ != &scene_.cast.back() ? *(&own_ + 1) : ego();
        gap = clearance_at(own_, other, static_cast<int>(*frame));
    }
    const auto speed_of = [&](const Passing& each) {
        return each.speeds[std::min(static_cast<std::size_t>(*frame), each.speeds.size() - 1)];
    };
    const bool leads = scene_.frame.lead_of(own_, *frame) * speed_of(ego()) >= 0;
    const double closing = (leads ? 1 : -1) * (speed_of(ego()) - speed_of(own_));
    const double divisor = unit == Key::gap ? 1
                           : unit == Key::ttc
                               ? closing
                               : std::abs(speed_of(leads && !scene_.ego_merges ? ego() : own_));
    return divisor > standstill ? std::optional(gap / divisor) : std::nullopt;
}

std::optional<int> Witness::first_contact() const {
    for (int frame = own_.track->first_frame; !is_ego() && frame < own_.track->end_frame(); ++frame) {
        const ActorState* theirs = ego().track->at(frame);
        if (theirs &&
            overlap(box_of(own_.actor->size, *own_.track->at(frame)), box_of(ego().actor->size, *theirs)))
            return frame;
    }
    return std::nullopt;
}

/// Across the ego's front from the side that a crosser comes from. For others, see `impact_is_location`.
std::optional<double> Witness::impact() const {
    const auto frame = first_contact();
    if (!frame) return std::nullopt;
    const double aside = (inverse(ego().track->at(*frame)->pose()) * own_.track->at(*frame)->position).y;
    const double width = ego().actor->size.width;
    if (comes_across()) return 0.5 - (first_offset() > 0 ? 1 : -1) * aside / width;
    if (impact_is_location(scene_.request, part_))
        return 0.5 - sign_of(Side::near, scene_.map.graph().side == DrivingSide::left) * aside / width;
    return std::min(1.0, ((width + own_.actor->size.width) / 2 - std::abs(aside)) / width);
}

/// Of a hesitation, of a crossing, or else of the first change.
std::optional<double> Witness::duration() const {
    const auto moves = [](const ActorState& state) { return std::abs(state.speed) > standstill; };
    if (part_.does(Deed::hesitate)) {
        const auto stops = std::find_if_not(std::ranges::find_if(states(), moves), states().end(), moves);
        return time_of(static_cast<int>(std::find_if(stops, states().end(), moves) - stops));
    }
    if (part_.does(Deed::cross)) {
        return time_of(static_cast<int>(std::ranges::count_if(states(), [&](const ActorState& state) {
            return moves(state) && scene_.map.on_carriageway(state);
        })));
    }
    const auto change = first_change();
    return change ? std::optional(time_of(change->second - change->first)) : std::nullopt;
}

/// From this cone to the first of its group that is as far across as any.
double Witness::length_of_taper() const {
    constexpr double level = 0.1;
    const Passing* last = &own_;
    for (const Passing& cone : scene_.cast) {
        const auto across = [&](const Passing& each) {
            return std::abs(each.places.front().offset - first_offset());
        };
        if (std::ranges::count(part_.actors, cone.actor->id) > 0 && across(cone) > across(*last) + level)
            last = &cone;
    }
    return last->places.front().s - own_.places.front().s;
}

double Witness::greatest_rate(double sign) const {
    double greatest = 0;
    for (std::size_t i = first_acting() + 1; i < states().size(); ++i) {
        const double change = std::abs(states()[i].speed) - std::abs(states()[i - 1].speed);
        greatest = std::max(greatest, sign * change / frame_seconds);
    }
    return greatest;
}

bool Witness::is_cut_short_of(Key key) const {
    constexpr double least_change = 0.02;
    const auto asked = part_.asked.number(key);
    if (!is_cut_short() || !asked || states().size() < 2) return false;
    const double last = std::abs(states().back().speed), gain = last - std::abs(states().end()[-2].speed);
    const bool shifts = std::abs(own_.places.back().offset - own_.places.end()[-2].offset) > least_change;
    if (key == Key::final_speed) return std::abs(gain) > least_change && gain * (*asked - last) > 0;
    if (key == Key::stop_distance)
        return gain < -least_change && std::abs(speed() * speed() * frame_seconds / (-2 * gain) - *asked) < 1;
    return (key == Key::duration || key == Key::lateral_speed) && (shifts || std::abs(gain) > least_change) &&
           measured(key) < asked;
}

std::optional<double> Witness::measured(Key key) const {
    const auto change = first_change();
    const auto first_against_it = [&](Metric metric) -> std::optional<double> {
        for (const Reading& reading : scene_.criticality.readings(metric)) {
            if (reading.other == own_.actor->id) return reading.value;
        }
        return std::nullopt;
    };
    const auto over_frames = [&](double start, auto better) {
        for (int i = key == Key::clearance ? 1 : first_acting() + 1; i < std::ssize(states()); ++i)
            start = better(start, i);
        return start;
    };
    switch (key) {
        case Key::speed:
            return speed();
        case Key::slower_by:
        case Key::faster_by:
            return (key == Key::faster_by ? 1 : -1) * (speed() - std::abs(ego().track->states.front().speed));
        case Key::final_speed:
            return over_frames(speed(), [&, gains = part_.asked.number(key) >= speed()](double best, int i) {
                const double now = std::abs(states()[i].speed);
                return gains ? std::max(best, now) : std::min(best, now);
            });
        case Key::rate:
            return part_.does(Deed::accelerate) ? std::max(greatest_rate(1), greatest_rate(-1))
                                                : greatest_rate(-1);
        case Key::lateral_speed:
            return over_frames(0, [&](double best, int i) {
                return std::max(best,
                                std::abs(own_.places[i].offset - own_.places[i - 1].offset) / frame_seconds);
            });
        case Key::start:
            if (comes_across() && moment()) return *moment() * frame_seconds;
            return change ? std::optional(time_of(change->first)) : std::nullopt;
        case Key::duration:
            return duration();
        case Key::stop_distance: {
            if (own_.actor->type == ActorType::object) return length_of_taper();
            const auto stop = std::ranges::find_if(
                states(), [](const ActorState& state) { return std::abs(state.speed) < standstill; });
            if (stop == states().end()) return std::nullopt;
            auto brakes = stop;
            while (brakes != states().begin() && (brakes - 1)->speed > brakes->speed + 0.02) --brakes;
            return distance(brakes->position, stop->position);
        }
        case Key::impact:
            return impact();
        case Key::clearance:
            return over_frames(max_coordinate, [&](double best, int i) {
                return std::min(best, clearance_at(own_, ego(), own_.track->first_frame + i));
            });
        case Key::pet:
            return first_against_it(Metric::pet);
        default:
            return gap_in(key);
    }
}

}  // namespace nearmiss
