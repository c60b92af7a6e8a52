#include "runtime/story/trajectory.h"

#include "runtime/core/phrase.h"
#include "runtime/geometry/polyline.h"
#include "runtime/scenario/story/recorded_path.h"
#include "runtime/story/nurbs.h"
#include "runtime/story/positions.h"

namespace nearmiss::story {
namespace {

constexpr double spacing = 0.25;
constexpr double longest_clothoid = 100'000;
/// An entity turns over this many metres at a polyline's corner, as in esmini.
constexpr double corner_length = 4;
/// One short element can stand for many.
constexpr std::size_t most_vertices = 1'000'000;

double length_of(const Term& clothoid) {
    const double length = clothoid.number("length");
    if (length < 0 || length > longest_clothoid)
        throw clothoid.fault(fmt::format(phrase("is not between 0 and {} m long"), longest_clothoid));
    return length;
}

}  // namespace

Trajectory::Trajectory(std::span<const ActorState> states) : turns_evenly_(true) {
    for (const ActorState& state : states) add({.pose = state.pose(), .is_oriented = true}, 0);
}

Trajectory::Trajectory(const Term& shape, World& world, const Pose& start, bool turns_evenly)
    : turns_evenly_(turns_evenly), is_closed_(shape.flag("is_closed")) {
    if (shape.is("polyline")) {
        for_each_place(shape, world,
                       [&](const Term& point, const Spot& spot) { add(spot, point.number("time")); });
    }
    for (const RecordedPoint& point :
         shape.is("recorded") ? points_of(shape.clause()) : std::vector<RecordedPoint>()) {
        if (!(std::max(norm(point.position), std::abs(point.z.value_or(0))) < max_coordinate / 2))
            throw shape.fault(phrase("is too far from the origin"));
        add({.pose = {point.position, point.heading.value_or(0)},
             .z = point.z.value_or(0),
             .is_oriented = point.heading.has_value(),
             .pitch = point.pitch,
             .has_z = point.z.has_value()},
            point.time);
    }
    const std::vector<const Term*> segments = shape.all("segment");
    for (std::size_t i = 0; i < segments.size(); ++i) {
        const Term& segment = *segments[i];
        const Term* place = segment.find("place");
        const Pose from = place               ? spot_of(*place, world).pose
                          : vertices_.empty() ? start
                                              : vertices_.back().spot.pose;
        add_clothoid(from * Pose{{}, segment.number("turn")}, segment.number("curvature"),
                     segment.number("end_curvature") - segment.number("curvature"), length_of(segment),
                     segment.number("time"),
                     i + 1 < segments.size() ? segments[i + 1]->number("time") : shape.number("end_time"));
    }
    if (shape.is("nurbs")) {
        for (const auto& [spot, time] : sample_nurbs(shape, world, most_vertices)) add(spot, time);
    }
    if (vertices_.empty()) throw shape.fault(phrase("is empty"));
    if (is_closed_ && end_time() == start_time()) add(vertices_.front().spot, end_time());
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
        add({.pose = start}, std::lerp(start_time, end_time, 1.0 * step / steps));
        const double turn = (curvature + change * (step + 0.5) / steps) * length / steps;
        start = start * Pose{(length / steps) * direction_of(turn / 2), turn};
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
    const double metres = vertices_[next].s - first.s;
    const double turned = turns_evenly_ || metres <= corner_length
                              ? share
                              : std::max(0.0, 1 - (1 - share) * metres / corner_length);
    const double heading = is_oriented
                               ? from.pose.heading + turned * wrap_angle(to.pose.heading - from.pose.heading)
                               : smooth_heading_at(first.s + share * metres);
    return {{lerp(from.pose.position, to.pose.position, share), heading},
            std::lerp(from.z, to.z, share),
            {},
            is_oriented,
            std::lerp(from.pitch, to.pitch, share),
            from.has_z && to.has_z,
            std::lerp(from.lift, to.lift, share)};
}

double Trajectory::s_at(double time) const {
    const auto [next, share] = step_at(time, &Vertex::time);
    return std::lerp(vertices_[std::max<std::size_t>(next, 1) - 1].s, vertices_[next].s, share);
}

double Trajectory::time_at(double s) const {
    const auto [next, share] = step_at(s, &Vertex::s);
    return std::lerp(vertices_[std::max<std::size_t>(next, 1) - 1].time, vertices_[next].time, share);
}

double Trajectory::smooth_heading_at(double s) const {
    const auto [next, share] = step_at(std::min(s, length() - 1e-9), &Vertex::s);
    const double reach =
        std::min(corner_length, vertices_[next].s - vertices_[std::max<std::size_t>(next, 1) - 1].s) / 2;
    const Vec2 chord = course_at(s + reach).position - course_at(s - reach).position;
    // Where the line doubles back, the chord says nothing.
    return norm(chord) > reach / 2 ? heading_of(chord) : course_at(s).heading;
}

Pose Trajectory::course_at(double s) const {
    if (length() == 0) return vertices_.front().spot.pose;
    const auto [next, share] = step_at(std::clamp(s, 0.0, length() * (1 - 1e-12)), &Vertex::s);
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

}  // namespace nearmiss::story
