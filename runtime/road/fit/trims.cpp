#include "runtime/road/fit/trims.h"

#include <algorithm>

#include "runtime/road/fit/lane_relations.h"

namespace nearmiss::fit {
namespace {

constexpr double least_trim = 2;
constexpr double most_trim = 80;
constexpr double most_trimmed_share = 0.45;

/// The lanes of other roads that share a successor (or, at its start, a predecessor) with `member`.
std::vector<int> rivals_of(const LaneGraph& graph, const Bundle& bundle, const BundledLane& member,
                           Contact contact) {
    std::vector<int> rivals;
    const bool leaving = member.forward == (contact == Contact::end);
    for (const int shared : member.links_at(graph, contact)) {
        for (const int rival : leaving ? graph.lanes[shared].predecessors : graph.lanes[shared].successors) {
            if (!std::ranges::count(bundle, rival, &BundledLane::lane)) rivals.push_back(rival);
        }
    }
    return rivals;
}

double trim_at(const LaneGraph& graph, const Bundle& bundle, Contact contact) {
    double trim = 0;
    double limit = most_trim;
    for (const BundledLane& member : bundle) {
        const GraphLane& lane = graph.lanes[member.lane];
        limit = std::min(limit, most_trimmed_share * lane.centre.length());
        const auto is_close = [&](int other) {
            return !graph.lanes[other].in_junction || graph.lanes[other].centre.length() < least_trim;
        };
        if (std::ranges::none_of(member.links_at(graph, contact), is_close)) continue;

        trim = std::max(trim, least_trim);
        const auto overlaps = [&](int rival) {
            const double share = trim / lane.centre.length();
            const double s = member.station(graph, contact == Contact::start ? share : 1 - share);
            return lies_on(lane, s, graph.lanes[rival], 0.4 * lane.centre.value_at(lane.width, s));
        };
        const std::vector<int> rivals = rivals_of(graph, bundle, member, contact);
        while (trim < limit && std::ranges::any_of(rivals, overlaps)) ++trim;
    }
    return std::min(trim, limit);
}

}  // namespace

Trim trim_of(const LaneGraph& graph, const Chain& chain) {
    return {trim_at(graph, chain.front(), Contact::start), trim_at(graph, chain.back(), Contact::end)};
}

}  // namespace nearmiss::fit
