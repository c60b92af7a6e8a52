#include "plugins/ScenarioControl/Source/event/staging.h"

#include <algorithm>

#include <fmt/ranges.h>

#include "plugins/ScenarioControl/Source/event/layouts.h"
#include "runtime/core/error.h"
#include "runtime/scenario/manoeuvre.h"
#include "runtime/scenario/story/directions.h"

namespace nearmiss::scene {
namespace {

using enum Deed;

constexpr double least_seconds = 10;
/// An event is over by then, and the traffic model drives on.
constexpr double most_seconds = 20;

/// Each depends only on those before it: a screen on whom it hides, an obstacle on who uncovers it.
int order_of(const Part& part, const Request& request) {
    const Role role = role_of(part, request);
    if (role == Role::along)
        return part.does_any({stand, park}) || type_of(part.kind()) == ActorType::object ? 2 : 1;
    return role == Role::across || role == Role::junction ? 0 : 3;
}

void lay(Stage& stage, Part& part) {
    switch (role_of(part, stage.request)) {
        case Role::along:
            return lay_along(stage, part);
        case Role::across:
            return lay_across(stage, part);
        case Role::junction:
            return lay_at_junction(stage, part);
        case Role::screen:
            return lay_screen(stage, part);
        case Role::closure:
            return lay_closure(stage, part);
    }
}

/// Returns why parts were left out.
std::vector<std::string> lay_all(Stage& stage) {
    lay_ego(stage);
    std::vector<Part*> parts;
    for (Part& part : std::span(stage.request.parts).subspan(1)) parts.push_back(&part);
    std::ranges::stable_sort(parts, {}, [&](const Part* part) { return order_of(*part, stage.request); });
    std::vector<std::string> failures;
    for (Part* part : parts) {
        const std::size_t before = stage.players.size();
        try {
            lay(stage, *part);
            const auto own = stage.players.begin() + static_cast<std::ptrdiff_t>(before);
            stage.players.erase(std::remove_if(own, stage.players.end(),
                                               [&](const Player& player) {
                                                   return std::any_of(
                                                       stage.players.begin(), own, [&](const Player& other) {
                                                           return stage.first_contact(player, other) == 0;
                                                       });
                                               }),
                                stage.players.end());
            if (stage.players.size() == before) throw Error("another stands where it would start");
            if (!std::ranges::all_of(std::span(stage.players).subspan(before), [](const Player& player) {
                    return player.plan.line->covers(player.plan.first_s);
                }))
                throw Error("the road is too short");
        } catch (const Error& error) {
            stage.players.resize(before);
            failures.push_back(fmt::format("The {} was left out: {}.", name_of(part->kind()), error.what()));
        }
    }
    if (stage.request.ego().does(overtake)) lay_overtaking(stage);
    if (!stage.way.line->covers(stage.ego().plan.first_s - stage.ego().size().length / 2))
        throw Error("the road is too short");
    return failures;
}

bool suits_ego(const Way& way, const Request& request, const Place& place, const std::vector<Way>& ways) {
    const Part& ego = request.ego();
    if (is_free_flowing(place.facts.layout)) {
        const bool leaves = place.facts.layout == Layout::exit;
        const auto rival = std::ranges::find_if(ways, [&](const Way& other) {
            return (other.lane_in == way.lane_in) == leaves && (other.lane_out == way.lane_out) != leaves;
        });
        if (rival == ways.end())
            return !joins_by_ramp(ego, request) && !has_role(request, Role::junction) &&
                   std::cos(way.heading - place.pose.heading) > 0;
        const auto apart = [&](const Way& each) {
            return each.line->pose_at(leaves ? each.s_out : each.s_in);
        };
        const bool is_on_the_left = (inverse(apart(*rival)) * apart(way).position).y > 0;
        return joins_by_ramp(ego, request) == (is_on_the_left == (place.facts.driving_side == Hand::left));
    }
    if (needs_junction(ego) && place.radius == 0) return false;
    return way.turns() == turn_of(ego) ||
           (turn_of(ego) == 0 && (!ego.does(straight) || place.facts.layout == Layout::roundabout) &&
            std::ranges::none_of(ways, [&](const Way& other) {
                return other.turns() == 0 && (other.lane_in == way.lane_in || !ego.is_at(Where::side_road));
            }));
}

/// The ego's axis has green, unless it is the ego that runs the red. They stay so for the event.
std::vector<SignalProgram> signals_of(const Stage& stage) {
    constexpr int amber = 30, all_red = 10, green = 150;
    std::vector<SignalProgram> programs;
    for (const Way& way : stage.ways) {
        const auto& line = stage.map.lane(way.lane_in).stop_line;
        if (!line || line->control != Control::traffic_light ||
            std::ranges::count(programs, line->signal, &SignalProgram::signal) > 0)
            continue;
        bool has_green =
            (std::abs(std::cos(way.heading - stage.way.heading)) > 0.7) != stage.request.ego().does(run_red);
        for (const Player& player : std::span(stage.players).subspan(1)) {
            const auto theirs = std::ranges::find(stage.ways, player.plan.line, &Way::line);
            if (theirs != stage.ways.end() && std::cos(theirs->heading - way.heading) > 0.7 &&
                theirs->line != stage.way.line && stage.request.parts[player.part].does(run_red))
                has_green = false;
        }
        const int held = stage.last_frame + 1;
        programs.push_back({line->signal, has_green
                                              ? std::vector<Phase>{{Light::green, held},
                                                                   {Light::amber, amber},
                                                                   {Light::red, green + amber + 2 * all_red}}
                                              : std::vector<Phase>{{Light::red, held + amber + all_red},
                                                                   {Light::green, green},
                                                                   {Light::amber, amber},
                                                                   {Light::red, all_red}}});
    }
    return programs;
}

/// Returns when the traffic model takes over. An ego that must not react brakes only once it has struck, and
/// not even then in a turn.
double finish_ego(Stage& stage, Staged& result) {
    const double reacts =
        std::max(stage.ego_exact_until, stage.hazard_time.value_or(stage.seconds()) + reaction_seconds);
    if (reacts < stage.seconds()) return reacts;
    std::optional<int> strikes;
    for (const Player& other : std::span(stage.players).subspan(1)) {
        const auto frame = stage.first_contact(stage.ego(), other);
        if (frame && (!strikes || frame < strikes)) strikes = frame;
    }
    if (!strikes) return stage.seconds();
    result.assumed.emplace_back("A contact changes no motion: there is no crash physics.");
    if (stage.way.turns() != 0) return stage.seconds();
    Plan& plan = stage.players.front().plan;
    const double time = time_of(*strikes + 1);
    const double speed = plan.speed.at_even_rate(time);
    std::erase_if(plan.speed.changes, [&](const Schedule::Change& change) { return change.start >= time; });
    if (plan.speed.last() == speed) plan.reach_speed(time, 0, 8);

    return stage.seconds();
}

std::string free_id(Kind kind, std::span<const Actor> own, std::span<const Actor> others) {
    std::string name(name_of(kind));
    std::ranges::replace(name, ' ', '_');
    for (int number = 1;; ++number) {
        std::string id = name + std::to_string(number);
        if (std::ranges::count(own, id, &Actor::id) + std::ranges::count(others, id, &Actor::id) == 0)
            return id;
    }
}

Service service_of(Kind kind) {
    return kind < Kind::ambulance
               ? Service::none
               : static_cast<Service>(1 + static_cast<int>(kind) - static_cast<int>(Kind::ambulance));
}

/// Where nobody is told what to do, or how fast, they are only placed.
bool only_places(const Request& request) {
    return !request.scene.has(Key::outcome) &&
           std::ranges::all_of(request.parts,
                               [](const Part& part) {
                                   return part.asked.values.lower_bound(Key::speed) ==
                                              part.asked.values.end() &&
                                          part.deeds().empty();
                               }) &&
           !has_role(request, Role::across) && !has_role(request, Role::junction);
}

Staged finished(Stage& stage, std::span<const Actor> others) {
    Staged result{.signals = signals_of(stage), .crossing_point = stage.crossing_point};
    const bool is_exact = !only_places(stage.request);
    const double reacts = is_exact ? finish_ego(stage, result) : 0;
    for (const Player& player : stage.players) {
        const bool is_ego = &player == &stage.ego();
        const double until =
            is_ego ? reacts
            : player.follows_ego
                ? std::min(stage.hazard_time.value_or(1e9) + reaction_seconds, stage.seconds())
                : stage.seconds();
        std::vector<ActorState> states = player.states(frame_nearest(until));
        Actor actor{is_ego ? std::string(ego_id) : free_id(player.kind, result.actors, others),
                    type_of(player.kind), player.size(), 0, states.front()};
        actor.service = service_of(player.kind);
        while (states.size() > 1 && states.back() == states[states.size() - 2]) states.pop_back();
        if (is_exact && (actor.type != ActorType::object || states.size() > 1))
            direct(result.story, actor.id, manoeuvre_of(std::move(states)));
        stage.request.parts[player.part].actors.push_back(actor.id);
        result.actors.push_back(std::move(actor));
    }
    for (const Part& part : stage.request.parts) {
        std::vector<std::string> values;
        for (const auto& [key, value] : part.assumed.values)
            values.push_back(fmt::format("{}: {}", slot_of(key).name, describe(key, value)));
        if (!values.empty() && !part.actors.empty())
            result.assumed.push_back(
                fmt::format("Assumed for {}: {}.", part.actors.front(), fmt::join(values, "; ")));
        if (part.does(open_door))
            result.not_done.emplace_back("A door cannot be opened, so that vehicle only stands at the kerb.");
    }
    result.parts = stage.request.parts;
    return result;
}

}  // namespace

int last_frame_of_event(double seconds) {
    return frame_nearest(std::clamp(seconds, least_seconds, most_seconds));
}

Track exact_track_of(const Story& story, const Actor& actor) {
    const auto* manoeuvre = last_direction<Manoeuvre>(story, actor.id);
    return manoeuvre ? laid_out(*manoeuvre, actor.start, 0) : Track{.states = {actor.start}};
}

Staged staged(const Request& request, const RoadMap& map, const Place& place, double seconds, double grip,
              std::span<const Actor> others) {
    const std::vector<Way> ways = ways_past(map.graph(), place, grip);
    const bool is_jammed =
        facts_in(request.scene).density == Density::jam ||
        std::ranges::any_of(request.parts, [](const Part& part) { return part.does(stop_and_go); });
    std::optional<Staged> best;
    std::string cause = phrase("the junction has no such way");
    for (const Way& way : ways) {
        if (!suits_ego(way, request, place, ways)) continue;
        Stage blank{map,
                    place,
                    ways,
                    way,
                    Across(map.graph(), *way.line, way.s_in - (place.radius > 0 ? 8 : 0)),
                    request,
                    last_frame_of_event(seconds)};
        for (Part& part : blank.request.parts) {
            part = {part.asked};
            if (is_jammed && part.is_at(Where::ahead) && part.deeds().empty() &&
                !part.asked.has(Key::speed) && is_motor_vehicle(type_of(part.kind())))
                part.set_deeds(std::array{stop_and_go});
            blank.last_frame =
                std::max(blank.last_frame, frame_nearest(part.asked.number(Key::start).value_or(0) + 6));
        }
        try {
            std::optional<Stage> stage(blank);
            std::vector<std::string> failures = lay_all(*stage);
            // One who comes from the side is timed by the ego, so it is the ego that has to come earlier or
            // later.
            const auto others_parts = request.others();
            const auto timed = std::ranges::find_if(
                others_parts, [&](const Part& part) { return order_of(part, request) == 0; });
            if (stage->entry_time && timed->asked.has(Key::start)) {
                blank.delay = *timed->asked.number(Key::start) - *stage->entry_time;
                failures = lay_all(stage.emplace(blank));
            }
            if (best && std::ssize(failures) >= best->failures) continue;
            best = finished(*stage, others);
            best->failures = static_cast<int>(failures.size());
            best->not_done.insert(best->not_done.end(), failures.begin(), failures.end());
            if (failures.empty()) break;
        } catch (const Error& error) {
            cause = error.what();
        }
    }
    if (!best) throw Error("the ego cannot do that here: {}", cause);
    return std::move(*best);
}

}  // namespace nearmiss::scene
