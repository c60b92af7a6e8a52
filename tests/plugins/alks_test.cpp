#include <catch2/catch_all.hpp>

#include "runtime/app/files.h"
#include "runtime/core/locations.h"
#include "runtime/metrics/findings.h"
#include "tests/plugins/command_line.h"
#include "tests/plugins/public_files.h"
#include "tests/support/support.h"

using namespace nearmiss;
using namespace nearmiss::testing;

namespace {

namespace fs = std::filesystem;

std::vector<std::pair<int, std::string>> contacts_in(const Scenario& scenario) {
    std::vector<std::pair<int, std::string>> contacts;
    for (const Finding& finding : findings_of(scenario, scenario.rollouts.back())) {
        if (finding.kind == FindingKind::contact) contacts.emplace_back(finding.frame, describe(finding));
    }
    return contacts;
}

}  // namespace

// The storyboards' own contacts are held against esmini's in openscenario_cases_test.cpp.
TEST_CASE("ALKS: each scenario is simulated to its end, with its storyboard's contacts, and exports") {
    const TemporaryFolder folder;
    const std::string example = "python3 '" + (resource_folder() / "examples/planner.py").string() + "'";
    int files = 0, crashes = 0;
    for (const fs::path& file :
         fs::directory_iterator(public_files("osc-alks") / "logical_scenarios/concrete_scenarios")) {
        if (file.extension() != ".xosc") continue;
        CAPTURE(file.filename());
        const Scenario written = opened(file);
        const auto simulated = [&](const std::string& option, const std::string& driver) {
            result_of({"simulate", file, option, driver, "-o", folder / "out.nearmiss"});
            Scenario scenario = opened(folder / "out.nearmiss");
            CHECK(scenario.rollouts.back().frame_count == written.rollouts.back().frame_count);
            const auto replay = outputs_of(shipped_plugins(), scenario, folder / "replay.xosc", "replay");
            CHECK(faults_in(shipped_plugins(), scenario, replay, "replay").empty());
            return scenario;
        };
        // A simulated ego stops at its first impact, where the storyboard's drives on.
        auto expected = contacts_in(written);
        expected.resize(std::min<std::size_t>(expected.size(), 1));
        CHECK(contacts_in(simulated("--ego", "none")) == expected);
        CHECK(contacts_in(simulated("--planner", example)).empty());
        ++files;
        crashes += contacts_in(written).empty() ? 0 : 1;
    }
    CHECK(files == 15);
    CHECK(crashes == 9);
}
