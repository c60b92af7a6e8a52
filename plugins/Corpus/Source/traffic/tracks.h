#pragma once

#include <vector>

#include "runtime/scenario/rollout.h"

namespace nearmiss::corpus {

/// Positions as a simulator or a camera gave them, one for each frame: with corners, jumps and noise.
struct RawTrack {
    std::vector<Vec2> points;
    std::vector<double> z;
    double first_heading = 0;
    double setback = 0;  ///< How far the centre of the box is behind the points.
};

/// States whose heading and speed agree with their motion. Headings are continuous, not wrapped.
std::vector<ActorState> smooth_states(const RawTrack& raw, ActorType type);

/// Sets each speed from the positions around it.
void derive_speeds(std::vector<ActorState>& states);

/// False if the track asks for more than tyres or legs can give.
bool is_plausible(const Track& track, ActorType type);

/// These take the states of two frames in a row.
double acceleration_between(const ActorState& from, const ActorState& to);
double lateral_acceleration_between(const ActorState& from, const ActorState& to);

}  // namespace nearmiss::corpus
