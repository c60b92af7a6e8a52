#pragma once

#include <vector>

#include "runtime/road/road.h"
#include "runtime/scenario/signal_program.h"

namespace nearmiss {

/// A program for every traffic light of a road that comes without any. Lights whose traffic would cross
/// take turns, with amber and all-red between them. At each junction some light is green from frame 0.
std::vector<SignalProgram> default_signal_programs(const RoadNetwork& network);

}  // namespace nearmiss
