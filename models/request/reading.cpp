#include "models/request/reading.h"

#include <utility>

#include <fmt/format.h>

#include "models/request/amendments.h"
#include "models/request/named_cases.h"
#include "models/request/quantities.h"
#include "models/request/quotes.h"
#include "models/request/relations.h"
#include "models/request/reports.h"
#include "models/request/runs.h"
#include "models/request/steps.h"
#include "models/request/wording.h"
#include "runtime/scenario/request/prompt_text.h"

namespace nearmiss::request {
namespace {

/// The key that a number's tag stands for, and which way it moves that value in a follow-up.
std::pair<Key, int> meaning_of(std::string_view tag) {
    if (tag == "earlier" || tag == "later") return {Key::start, tag == "later" ? 1 : -1};
    if (tag == "closer by" || tag == "further by") return {Key::gap, tag == "further by" ? 1 : -1};
    return {tag == "both" ? Key::speed : slot_named(tag)->key, 0};
}

/// The unit is surer than the tag: "a gap of 2 s" is a headway.
Key fitting(Key key, const std::optional<Unit>& unit) {
    static const std::map<Dimension, Key> usual{{Dimension::speed, Key::speed},
                                                {Dimension::length, Key::gap},
                                                {Dimension::time, Key::headway},
                                                {Dimension::acceleration, Key::rate},
                                                {Dimension::share, Key::impact}};
    return !unit || unit->dimension == slot_of(key).dimension ? key : usual.at(unit->dimension);
}

/// A report follows a party along its way. Its place is where it is first, unless a road is named for it,
/// and its sideways move is the one that brings it into trouble, not the swerve that follows.
double weight_in_report(const Marked& marked, Table table, const Run& run, bool is_first) {
    constexpr double decisive = 100, first = 10;
    if (table == Table::place && static_cast<Where>(run.tag) > Where::beside) return decisive;
    if (table == Table::outcome && static_cast<Ending>(run.tag) == Ending::contact) return decisive;
    const auto deed = tag_within<Deed>(marked, run, Table::action);
    if (table == Table::towards && deed != Deed::swerve)
        return deed == Deed::leave_road ? decisive : first + is_first;
    return is_first && table != Table::towards ? first : 1;
}

class Reader {
public:
    Reader(const Marked& marked, bool is_report)
        : marked_(marked),
          quantities_(quantities_in(marked.words)),
          sentences_(sentences_in(marked.words, marked.text)),
          is_read_(marked.words.size()),
          usages_(marked.words.size()) {
        reading_.changes.resize(1);
        reading_.text = marked.text;
        reading_.is_report = is_report;
    }

    Reading read(const std::map<int, int>& scenery) && {
        for (const Run& run : runs_in(marked_, Table::edit))
            reading_.edits.insert(static_cast<Edit>(run.tag));
        add_nouns();
        for (int table = 0; table < table_count; ++table) {
            const auto key = key_of(static_cast<Table>(table));
            if (key && key != Key::action && key != Key::kind) add_choices(static_cast<Table>(table), *key);
        }
        add_deeds();
        for (const Run& run : runs_in(marked_, Table::feature))
            reading_.request.scene.choose(static_cast<Key>(static_cast<int>(Key::crest) + run.tag), 0);
        for (const auto& [owner, kind] : scenery) {
            if (owner == unnamed_owner)
                reading_.request.scene.choose(Key::scenery, kind);
            else
                part_of(owner).asked.choose(Key::behind, kind);
        }
        NamedCase named = case_named_in(marked_, reading_.request);
        if (reading_.is_report && !named.standard) named = {};
        for (const std::size_t at : named.words) {
            is_read_[at] = true;
            usages_[at] = Usage::used;
        }
        for (const Quantity& quantity : quantities_) add_number(quantity);
        if (!named.standard && reading_.edits.empty()) relate_parties(marked_, indices_, reading_);
        if (reading_.is_report) leave_out_intents();

        base_on(named, reading_);
        reading_.changes.resize(reading_.request.parts.size());
        add_deed_words();
        add_topics();
        if (!reading_.is_report) name_unread();
        if (!named.standard) name_doubts();
        name_contradictions();
        if (const Word* word = foreign_word_in(marked_.words))
            reading_.not_done.push_back(fmt::format(words_not_english, word->text));
        std::erase_if(indices_,
                      [&](const auto& each) { return each.second >= reading_.request.parts.size(); });
        reading_.request.quotes = quotes_of(marked_, usages_, indices_);
        return std::move(reading_);
    }

private:
    std::string text_between(std::size_t first, std::size_t end) const {
        return text_of(std::span(marked_.words).subspan(first, end - first), marked_.text);
    }

    std::size_t index_of(int owner) {
        std::vector<Part>& parts = reading_.request.parts;
        if (!indices_.contains(owner)) {
            const bool joins_first =
                (owner == unnamed_owner && parts.size() > 1) || parts.size() == most_parts;
            indices_[owner] = joins_first ? 1 : parts.size();
            parts.resize(std::max(parts.size(), indices_[owner] + 1));
            reading_.changes.resize(parts.size());
        }
        return indices_[owner];
    }
    Part& part_of(int owner) {
        const std::size_t index = index_of(owner);
        return reading_.request.parts[index];
    }

    /// "Add" and "remove" go with the next noun.
    void add_nouns() {
        std::map<int, Votes> kinds;
        std::optional<Edit> edit;
        for (const Mark& mark : marked_.marks) {
            if (mark.tag<Edit>(Table::edit) >= Edit::add) edit = mark.tag<Edit>(Table::edit);
            const auto kind = mark.tag(Table::kind);
            // "The vehicle" adds nothing to "a truck".
            if (!kind || (kind == static_cast<int>(Kind::car) && kinds.contains(mark.owner))) continue;
            // Nor does "the truck" to "a pickup".
            if (kind == static_cast<int>(Kind::truck) && reading_.is_report && kinds.contains(mark.owner) &&
                (winner_of(kinds[mark.owner]) == static_cast<int>(Kind::pickup) ||
                 winner_of(kinds[mark.owner]) == static_cast<int>(Kind::semi)))
                continue;
            // The last word of a noun says most: "police car", "school bus".
            for (auto& [other, votes] : kinds[mark.owner]) votes *= 0.5;
            kinds[mark.owner][*kind] += mark.sureness[static_cast<std::size_t>(Table::kind)];
            part_of(mark.owner).asked.choose(Key::kind, winner_of(kinds[mark.owner]));
            if (edit) reading_.changes[index_of(mark.owner)].edit = std::exchange(edit, {});
        }
    }

    void add_choices(Table table, Key key) {
        std::map<int, Votes> votes;
        for (const Run& run : runs_in(marked_, table)) {
            const bool is_of_actor = slot_of(key).is_of_actor();
            Votes& own = votes[is_of_actor ? run.owner : ego_owner];
            own[run.tag] +=
                run.sureness * (reading_.is_report ? weight_in_report(marked_, table, run, own.empty()) : 1);
            (is_of_actor ? part_of(run.owner).asked : reading_.request.scene).choose(key, winner_of(own));
        }
    }

    void add_deeds() {
        const std::vector<Run> runs = without_doubtful(runs_in(marked_, Table::action));
        std::map<std::size_t, std::vector<Step>> steps;
        for (std::size_t i = 0; i < runs.size(); ++i) {
            const Run& run = runs[i];
            const std::size_t index = index_of(run.owner);
            const auto changes = [](const Step& step) { return is_change(step.deed); };
            if (std::ranges::none_of(steps[index], changes) && i > 0) add_order(runs[i - 1], run);
            steps[index].push_back({run, tag_within<Topic>(marked_, run, Table::topic) == Topic::intent});
        }
        for (const auto& [index, said] : steps) {
            std::vector<Deed> deeds;
            for (const Step& step : reading_.is_report ? steps_of_report(said) : steps_of_prompt(said)) {
                if (deeds.size() == action_keys.size()) say_cannot(step.words.first, step.words.end);
                if (step.is_intent && reading_.is_report) intents_.emplace_back(index, step);
                deeds.push_back(step.deed);
            }
            reading_.request.parts[index].set_deeds(deeds);
        }
    }

    /// "A car brakes; then the truck swerves".
    void add_order(const Run& earlier, const Run& run) {
        const auto between = std::span(marked_.words).subspan(earlier.end, run.first - earlier.end);
        const std::size_t leader = index_of(earlier.owner), index = index_of(run.owner);
        if (!reading_.is_report && leader != 0 && index != 0 && leader != index &&
            is_change(static_cast<Deed>(earlier.tag)) && is_change(static_cast<Deed>(run.tag)) &&
            std::ranges::count(between, "then", &Word::text) > 0)
            reading_.request.parts[index].asked.choose(Key::after, leader);
    }

    /// A turn that was only meant is what brings two parties from different roads together. In one lane,
    /// the crash came before it.
    void leave_out_intents() {
        std::vector<Part>& parts = reading_.request.parts;
        const auto meets = [&](const Part& part) {
            const bool is_party =
                part.asked.has(Key::strikes) || std::ranges::any_of(parts, [&](const Part& other) {
                    return other.party(Key::strikes) == &part - parts.data();
                });
            return is_party && (part.is_at(Where::oncoming) || part.is_at(Where::side_road) ||
                                part.is_at(Where::driveway));
        };
        const bool is_at_junction = std::ranges::any_of(parts, meets);
        for (const auto& [index, step] : intents_) {
            const bool is_turn = step.deed == Deed::turn_left || step.deed == Deed::turn_right;
            if (!is_turn || (is_at_junction && (index == 0 || meets(parts[index])) &&
                             parts[index].deeds() != std::vector{Deed::stand, step.deed}))
                continue;
            std::vector<Deed> deeds = parts[index].deeds();
            std::erase(deeds, step.deed);
            parts[index].set_deeds(deeds);
            mark(step.words, Usage::passed_over);
        }
    }

    void add_deed_words() {
        reading_.deed_words.resize(reading_.request.parts.size());
        for (const auto& [owner, index] : indices_) {
            std::vector<std::size_t> own;
            for (std::size_t at = 0; const Mark& mark : marked_.marks) {
                if (mark.owner == owner &&
                    (mark.tag(Table::action) || mark.tag(Table::manner) || mark.tag(Table::towards)))
                    own.push_back(at);
                ++at;
            }
            if (!own.empty() && index < reading_.deed_words.size())
                reading_.deed_words[index] = text_between(own.front(), own.back() + 1);
        }
    }

    /// A bare speed is in the prompt's own unit for speeds, and otherwise in km/h.
    double in_si(const Quantity& quantity, Key key) const {
        if (quantity.unit) return quantity.number * quantity.unit->in_si;
        if (key == Key::impact) return quantity.number / 100;
        if (slot_of(key).dimension != Dimension::speed || key == Key::lateral_speed) return quantity.number;
        const bool uses_mph = std::ranges::any_of(quantities_, [](const Quantity& other) {
            return other.unit && std::abs(other.unit->in_si - 0.447) < 0.001;
        });
        return quantity.number * (uses_mph ? 0.44704 : 1 / 3.6);
    }

    void add_number(const Quantity& quantity) {
        constexpr double largest = 1e6;
        constexpr double widest_clearance = 6;
        Votes tags, owners;
        for (const Mark& mark :
             std::span(marked_.marks).subspan(quantity.first, quantity.end - quantity.first)) {
            if (!mark.tag(Table::number)) continue;
            tags[*mark.tag(Table::number)] += mark.sureness[static_cast<std::size_t>(Table::number)];
            owners[mark.owner] += 1 + 0.1 * owners.empty();
        }
        if (is_read_[quantity.first]) return;
        if (is_incidental(quantity, marked_.words)) {
            is_read_[quantity.first] = true;
            return mark({quantity.first, quantity.end}, Usage::passed_over);
        }
        if (!tags.empty() && winner_of(tags) == speed_limit_tag()) return add_speed_limit(quantity);
        if (reading_.is_report && !counts_in_report(quantity, tags))
            return mark({quantity.first, quantity.end}, Usage::passed_over);
        if (tags.empty() || quantity.number > largest) {
            const auto topic = marked_.marks[quantity.first].tag<Topic>(Table::topic);
            const bool is_plain = is_digit(marked_.words[quantity.first].text.back()) || quantity.unit;
            if (is_plain && topic != Topic::unsupported && (topic != Topic::scene || quantity.unit))
                say_unread(quantity.first, quantity.end);
            return;
        }
        const std::string_view tag = tags_of(Table::number)[winner_of(tags)];
        const auto [tagged, way] = meaning_of(tag);
        Key key = fitting(tagged, quantity.unit);
        const double value = in_si(quantity, key);
        if (key == Key::clearance && value > widest_clearance) key = Key::gap;
        std::size_t index = index_of(winner_of(owners));
        // Nobody starts at two speeds, so the second is the other road user's.
        const std::vector<Part>& parts = reading_.request.parts;
        if (key == Key::speed && parts.size() == 2 && !reading_.is_report &&
            parts[index].asked.number(key).value_or(value) != value)
            index = 1 - index;
        Fields& asked = reading_.request.parts[index].asked;
        if (way != 0) {
            reading_.changes[index].nudges[key] = way * value;
        } else if (tag == "both" && key == Key::speed) {
            reading_.speed_of_all = value;
        } else if (!asked.values.emplace(key, value).second && asked.number(key) != value) {
            // A report gives a party's speed again as it changes.
            if (reading_.is_report) return mark({quantity.first, quantity.end}, Usage::passed_over);
            say_unread(quantity.first, quantity.end);
        }
    }

    /// That of the first road named.
    void add_speed_limit(const Quantity& quantity) {
        constexpr double highest = 70;
        const double limit = in_si(quantity, Key::speed_limit);
        const bool is_speed = !quantity.unit || quantity.unit->dimension == Dimension::speed;
        if (!is_speed || limit > highest ||
            !reading_.request.scene.values.emplace(Key::speed_limit, limit).second)
            mark({quantity.first, quantity.end}, Usage::passed_over);
    }

    /// A report's numbers need a unit, but for a count. One that has no tag counts if it is a speed in a
    /// sentence of the story, so that it is named.
    bool counts_in_report(const Quantity& quantity, const Votes& tags) const {
        if (!tags.empty())
            return quantity.unit || tags_of(Table::number)[winner_of(tags)] == slot_of(Key::count).name;
        if (!quantity.unit || quantity.unit->dimension != Dimension::speed) return false;
        const Stretch sentence = sentence_at(sentences_, quantity.first);
        return tag_within<Deed>(marked_, sentence, Table::action).has_value();
    }

    void add_topics() {
        constexpr std::size_t most_bytes = 500;  // The topic reader takes 256 word pieces.
        constexpr double plain = 0.8;
        for (const Run& run : runs_in(marked_, Table::topic)) {
            if (run.tag == static_cast<int>(Topic::unsupported)) say_cannot(run.first, run.end);
            if (run.tag != static_cast<int>(Topic::scene)) continue;
            const std::string words = text_between(run.first, run.end);
            std::string& all = reading_.scene_words;
            if (reading_.is_report && all.find(words) != std::string::npos) continue;
            if (reading_.is_report && (run.sureness < plain || all.size() + words.size() > most_bytes)) {
                mark(run, Usage::passed_over);
                continue;
            }
            all += (all.empty() ? "" : ", ") + words;
        }
    }

    /// The clauses in which no word has a tag.
    void name_unread() {
        const auto is_stop = [&](std::size_t at) {
            return at == marked_.words.size() ||
                   marked_.words[at].text.find_first_not_of(",;:.!?") == std::string::npos;
        };
        bool is_read = false;
        for (std::size_t first = 0, at = 0; at <= marked_.words.size(); ++at) {
            if (!is_stop(at)) {
                is_read |= is_read_[at] || marked_.marks[at].tags != Tags{};
                continue;
            }
            if (!std::exchange(is_read, false) && at > first) say_unread(first, at);
            first = at + 1;
        }
    }

    /// The actions that may be others, or somebody else's, and the words that may be one.
    void name_doubts() {
        constexpr double least_sureness = 0.55;
        constexpr auto action = static_cast<std::size_t>(Table::action);
        const auto doubt = [&](Stretch words) {
            mark(words, Usage::doubtful);
            reading_.not_done.push_back(fmt::format(words_in_doubt, text_between(words.first, words.end)));
        };
        for (const Run& run : without_doubtful(runs_in(marked_, Table::action))) {
            const auto marks = std::span(marked_.marks).subspan(run.first, run.size());
            const bool has_sure_owner =
                std::ranges::max(marks, {}, &Mark::owner_sureness).owner_sureness > least_sureness;
            if (is_change(static_cast<Deed>(run.tag)) && !(run.sureness > least_sureness && has_sure_owner))
                doubt(run);
        }
        const auto acts = [&](std::size_t at) {
            return at < marked_.marks.size() && marked_.marks[at].tags != Tags{};
        };
        const auto may_act = [&](std::size_t at) {
            return at < marked_.marks.size() && !acts(at) &&
                   marked_.marks[at].sureness[action] < least_sureness &&
                   indices_.contains(marked_.marks[at].owner);
        };
        for (std::size_t first = 0; first < marked_.marks.size(); ++first) {
            std::size_t end = first;
            while (may_act(end)) ++end;
            // Beside a tagged phrase, it is only unsure where that ends.
            if (end > first && !acts(first - 1) && !acts(end)) doubt({first, end});
            first = std::max(first, end);
        }
    }

    void name_contradictions() {
        constexpr double sure = 0.9;
        const auto say = [&](std::string_view what) {
            reading_.not_done.push_back(fmt::format(text_contradicts_itself, what));
        };
        const auto says_both = [&](Table table, auto one, auto other) {
            const std::vector<Run> runs = runs_in(marked_, table);
            const auto says = [&](int tag) {
                return std::ranges::any_of(
                    runs, [&](const Run& run) { return run.tag == tag && run.sureness > sure; });
            };
            return !reading_.is_report && reading_.edits.empty() && says(static_cast<int>(one)) &&
                   says(static_cast<int>(other));
        };
        if (says_both(Table::outcome, Ending::contact, Ending::no_contact))
            say(phrase("it has both a contact and none"));
        if (says_both(Table::daylight, Daylight::day, Daylight::night))
            say(phrase("it is both day and night"));
        for (const Part& part : reading_.request.parts) {
            const bool only_stands =
                part.deeds() == std::vector{Deed::stand} || part.deeds() == std::vector{Deed::park};
            if (only_stands && part.asked.number(Key::speed) > 0 && !reading_.is_report &&
                reading_.edits.empty())
                say(phrase("a road user stands still, and has a speed"));
        }
    }

    void mark(Stretch words, Usage usage) {
        std::fill_n(usages_.begin() + static_cast<std::ptrdiff_t>(words.first), words.size(), usage);
    }
    void say_unread(std::size_t first, std::size_t end) {
        is_read_[first] = true;
        mark({first, end}, Usage::not_understood);
        reading_.unread.push_back(text_between(first, end));
    }
    void say_cannot(std::size_t first, std::size_t end) {
        mark({first, end}, Usage::not_understood);
        reading_.not_done.push_back(fmt::format(words_not_possible, text_between(first, end)));
    }

    const Marked& marked_;
    std::vector<Quantity> quantities_;
    std::vector<Stretch> sentences_;
    std::vector<bool> is_read_;                 ///< For words that have no tag, and are accounted for.
    std::vector<std::optional<Usage>> usages_;  ///< Where that does not follow from the tags.
    PartIndices indices_{{ego_owner, 0}};
    std::vector<std::pair<std::size_t, Step>> intents_;  ///< With their parts.
    Reading reading_;
};

}  // namespace

Reading reading_of(Marked marked) {
    // A four-door sedan opens none.
    for (const Quantity& quantity : quantities_in(marked.words)) {
        for (std::size_t at = quantity.first; at < std::min(quantity.end + 2, marked.marks.size()); ++at) {
            if (marked.marks[at].tag<Deed>(Table::action) == Deed::open_door &&
                is_incidental(quantity, marked.words))
                marked.marks[at].clear({Table::action});
        }
    }
    amend(marked, is_report(marked));
    choose_unnamed_ego(marked);
    const bool report = is_report(marked);
    if (report) keep_story(marked);
    const std::map<int, int> scenery = report ? std::map<int, int>() : take_scenery(marked);
    return Reader(marked, report).read(scenery);
}

}  // namespace nearmiss::request
