#pragma once

#include "runtime/scenario/scenario.h"

// A request's numbers as the parameters of its story, which `parameter_name` names.

namespace nearmiss {

/// Gives the scenario's request the values of the parameters that differ from those of `before`. One that was
/// set counts as asked for from then on.
void update_request(Scenario& scenario, const Story& before);

/// Whether setting the parameter is all that this value needs. Otherwise it needs a new layout.
bool story_follows(const Scenario& scenario, std::size_t part, Key key, double si_value);

/// Whether the two have the same road users, who do the same in the same scene.
bool differ_only_in_numbers(const Request& a, const Request& b);

}  // namespace nearmiss
