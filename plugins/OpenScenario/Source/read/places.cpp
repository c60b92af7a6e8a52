#include "plugins/OpenScenario/Source/read/places.h"

#include "plugins/OpenScenario/Source/read/document.h"
#include "runtime/core/phrase.h"
#include "runtime/scenario/story/recorded_path.h"

namespace nearmiss::openscenario {
namespace {

using story::Category;

/// A polyline with more vertices is a recording, which nobody edits point by point.
constexpr std::size_t most_single_vertices = 24;

/// A coordinate that CARLA counts the other way.
void take_mirrored(Draft& place, const char* field, const Element& element, const char* attribute,
                   const Context& context) {
    place.take(field, element, attribute);
    if (context.is_left_handed) place.set(field, negated(place.clause.fields[field]));
}

/// Angles that were worked out from a quaternion may turn an entity round by a pitch and a roll of half a
/// turn each.
void take_heading(Draft& place, const Element& angles, const Context& context) {
    if (angles.has("h")) take_mirrored(place, "heading", angles, "h", context);
    const auto is_over = [&](const char* angle) {
        return std::cos(story::number_in(angles.peek(angle)).value_or(0)) < 0;
    };
    if (!is_over("p") || !is_over("r")) return;
    for (const char* angle : {"p", "r"}) angles.number(angle);
    std::string& heading = place.clause.fields.try_emplace("heading", "0").first->second;
    const auto number = story::number_in(heading);
    heading = number ? story::text_of(*number + pi) : with_replaced("${$x + pi}", {{"x", heading}});
}

void take_world(Draft& place, const Element& kind, Context& context) {
    place.take("x", kind, "x").take_if_given("z", kind, "z").take_if_given("pitch", kind, "p");
    take_mirrored(place, "y", kind, "y", context);
    take_heading(place, kind, context);
    const double pitch = kind.number("p", 0);
    if (std::abs(pitch) > pi / 2) place.set("pitch", story::text_of(std::asin(std::sin(pitch))));
    if (std::max(std::hypot(kind.number("x"), kind.number("y")), std::abs(kind.number("z", 0))) >=
        max_coordinate / 2)
        throw kind.fault(phrase("is too far from the origin"));
}

void take_lane(Draft& place, const Element& kind, Context& /*context*/) {
    place.take("road", kind, "roadId").take("lane", kind, "laneId").take("s", kind, "s");
    place.take_if_given("offset", kind, "offset");
}

void take_road(Draft& place, const Element& kind, Context& /*context*/) {
    place.take("road", kind, "roadId").take("s", kind, "s").take("t", kind, "t");
}

void take_relative_lane(Draft& place, const Element& kind, Context& context) {
    place.set("other", context.actor(kind))
        .take("lanes", kind, "dLane")
        .take_if_given("offset", kind, "offset");
    if (kind.has("dsLane")) {
        place.take("ahead", kind, "dsLane");
    } else {
        place.take_if_given("ds", kind, "ds");
    }
}

void take_relative_road(Draft& place, const Element& kind, Context& context) {
    place.set("other", context.actor(kind)).take_if_given("ds", kind, "ds").take("dt", kind, "dt");
}

void take_relative(Draft& place, const Element& kind, Context& context) {
    place.set("other", context.actor(kind)).take("dx", kind, "dx").take_if_given("dz", kind, "dz");
    take_mirrored(place, "dy", kind, "dy", context);
    place.set("axes", kind.name == "RelativeObjectPosition" ? "actor" : "world");
}

void take_on_route(Draft& place, const Element& kind, Context& context) {
    place.add("route", read_route(kind.at("RouteRef").choice(), context));
    const Element& coordinates = kind.at("InRoutePosition");
    if (const Element* orientation = kind.find("Orientation"); orientation && orientation > &coordinates)
        context.notes.assumed(
            phrase("An <Orientation> after an <InRoutePosition> counts, though esmini ignores it: {}."),
            orientation->place);
    const Element& where = coordinates.choice();
    if (where.name == "FromCurrentEntity") {
        place.set("other", context.actor(where));
    } else if (where.has("laneId")) {
        place.take("s", where, "pathS")
            .take("lane", where, "laneId")
            .take_if_given("offset", where, "laneOffset");
    } else {
        place.take("s", where, "pathS").take_if_given("t", where, "t");
    }
}

void take_on_path(Draft& place, const Element& kind, Context& context) {
    place.take("s", kind, "s").take_if_given("t", kind, "t");
    place.add("path", read_path(kind.at("TrajectoryRef").choice(), context));
}

struct PlaceReader {
    const char* kind;
    void (*take)(Draft&, const Element&, Context&);
};

const std::map<std::string_view, PlaceReader> place_readers{
    {"WorldPosition", {"world", take_world}},
    {"LanePosition", {"lane", take_lane}},
    {"RoadPosition", {"road", take_road}},
    {"RelativeLanePosition", {"relative_lane", take_relative_lane}},
    {"RelativeRoadPosition", {"relative_road", take_relative_road}},
    {"RelativeObjectPosition", {"relative", take_relative}},
    {"RelativeWorldPosition", {"relative", take_relative}},
    {"RoutePosition", {"on_route", take_on_route}},
    {"TrajectoryPosition", {"on_path", take_on_path}}};

Draft place_in(const Element& position, Context& context) {
    const Element& kind = position.choice();
    const auto reader = place_readers.find(kind.name);
    if (reader == place_readers.end()) throw kind.fault(phrase("is not supported"));
    Draft place(Category::place, reader->second.kind, kind);
    reader->second.take(place, kind, context);
    const Element* orientation = kind.name == "WorldPosition" ? nullptr : kind.find("Orientation");
    if (!orientation) return place;
    take_heading(place.set("heading", "0"), *orientation, context);
    // Version 1.3 changed the default.
    const std::string_view usual = context.minor_version >= 3 ? "relative" : "absolute";
    if (orientation->word("type", {usual, "relative", "absolute"}) == "relative")
        place.set("heading_is_relative", "true");
    return place;
}

/// Nothing unless it is a world position without parameters.
std::optional<story::RecordedPoint> as_recorded(const Clause& place) {
    if (place.kind != "world" ||
        std::ranges::any_of(place.fields, [](const auto& field) { return field.second.starts_with('$'); }))
        return std::nullopt;
    const auto number = [&](const char* name) {
        const auto found = place.fields.find(name);
        return found == place.fields.end() ? std::nullopt : story::number_in(found->second);
    };
    return story::RecordedPoint{number("time").value_or(0),
                                {*number("x"), *number("y")},
                                number("z"),
                                number("heading"),
                                number("pitch").value_or(0)};
}

Clause read_polyline(const Element& shape, Context& context) {
    Draft path(Category::path, "polyline", shape);
    for (const Element* vertex : shape.all("Vertex")) {
        context.notes.attempt(*vertex, [&] {
            path.add("point",
                     place_in(vertex->at("Position"), context).take_if_given("time", *vertex, "time").clause);
        });
    }
    if (path.clause.parts.empty()) throw shape.fault(phrase("is empty"));
    if (path.clause.parts.size() <= most_single_vertices) return path.clause;
    std::vector<story::RecordedPoint> points;
    for (const Clause& place : path.clause.parts) {
        const auto point = as_recorded(place);
        if (!point) return path.clause;
        points.push_back(*point);
    }
    return Draft(Category::path, "recorded", shape).set("points", story::field_of_points(points)).clause;
}

Draft segment_of(const Element& element) {
    constexpr double longest = 100'000;
    if (element.number("length") < 0 || element.number("length") > longest)
        throw element.fault(fmt::format(phrase("is not between 0 and {} m long"), longest));
    return Draft(Category::item, "segment", element).take("length", element, "length");
}

Clause read_clothoid(const Element& shape, Context& context) {
    Draft segment = segment_of(shape);
    segment.take("curvature", shape, "curvature").take_if_given("time", shape, "startTime");
    const char* const slope = shape.has("curvaturePrime") ? "curvaturePrime" : "curvatureDot";
    if (shape.has("curvatureDot")) shape.number("curvatureDot");
    const double end_curvature = shape.number("curvature") + shape.number(slope, 0) * shape.number("length");
    const std::string expression =
        with_replaced("${$a + $b * $c}", {{"a", shape.field("curvature")},
                                          {"b", shape.has(slope) ? shape.field(slope) : "0"},
                                          {"c", shape.field("length")}});
    segment.set("end_curvature",
                story::parameters_in(expression).empty() ? story::text_of(end_curvature) : expression);
    segment.add("place", read_place(shape.at("Position"), context));
    return Draft(Category::path, "clothoids", shape)
        .take_if_given("end_time", shape, "stopTime")
        .add("segment", segment.clause)
        .clause;
}

Clause read_spline(const Element& shape, Context& context) {
    Draft path(Category::path, "clothoids", shape);
    for (const Element* each : shape.all("ClothoidSplineSegment")) {
        Draft segment = segment_of(*each);
        segment.take("curvature", *each, "curvatureStart").take("end_curvature", *each, "curvatureEnd");
        segment.take_if_given("turn", *each, "hOffset").take_if_given("time", *each, "timeStart");
        if (const Element* start = each->find("PositionStart"))
            segment.add("place", read_place(*start, context));
        path.add("segment", segment.clause);
    }
    if (path.clause.parts.empty()) throw shape.fault(phrase("is empty"));
    return path.take_if_given("end_time", shape, "timeEnd").clause;
}

Clause read_nurbs(const Element& shape, Context& context) {
    Draft path(Category::path, "nurbs", shape);
    const std::vector<const Element*> controls = shape.all("ControlPoint"), knots = shape.all("Knot");
    if (controls.empty() || knots.empty()) throw shape.fault(phrase("is empty"));
    for (const Element* control : controls)
        path.add("point", place_in(control->at("Position"), context)
                              .take_if_given("weight", *control, "weight")
                              .take_if_given("time", *control, "time")
                              .clause);
    for (const Element* knot : knots)
        path.add("knot", Draft(Category::item, "knot", *knot).take("value", *knot, "value").clause);
    return path.take("order", shape, "order").clause;
}

}  // namespace

Clause read_place(const Element& position, Context& context) {
    return place_in(position, context).clause;
}

Clause read_route(const Element& route, Context& context) {
    route.word("closed", {"false", "0"});
    Draft draft(Category::route, "waypoints", route);
    for (const Element* waypoint : route.all("Waypoint")) {
        context.notes.attempt(*waypoint, [&] {
            waypoint->word("routeStrategy", {"shortest"});
            draft.add("point", read_place(waypoint->at("Position"), context));
        });
    }
    if (draft.clause.parts.empty()) throw route.fault(phrase("is empty"));
    return draft.clause;
}

Clause read_path(const Element& trajectory, Context& context) {
    static const std::map<std::string_view, Clause (*)(const Element&, Context&)> readers{
        {"Polyline", read_polyline},
        {"Clothoid", read_clothoid},
        {"ClothoidSpline", read_spline},
        {"Nurbs", read_nurbs}};
    const Element& shape = trajectory.at("Shape").choice();
    if (!readers.contains(shape.name)) throw shape.fault(phrase("is not supported"));
    Clause path = readers.at(shape.name)(shape, context);
    if (trajectory.flag("closed")) path.fields["is_closed"] = "true";
    return path;
}

}  // namespace nearmiss::openscenario
