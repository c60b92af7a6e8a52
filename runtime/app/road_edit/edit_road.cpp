#include "runtime/app/road_edit/edit_road.h"

#include <fmt/ranges.h>

#include "runtime/app/road_edit/roadside.h"
#include "runtime/app/road_edit/story_places.h"
#include "runtime/core/phrase.h"
#include "runtime/road/edit/ends.h"
#include "runtime/scenario/signal_plan.h"
#include "runtime/scenario/story/editing.h"
#include "runtime/story/starts.h"

namespace nearmiss {
namespace {

using road_edit::LaneFollower;
using road_edit::Refusal;
using Ids = std::vector<std::string>;

std::string listed(Ids ids) {
    constexpr std::size_t most_named = 8;
    if (ids.size() > most_named) {
        ids.resize(most_named);
        ids.emplace_back("…");
    }
    return fmt::format("{}", fmt::join(ids, ", "));
}

std::map<std::string, Vec2> lights_of(const RoadNetwork& network) {
    std::map<std::string, Vec2> lights;
    for (const Road& road : network.roads) {
        for (const Signal& signal : road.signals) {
            if (signal.control == Control::traffic_light)
                lights.emplace(signal.id, road_edit::place_of(road, signal.s));
        }
    }
    return lights;
}

/// A light that stays keeps its program, unless its junction has gained a light.
void update_programs(const Scenario& before, const std::set<std::string>& retimed, Scenario& after,
                     Ids& notes) {
    const std::map<std::string, Vec2> old = lights_of(before.road), now = lights_of(after.road);
    const auto is_gone = [&](const std::string& id) { return old.contains(id) && !now.contains(id); };
    story::for_each_clause(before.story, [&](const Clause& clause, const story::KindInfo& /*kind*/) {
        const auto light = clause.fields.find("light");
        if (light != clause.fields.end() && is_gone(light->second))
            throw Refusal(old.at(light->second),
                          phrase("the story uses light {}; take it out of the story first"), light->second);
    });
    std::erase_if(after.signals, [&](const SignalProgram& program) { return is_gone(program.signal); });
    Ids changed;
    for (const SignalProgram& usual : default_signal_programs(after.road)) {
        if (old.contains(usual.signal) && !retimed.contains(usual.signal)) continue;
        const auto own = std::ranges::find(after.signals, usual.signal, &SignalProgram::signal);
        if (own == after.signals.end())
            after.signals.push_back(usual);
        else if (std::exchange(*own, usual) != usual)
            changed.push_back(usual.signal);
    }
    if (!changed.empty())
        notes.push_back(fmt::format(
            phrase("These lights were timed anew, to take turns with the new one: {}."), listed(changed)));
}

/// Moves an actor that has had to change lanes along its new one until it is clear of the others.
void find_room(Actor& actor, const Scenario& scenario) {
    constexpr double gap = 1, step = 2;
    constexpr int most_steps = 100;
    const auto is_clear = [&](const ActorState& state) {
        const Box box{state.pose(), actor.size.length + 2 * gap, actor.size.width};
        return std::ranges::none_of(scenario.actors, [&](const Actor& other) {
            return &other != &actor && other.first_frame == actor.first_frame && other.towed_by != actor.id &&
                   other.id != actor.towed_by && clearance(box, box_of(other.size, other.start)) <= 0;
        });
    };
    if (is_clear(actor.start)) return;
    const auto roads = story::roads_of(scenario.road);
    const story::RoadPlace from = *roads->locate(actor.start.pose(), {}, actor.start.z);
    for (int i = 2; i < 2 * most_steps; ++i) {
        const bool along = roads->runs_along(from) == (i % 2 == 1);
        const int steps = i / 2;
        const story::Roads::Travel to = roads->travel({from, along}, step * steps, {});
        const Pose pose = roads->pose_of(to.place) * Pose{{}, roads->runs_along(to.place) ? 0 : pi};
        const ActorState state{pose.position, roads->z_of(to.place), pose.heading, actor.start.speed};
        if (to.is_at_end || !is_clear(state)) continue;
        actor.start = state;
        return;
    }
    throw Refusal(actor.start.position,
                  phrase("there would be no room for {} in the next lane; move it first"), actor.id);
}

void move_actors(const LaneFollower& follower, Scenario& after, Ids& notes) {
    Ids displaced, on_lost_road;
    for (Actor& actor : after.actors) {
        ActorState& start = actor.start;
        if (const auto followed = follower.follow(start.pose(), start.z)) {
            const Pose pose = followed->change * start.pose();
            start = {pose.position, start.z + followed->rise, pose.heading, start.speed};
            if (followed->is_other_lane) displaced.push_back(actor.id);
        } else if (const auto place = follower.locate(start.pose(), start.z);
                   place && !follower.old_roads().is_off_road(*place) && !follower.follow(*place)) {
            on_lost_road.push_back(actor.id);
        }
    }
    story::update_starts(after);
    for (const std::string& id : displaced) {
        if (after.actor(id).towed_by.empty()) find_room(after.actor(id), after);
    }
    story::adopt_edited_starts(after);
    std::erase_if(on_lost_road, [&](const std::string& id) {
        constexpr double past_end = 0.5;
        const auto roads = story::roads_of(after.road);
        const ActorState& start = after.actor(id).start;
        const auto place = roads->locate(start.pose(), {}, start.z);
        return place && !roads->is_off_road(*place) &&
               distance(roads->pose_of(*place).position, start.position) < past_end;
    });
    if (!displaced.empty())
        notes.push_back(fmt::format(phrase("These actors have lost their lane, and start in the next: {}."),
                                    listed(displaced)));
    if (!on_lost_road.empty())
        notes.push_back(
            fmt::format(phrase("These actors now start off the road: {}."), listed(on_lost_road)));
}

}  // namespace

std::vector<std::string> edit_road(Scenario& scenario, const road_edit::Edit& edit) {
    road_edit::Result result = road_edit::apply(scenario.road, edit);
    Ids notes = std::move(result.notes);
    if (result.changed.empty() && result.replaced.empty()) return notes;

    // Places are looked up as the story has them, so it has to know of actors that were dragged.
    Scenario before{.road = scenario.road,
                    .signals = scenario.signals,
                    .actors = scenario.actors,
                    .story = scenario.story,
                    .conditions = scenario.conditions};
    if (!scenario.rollouts.empty()) before.rollouts = {scenario.rollouts.back()};
    story::adopt_edited_starts(before);
    const LaneFollower follower(before.road, result);
    Scenario after{.road = std::move(result.network),
                   .signals = before.signals,
                   .actors = before.actors,
                   .story = road_edit::story_after_edit(before, follower),
                   .conditions = before.conditions};
    update_programs(before, result.retimed, after, notes);
    if (const Ids cut = road_edit::move_scenery(after.road.scenery, result, follower); !cut.empty())
        notes.push_back(fmt::format(phrase("This scenery was in the road's way, and was cut or removed: {}."),
                                    listed(cut)));
    move_actors(follower, after, notes);

    scenario.road = std::move(after.road);
    scenario.signals = std::move(after.signals);
    scenario.actors = std::move(after.actors);
    scenario.story = std::move(after.story);
    Account& account = scenario.account;
    if (!account.checks.empty() && std::ranges::count(account.assumed, edited_since_checks) == 0)
        account.assumed.emplace_back(edited_since_checks);
    return notes;
}

}  // namespace nearmiss
