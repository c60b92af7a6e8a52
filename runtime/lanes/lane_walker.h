#pragma once

#include <cstddef>

#include "kernels/portable.h"

// Walking along linked lanes. It allocates nothing, and compiles for CUDA.

namespace nearmiss {

/// One `advance` enters no more lanes than this, so that it ends on a loop of lanes without length.
inline constexpr int most_lanes_in_a_step = 1000;

struct LanePoint {
    int lane = 0;
    double s = 0;
};

/// Moves a point along lanes, and from each lane's end to a lane that is linked to it.
///
/// `Lanes` is a network as seen in one direction; see lane_networks.h. It has
/// - `forwards`: whether the walk goes towards rising s,
/// - `length(lane)`,
/// - `links(lane)`: the lanes that come next, with `size()` and `[]`.
///
/// `choose(lane, links)` returns one of the links. It is called once at each fork, and nowhere else.
template <class Lanes, class Choose>
class LaneWalker {
public:
    NEARMISS_PORTABLE LaneWalker(Lanes lanes, LanePoint start, Choose choose)
        : lanes_(lanes), choose_(choose), point_(start) {}

    NEARMISS_PORTABLE LanePoint point() const { return point_; }
    NEARMISS_PORTABLE int lane() const { return point_.lane; }

    /// Goes to where the next lane is entered. At a dead end it stays, and returns false.
    NEARMISS_PORTABLE bool next_lane() {
        const auto links = lanes_.links(point_.lane);
        const std::size_t count = links.size();
        if (count == 0) return false;
        const int next = count == 1 ? links[0] : choose_(point_.lane, links);
        point_ = {next, lanes_.forwards ? 0 : lanes_.length(next)};
        return true;
    }

    /// Goes on by `metres`, which are not negative, and calls `entered(lane)` for each new lane. Returns the
    /// metres that are left over at a dead end, and otherwise 0.
    template <class Visit>
    NEARMISS_PORTABLE double advance(double metres, const Visit& entered) {
        for (int count = 0;; ++count) {
            const double end = lanes_.forwards ? lanes_.length(point_.lane) : 0;
            point_.s += lanes_.forwards ? metres : -metres;
            metres = lanes_.forwards ? point_.s - end : -point_.s;
            if (!(metres > 0)) return 0;
            point_.s = end;
            if (count == most_lanes_in_a_step || !next_lane()) return metres;
            entered(point_.lane);
        }
    }

    NEARMISS_PORTABLE double advance(double metres) {
        return advance(metres, [](int /*lane*/) {});
    }

private:
    Lanes lanes_;
    Choose choose_;
    LanePoint point_;
};

/// A choice at a fork: the first of the links whose `cost(lane)` is least.
template <class Cost>
struct Cheapest {
    Cost cost;

    template <class Links>
    NEARMISS_PORTABLE int operator()(int /*lane*/, const Links& links) const {
        int best = links[0];
        auto least = cost(best);
        for (std::size_t i = 1; i < links.size(); ++i) {
            if (const auto own = cost(links[i]); own < least) {
                best = links[i];
                least = own;
            }
        }
        return best;
    }
};

template <class Cost>
NEARMISS_PORTABLE Cheapest<Cost> cheapest(Cost cost) {
    return {cost};
}

}  // namespace nearmiss
