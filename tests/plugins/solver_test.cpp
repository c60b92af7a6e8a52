#include <catch2/catch_all.hpp>
#include <fmt/format.h>

#include "plugins/ScenarioControl/Source/evaluation/track_judge.h"
#include "runtime/app/files.h"
#include "runtime/app/generate.h"
#include "runtime/lanes/road_map.h"
#include "runtime/metrics/result.h"
#include "runtime/scenario/request/request_file.h"
#include "tests/support/support.h"

// Requests as reports give them. What happens is measured here from the tracks and the impacts.

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Approx;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::IsEmpty;

namespace {

/// On an empty road.
Scenario laid_out(const std::string& scene, const std::string& parties) {
    const Json file = parse_json(fmt::format(R"({{"scene": {{"traffic": "empty"{}{}}}, "parties": [{}]}})",
                                             scene.empty() ? "" : ",", scene, parties));
    return generate(shipped_plugins(), {.fields = request_in(file)});
}

Scenario crash(const std::string& parties) {
    return laid_out(R"("outcome": "contact")", parties);
}

const Track& track_of(const Scenario& scenario, std::size_t part) {
    return *scenario.rollouts.back().find_track(scenario.request->parts.at(part).actors.at(0));
}

/// The two of each impact, as parts in rising order.
std::vector<std::pair<int, int>> impacts_in(const Scenario& scenario) {
    const auto part_of = [&](const std::string& id) {
        const std::vector<Part>& parts = scenario.request->parts;
        return static_cast<int>(std::ranges::find(parts, std::vector{id}, &Part::actors) - parts.begin());
    };
    std::vector<std::pair<int, int>> pairs;
    for (const Impact& impact : scenario.rollouts.back().impacts) {
        const std::pair<int, int> pair = std::minmax({part_of(impact.actor), part_of(impact.other)});
        if (std::ranges::count(pairs, pair) == 0) pairs.push_back(pair);
    }
    return pairs;
}

/// The other as the ego sees it, in the frame before their impact.
Pose seen_at_impact(const Scenario& scenario) {
    const int frame = scenario.rollouts.back().impacts.at(0).frame - 1;
    return inverse(track_of(scenario, 0).at(frame)->pose()) * track_of(scenario, 1).at(frame)->pose();
}

std::string unmet_in(const Scenario& scenario) {
    std::string unmet;
    for (const Account* account : {&scenario.account, &scenario.rollouts.back().account}) {
        for (const Check& check : account->checks)
            unmet +=
                check.met ? "" : fmt::format("{}: {}, not {}. ", check.subject, check.measured, check.asked);
    }
    return unmet;
}

}  // namespace

TEST_CASE("Solver: the kinds of crash that reports tell of happen, with every check met") {
    // With where the other is from the ego, and the angle between them in quarter turns.
    const auto [parties, x, y, quarters] = GENERATE(table<std::string, int, int, int>({
        {R"({"actions": ["brake", "stand"], "contact on": "rear"}, {"place": "behind", "strikes": "ego"})",
         -1, 0, 0},
        {R"({"actions": ["brake", "swerve"], "strikes": "party 2"}, {"place": "ahead", "actions": ["stand"]})",
         1, 0, 0},
        {R"({"actions": ["park"], "contact on": "left side"},
            {"place": "behind", "side": "left", "actions": ["overtake"], "strikes": "ego", "contact on": "right side"})",
         0, 1, 0},
        {R"({"actions": ["stand"]}, {"place": "ahead", "actions": ["reverse"], "strikes": "ego", "contact on": "rear"})",
         1, 0, 0},
        {R"({"contact on": "front"}, {"place": "oncoming", "actions": ["cross centre"], "strikes": "ego"})",
         1, 0, 2},
        {R"({"contact on": "left side"}, {"place": "side road", "side": "left", "actions": ["run red"], "strikes": "ego"})",
         0, 1, 1},
        {R"({"strikes": "party 2"}, {"place": "driveway", "side": "right", "actions": ["reverse"]})", 1, 0,
         -1},
        {R"({"actions": ["u turn"], "contact on": "right side"}, {"place": "oncoming", "strikes": "ego"})", 0,
         -1, -1},
        {R"({"actions": ["lose control", "leave road"], "strikes": "party 2"}, {"kind": "object", "place": "roadside"})",
         0, 0, -1},
        {R"({"kind": "bicycle", "strikes": "party 2"}, {"actions": ["park", "open door"]})", 1, 0, 0},
    }));
    CAPTURE(parties);
    const Scenario scenario = crash(parties);
    REQUIRE(impacts_in(scenario) == std::vector{std::pair(0, 1)});
    const Pose seen = seen_at_impact(scenario);
    CHECK((x == 0 || x * seen.position.x > 1));
    CHECK((y == 0 || y * seen.position.y > 1));
    CHECK((quarters < 0 || std::lround(std::abs(seen.heading) / (pi / 2)) == quarters));
    CHECK_THAT(unmet_in(scenario), IsEmpty());
}

TEST_CASE("Solver: one who is struck from behind is pushed into the next") {
    const Scenario scenario = crash(R"({"actions": ["stand"], "strikes": "party 3"},
        {"kind": "van", "place": "behind", "speed": 14, "strikes": "ego"}, {"place": "ahead", "actions": ["stand"]})");
    CHECK(impacts_in(scenario) == std::vector{std::pair(0, 1), std::pair(0, 2)});
    CHECK_THAT(unmet_in(scenario), IsEmpty());
}

TEST_CASE("Solver: places, gaps and order count from another road user, and the ego is spared") {
    const Scenario scenario =
        crash(R"({"speed": 14}, {"kind": "van", "place": "ahead", "gap": 60, "strikes": "party 3"},
        {"place": "ahead", "relative to": "party 2", "gap": 15, "actions": ["brake hard"]})");
    CHECK(impacts_in(scenario) == std::vector{std::pair(1, 2)});
    CHECK(distance(track_of(scenario, 1).at(0)->position, track_of(scenario, 2).at(0)->position) ==
          Approx(20).margin(0.1));
    CHECK_THAT(unmet_in(scenario), IsEmpty());
}

TEST_CASE("Solver: random near misses of a follower end within 1.5 m, and without a contact") {
    Random random(16);
    const Scenario road = laid_out(R"("layout": "straight", "lanes": "2", "setting": "motorway")", "{}");
    for (int trial = 0; trial < 12; ++trial) {
        Request request{.scene = road.request->scene, .parts = {{}, {}}};
        request.scene.choose(Key::outcome, Ending::near_miss);
        request.parts[0].asked.values = {{Key::speed, random.uniform(8, 28)}, {Key::strikes, 1}};
        request.parts[0].set_deeds(
            random.pick(std::vector<std::vector<Deed>>{{}, {Deed::brake_hard}, {Deed::brake, Deed::swerve}}));
        request.parts[1].asked.choose(Key::place, Where::ahead);
        request.parts[1].set_deeds(
            random.pick(std::vector<std::vector<Deed>>{{Deed::stand}, {Deed::slow}, {Deed::brake}}));
        CAPTURE(request_file_of(request).dump());
        const Scenario scenario = generate(shipped_plugins(), {.map = road, .fields = request});
        double least = HUGE_VAL;
        for (int frame = 0; frame < track_of(scenario, 0).end_frame(); ++frame)
            least = std::min(
                least, clearance(box_of(scenario.actors[0].size, *track_of(scenario, 0).at(frame)),
                                 box_of(scenario.actors[1].size, track_of(scenario, 1).continued_to(frame))));
        CHECK(least > 0);
        CHECK(least < 1.5);
    }
}

TEST_CASE("Solver: what cannot be laid out is never a pass") {
    const Scenario scenario =
        crash(R"({"contact on": "rear"}, {"place": "oncoming", "strikes": "ego", "contact on": "rear"})");
    CHECK_THAT(unmet_in(scenario), ContainsSubstring("contact on"));
    CHECK_THAT(result_of(scenario, scenario.rollouts.back()).not_tested, !IsEmpty());
}

TEST_CASE("Solver: a speed limit, a stop sign and an indicator change what they name") {
    const Scenario first =
        generate(shipped_plugins(), {.prompt = "T-junction, a car pulls out from the right"});
    const Scenario limited =
        generate(shipped_plugins(), {.prompt = "same, but with a speed limit of 30 km/h", .open = first});
    CHECK((limited.actors == first.actors && limited.story == first.story));
    const auto map = road_map_of(limited.road);
    CHECK(map->lane(map->lane_under(limited.actors[0].start)->lane).speed_limit.value() == Approx(30 / 3.6));
    CHECK_THAT(unmet_in(limited), IsEmpty());

    const Scenario with_limit =
        generate(shipped_plugins(), {.prompt = "same, but add a stop sign", .open = first});
    CHECK(with_limit.request->scene.number(Key::layout) == first.request->scene.number(Key::layout));

    const Scenario turning =
        generate(shipped_plugins(), {.prompt = "the car ahead turns right with its indicator on"});
    CHECK(track_of(turning, 1).lamps_at(10).right_indicator);
}

TEST_CASE("Track judge: it tells a rear-end crash, a crossing near miss and a turn from written tracks") {
    const auto judged = [](const std::function<Pose(double)>& other, double speed) {
        std::string csv = "time,id,type,x,y,z,heading,speed,length,width,height\n";
        for (int frame = 0; frame <= 80; ++frame) {
            const double time = time_of(frame);
            const Pose pose = other(time);
            csv += fmt::format(
                "{0:.1f},ego,car,{1},0,0,0,10,4.6,1.85,1.5\n{0:.1f},b,bus,{2},{3},0,{4},{5},12,2.5,3\n", time,
                10 * time, pose.position.x, pose.position.y, pose.heading, speed);
        }
        return scene::judge_tracks(csv);
    };
    const scene::Answers stopped = judged([](double) { return Pose{{50, 0}}; }, 0);
    CHECK(stopped.at("outcome") + stopped.at("direction") + stopped.at("other's manoeuvre") ==
          "contactaheadstops");
    const scene::Answers crossing =
        judged([](double time) { return Pose{{50, 30 - 10 * time}, -pi / 2}; }, 10);
    CHECK(crossing.at("outcome") + crossing.at("direction") + crossing.at("side") == "near misscrossingleft");
    const auto turning = [](double time) {
        const double angle = std::clamp((time - 3.5) / 2, 0.0, pi / 2);
        return Pose{
            {58 + 5 * std::max(3.5 - time, 0.0) - 10 * std::sin(angle), 3.5 - 10 + 10 * std::cos(angle)},
            pi + angle};
    };
    CHECK(judged(turning, 5).at("other's manoeuvre") == "turns left");
    CHECK(judged([](double) { return Pose{{50, 30}}; }, 0).at("other's kind") == "nobody");
}
