#include "models/request/learning/evaluation.h"

#include <fmt/ranges.h>

#include "models/common/weights.h"
#include "models/request/learning/narratives.h"
#include "models/request/settling.h"
#include "models/request/tagger.h"
#include "runtime/scenario/request/prompt_text.h"

namespace nearmiss::request {
namespace {

using enum Deed;
using Answers = std::map<std::string, std::string>;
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

std::string manoeuvre_of(const Part& part) {
    const std::vector<Deed> deeds = part.deeds();
    if (part.does(reverse)) return "reverses";
    if (!deeds.empty() && (deeds.back() == stand || deeds.back() == park)) return "stops";
    if (part.does_any({turn_left, u_turn})) return "turns left";
    if (part.does(turn_right)) return "turns right";
    if (part.does(overtake)) return "passes";
    if (part.does_any({change_lane, cut_in, cut_out, merge, pull_out})) return "changes lane";
    // The codes give what a party did before it tried to avoid the crash.
    const bool slows =
        !deeds.empty() && (deeds.back() == brake || deeds.back() == brake_hard || deeds.back() == slow);
    return slows && !part.asked.has(Key::strikes) && (deeds.size() < 2 || deeds[deeds.size() - 2] != swerve)
               ? "stops"
               : "goes on";
}

std::string direction_of(const Request& request, const Part* other) {
    if (!other || other->kind() == Kind::object) return "alone";
    if (other->is_at(Where::oncoming)) return "oncoming";
    const auto crosses = [](const Part& part) {
        return part.is_at(Where::side_road) || part.is_at(Where::driveway);
    };
    if (crosses(*other) || crosses(request.ego()) || other->does(cross)) return "crossing";
    if (other->does_any({cut_in, merge})) return "beside";
    return std::string(name_of(other->asked.choice<Where>(Key::place).value_or(Where::roadside)));
}

Answers answers_of(const Request& request) {
    const Part* other = other_of(request);
    const auto ending = request.scene.choice<Ending>(Key::outcome);
    return {{"other's kind", other ? std::string(name_of(other->kind())) : "nobody"},
            {"ego's manoeuvre", manoeuvre_of(request.ego())},
            {"other's manoeuvre", other ? manoeuvre_of(*other) : "nobody"},
            {"direction", direction_of(request, other)},
            {"outcome", ending == Ending::contact ? "contact" : "no contact"}};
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
        if (std::ranges::count(right, answers.at(fact)) == 0) facts.push_back(fact);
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

Json row_of(const std::string& source, std::string_view reader, std::span<const Truth> truths,
            std::span<const Answers> answers) {
    std::map<std::string, std::pair<int, int>> counts;
    for (std::size_t i = 0; i < truths.size(); ++i) {
        const std::vector<std::string> misses = misses_of(answers[i], truths[i]);
        const auto count = [&](const std::string& fact, bool is_right) {
            counts[fact].first += is_right;
            ++counts[fact].second;
        };
        for (const auto& [fact, right] : truths[i]) count(fact, std::ranges::count(misses, fact) == 0);
        count("all", misses.empty());
    }
    Json row{{"source", source}, {"reader", reader}};
    for (const char* fact :
         {"other's kind", "ego's manoeuvre", "other's manoeuvre", "direction", "outcome", "all"})
        row[fact] = fmt::format("{}/{}", counts[fact].first, counts[fact].second);
    return row;
}

}  // namespace

Json evaluate_narratives(const Job& job, const Progress& progress) {
    Split split{};
    from_json(job.recipe.at("split"), split);
    const bool lists_misses = job.recipe.at("list_misses");
    if (lists_misses && split == Split::held_out)
        throw Error("the misses of the held-out narratives are not listed");
    const Tagger tagger(job.weights, job.device, progress);
    const Json codes = narrative_settings().at("codes");
    const std::vector<Narrative> narratives = narratives_of(job);
    const std::size_t most = count_in(job.recipe, "most");
    Json result{{"narratives", Json::array()}, {"doubts", Json::array()}};
    for (const std::string source : {"investigators", "hundred-car", "companies"}) {
        std::vector<const Narrative*> taken;
        for (const Narrative& each : narratives) {
            if (each.source == source && each.split == split && !each.coded.empty()) taken.push_back(&each);
        }
        Random(job.seed).shuffle(taken);
        taken.resize(std::min(taken.size(), most));
        std::vector<Truth> truths;
        std::vector<Answers> answers;
        int doubted = 0, wrong_without_doubt = 0;
        for (const Narrative* narrative : taken) {
            progress.report("Reading narratives",
                            static_cast<double>(truths.size()) / static_cast<double>(taken.size()));
            const Reading reading = reading_of(tagger.mark(narrative->text));
            const Request request = settled(reading);
            const std::vector<std::string> misses = misses_of(
                answers.emplace_back(answers_of(request)), truths.emplace_back(truth_of(*narrative, codes)));
            const bool has_doubt =
                !reading.unread.empty() || std::ranges::any_of(reading.not_done, says_not_understood);
            doubted += has_doubt;
            wrong_without_doubt += !has_doubt && !misses.empty();
            if (lists_misses && !misses.empty())
                result["misses"].push_back(fmt::format("{}: {}", narrative->id, fmt::join(misses, ", ")));
        }
        result["narratives"].push_back(row_of(source, "shipped", truths, answers));
        result["narratives"].push_back(
            row_of(source, "commonest answer", truths, std::vector(truths.size(), commonest_of(truths))));
        result["doubts"].push_back({{"source", source},
                                    {"narratives", taken.size()},
                                    {"doubted", doubted},
                                    {"wrong and not doubted", wrong_without_doubt}});
    }
    return result;
}

}  // namespace nearmiss::request
