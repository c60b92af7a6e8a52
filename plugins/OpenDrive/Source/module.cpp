#include "runtime/plugin/module.h"

#include "plugins/OpenDrive/Source/read.h"
#include "plugins/OpenDrive/Source/write.h"
#include "runtime/extension/file_format.h"

namespace nearmiss::opendrive {
namespace {

class OpenDriveFormat : public FileFormat {
public:
    Traits traits() const override { return {.title = "OpenDRIVE", .reads = true, .writes = true}; }

    Scenario read(const std::filesystem::path& file) const override {
        Scenario scenario = read_scenario(read_file(file));
        scenario.account.source = file.filename().string();
        return scenario;
    }

    std::vector<OutputFile> write(const Scenario& scenario,
                                  const std::filesystem::path& file) const override {
        const RoadNetwork& road = scenario.road;
        return {{file, road.opendrive_source.empty() ? write_network(road) : road.opendrive_source}};
    }
};

}  // namespace
}  // namespace nearmiss::opendrive

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    context.add<nearmiss::FileFormat, nearmiss::opendrive::OpenDriveFormat>("xodr");
}
