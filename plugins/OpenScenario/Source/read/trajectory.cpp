#include "plugins/OpenScenario/Source/read/trajectory.h"

#include "plugins/OpenScenario/Source/read/positions.h"
#include "runtime/core/phrase.h"
#include "runtime/geometry/polyline.h"

namespace nearmiss::openscenario {
namespace {

constexpr double spacing = 0.25;
constexpr double longest_clothoid = 100'000;
constexpr int steps_of_a_span = 60;
/// One short element can stand for many.
constexpr std::size_t most_vertices = 1'000'000;

double length_of(const Element& clothoid) {
    const double length = clothoid.number("length");
    if (length < 0 || length > longest_clothoid)
        throw clothoid.fault(fmt::format(phrase("is not between 0 and {} m long"), longest_clothoid));
    return length;
}

}  // namespace

Trajectory::Trajectory(const Element& trajectory, World& world, const Pose& start) {
    const Element& shape = trajectory.at("Shape").choice();
    for (const Element* vertex : shape.all("Vertex"))
        add(spot_of(vertex->at("Position"), world), vertex->number("time", 0));
    if (shape.name == "Clothoid") {
        const double change =
            shape.number("curvaturePrime", shape.number("curvatureDot", 0)) * length_of(shape);
        add_clothoid(spot_of(shape.at("Position"), world).pose, shape.number("curvature"), change,
                     length_of(shape), shape.number("startTime", 0), shape.number("stopTime", 0));
    }
    const std::vector<const Element*> segments = shape.all("ClothoidSplineSegment");
    for (std::size_t i = 0; i < segments.size(); ++i) {
        const Element& segment = *segments[i];
        const Element* position = segment.find("PositionStart");
        const Pose from = position            ? spot_of(*position, world).pose
                          : vertices_.empty() ? start
                                              : vertices_.back().spot.pose;
        add_clothoid(
            from * Pose{{}, segment.number("hOffset", 0)}, segment.number("curvatureStart"),
            segment.number("curvatureEnd") - segment.number("curvatureStart"), length_of(segment),
            segment.number("timeStart", 0),
            i + 1 < segments.size() ? segments[i + 1]->number("timeStart", 0) : shape.number("timeEnd", 0));
    }
    if (shape.name == "Nurbs") add_nurbs(shape, world);
    if (vertices_.empty()) throw shape.fault(phrase("is empty"));
    if (trajectory.flag("closed")) world.passed_over["Trajectory closed=\"true\""].insert(trajectory.place);
}

void Trajectory::add(Spot spot, double time) {
    if (vertices_.size() >= most_vertices)
        throw Error("a trajectory has more than the limit of {} points", most_vertices);
    const Vertex* last = vertices_.empty() ? nullptr : &vertices_.back();
    vertices_.push_back({spot, last ? std::max(time, last->time) : time,
                         last ? last->s + distance(last->spot.pose.position, spot.pose.position) : 0});
}

void Trajectory::add_clothoid(Pose start, double curvature, double change, double length, double start_time,
                              double end_time) {
    const int steps = 1 + static_cast<int>(length / spacing);
    for (int step = 0; step <= steps; ++step) {
        add({.pose = start, .is_oriented = true}, std::lerp(start_time, end_time, 1.0 * step / steps));
        const double turn = (curvature + change * (step + 0.5) / steps) * length / steps;
        start = start * Pose{(length / steps) * direction_of(turn / 2), turn};
    }
}

void Trajectory::add_nurbs(const Element& nurbs, World& world) {
    using Weighted = std::array<double, 4>;  // x, y and the time, each times the weight; and the weight.
    std::vector<Weighted> points;
    for (const Element* control : nurbs.all("ControlPoint")) {
        const Vec2 point = spot_of(control->at("Position"), world).pose.position;
        const double weight = control->number("weight", 1);
        points.push_back({weight * point.x, weight * point.y, weight * control->number("time", 0), weight});
    }
    std::vector<double> knots;
    for (const Element* knot : nurbs.all("Knot")) knots.push_back(knot->number("value"));
    const int order = nurbs.integer("order");
    if (order < 2 || order > 20 || std::ssize(knots) != std::ssize(points) + order ||
        !std::ranges::is_sorted(knots))
        throw nurbs.fault(phrase(
            "needs an order from 2 to 20, and that many more knots than control points, in rising order"));
    // De Boor's algorithm.
    for (int span = order - 1; span < std::ssize(points); ++span) {
        for (int step = 0; step <= steps_of_a_span && knots[span] < knots[span + 1]; ++step) {
            const double u = std::lerp(knots[span], knots[span + 1], 1.0 * step / steps_of_a_span);
            std::vector<Weighted> near(points.begin() + span - order + 1, points.begin() + span + 1);
            for (int level = 1; level < order; ++level) {
                for (int i = order - 1; i >= level; --i) {
                    const double low = knots[span - order + 1 + i],
                                 share = (u - low) / (knots[span + 1 + i - level] - low);
                    std::ranges::transform(near[i - 1], near[i], near[i].begin(),
                                           [&](double a, double b) { return std::lerp(a, b, share); });
                }
            }
            const auto [x, y, time, weight] = near.back();
            if (!(weight > 0)) throw nurbs.fault(phrase("has a weight that is not above 0"));
            if (step > 0 || vertices_.empty()) add({{{x / weight, y / weight}}}, time / weight);
        }
    }
}

std::pair<std::size_t, double> Trajectory::step_at(double value, double Vertex::* key) const {
    if (vertices_.size() == 1) return {0, 1};
    const auto next = std::ranges::upper_bound(vertices_.begin() + 1, vertices_.end() - 1, value, {}, key);
    const double from = *(next - 1).*key, to = *next.*key;
    return {next - vertices_.begin(), to > from ? std::clamp((value - from) / (to - from), 0.0, 1.0) : 1};
}

Spot Trajectory::between(std::size_t next, double share) const {
    const Vertex& first = vertices_[std::max<std::size_t>(next, 1) - 1];
    const Spot &from = first.spot, &to = vertices_[next].spot;
    const bool is_oriented = from.is_oriented && to.is_oriented;
    const double heading = is_oriented
                               ? from.pose.heading + share * wrap_angle(to.pose.heading - from.pose.heading)
                               : course_at(std::lerp(first.s, vertices_[next].s, share)).heading;
    return {{lerp(from.pose.position, to.pose.position, share), heading},
            std::lerp(from.z, to.z, share),
            {},
            is_oriented,
            std::lerp(from.pitch, to.pitch, share),
            from.has_z && to.has_z};
}

double Trajectory::s_at(double time) const {
    const auto [next, share] = step_at(time, &Vertex::time);
    return std::lerp(vertices_[std::max<std::size_t>(next, 1) - 1].s, vertices_[next].s, share);
}

Pose Trajectory::course_at(double s) const {
    if (length() == 0) return vertices_.front().spot.pose;
    const auto [next, share] = step_at(std::min(s, length() - 1e-9), &Vertex::s);
    const Vec2 from = vertices_[next - 1].spot.pose.position, to = vertices_[next].spot.pose.position;
    return {lerp(from, to, share), heading_of(to - from)};
}

Spot Trajectory::spot_at(double s) const {
    const auto [next, share] = step_at(s, &Vertex::s);
    return between(next, share);
}

Spot Trajectory::spot_at_time(double time) const {
    const auto [next, share] = step_at(time, &Vertex::time);
    return between(next, share);
}

double Trajectory::s_of(Vec2 point) const {
    std::vector<Vec2> points;
    for (const Vertex& vertex : vertices_) points.push_back(vertex.spot.pose.position);
    return Polyline(std::move(points)).project(point).s;
}

}  // namespace nearmiss::openscenario
