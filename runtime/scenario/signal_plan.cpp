#include "runtime/scenario/signal_plan.h"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "runtime/road/reference_line.h"
#include "runtime/scenario/rollout.h"

namespace nearmiss {
namespace {

constexpr int green_frames = 8 * frames_per_second;
constexpr int amber_frames = 3 * frames_per_second;
constexpr int all_red_frames = 1 * frames_per_second;
constexpr int turn_frames = green_frames + amber_frames + all_red_frames;
/// Frame 0 falls this far into the first green, so that a rollout of 10 s sees the lights change.
constexpr int head_start_frames = green_frames / 2;

/// A light further than this from the next junction stands alone, as at a pedestrian crossing.
constexpr double junction_reach = 50;
constexpr int max_roads_to_junction = 8;

using Roads = std::map<std::string_view, const Road*>;

/// The lights of one arm are green together, and the arms of one site take turns.
struct Approach {
    std::string site;
    std::string arm;
};

const std::optional<RoadLink>& link_ahead(const Road& road, bool along) {
    return along ? road.successor : road.predecessor;
}

Approach junction_approach(std::string_view junction, std::string_view road, Contact end) {
    return {fmt::format("junction {}", junction), fmt::format("{} {}", road, name_of(end))};
}

Approach approach_of(const Roads& roads, const Road& own, double s, bool along) {
    if (!own.junction.empty()) {
        const RoadLink entry = link_ahead(own, !along).value_or(RoadLink{own.id});
        return junction_approach(own.junction, entry.id, entry.contact.value_or(Contact::start));
    }
    const Road* road = &own;
    double ahead = along ? own.length() - s : s;
    for (int i = 0; i < max_roads_to_junction && ahead <= junction_reach; ++i) {
        const auto& link = link_ahead(*road, along);
        if (link && !link->contact)
            return junction_approach(link->id, road->id, along ? Contact::end : Contact::start);
        if (!link || !roads.contains(link->id)) break;
        road = roads.at(link->id);
        along = link->contact == Contact::start;
        ahead += road->length();
    }
    return {fmt::format("road {}", own.id), ""};
}

const Lane* first_governed(const Road& road, const Signal& signal) {
    const std::vector<Lane>& lanes = road.sections[section_at(road, signal.s)].lanes;
    const auto found = std::ranges::find_first_of(lanes, signal.lanes, {}, &Lane::id);
    return found == lanes.end() ? nullptr : &*found;
}

/// One cycle, as it runs from frame 0.
std::vector<Phase> phases_of(int turn, int turns) {
    const int cycle = turns * turn_frames;
    const int red_frames = cycle - green_frames - amber_frames;
    if (turn == 0) {
        return {{Light::green, green_frames - head_start_frames},
                {Light::amber, amber_frames},
                {Light::red, red_frames},
                {Light::green, head_start_frames}};
    }
    const int wait = turn * turn_frames - head_start_frames;
    return {{Light::red, wait},
            {Light::green, green_frames},
            {Light::amber, amber_frames},
            {Light::red, red_frames - wait}};
}

}  // namespace

std::vector<SignalProgram> default_signal_programs(const RoadNetwork& network) {
    Roads roads;
    for (const Road& road : network.roads) roads.emplace(road.id, &road);

    std::map<std::string, std::map<std::string, std::vector<std::string>>> lights_by_site_and_arm;
    std::set<std::string_view> placed;
    for (const Road& road : network.roads) {
        for (const Signal& signal : road.signals) {
            const Lane* lane = first_governed(road, signal);
            if (signal.control != Control::traffic_light || !lane || !placed.insert(signal.id).second)
                continue;
            const Approach approach = approach_of(roads, road, signal.s, runs_along(road, *lane));
            lights_by_site_and_arm[approach.site][approach.arm].push_back(signal.id);
        }
    }

    std::vector<SignalProgram> programs;
    for (const auto& [site, arms] : lights_by_site_and_arm) {
        // A lone arm takes turns with whatever its light protects.
        const int turns = std::max(2, static_cast<int>(arms.size()));
        int turn = 0;
        for (const auto& [arm, lights] : arms) {
            for (const std::string& light : lights) programs.push_back({light, phases_of(turn, turns)});
            ++turn;
        }
    }
    return programs;
}

}  // namespace nearmiss
