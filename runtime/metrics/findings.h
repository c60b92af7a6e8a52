#pragma once

#include <array>
#include <string>
#include <vector>

#include "runtime/scenario/scenario.h"

namespace nearmiss {

class RoadMap;

enum class FindingKind { contact, off_road, wrong_way, red_light, impossible_acceleration, side_slip };
constexpr auto names_of(FindingKind) {
    return std::to_array<std::string_view>(
        {"contact", "off_road", "wrong_way", "red_light", "impossible_acceleration", "side_slip"});
}

/// The first frame of something that a reviewer should look at.
struct Finding {
    FindingKind kind = FindingKind::contact;
    int frame = 0;
    std::string actor;
    std::string other;    ///< The second actor of a contact.
    double grip = 1;      ///< Of the road, for an acceleration.
    std::string scenery;  ///< For a contact without a second actor, the id of what was hit.
};

/// Each pair whose boxes overlap, and each motor vehicle whose centre leaves the carriageway, by time.
std::vector<Finding> accidents_of(const RoadMap& map, const std::vector<Actor>& actors,
                                  const Rollout& rollout);

/// The accidents, and what conduct.h finds, by time.
std::vector<Finding> findings_of(const Scenario& scenario, const Rollout& rollout);

/// "ego and car2 collide".
std::string describe(const Finding& finding);

}  // namespace nearmiss
