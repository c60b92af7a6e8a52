#include "runtime/sight/shadows.h"

#include <algorithm>

namespace nearmiss {
namespace {

constexpr int even_rays = 360;
/// A ray passes on each side of a corner, at this angle.
constexpr double beside_corner = 1e-4;
/// A point that lies nearer to the line between its neighbours is left out, in metres.
constexpr double straightness = 0.01;
constexpr int outer_corners = 8;

using Outline = std::vector<Vec2>;

void extend(Outline& outline, Vec2 point) {
    if (outline.size() >= 2) {
        const Vec2 before = outline[outline.size() - 2], last = outline.back();
        if (dot(last - before, point - last) >= 0 &&
            std::abs(cross(last - before, point - before)) < straightness * distance(before, last))
            outline.pop_back();
    }
    outline.push_back(point);
}

/// A shadow that ends again, as behind a low wall or in a dip, while the rays sweep over it.
struct Patch {
    Interval distances;  ///< On the last ray.
    Outline near;
    Outline far;
};

std::vector<double> ray_headings(const LineOfSight& sight) {
    std::vector<double> headings;
    for (int ray = 0; ray <= even_rays; ++ray) headings.push_back(2 * pi * ray / even_rays - pi);
    for (const double corner : sight.corner_headings()) {
        for (const double side : {-beside_corner, beside_corner})
            headings.push_back(wrap_angle(corner + side));
    }
    std::ranges::sort(headings);
    return headings;
}

}  // namespace

std::vector<Outline> shadows_of(const LineOfSight& sight, double reach) {
    const Vec2 eye = sight.eye().pose.position;
    std::vector<Outline> shadows;
    const auto close = [&](std::vector<Patch>& patches) {
        for (Patch& patch : patches) {
            patch.near.insert(patch.near.end(), patch.far.rbegin(), patch.far.rend());
            if (patch.near.size() > 2) shadows.push_back(std::move(patch.near));
        }
        patches.clear();
    };
    Outline ring;
    std::vector<Patch> open, continued;
    for (const double heading : ray_headings(sight)) {
        const Vec2 direction = direction_of(heading);
        const std::vector<Interval> hidden = sight.hidden_along(direction, shadow_height);
        extend(ring, eye + hidden.back().low * direction);
        reach = std::max(reach, hidden.back().low);
        for (const Interval distances : std::span(hidden).first(hidden.size() - 1)) {
            const auto same = std::ranges::find_if(open, [&](const Patch& patch) {
                return patch.distances.low < distances.high && distances.low < patch.distances.high;
            });
            Patch& patch = continued.emplace_back();
            if (same != open.end()) {
                patch = std::move(*same);
                open.erase(same);
            }
            patch.distances = distances;
            extend(patch.near, eye + distances.low * direction);
            extend(patch.far, eye + distances.high * direction);
        }
        close(open);
        std::swap(open, continued);
    }
    close(open);
    for (int corner = outer_corners; corner >= 0; --corner)
        ring.push_back(eye + reach / std::cos(pi / outer_corners) *
                                 direction_of(2 * pi * corner / outer_corners - pi));
    shadows.push_back(std::move(ring));
    return shadows;
}

}  // namespace nearmiss
