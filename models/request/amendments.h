#pragma once

#include "models/request/reading.h"

// Rules for wording that the tagger was not taught, or that grammar settles.

namespace nearmiss::request {

/// Adds and corrects tags, before the marks are read.
void amend(Marked& marked, bool is_report);

/// "Behind a hedge" names scenery, and no road user. It is taken out of the marks, and returned by the owner
/// of whoever is hidden. What lines the road is returned under `unnamed_owner`. Each is a choice of
/// `Key::scenery`.
std::map<int, int> take_scenery(Marked& marked);

}  // namespace nearmiss::request
