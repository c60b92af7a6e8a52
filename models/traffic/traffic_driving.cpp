#include "models/traffic/traffic_driving.h"

#include <fmt/format.h>

#include "runtime/core/phrase.h"
#include "runtime/scenario/rollout.h"

namespace nearmiss::traffic {
namespace {

using Minds = std::vector<Mind>;

double end_time(const SketchPlan& plan) {
    return time_of(plan.first_frame + static_cast<int>(plan.stations.size()) - 1);
}

void explain_sketch(const Actor& actor, const SketchPlan& plan, int last_frame, Account& account) {
    if (!plan.directs_at(actor.first_frame)) {
        account.not_done.push_back(fmt::format(
            "The sketch of {} was not followed: no part of it lies ahead of where and when the actor starts.",
            actor.id));
        return;
    }
    if (plan.reverses) {
        account.assumed.push_back(
            fmt::format("The sketch of {} leads backwards, so it is driven in reverse.", actor.id));
    }
    if (plan.assumed_speed) {
        account.assumed.push_back(fmt::format(
            "The sketch of {} has no times, so it is followed at {:.1f} m/s, and slower through curves.",
            actor.id, *plan.assumed_speed));
    }
    if (plan.assumed_speed && plan.directs_at(last_frame)) {
        account.not_done.push_back(
            fmt::format("{} does not reach the end of its sketch, which takes until {:.1f} s.", actor.id,
                        end_time(plan)));
    }
    if (!plan.beyond_limits.empty()) {
        account.not_done.push_back(
            fmt::format("The sketch of {} is not feasible: {}.", actor.id, plan.beyond_limits));
    }
}

}  // namespace

TrafficDriving::TrafficDriving(const Batch& batch, Policy policy, DrivingOptions options)
    : batch_(batch), policy_(std::move(policy)), options_(options) {
    for (const Run& run : batch.runs) {
        for (int slot = run.first; slot < run.end; ++slot)
            roles_.push_back(role_of(*batch.map, batch.actors[slot], run.seed));
    }
}

std::span<const Mind> TrafficDriving::minds_in(const Frame& frame) {
    return frame.memory.has_value() ? std::any_cast<const Minds&>(frame.memory) : std::span<const Mind>();
}

void TrafficDriving::decide(const Frame& frame, std::span<Mind> minds) const {
    std::vector<Moment> moments;
    Observations observations;
    for (const Run& run : batch_.runs) {
        bool any_due = false;
        for (int slot = run.first; slot < run.end; ++slot) {
            any_due |= frame.present[slot] && is_due(batch_.actors[slot], roles_[slot], frame.number);
        }
        if (any_due)
            moments.emplace_back(*batch_.map, batch_, run, frame, roles_, minds).observe(observations);
    }
    if (moments.empty()) return;
    const std::vector<float> predictions = policy_.predict(observations);
    for (Moment& moment : moments) moment.act(observations, predictions, options_);
}

void TrafficDriving::advance(Frame& frame) const {
    if (!frame.memory.has_value()) frame.memory = Minds(batch_.slots());
    auto& minds = std::any_cast<Minds&>(frame.memory);
    decide(frame, minds);
    for (int slot = 0; slot < batch_.slots(); ++slot) {
        if (!frame.present[slot]) continue;
        frame.directed[slot] = roles_[slot].directed_at(frame.number);
        if (!roles_[slot].moves_at(frame.number)) {
            frame.states[slot].speed = 0;
            continue;
        }
        Mind& mind = minds[slot];
        const Body before{roles_[slot].facing_ahead(frame.states[slot], frame.number), mind.effect};
        const Body body = advanced(before, mind.action, limits_of(batch_.actors[slot].type));
        frame.states[slot] = roles_[slot].facing_ahead(body.state, frame.number);
        mind.effect = body.effect;
    }
}

std::string TrafficDriving::driver_of(int slot, const Frame& last) const {
    const Role& role = roles_[slot];
    const std::string_view backbone = options_.guarded ? phrase("traffic model") : "traffic model, unguarded";
    if (!role.directed_at(batch_.actors[slot].first_frame))
        return std::string(role.stays_put ? phrase("stays put") : backbone);
    const std::string_view follower = options_.tracker_baseline ? "path tracker" : phrase("sketch adapter");
    const std::string_view directed = role.stays_put ? phrase("stays put") : follower;
    if (role.directed_at(last.number - 1)) return std::string(directed);
    return fmt::format(phrase("{} until {:.1f} s, then {}"), directed, end_time(*role.plan), backbone);
}

void TrafficDriving::explain(const Run& run, const Frame& last, Account& account) const {
    account.models.insert(policy_.models.begin(), policy_.models.end());
    const auto minds = minds_in(last);
    int tokens = 0;
    int overruled = 0;
    for (int slot = run.first; slot < run.end && !minds.empty(); ++slot) {
        const Actor& actor = batch_.actors[slot];
        if (roles_[slot].plan) explain_sketch(actor, *roles_[slot].plan, last.number, account);
        if (minds[slot].was_lost) {
            account.not_done.push_back(
                fmt::format("{} found no lane in its direction, and braked.", actor.id));
        }
        tokens += minds[slot].tokens;
        overruled += minds[slot].overruled;
    }
    if (tokens == 0) return;
    account.assumed.emplace_back("Undirected actors have no destination: the seed chooses their turns.");
    if (batch_.map->graph().lanes.empty())
        account.assumed.emplace_back("There is no road, so they go straight on.");
    if (options_.guarded) {
        account.assumed.push_back(fmt::format(
            "Undirected actors drive safely: the guard replaced {} of the traffic model's {} tokens.",
            overruled, tokens));
    }
}

}  // namespace nearmiss::traffic
