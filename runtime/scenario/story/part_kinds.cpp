#include "runtime/scenario/story/kinds.h"

namespace nearmiss::story {
namespace {

using namespace rows;
using Q = Quantity;

std::vector<KindInfo> place_kinds() {
    const FieldInfo road = required(typed("road", FieldType::text));
    // `time` and `weight` are those of a path's point. A relative heading is added to the place's own.
    return all_as(
        Category::place,
        {number("heading", Q::angle), flag("heading_is_relative"), number("time", Q::time, "0"),
         number("weight", Q::none, "1")},
        // It lies `ahead` further along the lane there, or straight on if it does not face along one.
        {{.name = "world",
          .forms = {{"({x}, {y})"}},
          .fields = {required(number("x", Q::length)), required(number("y", Q::length)),
                     number("z", Q::length), number("pitch", Q::angle, "0"), number("ahead", Q::length)}},
         {.name = "lane",
          .forms = {{phrase("lane {lane} of road {road} at {s}")}},
          .fields = {road, required(typed("lane", FieldType::integer)), required(number("s", Q::length)),
                     number("offset", Q::length, "0")}},
         {.name = "road",
          .forms = {{phrase("road {road} at {s}, {t} to the left")}},
          .fields = {road, required(number("s", Q::length)), number("t", Q::length, "0")}},
         // `ahead` and its `lanes` and `offset` are as `other` sees them. `ds` and its are the road's.
         {.name = "relative_lane",
          .forms = {{phrase("{ahead} ahead of {other}, {lanes} lane(s) to the left"), {{"ahead", "30"}}},
                    {phrase("{ds} along the road from {other}, {lanes} lane(s) to the left"), {}, false}},
          .fields = {required(other()), number("ahead", Q::length), number("ds", Q::length, "0"),
                     typed("lanes", FieldType::integer, "0"), number("offset", Q::length, "0")}},
         {.name = "relative_road",
          .forms = {{phrase("{ds} along the road from {other}, {dt} to the left"), {}, false}},
          .fields = {required(other()), number("ds", Q::length, "0"), number("dt", Q::length, "0")}},
         {.name = "relative",
          .forms = {{phrase("({dx}, {dy}) from {other}"), {}, false}},
          .fields = {required(other()), number("dx", Q::length, "0"), number("dy", Q::length, "0"),
                     number("dz", Q::length, "0"), choice("axes", {phrase("actor"), phrase("world")})}},
         // Where `other` is, or else `s` along the route: in `lane` with `offset`, or `t` to its left. An
         // actor that is put there takes the route.
         {.name = "on_route",
          .forms = {{phrase("{s} along a route"), {}, false}},
          .fields = {other(), number("s", Q::length, "0"), typed("lane", FieldType::integer),
                     number("offset", Q::length, "0"), number("t", Q::length, "0")},
          .parts = {{"route", Category::route, true}}},
         {.name = "on_path",
          .forms = {{phrase("{s} along a path"), {}, false}},
          .fields = {number("s", Q::length, "0"), number("t", Q::length, "0")},
          .parts = {{"path", Category::path, true}}}});
}

std::vector<KindInfo> path_kinds() {
    const PartInfo points{"point", Category::place, true, true};
    return all_as(Category::path, {flag("is_closed")},
                  {{.name = "polyline", .forms = {{phrase("a polyline")}}, .parts = {points}},
                   // See recorded_path.h.
                   {.name = "recorded",
                    .forms = {{phrase("a recorded path")}},
                    .fields = {required(typed("points", FieldType::text))}},
                   // Each segment lasts until the next one's `time`, and the last until `end_time`.
                   {.name = "clothoids",
                    .forms = {{phrase("clothoids")}},
                    .fields = {number("end_time", Q::time, "0")},
                    .parts = {{"segment", Category::item, true, true}}},
                   {.name = "nurbs",
                    .forms = {{phrase("a NURBS of order {order}")}},
                    .fields = {required(typed("order", FieldType::integer))},
                    .parts = {points, {"knot", Category::item, true, true}}}});
}

/// The kind of an item is also its role.
std::vector<KindInfo> item_kinds() {
    return all_as(Category::item, {},
                  // It starts at `place`, or else where the one before it ends or the actor is, and is turned
                  // by `turn`.
                  {{.name = "segment",
                    .forms = {{phrase("a clothoid of {length}")}},
                    .fields = {required(amount("length", Q::length)), number("curvature", Q::curvature, "0"),
                               number("end_curvature", Q::curvature, "0"), number("turn", Q::angle, "0"),
                               number("time", Q::time, "0")},
                    .parts = {{"place", Category::place}}},
                   {.name = "knot", .forms = {{"{value}"}}, .fields = {required(number("value", Q::none))}},
                   {.name = "entry",
                    .forms = {{phrase("{speed} after {time}")}, {"{speed}"}},
                    .fields = {required(number("speed", Q::speed)), number("time", Q::time)}},
                   // Counted to the actor's left. A missing end is open.
                   {.name = "lanes",
                    .forms = {{phrase("lanes {from} to {to}")}},
                    .fields = {typed("from", FieldType::integer), typed("to", FieldType::integer)}}});
}

}  // namespace

std::vector<KindInfo> part_kinds() {
    std::vector<KindInfo> kinds{{.name = "waypoints",
                                 .category = Category::route,
                                 .forms = {{phrase("a route")}},
                                 .parts = {{"point", Category::place, true, true}}}};
    for (const auto listed : {place_kinds, path_kinds, item_kinds})
        std::ranges::move(listed(), std::back_inserter(kinds));
    return kinds;
}

}  // namespace nearmiss::story
