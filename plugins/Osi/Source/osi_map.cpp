#include "plugins/Osi/Source/osi_map.h"

#include <mutex>
#include <set>

#include <fmt/format.h>

#include "runtime/road/reference_line.h"

namespace nearmiss::osi {
namespace {

using LaneClass = wire::Lane::Classification;
using BoundaryClass = wire::LaneBoundary::Classification;
using SignClass = wire::TrafficSign::MainSign::Classification;
using LightClass = wire::TrafficLight::Classification;

/// With these two, a line stays within OSI's 5 cm of the true one in bends down to a radius of 1 m.
constexpr double spacing = 0.5;
constexpr double tolerance = 0.02;

// A road holds no sizes of paint and posts, so these are usual ones.
constexpr double paint_width = 0.15;
constexpr double stop_line_depth = 0.5;
constexpr Size sign_size{0.05, 0.9, 0.9};
constexpr Size bulb_size{0.2, 0.2, 0.2};
constexpr double post_height = 2.5;
constexpr double bulb_spacing = 0.3;

struct Point {
    Vec2 plane;
    double z = 0;
};

double distance_from_chord(const Point& point, const Point& from, const Point& to) {
    const Vec2 chord = to.plane - from.plane;
    const double squared = dot(chord, chord);
    const double share =
        squared > 0 ? std::clamp(dot(point.plane - from.plane, chord) / squared, 0.0, 1.0) : 0;
    return std::hypot(distance(point.plane, from.plane + share * chord),
                      point.z - std::lerp(from.z, to.z, share));
}

/// The points that Douglas and Peucker's algorithm keeps of a line across the cuts. `t_of` gives its place in
/// each.
std::vector<Point> line_across(std::span<const CrossSection> cuts, const auto& t_of) {
    std::vector<Point> points;
    for (const CrossSection& cut : cuts) points.push_back({cut.point(t_of(cut)), cut.z_at(t_of(cut))});
    std::vector<Point> kept{points.front()};
    std::size_t from = 0;
    for (std::vector ends{points.size() - 1}; !ends.empty();) {
        std::size_t furthest = from;
        double most = tolerance;
        for (std::size_t index = from + 1; index < ends.back(); ++index) {
            const double away = distance_from_chord(points[index], points[from], points[ends.back()]);
            if (away > most) std::tie(furthest, most) = std::pair(index, away);
        }
        if (furthest != from) {
            ends.push_back(furthest);
            continue;
        }
        from = ends.back();
        ends.pop_back();
        kept.push_back(points[from]);
    }
    return kept;
}

LaneClass::Subtype subtype_of(LaneType type) {
    switch (type) {
        case LaneType::driving:
            return LaneClass::SUBTYPE_NORMAL;
        case LaneType::biking:
            return LaneClass::SUBTYPE_BIKING;
        case LaneType::sidewalk:
            return LaneClass::SUBTYPE_SIDEWALK;
        case LaneType::parking:
            return LaneClass::SUBTYPE_PARKING;
        case LaneType::shoulder:
            return LaneClass::SUBTYPE_SHOULDER;
        case LaneType::median:
            return LaneClass::SUBTYPE_RESTRICTED;
        default:
            return LaneClass::SUBTYPE_OTHER;
    }
}

BoundaryClass::Type type_of(MarkType mark, bool is_outermost) {
    switch (mark) {
        case MarkType::none:
            return is_outermost ? BoundaryClass::TYPE_ROAD_EDGE : BoundaryClass::TYPE_NO_LINE;
        case MarkType::broken:
            return BoundaryClass::TYPE_DASHED_LINE;
        case MarkType::curb:
            return BoundaryClass::TYPE_CURB;
        default:
            return BoundaryClass::TYPE_SOLID_LINE;
    }
}

/// The lanes that meet a lane's start and its end, as the reference line runs.
using Neighbours = std::array<std::set<std::uint64_t>, 2>;

/// Writes one lane section. Its lines run as the reference line does, and left and right are seen that way.
class SectionWriter {
public:
    SectionWriter(const Road& road, std::size_t section, std::vector<std::uint64_t> lane_ids,
                  std::uint64_t& next_id)
        : road_(road),
          index_(section),
          section_(road.sections[section]),
          lane_ids_(std::move(lane_ids)),
          next_id_(next_id),
          cuts_(cross_sections(road, section, spacing)) {}

    OsiMap::Section write(std::map<std::uint64_t, Neighbours>& neighbours) {
        std::vector<std::vector<std::uint64_t>> boundaries;
        for (std::size_t edge = 0; edge <= section_.lanes.size(); ++edge)
            boundaries.push_back(add_boundaries(edge));
        for (std::size_t lane = 0; lane < section_.lanes.size(); ++lane) {
            add_lane(lane, boundaries[lane], boundaries[lane + 1], neighbours[lane_ids_[lane]]);
            add_speed_limit(lane);
        }
        for (const Signal& signal : road_.signals) {
            if (signal.control != Control::none && section_at(road_, signal.s) == index_) add_signal(signal);
        }
        return std::move(result_);
    }

private:
    /// A lane's marks are on its outer edge.
    const std::vector<Mark>& marks_on(std::size_t edge) const {
        if (edge < section_.lanes.size() && section_.lanes[edge].id > 0) return section_.lanes[edge].marks;
        return edge > 0 && section_.lanes[edge - 1].id < 0 ? section_.lanes[edge - 1].marks
                                                           : section_.centre_marks;
    }

    /// One for each stretch of paint. Returns their ids.
    std::vector<std::uint64_t> add_boundaries(std::size_t edge) {
        std::vector<Mark> marks = marks_on(edge);
        if (marks.empty() || marks.front().s > 0) marks.insert(marks.begin(), Mark());
        const double end = section_end(road_, index_);
        std::vector<std::uint64_t> ids;
        for (std::size_t index = 0; index < marks.size(); ++index) {
            const double from = section_.s + std::max(marks[index].s, 0.0);
            const double to = index + 1 < marks.size() ? std::min(section_.s + marks[index + 1].s, end) : end;
            if (marks.size() == 1)
                ids.push_back(add_boundary(edge, marks[index], cuts_));
            else if (to > from)
                ids.push_back(
                    add_boundary(edge, marks[index], cross_sections(road_, index_, from, to, spacing)));
        }
        return ids;
    }

    std::uint64_t add_boundary(std::size_t edge, const Mark& mark, std::span<const CrossSection> cuts) {
        wire::LaneBoundary& boundary = *result_.content.add_lane_boundary();
        boundary.mutable_id()->set_value(next_id_);
        const bool is_paint = mark.type != MarkType::none && mark.type != MarkType::curb;
        for (const Point& point :
             line_across(cuts, [&](const CrossSection& cut) { return cut.edges[edge]; })) {
            set(*boundary.add_boundary_line()->mutable_position(), point.plane, point.z);
            result_.extent.add(point.plane);
        }
        // The later points inherit it.
        boundary.mutable_boundary_line(0)->set_width(is_paint ? paint_width : 0);
        BoundaryClass& kind = *boundary.mutable_classification();
        kind.set_type(type_of(mark.type, edge == 0 || edge == section_.lanes.size()));
        kind.set_color(!is_paint     ? BoundaryClass::COLOR_NONE
                       : mark.yellow ? BoundaryClass::COLOR_YELLOW
                                     : BoundaryClass::COLOR_WHITE);
        return next_id_++;
    }

    void add_lane(std::size_t index, std::span<const std::uint64_t> left,
                  std::span<const std::uint64_t> right, const Neighbours& neighbours) {
        const Lane& lane = section_.lanes[index];
        wire::Lane& message = *result_.content.add_lane();
        message.mutable_id()->set_value(lane_ids_[index]);
        set(*message.add_source_reference(), opendrive_reference,
            {road_.id, fmt::to_string(section_.s), fmt::to_string(lane.id)});
        LaneClass& kind = *message.mutable_classification();
        const bool is_driven = lane.type == LaneType::driving,
                   is_in_junction = is_driven && !road_.junction.empty();
        kind.set_type(is_in_junction ? LaneClass::TYPE_INTERSECTION
                      : is_driven    ? LaneClass::TYPE_DRIVING
                                     : LaneClass::TYPE_NONDRIVING);
        kind.set_subtype(subtype_of(lane.type));
        if (is_driven) {
            kind.set_centerline_is_driving_direction(runs_along(road_, lane));
            for (const Point& point :
                 line_across(cuts_, [&](const CrossSection& cut) { return cut.middle(index); }))
                set(*kind.add_centerline(), point.plane, point.z);
        }
        for (const std::uint64_t id : left)
            (is_in_junction ? kind.add_free_lane_boundary_id() : kind.add_left_lane_boundary_id())
                ->set_value(id);
        for (const std::uint64_t id : right)
            (is_in_junction ? kind.add_free_lane_boundary_id() : kind.add_right_lane_boundary_id())
                ->set_value(id);
        if (!is_in_junction && index > 0) kind.add_left_adjacent_lane_id()->set_value(lane_ids_[index - 1]);
        if (!is_in_junction && index + 1 < lane_ids_.size())
            kind.add_right_adjacent_lane_id()->set_value(lane_ids_[index + 1]);
        add_pairings(kind, neighbours);
    }

    static void add_pairings(LaneClass& kind, const Neighbours& neighbours) {
        constexpr std::uint64_t none = 0;
        const auto or_none = [&](const std::set<std::uint64_t>& ids) {
            return ids.empty() ? std::set{none} : ids;
        };
        for (const std::uint64_t before : or_none(neighbours[0])) {
            for (const std::uint64_t after : or_none(neighbours[1])) {
                if (before == none && after == none) continue;
                LaneClass::LanePairing& pairing = *kind.add_lane_pairing();
                if (before != none) pairing.mutable_antecessor_lane_id()->set_value(before);
                if (after != none) pairing.mutable_successor_lane_id()->set_value(after);
            }
        }
    }

    double heading_of_traffic(const CrossSection& cut, std::size_t lane) const {
        return cut.reference.heading + (runs_along(road_, section_.lanes[lane]) ? 0 : pi);
    }

    /// It faces the traffic on `lane`.
    wire::TrafficSign& add_sign(SignClass::Type type, const CrossSection& cut, double t, std::size_t lane,
                                const Size& size) {
        wire::TrafficSign& sign = *result_.content.add_traffic_sign();
        sign.mutable_id()->set_value(next_id_++);
        set_box(*sign.mutable_main_sign()->mutable_base(), {cut.point(t), heading_of_traffic(cut, lane) + pi},
                cut.z_at(t) + post_height, size);
        sign.mutable_main_sign()->mutable_classification()->set_type(type);
        return sign;
    }

    /// OSI's lanes have no limit, so each gets a sign without a size where traffic enters it.
    void add_speed_limit(std::size_t index) {
        constexpr double kmh_per_mps = 3.6, steps_per_kmh = 100;
        const Lane& lane = section_.lanes[index];
        if (lane.type != LaneType::driving || !lane.speed_limit) return;
        const CrossSection& cut = runs_along(road_, lane) ? cuts_.front() : cuts_.back();
        SignClass& kind = *add_sign(SignClass::TYPE_SPEED_LIMIT_BEGIN, cut, cut.middle(index), index, {})
                               .mutable_main_sign()
                               ->mutable_classification();
        kind.mutable_value()->set_value(std::round(*lane.speed_limit * kmh_per_mps * steps_per_kmh) /
                                        steps_per_kmh);
        kind.mutable_value()->set_value_unit(wire::TrafficSignValue::UNIT_KILOMETER_PER_HOUR);
        kind.add_assigned_lane_id()->set_value(lane_ids_[index]);
    }

    void add_signal(const Signal& signal) {
        const CrossSection cut =
            cross_section(road_, index_, std::clamp(signal.s, section_.s, section_end(road_, index_)));
        const auto type =
            signal.control == Control::give_way ? SignClass::TYPE_GIVE_WAY : SignClass::TYPE_STOP;
        google::protobuf::RepeatedPtrField<wire::Identifier> governed;
        std::size_t faced = 0;
        for (std::size_t lane = 0; lane < section_.lanes.size(); ++lane) {
            if (std::ranges::count(signal.lanes, section_.lanes[lane].id) == 0) continue;
            governed.Add()->set_value(lane_ids_[lane]);
            add_stop_line(signal, type, cut, lane);
            faced = lane;
        }
        if (governed.empty()) return;
        if (signal.control != Control::traffic_light) {
            wire::TrafficSign& sign = add_sign(type, cut, signal.t, faced, sign_size);
            set(*sign.add_source_reference(), opendrive_reference, {signal.id});
            *sign.mutable_main_sign()->mutable_classification()->mutable_assigned_lane_id() = governed;
            return;
        }
        double z = cut.z_at(signal.t) + post_height;
        for (const auto& [light, colour] : {std::pair(Light::green, LightClass::COLOR_GREEN),
                                            {Light::amber, LightClass::COLOR_YELLOW},
                                            {Light::red, LightClass::COLOR_RED}}) {
            wire::TrafficLight bulb;
            bulb.mutable_id()->set_value(next_id_++);
            set_box(*bulb.mutable_base(), {cut.point(signal.t), heading_of_traffic(cut, faced) + pi}, z,
                    bulb_size);
            set(*bulb.add_source_reference(), opendrive_reference, {signal.id});
            bulb.mutable_classification()->set_color(colour);
            bulb.mutable_classification()->set_icon(LightClass::ICON_NONE);
            *bulb.mutable_classification()->mutable_assigned_lane_id() = governed;
            result_.bulbs.push_back({signal.id, light, std::move(bulb)});
            z += bulb_spacing;
        }
    }

    void add_stop_line(const Signal& signal, SignClass::Type type, const CrossSection& cut,
                       std::size_t lane) {
        using MarkingClass = wire::RoadMarking::Classification;
        const Vec2 centre = cut.point(cut.middle(lane));
        wire::RoadMarking& marking = *result_.content.add_road_marking();
        marking.mutable_id()->set_value(next_id_++);
        // A marking's x axis points to the sky, and its z axis along the traffic.
        const double yaw = wrap_angle(heading_of_traffic(cut, lane) + pi);
        set_box(*marking.mutable_base(), {centre, yaw}, cut.z_at(cut.middle(lane)),
                {0, cut.width(lane), stop_line_depth});
        set(*marking.mutable_base()->mutable_orientation(), yaw, -pi / 2);
        set(*marking.add_source_reference(), opendrive_reference, {signal.id});
        MarkingClass& kind = *marking.mutable_classification();
        kind.set_type(MarkingClass::TYPE_SYMBOLIC_TRAFFIC_SIGN);
        kind.set_traffic_main_sign_type(type);
        kind.set_monochrome_color(MarkingClass::COLOR_WHITE);
        kind.add_assigned_lane_id()->set_value(lane_ids_[lane]);
        if (signal.control == Control::traffic_light) result_.stop_lines.push_back({signal.id, centre});
    }

    const Road& road_;
    std::size_t index_;
    const LaneSection& section_;
    std::vector<std::uint64_t> lane_ids_;
    std::uint64_t& next_id_;
    std::vector<CrossSection> cuts_;
    OsiMap::Section result_;
};

}  // namespace

OsiMap::OsiMap(std::shared_ptr<const story::Roads> roads) : roads_(std::move(roads)) {
    const RoadNetwork& network = roads_->network();
    std::uint64_t next_id = first_map_id;
    std::map<std::pair<std::size_t, std::size_t>, std::vector<std::uint64_t>> ids_by_section;
    for (std::size_t road = 0; road < network.roads.size(); ++road) {
        const std::vector<LaneSection>& sections = network.roads[road].sections;
        for (std::size_t section = 0; section < sections.size(); ++section) {
            for (std::size_t lane = 0; lane < sections[section].lanes.size(); ++lane) {
                ids_by_section[{road, section}].push_back(next_id);
                lane_ids_[{road, section, lane}] = next_id++;
            }
        }
    }
    std::map<std::uint64_t, Neighbours> neighbours;
    for (const auto& [a, b] : lane_joints(network)) {
        neighbours[lane_ids_.at(a.place)][a.contact == Contact::end].insert(lane_ids_.at(b.place));
        neighbours[lane_ids_.at(b.place)][b.contact == Contact::end].insert(lane_ids_.at(a.place));
    }
    for (const auto& [place, ids] : ids_by_section)
        sections_.push_back(
            SectionWriter(network.roads[place.first], place.second, ids, next_id).write(neighbours));
    // OSI has no place for a map's credit. Here it is in every message that holds a part of the map.
    for (Section& section : sections_) {
        if (!network.credit.empty())
            set(*section.content.mutable_lane(0)->add_source_reference(), "credit", {network.credit});
    }
}

std::optional<std::uint64_t> OsiMap::lane_under(const ActorState& state) const {
    const std::optional<story::RoadPlace> place = roads_->locate(state.pose(), {}, state.z);
    if (!place) return std::nullopt;
    const Road& road = roads_->network().roads[place->road];
    const std::size_t section = section_at(road, place->s);
    const std::vector<Lane>& lanes = road.sections[section].lanes;
    const std::size_t lane = std::ranges::find(lanes, place->lane, &Lane::id) - lanes.begin();
    if (lane == lanes.size()) return std::nullopt;
    // The place is in the nearest lane, however far away that is.
    constexpr double rounding = 0.05;
    const CrossSection cut = cross_section(road, section, place->s);
    if (distance(cut.point(cut.middle(lane)), state.position) > cut.width(lane) / 2 + rounding)
        return std::nullopt;
    return lane_ids_.at({place->road, section, lane});
}

std::string OsiMap::light_nearest(Vec2 point) const {
    const StopLine* nearest = nullptr;
    for (const Section& section : sections_) {
        for (const StopLine& line : section.stop_lines) {
            if (!nearest || distance(line.centre, point) < distance(nearest->centre, point)) nearest = &line;
        }
    }
    return nearest ? nearest->signal : "";
}

std::shared_ptr<const OsiMap> OsiMap::of(const RoadNetwork& network) {
    static std::mutex mutex;
    static std::shared_ptr<const OsiMap> last;
    const std::shared_ptr<const story::Roads> roads = story::roads_of(network);
    const std::scoped_lock lock(mutex);
    if (!last || last->roads_ != roads) last = std::make_shared<const OsiMap>(roads);
    return last;
}

}  // namespace nearmiss::osi
