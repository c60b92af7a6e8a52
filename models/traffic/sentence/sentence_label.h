#pragma once

#include "models/traffic/sentence/sentence_state.h"
#include "models/traffic/view/observation.h"

namespace nearmiss::traffic {

/// A plain way to do what the sentence asks, wherever the agent is. Logs show a manoeuvre only where it was
/// called for, so training needs these labels too. They never drive in the product.
Label label_for(const SentenceState& sentence, const RoadMap& map, const Agent& agent,
                const Encounter* leader, int frame);

}  // namespace nearmiss::traffic
