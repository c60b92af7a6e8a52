#pragma once

#include "runtime/core/files.h"
#include "runtime/io/text_encoding.h"

// Prompts and reports in files.

namespace nearmiss {

inline bool is_json_lines(const std::filesystem::path& file) {
    return extension_of(file) == "jsonl" || extension_of(file) == "ndjson";
}

/// With plain line ends and without the spaces around it, so that it reads the same however it was saved.
inline std::string tidy_prose(std::string text) {
    constexpr std::string_view spaces = " \t\r\n";
    if (text.find('\n') != text.npos) std::erase(text, '\r');
    std::ranges::replace(text, '\r', '\n');
    return text.erase(text.find_last_not_of(spaces) + 1).erase(0, text.find_first_not_of(spaces));
}

/// In UTF-8. The `Error` names the cause only.
inline std::string read_prose(const std::filesystem::path& file) {
    constexpr std::uintmax_t most_bytes = 1 << 20;
    std::string text = utf8_of(read_file(file, most_bytes));
    if (text.find('\0') != text.npos) throw Error("is not a text file; save its text as .txt");
    return tidy_prose(std::move(text));
}

}  // namespace nearmiss
