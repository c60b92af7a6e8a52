#include <catch2/catch_all.hpp>
#include <fmt/format.h>
#include <pugixml.hpp>

#include "runtime/app/files.h"
#include "runtime/app/generate.h"
#include "runtime/extension/explorer.h"
#include "runtime/metrics/criticality.h"
#include "runtime/metrics/findings.h"
#include "runtime/road/drawn/drawn_roads.h"
#include "runtime/scenario/story/directions.h"
#include "tests/plugins/judges.h"
#include "tests/support/lanes.h"
#include "tests/support/support.h"

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::IsEmpty;

namespace {

namespace fs = std::filesystem;

Scenario calm_road() {
    Scenario scenario{road_from({{{{{0, 0}, {500, 0}}, 2, 1}}})};
    scenario.actors = {actor_at("ego", {{30, -1.75}}, 13), actor_at("leader", {{62, -1.75}}, 13),
                       actor_at("neighbour", {{42, -5.25}}, 13), actor_at("oncoming", {{200, 1.75}, pi}, 13)};
    return scenario;
}

const Scenario& cut_in() {
    static const Scenario scenario = generate(shipped_plugins(), {.prompt = "R157 cut-in"});
    return scenario;
}

Json explored(const char* name, const Scenario& scenario, const Exploration& order,
              const Progress& progress = {}) {
    return shipped_plugins().get<Explorer>(name).explore(scenario, order, progress);
}

Exploration small_sweep(const fs::path& folder) {
    return {.rollout = {.planner = "careful"},
            .folder = folder,
            .axes = {"gap=6:30:8", "car1.lateral_speed=1.5,3"}};
}

}  // namespace

TEST_CASE("Search: near misses are real, possible and distinct, and leave earlier results alone") {
    const TemporaryFolder folder;
    write_file(folder / "near-miss-1.nearmiss", "reviewed");
    const Json result = explored("search", calm_road(), {.folder = folder.path()});
    CHECK(read_file(folder / "near-miss-1.nearmiss") == "reviewed");
    REQUIRE(result["results"].size() == 3);
    std::set<std::string> others;
    for (const Json& row : result["results"]) {
        const Scenario found = open_scenario(shipped_plugins(), row["file"].get<std::string>());
        const Criticality criticality(found, found.rollouts.back(), ego_id);
        CHECK(criticality.worst(Metric::clearance)->value < 1.5);
        CHECK(criticality.worst(criticality.most_critical().value_or(Metric::ttc))->value < 1.5);
        for (const Finding& finding : findings_of(found, found.rollouts.back()))
            CHECK((finding.kind == FindingKind::wrong_way || finding.kind == FindingKind::side_slip));
        CHECK(simulate(shipped_plugins(), found, {}).rollouts.back().tracks == found.rollouts.back().tracks);
        others.insert(row["with"].get<std::string>());
    }
    CHECK(others.size() >= 2);
}

TEST_CASE(
    "Search: it finds a collision of the ACC that the careful driver avoids, and spares locked actors") {
    const TemporaryFolder folder;
    Scenario scenario = calm_road();
    scenario.actor("oncoming").locked = true;
    const Json result = explored(
        "search", scenario,
        {.rollout = {.planner = "acc"}, .folder = folder.path(), .goal = "collision", .attempts = 4});
    CHECK(result["results"].at(0)["avoidable"] == true);
    const Scenario found =
        open_scenario(shipped_plugins(), result["results"].at(0)["file"].get<std::string>());
    CHECK(Criticality(found, found.rollouts.back(), ego_id).worst(Metric::clearance)->value == 0);
    CHECK_FALSE(is_directed(found.story, "oncoming"));

    scenario.actors.resize(1);
    CHECK_THROWS_WITH(explored("search", scenario, {.folder = folder.path()}),
                      ContainsSubstring("can reach the ego"));
    CHECK_THROWS_WITH(explored("search", calm_road(), {.folder = folder.path(), .goal = "ttc=2:1"}),
                      ContainsSubstring("rises"));
}

TEST_CASE("Sweep: the table is the same when interrupted and resumed, or shared out among tasks") {
    const TemporaryFolder folder;
    const Json result = explored("sweep", cut_in(), small_sweep(folder / "whole"));
    const std::string table = read_file(folder / "whole/table.csv");
    CHECK(result["variants"] == 8);
    CHECK((result["failed"] > 1 && result["failed"] < 7));
    CHECK(result["most_critical"][0]["car_gap (m)"] == "6");

    std::stop_source stop;
    CHECK_THROWS_AS(explored("sweep", cut_in(), small_sweep(folder / "cut"),
                             {[&](auto, double share) {
                                  if (share > 0.5) stop.request_stop();
                              },
                              stop.get_token()}),
                    Cancelled);
    for (const fs::path& file : fs::recursive_directory_iterator(folder / "cut")) {
        if (extension_of(file) == "jsonl") write_file(file, read_file(file) + "[7,{\"outc");
    }
    int left = 0;
    explored("sweep", cut_in(), small_sweep(folder / "cut"),
             {[&](std::string_view stage, double) { left += stage == "Sweeping"; }});
    CHECK(left < 8);
    CHECK(read_file(folder / "cut/table.csv") == table);

    for (const int task : {2, 0, 1}) {
        Exploration share = small_sweep(folder / "shared");
        share.task = {task, 3};
        explored("sweep", cut_in(), share);
    }
    explored("sweep", cut_in(), small_sweep(folder / "shared"),
             {[&](std::string_view stage, double) { CHECK(stage != "Sweeping"); }});
    CHECK(read_file(folder / "shared/table.csv") == table);
}

TEST_CASE("Sweep: its reports agree, and its distribution opens as the variants") {
    require_schemas();
    const TemporaryFolder folder;
    Exploration order = small_sweep(folder.path());
    order.sample = GENERATE(0, 8);
    const Json result = explored("sweep", cut_in(), order);
    pugi::xml_document junit;
    REQUIRE(junit.load_file((folder / "junit.xml").c_str()));
    CHECK(result["failed"] == junit.select_nodes("//testcase/failure").size());
    CHECK_THAT(schema_faults(folder / "distribution.xosc", "openscenario/1.2.0/OpenSCENARIO.xsd"), IsEmpty());
    std::vector<std::string> failures;
    std::set<double> starts;
    open_each_scenario(
        shipped_plugins(), folder / "distribution.xosc",
        [&](const Scenario& variant) { starts.insert(variant.actor("car1").start.position.x); }, failures);
    CHECK_THAT(failures, IsEmpty());
    CHECK(starts.size() >= 2);
}

TEST_CASE("Sweep: a planner that fails costs only its variants, and what cannot vary is named") {
    const TemporaryFolder folder;
    const std::string fussy =
        R"(while read -r line; do case $line in *'"time":0.0'*'"speed":25'*) exit;; esac; echo '{"acceleration": 0}'; done)";
    const Json result = explored("sweep", cut_in(),
                                 {.rollout = {.planner = "process", .planner_command = fussy},
                                  .folder = folder.path(),
                                  .axes = {"ego.speed=60,90"}});
    CHECK(result["errors"] == 1);
    CHECK_THAT(read_file(folder / "table.csv"),
               ContainsSubstring("2,90,error,") && ContainsSubstring("1,60,fail,"));
    const auto refusal = [&](const char* axis) {
        return explored("sweep", cut_in(), {.folder = folder.path(), .axes = {axis}});
    };
    CHECK_THROWS_WITH(refusal("gapp=1,2"), ContainsSubstring("car_gap"));
    CHECK_THROWS_WITH(refusal("gap=1:1e9:0.001"), ContainsSubstring("at most"));
    CHECK_THROWS_WITH(refusal("gap=1:9"), ContainsSubstring("needs a step"));
    CHECK_THROWS_WITH(refusal("seed=1.5"), ContainsSubstring("whole number"));
}

TEST_CASE("Sweep: an event moves to other maps") {
    const TemporaryFolder folder;
    const Json result =
        explored("sweep", cut_in(),
                 {.rollout = {.planner = "none"},
                  .folder = folder.path(),
                  .count = 1,
                  .axes = {"gap=10,20", "map=" + data_path("real/opendrive/e6mini.xodr").string()}});
    CHECK(result["errors"] == 0);
    CHECK(open_scenario(shipped_plugins(), result["wrote"].back().get<std::string>()).road.opendrive_source ==
          read_file(data_path("real/opendrive/e6mini.xodr")));
}

// Starts a one-node cluster on loopback, and so needs slurm-wlm, munge and root.
TEST_CASE("Sweep: Slurm gives the same table", "[.slurm]") {
    require_program("slurmctld");
    const TemporaryFolder folder;
    save_scenario(shipped_plugins(), cut_in(), folder / "it's a cut-in.nearmiss");
    explored("sweep", cut_in(), small_sweep(folder / "local"));
    const ProcessResult result =
        run_process({"bash", NEARMISS_SLURM_SCRIPT, NEARMISS_PROGRAM, "sweep",
                     folder / "it's a cut-in.nearmiss", "--ego", "careful", "--vary", "gap=6:30:8", "--vary",
                     "car1.lateral_speed=1.5,3", "--slurm", "3", "-o", folder / "cluster"});
    INFO(result.errors);
    CHECK(result.status == 2);
    CHECK(read_file(folder / "cluster/table.csv") == read_file(folder / "local/table.csv"));
}
