#include <catch2/catch_all.hpp>

#include "runtime/core/files.h"
#include "runtime/evidence/planner_identity.h"
#include "runtime/evidence/sha256.h"
#include "runtime/extension/planner.h"
#include "tests/planners/stacks.h"
#include "tests/support/support.h"

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Matchers::ContainsSubstring;

namespace {

/// A planner in `sh` that counts its starts.
struct CountedPlanner {
    TemporaryFolder folder;
    std::filesystem::path script = folder / "planner.sh";
    std::string command = fmt::format("sh '{}'", script.string());

    /// `each_line` runs for each line before the answer.
    void write(const std::string& answer, const std::string& each_line = ":") const {
        write_file(script, fmt::format("echo >> '{}'\nwhile read -r line; do {}; echo '{}'; done\n",
                                       (folder / "starts").string(), each_line, answer));
    }
    std::size_t starts() const { return read_file(folder / "starts").size(); }
};

constexpr const char* offer = R"({"acceleration": -1, "many_rollouts": true, "version": "7.1 beta"})";

}  // namespace

TEST_CASE_METHOD(CountedPlanner,
                 "Process: one that offers it serves many rollouts, and any other is started for each") {
    const bool offers = GENERATE(true, false);
    write(offers ? offer : R"({"acceleration": -1})");
    const Scenario first = driven_by(command);
    for (int again = 0; again < 3; ++again) CHECK((ego_track(driven_by(command)) == ego_track(first)));
    CHECK(starts() == (offers ? 1 : 4));
}

TEST_CASE_METHOD(CountedPlanner,
                 "Process: one whose file has changed, or that was restarted, serves no more") {
    write(offer);
    CHECK(ego_track(driven_by(command)).at(20)->speed == Catch::Approx(13));
    write(R"({"acceleration": -1.5, "many_rollouts": true})");
    CHECK(ego_track(driven_by(command)).at(20)->speed == Catch::Approx(12));
    CHECK(starts() == 2);
    shipped_plugins().get<Planner>(process_planner).restart();
    driven_by(command);
    CHECK(starts() == 3);
}

TEST_CASE_METHOD(CountedPlanner, "Process: one that fails is replaced, and the next rollout is whole") {
    write(offer,
          R"(case $line in *'"id":"bad"'*) echo lost >&2; kill -SEGV $$;; *) echo earlier >&2;; esac)");
    Scenario bad = crate_in_lane();
    bad.actors.back().id = "bad";
    const Scenario before = driven_by(command);
    CHECK_THROWS_WITH(driven_by("exec " + command, bad),
                      ContainsSubstring("signal 11") && ContainsSubstring("lost"));
    CHECK_THROWS(driven_by(command, bad));
    CHECK((ego_track(driven_by(command)) == ego_track(before)));
}

TEST_CASE_METHOD(CountedPlanner, "Process: answers that are left over never reach the next rollout") {
    write(offer, fmt::format("echo '{}'", offer));
    driven_by(command);
    driven_by(command);
    CHECK(starts() == 2);
}

TEST_CASE_METHOD(CountedPlanner,
                 "Process: one that does not want the scenery gets it only in its first line") {
    const bool wants = GENERATE(true, false);
    write(wants ? offer : R"({"acceleration": -1, "wants_scenery": false})",
          fmt::format("case $line in *hut*) echo >> '{}';; esac", (folder / "told").string()));
    Scenario scenario = crate_in_lane();
    scenario.road.scenery = {
        {"hut", SceneryKind::building, {{90, 10}, {99, 10}, {99, 14}, {90, 14}}, 0, 0, 3}};
    driven_by(command, scenario);
    CHECK((read_file(folder / "told").size() > 1) == wants);
}

TEST_CASE("Process: the example gives each rollout the same result, whatever it served before") {
    const std::string command = python_command(example_planner());
    Scenario slow = crate_in_lane();
    slow.actor(ego_id).start.speed = 6;
    driven_by(command);
    const Scenario after_another = driven_by(command, slow);
    shipped_plugins().get<Planner>(process_planner).restart();
    CHECK((ego_track(after_another) == ego_track(driven_by(command, slow))));
}

TEST_CASE_METHOD(CountedPlanner, "Identity: a planner is known by its command, its files and its version") {
    write(offer);
    const SimulateOptions options{.planner = "process", .planner_command = command};
    const PlannerIdentity identity = identify_planner(shipped_plugins(), options);
    CHECK(identity.version == "7.1 beta");
    CHECK(identity.failure.empty());
    REQUIRE(identity.files.size() == 1);
    CHECK(identity.files.front().sha256 == run_process({"sha256sum", script}).output.substr(0, 64));
    // The process that was asked goes on to serve.
    driven_by(command);
    CHECK(starts() == 1);
    CHECK(identify_planner(shipped_plugins(), options).hash() == identity.hash());

    write(offer, "true");
    CHECK(identify_planner(shipped_plugins(), options).hash() != identity.hash());
    write("nonsense");
    CHECK_THAT(identify_planner(shipped_plugins(), options).failure, ContainsSubstring("nonsense"));
    CHECK(identify_planner(shipped_plugins(), {}).hash().empty());
    CHECK(identify_planner(shipped_plugins(), {.planner = "acc"}).hash() !=
          identify_planner(shipped_plugins(), {.planner = "careful"}).hash());
    // The example of FIPS 180.
    CHECK(sha256("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
}
