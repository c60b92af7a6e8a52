#include "plugins/Corpus/Source/traffic/hazards.h"

#include <fmt/format.h>

#include "plugins/Corpus/Source/sumo/population.h"
#include "plugins/Corpus/Source/traffic/episodes.h"
#include "plugins/Corpus/Source/traffic/reactions.h"
#include "plugins/Corpus/Source/traffic/tracks.h"
#include "runtime/scenario/story/directions.h"
#include "runtime/scenario/story/units.h"
#include "runtime/sim/play_alone.h"

namespace nearmiss::corpus {
namespace {

using story::text_of;

constexpr const char* hazard_id = "hazard";
constexpr int attempts_per_hazard = 6;
constexpr double min_victim_speed = 5;
constexpr double min_reaction = 1.5;

/// The vehicle that a hazard is built around, and when.
struct Setting {
    int actor = 0;
    int onset = 0;
    double s = 0;
    double speed = 0;
    TrackPath path;
};

std::optional<Setting> random_setting(const Episode& episode, Random& random) {
    const int onset = random.integer(15, 40);
    std::vector<int> candidates;
    for (int i = 0; i < std::ssize(episode.actors); ++i) {
        const Track& track = episode.tracks[i];
        if (is_motor_vehicle(episode.actors[i].type) && !is_hazard(episode, i) &&
            track.driver != "reaction" && track.first_frame == 0 && track.at(onset + 50) &&
            track.at(onset)->speed > min_victim_speed) {
            candidates.push_back(i);
        }
    }
    if (candidates.empty()) return std::nullopt;
    const int actor = random.pick(candidates);
    TrackPath path(episode.tracks[actor]);
    return Setting{actor, onset, path.station(onset), episode.tracks[actor].at(onset)->speed,
                   std::move(path)};
}

void add_hazard(Episode& episode, const Actor& actor, const Track& track) {
    add_actor(episode,
              {.id = fmt::format("hazard{}", episode.hazards.size()), .type = actor.type, .size = actor.size},
              track, true);
}

Trigger after_travelling(double metres) {
    return {{{"travelled", {{"actor", hazard_id}, {"value", text_of(metres)}}}}};
}

Clause speed_action(double speed, double rate) {
    return {"speed", {{"speed", text_of(speed)}, {"rate", text_of(rate)}}};
}

/// When it fires, and what the hazard then does.
using Step = std::pair<Trigger, Clause>;

/// The actor's states, as the story engine plays the steps for it alone. Its lane is the path of the setting.
std::vector<ActorState> played(const Setting& setting, const Actor& actor, const std::vector<Step>& steps,
                               int frame_count) {
    Scenario scenario{.road = setting.path.road(), .actors = {actor}};
    // This body faces along its path, as the rest of the corpus does.
    scenario.story.initial = {{.actors = {hazard_id}, .actions = {{"body", {{"model", "openscenario"}}}}}};
    for (const auto& [trigger, action] : steps)
        scenario.story.events.push_back(
            {fmt::format("step {}", scenario.story.events.size()), {hazard_id}, trigger, {action}});
    std::vector<ActorState> states =
        play_alone(scenario, {time_of(frame_count - 1), true}).tracks.at(0).states;
    // The corpus's headings do not wrap.
    for (double heading = actor.start.heading; ActorState& state : states)
        state.heading = heading += wrap_angle(state.heading - heading);
    return states;
}

/// Leaves out the states that come after the first one `metres` or more along them.
void cut_after(std::vector<ActorState>& states, double metres) {
    std::size_t kept = 1;
    for (; kept < states.size() && metres > 0; ++kept)
        metres -= distance(states[kept - 1].position, states[kept].position);
    states.resize(kept);
}

/// The vehicle itself stands on the brakes, to a halt or to a crawl.
bool script_hard_braking(Episode& episode, const LaneGraph& /*lanes*/, const Setting& setting,
                         Random& random) {
    constexpr double jerk = 20;
    const double braking = random.uniform(4, 9);
    const double final_speed = random.chance(0.7) ? 0 : setting.speed * random.uniform(0.2, 0.5);
    Track& track = episode.tracks[setting.actor];
    const Actor& own = episode.actors[setting.actor];
    const Clause brakes{
        "speed_profile",
        {{"is_limited", "true"}, {"max_braking", text_of(braking)}, {"max_braking_jerk", text_of(jerk)}},
        {{"entry", {{"speed", text_of(final_speed)}}, {}, "entry"}}};
    std::vector<ActorState> states =
        played(setting, {hazard_id, own.type, own.size, 0, *track.at(setting.onset)}, {{{}, brakes}},
               episode.frame_count - setting.onset);
    cut_after(states, setting.path.end() - setting.s);
    track.driver = "hard braking";
    track.states.resize(setting.onset);
    std::ranges::copy(states, std::back_inserter(track.states));
    episode.hazards.push_back(setting.actor);
    return true;
}

bool is_on_a_lane(const LaneGraph& graph, const ActorState& state) {
    return std::ranges::any_of(graph.lanes, [&](const GraphLane& lane) {
        if (lane.type == LaneType::sidewalk ||
            distance(lane.centre.points().front(), state.position) > lane.centre.length() + 1)
            return false;
        const Projection place = lane.centre.project(state.position);
        return place.distance < 0.8 && std::cos(lane.centre.pose_at(place.s).heading - state.heading) > 0.95;
    });
}

/// A new vehicle swerves in from the next lane, close ahead, and may then brake.
bool script_cut_in(Episode& episode, const LaneGraph& lanes, const Setting& setting, Random& random) {
    const ActorType type = random_vehicle_type(0.08, random);
    const Size size = random_size(type, random);
    const double side = random.uniform(3.1, 3.7) * (random.chance(0.5) ? 1 : -1);
    const double start_speed = setting.speed * random.uniform(0.55, 1.0);
    const double swerve_length = std::max(start_speed * random.uniform(1.9, 3.5), 14.0);
    const double gap = random.uniform(2, 10) + (setting.speed - start_speed) * random.uniform(1.4, 2.6);
    const double swerve_start =
        setting.s + gap + (size.length + episode.actors[setting.actor].size.length) / 2;
    const double braking = random.chance(0.4) ? random.uniform(1.5, 5) : 0;
    const double lead_up = start_speed * time_of(setting.onset), first_s = swerve_start - lead_up;

    ActorState start = setting.path.state_at(first_s);
    start.position = start.pose() * Vec2{0, side};
    start.speed = start_speed;
    const Actor actor{hazard_id, type, size, 0, start};
    std::vector<Step> steps{
        {trigger_at(setting.onset),
         {"lane_offset", {{"offset", "0"}, {"distance", text_of(swerve_length)}, {"shape", "cubic"}}}}};
    if (braking > 0)
        steps.emplace_back(after_travelling(lead_up + 0.7 * swerve_length),
                           speed_action(0.3 * start_speed, braking));
    Track track{.driver = "cut-in", .states = played(setting, actor, steps, episode.frame_count)};
    cut_after(track.states, setting.path.end() - first_s);
    if (!track.at(setting.onset + 30) || !is_on_a_lane(lanes, track.states.front()) ||
        !is_on_a_lane(lanes, *track.at(setting.onset))) {
        return false;
    }
    add_hazard(episode, actor, track);
    return true;
}

/// Someone waits beside the road, then crosses just ahead of the vehicle, and may freeze in its lane.
bool script_crossing(Episode& episode, const LaneGraph& /*lanes*/, const Setting& setting, Random& random) {
    const ActorType type =
        random.pick(std::array{ActorType::pedestrian, ActorType::pedestrian, ActorType::pedestrian,
                               ActorType::bicycle, ActorType::animal});
    const double pace = type == ActorType::pedestrian ? random.uniform(1.1, 3) : random.uniform(2.5, 4.5);
    const double seconds_ahead = 1.3 + setting.speed / 14 + random.uniform(0, 1.8);
    const double s = setting.s + 3 + setting.speed * seconds_ahead;
    if (s > setting.path.end()) return false;
    const double run_up = std::max(2.6, pace * seconds_ahead * random.uniform(0.5, 0.9));
    const double stop_after = random.chance(0.25) ? run_up - pace * pace / 6 : run_up + random.uniform(6, 12);

    ActorState start = setting.path.state_at(s);
    start.heading += (random.chance(0.7) ? pi : -pi) / 2 + random.uniform(-0.35, 0.35);
    start.position = start.pose() * Vec2{-run_up, 0};
    const Actor actor{hazard_id, type, random_size(type, random), 0, start};
    constexpr double agility = 3;
    const std::vector<Step> steps{{{}, {"go_straight"}},
                                  {trigger_at(setting.onset - 3), speed_action(pace, agility)},
                                  {after_travelling(stop_after), speed_action(0, agility)}};
    add_hazard(episode, actor,
               {.driver = "crossing", .states = played(setting, actor, steps, episode.frame_count)});
    return true;
}

bool is_clean(const Episode& episode) {
    for (std::size_t i = 0; i < episode.actors.size(); ++i) {
        if (!is_plausible(episode.tracks[i], episode.actors[i].type)) return false;
    }
    return overlapping_pairs(episode).empty();
}

}  // namespace

Episode with_hazards(Episode episode, const LaneGraph& lanes, int count, Random random) {
    // Cut-ins are listed twice because most roads have no room for one.
    constexpr std::array scripts{script_hard_braking, script_cut_in, script_cut_in, script_crossing};
    for (int hazard = 0; hazard < count; ++hazard) {
        const auto script = random.pick(scripts);
        for (int attempt = 0; attempt < attempts_per_hazard; ++attempt) {
            const std::optional<Setting> setting = random_setting(episode, random);
            Episode changed = episode;
            if (!setting || !script(changed, lanes, *setting, random)) continue;
            const double hardest =
                react_to(changed, changed.hazards.back(), setting->onset, Random(random.next()));
            if (hardest > -min_reaction || !is_clean(changed)) continue;
            episode = std::move(changed);
            break;
        }
    }
    return episode;
}

void park_vehicles(Episode& episode, const LaneGraph& lanes, Random random) {
    for (const GraphLane& lane : lanes.lanes) {
        if (lane.in_junction || (lane.type != LaneType::parking && lane.type != LaneType::shoulder)) continue;
        const double spacing = lane.type == LaneType::parking ? 130 : 900;
        for (double s = 5 + random.uniform(0, spacing); s < lane.centre.length() - 5;
             s += 7 + random.uniform(0, spacing)) {
            const ActorType type = random_vehicle_type(0, random);
            const Pose pose = lane.centre.pose_at(s);
            const ActorState state{pose.position, lane.centre.value_at(lane.z, s), pose.heading};
            add_actor(episode,
                      {.id = fmt::format("parked{}", episode.actors.size()),
                       .type = type,
                       .size = random_size(type, random)},
                      {.driver = "parked", .states = std::vector(episode.frame_count, state)});
        }
    }
}

}  // namespace nearmiss::corpus
