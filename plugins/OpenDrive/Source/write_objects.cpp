#include "plugins/OpenDrive/Source/write_objects.h"

#include <map>

#include "plugins/OpenDrive/Source/as_opened/carried_objects.h"
#include "plugins/OpenDrive/Source/object_types.h"
#include "plugins/OpenDrive/Source/read.h"
#include "plugins/OpenDrive/Source/read_objects.h"
#include "runtime/geometry/extent.h"
#include "runtime/geometry/lens.h"
#include "runtime/io/opendrive/numbering.h"
#include "runtime/io/xml/writing.h"
#include "runtime/lanes/road_index.h"
#include "runtime/road/reference_line.h"
#include "runtime/road/scenery_solids.h"

namespace nearmiss::opendrive {
namespace {

using Node = pugi::xml_node;
using xml::add;
using Outline = std::vector<Vec3>;

/// A tenth of a millimetre. Adding 0 turns -0 into 0.
double rounded(double metres) {
    return std::round(metres * 1e4) / 1e4 + 0.0;
}

Outline outline_at(std::span<const Vec2> corners, double z) {
    Outline outline;
    for (const Vec2 corner : corners) outline.push_back(raised(corner, z));
    return outline;
}

/// What other programs see of an object, with the foot of each corner.
std::vector<Outline> outlines_of(const SceneryObject& object) {
    if (object.width == 0) return {outline_at(object.points, object.z)};
    std::vector<Outline> outlines;
    if (object.kind == SceneryKind::parked_row) {
        for (const auto& [car, z] : parked_cars_of(object))
            outlines.push_back(outline_at(corners_of(car), z));
        return outlines;
    }
    const auto [outline, feet] = outline_of(object);
    std::ranges::transform(outline, feet, std::back_inserter(outlines.emplace_back()), raised);
    return outlines;
}

/// Appends an element, or puts it in front of the first child that the schema wants after it.
Node add_before(Node parent, const char* name, std::initializer_list<std::string_view> later) {
    const Node next = parent.find_child([&](Node child) {
        const std::string_view other = child.name();
        return std::ranges::count(later, other) > 0 || other == "userData" || other == "include" ||
               other == "dataQuality";
    });
    return next ? parent.insert_child_before(name, next) : parent.append_child(name);
}

class ObjectWriter {
public:
    ObjectWriter(Node root, RoadNetwork network) : network_(std::move(network)) {
        for (const Node road : root.children("road")) {
            elements_.emplace(road.attribute("id").value(), road);
            for (const Node object : road.child("objects").children()) {
                if (is_plain_number(object.attribute("id").value()))
                    last_id_ = std::max(last_id_, object.attribute("id").as_int());
            }
        }
    }

    /// Removes each object that does not stand as `scenery` says. Returns the ids of the scenery that stays.
    std::set<std::string> remove_changed(std::span<const SceneryObject> scenery) {
        std::map<std::string_view, const SceneryObject*> wanted;
        for (const SceneryObject& object : scenery) wanted.emplace(object.id, &object);
        const auto is_wanted = [&](const SceneryObject& object) {
            return wanted.contains(object.id) && *wanted.at(object.id) == object;
        };
        std::set<std::string> kept;
        std::vector<Node> others;
        std::vector<std::vector<SceneryObject>> their_scenery;
        SceneryReader reader;
        for (const Road& road : network_.roads) {
            const Element objects = elements_.at(road.id).child("objects");
            for (const Element object : objects.children("object")) {
                const std::vector<SceneryObject> there = scenery_in(object, road, reader);
                if (!std::ranges::all_of(there, is_wanted)) {
                    others.push_back(object);
                    their_scenery.push_back(there);
                    continue;
                }
                for (const SceneryObject& each : there) kept.insert(each.id);
            }
        }
        const std::vector<bool> stays = still_standing(their_scenery, scenery, kept);
        for (std::size_t i = 0; i < others.size(); ++i) {
            if (!stays[i]) remove(others[i]);
        }
        remove_references();
        return kept;
    }

    void write(const SceneryObject& object) {
        if (object.width == 0 || traits_of(object.kind).form != SceneryForm::round) return write_one(object);
        for (std::size_t i = 0; i < object.points.size(); ++i)
            write_one({i == 0 ? object.id : fmt::format("{}_{}", object.id, i + 1),
                       object.kind,
                       {object.points[i]},
                       object.width,
                       object.foot_at(i),
                       object.height});
    }

private:
    /// Nothing of a faulty one, which was not read either.
    static std::vector<SceneryObject> scenery_in(Element object, const Road& road, SceneryReader& reader) {
        if (xml::keyword(text(object, "type")) == "crosswalk") return {};
        try {
            return reader.read(object, road);
        } catch (const BadElement&) {
            return {};
        }
    }

    void remove(Node object) {
        if (object.name() == std::string_view("object")) removed_.emplace(object.attribute("id").value());
        object.parent().remove_child(object);
    }

    void remove_references() {
        for (const auto& [id, road] : elements_) {
            for (const Element reference : Element(road.child("objects")).children("objectReference")) {
                if (removed_.contains(reference.attribute("id").value())) remove(reference);
            }
        }
    }

    Node objects_of(const Road& road) {
        const Node element = elements_.at(road.id);
        return element.child("objects") ? element.child("objects")
                                        : add_before(element, "objects", {"signals", "surface", "railroad"});
    }

    /// On the nearest road, and outside junctions if one is as near.
    RoadProjection anchor_for(Vec2 centre, double z) {
        if (!index_) index_.emplace(network_);
        return std::ranges::min(index_->near(centre, z), {}, [&](const RoadProjection& near) {
            return std::tuple(std::abs((inverse(near.reference) * centre).x) > 1e-3, near.is_on_other_level,
                              !network_.roads[near.road].junction.empty(),
                              distance(near.reference.position, centre));
        });
    }

    void write_one(const SceneryObject& object) {
        const std::vector<Outline> outlines = outlines_of(object);
        const double heading = object.points.size() > 1 ? heading_of(object.points[1] - object.points[0]) : 0;
        const Pose own{object.points.front(), heading};
        Extent bounds;
        for (const Outline& outline : outlines) {
            for (const Vec3& corner : outline) bounds.add(inverse(own) * corner.ground());
        }
        const Vec2 centre = object.points.size() > 1 ? own * bounds.centre() : object.points.front();
        const RoadProjection anchor = anchor_for(centre, object.z);
        const Road& road = network_.roads[anchor.road];
        const CrossSection cut = cross_section(road, section_at(road, anchor.s), anchor.s);
        const Vec2 local = inverse(cut.reference) * centre;

        const auto [type, subtype] = object_types[static_cast<std::size_t>(object.kind)];
        const Node element = add_before(objects_of(road), "object", {"objectReference", "tunnel", "bridge"});
        const auto set = [&](std::initializer_list<xml::Attribute> attributes) {
            for (const xml::Attribute& attribute : attributes) xml::set(element, attribute);
        };
        set({{"id", ++last_id_}, {"name", object.id}, {"type", type}});
        // Beyond the end of its road, only an outline can say where an object is.
        const bool is_at_origin = rounded(local.x) == 0, is_round = object.points.size() == 1;
        const bool is_cylinder = is_at_origin && is_round && object.kind != SceneryKind::parked_row;
        // esmini ignores the zOffset of an object with an outline, so its corners hold that height.
        const double z = is_cylinder ? object.z : cut.z_at(local.y);
        if (!subtype.empty()) set({{"subtype", subtype}});
        set({{"s", anchor.s},
             {"t", rounded(local.y)},
             {"zOffset", rounded(z - cut.z_at(local.y))},
             {"hdg", wrap_angle(heading - cut.reference.heading)},
             {"orientation", "none"},
             {"height", object.height}});
        const Vec2 size = bounds.high - bounds.low;
        if (is_cylinder) {
            set({{"radius", object.width / 2}});
        } else {
            if (is_at_origin && rounded(size.x) > 0)
                set({{"length", rounded(size.x)}, {"width", rounded(size.y)}});
            write_shape(element, object, outlines, Pose3::of(raised(cut.point(local.y), z), heading));
        }
    }

    static void write_shape(Node element, const SceneryObject& object, std::span<const Outline> outlines,
                            const Pose3& frame) {
        const Node list = add(element, "outlines");
        for (int id = 0; const Outline& outline : outlines) {
            const Node corners = add(list, "outline", {{"id", id++}, {"closed", "true"}});
            for (const Vec3& corner : outline) {
                const auto [u, v, z] = frame.local(corner);
                add(corners, "cornerLocal",
                    {{"u", rounded(u)}, {"v", rounded(v)}, {"z", rounded(z)}, {"height", object.height}});
            }
        }
        if (object.width == 0) return;
        std::string numbers = fmt::format("{}", object.width);
        for (std::size_t i = 0; i < object.points.size(); ++i) {
            const auto [u, v, z] = frame.local(raised(object.points[i], object.foot_at(i)));
            numbers += fmt::format(" {} {} {}", rounded(u), rounded(v), rounded(z));
        }
        add(element, "userData", {{"code", centre_line_code}, {"value", numbers}});
    }

    RoadNetwork network_;  ///< As the file has it, with the file's ids.
    std::optional<RoadIndex> index_;
    std::map<std::string, Node> elements_;  ///< Of the roads, by id.
    std::set<std::string> removed_;
    int last_id_ = 0;
};

}  // namespace

bool write_scenery(Node root, std::span<const SceneryObject> scenery, bool only_adds) {
    if (scenery.empty() && (only_adds || !root.select_node("road/objects/object"))) return false;
    // Objects are placed on the roads as any reader of the file will find them.
    std::ostringstream bytes;
    root.print(bytes, "", pugi::format_raw);
    RoadNetwork network = read_scenario(std::move(bytes).str()).road;
    if (std::ranges::equal(network.scenery, scenery)) return false;

    ObjectWriter writer(root, std::move(network));
    const std::set<std::string> kept = only_adds ? std::set<std::string>() : writer.remove_changed(scenery);
    for (const SceneryObject& object : scenery) {
        if (!kept.contains(object.id)) writer.write(object);
    }
    return true;
}

}  // namespace nearmiss::opendrive
