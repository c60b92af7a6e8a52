#include "models/request/conflicts.h"

#include <ranges>

namespace nearmiss::request {
namespace {

/// The other party of a verb: the next one in its sentence, or else the last one before it. One who has left
/// the road does not strike those that it left behind.
int partner_of(const Marked& marked, const Run& verb, Stretch sentence) {
    constexpr std::size_t farthest_object = 16;
    const auto is_other = [&](std::size_t at) {
        const Mark& mark = marked.marks[at];
        return is_mention(mark) && mark.owner != verb.owner && mark.owner != unnamed_owner;
    };
    for (std::size_t at = verb.end; at < std::min(sentence.end, verb.end + farthest_object); ++at) {
        if (is_other(at)) return marked.marks[at].owner;
    }
    for (std::size_t at = verb.first; at-- > 0;) {
        const Mark& mark = marked.marks[at];
        if (mark.owner == verb.owner && mark.tag<Deed>(Table::action) == Deed::leave_road)
            return unnamed_owner;
        if (is_other(at)) return mark.owner;
    }
    return verb.owner == ego_owner ? unnamed_owner : ego_owner;
}

/// Whether the tagger has given the verb to the one that is named next, and not to its subject.
bool owner_is_object(const Marked& marked, const Run& verb, Stretch sentence) {
    constexpr std::size_t farthest_object = 7;
    for (std::size_t at = verb.end; at < std::min(sentence.end, verb.end + farthest_object); ++at) {
        if (is_one_of(marked.words[at], {",", "and", "as", "when", "while", "with"})) break;
        if (is_mention(marked.marks[at])) return marked.marks[at].owner == verb.owner;
    }
    return false;
}

/// Grammar is surer than the tagger in "its front" and in "the left rear door of the van".
int owner_of_face(const Marked& marked, Stretch face, const Run& verb) {
    constexpr std::size_t most_between = 3, longest_name = 4;
    const std::size_t end = marked.words.size();
    for (std::size_t of = face.end; of < std::min(end, face.end + most_between); ++of) {
        if (marked.marks[of].tag(Table::role) || is_one_of(marked.words[of], {",", ".", "and"})) break;
        for (std::size_t at = of + 1;
             marked.words[of].text == "of" && at < std::min(end, of + 1 + longest_name); ++at) {
            if (is_mention(marked.marks[at])) return marked.marks[at].owner;
        }
    }
    if (face.first > 1 && marked.words[face.first - 2].text == "with" &&
        marked.words[face.first - 1].text == "its" && face.first > verb.end + 1)
        return verb.owner;
    Votes owners;
    for (const Mark& mark : std::span(marked.marks).subspan(face.first, face.size()))
        owners[mark.owner] += mark.owner_sureness;
    return winner_of(owners);
}

/// Of a corner such as "the front left", the first word counts.
void add_faces(const Marked& marked, Stretch words, const Run& verb, Conflict& conflict) {
    conflict.collision = tag_within<Collision>(marked, words, Table::collision);
    for (std::size_t at = words.first; at < words.end; ++at) {
        Stretch face{at, at};
        while (face.end < words.end && marked.marks[face.end].tag(Table::face)) ++face.end;
        if (face.size() == 0) continue;
        const int owner = owner_of_face(marked, face, verb);
        if (owner == conflict.striker || owner == conflict.struck)
            conflict.faces.emplace(owner, *marked.marks[at].tag<Face>(Table::face));
        at = face.end;
    }
    if (conflict.collision == Collision::rear_end || conflict.collision == Collision::head_on) {
        conflict.faces.emplace(conflict.striker, Face::front);
        conflict.faces.emplace(conflict.struck,
                               conflict.collision == Collision::head_on ? Face::front : Face::rear);
    }
}

}  // namespace

bool is_mention(const Mark& mark) {
    return mark.tag(Table::kind) || mark.tag<Topic>(Table::topic) == Topic::mention;
}

std::vector<Conflict> conflicts_in(const Marked& marked) {
    const std::vector<Stretch> sentences = sentences_in(marked.words, marked.text);
    const std::vector<Run> verbs = without_doubtful(runs_in(marked, Table::role));
    std::vector<Conflict> conflicts;
    for (std::size_t i = 0; i < verbs.size(); ++i) {
        const Run& verb = verbs[i];
        const auto ending = tag_within<Ending>(marked, verb, Table::outcome);
        if (!ending || verb.owner == unnamed_owner) continue;
        Stretch clause = sentence_at(sentences, verb.first);
        Conflict conflict{verb, verb.owner, partner_of(marked, verb, clause), ending == Ending::contact,
                          verb.sureness};
        if (static_cast<Role>(verb.tag) == Role::is_hit) std::swap(conflict.striker, conflict.struck);
        if (owner_is_object(marked, verb, clause)) std::swap(conflict.striker, conflict.struck);
        if (i > 0) clause.first = std::max(clause.first, verbs[i - 1].end);
        if (i + 1 < verbs.size()) clause.end = std::min(clause.end, verbs[i + 1].first);
        add_faces(marked, clause, verb, conflict);
        conflicts.push_back(std::move(conflict));
    }
    return conflicts;
}

}  // namespace nearmiss::request
