#include "runtime/app/tracks_on_map.h"

#include "runtime/extension/places.h"

namespace nearmiss {
namespace {

/// Whether the tracks come within a few kilometres of the road.
bool are_near(const Geodesy& geodesy, const Scenario& tracks, const RoadNetwork& network) {
    constexpr double degrees_apart = 0.02;
    const Geodesy::Locator on_road = geodesy.locator_for(network.geo_reference),
                           on_track = geodesy.locator_for(tracks.road.geo_reference);
    Extent roads, driven;
    for (const Road& road : network.roads) {
        if (const auto place = on_road(road.curves.front().start.position)) roads.add(*place);
    }
    for (const Track& track : tracks.rollouts.back().tracks) {
        for (std::size_t i = 0; i < track.states.size(); i += frames_per_second) {
            if (const auto place = on_track(track.states[i].position)) driven.add(*place);
        }
    }
    return roads.grown(degrees_apart).meets(driven);
}

}  // namespace

Scenario open_over(PluginHost& host, const std::filesystem::path& file, const ReadOptions& options,
                   const Scenario& shown) {
    Scenario opened = open_scenario(host, file, options);
    const std::vector<ReadOption> offered = read_options_of(host, file);
    const bool are_gps_tracks = opened.road.roads.empty() && !opened.road.geo_reference.projection.empty() &&
                                !opened.rollouts.empty() && !options.contains("map") &&
                                std::ranges::count(offered, "map", &ReadOption::key) > 0;
    const std::vector<std::string> geodesies = host.names<Geodesy>();
    if (!are_gps_tracks || shown.road.geo_reference.projection.empty() || geodesies.empty() ||
        !are_near(host.get<Geodesy>(geodesies.front()), opened, shown.road))
        return opened;

    const TemporaryFolder folder;
    const std::filesystem::path map = folder / "the open scenario.nearmiss";
    save_scenario(host, {.road = shown.road, .signals = shown.signals}, map);
    ReadOptions with_map = options;
    with_map["map"] = map.string();
    opened = open_scenario(host, file, with_map);
    std::erase_if(opened.account.assumed,
                  [&](const std::string& note) { return note.find(map.string()) != note.npos; });
    opened.plugin_data = shown.plugin_data;
    return opened;
}

}  // namespace nearmiss
