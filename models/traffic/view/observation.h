#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "models/traffic/view/query.h"

namespace nearmiss::traffic {

struct Directed {
    std::vector<std::int64_t> rows;
    std::vector<float> features;  ///< `direction_width` for each.
};

/// How far a label gives way to what the backbone would do undirected.
enum class Deference { none, if_slower, if_faster, wholly };

/// What to do, as training is told it. No network sees it.
struct Label {
    TokenPlan tokens;
    LaneChange lane_change = LaneChange::none;
    Deference deference = Deference::none;
};

/// Queries as the columns that LibTorch takes.
struct Observations {
    std::vector<float> own;
    std::vector<float> others;
    std::vector<float> eagerness;
    std::array<Directed, modality_count> directed;
    std::vector<Label> labels;  ///< One for each row in training, and otherwise none.

    int rows() const { return static_cast<int>(eagerness.size()); }
    const Directed& directed_by(Modality modality) const { return directed[static_cast<int>(modality)]; }

    void add(const Query& query);
    void add(const RoadView& map, const Agent& agent, const Encounters& encounters,
             std::span<const Agent> agents);
    /// Directs the row that was added last. `features` is padded with zeros.
    void direct(Modality modality, std::span<const float> features);

    std::vector<Query> queries() const;
};

}  // namespace nearmiss::traffic
