#include "runtime/sim/planned_driving.h"

#include "runtime/core/phrase.h"
#include "runtime/scenario/manoeuvre.h"
#include "runtime/sim/footprint.h"
#include "runtime/sim/onward.h"

namespace nearmiss {
namespace {

constexpr double sight = 150;
constexpr double grip = 9.81;
constexpr double most_acceleration = 5;
constexpr double tightest_curvature = 0.25;

/// Where the ego was told to go, and from there on along its lanes.
Polyline route_of(const RoadMap& map, const Actor& ego, double seconds) {
    std::vector<ActorState> told{ego.start};
    const bool is_from_start = ego.direction_frame <= ego.first_frame;
    if (const auto* manoeuvre = std::get_if<Manoeuvre>(&ego.direction); manoeuvre && is_from_start)
        told = laid_out(*manoeuvre, ego.start, 0).states;
    if (const auto* sketch = std::get_if<Sketch>(&ego.direction)) {
        for (const Vec2 point : sketch->points) {
            if (distance(point, told.back().position) > 1)
                told.push_back({point, ego.start.z, heading_of(point - told.back().position)});
        }
    }
    return way_of(map, told, sight + std::min(seconds * (ego.start.speed + 15), 20'000.0));
}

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
    Ego(const Batch& batch, const Run& run, int slot, std::function<std::unique_ptr<Planning>()> start,
        double seconds)
        : batch_(batch),
          run_(run),
          slot_(slot),
          start_(std::move(start)),
          route_(route_of(*batch.map, actor(), seconds)),
          lights_(lights_on(*batch.map, route_, actor().start.z)) {}

    int slot() const { return slot_; }
    const std::string& failure() const { return failure_; }

    ActorState next_state(const Frame& frame) {
        Decision decision{-grip};
        try {
            if (!planning_ && failure_.empty()) planning_ = start_();
            if (planning_) decision = planning_->decide(situation_in(frame));
            if (!std::isfinite(decision.acceleration + decision.curvature.value_or(0)))
                throw Error("it answered with what is not a number");
        } catch (const std::exception& error) {
            failure_ = fmt::format(phrase("the planner failed at {:.1f} s: {}"), time_of(frame.number),
                                   error.what());
            planning_.reset();
            decision = {-grip};
        }
        return moved(frame.states[slot_], decision);
    }

private:
    const Actor& actor() const { return batch_.actors[slot_]; }

    Situation situation_in(const Frame& frame) {
        const ActorState& state = frame.states[slot_];
        sightings_.clear();
        for (int other = run_.first; other < run_.end; ++other) {
            const ActorState& theirs = frame.states[other];
            const double apart = distance(theirs.position, state.position);
            // A slope puts those further off at other heights.
            if (other == slot_ || !frame.present[other] || apart > sight ||
                (apart < 20 && !on_one_level(theirs.z, state.z)))
                continue;
            const Projection on = route_.project(theirs.position);
            const Pose seen = inverse(smooth_pose_at(route_, on.s)) * theirs.pose();
            sightings_.push_back({&batch_.actors[other], theirs, on.s + seen.position.x - along_,
                                  seen.position.y, seen.heading});
        }
        const auto lane = batch_.map->lane_along(state, carriageway);
        return {frame.number,    actor(),   state,
                route_,          along_,    lane ? batch_.map->lane(lane->lane).speed_limit : std::nullopt,
                light_in(frame), sightings_};
    }

    std::optional<LightAhead> light_in(const Frame& frame) const {
        for (const auto& [s, signal] : lights_) {
            const double metres = s - along_ - actor().size.length / 2;
            const auto program = std::ranges::find(run_.signals, signal, &SignalProgram::signal);
            if (metres >= 0 && metres < sight && program != run_.signals.end())
                return LightAhead{metres, program->light_at(frame.number)};
        }
        return std::nullopt;
    }

    ActorState moved(ActorState state, const Decision& decision) {
        const double acceleration = std::clamp(decision.acceleration, -grip, most_acceleration);
        const double speed = std::max(state.speed + acceleration * frame_seconds, 0.0);
        const double metres = speed > 0 || acceleration == 0
                                  ? (state.speed + speed) / 2 * frame_seconds
                                  : state.speed * state.speed / (-2 * acceleration);
        state.speed = speed;
        if (metres <= 0) return state;
        has_steered_ |= decision.curvature.has_value();
        Pose pose = smooth_pose_at(route_, along_ + metres);
        if (has_steered_) {
            const Vec2 aim = inverse(state.pose()) * route_.point_at(along_ + std::max(6.0, speed));
            const double most = std::min(tightest_curvature, grip / (speed * speed + 1e-6));
            const double turn =
                metres *
                std::clamp(decision.curvature.value_or(2 * aim.y / (dot(aim, aim) + 1e-6)), -most, most);
            pose = state.pose() * Pose{metres * direction_of(turn / 2), turn};
        }
        along_ = has_steered_ ? route_.project(pose.position).s : along_ + metres;
        return {pose.position, state.z, pose.heading, speed};
    }

    const Batch& batch_;
    const Run& run_;
    int slot_;
    std::function<std::unique_ptr<Planning>()> start_;
    Polyline route_;
    std::vector<std::pair<double, std::string>> lights_;
    std::unique_ptr<Planning> planning_;
    std::vector<Sighting> sightings_;
    double along_ = 0;
    bool has_steered_ = false;
    std::string failure_;
};

PlannedDriving::PlannedDriving(Batch& batch, const Planner& planner, const std::string& command,
                               double seconds)
    : title_(planner.title()) {
    for (const Run& run : batch.runs) {
        const auto ego = std::ranges::find(batch.actors.begin() + run.first, batch.actors.begin() + run.end,
                                           ego_id, &Actor::id);
        const auto slot = static_cast<int>(ego - batch.actors.begin());
        if (slot == run.end) throw Error("there is no actor called ego for the planner to drive");
        if (ego->start.speed < 0) throw Error("the ego starts in reverse, and planners drive forwards");
        egos_.push_back(std::make_unique<Ego>(
            batch, run, slot, [&planner, command] { return planner.start(command); }, seconds));
        ego->direction = {};
    }
}

PlannedDriving::~PlannedDriving() = default;

void PlannedDriving::advance(Frame& frame) const {
    frame.dictated.clear();
    for (const auto& ego : egos_) {
        if (frame.present[ego->slot()]) frame.dictated.emplace_back(ego->slot(), ego->next_state(frame));
    }
    traffic_->advance(frame);
    for (const auto& [slot, state] : frame.dictated) {
        frame.states[slot] = state;
        frame.directed[slot] = false;
    }
}

std::string PlannedDriving::driver_of(int slot, const Frame& last) const {
    return std::ranges::any_of(egos_, [&](const auto& ego) { return ego->slot() == slot; })
               ? title_
               : traffic_->driver_of(slot, last);
}

void PlannedDriving::explain(const Run& run, const Frame& last, Rollout& rollout) const {
    traffic_->explain(run, last, rollout);
}

const std::string& PlannedDriving::failure_of(std::size_t run) const {
    return egos_.at(run)->failure();
}

}  // namespace nearmiss
