#include "plugins/Corpus/Source/crop.h"

#include <functional>
#include <map>

#include "plugins/Corpus/Source/traffic/episodes.h"

namespace nearmiss::corpus {
namespace {

struct Run {
    int begin = 0;
    int end = 0;
};

/// The stretches of two or more items in a row whose `position` is on the disc.
template <class Items, class Position>
std::vector<Run> runs_on(const Disc& disc, const Items& items, Position position) {
    std::vector<Run> runs;
    int begin = 0;
    for (int i = 0; i <= std::ssize(items); ++i) {
        if (i < std::ssize(items) && disc.contains(std::invoke(position, items[i]))) continue;
        if (i - begin >= 2) runs.push_back({begin, i});
        begin = i + 1;
    }
    return runs;
}

template <class Item>
std::vector<Item> slice(const std::vector<Item>& items, Run run) {
    return {items.begin() + run.begin, items.begin() + run.end};
}

GraphLane piece_of(const GraphLane& lane, Run run, Vec2 origin) {
    std::vector<Vec2> points = slice(lane.centre.points(), run);
    for (Vec2& point : points) point = point - origin;
    GraphLane piece{.type = lane.type,
                    .centre = Polyline(std::move(points)),
                    .z = slice(lane.z, run),
                    .width = slice(lane.width, run),
                    .speed_limit = lane.speed_limit,
                    .in_junction = lane.in_junction};
    const auto& stations = lane.centre.stations();
    const auto& line = lane.stop_line;
    if (line && line->s >= stations[run.begin] && line->s <= stations[run.end - 1]) {
        piece.stop_line = StopLine{line->s - stations[run.begin], line->control, line->signal};
    }
    return piece;
}

}  // namespace

LaneGraph cropped(const LaneGraph& graph, const Disc& disc) {
    LaneGraph crop{.side = graph.side};
    std::vector<std::vector<Run>> runs;
    std::vector<int> first_piece;
    for (const GraphLane& lane : graph.lanes) {
        first_piece.push_back(static_cast<int>(crop.lanes.size()));
        for (const Run run : runs.emplace_back(runs_on(disc, lane.centre.points(), std::identity{}))) {
            crop.lanes.push_back(piece_of(lane, run, disc.centre));
        }
    }
    for (std::size_t i = 0; i < graph.lanes.size(); ++i) {
        const GraphLane& lane = graph.lanes[i];
        const int pieces = static_cast<int>(runs[i].size());
        const auto beside = [&](std::optional<int> other, int piece) -> std::optional<int> {
            if (!other || std::ssize(runs[*other]) != pieces) return std::nullopt;
            return first_piece[*other] + piece;
        };
        for (int piece = 0; piece < pieces; ++piece) {
            crop.lanes[first_piece[i] + piece].left = beside(lane.left, piece);
            crop.lanes[first_piece[i] + piece].right = beside(lane.right, piece);
        }
        if (pieces == 0 || runs[i].back().end != std::ssize(lane.z)) continue;
        for (const int next : lane.successors) {
            if (runs[next].empty() || runs[next].front().begin != 0) continue;
            crop.link(first_piece[i] + pieces - 1, first_piece[next]);
        }
    }
    return crop;
}

Episode cropped(const Episode& episode, const Disc& disc, const LaneGraph& lanes) {
    Episode crop{.frame_count = episode.frame_count};
    for (int i = 0; i < std::ssize(episode.actors); ++i) {
        const Track& whole = episode.tracks[i];
        for (const Run run : runs_on(disc, whole.states, &ActorState::position)) {
            Track track{.driver = whole.driver,
                        .first_frame = whole.first_frame + run.begin,
                        .states = slice(whole.states, run)};
            for (ActorState& state : track.states) state.position = state.position - disc.centre;
            Actor actor = episode.actors[i];
            actor.id = std::to_string(crop.actors.size());
            add_actor(crop, std::move(actor), std::move(track), is_hazard(episode, i));
        }
    }
    for (const SignalProgram& program : episode.signals) {
        const auto obeys = [&](const GraphLane& lane) {
            return lane.stop_line && lane.stop_line->signal == program.signal;
        };
        if (std::ranges::any_of(lanes.lanes, obeys)) crop.signals.push_back(program);
    }
    return crop;
}

Site mirrored(Site site) {
    site.lanes.side = site.lanes.side == DrivingSide::right ? DrivingSide::left : DrivingSide::right;
    for (GraphLane& lane : site.lanes.lanes) {
        std::vector<Vec2> points = lane.centre.points();
        for (Vec2& point : points) point.y = -point.y;
        lane.centre = Polyline(std::move(points));
        std::swap(lane.left, lane.right);
    }
    for (Episode& episode : site.episodes) {
        for (std::size_t i = 0; i < episode.tracks.size(); ++i) {
            for (ActorState& state : episode.tracks[i].states) {
                state.position.y = -state.position.y;
                state.heading = -state.heading;
            }
            episode.actors[i].start = episode.tracks[i].states.front();
        }
    }
    return site;
}

bool has_flattened_bridge(const LaneGraph& graph) {
    constexpr double cell = 1.5;
    constexpr double min_crossing_sine = 0.5;
    constexpr double min_clearance = 2.5;
    constexpr int end_margin = 4;
    struct Sample {
        Vec2 forward;
        double z = 0;
    };
    std::map<std::pair<long, long>, Sample> seen;
    for (const GraphLane& lane : graph.lanes) {
        if (lane.type != LaneType::driving || lane.in_junction) continue;
        const auto& points = lane.centre.points();
        for (int i = end_margin; i + end_margin < std::ssize(points); ++i) {
            const Sample sample{direction_of(heading_of(points[i + 1] - points[i])), lane.z[i]};
            const std::pair key{std::lround(points[i].x / cell), std::lround(points[i].y / cell)};
            const Sample& first = seen.emplace(key, sample).first->second;
            if (std::abs(cross(first.forward, sample.forward)) > min_crossing_sine &&
                std::abs(first.z - sample.z) < min_clearance) {
                return true;
            }
        }
    }
    return false;
}

}  // namespace nearmiss::corpus
