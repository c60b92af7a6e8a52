#include "plugins/Events/Source/staging.h"

#include <algorithm>
#include <set>

#include <fmt/ranges.h>

#include "plugins/Events/Source/layout/solver.h"
#include "plugins/Events/Source/story/actions.h"
#include "plugins/Events/Source/story/loose_motion.h"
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
/// Two ways come in by one arm if the cosine of the angle between them is more than this.
constexpr double same_arm = 0.7;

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
    const bool ends_here = std::ranges::none_of(ways, [&](const Way& other) {
        return other.turns() == 0 && std::cos(other.heading - way.heading) > same_arm;
    });
    // At a T-junction, the side road is the one that ends.
    if (place.facts.layout == Layout::t_junction) {
        const bool is_others = std::ranges::any_of(request.others(), is_on_side_road) || ego.does(turn_off);
        // One who goes straight on is on the main road.
        const bool is_crossed = std::ranges::any_of(
            request.others(), [](const Part& part) { return is_on_side_road(part) && part.does(straight); });
        if (is_on_side_road(ego) || (is_crossed && turn_of(ego) != 0) ? !ends_here : is_others && ends_here)
            return false;
    }
    if (turn_of(ego) != 0) return way.turns() == turn_of(ego);
    if (ego.does(turn_off)) return way.turns() != 0;
    return way.turns() == 0 ||
           (ends_here && (!ego.does(straight) || place.facts.layout == Layout::roundabout));
}

/// The ego keeps to the kerb, unless it has to do with oncoming traffic. It comes from a side road where it
/// has to give way, and from the main road if another does.
std::vector<const Way*> ways_for_ego(const Request& request, const RoadMap& map, const Place& place,
                                     const std::vector<Way>& ways) {
    const Part& ego = request.ego();
    const bool meets_oncoming =
        ego.does(cross_centre) || std::ranges::any_of(request.others(), [&](const Part& part) {
            return part.is_at(Where::oncoming) && role_of(part, request) == Role::along &&
                   (leaves_lane(part) || leaves_lane(ego));
        });
    std::vector<const Way*> suited;
    for (const Way& way : ways) {
        if (suits_ego(way, request, place, ways)) suited.push_back(&way);
    }
    std::ranges::stable_sort(suited, {}, [&](const Way* way) {
        const GraphLane& lane = map.lane(way->lane_in);
        const bool gives_way = lane.stop_line && lane.stop_line->control != Control::traffic_light;
        const bool is_wrong_road = is_on_side_road(ego)
                                       ? !gives_way
                                       : gives_way && std::ranges::any_of(request.others(), is_on_side_road);
        const bool is_inner = !(map.graph().side == DrivingSide::left ? lane.right : lane.left);
        return std::pair(is_wrong_road, meets_oncoming && !is_inner);
    });
    return suited;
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
        bool has_green = (std::abs(std::cos(way.heading - stage.way.heading)) > same_arm) !=
                         stage.request.ego().does(run_red);
        for (const Player& player : std::span(stage.players).subspan(1)) {
            if (player.way->is_on_lanes && std::cos(player.way->heading - way.heading) > same_arm &&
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
        Actor& actor = cast.emplace_back(actor_of(stage, player, std::string(cast.empty() ? ego_id : "")));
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
                                          part.deeds().empty() && !part.asked.has(Key::strikes);
                               }) &&
           !has_role(request, Role::across) && !has_role(request, Role::junction);
}

/// With `is_exact`, no adapter drives anyone, so that it can be played without the traffic model.
Story story_of(const Stage& stage, std::span<const Actor> cast, bool is_exact) {
    std::vector<std::string> ids;
    for (const Actor& actor : cast) ids.push_back(actor.id);
    Draft draft(stage, ids);
    const bool has_loose_motion = std::ranges::any_of(
        stage.players, [&](const Player& player) { return is_loose(stage.request, player.part); });
    // A behaviour does not follow a parameter.
    if (!has_loose_motion) add_parameters(draft);
    if (!is_exact) give_loose_motion_to_adapters(draft);
    trigger_by_gaps(draft);
    trigger_by_meetings(draft);
    trigger_by_order(draft);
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
    Batch alone = stage.road;
    alone.has_impacts = true;
    const bool has_story = !only_places(stage.request);
    if (has_story) result.story = story_of(stage, result.actors, false);
    alone.add(result.actors, result.signals, 0, has_story ? story_of(stage, result.actors, true) : Story());
    result.rollout = std::move(play_alone(alone, {least_event_seconds}).front());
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
    Request blank = request;
    int last_frame = frame_nearest(std::clamp(options.seconds, least_event_seconds, most_seconds));
    for (Part& part : blank.parts) {
        constexpr double after_start = 6;
        part = {part.asked};
        if (is_jammed && part.is_at(Where::ahead) && part.deeds().empty() && !part.asked.has(Key::speed) &&
            is_motor_vehicle(type_of(part.kind())))
            part.set_deeds(std::array{stop_and_go});
        last_frame =
            std::max(last_frame, frame_nearest(part.asked.number(Key::start).value_or(0) + after_start));
    }
    int evaluations = 0;
    for (const Way* way : ways_for_ego(request, map, place, ways)) {
        try {
            Stage stage{batch, map, place, ways, *way, blank, sizes, batch.grip, last_frame};
            Solution solution = solve(stage, evaluations);
            const auto failures = static_cast<int>(solution.failures.size());
            if (!best ||
                std::pair(failures, solution.violation) < std::pair(best->failures, best->violation)) {
                best = finished(stage, options);
                best->failures = failures;
                best->violation = solution.violation;
                best->not_done = std::move(solution.failures);
            }
            if (best->failures == 0 && (best->violation == 0 || is_exhausted(evaluations))) break;
        } catch (const Error& error) {
            cause = error.what();
        }
    }
    if (!best) throw Error("the ego cannot do that here: {}", cause);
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
