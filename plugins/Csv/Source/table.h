#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace nearmiss::csv {

struct Row {
    int line = 0;
    std::vector<std::string> cells;  ///< Without quotes, surrounding spaces, or empty cells at the end.
};

/// The text of a file, without its byte order mark. UTF-16 becomes UTF-8.
std::string decode(std::string bytes);

/// The rows that are not empty, quoted as in RFC 4180 and with any kind of line ending.
std::vector<Row> split_rows(std::string_view text, char separator);

/// Only ASCII letters change, whatever the locale.
std::string lowered(std::string_view text);

/// The text, in quotes if it needs them.
std::string cell_for(std::string_view text);

}  // namespace nearmiss::csv
