#include "runtime/road/drawn/drawn_roads.h"

#include <algorithm>
#include <map>
#include <set>

#include "runtime/core/error.h"
#include "runtime/road/drawn/meetings.h"
#include "runtime/road/fit/fit_road.h"

namespace nearmiss {
namespace {

constexpr double shortest_road = 10;
constexpr double straight_on = 40 * pi / 180;
constexpr double u_turn = 155 * pi / 180;

/// The lanes of one road at one junction, each from the middle of the road outwards.
struct Arm {
    int stroke = 0;
    bool passes_through = false;
    double heading = 0;  ///< Away from the junction.
    std::vector<int> in;
    std::vector<int> out;
};

void validate(const DrawnRoads& drawn) {
    constexpr double max_drawn_length = 50'000;
    double length = 0;
    for (const RoadStroke& stroke : drawn.strokes) {
        if (stroke.points.size() < 2 || stroke.forward_lanes < 1 || stroke.backward_lanes < 0 ||
            std::max(stroke.forward_lanes, stroke.backward_lanes) > max_drawn_lanes ||
            !(stroke.lane_width >= 2 && stroke.lane_width <= 6) || !(stroke.speed_limit > 0)) {
            throw Error(
                "a drawn road has two points or more, a speed limit, and up to {} lanes each way that are 2 "
                "to 6 m wide",
                max_drawn_lanes);
        }
        length += Polyline(stroke.points).length();
    }
    if (!(length <= max_drawn_length))
        throw Error("the drawn roads are longer than {} km in all", max_drawn_length / 1000);
}

void require_drivable(const drawn::Line& line, int number) {
    constexpr double span = 2;
    if (line.centre.length() < shortest_road)
        throw Error("road {} is shorter than {} m", number, shortest_road);
    for (const double s : line.centre.stations()) {
        const double turn =
            wrap_angle(line.centre.pose_at(s + span).heading - line.centre.pose_at(s - span).heading);
        if (std::abs(turn) * (line.half_width + 3) > 2 * span)
            throw Error("road {} bends too tightly for its width", number);
    }
}

class Builder {
public:
    explicit Builder(const DrawnRoads& drawn) : drawn_(drawn), graph_{.side = drawn.side} {}

    /// The road from one cut, or the stroke's start, to the next.
    void add_piece(int index, const Polyline& centre, const drawn::Cut* before, const drawn::Cut* after) {
        const double from = before ? before->to : 0;
        const double to = after ? after->from : centre.length();
        if (to <= from) return;
        std::vector<Pose> poses;
        const int steps = 1 + static_cast<int>(to - from);
        for (int i = 0; i <= steps; ++i) {
            const double s = std::lerp(from, to, static_cast<double>(i) / steps);
            poses.push_back({centre.point_at(s), centre.chord_heading(s, 1)});
        }
        const RoadStroke& stroke = drawn_.strokes[index];
        const std::vector<int> forward = add_lanes(stroke, poses, stroke.forward_lanes);
        std::ranges::reverse(poses);
        for (Pose& pose : poses) pose.heading += pi;
        const std::vector<int> backward = add_lanes(stroke, poses, stroke.backward_lanes);
        if (before)
            junctions_[before->junction].push_back(
                {index, before->from > 0, poses.back().heading + pi, backward, forward});
        if (after)
            junctions_[after->junction].push_back(
                {index, after->to < centre.length(), poses.front().heading, forward, backward});
    }

    LaneGraph finish() {
        for (const auto& [junction, arms] : junctions_) {
            for (const Arm& arm : arms) connect(arm, arms);
            if (arms.size() > 2) govern(arms);
        }
        return std::move(graph_);
    }

private:
    double kerb_side() const { return drawn_.side == DrivingSide::right ? -1 : 1; }

    std::vector<int> add_lanes(const RoadStroke& stroke, const std::vector<Pose>& poses, int count) {
        // A one-way road is centred on its stroke.
        const double first = stroke.backward_lanes == 0 ? 0.5 - count / 2.0 : 0.5;
        std::vector<int> lanes;
        for (int lane = 0; lane < count; ++lane) {
            std::vector<Vec2> points;
            for (const Pose& pose : poses)
                points.push_back(pose * Vec2{0, kerb_side() * (first + lane) * stroke.lane_width});
            lanes.push_back(add_lane(std::move(points), stroke.lane_width, stroke.speed_limit));
        }
        return lanes;
    }

    int add_lane(std::vector<Vec2> points, double width, std::optional<double> speed_limit) {
        const std::size_t count = points.size();
        graph_.lanes.push_back({.centre = Polyline(std::move(points)),
                                .z = std::vector(count, 0.0),
                                .width = std::vector(count, width),
                                .speed_limit = speed_limit});
        return static_cast<int>(graph_.lanes.size()) - 1;
    }

    /// The fitter gives a connector its shape.
    void link(int from, int to) {
        if (!linked_.emplace(from, to).second) return;
        const int connector =
            add_lane({graph_.lanes[from].centre.points().back(), graph_.lanes[to].centre.points().front()},
                     graph_.lanes[from].width.back(), graph_.lanes[from].speed_limit);
        graph_.lanes[connector].in_junction = true;
        graph_.link(from, connector);
        graph_.link(connector, to);
    }

    /// Every lane leads on along the straightest way, and only the lane on that side into any other.
    void connect(const Arm& from, const std::vector<Arm>& arms) {
        const auto turn_to = [&](const Arm* to) { return wrap_angle(to->heading - from.heading - pi); };
        std::vector<const Arm*> ways;
        for (const Arm& to : arms) {
            if (!from.in.empty() && !to.out.empty() && &to != &from && std::abs(turn_to(&to)) < u_turn)
                ways.push_back(&to);
        }
        std::ranges::sort(ways, {}, [&](const Arm* to) { return std::abs(turn_to(to)); });
        for (const Arm* to : ways) {
            const bool kerbside = turn_to(to) * kerb_side() > 0;
            const bool all = to == ways.front() && (ways.size() == 1 || std::abs(turn_to(to)) < straight_on);
            // A narrow road that merges into a wide one takes the lanes on its own side.
            const bool from_kerb = all ? from.in.size() < to->out.size() && kerbside : kerbside;
            const bool has_straight = std::abs(turn_to(ways.front())) < straight_on;
            const std::size_t count = all ? from.in.size() : has_straight ? 1 : (from.in.size() + 1) / 2;
            for (std::size_t i = 0; i < count; ++i) {
                const std::size_t j = std::min(i, to->out.size() - 1);
                link(from.in[from_kerb ? from.in.size() - 1 - i : i],
                     to->out[from_kerb ? to->out.size() - 1 - j : j]);
            }
        }
    }

    /// The first road that passes through has priority, unless any of the roads has lights.
    void govern(const std::vector<Arm>& arms) {
        const bool lit =
            std::ranges::any_of(arms, [&](const Arm& arm) { return drawn_.strokes[arm.stroke].lights; });
        const int major = std::ranges::min(arms, {}, [](const Arm& arm) {
                              return std::pair(!arm.passes_through, arm.stroke);
                          }).stroke;
        for (const Arm& arm : arms) {
            if (!lit && arm.stroke == major) continue;
            const std::string id = std::to_string(++signal_count_);
            for (const int lane : arm.in)
                graph_.lanes[lane].stop_line = {graph_.lanes[lane].centre.length(),
                                                lit ? Control::traffic_light : Control::give_way, id};
        }
    }

    const DrawnRoads& drawn_;
    LaneGraph graph_;
    std::map<int, std::vector<Arm>> junctions_;
    std::set<std::pair<int, int>> linked_;
    int signal_count_ = 0;
};

}  // namespace

Polyline centre_line_of(const RoadStroke& stroke) {
    // Each pass spreads a point by 0.7 m, so these round a right angle to a radius of about 12 m.
    constexpr int passes = 160;
    const Polyline drawn(stroke.points);
    std::vector<Vec2> points = drawn.resampled(2 + static_cast<int>(drawn.length())).points();
    for (int pass = 0; pass < passes; ++pass) {
        const std::vector<Vec2> before = points;
        for (std::size_t i = 1; i + 1 < points.size(); ++i)
            points[i] = lerp(before[i], lerp(before[i - 1], before[i + 1], 0.5), 0.5);
    }
    return Polyline(std::move(points));
}

double half_width_of(const RoadStroke& stroke) {
    const double lanes = stroke.backward_lanes == 0 ? stroke.forward_lanes / 2.0
                                                    : std::max(stroke.forward_lanes, stroke.backward_lanes);
    return lanes * stroke.lane_width;
}

RoadNetwork road_from(const DrawnRoads& drawn) {
    validate(drawn);
    if (drawn.strokes.empty()) return {};
    std::vector<drawn::Line> lines;
    for (const RoadStroke& stroke : drawn.strokes) {
        lines.push_back({centre_line_of(stroke), half_width_of(stroke)});
        require_drivable(lines.back(), static_cast<int>(lines.size()));
    }
    const std::vector<drawn::Cut> cuts = drawn::cuts_of(lines);
    Builder builder(drawn);
    for (int line = 0; line < std::ssize(lines); ++line) {
        const drawn::Cut* before = nullptr;
        for (const drawn::Cut& cut : cuts) {
            if (cut.line == line)
                builder.add_piece(line, lines[line].centre, std::exchange(before, &cut), &cut);
        }
        builder.add_piece(line, lines[line].centre, before, nullptr);
    }
    RoadNetwork network = fit_road(builder.finish(), {.sampled = true, .add_pavements = drawn.pavements});
    network.edited = true;
    return network;
}

}  // namespace nearmiss
