#include "plugins/ScenarioControl/Source/reading.h"

#include <string_view>

namespace nearmiss::scene {
namespace {

constexpr std::string_view spaces = " \t\r\n";
constexpr std::string_view stops = ",;:.!?";

/// The stretches between punctuation, as views of `prompt`. The stop in "1.5" ends none.
std::vector<std::string_view> clauses_of(std::string_view prompt) {
    std::vector<std::string_view> clauses;
    for (std::size_t from = prompt.find_first_not_of(spaces), to = from; to < prompt.size(); ++to) {
        const bool last = to + 1 == prompt.size();
        const bool stop = stops.find(prompt[to]) != std::string_view::npos &&
                          (last || spaces.find(prompt[to + 1]) != std::string_view::npos);
        if (!stop && !last) continue;
        const std::string_view clause = prompt.substr(from, to - from + (stop ? 0 : 1));
        if (!clause.empty()) clauses.push_back(clause);
        from = prompt.find_first_not_of(spaces, to + 1);
        if (from == std::string_view::npos) break;
        to = from - 1;
    }
    return clauses;
}

}  // namespace

Reading read_prompt(const SceneModel& model, const std::string& prompt) {
    if (prompt.empty()) return {};
    Reading reading{.text = model.embed(prompt)};
    reading.asked = model.read(*reading.text);
    const std::vector<std::string_view> clauses = clauses_of(prompt);
    if (clauses.size() < 2 || reading.asked == Facts{}) return reading;
    for (const std::string_view clause : clauses) {
        if (model.read(model.embed(std::string(clause))) != Facts{}) continue;
        const std::string rest = std::string(prompt).erase(clause.data() - prompt.data(), clause.size());
        if (model.read(model.embed(rest)) == reading.asked) reading.unread.emplace_back(clause);
    }
    return reading;
}

}  // namespace nearmiss::scene
