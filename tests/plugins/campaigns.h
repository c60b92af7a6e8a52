#pragma once

#include <catch2/catch_all.hpp>
#include <fmt/format.h>

#include "runtime/app/files.h"
#include "runtime/evidence/campaign_results.h"
#include "runtime/extension/campaign.h"
#include "runtime/road/drawn/drawn_roads.h"
#include "tests/support/lanes.h"
#include "tests/support/samples.h"
#include "tests/support/support.h"

// What the tests of campaigns share.

namespace nearmiss::testing {

/// An ego at 15 m/s, and an object in its lane with that gap between the two.
inline Scenario obstacle_ahead(double gap) {
    constexpr double half_lengths = (4.6 + 0.5) / 2;
    return {.road = road_from({{{{{0, 0}, {400, 0}}, 1, 1}}}),
            .actors = {actor_at("ego", {{20, -1.75}}, 15),
                       actor_at("box", {{20 + half_lengths + gap, -1.75}}, 0, ActorType::object)}};
}

/// A script for `sh` that always answers with that acceleration.
inline std::string always(double acceleration) {
    return fmt::format(R"(while read -r line; do echo '{{"acceleration": {}}}'; done)", acceleration);
}

/// Of scenarios/lead-brakes.xosc, in a folder beside that one's.
inline std::string distribution_with(const std::string& contents) {
    return R"(<OpenSCENARIO><FileHeader revMajor="1" revMinor="2"/><ParameterValueDistribution>
              <ScenarioFile filepath="../scenarios/lead-brakes.xosc"/>)" +
           contents + "</ParameterValueDistribution></OpenSCENARIO>";
}

inline std::string values_for(const std::string& parameter, const std::vector<std::string>& values) {
    std::string elements;
    for (const std::string& value : values) elements += fmt::format(R"(<Element value="{}"/>)", value);
    return fmt::format(R"(<DeterministicSingleParameterDistribution parameterName="{}"><DistributionSet>{}
                          </DistributionSet></DeterministicSingleParameterDistribution>)",
                       parameter, elements);
}

/// A folder "in" of scenarios, a planner's script beside it, and an order to run the one in the other.
struct Campaign {
    Campaign() { set_planner(always(0)); }

    void set_planner(const std::string& script) const { write_file(folder / "planner.sh", script); }

    void add(const std::string& name, const Scenario& scenario) const {
        save_scenario(shipped_plugins(), scenario, in / name);
    }

    void add_lead_brakes() const {
        write_file(in / "maps/road.xodr", sample("road.xodr"));
        write_file(in / "scenarios/lead-brakes.xosc", sample("lead-brakes.xosc"));
        for (const std::string name : {"library/Vehicles.xosc", "library/Maneuvers.xosc"})
            write_file(in / name, sample(name));
    }

    static CampaignRunner& runner() { return shipped_plugins().get<CampaignRunner>(campaign_runner); }
    Json run(const Progress& progress = {}) const { return runner().run(order, progress); }

    /// Of the order's folder, by name.
    std::map<std::string, CaseResult> cases() const {
        std::map<std::string, CaseResult> all;
        for_each_case(order.common.folder, [&](const CaseResult& result) { all[result.name] = result; });
        return all;
    }

    std::string report() const { return read_file(order.common.folder / campaign_report_file); }

    TemporaryFolder folder;
    std::filesystem::path in = folder / "in";
    CampaignOrder order{.common = {.rollout = {.planner = "process",
                                               .planner_command = "sh " + (folder / "planner.sh").string()},
                                   .folder = folder / "out",
                                   .inputs = {in}}};
};

}  // namespace nearmiss::testing
