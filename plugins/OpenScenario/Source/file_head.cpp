#include "plugins/OpenScenario/Source/file_head.h"

#include <array>

#include <fmt/ranges.h>

#include "runtime/io/xml/writing.h"

namespace nearmiss::openscenario {

using xml::add;

std::string description_of(const Scenario& scenario, Purpose purpose,
                           std::span<const std::string> unswitched) {
    constexpr std::array openings{"Exact replay of a Nearmiss rollout.",
                                  "Test made of a Nearmiss story: the ego is left to the system under test.",
                                  "A Nearmiss rollout for CARLA's ScenarioRunner."};
    const Account& account = scenario.account;
    std::string text = openings[static_cast<std::size_t>(purpose)];
    if (!account.prompt.empty()) text += fmt::format(" Prompt: \"{}\".", account.prompt);
    if (account.seed) text += fmt::format(" Seed: {}.", *account.seed);
    if (!unswitched.empty())
        text += fmt::format(
            " Lights left out, as esmini cannot switch them by the id or type that the map gives: {}.",
            fmt::join(unswitched, ", "));
    if (!scenario.road.credit.empty()) text += fmt::format(" {}.", scenario.road.credit);
    return text;
}

pugi::xml_node write_file_head(pugi::xml_document& document, Target target, const std::string& description) {
    // The schema demands a date, and the same scenario must give the same bytes.
    constexpr std::string_view no_date = "1970-01-01T00:00:00";
    const pugi::xml_node root = add(document, "OpenSCENARIO");
    add(root, "FileHeader",
        {{"revMajor", 1},
         {"revMinor", target.minor},
         {"date", no_date},
         {"author", "Nearmiss"},
         {"description", description}});
    return root;
}

void write_road_network(pugi::xml_node root, std::span<const RoadFile> roads) {
    add(root, "CatalogLocations");
    const pugi::xml_node network = add(root, "RoadNetwork");
    if (roads.empty()) return;
    const std::string name = roads.back().file.path.filename().string();
    // A leading $ would name a parameter.
    add(network, "LogicFile", {{"filepath", name.starts_with('$') ? "./" + name : name}});
}

}  // namespace nearmiss::openscenario
