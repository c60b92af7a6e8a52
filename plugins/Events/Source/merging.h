#pragma once

#include <set>

#include "plugins/Events/Source/staging.h"

namespace nearmiss::scene {

/// One of an event's actors, and who plays it in the new layout.
struct Successor {
    std::string before;
    std::string after;
    bool keeps_start = false;  ///< A place or a speed that the user gave it still applies.
};

/// How the actors of a new scenario stem from those of an earlier one.
struct Lineage {
    std::set<std::string> same;  ///< Those who were not laid out anew.
    std::vector<Successor> successors;
};

/// The story of `before`, with what a layout wrote in it replaced by `event`, which may be null. All that the
/// user added, edited or deleted stays so. What cannot, for want of an actor or an event, is named in
/// `not_done`.
Story merged_story(const Scenario& before, const Lineage& lineage, const Staged* event,
                   std::vector<std::string>& not_done);

/// The first of the user's events and criteria that names a place or a light, and so needs the same road.
std::optional<std::string> tie_to_road(const Scenario& scenario);

}  // namespace nearmiss::scene
