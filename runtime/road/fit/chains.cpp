#include "runtime/road/fit/chains.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "runtime/road/fit/lane_relations.h"

namespace nearmiss::fit {
namespace {

constexpr double sharpest_joint = 0.5;

struct BundleEnd {
    int bundle = 0;
    Contact contact = Contact::start;

    auto operator<=>(const BundleEnd&) const = default;
};

void sort_across(const LaneGraph& graph, Bundle& bundle) {
    const Polyline& guide = graph.lanes[bundle.front().lane].centre;
    std::ranges::sort(bundle, {}, [&](const BundledLane& member) {
        double offset = 0;
        for (const double share : {0.1, 0.5, 0.9}) {
            offset +=
                guide.project(graph.lanes[member.lane].centre.point_at(member.station(graph, share))).offset;
        }
        return std::tuple(member.forward, -oncoming_sign(graph.side) * offset, member.lane);
    });
}

/// Two lanes that part may each run beside a third.
bool overlaps(const LaneGraph& graph, int index, const Bundle& bundle) {
    const GraphLane& lane = graph.lanes[index];
    return std::ranges::any_of(bundle, [&](const BundledLane& member) {
        return lies_on(lane, 0.1 * lane.centre.length(), graph.lanes[member.lane]) ||
               lies_on(lane, 0.9 * lane.centre.length(), graph.lanes[member.lane]);
    });
}

std::vector<Bundle> bundles_of(const LaneGraph& graph, bool may_taper) {
    std::vector<std::vector<std::pair<int, Pairing>>> companions(graph.lanes.size());
    for (const auto& [a, b] : nearby_pairs(graph)) {
        if (graph.lanes[a].in_junction || graph.lanes[b].in_junction) continue;
        if (const auto pairing = side_by_side(graph.lanes[a], graph.lanes[b], graph.side, may_taper)) {
            companions[a].emplace_back(b, *pairing);
            companions[b].emplace_back(a, *pairing);
        }
    }
    std::vector<Bundle> bundles;
    std::set<int> bundled;
    for (int first = 0; first < std::ssize(graph.lanes); ++first) {
        if (graph.lanes[first].in_junction || !bundled.insert(first).second) continue;
        Bundle bundle{{first}};
        for (std::size_t i = 0; i < bundle.size(); ++i) {
            const BundledLane member = bundle[i];
            for (const auto& [other, pairing] : companions[member.lane]) {
                if ((may_taper || !overlaps(graph, other, bundle)) && bundled.insert(other).second)
                    bundle.push_back({other, member.forward == (pairing == Pairing::same_way)});
            }
        }
        sort_across(graph, bundle);
        bundles.push_back(std::move(bundle));
    }
    return bundles;
}

Bundle reversed(Bundle bundle) {
    std::ranges::reverse(bundle);
    for (BundledLane& member : bundle) member.forward = !member.forward;
    return bundle;
}

Contact opposite(Contact contact) {
    return contact == Contact::start ? Contact::end : Contact::start;
}

class Joints {
public:
    Joints(const LaneGraph& graph, const std::vector<Bundle>& bundles) : graph_(graph), bundles_(bundles) {
        for (int bundle = 0; bundle < std::ssize(bundles); ++bundle) {
            for (const BundledLane& member : bundles[bundle]) homes_[member.lane] = {bundle, member.forward};
        }
    }

    /// The end of the bundle that carries on the same road: the two are linked to each other alone.
    std::optional<BundleEnd> continuation_of(BundleEnd end) const {
        const auto other = only_neighbour(end);
        return other && only_neighbour(*other) == end ? other : std::nullopt;
    }

private:
    std::optional<BundleEnd> only_neighbour(BundleEnd end) const {
        std::set<BundleEnd> neighbours;
        for (const BundledLane& member : bundles_[end.bundle]) {
            const bool leaving = member.forward == (end.contact == Contact::end);
            for (const int other : member.links_at(graph_, end.contact)) {
                if (!homes_.contains(other)) return std::nullopt;
                if (is_sharp(leaving ? member.lane : other, leaving ? other : member.lane))
                    return std::nullopt;
                const auto [bundle, forward] = homes_.at(other);
                neighbours.insert({bundle, forward == leaving ? Contact::start : Contact::end});
            }
        }
        return neighbours.size() == 1 ? std::optional(*neighbours.begin()) : std::nullopt;
    }

    bool is_sharp(int from, int to) const {
        const Polyline& before = graph_.lanes[from].centre;
        return std::abs(wrap_angle(graph_.lanes[to].centre.pose_at(0).heading -
                                   before.pose_at(before.length()).heading)) > sharpest_joint;
    }

    const LaneGraph& graph_;
    const std::vector<Bundle>& bundles_;
    std::map<int, std::pair<int, bool>> homes_;
};

}  // namespace

std::vector<Chain> chains_of(const LaneGraph& graph, bool may_taper) {
    const std::vector<Bundle> bundles = bundles_of(graph, may_taper);
    const Joints joints(graph, bundles);
    std::vector<Chain> chains;
    std::set<int> chained;
    for (int seed = 0; seed < std::ssize(bundles); ++seed) {
        if (!chained.insert(seed).second) continue;
        Chain chain{bundles[seed]};
        for (const Contact side : {Contact::start, Contact::end}) {
            auto next = joints.continuation_of({seed, side});
            while (next && chained.insert(next->bundle).second) {
                const Bundle& bundle = bundles[next->bundle];
                chain.insert(side == Contact::start ? chain.begin() : chain.end(),
                             next->contact == side ? reversed(bundle) : bundle);
                next = joints.continuation_of({next->bundle, opposite(next->contact)});
            }
        }
        chains.push_back(std::move(chain));
    }
    return chains;
}

}  // namespace nearmiss::fit
