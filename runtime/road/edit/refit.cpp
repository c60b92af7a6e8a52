#include "runtime/road/edit/refit.h"

#include <map>

#include "runtime/core/phrase.h"
#include "runtime/road/edit/connecting_roads.h"
#include "runtime/road/edit/rules.h"
#include "runtime/road/edit/turns.h"
#include "runtime/road/origins.h"
#include "runtime/road/reference_line.h"

namespace nearmiss::road_edit {
namespace {

constexpr double shortest_arm = 2;
/// A corner that lacks less than this is left alone.
constexpr double least_setback = 0.5;

/// How far each of two neighbouring arms has to be set back for the kerb between them to be rounded.
std::pair<double, double> room_lacking(const Arm& arm, const Arm& next) {
    constexpr double sharpest = 20 * pi / 180, bluntest = 140 * pi / 180;
    constexpr double least_radius = 3, most_radius = 6, clearance = 0.5, longest_tangent = 10;
    const double angle = wrap_angle(next.pose.heading - arm.pose.heading);
    if (angle < sharpest || angle > bluntest) return {0, 0};
    double kerb = 0;
    for (const Mouth* mouth : arm.kerb_lanes(Side::right)) kerb += mouth->width;
    const double radius = std::clamp(kerb + clearance, least_radius, most_radius);
    const double tangent = std::min(radius / std::tan(angle / 2), longest_tangent);
    const Vec2 between = next.pose * Vec2{0, next.half_width} - arm.pose * Vec2{0, -arm.half_width};
    const auto to_corner = [&](const Arm& other) {
        return cross(between, direction_of(other.pose.heading)) / std::sin(angle);
    };
    return {std::max(0.0, tangent - to_corner(next)), std::max(0.0, tangent - to_corner(arm))};
}

class Refitter {
public:
    Refitter(Draft& draft, std::string junction) : draft_(draft), id_(std::move(junction)) {}

    void run() {
        constexpr int most_attempts = 10;
        constexpr double step = 1.5;
        make_room();
        for (int attempt = 1;; ++attempt) {
            JunctionPlan plan = plan_of(draft_.network, id_, draft_.touched);
            assign_turns(draft_, plan);
            assign_corners(plan, draft_.rearranged.contains(id_));
            std::vector<Connector> connectors = connectors_for(draft_.network, plan);
            const auto tightest = std::ranges::min_element(connectors, {}, &Connector::ease);
            if (tightest == connectors.end() || tightest->ease >= 1) {
                replace(plan.stale_roads, std::move(connectors));
                break;
            }
            const Road& road = tightest->road;
            bool has_room = false;
            for (const auto& link : {road.predecessor, road.successor})
                has_room |= set_back({link->id, *link->contact}, step);
            if (!has_room || attempt == most_attempts)
                throw Refusal(pose_at(road, road.length() / 2).position,
                              phrase("the turn from road {} to road {} would be too tight to drive"),
                              road.predecessor->id, road.successor->id);
        }
        govern_new_traffic();
        for (const auto& [road, metres] : setbacks_) {
            if (!draft_.rearranged.contains(id_))
                draft_.notes.push_back(
                    fmt::format(phrase("Road {} was shortened by {:.1f} m to make room at junction {}."),
                                road, metres, id_));
        }
    }

private:
    /// Returns whether the arm had any length to spare.
    bool set_back(const End& end, double metres) {
        const double length = draft_.road(end.road).length();
        metres = std::min(metres, length - shortest_arm);
        if (metres < least_setback) return false;
        draft_.shorten(end, metres);
        setbacks_[end.road] += length - draft_.road(end.road).length();
        return true;
    }

    bool was_arm(const End& end) const {
        const Road* road = find_id(draft_.before.roads, end.road);
        return road && link_at(*road, end.contact) == RoadLink{id_};
    }

    /// A corner that was tight before may stay as tight.
    void make_room() {
        const std::vector<Arm> arms = arms_of(draft_.network, id_);
        std::map<End, double> needed;
        for (std::size_t i = 0; i < arms.size(); ++i) {
            const Arm &arm = arms[i], &next = arms[(i + 1) % arms.size()];
            if (!draft_.touched.contains(arm.end) && !draft_.touched.contains(next.end)) continue;
            const auto [own, theirs] = room_lacking(arm, next);
            const auto [own_before, theirs_before] =
                was_arm(arm.end) && was_arm(next.end)
                    ? room_lacking(arm_of(draft_.before, arm.end), arm_of(draft_.before, next.end))
                    : std::pair(0.0, 0.0);
            needed[arm.end] = std::max(needed[arm.end], own - own_before);
            needed[next.end] = std::max(needed[next.end], theirs - theirs_before);
        }
        for (const auto& [end, metres] : needed) set_back(end, metres);
    }

    /// What stood on the old road without governing a lane stays where it stood.
    static void keep_furniture(const Road& old, Road& road) {
        const auto moved = [&](double s) {
            return std::clamp(s_after(road.origins.front(), s), 0.0, road.length());
        };
        for (const Crossing& crossing : old.crossings)
            road.crossings.push_back({moved(crossing.s), crossing.width});
        for (const Signal& post : old.signals) {
            const Vec2 local =
                inverse(pose_at(road, moved(post.s))) * (pose_at(old, post.s) * Vec2{0, post.t});
            if (post.lanes.empty()) road.signals.push_back({post.id, post.control, moved(post.s), local.y});
        }
    }

    void replace(std::set<std::string> stale, std::vector<Connector> connectors) {
        RoadNetwork& network = draft_.network;
        Junction& junction = *find_id(network.junctions, id_);
        std::erase_if(junction.connections,
                      [&](const Connection& each) { return stale.contains(each.connecting); });
        for (auto& [road, ease] : connectors) {
            const bool inherits = !road.id.empty() && stale.erase(road.id) > 0;
            if (!inherits) road.id = draft_.new_id();
            road.junction = id_;
            Connection& connection = junction.connections.emplace_back(road.predecessor->id, road.id);
            for (const Lane& lane : road.sections.front().lanes)
                connection.lanes.push_back({lane.predecessors.front(), lane.id});
            if (inherits) keep_furniture(draft_.road(road.id), road);
            Road& place = inherits ? draft_.road(road.id) : network.roads.emplace_back();
            place = std::move(road);
        }
        std::erase_if(network.roads, [&](const Road& road) { return stale.contains(road.id); });
    }

    /// Traffic that is new to a junction with lights gets one too.
    void govern_new_traffic() {
        const auto is_new_traffic = [&](const Arm& arm) {
            return !arm.in.empty() &&
                   std::ranges::all_of(arm.in, [&](int id) { return arm.mouth(id)->lane.origin == 0; }) &&
                   control_of(draft_.network, arm.end) == Control::none;
        };
        if (std::ranges::any_of(arms_of(draft_.network, id_), is_new_traffic) &&
            has_lights(draft_.network, id_))
            add_lights(draft_, id_);
    }

    Draft& draft_;
    std::string id_;
    std::map<std::string, double> setbacks_;
};

}  // namespace

void refit_junctions(Draft& draft) {
    std::set<std::string> junctions;
    for (const End& end : draft.touched) {
        if (find_id(draft.network.roads, end.road) && what_meets(draft.network, end) == Meets::junction)
            junctions.insert(link_at(draft.road(end.road), end.contact)->id);
    }
    for (const std::string& junction : junctions) Refitter(draft, junction).run();
}

}  // namespace nearmiss::road_edit
