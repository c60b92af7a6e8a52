#include <catch2/catch_all.hpp>
#include <fmt/format.h>

#include "models/request/learning/narratives.h"
#include "models/request/learning/variations.h"
#include "models/request/settling.h"
#include "models/request/tagger.h"
#include "models/request/wording.h"
#include "runtime/core/locations.h"
#include "runtime/scenario/request/prompt_text.h"

using namespace nearmiss;
using namespace nearmiss::request;
using Catch::Matchers::ContainsSubstring;

namespace {

/// From its marks, in which the letter e is the ego.
Reading from_marks(const std::string& line) {
    return reading_of(marked(example_in(line)));
}

Reading from_words(const std::string& text) {
    static const Tagger tagger(weights_folder(), Device::cpu, {});
    return reading_of(tagger.mark(text));
}

std::string joined(const std::vector<Quote>& quotes, std::optional<Usage> usage = {}) {
    std::string text;
    for (const Quote& quote : quotes) text += !usage || quote.usage == usage ? quote.words : "";
    return text;
}

std::string doubts_of(const Reading& reading) {
    std::string doubts;
    for (const std::string& line : reading.not_done) doubts += says_not_understood(line) ? line : "";
    return doubts;
}

const std::string site =
    "The crash occurred at 4:35 PM on 12 March 2021, on a dry two-lane road with a posted speed limit of 72 "
    "km/h (45 mph). ";

}  // namespace

TEST_CASE("Reports: a label is found in any spelling, and a distance is none") {
    const std::string text = GENERATE("V2", "v2's front", "Vehicle 2", "vehicle two", "Unit #2", "Veh. 2",
                                      "Vehicle No. 2", "Car B");
    REQUIRE(labels_in(words_in(text), text).size() == 1);
    CHECK(labels_in(words_in(text), text).front().number == 2);
    for (const std::string other : {"the vehicle 2 m ahead", "a vehicle two lanes over", "V2X fails",
                                    "V1 = 50 km/h", "the car a bus hides"})
        CHECK(labels_in(words_in(other), other).empty());
}

TEST_CASE("Reports: windows cover each word once, within their size") {
    Random random(5);
    for (int trial = 0; trial < 200; ++trial) {
        std::vector<std::size_t> pieces;
        std::vector<Stretch> sentences;
        for (int left = random.integer(1, 12); left > 0; --left) {
            const std::size_t first = pieces.size();
            for (int words = random.integer(1, 90); words > 0; --words)
                pieces.push_back(random.integer(1, 4));
            sentences.push_back({first, pieces.size()});
        }
        std::size_t next = 0;
        for (const Window& window : windows_over(sentences, pieces, 126)) {
            REQUIRE(window.first == next);
            REQUIRE(window.context <= window.first);
            const auto read = std::span(pieces).subspan(window.context, window.end - window.context);
            REQUIRE(std::accumulate(read.begin(), read.end(), std::size_t{0}) <= 126);
            next = window.end;
        }
        REQUIRE(next == pieces.size());
    }
}

TEST_CASE("Reports: compass directions give the side that vectors give") {
    const std::vector<std::pair<std::string, Vec2>> ways{
        {"north", {0, 1}},        {"eastbound", {1, 0}},  {"SB", {0, -1}},
        {"westerly", {-1, 0}},    {"north-east", {1, 1}}, {"southeastbound", {1, -1}},
        {"south west", {-1, -1}}, {"northwest", {-1, 1}}};
    for (const auto& [own_word, own] : ways) {
        for (const auto& [other_word, other] : ways) {
            if (dot(own, other) != 0 && cross(own, other) != 0) continue;
            CAPTURE(own_word, other_word);
            const Request request = settled(from_marks(
                site + fmt::format("[e car: V1] [e keep: went] [e heading: {}]. [a car: V2] [a keep: went] "
                                   "[a heading: {}] and [a contact hits: struck] [e car: V1].",
                                   own_word, other_word)));
            const Part& part = request.parts.at(1);
            CHECK(part.party(Key::strikes) == 0);
            CHECK(part.is_at(Where::oncoming) == (dot(own, other) < 0));
            CHECK(part.is_at(Where::side_road) == (dot(own, other) == 0));
            // It starts on the side that it drives away from.
            if (dot(own, other) == 0)
                CHECK(part.asked.choice<Side>(Key::side) ==
                      (cross(own, other) < 0 ? Side::left : Side::right));
        }
    }
}

TEST_CASE("Reports: a queue is placed by its members, and the story ends at the first impact") {
    const Reading reading =
        from_marks(site +
                   "[e car: V1] was [e keep: going] [e heading: east]. [a car: V2] was [a stand: stopped] [a "
                   "ahead: ahead of] [e car: V1]. [b van: V3] "
                   "was [b stand: stopped] [b ahead: in front of] [a car: V2]. The [e front: front] of [e "
                   "car: V1] [e contact hits: struck] the [a rear: rear] of "
                   "[a car: V2]. [e car: V1] then [e leave_road: left the road] and [e contact hits: hit] a "
                   "[c object roadside: tree].");
    const Request request = settled(reading);
    REQUIRE(request.parts.size() == 3);
    CHECK(request.ego().deeds() == std::vector{Deed::keep});
    CHECK(request.ego().party(Key::strikes) == 1);
    CHECK(request.parts[1].is_at(Where::ahead));
    CHECK(!request.parts[1].party(Key::relative_to));
    CHECK(request.parts[1].asked.choice<Face>(Key::contact_on) == Face::rear);
    CHECK(request.parts[2].party(Key::relative_to) == 1);
    CHECK(joined(request.quotes) == reading.text);
    CHECK_THAT(joined(request.quotes, Usage::passed_over), ContainsSubstring("left the road"));
    CHECK(doubts_of(reading).empty());
    CHECK(reading.unread.empty());
}

TEST_CASE("Reports: what contradicts itself, is left open or is not English is named") {
    const std::string opposed =
        site +
        "[e car: V1] [e keep: went] [e heading: east] and [a car: V2] [a keep: went] [a heading: west]. ";
    CHECK_THAT(
        doubts_of(from_marks(opposed + "[a car: V2] [a contact hits rear_end: rear-ended] [e car: V1].")),
        ContainsSubstring("contradicts itself"));
    CHECK_THAT(doubts_of(from_marks(opposed + "[a car: V2] [a contact hits head_on: hit] [e car: V1].")),
               ContainsSubstring("leaves its lane"));
    CHECK_THAT(doubts_of(from_marks("a [a park: parked] [a car: car] at [a speed: 50 km/h]")),
               ContainsSubstring("contradicts itself"));
    CHECK_THAT(doubts_of(from_marks("[contact: we crash], with [no_contact: no contact]")),
               ContainsSubstring("contradicts itself"));
    for (const char* text :
         {"Ein Lkw schert vor uns ein und bremst", "Un camion se rabat devant nous et freine",
          "El coche de delante frena en la autopista"})
        CHECK_THAT(doubts_of(from_words(text)), ContainsSubstring("read as English"));
    CHECK(
        doubts_of(from_marks("a [a van: van] [a brake: brakes] on Avenida de la Paz at the end of the road"))
            .empty());
}

TEST_CASE("Reports: an action that the tagger is unsure of is named") {
    Marked unsure = marked(example_in("a [a van: van] [a drift: wobbles]"));
    unsure.marks.back().sureness.fill(0.4F);
    const Reading reading = reading_of(unsure);
    CHECK_THAT(doubts_of(reading), ContainsSubstring("wobbles"));
    CHECK(joined(reading.request.quotes, Usage::doubtful) == "wobbles");
}

TEST_CASE("Reports: every training lesson is whole, and its example reads as a valid request") {
    Random random(9);
    const Variations variations(random);
    for (int i = 0; i < 300; ++i) {
        const Lesson lesson = variations.lesson(0.5, random);
        REQUIRE(lesson.tags.size() == lesson.words.size());
        for (const std::vector<int>& targets : lesson.targets)
            REQUIRE(std::ranges::all_of(
                targets, [&](int to) { return to >= 0 && to <= std::ssize(lesson.words) + 1; }));
    }
    for (const char* file : {"reports.txt", "descriptions.txt"}) {
        for (const std::string& line : lines_of(file)) {
            CAPTURE(line);
            CHECK_NOTHROW(validate(settled(from_marks(line))));
        }
    }
}

TEST_CASE("Reports: no held-out narrative, and none by a company, has marks to learn from") {
    const Json held_out = narrative_settings().at("heldout");
    std::vector<std::string> ids;
    for (const auto& [source, own] : held_out.items()) ids.insert(ids.end(), own.begin(), own.end());
    CHECK(ids.size() == 100);
    for (const std::string& line : lines_of("narrative-marks.txt")) {
        CHECK(std::ranges::count(ids, line.substr(0, line.find(' '))) == 0);
        CHECK(!line.starts_with("sgo-"));
    }
}

TEST_CASE("Reports: the tagger reads several pages, with one party for all its mentions") {
    std::string text = site;
    for (int i = 0; i < 25; ++i)
        text += fmt::format(
            "The pavement had been renewed in {}, and was {} cm thick at the place where it was measured. ",
            1990 + i, 10 + i);
    text +=
        "Vehicle 1, a 2017 Mazda 3 four-door sedan, was traveling south. A 2012 Ram 1500 pickup (V2) was "
        "traveling north in the left turn lane. "
        "V2 turned left at the intersection, and the front of V1 struck the right side of Vehicle 2. V1 spun "
        "and left the road. "
        "Its 54-year-old driver broke two ribs.";
    const Request request = settled(from_words(text));
    REQUIRE(request.parts.size() == 2);
    CHECK(request.ego().deeds() == std::vector{Deed::keep});
    CHECK(request.ego().party(Key::strikes) == 1);
    CHECK(request.parts[1].kind() == Kind::pickup);
    CHECK(request.parts[1].is_at(Where::oncoming));
    CHECK(request.parts[1].deeds() == std::vector{Deed::turn_left});
    CHECK(request.scene.number(Key::speed_limit) == Catch::Approx(20));
    for (const Part& part : request.parts)
        CHECK(part.asked.values.upper_bound(Key::contact_on) == part.asked.values.end());
    CHECK(joined(request.quotes) == text);
}

TEST_CASE("Reports: the reporting vehicle is the ego, and so is an unnamed subject") {
    const Request struck =
        settled(from_words("On May 2, 2024 at 8:15 AM a Comet autonomous vehicle in Reno was in a collision "
                           "involving a bus. The Comet AV was stopped at a red "
                           "light. A bus approached from behind, and the front of the bus made contact with "
                           "the rear of the Comet AV. Nobody was injured."));
    REQUIRE(struck.parts.size() == 2);
    CHECK(struck.ego().deeds() == std::vector{Deed::stand});
    CHECK(struck.parts[1].is_at(Where::behind));
    CHECK(struck.parts[1].party(Key::strikes) == 0);
    const Request alone = settled(from_words("A car skids on ice and runs off the road"));
    CHECK(alone.parts.size() == 1);
    CHECK(alone.ego().does(Deed::leave_road));
}

TEST_CASE("Reports: any jumble of words reads as a valid request, whose quotes are the text") {
    Random random(4);
    std::vector<std::string> words;
    for (const std::string& line : lines_of("reports.txt")) {
        const Marked example = marked(example_in(line));
        for (const Word& word : example.words) words.push_back(text_of({&word, 1}, example.text));
    }
    for (int trial = 0; trial < 40; ++trial) {
        std::string text;
        for (int pieces = random.integer(1, 12); pieces > 0; --pieces) {
            const int first = random.integer(0, static_cast<int>(words.size()) - 12);
            for (int at = first, end = first + random.integer(1, 12); at < end; ++at) text += words[at] + " ";
        }
        CAPTURE(text);
        const Request request = settled(from_words(text));
        CHECK_NOTHROW(validate(request));
        CHECK(joined(request.quotes) == text);
    }
}
