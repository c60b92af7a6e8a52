#pragma once

#include "runtime/scenario/story/expression.h"
#include "runtime/scenario/story/vocabulary.h"

// A story in English words. The editor words the same forms in the user's language.

namespace nearmiss::story {

/// A number with its usual unit, as in "50 km/h".
std::string worded(double si_value, Quantity quantity);
/// "ego is within 30 m of truck".
std::string sentence_of(const Clause& clause, Category category, const Values& values);
std::string sentence_of(const Trigger& trigger, const Values& values);
/// "when ego is within 30 m of truck: car brakes at 6 m/s²".
std::string sentence_of(const Event& event, const Values& values);

}  // namespace nearmiss::story
