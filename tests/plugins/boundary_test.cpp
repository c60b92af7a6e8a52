#include <sstream>

#include "runtime/app/generate.h"
#include "tests/plugins/campaigns.h"

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Matchers::ContainsSubstring;

namespace {

using Cells = std::vector<std::string>;

/// Without the heading. No cell that is looked at has a comma.
std::vector<Cells> rows_in(const std::filesystem::path& file) {
    std::vector<Cells> rows;
    std::istringstream lines(read_file(file));
    for (std::string line; std::getline(lines, line);) {
        std::istringstream cells(line);
        rows.emplace_back();
        for (std::string cell; std::getline(cells, cell, ',');) rows.back().push_back(cell);
    }
    rows.erase(rows.begin());
    return rows;
}

}  // namespace

TEST_CASE("Boundary: on the R157 cut-in, a fifth of the runs agree with 98% of a grid of 1,000") {
    const TemporaryFolder folder;
    const Scenario cut_in = generate(shipped_plugins(), {.prompt = "R157 cut-in"});
    Exploration order{.rollout = {.planner = "careful"},
                      .folder = folder / "grid",
                      .count = 0,
                      .axes = {"gap=5:50:5", "lateral_speed=0.5:2.75:0.25", "slower_by=5:50:5"}};
    Explorer& sweep = shipped_plugins().get<Explorer>("sweep");
    sweep.explore(cut_in, order, {});
    order.folder = folder / "boundary";
    order.finds_boundary = true;
    CHECK(sweep.explore(cut_in, order, {})["variants"] == 200);

    constexpr std::size_t result = 4, basis = 5;
    std::map<std::string, std::string> truth;
    for (const Cells& row : rows_in(folder / "grid/table.csv")) truth[row[0]] = row[result];
    int agreed = 0, run = 0, passing = 0;
    for (const Cells& row : rows_in(folder / "boundary/boundary.csv")) {
        agreed += row[result] == truth.at(row[0]);
        run += row[basis] == "run";
        passing += truth.at(row[0]) == "pass";
    }
    CHECK(agreed >= 980);
    CHECK(run == 200);
    CHECK((passing > 200 && passing < 800));
    // An estimate is no result.
    CHECK(rows_in(folder / "boundary/table.csv").size() == 200);
}

TEST_CASE_METHOD(Campaign,
                 "Boundary: a campaign finds the speed from which braking is too late, also in shares") {
    // At 8 m/s², the ego stops within 25 m from 72 km/h.
    Scenario scenario = obstacle_ahead(25);
    scenario.story.criteria = {{"no_contact"}};
    add("a.nearmiss", scenario);
    add("b.nearmiss", scenario);
    set_planner(always(-8));
    order.common.axes = {"ego.speed=30:129:1"};
    order.common.finds_boundary = true;
    order.common.sample = 32;
    order.sets_seconds = true;
    order.common.rollout.seconds = 3;
    for (const int task : {1, 0}) {
        order.common.task = {task, 2};
        run();
    }
    order.common.task.reset();
    const Json printed = run();
    CHECK_THAT(printed.value("resumed", ""), ContainsSubstring("64 of 64"));
    CHECK(printed["estimated"] == 136);
    for (int index = 0; const Cells& row : rows_in(folder / "out/boundary.csv")) {
        const int speed = 30 + index++ % 100;
        if (std::abs(speed - 72) > 2) CHECK(row[2] == (speed < 72 ? "pass" : "fail"));
    }
}
