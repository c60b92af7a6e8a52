#pragma once

#include "plugins/Events/Source/layout/plan.h"
#include "plugins/Events/Source/layout/relations.h"
#include "plugins/Events/Source/layout/stage.h"

namespace nearmiss::scene {

/// The names of the moves that constraints refer to. Each is also that of its event, after the actor's id.
namespace move_names {
inline constexpr std::string_view overtakes = "overtakes";
inline constexpr std::string_view returns = "returns to its lane";
inline constexpr std::string_view cuts_in = "cuts in";
}  // namespace move_names

/// Whom a part's sideways moves are towards.
struct Target {
    std::optional<double> offset;  ///< From the mover's own way. None if the two are on different roads.
    double width = 0;
    std::optional<Ending> ending;  ///< If the two are to meet.
};

/// Turns what a part does into moves, with usual values wherever the request gives none. The plan has its
/// way, offset and speeds already. Throws an `Error` for a lane that the road lacks.
void add_moves(const Stage& stage, const Relations& relations, const Target& target, Plan& plan);

/// Likewise for one whose way is a line across the road, which begins `to_lane` before the lane of the one
/// that it crosses.
void add_crossing_moves(const Stage& stage, const Target& target, double to_lane, Plan& plan);

/// For one who has joined a faster road: it gathers speed, unless it has other things to do.
void add_joining_move(const Part& part, double speed_of_road, Plan& plan);

}  // namespace nearmiss::scene
