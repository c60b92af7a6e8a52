#include "plugins/Events/Source/clearing.h"

#include <algorithm>

#include "models/scene/layout/route.h"

namespace nearmiss::scene {
namespace {

constexpr int frames = 10 * frames_per_second;

/// If it kept its lane and this share of its speed.
Pose guess_at(const Actor& actor, const RoadMap& map, const std::optional<LanePlace>& lane, double share,
              int frame) {
    const double metres = share * actor.start.speed * time_of(frame);
    return lane ? pose_ahead(map.graph(), {lane->lane, lane->s}, metres)
                : actor.start.pose() * Pose{{metres, 0}};
}

bool is_run_into(const Actor& actor, const RoadMap& map, const Actor& other, const Track& track) {
    const auto lane =
        is_motor_vehicle(actor.type) ? map.lane_along(actor.start, only(LaneType::driving)) : std::nullopt;
    const double margin = is_motor_vehicle(actor.type) ? 3 + 0.3 * actor.start.speed : 2;
    // Whoever follows at a distance will react.
    const Pose leader = inverse(actor.start.pose()) * other.start.pose();
    if (lane && leader.position.x > 8 + actor.start.speed && std::abs(leader.position.y) < 2 &&
        std::abs(leader.heading) < 0.5 && other.start.speed >= 0)
        return false;
    for (int frame = 0; frame < frames; frame += 3) {
        for (const double share : {0.85, 1.0}) {
            const Box room{guess_at(actor, map, lane, share, frame), actor.size.length + 2 * margin,
                           actor.size.width + 0.6};
            if (overlap(room, box_of(other.size, track.continued_to(frame)))) return true;
        }
    }
    return false;
}

}  // namespace

void clear_the_way(std::vector<Actor>& background, std::span<const Actor> staged, const Rollout& rollout,
                   const RoadMap& map, const std::set<std::string>& kept) {
    std::vector<Track> tracks;
    for (const Actor& actor : staged) {
        const Track* track = rollout.find_track(actor.id);
        tracks.push_back(track && track->first_frame == 0 ? *track : Track{.states = {actor.start}});
    }
    std::vector<Vec2> points;
    for (int frame = 0; frame <= frames; frame += 3)
        points.push_back(tracks.front().continued_to(frame).position);
    const Polyline egos_way(std::move(points));
    double farthest = 0;
    for (const Track& track : tracks)
        farthest = std::max(farthest, egos_way.project(track.states.front().position).s);

    std::erase_if(background, [&](const Actor& actor) {
        const Projection place = egos_way.project(actor.start.position);
        if (actor.locked || kept.contains(actor.id)) return false;
        if (place.distance < 2.2 && place.s < farthest + 10) return true;
        for (std::size_t i = 0; i < staged.size(); ++i) {
            if (is_run_into(actor, map, staged[i], tracks[i])) return true;
        }
        return false;
    });
}

}  // namespace nearmiss::scene
