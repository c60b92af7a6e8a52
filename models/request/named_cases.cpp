#include "models/request/named_cases.h"

#include <algorithm>

#include <fmt/format.h>

namespace nearmiss::request {
namespace {

bool is_one_of(const Word& word, std::initializer_list<std::string_view> names) {
    return std::ranges::count(names, word.text) > 0;
}

bool is_number(const Word& word, std::size_t digits) {
    return word.text.size() == digits && std::ranges::all_of(word.text, is_digit);
}

bool has_target_of(const StandardCase& standard, const Request& said) {
    const Deed deed = standard.request.parts[1].deeds().front();
    return std::ranges::any_of(said.others(), [&](const Part& part) {
        return part.does(deed) || (deed == Deed::brake_hard && part.does(Deed::brake));
    });
}

}  // namespace

std::optional<NamedCase> case_named_in(std::span<const Word> words, const Request& said) {
    NamedCase named;
    bool names_r157 = false;
    std::vector<const StandardCase*> matches;
    for (std::size_t at = 0; at < words.size(); ++at) {
        const Word& word = words[at];
        const std::size_t known = matches.size();
        for (const StandardCase& standard : standard_cases()) {
            const std::vector<Word> name = words_in(standard.name);
            const std::string& code = name.front().text;
            const std::string_view rest =
                std::string_view(word.text).substr(std::min(code.size(), word.text.size()));
            if (standard.protocol != "Euro NCAP" || !word.text.starts_with(code) ||
                !std::ranges::all_of(rest, is_digit))
                continue;
            matches.push_back(&standard);
            if (rest.size() == 2) named.impact = std::stoi(std::string(rest)) / 100.0;
            if (at + 2 < words.size() && words[at + 1].text == "-" && words[at + 2].from == word.to + 1 &&
                is_number(words[at + 2], 2)) {
                named.impact = std::stoi(words[at + 2].text) / 100.0;
                named.words.push_back(at + 2);
            }
        }
        const bool is_r157 = is_one_of(word, {"r157", "alks"}) || (word.text == "157" && at > 0);
        const bool is_year = is_number(word, 4) && word.text.starts_with("20") && word.text != "2000";
        names_r157 |= is_r157;
        if (is_year) named.year = std::stoi(word.text);
        if (is_r157 || is_year || matches.size() > known || is_one_of(word, {"ncap", "euroncap"}))
            named.words.push_back(at);
    }
    for (const StandardCase& standard : standard_cases()) {
        if (names_r157 && standard.protocol == "UN R157" && has_target_of(standard, said))
            matches.push_back(&standard);
    }
    if (matches.empty()) return std::nullopt;
    const auto of_year = std::ranges::find(matches, named.year.value_or(0), &StandardCase::year);
    named.standard = of_year != matches.end() ? *of_year : matches.front();
    return named;
}

void base_on(const NamedCase& named, Request& said, std::vector<std::string>& not_done) {
    Request based = named.standard->request;
    if (named.year && named.year != named.standard->year) {
        not_done.push_back(fmt::format("No protocol of {} is known for this case, so it is {}.", *named.year,
                                       named.standard->title()));
    }
    if (named.impact) based.parts[1].asked.values[Key::impact] = *named.impact;
    based.scene.update(said.scene);
    based.parts.front().asked.update(said.ego().asked);
    std::vector<bool> is_taken(based.parts.size());
    for (Part part : said.others()) {
        // A code tells more than the noun that the tagger takes it for, and "the target" is the same one
        // again.
        const auto is_same = [&](std::size_t index) {
            const ActorType type = type_of(based.parts[index].kind());
            return type == type_of(part.kind()) ||
                   (!is_taken[index] && is_motor_vehicle(type) == is_motor_vehicle(type_of(part.kind())));
        };
        std::size_t index = 1;
        while (index < is_taken.size() && !is_same(index)) ++index;
        if (index == is_taken.size() && !is_taken[1]) index = 1;
        if (index == is_taken.size()) {
            based.parts.push_back(part);
            continue;
        }
        is_taken[index] = true;
        Part& own = based.parts[index];
        if (!is_motor_vehicle(type_of(own.kind())) || part.kind() == Kind::car)
            part.asked.values.erase(Key::kind);
        std::vector<Deed> deeds = own.deeds();
        std::ranges::copy_if(part.deeds(), std::back_inserter(deeds), [&](Deed deed) {
            return !own.does(deed) && named.standard->protocol != "Euro NCAP";
        });
        part.set_deeds(deeds);
        if (own.asked.has(Key::place)) part.asked.values.erase(Key::place);
        own.asked.update(part.asked);
    }
    based.parts.resize(std::min<std::size_t>(based.parts.size(), most_parts));
    said = std::move(based);
}

}  // namespace nearmiss::request
