#include "plugins/Corpus/Source/statistics.h"

#include <map>
#include <set>

#include "plugins/Corpus/Source/traffic/episodes.h"
#include "plugins/Corpus/Source/traffic/tracks.h"
#include "runtime/lanes/road_map.h"

namespace nearmiss::corpus {
namespace {

struct Share {
    std::set<std::string> places;
    std::size_t sites = 0;
    std::size_t episodes = 0;
    std::size_t states = 0;
    std::size_t overlaps = 0;
    std::size_t lane_changes = 0;
    std::size_t vehicles = 0;
    std::size_t off_road = 0;

    void add_vehicle(const Track& track, const RoadMap& map) {
        constexpr std::size_t stride = 5;
        bool strayed = false;
        std::optional<LanePlace> last;
        // A track may start and end just beyond the crop of its lanes.
        for (std::size_t i = stride; i + stride < track.states.size(); i += stride) {
            const auto place = map.lane_along(track.states[i], only(LaneType::driving));
            if (place && last) {
                const GraphLane& lane = map.lane(last->lane);
                lane_changes += lane.left == place->lane || lane.right == place->lane;
            }
            last = place;
            strayed |= !map.on_carriageway(track.states[i]);
        }
        ++vehicles;
        off_road += strayed;
    }
};

struct Motion {
    std::size_t tracks = 0;
    std::vector<float> speeds;
    std::vector<float> accelerations;
    std::vector<float> lateral;

    void add(const Track& track) {
        ++tracks;
        for (std::size_t i = 1; i < track.states.size(); ++i) {
            const ActorState& from = track.states[i - 1];
            const ActorState& to = track.states[i];
            speeds.push_back(static_cast<float>(to.speed));
            accelerations.push_back(static_cast<float>(acceleration_between(from, to)));
            lateral.push_back(static_cast<float>(std::abs(lateral_acceleration_between(from, to))));
        }
    }
};

double hundredths(double value) {
    return std::round(100 * value) / 100;
}

double quantile(std::vector<float>& values, double share) {
    const auto nth = values.begin() + std::lround(share * (values.size() - 1.0));
    std::ranges::nth_element(values, nth);
    return hundredths(*nth);
}

Json motion_table(const char* key, std::map<std::string, Motion>& groups) {
    Json table = Json::array();
    for (auto& [name, motion] : groups) {
        if (motion.speeds.empty()) continue;
        const double moving = std::ranges::count_if(motion.speeds, [](float speed) { return speed > 0.5; });
        table.push_back({{key, name},
                         {"tracks", motion.tracks},
                         {"moving_share", hundredths(moving / motion.speeds.size())},
                         {"speed_p50", quantile(motion.speeds, 0.5)},
                         {"speed_p99", quantile(motion.speeds, 0.99)},
                         {"acceleration_p1", quantile(motion.accelerations, 0.01)},
                         {"acceleration_p99", quantile(motion.accelerations, 0.99)},
                         {"lateral_p99", quantile(motion.lateral, 0.99)}});
    }
    return table;
}

}  // namespace

Json statistics_of(const TrafficCorpus& corpus) {
    std::map<std::pair<std::string, Split>, Share> shares;
    std::map<std::string, Motion> by_type;
    std::map<std::string, Motion> by_driver;
    for (const Site& site : corpus) {
        Share& share = shares[{site.source, site.split}];
        share.places.insert(site.place);
        ++share.sites;
        const RoadMap map(site.lanes);
        for (const Episode& episode : site.episodes) {
            ++share.episodes;
            share.overlaps += overlapping_pairs(episode).size();
            for (std::size_t i = 0; i < episode.tracks.size(); ++i) {
                share.states += episode.tracks[i].states.size();
                if (is_motor_vehicle(episode.actors[i].type)) share.add_vehicle(episode.tracks[i], map);
                by_type[std::string(name_of(episode.actors[i].type))].add(episode.tracks[i]);
                by_driver[episode.tracks[i].driver].add(episode.tracks[i]);
            }
        }
    }
    Json sources = Json::array();
    for (const auto& [key, share] : shares) {
        sources.push_back({{"source", key.first},
                           {"split", key.second},
                           {"places", share.places.size()},
                           {"sites", share.sites},
                           {"episodes", share.episodes},
                           {"actor_frames", share.states},
                           {"vehicles", share.vehicles},
                           {"lane_changes", share.lane_changes},
                           {"off_road", share.off_road},
                           {"overlaps", share.overlaps}});
    }
    return {{"sources", sources},
            {"types", motion_table("type", by_type)},
            {"drivers", motion_table("driver", by_driver)}};
}

}  // namespace nearmiss::corpus
