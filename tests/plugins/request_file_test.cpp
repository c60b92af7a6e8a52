#include "runtime/scenario/request/request_file.h"

#include <catch2/catch_all.hpp>

#include "runtime/core/files.h"
#include "runtime/core/locations.h"
#include "runtime/core/random.h"
#include "tests/plugins/command_line.h"

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Matchers::ContainsSubstring;

TEST_CASE("Request files: any request comes back from its file, by names that the schema has") {
    Random random(2);
    const Json party_fields = request_schema().at("properties").at("parties").at("items").at("properties");
    for (int trial = 0; trial < 100; ++trial) {
        Request request;
        request.parts.resize(random.integer(2, 4));
        for (Part& part : request.parts) {
            for (const Slot& slot : all_slots()) {
                if (slot.key > Key::action && slot.key < Key::contact_on) continue;
                if (!random.chance(0.3) && slot.key != Key::kind) continue;
                (slot.is_of_actor() ? part.asked : request.scene).values[slot.key] =
                    random.integer(0, slot.choices.empty() ? 20 : static_cast<int>(slot.choices.size()) - 1);
            }
        }
        request.parts[1].set_deeds(std::array{Deed::cut_in, Deed::brake});
        request.parts[1].asked.choose(Key::strikes, 0);
        const Json file = request_file_of(request);
        CHECK((request_in(file) == request));
        for (const auto& [name, value] : file.at("parties").at(1).items()) CHECK(party_fields.contains(name));
    }
}

TEST_CASE("Request files: the published schema is the product's") {
    CHECK(parse_json(read_file(resource_folder() / "requests/request.schema.json")) == request_schema());
}

TEST_CASE("Request files: a fault is named") {
    const auto [text, cause] = GENERATE(table<std::string, std::string>({
        {R"({"parties": [{}, {"kind": "tank"}]})", "party 2: \"kind\" has to be one of"},
        {R"({"parties": [{"sped": 3}]})", "\"sped\" is not one of its fields"},
        {R"({"parties": [{"speed": "fast"}]})", "has to be a number"},
        {R"({"parties": [{"strikes": "party 2"}]})", "has to name another of its parties"},
        {R"({"parties": []})", "from 1 to 12"},
        {R"({"scene": {"speed": 3}})", "scene: \"speed\" is not one of its fields"},
        {R"({"parts": []})", "does not belong"},
        {"[]", "a JSON object"},
    }));
    CHECK_THROWS_WITH(request_in(parse_json(text)), ContainsSubstring(cause));
}

TEST_CASE("Request files: generate lays one out, and the report gives it back") {
    const TemporaryFolder folder;
    const Json asked = parse_json(
        R"({"scene": {}, "parties": [{"speed": 15.0}, {"kind": "van", "place": "ahead", "actions": ["brake"], "gap": 30.0}]})");
    write_file(folder / "request.json", asked.dump());
    result_of({"generate", "--request", folder / "request.json", "-o", folder / "van.nearmiss"});
    const Scenario scenario = opened(folder / "van.nearmiss");
    const Actor &ego = scenario.actors.at(0), &van = scenario.actors.at(1);
    CHECK(van.type == ActorType::van);
    CHECK(ego.start.speed == Catch::Approx(15));
    CHECK(norm(van.start.position - ego.start.position) - (van.size.length + ego.size.length) / 2 ==
          Catch::Approx(30).margin(0.25));
    CHECK(result_of({"report", folder / "van.nearmiss"}).at("request") == asked);
}

TEST_CASE("Prompt files: the report quotes the whole text, and what was not understood is never a pass") {
    const TemporaryFolder folder;
    const std::string text = "The car ahead brakes,\nand its trailer catches fire";
    write_file(folder / "prompt.txt", "\ufeff" + text + "\n");
    result_of({"generate", "--prompt-file", folder / "prompt.txt", "-o", folder / "fire.nearmiss"});
    const Json report = result_of({"report", folder / "fire.nearmiss"});
    std::string quoted, not_understood;
    for (const Json& row : report.at("reading")) {
        quoted += row.at("words").get<std::string>();
        if (row.at("usage") == "not understood") not_understood += row.at("words").get<std::string>();
    }
    CHECK(quoted == text);
    CHECK_THAT(not_understood, ContainsSubstring("fire"));
    CHECK(report.at("result") != "pass");
}

TEST_CASE("Prompt files: a long text without a traffic event is refused as such") {
    const TemporaryFolder folder;
    std::string text;
    for (int i = 0; i < 20; ++i)
        text += "Whisk the eggs with the sugar, and bake the mixture until it is golden. ";
    write_file(folder / "cake.txt", text);
    const ProcessResult result =
        run_nearmiss({"generate", "--prompt-file", folder / "cake.txt", "-o", folder / "cake.nearmiss"});
    CHECK(result.status == 1);
    CHECK_THAT(result.errors, ContainsSubstring("describes no traffic event"));
}
