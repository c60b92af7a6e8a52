#pragma once

#include <array>
#include <vector>

#include "models/scene/scene.h"

namespace nearmiss::scene {

/// `lane_points` evenly spaced poses.
using Spine = std::vector<Pose>;
/// Lanes side by side, from the middle of the road outwards.
using Bundle = std::vector<int>;

Pose advanced(const Pose& from, double length, double curvature);
/// From `from` to `to` metres along an arc through `origin`, which runs straight beyond `curved` metres.
Spine arc(const Pose& origin, double from, double to, double curvature, double curved = 1e3);
Spine reversed(Spine spine);

/// A road's lanes, seen along its spine, which runs down the middle of them all.
struct Section {
    int forward = 0;
    int backward = 0;
    double median = 0;
};

/// An arm of a junction. Its spine leads away, so its backward lanes come in.
struct ArmPlan {
    Pose mouth;
    double curvature = 0;
    Section section;
    Control control = Control::none;
};

/// Lanes are counted from the middle of the road.
struct Turn {
    int from_arm = 0;
    int from_lane = 0;
    int to_arm = 0;
    int to_lane = 0;

    bool operator==(const Turn&) const = default;
};

/// Arms go anticlockwise from the west, so the next arm is a right turn away. A T has no northern one.
struct JunctionPlan {
    std::vector<ArmPlan> arms;
    std::vector<Turn> turns;
    double lane_width = 0;
};

/// A right-hand road to train on, centred on the origin with its main road along x. Each kind of layout lists
/// its lanes in a fixed order.
struct DrawnLayout {
    LaneGraph graph;
    std::vector<Pose> entries;  ///< The middles of the main road's ends, heading in.
};

/// Makes a layout's lanes. They are level, and have no speed limit.
class LaneBuilder {
public:
    struct Road {
        Bundle forward;
        Bundle backward;
    };

    explicit LaneBuilder(double lane_width) : width_(lane_width) {}

    /// `count` lanes to the right of the spine, the first `gap` metres from it.
    Bundle add_lanes(const Spine& spine, int count, double gap = 0);
    Road add_road(const Spine& spine, const Section& section);
    /// It runs to the scene's edge.
    Road add_arm(const ArmPlan& arm, bool is_entry);
    void add_entry(const Pose& entry) { layout_.entries.push_back(entry); }

    /// Only once all other lanes are there.
    void connect(int from, int to);
    void connect(const Bundle& from, const Bundle& to);

    DrawnLayout finish() && { return std::move(layout_); }

private:
    int add(GraphLane lane);

    double width_;
    DrawnLayout layout_;
    std::vector<std::array<Pose, 2>> ends_;  ///< Exact, where a polyline knows only its chords' headings.
};

DrawnLayout layout_of(const JunctionPlan& plan);

}  // namespace nearmiss::scene
