#include "runtime/plugin/module.h"

#include "plugins/OpenDrive/Source/check.h"
#include "plugins/OpenDrive/Source/read.h"
#include "plugins/OpenDrive/Source/write.h"
#include "plugins/OpenDrive/Source/write_objects.h"
#include "runtime/extension/file_format.h"
#include "runtime/io/xml/writing.h"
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
        pugi::xml_document document;
        document.load_buffer(road.opendrive_source.data(), road.opendrive_source.size(),
                             pugi::parse_default | pugi::parse_comments);
        const bool has_changed = write_scenery(document.document_element(), road.scenery,
                                               scenario.plugin_data.contains(unread_objects_key));
        return {{file, has_changed ? xml::bytes_of(document) : road.opendrive_source}};
    }

    /// An imported map is its owner's, with whatever faults it has.
    std::vector<ExportFault> faults_in(const Scenario& scenario, std::span<const OutputFile> files,
                                       std::string_view /*profile*/) const override {
        if (!scenario.road.opendrive_source.empty()) return {};
        return faults_of(read_scenario(files.front().bytes).road);
    }
};

}  // namespace
}  // namespace nearmiss::opendrive

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    context.add<nearmiss::FileFormat, nearmiss::opendrive::OpenDriveFormat>("xodr");
}
