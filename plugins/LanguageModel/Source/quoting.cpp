#include "plugins/LanguageModel/Source/quoting.h"

namespace nearmiss::language_model {
namespace {

/// In lower case and with single spaces, beside the place in the original of each byte.
struct Folded {
    std::string text;
    std::vector<std::size_t> places;
};

Folded folded(std::string_view original) {
    Folded result;
    for (std::size_t at = 0; at < original.size(); ++at) {
        const char letter = original[at];
        const bool is_space = std::string_view(" \t\r\n").find(letter) != std::string_view::npos;
        if (is_space && (result.text.empty() || result.text.back() == ' ')) continue;
        result.text += is_space                         ? ' '
                       : letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a')
                                                        : letter;
        result.places.push_back(at);
    }
    if (result.text.ends_with(' ')) result.text.pop_back();
    return result;
}

/// "Car" is not in "carried".
std::size_t find_whole_words(const std::string& text, const std::string& words, std::size_t from) {
    const auto is_letter = [&](std::size_t at) {
        return at < text.size() && text[at] >= 'a' && text[at] <= 'z';
    };
    std::size_t at = text.find(words, from);
    while (at != text.npos && ((is_letter(at - 1) && is_letter(at)) ||
                               (is_letter(at + words.size() - 1) && is_letter(at + words.size()))))
        at = text.find(words, at + 1);
    return at;
}

}  // namespace

std::vector<Quote> quotes_in(const std::string& text, std::span<const Quote> phrases) {
    Folded unmarked = folded(text);
    std::map<std::size_t, Quote> marked;
    std::size_t last = 0;
    for (const Quote& phrase : phrases) {
        const std::string words = folded(phrase.words).text;
        if (words.empty() || words.find('\0') != words.npos) continue;
        // Phrases come in the order of the text, so the same words again are further on.
        std::size_t at = find_whole_words(unmarked.text, words, last);
        if (at == words.npos) at = find_whole_words(unmarked.text, words, 0);
        if (at == words.npos) continue;
        unmarked.text.replace(at, words.size(), words.size(), '\0');
        if (phrase.usage != Usage::not_understood) last = at;
        const std::size_t first = unmarked.places[at], end = unmarked.places[at + words.size() - 1] + 1;
        marked[first] = {text.substr(first, end - first), phrase.usage, phrase.part, phrase.deed};
    }
    std::vector<Quote> quotes;
    std::size_t done = 0;
    for (const auto& [first, quote] : marked) {
        if (first > done) quotes.push_back({text.substr(done, first - done)});
        quotes.push_back(quote);
        done = first + quote.words.size();
    }
    if (done < text.size()) quotes.push_back({text.substr(done)});
    return quotes;
}

}  // namespace nearmiss::language_model
