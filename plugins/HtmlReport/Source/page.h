#pragma once

#include <string>

#include "runtime/scenario/scenario.h"

namespace nearmiss::html {

/// All of `report_of`, with pictures of the findings, the notes and the ego's most critical moment.
std::string page_of(const Scenario& scenario, const std::string& title);

}  // namespace nearmiss::html
