#include "plugins/OpenScenario/Source/read/world.h"

#include "runtime/core/phrase.h"

namespace nearmiss::openscenario {

Entity& World::entity(const Element& element, std::string_view key) {
    const auto found = std::ranges::find(entities, element.text(key), &Entity::name);
    if (found == entities.end())
        throw element.fault(fmt::format(phrase("names {}, which is no entity"), element.text(key)));
    return *found;
}

std::vector<Entity*> World::entities_in(const Element& element) {
    std::vector<Entity*> named;
    for (const Element* reference : element.all("EntityRef")) {
        const auto selection = selections.find(reference->text("entityRef"));
        if (selection == selections.end()) {
            named.push_back(&entity(*reference));
            continue;
        }
        for (Entity& each : entities) {
            if (std::ranges::count(selection->second, each.name) > 0) named.push_back(&each);
        }
    }
    return named;
}

std::optional<Roads::Travel> World::travel_of(Spot& spot, const Route& route) const {
    if (!spot.place) spot.place = roads.locate(spot.pose, route);
    if (!spot.place) return std::nullopt;
    return Roads::Travel{*spot.place,
                         std::cos(spot.pose.heading - roads.pose_of(*spot.place).heading) > -1e-6};
}

Spot World::spot_at(const RoadPlace& place, double relative_heading) const {
    return {roads.pose_of(place) * Pose{{}, relative_heading}, roads.z_of(place), place};
}

void World::drive(Entity& entity, double metres) const {
    if (metres == 0) return;
    const auto from = travel_of(entity.spot, entity.route);
    if (!from) {
        entity.spot.pose = entity.spot.pose * Pose{{metres, 0}};
        return;
    }
    const double relative = entity.spot.pose.heading - roads.pose_of(from->place).heading;
    const Roads::Travel to = roads.travel(*from, metres * roads.stretch_at(from->place), entity.route);
    entity.spot = spot_at(to.place, relative + (to.along == from->along ? 0 : pi));
    entity.is_at_end = to.is_at_end;
    if (to.is_at_end) entity.speed = 0;
}

}  // namespace nearmiss::openscenario
