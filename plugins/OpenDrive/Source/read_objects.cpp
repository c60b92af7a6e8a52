#include "plugins/OpenDrive/Source/read_objects.h"

#include <sstream>

#include "plugins/OpenDrive/Source/object_types.h"
#include "runtime/geometry/bends.h"
#include "runtime/geometry/lens.h"
#include "runtime/road/reference_line.h"
#include "runtime/road/scenery_solids.h"
#include "runtime/road/validate.h"

namespace nearmiss::opendrive {
namespace {

/// A barrier that is higher is a wall, and an object of no known type that is lower is taken for paint.
constexpr double highest_barrier = 1.3, least_height = 0.2;
constexpr double line_spacing = 2, line_tolerance = 0.02;
/// Smaller differences in size along a <repeat> need no note.
constexpr double same_size = 0.1;
constexpr double most_repeats = 100'000;

using Objects = std::vector<SceneryObject>;

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::count(words, word) > 0;
}

/// By the first of the words that is part of the text.
std::optional<SceneryKind> kind_named_in(const std::string& text) {
    using enum SceneryKind;
    static const std::vector<std::pair<std::string_view, SceneryKind>> words{
        {"busstop", shelter}, {"shelter", shelter},   {"lamp", pole},     {"pole", pole}, {"post", pole},
        {"cone", cone},       {"hedge", hedge},       {"bush", hedge},    {"wall", wall}, {"rail", barrier},
        {"fence", barrier},   {"building", building}, {"house", building}};
    for (const auto& [word, kind] : words) {
        if (text.find(word) != std::string::npos) return kind;
    }
    // "street" holds "tree".
    const std::size_t at = text.find("tree");
    return at != std::string::npos && (at == 0 || text[at - 1] != 's') ? std::optional(tree) : std::nullopt;
}

/// Files use the types loosely, so the subtype and the name decide where the type does not.
std::optional<SceneryKind> kind_of(Element object, double height) {
    using enum SceneryKind;
    const std::string type = xml::keyword(text(object, "type")),
                      subtype = xml::keyword(text(object, "subtype"));
    for (std::size_t i = 0; i < object_types.size(); ++i) {
        if (type == object_types[i].type && subtype == xml::keyword(object_types[i].subtype))
            return static_cast<SceneryKind>(i);
    }
    if (is_one_of(type, {"parkingspace", "patch", "roadmark", "roadsurface", "trafficisland", "gantry",
                         "wind", "pedestrian", "bike", "motorbike"}))
        return std::nullopt;
    if (is_one_of(type, {"car", "van", "bus", "trailer", "tram", "train"})) return parked_row;
    if (is_one_of(type, {"barrier", "railing", "soundbarrier"}))
        return subtype == "hedge" ? hedge : height > highest_barrier ? wall : barrier;
    if (type == "building") return building;
    if (type == "tree") return tree;
    if (type == "vegetation")
        return kind_named_in(subtype + xml::keyword(text(object, "name"))) == tree ? tree : hedge;
    for (const std::string& words : {type, subtype, xml::keyword(text(object, "name"))}) {
        const auto kind = kind_named_in(words);
        // Paint has names such as "RailroadCrossing", and no height.
        if (kind && (height >= least_height || words == type || type == "obstacle")) return kind;
    }
    return height >= least_height ? std::optional(wall) : std::nullopt;
}

std::vector<Element> outlines_of(Element object) {
    std::vector<Element> outlines = object.children("outline");
    std::ranges::copy(object.child("outlines").children("outline"), std::back_inserter(outlines));
    return outlines;
}

/// The greatest that any part of it gives.
double stated_height(Element object) {
    double height = number(object, "height", 0);
    for (const Element repeat : object.children("repeat"))
        height = std::max({height, number(repeat, "heightStart", 0), number(repeat, "heightEnd", 0)});
    for (const Element outline : outlines_of(object)) {
        for (const Element corner : outline.peek().children())
            height = std::max(height, number(corner, "height", 0));
    }
    return height;
}

/// Where one instance of an object stands, and how large it is. A size of 0 is not given.
struct Placement {
    double s = 0;
    double t = 0;
    double z_offset = 0;
    double length = 0;
    double width = 0;
    double radius = 0;
    double height = 0;
};

class ObjectReader {
public:
    ObjectReader(Element object, const Road& road, SceneryKind kind)
        : object_(object),
          road_(road),
          kind_(kind),
          usual_(traits_of(kind)),
          own_{number(object, "s"),         number(object, "t", 0),     number(object, "zOffset", 0),
               number(object, "length", 0), number(object, "width", 0), number(object, "radius", 0),
               number(object, "height", 0)} {}

    Objects read() {
        const std::vector<Element> repeats = object_.children("repeat");
        if (repeats.empty()) add_instance(own_);
        for (const Element repeat : repeats) add_repeat(repeat);
        return std::move(objects_);
    }

private:
    /// On the road's surface, which is continued sideways, and straight on beyond its ends.
    Pose3 frame_at(double s, double t, double z_offset, double heading = 0) const {
        const double on_road = std::clamp(s, 0.0, road_.length());
        const CrossSection cut = cross_section(road_, section_at(road_, on_road), on_road);
        return Pose3::of(raised(cut.reference * Vec2{s - on_road, t}, cut.z_at(t) + z_offset),
                         cut.reference.heading + heading);
    }

    void add(std::span<const Vec3> points, double width, double height) {
        count_ += points.size();
        if (count_ > max_scenery_points) throw BadElement(object_, "is repeated too often");
        SceneryObject object{.kind = kind_, .width = width, .height = height > 0 ? height : usual_.height};
        object.z = std::ranges::min(points, {}, &Vec3::z).z;
        for (const Vec3& point : points) object.points.push_back(point.ground());
        if (width > 0 && std::ranges::max(points, {}, &Vec3::z).z > object.z) {
            for (const Vec3& point : points) object.rises.push_back(point.z - object.z);
        }
        objects_.push_back(std::move(object));
    }

    bool add_centre_line(const Pose3& frame, double height) {
        const pugi::xml_node data = object_.find_child_by_attribute("userData", "code", centre_line_code);
        if (!data) return false;
        std::istringstream words(std::string(text(object_.visit(data), "value")));
        std::vector<double> numbers;
        for (std::string word; words >> word;) numbers.push_back(xml::parse_number(word).value_or(NAN));
        if (numbers.size() < 4 || numbers.size() % 3 != 1)
            throw BadElement(data, "has no width and centre line");
        std::vector<Vec3> points;
        for (std::size_t i = 1; i < numbers.size(); i += 3)
            points.push_back(frame * Vec3{numbers[i], numbers[i + 1], numbers[i + 2]});
        add(points, numbers.front(), height);
        object_.visit(data).close();
        object_.child("outlines").close();
        return true;
    }

    void add_outline(Element outline, const Pose3& frame, const Placement& placement) {
        if (xml::keyword(text(outline, "outer")) == "false")
            return outline.list_as_unread(phrase("holes in the outlines of objects"));
        std::vector<Vec3> corners;
        double top = -HUGE_VAL, tallest = 0;
        const auto add_corner = [&](Element corner, Vec3 place) {
            const double height =
                number(corner, "height", 0) > 0 ? number(corner, "height") : placement.height;
            top = std::max(top, place.z + height);
            tallest = std::max(tallest, height);
            corners.push_back(place);
        };
        for (const Element corner : outline.children("cornerRoad")) {
            add_corner(corner, frame_at(number(corner, "s") + placement.s - own_.s,
                                        number(corner, "t") + placement.t - own_.t, number(corner, "dz", 0))
                                   .position);
        }
        for (const Element corner : outline.children("cornerLocal"))
            add_corner(corner,
                       frame * Vec3{number(corner, "u"), number(corner, "v"), number(corner, "z", 0)});
        const bool is_closed = xml::keyword(text(outline, "closed")) != "false";
        if (corners.size() < (is_closed ? 3 : 2)) throw BadElement(outline, "has too few corners");
        if (!is_closed) return add(corners, traits_of(SceneryKind::wall).width, tallest);
        add(corners, 0, tallest > 0 ? top - std::ranges::min(corners, {}, &Vec3::z).z : 0);
    }

    void add_box(const Pose3& frame, const Placement& placement) {
        const double x = placement.length / 2, y = placement.width / 2;
        // A box that is longer than a van is no row of cars.
        constexpr double longest_car = 5.5;
        const bool is_line = usual_.form == SceneryForm::line &&
                             (kind_ != SceneryKind::parked_row || placement.length <= longest_car);
        const Vec3 half = x >= y ? Vec3{x} : Vec3{0, y};
        if (is_line || std::min(x, y) <= 0) {
            const double width = std::min(x, y) > 0 ? 2 * std::min(x, y) : usual_.width;
            return add(std::array{frame * (-1 * half), frame * half}, width, placement.height);
        }
        add(std::array{frame * Vec3{x, y}, frame * Vec3{-x, y}, frame * Vec3{-x, -y}, frame * Vec3{x, -y}}, 0,
            placement.height);
    }

    void add_instance(const Placement& placement) {
        const Pose3 frame = frame_at(placement.s, placement.t, placement.z_offset, number(object_, "hdg", 0));
        if (add_centre_line(frame, placement.height)) return;
        const std::vector<Element> outlines = outlines_of(object_);
        const double longer_side = std::max(placement.length, placement.width);
        for (const Element outline : outlines) add_outline(outline, frame, placement);
        if (!outlines.empty()) return;
        if (placement.radius > 0 || usual_.form == SceneryForm::round) {
            const double width = placement.radius > 0 ? 2 * placement.radius : longer_side;
            add(std::array{frame.position}, width > 0 ? width : usual_.width, placement.height);
        } else if (longer_side > 0) {
            add_box(frame, placement);
        }
    }

    Placement placement_in(Element repeat, double share) const {
        const auto between = [&](const std::string& name, double absent) {
            const double start = number(repeat, (name + "Start").c_str(), absent);
            return std::lerp(start, number(repeat, (name + "End").c_str(), start), share);
        };
        return {number(repeat, "s", own_.s) + share * number(repeat, "length"),
                between("t", own_.t),
                between("zOffset", own_.z_offset),
                between("length", own_.length),
                between("width", own_.width),
                between("radius", own_.radius),
                between("height", own_.height)};
    }

    void add_repeat(Element repeat) {
        const double length = number(repeat, "length"), distance = number(repeat, "distance", 0);
        if (length < 0 || distance < 0 || length / (distance > 0 ? distance : line_spacing) > most_repeats)
            throw BadElement(repeat, "has an impossible length or distance");
        if (distance == 0 && length > 0) return add_continuous(repeat, length);
        constexpr double slack = 1e-6;
        for (int i = 0; i == 0 || (distance > 0 && i * distance <= length + slack); ++i) {
            const Placement placement = placement_in(repeat, i == 0 ? 0 : i * distance / length);
            if (i > 0 && placement.s > road_.length() + slack) break;
            add_instance(placement);
            join_last_two();
        }
    }

    /// Round things of one size in a row are one object.
    void join_last_two() {
        if (objects_.size() < 2 || usual_.form != SceneryForm::round) return;
        SceneryObject &row = objects_.end()[-2], &last = objects_.back();
        if (last.points.size() != 1 || row.width != last.width || row.height != last.height) return;
        row.rises.resize(row.points.size());
        row.rises.push_back(last.z - row.z);
        row.points.push_back(last.points.front());
        objects_.pop_back();
    }

    void add_continuous(Element repeat, double length) {
        const Placement first = placement_in(repeat, 0), middle = placement_in(repeat, 0.5);
        if (std::max(std::abs(first.height - middle.height), std::abs(first.width - middle.width)) >
            same_size)
            repeat.list_as_simplified(
                phrase("objects whose size changes along the road, which got their mean size"));
        const double reach = std::clamp((road_.length() - first.s) / length, 0.0, 1.0);
        const int steps = 1 + static_cast<int>(reach * length / line_spacing);
        std::vector<Vec3> samples;
        std::vector<double> stations;
        for (int step = 0; step <= steps; ++step) {
            const Placement placement = placement_in(repeat, reach * step / steps);
            samples.push_back(frame_at(placement.s, placement.t, placement.z_offset).position);
            stations.push_back(step);
        }
        std::set<std::size_t> bends;
        for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
            std::vector<double> values;
            for (const Vec3& sample : samples) values.push_back(sample.*axis);
            std::ranges::copy(bends_of(stations, values, line_tolerance), std::inserter(bends, bends.end()));
        }
        std::vector<Vec3> points;
        for (const std::size_t bend : bends) points.push_back(samples[bend]);
        // A round kind would stand at each point.
        if (usual_.form == SceneryForm::round)
            kind_ = kind_ == SceneryKind::tree ? SceneryKind::hedge : SceneryKind::barrier;
        add(points, middle.width > 0 ? middle.width : traits_of(kind_).width, middle.height);
    }

    Element object_;
    const Road& road_;
    SceneryKind kind_;
    SceneryTraits usual_;
    Placement own_;
    Objects objects_;
    std::size_t count_ = 0;
};

}  // namespace

std::vector<SceneryObject> SceneryReader::read(Element object, const Road& road) {
    const auto kind = kind_of(object, stated_height(object));
    if (!kind) return {};
    RoadNetwork found{.scenery = ObjectReader(object, road, *kind).read()};
    for (SceneryObject& each : found.scenery) {
        each.id = id_for(object, *kind);
        points_ += each.points.size();
    }
    if (points_ > max_scenery_points) throw Error("its objects have more than {} points", max_scenery_points);
    object.require([&] { validate(found); });
    return std::move(found.scenery);
}

/// The name, if it is free and not that of a model's file.
std::string SceneryReader::id_for(Element object, SceneryKind kind) {
    std::string name(text(object, "name"));
    const bool is_path =
        name.find_first_of("/\\") != std::string::npos && name.find('.') != std::string::npos;
    if (!name.empty() && !is_path && ids_.insert(name).second) return name;
    std::string id = fmt::format("{}_{}", name_of(kind), text(object, "id"));
    if (ids_.contains(id)) id += fmt::format("_{}", ids_.size());
    while (!ids_.insert(id).second) id += '_';
    return id;
}

}  // namespace nearmiss::opendrive
