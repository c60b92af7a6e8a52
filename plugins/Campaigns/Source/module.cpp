#include "runtime/plugin/module.h"

#include "plugins/Campaigns/Source/campaign.h"
#include "plugins/Campaigns/Source/plan/suite.h"

namespace nearmiss::campaigns {
namespace {

namespace fs = std::filesystem;

class Runner : public CampaignRunner {
public:
    explicit Runner(PluginHost& host) : host_(host) {}

    std::vector<SuiteInfo> suites() const override {
        std::vector<SuiteInfo> all;
        for (const fs::path& file : shipped_suites()) {
            const Suite suite = read_suite(file);
            SuiteInfo& info = all.emplace_back(suite_name_of(file), suite.title);
            for (const Source& source : suite.sources) {
                for (int cell = 0; cell < source.case_count(); ++cell) info.cases += source.allows(cell);
            }
        }
        return all;
    }

    Json run(const CampaignOrder& order, const Progress& progress) override {
        return run_campaign(host_, order, progress);
    }

    Scenario open_case(const fs::path& folder, const std::string& case_id, const std::string& planner_command,
                       const Progress& progress) override {
        return campaigns::open_case(host_, folder, case_id, planner_command, progress);
    }

private:
    PluginHost& host_;
};

}  // namespace
}  // namespace nearmiss::campaigns

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    using namespace nearmiss;
    context.add<CampaignRunner, campaigns::Runner>(std::string(campaign_runner), context.host);
}
