#include "models/scene/data/captions.h"
#include "plugins/ScenarioControl/Source/evaluation/evaluation.h"
#include "plugins/ScenarioControl/Source/evaluation/references.h"
#include "plugins/ScenarioControl/Source/generate_scene.h"
#include "plugins/ScenarioControl/Source/sampled_road.h"
#include "plugins/ScenarioControl/Source/scene_account.h"
#include "runtime/app/files.h"
#include "runtime/app/simulate.h"
#include "runtime/core/locations.h"
#include "runtime/metrics/findings.h"

namespace nearmiss::scene {
namespace {

constexpr double farthest_from_lane = 1.5;
constexpr double least_journey = 10;

/// Counts of cases that pass, by name, in the order in which they first come.
class Tally {
public:
    void count(const std::string& name, bool passes) {
        if (!counts_.contains(name)) counts_[name] = {0, 0};
        counts_[name] = {counts_[name][0].get<int>() + passes, counts_[name][1].get<int>() + 1};
    }

    Json figures() const {
        Json figures = Json::object();
        for (const auto& [name, count] : counts_.items())
            figures[name] = fmt::format("{}/{}", count[0].get<int>(), count[1].get<int>());
        return figures;
    }

private:
    Json counts_ = Json::object();
};

/// Returns the checks that were not met.
std::vector<Check> count_facts(Tally& tally, const Facts& label, const Facts& found) {
    std::vector<Check> misses;
    for (const Check& check : checks_of(label, found)) {
        const bool main_topic =
            check.subject == "layout" || check.subject == lanes_subject || check.subject == "traffic";
        tally.count(main_topic ? check.subject : "other topics", check.met);
        if (!check.met) misses.push_back(check);
    }
    return misses;
}

void count_placement(Tally& tally, const LaneGraph& graph, std::span<const Actor> actors) {
    tally.count("with overlap", has_overlap(actors));
    for (const Actor& actor : actors) {
        if (!is_motor_vehicle(actor.type)) continue;
        tally.count("vehicles off their lane", std::ranges::none_of(graph.lanes, [&](const GraphLane& lane) {
                        return lane.type == LaneType::driving &&
                               lane.centre.project(actor.start.position).distance <= farthest_from_lane;
                    }));
    }
}

void count_raw(Tally& tally, const Facts& label, const Scene& scene) {
    count_facts(tally, label, measured(scene.graph, scene.actors));
    count_placement(tally, scene.graph, scene.actors);
    tally.count("valid lane graphs", count_faults(scene.graph) == 0);
}

void count_rollout(Tally& tally, const Scenario& scenario) {
    const Rollout& rollout = scenario.rollouts.back();
    const std::vector<Finding> findings = findings_of(scenario, rollout);
    for (const Actor& actor : scenario.actors) {
        if (!is_motor_vehicle(actor.type)) continue;
        const auto found = [&](FindingKind kind) {
            return std::ranges::any_of(findings, [&](const Finding& each) {
                return each.kind == kind && (each.actor == actor.id || each.other == actor.id);
            });
        };
        const Track& track = *rollout.find_track(actor.id);
        const bool travels =
            distance(track.states.front().position, track.states.back().position) >= least_journey;
        tally.count("vehicles that collide", found(FindingKind::contact));
        tally.count("vehicles that leave the road", found(FindingKind::off_road));
        tally.count("vehicles that reach a road's end", track.end_frame() < rollout.frame_count);
        tally.count("vehicles that travel 10 m", travels);
        if (actor.id == ego_id) tally.count("egos that travel 10 m", travels);
    }
}

Json stage_row(std::string_view stage, const Tally& tally) {
    Json row{{"stage", stage}};
    row.update(tally.figures());
    return row;
}

}  // namespace

Json evaluate(PluginHost& host, const Job& job, const Progress& progress) {
    const std::vector<Caption> prompts =
        read_captions(resource_folder() / "prompts" / job.recipe.at("prompts").get<std::string>());
    const std::filesystem::path keep = job.recipe.at("keep").get<std::string>();
    const SimulateOptions options{
        .seconds = job.recipe.at("seconds").get<double>(), .seed = job.seed, .device = job.device};
    const Models models(job.weights, job.device, progress);
    const SceneModel& model = models.scene;
    const Progress quiet{.stop = progress.stop};

    Tally reading, text_alone, unguided, raw, shipped, rollouts;
    Json misses = Json::array();
    for (std::size_t index = 0; index < prompts.size(); ++index) {
        progress.report("Evaluating scenes", static_cast<double>(index) / prompts.size());
        const auto& [prompt, label] = prompts[index];
        const TextEmbedding text = model.embed(prompt);
        const Facts asked = model.read(text);
        const std::vector<Check> misread = count_facts(reading, label, asked);

        Random random = Random(job.seed).keyed(prompt);
        const Facts facts = completed(asked, random);
        const std::vector<Scene> samples =
            model.sample({{.facts = facts, .show_facts = false, .text = &text},
                          {.facts = facts, .text = &text},
                          {.facts = facts, .text = &text, .keeps_apart = false}},
                         random, quiet);
        count_raw(text_alone, label, samples[0]);
        count_raw(raw, label, samples[1]);
        count_raw(unguided, label, samples[2]);

        const SceneRequest request{.prompt = prompt, .seconds = options.seconds, .seed = job.seed};
        const Scenario scenario = simulate(host, generate_scene(models, request, quiet), options, quiet);
        const LaneGraph graph = lane_graph_of(scenario.road);
        for (const Check& miss : count_facts(shipped, label, measured(graph, scenario.actors))) {
            misses.push_back({{"number", index + 1},
                              {"topic", miss.subject},
                              {"label", miss.asked},
                              {"measured", miss.measured},
                              {"misread", std::ranges::count(misread, miss.subject, &Check::subject) > 0},
                              {"prompt", prompt}});
        }
        count_placement(shipped, graph, scenario.actors);
        if (options.seconds > 0) count_rollout(rollouts, scenario);
        if (!keep.empty()) save_scenario(host, scenario, keep / fmt::format("{:02}.nearmiss", index + 1));
    }
    Json result{
        {"prompts", prompts.size()},
        {"scenes",
         {stage_row("prompt as read", reading), stage_row("raw, text alone", text_alone),
          stage_row("raw, unguided", unguided), stage_row("raw", raw), stage_row("shipped", shipped)}},
        {"rollouts", rollouts.figures()},
        {"misses", misses}};
    if (job.recipe.at("references") == 0) return result;
    if (std::filesystem::exists(job.work / scene_corpus_name)) {
        result.update(evaluate_places(models, job, progress));
    } else {
        result["realism"] = "not measured, since it needs the corpus that `nearmiss train corpus` makes";
    }
    return result;
}

}  // namespace nearmiss::scene
