#include "plugins/ScenarioControl/Source/outpainting.h"

#include "models/scene/data/captions.h"
#include "plugins/ScenarioControl/Source/evaluation/evaluation.h"
#include "plugins/ScenarioControl/Source/generate_scene.h"
#include "plugins/ScenarioControl/Source/seating.h"
#include "plugins/ScenarioControl/Source/tile.h"
#include "runtime/app/files.h"
#include "runtime/app/simulate.h"
#include "runtime/core/locations.h"
#include "runtime/metrics/findings.h"
#include "runtime/road/reference_line.h"
#include "runtime/scenario/signal_plan.h"

namespace nearmiss::scene {
namespace {

constexpr int most_drives = 200;
constexpr double slowest_mean_speed = 3;
constexpr double arrived_within = 20;

/// The largest step, in metres, between the linked driving lanes of a road.
double widest_seam(const LaneGraph& graph) {
    double widest = 0;
    for (const GraphLane& lane : graph.lanes) {
        for (const int next : lane.type == LaneType::driving ? lane.successors : std::vector<int>()) {
            const GraphLane& after = graph.lanes[next];
            widest = std::max(widest, std::hypot(distance(end_of(lane).position, start_of(after).position),
                                                 lane.z.back() - after.z.front()));
        }
    }
    return widest;
}

/// The seed chooses a car's turns, so seeds are tried until it keeps to the long way.
Json drive(PluginHost& host, Scenario& scenario, Vec2 goal, double metres, const Job& job,
           const Progress& progress) {
    int stuck = 0, findings = 0;
    for (int tries = 1; tries <= most_drives; ++tries) {
        scenario =
            simulate(host, std::move(scenario),
                     {.seconds = metres / slowest_mean_speed, .seed = job.seed + tries, .device = job.device},
                     progress);
        const Rollout& rollout = scenario.rollouts.back();
        const Track& track = rollout.tracks.front();
        findings += static_cast<int>(findings_of(scenario, rollout).size());
        stuck += track.end_frame() == rollout.frame_count;
        if (distance(track.states.back().position, goal) < arrived_within)
            return {{"driven", fmt::format("{:.0f} s", time_of(track.end_frame()))},
                    {"drives", tries},
                    {"stuck", stuck},
                    {"findings", findings}};
    }
    return {{"driven", "no"}, {"drives", most_drives}, {"stuck", stuck}, {"findings", findings}};
}

}  // namespace

Json evaluate_outpainting(PluginHost& host, const Job& job, const Progress& progress) {
    const Models models(job.weights, job.device, progress);
    const std::vector<Caption> prompts =
        read_captions(resource_folder() / "prompts" / job.recipe.at("prompts").get<std::string>());
    const std::filesystem::path keep = job.recipe.at("keep").get<std::string>();
    const int count = job.recipe.at("roads");
    const Progress quiet{.stop = progress.stop};
    Json rows;
    for (int index = 0; index < count; ++index) {
        progress.report("Extending roads", static_cast<double>(index) / count);
        const Caption& caption = prompts[index * prompts.size() / count];
        const RoadNetwork road =
            generate_scene(models, {.prompt = caption.text, .seed = job.seed}, quiet).road;
        std::vector<RoadEnd> ends = open_ends(road);
        std::erase_if(ends, [&](RoadEnd end) { return lanes_out_of(outlook_from(road, end)) == 0; });
        Random random = Random(job.seed).keyed(index);
        const RoadEnd end = random.pick(ends);
        const Outpainted grown =
            outpaint(models.scene, road, end, job.recipe.at("metres"), {}, random, quiet);

        const LaneGraph graph = lane_graph_of(grown.road);
        const Pose start = outlook_from(road, end).middle() *
                           Pose{{-10, road.roads[0].side == DrivingSide::left ? 3.0 : -3.0}};
        const auto car = snapped(graph, {.id = std::string(ego_id),
                                         .size = typical_size(ActorType::car),
                                         .start = {start.position, 0, start.heading, 8}});
        if (!car) throw Error("road {} has no room for a car at its seam", index + 1);
        Scenario scenario{grown.road, default_signal_programs(grown.road), {car->actor}};
        rows.push_back({{"road", index + 1},
                        {"metres", std::lround(grown.metres)},
                        {"junctions", grown.road.junctions.size() - road.junctions.size()},
                        {"widest seam", fmt::format("{:.3f} m", widest_seam(graph))}});
        rows.back().update(drive(host, scenario, outlook_from(grown.road, grown.end).middle().position,
                                 grown.metres + scene_radius, job, quiet));
        if (!keep.empty()) save_scenario(host, scenario, keep / fmt::format("{:02}.nearmiss", index + 1));
    }
    return {{"roads", rows}};
}

}  // namespace nearmiss::scene
