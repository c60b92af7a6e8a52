#include "runtime/sim/planned_driving.h"

#include "runtime/core/phrase.h"
#include "runtime/lanes/onward.h"
#include "runtime/scenario/grip.h"
#include "runtime/sight/sensing.h"
#include "runtime/sim/actuator_response.h"
#include "runtime/sim/directed_path.h"
#include "runtime/sim/footprint.h"
#include "runtime/sim/impact/collisions.h"
#include "runtime/sim/route_follower.h"
#include "runtime/sim/route_obstacles.h"
#include "runtime/story/roads.h"

namespace nearmiss {
namespace {

constexpr double most_acceleration = 5;

/// Each stop line of a light on the route, by the metres to it.
std::vector<std::pair<double, std::string>> lights_on(const RoadMap& map, const Polyline& route, double z) {
    std::vector<std::pair<double, std::string>> lights;
    for (int step = 0, before = -1; step < route.length(); step += 2) {
        const Pose pose = smooth_pose_at(route, step);
        const auto place = map.lane_along({pose.position, z, pose.heading}, only(LaneType::driving));
        if (!place || std::exchange(before, place->lane) == place->lane) continue;
        z = place->z;
        const auto& line = map.lane(place->lane).stop_line;
        if (line && line->control == Control::traffic_light)
            lights.emplace_back(step + line->s - place->s, line->signal);
    }
    return lights;
}

/// How far beyond the ego the route has to reach.
double perceived_metres(const EgoEquipment& equipment) {
    double metres = sight_range;
    for (const Sensor& sensor : equipment.sensors) {
        if (equipment.perception == Perception::sensors) metres = std::max(metres, sensor.range);
    }
    return metres;
}

}  // namespace

class PlannedDriving::Ego {
public:
    Ego(const Batch& batch, const Run& run, int slot, StartPlanner start, double seconds)
        : batch_(batch),
          run_(run),
          slot_(slot),
          start_(std::move(start)),
          follower_(planned_route(batch, run,
                                  perceived_metres(batch.ego_equipment) +
                                      std::min(seconds * (actor().start.speed + 15), 20'000.0)),
                    actor(), batch.grip, batch.ego_equipment.actuators.max_steering_rate),
          lights_(lights_on(*batch.map, follower_.route(), actor().start.z)),
          sensing_(or_open_ground(batch.surroundings), batch.ego_equipment, run.seed),
          actuators_(batch.ego_equipment.actuators),
          obstacles_(obstacles_on(follower_.route(), actor(), or_open_ground(batch.surroundings).scenery(),
                                  *batch.map)) {}

    int slot() const { return slot_; }
    const std::string& failure() const { return failure_; }
    /// The first frame in which the ego could not be put where its planner had it.
    std::optional<int> first_refusal() const { return first_refusal_; }

    ActorState next_state(const Frame& frame) {
        const Decision full_braking{-traction_for(batch_.grip)};
        Decision decision = full_braking;
        try {
            if (!planning_ && failure_.empty()) planning_ = start_();
            if (planning_) decision = planning_->decide(situation_in(frame));
            if (!std::isfinite(decision.acceleration + decision.curvature.value_or(0)))
                throw Error("it answered with what is not a number");
        } catch (const std::exception& error) {
            failure_ = fmt::format(phrase("the planner failed at {:.1f} s: {}"), time_of(frame.number),
                                   error.what());
            planning_.reset();
            decision = full_braking;
        }
        if (const std::optional<ActorState> placed = place(frame, decision)) return *placed;
        // Limited first, so that asking for more than the tyres give does not outlast the request.
        decision.acceleration = std::clamp(decision.acceleration, full_braking.acceleration,
                                           std::min(most_acceleration, -full_braking.acceleration));
        const Decision acting = actuators_.respond(decision);
        return follower_.next(frame.states[slot_], acting.acceleration, acting.curvature);
    }

private:
    const Actor& actor() const { return batch_.actors[slot_]; }

    /// Where the planner's own vehicle model puts the ego, if it has one and that is allowed.
    std::optional<ActorState> place(const Frame& frame, const Decision& decision) {
        if (!decision.state || batch_.ego_equipment.actuators != Actuators()) return std::nullopt;
        const auto placed = follower_.place(frame.states[slot_], *decision.state, most_acceleration);
        if (!placed && !first_refusal_) first_refusal_ = frame.number;
        return placed;
    }

    void sense(const Frame& frame) {
        FrameActors present;
        present.actors.reserve(run_.end - run_.first);
        present.boxes.reserve(run_.end - run_.first);
        std::size_t own = 0;
        for (int slot = run_.first; slot < run_.end; ++slot) {
            if (slot == slot_) own = present.actors.size();
            if (frame.present[slot]) present.add(batch_.actors[slot], frame.states[slot]);
        }
        sensing_.observe(frame.number, std::move(present), own);
    }

    Situation situation_in(const Frame& frame) {
        const ActorState& state = frame.states[slot_];
        const Polyline& route = follower_.route();
        const double along = follower_.along();
        sense(frame);
        sightings_.clear();
        for (const auto& [other, theirs, sensor, age] : sensing_.others()) {
            // Those on a bridge above would seem to be on the route. A slope puts those further off at other
            // heights.
            constexpr double overhead_metres = 20;
            if (distance(theirs.position, state.position) < overhead_metres &&
                !on_one_level(theirs.z, state.z))
                continue;
            const Projection on = route.project(theirs.position);
            const Pose seen = inverse(smooth_pose_at(route, on.s)) * theirs.pose();
            sightings_.push_back({other, theirs, on.s + seen.position.x - along, seen.position.y,
                                  seen.heading, age,
                                  sensor ? std::string_view(sensor->name) : std::string_view()});
        }
        const auto lane = batch_.map->lane_along(state, carriageway);
        return {.frame = frame.number,
                .ego = actor(),
                .state = state,
                .route = route,
                .along = along,
                .speed_limit = lane ? batch_.map->lane(lane->lane).speed_limit : std::nullopt,
                .light = light_in(frame),
                .others = sightings_,
                .friction = batch_.grip,
                .scenery = [this] { return sensing_.scenery(); },
                .road = batch_.roads
                            ? std::shared_ptr<const RoadNetwork>(batch_.roads, &batch_.roads->network())
                            : nullptr,
                .obstacles = obstacles_in_sight()};
    }

    std::span<const Sighting> obstacles_in_sight() {
        obstacle_sightings_.clear();
        std::optional<std::vector<const SceneryObject*>> seen;
        for (const auto& [object, along, stand_in] : obstacles_) {
            const double ahead = along - follower_.along();
            if (ahead <= 0 || ahead > perceived_metres(batch_.ego_equipment)) continue;
            if (!seen) seen = sensing_.scenery();
            if (std::ranges::binary_search(*seen, object))
                obstacle_sightings_.push_back({&stand_in, stand_in.start, ahead});
        }
        return obstacle_sightings_;
    }

    std::optional<LightAhead> light_in(const Frame& frame) const {
        const std::vector<SignalProgram>& signals = frame.signals_of(batch_, &run_ - batch_.runs.data());
        for (const auto& [s, signal] : lights_) {
            const double metres = s - follower_.along() - actor().size.length / 2;
            const auto program = std::ranges::find(signals, signal, &SignalProgram::signal);
            if (metres >= 0 && metres < sight_range && program != signals.end())
                return LightAhead{metres, program->light_at(frame.number)};
        }
        return std::nullopt;
    }

    const Batch& batch_;
    const Run& run_;
    int slot_;
    StartPlanner start_;
    RouteFollower follower_;
    std::vector<std::pair<double, std::string>> lights_;
    Sensing sensing_;
    ActuatorResponse actuators_;
    std::vector<RouteObstacle> obstacles_;
    std::vector<Sighting> obstacle_sightings_;
    std::unique_ptr<Planning> planning_;
    std::vector<Sighting> sightings_;
    std::string failure_;
    std::optional<int> first_refusal_;
};

PlannedDriving::PlannedDriving(const Batch& batch, std::string title, const StartPlanner& start,
                               double seconds)
    : title_(std::move(title)) {
    for (const Run& run : batch.runs) {
        const auto ego = std::ranges::find(batch.actors.begin() + run.first, batch.actors.begin() + run.end,
                                           ego_id, &Actor::id);
        const auto slot = static_cast<int>(ego - batch.actors.begin());
        if (slot == run.end) throw Error("there is no actor called ego for the planner to drive");
        if (ego->start.speed < 0) throw Error("the ego starts in reverse, and planners drive forwards");
        egos_.push_back(std::make_unique<Ego>(batch, run, slot, start, seconds));
    }
}

PlannedDriving::~PlannedDriving() = default;

void PlannedDriving::advance(Frame& frame) const {
    for (const auto& ego : egos_) {
        if (frame.present[ego->slot()] && !has_crashed(frame, ego->slot()))
            frame.dictated.push_back({ego->slot(), ego->next_state(frame)});
    }
    traffic_->advance(frame);
}

std::string PlannedDriving::driver_of(int slot, const Frame& last) const {
    return std::ranges::any_of(egos_, [&](const auto& ego) { return ego->slot() == slot; })
               ? title_
               : traffic_->driver_of(slot, last);
}

void PlannedDriving::explain(const Run& run, const Frame& last, Rollout& rollout) const {
    rollout.account.assumed.push_back(fmt::format(
        "The ego is driven by a planner from start to end: {}. The story only gives the route.", title_));
    for (const auto& ego : egos_) {
        if (ego->slot() < run.first || ego->slot() >= run.end || !ego->first_refusal()) continue;
        rollout.account.not_done.push_back(
            fmt::format(phrase("From {:.1f} s, the planner put the ego where its tyres could not take it, so "
                               "it followed as far as they allow."),
                        time_of(*ego->first_refusal())));
    }
    traffic_->explain(run, last, rollout);
}

const std::string& PlannedDriving::failure_of(std::size_t run) const {
    return egos_.at(run)->failure();
}

}  // namespace nearmiss
