#include "plugins/Corpus/Source/recorded.h"

#include <set>

#include "plugins/Corpus/Source/traffic/tracks.h"

namespace nearmiss::corpus {
namespace {

constexpr double min_new_share = 0.5;
constexpr int min_frames = 20;

/// Positions to the millimetre: two logs share those only where they are cuts of the same recording.
using Marks = std::set<std::pair<long, long>>;

Marks marks_of(const Rollout& rollout) {
    Marks marks;
    for (const Track& track : rollout.tracks) {
        for (const ActorState& state : track.states)
            marks.emplace(std::lround(1000 * state.position.x), std::lround(1000 * state.position.y));
    }
    return marks;
}

Episode smoothed_episode(const Scenario& log) {
    const Rollout& rollout = log.rollouts.back();
    Episode episode{.frame_count = rollout.frame_count, .signals = log.signals};
    for (const Track& track : rollout.tracks) {
        if (track.states.size() < 2) continue;
        RawTrack raw{.first_heading = track.states.front().heading};
        for (const ActorState& state : track.states) {
            raw.points.push_back(state.position);
            raw.z.push_back(state.z);
        }
        const Actor& actor = log.actor(track.actor);
        add_actor(episode, actor,
                  {track.actor, track.driver, track.first_frame, smooth_states(raw, actor.type)});
    }
    return episode;
}

}  // namespace

TrafficCorpus recorded_sites(std::vector<Scenario> logs, const Standards& standards) {
    std::erase_if(logs, [](const Scenario& log) {
        return log.rollouts.empty() || log.rollouts.back().frame_count < min_frames;
    });
    std::ranges::stable_sort(logs, std::greater{},
                             [](const Scenario& log) { return log.rollouts.back().frame_count; });
    TrafficCorpus sites;
    Marks seen;
    for (const Scenario& log : logs) {
        Marks marks = marks_of(log.rollouts.back());
        const auto fresh =
            std::ranges::count_if(marks, [&](const auto& mark) { return !seen.contains(mark); });
        if (fresh < min_new_share * marks.size()) continue;
        std::optional<Episode> episode = cleaned(smoothed_episode(log), standards);
        if (!episode) continue;
        seen.merge(marks);
        LaneGraph lanes = lane_graph_of(log.road);
        auto site = std::ranges::find(sites, lanes, &Site::lanes);
        if (site == sites.end()) site = sites.insert(site, {.recorded = true, .lanes = std::move(lanes)});
        site->episodes.push_back(std::move(*episode));
    }
    return sites;
}

}  // namespace nearmiss::corpus
