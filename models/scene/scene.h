#pragma once

#include <vector>

#include "runtime/road/lane_graph.h"
#include "runtime/scenario/actor.h"

namespace nearmiss::scene {

/// A scene is a disc of this radius, in metres.
inline constexpr double scene_radius = 48;
inline constexpr int lane_points = 12;
inline constexpr int max_scene_lanes = 72;
inline constexpr int max_scene_actors = 40;
/// For lanes that state none: 50 km/h.
inline constexpr double usual_speed_limit = 50 / 3.6;

/// How a scene's frame was chosen.
enum class CropType { layout_centred, outpainting, forward_from_camera };
inline constexpr int crop_type_count = 3;

/// In an outpainting crop, the known road ends here, in the middle of its driving lanes...
inline constexpr Pose seam{{-scene_radius, 0}, 0};
/// ...and so many metres of it are held.
inline constexpr double held_approach = 16;

/// What the models see and make: driving lanes of `lane_points` points, and actors without ids.
struct Scene {
    LaneGraph graph;
    std::vector<Actor> actors;
};

/// Reflected in the x axis, which swaps the driving side.
Scene mirrored(Scene scene);

Scene moved(Scene scene, const Pose& new_from_old);

/// Where a scene lies in the world.
struct Frame {
    Pose world_from_scene;
    double z = 0;
    bool mirror = false;  ///< The world drives on the left, and the scene on the right.

    Vec2 to_scene(Vec2 point) const;
    ActorState to_scene(const ActorState& state) const;
    ActorState to_world(const ActorState& state) const;
};

/// Centred on `point`, with x along the nearest driving lane outside a junction.
Frame frame_at(const LaneGraph& graph, Vec2 point);

/// The driving lanes in the frame's disc, with unbranched runs joined: the nearest `max_scene_lanes`,
/// unlinked.
LaneGraph cropped(const LaneGraph& graph, const Frame& frame);

/// The metres of driving lane within `scene_radius` of `centre`. Connectors overlap, so they count for less.
double room_for_traffic(const LaneGraph& graph, Vec2 centre = {});

inline Pose start_of(const GraphLane& lane) {
    return lane.centre.pose_at(0);
}
inline Pose end_of(const GraphLane& lane) {
    return lane.centre.pose_at(lane.centre.length());
}
inline Vec2 middle_of(const GraphLane& lane) {
    return lane.centre.point_at(lane.centre.length() / 2);
}

/// How far the lane turns from end to end; left is positive.
double turn_of(const GraphLane& lane);

}  // namespace nearmiss::scene
