#include "runtime/plugin/module.h"

#include "plugins/CommonRoad/Source/lanelets.h"
#include "plugins/CommonRoad/Source/traffic.h"
#include "runtime/extension/file_format.h"
#include "runtime/road/fit/fit_road.h"

namespace nearmiss::commonroad {
namespace {

Scenario read_scenario(Node root) {
    if (root.name() != std::string_view("commonRoad"))
        throw Error("is not CommonRoad: its root element is <{}>", root.name());
    const auto step = xml::parse_number(root.attribute("timeStepSize").value());
    if (!step || *step <= 0) throw BadElement(root, "has no timeStepSize, such as 0.1");

    Scenario scenario;
    scenario.road = fit_road(read_lanelets(root, scenario.account));
    scenario.account.assumed.emplace_back(
        "The road is fitted to the lanelets, with the usual markings for its lanes.");
    read_traffic(root, *step, scenario);
    return scenario;
}

class CommonRoadFormat : public FileFormat {
public:
    Traits traits() const override { return {.title = "CommonRoad", .reads = true}; }

    Scenario read(const std::filesystem::path& file) const override {
        return xml::read_document(read_file(file), read_scenario);
    }
};

}  // namespace
}  // namespace nearmiss::commonroad

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    context.add<nearmiss::FileFormat, nearmiss::commonroad::CommonRoadFormat>("xml");
}
