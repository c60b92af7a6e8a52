#include "runtime/cli/console.h"

#include <chrono>

#include <unistd.h>

namespace nearmiss::cli {
namespace {

using namespace std::chrono_literals;

std::string printable(std::string text) {
    std::ranges::replace_if(text, [](unsigned char c) { return c < ' '; }, ' ');
    return text;
}

void clear_progress_line() {
    if (isatty(STDERR_FILENO)) fmt::print(stderr, "\r\033[K");
}

std::string dump(const Json& value, int indent = -1) {
    return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

std::string text_of(const Json& value) {
    if (value.is_string()) return printable(value.get<std::string>());
    if (value.is_boolean()) return value.get<bool>() ? "yes" : "no";
    if (value.is_number_float()) return fmt::format("{:.5g}", value.get<double>());
    return value.is_null() ? "-" : dump(value);
}

std::string heading_of(std::string key) {
    std::ranges::replace(key, '_', ' ');
    return printable(std::move(key));
}

void print_table(const Json& rows, const std::string& indent) {
    Json widths = Json::object();
    Json headings = Json::object();
    for (const Json& row : rows) {
        for (const auto& [key, cell] : row.items()) {
            widths[key] = std::max(widths.value(key, key.size()), text_of(cell).size());
            headings[key] = heading_of(key);
        }
    }
    const auto print_row = [&](const Json& row) {
        std::string line = indent;
        for (const auto& [key, width] : widths.items()) {
            line += fmt::format("{:{}}  ", text_of(row.value(key, Json())), width.get<int>());
        }
        fmt::print("{}\n", line.substr(0, line.find_last_not_of(' ') + 1));
    };
    print_row(headings);
    for (const Json& row : rows) print_row(row);
}

void print_text(const Json& value, const std::string& indent) {
    if (value.is_array() && std::ranges::all_of(value, &Json::is_object)) {
        print_table(value, indent);
    } else if (value.is_array()) {
        for (const Json& item : value) fmt::print("{}- {}\n", indent, text_of(item));
    } else {
        for (const auto& [key, member] : value.items()) {
            if (member.is_structured() && !member.empty()) {
                fmt::print("{}{}:\n", indent, heading_of(key));
                print_text(member, indent + "  ");
            } else {
                fmt::print("{}{}: {}\n", indent, heading_of(key),
                           member.is_structured() ? "none" : text_of(member));
            }
        }
    }
}

}  // namespace

void print_result(const Json& result, bool as_json) {
    clear_progress_line();
    if (as_json) {
        fmt::print("{}\n", dump(result, 2));
    } else {
        print_text(result, "");
    }
}

void print_error(std::string_view message) {
    clear_progress_line();
    fmt::print(stderr, "nearmiss: {}\n", printable(std::string(message)));
}

Progress console_progress() {
    const bool terminal = isatty(STDERR_FILENO);
    const auto interval = terminal ? 100ms : 10'000ms;
    return {[=, shown = std::chrono::steady_clock::now()](std::string_view stage, double fraction) mutable {
        const auto now = std::chrono::steady_clock::now();
        if (now - shown < interval) return;
        shown = now;
        clear_progress_line();
        fmt::print(stderr, "{} ({:.0f}%){}", stage, 100 * fraction, terminal ? "" : "\n");
    }};
}

}  // namespace nearmiss::cli
