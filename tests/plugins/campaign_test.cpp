#include <pugixml.hpp>

#include "runtime/core/locations.h"
#include "runtime/evidence/review_file.h"
#include "runtime/extension/distribution_format.h"
#include "tests/plugins/campaigns.h"
#include "tests/plugins/command_line.h"

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Approx;
using Catch::Matchers::ContainsSubstring;

namespace {

namespace fs = std::filesystem;

/// The text that a reader sees. The test ends unless the page is well formed.
std::string text_of_page(const std::string& page) {
    pugi::xml_document document;
    REQUIRE(document.load_buffer(page.data(), page.size()));
    CHECK(document.select_nodes("//script | //b | //@src | //link").empty());
    for (const pugi::xpath_node& link : document.select_nodes("//a/@href")) {
        const std::string target = link.attribute().value() + 1;
        CHECK(document.select_nodes(fmt::format("//*[@id='{}']", target).c_str()).size() == 1);
    }
    return pugi::xpath_query("string(//body)").evaluate_string(document);
}

std::vector<std::string> names_in(const Json& list) {
    return list.get<std::vector<std::string>>();
}

}  // namespace

TEST_CASE_METHOD(Campaign,
                 "Campaign: a folder's scenarios and distributions run, and what is broken is an error row") {
    add("near <b>&.nearmiss", obstacle_ahead(8));
    add("deeper/far.nearmiss", obstacle_ahead(70));
    add_lead_brakes();
    // The scenario allows at most 130 km/h.
    write_file(in / "variations/speeds.XOSC",
               distribution_with("<Deterministic>" + values_for("kph", {"60", "72", "140"}) +
                                 values_for("model", {"small", "small"}) + "</Deterministic>"));
    write_file(in / "variations/typo.xosc",
               distribution_with("<Deterministic>" + values_for("kmh", {"60"}) + "</Deterministic>"));
    write_file(in / "cut off.xosc", "<OpenSCENARIO><File");
    write_file(in / "empty.nearmiss", "");
    write_file(in / "._far.nearmiss", "another system's");
    write_file(in / "log.csv", "time,id,x,y\n");
    fs::create_directory_symlink(in, in / "deeper/loop");
    const Json printed = run();

    const auto all = cases();
    CHECK(all.size() == 10);
    CHECK(printed["outside_constraints"] == 2);
    CHECK_THAT(printed["not_done"].dump(), ContainsSubstring("1 .csv"));
    for (const char* name : {"cut off.xosc", "empty.nearmiss", "variations/typo.xosc"})
        CHECK(all.at(name).status == TestStatus::not_tested);
    CHECK_THAT(all.at("variations/typo.xosc").not_tested, ContainsSubstring("kmh"));
    // From 15 m/s, no driver stops within 8 m.
    CHECK(all.at("near <b>&.nearmiss").careful == TestStatus::fail);
    CHECK(all.at("deeper/far.nearmiss").careful == TestStatus::pass);
    CHECK(all.at("deeper/far.nearmiss").impact_speed == Approx(15).margin(0.1));
    CHECK(all.at("deeper/far.nearmiss").group == all.at("near <b>&.nearmiss").group);
    CHECK(all.at("deeper/far.nearmiss").group != all.at("scenarios/lead-brakes.xosc").group);

    pugi::xml_document junit;
    REQUIRE(junit.load_file((folder / "out/junit.xml").c_str()));
    CHECK(junit.select_nodes("//testcase").size() == all.size());
    CHECK(printed["failed"] == junit.select_nodes("//testcase/failure").size());
    CHECK(printed["errors"] == junit.select_nodes("//testcase/error").size());
    CHECK(junit.select_node("//property[@name='planner.command']/@value").attribute().value() ==
          order.common.rollout.planner_command);
    CHECK(std::ranges::count(read_file(folder / "out/table.csv"), '\n') == 11);
    const std::string planner_hash = run_process({"sha256sum", folder / "planner.sh"}).output.substr(0, 64);
    CHECK_THAT(text_of_page(report()),
               ContainsSubstring("near <b>&.nearmiss") && ContainsSubstring(planner_hash));

    const CaseResult& variant = all.at("variations/speeds.XOSC [kph=60, model=small (2)]");
    const Scenario saved = runner().open_case(folder / "out", variant.id, "", {});
    CHECK(saved.actor(ego_id).start.speed == Approx(60 / 3.6));
    CHECK(nearmiss::result_of(saved, saved.rollouts.back()).status == variant.status);
}

TEST_CASE_METHOD(Campaign, "Campaign: each case's command gives that case alone, with the same numbers") {
    add_lead_brakes();
    write_file(in / "it's [mine].suite.json", R"({"scenarios": [
        {"name": "lead", "file": "scenarios/lead-brakes.xosc", "vary": [{"kph": [60, 80], "rate": [2, 5]}]},
        {"name": "lead too", "file": "scenarios/lead-brakes.xosc"}]})");
    write_file(in / "v/gaps.xosc",
               distribution_with("<Deterministic>" + values_for("gap", {"1", "15"}) + "</Deterministic>"));
    order.common.axes = {"ego.speed=70,75"};
    order.parameters = {"swerves=false"};
    order.common.thresholds = {"ttc=1"};
    run();
    const auto all = cases();
    CHECK(all.size() == 12);
    for (const auto& [name, result] : all) {
        if (!name.ends_with("75]")) continue;
        CAPTURE(result.command);
        const std::string line = fmt::format("cd '{}' && PATH='{}':$PATH {}", folder.path().string(),
                                             program_folder().string(), result.command);
        CHECK(run_process({"sh", "-c", line}).status == (result.status == TestStatus::pass ? 0 : 2));
        std::vector<CaseResult> again;
        for_each_case(folder / "reproduced", [&](const CaseResult& each) { again.push_back(each); });
        REQUIRE(again.size() == 1);
        CHECK(again[0].reason() == result.reason());
        CHECK(again[0].impact_speed == result.impact_speed);
    }
}

TEST_CASE_METHOD(Campaign,
                 "Campaign: --against names exactly the cases that a change to the braking changes") {
    // From 15 m/s, braking at 8, 4 and 2 m/s² takes 14, 28 and 56 m.
    const auto compared = [&](const std::string& planner, const char* name) {
        set_planner(planner);
        order.against = std::exchange(order.common.folder, folder / name);
        return run()["against"];
    };
    // Only contacts count here, and not that the planner then stands on an open road.
    for (const int gap : {10, 20, 33, 50}) {
        Scenario scenario = obstacle_ahead(gap);
        scenario.story.criteria = {{"no_contact"}};
        add(fmt::format("gap-{}.nearmiss", gap), scenario);
    }
    set_planner(always(-8));
    CHECK(run()["failed"] == 1);

    Json changes = compared(always(-2), "weak");
    CHECK(names_in(changes["newly_fail"]) == Words{"gap-20.nearmiss", "gap-33.nearmiss", "gap-50.nearmiss"});
    CHECK(changes["fixed"].empty());
    CHECK_THAT(text_of_page(report()), ContainsSubstring("Newly fails: 3"));

    // Into the same folder, as a nightly run may, and with the scenarios moved.
    fs::rename(in, folder / "moved");
    order.common.inputs = {folder / "moved"};
    fs::rename(folder / "moved/gap-10.nearmiss", folder / "moved/renamed.nearmiss");
    changes = compared(always(-4), "weak");
    CHECK(names_in(changes["fixed"]) == Words{"gap-33.nearmiss", "gap-50.nearmiss"});
    CHECK(names_in(changes["new_cases"]) == Words{"renamed.nearmiss"});
    CHECK(names_in(changes["no_longer_run"]) == Words{"gap-10.nearmiss"});
    CHECK(changes["newly_fail"].empty());

    changes = compared("exit 3", "broken");
    CHECK(changes["newly_errors"].size() == 4);
    CHECK(changes["fixed"].empty());

    order.against = in;
    CHECK_THROWS_WITH(run(), ContainsSubstring("holds no results"));
}

TEST_CASE_METHOD(Campaign, "Campaign: --repeat marks a result that varies, and keeps the worst") {
    for (const int gap : {10, 25}) add(fmt::format("gap-{}.nearmiss", gap), obstacle_ahead(gap));
    // Every third start of it does not brake.
    set_planner(fmt::format("echo >>{0}; if [ $(($(wc -l <{0}) % 3)) = 0 ]; then {1}; else {2}; fi",
                            (folder / "starts").string(), always(0), always(-8)));
    order.repeats = 3;
    order.common.threads = 1;
    CHECK(names_in(run()["varying"]) == Words{"gap-25.nearmiss"});
    const CaseResult varying = cases().at("gap-25.nearmiss");
    CHECK(varying.status == TestStatus::fail);
    CHECK(varying.impact_speed == Approx(15).margin(0.1));
    CHECK_THAT(read_file(folder / "out/table.csv"), ContainsSubstring("2 pass, 1 fail"));
}

TEST_CASE_METHOD(Campaign, "Campaign: a requirement is met only by tested cases, and holes are named") {
    const auto add_with = [&](const char* name, double gap, const char* requirement) {
        Scenario scenario = obstacle_ahead(gap);
        scenario.story.criteria.front().fields["requirement"] = requirement;
        scenario.story.parameters = {{.name = "rate", .value = "2", .unit = "m/s", .least = 1, .most = 5}};
        scenario.conditions.weather = gap < 100 ? Weather::clear : Weather::overcast;
        add(name, scenario);
    };
    add_with("a.nearmiss", 10, "REQ-1; REQ 2");
    add_with("b.nearmiss", 25, " REQ 2 , REQ-3");
    // It stops long before this one.
    add_with("c.nearmiss", 200, "REQ-4");
    set_planner(always(-8));
    run();
    CHECK(cases().at("b.nearmiss").criteria.front().requirements == Words{"REQ 2", "REQ-3"});
    const std::string text = text_of_page(report());
    CHECK_THAT(text, ContainsSubstring("REQ 2211––not met") && ContainsSubstring("REQ-311–––met") &&
                         ContainsSubstring("REQ-41–––1not shown"));
    CHECK_THAT(text, ContainsSubstring("overcast, rain, fog, snow") && ContainsSubstring("bend, junction") &&
                         ContainsSubstring("rate ranges from 1 to 5 m/s, but is tested only at 2"));

    order.varies_ranges = true;
    CHECK(run()["cases"] == 15);
    CHECK_THAT(report(), !ContainsSubstring("rate ranges from"));
    order.common.sample = 2;
    CHECK(run()["cases"] == 6);
    CHECK_THAT(report(), ContainsSubstring("no tested case has rate = ") &&
                             ContainsSubstring("2 of its 5 combinations"));
}

TEST_CASE_METHOD(Campaign, "Campaign: a later run replaces only its own results, also among its scenarios") {
    add("cases/mine.nearmiss", obstacle_ahead(20));
    add("gone.nearmiss", obstacle_ahead(30));
    order.common.folder = in;
    run();
    const auto first = cases();
    const fs::path edited = in / first.at("cases/mine.nearmiss").file;
    store_review(edited, {}, {.notes = {{.text = "too late"}}});
    write_file(edited, read_file(edited) + '\n');
    fs::remove(in / "gone.nearmiss");
    const Json printed = run();
    CHECK(printed["cases"] == 1);
    CHECK(printed["moved_aside"].size() == 1);
    CHECK_FALSE(fs::exists(in / first.at("gone.nearmiss").file));
    CHECK(opened(edited).notes.at(0).text == "too late");
}

TEST_CASE_METHOD(Campaign,
                 "Campaign: a case that was not saved is simulated again, but only as it was tested") {
    add("a.nearmiss", obstacle_ahead(40));
    order.common.axes = {"ego.speed=50,60"};
    run();
    const CaseResult tested = cases().at("a.nearmiss [ego.speed=60]");
    const Scenario saved = opened(folder / "out" / tested.file);
    fs::remove(folder / "out" / tested.file);
    const std::string command = order.common.rollout.planner_command;
    const auto open = [&](const std::string& given) {
        return runner().open_case(folder / "out", tested.id, given, {});
    };
    CHECK((open(command).rollouts == saved.rollouts));
    CHECK_THROWS_WITH(open(""), ContainsSubstring("command again"));
    CHECK_THROWS_WITH(open(always(0)), ContainsSubstring("not the one"));
    add("a.nearmiss", obstacle_ahead(41));
    CHECK_THROWS_WITH(open(command), ContainsSubstring("has changed"));
}

TEST_CASE_METHOD(Campaign,
                 "Campaign: the exit status is 0, 2 for a failure or an error, and 1 if it cannot be done") {
    add("a.nearmiss", obstacle_ahead(70));
    fs::create_directory(folder / "empty");
    const auto status_with = [&](Words words) {
        words.insert(words.begin(), {"test", "-o", folder / "out"});
        return run_nearmiss(words).status;
    };
    CHECK(status_with({in, "--ego", "careful"}) == 0);
    CHECK(status_with({in, "--ego", "none"}) == 2);
    CHECK(status_with({in, "--planner", "exit 1"}) == 2);
    CHECK(status_with({in, folder / "missing.xosc", "--ego", "careful"}) == 2);
    for (const Words& words : std::vector<Words>{{in},
                                                 {folder / "empty", "--ego", "careful"},
                                                 {folder / "missing", "--ego", "careful"},
                                                 {in, "--ego", "carefull"},
                                                 {in, "--ego", "careful", "--param", "gapp=3"},
                                                 {in, "--ego", "careful", "--fail-below", "tc=1"},
                                                 {in, "--ego", "careful", "--only", "b.nearmiss"},
                                                 {"--suite", "r158", "--ego", "careful"}}) {
        CAPTURE(words);
        CHECK(status_with(words) == 1);
    }
}

TEST_CASE_METHOD(Campaign, "Campaign: a stochastic distribution's runs have the moments that it asks for") {
    const auto drawn = [&](const std::string& kind) {
        write_file(in / "d.xosc", distribution_with(R"(<Stochastic numberOfTestRuns="4000" randomSeed="7">
            <StochasticDistribution parameterName="x">)" +
                                                    kind + "</StochasticDistribution></Stochastic>"));
        const auto contents = shipped_plugins().get<DistributionFormat>("xosc").contents_of(in / "d.xosc");
        double sum = 0, squares = 0;
        const std::vector<story::Values> runs = std::get<Distribution>(contents).axes.at(0);
        for (const story::Values& run : runs) {
            sum += std::stod(run.at("x"));
            squares += std::pow(std::stod(run.at("x")), 2);
        }
        REQUIRE(runs.size() == 4000);
        return std::pair(sum / 4000, squares / 4000 - std::pow(sum / 4000, 2));
    };
    const auto [kind, mean, variance] = GENERATE(table<std::string, double, double>(
        {{R"(<UniformDistribution><Range lowerLimit="2" upperLimit="8"/></UniformDistribution>)", 5, 3},
         {R"(<NormalDistribution expectedValue="10" variance="4"/>)", 10, 4},
         {R"(<NormalDistribution expectedValue="0" variance="1"><Range lowerLimit="0" upperLimit="9"/></NormalDistribution>)",
          std::sqrt(2 / pi), 1 - 2 / pi},
         {R"(<LogNormalDistribution expectedValue="5" variance="2"/>)", 5, 2},
         {R"(<PoissonDistribution expectedValue="3"/>)", 3, 3},
         {R"(<ProbabilityDistributionSet><Element value="0" weight="1"/><Element value="4" weight="3"/></ProbabilityDistributionSet>)",
          3, 3},
         {R"(<Histogram><Bin weight="0"><Range lowerLimit="50" upperLimit="60"/></Bin><Bin weight="2"><Range lowerLimit="0" upperLimit="6"/></Bin></Histogram>)",
          3, 3}}));
    CAPTURE(kind);
    const auto moments = drawn(kind);
    CHECK(moments.first == Approx(mean).epsilon(0.04));
    CHECK(moments.second == Approx(variance).epsilon(0.1));
    CHECK_THROWS_WITH(drawn(R"(<UserDefinedDistribution type="ours"/>)"), ContainsSubstring("not supported"));
}
