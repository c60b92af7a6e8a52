#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "models/traffic/view/observation.h"

namespace nearmiss::traffic {

inline constexpr int lane_change_count = 3;
inline constexpr int prediction_width = 2 * token_bins + lane_change_count;

/// One agent's probabilities for its next token.
struct Prediction {
    std::span<const float> row;

    std::span<const float> acceleration() const { return row.first(token_bins); }
    std::span<const float> steering() const { return row.subspan(token_bins, token_bins); }
    double chance_of(LaneChange change) const { return row[2 * token_bins + static_cast<int>(change)]; }
};

/// A network, as the rollout sees it.
struct Policy {
    /// `prediction_width` values for each row.
    std::function<std::vector<float>(const Observations&)> predict;
    std::map<std::string, std::string> models;  ///< Each model's name and the hash of its weights.
};

}  // namespace nearmiss::traffic
