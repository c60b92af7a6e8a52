#include "runtime/scenario/story/vocabulary.h"

#include <algorithm>
#include <ranges>

#include <fmt/ranges.h>

#include "runtime/core/error.h"
#include "runtime/scenario/story/kinds.h"

namespace nearmiss {

std::vector<Clause> default_criteria() {
    return {{"no_contact"}, {"on_road"}, {"no_red_light"}, {"progress"}, {"events_happen"}};
}

namespace story {

const FieldInfo* KindInfo::field(std::string_view field_name) const {
    const auto found = std::ranges::find(fields, field_name, &FieldInfo::name);
    return found == fields.end() ? nullptr : &*found;
}

const PartInfo* KindInfo::part(std::string_view role) const {
    const auto found = std::ranges::find(parts, role, &PartInfo::role);
    return found == parts.end() ? nullptr : &*found;
}

std::span<const KindInfo> all_kinds() {
    static const std::vector<KindInfo> kinds = [] {
        std::vector<KindInfo> all;
        for (const auto listed : {condition_kinds, action_kinds, criterion_kinds, part_kinds})
            std::ranges::move(listed(), std::back_inserter(all));
        return all;
    }();
    return kinds;
}

const KindInfo& kind_of(const Clause& clause, Category category) {
    for (const KindInfo& kind : all_kinds()) {
        if (kind.category == category && kind.name == clause.kind) return kind;
    }
    throw Error("\"{}\" is not known here", clause.kind);
}

std::string_view field_of(const Clause& clause, Category category, std::string_view name) {
    if (const auto found = clause.fields.find(name); found != clause.fields.end()) return found->second;
    const FieldInfo* field = kind_of(clause, category).field(name);
    return field ? field->usual : std::string_view();
}

const Clause* part_of(const Clause& clause, std::string_view role) {
    const auto found = std::ranges::find(clause.parts, role, &Clause::role);
    return found == clause.parts.end() ? nullptr : &*found;
}

const Form& form_of(const Clause& clause, Category category) {
    const auto fits = [&](const Form& form) {
        const std::vector<std::string_view> gaps = gaps_in(form.sentence);
        const auto is_filled = [&](std::string_view gap) {
            return !field_of(clause, category, gap).empty() || part_of(clause, gap);
        };
        return std::ranges::all_of(gaps, is_filled) &&
               std::ranges::all_of(form.fields, [&](const auto& field) {
                   return std::ranges::count(gaps, field.first) > 0 ||
                          field_of(clause, category, field.first) == field.second;
               });
    };
    const std::vector<Form>& forms = kind_of(clause, category).forms;
    return *std::find_if(forms.begin(), forms.end() - 1, fits);
}

Clause clause_of(const KindInfo& kind, const Form& form) {
    Clause clause{std::string(kind.name)};
    for (const auto& [name, value] : form.fields) {
        if (!value.empty()) clause.fields.emplace(name, value);
    }
    return clause;
}

std::vector<std::string_view> gaps_in(std::string_view sentence) {
    std::vector<std::string_view> gaps;
    for (std::size_t open = sentence.find('{'); open != std::string_view::npos;
         open = sentence.find('{', open + 1))
        gaps.push_back(sentence.substr(open + 1, sentence.find('}', open) - open - 1));
    return gaps;
}

std::vector<std::string> ids_in(std::string_view field) {
    std::vector<std::string> ids;
    for (const auto line : std::views::split(field, '\n')) ids.emplace_back(line.begin(), line.end());
    return ids;
}

std::string field_of_ids(std::span<const std::string> ids) {
    return fmt::format("{}", fmt::join(ids, "\n"));
}

}  // namespace story
}  // namespace nearmiss
