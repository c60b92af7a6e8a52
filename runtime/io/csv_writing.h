#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include <fmt/ranges.h>

#include "runtime/scenario/story/units.h"

namespace nearmiss {

/// In quotes if it needs them, and never a formula that a spreadsheet would run.
inline std::string csv_cell(std::string text) {
    if (text.find_first_of("=+-@\t\r") == 0 && !story::number_in(text)) text.insert(0, "_");
    if (text.find_first_of(",;\"\r\n") == std::string::npos) return text;
    std::string cell = "\"";
    for (const char letter : text) cell.append(letter == '"' ? 2 : 1, letter);
    return cell + '"';
}

inline std::string csv_line(std::vector<std::string> cells) {
    std::ranges::transform(cells, cells.begin(), csv_cell);
    return fmt::format("{}\n", fmt::join(cells, ","));
}

}  // namespace nearmiss
