#include "plugins/OpenScenario/Source/story/fields.h"
#include "plugins/OpenScenario/Source/story/terms.h"
#include "runtime/scenario/story/recorded_path.h"

// Places, routes and paths.

namespace nearmiss::openscenario {
namespace {

using Node = pugi::xml_node;
using story::Category;
using xml::add;

Node add_relative(Node position, const char* name, const Fields& place) {
    return add(position, name, {{"entityRef", place.other()}});
}

Node write_world(Node position, const Fields& place) {
    place.require(!place.has("ahead"), "distance ahead");
    const Node element =
        place.set(add(position, "WorldPosition"), {{"x", "x"}, {"y", "y"}, {"z", "z"}, {"h", "heading"}});
    if (place.clause.fields.contains("pitch")) place.set(element, {{"p", "pitch"}});
    return {};
}

Node write_relative_lane(Node position, const Fields& place) {
    const Node element = add_relative(position, "RelativeLanePosition", place);
    if (place.has("ahead")) place.require_version(1);
    return place.set(element, {{"dLane", "lanes"},
                               place.has("ahead") ? std::pair("dsLane", "ahead") : std::pair("ds", "ds"),
                               {"offset", "offset"}});
}

Node write_on_route(Node position, const Fields& place) {
    const Node element = add(position, "RoutePosition");
    place.writer.write_route(add(element, "RouteRef"), *place.part("route"));
    const Node where = add(element, "InRoutePosition");
    if (place.has("other")) {
        add_relative(where, "FromCurrentEntity", place);
    } else if (place.has("lane")) {
        place.set(add(where, "FromLaneCoordinates"),
                  {{"pathS", "s"}, {"laneId", "lane"}, {"laneOffset", "offset"}});
    } else {
        place.set(add(where, "FromRoadCoordinates"), {{"pathS", "s"}, {"t", "t"}});
    }
    return element;
}

/// Returns the element, if that may hold an <Orientation>.
Node write_kind(Node position, const Fields& place) {
    const std::string& kind = place.clause.kind;
    if (kind == "world") return write_world(position, place);
    if (kind == "relative_lane") return write_relative_lane(position, place);
    if (kind == "on_route") return write_on_route(position, place);
    if (kind == "lane")
        return place.set(add(position, "LanePosition"),
                         {{"roadId", "road"}, {"laneId", "lane"}, {"s", "s"}, {"offset", "offset"}});
    if (kind == "road")
        return place.set(add(position, "RoadPosition"), {{"roadId", "road"}, {"s", "s"}, {"t", "t"}});
    if (kind == "relative_road")
        return place.set(add_relative(position, "RelativeRoadPosition", place), {{"ds", "ds"}, {"dt", "dt"}});
    if (kind == "relative") {
        const char* name = place.is("axes", "actor") ? "RelativeObjectPosition" : "RelativeWorldPosition";
        const Node element = place.set(add_relative(position, name, place), {{"dx", "dx"}, {"dy", "dy"}});
        return place.clause.fields.contains("dz") ? place.set(element, {{"dz", "dz"}}) : element;
    }
    place.require(kind == "on_path", "kind of place");
    place.require_version(1);
    const Node element = place.set(add(position, "TrajectoryPosition"), {{"s", "s"}, {"t", "t"}});
    place.writer.write_path(add(element, "TrajectoryRef"), *place.part("path"));
    return element;
}

/// Adds an element for each of the path's points, with its <Position>.
void write_points(Node shape, const char* name, const Fields& path) {
    const bool is_timed = std::ranges::any_of(
        path.clause.parts, [](const Clause& part) { return part.fields.contains("time"); });
    for (const Clause& part : path.clause.parts) {
        if (part.role != "point") continue;
        const Fields point(path.writer, part, Category::place);
        const Node element = add(shape, name);
        if (is_timed || path.writer.minor() == 0) point.set(element, {{"time", "time"}});
        if (path.clause.kind == "nurbs") point.set(element, {{"weight", "weight"}});
        path.writer.write_place(add(element, "Position"), part);
    }
}

void write_clothoids(Node shape, const Fields& path) {
    const Fields first(path.writer, path.clause.parts.front(), Category::item);
    if (path.clause.parts.size() == 1 && first.part("place") && first.is_number("turn", 0) &&
        !first.is_number("length", 0)) {
        const Node clothoid =
            first.set(add(shape, "Clothoid"),
                      {{"curvature", "curvature"}, {"length", "length"}, {"startTime", "time"}});
        path.set(clothoid, {{"stopTime", "end_time"}});
        const std::string change = minus(first.raw("end_curvature"), first.raw("curvature"));
        xml::set(clothoid, {path.writer.minor() == 0 ? "curvatureDot" : "curvaturePrime",
                            path.writer.text(over(change, first.raw("length")))});
        return path.writer.write_place(add(clothoid, "Position"), *first.part("place"));
    }
    path.require_version(3);
    const Node spline = path.set(add(shape, "ClothoidSpline"), {{"timeEnd", "end_time"}});
    for (const Clause& part : path.clause.parts) {
        const Fields segment(path.writer, part, Category::item);
        const Node element =
            segment.set(add(spline, "ClothoidSplineSegment"), {{"curvatureStart", "curvature"},
                                                               {"curvatureEnd", "end_curvature"},
                                                               {"length", "length"},
                                                               {"hOffset", "turn"},
                                                               {"timeStart", "time"}});
        if (const Clause* start = segment.part("place"))
            path.writer.write_place(add(element, "PositionStart"), *start);
    }
}

/// The schema wants two points, and a story is content with one.
void repeat_only_child(Node parent) {
    if (parent.first_child() == parent.last_child()) parent.append_copy(parent.first_child());
}

}  // namespace

void ClauseWriter::write_place(Node position, const Clause& place) const {
    const Fields fields(*this, place, Category::place);
    const Node element = write_kind(position, fields);
    if (!element || !fields.has("heading")) return;
    const bool is_relative = fields.is("heading_is_relative", "true");
    fields.set(add(element, "Orientation", {{"type", is_relative ? "relative" : "absolute"}}),
               {{"h", "heading"}});
}

void ClauseWriter::write_route(Node parent, const Clause& route) const {
    const Node element = add(parent, "Route", {{"name", "route"}, {"closed", false}});
    for (const Clause& point : route.parts)
        write_place(add(add(element, "Waypoint", {{"routeStrategy", "shortest"}}), "Position"), point);
    repeat_only_child(element);
}

void ClauseWriter::write_path(Node parent, const Clause& path) const {
    if (path.kind == "recorded") return write_path(parent, story::as_polyline(path));
    const Fields fields(*this, path, Category::path);
    const Node shape =
        add(fields.set(add(parent, "Trajectory", {{"name", "path"}}), {{"closed", "is_closed"}}), "Shape");
    if (path.kind == "clothoids") return write_clothoids(shape, fields);
    if (path.kind == "polyline") {
        write_points(add(shape, "Polyline"), "Vertex", fields);
        return repeat_only_child(shape.first_child());
    }
    fields.require(path.kind == "nurbs", "kind of path");
    const Node nurbs = fields.set(add(shape, "Nurbs"), {{"order", "order"}});
    write_points(nurbs, "ControlPoint", fields);
    for (const Clause& part : path.parts) {
        if (part.role == "knot")
            Fields(*this, part, Category::item).set(add(nurbs, "Knot"), {{"value", "value"}});
    }
}

}  // namespace nearmiss::openscenario
