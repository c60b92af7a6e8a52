#include <bit>

#include <catch2/catch_all.hpp>

#include "models/corpus/traffic_corpus.h"
#include "runtime/app/files.h"
#include "runtime/app/simulate.h"
#include "runtime/extension/command.h"
#include "runtime/sim/road_map.h"
#include "tests/support/support.h"

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Approx;
using Catch::Matchers::ContainsSubstring;

namespace {

namespace fs = std::filesystem;

fs::path argoverse_log() {
    const std::string id = "0a1e6f0a-1817-4a98-b02e-db8c9327d151";
    return data_path("real/argoverse2") / id / fmt::format("scenario_{}.parquet", id);
}

// Protobuf's wire format and TFRecord's framing, written from their specifications and not with the reader's
// libraries.

std::string varint(std::uint64_t value) {
    std::string bytes;
    for (; value > 127; value >>= 7) bytes += static_cast<char>(value | 128);
    return bytes + static_cast<char>(value);
}

template <class Value>
std::string raw(Value value) {
    const auto bytes = std::bit_cast<std::array<char, sizeof(Value)>>(value);
    return {bytes.begin(), bytes.end()};
}

std::string field(int number, int value) {
    return varint(number * 8) + varint(value);
}
std::string field(int number, double value) {
    return varint(number * 8 + 1) + raw(value);
}
std::string field(int number, float value) {
    return varint(number * 8 + 5) + raw(value);
}
std::string field(int number, const std::string& bytes) {
    return varint(number * 8 + 2) + varint(bytes.size()) + bytes;
}

std::string with_checksum(const std::string& bytes) {
    std::uint32_t crc = ~0U;
    for (const unsigned char byte : bytes) {
        crc ^= byte;
        for (int bit = 0; bit < 8; ++bit) crc = crc >> 1 ^ (crc & 1 ? 0x82f63b78 : 0);
    }
    return bytes + raw<std::uint32_t>(std::rotr(~crc, 15) + 0xa282ead8);
}

/// Two lanes in a row, the second behind a light that turns red at 4 s. The ego is unseen in frame 5.
std::string waymo_record(float speed) {
    std::string log = field(5, std::string("sample")) + field(6, 1);
    for (const int lane : {0, 1}) {
        std::string centre = field(1, 25.0) + field(2, 2) + (lane == 0 ? field(10, varint(101)) : "");
        for (int i = 0; i <= 100; ++i)
            centre += field(8, field(1, 100.0 * lane + i) + field(2, 0.0) + field(3, 7.0));
        log += field(8, field(1, 100 + lane) + field(3, centre));
    }
    std::array tracks{field(1, 40) + field(2, 3), field(1, 41) + field(2, 1)};
    for (int frame = 0; frame <= 90; ++frame) {
        log += field(1, time_of(frame)) + field(7, field(1, field(1, 101) + field(2, frame < 40 ? 6 : 1) +
                                                                field(3, field(1, 100.0) + field(2, 0.0))));
        for (const int track : {0, 1}) {
            const std::string place =
                field(2, 5 + 15 * track + speed * time_of(frame)) + field(3, 0.0) + field(4, 7.75);
            tracks[track] +=
                field(3, place + field(5, track ? 4.5F : 1.7F) + field(6, 0.8F + track) + field(7, 1.5F) +
                             field(8, 0.0F) + field(9, speed) + field(11, static_cast<int>(frame != 5)));
        }
    }
    log += field(2, tracks[0]) + field(2, tracks[1]);
    return with_checksum(raw<std::uint64_t>(log.size())) + with_checksum(log);
}

}  // namespace

TEST_CASE("Argoverse 2: the makers' sample reads as pyarrow reads it, and can be simulated") {
    const Scenario scenario = open_scenario(shipped_plugins(), argoverse_log());
    CHECK(scenario.actors.size() == 58);
    const Track& ego = *scenario.rollouts.back().find_track("ego");
    CHECK(ego.states.size() == 110);
    CHECK(distance(ego.at(50)->position, {-432.533400, 1344.101559}) < 1e-5);
    const RoadMap map(lane_graph_of(scenario.road));
    for (const ActorState& state : ego.states) CHECK(map.on_carriageway(state));
    CHECK(simulate(shipped_plugins(), scenario, {}).rollouts.size() == 2);
}

TEST_CASE("Argoverse 2: a missing map and a cut-off file are named") {
    const TemporaryFolder folder;
    const std::string bytes = read_file(argoverse_log());
    write_file(folder / "LOG.PARQUET", bytes);
    CHECK_THROWS_WITH(open_scenario(shipped_plugins(), folder / "LOG.PARQUET"),
                      ContainsSubstring("log_map_archive_0a1e6f0a"));
    write_file(folder / "cut.parquet", bytes.substr(0, bytes.size() / 2));
    CHECK_THROWS_WITH(open_scenario(shipped_plugins(), folder / "cut.parquet"),
                      ContainsSubstring("as Parquet"));
}

TEST_CASE("Waymo: a record gives its lanes, lights and tracks, and damage is named") {
    const TemporaryFolder folder;
    const fs::path file = folder / "training.tfrecord-00003-of-01000";
    std::string bytes = waymo_record(6) + waymo_record(7);
    write_file(file, bytes);
    const Scenario scenario = open_scenario(shipped_plugins(), file);
    CHECK(scenario.actor("40").type == ActorType::bicycle);
    CHECK(scenario.actor("ego").size.length == Approx(4.5));
    const ActorState& bridged = *scenario.rollouts.back().find_track("ego")->at(5);
    CHECK(bridged.position.x == Approx(23));
    CHECK(bridged.z == Approx(7));
    CHECK(scenario.signals.at(0).light_at(39) == Light::green);
    CHECK(scenario.signals.at(0).light_at(200) == Light::red);
    CHECK(lane_graph_of(scenario.road).lanes.at(0).speed_limit.value_or(0) == Approx(11.176));
    CHECK_THAT(scenario.account.not_done.back(), ContainsSubstring("first scenario"));

    bytes[bytes.size() - 50] ^= 1;
    write_file(file, bytes);
    int count = 0;
    std::vector<std::string> failures;
    open_each_scenario(shipped_plugins(), file, [&](const Scenario&) { ++count; }, failures);
    CHECK(count == 1);
    CHECK_THAT(failures.at(0), ContainsSubstring("damaged in record 2"));
}

TEST_CASE("A folder of logs becomes a corpus once, and a bad file among them is listed") {
    const TemporaryFolder folder;
    write_file(folder / "logs/a.tfrecord", waymo_record(6) + waymo_record(7) + waymo_record(8));
    write_file(folder / "logs/deep/b.parquet", "not Parquet");
    const Job job{.recipe = {{"logs", (folder / "logs").string()}}, .work = folder / "work"};
    auto& command = shipped_plugins().get<Command>("train log-corpus");
    const Json first = command.run(job, {});
    CHECK(first["parts"] == 1);
    CHECK_THAT(first["first_skipped"].dump(), ContainsSubstring("b.parquet"));
    const fs::path part = *fs::directory_iterator(folder / "work" / own_corpus_folder);
    const auto written = fs::last_write_time(part);
    CHECK(command.run(job, {}) == first);
    CHECK(fs::last_write_time(part) == written);
}
