#pragma once

#include <string>

#include "runtime/scenario/scenario.h"

namespace nearmiss::osi {

enum class TraceType { sensor_view, ground_truth };

/// The last rollout as a binary OSI trace: one message for each frame, after its length.
std::string trace_of(const Scenario& scenario, TraceType type);

}  // namespace nearmiss::osi
