#pragma once

#include <string>

#include "runtime/core/json.h"

namespace nearmiss::html {

/// The hand-over summary of a folder or a campaign, from what `Reviews::summary_of` gave.
std::string summary_page_of(const Json& summary);

}  // namespace nearmiss::html
