#include "tests/plugins/story_export_cases.h"

#include <pugixml.hpp>

#include "runtime/core/files.h"
#include "runtime/scenario/signal_plan.h"
#include "runtime/scenario/story/directions.h"
#include "runtime/scenario/story/recorded_path.h"
#include "runtime/scenario/story/units.h"
#include "runtime/sim/play_alone.h"
#include "runtime/story/starts.h"
#include "tests/runtime/story_cases.h"

namespace nearmiss::testing {
namespace {

using Fields = decltype(Clause::fields);
using story::text_of;

constexpr double oncoming_lane = 1.75;
/// The tolerance for a marker that may set off a frame early or late.
constexpr double one_frame = 1.1;

Clause place(std::string kind, Fields fields, std::string role = "place", std::vector<Clause> parts = {}) {
    return {std::move(kind), std::move(fields), std::move(parts), std::move(role)};
}

Clause at(double x, double y, std::string role = "place") {
    return place("world", {{"x", text_of(x)}, {"y", text_of(y)}}, std::move(role));
}

Clause item(const std::string& kind, Fields fields, std::vector<Clause> parts = {}) {
    return {kind, std::move(fields), std::move(parts), kind};
}

/// The ego closes on a truck at 10 m/s. A car drives beside them, another comes towards them, and a walker
/// waits.
Scenario traffic() {
    return on_straight_road({actor_at("ego", {{0, right_lane}}, 25),
                             actor_at("truck", {{70.3, right_lane}}, 15, ActorType::truck),
                             actor_at("car", {{40, middle_lane}}, 20),
                             actor_at("oncoming", {{300, oncoming_lane}, pi}, 15),
                             actor_at("walker", {{200, -12}, pi / 2}, 0, ActorType::pedestrian)});
}

class Cases {
public:
    StoryCase& add(std::string name, Scenario scenario) {
        story::update_starts(scenario);
        validate(scenario);
        return all.emplace_back(std::move(name), played_alone(std::move(scenario), 10));
    }

    /// A marker sets off when the condition holds, so that a frame's difference leaves it a metre away.
    StoryCase& condition(std::string name, Clause tested, std::vector<Event> before = {},
                         Scenario scenario = traffic()) {
        scenario.actors.push_back(actor_at("marker", {{-140, -1.75}}, 0));
        scenario.story.events = std::move(before);
        scenario.story.events.push_back(
            {"marks", {"marker"}, when(std::move(tested)), {{"speed", {{"speed", "10"}}}}});
        StoryCase& added = add(std::move(name), std::move(scenario));
        added.tolerance = 0.6;
        return added;
    }

    StoryCase& actions(std::string name, const std::string& actor, std::vector<Clause> tested,
                       std::vector<Event> more = {}) {
        Scenario scenario = traffic();
        scenario.story.events = {{"acts", {actor}, at_time("1"), std::move(tested)}};
        std::ranges::move(more, std::back_inserter(scenario.story.events));
        return add(std::move(name), std::move(scenario));
    }

    StoryCase& start(std::string name, Clause where, Scenario scenario = traffic()) {
        scenario.story.parameters = {{"gap", "40", "m"}};
        scenario.story.initial = {{.actors = {"car"}, .actions = {{"appear", {}, {std::move(where)}}}}};
        return add(std::move(name), std::move(scenario));
    }

    std::vector<StoryCase> all;
};

void add_distances(Cases& cases) {
    const auto of_ego = [](const char* kind, Fields fields, std::vector<Clause> parts = {}) {
        fields.emplace("actor", "ego");
        return Clause{kind, std::move(fields), std::move(parts)};
    };
    cases.condition("distance between boxes", of_ego("distance", {{"other", "truck"}, {"value", "30"}}));
    cases.condition(
        "distance between centres",
        of_ego("distance", {{"other", "truck"}, {"value", "30"}, {"between", "reference points"}}));
    cases.condition(
        "distance along the road",
        of_ego("distance",
               {{"other", "car"}, {"value", "20.2"}, {"direction", "longitudinal"}, {"along", "road"}}));
    cases.condition(
        "distance behind",
        of_ego("distance",
               {{"other", "truck"}, {"value", "5.4"}, {"rule", "at least"}, {"where", "behind"}}));
    Scenario overtaken = traffic();
    overtaken.actor("car").start.position.x = 20.2;
    cases.condition(
        "distance ahead, on a rising edge",
        {"distance",
         {{"actor", "car"}, {"other", "ego"}, {"value", "50"}, {"where", "ahead"}, {"edge", "rising"}}},
        {}, overtaken);
    cases.condition("distance to a place", of_ego("distance", {{"value", "20"}}, {at(100, right_lane)}));
    cases.condition("distance past a place",
                    of_ego("distance", {{"value", "20"}, {"where", "behind"}}, {at(101, right_lane)}));
    cases.condition(
        "all of several",
        {"distance", {{"actor", "ego\ncar"}, {"needs", "all"}, {"other", "truck"}, {"value", "25"}}});
    cases.condition("headway", of_ego("headway", {{"other", "truck"}, {"value", "1.5"}}));
    cases.condition("TTC", of_ego("ttc", {{"other", "truck"}, {"value", "3"}}));
    cases.condition("time to a place", of_ego("ttc", {{"value", "2"}}, {at(151, right_lane)}));
    cases.condition("reach", of_ego("reach", {{"tolerance", "3"}}, {at(102.2, right_lane)}));
    cases.condition(
        "reach a lane's place",
        of_ego("reach", {},
               {place("lane", {{"road", traffic().road.roads[0].id}, {"lane", "-3"}, {"s", "302.2"}})}));
    cases.condition("travelled", of_ego("travelled", {{"value", "51"}}));
    Scenario foggy = traffic();
    foggy.conditions.weather = Weather::fog;
    cases.condition("comes into sight", of_ego("visible", {{"other", "oncoming"}}), {}, foggy);
    cases.condition("goes out of sight", of_ego("visible", {{"other", "oncoming"}, {"edge", "falling"}}), {},
                    foggy);
    cases.condition("contact", of_ego("contact", {{"others", "car\ntruck"}}));
    cases.condition("contact with anything", of_ego("contact", {}));
    cases
        .condition("clear", {"clear",
                             {{"actor", "car"}, {"ahead", "20"}, {"behind", "1"}, {"others", "truck"}},
                             {item("lanes", {{"from", "-1"}, {"to", "-1"}})}})
        .least_minor = 2;
}

void add_other_conditions(Cases& cases) {
    const Event slows{
        "slows", {"car"}, at_time("1"), {{"speed", {{"speed", "12"}, {"rate", "4"}, {"name", "pedal"}}}}};
    cases.condition("time, with a delay",
                    {"time", {{"rule", "more than"}, {"value", "2"}, {"delay", "0.5"}}});
    for (const char* state : {"has ended", "has begun", "is running", "begins", "ends"})
        cases.condition(std::string("an event ") + state,
                        {"event", {{"event", "slows"}, {"state", state}, {"delay", "1"}}}, {slows});
    cases.condition("an action has ended", {"event", {{"event", "slows"}, {"action", "pedal"}}}, {slows});
    cases.condition("an indicator has gone off", {"event", {{"event", "indicates"}}},
                    {{"indicates", {"car"}, at_time("1"), {{"lamp", {{"time", "2"}}}}}});
    cases.condition("speed", {"speed", {{"actor", "car"}, {"value", "15"}}}, {slows});
    cases.condition("relative speed", {"speed", {{"actor", "car"}, {"other", "truck"}, {"value", "-1.1"}}},
                    {slows});
    cases
        .condition("acceleration",
                   {"acceleration", {{"actor", "car"}, {"value", "-3"}, {"direction", "longitudinal"}}},
                   {slows})
        .least_minor = 2;
    cases.all.back().tolerance = one_frame;
    cases.condition("standstill", {"standstill", {{"actor", "walker"}, {"time", "2.05"}}}).tolerance =
        one_frame;
    // In esmini, a verge is still part of the road.
    cases
        .condition("off the road", {"off_road", {{"actor", "truck"}}},
                   {{"drifts", {"truck"}, {}, {{"lane_offset", {{"by", "-12"}, {"time", "6"}}}}}})
        .esmini_plays_it = false;
    cases
        .condition("heading", {"heading", {{"actor", "car"}, {"value", "0.1"}, {"tolerance", "0.07"}}},
                   {{"swerves", {"car"}, at_time("1"), {changes_lane("1", "1.5")}}})
        .least_minor = 3;
    // Our car drives off the map there, and esmini's stops.
    cases.all.back().tolerance = 1.4;
    cases
        .condition("the end of the road", {"end_of_road", {{"actor", "car"}}},
                   {{"keeps", {"car"}, {}, {{"keep"}}}},
                   on_straight_road(
                       {actor_at("ego", {{0, right_lane}}, 25), actor_at("car", {{1450, right_lane}}, 20)}))
        .esmini_plays_it = false;
    cases.condition("never", {"unsupported", {{"what", "<TimeOfDayCondition>"}}});

    Scenario counted = traffic();
    counted.story.variables = {{"count", "0"}};
    cases
        .condition("variable", {"variable", {{"variable", "count"}, {"rule", "at least"}, {"value", "5"}}},
                   {{"sets", {}, at_time("1"), {{"set_variable", {{"variable", "count"}, {"value", "2"}}}}},
                    {"adds",
                     {},
                     at_time("2"),
                     {{"set_variable", {{"variable", "count"}, {"operation", "rises by"}, {"value", "1"}}}}},
                    {"doubles",
                     {},
                     at_time("3"),
                     {{"set_variable",
                       {{"variable", "count"}, {"operation", "is multiplied by"}, {"value", "2"}}}}}},
                   counted)
        .least_minor = 2;

    Scenario lit = at_crossroads({actor_at("ego", {{-120, -1.75}}, 5)});
    const std::string light = lit.signals.front().signal;
    cases.condition("a light that the story switches", {"light", {{"light", light}, {"state", "amber"}}},
                    {{"switches", {}, at_time("2"), {{"set_light", {{"light", light}, {"state", "amber"}}}}}},
                    lit);
    lit.signals.front().phases = {{Light::green, 30}, {Light::red, 300}};
    cases.condition("a light that keeps to its program", {"light", {{"light", light}, {"state", "red"}}}, {},
                    lit);
}

void add_speeds(Cases& cases) {
    cases.actions("brakes", "car", {brakes("6")}).tolerance = 1.1;
    cases.actions("speed in a time", "car",
                  {{"speed", {{"speed", "25"}, {"time", "3"}, {"shape", "sinusoidal"}}}});
    cases.actions("speed over a distance", "car",
                  {{"speed", {{"speed", "15"}, {"distance", "50"}, {"shape", "cubic"}}}});
    cases.actions("another's speed", "car", {{"speed", {{"other", "truck"}, {"speed", "1"}, {"rate", "2"}}}});
    cases.actions("a share of another's speed, and more", "car",
                  {{"speed", {{"other", "ego"}, {"factor", "0.5"}, {"speed", "1"}, {"rate", "2"}}}});
    // esmini measures to where the truck is a frame later.
    cases.actions("speed profile", "car",
                  {{"speed_profile",
                    {},
                    {item("entry", {{"speed", "24"}, {"time", "2"}}),
                     item("entry", {{"speed", "18"}, {"time", "3"}})}}});
    cases
        .actions("keeps a distance", "car",
                 {{"keep_distance",
                   {{"other", "truck"},
                    {"distance", "15"},
                    {"is_continuous", "true"},
                    {"is_limited", "true"},
                    {"max_acceleration", "3"},
                    {"max_braking", "3"}}}})
        .tolerance = 1.6;
    cases.actions("a walker synchronises", "walker",
                  {{"synchronise",
                    {{"other", "ego"}, {"speed", "1.5"}, {"steady_time", "1"}},
                    {at(200, right_lane), at(195, right_lane, "other_place")}}});
    cases
        .actions(
            "a car synchronises", "car",
            {{"synchronise", {{"other", "ego"}}, {at(170, middle_lane), at(170, right_lane, "other_place")}}})
        .tolerance = 0.5;
    cases.actions("a walker sets off", "walker", {{"speed", {{"speed", "1.5"}, {"rate", "1"}}}});
    cases.actions("keeps what it has", "car", {brakes("2"), changes_lane("1", "6")},
                  {{"keeps", {"car"}, at_time("3"), {{"keep"}}}});
}

void add_steering(Cases& cases) {
    cases.actions("changes lane", "car", {changes_lane("1")});
    cases.actions("cuts in", "car", {{"lane_change", {{"other", "ego"}, {"rate", "2"}, {"offset", "0.5"}}}});
    cases.actions("an oncoming car changes lane", "oncoming",
                  {{"lane_change", {{"lanes", "1"}, {"distance", "60"}, {"offset", "0.8"}}}});
    cases.actions(
        "swerves and returns", "car", {{"lane_offset", {{"by", "1.2"}, {"time", "2"}}}},
        {{"returns", {"car"}, after("acts"), {{"lane_offset", {{"rate", "1"}, {"shape", "cubic"}}}}}});
    cases.actions("an oncoming car drifts", "oncoming",
                  {{"lane_offset", {{"offset", "1.5"}, {"distance", "45"}}}});
    cases.actions("moves beside another", "car",
                  {{"lane_offset", {{"other", "ego"}, {"offset", "2.5"}, {"time", "2"}}}});
    cases.actions("keeps beside another", "car",
                  {{"keep_beside",
                    {{"other", "truck"},
                     {"distance", "2"},
                     {"side", "left"},
                     {"max_speed", "1"},
                     {"max_acceleration", "2"},
                     {"max_braking", "2"}}}});
    cases
        .actions("goes straight", "car", {changes_lane("1", "4")},
                 {{"goes on", {"car"}, at_time("2"), {{"go_straight"}}}})
        .tolerance = 1;
    cases.actions("spins and brakes", "car", {{"spin", {{"angle", "3"}, {"time", "2"}}}},
                  {{"slides", {"car"}, at_time("2"), {brakes("5")}}});
    cases.actions("is handed back", "car", {{"speed", {{"speed", "18"}, {"rate", "2"}}}},
                  {{"drives on", {"car"}, after("acts"), {{"hand_back"}}}});

    Manoeuvre weave;
    for (int frame = 0; frame <= 30; ++frame)
        weave.states.push_back(
            {{2.0 * frame, 0.5 * (1 - std::cos(frame * pi / 15))}, 0, 0.05 * std::sin(frame * pi / 15), 20});
    cases.actions("plays a manoeuvre, and then brakes", "car", {action_of(weave)},
                  {{"slows", {"car"}, after("acts"), {brakes("1")}}});

    const auto follows = [](std::string kind, Fields fields, std::vector<Clause> parts,
                            const char* timing = "none") {
        return Clause{"follow",
                      {{"timing", timing}},
                      {place(std::move(kind), std::move(fields), "path", std::move(parts))}};
    };
    const std::vector points{at(60, middle_lane, "point"), at(100, middle_lane, "point"),
                             at(160, left_lane, "point"), at(260, left_lane, "point")};
    cases.actions("follows a polyline", "car", {follows("polyline", {}, points)});
    std::vector<Clause> nurbs = points;
    for (const char* knot : {"0", "0", "0", "0", "1", "1", "1", "1"})
        nurbs.push_back(item("knot", {{"value", knot}}));
    cases.actions("follows a NURBS", "car", {follows("nurbs", {{"order", "4"}}, nurbs)});
    const Clause bend =
        item("segment", {{"length", "100"}, {"end_curvature", "0.001"}}, {at(60, middle_lane)});
    cases.actions("follows clothoids", "car",
                  {follows("clothoids", {},
                           {bend, item("segment", {{"length", "100"}, {"end_curvature", "-0.001"}})})});
    const std::vector<story::RecordedPoint> recorded{
        {0, {60, middle_lane}, 0, 0}, {4, {130, middle_lane}, 0, 0}, {10, {200, middle_lane}, 0, 0}};
    cases.actions("follows a recorded path", "car",
                  {follows("recorded", {{"points", story::field_of_points(recorded)}}, {}, "relative")});

    for (const Clause& way :
         {at(1.75, 60), place("waypoints", {}, "route", {at(-60, -1.75, "point"), at(1.75, 60, "point")})}) {
        Scenario turning =
            at_crossroads({actor_at("ego", {{-140, -1.75}}, 5), actor_at("car", {{-30, -1.75}}, 6)});
        turning.story.initial = {{.actors = {"car"}, .actions = {{"route", {}, {way}}}}};
        cases.add("turns left by its " + way.role, turning).tolerance = 0.8;
    }
    Scenario turning =
        at_crossroads({actor_at("ego", {{-140, -1.75}}, 5), actor_at("car", {{-50, -1.75}}, 12)});
    turning.story.initial = {
        {.actors = {"car"}, .actions = {{"body", {{"cornering", "3"}}}, {"route", {}, {at(1.75, 60)}}}}};
    cases.add("slows for the bend", turning).tolerance = 1.5;
}

void add_presence(Cases& cases) {
    cases.actions("lamps and doors", "car",
                  {{"lamp", {{"time", "2"}}},
                   {"lamp", {{"lamp", "brake lights"}}},
                   {"door"},
                   {"unsupported", {{"what", "<VisibilityAction>"}}}});
    cases.actions("leaves", "car", {{"leave"}});
    // esmini moves an entity on in the frame in which it places it, here and in the next case.
    cases.actions("is put elsewhere", "car", {{"appear", {}, {at(300, left_lane)}}}).tolerance = 2.1;

    Scenario late = traffic();
    late.actor("car").first_frame = 20;
    late.story.initial = {{.actors = {"truck"}, .actions = {{"leave"}}}};
    late.story.events = {{"comes", {"truck"}, at_time("2"), {{"appear"}}},
                         {"slows", {"car"}, at_time("1"), {brakes("0.5")}}};
    cases.add("two come later", late).tolerance = 1.6;

    Scenario both = traffic();
    both.story.groups = {{.name = "second half", .trigger = at_time("2")}};
    both.story.events = {{"both move over", {"car", "truck"}, {}, {changes_lane("1")}, "second half"},
                         {"slows", {"oncoming"}, after("both move over"), {brakes("1")}}};
    cases.add("two act in a group", both).tolerance = 0.4;

    Scenario towing = traffic();
    towing.actors.push_back(actor_at("trailer", {{34, middle_lane}}, 20, ActorType::truck));
    towing.story.initial = {
        {.actors = {"trailer"}, .actions = {{"body", {{"length", "5"}, {"coupler", "4"}}}}},
        {.actors = {"car"},
         .actions = {{"body", {{"hitch", "-2.5"}}}, {"connect_trailer", {{"other", "trailer"}}}, {"keep"}}}};
    towing.story.events = {{"uncouples", {"car"}, at_time("5"), {{"disconnect_trailer"}}}};
    cases.add("tows a trailer", towing);
}

void add_starts(Cases& cases) {
    const std::string road = traffic().road.roads[0].id;
    cases.start("starts in a lane",
                place("lane", {{"road", road}, {"lane", "-1"}, {"s", "${200 + $gap}"}, {"offset", "0.4"}}));
    cases.start("starts on a road", place("road", {{"road", road}, {"s", "250"}, {"t", "-5"}}));
    cases.start("starts ahead of another",
                place("relative_lane", {{"other", "truck"}, {"ahead", "$gap"}, {"lanes", "1"}}));
    cases.start("starts along the road from another",
                place("relative_road", {{"other", "truck"}, {"ds", "$gap"}, {"dt", "3"}}));
    cases.start("starts beside another",
                place("relative", {{"other", "truck"}, {"dx", "${max($gap, abs(-50))}"}, {"dy", "3.5"}}));
    const std::vector points{at(20, left_lane, "point"), at(200, left_lane, "point")};
    cases.start("starts on a route", place("on_route", {{"s", "$gap"}, {"lane", "-2"}}, "place",
                                           {place("waypoints", {}, "route", points)}));
    cases.start("starts on a path",
                place("on_path", {{"s", "$gap"}}, "place", {place("polyline", {}, "path", points)}));
    cases
        .start("starts further along a bend",
               place("world", {{"x", "100"}, {"y", "-1.75"}, {"heading", "0"}, {"ahead", "${$gap + 100}"}}),
               on_winding_road({actor_at("ego", {{10, -5.25}}, 5), actor_at("car", {{100, -1.75}}, 15)}))
        .tolerance = 0.5;

    Scenario fast = traffic();
    fast.story.parameters = {{"speed", "90", "km/h", 50, 130}, {"slower", "${$speed - 5}", "mph"}};
    fast.story.initial = {{.actors = {"ego"}, .actions = {{"start_speed", {{"speed", "$speed"}}}}},
                          {.actors = {"car"}, .actions = {{"start_speed", {{"speed", "$slower"}}}}}};
    cases.add("starts at speeds in km/h and mph", fast);
}

}  // namespace

const std::vector<StoryCase>& story_cases() {
    static const std::vector<StoryCase> all = [] {
        Cases cases;
        for (const auto add :
             {add_distances, add_other_conditions, add_speeds, add_steering, add_presence, add_starts})
            add(cases);
        return std::move(cases.all);
    }();
    return all;
}

Scenario at_crossroads(std::vector<Actor> actors) {
    static const RoadNetwork road =
        road_from({{{{{-150, 0}, {150, 0}}, 1, 1, 3.5, 14, true}, {{{0, -150}, {0, 150}}}}});
    return {.road = road, .signals = default_signal_programs(road), .actors = std::move(actors)};
}

Scenario on_winding_road(std::vector<Actor> actors) {
    static const RoadNetwork road = [] {
        std::vector<Vec2> points;
        for (int x = 0; x <= 900; x += 10)
            points.push_back({1.0 * x, x < 150 ? 0 : 30 * (1 - std::cos((x - 150) / 100.0))});
        return road_from({{{points, 2, 2}}});
    }();
    return {.road = road, .actors = std::move(actors)};
}

Replay play_test_in_esmini(const Scenario& scenario, const std::map<std::string, double>& values,
                           const std::string& controller) {
    const TemporaryFolder folder;
    export_as(scenario, folder / "x.xosc", "test");
    pugi::xml_document document;
    document.load_file((folder / "x.xosc").c_str());
    const auto declare = [&](const std::string& name, const std::string& value) {
        const pugi::xml_node declarations = document.document_element().child("ParameterDeclarations");
        if (!declarations.find_child_by_attribute("name", name.c_str())
                 .attribute("value")
                 .set_value(value.c_str()))
            throw Error("the export does not declare {}", name);
    };
    for (const auto& [name, value] : values) declare(name, text_of(value));
    declare("ego_controller", controller);
    document.save_file((folder / "x.xosc").c_str());
    return play_in_esmini(folder / "x.xosc");
}

Scenario played_alone(Scenario scenario, double seconds) {
    scenario.rollouts = {play_alone(scenario, {seconds, true})};
    keep_switched_lights(scenario);
    return scenario;
}

}  // namespace nearmiss::testing
