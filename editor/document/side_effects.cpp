#include "editor/document/side_effects.h"

#include <QCoreApplication>

#include "editor/document/story_edits.h"
#include "runtime/scenario/story/editing.h"

namespace nearmiss::editor {
namespace {

struct SideEffects {
    Q_DECLARE_TR_FUNCTIONS(SideEffects)
};

int count_unplayed(const Event& event) {
    int count = 0;
    story::for_each_clause(event, [&](const Clause& clause, const story::KindInfo& /*kind*/) {
        count += clause.kind == "unsupported" ? 1 : 0;
    });
    return count;
}

QStringList lost_with_actors(const Story& before, const Story& after) {
    std::map<std::string_view, const Event*> kept;
    for (const Event& event : after.events) kept.emplace(event.name, &event);
    std::vector<std::string> deleted, broken, retriggered;
    for (const Event& event : before.events) {
        const auto now = kept.find(event.name);
        if (now == kept.end()) {
            deleted.push_back(event.name);
        } else if (count_unplayed(*now->second) > count_unplayed(event)) {
            broken.push_back(event.name);
        } else if (now->second->trigger != event.trigger) {
            retriggered.push_back(event.name);
        }
    }
    QStringList news;
    if (!deleted.empty()) news << SideEffects::tr("Events deleted too: %1.").arg(list_text(deleted));
    if (!broken.empty()) news << SideEffects::tr("Events that now lack an actor: %1.").arg(list_text(broken));
    if (!retriggered.empty())
        news << SideEffects::tr("Events with a changed trigger: %1.").arg(list_text(retriggered));
    if (after.criteria.size() < before.criteria.size())
        news << SideEffects::tr("Criteria deleted too: %1.")
                    .arg(before.criteria.size() - after.criteria.size());
    if (after.stop != before.stop) news << SideEffects::tr("The stop trigger has changed.");
    return news;
}

std::vector<std::string> newly_unused(const Story& before, const Story& after) {
    if (after.parameters.empty()) return {};
    const auto was_used = parameters_used_in(before), is_used = parameters_used_in(after);
    std::vector<std::string> names;
    for (const Parameter& parameter : after.parameters) {
        if (was_used.contains(parameter.name) && !is_used.contains(parameter.name))
            names.push_back(parameter.name);
    }
    return names;
}

}  // namespace

QStringList side_effects_of(const Scenario& before, const Scenario& after) {
    QStringList news;
    if (after.actors.size() < before.actors.size()) news = lost_with_actors(before.story, after.story);
    if (const auto unused = newly_unused(before.story, after.story); !unused.empty())
        news << SideEffects::tr("Parameters that are no longer used: %1.").arg(list_text(unused));
    return news;
}

QString list_text(const std::vector<std::string>& names) {
    constexpr std::size_t most_names = 3;
    QStringList first;
    for (const std::string& name : std::span(names).first(std::min(names.size(), most_names)))
        first << SideEffects::tr("“%1”").arg(QString::fromStdString(name));
    if (names.size() <= most_names) return first.join(", ");
    return SideEffects::tr("%1 and %2 more").arg(first.join(", ")).arg(names.size() - most_names);
}

}  // namespace nearmiss::editor
