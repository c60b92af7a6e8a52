#include "plugins/OpenStreetMap/Source/roads/way_tags.h"

#include "runtime/io/xml/speeds.h"
#include "runtime/road/fit/carriageway.h"

namespace nearmiss::osm {
namespace {

constexpr int most_lanes = 16;
// In metres. They are round figures between the design standards of Europe and North America.
constexpr double narrowest_lane = 2.5, widest_lane = 4.5, roundabout_lane = 4.5;
constexpr double cycle_lane_width = 1.5, parallel_parking = 2, angled_parking = 4.5;
constexpr double hard_shoulder = 2.5, narrow_shoulder = 1;
constexpr double service_limit = 20 * xml::kmh, walking_pace = 7 * xml::kmh, roundabout_limit = 30 * xml::kmh;
constexpr double slip_road_limit = 60 * xml::kmh;
/// What is advised on a German motorway without a limit.
constexpr double advised_limit = 130 * xml::kmh;

double usual_lane_width(RoadClass road_class) {
    if (road_class >= RoadClass::trunk) return 3.5;
    return road_class >= RoadClass::tertiary ? 3.25 : 3;
}

/// 1 along the way's nodes, -1 against them, and 0 for both.
int one_way_of(const Tags& tags) {
    const std::string_view value = tags["oneway"];
    if (is_one_of(value, {"-1", "reverse"})) return -1;
    if (is_one_of(value, {"yes", "true", "1", "reversible"})) return 1;
    const bool is_implied = tags["highway"] == "motorway" || tags["highway"] == "motorway_link" ||
                            is_one_of(tags["junction"], {"roundabout", "circular"});
    return value.empty() && is_implied ? 1 : 0;
}

int layer_of(const Tags& tags) {
    constexpr int most_layers = 9;
    if (tags["tunnel"] == "building_passage") return 0;
    return count_in(tags["layer"], -most_layers, most_layers)
        .value_or(tags.has("bridge")   ? 1
                  : tags.has("tunnel") ? -1
                                       : 0);
}

/// Such as "cycleway:left:width", or else the same for both sides.
std::string_view side_tag(const Tags& tags, std::string_view key, std::string_view side,
                          std::string_view detail = "") {
    return tags.first_of({fmt::format("{}:{}{}", key, side, detail), fmt::format("{}:both{}", key, detail),
                          fmt::format("{}{}", key, detail)});
}

/// For keys that may name the side in their value, as in sidewalk=left. Nothing if it is not tagged.
std::optional<bool> is_on_side(const Tags& tags, std::string_view key, std::string_view side) {
    const std::string_view value = side_tag(tags, key, side);
    if (value.empty()) return std::nullopt;
    return value == side || is_one_of(value, {"both", "yes", "separate", "lane"});
}

/// The side of a way's direction that the half lies on, and whether motor traffic drives on it.
struct Side {
    std::string_view name;
    Half& half;
    bool is_driven = false;
};

std::array<Side, 2> sides_of(Layout& layout, const Tags& tags, DrivingSide driving) {
    const bool keeps_right = driving == DrivingSide::right;
    return {{{keeps_right ? "right" : "left", layout.forward, one_way_of(tags) >= 0},
             {keeps_right ? "left" : "right", layout.backward, one_way_of(tags) <= 0}}};
}

void add_parking(const Tags& tags, const Side& side) {
    const std::string_view old_style = side_tag(tags, "parking:lane", side.name);
    const bool is_old_style = is_one_of(old_style, {"parallel", "diagonal", "perpendicular", "marked"});
    if (!is_old_style &&
        !is_one_of(side_tag(tags, "parking", side.name), {"lane", "street_side", "half_on_kerb", "yes"}))
        return;
    const std::string_view orientation =
        is_old_style ? old_style : side_tag(tags, "parking", side.name, ":orientation");
    const double usual =
        is_one_of(orientation, {"diagonal", "perpendicular"}) ? angled_parking : parallel_parking;
    side.half.lanes.push_back(
        {Use::parking, length_in(side_tag(tags, "parking", side.name, ":width"), 6).value_or(usual)});
}

/// Returns whether it is a lane for cycling against a one-way road's traffic.
bool add_cycle_lane(const Tags& tags, const Side& side) {
    const std::string_view value = side_tag(tags, "cycleway", side.name);
    const bool is_opposite = value.starts_with("opposite_");
    // On a one-way road, a tag that names no side means the kerb side, or with "opposite" the far one.
    const bool names_side = !tags.first_of({fmt::format("cycleway:{}", side.name), "cycleway:both"}).empty();
    if (!names_side && side.is_driven == is_opposite) return false;
    const bool is_track = is_one_of(value, {"track", "opposite_track", "separate"});
    if (!is_track && !is_one_of(value, {"lane", "opposite_lane", "shoulder"})) return false;
    const double width =
        length_in(side_tag(tags, "cycleway", side.name, ":width"), 4).value_or(cycle_lane_width);
    side.half.lanes.push_back({is_track ? Use::cycle_track : Use::cycle_lane, width});
    return is_track || is_opposite || tags["oneway:bicycle"] == "no" ||
           side_tag(tags, "cycleway", side.name, ":oneway") == "-1";
}

/// The lanes on the far side of a one-way road run with its traffic, so they belong to its half.
void take_far_lanes(Half& driven, Half& other) {
    for (const LaneLayout& lane : other.lanes) {
        const Use use = lane.use == Use::parking    ? Use::far_parking
                        : lane.use == Use::shoulder ? Use::far_shoulder
                                                    : Use::far_cycle_lane;
        driven.lanes.push_back({use, lane.width});
    }
    other.lanes.clear();
}

void add_side_lanes(const Tags& tags, DrivingSide driving, Layout& layout) {
    bool has_contraflow = false;
    for (const Side& side : sides_of(layout, tags, driving)) {
        has_contraflow |= add_cycle_lane(tags, side) && !side.is_driven;
        add_parking(tags, side);
        if (is_on_side(tags, "shoulder", side.name).value_or(layout.road_class == RoadClass::motorway))
            side.half.lanes.push_back(
                {Use::shoulder, side.is_driven && !layout.is_link ? hard_shoulder : narrow_shoulder});
    }
    if (one_way_of(tags) > 0 && !has_contraflow) take_far_lanes(layout.forward, layout.backward);
    if (one_way_of(tags) < 0 && !has_contraflow) take_far_lanes(layout.backward, layout.forward);
}

/// The entries of a tag such as turn:lanes for the driving lanes of one direction, from the middle outwards.
std::vector<std::string_view> lane_values(const Tags& tags, std::string_view key, std::string_view direction,
                                          DrivingSide driving) {
    const auto entries = [&](std::string_view own) {
        const std::string general = fmt::format("{}:lanes", own);
        return split(
            tags.first_of({fmt::format("{}:{}", general, direction), one_way_of(tags) != 0 ? general : ""}),
            '|');
    };
    const std::vector<std::string_view> all = entries(key), bicycles = entries("bicycle"),
                                        buses = entries("bus");
    std::vector<std::string_view> values;
    for (std::size_t i = 0; i < all.size(); ++i) {
        // Such lists count cycle lanes too.
        const bool is_cycle_lane = bicycles.size() == all.size() && bicycles[i] == "designated" &&
                                   (buses.size() != all.size() || buses[i] != "designated");
        if (!is_cycle_lane) values.push_back(all[i]);
    }
    if (driving == DrivingSide::left) std::ranges::reverse(values);
    return values;
}

Arrows arrows_in(std::string_view text, DrivingSide driving) {
    static const std::map<std::string_view, double> degrees_to_the_left{
        {"sharp_left", 135},   {"left", 90},   {"slight_left", 30},  {"through", 0},
        {"slight_right", -30}, {"right", -90}, {"sharp_right", -135}};
    Arrows arrows;
    for (const std::string_view word : split(text, ';')) {
        if (word == "reverse") arrows.push_back(pi);
        if (degrees_to_the_left.contains(word))
            arrows.push_back((driving == DrivingSide::right ? 1 : -1) * degrees_to_the_left.at(word) * pi /
                             180);
    }
    return arrows;
}

/// From the middle of the road to the line that a value such as "right_of:2" names, in that half.
std::optional<double> placement_in(std::string_view text, const Half& half, DrivingSide driving) {
    static const std::map<std::string_view, double> shares{
        {"left_of", 0}, {"middle_of", 0.5}, {"right_of", 1}};
    const std::vector<std::string_view> parts = split(text, ':');
    const int lanes = half.driving_lanes();
    if (parts.size() != 2 || !shares.contains(parts[0]) || lanes == 0) return std::nullopt;
    const std::optional<int> number = count_in(parts[1], 1, lanes);
    if (!number) return std::nullopt;
    const double from_left = (*number - 1 + shares.at(parts[0])) / lanes;
    return std::lerp(half.width_before(Use::driving), half.width_before(Use::cycle_lane),
                     driving == DrivingSide::right ? from_left : 1 - from_left);
}

void place(const Tags& tags, DrivingSide driving, Layout& layout) {
    const std::string_view general = one_way_of(tags) != 0 ? "placement" : "";
    const auto forward = placement_in(tags.first_of({"placement:forward", general}), layout.forward, driving);
    const auto backward =
        placement_in(tags.first_of({"placement:backward", general}), layout.backward, driving);
    layout.is_placed = forward || backward;
    // The line runs down the middle of the driving lanes.
    const auto reach = [](const Half& half) {
        if (half.driving_lanes() == 0) return 0.0;
        return half.width_before(Use::cycle_lane) + half.width_before(Use::centre_turn);
    };
    layout.offset = forward    ? *forward
                    : backward ? -*backward
                               : (reach(layout.forward) - reach(layout.backward)) / 2;
}

template <class Key>
std::optional<double> commonest(const std::map<Key, std::map<double, int>>& tallies, const Key& key) {
    const auto tally = tallies.find(key);
    if (tally == tallies.end()) return std::nullopt;
    return std::ranges::max_element(tally->second, {}, [](const auto& entry) { return entry.second; })->first;
}

bool has_reserved_lanes(const Tags& tags) {
    return tags["highway"] == "busway" || tags["motor_vehicle"] == "no" || tags["access"] == "no" ||
           !tags.first_of({"lanes:bus", "lanes:psv", "bus:lanes", "psv:lanes", "hov:lanes", "busway",
                           "bus:lanes:forward", "bus:lanes:backward", "lanes:psv:forward",
                           "lanes:psv:backward"})
                .empty();
}

}  // namespace

std::optional<RoadClass> road_class_of(const Tags& tags, RoadChoice choice) {
    using enum RoadClass;
    static const std::map<std::string_view, RoadClass> classes{
        {"motorway", motorway},           {"trunk", trunk},         {"primary", primary},
        {"secondary", secondary},         {"tertiary", tertiary},   {"unclassified", unclassified},
        {"road", unclassified},           {"busway", unclassified}, {"residential", residential},
        {"living_street", living_street}, {"service", service},     {"track", service}};
    const std::string_view value = tags["highway"];
    const auto found = classes.find(value.substr(0, value.find("_link")));
    if (found == classes.end() || tags.has("area")) return std::nullopt;
    const bool is_minor = value == "track" || (tags.has("service") && tags["service"] != "alley") ||
                          is_one_of(tags.first_of({"motorcar", "motor_vehicle", "vehicle", "access"}),
                                    {"no", "private", "customers"}) ||
                          layer_of(tags) < 0;
    if (choice == RoadChoice::main && found->second < tertiary) return std::nullopt;
    if (choice == RoadChoice::streets && found->second == service && is_minor) return std::nullopt;
    return found->second;
}

LayoutReader::LayoutReader(const Extract& extract, const Region& region, Notes& notes)
    : extract_(extract), region_(region), notes_(notes) {
    // A town has a residential street, a footway or street lights on at least one way in so many.
    constexpr int ways_per_sign_of_town = 4;
    int ways = 0, signs_of_town = 0;
    for (const auto& [id, way] : extract.ways) {
        const Tags& tags = way.tags;
        const std::optional<RoadClass> road_class = road_class_of(tags, RoadChoice::streets);
        signs_of_town += tags["highway"] == "footway" ? 1 : 0;
        if (!road_class) continue;
        ++ways;
        signs_of_town +=
            *road_class == RoadClass::residential || tags.has("lit") || tags.has("sidewalk") ? 1 : 0;
        const Street street{tags["highway"], tags["name"]};
        if (const auto limit = limit_in(tags["maxspeed"])) {
            ++limits_[street][*limit];
            ++limits_[{street.first, ""}][*limit];
        }
        if (const auto lanes = count_in(tags["lanes"], 1, most_lanes); lanes && !street.second.empty())
            ++lanes_[{street, one_way_of(tags) != 0}][*lanes];
    }
    is_built_up_ = signs_of_town * ways_per_sign_of_town >= ways;
}

LayoutReader::LaneCounts LayoutReader::lane_counts(Id way, const Layout& layout) const {
    const Tags& tags = extract_.ways.at(way).tags;
    const int one_way = one_way_of(tags);
    const auto tagged = [&](std::string_view direction) -> std::optional<int> {
        if (const auto count = count_in(tags[fmt::format("lanes:{}", direction)], 1, most_lanes))
            return count;
        const std::size_t arrows = lane_values(tags, "turn", direction, region_.side).size();
        return arrows > 0 && arrows <= most_lanes ? std::optional<int>(arrows) : std::nullopt;
    };
    const std::optional<int> forward = tagged("forward"), backward = tagged("backward");
    std::optional<int> total = count_in(tags["lanes"], 1, most_lanes);
    if (!total && one_way != 0) total = one_way > 0 ? forward : backward;
    if (!total && !(forward && backward)) {
        const bool is_wide =
            layout.road_class >= RoadClass::primary && !layout.is_link && !layout.is_roundabout;
        total = commonest(lanes_, {{tags["highway"], tags["name"]}, one_way != 0})
                    .value_or(one_way == 0 || is_wide ? 2 : 1);
        notes_.assume(phrase("Ways without a number of lanes ({}) have that of the same street, or else the "
                             "usual one: {}."),
                      way,
                      fmt::format(fmt::runtime(one_way != 0 ? phrase("one-way {} {}") : "{} {}"),
                                  tags["highway"], *total));
    }
    if (one_way != 0) return one_way > 0 ? LaneCounts{*total, 0} : LaneCounts{0, *total};

    // In the Americas, the odd lane of a road that says no more is usually for turning.
    const bool has_odd_lane = !forward && !backward && *total > 1 && *total % 2 == 1;
    const int centre =
        tags.has("lanes:both_ways") || (has_odd_lane && region_.has_yellow_centre_lines) ? 1 : 0;
    const int rest = total.value_or(0) - centre;
    if (has_odd_lane && !tags.has("lanes:both_ways"))
        notes_.assume(
            centre > 0
                ? phrase(
                      "On two-way ways with an odd number of lanes ({}), the middle one is for turning: {}.")
                : phrase("On two-way ways with an odd number of lanes ({}), the way's own direction has one "
                         "more: {}."),
            way);
    if (total == 1)
        notes_.assume(phrase("Two-way ways with one lane ({}) have a narrow lane each way: {}."), way);
    const int own = forward.value_or(backward ? rest - *backward : (rest + 1) / 2);
    return {std::max(1, own), std::max(1, backward.value_or(rest - own)), centre};
}

void LayoutReader::add_driving_lanes(Id way, LaneCounts counts, Layout& layout) const {
    constexpr double widest_road = 60;
    const Tags& tags = extract_.ways.at(way).tags;
    const int lanes = counts.forward + counts.backward + counts.centre;
    double width = lanes > 1 && tags["lanes"] == "1" ? narrowest_lane : usual_lane_width(layout.road_class);
    if (layout.is_roundabout && lanes == 1) width = roundabout_lane;
    if (const auto whole = length_in(tags.first_of({"width:carriageway", "width"}), widest_road)) {
        const double others =
            layout.forward.width_before(Use::cycle_track) + layout.backward.width_before(Use::cycle_track);
        width = std::clamp((*whole - others) / lanes, narrowest_lane, widest_lane);
    } else if (tags.first_of({"width:lanes", "width:lanes:forward"}).empty()) {
        notes_.assume(phrase("Ways without a width ({}) have lanes of the usual one: {}."), way,
                      fmt::format("{} {} m", tags["highway"], width));
    }
    if (counts.centre > 0) layout.forward.lanes.push_back({Use::centre_turn, width});

    const auto fill = [&](Half& half, std::size_t count, std::string_view direction) {
        if (count == 0) return;
        const auto widths = lane_values(tags, "width", direction, region_.side),
                   arrows = lane_values(tags, "turn", direction, region_.side);
        for (std::size_t i = 0; i < count; ++i) {
            const double own =
                widths.size() == count ? length_in(widths[i], widest_lane).value_or(width) : width;
            half.lanes.push_back({Use::driving, std::max(narrowest_lane, own)});
            if (arrows.size() == count) half.arrows.push_back(arrows_in(arrows[i], region_.side));
        }
        if (!arrows.empty() && arrows.size() != count)
            notes_.leave_out(
                phrase("Turn arrows that do not match their way's number of lanes ({}) were not read: {}."),
                way);
        half.speed_limit = limit_of(way, layout, direction);
    };
    fill(layout.forward, counts.forward, "forward");
    fill(layout.backward, counts.backward, "backward");
}

std::optional<double> LayoutReader::limit_in(std::string_view text) const {
    constexpr double highest = 200 * xml::kmh;
    text = text.substr(0, text.find(';'));
    if (text == "none") return advised_limit;
    if (text == "walk" || text.ends_with("living_street")) return walking_pace;
    // As in "de:urban", "gb:nsl_single" and "de:zone30".
    if (text.ends_with("urban")) return region_.limits.urban;
    if (text == "de:rural" || text == "at:rural") return 100 * xml::kmh;
    if (text.ends_with("rural") || text.ends_with("nsl_single")) return region_.limits.rural;
    if (text.ends_with("motorway") || text.ends_with("nsl_dual")) return region_.limits.motorway;
    const bool is_zone = text.find(':') != text.npos;
    if (is_zone) text.remove_prefix(text.find_last_not_of("0123456789") + 1);
    const std::optional<double> limit =
        xml::parse_speed(text, *xml::speed_unit(is_zone && region_.uses_mph ? "mph" : "km/h", 0));
    return limit >= 1 && limit <= highest ? limit : std::nullopt;
}

double LayoutReader::limit_of(Id way, const Layout& layout, std::string_view direction) const {
    const Tags& tags = extract_.ways.at(way).tags;
    const std::string_view stated =
        tags.first_of({fmt::format("maxspeed:{}", direction), "maxspeed", "maxspeed:type", "zone:maxspeed"});
    if (stated == "none")
        notes_.assume(phrase("Ways with no speed limit at all ({}) have 130 km/h: {}."), way);
    if (tags.has("maxspeed:conditional"))
        notes_.leave_out(phrase("Speed limits that hold only at times ({}) were not read: {}."), way);
    if (const auto limit = limit_in(stated)) return *limit;

    const UsualLimits& usual = region_.limits;
    const RoadClass road_class = layout.road_class;
    double limit = road_class == RoadClass::service         ? service_limit
                   : road_class == RoadClass::living_street ? walking_pace
                   : road_class == RoadClass::residential   ? usual.residential
                   : road_class == RoadClass::motorway      ? usual.motorway
                   : is_built_up_                           ? usual.urban
                                                            : usual.rural;
    if (layout.is_link) limit = std::min(limit, slip_road_limit);
    if (layout.is_roundabout) limit = std::min(limit, roundabout_limit);
    limit = commonest(limits_, {tags["highway"], tags["name"]})
                .value_or(commonest(limits_, {tags["highway"], ""}).value_or(limit));
    const char* unit = region_.uses_mph ? "mph" : "km/h";
    notes_.assume(
        phrase("Ways without a speed limit ({}) have that of similar ways, or else the usual one: {}."), way,
        fmt::format("{} {:.0f} {}", tags["highway"], limit / *xml::speed_unit(unit, 0), unit));
    return limit;
}

void LayoutReader::add_pavements(Id way, Layout& layout) const {
    const Tags& tags = extract_.ways.at(way).tags;
    const bool is_usual = is_built_up_ && layout.road_class >= RoadClass::residential &&
                          layout.road_class < RoadClass::trunk && tags["foot"] != "no" &&
                          !tags.has("motorroad") && layout.layer >= 0;
    // A larger one-way road is mostly one half of a divided road.
    const bool has_far_kerb = layout.road_class <= RoadClass::unclassified && !layout.is_roundabout &&
                              !tags.has("dual_carriageway");
    const bool is_any_tagged = is_on_side(tags, "sidewalk", "left") || is_on_side(tags, "sidewalk", "right");
    for (const Side& side : sides_of(layout, tags, region_.side)) {
        const bool is_likely = side.is_driven || has_far_kerb;
        const bool is_separate = side_tag(tags, "sidewalk", side.name) == "separate";
        if (tags["sidewalk"] == "separate" && !is_likely) continue;
        if (!is_on_side(tags, "sidewalk", side.name).value_or(is_usual && is_likely && !is_any_tagged))
            continue;
        if (!is_any_tagged)
            notes_.assume(
                phrase("Streets in a town that say nothing of pavements ({}) have them, 2 m wide: {}."), way);
        if (is_separate || side_tag(tags, "cycleway", side.name) == "separate")
            notes_.assume(phrase("Pavements and cycle tracks that are mapped apart from their ways ({}) lie "
                                 "directly beside them: {}."),
                          way);
        side.half.lanes.push_back(
            {Use::pavement,
             length_in(side_tag(tags, "sidewalk", side.name, ":width"), 6).value_or(fit::pavement_width)});
    }
}

Layout LayoutReader::layout_of(Id way, RoadClass road_class) const {
    const Tags& tags = extract_.ways.at(way).tags;
    Layout layout{.forbids_overtaking = tags["overtaking"] == "no",
                  .road_class = road_class,
                  .is_link = tags["highway"].ends_with("_link"),
                  .is_roundabout = is_one_of(tags["junction"], {"roundabout", "circular"}),
                  .layer = layer_of(tags),
                  .name = std::string(tags["name"])};
    const LaneCounts counts = lane_counts(way, layout);
    const bool has_many_lanes = std::max(counts.forward, counts.backward) > 1;
    layout.is_marked = has_many_lanes || tags.has("lane_markings") ||
                       (tags["lane_markings"].empty() && road_class >= RoadClass::tertiary);
    add_side_lanes(tags, region_.side, layout);
    add_driving_lanes(way, counts, layout);
    add_pavements(way, layout);
    for (Half* half : {&layout.forward, &layout.backward})
        std::ranges::stable_sort(half->lanes, {}, &LaneLayout::use);
    place(tags, region_.side, layout);
    if (has_reserved_lanes(tags))
        notes_.leave_out(
            phrase("On ways with lanes for buses or other chosen vehicles ({}), all traffic uses those: {}."),
            way);
    return layout;
}

}  // namespace nearmiss::osm
