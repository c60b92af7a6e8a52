#include "models/request/sentences.h"

#include <algorithm>
#include <numeric>

namespace nearmiss::request {
namespace {

bool ends_sentence(std::span<const Word> words, std::size_t at, std::string_view text) {
    if (at + 1 == words.size()) return true;
    const std::string_view space = text.substr(words[at].to, words[at + 1].from - words[at].to);
    if (std::ranges::count(space, '\n') > 1) return true;
    if (space.empty() || !is_one_of(words[at], {".", "!", "?"})) return false;
    const bool is_abbreviation =
        at > 0 && is_one_of(words[at - 1], {"no", "approx", "veh", "mr", "mrs", "ms", "vs", "g", "e"});
    return !is_abbreviation;
}

}  // namespace

std::vector<Stretch> sentences_in(std::span<const Word> words, std::string_view text) {
    std::vector<Stretch> sentences;
    for (std::size_t first = 0, at = 0; at < words.size(); ++at) {
        if (!ends_sentence(words, at, text)) continue;
        sentences.push_back({first, at + 1});
        first = at + 1;
    }
    return sentences;
}

Stretch sentence_at(std::span<const Stretch> sentences, std::size_t word) {
    return *std::ranges::upper_bound(sentences, word, {}, &Stretch::end);
}

std::vector<Window> windows_over(std::span<const Stretch> sentences, std::span<const std::size_t> pieces,
                                 std::size_t most) {
    std::vector<std::size_t> before(pieces.size() + 1);
    std::partial_sum(pieces.begin(), pieces.end(), before.begin() + 1);
    const auto fits = [&](std::size_t first, std::size_t end) { return before[end] - before[first] <= most; };

    std::vector<Window> windows;
    std::size_t previous = 0;
    for (Stretch rest : sentences) {
        while (rest.size() > 0) {
            Stretch part{rest.first, rest.first + 1};
            while (part.end < rest.end && fits(part.first, part.end + 1)) ++part.end;
            if (!windows.empty() && fits(windows.back().context, part.end)) {
                windows.back().end = part.end;
            } else {
                windows.push_back({part, fits(previous, part.end) ? previous : part.first});
            }
            previous = part.first;
            rest.first = part.end;
        }
    }
    return windows;
}

}  // namespace nearmiss::request
