#include "models/scene/measures/topology.h"

#include <cmath>
#include <map>

#include "runtime/road/fit/disjoint_sets.h"

namespace nearmiss::scene {
namespace {

class Moments {
public:
    void add(double value) {
        ++count_;
        sum_ += value;
        squares_ += value * value;
    }
    double gap_to(const Moments& other) const {
        return std::hypot(mean() - other.mean(), deviation() - other.deviation());
    }

private:
    double mean() const { return sum_ / std::max(count_, 1); }
    double deviation() const {
        return std::sqrt(std::max(0.0, squares_ / std::max(count_, 1) - mean() * mean()));
    }

    int count_ = 0;
    double sum_ = 0;
    double squares_ = 0;
};

struct Joint {
    int ways_in = 0;
    std::vector<int> onward;

    bool is_key() const { return ways_in != 1 || onward.size() != 1; }
};

std::map<int, Joint> joints_of(const LaneGraph& graph) {
    fit::DisjointSets ends(2 * graph.lanes.size());
    for (int lane = 0; lane < std::ssize(graph.lanes); ++lane) {
        for (const int next : graph.lanes[lane].successors) ends.join(2 * lane + 1, 2 * next);
    }
    std::map<int, Joint> joints;
    for (int lane = 0; lane < std::ssize(graph.lanes); ++lane) {
        joints[ends.find(2 * lane)].onward.push_back(ends.find(2 * lane + 1));
        ++joints[ends.find(2 * lane + 1)].ways_in;
    }
    return joints;
}

struct Pool {
    Moments degrees, points, reached, hops;

    explicit Pool(std::span<const LaneGraph> graphs) {
        for (const LaneGraph& graph : graphs) add(joints_of(graph));
    }

    void add(const std::map<int, Joint>& joints) {
        int key_points = 0;
        for (const auto& [first, joint] : joints) {
            if (!joint.is_key()) continue;
            ++key_points;
            degrees.add(static_cast<double>(joint.ways_in + std::ssize(joint.onward)));
            std::map<int, int> hops_to{{first, 0}};
            std::vector<int> open{first};
            for (std::size_t i = 0; i < open.size(); ++i) {
                for (int next : joints.at(open[i]).onward) {
                    while (!joints.at(next).is_key()) next = joints.at(next).onward.front();
                    if (!hops_to.emplace(next, hops_to[open[i]] + 1).second) continue;
                    open.push_back(next);
                    hops.add(hops_to[next]);
                }
            }
            reached.add(static_cast<double>(open.size() - 1));
        }
        points.add(key_points);
    }
};

}  // namespace

TopologyGap topology_gap(std::span<const LaneGraph> a, std::span<const LaneGraph> b) {
    const Pool first(a), second(b);
    return {10 * first.degrees.gap_to(second.degrees), first.points.gap_to(second.points),
            first.reached.gap_to(second.reached), 10 * first.hops.gap_to(second.hops)};
}

}  // namespace nearmiss::scene
