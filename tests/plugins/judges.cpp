#include "tests/plugins/judges.h"

#include <sstream>

#include <catch2/catch_all.hpp>
#include <fmt/format.h>
#include <pugixml.hpp>

#include "runtime/app/files.h"
#include "tests/support/support.h"

namespace nearmiss::testing {
namespace {

std::vector<std::string> cells_of(const std::string& line) {
    std::vector<std::string> cells;
    std::istringstream stream(line);
    for (std::string cell; std::getline(stream >> std::ws, cell, ',');) cells.push_back(cell);
    return cells;
}

/// The centres of the boxes in esmini's log, by name and frame. Each row has a block of columns per entity.
Replay read_log(const std::filesystem::path& log) {
    std::istringstream lines(read_file(log));
    std::string line;
    while (std::getline(lines, line) && !line.starts_with("Index")) continue;
    std::vector<std::string> columns = cells_of(line);
    std::erase_if(columns, [](const std::string& column) { return !column.starts_with("#1 "); });
    Replay replay;
    while (std::getline(lines, line)) {
        const std::vector<std::string> cells = cells_of(line);
        for (std::size_t block = 2; block + columns.size() <= cells.size(); block += columns.size()) {
            const auto value = [&](const std::string& name) {
                const auto named = [&](const std::string& column) {
                    return column.starts_with("#1 " + name);
                };
                return std::stod(cells.at(block + (std::ranges::find_if(columns, named) - columns.begin())));
            };
            const Pose reference{{value("World_Position_X"), value("World_Position_Y")},
                                 value("World_Heading_Angle")};
            replay[cells[block]][frame_nearest(std::stod(cells[1]))] = reference * Pose{{value("bb_x"), 0}};
        }
    }
    return replay;
}

}  // namespace

Replay play_in_esmini(const std::filesystem::path& file) {
    require_program("esmini");
    const TemporaryFolder folder;
    const ProcessResult result =
        run_process({"timeout", "60", "esmini", "--osc", file, "--headless", "--disable_log",
                     "--fixed_timestep", "0.1", "--traj_filter", "0", "--csv_logger", folder / "log.csv"});
    REQUIRE(result.status == 0);
    return read_log(folder / "log.csv");
}

void require_schemas() {
    require_program("xmllint");
    data_path("schemas");
}

std::string schema_faults(const std::filesystem::path& file, const std::string& schema) {
    const ProcessResult result =
        run_process({"xmllint", "--nonet", "--noout", "--schema", data_path("schemas/" + schema), file});
    return result.status == 0 ? "" : result.errors;
}

std::vector<std::string> asam_errors(const std::filesystem::path& file) {
    const std::string program = extension_of(file) == "xosc" ? "qc_openscenario" : "qc_opendrive";

    const TemporaryFolder folder;
    write_file(
        folder / "config.xml",
        fmt::format(
            R"(<Config><Param name="InputFile" value="{}"/><CheckerBundle application="{}Bundle"><Param name="resultFile" value="{}"/></CheckerBundle></Config>)",
            file.string(), extension_of(file), (folder / "report.xqar").string()));
    // It exits with 0 whatever it finds.
    run_process({program, "-c", folder / "config.xml"});
    pugi::xml_document report;
    REQUIRE(report.load_file((folder / "report.xqar").c_str()));
    REQUIRE(report.select_nodes("//Checker[@status = 'completed']").size() >= 4);
    std::vector<std::string> errors;
    for (const pugi::xpath_node& found :
         report.select_nodes("//Issue[@level = '1'] | //Checker[@status = 'error']"))
        errors.push_back(fmt::format("{} {}", found.node().attribute("description").value(),
                                     found.node().child("Locations").attribute("description").value()));
    return errors;
}

void export_as(const Scenario& scenario, const std::filesystem::path& file, const std::string& profile) {
    write_files(outputs_of(shipped_plugins(), scenario, file, profile));
}

}  // namespace nearmiss::testing
