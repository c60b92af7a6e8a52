#include "runtime/scenario/scenario_file.h"

#include <csignal>
#include <thread>

#include <catch2/catch_all.hpp>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "runtime/app/files.h"
#include "runtime/core/files.h"
#include "runtime/core/json.h"
#include "runtime/core/random.h"
#include "runtime/scenario/story/directions.h"

using namespace nearmiss;
using Catch::Matchers::ContainsSubstring;

namespace {

/// Every member is set, and none to its default.
Scenario full_scenario() {
    const Lane lane{
        -1,   LaneType::biking, {{0, 3.5, 0.01, 1e-5, -1e-7}}, {{2, MarkType::broken, true}}, {-1}, {-2},
        13.9, Flow::both};
    const Road road{"7",
                    "Straße",
                    "9",
                    DrivingSide::left,
                    {{0, {{691234.567, 5334567.891}, 0.3}, 20, Clothoid{0.01, 0.02}},
                     {20, {{1, 2}, 0.6}, 10, ParametricCubic{{0, 10, 0, 0}, {0, 0, 1, -1}}}},
                    {{0, 510.25, 0.02}},
                    {{0, 0.5}},
                    {{0, {{0, MarkType::double_solid}}, {lane}}},
                    RoadLink{"6", Contact::end},
                    RoadLink{"9"},
                    {{"12", Control::stop, 29, -4, {-1}}},
                    {{25, 4}}};
    const Account account{"map.xodr",
                          "a \"busy\" <road> 🚗",
                          UINT64_MAX,
                          {{"traffic", "abc"}},
                          {{"lanes", "2", "3", true}},
                          {"dry"},
                          {"rain"}};
    const ActorState start{{0.1, 1.0 / 3}, 2, -3.1, -1.5};
    return {{.roads = {road},
             .junctions = {{"9", true, {{"6", "7", Contact::end, {{1, -1}}}}}},
             .opendrive_source = std::string("<x n=\"\xdf\xff\"/>\r\n\0\x80", 15)},
            {{"12", {{Light::red, 30}, {Light::green, 70}}}},
            {{"ego", ActorType::bus, {12, 2.5, 3}, 1, start, true}},
            {.events = {direction_event("ego", Sketch{{{1, 2}, {3, 4}}, {0.5, 2}})}},
            {{3, true, {{"ego", "recorded", 1, {start, start}}}, account, Verdict::rejected}},
            account,
            {Weather::fog, 1290},
            {},
            {{2, "ego", "too <close>"}}};
}

PluginHost& no_plugins() {
    static PluginHost host({.folders = {}});
    return host;
}

}  // namespace

TEST_CASE("Sentences, behaviours and their start survive saving, and absurd ones are refused") {
    Scenario scenario;
    scenario.actors = {{"a", ActorType::car, {4, 2, 1}}, {"b", ActorType::car, {4, 2, 1}}};
    direct(scenario.story, "a", Sentence{"bremst \"stark\" <b>"}, 25);
    direct(scenario.story, "b", Behaviour{"stops", std::vector<Vec2>(16, {3, 0.5})});
    validate(scenario);
    CHECK((decode_scenario(encode_scenario(scenario)) == scenario));
    std::get<Behaviour>(scenario.story.events[1].actions[0].direction).points.pop_back();
    CHECK_THROWS_WITH(validate(scenario), Catch::Matchers::ContainsSubstring("16 points"));
    direct(scenario.story, scenario.actors[0].id, Sentence{" "});
    CHECK_THROWS_WITH(validate(scenario), Catch::Matchers::ContainsSubstring("empty"));
}

TEST_CASE("A scenario comes back from its file exactly") {
    Scenario scenario = full_scenario();
    Random random(3);
    for (int round = 0; round < 20; ++round) {
        CHECK(decode_scenario(encode_scenario(scenario)) == scenario);
        scenario.actors[0].start.position = {random.normal(0, 1e6), random.normal(0, 1e-6)};
        scenario.road.opendrive_source += static_cast<char>(random.next());
    }
    CHECK(decode_scenario("\xEF\xBB\xBF" + encode_scenario(scenario)) == scenario);
}

TEST_CASE("A file of format version 1 opens whole") {
    CHECK(open_scenario(no_plugins(), NEARMISS_FIXTURES "/version-1.nearmiss") == full_scenario());
}

TEST_CASE("A file of format version 1 keeps its request and every kind of direction") {
    const std::string bytes = read_file(NEARMISS_FIXTURES "/version-1-directed.nearmiss");
    const Scenario scenario = decode_scenario(bytes);
    CHECK(scenario.request->parts.at(1).deeds() == std::vector{Deed::cut_in, Deed::brake_hard});
    // Each direction is now in an event, and all else is saved as it was.
    Json expected = parse_json(bytes), saved = parse_json(encode_scenario(scenario));
    std::size_t index = 0;
    for (Json& actor : expected["actors"]) {
        for (const char* kind : {"sketch", "sentence", "behaviour", "manoeuvre"}) {
            if (!actor.contains(kind)) continue;
            CHECK(saved["story"]["events"][index]["actions"][0][kind] == actor[kind]);
            CHECK(fixed_frame_of(scenario.story.events.at(index++)) == actor.value("direction_frame", 0));
            actor.erase(kind);
            actor.erase("direction_frame");
        }
    }
    CHECK(index == 4);
    saved.erase("story");
    for (Json& rollout : saved["rollouts"]) rollout.erase("events");
    // Drawn roads are ordinary roads, so their strokes go.
    expected.erase("drawn_roads");
    expected["version"] = scenario_format_version;
    CHECK(saved == expected);
}

TEST_CASE("Roads that were drawn in an older file count as the user's own") {
    Json json = parse_json(read_file(NEARMISS_FIXTURES "/version-2.nearmiss"));
    json.erase("opendrive_source");
    CHECK(decode_scenario(json.dump()).road.edited);
}

TEST_CASE("A file of format version 2 opens whole") {
    Scenario scenario = full_scenario();
    scenario.road.roads[0].superelevation = {{0, 0.04}};
    scenario.road.geo_reference = {"+proj=utm +zone=32", {{691000, 5334000}, 0.1}};
    scenario.story.events = {direction_event("ego", Manoeuvre{{{{0, 0}, 0, 0, 5}, {{0.5, 0}, 0, 0, 5}}}),
                             direction_event("ego", *last_direction<Sketch>(scenario.story, "ego"), 2)};
    scenario.photo = Photo{.name = "a.jpg",
                           .jpeg = "\xff\xd8\xff",
                           .lens = {640, 480, {500, 501}, {320, 240}},
                           .camera_height = 1.4,
                           .horizon = 230,
                           .lens_given = true,
                           .seen = {"ego"}};
    scenario.plugin_data["Acme"] = R"({"ticket":[7,"ü"]})";
    CHECK(open_scenario(no_plugins(), NEARMISS_FIXTURES "/version-2.nearmiss") == scenario);
    CHECK(decode_scenario(encode_scenario(scenario)) == scenario);
}

TEST_CASE("A file of format version 4 opens whole") {
    const std::string bytes = read_file(NEARMISS_FIXTURES "/version-4.nearmiss");
    const Scenario scenario = decode_scenario(bytes);
    CHECK_NOTHROW(validate(scenario));
    CHECK(scenario.plugin_data.empty());
    // Whatever the order of the keys.
    nlohmann::json expected = nlohmann::json::parse(bytes);
    expected["version"] = scenario_format_version;
    CHECK(nlohmann::json::parse(encode_scenario(scenario)) == expected);
}

TEST_CASE("A save that is killed, or that finds no room, leaves the file whole") {
    const TemporaryFolder folder;
    const auto file = folder / "saved.nearmiss";
    std::array versions{full_scenario(), full_scenario()};
    versions[1].notes[0].text = std::string(20'000, 'x');
    save_scenario(no_plugins(), versions[0], file);
    Random random(5);
    std::array<int, 2> found{};
    for (int kills = 0; kills < 200; ++kills) {
        const pid_t saver = fork();
        REQUIRE(saver >= 0);
        if (saver == 0) {
            for (int save = 1;; save = 1 - save) save_scenario(no_plugins(), versions[save], file);
        }
        // Until the first save is in place, so that the kill comes during a later one.
        for (const auto before = std::filesystem::last_write_time(file);
             std::filesystem::last_write_time(file) == before;)
            std::this_thread::yield();
        std::this_thread::sleep_for(std::chrono::duration<double>(random.uniform() / 100));
        kill(saver, SIGKILL);
        waitpid(saver, nullptr, 0);
        const Scenario left = open_scenario(no_plugins(), file);
        REQUIRE(std::ranges::count(versions, left) == 1);
        ++found[left == versions[1] ? 1 : 0];
    }
    CHECK(found[1] > 0);

    save_scenario(no_plugins(), versions[0], file);
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small{10'000, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    std::string refusal;
    setrlimit(RLIMIT_FSIZE, &small);
    try {
        save_scenario(no_plugins(), versions[1], file);
    } catch (const Error& error) {
        refusal = error.what();
    }
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);
    CHECK_THAT(refusal, ContainsSubstring("saved.nearmiss: cannot be written"));
    CHECK(open_scenario(no_plugins(), file) == versions[0]);
}

TEST_CASE("A file that is cut off, foreign, newer or impossible is refused with the cause") {
    const TemporaryFolder folder;
    const auto file = folder / "bad.NEARMISS";
    const auto refusal = [&](const std::string& bytes, const char* cause) {
        write_file(file, bytes);
        CHECK_THROWS_WITH(open_scenario(no_plugins(), file),
                          ContainsSubstring("bad.NEARMISS") && ContainsSubstring(cause));
    };
    const std::string good = encode_scenario(full_scenario());
    const auto with = [&](const char* path, const Json& value) {
        Json json = parse_json(good);
        json[Json::json_pointer(path)] = value;
        return json.dump();
    };
    for (std::size_t length = 0; length + 1 < good.size(); length += 97)
        refusal(good.substr(0, length), "cut off");
    refusal("[1, 2]", "not a Nearmiss scenario");
    refusal(std::string(1000, '['), "nested");
    std::string keys = "{";
    for (int key = 0; key < 100'000; ++key) keys += fmt::format("\"{}\":0,", key);
    refusal(keys, "more than 10000 keys");
    refusal(with("/actors/0/first_frame", 1e300), "too large");
    refusal(with("/version", 99), "version 99");
    refusal(with("/actors/0/type", "tank"), "tank");
    refusal(with("/actors/0/size/width", "wide"), "width");
    refusal(with("/actors/0/size/width", -1), "side of -1");
    refusal(with("/actors/0/first_frame", 2.5), "not a whole number");
    refusal(with("/rollouts/0/frame_count", (1LL << 32) + 5), "too large");
    refusal(with("/rollouts/0/tracks/0/actor", "ghost"), "ghost");
    refusal(with("/story/events/0/actions/0/sketch/times/1", 0.1), "must rise");
    CHECK_THROWS_WITH(open_scenario(no_plugins(), folder / "absent.nearmiss"),
                      ContainsSubstring("No such file"));
}

TEST_CASE("Files are written all or none") {
    const TemporaryFolder folder;
    write_file(folder / "kept", "before");
    std::filesystem::create_directory(folder / "blocked");
    const std::vector<OutputFile> files{{folder / "kept", "after"}, {folder / "blocked", "after"}};
    CHECK_THROWS_WITH(write_files(files), ContainsSubstring("blocked"));
    CHECK(read_file(folder / "kept") == "before");
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 2);
}

TEST_CASE("Writing through a link keeps the link") {
    const TemporaryFolder folder;
    write_file(folder / "target", "before");
    std::filesystem::create_symlink(folder / "target", folder / "link");
    write_file(folder / "link", "after");
    CHECK(std::filesystem::is_symlink(folder / "link"));
    CHECK(read_file(folder / "target") == "after");
}
