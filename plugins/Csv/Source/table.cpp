#include "plugins/Csv/Source/table.h"

#include <algorithm>
#include <optional>
#include <utility>

#include <iconv.h>

#include "runtime/core/error.h"

namespace nearmiss::csv {
namespace {

/// Nothing if the bytes are not in that encoding.
std::optional<std::string> utf8_from(const char* encoding, std::string bytes) {
    std::string text(3 * bytes.size(), '\0');
    char* from = bytes.data();
    char* to = text.data();
    std::size_t unread = bytes.size();
    std::size_t room = text.size();
    iconv_t converter = iconv_open("UTF-8", encoding);
    iconv(converter, &from, &unread, &to, &room);
    iconv_close(converter);
    text.resize(text.size() - room);
    return unread == 0 ? std::optional(text) : std::nullopt;
}

std::string trimmed(std::string cell) {
    for (std::size_t size = 0; size != cell.size();) {
        size = cell.size();
        for (const std::string_view space : {" ", "\t", "\u00a0"}) {
            if (cell.starts_with(space)) cell.erase(0, std::max(space.size(), cell.find_first_not_of(' ')));
            if (cell.ends_with(space)) cell.resize(cell.size() - space.size());
        }
    }
    return cell;
}

/// Takes one cell off the front of `text`, and leaves what ends it.
std::string take_cell(std::string_view& text, char separator) {
    std::string cell;
    const std::size_t start = text.find_first_not_of(' ');
    const bool quoted = start != text.npos && text[start] == '"';
    if (quoted) text.remove_prefix(start);
    for (std::size_t close = 0;
         quoted && text.starts_with('"') && (close = text.find('"', 1)) != text.npos;) {
        cell += text.substr(1, close - 1);
        text.remove_prefix(close + 1);
        if (text.starts_with('"')) cell += '"';
    }
    const std::size_t end = std::min(text.size(), text.find_first_of(std::string{separator, '\r', '\n'}));
    cell += text.substr(0, end);
    text.remove_prefix(end);
    return cell;
}

}  // namespace

std::string decode(std::string bytes) {
    constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
    if (bytes.starts_with(utf8_mark)) bytes.erase(0, utf8_mark.size());
    const bool is_wide = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
    auto text = utf8_from(is_wide ? "UTF-16" : "UTF-8", bytes);
    if (!text && is_wide) throw Error("is cut off, or is not the UTF-16 that it starts as");
    // What Excel writes in western Europe and the Americas.
    if (!text) text = utf8_from("WINDOWS-1252", bytes);
    if (!text) throw Error("is not text in UTF-8, UTF-16 or Windows-1252; save it as CSV UTF-8");
    return *text;
}

std::vector<Row> split_rows(std::string_view text, char separator) {
    std::vector<Row> rows;
    for (int line = 1; !text.empty(); ++line) {
        Row row{line};
        for (bool more = true; more;) {
            std::string cell = take_cell(text, separator);
            line += static_cast<int>(std::ranges::count(cell, '\n'));
            row.cells.push_back(trimmed(std::move(cell)));
            more = text.starts_with(separator);
            text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
        }
        while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
        if (!row.cells.empty()) rows.push_back(std::move(row));
    }
    return rows;
}

std::string lowered(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) letter += letter >= 'A' && letter <= 'Z' ? 'a' - 'A' : 0;
    return lower;
}

std::string cell_for(std::string_view text) {
    if (text.find_first_of(",;\" ") == text.npos) return std::string(text);
    std::string cell = "\"";
    for (const char letter : text) cell.append(letter == '"' ? 2 : 1, letter);
    return cell + '"';
}

}  // namespace nearmiss::csv
