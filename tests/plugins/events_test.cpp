#include <catch2/catch_all.hpp>
#include <fmt/format.h>

#include "runtime/app/files.h"
#include "runtime/app/generate.h"
#include "runtime/metrics/findings.h"
#include "runtime/scenario/request/standard_cases.h"
#include "runtime/scenario/scenario_file.h"
#include "tests/support/support.h"

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Approx;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::IsEmpty;

// Numbers are measured here from the tracks by hand, and not by the product's own checks.

namespace {

const std::string cut_in = "we cruise at 80 km/h, a truck cuts in from the right 20 m ahead and brakes";

Scenario generated(const std::string& prompt, const std::optional<Scenario>& open = {}) {
    return generate(shipped_plugins(), {.prompt = prompt, .open = open});
}

const Track& track_of(const Scenario& scenario, std::size_t part) {
    return *scenario.rollouts.back().find_track(scenario.request->parts.at(part).actors.at(0));
}

/// The first other road user as the ego sees it, on a straight road.
Vec2 seen_at(const Scenario& scenario, int frame) {
    return inverse(track_of(scenario, 0).at(frame)->pose()) * track_of(scenario, 1).at(frame)->position;
}

double gap_at(const Scenario& scenario, int frame) {
    return seen_at(scenario, frame).x - (scenario.actors[0].size.length + scenario.actors[1].size.length) / 2;
}

int start_frame(const Scenario& scenario) {
    const Part& part = scenario.request->parts.at(1);
    return frame_nearest(*(part.asked.has(Key::start) ? part.asked : part.assumed).number(Key::start));
}

std::string unmet_in(const Scenario& scenario) {
    std::string unmet;
    for (const Check& check : scenario.rollouts.back().account.checks)
        unmet += check.met ? "" : fmt::format("{}: {}, not {}. ", check.subject, check.measured, check.asked);
    return unmet;
}

}  // namespace

TEST_CASE("Events: a cut-in has its speed and its gap, ends in front of the ego, and is saved whole") {
    const Scenario scenario = generated(cut_in);
    CHECK(scenario.actors[1].type == ActorType::truck);
    CHECK(track_of(scenario, 0).at(0)->speed == Approx(80 / 3.6));
    CHECK(gap_at(scenario, start_frame(scenario)) == Approx(20).margin(0.25));
    CHECK(seen_at(scenario, 0).y < -2.5);
    CHECK(std::abs(seen_at(scenario, 70).y) < 1);
    CHECK(seen_at(scenario, 70).x > 0);
    CHECK(track_of(scenario, 1).states.back().speed < track_of(scenario, 1).at(0)->speed - 5);
    CHECK(unmet_in(scenario).empty());
    CHECK((decode_scenario(encode_scenario(scenario)) == scenario));
}

TEST_CASE("Events: a follow-up keeps the road, and a check notices an edit by hand") {
    const Scenario first = generated(cut_in);
    Scenario second = generated("same, but 10 m and a bus", first);
    CHECK((second.road == first.road));
    CHECK(second.actors[1].type == ActorType::bus);
    CHECK(gap_at(second, start_frame(second)) == Approx(10).margin(0.25));
    CHECK(track_of(second, 0).at(0)->speed == Approx(80 / 3.6));

    second.actors[1].start.position = second.actors[1].start.pose() * Vec2{-12, 0};
    CHECK_THAT(unmet_in(simulate(shipped_plugins(), second, {})), ContainsSubstring("gap for bus"));
    CHECK_THROWS_WITH(generated("make it more dangerous"), ContainsSubstring("none is open"));
}

TEST_CASE("Events: new traffic keeps out from between the ego and a kept leader") {
    const Scenario first = generated("at 50 km/h, the car 60 m ahead of us brakes hard");
    const Scenario second = generated("same, but in dense traffic", first);
    CHECK(second.actors.size() > first.actors.size());
    for (const Actor& actor : second.actors) {
        const Vec2 seen = inverse(second.actor("ego").start.pose()) * actor.start.position;
        const bool is_between = std::abs(seen.y) < 1 && seen.x > 1 && seen.x < seen_at(second, 0).x - 1;
        CHECK_FALSE(is_between);
    }
}

TEST_CASE("Events: a prompt of control characters is refused by its length") {
    CHECK_THROWS_WITH(generated("a car " + std::string(19000, '\x01')), ContainsSubstring("too long"));
}

TEST_CASE("Events: random speeds, gaps and rates of a braking leader are exact") {
    Random random(3);
    Scenario scenario = generated("Euro NCAP 2023 CCRb");
    for (int i = 0; i < 6; ++i) {
        const double speed = random.uniform(8, 16), gap = random.uniform(25, 60), rate = random.uniform(2, 9);
        Request request = *scenario.request;
        request.parts[0].asked.values[Key::speed] = speed;
        request.parts[1].asked.update({{{Key::gap, gap}, {Key::rate, rate}}});
        scenario = generate(shipped_plugins(), {.open = scenario, .fields = request});
        CHECK(gap_at(scenario, 0) == Approx(gap).margin(0.25));
        CHECK(track_of(scenario, 1).at(start_frame(scenario) + 5)->speed == Approx(speed - rate / 2));
    }
}

TEST_CASE("Events: each standard case is made by its title, and meets its values") {
    const StandardCase& standard = standard_cases()[GENERATE(range(std::size_t{0}, standard_cases().size()))];
    CAPTURE(standard.title());
    const Scenario scenario = generated(standard.title());
    CHECK(scenario.request->standard == standard.title());
    CHECK(scenario.request->parts.size() == standard.request.parts.size());
    CHECK_THAT(scenario.account.not_done, IsEmpty());
    CHECK_THAT(unmet_in(scenario), IsEmpty());
}

TEST_CASE("Events: a crossing pedestrian is struck at the asked point of the bumper") {
    const Scenario scenario = generated("CPNA-75 at 40 km/h");
    const Finding contact = findings_of(scenario, scenario.rollouts.back()).at(0);
    CHECK(contact.kind == FindingKind::contact);
    CHECK(seen_at(scenario, contact.frame).y == Approx(0.25 * scenario.actors[0].size.width).margin(0.09));
}

TEST_CASE("Events: what is impossible or contradictory is named") {
    const Scenario stop = generated("we brake to a standstill from 120 km/h within 8 m");
    CHECK_THAT(stop.account.not_done.at(0), ContainsSubstring("not feasible"));
    CHECK(!unmet_in(stop).empty());
    const Scenario narrow = generated("a van cuts in from the next lane, on a road with a single lane");
    CHECK_THAT(narrow.account.not_done.at(0), ContainsSubstring("contradicts"));
}

TEST_CASE("Events: one is laid out on a map of the user's") {
    const Scenario map = open_scenario(shipped_plugins(), data_path("real/opendrive/Town01.xodr"));
    const Scenario scenario =
        generate(shipped_plugins(),
                 {.prompt = "we turn left at 15 km/h in front of an oncoming car, PET 1.2 s", .map = map});
    CHECK((scenario.road == map.road));
    CHECK(scenario.rollouts.back().account.checks.size() >= 4);
    CHECK_THAT(unmet_in(scenario), IsEmpty());
}

TEST_CASE("Events: any mix of actions gives a valid scenario, or names its cause") {
    Random random(11);
    const Scenario ground = generated(GENERATE("an empty crossroads with two lanes each way",
                                               "an empty straight road with two lanes each way",
                                               "an empty roundabout", "an empty motorway with an on-ramp"));
    int made = 0;
    for (int i = 0; i < 80; ++i) {
        Request request = *ground.request;
        request.parts.resize(random.integer(2, 3));
        for (Part& part : request.parts) {
            for (const Slot& slot : all_slots()) {
                const bool is_choice = slot.dimension == Dimension::choice;
                if (slot.key > Key::third_action && slot.key < Key::count) continue;
                if (!slot.is_of_actor() || !random.chance(is_choice ? 0.35 : 0.08)) continue;
                part.asked.values[slot.key] =
                    random.integer(0, is_choice ? static_cast<int>(slot.choices.size()) - 1 : 12);
            }
        }
        CAPTURE(i);
        try {
            const Scenario scenario =
                generate(shipped_plugins(), {.map = ground, .fields = request, .rollout = {.seconds = 0.3}});
            CHECK(scenario.actors.front().id == ego_id);
            ++made;
        } catch (const Error& error) {
            CHECK_THAT(error.what(), ContainsSubstring("the ego cannot do that here"));
        }
    }
    CHECK(made > 0);
}
