#include "plugins/OpenScenario/Source/read/entities.h"

#include "runtime/core/phrase.h"

namespace nearmiss::openscenario {
namespace {

constexpr double top_speed = 200;
constexpr double least_side = 0.01;

ActorType type_of(const Element& object) {
    if (object.name == "Pedestrian")
        return object.text("pedestrianCategory", "") == "animal" ? ActorType::animal : ActorType::pedestrian;
    if (object.name != "Vehicle") return ActorType::object;
    const std::string category = object.text("vehicleCategory", "car");
    if (category == "trailer" || category == "semitrailer") return ActorType::truck;
    if (category == "tram" || category == "train") return ActorType::bus;
    return from_name<ActorType>(category).value_or(ActorType::car);
}

Entity entity_of(const std::string& name, const Element& object) {
    Entity entity{name,      {.id = name, .type = type_of(object), .size = typical_size(type_of(object))},
                  {},        top_speed,
                  top_speed, top_speed};
    entity.actor.service = from_name<Service>(object.text("role", "")).value_or(Service::none);
    if (const Element* box = object.find("BoundingBox")) {
        const auto side = [&](const char* key) {
            return std::max(box->at("Dimensions").number(key), least_side);
        };
        entity.actor.size = {side("length"), side("width"), side("height")};
        entity.centre = {box->at("Center").number("x"), box->at("Center").number("y")};
    }
    if (const Element* performance = object.find("Performance")) {
        entity.most_speed = std::clamp(performance->number("maxSpeed", top_speed), 0.0, top_speed);
        entity.most_acceleration = std::abs(performance->number("maxAcceleration", top_speed));
        entity.most_braking = std::abs(performance->number("maxDeceleration", top_speed));
    }
    return entity;
}

bool is_called_ego(const Entity& entity) {
    return std::ranges::equal(entity.name, ego_id, {},
                              [](unsigned char letter) { return std::tolower(letter); });
}

}  // namespace

void read_entities(const Element& entities, World& world) {
    const std::vector<const Element*> objects = entities.all("ScenarioObject");
    if (objects.size() > max_actors)
        throw Error("there are {} actors, and the limit is {}", objects.size(), max_actors);
    for (const Element* object : objects) {
        if (std::ranges::count(world.entities, object->text("name"), &Entity::name) > 0)
            throw object->fault(fmt::format(phrase("repeats the name {}"), object->text("name")));
        const auto kind = std::ranges::find_if(
            object->children, [](const Element& child) { return child.name != "ObjectController"; });
        world.entities.push_back(
            entity_of(object->text("name"), kind == object->children.end() ? *object : *kind));
    }
    const auto ego = std::ranges::find_if(world.entities, is_called_ego);
    if (ego != world.entities.end() && std::ranges::count(world.entities, ego_id, &Entity::name) == 0)
        ego->actor.id = ego_id;
    for (const Element* selection : entities.all("EntitySelection")) {
        std::vector<std::string>& members = world.selections[selection->text("name")];
        for (const Element* member : selection->descendants("EntityRef"))
            members.push_back(member->text("entityRef"));
        for (const Element* type : selection->descendants("ByType")) world.pass_over(*type);
    }
}

}  // namespace nearmiss::openscenario
