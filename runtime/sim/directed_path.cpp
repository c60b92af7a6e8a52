#include "runtime/sim/directed_path.h"

#include "runtime/core/random.h"
#include "runtime/lanes/onward.h"
#include "runtime/scenario/manoeuvre.h"
#include "runtime/scenario/story/directions.h"
#include "runtime/sim/play_alone.h"
#include "runtime/sim/stepper.h"
#include "runtime/sim/story_state.h"
#include "runtime/story/trajectory.h"

namespace nearmiss {
namespace {

/// Chaikin's corner cutting, by a few metres at most. No vehicle can follow the corner between two clicks.
std::vector<Vec2> rounded(std::vector<Vec2> points) {
    for (const double longest_cut : {3.0, 1.5, 0.75}) {
        std::vector<Vec2> cut{points.front()};
        for (std::size_t i = 1; i + 1 < points.size(); ++i) {
            for (const Vec2 neighbour : {points[i - 1], points[i + 1]})
                cut.push_back(lerp(points[i], neighbour,
                                   longest_cut / std::max(distance(points[i], neighbour), 4 * longest_cut)));
        }
        cut.push_back(points.back());
        points = std::move(cut);
    }
    return points;
}

/// Whether any action does more than set the ego's speed.
bool steers_ego(const Story& story) {
    const auto steers = [](const Event& event) {
        const auto changes_way = [](const Clause& action) {
            const story::Takes takes = story::kind_of(action, story::Category::action).takes;
            const Clause* place = action.kind == "appear" ? story::part_of(action, "place") : nullptr;
            return takes == story::Takes::steering || action.kind == "manoeuvre" ||
                   (place && place->kind == "on_route");
        };
        const auto may_be_ego = [](const std::string& id) { return id == ego_id || id.starts_with('$'); };
        return (event.adds_triggering_actors || std::ranges::any_of(event.actors, may_be_ego)) &&
               std::ranges::any_of(event.actions, changes_way);
    };
    return std::ranges::any_of(story.initial, steers) || std::ranges::any_of(story.events, steers);
}

/// Appends the rest of the entity's path, and of its route for up to `metres`.
void add_way_ahead(story::World world, int actor, double metres, std::vector<ActorState>& states) {
    constexpr double spacing = 2;
    story::Entity& entity = world.entities[actor];
    entity.slip = entity.yaw = 0;
    if (const auto [path, from] = entity.on_path; path) {
        for (int step = 1; from + step * spacing < path->length(); ++step) {
            entity.spot = {path->course_at(from + step * spacing), entity.spot.z};
            states.push_back(world.state_of(entity));
        }
    }
    const auto is_on_route = [&] {
        const auto here = world.travel_of(entity.spot, entity.route);
        return here && !entity.is_at_end &&
               std::ranges::count(entity.route, here->place.road, &story::Route::value_type::first) > 0;
    };
    for (int step = 0; step * spacing < metres && is_on_route(); ++step) {
        world.drive(entity, spacing);
        states.push_back(world.state_of(entity));
    }
}

/// The ego's states when the story is played alone, and on to the end of what it was told.
std::vector<ActorState> played_way(const Batch& batch, const Run& run, int ego, double metres) {
    Batch alone{.map = batch.map,
                .grip = batch.grip,
                .imported = batch.imported,
                .roads = batch.roads,
                .surroundings = batch.surroundings};
    alone.add({batch.actors.begin() + run.first, batch.actors.begin() + run.end}, run.signals, run.seed);
    alone.runs.back().story = run.story;
    const NoTraffic nobody(alone);
    Stepper stepper(alone, nobody, false);
    stepper.run({frame_seconds + time_of(alone.actors[ego].first_frame)});
    const StoryState& state = story_state_of(stepper.frame());
    std::vector<ActorState> states = stepper.traces()[ego];
    const std::optional<story::Player>& player = state.runs.front().player;
    if (const Track* rest = state.slots[ego].manoeuvre.get())
        std::ranges::copy(rest->between(stepper.frame().number + 1, rest->end_frame()).states,
                          std::back_inserter(states));
    else if (player && stepper.frame().present[ego])
        add_way_ahead(player->world(), ego, metres, states);
    return states;
}

}  // namespace

Polyline planned_route(const Batch& batch, const Run& run, double metres) {
    const auto ego = std::ranges::find(batch.actors.begin() + run.first, batch.actors.begin() + run.end,
                                       ego_id, &Actor::id);
    std::vector<ActorState> told{ego->start};
    const std::vector<DirectionRef> directions =
        run.story ? directions_of(*run.story, ego_id) : std::vector<DirectionRef>();
    const Direction* last = directions.empty() ? nullptr : directions.back().direction;
    const bool is_from_start =
        last && directions.back().frame.value_or(ego->first_frame + 1) <= ego->first_frame;
    if (const Sketch* sketch = last ? last_direction<Sketch>(*run.story, ego_id) : nullptr) {
        for (const Vec2 point : rounded(sketch->points)) {
            if (distance(point, told.back().position) > 1)
                told.push_back({point, ego->start.z, heading_of(point - told.back().position)});
        }
    } else if (const auto* manoeuvre = std::get_if<Manoeuvre>(last);
               manoeuvre && is_from_start && timetable_of(*run.story)) {
        told = laid_out(*manoeuvre, ego->start, 0).states;
    } else if (run.story && steers_ego(*run.story)) {
        std::vector<ActorState> played =
            played_way(batch, run, static_cast<int>(ego - batch.actors.begin()) - run.first, metres);
        if (!played.empty()) told = std::move(played);
    }
    return way_of(*batch.map, told, metres);
}

Polyline planned_route(const Scenario& scenario, double metres) {
    Batch batch = batch_on(scenario);
    batch.add(scenario.actors, scenario.signals, default_seed, scenario.story);
    return planned_route(batch, batch.runs.front(), metres);
}

}  // namespace nearmiss
