#include <algorithm>
#include <ranges>

#include "runtime/metrics/conduct.h"
#include "runtime/metrics/request/witness.h"
#include "runtime/scenario/story/directions.h"
#include "runtime/sight/visibility.h"
#include "runtime/sim/plausibility.h"

namespace nearmiss {
namespace {

constexpr double standstill = 0.1;
constexpr double hard_braking = 5;
constexpr double least_turn = 50 * pi / 180;
constexpr double least_u_turn = 150 * pi / 180;
/// Of a turn, or a lane change, that ends in a contact or at a standstill.
constexpr double share_of_turn = 0.3;
constexpr double begun_lane_change = 0.8;

bool stands(const ActorState& state) {
    return std::abs(state.speed) < standstill;
}

/// How often it goes from moving to standing, or back.
int stops_and_starts(const std::vector<ActorState>& states) {
    int changes = 0;
    for (std::size_t i = 1; i < states.size(); ++i) changes += stands(states[i]) != stands(states[i - 1]);
    return changes;
}

/// The greatest gain of speed or, with a `sign` of -1, loss.
double greatest_change(const std::vector<ActorState>& states, double sign) {
    double lowest = sign * std::abs(states.front().speed);
    double greatest = 0;
    for (const ActorState& state : states) {
        lowest = std::min(lowest, sign * std::abs(state.speed));
        greatest = std::max(greatest, sign * std::abs(state.speed) - lowest);
    }
    return greatest;
}

/// Whether it is told how to move, and never left to the traffic model or an adapter.
bool moves_exactly(const Story& story, const std::string& id) {
    const auto lets_go = [](const Clause& action) {
        return action.kind == "hand_back" || (action.direction.index() > 0 && action.kind != "manoeuvre");
    };
    return is_directed(story, id) && std::ranges::none_of(story.events, [&](const Event& event) {
               return std::ranges::count(event.actors, id) > 0 && std::ranges::any_of(event.actions, lets_go);
           });
}

}  // namespace

double Witness::sideways_range() const {
    const auto [least, most] = std::ranges::minmax(own_.places, {}, &Projection::offset);
    return most.offset - least.offset;
}

double Witness::turn() const {
    double turn = 0;
    for (std::size_t i = 1; i < states().size(); ++i)
        turn += wrap_angle(states()[i].heading - states()[i - 1].heading);
    return turn;
}

double Witness::greatest_shift(double sign, double seconds) const {
    const double facing = own_.speeds.front() * states().front().speed < 0 ? -1 : 1;
    const auto frames = static_cast<std::size_t>(std::min(seconds * frames_per_second, 1e9));
    const auto offset_at = [&](std::size_t i) { return sign * facing * own_.places[i].offset; };
    double greatest = 0, least = offset_at(0);
    for (std::size_t i = 1; i < own_.places.size(); ++i) {
        least = i > frames ? offset_at(i - frames) : std::min(least, offset_at(i));
        greatest = std::max(greatest, offset_at(i) - least);
    }
    return greatest;
}

bool Witness::turns(double sign, double angle) const {
    const bool is_unfinished = is_cut_short() || stands(states().back());
    return sign * turn() > (is_unfinished ? share_of_turn : 1) * angle;
}

bool Witness::is_in_conflict() const {
    const auto index = static_cast<std::size_t>(&part_ - scene_.request.parts.data());
    return is_cut_short() || part_.asked.has(Key::strikes) ||
           std::ranges::any_of(scene_.request.parts,
                               [&](const Part& other) { return other.party(Key::strikes) == index; });
}

bool Witness::cuts_in() const {
    const double half_width = scene_.frame.half_width();
    if (is_cut_short() &&
        greatest_shift(first_offset() > ego().places.front().offset ? -1 : 1) > begun_lane_change)
        return true;
    const auto out = std::ranges::find_if(
        own_.places, [&](const Projection& place) { return std::abs(place.offset) > half_width; });
    const auto in = std::find_if(out, own_.places.end(), [&](const Projection& place) {
        return std::abs(place.offset) < half_width / 2;
    });
    return in != own_.places.end() &&
           scene_.frame.lead_of(own_, static_cast<double>(in - own_.places.begin())) > 0;
}

/// A front corner is on a lane that runs against it.
bool Witness::crosses_centre_line() const {
    return std::ranges::any_of(states(), [&](ActorState corner) {
        const double side = scene_.map.graph().side == DrivingSide::left ? -1 : 1;
        corner.position =
            corner.pose() * Vec2{own_.actor->size.length / 2, side * own_.actor->size.width / 2};
        const auto place = scene_.map.lane_under(corner, only(LaneType::driving));
        return place && place->outside <= 0 && std::cos(place->heading - corner.heading) < -0.5;
    });
}

bool Witness::acts_after(const Witness& other) const {
    const auto own = first_change(), theirs = other.first_change();
    return own && theirs && own->first > theirs->first;
}

bool Witness::passes_someone() const {
    const double way = own_.speeds.front() < -standstill ? -1 : 1;
    return std::ranges::any_of(scene_.cast, [&](const Passing& other) {
        const auto frames =
            std::views::iota(std::size_t{0}, std::min(own_.places.size(), other.places.size()));
        const auto is_ahead = [&](std::size_t i) { return way * (own_.places[i].s - other.places[i].s) > 0; };
        // Meeting the ego is not passing it.
        if ((way < 0 && other.actor == ego().actor) || &other == &own_ || is_ahead(0)) return false;
        // One that touches the other on its way past is out to one side, and gaining.
        const std::size_t last = frames.back();
        const bool is_passing =
            is_cut_short() &&
            std::abs(own_.places[last].offset - other.places[last].offset) > begun_lane_change &&
            way * own_.speeds[last] > way * other.speeds[last];
        return is_passing || std::ranges::any_of(frames, is_ahead);
    });
}

bool Witness::hides_someone() const {
    return std::ranges::any_of(std::span(scene_.cast).subspan(1), [&](const Passing& other) {
        return &other != &own_ && frames_hidden(scene_.scenario, *own_.track, *other.track, *ego().track) > 0;
    });
}

bool Witness::shows_on_foot(Deed deed) const {
    const auto is_on_road = [&](const ActorState& state) { return scene_.map.on_carriageway(state); };
    if (deed == Deed::hesitate) return stops_and_starts(states()) > 1 + stands(states().front());
    if (deed == Deed::go_back)
        return sideways_range() > 0.6 && std::abs(own_.places.back().offset - first_offset()) < 0.5;
    if (part_.does_any({Deed::go_back, Deed::stand}))
        return sideways_range() > 0.6 && std::ranges::any_of(states(), is_on_road);
    const auto entry = own_.first_within(scene_.frame.half_width());
    const double way = ego().speeds.front() < 0 ? -1 : 1;
    return entry && sideways_range() > (is_cut_short() ? begun_lane_change : 1.5) &&
           (is_in_conflict() || way * scene_.frame.lead_of(own_, *entry) > 0);
}

bool Witness::shows_at_junction(Deed deed) const {
    switch (deed) {
        case Deed::turn_left:
            return turns(1, least_turn);
        case Deed::turn_right:
            return turns(-1, least_turn);
        case Deed::turn_off:
            return enters_junction() && (turns(1, least_turn) || turns(-1, least_turn));
        case Deed::u_turn:
            return turns(1, least_u_turn) || turns(-1, least_u_turn);
        case Deed::run_red:
            return first_frame_on_red(scene_.map, scene_.scenario.signals, *own_.actor, *own_.track)
                .has_value();
        case Deed::take_turns:
            return stops_and_starts(states()) >= 2 && enters_junction();
        case Deed::no_yield:
            return enters_junction() || own_.first_within(scene_.frame.half_width());
        default:
            return enters_junction() || sideways_range() < 1 || part_.deeds().size() > 1 || is_in_conflict();
    }
}

bool Witness::shows_sideways(Deed deed) const {
    constexpr double least_swerve = 0.4, swerve_seconds = 1.5, least_drift = 0.5;
    const double half_width = scene_.frame.half_width(), range = sideways_range();
    const double lane_change = is_cut_short() ? begun_lane_change : 2;
    switch (deed) {
        case Deed::cut_in:
            return is_ego() ? range > lane_change : cuts_in();
        case Deed::merge:
            if (is_ego() || scene_.ego_merges) return enters_junction() || range > lane_change;
            return own_.first_within(half_width / 2) > 0 || cuts_in();
        case Deed::drift:
            return range > least_drift && (is_ego() || is_in_conflict() || own_.first_within(half_width));
        case Deed::swerve:
            return std::max(greatest_shift(1, swerve_seconds), greatest_shift(-1, swerve_seconds)) >
                   least_swerve;
        case Deed::weave:
        case Deed::pull_over:
            return range > std::min(1.0, lane_change);
        case Deed::pull_out:
            if (part_.does(Deed::reverse)) return shows(Deed::reverse);
            if (stands(states().front()) && enters_junction()) return true;
            return comes_across() ? own_.first_within(half_width).has_value()
                                  : range > std::min(1.0, lane_change);
        case Deed::cross_centre:
            return crosses_centre_line();
        case Deed::leave_road:
            return scene_.map.on_carriageway(states().front()) &&
                   !std::ranges::all_of(
                       states(), [&](const ActorState& state) { return scene_.map.on_carriageway(state); });
        default:
            return range > lane_change;
    }
}

bool Witness::shows(Deed deed) const {
    const double half_width = scene_.frame.half_width();
    switch (deed) {
        case Deed::keep: {
            const bool does_more = part_.deeds().size() > 1 || comes_across() || part_.is_at(Where::oncoming);
            return !std::ranges::all_of(states(), stands) &&
                   (does_more || is_ego() || is_in_conflict() || scene_.ego_merges || scene_.ego_turns ||
                    sideways_range() < 1);
        }
        case Deed::stand:
        case Deed::park:
            return std::ranges::any_of(states(), stands);
        case Deed::cut_in:
        case Deed::merge:
        case Deed::cut_out:
        case Deed::change_lane:
        case Deed::drift:
        case Deed::swerve:
        case Deed::weave:
        case Deed::pull_over:
        case Deed::pull_out:
        case Deed::cross_centre:
        case Deed::leave_road:
            return shows_sideways(deed);
        case Deed::brake:
        case Deed::slow:
            return greatest_change(states(), -1) > std::min(1.5, speed() / 2);
        case Deed::brake_hard:
            return greatest_change(states(), -1) > std::min(1.5, speed() / 2) &&
                   (greatest_rate(-1) >= hard_braking * grip_of(scene_.scenario.conditions.surface) ||
                    part_.asked.has(Key::rate));
        case Deed::accelerate:
            return greatest_change(states(), 1) > 1;
        case Deed::stop_and_go:
            return stops_and_starts(states()) >= 2;
        case Deed::overtake:
            return passes_someone();
        case Deed::filter:
            return passes_someone() && std::abs(std::abs(first_offset()) - half_width) < 0.5;
        case Deed::tailgate:
            return is_ego() || part_.asked.has(Key::headway) || part_.asked.has(Key::gap) ||
                   gap_in(Key::headway).value_or(1) < 1;
        case Deed::reverse:
            return std::ranges::any_of(states(), [](const ActorState& state) { return state.speed < -0.3; });
        case Deed::wrong_way:
            return first_frame_wrong_way(scene_.map, *own_.track) ||
                   (!is_motor_vehicle(own_.actor->type) && own_.speeds.front() < 0);
        case Deed::spin:
            // An impact can be what spins it.
            return first_side_slip(*own_.actor, own_.whole(), spin_angle).has_value();
        case Deed::lose_control:
            return first_side_slip(*own_.actor, *own_.track, spin_angle / 2).has_value();
        case Deed::cross:
        case Deed::hesitate:
        case Deed::go_back:
            return shows_on_foot(deed);
        case Deed::hide:
            return hides_someone();
        case Deed::close_lane:
            return part_.actors.size() >= 5;
        case Deed::open_door:
            return std::ranges::any_of(own_.track->lamps, [](const LampChange& change) {
                return change.lamps.left_door || change.lamps.right_door;
            });
        case Deed::indicate:
            return std::ranges::any_of(own_.track->lamps, [](const LampChange& change) {
                return change.lamps.left_indicator || change.lamps.right_indicator;
            });
        case Deed::no_reaction:
            return own_.track->states.size() > 1 && moves_exactly(scene_.scenario.story, own_.actor->id);
        default:
            return shows_at_junction(deed);
    }
}

bool Witness::starts(Where place) const {
    const double half_width = scene_.frame.half_width();
    const double frame = moment().value_or(0);
    const double way = ego().speeds.front() < 0 && place == Where::behind ? 1 : 0;
    const double facing = std::cos(states().front().heading - ego().track->states.front().heading);
    switch (place) {
        case Where::ahead:
            return scene_.frame.lead_of(own_, frame) > 0;
        case Where::behind:
            return scene_.frame.lead_of(own_, way * frame) < 0;
        case Where::oncoming:
            return facing < -0.3 || own_.speeds.front() < -standstill;
        case Where::side_road:
        case Where::driveway:
            return is_ego() ? enters_junction() : std::abs(first_offset()) > half_width && facing < 0.8;
        case Where::ramp:
            return is_ego() ? enters_junction() : std::abs(first_offset()) > half_width;
        case Where::roadside:
            return !scene_.map.on_carriageway(states().front());
        case Where::beside:
            return is_ego() || std::abs(first_offset() - ego().places.front().offset) > half_width / 2;
        default:
            return is_ego() || std::abs(first_offset()) > half_width / 2;
    }
}

bool Witness::starts(Side side) const {
    const int sign = sign_of(side, scene_.map.graph().side == DrivingSide::left);
    // An ego on a ramp has no lane to compare with, so there the side is that of the road.
    // An overlap can be as good as central.
    const double least_offset = part_.asked.has(Key::impact) && !comes_across() ? -0.05 : 0.5;
    // The ego's lane may turn into the road that a vehicle comes by.
    const Pose seen = inverse(ego().track->states.front().pose()) * states().front().pose();
    if (!is_ego() && is_vehicle(own_.actor->type) && std::abs(std::sin(seen.heading)) > 0.8 &&
        !part_.does(Deed::cross))
        return sign * seen.position.y > 0;
    if (!is_ego() && !scene_.ego_merges) {
        const double facing = ego().speeds.front() * ego().track->states.front().speed < 0 ? -1 : 1;
        return sign * facing * (first_offset() - ego().places.front().offset) > least_offset;
    }
    const auto place = scene_.map.lane_along(states().front(), only(LaneType::driving));
    return place && !(sign > 0 ? scene_.map.lane(place->lane).left : scene_.map.lane(place->lane).right);
}

bool Witness::goes(Towards way) const {
    constexpr double least_shift = 0.5;
    const double sign = way == Towards::left ? 1 : -1;
    return greatest_shift(sign) > least_shift || turns(sign, least_turn);
}

}  // namespace nearmiss
