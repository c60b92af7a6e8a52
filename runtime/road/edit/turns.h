#pragma once

#include "runtime/road/edit/draft.h"
#include "runtime/road/edit/passages.h"

namespace nearmiss::road_edit {

/// Decides which lane leads to which. The turns that there were stay, lanes and arms that are new get the
/// usual ones, and then the draft's orders are followed.
void assign_turns(const Draft& draft, JunctionPlan& plan);

/// Leads the pavements and other kerb lanes round the corners where they are new, or where an arm is.
void assign_corners(JunctionPlan& plan, bool is_rearranged);

}  // namespace nearmiss::road_edit
