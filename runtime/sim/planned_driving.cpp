#include "runtime/sim/planned_driving.h"

#include "runtime/core/phrase.h"
#include "runtime/lanes/onward.h"
#include "runtime/scenario/grip.h"
#include "runtime/sim/directed_path.h"
#include "runtime/sim/footprint.h"
#include "runtime/sim/impact/collisions.h"
#include "runtime/sim/route_follower.h"
#include "runtime/story/roads.h"

namespace nearmiss {
namespace {

constexpr double sight = 150;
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

}  // namespace

class PlannedDriving::Ego {
public:
    Ego(const Batch& batch, const Run& run, int slot, StartPlanner start, double seconds)
        : batch_(batch),
          run_(run),
          slot_(slot),
          start_(std::move(start)),
          follower_(
              planned_route(batch, run, sight + std::min(seconds * (actor().start.speed + 15), 20'000.0)),
              actor(), batch.grip),
          lights_(lights_on(*batch.map, follower_.route(), actor().start.z)) {}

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
        return follower_.next(frame.states[slot_], std::min(decision.acceleration, most_acceleration),
                              decision.curvature);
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

    Situation situation_in(const Frame& frame) {
        const ActorState& state = frame.states[slot_];
        const Polyline& route = follower_.route();
        const double along = follower_.along();
        sightings_.clear();
        for (int other = run_.first; other < run_.end; ++other) {
            const ActorState& theirs = frame.states[other];
            const double apart = distance(theirs.position, state.position);
            // A slope puts those further off at other heights.
            if (other == slot_ || !frame.present[other] || apart > sight ||
                (apart < 20 && !on_one_level(theirs.z, state.z)))
                continue;
            const Projection on = route.project(theirs.position);
            const Pose seen = inverse(smooth_pose_at(route, on.s)) * theirs.pose();
            sightings_.push_back({&batch_.actors[other], theirs, on.s + seen.position.x - along,
                                  seen.position.y, seen.heading});
        }
        const auto lane = batch_.map->lane_along(state, carriageway);
        Situation situation{
            frame.number,    actor(),    state,
            route,           along,      lane ? batch_.map->lane(lane->lane).speed_limit : std::nullopt,
            light_in(frame), sightings_, batch_.grip};
        if (batch_.roads) situation.road = {batch_.roads, &batch_.roads->network()};
        return situation;
    }

    std::optional<LightAhead> light_in(const Frame& frame) const {
        const std::vector<SignalProgram>& signals = frame.signals_of(batch_, &run_ - batch_.runs.data());
        for (const auto& [s, signal] : lights_) {
            const double metres = s - follower_.along() - actor().size.length / 2;
            const auto program = std::ranges::find(signals, signal, &SignalProgram::signal);
            if (metres >= 0 && metres < sight && program != signals.end())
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
