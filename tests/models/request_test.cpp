#include <catch2/catch_all.hpp>

#include "models/request/learning/variations.h"
#include "models/request/quantities.h"
#include "models/request/settling.h"
#include "runtime/core/error.h"

using namespace nearmiss;
using namespace nearmiss::request;
using Catch::Approx;

namespace {

Reading read(const std::string& line) {
    return reading_of(marked(example_in(line)));
}

}  // namespace

TEST_CASE("Quantities: any common unit and spelling gives the same SI value") {
    const auto [text, dimension, value] = GENERATE(table<std::string, Dimension, double>({
        {"at 72km/h", Dimension::speed, 20},
        {"72 KPH", Dimension::speed, 20},
        {"seventy-two kilometres per hour", Dimension::speed, 20},
        {"a hundred and eight km/h", Dimension::speed, 30},
        {"45\u00a0mph", Dimension::speed, 20.1168},
        {"0,5 s behind", Dimension::time, 0.5},
        {"half a second", Dimension::time, 0.5},
        {"one and a half metres", Dimension::length, 1.5},
        {"1,200 ft", Dimension::length, 365.76},
        {"a 20-metre gap", Dimension::length, 20},
        {"-6 m/s²", Dimension::acceleration, 6},
        {"6 m/s^2", Dimension::acceleration, 6},
        {"at .8g", Dimension::acceleration, 7.848},
        {"25%", Dimension::share, 0.25},
    }));
    CAPTURE(text);
    const Quantity found = quantities_in(words_in(text)).at(0);
    REQUIRE(found.unit);
    CHECK(found.unit->dimension == dimension);
    CHECK(found.number * found.unit->in_si == Approx(value));
    CHECK(quantities_in(words_in("UN R157 on the A9")).empty());
}

TEST_CASE("Marks add up to a request, and what has no meaning is named") {
    const Reading reading = read(
        "[e speed: 30 mph], a [a truck: lorry] at [a speed: 20] [a cut_in: pulls in] with a [e gap: 2 s] gap "
        "and "
        "[a brake: stops], [unsupported: horn blaring], so it goes, for 7 m");
    const Request request = settled(reading);
    REQUIRE(request.parts.size() == 2);
    CHECK(request.parts[1].deeds() == std::vector{Deed::cut_in, Deed::brake});
    CHECK(*request.parts[1].asked.number(Key::speed) == Approx(8.9408));
    CHECK(request.parts[1].asked.number(Key::headway) == 2);
    CHECK(reading.unread == std::vector<std::string>{"7 m", "so it goes"});
    CHECK_THAT(reading.not_done.at(0), Catch::Matchers::ContainsSubstring("horn blaring"));
}

TEST_CASE("A standard case has the values of its year, under those that are said") {
    const Fields old = settled(read("2023 [a car: CCRb] at [a rate: 2 m/s2]")).parts.at(1).asked;
    CHECK(old.number(Key::gap) == 12);
    CHECK(old.number(Key::rate) == 2);
    CHECK(settled(read("[a car: ccrb]")).parts.at(1).asked.number(Key::headway) == 1);
    CHECK(settled(read("[a pedestrian: CPNA-75]")).parts.at(1).asked.number(Key::impact) == 0.75);
    CHECK(read("[a car: CCRs] of 2018").not_done.size() == 1);
}

TEST_CASE("A follow-up replaces, nudges, adds and removes") {
    Request request = settled(read("a [a car: car] [a cut_in: cuts in] at [a headway: 1 s]"));
    request.parts[1].assumed.values[Key::start] = 3;
    std::vector<std::string> not_done;
    request = followed_up(
        request, read("[follow_up: now] a [a bus: bus], [a gap: 9 m], [e earlier: 1 s] sooner"), not_done);
    CHECK(request.parts[1].kind() == Kind::bus);
    CHECK(request.parts[1].does(Deed::cut_in));
    CHECK(request.parts[1].asked.number(Key::start) == 2);
    CHECK(!request.parts[1].asked.has(Key::headway));
    request =
        followed_up(request, read("[add: add] a [a dog: dog] and [remove: drop] the [b bus: bus]"), not_done);
    CHECK(request.parts.size() == 2);
    CHECK(request.parts[1].kind() == Kind::dog);
    CHECK(not_done.empty());
}

TEST_CASE("Every training example reads as a valid request, alone or as a follow-up") {
    Random random(7);
    const Variations variations(random);
    Request request;
    for (int i = 0; i < 300; ++i) {
        const Marked example = variations.next(random);
        CAPTURE(example.text);
        std::vector<std::string> not_done;
        try {
            validate(followed_up(request, reading_of(example), not_done));
        } catch (const Error& refusal) {
            // A standard case refuses an impact that is outside its protocol.
            CHECK(!request.standard.empty());
            CHECK_THAT(refusal.what(), Catch::Matchers::ContainsSubstring("cannot be made"));
        }
        CHECK_NOTHROW(validate(request = settled(reading_of(example))));
    }
}
