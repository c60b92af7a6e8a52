#include "tests/fuzz/mutation.h"

#include <vector>

namespace nearmiss::testing {
namespace {

using Piece = std::pair<std::size_t, std::size_t>;  // Its start and its length.
constexpr auto nowhere = std::string::npos;

std::size_t any_place(const std::string& bytes, Random& random) {
    return random.next() % (bytes.size() + 1);
}

Piece number_after(const std::string& bytes, std::size_t from) {
    constexpr auto digits = "-0123456789.";
    const std::size_t inside = bytes.find_first_of("0123456789", from);
    if (inside == nowhere) return {};
    const std::size_t start = bytes.find_last_not_of(digits, inside) + 1;
    return {start, std::min(bytes.find_first_not_of(digits, inside), bytes.size()) - start};
}

Piece value_after(const std::string& bytes, std::size_t from) {
    const std::size_t mark = std::min(bytes.find("=\"", from), bytes.find(":\"", from));
    const std::size_t end = mark == nowhere ? nowhere : bytes.find('"', mark + 2);
    return end == nowhere ? Piece() : Piece(mark + 2, end - mark - 2);
}

/// An XML element, a member of a JSON array or object with its comma, or a line.
Piece part_after(const std::string& bytes, std::size_t from) {
    if (bytes.starts_with('<')) {
        const std::size_t start = bytes.find('<', from), close = bytes.find('>', start);
        if (close == nowhere || bytes[start + 1] == '/') return {};
        if (bytes[close - 1] == '/') return {start, close + 1 - start};
        const std::string end =
            "</" + bytes.substr(start + 1, bytes.find_first_of(" >", start) - start - 1) + '>';
        const std::size_t found = bytes.find(end, close);
        return found == nowhere ? Piece() : Piece(start, found + end.size() - start);
    }
    const char separator = bytes.starts_with('{') || bytes.starts_with('[') ? ',' : '\n';
    const std::size_t start = bytes.find(separator, from);
    if (start == nowhere) return {};
    for (std::size_t end = start + 1, depth = 0; end < bytes.size(); ++end) {
        const bool closes = bytes[end] == '}' || bytes[end] == ']';
        if (depth == 0 && (closes || bytes[end] == separator)) return {start, end - start};
        depth += static_cast<int>(bytes[end] == '{' || bytes[end] == '[') - static_cast<int>(closes);
    }
    return {};
}

void mutate(std::string& bytes, Random& random) {
    static const std::vector<std::string> extremes{
        "0",    "-1",   "1",     "2",      "-0.5",       "1e-9",        "1e-300",     "99",  "3000", "1e7",
        "-1e9", "1e18", "1e300", "-1e308", "2147483647", "-2147483648", "4294967296", "nan", "inf",  ""};
    const auto find = [&](auto finder) { return finder(bytes, any_place(bytes, random)); };
    const auto text_of = [&](Piece piece) { return bytes.substr(piece.first, piece.second); };
    const auto replace = [&](auto finder, const std::string& text) {
        const Piece piece = find(finder);
        bytes.replace(piece.first, piece.second, text);
    };
    const double kind = random.uniform();
    if (kind < 0.35) return replace(number_after, random.pick(extremes));
    if (kind < 0.5) return replace(number_after, text_of(find(number_after)));
    if (kind < 0.62) return replace(value_after, text_of(find(value_after)));
    if (kind < 0.76) return replace(part_after, "");
    if (kind < 0.82) return replace(part_after, text_of(find(part_after)));
    const Piece part = find(part_after);
    const std::size_t place = any_place(bytes, random);
    if (kind < 0.9)
        bytes.insert(part.first, text_of(part));
    else if (kind < 0.99)
        bytes.replace(place, 1, 1, static_cast<char>(random.next()));
    else
        bytes.resize(place);
}

}  // namespace

std::string mutated(std::string bytes, Random& random) {
    do mutate(bytes, random);
    while (random.uniform() < 0.6);
    return bytes;
}

}  // namespace nearmiss::testing
