#include "runtime/app/scenery/screens.h"

#include <algorithm>
#include <numeric>

#include "runtime/app/scenery/lining.h"
#include "runtime/metrics/request/scenery_checks.h"
#include "runtime/sight/eye.h"

namespace nearmiss {
namespace {

constexpr unsigned never_on = ClearZones::carriageway | ClearZones::track | ClearZones::scenery;
constexpr double search_step = 0.5;
/// How far from the ego's path the near side of a screen is looked for, and how far back from the actor its
/// end.
constexpr double nearest_offset = 1.5, farthest_offset = 25, longest_slide = 30;
/// Beyond the first offset at which there is room, so many more are tried.
constexpr int most_offsets = 8;
constexpr double shortest_length = 4.5;
/// Whole numbers of parked cars.
constexpr std::array lengths{shortest_length, 16.5, 28.5, 52.5, 94.5};
constexpr double headroom = 0.25;
constexpr double path_spacing = 4;
/// One tree hides nobody for long, and nor does a lamp post: they become a thicket and an advertising column.
constexpr double thicket_depth = 5, column_width = 1.3, column_height = 3;

/// The kind at a size that can hide the actor.
SceneryObject sized_to_hide(SceneryKind kind, const Actor& ego, const Actor& actor) {
    SceneryObject object = usual_scenery(kind, {});
    if (kind == SceneryKind::cone) return object;
    if (kind == SceneryKind::tree) object.width = thicket_depth;
    if (kind == SceneryKind::pole)
        std::tie(object.width, object.height) = std::pair(column_width, column_height);
    const double highest = std::max(actor.size.height, eye_of({ego.type, ego.size, ego.start}).height);
    object.height = std::max(object.height, std::ceil((highest + headroom) * 10) / 10);
    return object;
}

/// The ego's path, continued straight on at both ends.
Polyline path_of(std::span<const ActorState> states) {
    std::vector<Vec2> points{states.front().pose() * Vec2{-lengths.back(), 0}, states.front().position};
    for (const ActorState& state : states) {
        if (distance(state.position, points.back()) >= path_spacing) points.push_back(state.position);
    }
    points.push_back(states.back().pose() * Vec2{sight_range, 0});
    return Polyline(std::move(points));
}

/// The places beside one path of the ego where a screen may stand.
class Search {
public:
    Search(Polyline path, Vec2 hidden, SceneryObject sized)
        : path_(std::move(path)), hidden_(path_.project(hidden)), sized_(std::move(sized)) {}

    /// Each ends as near to the actor as the zones allow. The nearer to the ego and the shorter come first.
    std::vector<SceneryObject> candidates(const ClearZones& zones, unsigned reasons) const {
        std::vector<SceneryObject> found;
        const double farthest = std::min(hidden_.distance + 1, farthest_offset);
        int offsets = 0;
        for (int i = 0; nearest_offset + i * search_step <= farthest && offsets < most_offsets; ++i) {
            const double offset = nearest_offset + i * search_step;
            const auto end = last_clear_end(offset, zones, reasons);
            if (!end) continue;
            ++offsets;
            for (const double length : lengths) {
                SceneryObject object = beside_path(offset, *end, length);
                if (!zones.admits(object, reasons)) break;
                found.push_back(std::move(object));
                if (has_one_size()) break;
            }
        }
        return found;
    }

private:
    bool is_round() const { return sized_.kind == SceneryKind::pole || sized_.kind == SceneryKind::cone; }
    bool has_one_size() const { return is_round() || sized_.kind == SceneryKind::shelter; }

    std::optional<double> last_clear_end(double offset, const ClearZones& zones, unsigned reasons) const {
        for (int i = 0; i * search_step <= longest_slide; ++i) {
            const double end = hidden_.s - i * search_step;
            if (zones.admits(beside_path(offset, end, shortest_length), reasons)) return end;
        }
        return std::nullopt;
    }

    /// It runs with the road on its right, which is a shelter's open side.
    std::vector<Vec2> line_at(double offset, double end, double length) const {
        std::vector<Vec2> points =
            line_beside(path_, end - length, end, std::copysign(offset, hidden_.offset));
        if (hidden_.offset < 0) std::ranges::reverse(points);
        return points;
    }

    SceneryObject beside_path(double offset, double end, double length) const {
        SceneryObject object = sized_;
        if (is_round()) {
            object.points = {line_at(offset + object.width / 2, end - object.width / 2, 0).front()};
        } else if (traits_of(object.kind).form == SceneryForm::line) {
            object.points = line_at(offset + object.width / 2, end, length);
        } else {
            object.points = line_at(offset, end, length);
            std::ranges::reverse_copy(line_at(offset + std::exchange(object.width, 0), end, length),
                                      std::back_inserter(object.points));
        }
        return object;
    }

    Polyline path_;
    Projection hidden_;
    SceneryObject sized_;
};

}  // namespace

std::optional<SceneryObject> screen_for(SceneryKind kind, const Scenario& scenario, const Track& ego,
                                        const Track& actor, const ClearZones& zones,
                                        const Roadside& roadside) {
    const auto closest = frame_of_closest_approach(ego, actor);
    if (!closest) return std::nullopt;
    const SceneryObject sized = sized_to_hide(kind, scenario.actor(ego.actor), scenario.actor(actor.actor));
    const std::span<const ActorState> approach = std::span(ego.states).first(*closest - ego.first_frame + 1);
    // Beside the ego's path, or beside its first heading if it turns; at the actor's start, or halfway to the
    // meeting if it comes along the road.
    const Vec2 start = actor.states.front().position;
    const Vec2 halfway = actor.at(std::midpoint(actor.first_frame, *closest))->position;
    const std::array searches{Search(path_of(approach), start, sized),
                              Search(path_of(approach.first(1)), start, sized),
                              Search(path_of(approach), halfway, sized)};
    // Cars are parked at the kerb, and a shelter stands there.
    const bool belongs_at_kerb = kind == SceneryKind::parked_row || kind == SceneryKind::shelter;
    std::optional<SceneryObject> best;
    int most_frames = 0;
    for (const unsigned reasons : {never_on | ClearZones::pavement, never_on}) {
        if (most_frames >= least_hidden_frames && !belongs_at_kerb) break;
        for (const Search& search : searches) {
            for (SceneryObject& candidate : search.candidates(zones, reasons)) {
                candidate = roadside.settled(std::move(candidate));
                const int frames = frames_hidden_by({candidate}, scenario, ego, actor);
                if (frames > most_frames)
                    std::tie(most_frames, best) = std::pair(frames, std::move(candidate));
            }
        }
    }
    return best;
}

}  // namespace nearmiss
