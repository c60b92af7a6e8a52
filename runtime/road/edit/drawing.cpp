#include "runtime/core/phrase.h"
#include "runtime/road/edit/arms.h"
#include "runtime/road/edit/meetings.h"
#include "runtime/road/edit/operations.h"
#include "runtime/road/edit/rules.h"
#include "runtime/road/edit/stations.h"
#include "runtime/road/fit/alignment.h"
#include "runtime/road/fit/carriageway.h"
#include "runtime/road/grow/road_ends.h"
#include "runtime/road/reference_line.h"

namespace nearmiss::road_edit {
namespace {

constexpr double shortest_road = 10;
constexpr double longest_road = 50'000;
/// From road to road, for a truck and the deck above it.
constexpr double bridge_height = 6.5;

void require_drawable(const RoadStroke& stroke) {
    constexpr double widest_drawn_lane = 6;
    const auto is_sane = [](Vec2 point) { return norm(point) < max_coordinate / 2; };
    if (stroke.points.size() < 2 || !std::ranges::all_of(stroke.points, is_sane) ||
        stroke.forward_lanes < 1 || stroke.backward_lanes < 0 ||
        std::max(stroke.forward_lanes, stroke.backward_lanes) > max_lanes_on_a_side ||
        !(stroke.lane_width >= narrowest_driving_lane && stroke.lane_width <= widest_drawn_lane) ||
        !(stroke.speed_limit > 0 && stroke.speed_limit <= highest_limit))
        throw Error(
            "a new road has two points or more, a speed limit, and 1 to {} lanes in the direction of "
            "drawing, "
            "which are {} to {} m wide",
            max_lanes_on_a_side, narrowest_driving_lane, widest_drawn_lane);
    const double length = Polyline(stroke.points).length();
    if (length < shortest_road)
        throw Refusal(stroke.points.back(), phrase("the new road is shorter than {} m"), shortest_road);
    if (length > longest_road)
        throw Refusal(stroke.points.back(), phrase("the new road is longer than {} km"), longest_road / 1000);
}

LaneSection lanes_of(const RoadStroke& stroke, bool pavements, DrivingSide side) {
    const int forward = side == DrivingSide::right ? -1 : 1;
    const int total = stroke.forward_lanes + stroke.backward_lanes;
    const MarkType between_directions = total == 2 ? MarkType::broken : MarkType::double_solid;
    LaneSection section{0, {{0, stroke.backward_lanes == 0 ? MarkType::solid : between_directions}}};
    for (const auto& [sign, count] :
         {std::pair(forward, stroke.forward_lanes), {-forward, stroke.backward_lanes}}) {
        for (int rank = 1; rank <= count; ++rank)
            section.lanes.push_back({.id = sign * rank,
                                     .width = {{0, stroke.lane_width}},
                                     .marks = {{0, rank < count ? MarkType::broken : MarkType::solid}},
                                     .speed_limit = stroke.speed_limit});
        if (pavements && count > 0) section.lanes.push_back(fit::pavement(sign * (count + 1)));
    }
    std::ranges::sort(section.lanes, std::greater{}, &Lane::id);
    return section;
}

/// Along a part of the stroke, without an id or heights.
Road road_along(const DrawRoad& edit, const Polyline& centre, double from, double to, DrivingSide side) {
    constexpr double tolerance = 0.15;
    // A one-way road is centred on its stroke.
    const double aside = edit.stroke.backward_lanes > 0
                             ? 0
                             : (side == DrivingSide::right ? 1 : -1) * half_width_of(edit.stroke);
    fit::Guide guide;
    const int steps = 4 + static_cast<int>(to - from);
    for (int step = 0; step <= steps; ++step) {
        const double s = std::lerp(from, to, static_cast<double>(step) / steps);
        guide.add(Pose{centre.point_at(s), centre.chord_heading(s, 1)} * Vec2{0, aside}, 0);
    }
    return {.side = side,
            .curves = fit::alignment_along(guide, tolerance).curves,
            .sections = {lanes_of(edit.stroke, edit.pavements, side)}};
}

/// The open end that a road which leaves `pose` would continue.
std::optional<Arm> end_continued(const RoadNetwork& network, const Pose& pose) {
    constexpr double reach = 3, most_turn = 60 * pi / 180;
    for (const RoadEnd open : open_ends(network)) {
        Arm arm = arm_of(network, {network.roads[open.road].id, open.contact});
        if (distance(arm.pose.position, pose.position) <= arm.half_width + reach &&
            std::abs(wrap_angle(pose.heading - arm.pose.heading)) < most_turn)
            return arm;
    }
    return std::nullopt;
}

/// A stretch of the new road that has to be at one height.
struct Level {
    double from = 0;
    double to = 0;
    double z = 0;
};

Profile elevation_through(std::vector<Level> levels) {
    std::ranges::sort(levels, {}, &Level::from);
    Profile profile{{0, levels.front().z}};
    for (std::size_t i = 1; i < levels.size(); ++i) {
        const Level &last = levels[i - 1], &next = levels[i];
        if (next.z == last.z || next.from <= last.to) continue;
        std::erase_if(profile, [&](const Cubic& piece) { return piece.s >= last.to; });
        profile.emplace_back(cubic_between(last.z, 0, next.z, 0, next.from - last.to)).s = last.to;
        profile.push_back({next.from, next.z});
    }
    return profile;
}

const Road* road_nearest(const RoadNetwork& network, Vec2 point) {
    const auto found = std::ranges::min_element(network.roads, {}, [&](const Road& road) {
        return distance(road.curves.front().start.position, point);
    });
    return found == network.roads.end() ? nullptr : &*found;
}

/// A `Cut` that outlives the roads as they were, with its junction.
struct Opening {
    std::string road;
    double from = 0;
    double to = 0;
    std::string junction;
};

class Drawing {
public:
    Drawing(Draft& draft, const DrawRoad& edit) : draft_(draft), edit_(edit) {}

    void run() {
        Road added = lay_out();
        std::vector<Meeting> meetings = meetings_of(draft_.before, added, joints_);
        set_heights(added, meetings);
        const std::vector<std::string> existing = existing_junctions(meetings);

        // The old roads are cut first, so that their parts get the lower ids.
        std::vector<Opening> others, own;
        for (std::size_t i = 0; i < meetings.size(); ++i) {
            for (const auto& [road, from, to] : meetings[i].cuts) {
                const std::string junction = existing[i].empty() ? fmt::format("new {}", i) : existing[i];
                if (road->junction.empty())
                    (road == &added ? own : others).push_back({road->id, from, to, junction});
            }
        }
        open_all(others);
        added.id = draft_.new_id();
        for (Opening& opening : own) opening.road = added.id;
        draft_.network.roads.push_back(added);
        const std::size_t first_own = draft_.network.roads.size() - 1;
        open_all(own);
        for (const Road& road :
             std::span(draft_.network.roads).subspan(std::min(first_own, draft_.network.roads.size())))
            own_roads_.push_back(road.id);
        if (own_roads_.empty())
            throw Refusal(
                meetings.front().place,
                phrase("the new road lies wholly in a junction; draw it longer, or further from the others"));
        for (std::size_t i = 0; i < meetings.size(); ++i)
            govern(existing[i].empty() ? add_junction(fmt::format("new {}", i), meetings[i].place)
                                       : existing[i]);
        continue_ends(added);
    }

private:
    /// Leaves a gap before each end that it continues, for a bend and tapers.
    Road lay_out() {
        constexpr double usual_gap = 25, heading_reach = 5;
        const Polyline centre = centre_line_of(edit_.stroke);
        const double length = centre.length(), gap = std::min(usual_gap, 0.4 * length);
        before_ =
            end_continued(draft_.before, {centre.points().front(), centre.chord_heading(0, heading_reach)});
        after_ = end_continued(draft_.before,
                               {centre.points().back(), centre.chord_heading(length, heading_reach) + pi});
        if (before_ && after_ && before_->end == after_->end) after_.reset();
        for (const auto& arm : {before_, after_}) {
            if (arm) joints_.push_back(arm->pose.position);
        }
        const Road* nearest = road_nearest(draft_.before, centre.points().front());
        return road_along(edit_, centre, before_ ? gap : 0, after_ ? length - gap : length,
                          nearest ? nearest->side : edit_.side);
    }

    /// A bridge takes the meetings that it passes over out of the list.
    void set_heights(Road& added, std::vector<Meeting>& meetings) const {
        std::vector<Level> levels;
        if (before_) levels.push_back({0, 0, before_->mouths.front().z});
        if (after_) levels.push_back({added.length(), added.length(), after_->mouths.front().z});
        std::erase_if(meetings, [&](const Meeting& meeting) {
            const auto own = std::ranges::find(meeting.cuts, &added, &Cut::road);
            if (own == meeting.cuts.end()) return true;
            const bool passes_over = edit_.bridges && meeting.z && own->from > 0 && own->to < added.length();
            if (meeting.z)
                levels.push_back({own->from, own->to, *meeting.z + (passes_over ? bridge_height : 0)});
            return passes_over;
        });
        if (levels.empty()) {
            const Road* nearest = road_nearest(draft_.before, added.curves.front().start.position);
            levels.push_back({.z = nearest ? evaluate(nearest->elevation, 0) : 0});
        }
        added.elevation = elevation_through(std::move(levels));
        std::erase_if(added.elevation, [&](const Cubic& piece) { return piece.s >= added.length(); });
    }

    /// For each meeting, the junction that it reaches into, or nothing.
    std::vector<std::string> existing_junctions(const std::vector<Meeting>& meetings) const {
        std::vector<std::string> junctions;
        for (const Meeting& meeting : meetings) {
            std::set<std::string> ids;
            for (const auto& [road, from, to] : meeting.cuts) {
                ids.insert(road->junction);
                for (const Contact contact : {Contact::start, Contact::end}) {
                    const auto& link = link_at(*road, contact);
                    if (link && !link->contact &&
                        (contact == Contact::start ? from : to) == s_of(*road, contact))
                        ids.insert(link->id);
                }
            }
            std::erase_if(ids, [&](const std::string& id) { return !find_id(draft_.before.junctions, id); });
            if (ids.size() > 1 || (!ids.empty() && find_id(draft_.before.junctions, *ids.begin())->direct))
                throw Refusal(meeting.place, phrase("there is no room for a junction so near junction {}"),
                              *ids.begin());
            junctions.push_back(ids.empty() ? "" : *ids.begin());
        }
        return junctions;
    }

    void attach(const End& end, const std::string& junction) {
        if (link_at(draft_.road(end.road), end.contact) == RoadLink{junction}) return;
        draft_.detach(end);
        link_at(draft_.road(end.road), end.contact) = RoadLink{junction};
        draft_.touch(end);
    }

    /// Takes the stretch out of its road, and leads what is left on each side into the junction.
    void open(const Opening& opening) {
        const auto& [id, from, to, junction] = opening;
        const double length = draft_.road(id).length();
        const double first = snapped(draft_.road(id), from), last = snapped(draft_.road(id), to);
        std::vector<End> loose;
        for (const Contact contact : {Contact::start, Contact::end}) {
            const auto link = link_at(draft_.road(id), contact);
            if ((contact == Contact::start ? first <= 0 : last >= length) &&
                what_meets(draft_.network, {id, contact}) == Meets::road)
                loose.push_back({link->id, *link->contact});
        }
        if (first <= 0 && last >= length) {
            draft_.remove(id);
        } else if (first <= 0 || last >= length) {
            loose.push_back({id, first <= 0 ? Contact::start : Contact::end});
            if (what_meets(draft_.network, loose.back()) == Meets::road) draft_.detach(loose.back());
            draft_.shorten(loose.back(), last - first);
        } else {
            loose = {{id, Contact::end}, {draft_.split(id, last), Contact::start}};
            draft_.detach(loose.front());
            draft_.road(id) = part_of(draft_.road(id), 0, first);
        }
        for (const End& end : loose) {
            if (find_id(draft_.network.roads, end.road)) attach(end, junction);
        }
    }

    /// From the end of each road to its start, so that the s of those to come still holds.
    void open_all(std::vector<Opening> openings) {
        std::ranges::stable_sort(openings, std::greater{}, &Opening::from);
        for (const Opening& opening : openings) open(opening);
    }

    std::string add_junction(const std::string& working_id, Vec2 place) {
        const std::vector<End> ends = ends_at(draft_.network, working_id);
        if (ends.size() < 2)
            throw Refusal(place, phrase("the new road would leave nothing of the road that it meets"));
        std::string id = draft_.new_id();
        for (const End& end : ends) link_at(draft_.road(end.road), end.contact) = RoadLink{id};
        draft_.network.junctions.push_back({id});
        return id;
    }

    /// The new road gives way, unless it passes through and the other does not.
    void govern(const std::string& junction) {
        draft_.rearranged.insert(junction);
        const std::vector<End> ends = ends_at(draft_.network, junction);
        const auto is_own = [&](const End& end) { return std::ranges::count(own_roads_, end.road) > 0; };
        if (ends.size() < 3) return;
        if (edit_.stroke.lights || has_lights(draft_.network, junction)) return add_lights(draft_, junction);
        const auto own_count = std::ranges::count_if(ends, is_own);
        for (std::size_t i = 0; i < ends.size(); ++i) {
            const auto other_count = std::ssize(ends) - own_count;
            // Where it crosses itself, the middle part gives way.
            const bool yields = other_count == 0 ? std::ranges::count(ends, ends[i].road, &End::road) > 1
                                                 : is_own(ends[i]) != (other_count == 1);
            if (yields) set_control(draft_, ends[i], Control::give_way);
        }
    }

    /// An end by its place, since cuts may have given its road another id.
    std::optional<End> open_end_at(Vec2 place) const {
        constexpr double same_place = 0.01;
        for (const RoadEnd open : open_ends(draft_.network)) {
            const Road& road = draft_.network.roads[open.road];
            if (distance(place_of(road, s_of(road, open.contact)), place) < same_place)
                return End{road.id, open.contact};
        }
        return std::nullopt;
    }

    void continue_ends(const Road& added) {
        for (const auto& [arm, contact] : {std::pair(after_, Contact::end), {before_, Contact::start}}) {
            if (!arm) continue;
            const auto own = open_end_at(place_of(added, s_of(added, contact))),
                       theirs = open_end_at(arm->pose.position);
            if (!own || !theirs)
                throw Refusal(arm->pose.position,
                              phrase("there is no room for a junction so near the end of road {}"),
                              arm->end.road);
            if (contact == Contact::end)
                draft_.merge(own->road, draft_.connect(*own, *theirs));
            else
                draft_.merge(draft_.connect(*theirs, *own), own->road);
        }
    }

    Draft& draft_;
    const DrawRoad& edit_;
    std::optional<Arm> before_;  ///< The open ends that it continues.
    std::optional<Arm> after_;
    std::vector<Vec2> joints_;
    std::vector<std::string> own_roads_;
};

}  // namespace

void perform(Draft& draft, const DrawRoad& edit) {
    require_drawable(edit.stroke);
    Drawing(draft, edit).run();
}

}  // namespace nearmiss::road_edit
