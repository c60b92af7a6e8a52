#include "models/request/mentions.h"

#include <ranges>
#include <set>

#include "models/request/wording.h"
#include "runtime/scenario/request/request.h"

namespace nearmiss::request {
namespace {

using Chances = std::map<int, float>;

int likeliest(const Chances& chances) {
    return chances.empty() ? unnamed_owner
                           : std::ranges::max_element(chances, {}, &Chances::value_type::second)->first;
}

/// A run of words with a kind, or a label.
struct Noun : Stretch {
    Kind kind = Kind::car;
    std::optional<Where> place{};  ///< As in "the lead vehicle".
    int label = 0;
    int party = 0;  ///< The owner of all that are one road user.
};

class Mentions {
public:
    Mentions(Marked& marked, std::span<const Pointers> pointers)
        : marked_(marked),
          pointers_(pointers),
          sentences_(sentences_in(marked.words, marked.text)),
          noun_of_word_(marked.words.size() + 1, -1) {}

    void assign() {
        find_nouns();
        const bool is_long = sentences_.size() > 1;
        for (std::size_t i = 0; i < nouns_.size(); ++i) {
            Noun& noun = nouns_[i];
            noun.party = static_cast<int>(noun.end);
            if (noun.label != 0) {
                join_label(i);
            } else if (const auto party = referred_to(i)) {
                noun.party = *party;
            } else if (const auto earlier = is_long ? repeated_by(i) : std::nullopt) {
                noun.party = *earlier;
            }
        }
        choose_labelled_ego();
        int last_subject = unnamed_owner;
        for (std::size_t at = 0; at < marked_.marks.size(); ++at) {
            assign_word(at, last_subject);
            const Mark& mark = marked_.marks[at];
            if (is_long && mark.tag(Table::action) && !nouns_.empty()) last_subject = mark.owner;
        }
    }

private:
    void find_nouns() {
        std::map<std::size_t, Label> labels;
        for (const Label& label : labels_in(marked_.words, marked_.text)) labels[label.first] = label;
        std::vector<Mark>& marks = marked_.marks;
        for (std::size_t at = 0; at < marks.size(); ++at) {
            if (const auto label = labels.find(at); label != labels.end()) {
                nouns_.push_back({label->second, Kind::car, {}, label->second.number});
                for (; at < label->second.end; ++at) marks[at] = Mark::of(Table::kind, Kind::car);
                --at;
            } else if (const auto kind = marks[at].tag<Kind>(Table::kind)) {
                if (nouns_.empty() || nouns_.back().end != at || nouns_.back().label != 0)
                    nouns_.push_back({{at, at}});
                nouns_.back().end = at + 1;
                nouns_.back().kind = *kind;
                if (const auto place = marks[at].tag<Where>(Table::place)) nouns_.back().place = place;
            }
        }
        for (int index = 0; const Noun& noun : nouns_)
            std::fill_n(&noun_of_word_[noun.first + 1], noun.size(), index++);
    }

    /// The chance of each party, among those of the first `known` nouns and the ego. Later nouns count as
    /// parties of their own.
    Chances parties_of(Stretch words, std::size_t known) const {
        Chances chances;
        for (const Pointers& pointers : pointers_.subspan(words.first, words.size())) {
            for (const auto& [word, chance] : pointers) {
                const int noun = word > 0 ? noun_of_word_[word] : -1;
                if (word > 0 && noun < 0) continue;
                chances[noun < 0                     ? word
                        : std::cmp_less(noun, known) ? nouns_[noun].party
                                                     : static_cast<int>(nouns_[noun].end)] += chance;
            }
        }
        return chances;
    }

    auto earlier_mentions(int party, std::size_t before) const {
        return std::span(nouns_).first(before) |
               std::views::filter([party](const Noun& noun) { return noun.party == party; });
    }

    /// A later noun may be vaguer than the first, as "the vehicle" is, but not another kind of road user, and
    /// a lead vehicle is not the following one.
    bool may_be(std::size_t index, int party) const {
        const Noun& noun = nouns_[index];
        const ActorType type = type_of(noun.kind);
        bool is_alike = false;
        for (const Noun& other : earlier_mentions(party, index)) {
            if (noun.place && other.place && noun.place != other.place) return false;
            const bool is_motor = is_motor_vehicle(type_of(other.kind));
            is_alike |= type == type_of(other.kind) || (other.label != 0 && is_motor_vehicle(type)) ||
                        (type == ActorType::car && (is_motor || sentences_.size() == 1)) ||
                        (noun.kind == Kind::truck && other.kind == Kind::pickup);
        }
        return is_alike;
    }

    std::optional<int> referred_to(std::size_t index) const {
        const Noun& noun = nouns_[index];
        // "V1, a 2016 Honda Accord sedan".
        if (index > 0 && nouns_[index - 1].label != 0 && is_apposition(nouns_[index - 1], noun))
            return nouns_[index - 1].party;
        const int party = likeliest(parties_of(noun, index));
        const bool refers_back = party > 0 && std::cmp_less(party, noun.end) && may_be(index, party);
        return (party == ego_owner && !acts_on_us(noun)) || refers_back ? std::optional(party) : std::nullopt;
    }

    /// An adversary is not the ego, nor is the truck in "a truck hits us".
    bool acts_on_us(const Noun& noun) const {
        constexpr std::size_t longest_verb = 5;
        const auto next = std::span(marked_.words).subspan(noun.end);
        return is_adversary(noun) ||
               (noun.first > 0 && is_one_of(marked_.words[noun.first - 1], {"a", "an"}) &&
                std::ranges::any_of(next.first(std::min(next.size(), longest_verb)),
                                    [](const Word& word) { return is_one_of(word, {"us", "me"}); }));
    }

    bool is_adversary(const Noun& noun) const {
        const std::size_t first = noun.first - std::min<std::size_t>(noun.first, 1);
        return std::ranges::any_of(
            std::span(marked_.words).subspan(first, noun.end - first),
            [](const Word& word) { return is_one_of(word, {"adversary", "adversarial"}); });
    }

    bool is_apposition(const Noun& label, const Noun& noun) const {
        constexpr std::size_t longest_name = 12;
        if (noun.first - label.end > longest_name || !sentence_at(sentences_, label.first).holds(noun.first))
            return false;
        const auto between = std::span(marked_.marks).subspan(label.end, noun.first - label.end);
        const std::size_t joint = label.end + (marked_.words[label.end].text == ")" ? 1 : 0);
        return joint + 1 < noun.first && is_one_of(marked_.words[joint], {",", "was", "is"}) &&
               (is_one_of(marked_.words[joint + 1], {"a", "an", "the"}) ||
                is_digit(marked_.words[joint + 1].text.front())) &&
               std::ranges::all_of(between, [](const Mark& mark) { return mark.tags == Tags{}; });
    }

    /// "The truck" is the last truck. So is "a truck", if nothing has been said of that but its kind, as in
    /// the sentence that opens a report.
    std::optional<int> repeated_by(std::size_t index) const {
        const Noun& noun = nouns_[index];
        const Stretch sentence = sentence_at(sentences_, noun.first);
        const std::string_view article = article_of(noun, sentence);
        if (article == "another" || article == "second" || article == "third") return std::nullopt;
        const bool is_definite = article == "the" || (article.empty() && noun.place);
        std::optional<int> alike;
        constexpr std::size_t most_looked_at = 40;
        for (std::size_t i = index; i-- > index - std::min(index, most_looked_at);) {
            const Noun& other = nouns_[i];
            if (other.party == ego_owner || !may_be(index, other.party)) continue;
            const bool is_same_word = marked_.words[other.end - 1].text == marked_.words[noun.end - 1].text;
            if (is_definite && is_same_word && other.place == noun.place) return other.party;
            const bool was_announced = other.end <= sentence.first && !says_anything(other.party, index);
            if (!alike && (is_definite || was_announced) && other.label == 0) alike = other.party;
        }
        return alike;
    }

    /// The nearest before the noun: "the" for any definite one, and empty if there is none.
    std::string_view article_of(const Noun& noun, Stretch sentence) const {
        constexpr std::size_t most_adjectives = 4;
        for (std::size_t back = 1; back <= most_adjectives && sentence.first + back <= noun.first; ++back) {
            const Word& word = marked_.words[noun.first - back];
            if (is_one_of(word, {"the", "this", "that", "other", "said"})) return "the";
            if (is_one_of(word, {"a", "an", "another", "second", "third"})) return word.text;
        }
        return {};
    }

    /// Whether anybody acts in a sentence that has mentioned the party.
    bool says_anything(int party, std::size_t before) const {
        return std::ranges::any_of(earlier_mentions(party, before), [&](const Noun& noun) {
            const Stretch sentence = sentence_at(sentences_, noun.first);
            return noun.label != 0 ||
                   std::ranges::any_of(std::span(marked_.marks).subspan(sentence.first, sentence.size()),
                                       [](const Mark& mark) { return mark.tag(Table::action).has_value(); });
        });
    }

    void rename(int party, int to) {
        for (Noun& noun : nouns_) noun.party = noun.party == party ? to : noun.party;
        for (auto& [number, each] : labelled_) each = each == party ? to : each;
    }

    /// "The sedan (V1)" makes the two one.
    void join_label(std::size_t index) {
        constexpr std::size_t longest_model_name = 5;
        Noun& noun = nouns_[index];
        noun.party = labelled_.emplace(noun.label, noun.party).first->second;
        if (noun.first < 2 || marked_.words[noun.first - 1].text != "(") return;
        const bool follows_noun = index > 0 && nouns_[index - 1].label == 0 &&
                                  noun.first - nouns_[index - 1].end <= longest_model_name;
        const Mark& before = marked_.marks[noun.first - 2];
        if (before.tag<Topic>(Table::topic) == Topic::mention && !before.tag(Table::kind)) {
            if (likeliest(parties_of({noun.first - 2, noun.first - 1}, index)) == ego_owner && !ego_label_)
                ego_label_ = noun.label;
        } else if (follows_noun) {
            nouns_[index - 1].party = noun.party;
        }
    }

    void choose_labelled_ego() {
        if (!ego_label_ && labelled_.contains(1)) ego_label_ = 1;
        if (ego_label_) rename(labelled_.at(*ego_label_), ego_owner);
    }

    /// A report that labels its parties names them again in each sentence that is about them.
    void prefer_labels_of_sentence(std::size_t at, Chances& chances) const {
        constexpr float weight_of_absent = 0.05F;
        const Stretch sentence = sentence_at(sentences_, at);
        std::set<int> named;
        for (auto noun = std::ranges::lower_bound(nouns_, sentence.first, {}, &Noun::first);
             noun != nouns_.end() && noun->first < sentence.end; ++noun)
            named.insert(noun->party);
        if (named.empty() || ego_label_ != 1 || marked_.marks[at].tag<Topic>(Table::topic) == Topic::mention)
            return;
        float sum = 0;
        for (auto& [party, chance] : chances) sum += chance *= named.contains(party) ? 1 : weight_of_absent;
        for (auto& [party, chance] : chances) chance /= std::max(sum, 1e-9F);
    }

    void assign_word(std::size_t at, int last_subject) {
        Mark& mark = marked_.marks[at];
        if (const int noun = noun_of_word_[at + 1]; noun >= 0) {
            mark.owner = nouns_[noun].party;
            return;
        }
        Chances chances = parties_of({at, at + 1}, nouns_.size());
        if (!labelled_.empty()) prefer_labels_of_sentence(at, chances);
        mark.owner = likeliest(chances);
        mark.owner_sureness = chances.empty() ? 0 : chances.at(mark.owner);
        if (mark.owner == unnamed_owner) mark.owner = last_subject;
        // What the tagger gave to the ego, because it took that noun for the ego, is the noun's.
        constexpr std::size_t longest_verb = 5;
        for (const Noun& noun : nouns_) {
            if (mark.owner == ego_owner && noun.party != ego_owner && at + 1 >= noun.first &&
                at < noun.end + longest_verb && acts_on_us(noun) &&
                !is_one_of(marked_.words[at], {"us", "me", "ego"}) &&
                (at < noun.end || mark.tag(Table::action) || mark.tag(Table::role)) &&
                likeliest(parties_of(noun, 0)) == ego_owner)
                mark.owner = noun.party;
        }
    }

    Marked& marked_;
    std::span<const Pointers> pointers_;
    std::vector<Stretch> sentences_;
    std::vector<Noun> nouns_;
    std::vector<int> noun_of_word_;  ///< By the word's number as an owner; -1 for none.
    std::map<int, int> labelled_;    ///< The party of each label.
    std::optional<int> ego_label_;
};

}  // namespace

void assign_owners(Marked& marked, std::span<const Pointers> pointers) {
    Mentions(marked, pointers).assign();
}

}  // namespace nearmiss::request
