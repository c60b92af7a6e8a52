#pragma once

#include <map>
#include <span>

#include "runtime/road/road.h"

// Following a place from before an edit to after it, by `Road::origins` and `Lane::origin`.

namespace nearmiss {

/// Makes the road, as it is now, its own origin.
void mark_origins(Road& road);

/// `road` has its origins in `earlier`. Gives it those of the earlier roads instead.
void inherit_origins(Road& road, const std::map<std::string_view, const Road*>& earlier);

/// Its `origins` or, if it has none, itself.
std::vector<RoadOrigin> origins_of(const Road& road);
int origin_of(const Road& road, const Lane& lane);

/// The s on the edited road of an s on the origin's road, and the reverse. Neither is clamped.
double s_after(const RoadOrigin& origin, double s_before);
double s_before(const RoadOrigin& origin, double s_after);

/// The t on `after` of a point that keeps its place in its lane, or beside the road's edge. One that is far
/// from the road, or whose lane is gone, keeps its t.
double t_after(const Road& before, double s, double t, const Road& after, double s_after);

/// Finds what has become of the roads from before.
class OriginIndex {
public:
    struct Part {
        const Road* road = nullptr;
        RoadOrigin origin;

        bool is_reversed() const { return origin.to < origin.from; }
    };

    /// The roads outlive it.
    explicit OriginIndex(std::span<const Road> roads);

    std::span<const Part> parts_of(std::string_view road) const;
    /// Those that hold `s`. A connecting road may have become several, side by side.
    std::vector<Part> parts_at(std::string_view road, double s) const;

    struct Spot {
        const Road* road = nullptr;
        double s = 0;
        double t = 0;
    };
    /// Where a thing belongs that stood at `s` and `t` of `before`. Nothing if it should rather stay where it
    /// is in the world: if its stretch is gone, has been fitted again, or has moved and is far from it.
    std::optional<Spot> spot_after(const Road& before, double s, double t) const;

private:
    std::map<std::string, std::vector<Part>, std::less<>> parts_;
};

}  // namespace nearmiss
