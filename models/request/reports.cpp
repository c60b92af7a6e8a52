#include "models/request/reports.h"

#include <set>

#include "models/request/conflicts.h"
#include "models/request/wording.h"
#include "runtime/scenario/request/request.h"

namespace nearmiss::request {
namespace {

/// What the marks say of one road user.
struct Said {
    bool acts = false;
    bool is_placed = false;
    bool hides = false;
};

std::map<int, Said> said_in(std::span<const Mark> marks) {
    std::map<int, Said> said;
    for (const Mark& mark : marks) {
        if (!mark.has_owner()) continue;
        Said& own = said[mark.owner];
        own.acts |= mark.tag(Table::action).has_value();
        own.is_placed |= mark.tag(Table::place) || mark.tag(Table::heading) || mark.tag(Table::side) ||
                         mark.tag<Deed>(Table::action) == Deed::cross;
        own.hides |= mark.tag<Deed>(Table::action) == Deed::hide;
    }
    return said;
}

std::size_t first_move_in(const Marked& marked) {
    const auto moves = [](const Mark& mark) { return mark.tag(Table::action) || mark.tag(Table::heading); };
    return static_cast<std::size_t>(std::ranges::find_if(marked.marks, moves) - marked.marks.begin());
}

/// "They collided" and "to avoid a crash" do not say who strikes. Unless the report does so elsewhere, it is
/// the first party of that sentence, which counts as a guess for a contact.
void imply_striker(Marked& marked, std::span<const Stretch> sentences) {
    const std::size_t first_move = first_move_in(marked);
    const std::vector<Run> endings = runs_in(marked, Table::outcome);
    const auto ending = std::ranges::find_if(endings, [&](const Run& run) {
        return run.first > first_move && static_cast<Ending>(run.tag) != Ending::no_contact;
    });
    if (ending == endings.end()) return;
    const Stretch sentence = sentence_at(sentences, ending->first);
    const auto before = std::span(marked.marks).subspan(sentence.first, ending->first - sentence.first);
    const auto subject = std::ranges::find_if(before, is_mention);
    const bool is_contact = static_cast<Ending>(ending->tag) == Ending::contact;
    Mark& verb = marked.marks[ending->first];
    verb.tags[static_cast<std::size_t>(Table::role)] = 1 + static_cast<int>(Role::hits);
    verb.sureness[static_cast<std::size_t>(Table::role)] = is_contact ? 0 : 1;
    verb.owner = subject == before.end() || !is_contact ? ego_owner : subject->owner;
}

/// A report may open with a summary of its impacts. The story's own comes after somebody has moved.
const Conflict* first_impact(const Marked& marked, const std::vector<Conflict>& conflicts,
                             std::span<const Stretch> sentences) {
    const std::size_t first_move = first_move_in(marked);
    auto found = std::ranges::find_if(conflicts, [&](const Conflict& each) {
        return each.is_contact && sentence_at(sentences, each.verb.first).end > first_move;
    });
    if (found == conflicts.end()) found = std::ranges::find(conflicts, true, &Conflict::is_contact);
    return found == conflicts.end() ? nullptr : &*found;
}

/// Afterwards, a report only adds what it has not yet said of a party.
void end_at(const Conflict& impact, std::span<const Stretch> sentences, Marked& marked) {
    const Stretch sentence = sentence_at(sentences, impact.verb.first);
    const std::map<int, Said> said = said_in(std::span(marked.marks).first(sentence.end));
    std::size_t end_of_afterword = sentence.end;
    for (int more = 2; more > 0 && end_of_afterword < marked.marks.size(); --more)
        end_of_afterword = sentence_at(sentences, end_of_afterword).end;
    for (std::size_t at = 0; at < marked.marks.size(); ++at) {
        Mark& mark = marked.marks[at];
        if (!impact.verb.holds(at)) mark.clear({Table::role, Table::outcome});
        if (!sentence.holds(at)) mark.clear({Table::face, Table::collision});
        if (at < sentence.end) continue;
        const bool is_party = mark.owner == impact.striker || mark.owner == impact.struck;
        const Said own = said.contains(mark.owner) ? said.at(mark.owner) : Said();
        if (own.acts || !is_party || at >= end_of_afterword) {
            mark.clear({Table::action, Table::towards, Table::manner, Table::number});
            mark.sureness.fill(1);
        }
        if (said.contains(mark.owner)) mark.clear({Table::kind});
        if (own.acts) mark.clear({Table::heading});
        if (own.is_placed || !is_party) mark.clear({Table::place, Table::side, Table::heading});
        if (mark.tag<Topic>(Table::topic) != Topic::mention) mark.clear({Table::topic});
    }
}

void drop_bystanders(Marked& marked) {
    std::set<int> parties{ego_owner};
    const std::vector<Conflict> conflicts = conflicts_in(marked);
    for (const Conflict& conflict : conflicts) parties.insert({conflict.striker, conflict.struck});
    for (const auto& [owner, said] : said_in(marked.marks)) {
        if (said.hides || (said.acts && said.is_placed) ||
            (conflicts.empty() && (said.acts || said.is_placed)))
            parties.insert(owner);
    }
    parties.erase(unnamed_owner);
    for (Mark& mark : marked.marks) {
        const bool is_limit = mark.tag(Table::number) && mark.tag(Table::number) == speed_limit_tag();
        if (parties.contains(mark.owner) || is_limit) continue;
        std::fill_n(mark.tags.begin(), owned_table_count, 0);
        if (mark.tag<Topic>(Table::topic) == Topic::mention) mark.clear({Table::topic});
    }
}

}  // namespace

bool is_report(const Marked& marked) {
    constexpr std::size_t longest_prompt = 75, shortest_report = 24;
    const std::size_t words = marked.words.size();
    if (words > longest_prompt) return true;
    // The 100-Car study's name for the ego.
    for (std::size_t at = 1; at < words; ++at) {
        if (marked.words[at - 1].text == "subject" && marked.words[at].text == "driver") return true;
    }
    if (words < shortest_report) return false;
    return !labels_in(marked.words, marked.text).empty() ||
           (sentences_in(marked.words, marked.text).size() > 1 && !conflicts_in(marked).empty());
}

void keep_story(Marked& marked) {
    for (Mark& mark : marked.marks) mark.clear({Table::edit});
    const std::vector<Stretch> sentences = sentences_in(marked.words, marked.text);
    if (conflicts_in(marked).empty()) imply_striker(marked, sentences);
    const std::vector<Conflict> conflicts = conflicts_in(marked);
    if (const Conflict* impact = first_impact(marked, conflicts, sentences))
        end_at(*impact, sentences, marked);
    drop_bystanders(marked);
}

void choose_unnamed_ego(Marked& marked) {
    const auto is_of_ego = [](const Mark& mark) {
        return mark.owner == ego_owner && (mark.has_owner() || is_mention(mark));
    };
    const auto noun = std::ranges::find_if(marked.marks, [](const Mark& mark) {
        return mark.tag(Table::kind) && is_motor_vehicle(type_of(*mark.tag<Kind>(Table::kind)));
    });
    if (noun == marked.marks.end() || std::ranges::any_of(marked.marks, is_of_ego)) return;
    const int first = noun->owner;
    const bool is_prompt = !is_report(marked);
    // A place, as in "the car ahead", is seen from an ego.
    if (std::ranges::any_of(marked.marks, [&](const Mark& mark) {
            return mark.owner == first && (mark.tag(Table::place) || mark.tag(Table::side)) && is_prompt;
        }))
        return;
    const bool meets_another = std::ranges::any_of(conflicts_in(marked), [&](const Conflict& each) {
        return (each.striker == first && each.struck > 0) || (each.struck == first && each.striker > 0);
    });
    const bool leaves_road = std::ranges::any_of(marked.marks, [&](const Mark& mark) {
        return mark.owner == first && mark.tag<Deed>(Table::action) == Deed::leave_road;
    });
    if (!meets_another && !leaves_road) return;
    for (Mark& mark : marked.marks) mark.owner = mark.owner == first ? ego_owner : mark.owner;
}

}  // namespace nearmiss::request
