#include "runtime/scenario/story/named_actors.h"

#include "runtime/scenario/story/editing.h"

namespace nearmiss::story {

std::set<std::string> named_actors(const Story& story) {
    std::set<std::string> ids;
    for (const auto* events : {&story.initial, &story.events}) {
        for (const Event& event : *events) ids.insert(event.actors.begin(), event.actors.end());
    }
    for_each_clause(story, [&](const Clause& clause, const KindInfo& kind) {
        for (const auto& [name, text] : clause.fields) {
            const FieldInfo* field = kind.field(name);
            if (!field || (field->type != FieldType::actor && field->type != FieldType::actors)) continue;
            for (std::string& id : ids_in(text)) ids.insert(std::move(id));
        }
    });
    return ids;
}

}  // namespace nearmiss::story
