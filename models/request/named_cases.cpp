#include "models/request/named_cases.h"

#include <algorithm>
#include <regex>

#include <fmt/ranges.h>

#include "models/request/quantities.h"
#include "models/request/settling.h"

namespace nearmiss::request {
namespace {

constexpr std::string_view ncap = "Euro NCAP", r157 = "UN R157";

bool is_number(const Word& word, std::size_t digits) {
    return word.text.size() == digits && std::ranges::all_of(word.text, is_digit);
}

bool has_target_of(const StandardCase& standard, const Request& said) {
    const Deed deed = standard.request.parts[1].deeds().front();
    return std::ranges::any_of(said.others(), [&](const Part& part) {
        return part.does(deed) || (deed == Deed::brake_hard && part.does(Deed::brake));
    });
}

/// The regulation's own terms, as in "blocked lane", name no road user, so the tagger may give them to the
/// ego.
bool is_term_for(const StandardCase& standard, const Word& word) {
    const Deed deed = standard.request.parts[1].deeds().front();
    return (deed == Deed::stand && word.text.starts_with("block")) ||
           (deed == Deed::brake_hard && word.text.starts_with("decelerat"));
}

bool is_dash(const Word& word) {
    return is_one_of(word, {"-", "\u2010", "\u2011", "\u2013", "\u2212"});
}

/// A dash or an underscore with no space before it.
bool is_joint(std::span<const Word> words, std::size_t at) {
    return at + 1 < words.size() && words[at].from == words[at - 1].to &&
           (is_dash(words[at]) || words[at].text == "_");
}

/// Euro NCAP's codes start with "car to car", "to pedestrian", "to bicyclist" or "to motorcyclist", and then
/// say where the target is.
bool is_ncap_code(std::string_view letters, bool names_ncap) {
    static const std::regex any_code("c[cpbm][a-z]{2,12}|elk|lka|ldw|lss|bsm");
    static const std::regex usual_code(
        "c[cpbm](r[smb]|f(tap|ho[sl])|c?scp|[nfltrd]a|nco|oncoming|overtaking)[a-z]{0,3}");
    return std::regex_match(letters.begin(), letters.end(), names_ncap ? any_code : usual_code);
}

/// Reads what is joined to the code at `at`, as in "CPRA_Cm" or "CCRs-50". Returns the index after it.
std::size_t read_suffixes(std::span<const Word> words, std::size_t at, std::string& letters,
                          NamedCase& named) {
    const std::vector<Quantity> quantities = quantities_in(words);
    for (++at; is_joint(words, at);) {
        // A second dash is a minus sign.
        const std::size_t next = is_joint(words, at + 1) ? at + 2 : at + 1;
        const Word& word = words[next];
        const auto quantity = std::ranges::find(quantities, next, &Quantity::first);
        const bool has_unit =
            quantity != quantities.end() && quantity->unit && quantity->unit->dimension != Dimension::share;
        if (word.from != words[next - 1].to || word.text.size() > 3 || has_unit) break;
        if (is_number(word, word.text.size()))
            named.impact = std::stoi(word.text) / 100.0;
        else
            letters += word.text;
        named.words.push_back(next);
        at = next + 1;
    }
    return at;
}

/// The cases, of all years, whose code the word at `at` is.
std::vector<const StandardCase*> cases_coded(const Marked& marked, std::size_t at, NamedCase& named,
                                             std::string& variant) {
    const std::span<const Word> words = marked.words;
    const std::string& text = words[at].text;
    std::string letters = text.substr(0, text.find_last_not_of("0123456789") + 1);
    const std::size_t digits = text.size() - letters.size();
    if (!is_ncap_code(letters, named.protocol == ncap) || digits > 3) return {};
    if (digits > 0) named.impact = std::stoi(text.substr(letters.size())) / 100.0;
    named.words.push_back(at);
    std::size_t end = read_suffixes(words, at, letters, named);
    if (end < words.size() && is_one_of(words[end], {"fcw", "cs", "cm", "fs", "fo", "ns", "no"}) &&
        (words[end].text != "no" || end + 1 == words.size())) {
        letters += words[end].text;
        named.words.push_back(end++);
    }

    std::vector<const StandardCase*> matches;
    for (const StandardCase& standard : standard_cases()) {
        const std::string code = words_in(standard.name).front().text;
        if (standard.protocol != ncap || !letters.starts_with(code)) continue;
        const std::string rest = letters.substr(code.size());
        if (!rest.empty() && rest != "aeb" &&
            std::ranges::count(standard.variants, rest, &CaseVariant::word) == 0)
            continue;
        matches.push_back(&standard);
        variant = rest;
    }
    if (matches.empty()) named.unknown_code = text_of(words.subspan(at, end - at), marked.text);
    return matches;
}

/// Whether the number stands in the words after a minus sign, and not after a hyphen.
bool is_negative(double number, std::span<const Word> words) {
    return std::ranges::any_of(quantities_in(words), [&](const Quantity& quantity) {
        const std::size_t at = quantity.first;
        return number > 0 && std::abs(quantity.number - number) < 1e-6 && at > 0 && is_dash(words[at - 1]) &&
               words[at - 1].to == words[at].from &&
               (at == 1 || !is_joint(words, at - 1) || is_dash(words[at - 2]));
    });
}

/// Until 2023 a vehicle's impact is an overlap, which is on the far side unless it is negative. From 2026 it
/// is a location, unless the prompt calls it an overlap.
std::string read_impact(const SaidOfCase& said, const StandardCase& standard, Request& request) {
    Part& target = request.parts[1];
    const double share = *said.target.number(Key::impact);
    const bool is_minus = is_negative(100 * share, said.words);
    const bool is_vehicle_in_lane = is_motor_vehicle(type_of(target.kind())) && !standard.synchronisation;
    if (is_vehicle_in_lane && !standard.gives_impact_location) {
        if (share < 1 && !said.target.has(Key::side) && target.is_at(Where::ahead))
            target.asked.choose(Key::side, is_minus ? Side::near : Side::far);
        return {};
    }
    double location = is_minus ? -share : share;
    if (is_vehicle_in_lane &&
        std::ranges::any_of(said.words, [](const Word& word) { return word.text.starts_with("overlap"); })) {
        const double width = size_of(request.ego().kind()).width;
        const double offset = share >= 1 ? 0 : (width + size_of(target.kind()).width) / 2 - share * width;
        location = 0.5 + (is_minus ? -1 : 1) * std::max(offset, 0.0) / width;
    }
    if (location < -1e-9)
        return fmt::format(phrase("an impact location of {} cannot be made; {} is its mirror image"),
                           describe(Key::impact, location), describe(Key::impact, 1 - location));
    target.asked.values[Key::impact] = std::max(location, 0.0);
    return {};
}

std::string known_codes() {
    std::vector<std::string> codes;
    for (const StandardCase& standard : standard_cases()) {
        if (standard.protocol == ncap && std::ranges::count(codes, standard.name) == 0)
            codes.push_back(standard.name);
    }
    return fmt::format("{}", fmt::join(codes, ", "));
}

/// For a prompt that names none of the known cases.
void refuse_or_note(const NamedCase& named, Reading& reading) {
    const bool says_what_happens =
        std::ranges::any_of(reading.request.parts, [](const Part& part) { return !part.deeds().empty(); });
    if (!named.unknown_code.empty()) {
        reading.refusal =
            fmt::format(phrase("Euro NCAP's \"{}\" is not among the standard cases, which are {}"),
                        named.unknown_code, known_codes());
    } else if (!named.protocol.empty() && !says_what_happens && reading.edits.empty()) {
        reading.refusal = fmt::format(
            phrase("\"{}\" names none of the standard cases of {}; name one, or say what happens"),
            reading.text, named.protocol);
    } else if (!named.protocol.empty()) {
        reading.not_done.push_back(fmt::format(
            "The prompt names none of the standard cases of {}, so no value is from that protocol.",
            named.protocol));
    }
}

}  // namespace

NamedCase case_named_in(const Marked& marked, const Request& said) {
    const std::span<const Word> words = marked.words;
    NamedCase named;
    bool names_r157 = false;
    for (std::size_t at = 0; at < words.size(); ++at) {
        const Word& word = words[at];
        const bool is_r157 =
            word.text == "r157" ||
            (word.text == "157" && at > 0 &&
             is_one_of(words[at - 1], {"r", "un", "ece", "unece", "regulation", "reg", "no", ".", "-"}));
        const bool is_ncap = is_one_of(word, {"ncap", "euroncap", "encap"});
        const bool is_year = is_number(word, 4) && word.text.starts_with("20") && word.text != "2000";
        // ALKS is also just a kind of system.
        names_r157 |= is_r157 || word.text == "alks";
        if (is_r157 || is_ncap) named.protocol = is_ncap ? ncap : r157;
        if (is_year) named.year = std::stoi(word.text);
        if (is_r157 || is_ncap || is_year || word.text == "alks") named.words.push_back(at);
    }
    std::vector<const StandardCase*> matches;
    std::string variant;
    for (std::size_t at = 0; at < words.size() && matches.empty(); ++at)
        matches = cases_coded(marked, at, named, variant);
    for (const StandardCase& standard : standard_cases()) {
        if (names_r157 && standard.protocol == r157 && has_target_of(standard, said))
            matches.push_back(&standard);
    }
    for (const StandardCase& standard : standard_cases()) {
        if (!names_r157 || standard.protocol != r157 || !matches.empty()) continue;
        const auto term =
            std::ranges::find_if(words, [&](const Word& word) { return is_term_for(standard, word); });
        if (term == words.end()) continue;
        matches.push_back(&standard);
        named.words.push_back(term - words.begin());
        named.is_by_term = true;
    }
    if (matches.empty()) {
        named.words.clear();
        return named;
    }
    const auto of_year = std::ranges::find(matches, named.year.value_or(0), &StandardCase::year);
    named.standard = of_year != matches.end() ? *of_year : matches.front();
    for (const CaseVariant& each : named.standard->variants) {
        if (!variant.empty() && each.word == variant) named.variant = &each;
    }
    return named;
}

std::string follow_protocol(const SaidOfCase& said, Request& request) {
    const StandardCase* standard = standard_case_of(request);
    if (!standard || standard->protocol != ncap || request.parts.size() < 2) return {};
    Fields& target = request.parts[1].asked;
    const auto is_protocols = [&](const CaseVariant& each) {
        return each.target.number(Key::speed) == target.number(Key::speed);
    };
    if (!said.target.has(Key::speed) && std::ranges::any_of(standard->variants, is_protocols)) {
        for (const CaseVariant& variant : standard->variants) {
            if ((variant.impact && variant.impact == said.target.number(Key::impact)) ||
                (variant.least_speed && said.ego.number(Key::speed) > *variant.least_speed - 1e-6))
                target.update(variant.target);
        }
    }
    return said.target.has(Key::impact) ? read_impact(said, *standard, request) : "";
}

void base_on(const NamedCase& named, Reading& reading) {
    if (!named.standard || !named.unknown_code.empty()) return refuse_or_note(named, reading);
    const Request& said = reading.request;
    Request based = named.standard->request;
    if (named.year && named.year != named.standard->year) {
        reading.not_done.push_back(fmt::format("No protocol of {} is known for this case, so it is {}.",
                                               *named.year, named.standard->title()));
    }
    if (named.variant) {
        based.parts[0].asked.update(named.variant->ego);
        based.parts[1].asked.update(named.variant->target);
    }
    SaidOfCase given{said.ego().asked, {}, words_in(reading.text)};
    if (named.is_by_term) {
        for (const Key key : {Key::action, Key::place}) given.ego.values.erase(key);
        given.target.values.insert(given.ego.values.extract(Key::rate));
    }
    if (named.impact) given.target.values[Key::impact] = *named.impact;
    for (const Key key : between_two) given.target.values.insert(given.ego.values.extract(key));
    based.scene.update(said.scene);
    based.parts[0].asked.update(given.ego);
    based.parts[1].asked.update(given.target);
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
        std::ranges::copy_if(part.deeds(), std::back_inserter(deeds),
                             [&](Deed deed) { return !own.does(deed) && named.standard->protocol != ncap; });
        part.set_deeds(deeds);
        if (own.asked.has(Key::place)) part.asked.values.erase(Key::place);
        if (part.asked.has(Key::towards) && named.standard->protocol == r157)
            own.asked.values.erase(Key::side);
        own.asked.update(part.asked);
        if (index == 1) given.target.update(part.asked);
    }
    based.parts.resize(std::min<std::size_t>(based.parts.size(), most_parts));
    reading.refusal = follow_protocol(given, based);
    reading.request = std::move(based);
}

}  // namespace nearmiss::request
