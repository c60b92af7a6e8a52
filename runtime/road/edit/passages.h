#pragma once

#include <functional>

#include "runtime/road/edit/arms.h"
#include "runtime/road/fit/alignment.h"

// A junction taken apart into single lanes, whatever its connecting roads look like.

namespace nearmiss::road_edit {

struct PassageEnd {
    End end;
    int lane = 0;  ///< 0 if the edit has removed it.

    bool operator==(const PassageEnd&) const = default;
};

/// A signal on a connecting road.
struct InnerSignal {
    std::string id;
    Control control = Control::none;
    double metres = 0;  ///< From the start of the passage.
    Vec2 post;
};

/// One lane through a junction, in the direction of its traffic.
struct Passage {
    PassageEnd from;
    PassageEnd to;
    Lane lane;
    fit::Guide line;  ///< Its middle before the edit, or that of a passage beside it. May be empty.
    std::vector<InnerSignal> signals;
    std::string road;   ///< The connecting road that it is from. Empty if it is new.
    bool along = true;  ///< That road's s.

    bool is_driving() const { return lane.type == LaneType::driving; }
};

struct JunctionPlan {
    std::vector<Arm> arms;
    std::vector<Passage> passages;
    std::set<std::string> stale_roads;  ///< Connecting roads that no longer fit their arms or their passages.

    /// Null if it is no arm of this junction.
    const Arm* arm(const End& end) const;
    const Mouth* mouth(const PassageEnd& end) const;
    void remove_if(const std::function<bool(const Passage&)>& test);
};

/// A connecting road is stale if it no longer meets its lanes at an end that is `touched`.
JunctionPlan plan_of(const RoadNetwork& network, const std::string& junction,
                     const std::set<End>& touched = {});

/// The turns that traffic can take at the junction at `end`, from one lane or from any.
std::set<Turn> turns_from(const RoadNetwork& network, const End& end, std::optional<int> lane = {});

}  // namespace nearmiss::road_edit
