#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "runtime/core/error.h"

namespace nearmiss::openscenario {

/// An element of a scenario, with its parameters put in and its catalog references replaced by their entries.
/// What is asked of it and is not there throws an `Error` that names its line.
struct Element {
    std::string name;
    std::string place;  ///< "line 12", or "line 3 of Vehicles.xosc".
    std::map<std::string, std::string, std::less<>> attributes;
    std::vector<Element> children;

    Error fault(std::string_view what) const { return Error("{}: <{}> {}", place, name, what); }

    const Element* find(std::string_view child) const;
    const Element& at(std::string_view child) const;
    std::vector<const Element*> all(std::string_view child) const;
    /// The one that it holds of several possible.
    const Element& choice() const;
    /// Depth first.
    std::vector<const Element*> descendants(std::string_view descendant) const;

    bool has(std::string_view key) const { return attributes.contains(key); }
    const std::string& text(std::string_view key) const;
    std::string text(std::string_view key, std::string_view otherwise) const {
        return has(key) ? text(key) : std::string(otherwise);
    }
    double number(std::string_view key) const;
    double number(std::string_view key, double otherwise) const { return has(key) ? number(key) : otherwise; }
    int integer(std::string_view key) const;
    bool flag(std::string_view key) const { return text(key, "") == "true" || text(key, "") == "1"; }
};

}  // namespace nearmiss::openscenario
