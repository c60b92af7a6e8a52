#include "plugins/ScenarioControl/Source/reading.h"

#include <ranges>
#include <string_view>

#include "models/request/quotes.h"
#include "models/request/settling.h"
#include "plugins/Events/Source/roles.h"
#include "runtime/scenario/request/prompt_text.h"

namespace nearmiss::scene {
namespace {

constexpr std::string_view spaces = " \t\r\n";
constexpr std::string_view stops = ",;:.!?";
/// In words and marks, of a text that is only about a road and its traffic. The scene model takes 256 word
/// pieces.
constexpr std::size_t longest_description = 200;

/// The stretches between punctuation, as views of `prompt`. The stop in "1.5" ends none.
std::vector<std::string_view> clauses_of(std::string_view prompt) {
    std::vector<std::string_view> clauses;
    for (std::size_t from = prompt.find_first_not_of(spaces), to = from; to < prompt.size(); ++to) {
        const bool last = to + 1 == prompt.size();
        const bool stop = stops.find(prompt[to]) != std::string_view::npos &&
                          (last || spaces.find(prompt[to + 1]) != std::string_view::npos);
        if (!stop && !last) continue;
        const std::string_view clause = prompt.substr(from, to - from + (stop ? 0 : 1));
        if (!clause.empty()) clauses.push_back(clause);
        from = prompt.find_first_not_of(spaces, to + 1);
        if (from == std::string_view::npos) break;
        to = from - 1;
    }
    return clauses;
}

/// The clauses that say nothing by themselves, and without which the prompt reads the same.
std::vector<std::string> unread_in(const SceneModel& model, const std::string& prompt, const Facts& asked) {
    std::vector<std::string> unread;
    const std::vector<std::string_view> clauses = clauses_of(prompt);
    if (clauses.size() < 2 || asked == Facts{}) return unread;
    for (const std::string_view clause : clauses) {
        if (model.read(model.embed(std::string(clause))) != Facts{}) continue;
        const std::string rest = std::string(prompt).erase(clause.data() - prompt.data(), clause.size());
        if (model.read(model.embed(rest)) == asked) unread.emplace_back(clause);
    }
    return unread;
}

Fields road_in(const SceneModel& model, const request::Reading& said) {
    return said.scene_words.empty() ? Fields() : fields_of(model.read(model.embed(said.scene_words)));
}

/// "With a bus" makes no event.
bool only_names_kinds(const Request& request) {
    return request.ego().asked.values.empty() && !request.scene.has(Key::outcome) &&
           std::ranges::all_of(request.others(),
                               [](const Part& part) { return part.asked.values.size() == 1; });
}

void name_unread(const std::vector<std::string>& unread, Reading& reading) {
    for (const std::string& words : unread) reading.not_done.push_back(not_understood(words));
}

std::vector<Quote> without_parts(std::vector<Quote> quotes) {
    for (Quote& quote : quotes) quote.part.reset();
    return quotes;
}

Reading fresh(const SceneModel& model, const std::string& prompt, const request::Reading& said) {
    Reading reading{request_of(model, said), prompt};
    reading.not_done = said.not_done;

    if (!only_names_kinds(reading.request)) {
        name_unread(said.unread, reading);
        return reading;
    }
    if (request::words_in(prompt).size() > longest_description)
        throw Error(
            "the text describes no traffic event: nobody in it was understood to do anything on a road");
    reading.text = model.embed(prompt);
    const Facts facts = model.read(*reading.text);
    reading.request = {.scene = said.request.scene};
    const Fields& scene = said.request.scene;
    reading.request.scene.update(fields_of(facts));
    reading.extras = facts.extras;
    if (scene.has(Key::weather) || scene.has(Key::daylight) || scene.has(Key::surface))
        reading.extras.weather = {};
    if (scene.has(Key::crest) || scene.has(Key::cycle_lane) || scene.has(Key::zebra))
        reading.extras.feature = {};
    const std::vector<std::string> unread =
        said.not_done.empty() ? unread_in(model, prompt, facts) : std::vector<std::string>();
    name_unread(unread, reading);
    const bool is_lost = reading.request.scene.values.empty();
    if (is_lost) reading.not_done.emplace_back(nothing_understood);
    reading.request.quotes = said.not_done.empty()
                                 ? request::quotes_of(prompt, is_lost ? std::vector{prompt} : unread)
                                 : without_parts(said.request.quotes);
    return reading;
}

void follow_up(const SceneModel& model, const std::string& words, request::Reading said, Reading& reading) {
    said.request.scene.update(road_in(model, said));
    // "A stop sign" is at a junction, and the open scenario's T-junction is one.
    if (is_kind_of(facts_in(reading.request.scene).layout, facts_in(said.request.scene).layout))
        said.request.scene.values.erase(Key::layout);
    for (const Part& part : said.request.others()) {
        if (const Slot* background = slot_named(name_of(type_of(part.kind()))))
            said.request.scene.values.erase(background->key);
    }
    const Request earlier = reading.request;
    const std::size_t named = reading.not_done.size();
    reading.request = request::followed_up(earlier, said, reading.not_done);
    if (reading.request == earlier && reading.not_done.size() == named)
        throw Error(
            "\"{}\" finds nothing to change in the open scenario; name a value, as in \"same, but 10 m and a "
            "bus\"",
            words);
    std::vector<Quote>& quotes = reading.request.quotes;
    if (!quotes.empty()) quotes.push_back({std::string(follow_up_joint)});
    std::ranges::move(without_parts(said.request.quotes), std::back_inserter(quotes));
    reading.prompt += (reading.prompt.empty() ? "" : std::string(follow_up_joint)) + words;
    reading.text.reset();
    reading.not_done.insert(reading.not_done.end(), said.not_done.begin(), said.not_done.end());
    name_unread(said.unread, reading);
}

Reading read_chain(const Models& models, const std::string& prompt, const Scenario* open) {
    constexpr int most_follow_ups = 100;
    std::optional<Reading> reading;
    for (int count = 0; const auto piece : std::views::split(prompt, follow_up_joint)) {
        if (++count > most_follow_ups) throw Error("a prompt has at most {} follow-ups", most_follow_ups);
        const std::string words(piece.begin(), piece.end());
        const request::Reading said = request::reading_of(models.tagger.mark(words));
        if (!said.refusal.empty()) throw Error("{}", said.refusal);
        const bool edits = request::is_follow_up(said);
        if (!reading && edits && open && !open->road.roads.empty())
            reading = {open->request.value_or(Request()), open->account.prompt, {}, {}, true};
        if (reading) {
            follow_up(models.scene, words, said, *reading);
        } else if (edits && said.scene_words.empty() &&
                   std::ranges::none_of(said.request.parts,
                                        [](const Part& part) { return !part.deeds().empty(); })) {
            throw Error(
                "\"{}\" changes a scenario, and none is open. Which scenario do you mean? Describe it first",
                words);
        } else {
            reading = fresh(models.scene, words, said);
        }
    }
    return reading.value_or(Reading());
}

}  // namespace

Request request_of(const SceneModel& model, const request::Reading& said) {
    Request request = request::settled(said);
    request.scene.update(road_in(model, said));
    // In "enters the roundabout", the kind of junction is among the words of the action.
    const Layout read = facts_in(request.scene).layout;
    const bool is_vague = read == Layout::unsaid || read == Layout::road || read == Layout::junction;
    const bool has_junction = std::ranges::any_of(request.parts, needs_junction);
    // A report describes all the roads of its site, and the way that one bends depends on who drives it.
    if (said.is_report && (has_junction || request.parts.size() > 2 ||
                           (request.parts.size() == 2 && request.parts[1].is_at(Where::oncoming))))
        request.scene.values.erase(Key::bend);
    if (said.is_report && has_junction && (read == Layout::bend || read == Layout::straight)) {
        for (const Key key : {Key::layout, Key::sharpness}) request.scene.values.erase(key);
    }
    if (is_vague && has_junction && !said.is_report) {
        const Layout layout = model.read(model.embed(said.text)).layout;
        if (layout == Layout::roundabout || layout == Layout::t_junction)
            request.scene.update(fields_of({.layout = layout}));
    }
    return request;
}

Reading read_prompt(const Models& models, const SceneRequest& order) {
    const Scenario* open = order.open ? order.open : order.map;
    if (order.fields)
        return {*order.fields, open ? open->account.prompt : order.prompt, {}, {}, open != nullptr};
    const bool is_again = open && open->request && order.prompt == open->account.prompt;
    Reading reading = is_again && order.prompt.find(follow_up_joint) != std::string::npos
                          ? Reading{.prompt = order.prompt}
                          : read_chain(models, order.prompt, is_again ? nullptr : open);
    // Another variant of the open scenario keeps the fields that were changed by hand.
    if (is_again) reading.request = *open->request;
    return reading;
}

}  // namespace nearmiss::scene
