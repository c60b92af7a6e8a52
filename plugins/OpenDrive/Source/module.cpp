#include "runtime/plugin/module.h"

#include "plugins/OpenDrive/Source/as_opened/write.h"
#include "plugins/OpenDrive/Source/read.h"
#include "plugins/OpenDrive/Source/write.h"
#include "runtime/extension/file_format.h"
#include "runtime/road/faults.h"
#include "runtime/road/scenery_names.h"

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
        if (road.opendrive_source.empty()) return {{file, write_network(road)}};
        return {{file, write_as_opened(road, scenario.plugin_data.contains(unread_objects_key))}};
    }

    /// An imported map is its owner's, so only the faults that it did not have count.
    std::vector<ExportFault> faults_in(const Scenario& scenario, std::span<const OutputFile> files,
                                       std::string_view /*profile*/) const override {
        const std::string& source = scenario.road.opendrive_source;
        if (!source.empty() && !scenario.road.edited) return {};
        const std::vector<RoadFault> now = faults_of(read_scenario(files.front().bytes).road);
        const std::vector<RoadFault> old =
            now.empty() || source.empty() ? std::vector<RoadFault>() : faults_of(read_scenario(source).road);
        std::vector<ExportFault> faults;
        for (const auto& [text, place] : now) {
            // An edit may have given the road or the lane another id, or have moved it.
            const auto is_same = [&](const RoadFault& other) {
                return other.text == text || distance(other.place, place) < 0.01;
            };
            if (std::ranges::none_of(old, is_same)) faults.push_back({text, place});
        }
        return faults;
    }
};

}  // namespace
}  // namespace nearmiss::opendrive

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    context.add<nearmiss::FileFormat, nearmiss::opendrive::OpenDriveFormat>("xodr");
}
