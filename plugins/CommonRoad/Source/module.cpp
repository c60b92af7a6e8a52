#include "runtime/plugin/module.h"

#include "plugins/CommonRoad/Source/lanelets.h"
#include "plugins/CommonRoad/Source/location.h"
#include "plugins/CommonRoad/Source/traffic.h"
#include "plugins/CommonRoad/Source/write.h"
#include "runtime/extension/file_format.h"
#include "runtime/io/xml/notes.h"
#include "runtime/road/fit/strays.h"

namespace nearmiss::commonroad {
namespace {

const xml::Vocabulary vocabulary{
    .needs_no_note = {
        // What describes the file.
        "*@id", "commonRoad@commonRoadVersion", "commonRoad@date", "commonRoad@author",
        "commonRoad@affiliation", "commonRoad@source", "commonRoad@tags", "commonRoad/scenarioTags/*",
        "location/geoNameId", "location/gpsLatitude", "location/gpsLongitude",
        // What follows from the lanelets and their links.
        "lanelet/adjacentLeft/*", "lanelet/adjacentRight/*", "adjacentLeft@ref", "adjacentRight@ref",
        "incoming/incomingLanelet/*", "incoming/isLeftOf/*", "intersection/outgoing/*",
        // The account says that the road has the usual markings, and posts stand beside their stop lines.
        "leftBound/lineMarking", "rightBound/lineMarking", "stopLine/lineMarking", "trafficSign/position/*",
        "trafficSign/virtual", "trafficLight/position/*", "trafficLight/direction"}};

Scenario read_scenario(Element root) {
    if (root.name() == std::string_view("net"))
        throw Error("is a SUMO network, whose name has to end in .net.xml");
    if (root.name() != std::string_view("commonRoad"))
        throw Error("is not CommonRoad: its root element is <{}>", root.name());
    const auto step = xml::parse_number(root.attribute("timeStepSize").value());
    if (!step || *step <= 0) throw BadElement(root, "has no timeStepSize, such as 0.1");

    Scenario scenario;
    scenario.road = fit_map(read_lanelets(root), scenario.account);
    // Our own exports keep the map's credit there.
    if (root.attribute("author").value() == std::string_view("Nearmiss"))
        scenario.road.credit = root.attribute("affiliation").value();
    read_location(root.child("location"), scenario);
    read_traffic(root, *step, scenario);
    return scenario;
}

class CommonRoadFormat : public FileFormat {
public:
    Traits traits() const override { return {.title = "CommonRoad", .reads = true, .writes = true}; }

    Scenario read(const std::filesystem::path& file) const override {
        return xml::read_with_notes(read_file(file), vocabulary, read_scenario);
    }

    std::vector<OutputFile> write(const Scenario& scenario,
                                  const std::filesystem::path& file) const override {
        return {{file, write_scenario(scenario)}};
    }

    std::vector<ExportFault> faults_in(const Scenario& scenario, std::span<const OutputFile> /*files*/,
                                       std::string_view /*profile*/) const override {
        return losses_in_export(scenario);
    }
};

}  // namespace
}  // namespace nearmiss::commonroad

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    context.add<nearmiss::FileFormat, nearmiss::commonroad::CommonRoadFormat>("xml");
}
