#pragma once

#include "runtime/metrics/criteria/evidence.h"

namespace nearmiss {

/// Why the scenario or its rollout is not what a prompt or a direction asked for. Nothing if it is. Whatever
/// the criteria are, such a rollout does not pass.
std::optional<std::string> why_not_as_asked(Evidence& evidence);

}  // namespace nearmiss
