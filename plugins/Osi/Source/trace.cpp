#include "plugins/Osi/Source/trace.h"

#include "plugins/Osi/Source/sensor_view.h"
#include "runtime/core/error.h"

namespace nearmiss::osi {
namespace {

constexpr std::size_t most_bytes = std::size_t{2} << 30;

void require_size(std::size_t bytes) {
    if (bytes > most_bytes)
        throw Error("would be larger than {} GB; shorten the rollout or remove actors", most_bytes >> 30);
}

void set_conditions(wire::EnvironmentalConditions& message, const Conditions& conditions) {
    using Message = wire::EnvironmentalConditions;
    // OSI's classes of the `visual_range` in each weather.
    constexpr std::array fogs{Message::FOG_EXCELLENT_VISIBILITY, Message::FOG_GOOD_VISIBILITY,
                              Message::FOG_MIST, Message::FOG_THICK, Message::FOG_LIGHT};
    message.set_fog(fogs.at(static_cast<std::size_t>(conditions.weather)));
    const bool falls = conditions.weather == Weather::rain || conditions.weather == Weather::snow;
    message.set_precipitation(falls ? Message::PRECIPITATION_MODERATE : Message::PRECIPITATION_NONE);
    message.mutable_time_of_day()->set_seconds_since_midnight(60 * conditions.minute);
}

/// In a turn, a vehicle's centre does not move along its heading, so the direction is taken from the track.
RoadUser moving_at(const Actor& actor, const Track& track, int frame) {
    constexpr double least_metres = 0.05;
    RoadUser user = RoadUser::of(actor, *track.at(frame));
    const Vec2 chord = track.at(std::min(frame + 1, track.end_frame() - 1))->position -
                       track.at(std::max(frame - 1, track.first_frame))->position;
    if (norm(chord) > least_metres && dot(chord, user.velocity) > 0)
        user.velocity = (std::abs(user.state.speed) / norm(chord)) * chord;
    return user;
}

RoadUser user_at(const Actor& actor, const Track& track, int frame) {
    RoadUser user = moving_at(actor, track, frame);
    if (track.at(frame - 1)) user.differentiate(moving_at(actor, track, frame - 1), frame_seconds);
    user.lamps = track.lamps_at(frame);
    return user;
}

void append(std::string& trace, const google::protobuf::MessageLite& message) {
    const std::size_t size = message.ByteSizeLong();
    require_size(trace.size() + size);
    for (int shift = 0; shift < 32; shift += 8) trace += static_cast<char>(size >> shift);
    message.AppendToString(&trace);
}

}  // namespace

std::string trace_of(const Scenario& scenario, TraceType type) {
    const Rollout rollout = current_rollout(scenario);
    std::map<std::string_view, const Actor*> actors;
    for (const Actor& actor : scenario.actors) actors[actor.id] = &actor;
    constexpr std::size_t least_bytes_per_state = 200;
    std::size_t states = 0;
    for (const Track& track : rollout.tracks) states += track.states.size();
    require_size(states * least_bytes_per_state);

    std::map<std::string_view, const SignalProgram*> programs;
    for (const auto* list : {&scenario.signals, &rollout.signals}) {
        for (const SignalProgram& program : *list) programs[program.signal] = &program;
    }
    const Track* host = rollout.find_track(ego_id);
    if (!host && !rollout.tracks.empty()) host = &rollout.tracks.front();
    SensorViewWriter writer(scenario.road, scenario.conditions.surface, host ? host->actor : "");
    set_conditions(*writer.message().mutable_global_ground_truth()->mutable_environmental_conditions(),
                   scenario.conditions);

    std::string trace;
    for (int frame = 0; frame < rollout.frame_count; ++frame) {
        std::optional<Extent> area;
        if (host && frame > 0) {
            const Vec2 centre =
                host->at(std::clamp(frame, host->first_frame, host->end_frame() - 1))->position;
            area = Extent{centre, centre}.grown(map_range);
        }
        std::vector<RoadUser> users;
        for (const Track& track : rollout.tracks) {
            if (track.at(frame)) users.push_back(user_at(*actors.at(track.actor), track, frame));
        }
        std::vector<const SceneryObject*> scenery;
        for (const SceneryObject& object : scenario.road.scenery) {
            if (!area || Extent::of(object.points).meets(*area)) scenery.push_back(&object);
        }
        const auto light_of = [&](const std::string& signal) {
            const auto found = programs.find(signal);
            return found == programs.end() ? Light::off : found->second->light_at(frame);
        };
        const wire::SensorView& view = writer.write({time_of(frame), area, users, scenery, light_of});
        if (type == TraceType::sensor_view)
            append(trace, view);
        else
            append(trace, view.global_ground_truth());
    }
    return trace;
}

}  // namespace nearmiss::osi
