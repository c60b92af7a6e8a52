#include "models/scene/data/captions.h"

#include <optional>
#include <set>

#include "models/text/typos.h"
#include "runtime/core/files.h"
#include "runtime/core/json.h"
#include "runtime/core/locations.h"

namespace nearmiss::scene {
namespace {

constexpr double typo_chance = 0.12;
constexpr double placeless_chance = 0.08;
constexpr std::array detail_counts{0, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 4, 4, 5};

using Texts = std::vector<std::string>;

/// Ways of saying the same facts. "{a|b}" in a text stands for a or b.
struct Phrases {
    Facts says;
    Texts nouns;
    Texts adjectives;
    Texts things;  ///< They can follow "with".
    Texts asides;  ///< They stand alone.
};

Facts facts_said_in(const Json& object) {
    Facts facts;
    for (const auto& [topic, value] : object.items()) set_fact(facts, topic, value.get<std::string>());
    return facts;
}

/// Each entry as often as its weight.
std::vector<Phrases> weighted_phrases(const Json& entries) {
    std::vector<Phrases> all;
    for (const Json& entry : entries) {
        all.insert(all.end(), entry.at("weight").get<std::size_t>(),
                   {facts_said_in(entry.at("says")), entry.value("nouns", Texts{}),
                    entry.value("adjectives", Texts{}), entry.value("things", Texts{}),
                    entry.value("asides", Texts{})});
    }
    return all;
}

std::string one_of(const Texts& texts, Random& random) {
    std::string text = random.pick(texts);
    for (auto close = text.find('}'); close != std::string::npos; close = text.find('}')) {
        const auto open = text.rfind('{', close);
        if (open == std::string::npos) throw Error("\"{}\" has a brace that never opens", text);
        Texts options(1);
        for (const char letter : text.substr(open + 1, close - open - 1)) {
            if (letter == '|') {
                options.emplace_back();
            } else {
                options.back() += letter;
            }
        }
        text.replace(open, close - open + 1, random.pick(options));
    }
    return text;
}

/// Whether a caption that names `general` may go on to name `specific`: "a road with a roundabout".
bool narrows(Layout general, Layout specific) {
    return general == Layout::unsaid || general == Layout::road || is_kind_of(specific, general) ||
           (general == Layout::junction && specific == Layout::roundabout);
}

/// Nothing if the two contradict each other, or if `more` only repeats what is said.
std::optional<Facts> combined(Facts said, Facts more) {
    const Facts before = said;
    if (more == Facts{}) return said;
    if (narrows(said.layout, more.layout) && more.layout != Layout::unsaid) said.layout = more.layout;
    if (narrows(more.layout, said.layout)) more.layout = said.layout;
    FactCodes codes = codes_of(said);
    const FactCodes added = codes_of(more);
    for (int topic = 0; topic < topic_count; ++topic) {
        if (added[topic] == 0) continue;
        if (codes[topic] != 0 && codes[topic] != added[topic]) return std::nullopt;
        codes[topic] = added[topic];
    }
    if (codes == codes_of(before)) return std::nullopt;
    return facts_from(codes);
}

class Composer {
public:
    explicit Composer(const Json& wording)
        : places_(weighted_phrases(wording.at("places"))),
          details_(weighted_phrases(wording.at("details"))),
          openers_(wording.at("openers").get<Texts>()),
          before_place_(wording.at("before_place").get<Texts>()),
          before_thing_(wording.at("before_thing").get<Texts>()),
          before_aside_(wording.at("before_aside").get<Texts>()) {}

    Caption compose(Random& random) const {
        Draft draft;
        if (!random.chance(placeless_chance)) {
            const Phrases& place = random.pick(places_);
            draft = {.said = place.says, .place = one_of(place.nouns, random)};
        }
        for (int left = random.pick(detail_counts); left > 0 || draft.text().empty();) {
            const Phrases& detail = random.pick(details_);
            const auto said = combined(draft.said, detail.says);
            if (said && add_detail(draft, detail, random)) {
                draft.said = *said;
                --left;
            }
        }
        if (draft.before.empty() && !draft.place.empty() && random.chance(0.6))
            draft.before = one_of(openers_, random);
        std::string text = draft.text();
        if (random.chance(0.25)) text += '.';
        if (random.chance(typo_chance)) {
            for (int attempt = 0; attempt < 4; ++attempt) mistype(text, random);
        }
        return {text, draft.said};
    }

private:
    struct Draft {
        Facts said;
        std::string before;
        std::string place;
        std::string after;

        std::string text() const { return before + place + after; }
    };

    bool add_detail(Draft& draft, const Phrases& detail, Random& random) const {
        const std::size_t adjectives = draft.place.empty() ? 0 : detail.adjectives.size();
        const std::size_t choices = adjectives + detail.things.size() + detail.asides.size();
        if (choices == 0) return false;
        const std::size_t choice = random.next() % choices;
        if (choice < adjectives) {
            draft.place = one_of(detail.adjectives, random) + (random.chance(0.9) ? " " : ", ") + draft.place;
            return true;
        }
        const bool thing = choice < adjectives + detail.things.size();
        const std::string words = one_of(thing ? detail.things : detail.asides, random);
        if (draft.text().empty()) {
            draft.after = words;
        } else if (draft.before.empty() && !draft.place.empty() && random.chance(0.22)) {
            draft.before = words + one_of(before_place_, random);
        } else {
            draft.after += one_of(thing ? before_thing_ : before_aside_, random) + words;
        }
        return true;
    }

    std::vector<Phrases> places_;
    std::vector<Phrases> details_;
    Texts openers_;
    Texts before_place_;
    Texts before_thing_;
    Texts before_aside_;
};

}  // namespace

std::vector<Caption> compose_captions(const std::filesystem::path& wording, int count, Random random) {
    return naming_file(wording, [&] {
        const Composer composer(parse_json(read_file(wording)));
        std::vector<Caption> captions;
        std::set<std::string> seen;
        while (std::ssize(captions) < count) {
            Caption caption = composer.compose(random);
            if (seen.insert(caption.text).second) captions.push_back(std::move(caption));
        }
        return captions;
    });
}

std::vector<Caption> training_captions(int composed, int repeats, Random random) {
    const std::filesystem::path folder = resource_folder() / "prompts";
    const std::vector<Caption> written = read_captions(folder / "descriptions.json");
    std::vector<Caption> captions;
    for (int repeat = 0; repeat < repeats; ++repeat) {
        for (Caption caption : written) {
            if (repeat % 2 == 1) mistype(caption.text, random);
            captions.push_back(std::move(caption));
        }
    }
    std::ranges::move(compose_captions(folder / "wording.json", composed, random),
                      std::back_inserter(captions));
    return captions;
}

std::vector<Caption> read_captions(const std::filesystem::path& file) {
    return naming_file(file, [&] {
        std::vector<Caption> captions;
        for (Json entry : parse_json(read_file(file))) {
            auto text = entry.at("prompt").get<std::string>();
            entry.erase("prompt");
            captions.push_back({std::move(text), facts_said_in(entry)});
        }
        return captions;
    });
}

}  // namespace nearmiss::scene
