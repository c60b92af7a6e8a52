#include "runtime/road/edit/checks.h"

#include "runtime/core/phrase.h"
#include "runtime/road/edit/ends.h"
#include "runtime/road/edit/samples.h"
#include "runtime/road/faults.h"
#include "runtime/road/lane_joints.h"
#include "runtime/road/reference_line.h"

namespace nearmiss::road_edit {
namespace {

constexpr double spacing = 2;

using Ids = std::set<std::string>;
using Faults = std::vector<RoadFault>;

/// With the roads that they are linked to, and those of the junctions that they meet.
Ids with_neighbours(const RoadNetwork& network, const Ids& ids) {
    Ids all = ids, junctions;
    for (const Road& road : network.roads) {
        for (const auto& link : {road.predecessor, road.successor}) {
            if (link && ids.contains(road.id)) (link->contact ? all : junctions).insert(link->id);
            if (link && link->contact && ids.contains(link->id)) all.insert(road.id);
        }
    }
    for (const Junction& junction : network.junctions) {
        if (!junctions.contains(junction.id)) continue;
        for (const Connection& connection : junction.connections)
            all.insert({connection.incoming, connection.connecting});
    }
    return all;
}

RoadNetwork part_with(const RoadNetwork& network, const Ids& ids) {
    RoadNetwork part{.junctions = network.junctions};
    std::ranges::copy_if(network.roads, std::back_inserter(part.roads),
                         [&](const Road& road) { return ids.contains(road.id); });
    return part;
}

Faults gaps(const RoadNetwork& network, const Ids& ids) {
    Faults faults = faults_of(part_with(network, with_neighbours(network, ids)));
    for (RoadFault& fault : faults)
        fault.text = fmt::format(phrase("the roads would not fit together: {}"), fault.text);
    return faults;
}

Faults tight_bends(const RoadNetwork& network, const Ids& ids) {
    constexpr double least_kerb_radius = 2.5;
    Faults faults;
    for (const Road& road : network.roads) {
        if (!ids.contains(road.id) || !road.junction.empty()) continue;
        const std::vector<RoadSample> samples = samples_of(road, spacing);
        for (std::size_t i = 1; i < samples.size(); ++i) {
            const RoadSample &a = samples[i - 1], &b = samples[i];
            const double turn = std::abs(std::atan2(cross(a.forward, b.forward), dot(a.forward, b.forward)));
            if (turn * (a.half_width + least_kerb_radius) > dot(b.middle - a.middle, a.forward))
                faults.push_back(
                    {fmt::format(phrase("road {} would bend too tightly for its width"), road.id), a.middle});
        }
    }
    return faults;
}

Faults steep_slopes(const RoadNetwork& network, const Ids& ids) {
    constexpr double steepest = 0.3;
    Faults faults;
    for (const Road& road : network.roads) {
        if (!ids.contains(road.id)) continue;
        const int steps = 1 + static_cast<int>(road.length() / spacing);
        const double step = road.length() / steps;
        for (int i = 0; i < steps; ++i) {
            if (std::abs(evaluate(road.elevation, (i + 1) * step) - evaluate(road.elevation, i * step)) >
                steepest * step)
                faults.push_back(
                    {fmt::format(phrase("road {} would be steeper than {:.0f}%"), road.id, 100 * steepest),
                     place_of(road, i * step)});
        }
    }
    return faults;
}

/// Whether the lane tapers away beside one that takes its traffic.
bool merges(const Road& road, std::size_t section, std::size_t index, Contact exit) {
    const std::vector<Lane>& lanes = road.sections[section].lanes;
    const auto is_tip = [&](std::size_t i) { return width_at(road, section, lanes[i], exit) < tip_width; };
    return is_tip(index) && std::ranges::any_of(std::array{-1, 1}, [&](int step) {
               std::size_t other = index + step;
               while (other < lanes.size() && is_tip(other)) other += step;
               return other < lanes.size() && lanes[other].type == LaneType::driving &&
                      heads_for(road, lanes[other], exit);
           });
}

Faults dead_ends(const RoadNetwork& network, const Ids& ids) {
    const Ids near = with_neighbours(network, ids);
    const RoadNetwork part = part_with(network, with_neighbours(network, near));
    std::set<std::pair<LaneIndex, Contact>> leading_on;
    for (const auto& [a, b] : lane_joints(part)) {
        for (const auto& [from, to] : {std::pair(a, b), {b, a}}) {
            if (part.roads[to.place.road].sections[to.place.section].lanes[to.place.lane].type ==
                LaneType::driving)
                leading_on.emplace(from.place, from.contact);
        }
    }
    Faults faults;
    for (LaneIndex place; place.road < part.roads.size(); ++place.road) {
        const Road& road = part.roads[place.road];
        for (place.section = 0; near.contains(road.id) && place.section < road.sections.size();
             ++place.section) {
            for (place.lane = 0; const Lane& lane : road.sections[place.section].lanes) {
                const Contact exit = runs_along(road, lane) ? Contact::end : Contact::start;
                if (lane.type == LaneType::driving && lane.flow != Flow::both &&
                    !leading_on.contains({place, exit}) && !merges(road, place.section, place.lane, exit) &&
                    (place.section != section_of(road, exit) ||
                     what_meets(network, {road.id, exit}) != Meets::nothing)) {
                    const CrossSection cut =
                        cross_section(road, place.section,
                                      exit == Contact::end ? section_end(road, place.section)
                                                           : road.sections[place.section].s);
                    faults.push_back(
                        {fmt::format(phrase("traffic in lane {} of road {} would have no way on"), lane.id,
                                     road.id),
                         cut.point(cut.middle(place.lane))});
                }
                ++place.lane;
            }
        }
    }
    return faults;
}

bool overlap(const RoadSample& a, const RoadSample& b) {
    constexpr double storey = 4, margin = 0.3;
    const auto is_arm = [](const Road& road, const Road& other) {
        return road.predecessor == RoadLink{other.junction} || road.successor == RoadLink{other.junction};
    };
    if (std::abs(a.z - b.z) > storey || is_arm(*a.road, *b.road) ||
        (a.road == b.road && std::abs(a.s - b.s) < pi * a.half_width + spacing))
        return false;
    return std::ranges::any_of(std::array{-1.0, 0.0, 1.0}, [&](double side) {
        const Vec2 relative = a.middle + side * a.half_width * left_of(a.forward) - b.middle;
        return std::abs(dot(relative, b.forward)) < b.length / 2 &&
               std::abs(cross(b.forward, relative)) < b.half_width - margin;
    });
}

Faults overlaps(const RoadNetwork& network, const Ids& ids) {
    std::vector<RoadSample> samples;
    const auto is_own = [&](const Road& road) { return ids.contains(road.id) && road.junction.empty(); };
    for (const Road& road : network.roads) {
        if (is_own(road)) std::ranges::copy(samples_of(road, spacing), std::back_inserter(samples));
    }
    if (samples.empty()) return {};
    const std::size_t own_count = samples.size();
    const Extent area = area_around(samples);
    for (const Road& road : network.roads) {
        if (!is_own(road)) std::ranges::copy(samples_of(road, spacing, area), std::back_inserter(samples));
    }
    const SampleGrid grid(samples, spacing);
    Faults faults;
    for (const RoadSample& own : std::span(samples).first(own_count)) {
        for (const int other : grid.around(own.middle)) {
            if (!overlap(own, samples[other])) continue;
            faults.push_back(
                {fmt::format(phrase("road {} would run into road {}"), own.road->id, samples[other].road->id),
                 own.middle});
            break;
        }
    }
    return faults;
}

}  // namespace

void require_no_new_fault(const RoadNetwork& before, const RoadNetwork& after, const Ids& ids) {
    for (const auto check : {tight_bends, steep_slopes, dead_ends, overlaps, gaps}) {
        const Faults now = check(after, ids);
        if (now.empty()) continue;
        // Old faults may have moved with their road, so they are counted, and the one that is least like any
        // of them is named.
        const Faults old = check(before, ids);
        if (now.size() <= old.size()) continue;
        const auto novelty = [&](const RoadFault& fault) {
            double nearest = max_coordinate;
            for (const RoadFault& other : old)
                nearest = std::min(nearest, distance(other.place, fault.place));
            return nearest;
        };
        const RoadFault& worst = *std::ranges::max_element(now, {}, novelty);
        // Samples fall elsewhere on a road that was cut.
        const bool is_sampled = check != dead_ends && check != gaps;
        if (!is_sampled || novelty(worst) > 2 * spacing) throw Refusal(worst.place, "{}", worst.text);
    }
}

}  // namespace nearmiss::road_edit
