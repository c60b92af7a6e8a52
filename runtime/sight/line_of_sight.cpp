#include "runtime/sight/line_of_sight.h"

#include <algorithm>
#include <numeric>

namespace nearmiss {
namespace {

constexpr double actor_strip_width = 0.1;
constexpr double scenery_strip_width = 0.5;
constexpr int least_strips = 2;
constexpr int most_strips = 64;
/// What stands on the ground continues this far into it, so that nothing is seen under a hedge that stands a
/// kerb higher than the road.
constexpr double footing_depth = 0.5;
/// Between two looks at the height of the ground.
constexpr double ground_step = 3;

/// A number from 0 to 1 that rises with the direction's heading, and costs less.
double pseudo_angle(Vec2 direction) {
    const double sum = std::abs(direction.x) + std::abs(direction.y);
    const double across = sum > 0 ? direction.x / sum : 1;
    return (direction.y >= 0 ? 1 - across : 3 + across) / 4;
}

int sector_of(Vec2 direction, int count) {
    return std::min(static_cast<int>(pseudo_angle(direction) * count), count - 1);
}

double distance_to(const Extent& extent, Vec2 point) {
    return norm({std::max({extent.low.x - point.x, point.x - extent.high.x, 0.0}),
                 std::max({extent.low.y - point.y, point.y - extent.high.y, 0.0})});
}

/// Sorts them, and joins those that touch.
void merge(std::vector<Interval>& intervals) {
    std::ranges::sort(intervals, {}, &Interval::low);
    std::size_t kept = 0;
    for (const Interval each : intervals) {
        if (kept > 0 && each.low <= intervals[kept - 1].high)
            intervals[kept - 1].high = std::max(intervals[kept - 1].high, each.high);
        else
            intervals[kept++] = each;
    }
    intervals.resize(kept);
}

Interval common_to(Interval a, Interval b) {
    return {std::max(a.low, b.low), std::min(a.high, b.high)};
}

/// Whether every ray to the target passes through `front` first. It may miss a case, but is never wrong.
bool hides_all(const Silhouette& front, const Silhouette& target, double nearest) {
    const Interval own = front.heights(), theirs = target.heights();
    if (own.low > 0 || own.high < 0 || !front.spans(target.right()) || !front.spans(target.left()))
        return false;
    // A convex solid is entered nowhere later than on one of the two outermost rays.
    double entry = 0;
    for (const Vec2 edge : {target.right(), target.left()}) {
        const Interval inside = front.crossing(edge);
        if (inside.empty()) return false;
        entry = std::max(entry, inside.low * norm(edge));
    }
    return entry < nearest && own.high * nearest >= theirs.high * entry &&
           own.low * nearest <= theirs.low * entry;
}

/// The rays in one direction that something has stopped by the distance `from`.
struct Wedge {
    double from = 0;
    Interval slopes;
};

/// The part of `distances` in which the line z = offset + gradient * distance lies within the wedge.
Interval within(const Wedge& wedge, Interval distances, double offset, double gradient) {
    distances.low = std::max(distances.low, wedge.from);
    // Each side of the wedge asks for a + b * distance >= 0.
    for (const auto& [a, b] :
         {std::pair(offset, gradient - wedge.slopes.low), std::pair(-offset, wedge.slopes.high - gradient)}) {
        if (b > 0)
            distances.low = std::max(distances.low, -a / b);
        else if (b < 0)
            distances.high = std::min(distances.high, -a / b);
        else if (a < 0)
            return {};
    }
    return distances;
}

}  // namespace

LineOfSight::LineOfSight(const Surroundings& surroundings, std::span<const ActorBox> actors,
                         std::size_t viewer, const Eye& eye)
    : surroundings_(surroundings),
      ground_(surroundings.ground()),
      actors_(actors),
      eye_(eye),
      range_(range_of(eye, surroundings.conditions())),
      forward_(direction_of(eye.pose.heading)),
      least_cosine_(eye.field_of_view < 2 * pi ? std::cos(eye.field_of_view / 2) : -HUGE_VAL),
      footprints_(actors.size()),
      solid_of_(actors.size(), -1) {
    const Vec2 here = eye.pose.position;
    buried_ = std::max(ground_.at(here).value_or(eye.ground_z) - eye.ground_z, 0.0);
    const auto parts = surroundings.scenery().near(Extent{here, here}.grown(range_.lit));
    solids_.reserve(actors.size() + parts.size());
    for (std::size_t index = 0; index < actors.size(); ++index) {
        const auto& [type, size, state] = actors[index];
        const double nearest = distance(here, state.position) - (size.length + size.width) / 2;
        if (index == viewer || nearest > range_.lit) continue;
        footprints_[index] = corners_of(box_of(size, state));
        solid_of_[index] =
            add_solid(footprints_[index], {state.z, state.z + size.height}, nearest, footing_depth, nullptr);
    }
    for (const SceneryIndex::Part* part : parts) {
        if (const double nearest = distance_to(part->extent, here); nearest <= range_.lit)
            add_solid(part->prism.footprint, {part->prism.bottom, part->prism.top}, nearest,
                      part->stands_on_ground ? footing_depth : 0, part->object);
    }
    fill_sectors();
}

int LineOfSight::add_solid(std::span<const Vec2> footprint, Interval heights, double nearest, double footing,
                           const SceneryObject* object) {
    const double eye_z = eye_.ground_z + eye_.height;
    heights = {heights.low - footing - eye_z, heights.high - eye_z};
    Solid& solid =
        solids_.emplace_back(Silhouette(footprint, heights, eye_.pose.position), nearest, footing, object);
    if (!solid.shape.surrounds_eye()) {
        solid.first_sector = sector_of(solid.shape.right(), sector_count);
        const int last = sector_of(solid.shape.left(), sector_count);
        solid.sectors = (last - solid.first_sector + sector_count) % sector_count + 1;
    } else if (heights.low > 0 || heights.high < 0) {
        // One that holds the eye is left out. Otherwise a tree's crown would blind a truck's driver.
        solid.sectors = sector_count;
    }
    return static_cast<int>(solids_.size()) - 1;
}

void LineOfSight::fill_sectors() {
    for (const Solid& solid : solids_) {
        for (int step = 0; step < solid.sectors; ++step)
            ++sector_starts_[(solid.first_sector + step) % sector_count];
    }
    std::partial_sum(sector_starts_.begin(), sector_starts_.end(), sector_starts_.begin());
    sector_entries_.resize(sector_starts_.back());
    for (int index = 0; const Solid& solid : solids_) {
        for (int step = 0; step < solid.sectors; ++step)
            sector_entries_[--sector_starts_[(solid.first_sector + step) % sector_count]] = index;
        ++index;
    }
}

std::span<const int> LineOfSight::solids_in(int sector) const {
    return {sector_entries_.begin() + sector_starts_[sector],
            sector_entries_.begin() + sector_starts_[sector + 1]};
}

bool LineOfSight::is_in_field(Vec2 direction) const {
    return dot(direction, forward_) >= least_cosine_;
}

/// The slope below which the ground stops a ray on its way to a target, whose `foot` is measured from the
/// eye.
double LineOfSight::horizon_towards(Vec2 offset, double foot) const {
    double horizon = -HUGE_VAL;
    if (ground_.is_level()) return horizon;
    const Vec2 here = eye_.pose.position;
    const double eye_z = eye_.ground_z + eye_.height, length = norm(offset);
    // A recording's heights may lie under the map's. The ground is then lowered to the feet of both.
    const double target_buried = std::max(ground_.at(here + offset).value_or(-HUGE_VAL) - eye_z - foot, 0.0);
    const int steps = static_cast<int>(std::ceil(length / ground_step));
    for (int step = 1; step < steps; ++step) {
        const double share = static_cast<double>(step) / steps;
        if (const auto z = ground_.at(here + share * offset)) {
            const double lowered = buried_ + share * (target_buried - buried_);
            horizon = std::max(horizon, (*z - lowered - eye_z) / (share * length));
        }
    }
    return horizon;
}

bool LineOfSight::find_occluders(const Solid& target, double nearest,
                                 std::vector<const Solid*>& occluders) const {
    const Silhouette& shape = target.shape;
    const double farthest = std::max(norm(shape.right()), norm(shape.left()));
    for (int step = 0; step < target.sectors; ++step) {
        const int sector = (target.first_sector + step) % sector_count;
        for (const int index : solids_in(sector)) {
            const Solid& solid = solids_[index];
            const bool was_met = step > 0 && (solid.first_sector != sector || solid.sectors == sector_count);
            if (was_met || &solid == &target || solid.nearest >= farthest) continue;
            if (!solid.shape.spans(shape.right()) && !shape.spans(solid.shape.right())) continue;
            if (hides_all(solid.shape, shape, nearest)) return false;
            occluders.push_back(&solid);
        }
    }
    return true;
}

LineOfSight::Areas LineOfSight::areas_of(const Solid& target, const Query& query) const {
    if (target.shape.surrounds_eye()) return {query.enough, query.enough};
    const double nearest = target.shape.nearest();
    thread_local std::vector<const Solid*> occluders;
    thread_local std::vector<Interval> covered;
    occluders.clear();
    if (nearest > query.range || !find_occluders(target, nearest, occluders)) return {};

    const Vec2 right = target.shape.right(), chord = target.shape.left() - right,
               middle = right + 0.5 * chord;
    const Interval heights{target.shape.heights().low + target.footing, target.shape.heights().high};
    const Silhouette shape(target.shape.footprint(), heights, eye_.pose.position);
    const double horizon = horizon_towards(middle, heights.low);
    const double width = cross(right, chord) / norm(middle);
    const int strips = static_cast<int>(std::clamp<double>(
        std::ceil(std::max(width, norm(chord) / 2) / query.strip_width), least_strips, most_strips));
    Areas areas;
    for (int strip = 0; strip < strips && areas.visible < query.enough; ++strip) {
        const Vec2 through = right + ((strip + 0.5) / strips) * chord,
                   direction = (1 / norm(through)) * through;
        const Interval inside = shape.crossing(direction);
        if (inside.empty()) continue;
        const double depth = inside.low, angle = cross(through, chord) / dot(through, through) / strips;
        const double area_per_slope = angle * depth * depth;
        Interval open = shape.slopes(inside);
        areas.whole += area_per_slope * open.length();
        open.low = std::max(open.low, horizon);
        if (depth > query.range || !is_in_field(direction) || open.empty()) continue;
        covered.clear();
        for (const Solid* solid : occluders) {
            if (!solid->shape.spans(direction)) continue;
            const Interval before = common_to(solid->shape.crossing(direction), {0, depth});
            if (before.empty()) continue;
            const Interval hidden = common_to(solid->shape.slopes(before), open);
            if (hidden.empty()) continue;
            if (hidden.low > open.low)
                covered.push_back(hidden);
            else if (open.low = hidden.high; open.empty())
                break;
        }
        merge(covered);
        double slopes = open.length();
        for (const Interval hidden : covered) slopes -= common_to(hidden, open).length();
        areas.visible += area_per_slope * slopes;
    }
    return areas;
}

bool LineOfSight::is_visible(const Solid& target, Query query) const {
    query.enough = least_visible_area;
    const Areas areas = areas_of(target, query);
    // Something very small is visible if most of it shows.
    return areas.visible >= least_visible_area || areas.visible > areas.whole / 2;
}

bool LineOfSight::sees(std::size_t actor) const {
    return solid_of_[actor] >= 0 &&
           is_visible(solids_[solid_of_[actor]], {range_.for_type(actors_[actor].type), actor_strip_width});
}

double LineOfSight::visible_share(std::size_t actor) const {
    if (solid_of_[actor] < 0) return 0;
    const Solid& target = solids_[solid_of_[actor]];
    if (target.shape.surrounds_eye()) return 1;
    const Areas areas = areas_of(target, {range_.for_type(actors_[actor].type), actor_strip_width});
    return areas.whole > 0 ? std::clamp(areas.visible / areas.whole, 0.0, 1.0) : 0;
}

std::vector<const SceneryObject*> LineOfSight::scenery() const {
    std::vector<const Solid*> parts;
    for (const Solid& solid : solids_) {
        if (solid.object) parts.push_back(&solid);
    }
    std::ranges::sort(parts, {}, &Solid::object);
    std::vector<const SceneryObject*> objects;
    for (const Solid* part : parts) {
        const bool is_known = !objects.empty() && objects.back() == part->object;
        if (!is_known && is_visible(*part, {range_.unlit, scenery_strip_width}))
            objects.push_back(part->object);
    }
    return objects;
}

std::vector<Interval> LineOfSight::hidden_along(Vec2 direction, double height) const {
    const double range = range_.unlit;
    if (!is_in_field(direction)) return {{0, HUGE_VAL}};
    thread_local std::vector<Wedge> wedges;
    wedges.clear();
    for (const int index : solids_in(sector_of(direction, sector_count))) {
        const Silhouette& shape = solids_[index].shape;
        if (!shape.spans(direction)) continue;
        if (const Interval inside = shape.crossing(direction); !inside.empty())
            wedges.push_back({inside.low, shape.slopes(inside)});
    }

    std::vector<Interval> hidden{{range, HUGE_VAL}};
    const int steps = ground_.is_level() ? 1 : static_cast<int>(std::ceil(range / ground_step));
    Wedge behind_crest{0, {-HUGE_VAL, -HUGE_VAL}};
    double ground = -eye_.height;
    for (int step = 0; step < steps; ++step) {
        const Interval distances{range * step / steps, range * (step + 1) / steps};
        const auto z = ground_.at(eye_.pose.position + distances.high * direction);
        const double next = z ? *z - buried_ - eye_.ground_z - eye_.height : ground;
        const double gradient = (next - ground) / distances.length();
        const auto shade = [&](const Wedge& wedge) {
            const Interval part =
                within(wedge, distances, ground + height - gradient * distances.low, gradient);
            if (part.empty()) return;
            if (Interval& last = hidden.back(); part.low >= last.low && part.low <= last.high)
                last.high = std::max(last.high, part.high);
            else
                hidden.push_back(part);
        };
        if (step > 0) shade(behind_crest);
        std::ranges::for_each(wedges, shade);
        ground = next;
        behind_crest.slopes.high = std::max(behind_crest.slopes.high, ground / distances.high);
    }
    merge(hidden);
    return hidden;
}

std::vector<double> LineOfSight::corner_headings() const {
    std::vector<double> headings;
    std::vector<const Solid*> occluders;
    for (const Solid& solid : solids_) {
        const double nearest = solid.shape.nearest();
        occluders.clear();
        // On level ground, one that is wholly hidden adds no shadow.
        if (nearest > range_.unlit || (ground_.is_level() && !solid.shape.surrounds_eye() &&
                                       !find_occluders(solid, nearest, occluders)))
            continue;
        for (const Vec2 corner : solid.shape.footprint())
            headings.push_back(heading_of(corner - eye_.pose.position));
    }
    return headings;
}

}  // namespace nearmiss
