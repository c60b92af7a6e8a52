#include "models/request/wording.h"

#include <cctype>

namespace nearmiss::request {
namespace {

using Words = std::span<const Word>;

/// An empty word if there is none.
const Word& word_at(Words words, std::size_t at) {
    static const Word none;
    return at < words.size() ? words[at] : none;
}

std::string_view without_possessive(std::string_view word) {
    for (const std::string_view ending : {"'s", "’s"}) {
        if (word.ends_with(ending)) word.remove_suffix(ending.size());
    }
    return word;
}

std::optional<int> label_number(std::string_view word, bool is_capital) {
    constexpr auto spelt = name_list("one", "two", "three", "four", "five", "six");
    word = without_possessive(word);
    if (word.size() == 1 && word.front() >= '1' && word.front() <= '9') return word.front() - '0';
    if (word.size() == 1 && is_capital && word.front() >= 'a' && word.front() <= 'f')
        return word.front() - 'a' + 1;
    const auto* found = std::ranges::find(spelt, word);
    return found == spelt.end() ? std::nullopt : std::optional(static_cast<int>(found - spelt.begin()) + 1);
}

std::optional<Label> label_at(Words words, std::size_t at, std::string_view text) {
    const auto is_capital = [&](std::size_t i) {
        return i < words.size() && std::isupper(static_cast<unsigned char>(text[words[i].from])) != 0;
    };
    const std::string_view word = without_possessive(words[at].text);
    if (word.size() == 2 && word.front() == 'v' && word.back() >= '1' && word.back() <= '9') {
        if (word_at(words, at + 1).text == "=") return std::nullopt;  // The name of a speed.
        return Label{{at, at + 1}, word.back() - '0'};
    }
    const bool is_noun = is_one_of(words[at], {"vehicle", "vehicles", "veh", "unit"}) ||
                         (is_capital(at) && is_one_of(words[at], {"car", "driver", "party"}));
    if (!is_noun || is_one_of(word_at(words, at - 1), {"a", "an", "another", "lead"})) return std::nullopt;
    std::size_t last = at + 1;
    if (word_at(words, last).text == "no") ++last;
    if (word_at(words, last).text == "#" ||
        (word_at(words, last).text == "." && (last > at + 1 || word == "veh")))
        ++last;
    const auto number = label_number(word_at(words, last).text, is_capital(last));
    if (!number) return std::nullopt;
    // "The vehicle 2 m ahead", "two lanes over".
    const std::vector<Quantity> measures =
        quantities_in(words.subspan(last, std::min<std::size_t>(4, words.size() - last)));
    const bool is_measure = !measures.empty() && measures.front().first == 0 && measures.front().unit;
    if (is_measure || is_one_of(word_at(words, last + 1), {"lane", "lanes", "cars"})) return std::nullopt;
    return Label{{at, last + 1}, *number};
}

/// A text that has begun with "Vehicle A" goes on to say just "A" and "B".
bool is_bare_letter(Words words, std::size_t at, std::string_view text, const Label& first) {
    const std::string_view word = without_possessive(words[at].text),
                           label = without_possessive(words[first.end - 1].text);
    const bool uses_letters = label.size() == 1 && is_letter(label.front());
    if (!uses_letters || word.size() != 1 || text[words[at].from] < 'A' || text[words[at].from] > 'C')
        return false;
    const bool may_be_article = word == "a" && is_one_of(words[at - 1], {".", ":", "!", "?"});
    return !is_one_of(word_at(words, at + 1), {"-", "pillar"}) &&
           (!may_be_article ||
            is_one_of(word_at(words, at + 1), {"was", "had", "did", "could", "then", "saw", "and"}));
}

std::optional<int> compass_direction_of(std::string_view word) {
    constexpr auto names =
        name_list("north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest");
    constexpr auto bound = name_list("nb", "neb", "eb", "seb", "sb", "swb", "wb", "nwb");
    for (const std::string_view ending : {"bound", "wards", "ward", "erly", "ern"}) {
        if (word.ends_with(ending)) word.remove_suffix(ending.size());
    }
    for (int direction = 0; direction < compass_points; ++direction) {
        if (word == names[direction] || word == bound[direction]) return direction;
    }
    return std::nullopt;
}

bool is_month(const Word& word) {
    return is_one_of(word, {"january", "february", "march", "april", "june", "july", "august", "september",
                            "october", "november", "december"});
}

}  // namespace

std::vector<Label> labels_in(Words words, std::string_view text) {
    std::vector<Label> labels;
    for (std::size_t at = 0; at < words.size(); ++at) {
        if (const auto label = label_at(words, at, text)) {
            labels.push_back(*label);
            at = label->end - 1;
        } else if (!labels.empty() && is_bare_letter(words, at, text, labels.front())) {
            labels.push_back({{at, at + 1}, *label_number(words[at].text, true)});
        }
    }
    return labels;
}

std::optional<int> compass_direction_in(Words words) {
    std::optional<int> direction;
    for (std::size_t at = 0; at < words.size(); ++at) {
        const std::size_t next = at + (word_at(words, at + 1).text == "-" ? 2 : 1);
        const auto joined =
            next < words.size() ? compass_direction_of(words[at].text + words[next].text) : std::nullopt;
        if (const auto found = joined ? joined : compass_direction_of(words[at].text)) direction = found;
        if (joined) at = next;
    }
    return direction;
}

bool is_incidental(const Quantity& quantity, Words words) {
    const Word& before = word_at(words, quantity.first - 1);
    const Word& own = words[quantity.first];
    if (quantity.unit) {
        const std::size_t earlier = std::min<std::size_t>(quantity.first, 4);
        const std::vector<Quantity> others = quantities_in(words.subspan(quantity.first - earlier, earlier));
        return before.text == "(" && !others.empty() && others.back().end + 1 == earlier &&
               others.back().unit && others.back().unit->dimension == quantity.unit->dimension;
    }
    const Word& next = word_at(words, quantity.end);
    const Word& noun = next.text == "-" ? word_at(words, quantity.end + 1) : next;
    const auto is_digits = [](const Word& word) { return !word.text.empty() && is_digit(word.text.front()); };
    const auto is_joint = [](const Word& word) { return word.text == ":" || word.text == "/"; };
    const Word& second = word_at(words, quantity.end + 1);
    const Word& earlier = word_at(words, quantity.first - 2);
    const bool is_clock_or_date =
        (next.text == ":" && is_digits(second) && second.from == next.to && next.from == own.to) ||
        (before.text == ":" && is_digits(earlier) && earlier.to == before.from && before.to == own.from) ||
        (is_joint(next) && is_digits(second) && is_joint(word_at(words, quantity.end + 2))) ||
        is_one_of(next, {"am", "pm", "o'clock"}) || is_month(before) || is_month(next);
    const bool is_year = own.text.size() == 4 && quantity.number >= 1950 && quantity.number < 2100;
    return is_clock_or_date || is_year || is_one_of(noun, {"door", "doors", "dr", "year", "years"});
}

const Word* foreign_word_in(Words words) {
    const auto other_script = std::ranges::find_if(words, [](const Word& word) {
        return std::ranges::count_if(word.text, [](unsigned char byte) { return byte >= 0x80; }) > 5;
    });
    if (other_script != words.end()) return &*other_script;
    // The commonest words of German, Dutch, French, Spanish, Italian and Portuguese that are none in English.
    const auto is_foreign = [](const Word& word) {
        return is_one_of(
            word, {"der",  "das",    "ein",  "eine",  "einem", "einen", "einer", "und", "von", "vor",  "auf",
                   "mit",  "uns",    "wir",  "bei",   "nach",  "ist",   "den",   "dem", "een", "het",  "voor",
                   "naar", "ons",    "le",   "la",    "les",   "une",   "des",   "du",  "et",  "nous", "sur",
                   "dans", "devant", "avec", "el",    "los",   "una",   "del",   "por", "que", "se",   "en",
                   "de",   "il",     "di",   "della", "che",   "uma",   "um",    "na",  "da",  "un"});
    };
    const auto is_english = [](const Word& word) {
        return is_one_of(word,
                         {"the", "and", "of", "to", "is", "was", "with", "at", "from", "we", "it", "on"});
    };
    const auto foreign = std::ranges::count_if(words, is_foreign);
    if (foreign < 2 || foreign <= 2 * std::ranges::count_if(words, is_english)) return nullptr;
    return &*std::ranges::find_if(words, is_foreign);
}

}  // namespace nearmiss::request
