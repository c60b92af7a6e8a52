#pragma once

#include "runtime/scenario/scenario.h"

// What a request asks of scenery, beside what stands there.

namespace nearmiss {

/// A road user comes out from behind something that hid it for at least so many frames.
inline constexpr int least_hidden_frames = 5;

/// The frame in which the centres of the two are nearest. Nothing if they are never there together.
std::optional<int> frame_of_closest_approach(const Track& one, const Track& other);

/// In how many frames, up to their closest approach, `scenery` alone hides the actor from the ego on a clear
/// day. It is 0 for an actor that never comes out.
int frames_hidden_by(std::vector<SceneryObject> scenery, const Scenario& scenario, const Track& ego,
                     const Track& actor);

/// Of what each road user is hidden behind, and of what lines the road.
std::vector<Check> scenery_checks_of(const Request& request, const Scenario& scenario,
                                     const Rollout& rollout);

/// The scenery of one kind.
std::vector<SceneryObject> scenery_of_kind(const RoadNetwork& road, SceneryKind kind);

/// What a request's `Key::scenery` asks to line the road with. Nothing if it is not asked, or asks for none.
std::optional<SceneryKind> lining_asked_in(const Fields& scene);

}  // namespace nearmiss
