#pragma once

#include "runtime/road/edit/edits.h"

namespace nearmiss::road_edit {

/// Throws a `Refusal` if the roads with these ids, or their neighbours, have a fault in `after` that they did
/// not have in `before`: a gap, a bend or slope that cannot be driven, a lane that leads nowhere, or an
/// overlap.
void require_no_new_fault(const RoadNetwork& before, const RoadNetwork& after,
                          const std::set<std::string>& ids);

}  // namespace nearmiss::road_edit
