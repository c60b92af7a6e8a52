#pragma once

#include "models/request/marks.h"

// A report tells more than a scenario needs, so most of its words are passed over. A prompt is meant whole.

namespace nearmiss::request {

/// Whether it labels its parties, is long, or tells in several sentences who struck whom.
bool is_report(const Marked& marked);

/// Leaves only the marks of the story up to the first impact, and of the road users who matter to it.
void keep_story(Marked& marked);

/// If the text has no ego and its first road user is a party to a crash, that one becomes the ego.
void choose_unnamed_ego(Marked& marked);

}  // namespace nearmiss::request
