#include "plugins/Corpus/Source/traffic/episodes.h"

#include <set>

#include "plugins/Corpus/Source/traffic/tracks.h"

namespace nearmiss::corpus {
namespace {

constexpr int min_track_frames = 5;
constexpr double bridge_clearance = 2.5;
constexpr double moving_speed = 1.0;

SignalProgram starting_at(SignalProgram program, int frame) {
    auto& phases = program.phases;
    for (; !phases.empty() && frame >= phases.front().frames;
         std::ranges::rotate(phases, phases.begin() + 1)) {
        frame -= phases.front().frames;
    }
    if (phases.empty() || frame == 0) return program;
    phases.push_back({phases.front().light, frame});
    phases.front().frames -= frame;
    return program;
}

bool ever_overlap(const Episode& episode, int a, int b) {
    const Size& size_a = episode.actors[a].size;
    const Size& size_b = episode.actors[b].size;
    const Track& track_a = episode.tracks[a];
    const Track& track_b = episode.tracks[b];
    const double reach = (size_a.length + size_a.width + size_b.length + size_b.width) / 2;
    const int end = std::min(track_a.end_frame(), track_b.end_frame());
    for (int frame = std::max(track_a.first_frame, track_b.first_frame); frame < end; ++frame) {
        const ActorState& one = *track_a.at(frame);
        const ActorState& other = *track_b.at(frame);
        if (distance(one.position, other.position) < reach && std::abs(one.z - other.z) < bridge_clearance &&
            overlap(box_of(size_a, one), box_of(size_b, other))) {
            return true;
        }
    }
    return false;
}

/// A pedestrian before a vehicle, as little else depends on it; else the longer, which swings out of its
/// lane.
int one_to_remove(const Episode& episode, int a, int b) {
    for (const int actor : {a, b}) {
        if (episode.actors[actor].type == ActorType::pedestrian) return actor;
    }
    return episode.actors[a].size.length > episode.actors[b].size.length ? a : b;
}

bool flows(const Episode& episode, double min_moving_share) {
    double moving = 0;
    double all = 0;
    for (std::size_t i = 0; i < episode.actors.size(); ++i) {
        if (!is_motor_vehicle(episode.actors[i].type)) continue;
        const auto& states = episode.tracks[i].states;
        all += static_cast<double>(states.size());
        moving += std::ranges::count_if(states, [](const auto& state) { return state.speed > moving_speed; });
    }
    return moving > min_moving_share * all;
}

}  // namespace

void add_actor(Episode& episode, Actor actor, Track track, bool hazard) {
    actor.first_frame = track.first_frame;
    actor.start = track.states.front();
    track.actor = actor.id;
    if (hazard) episode.hazards.push_back(static_cast<int>(episode.actors.size()));
    episode.actors.push_back(std::move(actor));
    episode.tracks.push_back(std::move(track));
}

bool is_hazard(const Episode& episode, int actor) {
    return std::ranges::count(episode.hazards, actor) > 0;
}

Episode excerpt(const Episode& episode, int first_frame, int frame_count) {
    Episode part{.frame_count = frame_count};
    for (int i = 0; i < std::ssize(episode.actors); ++i) {
        const Track& track = episode.tracks[i];
        const int begin = std::max(track.first_frame, first_frame);
        const int count = std::min(track.end_frame(), first_frame + frame_count) - begin;
        if (count < min_track_frames) continue;
        add_actor(part, episode.actors[i],
                  {.driver = track.driver,
                   .first_frame = begin - first_frame,
                   .states = {track.at(begin), track.at(begin) + count}},
                  is_hazard(episode, i));
    }
    for (const SignalProgram& program : episode.signals)
        part.signals.push_back(starting_at(program, first_frame));
    return part;
}

std::vector<std::pair<int, int>> overlapping_pairs(const Episode& episode) {
    const auto walks = [&](int actor) { return episode.actors[actor].type == ActorType::pedestrian; };
    std::vector<std::pair<int, int>> pairs;
    for (int a = 0; a < std::ssize(episode.actors); ++a) {
        for (int b = 0; b < a; ++b) {
            if (!(walks(a) && walks(b)) && ever_overlap(episode, a, b)) pairs.emplace_back(a, b);
        }
    }
    return pairs;
}

std::optional<Episode> cleaned(const Episode& episode, const Standards& standards) {
    std::set<int> removed;
    for (int i = 0; i < std::ssize(episode.actors); ++i) {
        if (!is_plausible(episode.tracks[i], episode.actors[i].type)) removed.insert(i);
    }
    for (const auto& [a, b] : overlapping_pairs(episode)) {
        if (!removed.contains(a) && !removed.contains(b)) removed.insert(one_to_remove(episode, a, b));
    }

    Episode kept{.frame_count = episode.frame_count, .signals = episode.signals};
    int vehicles = 0;
    int removed_vehicles = 0;
    for (int i = 0; i < std::ssize(episode.actors); ++i) {
        const bool vehicle = is_motor_vehicle(episode.actors[i].type);
        vehicles += vehicle;
        removed_vehicles += vehicle && removed.contains(i);
        if (!removed.contains(i))
            add_actor(kept, episode.actors[i], episode.tracks[i], is_hazard(episode, i));
    }
    if (removed_vehicles > standards.max_removed_share * vehicles || !flows(kept, standards.min_moving_share))
        return std::nullopt;
    return kept;
}

}  // namespace nearmiss::corpus
