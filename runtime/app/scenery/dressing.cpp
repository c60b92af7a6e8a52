#include "runtime/app/scenery/dressing.h"

#include <algorithm>
#include <ranges>

#include "runtime/app/scenery/lining.h"
#include "runtime/app/scenery/screens.h"
#include "runtime/geometry/extent.h"
#include "runtime/metrics/request/scenery_checks.h"
#include "runtime/road/scenery_names.h"
#include "runtime/sight/eye.h"
#include "runtime/sim/play_alone.h"

namespace nearmiss {
namespace {

/// Two places on the road stay in sight of each other if they are no further apart than this. It is a little
/// over the stopping sight distance at 50, 80 and 100 km/h, with 2 s to react and 3.4 m/s² of braking.
double open_sight_distance(RoadSetting setting) {
    return std::array{60.0, 120.0, sight_range}[static_cast<std::size_t>(setting)];
}

/// On a map, what is asked for lines the roads within so many metres of the ego's path.
constexpr double lining_reach = 100;

class Dresser {
public:
    Dresser(Scenario& scenario, const DressingOptions& options)
        : scenario_(scenario),
          scenery_(scenario.road.scenery),
          options_(options),
          request_(scenario.request.value_or(Request())),
          earlier_(options.before ? options.before->request.value_or(Request()) : Request()),
          rollout_(play_alone(scenario, {options.seconds})),
          ego_(rollout_.find_track(ego_id)),
          roadside_(scenario.road) {}

    void run() {
        const bool is_asked_anew = request_.scene.number(Key::scenery) != earlier_.scene.number(Key::scenery);
        const bool was_dressed = std::ranges::any_of(scenery_, is_dressing);
        if (is_asked_anew) std::erase_if(scenery_, is_dressing);
        add_zones();
        if (has_new_event()) place_screens();
        if (has_new_event() || has_other_roads())
            std::erase_if(scenery_, [&](const SceneryObject& object) { return is_in_the_way(object); });

        std::vector<const Road*> bare;
        for (const Road& road : scenario_.road.roads) {
            if (road.junction.empty() &&
                (options_.has_new_road || is_asked_anew || (was_dressed && is_added(road))))
                bare.push_back(&road);
        }
        if (!bare.empty()) line(bare, request_.standard.empty() && (options_.has_new_road || was_dressed));
    }

private:
    static bool is_dressing(const SceneryObject& object) { return object.id.starts_with(dressing_prefix); }

    bool has_other_roads() const {
        return options_.before && options_.before->road.roads != scenario_.road.roads;
    }
    bool is_added(const Road& road) const {
        return options_.before && std::ranges::count(options_.before->road.roads, road.id, &Road::id) == 0;
    }
    bool has_new_event() const {
        return !options_.before || options_.has_new_road || request_.parts != earlier_.parts;
    }

    bool is_in_the_way(const SceneryObject& object) const {
        const unsigned reasons = ClearZones::carriageway | ClearZones::pavement | ClearZones::track |
                                 ClearZones::event_sight | ClearZones::scenery;
        return is_dressing(object) && !zones_.admits(object, reasons);
    }

    void add_zones() {
        for (const Road& road : scenario_.road.roads) zones_.add_road(road);
        for (const SceneryObject& object : scenery_) {
            if (!is_generated(object)) zones_.add_scenery(object);
        }
        for (const Track& track : rollout_.tracks) {
            const auto place = roadside_.place_of(track.states.front().position);
            const bool starts_off_road = !place || place->outside > 0;
            if (&track != ego_ && !request_.casts(track.actor) && !starts_off_road) continue;
            zones_.add_track(scenario_.actor(track.actor), track);
            if (ego_ && &track != ego_) add_sight_lines_to(track);
        }
    }

    /// A planner may be earlier or later than the ego of the layout, so before the meeting each place of the
    /// ego sees the other's places of some seconds around.
    void add_sight_lines_to(const Track& other) {
        constexpr int frames_apart = 2, most_shift = 3 * frames_per_second, shift_step = frames_per_second;
        constexpr double least_move = 1;
        const int meeting = frame_of_closest_approach(*ego_, other).value_or(0);
        const double width = scenario_.actor(other.actor).size.width;
        for (int shift = -most_shift; shift <= most_shift; shift += shift_step) {
            std::optional<std::pair<Vec2, Vec2>> last;
            for (int frame = ego_->first_frame; frame < ego_->end_frame(); frame += frames_apart) {
                const ActorState* seen = other.at(frame + shift);
                if (!seen || (shift != 0 && std::max(frame, frame + shift) > meeting)) continue;
                const Vec2 from = ego_->at(frame)->position, to = seen->position;
                const bool has_moved =
                    !last || distance(last->first, from) + distance(last->second, to) > least_move;
                if (!has_moved || distance(from, to) > sight_range) continue;
                zones_.add_sight_line(from, to, width + 2 * least_move, ClearZones::event_sight);
                last = {from, to};
            }
        }
    }

    void add_sight_lines_between_roads() {
        constexpr double spacing = 6, least_turn = 0.1;
        struct Place {
            Pose pose;
            double reach = 0;
            const Road* road = nullptr;
        };
        std::vector<Place> places;
        for (const Road& road : scenario_.road.roads) {
            if (!road.junction.empty()) continue;
            for (const Polyline& edge : outer_edges_of(road)) {
                for (int i = 0; i * spacing <= edge.length(); ++i)
                    places.push_back(
                        {edge.pose_at(i * spacing), open_sight_distance(setting_for(road)), &road});
            }
        }
        std::ranges::stable_sort(places, {}, [](const Place& place) { return place.pose.position.x; });
        for (auto from = places.begin(); from != places.end(); ++from) {
            const Vec2 start = from->pose.position;
            for (auto to = from + 1; to != places.end() && to->pose.position.x - start.x <= sight_range;
                 ++to) {
                if (distance(start, to->pose.position) > std::max(from->reach, to->reach)) continue;
                // Lines that cut the corner of a junction are widened until no pole fits between them.
                const bool cuts_corner =
                    from->road != to->road &&
                    std::abs(std::sin(to->pose.heading - from->pose.heading)) > least_turn;
                zones_.add_sight_line(start, to->pose.position, cuts_corner ? spacing / 2 : 0,
                                      ClearZones::road_sight);
            }
        }
    }

    RoadSetting setting_for(const Road& road) const {
        return setting_of(road, request_.scene.choice<RoadSetting>(Key::setting));
    }

    void place_screens() {
        std::erase_if(scenery_,
                      [](const SceneryObject& object) { return object.id.starts_with(screen_prefix); });
        for (const Part& part : request_.others()) {
            const auto kind = part.asked.choice<SceneryKind>(Key::behind);
            const Track* track = part.actors.empty() ? nullptr : rollout_.find_track(part.actors.front());
            if (!kind || !ego_ || !track) continue;
            std::vector<SceneryObject> there = scenery_of_kind(scenario_.road, *kind);
            std::erase_if(there, is_dressing);
            if (frames_hidden_by(std::move(there), scenario_, *ego_, *track) >= least_hidden_frames) continue;
            auto screen = screen_for(*kind, scenario_, *ego_, *track, zones_, roadside_);
            if (!screen) continue;
            screen->id = std::string(screen_prefix) + track->actor;
            zones_.add_scenery(scenery_.emplace_back(std::move(*screen)));
        }
    }

    bool is_near_ego(const Polyline& edge) const {
        const Extent near = Extent::of(edge.points()).grown(lining_reach);
        return !ego_ || std::ranges::any_of(ego_->states, [&](const ActorState& state) {
            return near.holds(state.position);
        });
    }

    void line(std::span<const Road* const> roads, bool suits_setting) {
        const auto asked = lining_asked_in(request_.scene);
        if (request_.scene.has(Key::scenery) && !asked) return;
        for (const SceneryObject& object : scenery_) zones_.add_scenery(object);
        if (suits_setting) add_sight_lines_between_roads();
        Lining lining(scenario_.road, roadside_, zones_);
        const Random random = Random(scenario_.account.seed.value_or(default_seed)).keyed("scenery");
        for (const Road* road : roads) {
            for (int side = 0; const Polyline& edge : outer_edges_of(*road)) {
                const Random own = random.keyed(road->id).keyed(side++);
                if (asked && (suits_setting || is_near_ego(edge)))
                    lining.line_with(edge, *asked, own.keyed("asked"));
                if (suits_setting) lining.dress(edge, setting_for(*road), own);
            }
        }
    }

    Scenario& scenario_;
    std::vector<SceneryObject>& scenery_;
    const DressingOptions& options_;
    Request request_;
    Request earlier_;
    Rollout rollout_;
    const Track* ego_;
    Roadside roadside_;
    ClearZones zones_;
};

}  // namespace

void dress(Scenario& scenario, const DressingOptions& options) {
    const Request request = scenario.request.value_or(Request());
    const bool asks =
        request.scene.has(Key::scenery) ||
        std::ranges::any_of(request.parts, [](const Part& part) { return part.asked.has(Key::behind); });
    if (asks || (options.has_new_road && request.standard.empty()) ||
        std::ranges::any_of(scenario.road.scenery, is_generated))
        Dresser(scenario, options).run();
}

bool runs_into_kept_scenery(const RoadNetwork& network, std::size_t first_road) {
    ClearZones zones;
    Extent reach;
    for (const Road& road : network.roads | std::views::drop(first_road)) {
        zones.add_road(road);
        for (const Polyline& edge : outer_edges_of(road)) {
            for (const Vec2 point : edge.points()) reach.add(point);
        }
    }
    return std::ranges::any_of(network.scenery, [&](const SceneryObject& object) {
        return !is_generated(object) && Extent::of(object.points).grown(object.width).meets(reach) &&
               !zones.admits(object);
    });
}

}  // namespace nearmiss
