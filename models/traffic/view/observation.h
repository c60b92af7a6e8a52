#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "models/traffic/motion/token.h"
#include "models/traffic/motion/tracker.h"
#include "models/traffic/view/agent.h"

namespace nearmiss::traffic {

inline constexpr int own_width = 66;
inline constexpr int others_seen = 10;
inline constexpr int other_width = 30;
/// What an adapter sees of a direction. For a path, the first `preview_width` are measured from the simulated
/// state, and the rest are the time and what was fixed as the direction began.
inline constexpr int direction_width = 56;
inline constexpr int preview_width = 37;

/// The ways to direct an actor. Each has an adapter.
enum class Modality { sketch, behaviour, sentence };
constexpr auto names_of(Modality) {
    return std::to_array<std::string_view>({"sketch", "behaviour", "sentence"});
}
inline constexpr int modality_count = names_of(Modality{}).size();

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

/// The networks' input, one row for each agent, everything in that agent's own frame.
struct Observations {
    std::vector<float> own;
    std::vector<float> others;
    std::vector<float> eagerness;
    std::array<Directed, modality_count> directed;
    std::vector<Label> labels;  ///< One for each row in training, and otherwise none.

    int rows() const { return static_cast<int>(eagerness.size()); }
    const Directed& directed_by(Modality modality) const { return directed[static_cast<int>(modality)]; }

    /// With an eagerness of a half.
    void add(const RoadMap& map, const Agent& agent, std::span<const Encounter> encounters,
             std::span<const Agent> agents);
    /// Directs the row that was added last. `features` is padded with zeros.
    void direct(Modality modality, const std::vector<float>& features);
};

}  // namespace nearmiss::traffic
