#pragma once

#include "plugins/Events/Source/story/draft.h"

// The passes that make a story of a laid-out event, in their order. With the ego as it was laid out, none
// changes what happens.

namespace nearmiss::scene {

/// Declares the numbers that the story can follow, and puts them into its starts and its actions.
void add_parameters(Draft& draft);

/// Those who are on the ego's road act when they have their gap.
void trigger_by_gaps(Draft& draft);

/// One who is to act after another waits for that one's first event.
void trigger_by_order(Draft& draft);

/// Those whose ways meet the ego's set off as it approaches, and are synchronised where the request fixes
/// the meeting.
void trigger_by_meetings(Draft& draft);

/// The ego and its followers are handed to the traffic model when they have to react.
void add_reactions(Draft& draft);

/// The story is over after its last event, and not before ten seconds.
Trigger stop_trigger(const Draft& draft);

/// The part's gap in metres, as an expression.
std::string gap_of(const Draft& draft, const Player& player);

/// When whoever has to react is handed to the traffic model. None if there is no hazard.
std::optional<double> reaction_time(const Stage& stage);

/// The first frame in which an ego that never reacts touches another. None for one that reacts.
std::optional<int> unavoided_contact(const Stage& stage);

}  // namespace nearmiss::scene
