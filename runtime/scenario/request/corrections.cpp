#include "runtime/scenario/request/corrections.h"

#include "runtime/core/error.h"
#include "runtime/scenario/request/prompt_text.h"

namespace nearmiss {
namespace {

bool gives(const Quote& quote, std::size_t part, Deed deed) {
    return quote.usage != Usage::passed_over && quote.part == part && quote.deed == deed;
}

/// After the last of the party's actions that earlier words give.
std::size_t place_for(const Request& request, std::size_t quote, std::size_t part,
                      const std::vector<Deed>& deeds) {
    const auto earlier = std::span(request.quotes).first(quote);
    std::size_t place = 0;
    for (std::size_t at = 0; at < deeds.size(); ++at) {
        const auto gives_it = [&](const Quote& each) { return gives(each, part, deeds[at]); };
        // One that no words give, such as an action that the user added, stays in front.
        if (std::ranges::any_of(earlier, gives_it) || std::ranges::none_of(request.quotes, gives_it))
            place = at + 1;
    }
    return place;
}

void move_value(Fields& from, Key key, Fields& to, Key as) {
    if (const auto value = from.number(key)) to.values[as] = *value;
    from.values.erase(key);
}

/// `other` has said where it is from `ego`, and `ego` is to say where it is from `other`.
void turn_view_round(Fields& ego, Fields& other) {
    if (const auto place = other.choice<Where>(Key::place); place && place <= Where::oncoming) {
        ego.choose(Key::place, place == Where::ahead    ? Where::behind
                               : place == Where::behind ? Where::ahead
                                                        : *place);
        other.values.erase(Key::place);
    }
    if (const auto side = other.choice<Side>(Key::side)) {
        const int index = static_cast<int>(*side);
        // Each side is next to its opposite. Two who meet head-on have each other on the same side.
        ego.choose(Key::side, ego.choice<Where>(Key::place) == Where::oncoming ? index : index ^ 1);
        other.values.erase(Key::side);
    }
    for (const Key key : {Key::gap, Key::headway, Key::ttc, Key::impact, Key::clearance, Key::pet})
        move_value(other, key, ego, key);
    move_value(other, Key::slower_by, ego, Key::faster_by);
    move_value(other, Key::faster_by, ego, Key::slower_by);
}

/// Whether the line quotes some or all of the phrase.
bool names(std::string_view line, const Quote& quote) {
    const std::size_t open = line.find('"'), close = line.rfind('"');
    const std::string_view words = bare_words_of(quote);
    if (open == close || close == open + 1 || words.empty()) return false;
    const std::string_view quoted = line.substr(open + 1, close - open - 1);
    return words.find(quoted) != words.npos || quoted.find(words) != quoted.npos;
}

}  // namespace

std::string_view bare_words_of(const Quote& quote) {
    constexpr std::string_view edges = " \t\r\n,;:.!?";
    std::string_view words = quote.words;
    words.remove_prefix(std::min(words.find_first_not_of(edges), words.size()));
    return words.substr(0, words.find_last_not_of(edges) + 1);
}

void read_as(Request& request, std::size_t quote, std::size_t part, Deed deed) {
    const Quote before = request.quotes.at(quote);
    std::vector<Deed> deeds = request.parts.at(part).deeds();
    const bool replaces = before.part == part && before.deed && std::ranges::count(deeds, before.deed) > 0;
    if (replaces) {
        // A report often tells of one action twice, and it is misread alike each time.
        for (Quote& other : request.quotes) {
            if (gives(other, part, *before.deed)) other.deed = deed;
        }
        std::ranges::replace(deeds, *before.deed, deed);
        deeds.erase(std::ranges::unique(deeds).begin(), deeds.end());
    } else {
        const bool is_new = std::ranges::count(deeds, deed) == 0;
        if (is_new && deeds.size() == action_keys.size())
            throw Error("a road user has at most {} actions; pass one over first", action_keys.size());
        if (is_new)
            deeds.insert(deeds.begin() + static_cast<std::ptrdiff_t>(place_for(request, quote, part, deeds)),
                         deed);
        pass_over(request, quote);
    }
    request.parts[part].set_deeds(deeds);
    request.quotes[quote] = {before.words, Usage::used, part, deed};
}

void pass_over(Request& request, std::size_t quote) {
    const Quote before = request.quotes.at(quote);
    request.quotes[quote] = {before.words, Usage::passed_over};
    if (!before.part || !before.deed) return;
    const auto says_the_same = [&](const Quote& other) { return gives(other, *before.part, *before.deed); };
    if (std::ranges::any_of(request.quotes, says_the_same)) return;
    Part& part = request.parts.at(*before.part);
    std::vector<Deed> deeds = part.deeds();
    std::erase(deeds, *before.deed);
    part.set_deeds(deeds);
}

bool can_be_ego(const Request& request, std::size_t part) {
    const Part& other = request.parts.at(part);
    return part != 0 && request.standard.empty() && other.kind() < Kind::pedestrian &&
           other.asked.number(Key::count).value_or(1) == 1 && other.party(Key::relative_to).value_or(0) == 0;
}

void make_ego(Request& request, std::size_t part) {
    const auto renumbered = [part](std::size_t index) {
        return index == 0 ? part : index == part ? 0 : index;
    };
    Fields &ego = request.parts[0].asked, &other = request.parts.at(part).asked;
    ego.choose(Key::kind, request.ego().kind());
    other.values.erase(Key::relative_to);
    turn_view_round(ego, other);
    std::swap(ego, other);
    for (std::size_t index = 0; Part& each : request.parts) {
        each.assumed = {};
        if (index != 0 && index != part && !each.asked.has(Key::relative_to))
            each.asked.choose(Key::relative_to, 0);
        for (const Key key : party_keys) {
            if (const auto named = each.party(key)) each.asked.choose(key, renumbered(*named));
        }
        if (each.party(Key::relative_to) == 0) each.asked.values.erase(Key::relative_to);
        ++index;
    }
    for (Quote& quote : request.quotes) {
        if (quote.part) quote.part = renumbered(*quote.part);
    }
}

void forget_settled_doubts(const Request& before, Scenario& scenario) {
    if (!scenario.request || scenario.request->quotes.size() != before.quotes.size()) return;
    const auto count_named = [](const std::string& line, const Request& request) {
        return std::ranges::count_if(
            request.quotes, [&](const Quote& quote) { return is_in_doubt(quote) && names(line, quote); });
    };
    std::erase_if(scenario.account.not_done, [&](const std::string& line) {
        return says_not_understood(line) && count_named(line, before) > 0 &&
               count_named(line, *scenario.request) == 0;
    });
}

void accept_doubt(Scenario& scenario, const std::string& line) {
    if (std::erase(scenario.account.not_done, line) > 0)
        scenario.account.assumed.push_back(fmt::format(phrase("The user has accepted this: {}"), line));
}

}  // namespace nearmiss
