#pragma once

#include <memory>

#include "runtime/story/term.h"

namespace nearmiss::story {

struct Condition {
    Term term;
    int index = 0;    ///< Among the script's conditions.
    int watched = 0;  ///< The node that an `event` condition is about.
};

using ConditionGroups = std::vector<std::vector<Condition>>;

/// The whole story, a group, an event or an action.
struct Node {
    int parent = -1;
    std::vector<int> children;
    const Event* event = nullptr;  ///< Of an event, and of its actions.
    std::optional<Term> action;
    std::string_view name;
    ConditionGroups trigger;
    ConditionGroups stop;
    EventPriority priority = EventPriority::parallel;
    double repeats = 1;
    std::vector<int> actors;  ///< Of an event.
};

struct InitialAction {
    Term action;
    int actor = -1;  ///< -1 for a global one.
};

/// A story made ready to play with one run's actors. It does not change, so copies of a `Player` share it.
struct Script {
    /// The story is valid for those actors.
    Script(std::shared_ptr<const Story> source, std::span<const Actor> actors);

    std::shared_ptr<const Story> story;
    Values values;
    std::vector<InitialAction> initial;
    std::vector<Node> nodes;       ///< The whole story first. Actions advance in this order.
    std::vector<int> event_nodes;  ///< In the order of the story's events.
    int condition_count = 0;
    std::vector<int> named_actors;  ///< Only their states are needed. Sorted, and each once.
    std::vector<std::string> switched_lights;
    bool watches_road_edge = false;
    double latest_time = 0;  ///< That any condition names.
    double longest_delay = 0;
};

}  // namespace nearmiss::story
