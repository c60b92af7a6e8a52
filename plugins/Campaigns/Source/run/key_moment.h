#pragma once

#include "plugins/Search/Source/conclude.h"

namespace nearmiss::campaigns {

/// Where a rollout is decided: its contact, or else its first violation, or else its most critical frame.
struct KeyMoment {
    int frame = 0;
    std::string other;  ///< The road user whom it concerns. May be empty.
    std::string words;  ///< "contact".
};

KeyMoment key_moment_of(const search::Concluded& run);

/// A <figure> of that moment from above, with the two where they were shortly before.
std::string picture_of(const Scenario& scenario, const KeyMoment& moment);

}  // namespace nearmiss::campaigns
