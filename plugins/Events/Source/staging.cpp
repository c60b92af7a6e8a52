#include "plugins/Events/Source/staging.h"

#include <algorithm>
#include <set>

#include <fmt/ranges.h>

#include "plugins/Events/Source/layout/layouts.h"
#include "plugins/Events/Source/story/signature.h"
#include "plugins/Events/Source/story/writing.h"
#include "runtime/core/error.h"
#include "runtime/metrics/request/request_checks.h"
#include "runtime/sim/play_alone.h"
#include "runtime/story/roads.h"

namespace nearmiss::scene {
namespace {

using enum Deed;

/// A layout looks no further ahead than this, unless an event is asked to start late.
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
            if (!std::ranges::all_of(std::span(stage.players).subspan(before),
                                     [](const Player& player) { return player.way->covers(player.s); }))
                throw Error("the road is too short");
        } catch (const Error& error) {
            stage.players.resize(before);
            failures.push_back(fmt::format("The {} was left out: {}.", name_of(part->kind()), error.what()));
        }
    }
    if (stage.request.ego().does(overtake)) lay_overtaking(stage);
    if (!stage.way.covers(stage.ego().s - stage.ego().size.length / 2)) throw Error("the road is too short");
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
        const auto apart = [&](const Way& each) { return each.pose_at(leaves ? each.s_out : each.s_in); };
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
            if (player.way->is_on_lanes && std::cos(player.way->heading - way.heading) > 0.7 &&
                player.way != &stage.way && stage.request.parts[player.part].does(run_red))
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

Service service_of(Kind kind) {
    return kind < Kind::ambulance
               ? Service::none
               : static_cast<Service>(1 + static_cast<int>(kind) - static_cast<int>(Kind::ambulance));
}

/// By player. Whoever played the same member of the same part before keeps its id.
std::vector<Actor> cast_of(const Stage& stage, const StagingOptions& options) {
    std::set<std::string> taken{std::string(ego_id)};
    for (const Actor& actor : options.others) taken.insert(actor.id);
    for (const std::vector<Actor>& actors : options.earlier_cast) {
        for (const Actor& actor : actors) taken.insert(actor.id);
    }
    std::vector<Actor> cast;
    std::vector<std::size_t> members(stage.request.parts.size());
    for (const Player& player : stage.players) {
        Actor& actor = cast.emplace_back(std::string(cast.empty() ? ego_id : ""), type_of(player.kind),
                                         player.size, 0, player.start());
        actor.service = service_of(player.kind);
        const std::size_t member = members[player.part]++;
        if (player.part < options.earlier_cast.size() && member < options.earlier_cast[player.part].size()) {
            const Actor& earlier = options.earlier_cast[player.part][member];
            std::tie(actor.id, actor.type, actor.size) = std::tie(earlier.id, earlier.type, earlier.size);
        }
        std::string name(name_of(player.kind));
        std::ranges::replace(name, ' ', '_');
        for (int number = 1; actor.id.empty(); ++number) {
            if (taken.insert(name + std::to_string(number)).second) actor.id = name + std::to_string(number);
        }
    }
    return cast;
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

Story story_of(const Stage& stage, std::span<const Actor> cast) {
    std::vector<std::string> ids;
    for (const Actor& actor : cast) ids.push_back(actor.id);
    Draft draft(stage, ids);
    add_parameters(draft);
    trigger_by_gaps(draft);
    trigger_by_meetings(draft);
    add_reactions(draft);
    Story story = draft.story();
    story.stop = stop_trigger(draft);
    sign(story, stage.request.parts);
    return story;
}

Staged finished(Stage& stage, const StagingOptions& options) {
    Staged result{.actors = cast_of(stage, options),
                  .signals = signals_of(stage),
                  .crossing_point = stage.crossing_point};
    for (std::size_t index = 0; const Player& player : stage.players)
        stage.request.parts[player.part].actors.push_back(result.actors[index++].id);
    if (!only_places(stage.request)) {
        result.story = story_of(stage, result.actors);
        if (unavoided_contact(stage))
            result.assumed.emplace_back("A contact changes no motion: there is no crash physics.");
    }
    for (const Part& part : stage.request.parts) {
        std::vector<std::string> values;
        for (const auto& [key, value] : part.assumed.values)
            values.push_back(fmt::format("{}: {}", slot_of(key).name, describe(key, value)));
        if (!values.empty() && !part.actors.empty())
            result.assumed.push_back(
                fmt::format("Assumed for {}: {}.", part.actors.front(), fmt::join(values, "; ")));
    }
    result.parts = stage.request.parts;
    return result;
}

}  // namespace

Staged staged(const Request& request, const RoadNetwork& road, const Place& place,
              const StagingOptions& options) {
    const Batch batch{.map = road_map_of(road),
                      .grip = grip_of(options.conditions.surface),
                      .roads = story::roads_of(road)};
    const RoadMap& map = *batch.map;
    const std::vector<Way> ways = ways_past(map.graph(), place);
    std::vector<Size> sizes;
    for (const Part& part : request.parts) {
        const bool was_played =
            sizes.size() < options.earlier_cast.size() && !options.earlier_cast[sizes.size()].empty();
        sizes.push_back(was_played ? options.earlier_cast[sizes.size()].front().size : size_of(part.kind()));
    }
    const bool is_jammed =
        facts_in(request.scene).density == Density::jam ||
        std::ranges::any_of(request.parts, [](const Part& part) { return part.does(stop_and_go); });
    std::optional<Staged> best;
    std::string cause = phrase("the junction has no such way");
    for (const Way& way : ways) {
        if (!suits_ego(way, request, place, ways)) continue;
        Stage blank{
            batch,      map,
            place,      ways,
            way,        Across(map.graph(), way, way.s_in - (place.radius > 0 ? 8 : 0)),
            request,    sizes,
            batch.grip, frame_nearest(std::clamp(options.seconds, least_event_seconds, most_seconds))};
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
            best = finished(*stage, options);
            best->failures = static_cast<int>(failures.size());
            best->not_done.insert(best->not_done.end(), failures.begin(), failures.end());
            if (failures.empty()) break;
        } catch (const Error& error) {
            cause = error.what();
        }
    }
    if (!best) throw Error("the ego cannot do that here: {}", cause);
    Batch alone = batch;
    alone.add(best->actors, best->signals, 0, best->story);
    best->rollout = std::move(play_alone(alone, {least_event_seconds}).front());
    return std::move(*best);
}

int misses_of(const Staged& event, Request request, const RoadNetwork& road, const Conditions& conditions) {
    request.parts = event.parts;
    // That depends on how the ego reacts.
    request.scene.values.erase(Key::outcome);
    const Scenario alone{.road = road,
                         .signals = event.signals,
                         .actors = event.actors,
                         .story = event.story,
                         .conditions = conditions};
    return event.failures +
           static_cast<int>(std::ranges::count(checks_of(request, alone, event.rollout), false, &Check::met));
}

}  // namespace nearmiss::scene
