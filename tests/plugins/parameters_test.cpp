#include <catch2/catch_all.hpp>

#include "runtime/app/files.h"
#include "runtime/scenario/story/expression.h"
#include "tests/plugins/command_line.h"
#include "tests/plugins/public_files.h"
#include "tests/plugins/story_scenes.h"
#include "tests/support/samples.h"

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::WithinAbs;

// `--param`, `report` and `sweep` on scenarios with stories, through the command line.

namespace {

namespace fs = std::filesystem;

fs::path saved(const Scenario& scenario, const fs::path& file) {
    save_scenario(shipped_plugins(), scenario, file);
    return file;
}

fs::path case_file(const std::string& name, const TemporaryFolder& folder) {
    const fs::path file = folder / fs::path(name).filename().string();
    write_file(file, sample("../../cases/results/" + name));
    return file;
}

/// What the sweep prints, and its variants in their order.
struct Sweep {
    Sweep(const fs::path& folder, Words arguments) {
        arguments.insert(arguments.begin(), {"sweep", "-o", folder, "--count", "20", "--json"});
        const ProcessResult result = run_nearmiss(arguments);
        INFO(result.errors);
        REQUIRE(result.status != 1);
        printed = parse_json(result.output);
        table = read_file(folder / "table.csv");
        for (int number = 1; number <= printed["variants"]; ++number)
            variants.push_back(opened(folder / fmt::format("variant-{}.nearmiss", number)));
        UNSCOPED_INFO(table);
    }

    Json printed;
    std::string table;
    std::vector<Scenario> variants;
};

double gap_at(const Scenario& scenario, const std::string& other, int frame) {
    const Rollout& rollout = scenario.rollouts.back();
    const Pose seen =
        inverse(rollout.find_track(ego_id)->at(frame)->pose()) * rollout.find_track(other)->at(frame)->pose();
    return seen.position.x - (scenario.actor(ego_id).size.length + scenario.actor(other).size.length) / 2;
}

}  // namespace

TEST_CASE("Parameters: --param plays the story again, and the report says what happened") {
    const TemporaryFolder folder;
    const fs::path in = saved(lead_brakes(), folder / "in.nearmiss"), out = folder / "out.nearmiss";
    CHECK(result_of({"simulate", in, "--param", "gap=20", "--ego", "none", "-o", out})["result"] == "fail");
    const Json report = result_of({"report", out});
    CHECK(report["parameters"][0] ==
          Json{{"name", "gap"}, {"value", 20}, {"unit", "m"}, {"least", 10}, {"most", 50}});
    // The ego makes up 5 m a second.
    CHECK_THAT(report["events"][0]["time_s"].get<double>(), WithinAbs(8, 0.11));
    CHECK(report["criteria"][0]["result"] == "fail");
    CHECK_THAT(report["reason"], ContainsSubstring("contact with lead"));

    result_of({"convert", out, folder / "again.nearmiss", "--param", "gap=${10 * $rate}", "--param",
               "ego.speed=72"});
    CHECK_THAT(result_of({"report", folder / "again.nearmiss"})["events"][0]["time_s"].get<double>(),
               WithinAbs(2, 0.11));
    result_of({"report", out, "-o", folder / "out.html"});
    CHECK_THAT(read_file(folder / "out.html"), ContainsSubstring("Result: fail"));
}

TEST_CASE("Parameters: --seconds fixes the length, and without it a rollout lasts until its story is over") {
    const TemporaryFolder folder;
    const fs::path in = saved(lead_brakes(), folder / "in.nearmiss"), out = folder / "out.nearmiss";
    result_of({"simulate", in, "--param", "ego.speed=43.2", "--ego", "none", "-o", out});
    CHECK(result_of({"report", out})["rollout"]["seconds"] > 15 + 2.5);
    result_of({"simulate", out, "--seconds", "4", "-o", out});
    result_of({"simulate", out, "-o", out});
    const Json report = result_of({"report", out});
    CHECK(report["rollout"]["seconds"] == 4);
    CHECK(report["events"][0]["time_s"].is_null());
    CHECK(report["result"] == "not tested");
}

TEST_CASE("Parameters: a bad one is named, and nothing is written") {
    const TemporaryFolder folder;
    const fs::path in = saved(lead_brakes(), folder / "in.nearmiss"), out = folder / "out.nearmiss";
    const auto [option, value, named] = GENERATE(
        table<std::string, std::string, std::string>({{"--param", "gapp=1", "gap, rate, ego.speed"},
                                                      {"--param", "gap", "NAME=VALUE"},
                                                      {"--param", "gap=", "gap="},
                                                      {"--param", "gap=far", "far"},
                                                      {"--param", "gap=nan", "nan"},
                                                      {"--param", "rate=-3", "rate=-3"},
                                                      {"--param", "gap=${$gap + 1}", "gap"},
                                                      {"--param", "gap=${1 +}", "1 +"},
                                                      {"--param", "gap=$nothing", "nothing"},
                                                      {"--param", "ego.speed=5000", "ego.speed=5000"},
                                                      {"--fail-below", "drac=1", "drac"},
                                                      {"--fail-below", "ttc:nobody=1", "nobody"},
                                                      {"--fail-above", "speed:lead=1", "another actor"}}));
    CAPTURE(value);
    const ProcessResult result = run_nearmiss({"simulate", in, option, value, "-o", out});
    CHECK(result.status == 1);
    CHECK_THAT(result.errors, ContainsSubstring(named));
    CHECK_FALSE(fs::exists(out));
}

TEST_CASE("Parameters: --ego traffic takes the ego from its story, and leaves the story alone") {
    const TemporaryFolder folder;
    Scenario scenario = lead_brakes();
    scenario.story.initial.push_back({.actors = {"ego"}, .actions = {{"keep"}}});
    const fs::path in = saved(scenario, folder / "in.nearmiss"), out = folder / "out.nearmiss";
    CHECK(result_of({"simulate", in, "--param", "gap=50", "-o", out})["result"] == "fail");
    CHECK(result_of({"simulate", out, "--ego", "traffic", "-o", out})["result"] != "fail");
    CHECK(opened(out).story.initial == scenario.story.initial);
    CHECK(result_of({"simulate", out, "--ego", "model", "-o", out})["result"] == "fail");
}

TEST_CASE("Parameters: a sweep varies a hand-built story across its range, and changes nothing else") {
    const TemporaryFolder folder;
    const fs::path in = saved(lead_brakes(), folder / "in.nearmiss");
    const Scenario base = opened(in);
    const Sweep sweep(folder / "out", {in, "--vary", "gap", "--ego", "none"});
    REQUIRE(sweep.variants.size() == 5);
    for (double gap = 10; Scenario variant : sweep.variants) {
        CHECK_THAT(gap_at(variant, "lead", variant.rollouts.back().events.at(0).starts.at(0)),
                   WithinAbs(gap - 0.25, 0.26));
        variant.rollouts = base.rollouts;
        story::parameter_named(variant.story, "gap").value = "30";
        CHECK((variant == base));
        gap += 10;
    }
    CHECK_THAT(run_nearmiss({"sweep", in, "--vary", "rate", "-o", folder / "none"}).errors,
               ContainsSubstring("no declared range"));
}

TEST_CASE("Parameters: thresholds are criteria, so a variant's report agrees with the table") {
    const TemporaryFolder folder;
    const Sweep sweep(folder / "out",
                      {saved(lead_brakes(), folder / "in.nearmiss"), "--vary", "ego.speed=54,90", "--vary",
                       "gap=50", "--ego", "careful", "--fail-above", "speed=60"});
    CHECK_THAT(sweep.table, ContainsSubstring("1,54,50,pass,") && ContainsSubstring("2,90,50,fail,"));
    CHECK(result_of({"report", folder / "out/variant-1.nearmiss"})["result"] == "pass");
    CHECK_THAT(result_of({"report", folder / "out/variant-2.nearmiss"})["reason"],
               ContainsSubstring("above 60 km/h"));
}

TEST_CASE("Parameters: a sweep takes texts and negative numbers") {
    const TemporaryFolder folder;
    Scenario scenario = ego_alone();
    add_steady(scenario, "car", {40, -5.25}, 15);
    scenario.story.parameters = {{"shape", "linear"}, {"shift", "0.1", "m"}};
    scenario.story.events = {
        {.name = "swerve",
         .actors = {"car"},
         .actions = {{"lane_offset", {{"by", "$shift"}, {"time", "4"}, {"shape", "$shape"}}}}}};
    const Sweep sweep(folder / "out",
                      {saved(scenario, folder / "in.nearmiss"), "--vary", "shape=linear,sinusoidal", "--vary",
                       "shift=-0.5:0.5:1", "--ego", "none"});
    CHECK_THAT(sweep.table,
               ContainsSubstring("1,linear,-0.5,pass") && ContainsSubstring("4,sinusoidal,0.5,pass"));
    const auto shift_of = [&](int variant, int frame) {
        return sweep.variants.at(variant).rollouts.back().find_track("car")->at(frame)->position.y + 5.25;
    };
    CHECK_THAT(shift_of(0, 80), WithinAbs(-0.5, 0.02));
    CHECK_THAT(shift_of(3, 80), WithinAbs(0.5, 0.02));
    CHECK(shift_of(1, 10) > shift_of(3, 10) + 0.02);
}

TEST_CASE("Parameters: a sweep varies those of an OpenSCENARIO file") {
    const TemporaryFolder folder;
    const fs::path in =
        public_files("osc-alks") /
        "logical_scenarios/concrete_scenarios/alks_scenario_4_2_1_fully_blocking_target_template.xosc";
    const Sweep sweep(folder / "out",
                      {in, "--vary", "Ego_InitSpeed_Ve0_kph=30,60", "--vary",
                       "TargetBlocking_InitPosition_LongitudinalOffset_m=200", "--ego", "careful"});
    CHECK(sweep.printed["failed"] == 0);
    CHECK_THAT(sweep.variants.at(0).actor(ego_id).start.speed, WithinAbs(30 / 3.6, 1e-6));
    CHECK_THAT(sweep.variants.at(1).actor(ego_id).start.speed, WithinAbs(60 / 3.6, 1e-6));

    // The file's own end comes while the driver is easing up to the target.
    CHECK(result_of({"simulate", in, "--ego", "careful", "-o", folder / "own.nearmiss"})["result"] == "pass");

    const Sweep blind(folder / "blind", {in, "--vary", "ego.speed=40", "--ego", "none"});
    CHECK_THAT(blind.table,
               ContainsSubstring("contact with TargetBlocking") && ContainsSubstring("11.1 m/s"));
}

TEST_CASE("Parameters: a sweep keeps the edits of a prompted scenario") {
    const TemporaryFolder folder;
    const fs::path in = case_file("authored/hand-edited.nearmiss", folder);
    const Scenario base = opened(in);
    const Sweep sweep(folder / "out", {in, "--vary", "gap=10,30", "--ego", "careful"});
    CHECK(sweep.printed["errors"] == 0);
    for (const Scenario& variant : sweep.variants) {
        CHECK(variant.actor("car1").size.length == 12);
        CHECK(variant.actor("object1") == base.actor("object1"));
        CHECK(variant.road == base.road);
    }
    // As it was saved, the longer car misses the asked gap.
    CHECK_THAT(Sweep(folder / "seeds", {in, "--vary", "seed=1", "--ego", "careful"}).table,
               ContainsSubstring(",error,") && ContainsSubstring("gap for car1"));
}

TEST_CASE("Parameters: a swept gap is met by a planner that speeds up") {
    const TemporaryFolder folder;
    const Sweep sweep(folder / "out",
                      {"--prompt", "R157 cut-in", "--vary", "gap=4:40:4", "--planner",
                       "python3 " + case_file("sweep-unmet-gap-passes/cruise.py", folder).string()});
    // At 4 m the ego is past before the car has come over, so that one is not tested.
    CHECK(sweep.printed["errors"] == 1);
    CHECK_THAT(sweep.table, ContainsSubstring("1,4,error,") && !ContainsSubstring("gap for"));
    for (double gap = 4; const Scenario& variant : sweep.variants) {
        // Measured from the tracks, as the car begins to move sideways.
        const Track &car = *variant.rollouts.back().find_track("car1"),
                    &ego = *variant.rollouts.back().find_track(ego_id);
        const auto across = [&](int frame) {
            return (inverse(ego.at(0)->pose()) * car.at(frame)->pose()).position.y;
        };
        int frame = 0;
        while (std::abs(across(frame + 1) - across(frame)) < 0.005) ++frame;
        const double closing = (ego.at(frame)->speed - car.at(frame)->speed) * frame_seconds;
        CHECK_THAT(gap_at(variant, "car1", frame), WithinAbs(gap, closing + 0.05));
        gap += 4;
    }
}
