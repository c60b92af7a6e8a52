#include "models/corpus/traffic_corpus.h"

#include <catch2/catch_all.hpp>

#include "runtime/core/files.h"
#include "runtime/core/random.h"

namespace nearmiss {
namespace {

using Catch::Matchers::ContainsSubstring;

/// Its states jump about, which is the hard case for storing differences.
Site random_site(Random random) {
    Site site{"procedural", "somewhere", Split::validation, true, {.side = DrivingSide::left}};
    const GraphLane lane{
        .centre = Polyline({{0, 0}, {10, 0.5}}), .z = {0, 1}, .width = {3, 3.5}, .speed_limit = 14};
    site.lanes.lanes = {lane, lane};
    site.lanes.link(0, 1);
    site.lanes.lanes[0].left = 1;
    site.lanes.lanes[1].type = LaneType::biking;
    site.lanes.lanes[1].stop_line = StopLine{4, Control::traffic_light, "a"};

    Track track{"1", "recorded", random.integer(0, 9)};
    const double scale = std::pow(10, random.uniform(-2, 3));
    for (int left = random.integer(1, 90); left > 0; --left) {
        track.states.push_back({{random.normal(0, scale), random.normal(0, scale)},
                                random.normal(),
                                random.uniform(-pi, pi),
                                random.uniform(-5, 50)});
    }
    site.episodes.push_back({100,
                             {{"1", ActorType::bus, {12, 2.5, 3}}},
                             {track},
                             {{"a", {{Light::red, 30}, {Light::green, 70}}}},
                             {0}});
    return site;
}

}  // namespace

TEST_CASE("A traffic corpus reads back to within its rounding") {
    const TemporaryFolder folder;
    TrafficCorpus written;
    for (int seed = 0; seed < 30; ++seed) written.push_back(random_site(Random(seed)));
    write_traffic_corpus(written, folder / "a.corpus");
    const TrafficCorpus read = read_traffic_corpus(folder / "a.corpus");
    REQUIRE(read.size() == written.size());
    for (std::size_t i = 0; i < read.size(); ++i) {
        const Episode& before = written[i].episodes[0];
        const Episode& after = read[i].episodes.at(0);
        CHECK(read[i].split == Split::validation);
        CHECK((read[i].lanes == written[i].lanes));
        CHECK((after.signals == before.signals));
        CHECK(after.hazards == before.hazards);
        CHECK((after.actors.at(0).size == before.actors[0].size));
        REQUIRE(after.tracks[0].first_frame == before.tracks[0].first_frame);
        REQUIRE(after.tracks[0].states.size() == before.tracks[0].states.size());
        double worst = 0;
        for (std::size_t k = 0; k < after.tracks[0].states.size(); ++k) {
            const ActorState& a = before.tracks[0].states[k];
            const ActorState& b = after.tracks[0].states[k];
            worst = std::max({worst, distance(a.position, b.position), std::abs(a.z - b.z),
                              10 * std::abs(a.heading - b.heading), std::abs(a.speed - b.speed)});
        }
        CHECK(worst < 0.002);
    }
}

TEST_CASE("A missing, cut-off or wrong corpus is named, with the cause") {
    const TemporaryFolder folder;
    const auto file = folder / "bad.corpus";
    const auto says = [](const char* cause) { return ContainsSubstring(cause); };
    CHECK_THROWS_WITH(read_traffic_corpus(file), says("bad.corpus"));
    write_traffic_corpus({random_site(Random(1))}, file);
    const std::string bytes = read_file(file);
    write_file(file, bytes.substr(0, bytes.size() - 1));
    CHECK_THROWS_WITH(read_traffic_corpus(file), says("bad.corpus") && says("cut off"));
    write_file(file, "<xml/>");
    CHECK_THROWS_WITH(read_traffic_corpus(file), says("bad.corpus") && says("not a traffic corpus"));
}

}  // namespace nearmiss
