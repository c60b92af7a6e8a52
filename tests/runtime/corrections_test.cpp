#include "runtime/scenario/request/corrections.h"

#include <catch2/catch_all.hpp>

#include "runtime/core/random.h"
#include "runtime/scenario/request/request_file.h"

using namespace nearmiss;

namespace {

using enum Deed;

Request request_of(const char* json) {
    return request_in(parse_json(json));
}

/// "We slowed. A van cut in, wobbled and braked; it cut in from the left."
Request van_cuts_in() {
    Request request = request_of(
        R"({"parties": [{"actions": ["slow"]}, {"kind": "van", "actions": ["cut in", "brake"]}]})");
    request.quotes = {
        {"We slowed. ", Usage::used, 0, slow},       {"A van ", Usage::used, 1},
        {"cut in, ", Usage::used, 1, cut_in},        {"wobbled ", Usage::not_understood},
        {"and braked; ", Usage::doubtful, 1, brake}, {"it cut in from the left.", Usage::used, 1, cut_in}};
    return request;
}

}  // namespace

TEST_CASE("Corrections: an action goes where its words are, and leaves the party that it was taken for") {
    Request request = van_cuts_in();
    read_as(request, 3, 1, weave);
    CHECK(request.parts[1].deeds() == std::vector{cut_in, weave, brake});
    read_as(request, 4, 0, brake);
    CHECK(request.parts[0].deeds() == std::vector{slow, brake});
    CHECK(request.parts[1].deeds() == std::vector{cut_in, weave});
    CHECK(std::ranges::none_of(request.quotes, is_in_doubt));
    read_as(request, 2, 1, drift);
    CHECK(request.parts[1].deeds() == std::vector{drift, weave});
    pass_over(request, 2);
    CHECK(request.parts[1].does(drift));
    pass_over(request, 5);
    CHECK(request.parts[1].deeds() == std::vector{weave});
}

TEST_CASE("Corrections: after any of them, the actions are just those that the marked text gives") {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        Random random(seed);
        Request request = van_cuts_in();
        for (int step = 0; step < 8; ++step) {
            const std::size_t quote = random.next() % request.quotes.size(), part = random.next() % 2;
            const Deed deed = std::array{slow, brake, cut_in, weave}[random.next() % 4];
            const std::uint64_t choice = random.next() % 5;
            choice == 0   ? pass_over(request, quote)
            : choice == 1 ? make_ego(request, 1)
                          : read_as(request, quote, part, deed);
            std::set<std::pair<std::size_t, Deed>> marked, asked;
            for (const Quote& each : request.quotes) {
                if (each.deed) marked.emplace(*each.part, *each.deed);
            }
            for (const std::size_t index : {0, 1}) {
                for (const Deed each : request.parts[index].deeds()) asked.emplace(index, each);
            }
            REQUIRE(asked == marked);
        }
    }
}

TEST_CASE("Corrections: another party becomes the ego, and the event stays the same") {
    Request request = request_of(R"({"parties": [
        {"speed": 20, "strikes": "party 2"},
        {"kind": "van", "place": "ahead", "side": "left", "gap": 12, "slower by": 5, "actions": ["cut in"]},
        {"kind": "bus", "place": "behind"},
        {"kind": "pedestrian", "place": "ahead", "relative to": "party 2"}]})");
    CHECK_FALSE(can_be_ego(request, 3));
    REQUIRE(can_be_ego(request, 1));
    make_ego(request, 1);
    CHECK(request_file_of(request) == request_file_of(request_of(R"({"parties": [
        {"kind": "van", "actions": ["cut in"]},
        {"speed": 20, "strikes": "ego", "place": "behind", "side": "right", "gap": 12, "faster by": 5},
        {"kind": "bus", "place": "behind", "relative to": "party 2"},
        {"kind": "pedestrian", "place": "ahead"}]})")));
}

TEST_CASE("Corrections: only the doubt that was settled goes from the account") {
    const std::vector<std::string> lines{R"(Not understood: "wobbled".)",
                                         R"(Read with little confidence: "and braked".)",
                                         "It was not understood where the other road user starts."};
    Scenario scenario{.account = {.not_done = lines}, .request = van_cuts_in()};
    forget_settled_doubts(van_cuts_in(), scenario);
    CHECK(scenario.account.not_done == lines);
    pass_over(*scenario.request, 3);
    forget_settled_doubts(van_cuts_in(), scenario);
    CHECK(scenario.account.not_done == std::vector{lines[1], lines[2]});
    accept_doubt(scenario, lines[2]);
    CHECK(scenario.account.not_done == std::vector{lines[1]});
    CHECK_THAT(scenario.account.assumed.at(0), Catch::Matchers::EndsWith(lines[2]));
}
