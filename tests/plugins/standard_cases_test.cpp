#include "runtime/scenario/request/standard_cases.h"

#include <catch2/catch_all.hpp>
#include <fmt/ranges.h>
#include <pugixml.hpp>

#include "runtime/app/generate.h"
#include "runtime/core/files.h"
#include "runtime/core/process.h"
#include "runtime/metrics/findings.h"
#include "runtime/metrics/impacts.h"
#include "tests/plugins/public_files.h"
#include "tests/support/support.h"

// Holds the cases that a prompt can name against Vector's Euro NCAP files and BMW's ALKS files. All is
// measured from the tracks, and not by the product's own checks.

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Approx;
using Catch::Matchers::ContainsSubstring;

namespace {

namespace fs = std::filesystem;

/// The parameters of one run of a protocol's file.
struct Parameters {
    std::map<std::string, std::string> values;

    /// Of the first of the names that it has.
    std::optional<double> number(std::initializer_list<const char*> names) const {
        for (const char* name : names) {
            if (values.contains(name)) return std::stod(values.at(name));
        }
        return std::nullopt;
    }
    double operator[](const char* name) const { return std::stod(values.at(name)); }
};

Parameters declared_in(const fs::path& file) {
    pugi::xml_document document;
    REQUIRE(document.load_file(file.c_str()));
    Parameters declared;
    for (const pugi::xml_node each : document.child("OpenSCENARIO").child("ParameterDeclarations").children())
        declared.values[each.attribute("name").value()] = each.attribute("value").value();
    return declared;
}

/// The run of a variation file with the first value of each parameter, or the one with the last.
Parameters run_of(const fs::path& file, bool is_last) {
    pugi::xml_document document;
    REQUIRE(document.load_file(file.c_str()));
    const pugi::xml_node root = document.child("OpenSCENARIO").child("ParameterValueDistribution");
    Parameters run =
        declared_in(file.parent_path() / root.child("ScenarioFile").attribute("filepath").value());
    for (const pugi::xml_node each : root.child("Deterministic").children()) {
        const pugi::xml_node set = each.first_child(),
                             chosen = is_last ? set.last_child() : set.first_child();
        const char* value = std::string_view(chosen.name()) != "Range" ? "value"
                            : is_last                                  ? "upperLimit"
                                                                       : "lowerLimit";
        if (chosen.attribute(value))
            run.values[each.attribute("parameterName").value()] = chosen.attribute(value).value();
        for (const pugi::xml_node assignment : chosen.children("ParameterAssignment"))
            run.values[assignment.attribute("parameterRef").value()] = assignment.attribute("value").value();
    }
    return run;
}

/// A generated case, with its ego and its target.
struct Made {
    Scenario scenario;

    explicit Made(const std::string& prompt, const std::optional<Scenario>& open = {})
        : scenario(generate(shipped_plugins(), {.prompt = prompt, .open = open})) {}

    const Actor& actor(std::size_t part) const {
        return scenario.actor(scenario.request->parts.at(part).actors.at(0));
    }
    const Track& track(std::size_t part) const {
        return *scenario.rollouts.back().find_track(actor(part).id);
    }
    Pose target_seen(int frame) const {
        return inverse(track(0).at(frame)->pose()) * track(1).at(frame)->pose();
    }
    double gap(int frame) const {
        return target_seen(frame).position.x - (actor(0).size.length + actor(1).size.length) / 2;
    }
    double kmh(std::size_t part, int frame) const { return 3.6 * std::abs(track(part).at(frame)->speed); }

    int contact() const {
        for (const Finding& finding : findings_of(scenario, scenario.rollouts.back())) {
            if (finding.kind == FindingKind::contact && finding.actor == ego_id &&
                finding.other == actor(1).id)
                return finding.frame;
        }
        throw Error("the ego does not strike the target");
    }
    /// The target's greatest change from one frame to the next, per second.
    double greatest_rate(const std::function<double(const ActorState&)>& value) const {
        double greatest = 0;
        const int end =
            driven_part(scenario.actors, scenario.rollouts.back(), actor(1), track(1)).end_frame();
        for (int frame = 1; frame < end; ++frame)
            greatest =
                std::max(greatest, std::abs(value(*track(1).at(frame)) - value(*track(1).at(frame - 1))));
        return greatest / frame_seconds;
    }
    std::string unmet() const {
        std::string words = fmt::format("{}", fmt::join(scenario.account.not_done, " "));
        for (const Check& check : scenario.rollouts.back().account.checks)
            words +=
                check.met ? "" : fmt::format("{}: {}, not {}. ", check.subject, check.measured, check.asked);
        return words;
    }
};

double speed_of(const ActorState& state) {
    return state.speed;
}

/// To the left of the ego's centre line, by the files' formulas with the sizes of our own vehicles.
double lateral_offset(const std::string& code, int year, const Parameters& run, const Made& made) {
    const double width = made.actor(0).size.width;
    const auto percent = run.number({"ImpactLocation", "Overlap"});
    if (year == 2023 && code.starts_with("CCR")) {
        if (*percent == 100) return 0;
        return std::copysign(made.actor(1).size.width / 2 - width * (std::abs(*percent) - 50) / 100,
                             *percent);
    }
    const bool is_from_far_side = code == "CPFA" || code == "CBFA";
    return (is_from_far_side ? -1 : 1) * width * (percent.value_or(50) - 50) / 100;
}

void check_at_junction(const std::string& code, const Parameters& run, const Made& made) {
    const int contact = made.contact();
    const Pose seen = made.target_seen(contact);
    const Size &own = made.actor(0).size, &target = made.actor(1).size;
    const double step = made.kmh(1, contact) / 3.6 * frame_seconds;
    if (code == "CCFtap") {
        // Front to front.
        CHECK(distance(seen * Vec2{target.length / 2, 0}, {own.length / 2, 0}) < target.width + step / 2);
        return;
    }
    // The ego's front strikes the target a quarter of the way along it.
    const double side = run["ImpactSide"];
    CHECK(side * seen.position.y == Approx(target.length / 4 - step / 2).margin(0.4 + step / 2));
}

void check_ncap_run(const std::string& code, int year, const Parameters& run, const std::string& prompt) {
    const Made made(prompt);
    CHECK_THAT(made.unmet(), Catch::Matchers::IsEmpty());
    const int contact = made.contact();
    CHECK(made.kmh(0, contact) == Approx(run["Ego_speed_kph"]).margin(0.2));
    const double target_kmh =
        run.number({"Target_init_speed_kph", "GVT_init_speed_kph", "Target_final_speed_kph",
                    "Target_finalSpeed_kph", "VRU_finalSpeed_kph", "Ego_speed_kph"})
            .value();
    CHECK(made.kmh(1, code == "CCRb" ? 0 : contact) == Approx(target_kmh).margin(0.2));
    if (code == "CCFtap" || code == "CCCscp") return check_at_junction(code, run, made);
    CHECK(made.target_seen(contact).position.y == Approx(lateral_offset(code, year, run, made)).margin(0.06));
    if (code == "CCRb") {
        const double gap = year == 2023 ? run["GVT_headway"] : run["Target_time_headway"] * target_kmh / 3.6;
        CHECK(made.gap(0) == Approx(gap).margin(0.1));
        CHECK(made.greatest_rate(speed_of) ==
              Approx(*run.number({"GVT_deceleration", "Target_deceleration"})));
    }
    if (code.starts_with("CPTA")) {
        const double start = made.track(0).at(0)->heading;
        CHECK(run["Ego_turningDirection"] * std::sin(made.track(0).at(contact)->heading - start) > 0.7);
        CHECK(run["VRU_trajectoryDirection"] * std::cos(made.track(1).at(contact)->heading - start) < -0.7);
    }
}

/// What a user would type for the run. It gives no number that the protocol derives from another.
std::string prompt_for(const fs::path& file, const std::string& code, int year, const Parameters& run) {
    const auto percent = run.number({"ImpactLocation", "Overlap"});
    const bool is_for_warning = file.stem().string().find("_FCW") != std::string::npos;
    std::string prompt =
        fmt::format("Euro NCAP {} {}{}{}, ego at {} km/h", year, code, is_for_warning ? "_FCW" : "",
                    percent ? fmt::format("-{}", *percent) : "", run["Ego_speed_kph"]);
    if (code == "CCFtap" || code == "CCCscp")
        prompt += fmt::format(", target at {} km/h",
                              *run.number({"Target_final_speed_kph", "Target_finalSpeed_kph"}));
    if (code == "CCCscp" && run["ImpactSide"] < 0) prompt += " from the near side";
    if (code == "CCRb" && year == 2023)
        prompt +=
            fmt::format(", gap {} m, target braking at {} m/s²", run["GVT_headway"], run["GVT_deceleration"]);
    return prompt;
}

}  // namespace

TEST_CASE("Standard cases: each Euro NCAP file's case has that file's values, or is refused by name") {
    const std::set<std::string> lacking{"CCFhol", "CMRs", "CMRb", "CMFtap", "CMCscp", "CPRA_Cs"};
    std::set<fs::path> files;
    for (const auto& entry : fs::recursive_directory_iterator(public_files("osc-ncap"))) {
        if (entry.is_regular_file() && entry.path().string().find("/Variations/") != std::string::npos)
            files.insert(entry.path());
    }
    std::set<std::string> tried, covered;
    for (const fs::path& file : files) {
        const int year = file.string().find("_2026/") == std::string::npos ? 2023 : 2026;
        for (const bool is_last : {false, true}) {
            const Parameters run = run_of(file, is_last);
            std::string code = run.values.at("Scenario_ID");
            code = code.substr(0, std::min(code.find('-'), code.find("_FCW")));
            const std::string prompt = prompt_for(file, code, year, run);
            if (!tried.insert(prompt).second) continue;
            CAPTURE(file.filename(), prompt);
            if (lacking.contains(code)) {
                CHECK_THROWS_WITH(Made(prompt), ContainsSubstring(code) && ContainsSubstring("not among"));
            } else if (run.number({"ImpactLocation"}).value_or(0) < 0) {
                CHECK_THROWS_WITH(Made(prompt), ContainsSubstring("-25%"));
            } else {
                CHECK_NOTHROW(check_ncap_run(code, year, run, prompt));
                covered.insert(fmt::format(
                    "Euro NCAP {} {}", year,
                    code.starts_with("CPTA") || code.starts_with("CPRA") ? code.substr(0, 4) : code));
            }
        }
    }
    for (const StandardCase& standard : standard_cases()) {
        CAPTURE(standard.title());
        CHECK((standard.protocol != "Euro NCAP" || covered.contains(standard.title())));
    }
}

TEST_CASE("Standard cases: those of UN R157 have the values of the ALKS files") {
    const auto declared = [](const std::string& name) {
        return declared_in(public_files("osc-alks") / "logical_scenarios/concrete_scenarios" /
                           ("alks_scenario_" + name + "_template.xosc"));
    };
    const auto aside_in = [](const Made& made) {
        return [start = inverse(made.track(0).at(0)->pose())](const ActorState& state) {
            return (start * state.position).y;
        };
    };
    const auto leaves_lane = [&](const Made& made) {
        int frame = 0;
        while (std::abs(aside_in(made)(*made.track(1).at(frame + 1)) -
                        aside_in(made)(*made.track(1).at(frame))) < 0.003)
            ++frame;
        return frame;
    };
    const auto made_as = [](const std::string& name, const Parameters& file) {
        Made made("UN R157 " + name);
        CHECK(made.kmh(0, 0) == Approx(file["Ego_InitSpeed_Ve0_kph"]));
        CHECK_THAT(made.unmet(), Catch::Matchers::IsEmpty());
        return made;
    };
    SECTION("cut-in") {
        const Parameters file = declared("4_4_1_cut_in_no_collision");
        const Made made = made_as("cut-in", file);
        CHECK(made.kmh(1, 0) - made.kmh(0, 0) == Approx(file["CutInVehicle_RelativeInitSpeed_Ve0_Vo0_kph"]));
        CHECK(made.gap(leaves_lane(made)) ==
              Approx(file["CutInVehicle_HeadwayDistanceTrigger_dx0_m"]).margin(0.25));
        CHECK(made.greatest_rate(aside_in(made)) ==
              Approx(file["CutInVehicle_LaneChange_MaxLateralVelocity_Vy_mps"]).margin(0.05));
        CHECK(made.target_seen(0).position.y * file["CutInVehicle_InitPosition_RelativeLaneId"] > 2);
    }
    SECTION("cut-out") {
        const Parameters file = declared("4_5_1_cut_out_fully_blocking");
        const Made made = made_as("cut-out", file);
        const double apart =
            distance(made.track(1).at(leaves_lane(made))->position, made.track(2).at(0)->position);
        CHECK(apart - (made.actor(1).size.length + made.actor(2).size.length) / 2 ==
              Approx(file["FrontOfLead_Distance_dx0_f_m"]).margin(0.25));
        CHECK(made.greatest_rate(aside_in(made)) ==
              Approx(file["CutOutVehicle_LaneChange_MaxLateralVelocity_Vy_mps"]).margin(0.05));
        CHECK(aside_in(made)(made.track(1).states.back()) * file["CutOutVehicle_RelativeTargetLane"] > 2);
    }
    SECTION("braking") {
        const Parameters file = declared("4_3_2_follow_lead_vehicle_emergency_brake");
        const Made made = made_as("lead vehicle brakes hard", file);
        CHECK(made.gap(0) / (made.kmh(0, 0) / 3.6) ==
              Approx(file["LeadVehicle_Init_HeadwayTime_s"]).margin(0.01));
        CHECK(made.greatest_rate(speed_of) == Approx(file["LeadVehicle_Deceleration_Rate_mps2"]));
    }
    SECTION("blocked lane") {
        const Made made = made_as("stationary car blocks the lane", declared("4_2_1_fully_blocking_target"));
        CHECK(made.kmh(1, 0) == 0);
        CHECK(made.target_seen(0).position.y == Approx(0).margin(0.1));
    }
    SECTION("pedestrian") {
        const Parameters file = declared("4_2_3_crossing_pedestrian");
        const Made made = made_as("pedestrian crosses", file);
        CHECK(3.6 * made.greatest_rate(aside_in(made)) ==
              Approx(file["TargetBlocking_Speed_kph"]).margin(0.05));
        CHECK(made.target_seen(0).position.y * file["TargetBlocking_InitPosition_LateralOffset_m"] > 0);
    }
}

TEST_CASE("Standard cases: an impact is a location from 2026, unless it is called an overlap") {
    const auto [prompt, aside, kmh] = GENERATE(table<std::string, double, double>({
        {"Euro NCAP 2026 CCRs-50", 0, 0},
        {"Euro NCAP 2026 CCRs-25", -0.46, 0},
        {"Euro NCAP 2026 CCRs-75", 0.46, 0},
        {"Euro NCAP 2026 CCFhos", 0, 50},
        {"Euro NCAP 2026 CBLA-25", -0.46, 20},
        {"Euro NCAP 2023 CCFhos at 70 km/h", 0, 70},
        {"CCRs 50 km/h 100% overlap", 0, 0},
        {"Euro NCAP 2023 CCRs, -50% overlap", -0.925, 0},
        {"CCRb per the 2026 protocol at 70", 0, 70},
        {"CCRs → same, but with 50% overlap", 0.925, 0},
        {"CCFhos → same, but ego at 70 km/h", 0, 70},
    }));
    CAPTURE(prompt);
    const Made made(prompt);
    CHECK(made.target_seen(made.contact()).position.y == Approx(aside).margin(0.03));
    CHECK(made.kmh(1, 0) == Approx(kmh));
    CHECK_THAT(made.unmet(), Catch::Matchers::IsEmpty());
}

TEST_CASE("Standard cases: a target that is moved to the other side, or slowed, fails its check") {
    Made made(GENERATE("CCRm-25", "2023 CCRm-50", "CBLA-25"));
    Scenario mirrored = made.scenario, slowed = made.scenario;
    mirrored.actors[1].start.position =
        made.actor(1).start.pose() * Vec2{0, -2 * made.target_seen(0).position.y};
    slowed.actors[1].start.speed -= 0.5;
    made.scenario = simulate(shipped_plugins(), mirrored, {});
    CHECK_THAT(made.unmet(), ContainsSubstring("impact for") || ContainsSubstring("side for"));
    made.scenario = simulate(shipped_plugins(), slowed, {});
    CHECK_THAT(made.unmet(), ContainsSubstring("speed for"));
}

TEST_CASE("Standard cases: a name that is none of them makes no other scene") {
    const auto [prompt, name] =
        GENERATE(table<std::string, std::string>({{"CCFhol", "CCFhol"},
                                                  {"cbta-50 at 10 km/h", "cbta-50"},
                                                  {"CPRA-s", "CPRA-s"},
                                                  {"Euro NCAP ELK road edge", "ELK"},
                                                  {"Euro NCAP 2026", "Euro NCAP"},
                                                  {"UN R157 forward detection range", "UN R157"}}));
    CHECK_THROWS_WITH(Made(prompt), ContainsSubstring(name) && ContainsSubstring("standard cases"));
}
