#include "plugins/Planners/Source/situation_json.h"

#include "runtime/core/json.h"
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

/// To the millimetre, which a planner parses more quickly.
Json json_of(const SceneryObject& object) {
    const auto rounded = [](double metres) { return std::round(metres * 1000) / 1000; };
    std::vector<Vec2> points = object.points;
    for (Vec2& point : points) point = {rounded(point.x), rounded(point.y)};
    return {{"id", object.id},           {"kind", name_of(object.kind)},
            {"points", json_of(points)}, {"width", rounded(object.width)},
            {"z", rounded(object.z)},    {"height", rounded(object.height)}};
}

std::string text_of(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace

std::string SituationWriter::line_for(const Situation& situation, bool with_route) {
    Json message{{"time", time_of(situation.frame)}, {"ego", json_of(situation.ego, situation.state)},
                 {"along", situation.along},         {"friction", situation.friction},
                 {"speed_limit", nullptr},           {"light", nullptr},
                 {"others", Json::array()}};
    if (situation.speed_limit) message["speed_limit"] = *situation.speed_limit;
    if (situation.light)
        message["light"] = {{"metres", situation.light->metres}, {"colour", name_of(situation.light->light)}};
    for (const Sighting& other : situation.others) message["others"].push_back(json_of(other));
    if (with_route) message["route"] = json_of(situation.route.points());
    std::string line = text_of(message);
    line.pop_back();
    line += R"(,"scenery":[)";
    for (const SceneryObject* object : situation.scenery()) {
        std::string& text = scenery_texts_[object];
        if (text.empty()) text = text_of(json_of(*object));
        if (!line.ends_with('[')) line += ',';
        line += text;
    }
    return line += "]}";
}

}  // namespace nearmiss::planners
