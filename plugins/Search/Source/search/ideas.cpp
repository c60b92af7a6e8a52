#include "plugins/Search/Source/search/ideas.h"

#include <map>

#include "kernels/threads.h"
#include "runtime/extension/behaviour_source.h"
#include "runtime/scenario/story/directions.h"
#include "runtime/sim/plausibility.h"
#include "runtime/sim/play_alone.h"

namespace nearmiss::search {
namespace {

constexpr std::size_t most_actors = 14;
constexpr std::size_t most_borrowers = 3;
constexpr int samples = 150;
constexpr std::size_t most_kept = 24;
constexpr double near_enough = 0.4;

/// The first frame in which the predicted track comes within `margin` of another actor's calm one.
std::optional<int> first_meeting(const Track& predicted, const Size& size, const Track& other,
                                 const Size& other_size, double margin, int until) {
    const double reach = (size.length + other_size.length) / 2 + margin + 1;
    for (int frame = predicted.first_frame; frame < std::min(predicted.end_frame(), until); ++frame) {
        const ActorState *own = predicted.at(frame), *theirs = other.at(frame);
        if (theirs && distance(own->position, theirs->position) < reach &&
            clearance(box_of(size, *own), box_of(other_size, *theirs)) <= margin)
            return frame;
    }
    return std::nullopt;
}

Genes random_genes(Random& random) {
    Genes genes;
    for (double& gene : genes) gene = random.uniform();
    return genes;
}

/// Whether the actor moves faster than its speed says, as one on foot does who swerves while standing.
bool slides(const Track& track) {
    constexpr double tolerance = 0.3;
    return std::ranges::adjacent_find(track.states, [](const ActorState& from, const ActorState& to) {
               return distance(from.position, to.position) >
                      (std::max(from.speed, to.speed) + tolerance) * frame_seconds;
           }) != track.states.end();
}

/// Tries genes against the calm rollout, which costs no model a step. Returns their predicted tracks.
std::vector<Track> screen(Idea& idea, std::span<const Genes> all, const Scenario& calm, const RoadMap& map) {
    const Rollout& rollout = calm.rollouts.back();
    const Track& ego = *rollout.find_track(ego_id);
    const Actor& actor = idea.actor();
    std::multimap<double, Genes> hits;
    std::vector<Track> tracks = idea.predicted(all);
    for (std::size_t index = 0; index < all.size(); ++index) {
        const Track& track = tracks[index];
        const auto frame = first_meeting(track, actor.size, ego, calm.actor(ego_id).size, near_enough,
                                         rollout.frame_count - 5);
        if (!frame || *frame < track.first_frame + 8 ||
            first_impossible_acceleration(track.between(0, *frame + 5)) ||
            (!is_vehicle(actor.type) && slides(track)))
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
        hits.emplace(idea.effort_of(track, *frame) + (is_helpless ? 5 : 0), all[index]);
    }
    if (!hits.empty()) idea.least_effort = hits.begin()->first + 3.0 / static_cast<double>(hits.size());
    for (const auto& [effort, genes] : hits) {
        if (idea.promising.size() < most_kept) idea.promising.push_back(genes);
    }
    return tracks;
}

/// Genes for an idea that swerves. Their changes of speed are those of `speeds` whose `tracks` come within a
/// swerve of the ego, and they swerve before that. Empty if there is no such change.
std::vector<Genes> swerves_towards_ego(const Idea& idea, std::span<const Genes> speeds,
                                       std::span<const Track> tracks, const Scenario& calm, Random& random) {
    const Track& ego = *calm.rollouts.back().find_track(ego_id);
    const double reach = (idea.actor().size.length + calm.actor(ego_id).size.length) / 2 + near_enough;
    std::vector<Genes> abreast;
    for (std::size_t index = 0; index < speeds.size(); ++index) {
        const Track& track = tracks[index];
        for (int frame = std::min(track.end_frame(), ego.end_frame()) - 1;
             frame > std::max(track.first_frame, ego.first_frame); --frame) {
            const Vec2 seen = inverse(track.at(frame)->pose()) * ego.at(frame)->position;
            const double aside = idea.side() * seen.y;
            if (std::abs(seen.x) > reach || aside < 0 || aside > idea.widest_swerve() + reach) continue;
            abreast.emplace_back(speeds[index])[swerve_start] = idea.swerve_gene_for(frame);
            break;
        }
    }
    std::vector<Genes> all;
    while (!abreast.empty() && std::ssize(all) < samples) {
        Genes& genes = all.emplace_back(random.pick(abreast));
        genes[swerve_start] *= random.uniform();
        for (const Gene gene : {swerve_width, swerve_rate}) genes[gene] = random.uniform();
    }
    return all;
}

std::vector<Opening> nearest_first(const Scenario& calm, const story::Roads& roads) {
    const Track& ego = *calm.rollouts.back().find_track(ego_id);
    std::multimap<double, const Track*> tracks;
    for (const Track& track : calm.rollouts.back().tracks) {
        double least = HUGE_VAL;
        for (int frame = std::max(track.first_frame, ego.first_frame) + frames_per_second;
             frame < track.end_frame(); ++frame)
            least = std::min(least, distance(track.at(frame)->position, ego.continued_to(frame).position));
        tracks.emplace(least, &track);
    }
    std::vector<Opening> nearest;
    for (auto each = tracks.begin(); each != tracks.end() && nearest.size() < most_actors; ++each) {
        if (const auto opening = opening_of(calm, *each->second, roads)) nearest.push_back(*opening);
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

/// Screened, whether promising or not.
std::vector<Idea> ideas_of(const Opening& opening, std::vector<Behaviour> behaviours, const Scenario& calm,
                           const Batch& empty, Random random) {
    const int frame_count = calm.rollouts.back().frame_count;
    std::vector<Genes> genes(samples);
    std::ranges::generate(genes, [&] { return random_genes(random); });
    std::vector<Idea> ideas;
    const std::vector<Track> tracks =
        screen(ideas.emplace_back(opening, frame_count, empty, 0), genes, calm, *empty.map);
    for (const int side : {1, -1}) {
        if (opening.swerve_frames.empty()) break;
        Idea& idea = ideas.emplace_back(opening, frame_count, empty, side);
        if (const auto swerves = swerves_towards_ego(idea, genes, tracks, calm, random); !swerves.empty())
            screen(idea, swerves, calm, *empty.map);
    }
    if (!behaviours.empty())
        screen(ideas.emplace_back(opening, frame_count, std::move(behaviours)), genes, calm, *empty.map);
    return ideas;
}

}  // namespace

std::vector<Idea> ideas_for(PluginHost& host, const Scenario& calm, Random random, const Progress& progress) {
    constexpr double cost_of_sameness = 2;
    const Batch empty = batch_on(calm);
    const std::vector<Opening> openings = nearest_first(calm, *story::roads_of(calm.road));
    std::vector<std::vector<Behaviour>> behaviours(openings.size());
    for (std::size_t index = 0; index < std::min(most_borrowers, openings.size()); ++index) {
        progress.report("Looking for ideas", static_cast<double>(index) / most_borrowers);
        const Actor& actor = *openings[index].actor;
        if (!is_directed(calm.story, actor.id))
            behaviours[index] = rare_behaviours(host, calm, actor, random.next());
    }
    std::vector<std::vector<Idea>> by_actor(openings.size());
    kernels::share_out(static_cast<int>(openings.size()), [&](int index) {
        by_actor[index] =
            ideas_of(openings[index], std::move(behaviours[index]), calm, empty, random.keyed(index));
    });
    std::multimap<double, Idea> ranked;
    for (std::vector<Idea>& own : by_actor) {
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
