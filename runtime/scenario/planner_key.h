#pragma once

#include <string>
#include <string_view>

namespace nearmiss {

/// Under this key, a rollout's account names its planner among its models.
inline const std::string planner_key = "planner";

/// In place of a planner's name: the traffic model drives the ego, whatever the story tells that to do.
inline constexpr std::string_view traffic_planner = "traffic";

}  // namespace nearmiss
