#pragma once

#include "plugins/Campaigns/Source/run/key_moment.h"

// The words by which failures and errors are grouped. They name no actor and no measured number.

namespace nearmiss::campaigns {

/// For a contact: where the ego is hit, by what, how that moves, and whether the ego brakes. Otherwise the
/// criterion that is violated first.
std::string failure_group_of(const search::Concluded& run);

/// The first of the reasons, without its numbers.
std::string error_group_of(std::string_view reasons);

}  // namespace nearmiss::campaigns
