#include <catch2/catch_all.hpp>

#include "runtime/app/files.h"
#include "runtime/app/generate.h"
#include "runtime/metrics/findings.h"
#include "runtime/road/drawn/drawn_roads.h"
#include "runtime/scenario/story/directions.h"
#include "tests/plugins/command_line.h"
#include "tests/support/lanes.h"
#include "tests/support/support.h"

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Matchers::ContainsSubstring;

// Each operation keeps what its input holds, or refuses.

namespace {

namespace fs = std::filesystem;

const std::string never_brakes = R"(while read -r line; do echo '{"acceleration": 0}'; done)";
const std::string cut_in = "we cruise at 80 km/h, a truck cuts in from the right 20 m ahead and brakes";

Scenario followed_up(const Scenario& scenario, const std::string& prompt) {
    return generate(shipped_plugins(), {.prompt = prompt, .open = scenario});
}

std::optional<int> contact_frame(const Scenario& scenario) {
    for (const Finding& finding : findings_of(scenario, scenario.rollouts.back())) {
        if (finding.kind == FindingKind::contact && finding.actor == ego_id) return finding.frame;
    }
    return std::nullopt;
}

/// A crate that an ego which keeps its speed strikes after 15.7 s.
Scenario far_crate() {
    return {.road = road_from({{{{{0, 0}, {600, 0}}, 1, 1}}}),
            .actors = {actor_at("ego", {{20, -1.75}}, 10),
                       actor_at("crate", {{179.5, -1.75}}, 0, ActorType::object)}};
}

}  // namespace

TEST_CASE("Keeping: simulate keeps the length of a log, and so its late contact") {
    const TemporaryFolder folder;
    const Scenario log = simulate(shipped_plugins(), far_crate(), {.seconds = 20, .planner = "none"});
    save_scenario(shipped_plugins(), log, folder / "log.csv");
    save_scenario(shipped_plugins(), log, folder / "log.xodr");
    result_of({"simulate", folder / "log.csv", "--ego", "none", "-o", folder / "out.nearmiss"});
    CHECK(opened(folder / "out.nearmiss").rollouts.back().frame_count == 201);
    CHECK(contact_frame(opened(folder / "out.nearmiss")) == 157);
}

TEST_CASE("Keeping: each command keeps the length, seed, backbone and driver unless it is given others") {
    const TemporaryFolder folder;
    const fs::path input = folder / "in.nearmiss", output = folder / "out.nearmiss";
    save_scenario(shipped_plugins(),
                  simulate(shipped_plugins(), far_crate(),
                           {.seconds = 17,
                            .seed = 77,
                            .backbone = "vbd",
                            .planner = "process",
                            .planner_command = never_brakes}),
                  input);
    const std::vector<Words> commands{{"simulate", input},
                                      {"refill", input, "--add", "--at", "500,0"},
                                      {"generate", "--edit", input, "--prompt", "same, but at night"}};
    Words command = commands[GENERATE(0, 1, 2)];
    command.insert(command.end(), {"-o", output});
    CHECK_THAT(run_nearmiss(command).errors, ContainsSubstring("--planner"));
    CHECK_FALSE(fs::exists(output));

    command.insert(command.end(), {"--planner", never_brakes});
    result_of(command);
    const SimulateOptions kept = options_of(opened(output).rollouts.back());
    CHECK((kept.seconds == 17 && kept.seed == 77 && kept.backbone == "vbd" && kept.planner == "process"));
    CHECK(contact_frame(opened(output)) == 157);

    command.insert(command.end(), {"--seconds", "2"});
    result_of(command);
    CHECK(opened(output).rollouts.back().frame_count == 21);
}

TEST_CASE("Keeping: no room is made for a planner") {
    const std::string prompt = "dense traffic on a motorway, we drive at 100 km/h";
    const Scenario calm = generate(shipped_plugins(), {.prompt = prompt});
    int contacts = 0;
    for (const double curvature : {-0.002, -0.0005, 0.0005, 0.002}) {
        const std::string command = fmt::format(
            R"(while read -r line; do echo '{{"acceleration": 5, "curvature": {}}}'; done)", curvature);
        const Scenario reckless =
            generate(shipped_plugins(),
                     {.prompt = prompt, .rollout = {.planner = "process", .planner_command = command}});
        CHECK((reckless.actors == calm.actors));
        contacts += contact_frame(reckless).has_value();
    }
    CHECK(contacts > 0);
}

TEST_CASE("Keeping: notes outlast new traffic and a new road, as general ones where their actor has gone") {
    Scenario first = generate(shipped_plugins(), {.prompt = "a straight road with dense traffic"});
    first.notes = {{5, "ego", "late"}, {10, first.actors.back().id, "too close"}, {20, "", "good"}};
    const Scenario second =
        followed_up(first, GENERATE("same, but sparse traffic", "same, but at a roundabout"));
    CHECK((second.notes == std::vector<Note>{{5, "ego", "late"}, {10, "", "too close"}, {20, "", "good"}}));
    CHECK((followed_up(first, "same, but at night").notes == first.notes));
}

TEST_CASE("Keeping: a follow-up keeps sizes and directions that were given by hand, or refuses") {
    Scenario first = generate(shipped_plugins(), {.prompt = cut_in});
    first.actor("truck1").size.length = 12;
    direct(first.story, "ego", Sentence{"keeps its speed"});
    const Scenario closer = followed_up(first, "same, but 10 m");
    CHECK(closer.actor("truck1").size.length == 12);
    REQUIRE(last_direction<Sentence>(closer.story, "ego"));
    CHECK(last_direction<Sentence>(closer.story, "ego")->text == "keeps its speed");

    direct(first.story, "truck1", Sketch{{first.actor("truck1").start.pose() * Vec2{100, 0}}});
    CHECK_THROWS_WITH(followed_up(first, "same, but 10 m"), ContainsSubstring("truck1"));

    Scenario road = generate(shipped_plugins(), {.prompt = "a straight road with dense traffic"});
    direct(road.story, road.actors.back().id, Sentence{"stops"});
    CHECK((followed_up(road, "same, but sparse traffic").actor(road.actors.back().id) == road.actors.back()));
    CHECK_THROWS_WITH(followed_up(road, "same, but at a roundabout"),
                      ContainsSubstring(road.actors.back().id));
}

TEST_CASE("Keeping: a follow-up that needs a new road is refused while an actor is locked") {
    Scenario first = generate(shipped_plugins(), {.prompt = "a straight road with light traffic"});
    first.actors.back().locked = true;
    CHECK_THROWS_WITH(followed_up(first, "same, but at a roundabout"),
                      ContainsSubstring(first.actors.back().id + " could not stay"));
}

TEST_CASE("Keeping: a follow-up keeps a recording, and its motion") {
    Scenario log = simulate(shipped_plugins(), far_crate(), {.seconds = 20, .planner = "none"});
    log.rollouts.back().recorded = true;
    const Scenario night = generate(
        shipped_plugins(), {.prompt = "same, but at night", .open = log, .rollout = {.seconds = 20}});
    CHECK((night.rollouts.front().tracks == log.rollouts.back().tracks));
    CHECK(contact_frame(night) == 157);
}

TEST_CASE("Keeping: no output replaces an input, or a file that the input refers to, with less") {
    const TemporaryFolder folder;
    const Scenario log = simulate(shipped_plugins(), far_crate(), {.planner = "none"});
    for (const char* name : {"log.csv", "log.xodr", "own.nearmiss", "replay.xosc"})
        save_scenario(shipped_plugins(), log, folder / name);
    write_file(folder / "replay.xosc", read_file(folder / "replay.xosc") + "<!-- Reviewed. -->\n");
    write_file(folder / "sketch.csv", "x,y\n60,-1.75\n");
    fs::create_symlink(folder / "log.csv", folder / "link.csv");
    const auto contents = [&] {
        std::map<fs::path, std::string> files;
        for (const fs::path& file : fs::directory_iterator(folder.path())) files[file] = read_file(file);
        return files;
    };
    const auto before = contents();
    for (const Words& command : std::vector<Words>{
             {"convert", folder / "replay.xosc", folder / "replay.xosc", "--profile", "replay"},
             {"simulate", folder / "log.csv", "-o", folder / "log.csv"},
             {"simulate", folder / "log.csv", "-o", folder / "link.csv"},
             {"simulate", folder / "log.csv", "-o", folder / "new/../log.csv"},
             {"simulate", folder / "own.nearmiss", "--sketch", "ego=" + (folder / "sketch.csv").string(),
              "-o", folder / "sketch.csv"},
             {"extend", folder / "log.csv", "--metres", "50", "-o", folder / "log.xodr"},
             {"generate", "--map", folder / "own.nearmiss", "-o", folder / "own.nearmiss"},
             {"generate", "--edit", folder / "own.nearmiss", "--prompt", "a roundabout", "-o",
              folder / "own.nearmiss"}}) {
        CAPTURE(command);
        CHECK_THAT(run_nearmiss(command).errors, ContainsSubstring("is an input"));
        CHECK((contents() == before));
    }

    result_of({"simulate", folder / "own.nearmiss", "--ego", "acc", "-o", folder / "own.nearmiss"});
    result_of({"generate", "--edit", folder / "own.nearmiss", "--prompt", "same, but at night", "-o",
               folder / "own.nearmiss"});
    result_of({"convert", folder / "log.xodr", folder / "log.xodr"});
    result_of({"convert", folder / "replay.xosc", folder / "replay.xosc"});
    CHECK((read_file(folder / "replay.xosc") == before.at(folder / "replay.xosc")));
}

TEST_CASE("Keeping: a sweep does not remove the earlier result that is its input") {
    const TemporaryFolder folder;
    run_nearmiss({"sweep", "--prompt", "R157 cut-in", "--vary", "gap=10,20", "-o", folder.path()});
    const std::string variant = read_file(folder / "variant-2.nearmiss");
    run_nearmiss({"sweep", folder / "variant-2.nearmiss", "--vary", "seed=5", "-o", folder.path()});
    CHECK(read_file(folder / "variant-2.nearmiss") == variant);
}
