#include "runtime/plugin/module.h"

#include "plugins/Argoverse2/Source/lanes.h"
#include "plugins/Argoverse2/Source/tracks.h"
#include "runtime/extension/file_format.h"
#include "runtime/road/fit/strays.h"

namespace nearmiss::argoverse2 {
namespace {

/// Tracks have no heights, so each state gets that of the nearest point of a lane.
void set_on_ground(std::vector<LoggedActor>& actors, const LaneGraph& graph) {
    for (LoggedActor& actor : actors) {
        for (auto& [frame, state] : actor.states) {
            double nearest = std::numeric_limits<double>::infinity();
            for (const GraphLane& lane : graph.lanes) {
                if (distance(lane.centre.points().front(), state.position) > nearest + lane.centre.length())
                    continue;
                const Projection place = lane.centre.project(state.position);
                if (place.distance < nearest) state.z = lane.centre.value_at(lane.z, place.s);
                nearest = std::min(nearest, place.distance);
            }
        }
    }
}

class Argoverse2Format : public FileFormat {
public:
    Traits traits() const override { return {.title = "Argoverse 2", .reads = true}; }

    Scenario read(const std::filesystem::path& file) const override {
        Log log = read_log(file);
        const std::filesystem::path name =
            std::filesystem::path(fmt::format("log_map_archive_{}.json", log.id)).filename();
        const LaneGraph lanes = naming_file(fmt::format("its map {}", name.string()), [&] {
            return lanes_in(parse_json(read_file(file.parent_path() / name)));
        });
        set_on_ground(log.actors, lanes);
        Scenario scenario;
        scenario.road = fit_map(lanes, scenario.account);
        scenario.account.assumed.emplace_back(
            "Argoverse 2 has no sizes, so each actor has the usual "
            "one of its type.");
        scenario.account.not_done.emplace_back(
            "The map's markings, drivable areas and crossings were not read. It has no lights, signs or "
            "speed limits.");
        add_recording(scenario, std::move(log.actors));
        return scenario;
    }
};

}  // namespace
}  // namespace nearmiss::argoverse2

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    context.add<nearmiss::FileFormat, nearmiss::argoverse2::Argoverse2Format>("parquet");
}
