#include "runtime/plugin/module.h"

#include "plugins/Osi/Source/trace.h"
#include "runtime/core/phrase.h"
#include "runtime/extension/file_format.h"

namespace nearmiss::osi {
namespace {

constexpr const char* ground_truth_profile = "ground-truth";

class TraceFormat : public FileFormat {
public:
    Traits traits() const override {
        return {.title = phrase("OSI trace"),
                .writes = true,
                .profiles = {{"sensor-view", "SensorView"}, {ground_truth_profile, "GroundTruth"}}};
    }

    std::vector<OutputFile> write(const Scenario& scenario,
                                  const std::filesystem::path& file) const override {
        return write_as(scenario, file, "");
    }

    std::vector<OutputFile> write_as(const Scenario& scenario, const std::filesystem::path& file,
                                     std::string_view profile) const override {
        // A trace does not say what it holds. By OSI's naming convention, the file's name does.
        const bool is_ground_truth = profile.empty()
                                         ? file.filename().string().find("_gt_") != std::string::npos
                                         : profile == ground_truth_profile;
        std::vector<OutputFile> files;
        files.push_back(
            {file, trace_of(scenario, is_ground_truth ? TraceType::ground_truth : TraceType::sensor_view)});
        return files;
    }
};

}  // namespace
}  // namespace nearmiss::osi

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    context.add<nearmiss::FileFormat, nearmiss::osi::TraceFormat>("osi");
}
