#pragma once

#include "runtime/story/world.h"

// What holds for an entity that is not ideal: its tyres have limits, and it turns about its rear axle.

namespace nearmiss::story {

/// The share of the friction circle that a bend or a lane change may take. The rest is for braking.
inline constexpr double cornering_share = 0.85;

/// When the story takes over: it follows its lane if it faces along one, and otherwise goes straight on.
void settle_on_course(Entity& entity, World& world);

/// Lowers the speed of this step to what the bends ahead allow, and regains it after them. `is_told` says
/// whether an action has set that speed.
void slow_for_bends(Entity& entity, World& world, bool is_told, double seconds);

/// After a step, turns its box so that the rear axle does not slide. An ideal body does that in its own way.
void turn_body(Entity& entity);

/// On a wet or icy road, as much of this step's change of speed as cornering leaves grip for.
double within_friction_circle(const Entity& entity, double grip, double seconds);

}  // namespace nearmiss::story
