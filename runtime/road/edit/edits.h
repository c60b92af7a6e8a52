#pragma once

#include <set>

#include "runtime/core/error.h"
#include "runtime/road/drawn/drawn_roads.h"

// Edits of a road network, as values, for the editor and the command line alike. docs/roads.md describes
// them for users.

namespace nearmiss::road_edit {

/// An edit that would break the road.
struct Refusal : Error {
    template <class... Args>
    Refusal(Vec2 where, fmt::format_string<Args...> format, Args&&... args)
        : Error(format, std::forward<Args>(args)...), place(where) {}

    Vec2 place;
};

inline constexpr int max_lanes_on_a_side = 12;
inline constexpr double narrowest_lane = 0.2;
inline constexpr double narrowest_driving_lane = 2;
inline constexpr double widest_lane = 20;
inline constexpr double highest_limit = 400 / 3.6;

struct End {
    std::string road;
    Contact contact = Contact::start;

    auto operator<=>(const End&) const = default;
};

/// Some or all of a road. Its tapers lie within it.
struct Stretch {
    std::string road;
    std::optional<double> from;
    std::optional<double> to;
    std::optional<double> at;     ///< Where a lane has the id that the edit gives. Otherwise the middle.
    std::optional<double> taper;  ///< Its length. Otherwise what suits the speed limit.
};

/// Of the reference line, looking towards rising s.
enum class Side { right, left };
constexpr auto names_of(Side) {
    return std::to_array<std::string_view>({"right", "left"});
}

enum class Turn { left, straight, right, u_turn };
constexpr auto names_of(Turn) {
    return std::to_array<std::string_view>({"left", "straight", "right", "u-turn"});
}

/// So many driving lanes throughout. A side without a number stays as it is.
struct SetLaneCounts {
    Stretch stretch;
    std::optional<int> right;
    std::optional<int> left;
};

struct AddLane {
    Stretch stretch;
    Side side = Side::right;
    LaneType type = LaneType::driving;
    bool is_inner = false;        ///< Inside the driving lanes. Otherwise where its type usually lies.
    std::optional<double> width;  ///< Otherwise its neighbour's, or what is usual for its type.
};

/// A lane for one turn alone, before the junction at `end`.
struct AddTurnLane {
    End end;
    Turn turn = Turn::left;
    double length = 60;  ///< With its taper.
};

/// A lane that takes the traffic which joins from the kerb side at `end`, and then merges.
struct AddAccelerationLane {
    End end;
    double length = 150;  ///< With its taper.
};

struct RemoveLane {
    Stretch stretch;
    int lane = 0;
};

struct SetLaneWidth {
    Stretch stretch;
    std::optional<int> lane;  ///< Otherwise all driving lanes.
    double width = 0;
};

struct SetLaneType {
    Stretch stretch;
    int lane = 0;
    LaneType type = LaneType::driving;
};

struct SetLimit {
    Stretch stretch;
    std::optional<int> lane;  ///< Otherwise all.
    double speed = 0;
};

/// The line on a lane's outer edge. That of lane 0 is the centre line.
struct SetMark {
    Stretch stretch;
    int lane = 0;
    MarkType type = MarkType::solid;
    bool yellow = false;
};

/// The sign or light for the traffic that heads for `end`. Lights at a junction come and go on all its arms.
struct SetControl {
    End end;
    Control control = Control::none;
    std::optional<double> s;  ///< Otherwise at the end.
};

struct AddCrossing {
    std::string road;
    double s = 0;
    double width = 4;
};

/// The one that is nearest to `s`.
struct RemoveCrossing {
    std::string road;
    double s = 0;
};

/// The turns that the junction at `end` allows.
struct SetTurns {
    End end;
    std::set<Turn> turns;
    std::optional<int> lane;  ///< Otherwise from the road as a whole.
};

/// Bends the road smoothly. An end takes the roads that it is linked to with it, and leaves a junction's
/// other arms where they are.
struct MovePoint {
    std::string road;
    double s = 0;
    Vec2 by;
    std::optional<double> reach;  ///< How far to each side the road follows.
};

struct MoveJunction {
    std::string junction;
    Vec2 by;
};

/// A crest, or with a negative `by` a dip. At an end it makes a slope, and all that meets there rises too.
struct Raise {
    std::string road;
    double s = 0;
    double by = 0;
    std::optional<double> reach;
};

struct SplitRoad {
    std::string road;
    double s = 0;
};

/// Two roads that are linked become one. Otherwise a new road joins their nearest open ends.
struct JoinRoads {
    std::string road;
    std::string other;
};

struct DeleteRoad {
    std::string road;
};

/// It continues an open end at which it starts or stops, and has a junction wherever else it meets a road.
struct DrawRoad {
    RoadStroke stroke;
    bool pavements = true;
    bool bridges = false;                   ///< It passes over the roads that it crosses.
    DrivingSide side = DrivingSide::right;  ///< On an empty map.
};

/// Of the whole network. Each lane's traffic turns round.
struct SetDrivingSide {
    DrivingSide side = DrivingSide::right;
};

using Edit =
    std::variant<SetLaneCounts, AddLane, AddTurnLane, AddAccelerationLane, RemoveLane, SetLaneWidth,
                 SetLaneType, SetLimit, SetMark, SetControl, AddCrossing, RemoveCrossing, SetTurns, MovePoint,
                 MoveJunction, Raise, SplitRoad, JoinRoads, DeleteRoad, DrawRoad, SetDrivingSide>;

struct Result {
    RoadNetwork network;
    /// The roads that are new or changed, with their origins in the network from before this edit.
    std::vector<Road> changed;
    std::set<std::string> replaced;  ///< The ids of the roads from before that are changed or gone.
    std::set<std::string> retimed;   ///< The lights whose old programs would conflict with new lights.
    std::vector<std::string> notes;  ///< What else the edit had to do, as sentences.
};

/// Fits again the junctions that the edit touches, and leaves every other road as it is. Throws a `Refusal`
/// if the result would be broken, and an `Error` if the edit names what does not exist.
Result apply(const RoadNetwork& network, const Edit& edit);

}  // namespace nearmiss::road_edit
