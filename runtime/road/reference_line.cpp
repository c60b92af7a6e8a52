#include "runtime/road/reference_line.h"

#include <algorithm>

namespace nearmiss {
namespace {

/// Pieces are taken to start this much early, since files round where they start.
constexpr double s_tolerance = 1e-9;

/// Five-point Gauss-Legendre quadrature over [0, end], in equal pieces.
template <class Function>
auto integrate(const Function& f, double end, int pieces) {
    constexpr std::array nodes{-0.906179845938664, -0.538469310105683, 0.0, 0.538469310105683,
                               0.906179845938664};
    constexpr std::array weights{0.236926885056189, 0.478628670499366, 0.568888888888889, 0.478628670499366,
                                 0.236926885056189};
    const double half = end / (2 * pieces);
    decltype(f(end)) sum{};
    for (int piece = 0; piece < pieces; ++piece) {
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            sum = sum + weights[i] * half * f((2 * piece + 1 + nodes[i]) * half);
        }
    }
    return sum;
}

Pose local_pose(const Clothoid& clothoid, double length, double ds) {
    const double curvature = clothoid.start_curvature;
    const double rate = length > 0 ? (clothoid.end_curvature - curvature) / length : 0;
    const auto turn = [&](double s) { return s * (curvature + rate * s / 2); };
    if (rate == 0) {
        const double half_turn = turn(ds) / 2;
        const double chord = half_turn == 0 ? ds : ds * std::sin(half_turn) / half_turn;
        return {chord * direction_of(half_turn), turn(ds)};
    }
    constexpr double radians_per_piece = 0.5;
    constexpr double max_pieces = 256;
    const double sharpest = std::max(std::abs(curvature), std::abs(curvature + rate * ds));
    const int pieces = 1 + static_cast<int>(std::min(max_pieces, sharpest * ds / radians_per_piece));
    return {integrate([&](double s) { return direction_of(turn(s)); }, ds, pieces), turn(ds)};
}

Vec2 velocity(const ParametricCubic& cubic, double p) {
    const auto slope = [p](const auto& k) { return k[1] + p * (2 * k[2] + p * 3 * k[3]); };
    return {slope(cubic.u), slope(cubic.v)};
}

/// The p at which `share` of the curve's length lies behind: Newton's method, kept in a bracket.
double parameter_at(const ParametricCubic& cubic, double share) {
    constexpr int max_steps = 40;
    constexpr double tolerance = 1e-7;
    const double wanted = share * arc_length(cubic);
    double low = 0;
    double high = 1;
    double p = share;
    for (int step = 0; step < max_steps; ++step) {
        const double excess = arc_length(cubic, p) - wanted;
        if (std::abs(excess) < tolerance) break;
        (excess > 0 ? high : low) = p;
        p -= excess / norm(velocity(cubic, p));
        if (!(p > low && p < high)) p = (low + high) / 2;
    }
    return p;
}

Pose local_pose(const ParametricCubic& cubic, double length, double ds) {
    const double p = length > 0 ? parameter_at(cubic, ds / length) : 0;
    const auto value = [p](const auto& k) { return k[0] + p * (k[1] + p * (k[2] + p * k[3])); };
    // A Bezier curve with a doubled control point stands still at its end, but not just inside it.
    constexpr double inset = 1e-6;
    Vec2 forward = velocity(cubic, p);
    if (norm(forward) < inset) forward = velocity(cubic, std::clamp(p, inset, 1 - inset));
    return {{value(cubic.u), value(cubic.v)}, heading_of(forward)};
}

template <class Piece>
std::size_t count_started(const std::vector<Piece>& pieces, double s) {
    return std::ranges::upper_bound(pieces, s + s_tolerance, {}, &Piece::s) - pieces.begin();
}

template <class Piece>
std::size_t piece_at(const std::vector<Piece>& pieces, double s) {
    return std::max<std::size_t>(count_started(pieces, s), 1) - 1;
}

}  // namespace

double evaluate(const Cubic& cubic, double s) {
    const double ds = s - cubic.s;
    return cubic.a + ds * (cubic.b + ds * (cubic.c + ds * cubic.d));
}

double evaluate(const Profile& profile, double s) {
    const std::size_t started = count_started(profile, s);
    return started == 0 ? 0 : evaluate(profile[started - 1], s);
}

Cubic cubic_between(double from, double from_slope, double to, double to_slope, double length) {
    const double mean_slope = (to - from) / length;
    return {0, from, from_slope, (3 * mean_slope - 2 * from_slope - to_slope) / length,
            (from_slope + to_slope - 2 * mean_slope) / (length * length)};
}

Cubic restarted_at(const Cubic& cubic, double s) {
    const double ds = s - cubic.s;
    return {s, evaluate(cubic, s), cubic.b + ds * (2 * cubic.c + ds * 3 * cubic.d),
            cubic.c + 3 * cubic.d * ds, cubic.d};
}

double arc_length(const ParametricCubic& cubic, double p) {
    constexpr int pieces = 4;
    return integrate([&](double q) { return norm(velocity(cubic, q)); }, p, pieces);
}

Pose pose_at(const Curve& curve, double ds) {
    const double within = std::clamp(ds, 0.0, curve.length);
    return curve.start *
           std::visit([&](const auto& shape) { return local_pose(shape, curve.length, within); },
                      curve.shape);
}

Pose pose_at(const Road& road, double s) {
    const Curve& curve = road.curves[piece_at(road.curves, s)];
    return pose_at(curve, s - curve.s);
}

std::size_t section_at(const Road& road, double s) {
    return piece_at(road.sections, s);
}

double section_end(const Road& road, std::size_t section) {
    const double end = section + 1 < road.sections.size() ? road.sections[section + 1].s : road.length();
    return std::max(end, road.sections[section].s);
}

bool runs_along(const Road& road, const Lane& lane) {
    const bool usually = (lane.id < 0) == (road.side == DrivingSide::right);
    return usually != (lane.flow == Flow::reversed);
}

CrossSection cross_section(const Road& road, std::size_t section, double s) {
    // Just inside the section, so that a lane offset that starts at its end is left to the next one.
    constexpr double inset = 1e-6;
    const auto& [start, centre_marks, lanes] = road.sections[section];
    const double inside = std::max(start, std::min(s, section_end(road, section) - inset));
    CrossSection cut{pose_at(road, s), evaluate(road.elevation, s), evaluate(road.lane_offset, inside)};
    cut.rise = std::sin(evaluate(road.superelevation, s));
    cut.edges.reserve(lanes.size() + 1);
    cut.edges.push_back(0);
    double leftmost = cut.centre;
    for (const Lane& lane : lanes) {
        const double width = std::max(0.0, evaluate(lane.width, inside - start));
        cut.edges.push_back(cut.edges.back() - width);
        if (lane.id > 0) leftmost += width;
    }
    for (double& edge : cut.edges) edge += leftmost;
    return cut;
}

std::vector<CrossSection> cross_sections(const Road& road, std::size_t section, double from, double to,
                                         double spacing) {
    const int steps = std::max(1, static_cast<int>(std::ceil(std::abs(to - from) / spacing)));
    std::vector<CrossSection> cuts;
    cuts.reserve(steps + 1);
    for (int i = 0; i <= steps; ++i) {
        cuts.push_back(cross_section(road, section, std::lerp(from, to, static_cast<double>(i) / steps)));
    }
    return cuts;
}

std::vector<CrossSection> cross_sections(const Road& road, std::size_t section, double spacing) {
    return cross_sections(road, section, road.sections[section].s, section_end(road, section), spacing);
}

Span carriageway_at(const Road& road, double s) {
    const std::size_t section = section_at(road, s);
    const CrossSection cut = cross_section(road, section, s);
    std::optional<Span> span;
    for (std::size_t i = 0; i + 1 < cut.edges.size(); ++i) {
        const LaneType type = road.sections[section].lanes[i].type;
        if (type == LaneType::driving || type == LaneType::biking || type == LaneType::parking) {
            span = Span{cut.edges[i + 1], span ? span->left : cut.edges[i]};
        }
    }
    return span.value_or(Span{cut.centre, cut.centre});
}

}  // namespace nearmiss
