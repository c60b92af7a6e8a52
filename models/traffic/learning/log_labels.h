#pragma once

#include "models/traffic/learning/logged_drive.h"
#include "models/traffic/view/observation.h"

namespace nearmiss::traffic {

/// The line to steer by, and where the log is on it: the logged one, unless it is too short or goes where the
/// route does not. Walkers' logs are mostly sidesteps, so they steer by the route.
std::pair<const PathView*, double> line_to_follow(const Agent& agent, const LoggedDrive& drive, int frame);

/// What the log does from `frame` on, and the way back to it for an agent that is off it.
Label label_from_log(const Agent& agent, const LoggedDrive& drive, int frame);

}  // namespace nearmiss::traffic
