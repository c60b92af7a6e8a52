#include "plugins/Search/Source/search/ideas.h"

#include <map>

#include "runtime/extension/behaviour_source.h"
#include "runtime/lanes/onward.h"
#include "runtime/scenario/story/directions.h"
#include "runtime/sim/plausibility.h"

namespace nearmiss::search {
namespace {

constexpr std::size_t most_actors = 14;
constexpr std::size_t most_borrowers = 3;
constexpr int samples = 400;
constexpr std::size_t most_kept = 24;
constexpr double near_enough = 0.4;

/// The first frame in which the intended track comes within `margin` of another actor's calm one.
std::optional<int> first_meeting(const Track& intended, const Size& size, const Track& other,
                                 const Size& other_size, double margin, int until) {
    const double reach = (size.length + other_size.length) / 2 + margin + 1;
    for (int frame = intended.first_frame; frame < std::min(intended.end_frame(), until); ++frame) {
        const ActorState *own = intended.at(frame), *theirs = other.at(frame);
        if (theirs && distance(own->position, theirs->position) < reach &&
            clearance(box_of(size, *own), box_of(other_size, *theirs)) <= margin)
            return frame;
    }
    return std::nullopt;
}

/// Tries genes against the calm rollout, which costs no model a step.
void screen(Idea& idea, const Scenario& calm, const RoadMap& map, Random random) {
    const Rollout& rollout = calm.rollouts.back();
    const Track& ego = *rollout.find_track(ego_id);
    const Actor& actor = idea.actor();
    std::multimap<double, Genes> hits;
    for (int sample = 0; sample < samples; ++sample) {
        Genes genes;
        for (double& gene : genes) gene = random.uniform();
        const Track track = idea.intended(genes);
        const auto frame = first_meeting(track, actor.size, ego, calm.actor(ego_id).size, near_enough,
                                         rollout.frame_count - 5);
        if (!frame || *frame < track.first_frame + 8 ||
            first_impossible_acceleration(track.between(0, *frame + 5)))
            continue;
        const auto is_in_the_way = [&](const Track& other) {
            return &other != &ego && other.actor != actor.id &&
                   first_meeting(track, actor.size, other, calm.actor(other.actor).size, 0, *frame);
        };
        if ((is_motor_vehicle(actor.type) && !map.on_carriageway(*track.at(*frame))) ||
            std::ranges::any_of(rollout.tracks, is_in_the_way))
            continue;
        // The ego can do little about what comes from behind, or while it stands.
        const bool is_helpless = (inverse(ego.at(*frame)->pose()) * track.at(*frame)->position).x < -1 ||
                                 ego.at(*frame)->speed < 1;
        hits.emplace(idea.effort_of(track, *frame) + (is_helpless ? 5 : 0), genes);
    }
    if (!hits.empty()) idea.least_effort = hits.begin()->first + 3.0 / static_cast<double>(hits.size());
    for (const auto& [effort, genes] : hits) {
        if (idea.promising.size() < most_kept) idea.promising.push_back(genes);
    }
}

std::vector<const Track*> nearest_first(const Scenario& calm) {
    const Track& ego = *calm.rollouts.back().find_track(ego_id);
    std::multimap<double, const Track*> tracks;
    for (const Track& track : calm.rollouts.back().tracks) {
        const Actor& actor = calm.actor(track.actor);
        if (&track == &ego || actor.locked || actor.type == ActorType::object ||
            track.states.size() < 2 * frames_per_second)
            continue;
        double least = HUGE_VAL;
        for (int frame = std::max(track.first_frame, ego.first_frame) + frames_per_second;
             frame < track.end_frame(); ++frame)
            least = std::min(least, distance(track.at(frame)->position, ego.continued_to(frame).position));
        tracks.emplace(least, &track);
    }
    std::vector<const Track*> nearest;
    for (const auto& [least, track] : tracks) {
        if (nearest.size() < most_actors) nearest.push_back(track);
    }
    return nearest;
}

std::vector<Behaviour> rare_behaviours(PluginHost& host, const Scenario& calm, const Actor& actor,
                                       std::uint64_t seed) {
    std::vector<Behaviour> behaviours;
    for (const std::string& source : host.names<BehaviourSource>()) {
        for (const Offer& offer :
             host.get<BehaviourSource>(source).offers(calm, actor, actor.first_frame, seed).library) {
            if (offer.misfit.empty()) behaviours.push_back(offer.behaviour);
        }
    }
    return behaviours;
}

}  // namespace

std::vector<Idea> ideas_for(PluginHost& host, const Scenario& calm, Random random, const Progress& progress) {
    constexpr double way_beyond = 250, cost_of_sameness = 2;
    const auto map = road_map_of(calm.road);
    const int frame_count = calm.rollouts.back().frame_count;
    const std::vector<const Track*> tracks = nearest_first(calm);
    std::multimap<double, Idea> ranked;
    for (std::size_t index = 0; index < tracks.size(); ++index) {
        progress.report("Looking for ideas", static_cast<double>(index) / static_cast<double>(tracks.size()));
        const Track& track = *tracks[index];
        const Actor& actor = calm.actor(track.actor);
        const auto way = std::make_shared<const Polyline>(way_of(*map, track.states, way_beyond));
        std::vector<Idea> own;
        for (const int side : {0, 1, -1}) own.emplace_back(actor, track, way, side, frame_count);
        if (index < most_borrowers && !is_directed(calm.story, actor.id)) {
            if (auto behaviours = rare_behaviours(host, calm, actor, random.next()); !behaviours.empty())
                own.emplace_back(actor, track, std::move(behaviours), frame_count);
        }
        for (Idea& idea : own) screen(idea, calm, *map, Random(random.next()));
        std::erase_if(own, [](const Idea& idea) { return idea.promising.empty(); });
        std::ranges::stable_sort(own, {}, &Idea::least_effort);
        for (int earlier = 0; Idea& idea : own) {
            const double rank = idea.least_effort + cost_of_sameness * earlier++;
            ranked.emplace(rank, std::move(idea));
        }
    }
    std::vector<Idea> ideas;
    for (auto& [rank, idea] : ranked) ideas.push_back(std::move(idea));
    return ideas;
}

}  // namespace nearmiss::search
