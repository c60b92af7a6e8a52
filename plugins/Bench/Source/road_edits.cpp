#include <ctime>

#include "plugins/Bench/Source/benchmarks.h"
#include "plugins/Bench/Source/crowd.h"
#include "plugins/Bench/Source/measuring.h"
#include "runtime/app/road_edit/edit_road.h"
#include "runtime/extension/data_sets.h"
#include "runtime/render/drawing/draw_road.h"
#include "runtime/road/edit/ends.h"

// From the click to a picture of the road that is ready to paint, as the editor does it.

namespace nearmiss::bench {
namespace {

using namespace road_edit;

std::vector<std::pair<const char*, Edit>> edits_of(const Road& road) {
    const End end{road.id, road.successor && !road.successor->contact ? Contact::end : Contact::start};
    return {{"add a lane", AddLane{{road.id}}},
            {"change the limit", SetLimit{{road.id}, {}, 30 / 3.6}},
            {"move an arm", MovePoint{road.id, end.contact == Contact::end ? road.length() : 0, {0.7, 0.7}}},
            {"add a stop sign", SetControl{end, Control::stop}}};
}

}  // namespace

Json time_road_edits(PluginHost& host, const Job& job, const Progress& progress) {
    Job on_map = job;
    if (const std::filesystem::path map = job.recipe.at("map").get<std::string>(); map.is_relative())
        on_map.recipe["map"] =
            std::filesystem::absolute(unpacked(job, job.recipe.at("archive")) / map).string();
    const Scenario scenario = crowded_scenario(host, on_map);
    std::vector<const Road*> roads;
    for (const Road& road : scenario.road.roads) {
        if (road.junction.empty()) roads.push_back(&road);
    }
    Random(job.seed).shuffle(roads);
    roads.resize(std::min<std::size_t>(roads.size(), job.recipe.at("roads")));

    Json rows = Json::array();
    for (std::size_t kind = 0; !roads.empty() && kind < edits_of(*roads.front()).size(); ++kind) {
        // Each edit builds on the last, so that none finds what another has derived from the road.
        Scenario current = scenario;
        std::vector<double> times;
        std::clock_t most_ticks = 0;
        int refused = 0;
        for (const Road* road : roads) {
            progress.report("Editing roads",
                            static_cast<double>(times.size()) / static_cast<double>(roads.size()));
            const std::clock_t start = std::clock();
            times.push_back(milliseconds_of([&] {
                try {
                    Scenario edited = current;
                    edit_road(edited, edits_of(road_named(current.road, road->id))[kind].second);
                    validate(edited);
                    const RoadPicture picture(edited.road);
                    current = std::move(edited);
                } catch (const Refusal&) {
                    ++refused;
                }
            }));
            most_ticks = std::max(most_ticks, std::clock() - start);
        }
        std::ranges::sort(times);
        rows.push_back(
            {{"edit", edits_of(*roads.front())[kind].first},
             {"median_ms", rounded(times[times.size() / 2])},
             {"slowest_ms", rounded(times.back())},
             {"slowest_cpu_ms", rounded(1000.0 * static_cast<double>(most_ticks) / CLOCKS_PER_SEC)},
             {"refused", refused}});
    }
    return {{"machine", machine()}, {"recipe", job.recipe}, {"edits", rows}};
}

}  // namespace nearmiss::bench
