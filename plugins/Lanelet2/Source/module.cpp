#include "runtime/plugin/module.h"

#include "plugins/Lanelet2/Source/lanelets.h"
#include "runtime/extension/file_format.h"
#include "runtime/road/fit/strays.h"
#include "runtime/scenario/signal_plan.h"

namespace nearmiss::lanelet2 {
namespace {

Scenario read_map(Node root) {
    const Osm osm(root);
    Scenario scenario;
    scenario.road = fit_map(read_lanelets(osm, scenario.account), scenario.account);
    scenario.road.geo_reference = osm.geo_reference();
    scenario.signals = default_signal_programs(scenario.road);
    if (!scenario.signals.empty())
        scenario.account.assumed.emplace_back(
            phrase("The map has no timings for its traffic lights, so the arms of each junction get green in "
                   "turn."));
    return scenario;
}

class Lanelet2Format : public FileFormat {
public:
    Traits traits() const override { return {.title = "Lanelet2", .reads = true}; }

    Scenario read(const std::filesystem::path& file) const override {
        return xml::read_document(read_file(file), read_map);
    }
};

}  // namespace
}  // namespace nearmiss::lanelet2

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    context.add<nearmiss::FileFormat, nearmiss::lanelet2::Lanelet2Format>("osm");
}
