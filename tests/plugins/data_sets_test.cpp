#include <catch2/catch_all.hpp>

#include "models/corpus/traffic_corpus.h"
#include "runtime/app/files.h"
#include "runtime/app/simulate.h"
#include "runtime/extension/command.h"
#include "runtime/lanes/road_map.h"
#include "tests/support/samples.h"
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
    std::string bytes = tf_record(waymo_log(6)) + tf_record(waymo_log(7));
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
    write_file(folder / "logs/a.tfrecord",
               tf_record(waymo_log(6)) + tf_record(waymo_log(7)) + tf_record(waymo_log(8)));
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

    // A part that was removed with its logs is made again when they come back.
    fs::rename(folder / "logs/a.tfrecord", folder / "logs/c.tfrecord");
    CHECK(command.run(job, {})["parts"] == 1);
    fs::rename(folder / "logs/c.tfrecord", folder / "logs/a.tfrecord");
    CHECK(command.run(job, {}) == first);
}
