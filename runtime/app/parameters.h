#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "runtime/app/simulate.h"

// What `--param` sets and a sweep varies.

namespace nearmiss {

/// A parameter of the story, a number of the prompt, the speed that an actor starts with, or a setting of the
/// ego's equipment.
struct Adjustable {
    struct RequestField {
        std::size_t part = 0;
        Key key{};
    };

    std::string name;
    std::string unit;   ///< One of story/units.h.
    std::string value;  ///< As it is now, in `unit`. Empty for a number that the prompt does not have.
    bool is_number = true;
    std::optional<double> least;  ///< The declared range, in `unit`.
    std::optional<double> most;

    bool is_declared = false;  ///< The story has a parameter of this name. It may have a `field` as well.
    std::optional<RequestField> field;
    std::string actor;          ///< Whose start speed it is, if it is neither.
    bool is_equipment = false;  ///< It is a setting of the ego's equipment.

    double in_si(double number) const;
};

struct Assignment {
    Adjustable target;
    std::string value;  ///< In the target's unit. A declared parameter also takes an expression.
};

/// The story's parameters, the prompt's other numbers, and the ego's speed.
std::vector<Adjustable> adjustables_of(const Scenario& scenario);

/// Also by the other names of a prompt's numbers: "gap" is the first other road user's, and "truck1.gap" that
/// actor's. "ID.speed" is any actor's. Throws an `Error` that lists the names which do exist.
Adjustable adjustable_named(const Scenario& scenario, std::string_view name);

/// The request with those assignments that are numbers of it. The scenario has to have one.
Request request_with(const Scenario& scenario, std::span<const Assignment> assignments);

/// The scenario with those values and no other change. A prompt's event is laid out again if its story cannot
/// follow a number. The rollouts are then out of date. Throws an `Error` that names a bad value.
Scenario with_values(PluginHost& host, Scenario scenario, std::span<const Assignment> assignments,
                     const SimulateOptions& options, const Progress& progress = {});

/// Adds criteria for the ego from texts such as "ttc=1" or "clearance:truck=2", in the units that users see.
/// Throws an `Error` that quotes a bad one.
void add_bounds(Scenario& scenario, std::span<const std::string> lower, std::span<const std::string> upper);

}  // namespace nearmiss
