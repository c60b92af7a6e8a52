#include "plugins/Corpus/Source/simulated.h"

#include "plugins/Corpus/Source/roads/layouts.h"
#include "plugins/Corpus/Source/roads/site_choice.h"
#include "plugins/Corpus/Source/sumo/simulation.h"
#include "plugins/Corpus/Source/traffic/episodes.h"
#include "plugins/Corpus/Source/traffic/hazards.h"
#include "runtime/core/files.h"

namespace nearmiss::corpus {
namespace {

constexpr double left_hand_share = 0.25;
/// Bounds the size of SUMO's output, which is read whole.
constexpr int max_sites_per_run = 32;

struct Window {
    int frames = 0;
    int hazards = 0;
};

std::vector<Window> windows_of(const Json& episodes) {
    std::vector<Window> windows;
    for (const Json& episode : episodes) {
        const double seconds = episode.at("seconds");
        if (!(seconds >= 1 && seconds <= 600)) throw Error("an episode must last from 1 to 600 seconds");
        windows.push_back({frame_nearest(seconds) + 1, episode.at("hazards")});
    }
    return windows;
}

/// One site for each disc, in their order. Where nothing usable happened, it has no episodes.
TrafficCorpus simulate(const Network& network, const std::vector<Disc>& discs, const Json& episodes,
                       Random random) {
    const std::vector<Window> windows = windows_of(episodes);
    int frame_count = 0;
    for (const Window& window : windows) frame_count += window.frames;
    const std::vector<Episode> runs = simulate_sites(network, discs, frame_count, random.keyed("traffic"));

    TrafficCorpus sites;
    for (std::size_t i = 0; i < discs.size(); ++i) {
        Site& site = sites.emplace_back(Site{.lanes = cropped(network.graph, discs[i])});
        Episode run = cropped(runs[i], discs[i], site.lanes);
        park_vehicles(run, site.lanes, random.keyed(i));
        int first = 0;
        for (const Window& window : windows) {
            if (auto episode = cleaned(excerpt(run, first, window.frames))) {
                site.episodes.push_back(with_hazards(std::move(*episode), site.lanes, window.hazards,
                                                     random.keyed(i).keyed(first)));
            }
            first += window.frames;
        }
    }
    return sites;
}

std::vector<std::string> import_options(const std::filesystem::path& map) {
    const std::vector<std::string> from_opendrive{"--opendrive-files", map, "--tls.guess",
                                                  "--tls.guess.threshold", "60"};
    const std::vector<std::string> from_sumo{
        "--sumo-net-file", map, "--keep-edges.by-vclass", "passenger", "--sidewalks.guess",
        "--sidewalks.guess.max-speed", "14", "--crossings.guess",
        // Newer networks name vehicle classes that older versions of SUMO do not know.
        "--ignore-errors"};
    std::vector<std::string> options = extension_of(map) == "xodr" ? from_opendrive : from_sumo;
    options.insert(options.end(), {"--remove-edges.by-type", "highway.service,highway.track,parking"});
    return options;
}

}  // namespace

TrafficCorpus simulate_map(const std::filesystem::path& map, const Json& place, const Json& episodes,
                           Random random) {
    const TemporaryFolder folder;
    const Network network = convert_network(import_options(map), folder / "net.xml");
    TrafficCorpus sites;
    // A small map holds few sites at a time, so it is simulated several times.
    for (int left = place.at("sites"); left > 0;) {
        const Random round = random.keyed(left);
        const std::vector<Disc> discs = choose_sites(network, std::min(left, max_sites_per_run), round);
        if (discs.empty()) throw Error("the map has no road on which to simulate traffic");
        std::ranges::move(simulate(network, discs, episodes, round), std::back_inserter(sites));
        left -= static_cast<int>(discs.size());
    }
    return sites;
}

TrafficCorpus simulate_procedural(const Json& place, const Json& episodes, Random random) {
    const auto layout = from_name<Layout>(place.at("layout").get<std::string>());
    if (!layout) throw Error("{} is not a known layout", place.at("layout").dump());
    const int count = place.at("sites");
    TrafficCorpus sites;
    for (int first = 0; first < count; first += max_sites_per_run) {
        PlainNetwork plain;
        std::vector<Disc> discs;
        for (int i = first; i < std::min(count, first + max_sites_per_run); ++i) {
            const Vec2 centre{2 * layout_reach * (i - first), 0};
            plain.move_to(centre);
            discs.push_back({centre, add_layout(plain, *layout, random.keyed("road").keyed(i))});
        }
        const TemporaryFolder folder;
        const Network network = convert_network(plain.save(folder.path()), folder / "net.xml");
        for (Site& site : simulate(network, discs, episodes, random.keyed(first))) {
            const bool left_hand = random.keyed("side").keyed(sites.size()).chance(left_hand_share);
            sites.push_back(left_hand ? mirrored(std::move(site)) : std::move(site));
        }
    }
    return sites;
}

}  // namespace nearmiss::corpus
