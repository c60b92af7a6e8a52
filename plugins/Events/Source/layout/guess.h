#pragma once

#include "plugins/Events/Source/layout/context.h"

// The stations and times from which the solver starts. For a plain request they are its answer already.

namespace nearmiss::scene {

void place_ego(const Context& context);

/// Places the last plan by its link and its encounter. It may time the ego's anew.
void place_last(const Context& context);

/// Puts a plan in the way of one that an impact has set sliding.
void place_before_wreck(const Context& context, std::size_t plan, std::size_t wreck);

/// Where the ways of two plans meet.
Meeting meeting_of(const Problem& problem, std::size_t own, std::size_t other);

/// A gap that triggers has just been passed at its time, so that rounding does not delay the event.
double overshoot_for(const Problem& problem, std::size_t plan, double closing_speed);

}  // namespace nearmiss::scene
