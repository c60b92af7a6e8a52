#include "models/traffic/evaluation/evaluation.h"

#include "models/common/weights.h"
#include "models/traffic/evaluation/contenders.h"
#include "models/traffic/evaluation/tables.h"
#include "models/traffic/sentence/sentence_reader.h"

namespace nearmiss::traffic {
namespace {

Recording recording_of(const Scenario& log, const std::string& place) {
    Recording recording{std::make_shared<RoadMap>(lane_graph_of(log.road)),
                        place,
                        true,
                        {.frame_count = log.rollouts.front().frame_count, .signals = log.signals}};
    recording.episode.tracks = log.rollouts.front().tracks;
    for (const Track& track : recording.episode.tracks)
        recording.episode.actors.push_back(log.actor(track.actor));
    return recording;
}

std::vector<Trial> first_simulated(std::vector<Trial> trials, int count) {
    std::erase_if(trials, [&](const Trial& trial) {
        return !trial.recording->recorded && (scored_in(trial).empty() || count-- <= 0);
    });
    return trials;
}

}  // namespace

Json evaluate(const Job& job, const std::vector<Scenario>& logs, const Progress& progress) {
    const Json& recipe = job.recipe;
    const auto wants = [&](const char* table) { return std::ranges::count(recipe.at("tables"), table) > 0; };
    Library library = read_library(corpus_parts(job.work).front(), recipe.at("split").get<Split>());
    for (const Scenario& log : logs) library.recordings.push_back(recording_of(log, recipe.at("logs")));
    const std::vector<Trial> trials = trials_of(library, count_in(recipe, "scenes"), job.seed);
    const Wording wording(recipe.at("wording"));
    SentenceReader reader;
    if (wants("control") || wants("sentences"))
        reader = load_sentence_reader(job.weights, job.device, progress);

    Json result{{"split", recipe.at("split")}, {"scenes", trials.size()}};
    std::vector<Contender> undirected = unlearned_drivers();
    std::vector<Contender> directed{given_sketches("path tracker, 1 point a second", {}, frames_per_second)};
    directed.front().options.baseline = true;
    for (const auto backbone : recipe.at("backbones").get<std::vector<BackboneKind>>()) {
        const auto named = [&](std::string_view what) {
            return fmt::format("{}, {}", name_of(backbone), what);
        };
        const auto with = [&](const std::set<Modality>& adapters) {
            Policy policy = load_policy(job.weights, backbone, adapters);
            policy.read = reader.read;
            for (const auto& [name, hash] : policy.models) result["models"][name] = hash;
            return policy;
        };
        undirected.push_back({named("raw"), with({}), {.guarded = false}});
        undirected.push_back({named("guarded"), with({})});
        if (wants("control")) {
            directed.push_back(given_sketches(named("sketch"), with({Modality::sketch}), token_frames));
            directed.push_back(given_sketches(named("sketch, 1 point a second"), with({Modality::sketch}),
                                              frames_per_second));
            directed.push_back(given_behaviours(named("behaviour"), with({Modality::behaviour})));
            directed.push_back(given_sentences(named("sentence"), with({Modality::sentence}), wording));
        }
        const auto add = [&](const char* table, const auto& make) {
            if (!wants(table)) return;
            Json rows = make();
            result[named(table)] = std::move(rows);
        };
        add("sketches", [&] {
            return sketch_table(trials, with({Modality::sketch}), count_in(recipe, "sketches"), progress);
        });
        add("sentences", [&] {
            return sentence_table(trials, with({Modality::sentence}), wording, count_in(recipe, "sentences"),
                                  progress);
        });
        add("transfer", [&] {
            return transfer_table(trials, with({Modality::behaviour}), Retrieval(job.weights),
                                  count_in(recipe, "transfers"), progress);
        });
    }
    const std::vector<Trial> few = first_simulated(trials, count_in(recipe, "realism_scenes"));
    if (wants("safety")) result["safety"] = safety_table(trials, undirected, progress);
    if (wants("realism"))
        result["realism"] = realism_table(few, undirected, count_in(recipe, "rollouts"), progress);
    if (wants("control"))
        result["control"] = realism_table(few, directed, count_in(recipe, "rollouts"), progress);
    return result;
}

}  // namespace nearmiss::traffic
