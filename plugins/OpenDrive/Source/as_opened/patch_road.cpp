#include "plugins/OpenDrive/Source/as_opened/patch_road.h"

#include <numeric>
#include <set>

#include "plugins/OpenDrive/Source/layers.h"
#include "runtime/io/xml/speeds.h"
#include "runtime/road/edit/ends.h"
#include "runtime/road/edit/stations.h"
#include "runtime/road/origins.h"
#include "runtime/road/reference_line.h"

namespace nearmiss::opendrive {
namespace {

using road_edit::find_id;

/// The section of the opened file that a section was cut from.
struct Donor {
    const LaneSection* section = nullptr;
    Node element;
    RoadOrigin origin;  ///< From the start of the one to the start of the other.
};

std::optional<Donor> donor_of(const Road& road, std::size_t index, const OpenedRoads& opened) {
    const double start = road.sections[index].s, end = section_end(road, index),
                 middle = std::midpoint(start, end);
    const std::vector<RoadOrigin> origins = origins_of(road);
    const auto old_s = [&](double s, const std::string& id) {
        const auto gap = [&](const RoadOrigin& each) {
            return each.road == id ? std::max(each.s - s, s - each.end) : HUGE_VAL;
        };
        return s_before(*std::ranges::min_element(origins, {}, gap), s);
    };
    for (const RoadOrigin& origin : origins) {
        const auto old = opened.find(origin.road);
        if (old == opened.end() || middle < origin.s || middle > origin.end) continue;
        const Road& old_road = *old->second.road;
        Donor donor{&old_road.sections[section_at(old_road, s_before(origin, middle))]};
        for (const Node element : permanent_lanes(old->second.element).children("laneSection")) {
            if (std::max(0.0, number_in(element, "s")) == donor.section->s) donor.element = element;
        }
        // A connecting road that was fitted again has one section for all that it had.
        const auto within = [&](double s) { return std::max(0.0, old_s(s, origin.road) - donor.section->s); };
        donor.origin = {0, end - start, "", within(start), within(end)};
        return donor;
    }
    return std::nullopt;
}

Node lane_in(Node section, int id) {
    return section.child(id > 0   ? "left"
                         : id < 0 ? "right"
                                  : "center")
        .find_child([&](Node lane) {
            return lane.name() == std::string_view("lane") && number_in(lane, "id") == id;
        });
}

bool has_same_marks(const std::vector<Mark>& marks, const std::vector<Mark>& old, const RoadOrigin& origin) {
    constexpr double same_s = 0.5;
    return std::ranges::equal(road_edit::marks_between(marks, 0, origin.end),
                              road_edit::marks_between(old, origin.from, origin.to),
                              [&](const Mark& a, const Mark& b) {
                                  return a.type == b.type && a.yellow == b.yellow &&
                                         std::abs(a.s - s_after(origin, origin.from + b.s)) < same_s;
                              });
}

/// A copy of the donor's lane, with its records moved to the new section's start.
Node copy_lane(Node side, Node original, const RoadOrigin& origin) {
    const Node lane = side.append_copy(original);
    remove_records(lane, "sOffset");
    copy_records(lane, original, "sOffset", origin);
    return lane;
}

void patch_lane(Node element, Node fresh, const Lane& lane, const Lane& old, const RoadOrigin& origin) {
    set_number(element, "id", lane.id);
    if (lane.type != old.type) set_text(element, "type", fresh.attribute("type").value());
    Node links = child_of(element, "link");
    for (const Node link : children_of(links)) {
        if (link.attribute("id") && !is_temporary(link)) links.remove_child(link);
    }
    for (const Node link : fresh.child("link").children()) insert_copy(links, link);
    constexpr double same_s = 1e-6;
    const bool has_moved = origin.from > same_s || std::abs(origin.to - origin.end) > same_s;
    // A border depends on the lanes within it.
    if (lane.width != old.width || has_moved || element.child("border")) {
        remove_children(element, "border");
        take_children(element, "width", fresh);
    }
    if (!has_same_marks(lane.marks, old.marks, origin)) take_children(element, "roadMark", fresh);
    if (lane.speed_limit != old.speed_limit) take_children(element, "speed", fresh);
}

void add_section(Node lanes, Node fresh, const Road& road, std::size_t index, const OpenedRoads& opened) {
    const std::optional<Donor> donor = donor_of(road, index, opened);
    if (!donor || !donor->element) {
        insert_copy(lanes, fresh);
        return;
    }
    const LaneSection& section = road.sections[index];
    Node element = insert_copy(lanes, donor->element);
    set_number(element, "s", section.s);
    if (element.attribute("singleSide").as_bool()) element.remove_attribute("singleSide");
    for (const char* side : {"left", "center", "right"}) remove_children(element.child(side), "lane");
    const auto side_of = [&](int id) {
        return child_of(element, id > 0 ? "left" : id < 0 ? "right" : "center");
    };

    const Node old_centre = lane_in(donor->element, 0);
    const Node centre = old_centre ? copy_lane(side_of(0), old_centre, donor->origin)
                                   : side_of(0).append_copy(lane_in(fresh, 0));
    if (!has_same_marks(section.centre_marks, donor->section->centre_marks, donor->origin))
        take_children(centre, "roadMark", lane_in(fresh, 0));
    for (const Lane& lane : section.lanes) {
        const Lane* old = find_id(donor->section->lanes, origin_of(road, lane));
        if (const Node original = old ? lane_in(donor->element, old->id) : Node())
            patch_lane(copy_lane(side_of(lane.id), original, donor->origin), lane_in(fresh, lane.id), lane,
                       *old, donor->origin);
        else
            side_of(lane.id).append_copy(lane_in(fresh, lane.id));
    }
    for (const char* name : {"left", "center", "right"}) {
        Node side = element.child(name);
        // What a side holds beside its lanes comes after them.
        for (const Node child : children_of(side)) {
            if (child.name() != std::string_view("lane")) side.append_move(child);
        }
        if (!side.child("lane")) element.remove_child(side);
    }
}

/// The road's types, cross-falls and temporary lanes, from each stretch that it is made of.
void carry_records(const ChangedRoad& changed, const OpenedRoads& opened) {
    const auto temporary_lanes = [](Node road) {
        return road.find_child([](Node child) {
            return child.name() == std::string_view("lanes") && child != permanent_lanes(child.parent());
        });
    };
    Node element = changed.element;
    for (const Node parent : {element, element.child("lateralProfile"), temporary_lanes(element)})
        remove_records(parent, "s");
    for (const RoadOrigin& origin : origins_of(*changed.road)) {
        const auto old = opened.find(origin.road);
        if (old == opened.end()) continue;
        const Node donor = old->second.element;
        copy_records(element, donor, "s", origin);
        if (const Node profile = donor.child("lateralProfile"))
            copy_records(child_of(element, "lateralProfile"), profile, "s", origin);
        if (const Node layer = temporary_lanes(donor)) {
            if (!temporary_lanes(element)) remove_records(insert_copy(element, layer), "s");
            copy_records(temporary_lanes(element), layer, "s", origin);
        }
    }
    if (!temporary_lanes(element).child("laneSection")) element.remove_child(temporary_lanes(element));
}

/// The limit that all its driving lanes have, if they have one.
std::optional<double> common_limit(const Road& road) {
    std::set<std::optional<double>> limits;
    for (const LaneSection& section : road.sections) {
        for (const Lane& lane : section.lanes) {
            if (lane.type == LaneType::driving) limits.insert(lane.speed_limit);
        }
    }
    return limits.size() == 1 ? *limits.begin() : std::nullopt;
}

/// Some players read only the road's limit, and not those of its lanes.
void set_road_limit(Node road, double limit) {
    constexpr double digits = 1e6;
    for (const Node type : road.children("type")) {
        const Node speed = type.child("speed");
        if (const auto unit = xml::speed_unit(speed.attribute("unit").value(), 1); speed && unit)
            set_number(speed, "max", std::round(limit / *unit * digits) / digits);
    }
}

}  // namespace

void patch_road(const ChangedRoad& changed, const Road& base, const OpenedRoads& opened) {
    const auto& [pointer, fresh, element] = changed;
    const Road& road = *pointer;
    set_text(element, "id", road.id);
    if (road.predecessor != base.predecessor)
        take_children(child_of(element, "link"), "predecessor", fresh.child("link"));
    if (road.successor != base.successor)
        take_children(child_of(element, "link"), "successor", fresh.child("link"));
    if (road.curves != base.curves) {
        set_number(element, "length", road.length());
        take_children(child_of(element, "planView"), "geometry", fresh.child("planView"));
    }
    if (origins_of(road) != origins_of(base)) carry_records(changed, opened);
    if (road.elevation != base.elevation)
        take_children(child_of(element, "elevationProfile"), "elevation", fresh.child("elevationProfile"));
    if (road.superelevation != base.superelevation || origins_of(road) != origins_of(base))
        take_children(road.superelevation.empty() ? element.child("lateralProfile")
                                                  : child_of(element, "lateralProfile"),
                      "superelevation", fresh.child("lateralProfile"));
    if (const auto limit = common_limit(road); limit && limit != common_limit(base))
        set_road_limit(element, *limit);

    const Node lanes = permanent_lanes(element);
    if (road.lane_offset != base.lane_offset) take_children(lanes, "laneOffset", fresh.child("lanes"));
    remove_children(lanes, "laneSection");
    for (std::size_t index = 0; const Node section : fresh.child("lanes").children("laneSection"))
        add_section(lanes, section, road, index++, opened);
}

}  // namespace nearmiss::opendrive
