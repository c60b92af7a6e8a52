#include "tests/planners/stacks.h"

#include <archive.h>
#include <archive_entry.h>
#include <catch2/catch_all.hpp>
#include <sys/utsname.h>

#include "runtime/app/simulate.h"
#include "runtime/core/files.h"
#include "runtime/core/locations.h"
#include "runtime/road/drawn/drawn_roads.h"
#include "tests/support/lanes.h"
#include "tests/support/samples.h"
#include "tests/support/support.h"

namespace nearmiss::testing {

namespace fs = std::filesystem;

Scenario crate_in_lane() {
    Scenario scenario{road_from({{{{{0, 0}, {400, 0}}, 1, 1}}})};
    scenario.actors = {actor_at("ego", {{40, -1.75}}, 15),
                       actor_at("crate", {{110, -1.75}}, 0, ActorType::object)};
    return scenario;
}

Scenario driven_by(const std::string& command, Scenario scenario) {
    return simulate(
        shipped_plugins(), std::move(scenario),
        {.seconds = 8, .planner = "process", .planner_command = command, .has_fixed_length = true});
}

const Track& ego_track(const Scenario& scenario) {
    return *scenario.rollouts.back().find_track(ego_id);
}

std::string python_command(const fs::path& script) {
    return fmt::format("python3 '{}'", script.string());
}

fs::path example_planner() {
    return resource_folder() / "examples/planner.py";
}

fs::path source_file(const fs::path& relative) {
    return NEARMISS_SOURCE / relative;
}

std::map<std::string, std::string> fmu_entries(int fmi_version) {
    utsname system{};
    uname(&system);
    const std::string platform = fmi_version == 2 ? "linux64" : fmt::format("{}-linux", system.machine);
    return {{"modelDescription.xml", sample(fmt::format("fmi{}_description.xml", fmi_version))},
            {fmt::format("binaries/{}/follower.so", platform), read_file(NEARMISS_FOLLOWER_FMU)}};
}

void write_zip(const fs::path& file, const std::map<std::string, std::string>& entries) {
    const std::unique_ptr<archive, decltype(&archive_write_free)> zip(archive_write_new(),
                                                                      archive_write_free);
    archive_write_set_format_zip(zip.get());
    REQUIRE(archive_write_open_filename(zip.get(), file.c_str()) == ARCHIVE_OK);
    for (const auto& [name, bytes] : entries) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                  archive_entry_free);
        archive_entry_set_pathname(entry.get(), name.c_str());
        archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
        archive_entry_set_size(entry.get(), std::ssize(bytes));
        archive_write_header(zip.get(), entry.get());
        archive_write_data(zip.get(), bytes.data(), bytes.size());
    }
}

ProcessResult run_program(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), program_folder() / "nearmiss");
    return run_process(arguments);
}

void require_osi_judges() {
    if (path_from_environment("NEARMISS_OSI_PYTHON")) return;
    require_program("python3");
    if (run_process({"python3", "-c", "import osi3, fmpy"}).status != 0)
        SKIP("python3 lacks osi-python or FMPy, and NEARMISS_OSI_PYTHON is not set");
}

Json osi_judgement(const std::vector<std::string>& arguments) {
    std::vector<std::string> command{path_from_environment("NEARMISS_OSI_PYTHON").value_or("python3"),
                                     source_file("tests/planners/osi_judges.py")};
    command.insert(command.end(), arguments.begin(), arguments.end());
    const ProcessResult result = run_process(command);
    INFO(result.errors);
    REQUIRE(result.status == 0);
    constexpr std::string_view mark = "\nresult:";
    const std::size_t start = result.output.find(mark) + mark.size();
    return Json::parse(result.output.substr(start, result.output.find('\n', start) - start));
}

void write_descriptor_set(const fs::path& file) {
    const fs::path folder = source_file("plugins/Osi/Source");
    REQUIRE(run_process({NEARMISS_PROTOC, "-I", folder, "-o", file, folder / "osi.proto"}).status == 0);
}

}  // namespace nearmiss::testing
