#include "plugins/Osi/Fmu/fmu_planning.h"

#include "plugins/Osi/Fmu/traffic_update.h"
#include "plugins/Planners/Source/cruising.h"

namespace nearmiss::osi {
namespace {

/// The fewest equal steps that are no longer than the FMU asks for, down to 1 ms.
int steps_per_frame_for(std::optional<double> step_size) {
    constexpr double most = 100, rounding = 1e-3;
    if (!step_size || *step_size <= 0) return 1;
    return static_cast<int>(std::clamp(std::ceil(frame_seconds / *step_size - rounding), 1.0, most));
}

RoadState surface_with(double friction) {
    if (friction <= grip_of(RoadState::icy)) return RoadState::icy;
    return friction <= grip_of(RoadState::wet) ? RoadState::wet : RoadState::dry;
}

/// The first of a rollout has the ego's route and the speed that the built-in drivers want. Later ones are
/// empty.
wire::TrafficCommand command_for(const Situation& situation, double time, bool is_first) {
    wire::TrafficCommand command;
    set(*command.mutable_version());
    set(*command.mutable_timestamp(), time);
    command.mutable_traffic_participant_id()->set_value(SensorViewWriter::host_id);
    if (!is_first) return command;
    auto& path = *command.add_action()->mutable_follow_path_action();
    path.mutable_action_header()->mutable_action_id()->set_value(1);
    path.set_following_mode(wire::TrafficAction::FOLLOWING_MODE_FOLLOW);
    for (const Vec2 point : situation.route.points()) {
        // The route has no heights.
        wire::Vector3d& position = *path.add_path_point()->mutable_position();
        position.set_x(point.x);
        position.set_y(point.y);
    }
    auto& speed = *command.add_action()->mutable_speed_action();
    speed.mutable_action_header()->mutable_action_id()->set_value(2);
    speed.set_absolute_target_speed(planners::wanted_speed(situation));
    return command;
}

}  // namespace

FmuPlanning::FmuPlanning(std::shared_ptr<const UnpackedFmu> fmu, const std::filesystem::path& host,
                         std::span<const std::string> parameters)
    : instance_(std::move(fmu), host) {
    for (const std::string& assignment : parameters) instance_.set_parameter(assignment);
}

void FmuPlanning::initialize(const Situation& situation) {
    const double time = time_of(situation.frame);
    const RoadNetwork no_road;
    writer_.emplace(situation.road ? *situation.road : no_road, surface_with(situation.friction),
                    situation.ego.id);
    const bool takes_map = instance_.has(ground_truth_init);
    if (takes_map) instance_.set(ground_truth_init, writer_->write({.time = time}).global_ground_truth());
    instance_.enter_initialization(time);

    wire::SensorViewConfiguration wanted;
    if (instance_.has(view_request)) instance_.get(view_request, wanted, planners::seconds_to_start);
    const wire::Timestamp& cycle = wanted.update_cycle_time();
    steps_per_frame_ = steps_per_frame_for(instance_.description().step_size.value_or(
        static_cast<double>(cycle.seconds()) + static_cast<double>(cycle.nanos()) / nanos_per_second));
    wire::SensorView& view = writer_->message();
    if (wanted.has_sensor_id()) *view.mutable_sensor_id() = wanted.sensor_id();
    if (wanted.has_mounting_position()) *view.mutable_mounting_position() = wanted.mounting_position();
    const bool omits_map = takes_map && wanted.omit_static_information();
    if (omits_map) writer_->omit_map();
    if (instance_.has(view_configuration)) {
        // What it asks of radars, lidars and cameras is not granted.
        wanted.mutable_unknown_fields()->clear();
        *wanted.mutable_version() = view.version();
        *wanted.mutable_sensor_id() = view.sensor_id();
        *wanted.mutable_mounting_position() = view.mounting_position();
        set(*wanted.mutable_update_cycle_time(), frame_seconds / steps_per_frame_);
        wanted.set_omit_static_information(omits_map);
        instance_.set(view_configuration, wanted);
    }
    instance_.exit_initialization();
}

std::vector<RoadUser> FmuPlanning::users_in(const Situation& situation) const {
    std::vector users{RoadUser::of(situation.ego, situation.state)};
    for (const Sighting& other : situation.others) users.push_back(RoadUser::of(*other.actor, other.state));
    for (RoadUser& user : users) {
        if (const auto before = last_frame_.find(user.actor->id); before != last_frame_.end())
            user.differentiate(before->second, frame_seconds);
    }
    // An ego that is where the FMU put it also moves as the FMU said.
    if (proposed_ && proposed_->state.position == situation.state.position) {
        users.front() = *proposed_;
        users.front().state = situation.state;
    }
    return users;
}

Decision FmuPlanning::decide(const Situation& situation) {
    const bool is_first = !writer_;
    if (is_first) initialize(situation);
    std::vector<RoadUser> users = users_in(situation);
    last_frame_.clear();
    for (const RoadUser& user : users) last_frame_.emplace(user.actor->id, user);

    const std::vector<const SceneryObject*> scenery = situation.scenery();
    const Vec2 centre = situation.state.position;
    ViewContent content{.area = Extent{centre, centre}.grown(map_range), .users = users, .scenery = scenery};
    if (situation.light) {
        const double stop_line = situation.along + situation.ego.size.length / 2 + situation.light->metres;
        content.light_of = [ahead = writer_->map().light_nearest(situation.route.point_at(stop_line)),
                            light = situation.light->light](const std::string& signal) {
            return signal == ahead ? std::optional(light) : std::nullopt;
        };
    }

    const double seconds = frame_seconds / steps_per_frame_;
    EgoUpdates updates(users.front());
    for (int step = 0; step < steps_per_frame_; ++step) {
        content.time = time_of(situation.frame) + step * seconds;
        const bool begins = is_first && step == 0;
        instance_.set(sensor_view_in, writer_->write(content));
        if (instance_.has(traffic_command_in))
            instance_.set(traffic_command_in, command_for(situation, content.time, begins));
        instance_.step(content.time, seconds);
        wire::TrafficUpdate update;
        instance_.get(traffic_update_out, update,
                      begins ? planners::seconds_to_start : planners::seconds_to_answer);
        updates.add(update, seconds);
        // Within a frame, the others keep their velocities.
        for (RoadUser& user : users) user.state.position = user.state.position + seconds * user.velocity;
        users.front() = updates.ego();
    }
    proposed_ = updates.ego();
    return updates.decision();
}

}  // namespace nearmiss::osi
