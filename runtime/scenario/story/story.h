#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "runtime/scenario/direction.h"

// Who does what, when, and what counts as passing. The semantics are those of OpenSCENARIO XML.

namespace nearmiss {

/// Where something stands in an opened file. Empty for what was made here.
struct FileOrigin {
    std::string place;  ///< For messages: "line 12".
    std::string key;    ///< For the file's format, to find it again.

    bool operator==(const FileOrigin&) const = default;
};

/// A condition, an action, a criterion, or a part of one such as a place. vocabulary.h lists the kinds.
struct Clause {
    std::string kind;
    /// A number is in SI units. Any value may be "$parameter" or "${expression}". The ids of several actors
    /// are on a line each.
    std::map<std::string, std::string, std::less<>> fields;
    std::vector<Clause> parts;
    std::string role;     ///< Of a part, in the clause that holds it.
    Direction direction;  ///< Of a sketch, sentence, behaviour or manoeuvre.
    FileOrigin origin;

    bool operator==(const Clause&) const = default;
};

/// It fires when all conditions of any one group hold.
using Trigger = std::vector<std::vector<Clause>>;

/// What an event does to the running events of its group when its trigger fires.
enum class EventPriority { parallel, override, skip };
constexpr auto names_of(EventPriority) {
    return std::to_array<std::string_view>({"parallel", "override", "skip"});
}

struct Event {
    std::string name;  ///< No other event or group has it.
    std::vector<std::string> actors;
    Trigger trigger;              ///< Without one, it begins as soon as it can.
    std::vector<Clause> actions;  ///< They begin together, and the event ends with the last.
    std::string group;            ///< May be empty.
    EventPriority priority = EventPriority::parallel;
    std::string repeats = "1";            ///< How often it may run. A number, like a field.
    bool is_optional = false;             ///< The test counts even if it never happens.
    bool adds_triggering_actors = false;  ///< Those for whom its trigger, or else its group's, held act too.
    FileOrigin origin;

    bool operator==(const Event&) const = default;
};

/// Events and groups that can begin only while this runs. It ends when they all have.
struct EventGroup {
    std::string name;
    std::string kind;   ///< What an opened file calls it: "Act", say.
    std::string group;  ///< The one that it is in. May be empty.
    Trigger trigger;
    Trigger stop;
    std::string repeats = "1";
    FileOrigin origin;

    bool operator==(const EventGroup&) const = default;
};

struct Parameter {
    std::string name;
    /// A number in `unit`, a text, or an expression of other parameters. In an expression, and so in its
    /// result, each number is in SI units.
    std::string value;
    std::string unit;  ///< One of units.h, or empty.
    /// The range that sliders and sweeps cover, in `unit`. A value may lie outside it.
    std::optional<double> least;
    std::optional<double> most;
    FileOrigin origin;

    bool operator==(const Parameter&) const = default;
};

/// The files that a story was read from, so that it can leave as it came.
struct StorySource {
    std::string format;                        ///< Its extension. Empty if there is none.
    std::string file;                          ///< The key of the main one in `files`.
    std::map<std::string, std::string> files;  ///< Their bytes, by their paths from the main one's folder.
    std::map<std::string, std::string> notes;  ///< Whatever else the format keeps.

    bool operator==(const StorySource&) const = default;
};

/// No contact, on the road, no red light, progress, and every event happened.
std::vector<Clause> default_criteria();

struct Story {
    std::vector<Parameter> parameters;
    std::vector<Parameter> variables;  ///< Actions change them, and conditions test them.
    /// Done before the first frame. Only their actors and actions count, and they need no names.
    std::vector<Event> initial;
    std::vector<Event> events;
    std::vector<EventGroup> groups;
    std::vector<Clause> criteria = default_criteria();
    Trigger stop;  ///< Without one, the story is over when its events are.
    StorySource source;

    bool operator==(const Story&) const = default;
};

}  // namespace nearmiss
