#include <regex>
#include <sstream>

#include <catch2/catch_all.hpp>

#include "runtime/core/files.h"
#include "runtime/core/process.h"
#include "runtime/metrics/criticality.h"
#include "tests/support/support.h"

// SUMO drives two cars and measures them with its SSM device. The same tracks are then measured here.

using namespace nearmiss;
using Catch::Approx;

namespace {

constexpr Size size{5, 2, 1.5};

constexpr auto nodes = R"(<nodes>
<node id="w" x="-300" y="0"/><node id="e" x="300" y="0"/><node id="s" x="0" y="-300"/><node id="n" x="0" y="300"/>
<node id="c" x="0" y="0" type="priority"/></nodes>)";
constexpr auto edges = R"(<edges>
<edge id="wc" from="w" to="c" speed="30" priority="2"/><edge id="ce" from="c" to="e" speed="30" priority="2"/>
<edge id="sc" from="s" to="c" speed="30"/><edge id="cn" from="c" to="n" speed="30"/></edges>)";

std::string attribute(const std::string& text, const std::string& name) {
    std::smatch found;
    REQUIRE(std::regex_search(text, found, std::regex(name + "=\"([^\"]*)\"")));
    return found[1];
}

/// SUMO gives the front bumper, and a heading in degrees clockwise from the north.
Scenario scenario_in(const std::string& floating_car_data) {
    Scenario scenario{.rollouts = {{0}}};
    Rollout& rollout = scenario.rollouts[0];
    for (const char* id : {"ego", "other"}) {
        scenario.actors.push_back({id, ActorType::car, size});
        rollout.tracks.push_back({id});
    }
    std::istringstream lines(floating_car_data);
    for (std::string line; std::getline(lines, line);) {
        rollout.frame_count += line.find("<timestep") != std::string::npos;
        if (line.find("<vehicle ") == std::string::npos) continue;
        const auto number = [&](const char* name) { return std::stod(attribute(line, name)); };
        const Pose front{{number(" x"), number(" y")}, (90 - number("angle")) * pi / 180};
        rollout.tracks[attribute(line, "id") != "ego"].states.push_back(
            {front * Vec2{-size.length / 2, 0}, 0, front.heading, number("speed")});
    }
    return scenario;
}

struct Judged {
    Criticality own;
    std::string sumo;

    double by_sumo(const std::string& measure) const {
        return std::stod(attribute(sumo, "<" + measure + " [^>]*value"));
    }
};

Judged judged(const std::string& vehicles) {
    testing::require_program("sumo");
    const TemporaryFolder folder;
    write_file(folder / "nodes.xml", nodes);
    write_file(folder / "edges.xml", edges);
    write_file(
        folder / "routes.xml",
        R"(<routes><vType id="fast" length="5" width="2" sigma="0" speedDev="0" maxSpeed="25" tau="0.5"/>
                  <vType id="slow" length="5" width="2" sigma="0" speedDev="0" maxSpeed="10"/>)" +
            vehicles + "</routes>");
    REQUIRE(run_process({"netconvert", "-X", "never", "-n", folder / "nodes.xml", "-e", folder / "edges.xml",
                         "-o", folder / "net.xml"})
                .status == 0);
    const ProcessResult run = run_process({"sumo",
                                           "-X",
                                           "never",
                                           "--xml-validation.net",
                                           "never",
                                           "--xml-validation.routes",
                                           "never",
                                           "-n",
                                           folder / "net.xml",
                                           "-r",
                                           folder / "routes.xml",
                                           "--step-length",
                                           "0.1",
                                           "--end",
                                           "15",
                                           "--precision",
                                           "4",
                                           "--fcd-output",
                                           folder / "fcd.xml",
                                           "--device.ssm.explicit",
                                           "ego",
                                           "--device.ssm.measures",
                                           "TTC DRAC PET",
                                           "--device.ssm.thresholds",
                                           "10 0.1 10",
                                           "--device.ssm.range",
                                           "150",
                                           "--device.ssm.file",
                                           folder / "ssm.xml"});
    INFO(run.errors);
    REQUIRE(run.status == 0);
    const Scenario scenario = scenario_in(read_file(folder / "fcd.xml"));
    return {{scenario, scenario.rollouts[0], ego_id}, read_file(folder / "ssm.xml")};
}

}  // namespace

TEST_CASE("Criticality: TTC and DRAC behind a slower car are SUMO's") {
    const Judged following = judged(R"(
        <vehicle id="other" type="slow" depart="0" departPos="120" departSpeed="10"><route edges="wc ce"/></vehicle>
        <vehicle id="ego" type="fast" depart="0" departPos="10" departSpeed="25"><route edges="wc ce"/></vehicle>)");
    CHECK(following.own.worst(Metric::ttc)->value == Approx(following.by_sumo("minTTC")).margin(0.01));
    CHECK(following.own.worst(Metric::drac)->value == Approx(following.by_sumo("maxDRAC")).margin(0.01));
}

TEST_CASE("Criticality: PET at a crossing is SUMO's, to within a frame") {
    const Judged crossing = judged(R"(
        <vehicle id="ego" type="slow" depart="0" departPos="250" departSpeed="10"><route edges="wc ce"/></vehicle>
        <vehicle id="other" type="slow" depart="0" departPos="235" departSpeed="10"><route edges="sc cn"/></vehicle>)");
    REQUIRE(crossing.own.worst(Metric::pet));
    CHECK(crossing.own.worst(Metric::pet)->value == Approx(crossing.by_sumo("PET")).margin(frame_seconds));
}
