#include "models/common/weights.h"
#include "plugins/Bench/Source/benchmarks.h"
#include "plugins/Bench/Source/crowd.h"
#include "plugins/Bench/Source/measuring.h"
#include "runtime/app/simulate.h"
#include "runtime/core/locations.h"
#include "runtime/extension/planner.h"
#include "runtime/lanes/road_map.h"
#include "runtime/sight/shadows.h"
#include "runtime/sight/visibility.h"

namespace nearmiss::bench {
namespace {

constexpr double house_side = 10, house_spacing = 14;

/// Houses on a grid, clear of the roads: those that are nearest to the ego.
std::vector<SceneryObject> houses_around_ego(const Scenario& scenario, int count) {
    const auto map = road_map_of(scenario.road);
    const ActorState& ego = scenario.actor(ego_id).start;
    const int half = 10 + static_cast<int>(std::sqrt(count));
    std::vector<SceneryObject> houses;
    for (int row = -half; row <= half; ++row) {
        for (int column = -half; column <= half; ++column) {
            const Vec2 centre = ego.position + house_spacing * Vec2{1.0 * column, 1.0 * row};
            const auto corners = corners_of({{centre}, house_side, house_side});
            const auto is_on_road = [&](Vec2 point) {
                const auto lane = map->lane_under({point, ego.z});
                return lane && lane->outside < 1;
            };
            if (is_on_road(centre) || std::ranges::any_of(corners, is_on_road)) continue;
            houses.push_back(usual_scenery(SceneryKind::building, {corners.begin(), corners.end()}, ego.z));
            houses.back().id = fmt::format("house{}", houses.size());
        }
    }
    std::ranges::stable_sort(houses, {}, [&](const SceneryObject& house) {
        return distance(Extent::of(house.points).centre(), ego.position);
    });
    houses.resize(std::min<std::size_t>(houses.size(), count));
    return houses;
}

double share_seen(const Scenario& scenario) {
    const Rollout& rollout = scenario.rollouts.back();
    const Visibility visibility(scenario, rollout, ego_id);
    double seen = 0;
    for (const Track& track : rollout.tracks) {
        for (const FrameSpan span : visibility.spans_of(track.actor)) seen += span.end - span.first;
    }
    return seen / rollout.frame_count /
           static_cast<double>(std::max<std::size_t>(rollout.tracks.size() - 1, 1));
}

/// The baseline has no buildings and is told everything, so it pays for nothing that sight needs.
Json time_planner(PluginHost& host, const Job& job, const Scenario& built, const std::string& name,
                  const Progress& progress) {
    SimulateOptions options{.seconds = job.recipe.at("seconds"),
                            .seed = job.seed,
                            .device = Device::cpu,
                            .planner = name,
                            .has_fixed_length = true};
    if (name == process_planner) options.planner_command = job.recipe.at("command").get<std::string>();
    if (name == process_planner && options.planner_command.empty())
        options.planner_command =
            fmt::format("python3 '{}'", (resource_folder() / "examples/planner.py").string());
    Scenario bare = built;
    bare.road.scenery.clear();
    bare.ego_equipment.perception = Perception::everything;
    const auto rolling_out = [&](const Scenario& scenario) {
        return [&](int /*repeat*/) { simulate(host, scenario, options); };
    };
    const std::vector<Timing> timings =
        timed({rolling_out(bare), rolling_out(built)}, count_in(job.recipe, "repeats"), progress);
    return {{"planner", name},
            {"without_sight_ms", rounded(timings[0].median)},
            {"with_sight_ms", rounded(timings[1].median)},
            {"added_percent", std::lround(100 * (timings[1].median / timings[0].median - 1))}};
}

/// What the bird's-eye view works out for each frame, without the toolkit's painting.
Json time_shadows(const Scenario& scenario, const Progress& progress) {
    const Surroundings surroundings(scenario.road, scenario.conditions);
    std::vector<std::pair<FrameActors, std::size_t>> frames;
    for_each_frame_of(
        ego_id, scenario, scenario.rollouts.back(),
        [&](int /*frame*/, const FrameActors& now, std::size_t ego) { frames.emplace_back(now, ego); });
    const auto work = [&](int frame) {
        const auto& [present, ego] = frames[frame];
        const LineOfSight sight(surroundings, present.boxes, ego);
        shadows_of(sight, sight_range);
        for (std::size_t other = 0; other < present.boxes.size(); ++other) sight.sees(other);
    };
    const Timing timing = timed({work}, static_cast<int>(frames.size()), progress).front();
    return {{"median_ms", rounded(timing.median)}, {"slowest_ms", rounded(timing.slowest)}};
}

}  // namespace

Json time_sight(PluginHost& host, const Job& job, const Progress& progress) {
    Scenario scenario = crowded_scenario(host, job);
    scenario.road.scenery = houses_around_ego(scenario, count_in(job.recipe, "buildings"));
    Json rows = Json::array();
    for (const std::string& name : job.recipe.at("planners").get<std::vector<std::string>>())
        rows.push_back(time_planner(host, job, scenario, name, progress));
    scenario = simulate(host, std::move(scenario), {.seconds = job.recipe.at("seconds"), .seed = job.seed});
    return {{"machine", machine()},
            {"recipe", job.recipe},
            {"buildings", scenario.road.scenery.size()},
            {"share_of_others_seen", rounded(share_seen(scenario))},
            {"rollouts", rows},
            {"shadows_of_a_frame", time_shadows(scenario, progress)}};
}

}  // namespace nearmiss::bench
