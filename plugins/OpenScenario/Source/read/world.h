#pragma once

#include <memory>
#include <set>

#include "plugins/OpenScenario/Source/read/element.h"
#include "plugins/OpenScenario/Source/read/expression.h"
#include "plugins/OpenScenario/Source/read/roads.h"
#include "runtime/scenario/scenario.h"

namespace nearmiss::openscenario {

class Trajectory;

/// Where a position lies.
struct Spot {
    Pose pose;
    double z = 0;
    std::optional<RoadPlace> place;  ///< Unset without roads, and until it is needed for a world position.
    bool is_oriented = false;        ///< Its heading was given.
    double pitch = 0;
    bool has_z = false;
};

/// A scenario object while the storyboard plays. Its spot is its reference point.
struct Entity {
    std::string name;
    Actor actor;
    Vec2 centre;  ///< Of its box, from the reference point.
    double most_speed = 0;
    double most_acceleration = 0;
    double most_braking = 0;

    bool is_present = false;
    Spot spot;
    double speed = 0;
    Route route;
    std::pair<std::shared_ptr<const Trajectory>, double>
        on_path;  ///< The one that it follows, and how far along.

    double acceleration = 0;
    double travelled = 0;
    double standing_for = 0;
    double at_end_for = 0;
    bool is_at_end = false;
    bool was_moved = false;    ///< By an action, in this step.
    bool is_scripted = false;  ///< A story has changed its motion.

    Box box() const { return {spot.pose * Pose{centre}, actor.size.length, actor.size.width}; }
    Vec2 velocity() const { return speed * direction_of(spot.pose.heading); }
};

/// All that conditions read and actions change.
struct World {
    const Roads& roads;
    bool is_left_handed = false;  ///< As CARLA's coordinates are.
    double time = 0;
    std::vector<Entity> entities;
    std::map<std::string, std::vector<std::string>> selections;
    Parameters values;  ///< Of parameters and variables.
    std::map<std::string, std::string> lights;
    Conditions conditions;
    std::map<std::string, std::set<std::string>> passed_over;  ///< The places of each name.

    /// The entity that the attribute names.
    Entity& entity(const Element& element, std::string_view key = "entityRef");
    /// Those that an element's <EntityRef>s name, with selections spelt out.
    std::vector<Entity*> entities_in(const Element& element);
    void pass_over(const Element& element) { passed_over[element.name].insert(element.place); }

    /// Nothing without roads.
    std::optional<Roads::Travel> travel_of(Spot& spot, const Route& route = {}) const;
    Spot spot_at(const RoadPlace& place, double relative_heading) const;
    /// Moves it `metres` along its lane, or straight on without one. It keeps its angle to the road.
    void drive(Entity& entity, double metres) const;
};

}  // namespace nearmiss::openscenario
