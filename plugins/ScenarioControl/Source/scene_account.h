#pragma once

#include "models/scene/density.h"
#include "plugins/ScenarioControl/Source/ground.h"
#include "plugins/ScenarioControl/Source/reading.h"
#include "runtime/core/account.h"
#include "runtime/core/phrase.h"

namespace nearmiss::scene {

inline constexpr std::string_view lanes_subject = phrase("lanes in each direction");

/// Of a generated road, at its one place.
Facts measured(const LaneGraph& graph, std::span<const Actor> actors);

/// One check for each topic that was `asked` and can be measured.
std::vector<Check> checks_of(const Facts& asked, const Facts& measured);

/// Adds each topic that was asked for beside what the place and its traffic measure, what was left to chance,
/// and what the prompt asks for that this version cannot do.
void add_checks(Account& account, const Reading& reading, const Ground& ground,
                const TrafficMeasure& traffic);

/// In place of any earlier check of it.
void check_speed_limit(Account& account, const Fields& scene, const Ground& ground);

}  // namespace nearmiss::scene
