#include "models/scene/data/layouts.h"

#include <algorithm>

namespace nearmiss::scene {
namespace {

constexpr double degree = pi / 180;
constexpr double shortest_arm = 14;

/// `lane_points` evenly spaced poses.
using Spine = std::vector<Pose>;
/// Lanes side by side, from the middle of the road outwards.
using Bundle = std::vector<int>;

Pose advanced(const Pose& from, double length, double curvature) {
    const double half_turn = length * curvature / 2;
    const double chord = std::abs(half_turn) < 1e-6 ? length : length * std::sin(half_turn) / half_turn;
    return {from.position + chord * direction_of(from.heading + half_turn), from.heading + 2 * half_turn};
}

Pose turned_round(const Pose& pose) {
    return {pose.position, pose.heading + pi};
}

/// From `from` to `to` metres along an arc through `origin`, which runs straight beyond `curved` metres.
Spine arc(const Pose& origin, double from, double to, double curvature, double curved = 1e3) {
    Spine spine;
    for (int i = 0; i < lane_points; ++i) {
        const double s = std::lerp(from, to, i / (lane_points - 1.0));
        const double on_arc = std::clamp(s, -curved, curved);
        spine.push_back(advanced(advanced(origin, on_arc, curvature), s - on_arc, 0));
    }
    return spine;
}

Spine reversed(Spine spine) {
    std::ranges::reverse(spine);
    std::ranges::transform(spine, spine.begin(), turned_round);
    return spine;
}

Polyline bezier_between(const Pose& from, const Pose& to) {
    const double quarter_turn = wrap_angle(to.heading - from.heading) / 4;
    const double handle = distance(from.position, to.position) / (3 * std::pow(std::cos(quarter_turn), 2));
    const Vec2 second = from * Vec2{handle, 0};
    const Vec2 third = to * Vec2{-handle, 0};
    std::vector<Vec2> points;
    for (int i = 0; i <= 3 * lane_points; ++i) {
        const double t = i / (3.0 * lane_points);
        const Vec2 middle = lerp(second, third, t);
        points.push_back(lerp(lerp(lerp(from.position, second, t), middle, t),
                              lerp(middle, lerp(third, to.position, t), t), t));
    }
    return Polyline(std::move(points)).resampled(lane_points);
}

struct Arm {
    Bundle in;
    Bundle out;
};

class Builder {
public:
    Builder(const Facts& facts, Random& random)
        : facts_(facts),
          random_(random),
          lanes_(static_cast<int>(facts.lanes)),
          width_(facts.setting == Setting::motorway ? random.uniform(3.5, 3.9) : random.uniform(3.1, 3.8)) {}

    LaneGraph build() {
        if (facts_.layout == Layout::roundabout) {
            roundabout();
        } else if (facts_.layout == Layout::merge) {
            merge();
        } else if (has_side_road(facts_.layout)) {
            junction();
        } else {
            open_road();
        }
        add_heights_and_limits();
        return std::move(graph_);
    }

private:
    double either_way(double low, double high) {
        return (random_.chance(0.5) ? 1 : -1) * random_.uniform(low, high);
    }
    int last_lane() const { return static_cast<int>(graph_.lanes.size()) - 1; }

    /// `count` lanes to the right of the spine, the first `gap` metres from it.
    Bundle add_lanes(const Spine& spine, int count, double gap = 0) {
        Bundle bundle;
        for (int i = 0; i < count; ++i) {
            const Vec2 aside{0, -gap - (i + 0.5) * width_};
            std::vector<Vec2> points;
            for (const Pose& pose : spine) points.push_back(pose * aside);
            graph_.lanes.push_back({.centre = Polyline(std::move(points))});
            ends_.push_back({spine.front() * Pose{aside}, spine.back() * Pose{aside}});
            bundle.push_back(last_lane());
        }
        return bundle;
    }

    /// Only once all other lanes are there.
    void connect(int from, int to) {
        graph_.lanes.push_back({.centre = bezier_between(ends_[from][1], ends_[to][0]), .in_junction = true});
        graph_.link(from, last_lane());
        graph_.link(last_lane(), to);
    }

    void connect(const Bundle& from, const Bundle& to) {
        for (std::size_t i = 0; i < from.size(); ++i) connect(from[i], to[i]);
    }

    void govern(const Bundle& bundle, Control control) {
        for (const int lane : bundle)
            graph_.lanes[lane].stop_line = {graph_.lanes[lane].centre.length(), control};
    }

    /// Half the width of the central reservation, which some roads of several lanes have.
    double drawn_half_median() { return lanes_ > 1 && random_.chance(0.35) ? random_.uniform(1, 2) : 0; }

    Arm add_arm(double angle, double mouth, int count, double half_median = 0) {
        const Spine outward =
            arc({mouth * direction_of(angle), angle}, 0, std::max(scene_radius - mouth, shortest_arm),
                random_.chance(0.6) ? either_way(0, 0.011) : 0);
        Bundle in = add_lanes(reversed(outward), count, half_median);
        return {std::move(in), add_lanes(outward, count, half_median)};
    }

    void open_road() {
        const bool fast = facts_.setting == Setting::motorway;
        double turn = 0;
        double curved = scene_radius;
        if (facts_.layout == Layout::bend) {
            const bool sharp = facts_.sharpness == Sharpness::sharp;
            turn = sharp ? random_.uniform(68, 115) : random_.uniform(22, fast ? 32 : 48);
            if (facts_.turn == Hand::right) turn = -turn;
            if (!fast) curved = random_.uniform(20 + 4 * lanes_, scene_radius);
        }

        const Spine spine = arc({}, -scene_radius, scene_radius, turn * degree / (2 * curved), curved);
        if (facts_.ways == Ways::one_way) {
            add_lanes(spine, lanes_, -lanes_ * width_ / 2);
            return;
        }
        const double half_median = fast ? random_.uniform(1.2, 2.2) : drawn_half_median();
        add_lanes(spine, lanes_, half_median);
        add_lanes(reversed(spine), lanes_, half_median);
    }

    void merge() {
        const double curvature = either_way(0, 0.0015);
        const double gore = -random_.uniform(10, 22);
        const double joined = random_.uniform(18, 30);
        const double inner_edge = -lanes_ * width_;
        const Bundle before = add_lanes(arc({}, -scene_radius, gore, curvature), lanes_, inner_edge);
        const Bundle after = add_lanes(arc({}, joined, scene_radius, curvature), lanes_, inner_edge);
        const Pose nose = advanced({}, gore, curvature) *
                          Pose{{0, -random_.uniform(1.5, 3)}, random_.uniform(7, 15) * degree};
        const Bundle ramp = add_lanes(arc(nose, -scene_radius - gore, 0, -random_.uniform(0, 0.007)), 1);
        if (facts_.ways == Ways::two_way) {
            add_lanes(reversed(arc({}, -scene_radius, scene_radius, curvature)), lanes_,
                      random_.uniform(3, 6) - inner_edge);
        }
        connect(before, after);
        connect(ramp[0], after.back());
    }

    /// Arms go anticlockwise from the west, so the next arm is a right turn away. A T has no northern one.
    void junction() {
        const double side = -pi / 2 + either_way(0, 28) * degree;
        std::vector<double> angles{-pi, side, either_way(0, 14) * degree};
        if (facts_.layout == Layout::crossroads) angles.push_back(side + pi + either_way(0, 12) * degree);
        const int count = static_cast<int>(angles.size());
        const auto lanes_of = [&](int arm) {
            return arm % 2 == 1 && facts_.side_road == SideRoad::narrow ? 1 : lanes_;
        };

        const double half_median = drawn_half_median();
        const auto median_of = [&](int arm) { return arm % 2 == 0 ? half_median : 0; };
        const auto half_width = [&](int arm) { return width_ * lanes_of(arm) + median_of(arm); };

        const double kerb = random_.uniform(4, 8);
        std::vector<Arm> arms;
        for (int arm = 0; arm < count; ++arm) {
            double clear = 0;
            for (int other = 1 - arm % 2; other < count; other += 2) {
                const double between = angles[other] - angles[arm];
                clear = std::max(clear, (half_width(other) + half_width(arm) * std::abs(std::cos(between))) /
                                            std::abs(std::sin(between)));
            }
            arms.push_back(add_arm(angles[arm], clear + kerb, lanes_of(arm), median_of(arm)));
            if (facts_.priority == Priority::lights) {
                govern(arms.back().in, Control::traffic_light);
            } else if (arm % 2 == 1) {
                govern(arms.back().in, facts_.priority == Priority::stop ? Control::stop : Control::give_way);
            }
        }
        for (int arm = 0; arm < count; ++arm) {
            const int right = (arm + 1) % 4;
            const int ahead = (arm + 2) % 4;
            const int left = (arm + 3) % 4;
            if (left < count) connect(arms[arm].in.front(), arms[left].out.front());
            if (ahead < count) connect(arms[arm].in, arms[ahead].out);
            if (right < count) connect(arms[arm].in.back(), arms[right].out.back());
        }
        if (count == 3 && lanes_of(1) == 3) {
            connect(arms[1].in[1], arms[0].out[1]);
            connect(arms[0].in.back(), arms[1].out[1]);
        }
    }

    void roundabout() {
        const int count = facts_.arms == Arms::three ? 3 : 4;
        const double half_mouth = lanes_ * width_ + 3;
        const double outer = half_mouth * (count == 3 ? 1.8 : 2.1) + random_.uniform(0, lanes_ == 1 ? 8 : 4);
        const double island = outer - (lanes_ - 0.5) * width_;
        const double half_angle = std::asin(half_mouth / outer);
        const double slack = std::max(0.0, pi / count - half_angle - 3 / island);
        std::vector<double> angles{-pi};
        for (int arm = 1; arm < count; ++arm)
            angles.push_back(-pi + 2 * pi * arm / count + either_way(0, std::min(slack, 0.4)));
        angles.push_back(pi);

        const double mouth = outer + random_.uniform(7, 9);
        std::vector<Arm> arms;
        std::vector<Bundle> ring;
        for (int arm = 0; arm < count; ++arm) {
            arms.push_back(add_arm(angles[arm], mouth, lanes_));
            govern(arms.back().in, Control::give_way);
            ring.push_back(add_lanes(arc({{island, 0}, pi / 2}, island * (angles[arm] + half_angle),
                                         island * (angles[arm + 1] - half_angle), 1 / island),
                                     lanes_));
        }
        for (int arm = 0; arm < count; ++arm) {
            const Bundle& before = ring[(arm + count - 1) % count];
            connect(before, arms[arm].out);
            connect(before, ring[arm]);
            connect(arms[arm].in, ring[arm]);
        }
    }

    double speed_limit() {
        const bool at_grade = has_side_road(facts_.layout) || facts_.layout == Layout::roundabout;
        double kmh = random_.chance(0.75) ? 50 : 40;
        if (facts_.setting == Setting::country) kmh = at_grade ? 70 : 10 * random_.integer(7, 8);
        if (facts_.setting == Setting::motorway) kmh = 10 * random_.integer(10, 12);
        return kmh / 3.6;
    }

    void add_heights_and_limits() {
        const Vec2 grade = facts_.slope == Slope::hill ? Vec2{either_way(0.04, 0.08), 0} : Vec2{};
        const double limit = speed_limit();
        for (GraphLane& lane : graph_.lanes) {
            for (const Vec2 point : lane.centre.points()) lane.z.push_back(dot(grade, point));
            lane.width.assign(lane_points, width_);
            lane.speed_limit = limit;
        }
    }

    const Facts& facts_;
    Random& random_;
    int lanes_;
    double width_;
    LaneGraph graph_;
    std::vector<std::array<Pose, 2>> ends_;  ///< Exact, where a polyline knows only its chords' headings.
};

}  // namespace

LaneGraph procedural_layout(const Facts& facts, Random& random) {
    return Builder(facts, random).build();
}

}  // namespace nearmiss::scene
