#include "runtime/road/fit/lane_edges.h"

#include <algorithm>
#include <map>
#include <numeric>

#include "runtime/road/fit/alignment.h"
#include "runtime/road/fit/disjoint_sets.h"
#include "runtime/road/fit/lane_relations.h"
#include "runtime/road/reference_line.h"

namespace nearmiss::fit {
namespace {

constexpr double station_spacing = 0.5;
constexpr double least_measured_gap = 0.2;
constexpr double least_sampled_median = 1.2;
constexpr double least_taper_overlap = 1;

/// The two edges of a lane at each station.
struct Band {
    std::vector<double> high;
    std::vector<double> low;

    double drift() const { return std::abs(high.back() + low.back() - high.front() - low.front()) / 2; }
};

Band band_of(const GraphLane& lane, int sign, const Road& road, const std::vector<double>& stations) {
    Band band;
    for (const double s : stations) {
        const Pose reference = pose_at(road, s);
        const double middle = sign * offset_of(lane.centre, reference);
        const Projection on = lane.centre.project(reference.position);
        const double half_width = lane.centre.value_at(lane.width, on.s) / 2;
        band.high.push_back(middle + half_width);
        band.low.push_back(middle - half_width);
    }
    return band;
}

/// The one edge that two neighbours share, or the two edges of the gap between them.
std::vector<std::vector<double>> edges_between(const Band& a, const Band& b) {
    std::vector<double> gaps(a.low.size());
    std::ranges::transform(a.low, b.high, gaps.begin(), std::minus{});
    const auto [least, most] = std::ranges::minmax(gaps);
    // In a taper, the lane that keeps its course keeps its width.
    if (least < -least_taper_overlap) return {a.drift() < b.drift() ? a.low : b.high};
    if (most > least_measured_gap) return {a.low, b.high};
    std::ranges::transform(a.low, b.high, gaps.begin(),
                           [](double x, double y) { return std::midpoint(x, y); });
    return {gaps};
}

void keep_falling(std::vector<double>& offsets) {
    for (std::size_t i = 1; i < offsets.size(); ++i) offsets[i] = std::min(offsets[i], offsets[i - 1]);
}

double mean_distance(const Polyline& from, const Polyline& to) {
    double sum = 0;
    for (const double share : {0.2, 0.5, 0.8})
        sum += to.project(from.point_at(share * from.length())).distance;
    return sum / 3;
}

std::vector<std::pair<int, int>> linked_strips(const LaneGraph& graph, const SectionEdges& before,
                                               const SectionEdges& after) {
    const auto is_lane = [](const SectionEdges& section, const std::vector<double>& offsets, int strip) {
        return section.strips[strip] && offsets[strip] - offsets[strip + 1] >= least_linked_width;
    };
    std::vector<std::pair<int, int>> pairs;
    for (int a = 0; a < std::ssize(before.strips); ++a) {
        if (!is_lane(before, before.offsets.back(), a)) continue;
        const auto& links = before.strips[a]->links_at(graph, Contact::end);
        for (int b = pairs.empty() ? 0 : pairs.back().second + 1; b < std::ssize(after.strips); ++b) {
            if (!is_lane(after, after.offsets.front(), b) ||
                !std::ranges::count(links, after.strips[b]->lane))
                continue;
            pairs.emplace_back(a, b);
            break;
        }
    }
    return pairs;
}

/// Sets the edges that have a target, and keeps the others in order between them.
void move_edges(std::vector<double>& offsets, const std::map<int, double>& targets) {
    for (const auto& [fixed, target] : targets) {
        for (int edge = 0; edge < std::ssize(offsets); ++edge) {
            if (targets.contains(edge)) continue;
            offsets[edge] = edge < fixed ? std::max(offsets[edge], target) : std::min(offsets[edge], target);
        }
        offsets[fixed] = target;
    }
}

/// Brings lane 0 to `target` at one end of the section, by tapering the lanes that are in its way.
void lead_centre_to(double target, SectionEdges& section, Contact end, std::map<int, double> fixed) {
    constexpr double longest_taper = 6;
    const int centre = backward_strips(section);
    const std::size_t last = end == Contact::start ? 0 : section.stations.size() - 1;
    const double move = target - section.offsets[last][centre];
    const double taper = std::min(longest_taper, section.stations.back() - section.stations.front());
    for (std::size_t i = 0; i < section.stations.size(); ++i) {
        const double share = 1 - std::abs(section.stations[i] - section.stations[last]) / taper;
        if (share <= 0) continue;
        std::vector<double>& offsets = section.offsets[i];
        double moved = offsets[centre] + share * move;
        for (auto& [edge, offset] : fixed) {
            offset = offsets[edge];
            moved = edge < centre ? std::min(moved, offset) : std::max(moved, offset);
        }
        std::map<int, double> targets = fixed;
        targets[centre] = moved;
        move_edges(offsets, targets);
    }
}

}  // namespace

int backward_strips(const SectionEdges& section) {
    const auto is_forward = [](const auto& strip) { return strip && strip->forward; };
    return static_cast<int>(std::ranges::find_if(section.strips, is_forward) - section.strips.begin());
}

SectionEdges measured_edges(const LaneGraph& graph, const Bundle& bundle, const Road& road, double from,
                            double to) {
    SectionEdges section;
    const int steps = std::max(1, static_cast<int>((to - from) / station_spacing));
    for (int step = 0; step <= steps; ++step) section.stations.push_back(from + (to - from) * step / steps);

    section.offsets.resize(section.stations.size());
    const auto add_edge = [&](const std::vector<double>& edge) {
        for (std::size_t i = 0; i < edge.size(); ++i) section.offsets[i].push_back(edge[i]);
    };
    std::optional<Band> previous;
    for (const BundledLane& member : bundle) {
        Band band = band_of(graph.lanes[member.lane], oncoming_sign(graph.side), road, section.stations);
        const auto edges =
            previous ? edges_between(*previous, band) : std::vector<std::vector<double>>{band.high};
        std::ranges::for_each(edges, add_edge);
        if (edges.size() == 2) section.strips.emplace_back();
        section.strips.emplace_back(member);
        previous = std::move(band);
    }
    add_edge(previous->low);
    std::ranges::for_each(section.offsets, keep_falling);
    return section;
}

SectionEdges regular_edges(const LaneGraph& graph, const Bundle& bundle, double from, double to) {
    std::map<LaneType, std::vector<double>> widths;
    for (const BundledLane& member : bundle) {
        std::ranges::copy(graph.lanes[member.lane].width,
                          std::back_inserter(widths[graph.lanes[member.lane].type]));
    }
    const auto width_of = [&](const BundledLane& member) {
        const auto& all = widths.at(graph.lanes[member.lane].type);
        return std::round(20 * std::reduce(all.begin(), all.end()) / static_cast<double>(all.size())) / 20;
    };

    SectionEdges section{.stations = {from, to}};
    std::vector<double> offsets{0};
    double centre = 0;
    for (std::size_t i = 0; i < bundle.size(); ++i) {
        if (i > 0 && bundle[i].forward && !bundle[i - 1].forward) {
            const double median =
                mean_distance(graph.lanes[bundle[i].lane].centre, graph.lanes[bundle[i - 1].lane].centre) -
                std::midpoint(width_of(bundle[i]), width_of(bundle[i - 1]));
            if (median > least_sampled_median) {
                section.strips.emplace_back();
                centre = offsets.emplace_back(offsets.back() - median);
            }
        }
        section.strips.emplace_back(bundle[i]);
        offsets.push_back(offsets.back() - width_of(bundle[i]));
        if (!bundle[i].forward) centre = offsets.back();
    }
    for (double& offset : offsets) offset -= centre;
    section.offsets = {offsets, offsets};
    return section;
}

std::vector<std::pair<int, int>> join_sections(const LaneGraph& graph, SectionEdges& before,
                                               SectionEdges& after) {
    auto pairs = linked_strips(graph, before, after);
    std::vector<double>& ending = before.offsets.back();
    std::vector<double>& starting = after.offsets.front();
    const int count = static_cast<int>(ending.size());
    DisjointSets same_edge(ending.size() + starting.size());
    for (const auto& [a, b] : pairs) {
        same_edge.join(count + b, a);
        same_edge.join(count + b + 1, a + 1);
    }
    std::map<int, double> ending_targets;
    std::map<int, double> starting_targets;
    for (const auto& [a, b] : pairs) {
        for (const int side : {0, 1})
            ending_targets[a + side] = starting_targets[b + side] = ending[same_edge.find(a + side)];
    }
    move_edges(ending, ending_targets);
    move_edges(starting, starting_targets);
    // Some readers take a jump in the lane offset for a gap between the lanes.
    const int ending_centre = backward_strips(before), starting_centre = backward_strips(after);
    if (!starting_targets.contains(starting_centre))
        lead_centre_to(ending[ending_centre], after, Contact::start, starting_targets);
    if (!ending_targets.contains(ending_centre))
        lead_centre_to(starting[starting_centre], before, Contact::end, ending_targets);
    return pairs;
}

}  // namespace nearmiss::fit
