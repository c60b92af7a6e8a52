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

bool Witness::passes_someone() const {
    const double way = own_.speeds.front() < -standstill ? -1 : 1;
    return std::ranges::any_of(scene_.cast, [&](const Passing& other) {
        const auto frames =
            std::views::iota(std::size_t{0}, std::min(own_.places.size(), other.places.size()));
        const auto is_ahead = [&](std::size_t i) { return way * (own_.places[i].s - other.places[i].s) > 0; };
        // Meeting the ego is not passing it.
        return (way > 0 || &other != &ego()) && !is_ahead(0) && std::ranges::any_of(frames, is_ahead);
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
    return entry && sideways_range() > 1.5 && way * scene_.frame.lead_of(own_, *entry) > 0;
}

bool Witness::shows_at_junction(Deed deed) const {
    switch (deed) {
        case Deed::turn_left:
            return turn() > least_turn;
        case Deed::turn_right:
            return turn() < -least_turn;
        case Deed::run_red:
            return first_frame_on_red(scene_.map, scene_.scenario.signals, *own_.actor, *own_.track)
                .has_value();
        case Deed::take_turns:
            return stops_and_starts(states()) >= 2 && enters_junction();
        case Deed::no_yield:
            return enters_junction() || own_.first_within(scene_.frame.half_width());
        default:
            return enters_junction() || sideways_range() < 1;
    }
}

bool Witness::shows(Deed deed) const {
    const double half_width = scene_.frame.half_width();
    const auto joins = [&] {
        const auto out = std::ranges::find_if(
            own_.places, [&](const Projection& place) { return std::abs(place.offset) > half_width; });
        const auto in = std::find_if(out, own_.places.end(), [&](const Projection& place) {
            return std::abs(place.offset) < half_width / 2;
        });
        return in != own_.places.end() &&
               scene_.frame.lead_of(own_, static_cast<double>(in - own_.places.begin())) > 0;
    };
    switch (deed) {
        case Deed::keep: {
            const bool does_more = part_.deeds().size() > 1 || comes_across() || part_.is_at(Where::oncoming);
            return !std::ranges::all_of(states(), stands) &&
                   (does_more || is_ego() || scene_.ego_merges || sideways_range() < 1);
        }
        case Deed::stand:
        case Deed::park:
            return std::ranges::any_of(states(), stands);
        case Deed::cut_in:
            return is_ego() ? sideways_range() > 2 : joins();
        case Deed::merge:
            return is_ego() ? enters_junction() || sideways_range() > 2
                            : own_.first_within(half_width / 2) > 0;
        case Deed::cut_out:
        case Deed::change_lane:
            return sideways_range() > 2;
        case Deed::drift:
            return sideways_range() > 0.5 && (is_ego() || own_.first_within(half_width));
        case Deed::weave:
        case Deed::pull_over:
            return sideways_range() > 1;
        case Deed::pull_out:
            if (part_.does(Deed::reverse)) return shows(Deed::reverse);
            return comes_across() ? own_.first_within(half_width).has_value() : sideways_range() > 1;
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
            return first_side_slip(*own_.actor, *own_.track, spin_angle).has_value();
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
        case Deed::leave_road:
        case Deed::lose_control:
        case Deed::cross_centre:
        case Deed::swerve:
        case Deed::u_turn:
        case Deed::turn_off:
        case Deed::indicate:
            return false;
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
            return is_ego() ? enters_junction() : std::abs(first_offset()) > half_width && facing < 0.8;
        case Where::ramp:
            return is_ego() ? enters_junction() : std::abs(first_offset()) > half_width;
        case Where::driveway:
        case Where::roadside:
            return false;
        default:
            return is_ego() || std::abs(first_offset()) > half_width / 2;
    }
}

bool Witness::starts(Side side) const {
    const int sign = sign_of(side, scene_.map.graph().side == DrivingSide::left);
    // An ego on a ramp has no lane to compare with, so there the side is that of the road.
    // An overlap can be as good as central.
    const double least_offset = part_.asked.has(Key::impact) && !comes_across() ? -0.05 : 0.5;
    if (!is_ego() && !scene_.ego_merges) return sign * first_offset() > least_offset;
    const auto place = scene_.map.lane_along(states().front(), only(LaneType::driving));
    return place && !(sign > 0 ? scene_.map.lane(place->lane).left : scene_.map.lane(place->lane).right);
}

bool Witness::goes(Towards way) const {
    const double sign = (way == Towards::left ? 1 : -1) * (own_.speeds.front() < -standstill ? -1 : 1);
    return std::ranges::any_of(
        own_.places, [&](const Projection& place) { return sign * (place.offset - first_offset()) > 0.5; });
}

}  // namespace nearmiss
