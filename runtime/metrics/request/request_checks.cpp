#include "runtime/metrics/request/request_checks.h"

#include <fmt/format.h>

#include "runtime/metrics/request/witness.h"

namespace nearmiss {
namespace {

double tolerance_of(Key key) {
    switch (slot_of(key).dimension) {
        case Dimension::speed:
            return 0.15;
        case Dimension::length:
            return 0.25;
        case Dimension::time:
            return 0.1001;
        case Dimension::acceleration:
            return 0.2;
        case Dimension::share:
            return 0.05;
        default:
            return 0;
    }
}

bool holds(const Witness& witness, Key key, const Fields& asked) {
    if (key == Key::place) return witness.starts(*asked.choice<Where>(key));
    if (key == Key::side) return witness.starts(*asked.choice<Side>(key));
    if (key == Key::towards) return witness.goes(*asked.choice<Towards>(key));
    return std::ranges::count(action_keys, key) > 0 && witness.shows(*asked.choice<Deed>(key));
}

/// A group is as asked if any of it is: its gap is the nearest one's, and one of it may hide a child.
Check check_of(const Part& part, Key key, std::span<const Witness> witnesses) {
    const double asked = part.asked.values.at(key);
    const std::string who =
        part.actors.empty() ? describe(Key::kind, static_cast<int>(part.kind())) : part.actors.front();
    Check check{fmt::format(phrase("{} for {}"), slot_of(key).name, who), describe(key, asked),
                phrase("not seen")};
    if (key == Key::count) {
        const auto count = static_cast<double>(witnesses.size());
        return {check.subject, check.asked, describe(key, count), count == asked};
    }
    for (const Witness& witness : witnesses) {
        if (slot_of(key).dimension == Dimension::choice) {
            if (holds(witness, key, part.asked)) return {check.subject, check.asked, check.asked, true};
        } else if (const auto value = witness.measured(key)) {
            const bool is_gap = key == Key::gap || key == Key::headway || key == Key::ttc;
            if (std::abs(*value - asked) <=
                std::max(tolerance_of(key), is_gap ? witness.last_change_of_gap(key) : 0))
                return {check.subject, check.asked, describe(key, *value), true};
            if (&witness == &witnesses.front()) check.measured = describe(key, *value);
        }
    }
    return check;
}

Check check_of(Ending asked, const Criticality& criticality) {
    const auto is_under = [&](Metric metric, double limit) {
        return criticality.worst(metric) && criticality.worst(metric)->value < limit;
    };
    const Ending seen =
        is_under(Metric::clearance, 1e-9) ? Ending::contact
        : is_under(Metric::ttc, 3) || is_under(Metric::pet, 2) || is_under(Metric::clearance, 1.5)
            ? Ending::near_miss
            : Ending::no_contact;
    return {phrase("outcome"), std::string(name_of(asked)), std::string(name_of(seen)),
            seen == asked || (asked == Ending::no_contact && seen == Ending::near_miss)};
}

/// Whether the two end as asked, whoever else is there.
bool meet(const Witness::Scene& scene, const Passing& own, const Passing& other) {
    const Rollout pair{.frame_count = scene.rollout.frame_count, .tracks = {*own.track, *other.track}};
    const Ending asked = scene.request.scene.choice<Ending>(Key::outcome).value_or(Ending::contact);
    return check_of(asked, Criticality(scene.scenario, pair, own.actor->id)).met;
}

/// Whether the middle of its first contact with any of `cast` is in the quarter of its box at that face.
bool touches_with(Face face, const Passing& own, std::span<const Passing> cast) {
    const Vec2 half{own.actor->size.length / 2, own.actor->size.width / 2};
    for (int frame = own.track->first_frame; frame < own.track->end_frame(); ++frame) {
        const ActorState& state = *own.track->at(frame);
        for (const Passing& other : cast) {
            const ActorState* theirs = other.track->at(frame);
            if (&other == &own || !theirs ||
                !overlap(box_of(own.actor->size, state), box_of(other.actor->size, *theirs)))
                continue;
            const Vec2 centre = inverse(state.pose()) * theirs->position;
            const double along = std::abs(std::cos(theirs->heading - state.heading)),
                         across = std::abs(std::sin(theirs->heading - state.heading));
            const Size size = other.actor->size;
            const auto middle = [](double at, double reach, double limit) {
                return (std::max(at - reach, -limit) + std::min(at + reach, limit)) / (2 * limit);
            };
            const double x = middle(centre.x, (along * size.length + across * size.width) / 2, half.x);
            const double y = middle(centre.y, (across * size.length + along * size.width) / 2, half.y);
            return std::array{x, -x, y, -y}[static_cast<std::size_t>(face)] > 0.5;
        }
    }
    return false;
}

/// For `strikes` and `contact_on`. `played` has the part of each of the scene's cast.
bool holds_between(const Witness::Scene& scene, std::span<const Part* const> played, const Part& part,
                   Key key) {
    for (std::size_t own = 0; own < played.size(); ++own) {
        if (played[own] != &part) continue;
        if (key == Key::contact_on &&
            touches_with(*part.asked.choice<Face>(key), scene.cast[own], scene.cast))
            return true;
        for (std::size_t other = 0; key == Key::strikes && other < played.size(); ++other) {
            if (played[other] == &scene.request.parts[*part.party(key)] &&
                meet(scene, scene.cast[own], scene.cast[other]))
                return true;
        }
    }
    return false;
}

}  // namespace

std::vector<Check> checks_of(const Request& request, const Scenario& scenario, const Rollout& rollout) {
    const Track* ego =
        request.ego().actors.empty() ? nullptr : rollout.find_track(request.ego().actors.front());
    if (!ego) return {};
    const auto map = road_map_of(scenario.road);
    const EgoFrame frame(*map, scenario.actor(ego->actor), *ego);
    const Criticality criticality(scenario, rollout, ego->actor);
    Witness::Scene scene{request, scenario, rollout, *map, frame, criticality};
    scene.ego_merges = request.ego().is_at(Where::ramp) || request.ego().does(Deed::merge);
    scene.ego_turns = request.ego().does_any({Deed::turn_left, Deed::turn_right});
    std::vector<const Part*> played;
    for (const Part& part : request.parts) {
        for (const std::string& id : part.actors) {
            const Track* track = rollout.find_track(id);
            if (!track) continue;
            scene.cast.push_back(frame.passing_of(scenario.actor(id), *track));
            played.push_back(&part);
        }
    }
    for (std::size_t i = 1; i < played.size(); ++i) {
        const auto change = Witness(scene, *played[i], scene.cast[i]).first_change();
        if (played[i]->does(Deed::cut_out) && change) scene.revealer = {&scene.cast[i], change->first};
    }
    std::vector<Check> checks;
    for (const Part& part : request.parts) {
        std::vector<Witness> witnesses;
        for (std::size_t i = 0; i < played.size(); ++i) {
            if (played[i] == &part) witnesses.emplace_back(scene, part, scene.cast[i]);
        }
        for (const auto& [key, value] : part.asked.values) {
            if (key == Key::manner || key == Key::behind || (key == Key::kind && !witnesses.empty()))
                continue;
            Check& check = checks.emplace_back(check_of(part, key, witnesses));
            if ((key == Key::strikes || key == Key::contact_on) && holds_between(scene, played, part, key))
                check = {check.subject, check.asked, check.asked, true};
        }
    }
    if (const auto limit = request.scene.number(Key::speed_limit))
        checks.push_back({phrase("speed limit"), describe(Key::speed_limit, *limit), phrase("not seen")});
    if (const auto ending = request.scene.choice<Ending>(Key::outcome)) {
        // A near miss or a contact is asked of the event, and "no contact" of everyone.
        Rollout event{.frame_count = rollout.frame_count};
        for (const Passing& each : scene.cast) event.tracks.push_back(*each.track);
        const bool is_of_all = ending == Ending::no_contact || event.tracks.size() == 1;
        checks.push_back(
            check_of(*ending, is_of_all ? criticality : Criticality(scenario, event, ego->actor)));
    }
    return checks;
}

}  // namespace nearmiss
