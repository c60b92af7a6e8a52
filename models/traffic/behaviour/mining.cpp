#include <numeric>

#include "models/common/weights.h"
#include "models/traffic/behaviour/bank.h"
#include "models/traffic/behaviour/samples.h"
#include "models/traffic/learning/log_labels.h"
#include "models/traffic/sentence/manoeuvres.h"
#include "models/traffic/traffic_model.h"
#include "models/traffic/view/onlooker.h"
#include "runtime/scenario/behaviour.h"

namespace nearmiss::traffic {
namespace {

/// By actor, and by token from frame 0.
using Surprises = std::vector<std::vector<double>>;

Surprises surprises_in(const Recording& recording, const Appraiser& appraiser) {
    const Episode& episode = recording.episode;
    const std::vector<LoggedDrive> drives = drives_of(*recording.map, episode.actors, episode.tracks);
    const std::vector<Lamp> lamps = lamps_of(episode.signals);
    Observations seen;
    std::vector<std::pair<int, int>> places;
    for (int frame = 0; frame < episode.frame_count; frame += token_frames) {
        std::vector<Agent> agents;
        for (int actor = 0; actor < std::ssize(drives); ++actor) {
            if (!episode.tracks[actor].at(frame)) continue;
            agents.push_back(drives[actor].agent_at(frame, lamps));
            seen.labels.push_back(label_from_log(agents.back(), drives[actor], frame));
            places.emplace_back(actor, frame / token_frames);
        }
        std::vector<int> selves(agents.size());
        std::iota(selves.begin(), selves.end(), 0);
        const auto encounters = encounters_of(agents, selves, agents);
        for (const int self : selves) seen.add(*recording.map, agents[self], encounters[self], agents);
    }
    Surprises surprises(drives.size(), std::vector<double>(episode.frame_count / token_frames + 1));
    for (std::size_t row = 0; const Appraisal& appraisal : appraiser.appraise(seen)) {
        const auto [actor, token] = places[row++];
        surprises[actor][token] = appraisal.surprise;
    }
    return surprises;
}

/// Of its least likely tokens among those of its first five seconds, so that what is rare comes soon.
double surprise_of(const Stretch& stretch, const Surprises& surprises) {
    std::array<double, 3> worst{};
    std::ranges::partial_sort_copy(
        std::span(surprises[stretch.actor]).subspan(stretch.frame / token_frames + 1, 10), worst,
        std::greater{});
    return std::reduce(worst.begin(), worst.end());
}

BankEntry entry_of(const Recording& recording, const Stretch& stretch, const Appraiser& appraiser,
                   const BehaviourVae& vae) {
    const Episode& episode = recording.episode;
    const Actor& actor = episode.actors[stretch.actor];
    const Track& track = episode.tracks[stretch.actor];
    const Motion motion = motion_of(track, stretch.frame);
    const Observations view = onlookers_view(*recording.map, episode.actors, episode.tracks, episode.signals,
                                             actor.id, stretch.frame);
    return {context_of(appraiser.appraise(view).front().features), vae.encode({&motion, 1}).front(),
            actor.type, track.at(stretch.frame)->speed,
            manoeuvres_of(*recording.map, {}, actor, track, stretch.frame, stretch.frame + behaviour_frames)
                .summary()};
}

}  // namespace

Json build_bank(const Job& job, const Progress& progress) {
    const Appraiser appraiser = load_appraiser(job.weights);
    const BehaviourVae vae(job.weights);
    const double rare_share = job.recipe.at("rare_share").get<double>();
    const std::vector<std::filesystem::path> parts = corpus_parts(job.work);
    const auto for_each_part = [&](const char* key) {
        return 1 + count_in(job.recipe, key) / static_cast<int>(parts.size());
    };
    Random random(job.seed);
    std::vector<BankEntry> entries;
    for (const std::filesystem::path& part : parts) {
        const Library library = read_library(part, Split::train);
        std::vector<std::pair<double, Stretch>> ranked;
        Surprises surprises;
        for (const Stretch& stretch : moving_stretches(library, for_each_part("tracks_searched"), random)) {
            if (ranked.empty() || ranked.back().second.recording != stretch.recording) {
                progress.report("Mining behaviours",
                                static_cast<double>(stretch.recording) / std::ssize(library.recordings));
                surprises = surprises_in(library.recordings[stretch.recording], appraiser);
            }
            ranked.emplace_back(surprise_of(stretch, surprises), stretch);
        }
        std::ranges::stable_sort(ranked, std::greater{}, [](const auto& entry) { return entry.first; });
        const auto rare = static_cast<std::size_t>(std::clamp(rare_share, 0.0, 1.0) * ranked.size());
        auto common = std::span(ranked).subspan(rare);
        random.shuffle(common);
        ranked.resize(std::min(ranked.size(), rare + for_each_part("common_tracks")));
        for (std::size_t i = 0; i < ranked.size(); ++i) {
            entries.push_back(
                entry_of(library.recordings[ranked[i].second.recording], ranked[i].second, appraiser, vae));
            entries.back().is_rare = i < rare;
        }
    }
    if (entries.empty()) throw Error("the corpus has no track that moves for 8 s");
    Json result =
        write_bank(entries, {{"smart", appraiser.hash}, {std::string(behaviour_vae_name), vae.hash()}}, job);
    result.erase("parameters");
    result["behaviours"] = entries.size();
    result["rare"] = std::ranges::count_if(entries, &BankEntry::is_rare);
    return result;
}

}  // namespace nearmiss::traffic
