#include "runtime/plugin/module.h"

#include <mutex>

#include "plugins/Osi/Fmu/fmu_planning.h"
#include "runtime/core/error.h"
#include "runtime/extension/planner_format.h"

namespace nearmiss::osi {
namespace {

namespace fs = std::filesystem;

/// Each rollout gets a new process, so that nothing in an FMU's static variables reaches the next.
class FmuFormat : public PlannerFormat {
public:
    explicit FmuFormat(fs::path host) : host_(std::move(host)) {}

    std::unique_ptr<Planning> start(std::span<const std::string> words) const override {
        const std::shared_ptr<const UnpackedFmu> fmu = unpacked(words.front());
        return naming_file(words.front(),
                           [&] { return std::make_unique<FmuPlanning>(fmu, host_, words.subspan(1)); });
    }

    std::string version(std::span<const std::string> words) const override {
        return unpacked(words.front())->description().version;
    }

private:
    /// Keeps the last FMU, until its file changes.
    std::shared_ptr<const UnpackedFmu> unpacked(const fs::path& file) const {
        std::error_code missing;
        const Stamp stamp{fs::absolute(file), fs::last_write_time(file, missing),
                          fs::file_size(file, missing)};
        const std::scoped_lock lock(mutex_);
        if (!last_ || stamp != stamp_) {
            last_ = naming_file(file, [&] { return std::make_shared<const UnpackedFmu>(file); });
            stamp_ = stamp;
        }
        return last_;
    }

    using Stamp = std::tuple<fs::path, fs::file_time_type, std::uintmax_t>;

    fs::path host_;
    mutable std::mutex mutex_;
    mutable Stamp stamp_;
    mutable std::shared_ptr<const UnpackedFmu> last_;
};

}  // namespace
}  // namespace nearmiss::osi

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    context.add<nearmiss::PlannerFormat, nearmiss::osi::FmuFormat>("fmu", context.folder / "fmu-host");
}
