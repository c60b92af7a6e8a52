#include "runtime/story/nurbs.h"

#include <span>

#include "runtime/core/phrase.h"
#include "runtime/story/positions.h"

namespace nearmiss::story {
namespace {

constexpr int steps_of_a_span = 60;
constexpr int highest_order = 20;

struct ControlPoint {
    Spot spot;
    double weight = 1;
    double time = 0;
    double peak_share = -1;  ///< The most that it contributes to any point,
    double peak_u = 0;       ///< and at which parameter.
};

/// The basis functions that are not 0 at `u`, which lies in `span`, by the Cox-de Boor recursion.
std::vector<double> basis_at(const std::vector<double>& knots, int span, int order, double u) {
    std::vector<double> basis{1};
    for (int degree = 1; degree < order; ++degree) {
        std::vector<double> higher(degree + 1);
        for (int i = 0; i < degree; ++i) {
            const double low = knots[span + 1 + i - degree], share = (u - low) / (knots[span + 1 + i] - low);
            higher[i] += (1 - share) * basis[i];
            higher[i + 1] += share * basis[i];
        }
        basis = std::move(higher);
    }
    return basis;
}

/// The point at `u` between the control points that bear on it. It brings their peaks up to date.
Spot blend(std::span<ControlPoint> controls, const std::vector<double>& basis, double u) {
    double total = 0;
    for (std::size_t i = 0; i < controls.size(); ++i) total += basis[i] * controls[i].weight;
    Spot spot{.is_oriented = true, .has_z = true};
    Vec2 facing;
    for (std::size_t i = 0; ControlPoint& control : controls) {
        const double share = basis[i++] * control.weight / total;
        spot.pose.position = spot.pose.position + share * control.spot.pose.position;
        spot.z += share * control.spot.z;
        facing = facing + share * direction_of(control.spot.pose.heading);
        spot.is_oriented &= control.spot.is_oriented;
        spot.has_z &= control.spot.has_z;
        if (share > control.peak_share) std::tie(control.peak_share, control.peak_u) = std::pair(share, u);
    }
    spot.pose.heading = heading_of(facing);
    return spot;
}

}  // namespace

std::vector<TimedSpot> sample_nurbs(const Term& nurbs, World& world, std::size_t most) {
    std::vector<ControlPoint> controls;
    for (const Term* control : nurbs.all("point")) {
        controls.push_back(
            {spot_of(*control, world), control->number("weight", 1), control->number("time", 0)});
        if (controls.back().weight <= 0) throw nurbs.fault(phrase("has a weight that is not above 0"));
    }
    std::vector<double> knots;
    for (const Term* knot : nurbs.all("knot")) knots.push_back(knot->number("value"));
    const int order = nurbs.integer("order");
    if (order < 2 || order > highest_order || std::ssize(knots) != std::ssize(controls) + order ||
        !std::ranges::is_sorted(knots))
        throw nurbs.fault(phrase(
            "needs an order from 2 to 20, and that many more knots than control points, in rising order"));

    std::vector<TimedSpot> points;
    std::vector<double> parameters;
    for (int span = order - 1; span < std::ssize(controls) && points.size() <= most; ++span) {
        if (knots[span] == knots[span + 1]) continue;
        for (int step = points.empty() ? 0 : 1; step <= steps_of_a_span; ++step) {
            const double u = std::lerp(knots[span], knots[span + 1], 1.0 * step / steps_of_a_span);
            points.push_back({blend(std::span(controls).subspan(span - order + 1, order),
                                    basis_at(knots, span, order, u), u)});
            parameters.push_back(u);
        }
    }
    // As in esmini, a control point's time is that of the point to which it contributes most.
    for (std::size_t i = 0, next = 1; i < points.size(); ++i) {
        while (next + 1 < controls.size() && controls[next].peak_u <= parameters[i]) ++next;
        const ControlPoint &from = controls[next - 1], &to = controls[next];
        const double share =
            to.peak_u > from.peak_u ? (parameters[i] - from.peak_u) / (to.peak_u - from.peak_u) : 1;
        points[i].time = std::lerp(from.time, to.time, std::clamp(share, 0.0, 1.0));
    }
    return points;
}

}  // namespace nearmiss::story
