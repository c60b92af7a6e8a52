#pragma once

#include <algorithm>
#include <span>

#include "runtime/geometry/vector.h"

namespace nearmiss {

/// Where a point lies relative to a polyline.
struct Projection {
    double s = 0;         ///< Along the line, to its nearest point.
    double offset = 0;    ///< Across the nearest segment; left is positive.
    double distance = 0;  ///< To the nearest point; more than |offset| beyond the ends.
};

/// The queries of a `Polyline`, on points that are kept elsewhere.
struct LineView {
    struct Place {
        std::size_t from = 0;
        std::size_t to = 0;
        double share = 0;
    };

    std::span<const Vec2> points;
    std::span<const double> stations;

    NEARMISS_PORTABLE double length() const { return stations.empty() ? 0 : stations.back(); }

    NEARMISS_PORTABLE Place locate(double s) const {
        if (!(length() > 0)) return {};
        // Both searches skip repeated points, whose segment has no direction.
        const double *first = stations.data(), *last = first + stations.size();
        const double* end = s < length() ? std::upper_bound(first, last, larger(s, 0.0))
                                         : std::lower_bound(first, last, length());
        const auto to = static_cast<std::size_t>(end - first);
        return {to - 1, to, clamped((s - end[-1]) / (end[0] - end[-1]), 0.0, 1.0)};
    }

    NEARMISS_PORTABLE Vec2 point_at(double s) const {
        const Place place = locate(s);
        return lerp(points[place.from], points[place.to], place.share);
    }

    NEARMISS_PORTABLE double value_at(std::span<const double> values, double s) const {
        const Place place = locate(s);
        return std::lerp(values[place.from], values[place.to], place.share);
    }

    NEARMISS_PORTABLE Projection project(Vec2 point) const {
        Projection nearest{.distance = distance(point, points.front())};
        for (std::size_t i = 1; i < points.size(); ++i) {
            const double span = stations[i] - stations[i - 1];
            if (span <= 0) continue;
            const Vec2 forward = (1 / span) * (points[i] - points[i - 1]);
            const Vec2 relative = point - points[i - 1];
            const double along = clamped(dot(relative, forward), 0.0, span);
            const double away = norm(relative - along * forward);
            if (away <= nearest.distance) nearest = {stations[i - 1] + along, cross(forward, relative), away};
        }
        return nearest;
    }
};

}  // namespace nearmiss
