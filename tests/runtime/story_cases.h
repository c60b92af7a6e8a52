#pragma once

#include "runtime/road/drawn/drawn_roads.h"
#include "runtime/scenario/scenario.h"
#include "tests/support/lanes.h"

// Small stories on drawn roads.

namespace nearmiss::testing {

/// Three lanes along +x from -200 to 1500, at y = -1.75, -5.25 and -8.75, and one oncoming lane.
inline Scenario on_straight_road(std::vector<Actor> actors) {
    static const RoadNetwork road = road_from({{{{{-200, 0}, {1500, 0}}, 3, 1}}});
    return {.road = road, .actors = std::move(actors)};
}

inline constexpr double left_lane = -1.75, middle_lane = -5.25, right_lane = -8.75;

inline Trigger when(Clause condition) {
    return {{std::move(condition)}};
}

inline Trigger at_time(const std::string& seconds) {
    return when({"time", {{"rule", "at least"}, {"value", seconds}}});
}

inline Trigger after(const std::string& event) {
    return when({"event", {{"event", event}}});
}

inline Trigger within(const std::string& actor, const std::string& metres, const std::string& other) {
    return when({"distance", {{"actor", actor}, {"other", other}, {"value", metres}}});
}

inline Clause brakes(const std::string& rate) {
    return {"speed", {{"rate", rate}}};
}

inline Clause changes_lane(const std::string& lanes, const std::string& seconds = "3") {
    return {"lane_change", {{"lanes", lanes}, {"time", seconds}}};
}

/// When the ego is within `$gap` of a truck, the car before that brakes; then the truck indicates and changes
/// lane.
inline Scenario hidden_car(double ego_speed = 25) {
    Scenario scenario = on_straight_road({actor_at("ego", {{0, right_lane}}, ego_speed),
                                          actor_at("truck", {{70, right_lane}}, 15, ActorType::truck),
                                          actor_at("car", {{150, right_lane}}, 15)});
    scenario.story.parameters = {{"gap", "30", "m", 10, 50}};
    scenario.story.events = {
        {"car brakes", {"car"}, within("ego", "$gap", "truck"), {brakes("6")}},
        {"truck swerves", {"truck"}, after("car brakes"), {{"lamp", {{"time", "2"}}}, changes_lane("1")}}};
    return scenario;
}

}  // namespace nearmiss::testing
