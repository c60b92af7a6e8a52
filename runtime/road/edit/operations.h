#pragma once

#include "runtime/road/edit/draft.h"

// What each edit does to a draft, before its junctions are fitted again.

namespace nearmiss::road_edit {

// lanes.cpp
void perform(Draft& draft, const SetLaneCounts& edit);
void perform(Draft& draft, const AddLane& edit);
void perform(Draft& draft, const AddTurnLane& edit);
void perform(Draft& draft, const AddAccelerationLane& edit);
void perform(Draft& draft, const RemoveLane& edit);
void perform(Draft& draft, const SetLaneWidth& edit);
void perform(Draft& draft, const SetLaneType& edit);

// rules.cpp
void perform(Draft& draft, const SetLimit& edit);
void perform(Draft& draft, const SetMark& edit);
void perform(Draft& draft, const SetControl& edit);
void perform(Draft& draft, const AddCrossing& edit);
void perform(Draft& draft, const RemoveCrossing& edit);
void perform(Draft& draft, const SetTurns& edit);
void perform(Draft& draft, const SetDrivingSide& edit);

// shape.cpp
void perform(Draft& draft, const MovePoint& edit);
void perform(Draft& draft, const MoveJunction& edit);
void perform(Draft& draft, const Raise& edit);

// topology.cpp
void perform(Draft& draft, const SplitRoad& edit);
void perform(Draft& draft, const JoinRoads& edit);
void perform(Draft& draft, const DeleteRoad& edit);

// drawing.cpp
void perform(Draft& draft, const DrawRoad& edit);

}  // namespace nearmiss::road_edit
