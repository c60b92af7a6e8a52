#include "runtime/plugin/module.h"

#include "plugins/Waymo/Source/log.h"
#include "plugins/Waymo/Source/records.h"
#include "runtime/extension/file_format.h"

namespace nearmiss::waymo {
namespace {

class WaymoFormat : public FileFormat {
public:
    Traits traits() const override {
        return {.title = "Waymo Open Motion", .reads = true, .is_sharded = true};
    }

    Scenario read(const std::filesystem::path& file) const override {
        Records records(file);
        Scenario scenario = scenario_in(records.next());
        if (!records.at_end())
            scenario.account.not_done.emplace_back(
                "This is only the file's first scenario. `nearmiss unpack` writes each to a file of its "
                "own.");
        return scenario;
    }

    void read_each(const std::filesystem::path& file, const Visitor& visit) const override {
        for (Records records(file); !records.at_end();)
            visit([record = records.next()] { return scenario_in(record); });
    }
};

}  // namespace
}  // namespace nearmiss::waymo

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    context.add<nearmiss::FileFormat, nearmiss::waymo::WaymoFormat>("tfrecord");
}
