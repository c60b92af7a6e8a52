#include <sstream>

#include "runtime/core/locations.h"
#include "runtime/extension/distribution_format.h"
#include "tests/plugins/campaigns.h"
#include "tests/plugins/public_files.h"

// Holds the ready-made suites against the ranges of Vector's Euro NCAP files.

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Matchers::ContainsSubstring;

namespace {

namespace fs = std::filesystem;

/// The ego's speed, and the impact or else 0.
using Points = std::set<std::pair<double, double>>;

std::vector<double> numbers_of(const Json& values) {
    if (values.is_array()) return values;
    double first = 0, last = 0, step = 1;
    char colon = 0;
    std::istringstream(values.get<std::string>()) >> first >> colon >> last >> colon >> step;
    std::vector<double> numbers;
    for (int i = 0; first + i * step <= last; ++i) numbers.push_back(first + i * step);
    return numbers;
}

Points points_in_suite(const Json& entry) {
    std::vector<double> speeds, impacts{0};
    for (const Json& axis : entry.at("vary")) {
        if (axis.contains("ego_speed")) speeds = numbers_of(axis["ego_speed"]);
        if (axis.contains("impact")) impacts = numbers_of(axis["impact"]);
    }
    Points points;
    for (const double speed : speeds) {
        for (const double impact : impacts) points.emplace(speed, impact);
    }
    return points;
}

void add_points_in(const fs::path& file, Points& points) {
    const auto contents = shipped_plugins().get<DistributionFormat>("xosc").contents_of(file);
    std::vector<story::Values> variants(1);
    for (const std::vector<story::Values>& axis : std::get<Distribution>(contents).axes) {
        std::vector<story::Values> longer;
        for (const story::Values& variant : variants) {
            for (const story::Values& values : axis)
                longer.emplace_back(variant).insert(values.begin(), values.end());
        }
        variants = std::move(longer);
    }
    for (const story::Values& variant : variants) {
        const double impact =
            variant.contains("ImpactLocation") ? std::stod(variant.at("ImpactLocation")) : 0;
        // The suite names this one as not covered.
        if (impact >= 0) points.emplace(std::stod(variant.at("Ego_speed_kph")), impact);
    }
}

}  // namespace

TEST_CASE("Suites: Euro NCAP 2026 has every speed and impact of the standard and the extended range") {
    const fs::path variations = public_files("osc-ncap") / "OpenSCENARIO/NCAP/CA-FC_2026/Variations";
    const Json suite = parse_json(read_file(resource_folder() / "suites/ncap-2026.suite.json"));
    for (const Json& entry : suite.at("scenarios")) {
        const std::string name = entry.at("name"), code = name.substr(0, name.find(','));
        Points wanted;
        for (const char* range : {"StandardRange", "ExtendedRange"})
            add_points_in(variations / range / (code + ".xosc"), wanted);
        CAPTURE(name);
        CHECK(points_in_suite(entry) == wanted);
    }
}

TEST_CASE_METHOD(Campaign, "Suites: each scenario is a test that an ego which never reacts fails") {
    order = {.common = {.rollout = {.planner = "none"}, .folder = folder / "out", .sample = 1},
             .suites = {"ALKS", "ncap"}};
    const Json printed = run();
    CHECK(printed["cases"] > 60);
    for (const auto& [name, result] : cases()) {
        CAPTURE(name, result.reason());
        CHECK_FALSE(result.criteria.at(0).requirements.empty());
        // One that cuts in may do so with room to spare, or break a constraint.
        if (name.find("cut-") == std::string::npos) CHECK(result.status == TestStatus::fail);
    }
}

TEST_CASE_METHOD(Campaign, "Suites: a fault in a suite's file is named, and is an error row") {
    const auto [text, cause] = GENERATE(table<std::string, std::string>(
        {{R"({"scenarios": [{"file": "a.nearmiss", "varry": []}]})", "scenario 1: has no key \"varry\""},
         {R"({"scenarios": [{"file": "a.nearmiss", "vary": [{"a": [1, 2], "b": [1]}]}]})", "as many as"},
         {R"({"scenarios": [{"file": "a.nearmiss", "vary": [{"gap": [1]}]}]})", "no parameter \"gap\""},
         {R"({"scenarios": [{"file": "b.nearmiss"}]})", "cannot be read"},
         {R"({"scenarios": [{"file": "a.nearmiss", "constraints": ["1 > 2"]}]})", "constraints"},
         {R"({"scenarios": []})", "lists no"}}));
    add("a.nearmiss", obstacle_ahead(20));
    write_file(in / "s.suite.json", text);
    const Json printed = run();
    CHECK((printed["failed"] == 1 && printed["errors"] == 1));
    CHECK_THAT(printed["most_critical"][1].value("note", ""), ContainsSubstring(cause));
}
