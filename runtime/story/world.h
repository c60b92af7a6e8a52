#pragma once

#include "runtime/story/entity.h"
#include "runtime/story/notes.h"
#include "runtime/story/term.h"

namespace nearmiss {
class Surroundings;
}

namespace nearmiss::story {

/// All that conditions read and actions change.
struct World {
    std::shared_ptr<const Roads> roads;
    std::shared_ptr<const Surroundings> surroundings;
    double grip = 1;
    int frame = 0;
    std::vector<Entity> entities;  ///< In the order of the run's actors.
    Values values;                 ///< Of parameters and variables.
    std::shared_ptr<const std::vector<SignalProgram>> signals;
    /// The states that the story has set, by id. An opened file's lights for pedestrians have no program.
    std::map<std::string, std::string, std::less<>> switched_lights;
    Notes notes;
    std::string shortfall;  ///< Why the action at hand is not done as asked. The player takes it.
    std::map<const Term*, Spot> fixed_places;  ///< Those of conditions, worked out once.

    double time() const { return time_of(frame); }
    int index_of(const Entity& entity) const { return static_cast<int>(&entity - entities.data()); }
    /// The entity in the term's field `other`, which has to be somewhere.
    Entity& other_of(const Term& term);
    /// A note that also keeps the event from counting as done.
    void fall_short(std::string_view sentence, const std::string& subject);

    /// Nothing without roads.
    std::optional<Roads::Travel> travel_of(Spot& spot, const Route& route = {}) const;
    Spot spot_at(const RoadPlace& place, double relative_heading) const;
    ActorState state_of(const Entity& entity) const;
    /// Moves it `metres` along its lane, or straight on without one. An ideal body keeps its angle to the
    /// road.
    void drive(Entity& entity, double metres);
    /// Puts it where it has travelled to, at an angle to the road.
    void arrive(Entity& entity, const Roads::Travel& travel, double relative_heading);

    /// Moves the trailers behind `tow` after it. Those that are nowhere yet, or `straight`, are put in line.
    void pull_trailers(Entity& tow, bool straight);
};

}  // namespace nearmiss::story
