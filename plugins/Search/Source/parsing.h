#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "runtime/core/json.h"

// The pieces of a goal, an axis or a command, as the user writes them.

namespace nearmiss::search {

/// `context` is for the message.
double number_in(std::string_view text, std::string_view context);

std::vector<std::string> split(std::string_view text, char separator);

/// The words as a shell command, each in quotes if it needs them.
std::string for_shell(const std::vector<std::string>& words);

/// On one line, whatever bytes its texts hold.
std::string line_of(const Json& value);

}  // namespace nearmiss::search
