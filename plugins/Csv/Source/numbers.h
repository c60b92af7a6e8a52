#pragma once

#include <optional>
#include <string_view>

namespace nearmiss::csv {

/// Reads a finite number with `decimal_mark`, which is a point or a comma. The other of the two, a space or
/// an apostrophe may set off thousands.
std::optional<double> parse_number(std::string_view text, char decimal_mark);

}  // namespace nearmiss::csv
