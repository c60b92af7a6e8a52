#include "models/scene/data/layouts.h"

#include <algorithm>

namespace nearmiss::scene {
namespace {

constexpr double degree = pi / 180;

double either_way(Random& random, double low, double high) {
    return (random.chance(0.5) ? 1 : -1) * random.uniform(low, high);
}

class Draughtsman {
public:
    Draughtsman(const Facts& facts, Random& random)
        : facts_(facts),
          random_(random),
          lanes_(static_cast<int>(facts.lanes)),
          width_(facts.setting == Setting::motorway ? random.uniform(3.5, 3.9) : random.uniform(3.1, 3.8)),
          median_(facts.median == Presence::present ? random.uniform(2, 4.2) : 0),
          builder_(width_) {}

    DrawnLayout draw(const Spine* spine) && {
        if (has_side_road(facts_.layout)) return layout_of(junction());
        if (facts_.layout == Layout::roundabout) {
            roundabout();
        } else if (has_ramp(facts_.layout)) {
            ramp();
        } else if (facts_.layout == Layout::lane_drop) {
            lane_drop();
        } else {
            const Spine own = spine ? *spine : open_spine();
            builder_.add_entry(own.front());
            builder_.add_road(own, {lanes_, oncoming(lanes_), median_});
        }
        return std::move(builder_).finish();
    }

private:
    int oncoming(int lanes) const { return facts_.ways == Ways::one_way ? 0 : lanes; }
    double arm_curvature() { return random_.chance(0.6) ? either_way(random_, 0, 0.011) : 0; }

    Spine open_spine() {
        const bool fast = facts_.setting == Setting::motorway;
        double turn = 0;
        double curved = scene_radius;
        if (facts_.layout == Layout::bend) {
            const bool sharp = facts_.sharpness == Sharpness::sharp;
            turn = sharp  ? random_.uniform(68, 115)
                   : fast ? random_.uniform(15, 24)
                          : random_.uniform(20, 48);
            if (facts_.turn == Hand::right) turn = -turn;
            if (!fast) curved = random_.uniform(20 + 4 * std::min(lanes_, 3), scene_radius);
        }
        return arc({}, -scene_radius, scene_radius, turn * degree / (2 * curved), curved);
    }

    void ramp() {
        const bool joins = facts_.layout == Layout::merge;
        const double curvature = either_way(random_, 0, 0.0015);
        const double gore = random_.uniform(10, 22);
        const double tip = random_.uniform(18, 30);
        const double inner_edge = -lanes_ * width_;
        const Spine approach = arc({}, -scene_radius, joins ? -gore : -tip, curvature);
        builder_.add_entry(approach.front() * Pose{{0, -inner_edge / 2}});
        const Bundle before = builder_.add_lanes(approach, lanes_, inner_edge);
        const Bundle after =
            builder_.add_lanes(arc({}, joins ? tip : gore, scene_radius, curvature), lanes_, inner_edge);
        const double way = joins ? -1 : 1;
        const Pose nose = advanced({}, way * gore, curvature) *
                          Pose{{0, -random_.uniform(1.5, 3)}, -way * random_.uniform(7, 15) * degree};
        const double far = way * (scene_radius - gore);
        const int slip = builder_.add_lanes(
            arc(nose, std::min(far, 0.0), std::max(far, 0.0), -random_.uniform(0, 0.007)), 1)[0];
        builder_.add_lanes(reversed(arc({}, -scene_radius, scene_radius, curvature)), oncoming(lanes_),
                           median_ + 1 - inner_edge);
        builder_.connect(before, after);
        builder_.connect(joins ? slip : before.back(), joins ? after.back() : slip);
    }

    void lane_drop() {
        const double curvature = either_way(random_, 0, 0.002);
        const Spine wide = arc({}, -scene_radius, -random_.uniform(14, 24), curvature);
        const Spine narrow = arc({}, random_.uniform(14, 24), scene_radius, curvature);
        const auto add = [&](const Spine& spine, int lanes) {
            Bundle forward = builder_.add_lanes(spine, lanes, median_ / 2);
            return LaneBuilder::Road{forward,
                                     builder_.add_lanes(reversed(spine), oncoming(lanes_ - 1), median_ / 2)};
        };
        const auto before = add(wide, lanes_);
        const auto after = add(narrow, lanes_ - 1);
        builder_.connect(before.forward, after.forward);
        builder_.connect(before.forward.back(), after.forward.back());
        builder_.connect(after.backward, before.backward);
    }

    std::vector<Turn> turns_between(const std::vector<ArmPlan>& arms) const {
        const int count = static_cast<int>(arms.size());
        std::vector<Turn> turns;
        for (int arm = 0; arm < count; ++arm) {
            const int in = arms[arm].section.backward;
            const int through = arms[arm].section.forward;
            const int right = (arm + 1) % 4;
            const int ahead = (arm + 2) % 4;
            const int left = (arm + 3) % 4;
            if (left < count) turns.push_back({arm, 0, left, 0});
            for (int lane = 0; lane < through && ahead < count; ++lane)
                turns.push_back({arm, lane + in - through, ahead, lane});
            if (right < count) turns.push_back({arm, in - 1, right, arms[right].section.forward - 1});
        }
        if (count == 3 && arms[1].section.forward == 3)
            turns.insert(turns.end(), {{1, 1, 0, 1}, {0, 2, 1, 1}});
        return turns;
    }

    JunctionPlan junction() {
        const bool is_skewed = facts_.angle == Angle::skewed;
        const double side = -pi / 2 + either_way(random_, is_skewed ? 22 : 0, is_skewed ? 36 : 6) * degree;
        std::vector<double> angles{-pi, side, either_way(random_, 0, is_skewed ? 12 : 7) * degree};
        if (facts_.layout == Layout::crossroads)
            angles.push_back(side + pi + either_way(random_, 0, 5) * degree);
        const int count = static_cast<int>(angles.size());
        const double stagger = facts_.angle == Angle::staggered ? either_way(random_, 6, 9) : 0;

        JunctionPlan plan{.lane_width = width_};
        for (int arm = 0; arm < count; ++arm) {
            const bool is_side = arm % 2 == 1;
            const int lanes = is_side && facts_.side_road == SideRoad::narrow ? 1 : lanes_;
            const bool has_pocket =
                facts_.turn_lanes == Presence::present && !is_side && (arm + 3) % 4 < count;
            const Control sign = facts_.priority == Priority::stop ? Control::stop : Control::give_way;
            plan.arms.push_back({.curvature = arm_curvature(),
                                 .section = {lanes, lanes + has_pocket, is_side ? 0 : median_},
                                 .control = facts_.priority == Priority::lights ? Control::traffic_light
                                            : is_side                           ? sign
                                                                                : Control::none});
        }
        const auto half_width = [&](int arm) {
            const Section& section = plan.arms[arm].section;
            return (width_ * (section.forward + section.backward) + section.median) / 2;
        };
        const double kerb = random_.uniform(4, 8);
        for (int arm = 0; arm < count; ++arm) {
            double clear = 0;
            for (int other = 1 - arm % 2; other < count; other += 2) {
                const double between = angles[other] - angles[arm];
                clear = std::max(clear, (half_width(other) + half_width(arm) * std::abs(std::cos(between))) /
                                            std::abs(std::sin(between)));
            }
            const Vec2 mouth =
                (clear + kerb + (arm % 2 == 0 ? std::abs(stagger) : 0)) * direction_of(angles[arm]);
            plan.arms[arm].mouth = {mouth + Vec2{arm % 2 == 1 ? (arm - 2) * stagger : 0, 0}, angles[arm]};
        }
        plan.turns = turns_between(plan.arms);
        return plan;
    }

    void roundabout() {
        const int count = facts_.arms == Arms::three ? 3 : 4;
        const double median = std::min(median_, 2.5);
        const double half_mouth = lanes_ * width_ + median / 2 + 3;
        const double outer = half_mouth * (count == 3 ? 1.8 : 2.1) + random_.uniform(0, lanes_ == 1 ? 8 : 4);
        const double island = outer - (lanes_ - 0.5) * width_;
        const double half_angle = std::asin(half_mouth / outer);
        const double slack = std::max(0.0, pi / count - half_angle - 3 / island);
        std::vector<double> angles{-pi};
        for (int arm = 1; arm < count; ++arm)
            angles.push_back(-pi + 2 * pi * arm / count + either_way(random_, 0, std::min(slack, 0.4)));
        angles.push_back(pi);

        const double mouth = outer + random_.uniform(7, 9);
        std::vector<LaneBuilder::Road> arms;
        std::vector<Bundle> ring;
        for (int arm = 0; arm < count; ++arm) {
            arms.push_back(builder_.add_arm({{mouth * direction_of(angles[arm]), angles[arm]},
                                             arm_curvature(),
                                             {lanes_, lanes_, median},
                                             Control::give_way},
                                            arm == 0));
            ring.push_back(builder_.add_lanes(arc({{island, 0}, pi / 2}, island * (angles[arm] + half_angle),
                                                  island * (angles[arm + 1] - half_angle), 1 / island),
                                              lanes_));
        }
        for (int arm = 0; arm < count; ++arm) {
            const Bundle& before = ring[(arm + count - 1) % count];
            builder_.connect(before, arms[arm].forward);
            builder_.connect(before, ring[arm]);
            builder_.connect(arms[arm].backward, ring[arm]);
        }
    }

    const Facts& facts_;
    Random& random_;
    int lanes_;
    double width_;
    double median_;
    LaneBuilder builder_;
};

double speed_limit(const Facts& facts, Random& random) {
    double kmh = random.chance(0.75) ? 50 : 40;
    if (facts.setting == Setting::country) kmh = is_at_grade(facts.layout) ? 70 : 10 * random.integer(7, 8);
    if (facts.setting == Setting::motorway) kmh = 10 * random.integer(10, 12);
    return kmh / 3.6;
}

}  // namespace

DrawnLayout procedural_layout(const Facts& facts, Random& random, const Spine* spine) {
    return Draughtsman(facts, random).draw(spine);
}

void add_heights_and_limits(LaneGraph& graph, const Facts& facts, Random& random) {
    const double grade = facts.slope == Slope::hill ? either_way(random, 0.04, 0.08) : 0;
    const double limit = speed_limit(facts, random);
    for (GraphLane& lane : graph.lanes) {
        std::ranges::transform(lane.centre.points(), lane.z.begin(),
                               [&](Vec2 point) { return grade * point.x; });
        lane.speed_limit = limit;
    }
}

}  // namespace nearmiss::scene
