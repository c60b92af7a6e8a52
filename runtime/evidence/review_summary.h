#pragma once

#include "runtime/evidence/review_queue.h"

namespace nearmiss {

/// What `nearmiss report FOLDER` says: the counts, who signed, each scenario's result and verdict, and all
/// notes. Of a campaign, the cases that pass and that nobody has reviewed are only counted.
Json summary_of(const ReviewQueue& queue);

}  // namespace nearmiss
