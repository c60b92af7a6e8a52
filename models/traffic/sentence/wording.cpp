#include "models/traffic/sentence/wording.h"

#include "runtime/core/files.h"
#include "runtime/core/locations.h"

namespace nearmiss::traffic {
namespace {

bool is_vowel(char letter) {
    return std::string_view("aeiou").find(letter) != std::string_view::npos;
}

std::string third_person(std::string verb) {
    if (verb.ends_with('y') && !is_vowel(verb[verb.size() - 2]))
        return verb.replace(verb.size() - 1, 1, "ies");
    const bool hisses = verb.ends_with('s') || verb.ends_with("sh") || verb.ends_with("ch");
    return verb + (hisses || verb.ends_with('o') ? "es" : "s");
}

std::string participle(std::string verb) {
    const std::size_t size = verb.size();
    if (verb.ends_with('e')) verb.pop_back();
    const bool is_short = size >= 3 && verb.size() == size && std::ranges::count_if(verb, is_vowel) == 1 &&
                          is_vowel(verb[size - 2]) && !verb.ends_with('w') && !verb.ends_with('y');
    return fmt::format("{}{}ing", verb, is_short ? verb.substr(size - 1) : "");
}

/// Whether there was such a gap.
template <class Words>
bool fill(std::string& text, std::string_view gap, Words words) {
    const std::size_t at = text.find(gap);
    if (at != std::string::npos) text.replace(at, gap.size(), words());
    return at != std::string::npos;
}

}  // namespace

Wording::Wording(const std::string& name) {
    const std::filesystem::path file = resource_folder() / "sentences" / (name + ".json");
    lists_ = naming_file(file, [&] { return parse_json(read_file(file)); });
}

Wording Wording::set_aside(int stride) {
    Wording aside = *this;
    for (const auto& [meaning, phrases] : lists_["meanings"].items()) {
        Json& taken = aside.lists_["meanings"][meaning] = Json::array();
        for (auto i = std::ssize(phrases) - 1; i >= 0; i -= stride) {
            taken.push_back(phrases[i]);
            phrases.erase(i);
        }
    }
    return aside;
}

std::string Wording::pick(const char* list, Random& random) const {
    return random.pick(lists_.at(list)).get<std::string>();
}

std::string Wording::phrase_for(std::string_view meaning, Form form, Random& random) const {
    auto words = random.pick(lists_.at("meanings").at(meaning)).get<std::string>();
    if (words.starts_with('=')) return words.substr(1);
    if (form == Form::plain) return words;
    const std::string verb = words.substr(0, words.find(' '));
    return (form == Form::third ? third_person(verb) : participle(verb)) + words.substr(verb.size());
}

template <class First, class Second>
std::string Wording::joined(const char* list, Form form, Random& random, First first, Second second) const {
    std::string text = pick(list, random);
    if (!fill(text, "{a~}", [&] { return first(Form::ongoing); }))
        fill(text, "{a}", [&] { return first(form); });
    if (!fill(text, "{b~}", [&] { return second(Form::ongoing); }))
        fill(text, "{b}", [&] { return second(form); });
    return text;
}

std::string Wording::words_for(const Step& step, bool has_more, Form form, Random& random) const {
    std::vector<std::string_view> parts;
    if (step.way != Way::unsaid) parts.emplace_back(name_of(step.way));
    if (step.pace != Pace::unsaid) parts.emplace_back(name_of(step.pace));
    if (has_more) parts.emplace_back("other");
    if (parts.size() == 1) return phrase_for(parts[0], form, random);
    const std::string both = fmt::format("{}+{}", parts[0], parts[1]);
    if (lists_.at("meanings").contains(both) && random.chance(0.6)) return phrase_for(both, form, random);
    random.shuffle(parts);
    return joined(
        "together", form, random, [&](Form as) { return phrase_for(parts[0], as, random); },
        [&](Form as) { return phrase_for(parts[1], as, random); });
}

std::string Wording::sentence_for(const Intent& intent, Random& random) const {
    const Form form =
        random.pick(std::array{Form::plain, Form::plain, Form::third, Form::third, Form::ongoing});
    const auto first = [&](Form as) { return words_for(intent.first, intent.has_more, as, random); };
    const auto second = [&](Form as) { return words_for(intent.second, false, as, random); };
    // Two ways, or two paces, cannot be meant at once, so a mere "and" puts them in order.
    const bool are_alike = (intent.first.way == Way::unsaid && intent.second.way == Way::unsaid) ||
                           (intent.first.pace == Pace::unsaid && intent.second.pace == Pace::unsaid);
    std::string words;
    if (intent.second.empty()) {
        words = first(form);
    } else if (are_alike && random.chance(0.3)) {
        words = first(form) + " and ";
        words += second(form);
    } else {
        words = joined("in_turn", form, random, first, second);
    }
    if (intent.has_numbers) words += ' ' + pick("numbers", random);
    if (random.chance(0.15)) words += ' ' + pick("asides", random);

    std::string text = pick(form == Form::plain   ? "plain"
                            : form == Form::third ? "third"
                                                  : "ongoing",
                            random);
    fill(text, "{s}", [&] { return pick("subjects", random); });
    fill(text, "{v}", [&] { return words; });
    return text + random.pick(std::array{"", "", "", ".", ".", "!"});
}

Intent random_intent(Random& random) {
    constexpr std::array<Step, 6> idioms{{{Way::other_lane, Pace::faster},
                                          {Way::other_lane, Pace::faster},
                                          {Way::lane_left, Pace::faster},
                                          {Way::lane_right, Pace::faster},
                                          {Way::cross, Pace::faster},
                                          {Way::other_lane, Pace::hard_stop}}};
    const auto step = [&](double both) {
        Step made{static_cast<Way>(random.integer(1, way_count - 1)),
                  static_cast<Pace>(random.integer(1, pace_count - 1))};
        if (random.chance(both)) return random.chance(0.3) ? random.pick(idioms) : made;
        return random.chance(0.45) ? Step{made.way} : Step{Way::unsaid, made.pace};
    };
    if (random.chance(0.07)) return {.has_more = true};
    if (random.chance(0.05))
        return {.first = random.chance(0.3) ? Step{Way::unsaid, Pace::stop} : step(0), .has_more = true};
    Intent intent{step(0.25)};
    if (random.chance(0.3)) intent.second = step(0.15);
    intent.has_numbers = random.chance(0.08);
    return intent;
}

std::string mistyped(std::string sentence, Random& random) {
    if (sentence.size() < 8) return sentence;
    const auto at = static_cast<std::size_t>(random.integer(1, static_cast<int>(sentence.size()) - 2));
    const auto is_letter = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    if (!is_letter(sentence[at]) || !is_letter(sentence[at + 1])) return sentence;
    if (random.chance(0.5)) return sentence.erase(at, 1);
    std::swap(sentence[at], sentence[at + 1]);
    return sentence;
}

}  // namespace nearmiss::traffic
