#pragma once

#include <span>

#include "models/traffic/motion/body.h"

namespace nearmiss::traffic {

/// A token is an acceleration and a steering, held for this many frames.
inline constexpr int token_frames = 5;
/// For each of the two. They are finest around zero.
inline constexpr int token_bins = 41;

/// Two positions on a scale whose ends, -1 and 1, are the centres of the outermost bins. Steering is relative
/// to the tightest curve that the speed allows, so that one vocabulary serves walking and the motorway.
struct Token {
    double acceleration = 0;
    double steering = 0;
};

/// Where a share of the full range lies on the scale.
double on_token_scale(double share);
constexpr double centre_of_bin(double bin) {
    return 2 * bin / (token_bins - 1) - 1;
}

Token token_of(const Action& action, double speed, const Limits& limits);
Action action_of(const Token& token, double speed, const Limits& limits);

/// The position below which the share `quantile` of the bins' probability lies.
double position_at(std::span<const float> probabilities, double quantile);

}  // namespace nearmiss::traffic
