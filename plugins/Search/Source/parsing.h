#pragma once

#include <string>
#include <string_view>
#include <vector>

// The pieces of a goal, an axis or a threshold, as the user writes them.

namespace nearmiss::search {

/// `context` is for the message.
double number_in(std::string_view text, std::string_view context);

std::vector<std::string> split(std::string_view text, char separator);

}  // namespace nearmiss::search
