#include "models/traffic/motion/token.h"

#include <algorithm>

namespace nearmiss::traffic {
namespace {

// Both ranges reach a little past any limit, so that the limit itself can be asked for.
constexpr double acceleration_range = 10.5;
constexpr double steering_range = 1.1;
/// The scale is quadratic but for this share.
constexpr double linear_share = 0.08;

double share_at(double position) {
    return position * (linear_share + (1 - linear_share) * std::abs(position));
}

}  // namespace

double on_token_scale(double share) {
    const double root = std::sqrt(linear_share * linear_share + 4 * (1 - linear_share) * std::abs(share));
    return std::copysign((root - linear_share) / (2 * (1 - linear_share)), share);
}

Token token_of(const Action& action, double speed, const Limits& limits) {
    const auto position = [](double share) { return on_token_scale(std::clamp(share, -1.0, 1.0)); };
    return {position(action.acceleration / acceleration_range),
            position(action.curvature / (steering_range * limits.curvature_at(speed)))};
}

Action action_of(const Token& token, double speed, const Limits& limits) {
    return {share_at(token.acceleration) * acceleration_range,
            share_at(token.steering) * steering_range * limits.curvature_at(speed)};
}

double position_at(std::span<const float> probabilities, double quantile) {
    double below = 0;
    for (int bin = 0; bin < token_bins; ++bin) {
        if (below + probabilities[bin] > quantile) {
            return centre_of_bin(bin - 0.5 + (quantile - below) / probabilities[bin]);
        }
        below += probabilities[bin];
    }
    return 1;
}

}  // namespace nearmiss::traffic
