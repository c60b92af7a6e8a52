#include <chrono>
#include <regex>
#include <set>

#include <catch2/catch_all.hpp>
#include <sys/resource.h>
#include <unistd.h>

#include "models/common/safetensors.h"
#include "plugins/Campaigns/Source/plan/suite.h"
#include "plugins/Dashcam/Source/seeing/calibration.h"
#include "plugins/LanguageModel/Source/chat.h"
#include "plugins/Osi/Fmu/model_description.h"
#include "plugins/Requests/Runtime/report_list.h"
#include "runtime/app/files.h"
#include "runtime/core/error.h"
#include "runtime/core/locations.h"
#include "runtime/evidence/campaign_results.h"
#include "runtime/extension/reviews.h"
#include "runtime/extension/rig.h"
#include "runtime/metrics/findings.h"
#include "runtime/road/drawn/drawn_roads.h"
#include "runtime/scenario/keeping.h"
#include "runtime/scenario/request/request_file.h"
#include "runtime/scenario/signal_plan.h"
#include "tests/fuzz/mutation.h"
#include "tests/support/mock_endpoint.h"
#include "tests/support/samples.h"
#include "tests/support/support.h"

// Each reader gets damaged copies of good files. It has to read or refuse each, in bounded time and memory.

using namespace nearmiss;
using namespace nearmiss::testing;

namespace {

namespace fs = std::filesystem;

/// Such as "std::bad_alloc" or "map::at", which name no cause. A message may quote one from its input.
bool leaks_cpp_name(const std::string& message, const std::string& input) {
    if (message.find("::") == std::string::npos) return false;
    if (input.find("::") == std::string::npos) return true;
    static const std::regex name(R"([A-Za-z_]\w{0,40}::[A-Za-z_]\w{0,40})");
    return std::any_of(
        std::sregex_iterator(message.begin(), message.end(), name), std::sregex_iterator(),
        [&](const std::smatch& found) { return input.find(found.str()) == std::string::npos; });
}

/// A few fixed cases or, with NEARMISS_FUZZ_SECONDS, new ones for so long. A crash leaves its case in `file`.
void fuzz(const fs::path& file, const std::vector<std::string>& good,
          const std::function<void(const fs::path&)>& read) {
    constexpr int fixed_cases = 60, hang_seconds = 120, most_kilobytes = 4'000'000;
    using Clock = std::chrono::steady_clock;
    const char* seconds = std::getenv("NEARMISS_FUZZ_SECONDS");
    const auto end = Clock::now() + std::chrono::seconds(seconds ? std::stoi(seconds) : 0);
    Random random(seconds ? Catch::getSeed() : 1);
    CAPTURE(file);
    for (const std::string& bytes : good) {
        write_file(file, bytes);
        REQUIRE_NOTHROW(read(file));
    }
    int cases = 0, refused = 0;
    std::set<std::string> unclear;
    for (; cases < fixed_cases || Clock::now() < end; ++cases) {
        write_file(file, mutated(random.pick(good), random));
        alarm(hang_seconds);
        try {
            read(file);
        } catch (const Error& error) {
            ++refused;
            const std::string message = error.what();
            if (leaks_cpp_name(message, read_file(file)) && unclear.emplace(message).second)
                FAIL_CHECK(message << "\n" << read_file(file).substr(0, 100'000));
        }
        alarm(0);
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        if (usage.ru_maxrss > most_kilobytes) std::abort();
    }
    CHECK(refused < cases);
    if (seconds) fmt::print("{}: {} cases, {} refused\n", file.filename().string(), cases, refused);
}

/// With what follows in the editor: the review, and an export.
void open(const fs::path& file) {
    const Scenario scenario = open_scenario(shipped_plugins(), file);
    findings_of(scenario, current_rollout(scenario));
    if (!scenario.road.roads.empty())
        outputs_of(shipped_plugins(), scenario, file.parent_path() / "out.xodr");
}

/// The shipped example, cut down to three actors for a second on a short T-junction, so that a case is quick.
std::string example_as(const fs::path& file, std::string_view profile = "") {
    Scenario scenario = open_scenario(shipped_plugins(), resource_folder() / "examples/crossroads.nearmiss");
    scenario.road = road_from({{{.points = {{-40, 0}, {40, 0}}, .lights = true}, {{{0, -30}, {0, 0}}}}});
    scenario.road.scenery = {{"house", SceneryKind::building, {{5, 9}, {15, 9}, {15, 18}}, 0, 0, 7},
                             {"cars", SceneryKind::parked_row, {{-30, 8}, {-18, 8}}, 1.8, 0, 1.5, {0, 0.2}}};
    scenario.signals = default_signal_programs(scenario.road);
    scenario.actors.resize(3);
    Rollout& rollout = scenario.rollouts.back();
    rollout.frame_count = 11;
    rollout.tracks.resize(3);
    for (Track& track : rollout.tracks) track.states.resize(rollout.frame_count);
    const std::vector<OutputFile> files = outputs_of(shipped_plugins(), scenario, file, profile);
    write_files(files);
    return read_file(file);
}

/// Without the jump of 5,000 km in its road, which would take a second to index.
std::string fixture(const std::string& name) {
    const std::string far = "691234.567,5334567.891";
    std::string bytes = sample("../../runtime/fixtures/" + name);
    return bytes.replace(bytes.find(far), far.size(), "-18.5,-3.5");
}

struct Reader {
    TemporaryFolder folder;
};

}  // namespace

TEST_CASE_METHOD(Reader, "nearmiss") {
    const fs::path file = folder / "x.nearmiss";
    fuzz(
        file,
        {example_as(file), sample("../../runtime/fixtures/version-3.nearmiss"), fixture("version-4.nearmiss"),
         fixture("version-2.nearmiss"), fixture("version-1-directed.nearmiss")},
        open);
}

TEST_CASE_METHOD(Reader, "opendrive") {
    fuzz(folder / "x.xodr", {example_as(folder / "x.xodr"), sample("curves.xodr"), sample("objects.xodr")},
         open);
}

TEST_CASE_METHOD(Reader, "openscenario") {
    const std::vector good{
        example_as(folder / "x.xosc"), example_as(folder / "x.xosc", "test"), sample("cut-in.xosc"),
        std::regex_replace(sample("lead-brakes.xosc"), std::regex(R"(\.\./(maps/)?)"), "")};
    for (const char* name :
         {"catalogs/Cars.xosc", "library/Vehicles.xosc", "library/Maneuvers.xosc", "road.xodr"})
        write_file(folder / name, sample(name));
    fuzz(folder / "x.xosc", good, [](const fs::path& file) {
        open(file);
        // Whatever opens leaves as it came, and an edit of it is written or refused.
        Scenario scenario = open_scenario(shipped_plugins(), file);
        std::string written;
        REQUIRE_NOTHROW(written = outputs_of(shipped_plugins(), scenario, file).front().bytes);
        REQUIRE(written == read_file(file));
        if (scenario.actors.size() < 2) return;
        rename_actor(scenario, std::string(scenario.actors.front().id), "renamed");
        scenario.actors.front().start.position.x += 1;
        remove_actors(scenario, {scenario.actors.back().id});
        outputs_of(shipped_plugins(), scenario, file);
    });
}

TEST_CASE_METHOD(Reader, "distribution") {
    fuzz(folder / "x.xosc", {R"(<OpenSCENARIO><ParameterValueDistribution><ScenarioFile filepath="y.xosc"/>
             <Stochastic numberOfTestRuns="20" randomSeed="3"><StochasticDistribution parameterName="a">
             <NormalDistribution expectedValue="5" variance="2"><Range lowerLimit="1" upperLimit="9"/>
             </NormalDistribution></StochasticDistribution><StochasticDistribution parameterName="b">
             <PoissonDistribution expectedValue="4"/></StochasticDistribution>
             <StochasticDistribution parameterName="c"><Histogram><Bin weight="2">
             <Range lowerLimit="0" upperLimit="1"/></Bin></Histogram></StochasticDistribution>
             </Stochastic></ParameterValueDistribution></OpenSCENARIO>)"},
         [](const fs::path& file) {
             naming_file(file, [&] { shipped_plugins().get<DistributionFormat>("xosc").contents_of(file); });
         });
}

TEST_CASE_METHOD(Reader, "suite") {
    fuzz(folder / "x.suite.json", {read_file(resource_folder() / "suites/r157.suite.json")},
         campaigns::read_suite);
}

TEST_CASE_METHOD(Reader, "campaign") {
    const std::string summary = Json(CampaignSummary{.counts = {.failed = 1}}).dump();
    const std::string line =
        Json(
            CaseResult{
                .values = {{"gap", "1", "m"}}, .sources = {{"a", "0"}}, .criteria = {{"c", {"R"}}}, .ttc = 1})
            .dump();
    const auto read = [&](const fs::path&) { for_each_case(folder.path(), [](const CaseResult&) {}); };
    write_file(folder / campaign_file, summary);
    fuzz(folder / case_list_file, {line}, read);
    write_file(folder / case_list_file, line);
    fuzz(folder / campaign_file, {summary}, read);
}

TEST_CASE_METHOD(Reader, "commonroad") {
    fuzz(folder / "x.xml", {example_as(folder / "x.xml")}, open);
}

TEST_CASE_METHOD(Reader, "sumo") {
    fuzz(folder / "x.net.xml", {sample("small.net.xml")}, open);
}

TEST_CASE_METHOD(Reader, "lanelet2") {
    fuzz(folder / "x.osm", {sample("small.osm")}, open);
}

TEST_CASE_METHOD(Reader, "openstreetmap") {
    fuzz(folder / "x.osm", {sample("streets.osm")}, [&](const fs::path& file) {
        open(file);
        outputs_of(shipped_plugins(), open_scenario(shipped_plugins(), file), folder / "out.osm");
    });
}

TEST_CASE_METHOD(Reader, "gpx") {
    fuzz(folder / "x.gpx", {sample("drive.gpx")}, open);
}

TEST_CASE_METHOD(Reader, "waymo") {
    fuzz(folder / "log", {waymo_log(6)}, [&](const fs::path& log) {
        write_file(folder / "x.tfrecord", tf_record(read_file(log)));
        open(folder / "x.tfrecord");
    });
}

TEST_CASE_METHOD(Reader, "argoverse2") {
    const std::string id = "0a1e6f0a-1817-4a98-b02e-db8c9327d151", map = "log_map_archive_" + id + ".json";
    const fs::path source = data_path("real/argoverse2") / id;
    fs::copy(source / ("scenario_" + id + ".parquet"), folder / "x.parquet");
    fuzz(folder / map, {read_file(source / map)}, [&](const fs::path&) { open(folder / "x.parquet"); });
}

TEST_CASE_METHOD(Reader, "csv") {
    const std::string spreadsheet =
        "Run 1\r\n\r\nID;X (m);Y (m);time\r\na;1,5;2;0\r\n\"a\";1.004,5;3;20,5\r\n";
    fuzz(folder / "x.csv", {example_as(folder / "x.csv"), spreadsheet}, [](const fs::path& file) {
        open(file);
        if (fs::file_size(file) < 200) open_sketch(shipped_plugins(), file);
    });
}

TEST_CASE_METHOD(Reader, "tracks") {
    std::vector<std::string> good;
    for (const char* name :
         {"highd", "ind", "interaction", "sumo_fcd", "standing_noise", "smalldeg", "ms_rel"})
        good.push_back(
            sample(fmt::format("../../cases/results/tracks-csv-misread/{}.csv", name)).substr(0, 1500));
    good.emplace_back(
        "datetime,id,lat,lon\n2024-05-01T12:00:00Z,a,48.1,11.5\n2024-05-01T12:00:01Z,a,48.1001,11.5\n");
    fuzz(folder / "x.csv", good, open);
}

TEST_CASE_METHOD(Reader, "fcd") {
    fuzz(folder / "x.fcd.xml", {sample("small.fcd.xml")}, open);
}

TEST_CASE_METHOD(Reader, "rig") {
    fuzz(
        folder / "rig.json",
        {R"([{"name":"a"},{"name":"b","position":[-2,0,1],"yaw":180,"model":"f-theta","fov":150,"terms":[-0.02,0,0,0]}])"},
        read_rig);
}

TEST_CASE_METHOD(Reader, "calibration") {
    using namespace std::string_literals;
    const std::string exif =
        "\xff\xd8\xff\xe1\0\x40"
        "Exif\0\0MM\0*\0\0\0\x08\0\x01\x87\x69\0\x04\0\0\0\x01\0\0\0\x1a\0\0\0\0\0\x01\xa4\x05\0\x03\0\0\0\x01\0\x23\0\0\0\0\0\0"s;
    fuzz(folder / "calibration.txt",
         {"P2: 700 0 600 44 0 700 170 0.2 0 0 1 0.002\n",
          "%YAML:1.0\nimage_width: 1242\ncamera_matrix:\n  data: [700, 0, 600, 0, 700, 170, 0, 0, 1]\nD:\n- "
          "[0, 0, 0, 0]\n",
          R"({"fx": 700, "cx": 600, "cy": 170, "RadialDistortion": [0.1, 0], "resolution": [1242, 375]})",
          "<storage><K><data>700 0 600 0 700 170 0 0 1</data></K><k1>0.1</k1></storage>"},
         [&](const fs::path& file) {
             Random random(stable_hash(read_file(file)));
             dashcam::focal_by_exif(mutated(exif, random));
             dashcam::read_calibration(file, 1242, 375);
         });
}

TEST_CASE_METHOD(Reader, "request") {
    fuzz(folder / "x.json",
         {R"({"scene": {"layout": "crossroads", "outcome": "contact"}, "parties": [)"
          R"({"speed": 14, "strikes": "party 2"}, {"kind": "pickup", "place": "oncoming",)"
          R"("actions": ["turn left", "brake"], "contact on": "right side"}]})"},
         [](const fs::path& file) { request_file_of(request_in(parse_json(read_file(file)))); });
}

TEST_CASE_METHOD(Reader, "fmu description") {
    fuzz(folder / "modelDescription.xml", {sample("fmi2_description.xml"), sample("fmi3_description.xml")},
         [](const fs::path& file) { osi::read_model_description(read_file(file)); });
}

TEST_CASE_METHOD(Reader, "review") {
    example_as(folder / "x.nearmiss");
    fuzz(folder / "x.nearmiss.review",
         {R"({"nearmiss_review": 1, "notes": [{"frame": 3, "actor": "ego", "text": "late", "reviewer": "A",)"
          R"("time": "2027-01-02T16:20:00Z"}], "sign_off": {"verdict": "approved", "reviewer": "A",)"
          R"("time": "2027-01-02T16:20:00Z", "scenario_hash": "0", "planner_hash": ""}})"},
         [&](const fs::path&) {
             const Json summary = shipped_plugins().get<Reviews>(reviews_name).summary_of(folder.path(), {});
             shipped_plugins().get<SummaryFormat>("html").bytes_of(summary);
         });
}

TEST_CASE_METHOD(Reader, "reports") {
    fuzz(folder / "x.jsonl",
         {"{\"id\": \"a/b\", \"text\": \"A van cuts in.\"}\n\"A bus brakes.\"\n{\"ID\": 7, \"x\": \"y\"}\n"},
         [](const fs::path& file) {
             for (const reports::Report& report : reports::reports_in(file))
                 REQUIRE(report.stem.find('/') == std::string::npos);
         });
}

TEST_CASE_METHOD(Reader, "endpoint") {
    fuzz(folder / "answer.json", {rear_end_answer().dump()}, [](const fs::path& file) {
        const Json choice{{"message", {{"content", read_file(file)}}}};
        const std::string completion =
            Json{{"choices", Json::array({choice})}}.dump(-1, ' ', false, Json::error_handler_t::replace);
        std::string quoted;
        const ReadText reading = *language_model::reading_in(completion, rear_end_report, false);
        for (const Quote& quote : reading.request.quotes) quoted += quote.words;
        REQUIRE(quoted == rear_end_report);
    });
}

TEST_CASE_METHOD(Reader, "safetensors") {
    const fs::path file = folder / "x.safetensors";
    write_safetensors({{{"a", {"F32", {2, 1}, "12345678"}}, {"b", {"U8", {3}, "abc"}}}, {{"recipe", "{}"}}},
                      file);
    fuzz(file, {read_file(file)}, read_safetensors);
}

TEST_CASE("The fuzzer tells a C++ name in a message from one that is quoted") {
    CHECK(leaks_cpp_name("x.csv: map::at", "time,id,x,y"));
    CHECK(leaks_cpp_name("x.csv: vector<int>::at", "time,id,x,y"));
    CHECK(leaks_cpp_name("x.csv: std::bad_alloc", "story::act"));
    CHECK(!leaks_cpp_name("names story::act, which is no element", "ref=\"story::act\""));
    CHECK(!leaks_cpp_name("time is \"12::30\"", "12::30"));
}
