#include "runtime/metrics/lane_corridor.h"

#include <algorithm>

#include "runtime/lanes/onward.h"
#include "runtime/sim/footprint.h"

namespace nearmiss {
namespace {

constexpr double slice_length = 2;
constexpr double standstill = 0.1;
/// A box may reach this far over its lane's edge, as when it cuts a corner, and still keep to the lane.
constexpr double overhang = 0.3;
constexpr double most_angle_to_lane = 20 * pi / 180;
/// A turn of less than this moves a straight line by under half a metre in 100 m.
constexpr double least_bend = 0.01;

/// The first of the slices that `holds` is true of, which it can be only within `reach` of `point`.
template <class Slice, class Predicate>
const Slice* first_near(std::span<const Slice> slices, Vec2 point, double reach, Predicate holds) {
    for (std::size_t index = 0; index < slices.size();) {
        const double spare = distance(slices[index].pose.position, point) - reach;
        if (spare <= 0 && holds(slices[index])) return &slices[index];
        index += static_cast<std::size_t>(std::max(1.0, spare / slice_length));
    }
    return nullptr;
}

}  // namespace

LaneCorridor::LaneCorridor(const RoadMap& map, const Actor& actor, const Track& track, double seconds)
    : actor_(actor), track_(track) {
    // Shorter steps would take the noise of a standing actor for turns.
    constexpr double least_step = 1;
    std::vector<Vec2> points{track.states.front().position};
    std::vector<double> heights{track.states.front().z};
    double metres = 0, farthest = 0;
    const auto pass = [&](const ActorState& state) {
        const double step = distance(state.position, points.back());
        if (step < least_step) return metres + step;
        points.push_back(state.position);
        heights.push_back(state.z);
        return metres += step;
    };
    for (const ActorState& state : track.states) {
        travelled_.push_back(pass(state));
        farthest = std::max(farthest, travelled_.back() + state.speed * seconds + actor.size.length);
    }
    const double driven = metres;
    for (const ActorState& state : onward_from(map, track.states.back(), farthest - driven)) pass(state);

    const Polyline way(std::move(points));
    for (int index = 0; index * slice_length <= way.length(); ++index) {
        const double s = index * slice_length;
        const Pose pose = smooth_pose_at(way, s);
        const ActorState state{pose.position, way.value_at(heights, s), pose.heading, 1};
        if (s > driven && map.past_edge(state)) break;
        add_slice(map, state);
    }
}

void LaneCorridor::add_slice(const RoadMap& map, const ActorState& state) {
    Slice slice{state.pose(), state.z, oriented({state.pose(), slice_length, actor_.size.width})};
    if (!slices_.empty()) {
        slice.lane_departures = slices_.back().lane_departures;
        slice.turned =
            slices_.back().turned + std::abs(wrap_angle(state.heading - slices_.back().pose.heading));
    }
    const double half_width = actor_.size.width / 2;
    const auto place = map.lane_along(state, is_motor_vehicle(actor_.type) ? carriageway : any_lane);
    if (!place || place->outside + half_width > overhang ||
        std::abs(wrap_angle(place->heading - state.heading)) > most_angle_to_lane) {
        ++slice.lane_departures;
    } else {
        const GraphLane& lane = map.lane(place->lane);
        const double centre = (inverse(state.pose()) * lane.centre.point_at(place->s)).y;
        const double reach = lane.centre.value_at(lane.width, place->s) / 2 - overhang;
        const double left = std::max(centre + reach, half_width),
                     right = std::min(centre - reach, -half_width);
        slice.area = oriented({state.pose() * Pose{{0, (left + right) / 2}}, slice_length, left - right});
    }
    slices_.push_back(slice);
}

std::span<const LaneCorridor::Slice> LaneCorridor::slices_ahead(int frame, double seconds) const {
    const double speed = track_.at(frame)->speed;
    if (speed < standstill) return {};
    const double from = travelled_[frame - track_.first_frame];
    const auto index_at = [&](double metres) {
        return std::min(slices_.size(), static_cast<std::size_t>(std::ceil(metres / slice_length)));
    };
    const std::size_t first = index_at(from);
    return std::span(slices_).subspan(first, index_at(from + speed * seconds + actor_.size.length) - first);
}

bool LaneCorridor::keeps_lane(std::span<const Slice> slices) const {
    if (slices.empty()) return true;
    const int before = slices.data() == slices_.data() ? 0 : (slices.data() - 1)->lane_departures;
    return slices.back().lane_departures == before;
}

bool LaneCorridor::stays_apart_from(const LaneCorridor& other, int frame, double seconds) const {
    const ActorState &own = *track_.at(frame), &theirs = *other.track_.at(frame);
    const auto own_way = slices_ahead(frame, seconds), their_way = other.slices_ahead(frame, seconds);
    if (std::min(own.speed, theirs.speed) < -standstill || !keeps_lane(own_way) ||
        !other.keeps_lane(their_way))
        return false;

    const auto touches = [](std::span<const Slice> way, const kernels::OrientedBox& box, double z) {
        // No lane's area reaches farther than this from the actor in it.
        constexpr double widest_lane = 8;
        return first_near(way, {box.x, box.y}, box.half_length + box.half_width + widest_lane,
                          [&](const Slice& slice) {
                              return on_one_level(slice.z, z) && kernels::boxes_overlap(slice.area, box);
                          }) != nullptr;
    };
    const kernels::OrientedBox own_box = footprint_of(actor_.size, own.pose()),
                               their_box = footprint_of(other.actor_.size, theirs.pose());
    return !kernels::boxes_overlap(own_box, their_box) && !touches(own_way, their_box, theirs.z) &&
           !touches(their_way, own_box, own.z) && std::ranges::none_of(own_way, [&](const Slice& slice) {
               return touches(their_way, slice.area, slice.z);
           });
}

bool LaneCorridor::bends(int frame, double seconds) const {
    const auto way = slices_ahead(frame, seconds);
    return !way.empty() && way.back().turned - way.front().turned > least_bend;
}

std::optional<LaneCorridor::Leader> LaneCorridor::leader(const Size& size, const ActorState& other, int frame,
                                                         double seconds) const {
    const auto way = slices_ahead(frame, seconds);
    const double half_widths = (actor_.size.width + size.width) / 2;
    const Slice* abreast =
        first_near(way, other.position, half_widths + size.length, [&](const Slice& slice) {
            return on_one_level(slice.z, other.z) &&
                   std::abs((inverse(slice.pose) * other.position).x) <= slice_length * 0.6;
        });
    if (!abreast || !keeps_lane(way.first(abreast - way.data() + 1))) return {};

    const Pose seen = inverse(abreast->pose) * other.pose();
    const kernels::OrientedBox box = footprint_of(size, seen);
    if (std::abs(other.speed) >= standstill && std::abs(box.sin) > std::sin(most_angle_to_lane)) return {};
    if (std::abs(seen.position.y) >= actor_.size.width / 2 + reach_along(box, 0, 1)) return {};
    const double between_centres = static_cast<double>(abreast - slices_.data()) * slice_length +
                                   seen.position.x - travelled_[frame - track_.first_frame];
    const double gap = between_centres - actor_.size.length / 2 - reach_along(box, 1, 0);
    return gap > 0 ? std::optional(Leader{gap, other.speed * box.cos}) : std::nullopt;
}

}  // namespace nearmiss
