#include "models/request/learning/narratives.h"

#include <sstream>

#include <fmt/ranges.h>

#include "models/common/weights.h"
#include "models/request/settling.h"
#include "plugins/ScenarioControl/Source/evaluation/evaluation.h"
#include "plugins/ScenarioControl/Source/evaluation/track_judge.h"
#include "runtime/app/files.h"
#include "runtime/app/generate.h"
#include "runtime/scenario/request/prompt_text.h"

namespace nearmiss::scene {
namespace {

using enum Deed;
using request::Narrative;
/// For each fact that is coded, the answers that agree with the code.
using Truth = std::map<std::string, std::vector<std::string>>;

/// The party that the ego strikes or is struck by, or else the first other.
const Part* other_of(const Request& request) {
    if (const auto struck = request.ego().party(Key::strikes)) return &request.parts[*struck];
    const auto others = request.others();
    const auto striker =
        std::ranges::find_if(others, [](const Part& part) { return part.party(Key::strikes) == 0; });
    return striker != others.end() ? &*striker : others.empty() ? nullptr : &others.front();
}

/// The answers that tracks which follow the part may get. Tracks do not tell a drift from a lane change, nor
/// whom braking is for.
std::vector<std::string> manoeuvres_of(const Part& part) {
    const std::vector<Deed> deeds = part.deeds();
    if (part.does(reverse)) return {"reverses"};
    if (part.kind() == Kind::object || (!deeds.empty() && (deeds.back() == stand || deeds.back() == park)))
        return {"stops"};
    if (part.does_any({turn_left, u_turn})) return {"turns left"};
    if (part.does(turn_right)) return {"turns right"};
    if (part.does(turn_off)) return {"turns right", "turns left"};
    if (part.is_at(Where::side_road) || part.is_at(Where::driveway)) {
        if (!part.does(straight)) return {"goes on", "turns left", "turns right"};
    } else if (part.does_any({cut_in, merge, pull_out})) {
        return {"changes lane"};
    }
    std::vector<std::string> answers{part.does(overtake) ? "passes" : "goes on"};
    if (part.does_any({change_lane, cut_out, drift, overtake, pull_over, lose_control, spin}) ||
        (part.is_at(Where::beside) && part.asked.has(Key::strikes)))
        answers.emplace_back("changes lane");
    if (part.does_any({brake, brake_hard, slow, pull_over, lose_control, spin, open_door}))
        answers.emplace_back("stops");
    if (part.asked.has(Key::side) && part.is_at(Where::behind)) answers.emplace_back("passes");
    return answers;
}

/// Empty if the request leaves it open.
std::vector<std::string> directions_of(const Request& request, const Part* other) {
    if (!other || other->kind() == Kind::object) return {"alone"};
    if (other->is_at(Where::oncoming)) return {"oncoming"};
    const auto crosses = [](const Part& part) {
        return part.is_at(Where::side_road) || part.is_at(Where::driveway);
    };
    const auto place = other->asked.choice<Where>(Key::place);
    if (crosses(*other) || other->does(cross) || (crosses(request.ego()) && !place)) return {"crossing"};
    if (place == Where::beside || (!place && other->does_any({cut_in, merge}))) return {"beside"};
    if (place != Where::ahead && place != Where::behind) return {};
    const bool is_in_other_lane = other->asked.has(Key::side) ||
                                  other->does_any({cut_in, change_lane, overtake, pull_out}) ||
                                  request.ego().does_any({change_lane, cut_in, pull_out});
    if (is_in_other_lane) return {std::string(name_of(*place)), "beside"};
    return {std::string(name_of(*place))};
}

/// What a scenario that follows the request has to show.
Truth truth_of(const Request& request) {
    const Part* other = other_of(request);
    Truth truth{{"ego's manoeuvre", manoeuvres_of(request.ego())}};
    if (const auto directions = directions_of(request, other); !directions.empty())
        truth["direction"] = directions;
    if (const auto ending = request.scene.choice<Ending>(Key::outcome);
        ending && ending != Ending::no_contact)
        truth["outcome"] = {std::string(name_of(*ending)),
                            other || ending == Ending::contact ? "" : "incident"};
    if (!other) return truth;
    const bool is_told_by_size = other->kind() == Kind::pickup || other->kind() == Kind::semi;
    truth["other's kind"] = {
        std::string(is_told_by_size ? name_of(other->kind()) : name_of(type_of(other->kind())))};
    truth["other's manoeuvre"] = manoeuvres_of(*other);
    const auto side = other->asked.choice<Side>(Key::side);
    if (side && side <= Side::right && !other->is_at(Where::oncoming) && !other->is_at(Where::roadside) &&
        !other->asked.has(Key::relative_to))
        truth["side"] = {std::string(name_of(*side))};
    return truth;
}

/// A code is known by how it begins. One that is not known, such as "Other", is not counted.
Truth truth_of(const Narrative& narrative, const Json& codes) {
    Truth truth;
    for (const auto& [fact, code] : narrative.coded) {
        const std::string table = fact.ends_with("manoeuvre") ? "manoeuvre" : fact;
        for (const auto& [beginning, answers] : codes.at(table).items()) {
            if (code.starts_with(beginning)) truth.emplace(fact, answers.get<std::vector<std::string>>());
        }
    }
    return truth;
}

std::vector<std::string> misses_of(const Answers& answers, const Truth& truth) {
    std::vector<std::string> facts;
    for (const auto& [fact, right] : truth) {
        if (!answers.contains(fact) || std::ranges::count(right, answers.at(fact)) == 0)
            facts.push_back(fact);
    }
    return facts;
}

Answers commonest_of(std::span<const Truth> truths) {
    std::map<std::string, std::map<std::string, int>> counts;
    for (const Truth& truth : truths) {
        for (const auto& [fact, right] : truth) {
            for (const std::string& answer : right) ++counts[fact][answer];
        }
    }
    Answers answers;
    for (const auto& [fact, own] : counts)
        answers[fact] =
            std::ranges::max_element(own, {}, [](const auto& each) { return each.second; })->first;
    return answers;
}

/// A text, and what is right for it. With a request, that is laid out in place of the text.
struct Trial {
    std::string id;
    std::string text;
    Truth truth;
    std::optional<Request> request{};
};

struct Verdict {
    Answers answers;
    std::vector<std::string> warnings;  ///< The product's own: unmet checks, and what it did not understand.
};

std::vector<std::string> warnings_of(const Scenario& scenario) {
    std::vector<std::string> warnings;
    std::ranges::copy_if(scenario.account.not_done, std::back_inserter(warnings), says_not_understood);
    for (const Account* account : {&scenario.account, &scenario.rollouts.back().account}) {
        for (const Check& check : account->checks) {
            if (!check.met)
                warnings.push_back(fmt::format("{}: {}, not {}", check.subject, check.measured, check.asked));
        }
    }
    return warnings;
}

Json row_of(const std::string& set, std::string_view by, std::span<const Trial> trials,
            std::span<const Verdict> verdicts) {
    std::map<std::string, std::pair<int, int>> counts;
    int warned = 0, wrong_unwarned = 0;
    for (std::size_t i = 0; i < trials.size(); ++i) {
        const std::vector<std::string> misses = misses_of(verdicts[i].answers, trials[i].truth);
        const auto count = [&](const std::string& fact, bool is_right) {
            counts[fact].first += is_right;
            ++counts[fact].second;
        };
        for (const auto& [fact, right] : trials[i].truth) count(fact, std::ranges::count(misses, fact) == 0);
        count("all", misses.empty());
        warned += !verdicts[i].warnings.empty();
        wrong_unwarned += !misses.empty() && verdicts[i].warnings.empty();
    }
    Json row{{"set", set}, {"by", by}};
    for (const char* fact :
         {"other's kind", "ego's manoeuvre", "other's manoeuvre", "direction", "outcome", "all"})
        row[fact] = fmt::format("{}/{}", counts[fact].first, counts[fact].second);
    row["not green"] = warned;
    row["wrong and green"] = wrong_unwarned;
    return row;
}

class Evaluation {
public:
    Evaluation(PluginHost& host, const Job& job, const Progress& progress)
        : host_(host), job_(job), progress_(progress), lists_misses_(job.recipe.at("list_misses")) {}

    void add(const std::string& set, std::vector<Trial> trials) {
        Random(job_.seed).shuffle(trials);
        trials.resize(std::min<std::size_t>(trials.size(), count_in(job_.recipe, "most")));
        std::vector<Verdict> verdicts;
        std::vector<Truth> truths;
        for (const Trial& trial : trials) {
            progress_.report("Evaluating narratives",
                             static_cast<double>(verdicts.size()) / static_cast<double>(trials.size()));
            verdicts.push_back(verdict_on(trial));
            truths.push_back(trial.truth);
            if (lists_misses_) list(trial, verdicts.back());
        }
        result["narratives"].push_back(row_of(set, "Nearmiss", trials, verdicts));
        result["narratives"].push_back(row_of(set, "commonest answer", trials,
                                              std::vector(trials.size(), Verdict{commonest_of(truths), {}})));
    }

    Json result{{"narratives", Json::array()}};

private:
    /// A text that is refused has no answers.
    Verdict verdict_on(const Trial& trial) const {
        try {
            const Scenario scenario = generate(host_,
                                               {.prompt = trial.text,
                                                .fields = trial.request,
                                                .rollout = {.seed = job_.seed, .device = job_.device}},
                                               {.stop = progress_.stop});
            const std::filesystem::path keep = job_.recipe.at("keep").get<std::string>();
            if (!keep.empty()) save_scenario(host_, scenario, keep / (trial.id + ".nearmiss"));
            std::set<std::string> background;
            for (const Actor& actor : scenario.actors) {
                if (!scenario.request->casts(actor.id)) background.insert(actor.id);
            }
            return {judge_tracks(outputs_of(host_, scenario, "tracks.csv").front().bytes, background),
                    warnings_of(scenario)};
        } catch (const Error& error) {
            return {{}, {error.what()}};
        }
    }

    void list(const Trial& trial, const Verdict& verdict) {
        std::vector<std::string> misses = misses_of(verdict.answers, trial.truth);
        for (std::string& fact : misses)
            fact = fmt::format("{} is {}, not {}", fact,
                               verdict.answers.contains(fact) ? verdict.answers.at(fact) : "none",
                               trial.truth.at(fact).front());
        if (!misses.empty() || !verdict.warnings.empty())
            result["misses"].push_back(fmt::format("{}: {} | {}", trial.id, fmt::join(misses, "; "),
                                                   fmt::join(verdict.warnings, "; ")));
    }

    PluginHost& host_;
    const Job& job_;
    const Progress& progress_;
    bool lists_misses_;
};

std::vector<Trial> coded_trials(const Job& job, const std::string& source, request::Split split) {
    const Json codes = request::narrative_settings().at("codes");
    std::vector<Trial> trials;
    for (const Narrative& each : request::narratives_of(job)) {
        if (each.source == source && each.split == split && !each.coded.empty())
            trials.push_back({each.id, each.text, truth_of(each, codes)});
    }
    return trials;
}

std::vector<Trial> labelled_trials(const Job& job, const Progress& progress) {
    const SceneModel model(job.weights, job.device, progress);
    std::vector<Trial> trials;
    for (const request::Example& example : request::marked_narratives(job)) {
        const Request label = request_of(model, request::reading_of(request::marked(example)));
        trials.push_back({fmt::format("labelled-{}", trials.size() + 1), "", truth_of(label), label});
    }
    return trials;
}

/// Each line has a "text", and for some facts the answers that are right.
std::vector<Trial> described_trials(const std::filesystem::path& file) {
    std::vector<Trial> trials;
    std::istringstream lines(naming_file(file, [&] { return read_file(file); }));
    for (std::string line; std::getline(lines, line);) {
        Json record = parse_json(line);
        const std::string text = record.at("text");
        record.erase("text");
        trials.push_back({fmt::format("description-{}", trials.size() + 1), text, record.get<Truth>()});
    }
    return trials;
}

}  // namespace

Json evaluate_narratives(PluginHost& host, const Job& job, const Progress& progress) {
    require_shipped_weights(job);
    request::Split split{};
    from_json(job.recipe.at("split"), split);
    const bool shows_cases =
        job.recipe.at("list_misses") || !job.recipe.at("keep").get<std::string>().empty();
    if (shows_cases && split == request::Split::held_out)
        throw Error("the held-out narratives are neither listed nor kept");
    Evaluation evaluation(host, job, progress);
    std::istringstream sets(job.recipe.at("sets").get<std::string>());
    for (std::string set; std::getline(sets, set, ',');) {
        if (set == "investigators" || set == "hundred-car" || set == "companies")
            evaluation.add(set, coded_trials(job, set, split));
        else
            evaluation.add(set, set == "labelled" ? labelled_trials(job, progress) : described_trials(set));
    }
    return evaluation.result;
}

}  // namespace nearmiss::scene
