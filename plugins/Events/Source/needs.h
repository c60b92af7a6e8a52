#pragma once

#include "models/scene/facts.h"
#include "plugins/Events/Source/furnishing.h"
#include "runtime/scenario/request/request.h"

namespace nearmiss::scene {

/// The road that a request's event needs.
struct Needs {
    Facts facts;  ///< Those that were asked for, and what follows from the event.
    Furnishing furnishing;
    double top_speed = 0;  ///< Of any road user.
    double longest_gap = 0;
    bool has_event = false;
    std::vector<std::string> conflicts;  ///< Where the event overruled the road that was asked for.
};

Needs needs_of(const Request& request);

/// With the numbers that no road user can reach brought within reach, and named in `not_done`.
Request within_reach(Request request, std::vector<std::string>& not_done);

/// Names each asked rate that a road of this grip does not allow.
void name_rates_beyond_grip(const Request& request, double grip, std::vector<std::string>& not_done);

}  // namespace nearmiss::scene
