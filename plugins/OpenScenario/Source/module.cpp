#include "runtime/plugin/module.h"

#include "plugins/OpenScenario/Source/road_file.h"
#include "plugins/OpenScenario/Source/write.h"
#include "runtime/extension/file_format.h"
#include "runtime/plugin/host.h"

namespace nearmiss::openscenario {
namespace {

class OpenScenarioFormat : public FileFormat {
public:
    explicit OpenScenarioFormat(PluginHost& host) : host_(host) {}

    Traits traits() const override { return {.title = "OpenSCENARIO", .writes = true}; }

    std::vector<OutputFile> write(const Scenario& scenario,
                                  const std::filesystem::path& file) const override {
        const auto road_path = std::filesystem::path(file).replace_extension("xodr");
        RoadFile road =
            claim_road_file(host_.get<FileFormat>("xodr").write(scenario, road_path).front(), file);
        std::vector<OutputFile> files{{file, write_scenario(scenario, road)}};
        if (road.ours) files.push_back(std::move(road.file));
        return files;
    }

private:
    PluginHost& host_;
};

}  // namespace
}  // namespace nearmiss::openscenario

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    context.add<nearmiss::FileFormat, nearmiss::openscenario::OpenScenarioFormat>("xosc", context.host);
}
