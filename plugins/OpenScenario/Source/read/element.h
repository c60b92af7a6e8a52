#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "runtime/core/error.h"
#include "runtime/scenario/story/story.h"

namespace nearmiss::openscenario {

/// Refuses the whole file, where any other `Error` costs one element.
struct PastLimit : Error {
    explicit PastLimit(const Error& cause) : Error(cause) {}
};

struct Attribute {
    std::string text;
    bool is_bad = false;  ///< Its parameter or expression has no value, and `text` says why.
    mutable bool is_read = false;
    /// What `text` was worked out from, in terms of the file's own parameters. Empty if it depends on none.
    std::string expression;
    /// Those of the file's own that it names itself, and not through a local one.
    std::vector<std::string> own_parameters;
};

/// An element of a scenario, with its parameters put in and its catalog references replaced by their entries.
/// What is asked of it and is not there throws an `Error` that names its line.
///
/// Asking for a child or an attribute marks it as read, and unread.h lists the rest. So ask only for what you
/// act on, and ask for all of that each time, whatever the state of the scenario.
struct Element {
    std::string name;
    std::string place;  ///< "line 12", or "line 3 of Vehicles.xosc".
    std::map<std::string, Attribute, std::less<>> attributes;
    std::vector<Element> children;
    mutable bool is_read = false;
    /// No other element has it, and it is the same whenever the file is read.
    std::string key;
    /// For a catalog's entry: the catalog's key in `StorySource::files`. Its last child is the reference.
    std::string catalog;

    FileOrigin origin() const { return {place, key}; }
    Error fault(std::string_view what) const { return Error("{}: <{}> {}", place, name, what); }

    const Element* find(std::string_view child) const;
    const Element& at(std::string_view child) const;
    std::vector<const Element*> all(std::string_view child) const;
    /// The one that it holds of several possible.
    const Element& choice() const;

    const std::string& text(std::string_view attribute) const;
    std::string text(std::string_view attribute, std::string_view otherwise) const {
        return has(attribute) ? text(attribute) : std::string(otherwise);
    }
    double number(std::string_view attribute) const;
    double number(std::string_view attribute, double otherwise) const {
        return has(attribute) ? number(attribute) : otherwise;
    }
    int integer(std::string_view attribute) const;
    /// Its expression, or else its text.
    const std::string& field(std::string_view attribute) const;
    /// The one of `known` that it has, in any letter case, or else the first. Any other value stays unread.
    std::string_view word(std::string_view attribute, std::initializer_list<std::string_view> known) const;
    bool flag(std::string_view attribute) const;

    // These mark nothing.
    bool has(std::string_view attribute) const { return attributes.contains(attribute); }
    /// Empty if it is missing or bad.
    std::string_view peek(std::string_view attribute) const;
    /// Depth first.
    std::vector<const Element*> descendants(std::string_view descendant) const;

    /// Marks it and all that it holds as read, since a note names it as a whole or it asks for nothing.
    void mark_all_read() const;
};

bool equal_ignoring_case(std::string_view a, std::string_view b);
/// As much of a value as a message shows.
std::string shortened(std::string_view text);

}  // namespace nearmiss::openscenario
