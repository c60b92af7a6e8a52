#pragma once

#include <vector>

#include "runtime/road/road.h"
#include "runtime/scenario/signal_program.h"

namespace nearmiss {

/// A program for each traffic light that governs a lane, for a road that comes without any. The arms of a
/// junction take turns, with amber and all-red between them. At each junction some light is green from frame
/// 0.
std::vector<SignalProgram> default_signal_programs(const RoadNetwork& network);

}  // namespace nearmiss
