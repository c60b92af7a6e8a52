#pragma once

#include "runtime/metrics/criteria/evidence.h"

// Criteria that bound a metric.

namespace nearmiss {

/// The kind of criterion that bounds a metric, such as "ttc", from that side. Throws an `Error` that lists
/// the metrics which have one.
std::string_view bound_kind(std::string_view metric, bool is_lower);

/// The criterion is of such a kind.
CriterionResult judge_bound(Evidence& evidence, const Criterion& criterion);

}  // namespace nearmiss
