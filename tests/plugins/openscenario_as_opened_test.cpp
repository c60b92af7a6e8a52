#include <random>
#include <regex>
#include <sstream>

#include "runtime/app/set_parameter.h"
#include "runtime/app/simulate.h"
#include "runtime/core/input_files.h"
#include "runtime/core/locations.h"
#include "runtime/io/text_encoding.h"
#include "runtime/metrics/impacts.h"
#include "runtime/scenario/keeping.h"
#include "runtime/scenario/story/directions.h"
#include "runtime/scenario/story/editing.h"
#include "runtime/scenario/story/expression.h"
#include "tests/plugins/command_line.h"
#include "tests/plugins/map_cases.h"
#include "tests/plugins/opened_scenarios.h"
#include "tests/plugins/public_files.h"

// An opened OpenSCENARIO file leaves as it came, with the user's edits.

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::IsEmpty;

namespace {

namespace fs = std::filesystem;

std::vector<OutputFile> outputs(const Scenario& scenario, const fs::path& file) {
    return outputs_of(shipped_plugins(), scenario, file);
}

std::vector<std::string> lines_of(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) lines.push_back(line);
    return lines;
}

/// The lines of `after` that differ. Both have the same number.
std::vector<std::string> changed_lines(const std::string& before, const std::string& after) {
    const std::vector<std::string> old = lines_of(before), now = lines_of(after);
    REQUIRE(old.size() == now.size());
    std::vector<std::string> changed;
    for (std::size_t line = 0; line < old.size(); ++line) {
        if (old[line] != now[line]) changed.push_back(now[line]);
    }
    return changed;
}

/// Exports the edited sample beside itself. The file has to be valid, keep what nobody edited, and play as
/// the scenario does. Returns its text.
std::string checked_export(LeadBrakes& opened, double tolerance = 0.01) {
    const fs::path file = opened.file.parent_path() / "edited.xosc";
    const std::vector<OutputFile> files = outputs(opened.scenario, file);
    write_files(files);
    const std::string& text = files.front().bytes;
    INFO(text);
    CHECK_THAT(text, ContainsSubstring("<!-- A lead vehicle brakes") &&
                         ContainsSubstring("<License name=\"CC0\"/>"));
    const Scenario again = open_scenario(shipped_plugins(), file);
    CHECK(again.story.criteria == opened.scenario.story.criteria);
    CHECK(again.conditions == opened.scenario.conditions);
    REQUIRE(again.actors.size() == opened.scenario.actors.size());
    for (const Track& track : opened.scenario.rollouts.back().tracks) {
        CAPTURE(track.actor);
        CHECK(again.actor(track.actor).size == opened.scenario.actor(track.actor).size);
        CHECK(again.actor(track.actor).type == opened.scenario.actor(track.actor).type);
        const Track* played = again.rollouts.back().find_track(track.actor);
        REQUIRE(played);
        REQUIRE(played->end_frame() >= track.end_frame());
        double farthest = 0;
        // The file has no impacts.
        const int end =
            first_impact_frame(opened.scenario.rollouts.back(), track.actor).value_or(track.end_frame());
        for (int frame = track.first_frame; frame < end; ++frame)
            farthest = std::max(farthest, distance(track.at(frame)->position, played->at(frame)->position));
        CHECK(farthest < tolerance);
    }
    if (std::getenv("NEARMISS_DATA")) {
        require_schemas();
        CHECK_THAT(schema_faults(file, "openscenario/1.2.0/OpenSCENARIO.xsd"), IsEmpty());
    }
    return text;
}

Clause& braking_in(Story& story) {
    return event_named(story, "brake").actions.at(0);
}

using Edit = std::function<void(Scenario&)>;

Edit of_story(const std::function<void(Story&)>& edit) {
    return [edit](Scenario& scenario) { story::edit_story(scenario, edit); };
}

Trigger at(const std::string& seconds) {
    return {{{"time", {{"rule", "at least"}, {"value", seconds}}}}};
}

/// Each can be made after any that stands before it.
const std::vector<std::pair<std::string, Edit>> edits{
    {"a field", of_story([](Story& story) { braking_in(story).fields["speed"] = "2"; })},
    {"the pace of a change", of_story([](Story& story) {
         braking_in(story).fields.erase("rate");
         braking_in(story).fields["time"] = "3";
     })},
    {"a field in a catalog",
     of_story([](Story& story) { event_named(story, "move off").actions[0].fields["speed"] = "5"; })},
    {"a rule and a delay", of_story([](Story& story) {
         Clause& near = event_named(story, "brake").trigger[0][0];
         near.fields["between"] = "reference points";
         near.fields["delay"] = "0.5";
     })},
    {"a further condition",
     of_story([](Story& story) { event_named(story, "brake").trigger[0].push_back(at("4")[0][0]); })},
    {"an alternative",
     of_story([](Story& story) { event_named(story, "brake").trigger.push_back(at("2")[0]); })},
    {"no trigger", of_story([](Story& story) { event_named(story, "move off").trigger.clear(); })},
    {"a further action", of_story([](Story& story) {
         event_named(story, "brake").actions.push_back({"lane_change", {{"lanes", "-1"}, {"time", "3"}}});
     })},
    {"an action that needs two elements", of_story([](Story& story) {
         event_named(story, "note the contact")
             .actions.push_back({"lamp", {{"lamp", "left indicator"}, {"time", "1"}}});
     })},
    {"a new event", of_story([](Story& story) {
         story.events.push_back({.name = "speed up again",
                                 .actors = {"ego"},
                                 .trigger = {{{"event", {{"event", "brake"}}}}},
                                 .actions = {{"speed", {{"speed", "3"}, {"rate", "6"}}}}});
     })},
    {"another actor for one event",
     of_story([](Story& story) { event_named(story, "swerve").actors = {"Lead"}; })},
    {"a new parameter", of_story([](Story& story) {
         story.parameters.push_back({"crawl", "18", "km/h"});
         braking_in(story).fields["speed"] = "$crawl";
     })},
    {"a criterion",
     of_story([](Story& story) { story.criteria.push_back({"clearance", {{"value", "2"}}}); })},
    {"the stop", of_story([](Story& story) { story.stop[0][0].fields["value"] = "8"; })},
    {"the weather", [](Scenario& scenario) { scenario.conditions.weather = Weather::rain; }},
    {"a moved actor", [](Scenario& scenario) { scenario.actor("Lead").start.position.x += 7; }},
    {"a start speed", [](Scenario& scenario) { scenario.actor("Side").start.speed = 3; }},
    {"a size", [](Scenario& scenario) { scenario.actor("Side").size.length = 5.5; }},
    {"a type", [](Scenario& scenario) { scenario.actor("Side").type = ActorType::van; }},
    {"an entry", [](Scenario& scenario) { set_parameter(shipped_plugins(), scenario, "model", "large"); }},
    {"an alternative taken",
     [](Scenario& scenario) { set_parameter(shipped_plugins(), scenario, "swerves", "true"); }},
    {"a new actor",
     [](Scenario& scenario) {
         scenario.actors.push_back({"cone", ActorType::object, {0.5, 0.5, 1}, 0, {{200, -6}}});
     }},
    {"a renamed parameter",
     of_story([](Story& story) { story::rename_parameter(story, "rate", "firmness"); })},
    {"a removed parameter", of_story([](Story& story) { story::remove_parameter(story, "gap"); })},
    {"a renamed event", of_story([](Story& story) { story::rename_event(story, "move off", "pull away"); })},
    {"a removed event", of_story([](Story& story) { story::remove_events(story, {"brake"}); })},
    {"a renamed actor", [](Scenario& scenario) { rename_actor(scenario, "Side", "a <parked> \"car\""); }},
    {"a removed actor", [](Scenario& scenario) { remove_actors(scenario, {"Lead"}); }}};

}  // namespace

TEST_CASE("OpenSCENARIO as opened: one changed value is the only change, in any encoding") {
    const auto [encoding, mark, line_end] =
        GENERATE(table<const char*, std::string, std::string>({{"UTF-8", "", "\n"},
                                                               {"UTF-8", "\xEF\xBB\xBF", "\r\n"},
                                                               {"UTF-16LE", "\xEF\xBB\xBF", "\r\n"},
                                                               {"WINDOWS-1252", "", "\r\n"}}));
    CAPTURE(encoding);
    const auto encoded = [&](const std::string& text) {
        std::string whole =
            mark + std::regex_replace(edited(text, "A &amp; B", "Müller"), std::regex("\n"), line_end);
        return *converted("UTF-8", encoding, whole);
    };
    const std::string text = sample("lead-brakes.xosc");
    LeadBrakes opened(encoded(text));
    save_scenario(shipped_plugins(), opened.scenario, opened.folder / "saved.nearmiss");
    Scenario scenario = open_scenario(shipped_plugins(), opened.folder / "saved.nearmiss");
    const fs::path file = opened.file.parent_path() / "copy.xosc";
    REQUIRE(outputs(scenario, file).size() == 1);
    CHECK(outputs(scenario, file)[0].bytes == encoded(text));
    set_parameter(shipped_plugins(), scenario, "gap", "30");
    CHECK(outputs(scenario, file)[0].bytes == encoded(edited(text, "'25'", "'30'")));
}

TEST_CASE_METHOD(LeadBrakes, "OpenSCENARIO as opened: an edited field is patched in place") {
    const std::string before = read_file(file);
    story::edit_story(scenario, [](Story& story) { braking_in(story).fields["speed"] = "2"; });
    CHECK(outputs(scenario, file)[0].bytes ==
          edited(before, "<AbsoluteTargetSpeed value=\"5\"", "<AbsoluteTargetSpeed value=\"2\""));
}

TEST_CASE("OpenSCENARIO as opened: each kind of edit is in the file, and esmini plays it") {
    const auto& [name, edit] = edits.at(GENERATE(range(std::size_t{0}, edits.size())));
    CAPTURE(name);
    LeadBrakes opened;
    edit(opened.scenario);
    play_again(opened.scenario);
    const std::string text = checked_export(opened);
    CHECK(text != read_file(opened.file));
    CHECK_THAT(text, ContainsSubstring("<VisibilityAction") &&
                         ContainsSubstring("<!-- It waits in the other lane. -->"));
    CHECK(read_file(opened.folder / "library/Vehicles.xosc") == sample("library/Vehicles.xosc"));
    const fs::path file = opened.file.parent_path() / "edited.xosc";
    CHECK(faults_in(shipped_plugins(), opened.scenario, outputs(opened.scenario, file)).empty());
    require_program("esmini");
    CHECK(farthest_from(play_in_esmini(file), opened.scenario.rollouts.back()) < 0.5);
}

TEST_CASE("OpenSCENARIO as opened: any mix of edits plays the same when the file is opened again") {
    std::mt19937 random(15);
    for (int round = 0; round < 25; ++round) {
        LeadBrakes opened;
        std::string made;
        for (const auto& [name, edit] : edits) {
            if (random() % 3 != 0) continue;
            edit(opened.scenario);
            play_again(opened.scenario);
            made += name + "; ";
        }
        CAPTURE(made);
        checked_export(opened);
    }
}

TEST_CASE("OpenSCENARIO as opened: traffic and sketches are added as the tracks that they had") {
    LeadBrakes opened;
    Scenario& scenario = opened.scenario;
    scenario.actors.push_back(
        {"follower", ActorType::car, typical_size(ActorType::car), 0, {{5, -6}, 0, 0, 10}});
    direct(scenario.story, "Lead", Sketch{{{80, -2}, {110, -6}, {160, -6}}}, 10,
           scenario.rollouts.back().events);
    scenario = simulate(shipped_plugins(), scenario, options_of(scenario.rollouts.back()));
    checked_export(opened, 0.1);
}

TEST_CASE("OpenSCENARIO as opened: a light's program and a road that were edited are written") {
    const TemporaryFolder folder;
    Scenario example = opened(resource_folder() / "examples/crossroads.nearmiss");
    const std::vector<SignalProgram> programs = std::exchange(example.signals, {});
    export_as(example, folder / "plain.xosc", "replay");
    Scenario scenario = opened(folder / "plain.xosc");
    SignalProgram& light =
        *std::ranges::find(scenario.signals, programs.at(0).signal, &SignalProgram::signal);
    light.phases = {{Light::red, 12}, {Light::green, 30}};
    scenario.road.opendrive_source.clear();
    scenario.road.roads.at(0).name = "High Street";
    CHECK(save_scenario(shipped_plugins(), scenario, folder / "edited.xosc").size() == 2);

    const Scenario again = opened(folder / "edited.xosc");
    CHECK(again.road.roads.at(0).name == "High Street");
    const SignalProgram& played = *std::ranges::find(again.signals, light.signal, &SignalProgram::signal);
    for (int frame = 0; frame < 60; ++frame) CHECK(played.light_at(frame) == light.light_at(frame));
}

TEST_CASE("OpenSCENARIO as opened: what the file cannot hold is refused, with the way out") {
    LeadBrakes old(edited(sample("lead-brakes.xosc"), "revMinor=\"2\"", "revMinor=\"1\""));
    event_named(old.scenario.story, "brake").actions.push_back({"door"});
    CHECK_THROWS_WITH(outputs(old.scenario, old.file),
                      ContainsSubstring("door") && ContainsSubstring("profile replay"));

    LeadBrakes named(edited(sample("lead-brakes.xosc"), "<Actions>",
                            R"(<Actions><GlobalAction><TrafficAction><TrafficSwarmAction>
                               <CentralObject entityRef="Side"/></TrafficSwarmAction></TrafficAction></GlobalAction>)"));
    remove_actors(named.scenario, {"Side"});
    CHECK_THROWS_WITH(outputs(named.scenario, named.file),
                      ContainsSubstring("Side") && ContainsSubstring("CentralObject"));
}

TEST_CASE("OpenSCENARIO as opened: elsewhere it takes its files along, though the originals are gone") {
    const TemporaryFolder elsewhere;
    save_scenario(shipped_plugins(), LeadBrakes().scenario, elsewhere / "saved.nearmiss");
    write_file(elsewhere / "maps/road.xodr", "another road");
    write_file(elsewhere / "library/Vehicles.xosc", "other vehicles");
    const Json result = result_of({"convert", elsewhere / "saved.nearmiss", elsewhere / "a.xosc"});
    CHECK(result.at("wrote").size() == 4);
    CHECK(read_file(elsewhere / "maps/road.xodr") == "another road");
    CHECK(read_file(elsewhere / "library/Vehicles.xosc") == "other vehicles");
    CHECK(changed_lines(sample("lead-brakes.xosc"), read_file(elsewhere / "a.xosc")).size() == 3);
    CHECK(opened(elsewhere / "a.xosc").rollouts.at(0).tracks ==
          opened(elsewhere / "saved.nearmiss").rollouts.at(0).tracks);
    // A second export finds them there.
    CHECK(result_of({"convert", elsewhere / "saved.nearmiss", elsewhere / "b.xosc"}).at("wrote").size() == 1);
    result_of({"convert", elsewhere / "saved.nearmiss", elsewhere / "replay.xosc", "--profile", "replay"});
    CHECK_THAT(read_file(elsewhere / "replay.xosc"), ContainsSubstring("Exact replay"));
}

TEST_CASE_METHOD(LeadBrakes, "OpenSCENARIO as opened: a distribution stays one until its variant is edited") {
    const std::string distribution =
        R"(<OpenSCENARIO><FileHeader revMajor="1" revMinor="2"/><ParameterValueDistribution>
           <ScenarioFile filepath="../scenarios/lead-brakes.xosc"/><Deterministic>
           <DeterministicSingleParameterDistribution parameterName="gap"><DistributionSet><Element value="15"/>
           <Element value="35"/></DistributionSet></DeterministicSingleParameterDistribution>
           </Deterministic></ParameterValueDistribution></OpenSCENARIO>)";
    write_file(folder / "variations/gaps.xosc", distribution);
    Scenario first = opened(folder / "variations/gaps.xosc");
    const std::vector<OutputFile> beside = outputs(first, folder / "variations/copy.xosc");
    REQUIRE(beside.size() == 1);
    CHECK(beside[0].bytes == distribution);

    set_parameter(shipped_plugins(), first, "rate", "3");
    const std::string text = sample("lead-brakes.xosc");
    CHECK(outputs(first, file)[0].bytes ==
          edited(edited(text, "'25'", "'15'"), "value=\"4\"", "value=\"3\""));
    std::vector<std::string> variants, failures;
    open_each_scenario(
        shipped_plugins(), folder / "variations/gaps.xosc",
        [&](const Scenario& variant) { variants.push_back(outputs(variant, file)[0].bytes); }, failures);
    CHECK(variants == std::vector{edited(text, "'25'", "'15'"), edited(text, "'25'", "'35'")});
}

TEST_CASE(
    "OpenSCENARIO as opened: each ALKS and NCAP file leaves byte for byte, beside itself or elsewhere") {
    int count = 0;
    for (const char* suite : {"osc-alks", "osc-ncap"}) {
        for (const char* tag : {"<Storyboard", "<ParameterValueDistribution"}) {
            for (const fs::path& file : scenarios_in(public_files(suite), tag)) {
                CAPTURE(file);
                const Scenario scenario = opened(file);
                const std::vector<OutputFile> beside = outputs(scenario, file.parent_path() / "copy.xosc");
                REQUIRE(beside.size() == 1);
                CHECK((beside[0].bytes == read_file(file)));

                const TemporaryFolder elsewhere;
                for (const fs::path& written :
                     save_scenario(shipped_plugins(), scenario, elsewhere / "copy.xosc"))
                    CHECK(*written.lexically_normal().lexically_relative(elsewhere.path()).begin() != "..");
                const InputFiles read;
                CHECK((opened(elsewhere / "copy.xosc").rollouts.at(0).tracks ==
                       scenario.rollouts.at(0).tracks));
                for (const fs::path& input : read.files())
                    CHECK(input.string().starts_with(elsewhere.path().string()));
                ++count;
            }
        }
    }
    CHECK(count == 2 * 15 + 23 + 109);
}

TEST_CASE(
    "OpenSCENARIO as opened: with another speed, each ALKS and NCAP scenario differs in one line and plays "
    "as in esmini") {
    require_program("esmini");
    int count = 0;
    for (const char* suite : {"osc-alks", "osc-ncap"}) {
        for (const fs::path& file : scenarios_in(public_files(suite), "<Storyboard")) {
            CAPTURE(file);
            Scenario scenario = opened(file);
            const Rollout unedited = scenario.rollouts.at(0);
            const TemporaryFolder elsewhere;
            save_scenario(shipped_plugins(), scenario, elsewhere / "same.xosc");
            const auto speed =
                std::ranges::find_if(scenario.story.parameters, [](const Parameter& parameter) {
                    return std::regex_search(parameter.name, std::regex("^Ego.*[Ss]peed.*kph"));
                });
            REQUIRE(speed != scenario.story.parameters.end());
            const std::string name = speed->name;
            set_parameter(shipped_plugins(), scenario, name,
                          story::text_of(*story::number_in(speed->value) - 1));
            CHECK((play_again(scenario).tracks != unedited.tracks));
            CHECK(save_scenario(shipped_plugins(), scenario, elsewhere / "changed.xosc").size() == 1);
            const std::vector<std::string> lines =
                changed_lines(read_file(elsewhere / "same.xosc"), read_file(elsewhere / "changed.xosc"));
            REQUIRE(lines.size() == 1);
            CHECK_THAT(lines[0], ContainsSubstring(name));
            // esmini stops one who is synchronised from time 0 dead for two frames, and then catches up.
            const int first_frame = file.stem() == "NCAP_AEB_C2C_CCFhol_2023" ? 15 : 0;
            CHECK(farthest_from(play_without_controllers(elsewhere / "changed.xosc"),
                                scenario.rollouts.back(), first_frame) < 0.5);
            ++count;
        }
    }
    CHECK(count == 15 + 23);
}
