#include "models/request/learning/variations.h"

#include <sstream>

#include "models/request/wording.h"
#include "models/scene/data/captions.h"
#include "models/text/typos.h"
#include "runtime/scenario/request/request.h"

namespace nearmiss::request {
namespace {

int& code_in(Tags& tags, Table table) {
    return tags[static_cast<std::size_t>(table)];
}

/// Equal for tags that can stand in for each other: any vehicle for another, rain for fog, left for right.
Tags family_of(Tags tags) {
    for (const Table table : {Table::side, Table::towards, Table::weather, Table::daylight, Table::outcome})
        code_in(tags, table) = std::min(code_in(tags, table), 1);
    if (int& kind = code_in(tags, Table::kind); kind != 0) {
        const ActorType type = type_of(static_cast<Kind>(kind - 1));
        kind = is_motor_vehicle(type) ? -1 : type == ActorType::object ? kind : -2;
    }
    return tags;
}

bool is_edit(const Example& example) {
    return std::ranges::any_of(example, [](Span span) { return code_in(span.tags, Table::edit) != 0; });
}

void shuffle_clauses(Example& example, Random& random) {
    std::vector<Example> clauses(1);
    for (const Span& span : example) {
        if (span.text == ", " || span.text == "; " || span.text == ". ") {
            clauses.emplace_back();
        } else {
            clauses.back().push_back(span);
        }
    }
    random.shuffle(clauses);
    example.clear();
    for (const Example& clause : clauses) {
        if (!example.empty()) example.push_back({", "});
        example.insert(example.end(), clause.begin(), clause.end());
    }
}

bool is_noun(const Span& span) {
    return Mark{span.tags}.tag(Table::kind).has_value();
}

bool is_label(const Span& span) {
    return !labels_in(words_in(span.text), span.text).empty();
}

/// The examples of train.txt do not say who strikes whom, so nothing is learnt of that from their verbs.
Lesson lesson_of(const Marked& marked, bool has_roles) {
    Lesson lesson{marked.words};
    const int count = static_cast<int>(marked.marks.size());
    for (int word = 0; word < count; ++word) {
        const Mark& mark = marked.marks[word];
        Tags& tags = lesson.tags.emplace_back(mark.tags);
        for (const Table table : {Table::role, Table::face, Table::collision}) {
            if (!has_roles && mark.tag(Table::outcome)) code_in(tags, table) = no_label;
        }
        std::vector<int>& targets = lesson.targets.emplace_back();
        if (!mark.has_owner() && mark.tag<Topic>(Table::topic) != Topic::mention) continue;
        const auto names_owner = [&](int other) {
            return other >= 0 && other < count && marked.marks[other].tag(Table::kind) &&
                   marked.marks[other].owner == mark.owner;
        };
        // A noun points to an earlier mention or, if it is the first, to itself.
        int first = word, end = word;
        while (names_owner(word) && names_owner(first - 1)) --first;
        while (names_owner(end)) ++end;
        for (int other = 0; other < (names_owner(word) ? first : count); ++other) {
            if (names_owner(other)) targets.push_back(other + 1);
        }
        if (targets.empty()) {
            for (int other = first; other < end; ++other) targets.push_back(other + 1);
        }
        if (mark.owner == ego_owner) targets = {0};
        if (mark.owner == unnamed_owner || targets.empty()) targets = {count + 1};
    }
    return lesson;
}

/// Up to about one of the tagger's windows. Sentences about the site alone, of which there are many, are
/// seldom taken.
Marked some_sentences_of(const Marked& whole, Random& random) {
    constexpr std::size_t most_words = 96;
    const std::vector<Stretch> sentences = sentences_in(whole.words, whole.text);
    std::size_t first = 0;
    for (int tries = 0; tries < 3 && whole.words.size() > most_words; ++tries) {
        first = random.integer(0, static_cast<int>(sentences.size()) - 1);
        const auto marks = std::span(whole.marks).subspan(sentences[first].first, sentences[first].size());
        if (std::ranges::any_of(
                marks, [](const Mark& mark) { return mark.tag(Table::action) || mark.tag(Table::role); }))
            break;
    }
    if (first > 0 && random.chance(0.4)) --first;
    Stretch taken = sentences[first];
    for (const Stretch& next : std::span(sentences).subspan(first + 1)) {
        if (next.end - taken.first > most_words) break;
        taken.end = next.end;
    }
    const auto from = static_cast<std::ptrdiff_t>(taken.first), to = static_cast<std::ptrdiff_t>(taken.end);
    return {whole.text,
            {whole.words.begin() + from, whole.words.begin() + to},
            {whole.marks.begin() + from, whole.marks.begin() + to}};
}

}  // namespace

Variations::Variations(Random random, std::vector<Example> narratives) : narratives_(std::move(narratives)) {
    constexpr int caption_count = 8'000;
    constexpr int description_repeats = 6;
    for (const std::string& line : lines_of("train.txt")) {
        for (const Span& span : examples_.emplace_back(example_in(line))) learn(span);
    }
    for (const std::string& line : lines_of("descriptions.txt")) {
        for (const Span& span : descriptions_.emplace_back(example_in(line))) learn(span);
    }
    for (const std::string& line : lines_of("reports.txt")) {
        // Brackets stand around what a report withholds, and cannot be written in a marked line.
        for (Span& span : written_reports_.emplace_back(example_in(line))) {
            for (auto at = span.text.find("XXX"); at != std::string::npos; at = span.text.find("XXX", at + 4))
                span.text.replace(at, 3, "[XXX]");
        }
    }
    for (const auto* reports : {&written_reports_, &narratives_}) {
        for (const Example& report : *reports) {
            for (const Span& span : report) {
                if (span.tags != Tags{})
                    report_phrases_[{span.tags, span.owner == 'e' && !Mark{span.tags}.has_owner()}].push_back(
                        span.text);
            }
        }
    }
    for (const std::string& line : lines_of("phrases.txt")) {
        const std::size_t colon = line.find(':');
        std::istringstream phrases(line.substr(colon + 1));
        for (std::string phrase; std::getline(phrases >> std::ws, phrase, '|');)
            learn(span_of(line.substr(0, colon), phrase.substr(0, phrase.find_last_not_of(' ') + 1)));
    }
    for (const auto& [meaning, phrases] : phrases_) {
        const auto& [tags, is_egos] = meaning;
        if (!is_egos)
            relatives_[family_of(tags)].insert(relatives_[family_of(tags)].end(), 1 + phrases.size() / 20,
                                               tags);
        const Mark mark{tags};
        if (!mark.has_owner() && !mark.tag(Table::edit) && mark.tag<Topic>(Table::topic) != Topic::mention)
            asides_.insert(asides_.end(), std::min<std::size_t>(phrases.size() / 20, 8), tags);
    }
    for (scene::Caption& caption : scene::training_captions(caption_count, description_repeats, random)) {
        if (caption.said.extras == scene::Extras{}) captions_.push_back(std::move(caption.text));
    }
}

void Variations::learn(const Span& span) {
    if (span.tags == Tags{}) return;
    // Numbers read alike for the ego and the others; "we" and "it" do not.
    const Mark mark{span.tags};
    phrases_[{span.tags, span.owner == 'e' && (mark.tag(Table::topic) || mark.tag(Table::kind))}].push_back(
        span.text);
}

void Variations::reword(Span& span, Random& random) const {
    const bool is_egos =
        span.owner == 'e' && (code_in(span.tags, Table::topic) || code_in(span.tags, Table::kind));
    if (!is_egos && random.chance(0.3)) span.tags = random.pick(relatives_.at(family_of(span.tags)));
    span.text = random.pick(phrases_.at({span.tags, is_egos}));
    if (span.tags == span_of("scene", "").tags && random.chance(0.25)) span.text = random.pick(captions_);
    for (char& digit : span.text) {
        if (code_in(span.tags, Table::number) != 0 && &digit == span.text.data() && is_digit(digit) &&
            digit != '0')
            digit = static_cast<char>('0' + random.integer(1, 9));
    }
}

void Variations::extend(Example& example, Random& random) const {
    const Span joint{random.pick(std::array{", ", ", ", ". ", "; ", " and ", " - ", " while ", " "})};
    Example more{{.tags = random.pick(asides_)}};
    reword(more.front(), random);
    if (random.chance(0.35)) {
        more = random.pick(examples_);
        if (is_edit(more) || is_edit(example)) return;
        for (Span& span : more) {
            if (span.owner != 0 && span.owner != 'e') span.owner = static_cast<char>(span.owner + 'f' - 'a');
        }
    }
    if (random.chance(0.4)) std::swap(example, more);
    example.push_back(joint);
    example.insert(example.end(), more.begin(), more.end());
}

/// All nouns of a party become one other noun, so that they still match. Labels stay.
void Variations::rename_parties(Example& example, Random& random) const {
    std::map<char, std::optional<Span>> names;
    for (Span& span : example) {
        const bool is_ego = span.owner == 'e' && span.tags == span_of("e", "").tags;
        Tags rest = span.tags;
        code_in(rest, Table::kind) = 0;
        if (!is_ego && (!is_noun(span) || rest != Tags{} || span.owner == 'e' || is_label(span))) continue;
        if (is_ego && span.text.size() < 4 && span.text != "AV") continue;  // A pronoun.
        if (!names.contains(span.owner)) {
            std::optional<Span>& name = names[span.owner];
            if (random.chance(0.35)) name = span;
            if (name && !is_ego) reword(*name, random);
            if (name && is_ego) name->text = random.pick(report_phrases_.at({span.tags, true}));
        }
        if (names.at(span.owner)) span = *names.at(span.owner);
    }
}

Marked Variations::next_of_report(Random& random) const {
    Example example = random.pick(narratives_.empty() || random.chance(0.3) ? written_reports_ : narratives_);
    const double rewording = random.pick(std::array{0.0, 0.2, 0.4, 0.6});
    for (Span& span : example) {
        const Mark mark{span.tags};
        if (span.tags == Tags{} || is_noun(span) || mark.tag<Topic>(Table::topic) == Topic::mention ||
            !random.chance(rewording))
            continue;
        const bool as_in_prompts =
            mark.tag(Table::action) && phrases_.contains({span.tags, false}) && random.chance(0.3);
        span.text = random.pick((as_in_prompts ? phrases_ : report_phrases_)
                                    .at({span.tags, span.owner == 'e' && !mark.has_owner()}));
    }
    rename_parties(example, random);
    return some_sentences_of(marked(example), random);
}

Lesson Variations::lesson(double report_share, Random& random) const {
    constexpr double description_share = 0.18;
    if (random.chance(report_share)) return lesson_of(next_of_report(random), true);
    if (!random.chance(description_share)) return lesson_of(next(random), false);
    return lesson_of(varied(random.pick(descriptions_), false, random), true);
}

Marked Variations::next(Random& random) const {
    if (random.chance(0.17)) return marked({span_of("scene", random.pick(captions_))});
    return varied(random.pick(examples_), true, random);
}

Marked Variations::varied(Example example, bool may_grow, Random& random) const {
    const double rewording = random.pick(std::array{0.1, 0.3, 0.5, 0.8, 1.0});
    for (Span& span : example) {
        if (span.tags != Tags{} && random.chance(rewording)) reword(span, random);
    }
    if (may_grow && random.chance(0.25)) extend(example, random);
    if (may_grow && random.chance(0.12)) shuffle_clauses(example, random);
    const double clipping = random.chance(0.12) ? 0.6 : 0;
    const double mistyping = random.chance(0.25) ? 0.3 : 0;
    for (Span& span : example) {
        if (span.tags == Tags{} && random.chance(clipping)) span.text = " ";
        if (random.chance(mistyping)) mistype(span.text, random);
    }
    return marked(example);
}

}  // namespace nearmiss::request
