#include "runtime/app/road_edit/lane_follower.h"

#include "runtime/road/edit/ends.h"
#include "runtime/road/reference_line.h"

namespace nearmiss::road_edit {
namespace {

/// One lane at one s. Without an index it is the centre line.
struct LaneCut {
    const Road& road;
    std::size_t section = 0;
    double s = 0;
    std::optional<std::size_t> index;

    const std::vector<Lane>& lanes() const { return road.sections[section].lanes; }
    double width() const { return index ? cross_section(road, section, s).width(*index) : 0; }

    Vec2 middle_at(double at) const {
        const CrossSection cut = cross_section(road, section, at);
        return cut.point(index ? cut.middle(*index) : cut.centre);
    }

    /// Towards rising s, along the lane and not the reference line, from which a taper leads away.
    Pose pose() const {
        constexpr double step = 0.05;
        const Vec2 chord = middle_at(std::min(s + step, section_end(road, section))) -
                           middle_at(std::max(s - step, road.sections[section].s));
        return {middle_at(s), norm(chord) > step / 10 ? heading_of(chord) : pose_at(road, s).heading};
    }
};

template <class Projection>
LaneCut cut_of(const Road& road, double s, int id, Projection id_of) {
    LaneCut cut{road, section_at(road, s), s};
    const auto found = std::ranges::find(cut.lanes(), id, id_of);
    if (id != 0 && found != cut.lanes().end()) cut.index = found - cut.lanes().begin();
    return cut;
}

/// The nearest lane that could take the old one's traffic.
std::optional<std::size_t> substitute_for(const LaneCut& old, const LaneCut& now, double least_width) {
    const Lane& gone = old.lanes()[*old.index];
    const CrossSection cut = cross_section(now.road, now.section, now.s);
    const double t = cross_section(old.road, old.section, old.s).middle(*old.index);
    std::optional<std::size_t> nearest;
    for (std::size_t i = 0; i < now.lanes().size(); ++i) {
        const Lane& lane = now.lanes()[i];
        if (lane.type == gone.type && lane.id * gone.id > 0 && cut.width(i) >= least_width &&
            (!nearest || std::abs(cut.middle(i) - t) < std::abs(cut.middle(*nearest) - t)))
            nearest = i;
    }
    return nearest;
}

}  // namespace

LaneFollower::LaneFollower(const RoadNetwork& before, const Result& result)
    : before_(before), result_(result), origins_(result.changed) {}

const story::Roads& LaneFollower::old_roads() const {
    if (!old_roads_) old_roads_ = story::roads_of(before_);
    return *old_roads_;
}

std::optional<story::RoadPlace> LaneFollower::locate(const Pose& pose, std::optional<double> z) const {
    constexpr double beside = 6;
    if (result_.replaced.empty()) return std::nullopt;
    const auto place = old_roads().locate(pose, {}, z);
    if (!place || !has_changed(before_.roads[place->road].id) ||
        distance(old_roads().pose_of({place->road, place->s, place->lane}).position, pose.position) > beside)
        return std::nullopt;
    return place;
}

std::optional<LaneFollower::Followed> LaneFollower::follow(const story::RoadPlace& place) const {
    constexpr double car_width = 2.5;
    const Road& before = before_.roads[place.road];
    const LaneCut old = cut_of(before, place.s, place.lane, &Lane::id);
    const double least_width = std::min(car_width, old.width() - tip_width);
    for (const OriginIndex::Part& part : origins_.parts_at(before.id, place.s)) {
        const Road& road = *part.road;
        LaneCut now = cut_of(road, std::clamp(s_after(part.origin, place.s), 0.0, road.length()), place.lane,
                             &Lane::origin);
        Followed followed{.road = &road, .s = now.s, .is_reversed = part.is_reversed()};
        if (old.index && (!now.index || (now.width() < least_width && road.junction.empty()))) {
            if (!road.junction.empty()) continue;
            const auto own = now.index, other = substitute_for(old, now, least_width);
            if (!own && !other) continue;
            now.index = other ? other : own;
            followed.is_other_lane = now.index != own;
        }
        followed.lane = now.index ? now.lanes()[*now.index].id : place.lane;
        const bool is_turned = part.is_reversed() || road.side != before.side;
        followed.change = now.pose() * Pose{{}, is_turned ? pi : 0} * inverse(old.pose());
        followed.rise = evaluate(road.elevation, now.s) - evaluate(before.elevation, place.s);
        return followed;
    }
    return std::nullopt;
}

std::optional<LaneFollower::Followed> LaneFollower::follow(const Pose& pose, std::optional<double> z) const {
    constexpr double unnoticed = 1e-4;
    const auto place = locate(pose, z);
    const auto followed = place ? follow(*place) : std::nullopt;
    if (!followed || distance(followed->change * pose.position, pose.position) +
                             std::abs(followed->change.heading) + std::abs(followed->rise) <
                         unnoticed)
        return std::nullopt;
    return followed;
}

}  // namespace nearmiss::road_edit
