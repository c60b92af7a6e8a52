#include "runtime/scenario/scenario.h"

#include <set>
#include <utility>

#include <fmt/ranges.h>

#include "runtime/core/error.h"
#include "runtime/core/phrase.h"
#include "runtime/road/validate.h"
#include "runtime/scenario/equipment_settings.h"
#include "runtime/scenario/mass.h"
#include "runtime/scenario/story/editing.h"
#include "runtime/scenario/story/validate.h"

namespace nearmiss {
namespace {

constexpr double max_actor_size = 200;
constexpr int max_frames = static_cast<int>(max_seconds) * frames_per_second + 1;

// Written so that NaN fails.
bool within(double value, double limit) {
    return std::abs(value) <= limit;
}

bool is_plausible(Vec2 point) {
    return within(point.x, max_coordinate) && within(point.y, max_coordinate);
}

void validate_state(const ActorState& state, std::string_view actor, int frame) {
    if (!is_plausible(state.position) || !within(state.z, max_coordinate) || !std::isfinite(state.heading) ||
        !within(state.speed, max_speed)) {
        throw Error("actor \"{}\" has an impossible position or speed at {} s", actor, time_of(frame));
    }
}

void validate_actor(const Actor& actor) {
    if (actor.id.empty() || std::ranges::any_of(actor.id, [](unsigned char c) { return c < ' '; })) {
        throw Error("an actor's id is empty or has a control character");
    }
    for (const double side : {actor.size.length, actor.size.width, actor.size.height}) {
        if (!(side > 0 && side <= max_actor_size)) {
            throw Error("actor \"{}\" has a side of {} m; sides are above 0 and at most {} m", actor.id, side,
                        max_actor_size);
        }
    }
    if (actor.mass && !(*actor.mass >= min_mass && *actor.mass <= max_mass)) {
        throw Error("actor \"{}\" has a mass of {} kg; a mass is from {} to {} kg", actor.id, *actor.mass,
                    min_mass, max_mass);
    }
    if (actor.first_frame < 0 || actor.first_frame >= max_frames) {
        throw Error("actor \"{}\" does not start between 0 and {} s", actor.id, max_seconds);
    }
    validate_state(actor.start, actor.id, actor.first_frame);
}

void validate_program(const SignalProgram& program) {
    long long cycle = 0;
    for (const Phase& phase : program.phases) {
        cycle += phase.frames;
        if (phase.frames < 0 || cycle > 100LL * max_frames)
            throw Error("signal {} has a phase of impossible length", program.signal);
    }
}

/// No trailer is towed by what does not exist, or by itself through others.
void validate_towing(const std::vector<Actor>& actors) {
    std::map<std::string_view, std::string_view> tractors;
    for (const Actor& actor : actors) tractors[actor.id] = actor.towed_by;
    for (const Actor& actor : actors) {
        std::set<std::string_view> train{actor.id};
        for (std::string_view ahead = actor.towed_by; !ahead.empty(); ahead = tractors[ahead]) {
            if (!tractors.contains(ahead))
                throw Error("\"{}\" is towed by \"{}\", which does not exist", actor.id, ahead);
            if (!train.insert(ahead).second) throw Error("\"{}\" is towed by itself", ahead);
        }
        // So that a long train is walked once.
        for (const std::string_view id : train) tractors[id] = {};
    }
}

void validate_rollout(const Rollout& rollout, std::set<std::string_view> without_track) {
    if (rollout.frame_count < 1 || rollout.frame_count > max_frames) {
        throw Error("a rollout does not last between 0 and {} s", max_seconds);
    }
    for (const Impact& impact : rollout.impacts) {
        if (!without_track.contains(impact.actor) ||
            !(impact.is_with_scenery || without_track.contains(impact.other)) || impact.frame < 0 ||
            impact.frame >= rollout.frame_count || !is_plausible(impact.point))
            throw Error("the impact of \"{}\" and \"{}\" lies outside its rollout", impact.actor,
                        impact.other);
    }
    for (const Track& track : rollout.tracks) {
        if (!without_track.erase(track.actor))
            throw Error("the track of \"{}\" is repeated or has no actor", track.actor);
        if (track.states.empty() || track.first_frame < 0 || track.first_frame >= rollout.frame_count ||
            track.end_frame() > rollout.frame_count) {
            throw Error("the track of \"{}\" is empty or lies outside its rollout", track.actor);
        }
        for (int frame = track.first_frame; frame < track.end_frame(); ++frame) {
            validate_state(*track.at(frame), track.actor, frame);
        }
        if (!std::ranges::is_sorted(track.lamps, {}, &LampChange::frame))
            throw Error("the lamps of \"{}\" are not in the order of their frames", track.actor);
    }
    if (rollout.least_seconds && !(*rollout.least_seconds >= 0 && *rollout.least_seconds <= max_seconds))
        throw Error("a rollout does not last between 0 and {} s", max_seconds);
    const auto is_frame = [](int frame) { return frame >= 0 && frame < max_frames; };
    for (const EventRecord& event : rollout.events) {
        if (!std::ranges::all_of(event.starts, is_frame) || !is_frame(event.end.value_or(0)))
            throw Error("the event \"{}\" does not happen between 0 and {} s", event.name, max_seconds);
    }
    for (const SignalProgram& program : rollout.signals) validate_program(program);
}

void validate_photo(const Photo& photo) {
    constexpr int longest_side = 16'384;
    const Lens& lens = photo.lens;
    const auto is_within = [](double value, double least, double most) {
        return value >= least && value <= most;
    };
    if (!is_within(lens.width, 16, longest_side) || !is_within(lens.height, 16, longest_side) ||
        !is_within(lens.focal.x / lens.width, 0.05, 10) ||
        !is_within(lens.focal.y / lens.focal.x, 0.4, 2.5) || !is_within(lens.centre.x, 0, lens.width) ||
        !is_within(lens.centre.y, 0, lens.height) || !is_within(photo.horizon, -lens.height, lens.height) ||
        !is_within(photo.camera_height, least_camera_height, most_camera_height))
        throw Error("the photo's camera is impossible");
}

}  // namespace

const Actor& Scenario::actor(std::string_view id) const {
    const auto found = std::ranges::find(actors, id, &Actor::id);
    if (found != actors.end()) return *found;
    if (actors.empty()) throw Error("there is no actor \"{}\": the scenario has no actors", id);
    std::vector<std::string_view> ids;
    for (const Actor& other : actors) ids.emplace_back(other.id);
    throw Error("there is no actor \"{}\"; the actors are {}", id, fmt::join(ids, ", "));
}

Actor& Scenario::actor(std::string_view id) {
    return const_cast<Actor&>(std::as_const(*this).actor(id));
}

Rollout current_rollout(const Scenario& scenario) {
    if (!scenario.rollouts.empty()) return scenario.rollouts.back();
    Rollout first_frame;
    for (const Actor& actor : scenario.actors) {
        if (actor.first_frame == 0)
            first_frame.tracks.push_back({actor.id, phrase("not simulated"), 0, {actor.start}});
    }
    return first_frame;
}

void rename_actor(Scenario& scenario, const std::string& from, const std::string& to) {
    if (from != to && std::ranges::count(scenario.actors, to, &Actor::id) > 0)
        throw Error("another actor is called \"{}\"", to);
    scenario.actor(from).id = to;
    for (Actor& actor : scenario.actors) {
        if (actor.towed_by == from) actor.towed_by = to;
    }
    story::rename_actor(scenario.story, from, to);
    for (Rollout& rollout : scenario.rollouts) {
        for (Track& track : rollout.tracks) {
            if (track.actor == from) track.actor = to;
        }
        for (Impact& impact : rollout.impacts) {
            if (impact.actor == from) impact.actor = to;
            if (impact.other == from && !impact.is_with_scenery) impact.other = to;
        }
    }
    for (Note& note : scenario.notes) {
        if (note.actor == from) note.actor = to;
    }
    if (scenario.photo) std::ranges::replace(scenario.photo->seen, from, to);
    if (!scenario.request) return;
    for (Part& part : scenario.request->parts) std::ranges::replace(part.actors, from, to);
}

void validate(const Sketch& sketch) {
    if (sketch.points.empty()) throw Error("the sketch has no points");
    if (!std::ranges::all_of(sketch.points, is_plausible))
        throw Error("the sketch has an impossible position");
    if (sketch.times.empty()) return;
    if (sketch.times.size() != sketch.points.size())
        throw Error("the sketch has times for only some of its points");
    for (std::size_t i = 0; i < sketch.times.size(); ++i) {
        const double time = sketch.times[i];
        if (!(time >= 0 && time <= max_seconds) || (i > 0 && time <= sketch.times[i - 1])) {
            throw Error("point {} of the sketch is at {} s; times must rise, between 0 and {} s", i + 1, time,
                        max_seconds);
        }
    }
}

void validate(const Scenario& scenario) {
    validate(scenario.road);
    if (scenario.request) validate(*scenario.request);
    if (scenario.photo) validate_photo(*scenario.photo);
    if (scenario.actors.size() > max_actors) {
        throw Error("there are {} actors, and the limit is {}", scenario.actors.size(), max_actors);
    }
    std::set<std::string_view> ids;
    for (const Actor& actor : scenario.actors) {
        validate_actor(actor);
        if (!ids.insert(actor.id).second) throw Error("two actors have the id \"{}\"", actor.id);
    }
    validate(scenario.ego_equipment);
    validate_towing(scenario.actors);
    story::validate(scenario.story, scenario.actors);
    for (const Rollout& rollout : scenario.rollouts) validate_rollout(rollout, ids);
    for (const SignalProgram& program : scenario.signals) validate_program(program);
    if (scenario.conditions.minute < 0 || scenario.conditions.minute >= minutes_per_day)
        throw Error("the time of day is not between 00:00 and 23:59");
    for (const Note& note : scenario.notes) {
        if (note.frame < 0 || note.frame >= max_frames)
            throw Error("a note is not between 0 and {} s", max_seconds);
    }
}

}  // namespace nearmiss
