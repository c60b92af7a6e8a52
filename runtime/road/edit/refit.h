#pragma once

#include "runtime/road/edit/draft.h"

namespace nearmiss::road_edit {

/// Fits each junction to its ends that the draft has touched. A connecting road that still fits stays as it
/// is. Arms are set back where a corner needs the room, and if that is not enough it throws a `Refusal`.
void refit_junctions(Draft& draft);

}  // namespace nearmiss::road_edit
