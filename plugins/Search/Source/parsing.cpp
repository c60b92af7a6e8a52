#include "plugins/Search/Source/parsing.h"

#include <ranges>

#include "runtime/core/error.h"
#include "runtime/io/xml/reading.h"

namespace nearmiss::search {

double number_in(std::string_view text, std::string_view context) {
    if (const auto number = xml::parse_number(text)) return *number;
    throw Error("{}: \"{}\" is not a number such as 12.5", context, text);
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts;
    for (const auto part : std::views::split(text, separator)) parts.emplace_back(part.begin(), part.end());
    return parts;
}

std::string for_shell(const std::vector<std::string>& words) {
    const auto is_plain = [](unsigned char letter) {
        return (letter < 0x80 && std::isalnum(letter)) ||
               std::string_view("-_./=:,+%@").find(letter) != std::string_view::npos;
    };
    std::string command;
    for (const std::string& word : words) {
        const char* quote = !word.empty() && std::ranges::all_of(word, is_plain) ? "" : "'";
        command.append(command.empty() ? "" : " ").append(quote);
        for (const char letter : word)
            command += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
        command += quote;
    }
    return command;
}

std::string line_of(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace nearmiss::search
