#pragma once

#include "runtime/scenario/request/request.h"

namespace nearmiss::scene {

/// How a part is laid out, relative to the ego.
enum class Role {
    along,     ///< On the ego's road, going its way or against it.
    across,    ///< Over the road, from its side.
    junction,  ///< On a way of its own through a junction or a merge.
    screen,    ///< Standing where it hides another.
    closure    ///< Cones that close a lane.
};

Role role_of(const Part& part, const Request& request);
bool has_role(const Request& request, Role role);

bool goes_on_foot(const Part& part);
/// +1 for a left turn, -1 for a right one, and otherwise 0.
int turn_of(const Part& part);
/// By a ramp, and not from the next lane.
bool joins_by_ramp(const Part& part, const Request& request);
/// Whether what it does can only happen at a junction.
bool needs_junction(const Part& part);
/// Whether it starts in a lane beside the ego's.
bool is_in_next_lane(const Part& part, const Request& request);
bool is_at_kerb(const Part& part);
bool has_siren(const Part& part);
/// A driveway is laid out as a narrow side road.
bool is_on_side_road(const Part& part);
bool comes_from_behind(const Part& part);
bool stands_at_first(const Part& part);
bool ends_standing(const Part& part);
/// If one at a junction takes turns, all do.
bool takes_turns(const Request& request, const Part& part);
/// Whether any of its deeds takes it out of its lane.
bool leaves_lane(const Part& part);
/// Whether cones close the ego's lane, and not that of another who has to come over.
bool closes_egos_lane(const Request& request);

}  // namespace nearmiss::scene
