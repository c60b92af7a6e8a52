#pragma once

#include <array>
#include <optional>
#include <string>

#include <iconv.h>

#include "runtime/core/error.h"

namespace nearmiss {

/// Nothing if the bytes are not in `encoding`, or `target` lacks one of their characters.
inline std::optional<std::string> converted(const char* encoding, const char* target, std::string& bytes) {
    std::string text;
    text.reserve(bytes.size());
    char* from = bytes.data();
    std::size_t unread = bytes.size();
    iconv_t converter = iconv_open(target, encoding);
    for (std::size_t before = 0; unread != before;) {
        before = unread;
        std::array<char, 1 << 16> chunk{};
        char* to = chunk.data();
        std::size_t room = chunk.size();
        iconv(converter, &from, &unread, &to, &room);
        text.append(chunk.data(), to);
    }
    iconv_close(converter);
    if (unread > 0) return std::nullopt;
    return text;
}

inline std::optional<std::string> utf8_from(const char* encoding, std::string& bytes) {
    return converted(encoding, "UTF-8", bytes);
}

/// The text of a file, without its byte order mark.
inline std::string utf8_of(std::string bytes) {
    constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
    if (bytes.starts_with(utf8_mark)) bytes.erase(0, utf8_mark.size());
    const bool is_wide = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
    auto text = utf8_from(is_wide ? "UTF-16" : "UTF-8", bytes);
    if (!text && is_wide) throw Error("is cut off, or is not the UTF-16 that it starts as");
    // What Excel writes in western Europe and the Americas.
    if (!text) text = utf8_from("WINDOWS-1252", bytes);
    if (!text) throw Error("is not text in UTF-8, UTF-16 or Windows-1252; save it as UTF-8");
    return std::move(*text);
}

}  // namespace nearmiss
