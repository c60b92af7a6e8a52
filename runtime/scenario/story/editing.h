#pragma once

#include <functional>
#include <set>

#include "runtime/scenario/story/vocabulary.h"

// Edits that keep a story's references whole.

namespace nearmiss::story {

/// Visits the clause, and then its parts at any depth.
void for_each_clause(Clause& clause, Category category,
                     const std::function<void(Clause&, const KindInfo&)>& visit);
void for_each_clause(const Clause& clause, Category category,
                     const std::function<void(const Clause&, const KindInfo&)>& visit);
/// Likewise for those of an event, or for all of a story.
void for_each_clause(Event& event, const std::function<void(Clause&, const KindInfo&)>& visit);
void for_each_clause(const Event& event, const std::function<void(const Clause&, const KindInfo&)>& visit);
void for_each_clause(Story& story, const std::function<void(Clause&, const KindInfo&)>& visit);
void for_each_clause(const Story& story, const std::function<void(const Clause&, const KindInfo&)>& visit);

/// `wanted`, with a number after it if an event or a group has that name.
std::string free_event_name(const Story& story, const std::string& wanted);
/// Likewise among parameters and variables. Characters that a name cannot have become underscores.
std::string free_parameter_name(const Story& story, std::string wanted);

void rename_actor(Story& story, const std::string& from, const std::string& to);
/// These two throw an `Error` if the name is taken or not allowed. The first also renames a group, and the
/// second a variable.
void rename_event(Story& story, const std::string& from, const std::string& to);
void rename_parameter(Story& story, const std::string& from, const std::string& to);

/// Events that waited for one of them to begin or end take over its trigger.
void remove_events(Story& story, const std::set<std::string>& names);
/// Whatever used it keeps its present value.
void remove_parameter(Story& story, const std::string& name);

/// Removes what those actors do. A condition or action of another's event that names one of them stays as an
/// unsupported one, so that the event shows what it lacks and the test does not pass without it. Criteria
/// that name one go. Returns the names of the events that are left so.
std::vector<std::string> remove_actors(Story& story, const std::set<std::string>& ids);

}  // namespace nearmiss::story
