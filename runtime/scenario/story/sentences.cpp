#include "runtime/scenario/story/sentences.h"

#include <fmt/ranges.h>

namespace nearmiss::story {
namespace {

std::string gap_text(const Clause& clause, Category category, std::string_view gap, const Values& values) {
    const KindInfo& kind = kind_of(clause, category);
    if (const Clause* part = part_of(clause, gap))
        return sentence_of(*part, kind.part(gap)->category, values);
    const FieldInfo* field = kind.field(gap);
    const std::string_view text = field_of(clause, category, gap);
    if (!field || text.empty()) return "?";
    if (field->type == FieldType::actors) {
        const bool needs_all = field_of(clause, category, "needs") == "all" && gap == "actor";
        return fmt::format("{}", fmt::join(ids_in(text), needs_all ? " and " : " or "));
    }
    const std::string value = is_evaluated(*field) ? resolved(text, values) : std::string(text);
    const auto number = field->type == FieldType::number ? number_in(value) : std::nullopt;
    return number ? worded(*number, field->quantity) : value;
}

}  // namespace

std::string worded(double si_value, Quantity quantity) {
    const Unit& unit = usual_unit(quantity);
    const double scale = quantity == Quantity::curvature ? 1e5 : 100;
    const std::string number = text_of(std::round(si_value * unit.per_si * scale) / scale + 0.0);
    return unit.symbol.empty() || quantity == Quantity::angle ? number + std::string(unit.symbol)
                                                              : fmt::format("{} {}", number, unit.symbol);
}

std::string sentence_of(const Clause& clause, Category category, const Values& values) {
    std::string_view rest = form_of(clause, category).sentence;
    std::string sentence;
    for (const std::string_view gap : gaps_in(rest)) {
        sentence += rest.substr(0, rest.find('{'));
        sentence += gap_text(clause, category, gap, values);
        rest.remove_prefix(rest.find('}') + 1);
    }
    sentence += rest;
    if (const auto* words = std::get_if<Sentence>(&clause.direction))
        sentence += fmt::format(" (\"{}\")", words->text);
    if (category != Category::condition) return sentence;
    const double delay = number_in(resolved(field_of(clause, category, "delay"), values)).value_or(0);
    return delay > 0 ? fmt::format("{}, {} later", sentence, worded(delay, Quantity::time)) : sentence;
}

std::string sentence_of(const Trigger& trigger, const Values& values) {
    std::vector<std::string> groups;
    for (const std::vector<Clause>& group : trigger) {
        std::vector<std::string> conditions;
        for (const Clause& condition : group)
            conditions.push_back(sentence_of(condition, Category::condition, values));
        groups.push_back(fmt::format("{}", fmt::join(conditions, " and ")));
    }
    return fmt::format("{}", fmt::join(groups, ", or "));
}

std::string sentence_of(const Event& event, const Values& values) {
    std::vector<std::string> actions;
    for (const Clause& action : event.actions)
        actions.push_back(sentence_of(action, Category::action, values));
    return fmt::format(
        "{}: {}{}{}", event.trigger.empty() ? "at the start" : "when " + sentence_of(event.trigger, values),
        fmt::join(event.actors, ", "), event.actors.empty() ? "" : " ", fmt::join(actions, " and "));
}

}  // namespace nearmiss::story
