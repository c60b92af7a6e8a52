#pragma once

#include <array>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "runtime/core/names.h"
#include "runtime/geometry/vector.h"
#include "runtime/road/scenery.h"

// Roads as reference lines with lane sections, with OpenDRIVE's conventions: s runs along the reference
// line and t to its left; lanes on the left have positive ids; links follow s, not the traffic.

namespace nearmiss {

/// a + b·ds + c·ds² + d·ds³, where ds is measured from `s`.
struct Cubic {
    double s = 0;
    double a = 0;
    double b = 0;
    double c = 0;
    double d = 0;

    bool operator==(const Cubic&) const = default;
};

/// A piecewise cubic, in order of `s`. It is 0 where it has no piece.
using Profile = std::vector<Cubic>;

/// Curvature changes linearly with s, so this is also a line (both 0) or an arc (both equal).
struct Clothoid {
    double start_curvature = 0;
    double end_curvature = 0;

    bool operator==(const Clothoid&) const = default;
};

/// u(p) and v(p) in the frame of the start pose, lowest power first, for p from 0 to 1.
struct ParametricCubic {
    std::array<double, 4> u{};
    std::array<double, 4> v{};

    bool operator==(const ParametricCubic&) const = default;
};

/// One piece of a reference line.
struct Curve {
    double s = 0;
    Pose start;
    double length = 0;
    std::variant<Clothoid, ParametricCubic> shape;

    bool operator==(const Curve&) const = default;
};

enum class LaneType { driving, biking, sidewalk, parking, shoulder, median, other };
constexpr auto names_of(LaneType) {
    return std::to_array<std::string_view>(
        {"driving", "biking", "sidewalk", "parking", "shoulder", "median", "other"});
}

enum class MarkType { none, solid, broken, double_solid, curb };
constexpr auto names_of(MarkType) {
    return std::to_array<std::string_view>({"none", "solid", "broken", "double_solid", "curb"});
}

/// Paint on a lane's outer edge, from `s` (within the section) to the next mark.
struct Mark {
    double s = 0;
    MarkType type = MarkType::none;
    bool yellow = false;

    bool operator==(const Mark&) const = default;
};

/// Which way traffic runs on a lane, compared with the way that its side of the road implies.
enum class Flow { usual, reversed, both };
constexpr auto names_of(Flow) {
    return std::to_array<std::string_view>({"usual", "reversed", "both"});
}

struct Lane {
    int id = 0;
    LaneType type = LaneType::driving;
    Profile width;  ///< By distance from the start of the section.
    std::vector<Mark> marks;
    std::vector<int> predecessors;
    std::vector<int> successors;
    std::optional<double> speed_limit;
    Flow flow = Flow::usual;
    int origin = 0;  ///< On a road with `origins`, the id that it had there; 0 if it was added since.

    bool operator==(const Lane&) const = default;
};

struct LaneSection {
    double s = 0;
    std::vector<Mark> centre_marks;
    std::vector<Lane> lanes;  ///< From left to right, so by falling id, and without lane 0.

    bool operator==(const LaneSection&) const = default;
};

enum class Contact { start, end };
constexpr auto names_of(Contact) {
    return std::to_array<std::string_view>({"start", "end"});
}

/// What a road's end meets: one end of another road or, with no contact, a junction.
struct RoadLink {
    std::string id;
    std::optional<Contact> contact;

    bool operator==(const RoadLink&) const = default;
};

enum class Control { none, give_way, stop, traffic_light };
constexpr auto names_of(Control) {
    return std::to_array<std::string_view>({"none", "give_way", "stop", "traffic_light"});
}

/// A light or sign, with its stop line at `s`. One that governs several roads is on each, with one id.
struct Signal {
    std::string id;
    Control control = Control::traffic_light;
    double s = 0;
    double t = 0;            ///< Where it stands.
    std::vector<int> lanes;  ///< The lanes that it governs.

    bool operator==(const Signal&) const = default;
};

/// A pedestrian crossing over the whole carriageway, centred on `s`.
struct Crossing {
    double s = 0;
    double width = 0;  ///< Along the road.

    bool operator==(const Crossing&) const = default;
};

enum class DrivingSide { right, left };
constexpr auto names_of(DrivingSide) {
    return std::to_array<std::string_view>({"right", "left"});
}

/// A stretch of an edited road, and the stretch of a road in the opened file that it was.
struct RoadOrigin {
    double s = 0;
    double end = 0;
    std::string road;
    double from = 0;  ///< The s there of this `s`.
    double to = 0;    ///< That of `end`. It is less than `from` if the road was turned round.

    bool operator==(const RoadOrigin&) const = default;
};

struct Road {
    std::string id;
    std::string name;
    std::string junction;  ///< Empty outside junctions.
    DrivingSide side = DrivingSide::right;
    std::vector<Curve> curves;
    Profile elevation;
    Profile lane_offset;
    std::vector<LaneSection> sections;
    std::optional<RoadLink> predecessor;
    std::optional<RoadLink> successor;
    std::vector<Signal> signals;
    std::vector<Crossing> crossings;
    Profile superelevation;  ///< The roll about the reference line; the left side rises with it.
    /// In order of s. Empty for a road that is new, or whose lanes and s are still those of the file.
    std::vector<RoadOrigin> origins;

    double length() const { return curves.empty() ? 0 : curves.back().s + curves.back().length; }
    bool operator==(const Road&) const = default;
};

struct LaneLink {
    int from = 0;
    int to = 0;

    bool operator==(const LaneLink&) const = default;
};

/// `incoming` enters `connecting` at that road's `contact`.
struct Connection {
    std::string incoming;
    std::string connecting;
    Contact contact = Contact::start;
    std::vector<LaneLink> lanes;

    bool operator==(const Connection&) const = default;
};

struct Junction {
    std::string id;
    bool direct = false;  ///< Its connections lead straight to ordinary roads.
    std::vector<Connection> connections;

    bool operator==(const Junction&) const = default;
};

/// Where on the earth a map lies.
struct GeoReference {
    std::string projection;  ///< As a PROJ string. Empty if it is not known.
    Pose origin;             ///< Of the map, in the projection.

    bool operator==(const GeoReference&) const = default;
};

struct RoadNetwork {
    std::vector<Road> roads;
    std::vector<Junction> junctions;
    /// The bytes of the OpenDRIVE file that this was read from. An export keeps what no edit has touched.
    std::string opendrive_source;
    GeoReference geo_reference;
    std::vector<SceneryObject> scenery;
    /// To whoever made the map's data, where its licence asks for that. Exports repeat it.
    std::string credit;
    /// The user has drawn or changed a road, so a prompt must not generate the network again.
    bool edited = false;

    bool operator==(const RoadNetwork&) const = default;
};

}  // namespace nearmiss
