#include "models/traffic/traffic_driving.h"

#include <fmt/format.h>

#include "models/traffic/direction_account.h"
#include "runtime/core/phrase.h"

namespace nearmiss::traffic {
namespace {

using Minds = std::vector<Mind>;

const char* adapter_of(const Mind& mind) {
    if (mind.script) return phrase("exact manoeuvre");
    if (mind.errand) return phrase("sentence adapter");
    if (mind.course->stands) return phrase("stays put");
    return mind.course->modality == Modality::sketch ? phrase("sketch adapter") : phrase("behaviour adapter");
}

/// Others judge where the actor is going by its last action, so a script has to leave one.
void play(const ActorState& next, ActorState& state, Mind& mind) {
    const double metres = distance(state.position, next.position);
    mind.effect = mind.action = {(std::abs(next.speed) - std::abs(state.speed)) / frame_seconds,
                                 metres > 0.05 ? wrap_angle(next.heading - state.heading) / metres : 0};
    state = {next.position, state.z, next.heading, next.speed};
}

}  // namespace

TrafficDriving::TrafficDriving(const Batch& batch, Policy policy, DrivingOptions options)
    : batch_(batch), policy_(std::move(policy)), options_(options) {
    for (const Run& run : batch.runs) {
        for (int slot = run.first; slot < run.end; ++slot)
            roles_.push_back(role_of(*batch.map, batch.actors[slot], run.seed, policy_));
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
            if (!frame.present[slot]) continue;
            minds[slot].enter(frame.number, batch_.actors[slot], roles_[slot], frame.states[slot]);
            any_due |= minds[slot].is_due;
        }
        if (any_due) moments.emplace_back(batch_, run, frame, roles_, minds, options_).observe(observations);
    }
    if (moments.empty()) return;
    const auto predictions =
        options_.baseline ? std::vector<Prediction>(observations.rows()) : policy_.predict(observations);
    for (Moment& moment : moments) moment.act(predictions);
}

void TrafficDriving::advance(Frame& frame) const {
    if (!frame.memory.has_value()) frame.memory = Minds(batch_.slots());
    auto& minds = std::any_cast<Minds&>(frame.memory);
    for (const auto& [slot, next] : frame.dictated)
        minds[slot].script =
            std::make_shared<Track>(Track{.first_frame = frame.number, .states = {frame.states[slot], next}});
    decide(frame, minds);
    for (int slot = 0; slot < batch_.slots(); ++slot) {
        if (!frame.present[slot]) continue;
        Mind& mind = minds[slot];
        frame.directed[slot] = mind.is_directed && !mind.errand;
        if (!mind.moves) {
            frame.states[slot].speed = 0;
            continue;
        }
        if (mind.is_directed && mind.script) {
            play(*mind.script->at(frame.number + 1), frame.states[slot], mind);
            continue;
        }
        const Body before{mind.facing_ahead(frame.states[slot]), mind.effect};
        const Body body = advanced(before, mind.action, limits_of(batch_.actors[slot].type));
        frame.states[slot] = mind.facing_ahead(body.state);
        mind.effect = body.effect;
    }
}

std::string TrafficDriving::driver_of(int slot, const Frame& last) const {
    const Actor& actor = batch_.actors[slot];
    static const Mind unstarted;
    const Mind& mind = minds_in(last).empty() ? unstarted : minds_in(last)[slot];
    const char* backbone = options_.guarded ? phrase("traffic model") : "traffic model, unguarded";
    std::string before = roles_[slot].is_parked ? phrase("stays put") : backbone;
    if (!mind.is_directed && !mind.released_at) return before;
    const auto in_turn = [](std::string_view first, int frame, std::string_view second) {
        return fmt::format(phrase("{} until {:.1f} s, then {}"), first, time_of(frame), second);
    };
    std::string directed =
        mind.released_at ? in_turn(adapter_of(mind), *mind.released_at, backbone) : adapter_of(mind);
    return actor.direction_frame > actor.first_frame ? in_turn(before, actor.direction_frame, directed)
                                                     : directed;
}

void TrafficDriving::explain(const Run& run, const Frame& last, Rollout& rollout) const {
    Account& account = rollout.account;
    account.models.insert(policy_.models.begin(), policy_.models.end());
    const auto minds = minds_in(last);
    int tokens = 0;
    int overruled = 0;
    for (int slot = run.first; slot < run.end && !minds.empty(); ++slot) {
        const Actor& actor = batch_.actors[slot];
        explain_direction(*batch_.map, run, actor, roles_[slot], minds[slot], rollout);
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
    account.assumed.push_back(
        fmt::format("Undirected actors drive safely: the guard replaced {} of the traffic model's {} tokens.",
                    overruled, tokens));
}

}  // namespace nearmiss::traffic
