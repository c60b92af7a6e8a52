#include "plugins/Planners/Source/situation_json.h"

#include "runtime/scenario/rollout.h"

namespace nearmiss::planners {
namespace {

Json json_of(std::span<const Vec2> points) {
    Json list = Json::array();
    for (const Vec2 point : points) list.push_back({point.x, point.y});
    return list;
}

Json json_of(const Actor& actor, const ActorState& state) {
    return {{"id", actor.id},
            {"type", name_of(actor.type)},
            {"x", state.position.x},
            {"y", state.position.y},
            {"z", state.z},
            {"heading", state.heading},
            {"speed", state.speed},
            {"length", actor.size.length},
            {"width", actor.size.width},
            {"height", actor.size.height}};
}

Json json_of(const Sighting& other) {
    Json json = json_of(*other.actor, other.state);
    json["ahead"] = other.ahead;
    json["left"] = other.left;
    json["angle"] = other.angle;
    if (other.sensor.empty()) return json;
    json["sensor"] = other.sensor;
    json["age"] = other.age;
    return json;
}

Json json_of(const SceneryObject& object) {
    return {{"id", object.id},
            {"kind", name_of(object.kind)},
            {"points", json_of(object.points)},
            {"width", object.width},
            {"z", object.z},
            {"height", object.height}};
}

}  // namespace

Json situation_json(const Situation& situation, bool with_route) {
    Json message{{"time", time_of(situation.frame)}, {"ego", json_of(situation.ego, situation.state)},
                 {"along", situation.along},         {"friction", situation.friction},
                 {"speed_limit", nullptr},           {"light", nullptr},
                 {"others", Json::array()},          {"scenery", Json::array()}};
    if (situation.speed_limit) message["speed_limit"] = *situation.speed_limit;
    if (situation.light)
        message["light"] = {{"metres", situation.light->metres}, {"colour", name_of(situation.light->light)}};
    for (const Sighting& other : situation.others) message["others"].push_back(json_of(other));
    for (const SceneryObject* object : situation.scenery()) message["scenery"].push_back(json_of(*object));
    if (with_route) message["route"] = json_of(situation.route.points());
    return message;
}

}  // namespace nearmiss::planners
