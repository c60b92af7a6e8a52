#include "plugins/OpenScenario/Source/read/recorder.h"

#include "runtime/core/phrase.h"
#include "runtime/scenario/manoeuvre.h"
#include "runtime/scenario/story/directions.h"

namespace nearmiss::openscenario {
namespace {

/// Players name a lamp's state for each lamp from the top, or the colour. Nothing for any other text.
std::optional<Light> light_of(std::string state) {
    std::ranges::transform(state, state.begin(), [](unsigned char letter) { return std::tolower(letter); });
    if (state == "red" || state.starts_with("on;") || state.starts_with("true;")) return Light::red;
    if (state == "green" || state.ends_with(";on") || state.ends_with(";true")) return Light::green;
    if (state == "yellow" || state.find(";on;") != std::string::npos ||
        state.find(";true;") != std::string::npos)
        return Light::amber;
    if (state == "off" || state == "off;off;off" || state == "false;false;false") return Light::off;
    return std::nullopt;
}

}  // namespace

ActorState Recorder::state_of(const Entity& entity) const {
    Spot spot = entity.spot;
    double z = spot.z - entity.centre.x * std::tan(spot.pitch);
    if (const auto here = spot.has_z || !spot.place ? std::nullopt : world_.travel_of(spot))
        z = spot.lift + world_.roads.z_of(world_.roads.travel(*here, entity.centre.x, entity.route).place);
    // A trajectory that jumps has a higher speed for one frame.
    return {entity.box().centre.position, z, wrap_angle(spot.pose.heading),
            std::clamp(entity.speed, -top_speed, top_speed)};
}

void Recorder::record() {
    for (std::size_t index = 0; const Entity& entity : world_.entities) {
        Track& track = tracks_[index++];
        if (!entity.is_present) continue;
        if (track.states.empty()) track = {entity.actor.id, phrase("storyboard"), frames_};
        if (track.end_frame() == frames_) {
            track.states.push_back(state_of(entity));
        } else {
            world_.notes.not_done(phrase("{} is added again after it was deleted, which is left out."),
                                  entity.actor.id);
        }
    }
    for (const auto& [id, state] : world_.lights) {
        const std::optional<Light> known = light_of(state);
        if (!known)
            world_.notes.not_done(phrase("These states of a light are not known, and count as off: {}."),
                                  state);
        const Light light = known.value_or(Light::off);
        std::vector<Phase>& phases =
            phases_.try_emplace(id, frames_ > 0 ? 1 : 0, Phase{Light::off, frames_}).first->second;
        if (phases.empty() || phases.back().light != light) phases.push_back({light});
        ++phases.back().frames;
    }
    ++frames_;
}

void Recorder::cut_after(int frame) {
    frames_ = std::min(frames_, frame + 1);
    for (Track& track : tracks_) {
        if (track.end_frame() > frames_) track.states.resize(std::max(frames_ - track.first_frame, 0));
    }
}

void Recorder::hand_to(Scenario& scenario) {
    Rollout rollout{.frame_count = frames_, .recorded = true};
    for (std::size_t index = 0; const Entity& entity : world_.entities) {
        const Track& track = tracks_[index++];
        if (track.states.empty()) {
            world_.notes.not_done(phrase("{} is never put anywhere, so it is left out."),
                                  entity.name.empty() ? entity.actor.id : entity.name);
            continue;
        }
        Actor actor = entity.actor;
        actor.first_frame = track.first_frame;
        actor.start = track.states.front();
        if (actor.id != ego_id || entity.is_scripted)
            scenario.story.events.push_back(direction_event(actor.id, manoeuvre_of(track.states)));
        const bool is_first = actor.id == ego_id;
        scenario.actors.insert(is_first ? scenario.actors.begin() : scenario.actors.end(), std::move(actor));
        rollout.tracks.insert(is_first ? rollout.tracks.begin() : rollout.tracks.end(), track);
    }
    scenario.rollouts = {std::move(rollout)};
    hand_lights_to(scenario);
}

void Recorder::hand_lights_to(Scenario& scenario) {
    for (auto& [id, phases] : phases_) {
        const auto program = std::ranges::find(scenario.signals, id.starts_with("id=") ? id.substr(3) : id,
                                               &SignalProgram::signal);
        if (program == scenario.signals.end()) {
            world_.notes.not_done(
                phrase("The light {} is none of the map's lights for vehicles, so it is not switched."), id);
            continue;
        }
        // A program repeats, and a storyboard's last state stays.
        phases.back().frames += frame_nearest(max_seconds);
        program->phases = phases;
    }
}

}  // namespace nearmiss::openscenario
