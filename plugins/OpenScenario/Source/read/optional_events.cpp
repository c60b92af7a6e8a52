#include "plugins/OpenScenario/Source/read/optional_events.h"

#include "runtime/scenario/story/editing.h"
#include "runtime/scenario/story/expression.h"
#include "runtime/scenario/story/rules.h"

namespace nearmiss::openscenario {
namespace {

using story::Category;

/// Whether the ego could meet something else because of it.
bool matters(const Clause& action, const Event& event) {
    const auto field = [&](const char* name) { return story::field_of(action, Category::action, name); };
    if (action.kind == "unsupported") return field("is_broken") == "true";
    if (action.kind == "lamp")
        return field("state") == "on" && event.actors != std::vector{std::string(ego_id)};
    return action.kind != "set_variable";
}

/// Finds the events and groups that a run without a fault of the ego need not reach.
class Reachability {
public:
    explicit Reachability(const Story& story) : constants_(story::values_of(story)), values_(constants_) {
        story::for_each_clause(story, [&](const Clause& clause, const story::KindInfo& /*kind*/) {
            if (clause.kind == "set_variable") constants_.erase(clause.fields.at("variable"));
        });
        // A chain that runs against the order of the file takes a round for each link.
        constexpr int most_rounds = 20;
        for (int round = 0; round < most_rounds; ++round) {
            const std::size_t before = unreached_.size();
            for (const EventGroup& group : story.groups) visit(group);
            for (const Event& event : story.events) visit(event);
            if (unreached_.size() == before) break;
        }
    }

    bool may_be_unreached(const std::string& name) const { return unreached_.contains(name); }

private:
    template <class Part>
    void visit(const Part& part) {
        const auto is_blocked = [&](const std::vector<Clause>& conditions) {
            return std::ranges::any_of(conditions, [&](const Clause& each) { return need_not_hold(each); });
        };
        if (unreached_.contains(part.group) ||
            (!part.trigger.empty() && std::ranges::all_of(part.trigger, is_blocked)))
            unreached_.insert(part.name);
    }

    bool need_not_hold(const Clause& condition) const {
        const auto field = [&](const char* name) {
            return std::string(story::field_of(condition, Category::condition, name));
        };
        if (condition.kind == "event")
            return field("state") != "is waiting" && unreached_.contains(field("event"));
        if (condition.kind == "contact") return field("actor") == ego_id || field("others") == ego_id;
        if (condition.kind == "off_road") return field("actor") == ego_id;
        const auto constant = constants_.find(field("variable"));
        if (condition.kind == "variable" && constant != constants_.end())
            return !story::obeys(constant->second, field("rule"), story::resolved(field("value"), values_));
        return condition.kind == "end_of_road";
    }

    story::Values constants_;  ///< The parameters that no action changes.
    story::Values values_;
    std::set<std::string> unreached_;
};

}  // namespace

void mark_optional_events(Story& story) {
    const Reachability reachability(story);
    for (Event& event : story.events) {
        event.is_optional =
            reachability.may_be_unreached(event.name) ||
            std::ranges::none_of(event.actions, [&](const Clause& action) { return matters(action, event); });
    }
}

}  // namespace nearmiss::openscenario
