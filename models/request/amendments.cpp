#include "models/request/amendments.h"

#include "models/request/conflicts.h"
#include "runtime/road/scenery.h"

namespace nearmiss::request {
namespace {

using Words = std::initializer_list<std::string_view>;

template <class Tag>
void set_tag(Mark& mark, Table table, Tag tag, int owner) {
    mark.tags[static_cast<std::size_t>(table)] = 1 + static_cast<int>(tag);
    mark.sureness[static_cast<std::size_t>(table)] = mark.owner_sureness = 1;
    mark.owner = owner;
}

bool is_at(const Marked& marked, std::size_t at, Words words) {
    return at < marked.words.size() && is_one_of(marked.words[at], words);
}

/// Whether any of the `count` words before `at` is one of those.
bool follows(const Marked& marked, std::size_t at, std::size_t count, Words words) {
    for (std::size_t back = 1; back <= std::min(count, at); ++back) {
        if (is_at(marked, at - back, words)) return true;
    }
    return false;
}

/// The first mention within `count` words after `at`.
std::optional<std::size_t> mention_after(const Marked& marked, std::size_t at, std::size_t count) {
    for (std::size_t next = at + 1; next < std::min(marked.marks.size(), at + 1 + count); ++next) {
        if (is_at(marked, next, {",", ".", ";"})) break;
        if (is_mention(marked.marks[next])) return next;
    }
    return std::nullopt;
}

std::optional<std::size_t> mention_before(const Marked& marked, std::size_t at) {
    while (at-- > 0) {
        if (is_mention(marked.marks[at])) return at;
    }
    return std::nullopt;
}

/// "With its indicator on". One who does not indicate does what it does suddenly, which is without.
void add_indicating(Marked& marked, std::size_t at) {
    const bool is_lamp = is_at(marked, at, {"indicator", "indicators", "blinker", "blinkers"}) ||
                         (is_at(marked, at, {"signal"}) && follows(marked, at, 1, {"turn"}) &&
                          follows(marked, at, 3, {"its", "his", "her", "their", "no"}));
    const bool is_verb = is_at(marked, at, {"indicating", "indicates", "signalling", "signaling"}) &&
                         !is_at(marked, at + 1, {"that", "a", "an", "the", "no"});
    if (!is_lamp && (!is_verb || marked.marks[at].tag(Table::action))) return;
    // It belongs to whoever last acted or was named.
    std::size_t before = at;
    while (before > 0 && !marked.marks[before - 1].tag(Table::action) &&
           !marked.marks[before - 1].tag(Table::kind))
        --before;
    if (before == 0) return;
    const int owner = marked.marks[before - 1].owner;
    Mark& mark = marked.marks[at];
    mark.clear({Table::topic, Table::action});
    if (follows(marked, at, 3, {"no", "not", "without", "never"}))
        set_tag(mark, Table::manner, Vigour::sudden, owner);
    else
        set_tag(mark, Table::action, Deed::indicate, owner);
}

/// In "a car hidden in front of the truck", it is the truck that hides.
void give_hiding_to_screen(Marked& marked, std::size_t at) {
    constexpr std::size_t longest_place = 5;
    Mark& mark = marked.marks[at];
    if (mark.tag<Deed>(Table::action) != Deed::hide ||
        !is_at(marked, at, {"hidden", "obscured", "concealed", "masked"}))
        return;
    const auto hidden = mention_before(marked, at), screen = mention_after(marked, at, longest_place);
    if (hidden && screen && marked.marks[*hidden].owner == mark.owner &&
        marked.marks[*screen].owner != ego_owner && !mark.tag(Table::place))
        mark.owner = marked.marks[*screen].owner;
}

/// "Pushes us into the van" and "is pushed into the van" are impacts of whoever is pushed.
void add_push(Marked& marked, std::size_t at) {
    constexpr std::size_t longest_name = 5;
    const Words pushing{"push",   "pushes",  "pushed",   "pushing", "shoves", "shoved",
                        "shunts", "shunted", "shunting", "knocks",  "knocked"};
    if (!is_at(marked, at, {"into"}) || !follows(marked, at, longest_name, pushing) ||
        !mention_after(marked, at, longest_name))
        return;
    const auto pushed = mention_before(marked, at);
    if (!pushed ||
        marked.marks[*mention_after(marked, at, longest_name)].owner == marked.marks[*pushed].owner)
        return;
    for (std::size_t word = at - 1; word + longest_name >= at; --word) {
        if (!is_mention(marked.marks[word]))
            marked.marks[word].clear({Table::action, Table::role, Table::outcome, Table::topic});
        if (is_at(marked, word, pushing)) break;
    }
    marked.marks[at].clear({Table::action, Table::topic});
    set_tag(marked.marks[at], Table::role, Role::hits, marked.marks[*pushed].owner);
    set_tag(marked.marks[at], Table::outcome, Ending::contact, marked.marks[*pushed].owner);
}

/// Cones that taper "over 50 m" have that length, and are not that far away.
void add_length_of_taper(Marked& marked, std::size_t at) {
    if (!is_at(marked, at, {"over"}) || at + 1 == marked.words.size() ||
        !is_digit(marked.words[at + 1].text.front()))
        return;
    const auto cones = mention_before(marked, at);
    if (!cones || marked.marks[*cones].tag<Kind>(Table::kind) != Kind::cone) return;
    const auto& tags = tags_of(Table::number);
    const auto tag = std::ranges::find(tags, slot_of(Key::stop_distance).name) - tags.begin();
    for (std::size_t word = at; word < std::min(at + 3, marked.marks.size()); ++word) {
        marked.marks[word].clear({Table::topic});
        set_tag(marked.marks[word], Table::number, tag, marked.marks[*cones].owner);
    }
}

/// What the word and its neighbours leave no doubt about.
void correct_word(Marked& marked, std::size_t at) {
    Mark& mark = marked.marks[at];
    if (is_at(marked, at, {"us"}) && marked.text[marked.words[at].from] == 'u' && !mark.tag(Table::action) &&
        !mark.tag(Table::place) && !mark.tag(Table::side) && !mark.tag(Table::number) &&
        !mark.tag(Table::outcome)) {
        mark.clear({Table::kind});
        set_tag(mark, Table::topic, Topic::mention, ego_owner);
    }
    // One who is in the kerb lane is not parked at the kerb.
    if (mark.tag<Where>(Table::place) == Where::kerb && is_at(marked, at, {"curb", "kerb"}) &&
        is_at(marked, at + 1, {"lane"})) {
        marked.marks[at + 1].clear({Table::place});
        for (std::size_t end = at + 1; end > 0 && marked.marks[end - 1].tag(Table::place); --end)
            marked.marks[end - 1].clear({Table::place});
        set_tag(mark, Table::side, Side::near, mark.owner);
    }
    const auto deed = mark.tag<Deed>(Table::action);
    if (!deed) return;
    const bool is_turn = deed == Deed::turn_left || deed == Deed::turn_right;
    const Words things{"lane", "lanes", "signal", "signals", "arrow", "indicator", "pocket"};
    // "A left turn lane", and the Standing General Order under which companies report.
    if ((is_turn && (is_at(marked, at + 1, things) ||
                     (is_at(marked, at + 1, {"turn"}) && is_at(marked, at + 2, things)))) ||
        (deed == Deed::stand && is_at(marked, at + 1, {"general"})))
        return mark.clear({Table::action, Table::towards});
    constexpr std::size_t longest_verb = 6;
    if (is_turn && follows(marked, at, longest_verb, {"waiting", "preparing", "prepared"}) &&
        follows(marked, at, longest_verb - 1, {"to"}))
        mark.tags[static_cast<std::size_t>(Table::topic)] = 1 + static_cast<int>(Topic::intent);
    // The tagger wavers between these two, which are one in a prompt.
    if (marked.words[at].text.starts_with("swerv") && (deed == Deed::swerve || deed == Deed::change_lane))
        mark.sureness[static_cast<std::size_t>(Table::action)] = 1;
    if (at > 0 && is_mention(marked.marks[at - 1]) && marked.marks[at - 1].owner == mark.owner)
        mark.owner_sureness = 1;
}

/// Until a sentence names a second party, its verbs are its subject's. Not so a word before that party's
/// noun, as in "a stopped van".
void give_verbs_to_subject(Marked& marked, Stretch sentence) {
    constexpr std::size_t most_adjectives = 3;
    std::optional<int> subject;
    for (std::size_t at = sentence.first; at < sentence.end; ++at) {
        Mark& mark = marked.marks[at];
        if (is_mention(mark)) {
            if (subject.value_or(mark.owner) != mark.owner || mark.owner == unnamed_owner) return;
            subject = mark.owner;
            continue;
        }
        // After these, another may be acting that has no tag.
        if (subject && is_at(marked, at, {"when", "as", "while", "who", "that", "which"})) return;
        const auto noun = mention_after(marked, at, most_adjectives);
        const bool is_adjective = noun &&
                                  follows(marked, *noun, *noun - at + most_adjectives, {"a", "an", "the"}) &&
                                  !follows(marked, *noun, *noun - at, {"a", "an", "the"});
        if (subject && mark.tag(Table::action) && !is_adjective && !mark.tag(Table::role)) {
            mark.owner = *subject;
            mark.owner_sureness = 1;
        }
    }
}

std::optional<SceneryKind> scenery_in(const Word& word) {
    using enum SceneryKind;
    static const std::map<std::string_view, SceneryKind> kinds{
        {"hedge", hedge},        {"hedges", hedge},    {"hedgerow", hedge},   {"hedgerows", hedge},
        {"bush", hedge},         {"bushes", hedge},    {"shrubs", hedge},     {"wall", wall},
        {"walls", wall},         {"fence", wall},      {"fences", wall},      {"building", building},
        {"buildings", building}, {"house", building},  {"houses", building},  {"tree", tree},
        {"trees", tree},         {"barrier", barrier}, {"barriers", barrier}, {"shelter", shelter},
        {"pole", pole},          {"poles", pole}};
    return kinds.contains(word.text) ? std::optional(kinds.at(word.text)) : std::nullopt;
}

/// The nearest road user before `at` other than the ego and `screen`, or else the first after it.
int hidden_by(const Marked& marked, std::size_t at, int screen) {
    const auto is_other = [&](const Mark& mark) {
        return mark.tag(Table::kind) && mark.owner != ego_owner && mark.owner != screen;
    };
    for (std::size_t before = at; before-- > 0;) {
        if (is_other(marked.marks[before]) && !scenery_in(marked.words[before]) && !(before + 1 == at))
            return marked.marks[before].owner;
    }
    for (const Mark& mark : std::span(marked.marks).subspan(at + 1)) {
        if (is_other(mark)) return mark.owner;
    }
    return unnamed_owner;
}

void mark_as_scenery(Marked& marked, std::size_t first, std::size_t last) {
    for (Mark& mark : std::span(marked.marks).subspan(first, last + 1 - first))
        mark = Mark::of(Table::topic, Topic::scenery);
}

}  // namespace

void amend(Marked& marked, bool is_report) {
    for (std::size_t at = 0; at < marked.marks.size(); ++at) correct_word(marked, at);
    if (is_report) {
        for (const Stretch sentence : sentences_in(marked.words, marked.text))
            give_verbs_to_subject(marked, sentence);
    }
    for (std::size_t at = 0; at < marked.marks.size(); ++at) {
        add_indicating(marked, at);
        give_hiding_to_screen(marked, at);
        add_push(marked, at);
        add_length_of_taper(marked, at);
    }
}

std::map<int, int> take_scenery(Marked& marked) {
    constexpr std::size_t longest_phrase = 4;
    constexpr int none = names_of(SceneryKind{}).size();
    std::map<int, int> found;
    for (std::size_t at = 0; at < marked.marks.size(); ++at) {
        if (is_at(marked, at, {"scenery"}) && follows(marked, at, 2, {"no", "without"})) {
            found[unnamed_owner] = none;
            mark_as_scenery(marked, at - 1, at);
        }
        const auto kind = scenery_in(marked.words[at]);
        if (!kind) continue;
        const int own = marked.marks[at].tag(Table::kind) ? marked.marks[at].owner : unnamed_owner;
        const bool is_prefix = is_at(marked, at + 1, {"lined"}) ||
                               (is_at(marked, at + 1, {"-"}) && is_at(marked, at + 2, {"lined"}));
        const bool hides = follows(marked, at, longest_phrase,
                                   {"behind", "hidden", "obscured", "masked", "concealed", "screened"}) ||
                           is_at(marked, at + 1, {"hides", "hiding", "obscures", "masks", "conceals"});
        const int owner = hides ? hidden_by(marked, at, own) : unnamed_owner;
        const bool hidden = owner != unnamed_owner;
        if (!hidden && !is_prefix && !follows(marked, at, 3, {"lined", "flanked", "bordered"})) continue;
        found[owner] = static_cast<int>(*kind);
        for (std::size_t word = 0; word < marked.marks.size(); ++word) {
            const Mark& mark = marked.marks[word];
            const bool is_near = word + longest_phrase >= at && word <= at + 2;
            const bool is_of_it = is_near && (mark.tag<Deed>(Table::action) == Deed::hide ||
                                              mark.tag<Topic>(Table::topic) == Topic::unsupported ||
                                              (hidden && is_at(marked, word, {"behind"})));
            if (word == at || is_of_it || (own > 0 && own != owner && mark.owner == own && mark.has_owner()))
                mark_as_scenery(marked, word, word);
        }
    }
    return found;
}

}  // namespace nearmiss::request
