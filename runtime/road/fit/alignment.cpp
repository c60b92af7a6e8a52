#include "runtime/road/fit/alignment.h"

#include <algorithm>

#include <Eigen/SparseCholesky>

#include "runtime/geometry/bends.h"
#include "runtime/road/reference_line.h"

namespace nearmiss::fit {
namespace {

constexpr double shortest_piece = 4;
constexpr double shortest_handle = 0.01;

/// A cubic Bézier curve.
struct Piece {
    std::array<Vec2, 4> points;
    std::array<double, 4> z;
};

template <class Value>
std::array<Value, 4> bezier_of_spline(const Value& a, const Value& b, const Value& c, const Value& d) {
    return {(1.0 / 6) * (a + 4 * b + c), (1.0 / 3) * (2 * b + c), (1.0 / 3) * (b + 2 * c),
            (1.0 / 6) * (b + 4 * c + d)};
}

std::array<double, 4> powers_of_bezier(const std::array<double, 4>& p) {
    return {p[0], 3 * (p[1] - p[0]), 3 * (p[2] - 2 * p[1] + p[0]), p[3] - 3 * p[2] + 3 * p[1] - p[0]};
}

struct Spline {
    std::vector<Piece> pieces;
    double worst_error = 0;
};

/// The least-squares uniform B-spline through `line`, which is sampled evenly.
Spline fit_spline(const Polyline& line, const std::vector<double>& z, int pieces) {
    const int samples = std::max(8 * pieces, static_cast<int>(line.length())) + 1;
    const Vec2 origin = line.points().front();
    Eigen::MatrixXd targets(samples, 3);
    std::vector<Eigen::Triplet<double>> weights;
    for (int row = 0; row < samples; ++row) {
        const double share = row / (samples - 1.0);
        const Vec2 point = line.point_at(share * line.length()) - origin;
        targets.row(row) << point.x, point.y, line.value_at(z, share * line.length());
        const int piece = std::min(static_cast<int>(share * pieces), pieces - 1);
        const double p = share * pieces - piece;
        const double q = 1 - p;
        const std::array basis{q * q * q, 4 - 3 * p * p * (1 + q), 4 - 3 * q * q * (1 + p), p * p * p};
        for (int i = 0; i < 4; ++i) weights.emplace_back(row, piece + i, basis[i] / 6);
    }
    Eigen::SparseMatrix<double> basis(samples, pieces + 3);
    basis.setFromTriplets(weights.begin(), weights.end());
    const Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>> solver(basis.transpose() * basis);
    const Eigen::MatrixXd controls = solver.solve(basis.transpose() * targets);

    Spline spline{.worst_error = (basis * controls - targets).rowwise().norm().maxCoeff()};
    const auto point = [&](int i) { return origin + Vec2{controls(i, 0), controls(i, 1)}; };
    for (int i = 0; i < pieces; ++i) {
        spline.pieces.push_back(
            {bezier_of_spline(point(i), point(i + 1), point(i + 2), point(i + 3)),
             bezier_of_spline(controls(i, 2), controls(i + 1, 2), controls(i + 2, 2), controls(i + 3, 2))});
    }
    return spline;
}

std::vector<Piece> pieces_along(const Guide& guide, double tolerance) {
    const Polyline line(guide.points);
    for (int pieces = 1;; pieces += 1 + pieces / 3) {
        Spline spline = fit_spline(line, guide.z, pieces);
        if (spline.worst_error <= tolerance || line.length() / (pieces + 1) < shortest_piece)
            return std::move(spline.pieces);
    }
}

/// Moves a guide that is straight within the tolerance onto its chord, so that it becomes a true line.
Guide straightened(Guide guide, double tolerance) {
    const Polyline chord({guide.points.front(), guide.points.back()});
    const auto strays = [&](Vec2 point) { return chord.project(point).distance > tolerance; };
    if (std::ranges::any_of(guide.points, strays)) return guide;
    for (Vec2& point : guide.points) point = chord.point_at(chord.project(point).s);
    return guide;
}

Alignment alignment_of(const std::vector<Piece>& pieces) {
    Alignment alignment;
    double s = 0;
    for (const Piece& piece : pieces) {
        const Pose start{piece.points[0], heading_of(piece.points[1] - piece.points[0])};
        std::array<double, 4> u{};
        std::array<double, 4> v{};
        for (std::size_t i = 1; i < 4; ++i) {
            const Vec2 local = rotated(piece.points[i] - start.position, -start.heading);
            u[i] = local.x;
            v[i] = i == 1 ? 0 : local.y;
        }
        const ParametricCubic cubic{powers_of_bezier(u), powers_of_bezier(v)};
        Curve curve{s, start, std::max(arc_length(cubic), shortest_handle), cubic};
        if (std::abs(v[2]) + std::abs(v[3]) < 1e-6 && std::ranges::is_sorted(u)) curve.shape = Clothoid{};
        const auto z = powers_of_bezier(piece.z);
        const double length = curve.length;
        alignment.elevation.push_back(
            {s, z[0], z[1] / length, z[2] / (length * length), z[3] / (length * length * length)});
        alignment.curves.push_back(curve);
        s += length;
    }
    return alignment;
}

}  // namespace

Alignment alignment_along(const Guide& guide, double tolerance) {
    return alignment_of(pieces_along(straightened(guide, tolerance), tolerance));
}

Alignment alignment_along(Guide guide, double tolerance, const Anchor& start, const Anchor& end) {
    const Polyline line(guide.points);
    if (line.length() < 2 * shortest_piece) return alignment_between(start, end);
    const Vec2 start_miss = start.pose.position - guide.points.front();
    const Vec2 end_miss = end.pose.position - guide.points.back();
    for (std::size_t i = 0; i < guide.points.size(); ++i) {
        guide.points[i] = guide.points[i] + lerp(start_miss, end_miss, line.stations()[i] / line.length());
    }

    // Moving only the outer handles leaves the joints between the pieces smooth.
    std::vector<Piece> pieces = pieces_along(guide, tolerance);
    const double handle = line.length() / static_cast<double>(3 * pieces.size());
    pieces.front().points[0] = start.pose.position;
    pieces.front().points[1] = start.pose * Vec2{handle, 0};
    pieces.front().z[0] = start.z;
    pieces.back().points[2] = end.pose * Vec2{-handle, 0};
    pieces.back().points[3] = end.pose.position;
    pieces.back().z[3] = end.z;
    return alignment_of(pieces);
}

Alignment alignment_between(const Anchor& start, const Anchor& end) {
    const Vec2 chord = end.pose.position - start.pose.position;
    const Vec2 leaving = direction_of(start.pose.heading);
    const Vec2 arriving = direction_of(end.pose.heading);
    const double turn = wrap_angle(end.pose.heading - start.pose.heading);
    // These handles make a circular arc when the two legs of the corner are equally long...
    const double handle = std::max(norm(chord) / (3 * std::pow(std::cos(turn / 4), 2)), shortest_handle);
    // ...and are shared out like the legs when they are not, which keeps the curve inside the corner.
    const double first_leg = cross(chord, arriving) * std::sin(turn);
    const double second_leg = cross(leaving, chord) * std::sin(turn);
    const bool has_corner = std::abs(std::sin(turn)) > 0.3 && first_leg > 0 && second_leg > 0;
    const double share = has_corner ? std::clamp(first_leg / (first_leg + second_leg), 0.25, 0.75) : 0.5;
    return alignment_of(
        {{{start.pose.position, start.pose * Vec2{2 * share * handle, 0},
           end.pose * Vec2{-2 * (1 - share) * handle, 0}, end.pose.position},
          {start.z, std::lerp(start.z, end.z, 1.0 / 3), std::lerp(start.z, end.z, 2.0 / 3), end.z}}});
}

double offset_of(const Polyline& line, const Pose& reference) {
    // Further than this from the nearest point, the line has turned away.
    constexpr double most_slant = 1.5;
    const Projection nearest = line.project(reference.position);
    const Vec2 forward = direction_of(reference.heading);
    double offset =
        std::copysign(nearest.offset, cross(forward, line.point_at(nearest.s) - reference.position));
    double least = most_slant * nearest.distance + 0.01;
    for (std::size_t i = 1; i < line.points().size(); ++i) {
        const Vec2 a = line.points()[i - 1] - reference.position, b = line.points()[i] - reference.position;
        const double before = dot(a, forward), after = dot(b, forward);
        if (before * after > 0 || before == after) continue;
        const double crossing = cross(forward, lerp(a, b, before / (before - after)));
        if (std::abs(crossing) < least) least = std::abs(offset = crossing);
    }
    return offset;
}

Profile profile_through(const std::vector<double>& stations, const std::vector<double>& values,
                        double origin) {
    constexpr double tolerance = 0.02;
    const std::vector<std::size_t> bends = bends_of(stations, values, tolerance);
    Profile profile;
    for (std::size_t i = 1; i < bends.size(); ++i) {
        const std::size_t from = bends[i - 1], to = bends[i];
        profile.push_back({stations[from] - origin, values[from],
                           (values[to] - values[from]) / (stations[to] - stations[from])});
    }
    return profile;
}

}  // namespace nearmiss::fit
