#include "runtime/story/term.h"

#include <algorithm>

#include "runtime/core/phrase.h"

namespace nearmiss::story {

int index_of_actor(const std::string& id, const Values& values, const ActorIndices& actors) {
    auto found = actors.find(id);
    if (found == actors.end()) found = actors.find(resolved(id, values));
    if (found == actors.end()) throw Error("there is no actor \"{}\"", id);
    return found->second;
}

Term::Term(const Clause& clause, Category category, const Values& values, const ActorIndices& actors,
           const std::string& place)
    : clause_(&clause),
      kind_(&kind_of(clause, category)),
      place_(clause.origin.place.empty() ? place : clause.origin.place) {
    for (const auto& [name, text] : clause.fields) {
        const FieldInfo* info = kind_->field(name);
        if (!info || text.empty()) continue;
        Field& field = fields_.emplace_back(info->name, is_evaluated(*info) ? resolved(text, values) : text);
        field.number = number_in(field.text).value_or(0);
        if (info->type != FieldType::actor && info->type != FieldType::actors) continue;
        for (const std::string& id : ids_in(text)) field.actors.push_back(index_of_actor(id, values, actors));
    }
    for (const Clause& part : clause.parts) {
        if (const PartInfo* info = kind_->part(part.role))
            parts_.emplace_back(part, info->category, values, actors, place_);
    }
}

const Term::Field* Term::find_field(std::string_view name) const {
    const auto found = std::ranges::find(fields_, name, &Field::name);
    return found == fields_.end() ? nullptr : &*found;
}

std::string_view Term::text(std::string_view name) const {
    if (const Field* field = find_field(name)) return field->text;
    const FieldInfo* info = kind_->field(name);
    return info ? info->usual : std::string_view();
}

double Term::number(std::string_view name) const {
    const Field* field = find_field(name);
    return field ? field->number : number_in(text(name)).value_or(0);
}

std::span<const int> Term::actors(std::string_view name) const {
    const Field* field = find_field(name);
    return field ? field->actors : std::span<const int>();
}

const Term* Term::find(std::string_view role) const {
    const auto found =
        std::ranges::find_if(parts_, [&](const Term& part) { return part.clause_->role == role; });
    return found == parts_.end() ? nullptr : &*found;
}

const Term& Term::at(std::string_view role) const {
    const Term* part = find(role);
    if (!part) throw fault(fmt::format(phrase("lacks its {}"), role));
    return *part;
}

std::vector<const Term*> Term::all(std::string_view role) const {
    std::vector<const Term*> found;
    for (const Term& part : parts_) {
        if (part.clause_->role == role) found.push_back(&part);
    }
    return found;
}

void Term::list_actors(std::vector<int>& indices) const {
    for (const Field& field : fields_)
        indices.insert(indices.end(), field.actors.begin(), field.actors.end());
    for (const Term& part : parts_) part.list_actors(indices);
}

}  // namespace nearmiss::story
