#include "runtime/app/road_edit/roadside.h"

#include "runtime/road/edit/ends.h"
#include "runtime/road/edit/samples.h"
#include "runtime/road/reference_line.h"
#include "runtime/road/scenery_names.h"
#include "runtime/road/scenery_solids.h"

namespace nearmiss::road_edit {
namespace {

constexpr double spacing = 2;
constexpr double same_place = 0.02;

struct Foot {
    Vec2 point;
    double z = 0;
};
using Feet = std::vector<Foot>;

Feet feet_of(const SceneryObject& object) {
    Feet feet;
    for (std::size_t i = 0; i < object.points.size(); ++i)
        feet.push_back({object.points[i], object.foot_at(i)});
    return feet;
}

SceneryObject standing_on(SceneryObject object, const Feet& feet) {
    object.z = std::ranges::min(feet, {}, &Foot::z).z;
    object.points.clear();
    object.rises.clear();
    const bool slopes = object.width > 0 && std::ranges::max(feet, {}, &Foot::z).z > object.z;
    for (const auto& [point, z] : feet) {
        object.points.push_back(point);
        if (slopes) object.rises.push_back(z - object.z);
    }
    return object;
}

/// From `from` on, and without `to`.
Feet steps_between(const Foot& from, const Foot& to) {
    const int count = 1 + static_cast<int>(distance(from.point, to.point) / spacing);
    Feet feet;
    for (int i = 0; i < count; ++i) {
        const double share = static_cast<double>(i) / count;
        feet.push_back({lerp(from.point, to.point, share), std::lerp(from.z, to.z, share)});
    }
    return feet;
}

Feet filled_in(const Feet& corners) {
    Feet feet;
    for (std::size_t i = 0; i + 1 < corners.size(); ++i)
        std::ranges::copy(steps_between(corners[i], corners[i + 1]), std::back_inserter(feet));
    feet.push_back(corners.back());
    return feet;
}

/// Whether a lane that anyone drives or walks on passes there.
bool is_on_lane(const story::Roads& roads, const Foot& foot) {
    constexpr double storey = 4.5, past_end = 0.1;
    const auto place = roads.locate({foot.point}, {}, foot.z);
    if (!place || place->lane == 0 || std::abs(roads.z_of(*place) - foot.z) > storey ||
        distance(roads.pose_of(*place).position, foot.point) > past_end)
        return false;
    const Road& road = roads.network().roads[place->road];
    const LaneSection& section = road.sections[section_at(road, place->s)];
    const Lane& lane = *find_id(section.lanes, place->lane);
    return lane.type != LaneType::other && lane.type != LaneType::median &&
           std::abs(place->offset) < evaluate(lane.width, place->s - section.s) / 2;
}

class SceneryMover {
public:
    SceneryMover(const Result& result, const LaneFollower& follower)
        : follower_(follower), changed_({.roads = result.changed}) {}

    /// What has become of the object. Sets `is_cut` if some or all of it is gone.
    std::vector<SceneryObject> moved(const SceneryObject& object, bool& is_cut) const {
        const Feet old = feet_of(object);
        if (object.width == 0) {
            const Feet feet = moved_footprint(old);
            is_cut = is_in_way(closed(old), closed(feet));
            return is_cut ? std::vector<SceneryObject>() : std::vector{if_moved(object, old, feet)};
        }
        const bool is_line = traits_of(object.kind).form != SceneryForm::round;
        std::vector<Feet> pieces(1);
        for (const Foot& foot : is_line ? filled_in(old) : old) {
            if (const Foot now = moved(foot); !is_in_way({foot}, {now})) {
                pieces.back().push_back(now);
                continue;
            }
            is_cut = true;
            if (is_line && !pieces.back().empty()) pieces.emplace_back();
        }
        if (!is_cut) return {if_moved(object, old, is_line ? moved_line(old) : pieces.front())};
        std::vector<SceneryObject> parts;
        for (const Feet& piece : pieces) {
            if (piece.size() >= (is_line ? 2 : 1)) parts.push_back(standing_on(object, piece));
        }
        return parts;
    }

private:
    static SceneryObject if_moved(const SceneryObject& object, const Feet& old, const Feet& feet) {
        const auto is_same = [](const Foot& a, const Foot& b) { return a.point == b.point && a.z == b.z; };
        return std::ranges::equal(old, feet, is_same) ? object : standing_on(object, feet);
    }

    static Feet closed(Feet corners) {
        corners.push_back(corners.front());
        return filled_in(corners);
    }

    bool is_in_way(const Feet& old, const Feet& now) const {
        return std::ranges::any_of(now, [&](const Foot& foot) { return is_on_lane(changed_, foot); }) &&
               std::ranges::none_of(
                   old, [&](const Foot& foot) { return is_on_lane(follower_.old_roads(), foot); });
    }

    /// The change of pose and of height for what stands at the foot.
    std::pair<Pose, double> change_at(const Foot& foot) const {
        constexpr double unnoticed = 1e-4;
        const story::Roads& roads = follower_.old_roads();
        const auto place = roads.locate({foot.point}, {}, foot.z);
        if (!place) return {};
        const Road& before = roads.network().roads[place->road];
        const auto spot = follower_.origins().spot_after(before, place->s, roads.t_of(*place));
        if (!spot) return {};
        const Pose change =
            pose_at(*spot->road, spot->s) * Pose{{0, spot->t}} * inverse(roads.pose_of(*place));
        const double rise = evaluate(spot->road->elevation, spot->s) - roads.z_of(*place);
        if (distance(change * foot.point, foot.point) + std::abs(rise) < unnoticed) return {};
        return {change, rise};
    }

    Foot moved(const Foot& foot) const {
        const auto [change, rise] = change_at(foot);
        return {change * foot.point, foot.z + rise};
    }

    /// It gets more points only where it no longer is straight.
    Feet moved_line(const Feet& old) const {
        Feet feet;
        for (std::size_t i = 0; i + 1 < old.size(); ++i) {
            Feet steps = steps_between(old[i], old[i + 1]);
            for (Foot& step : steps) step = moved(step);
            const Foot last = moved(old[i + 1]);
            const Polyline chord({steps.front().point, last.point});
            const auto is_straight = [&](const Foot& step) {
                const Projection on = chord.project(step.point);
                return on.distance < same_place &&
                       std::abs(chord.value_at(std::array{steps.front().z, last.z}, on.s) - step.z) <
                           same_place;
            };
            feet.insert(feet.end(), steps.begin(),
                        std::ranges::all_of(steps, is_straight) ? steps.begin() + 1 : steps.end());
        }
        feet.push_back(moved(old.back()));
        return feet;
    }

    /// As a whole: with its centre or, if the road would then run into it, with the corner that moves most.
    Feet moved_footprint(const Feet& old) const {
        const auto moved_with = [&](const Foot& anchor) {
            const auto [change, rise] = change_at(anchor);
            Feet feet;
            for (const auto& [point, z] : old) feet.push_back({change * point, z + rise});
            return feet;
        };
        Foot centre{.z = old.front().z};
        for (const Foot& corner : old)
            centre.point = centre.point + (1 / static_cast<double>(old.size())) * corner.point;
        Feet feet = moved_with(centre);
        if (!is_in_way(closed(old), closed(feet))) return feet;
        return moved_with(std::ranges::max(
            old, {}, [&](const Foot& corner) { return distance(moved(corner).point, corner.point); }));
    }

    const LaneFollower& follower_;
    story::Roads changed_;
};

}  // namespace

std::vector<std::string> move_scenery(std::vector<SceneryObject>& scenery, const Result& result,
                                      const LaneFollower& follower) {
    constexpr double coarse = 20;
    if (scenery.empty() || result.changed.empty()) return {};
    std::vector<RoadSample> samples;
    for (const Road& road : result.changed)
        std::ranges::copy(samples_of(road, coarse), std::back_inserter(samples));
    for (const Road& road : follower.old_roads().network().roads) {
        if (follower.has_changed(road.id))
            std::ranges::copy(samples_of(road, coarse), std::back_inserter(samples));
    }
    const Extent area = area_around(samples);
    std::set<std::string> ids;
    for (const SceneryObject& object : scenery) ids.insert(object.id);

    const SceneryMover mover(result, follower);
    std::vector<SceneryObject> kept;
    std::vector<std::string> cut;
    for (SceneryObject& object : scenery) {
        if (!area.meets(Extent::of(object.points))) {
            kept.push_back(std::move(object));
            continue;
        }
        bool is_cut = false;
        for (int number = 1; SceneryObject& part : mover.moved(object, is_cut)) {
            for (; number > 1 && !ids.insert(part.id).second; ++number)
                part.id = fmt::format("{}_{}", object.id, number);
            kept.push_back(std::move(part));
            number = std::max(number, 2);
        }
        if (is_cut && !object.id.starts_with(dressing_prefix)) cut.push_back(object.id);
    }
    scenery = std::move(kept);
    return cut;
}

}  // namespace nearmiss::road_edit
