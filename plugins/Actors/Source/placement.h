#pragma once

#include <optional>
#include <string>

#include "editor/document/snapshot.h"
#include "runtime/road/lane_graph.h"

namespace nearmiss::editor {

/// Puts actors on the road of a snapshot. It keeps the lanes for as long as the road stays the same.
class Placer {
public:
    /// `state` at the height of the road. With `snap` it is also centred on the lane under it and turned
    /// along that, if the lane suits the type.
    ActorState settled(const Snapshot& snapshot, ActorType type, ActorState state, bool snap);

    /// A start for a copy of `actor` where it touches nobody: along its lane, or else straight on.
    ActorState beside(const Snapshot& snapshot, std::span<const Actor> others, const Actor& actor);

    /// The actors in the same formation, with the first at `place`. If they would touch anybody there, they
    /// are further back along its lane.
    std::vector<Actor> moved_to(const Snapshot& snapshot, std::span<const Actor> group, Vec2 place);

private:
    struct Spot {
        const GraphLane* lane = nullptr;
        Projection projection;
    };

    void follow_road(const Snapshot& snapshot);
    std::optional<Spot> nearest(const ActorState& state, std::optional<ActorType> suited_to) const;

    std::shared_ptr<const RoadPicture> road_;
    LaneGraph graph_;
    std::vector<Extent> extents_;
};

/// "ego" for the first vehicle of a scenario without one; otherwise the type and the first free number.
std::string free_id(const Scenario& scenario, ActorType type);

/// What an actor of this type starts with when it is placed.
double usual_speed(ActorType type);

}  // namespace nearmiss::editor
