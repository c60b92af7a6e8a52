#include "models/scene/scene.h"

#include <algorithm>
#include <limits>
#include <map>
#include <set>

namespace nearmiss::scene {
namespace {

constexpr double sample_spacing = 2;
constexpr double shortest_piece = 2;
constexpr double connector_share = 0.3;

ActorState reflected(ActorState state) {
    state.position.y = -state.position.y;
    state.heading = -state.heading;
    return state;
}

/// The part of one or more lanes that lies in a scene.
struct Piece {
    std::vector<Vec2> points;
    std::vector<double> z;
    bool from_start = false;
    bool to_end = false;

    void append(const Piece& next) {
        points.insert(points.end(), next.points.begin(), next.points.end());
        z.insert(z.end(), next.z.begin(), next.z.end());
        to_end = next.to_end;
    }
};

Piece piece_in_scene(const GraphLane& lane, const Frame& frame) {
    Piece piece;
    const int steps = std::max(2, static_cast<int>(lane.centre.length() / sample_spacing));
    for (int step = 0; step <= steps; ++step) {
        const double s = lane.centre.length() * step / steps;
        const Vec2 point = lane.centre.point_at(s);
        if (distance(point, frame.world_from_scene.position) > scene_radius) {
            if (piece.points.empty()) continue;
            break;
        }
        piece.from_start |= step == 0;
        piece.to_end |= step == steps;
        piece.points.push_back(frame.to_scene(point));
        piece.z.push_back(lane.centre.value_at(lane.z, s) - frame.z);
    }
    return piece;
}

GraphLane scene_lane(const Piece& piece, const GraphLane& last) {
    const Polyline line(piece.points);
    GraphLane lane{.centre = line.resampled(lane_points),
                   .speed_limit = last.speed_limit,
                   .in_junction = last.in_junction};
    for (int i = 0; i < lane_points; ++i)
        lane.z.push_back(line.value_at(piece.z, line.length() * i / (lane_points - 1)));
    lane.width.assign(lane_points, last.centre.value_at(last.width, last.centre.length() / 2));
    if (piece.to_end && last.stop_line) lane.stop_line = {lane.centre.length(), last.stop_line->control};
    return lane;
}

}  // namespace

Scene mirrored(Scene scene) {
    for (GraphLane& lane : scene.graph.lanes) {
        std::vector<Vec2> points = lane.centre.points();
        for (Vec2& point : points) point.y = -point.y;
        lane.centre = Polyline(std::move(points));
        std::swap(lane.left, lane.right);
    }
    scene.graph.side = scene.graph.side == DrivingSide::right ? DrivingSide::left : DrivingSide::right;
    for (Actor& actor : scene.actors) actor.start = reflected(actor.start);
    return scene;
}

Scene moved(Scene scene, const Pose& new_from_old) {
    for (GraphLane& lane : scene.graph.lanes) {
        std::vector<Vec2> points = lane.centre.points();
        for (Vec2& point : points) point = new_from_old * point;
        lane.centre = Polyline(std::move(points));
    }
    for (Actor& actor : scene.actors) actor.start = Frame{new_from_old}.to_world(actor.start);
    return scene;
}

Vec2 Frame::to_scene(Vec2 point) const {
    return to_scene(ActorState{.position = point}).position;
}

ActorState Frame::to_scene(const ActorState& state) const {
    const Pose pose = inverse(world_from_scene) * state.pose();
    const ActorState local{pose.position, state.z - z, pose.heading, state.speed};
    return mirror ? reflected(local) : local;
}

ActorState Frame::to_world(const ActorState& state) const {
    const Pose pose = world_from_scene * (mirror ? reflected(state) : state).pose();
    return {pose.position, state.z + z, pose.heading, state.speed};
}

Frame frame_at(const LaneGraph& graph, Vec2 point) {
    Frame frame{.world_from_scene = {point}, .mirror = graph.side == DrivingSide::left};
    double least = std::numeric_limits<double>::infinity();
    for (const GraphLane& lane : graph.lanes) {
        if (lane.type != LaneType::driving || lane.in_junction) continue;
        const Projection nearest = lane.centre.project(point);
        if (nearest.distance >= least) continue;
        least = nearest.distance;
        frame.world_from_scene.heading = lane.centre.pose_at(nearest.s).heading;
        frame.z = lane.centre.value_at(lane.z, nearest.s);
    }
    return frame;
}

LaneGraph cropped(const LaneGraph& graph, const Frame& frame) {
    std::map<int, Piece> pieces;
    for (int index = 0; index < std::ssize(graph.lanes); ++index) {
        if (graph.lanes[index].type != LaneType::driving) continue;
        Piece piece = piece_in_scene(graph.lanes[index], frame);
        if (piece.points.size() > 1) pieces[index] = std::move(piece);
    }
    std::map<int, int> next_in_run;
    std::set<int> continuations;
    for (const auto& [index, piece] : pieces) {
        const GraphLane& lane = graph.lanes[index];
        if (lane.successors.size() != 1 || !piece.to_end) continue;
        const int next = lane.successors[0];
        if (pieces.contains(next) && pieces[next].from_start && graph.lanes[next].predecessors.size() == 1 &&
            graph.lanes[next].in_junction == lane.in_junction) {
            next_in_run[index] = next;
            continuations.insert(next);
        }
    }

    LaneGraph crop;
    for (auto [first, run] : pieces) {
        if (continuations.contains(first)) continue;
        int last = first;
        while (next_in_run.contains(last)) {
            last = next_in_run[last];
            run.append(pieces[last]);
        }
        GraphLane lane = scene_lane(run, graph.lanes[last]);
        if (lane.centre.length() >= shortest_piece) crop.lanes.push_back(std::move(lane));
    }
    if (crop.lanes.size() > max_scene_lanes) {
        std::ranges::stable_sort(crop.lanes, {},
                                 [](const GraphLane& lane) { return lane.centre.project({}).distance; });
        crop.lanes.resize(max_scene_lanes);
    }
    return crop;
}

double room_for_traffic(const LaneGraph& graph, Vec2 centre) {
    double room = 0;
    for (const GraphLane& lane : graph.lanes) {
        if (lane.type != LaneType::driving) continue;
        const std::vector<Vec2>& points = lane.centre.points();
        for (std::size_t i = 1; i < points.size(); ++i) {
            if (distance(lerp(points[i - 1], points[i], 0.5), centre) > scene_radius) continue;
            room += distance(points[i - 1], points[i]) * (lane.in_junction ? connector_share : 1);
        }
    }
    return room;
}

double turn_of(const GraphLane& lane) {
    const double middle = lane.centre.pose_at(lane.centre.length() / 2).heading;
    return wrap_angle(middle - start_of(lane).heading) + wrap_angle(end_of(lane).heading - middle);
}

}  // namespace nearmiss::scene
