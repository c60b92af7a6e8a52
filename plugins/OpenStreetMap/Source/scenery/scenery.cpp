#include "plugins/OpenStreetMap/Source/scenery/scenery.h"

#include "plugins/OpenStreetMap/Source/scenery/road_surface.h"
#include "runtime/geometry/polyline.h"
#include "runtime/road/scenery_solids.h"

namespace nearmiss::osm {
namespace {

// All in metres.
constexpr double storey = 3, tallest = 1000, widest_crown = 30, widest_wall = 5;
/// What a lorry passes under.
constexpr double headroom = 4.5;
constexpr double clearance = 0.15, trunk_clearance = 0.4, farthest_move = 4, tree_spacing = 8;
constexpr double shortest_outline = 1;
constexpr std::size_t most_objects = 100'000;

/// What an element is, with the height that is usual for it.
std::optional<SceneryObject> object_for(const Tags& tags, bool is_node) {
    const auto usual = [](SceneryKind kind, std::optional<double> height = {},
                          std::optional<double> width = {}) {
        const SceneryTraits traits = traits_of(kind);
        return SceneryObject{
            .kind = kind, .width = width.value_or(traits.width), .height = height.value_or(traits.height)};
    };
    using enum SceneryKind;
    const std::string_view fence = tags["barrier"], house = tags["building"];
    if (tags["location"] == "underground" || tags["layer"].starts_with('-')) return std::nullopt;
    if (tags["natural"] == (is_node ? "tree" : "tree_row")) return usual(tree);
    if (is_node) {
        if (fence == "bollard") return usual(pole, 0.9);
        const bool is_pole =
            tags["highway"] == "street_lamp" || tags["power"] == "pole" || tags["man_made"] == "utility_pole";
        return is_pole ? std::optional(usual(pole)) : std::nullopt;
    }
    if (tags["amenity"] == "shelter") return usual(shelter, {}, 0);
    if (is_one_of(house, {"garage", "garages", "shed", "hut", "kiosk", "bungalow", "service"}))
        return usual(building, storey, 0);
    if (tags.has("building")) return usual(building, {}, 0);
    if (fence == "hedge") return usual(hedge);
    if (is_one_of(fence, {"wall", "city_wall", "retaining_wall"})) return usual(wall);
    if (fence == "fence" && is_one_of(tags["fence_type"], {"wood", "panel", "concrete", "corrugated_metal"}))
        return usual(wall, {}, 0.1);
    if (fence == "fence") return usual(barrier, {}, 0.1);
    return is_one_of(fence, {"guard_rail", "jersey_barrier", "cable_barrier"}) ? std::optional(usual(barrier))
                                                                               : std::nullopt;
}

void read_size(const Tags& tags, Id id, SceneryObject& object, Notes& notes) {
    constexpr int most_storeys = 200;
    const auto height_in = [&](const char* metres, const char* storeys) {
        const std::optional<int> count = count_in(tags[storeys], 1, most_storeys);
        const std::optional<double> stated = length_in(tags[metres], tallest);
        return stated || !count ? stated : *count * storey;
    };
    // One sees through most fences, so only their lowest part counts.
    const bool is_open_fence = object.kind == SceneryKind::barrier && tags["barrier"] == "fence";
    const std::optional<double> top = is_open_fence ? std::nullopt : height_in("height", "building:levels");
    if (!top)
        notes.assume(phrase("Scenery without a height ({}) has the usual one: {}."), id,
                     fmt::format("{} {} m", name_of(object.kind), object.height));
    if (object.kind == SceneryKind::tree)
        object.width = length_in(tags["diameter_crown"], widest_crown).value_or(object.width);
    if (traits_of(object.kind).form == SceneryForm::line && object.width > 0)
        object.width = length_in(tags["width"], widest_wall).value_or(object.width);
    object.height = top.value_or(object.height);
    if (object.kind != SceneryKind::building) return;
    constexpr double roof_thickness = 0.5;
    const bool is_roof = is_one_of(tags["building"], {"roof", "carport", "bridge"});
    object.z = height_in("min_height", "building:min_level").value_or(is_roof ? headroom : 0);
    object.height = is_roof && !top ? roof_thickness : std::max(roof_thickness, object.height - object.z);
}

class SceneryBuilder {
public:
    SceneryBuilder(const Extract& extract, const RoadNetwork& network, std::optional<double> radius,
                   Notes& notes)
        : extract_(extract),
          radius_(radius),
          notes_(notes),
          lanes_(network, true),
          carriageways_(network, false) {}

    void add_node(Id id, const Node& node) {
        if (const auto object = object_at('n', id, node.tags, {node.position}))
            add_round(id, *object, {node.position});
    }

    void add_way(Id id, const Way& way) {
        if (way.tags.has("highway")) return;
        const std::vector<Vec2> points = points_of(way);
        const auto object = points.size() > 1 ? object_at('w', id, way.tags, points) : std::nullopt;
        if (!object) return;
        if (object->kind == SceneryKind::tree) {
            const Polyline row(points);
            constexpr double most_trees = 1000;
            add_round(id, *object,
                      row.resampled(2 + static_cast<int>(std::min(most_trees, row.length() / tree_spacing)))
                          .points());
        } else if (object->width > 0) {
            constexpr int quarter_circle_segments = 8;
            Geometry line = line_through(points);
            if (radius_)
                line = owned(GEOSIntersection_r(
                    geos(), line.get(),
                    owned(GEOSBuffer_r(geos(), point_at({}).get(), *radius_, quarter_circle_segments))
                        .get()));
            add_clipped(id, *object, std::move(line));
        } else if (points.size() > 3 && points.front() == points.back()) {
            add_clipped(id, *object, polygon_within(points));
        }
    }

    /// A building of several ways. Its courtyards are filled.
    void add_relation(Id id, const Relation& relation) {
        if (relation.tags["type"] != "multipolygon" || !relation.tags.has("building")) return;
        std::vector<Geometry> lines;
        std::vector<Vec2> all;
        for (const Member& member : relation.members) {
            if (member.kind != 'w' || member.role == "inner" || !extract_.ways.contains(member.id)) continue;
            const std::vector<Vec2> points = points_of(extract_.ways.at(member.id));
            if (points.size() > 1) lines.push_back(line_through(points));
            all.insert(all.end(), points.begin(), points.end());
        }
        const auto object = object_at('r', id, relation.tags, all);
        if (!object) return;
        const Geometry outlines = collection_of(std::move(lines));
        for (const std::vector<Vec2>& ring : lines_in(owned(GEOSLineMerge_r(geos(), outlines.get())))) {
            if (ring.size() > 3 && ring.front() == ring.back())
                add_clipped(id, *object, polygon_within(ring));
        }
    }

    std::vector<SceneryObject> take() { return std::move(objects_); }

private:
    /// None if the extract lacks one.
    std::vector<Vec2> points_of(const Way& way) const {
        std::vector<Vec2> points;
        for (const Id id : way.nodes) {
            const auto node = extract_.nodes.find(id);
            if (node == extract_.nodes.end()) return {};
            points.push_back(node->second.position);
        }
        return points;
    }

    std::optional<SceneryObject> object_at(char kind, Id id, const Tags& tags,
                                           const std::vector<Vec2>& points) {
        std::optional<SceneryObject> object = object_for(tags, kind == 'n');
        if (!object ||
            std::ranges::none_of(points, [&](Vec2 point) { return !radius_ || norm(point) <= *radius_; }))
            return std::nullopt;
        object->id = fmt::format("{}{}", kind, id);
        read_size(tags, id, *object, notes_);
        return object;
    }

    /// Its parts after the first are numbered.
    void add(SceneryObject object, std::vector<Vec2> points) {
        if (objects_.size() >= most_objects)
            throw too_large(
                fmt::format(phrase("has more than the limit of {} pieces of scenery"), most_objects));
        if (const int part = ++parts_[object.id]; part > 1) object.id += fmt::format("-{}", part);
        object.points = std::move(points);
        objects_.push_back(std::move(object));
    }

    void note_change(Id id) {
        notes_.assume(phrase("Scenery that reached onto a lane or a pavement ({}) was cut back, moved aside "
                             "or left out: {}."),
                      id);
    }

    void add_clipped(Id id, const SceneryObject& object, Geometry shape) {
        if (const Geometry road =
                object.z < headroom ? lanes_.near(shape, clearance + object.width / 2) : nullptr) {
            note_change(id);
            shape = owned(GEOSDifference_r(geos(), shape.get(), road.get()));
        }
        for (std::vector<Vec2>& points : lines_in(shape)) {
            if (Polyline(points).length() < shortest_outline) continue;
            if (object.width == 0) points.pop_back();
            // A road that lies wholly in a building leaves a hole, which an outline cannot have.
            if (object.width > 0 || object.z >= headroom ||
                !lanes_.near(polygon_within(points), clearance / 2))
                add(object, std::move(points));
        }
    }

    /// The nearest place that is clear of the lanes, if that is near.
    std::optional<Vec2> clear_place(Vec2 point) const {
        constexpr int directions = 12;
        constexpr double step = 0.5;
        const auto is_clear = [&](Vec2 place) {
            return lanes_.distance_to(place, trunk_clearance) >= trunk_clearance;
        };
        if (is_clear(point)) return point;
        for (int ring = 1; ring * step <= farthest_move; ++ring) {
            for (int direction = 0; direction < directions; ++direction) {
                const Vec2 place = point + ring * step * direction_of(2 * pi * direction / directions);
                if (is_clear(place)) return place;
            }
        }
        return std::nullopt;
    }

    void add_round(Id id, SceneryObject object, const std::vector<Vec2>& points) {
        std::vector<Vec2> places;
        for (const Vec2 point : points) {
            if (radius_ && norm(point) > *radius_) continue;
            const std::optional<Vec2> place = clear_place(point);
            if (place != point) note_change(id);
            if (!place) continue;
            places.push_back(*place);
            // A crown is cut back from where tall vehicles drive.
            object.width = 2 * carriageways_.distance_to(*place, object.width / 2);
        }
        if (!places.empty()) add(std::move(object), std::move(places));
    }

    const Extract& extract_;
    std::optional<double> radius_;
    Notes& notes_;
    RoadSurface lanes_;
    RoadSurface carriageways_;
    std::vector<SceneryObject> objects_;
    std::map<std::string, int> parts_;
};

}  // namespace

std::vector<SceneryObject> scenery_of(const Extract& extract, const RoadNetwork& network,
                                      std::optional<double> radius, Notes& notes) {
    SceneryBuilder builder(extract, network, radius, notes);
    for (const auto& [id, way] : extract.ways) builder.add_way(id, way);
    for (const auto& [id, relation] : extract.relations) builder.add_relation(id, relation);
    std::set<Id> tagged;
    for (const auto& [id, node] : extract.nodes) {
        if (!node.tags.empty()) tagged.insert(id);
    }
    for (const Id id : tagged) builder.add_node(id, extract.nodes.at(id));
    return builder.take();
}

}  // namespace nearmiss::osm
