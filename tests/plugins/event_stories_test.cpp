#include <catch2/catch_all.hpp>
#include <fmt/ranges.h>

#include "runtime/app/generate.h"
#include "runtime/lanes/road_map.h"
#include "runtime/metrics/result.h"
#include "runtime/scenario/scenario_file.h"
#include "runtime/scenario/story/editing.h"
#include "runtime/scenario/story/expression.h"
#include "runtime/story/starts.h"
#include "tests/support/support.h"

// The stories that prompts make. Gaps are measured here from the tracks, and not by the product's own checks.

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Approx;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::IsEmpty;

namespace {

const std::string cut_in = "we cruise at 80 km/h, a truck cuts in from the right 20 m ahead and brakes";

Scenario generated(const std::string& prompt, const std::optional<Scenario>& open = {}) {
    return generate(shipped_plugins(), {.prompt = prompt, .open = open});
}

Scenario with_number(const Scenario& scenario, std::size_t part, Key key, double value) {
    Request request = *scenario.request;
    request.parts.at(part).asked.update({{{key, value}}});
    return generate(shipped_plugins(), {.open = scenario, .fields = request});
}

/// It changes its speed at `rate` for so many seconds, and then keeps it.
SimulateOptions planner_with(double rate, double seconds) {
    return {
        .planner = "process",
        .planner_command = fmt::format(
            R"(i=0; while read -r line; do i=$((i+1)); [ $i -le {} ] && a={} || a=0; echo "{{\"acceleration\": $a}}"; done)",
            frame_nearest(seconds), rate)};
}

const Actor& actor_of(const Scenario& scenario, std::size_t part) {
    return scenario.actor(scenario.request->parts.at(part).actors.at(0));
}

const Track& track_of(const Scenario& scenario, std::size_t part) {
    return *scenario.rollouts.back().find_track(actor_of(scenario, part).id);
}

Event& event_named(Scenario& scenario, std::string_view name) {
    const auto found = std::ranges::find(scenario.story.events, name, &Event::name);
    REQUIRE(found != scenario.story.events.end());
    return *found;
}

EventRecord record_of(const Scenario& scenario, const std::string& name) {
    const std::vector<EventRecord>& records = scenario.rollouts.back().events;
    const auto found = std::ranges::find(records, name, &EventRecord::name);
    REQUIRE(found != records.end());
    return *found;
}

/// The frame in which the part's first event began.
std::optional<int> start_of(const Scenario& scenario, std::size_t part) {
    for (const Event& event : scenario.story.events) {
        if (event.is_optional || event.actors.front() != actor_of(scenario, part).id) continue;
        const std::vector<int> starts = record_of(scenario, event.name).starts;
        return starts.empty() ? std::nullopt : std::optional(starts.front());
    }
    return std::nullopt;
}

/// Between the boxes, along the heading of the first. The roads here are straight.
double gap_at(const Scenario& scenario, std::size_t from, std::size_t to, int frame) {
    const Pose seen = inverse(track_of(scenario, from).continued_to(frame).pose()) *
                      track_of(scenario, to).continued_to(frame).pose();
    const Size& size = actor_of(scenario, to).size;
    const double reach =
        size.length * std::abs(std::cos(seen.heading)) + size.width * std::abs(std::sin(seen.heading));
    return std::abs(seen.position.x) - (actor_of(scenario, from).size.length + reach) / 2;
}

/// The first frame in which the part's box is in the ego's lane.
std::optional<int> entry_of(const Scenario& scenario, std::size_t part) {
    const ActorState ego = track_of(scenario, 0).states.front();
    const auto map = road_map_of(scenario.road);
    const double half_width = map->lane(map->lane_under(ego)->lane).width.front() / 2;
    const std::vector<ActorState>& states = track_of(scenario, part).states;
    const auto found = std::ranges::find_if(states, [&](const ActorState& state) {
        return std::abs((inverse(ego.pose()) * state.position).y) -
                   actor_of(scenario, part).size.length / 2 <=
               half_width;
    });
    return found == states.end() ? std::nullopt : std::optional(static_cast<int>(found - states.begin()));
}

/// How far the part's asked gap, headway or TTC is missed, in metres beyond one frame's closing distance.
std::optional<double> miss_of(const Scenario& scenario, std::size_t part) {
    const Fields& asked = scenario.request->parts[part].asked;
    const bool is_obstacle = part == 2, crosses = scenario.request->parts[part].does(Deed::cross);
    const auto frame = crosses ? entry_of(scenario, part) : start_of(scenario, is_obstacle ? 1 : part);
    if (!frame) return std::nullopt;
    const std::size_t from = is_obstacle ? 1 : 0;
    const auto closing_at = [&](int at) {
        const ActorState own = track_of(scenario, from).continued_to(at),
                         other = track_of(scenario, part).continued_to(at);
        return std::abs(own.speed - other.speed * std::cos(other.heading - own.heading));
    };
    const auto excess_at = [&](int at) {
        return gap_at(scenario, from, part, at) - asked.number(Key::gap).value_or(0) -
               asked.number(Key::headway).value_or(0) * track_of(scenario, 0).continued_to(at).speed -
               asked.number(Key::ttc).value_or(0) * closing_at(at);
    };
    const double now = excess_at(*frame), before = excess_at(std::max(*frame - 1, 0));
    // One who crosses entered between two frames, so either may be the nearer.
    const double miss = crosses ? std::min(std::abs(now), std::abs(before)) : std::abs(now);
    // The distance that a headway or a TTC asks for moves too.
    return miss - std::max(closing_at(*frame) * frame_seconds, std::abs(now - before));
}

std::string unmet_in(const Scenario& scenario) {
    std::string unmet;
    for (const Check& check : scenario.rollouts.back().account.checks)
        unmet += check.met ? "" : fmt::format("{}: {}, not {}. ", check.subject, check.measured, check.asked);
    return unmet;
}

std::string not_done_in(const Scenario& scenario) {
    return fmt::format("{}", fmt::join(scenario.account.not_done, " "));
}

}  // namespace

TEST_CASE("Event stories: prompted gaps are met against planners that change speed, or are not tested") {
    constexpr double rounding = 0.02;
    const std::vector<std::string> prompts{
        cut_in,
        "R157 cut-in",
        "R157 cut-out",
        "R157 lead vehicle brakes hard",
        "Euro NCAP 2023 CCRb",
        "Euro NCAP 2026 CCRb",
        "we drive at 100 km/h, a car cuts in 25 m ahead",
        "at 90 km/h, a van cuts in from the left with a headway of 1 s",
        "we drive at 100 km/h, a car cuts in with a TTC of 3 s",
        "we drive at 110 km/h, a truck at 80 km/h cuts in 30 m ahead",
        "we drive at 80 km/h, a car at 110 km/h overtakes us and cuts in 15 m ahead",
        "we drive at 70 km/h, a motorbike that is 20 km/h faster cuts in 10 m ahead",
        "we drive at 60 km/h, after 4 s a bus cuts in 18 m ahead",
        "at 50 km/h, the car 30 m ahead of us brakes hard",
        "we drive at 80 km/h, a truck at 80 km/h 40 m ahead brakes at 5 m/s²",
        "we drive at 100 km/h, a van at 70 km/h 35 m ahead brakes",
        "we drive at 70 km/h, the car 25 m ahead brakes after 2 s",
        "we drive at 50 km/h, a bus pulls out from the kerb 20 m ahead",
        "we drive at 80 km/h, an oncoming car drifts into our lane 120 m ahead",
        "we drive at 40 km/h, a pedestrian crosses from the right 25 m ahead",
        "we drive at 50 km/h, a pedestrian crosses from the left 30 m ahead",
        "we drive at 50 km/h, a child runs out from behind a parked van 20 m ahead",
        "we drive at 50 km/h, a cyclist crosses from the right 25 m ahead"};
    const std::vector<SimulateOptions> planners{
        planner_with(0.5, 10), planner_with(1, 4),  planner_with(2.5, 2), planner_with(-0.4, 8),
        planner_with(-1, 4),   planner_with(-3, 2), {.planner = "acc"},   {.planner = "careful"}};
    int gaps = 0;
    std::vector<std::string> missed;
    for (const std::string& prompt : prompts) {
        const Scenario made = generated(prompt);
        const int before = gaps;
        for (const SimulateOptions& planner : planners) {
            CAPTURE(prompt, planner.planner, planner.planner_command);
            const Scenario driven = simulate(shipped_plugins(), made, planner);
            for (std::size_t part = 1; part < made.request->parts.size(); ++part) {
                const Fields& asked = made.request->parts[part].asked;
                if (!asked.has(Key::gap) && !asked.has(Key::headway) && !asked.has(Key::ttc)) continue;
                ++gaps;
                const auto miss = miss_of(driven, part);
                if (miss && *miss <= rounding) continue;
                missed.push_back(fmt::format("{} (planner {}): {:.2f} m", prompt, &planner - planners.data(),
                                             miss.value_or(NAN)));
                CHECK_THAT(result_of(driven, driven.rollouts.back()).not_tested, !IsEmpty());
            }
        }
        CAPTURE(prompt);
        REQUIRE(gaps > before);
    }
    INFO(fmt::format("{} of {} gaps are met. Missed:\n{}", gaps - std::ssize(missed), gaps,
                     fmt::join(missed, "\n")));
    CHECK(std::ssize(missed) <= gaps / 10);
}

TEST_CASE("Event stories: one whose speed is asked for keeps it, and a gap that never closes is not tested") {
    const Scenario scenario =
        simulate(shipped_plugins(), generated("we drive at 90 km/h, a truck at 80 km/h cuts in 20 m ahead"),
                 planner_with(-3, 3));
    for (const ActorState& state : track_of(scenario, 1).states) REQUIRE(state.speed == Approx(80 / 3.6));
    CHECK(!start_of(scenario, 1));
    CHECK(result_of(scenario, scenario.rollouts.back()).status == TestStatus::not_tested);
}

TEST_CASE("Event stories: a rollout lasts until the story is over, and its lane change is indicated") {
    const Scenario scenario = generated(cut_in);
    const EventRecord cuts = record_of(scenario, "truck1 cuts in"),
                      brakes = record_of(scenario, "truck1 brakes");
    CHECK(brakes.starts.at(0) == cuts.end);
    CHECK(scenario.rollouts.back().frame_count > brakes.end.value() + 10);
    CHECK(track_of(scenario, 1).states.back().speed == 0);
    CHECK(track_of(scenario, 1).lamps_at(cuts.starts.at(0) + 1).left_indicator);
    CHECK(!track_of(scenario, 1).lamps_at(*cuts.end + 1).left_indicator);
    CHECK(generated("CCRs").rollouts.back().frame_count == 101);

    const Scenario sudden = generated("a car suddenly cuts in from the right");
    CHECK(!track_of(sudden, 1).lamps_at(*start_of(sudden, 1) + 1).left_indicator);
}

TEST_CASE("Event stories: all events of a prompt happen as they are written, and the story stops") {
    for (const char* prompt : {"the car ahead weaves, and then pulls over",
                               "the car ahead spins on a bend",
                               "the car ahead stops and then reverses",
                               "a bus pulls out from the kerb",
                               "a car tailgates us, then overtakes and cuts in",
                               "we overtake a cyclist",
                               "stop and go traffic in a jam with a van ahead",
                               "a pedestrian steps off the kerb, hesitates, then goes back",
                               "a deer runs across the road",
                               "three children cross the road",
                               "an oncoming car overtakes a truck",
                               "cones close our lane",
                               "a car merges from the on-ramp 15 m ahead",
                               "we merge onto the motorway between two trucks",
                               "a car runs the red light from the left, PET 1 s",
                               "a van pulls out of a side road 30 m ahead and brakes",
                               "we turn right and a cyclist goes straight on",
                               "three cars take turns at a four-way stop",
                               "a car enters the roundabout without yielding",
                               "an ambulance overtakes us",
                               "a car stands 250 m ahead, we drive at 60 km/h",
                               "on ice, the car ahead brakes hard",
                               "we drive at 60 km/h, the car ahead brakes at 11 m/s²"}) {
        CAPTURE(prompt);
        const Scenario scenario = generated(prompt);
        for (const Event& event : scenario.story.events) {
            CAPTURE(event.name);
            if (!event.is_optional) CHECK_THAT(record_of(scenario, event.name).problem, IsEmpty());
        }
        CHECK_THAT(unmet_in(scenario), IsEmpty());
        CHECK(scenario.rollouts.back().frame_count < 300);
    }
}

TEST_CASE("Event stories: a parked car opens the door on the ego's side") {
    const Scenario scenario = generated("we drive at 30 km/h, a parked car opens its door 10 m ahead");
    const int frame = start_of(scenario, 1).value();
    CHECK(!track_of(scenario, 1).lamps_at(frame - 1).left_door);
    CHECK(track_of(scenario, 1).lamps_at(frame + 1).left_door);
    CHECK(gap_at(scenario, 0, 1, frame) == Approx(10).margin(0.25));
    CHECK_THAT(unmet_in(scenario) + not_done_in(scenario), IsEmpty());
}

TEST_CASE("Event stories: the checks hold at any value of a parameter") {
    const std::string prompt =
        GENERATE(cut_in, "R157 cut-in", "R157 cut-out", "R157 lead vehicle brakes hard", "2023 CCRb", "CCRm",
                 "CPNA", "CBNA", "we drive at 100 km/h, a car cuts in with a TTC of 3 s",
                 "we drive at 70 km/h, the car 25 m ahead brakes after 2 s",
                 "we drive at 80 km/h, a car at 110 km/h overtakes us and cuts in 15 m ahead",
                 "we drive at 40 km/h, a pedestrian crosses from the right 25 m ahead");
    const Scenario made = generated(prompt);
    REQUIRE(std::ranges::count(made.story.parameters, "ego_speed", &Parameter::name) == 1);
    Random random = Random(5).keyed(prompt);
    for (const Parameter& parameter : made.story.parameters) {
        const double now = story::number_of(parameter, story::values_of(made.story)).value();
        // A start lies on a frame.
        const double value = std::clamp(std::round(10 * now * random.uniform(0.85, 1.15)) / 10,
                                        *parameter.least, *parameter.most);
        CAPTURE(prompt, parameter.name, value);
        Scenario changed = made;
        story::set_parameter(changed, parameter.name, fmt::to_string(value));
        changed = simulate(shipped_plugins(), changed, {});
        CHECK_THAT(unmet_in(changed), IsEmpty());
        CHECK((changed.story.events == made.story.events));
        if (parameter.name == "ego_speed")
            CHECK(track_of(changed, 0).states.front().speed == Approx(value / 3.6));
        if (parameter.name == "truck_gap")
            CHECK(gap_at(changed, 0, 1, *start_of(changed, 1)) == Approx(value).margin(0.05));
    }
}

TEST_CASE("Event stories: a new layout for another number changes nothing else") {
    Scenario first = generated(cut_in);
    rename_actor(first, "truck1", "lorry");
    first.actor("lorry").size.length = 12;
    first.actors.push_back({"crate",
                            ActorType::object,
                            typical_size(ActorType::object),
                            0,
                            {first.actor("ego").start.pose() * Vec2{260, 0}}});
    story::edit_story(first, [](Story& story) {
        story.events.push_back({"warning",
                                {"lorry"},
                                {{{"event", {{"event", "lorry brakes"}, {"state", "has begun"}}}}},
                                {{"lamp", {{"lamp", "hazard lights"}}}}});
        story.criteria.push_back({"clearance", {{"value", "${$truck_gap / 10}"}, {"other", "lorry"}}});
        story::remove_events(story, {"ego reacts"});
    });
    event_named(first, "lorry brakes").actions.front().fields["rate"] = "7";

    const Scenario second = with_number(first, 1, Key::gap, 90);
    CHECK((second.road == first.road));
    REQUIRE(second.actors.size() >= first.actors.size() - 1);
    CHECK((second.actor("crate") == first.actor("crate")));
    CHECK(second.actor("lorry").size.length == 12);
    CHECK(gap_at(second, 0, 1, *start_of(second, 1)) == Approx(90).margin(0.05));
    CHECK((second.story.criteria == first.story.criteria));
    CHECK(record_of(second, "warning").starts == record_of(second, "lorry brakes").starts);
    const int brakes = record_of(second, "lorry brakes").starts.at(0);
    CHECK(track_of(second, 1).at(brakes)->speed - track_of(second, 1).at(brakes + 10)->speed == Approx(7));
    CHECK(std::ranges::count(second.story.events, "ego reacts", &Event::name) == 0);
    CHECK((decode_scenario(encode_scenario(second)) == second));
}

TEST_CASE("Event stories: a start that was moved by hand stays, unless a follow-up asks for another") {
    Scenario first = generated("CPNCO");
    const std::string parked = actor_of(first, 2).id;
    first.actor(parked).start.position = first.actor(parked).start.pose() * Vec2{-3, 0};
    const Scenario second = with_number(first, 1, Key::impact, 0.25);
    CHECK(distance(second.actor(parked).start.position, first.actor(parked).start.position) < 1e-5);
    CHECK_THAT(unmet_in(second), IsEmpty());

    Scenario truck = generated(cut_in);
    truck.actor("truck1").start.position = truck.actor("truck1").start.pose() * Vec2{-15, 0};
    const Scenario closer = generated("same, but 10 m", truck);
    CHECK(gap_at(closer, 0, 1, *start_of(closer, 1)) == Approx(10).margin(0.05));
    CHECK_THAT(not_done_in(closer), ContainsSubstring("The start that you gave truck1"));
}

TEST_CASE("Event stories: a follow-up keeps the user's events and criteria, or says why it cannot") {
    Scenario first = generated(cut_in);
    const std::string bystander = first.actors.back().id;
    story::edit_story(first, [&](Story& story) {
        story.events.push_back(
            {"alarm",
             {"ego"},
             {{{"event", {{"event", "truck1 cuts in"}, {"state", "has begun"}}},
               {"distance", {{"actor", "ego"}, {"other", "truck1"}, {"value", "${$truck_gap + 5}"}}}}},
             {{"lamp", {{"lamp", "hazard lights"}}}}});
        story.criteria.push_back({"clearance", {{"value", "1"}, {"other", bystander}}});
    });
    Scenario bus = generated("same, but 10 m and a bus", first);
    CHECK(record_of(bus, "alarm").starts == record_of(bus, "bus1 cuts in").starts);
    CHECK(event_named(bus, "alarm").trigger.front().back().fields.at("value") == "${$bus_gap + 5}");
    CHECK_THAT(not_done_in(bus), IsEmpty());

    const Scenario dense = generated("same, but in dense traffic", first);
    CHECK((dense.actor(bystander) == first.actor(bystander) && dense.story == first.story));
    const Scenario refilled = rework(shipped_plugins(), first, Refill{.radius = 500}, {});
    CHECK((refilled.actor(bystander) == first.actor(bystander) && refilled.story == first.story));
    CHECK_THROWS_WITH(generated("same, but on a bend", first), ContainsSubstring(bystander));

    first.story.criteria.pop_back();
    CHECK(!record_of(generated("same, but on a bend", first), "alarm").starts.empty());
    Request alone = *first.request;
    alone.parts.pop_back();
    const Scenario without = generate(shipped_plugins(), {.open = first, .fields = alone});
    CHECK_THAT(not_done_in(without), ContainsSubstring("alarm"));
    CHECK_NOTHROW(validate(without));

    event_named(first, "alarm").trigger = {
        {{"reach", {{"actor", "ego"}}, {{"world", {{"x", "0"}, {"y", "0"}}, {}, "place"}}}}};
    CHECK_THROWS_WITH(generated("same, but on a bend", first), ContainsSubstring("\"alarm\" could not stay"));
}

TEST_CASE("Event stories: a planner that slows down before the leader brakes is not tested") {
    const Scenario made = generated("the car ahead brakes hard at 20 m, ego at 70 km/h, empty road");
    const auto status_of = [](const Scenario& scenario, const SimulateOptions& planner) {
        const Scenario driven = simulate(shipped_plugins(), scenario, planner);
        return result_of(driven, driven.rollouts.back()).status;
    };
    CHECK(status_of(made, planner_with(-8, 100)) == TestStatus::not_tested);
    CHECK(status_of(made, {.planner = "careful"}) != TestStatus::not_tested);
    CHECK(status_of(with_number(made, 1, Key::start, 6), {.planner = "careful"}) == TestStatus::not_tested);
}

TEST_CASE("Event stories: the README's first prompt has a result as it is generated") {
    const Scenario made =
        generated("we cruise at 80 km/h, a truck cuts in from the right 20 m ahead and brakes");
    CHECK_THAT(result_of(made, made.rollouts.back()).not_tested, IsEmpty());
}

TEST_CASE("Event stories: crawling on an open road is no progress") {
    const Scenario made = generated("we drive at 80 km/h on an empty motorway");
    const auto status_after = [&](double braking) {
        const Scenario driven = simulate(shipped_plugins(), made, planner_with(-braking, 4));
        return result_of(driven, driven.rollouts.back()).status;
    };
    CHECK(status_after(1) == TestStatus::pass);
    CHECK(status_after(5.2) == TestStatus::not_tested);
}
