#include "runtime/plugin/module.h"

#include "plugins/OpenStreetMap/Source/network.h"
#include "plugins/OpenStreetMap/Source/options.h"
#include "plugins/OpenStreetMap/Source/scenery/scenery.h"
#include "runtime/io/map_projection.h"
#include "runtime/scenario/signal_plan.h"

namespace nearmiss::osm {
namespace {

constexpr const char* credit =
    "Map data (c) OpenStreetMap contributors, ODbL 1.0, openstreetmap.org/copyright";

/// The median of the roads' nodes, to about 10 m. Ways that reach far out of an extract hardly move it.
Vec2 middle_of(const Extract& extract) {
    constexpr double steps_per_degree = 1e4;
    std::vector<double> longitudes, latitudes;
    for (const auto& [id, way] : extract.ways) {
        if (!way.tags.has("highway")) continue;
        for (const Id node : way.nodes) {
            if (!extract.nodes.contains(node)) continue;
            longitudes.push_back(extract.nodes.at(node).position.x);
            latitudes.push_back(extract.nodes.at(node).position.y);
        }
    }
    if (longitudes.empty()) throw Error("has neither roads of OpenStreetMap nor lanelets");
    const auto median = [](std::vector<double>& values) {
        const auto middle = values.begin() + std::ssize(values) / 2;
        std::ranges::nth_element(values, middle);
        return std::round(*middle * steps_per_degree) / steps_per_degree;
    };
    return {median(longitudes), median(latitudes)};
}

void project(Extract& extract, const GeoReference& reference) {
    // Further out, the projection is of no use, and a node is a mistake.
    constexpr double farthest = 500'000;
    const MapProjection projection(reference);
    for (auto& [id, node] : extract.nodes) node.position = projection.on_map(node.position);
    std::erase_if(extract.nodes, [](const std::pair<const Id, Node>& entry) {
        return !(norm(entry.second.position) < farthest);
    });
}

Scenario read_scenario(const std::filesystem::path& file, const Options& options) {
    Extract extract = read_extract(file, options.crop);
    const Vec2 origin = options.crop.place ? *options.crop.place : middle_of(extract);
    const GeoReference reference{local_projection(origin)};
    project(extract, reference);

    Scenario scenario;
    Account& account = scenario.account;
    account.assumed.push_back(fmt::format(
        "The map's coordinates are metres east and north of latitude {}, longitude {}.", origin.y, origin.x));
    if (options.crop.radius)
        account.assumed.push_back(
            fmt::format("The map is cropped to {} m around there.", *options.crop.radius));
    const Region region = region_of(extract, origin, options.side, account);
    Notes notes;
    scenario.road = network_of(extract, region, {options.roads, options.crop.radius}, notes);
    if (scenario.road.roads.empty())
        throw OptionError({"place", "radius", "roads"},
                          options.crop.radius
                              ? Error("has no street within {} m of that place", *options.crop.radius)
                              : Error("has no street for cars"));
    scenario.road.scenery = scenery_of(extract, scenario.road, options.crop.radius, notes);
    scenario.road.geo_reference = reference;
    scenario.road.credit = credit;
    scenario.signals = default_signal_programs(scenario.road);

    account.assumed.emplace_back("The ground is level, as OpenStreetMap has no heights.");
    if (!scenario.signals.empty())
        account.assumed.emplace_back(
            "The map has no timings for its traffic lights, so the arms of each junction get green in turn.");
    notes.add_to(account);
    return scenario;
}

class OpenStreetMapFormat : public FileFormatWithOptions {
public:
    Traits traits() const override { return {.title = "OpenStreetMap", .reads = true}; }
    std::vector<ReadOption> read_options() const override { return offered_options(); }

    Scenario read_with(const std::filesystem::path& file, const ReadOptions& options) const override {
        return read_scenario(file, options_in(options));
    }
};

}  // namespace
}  // namespace nearmiss::osm

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    // An .osm file that is not Lanelet2 comes here too: see runtime/app/files.cpp.
    for (const char* extension : {"pbf", "osm.gz", "osm.bz2"})
        context.add<nearmiss::FileFormat, nearmiss::osm::OpenStreetMapFormat>(extension);
}
