#include "models/traffic/sentence/sentence_label.h"

#include "runtime/sim/rule_driver.h"

namespace nearmiss::traffic {
namespace {

double acceleration_for(const SentenceState& sentence, const Agent& agent) {
    constexpr double cornering = 3.5;
    const ActorType type = agent.type;
    const double scale = goes_on_foot(type) ? 0.3 : type == ActorType::bicycle ? 0.6 : 1;
    const double first = std::abs(sentence.step_start.speed);
    const double speed = agent.state().speed;
    const auto by_vigour = [&](double least, double most) { return std::lerp(least, most, sentence.vigour); };
    const double noticeable = noticeable_change(type);
    const auto towards = [&](double target, double rate = 2) {
        const double for_curves =
            goes_on_foot(type) ? target : acceleration_for_curves(agent.route, speed, cornering);
        return std::min(std::clamp(target - speed, -rate, rate), std::max(for_curves, -4.5));
    };
    if (sentence.reverses) return towards(2.5 * scale);
    switch (sentence.step.pace) {
        case Pace::steady:
            return first < 0.15 ? -1
                                : towards(first + by_vigour(-0.2, 0.2) * std::min(noticeable, first), 0.6);
        case Pace::faster:
            return towards(first + by_vigour(1.25, 3) * noticeable, by_vigour(0.7, 1.8));
        case Pace::slower:
            return towards(std::max(by_vigour(0.2, 0.42) * first, first - by_vigour(3, 1.25) * noticeable),
                           by_vigour(1.7, 0.6));
        case Pace::stop:
            return speed < 0.3 ? -1 : -std::clamp(first / by_vigour(2.2, 4.5), 0.8, 3.8);
        case Pace::hard_stop:
            return speed < 0.3 ? -2 : -0.85 * agent.limits().braking;
        case Pace::reverse:
            return -3;
        case Pace::unsaid:
        case Pace::run_red:
            break;
    }
    return towards(std::max(first, goes_on_foot(type) ? 1.4 : 8 * scale));
}

Deference deference_of(const SentenceState& sentence, const Agent& agent, bool is_held, int frame) {
    const auto [way, pace] = sentence.step;
    if (way >= Way::wrong_way) return Deference::none;
    switch (pace) {
        case Pace::unsaid:
            return Deference::wholly;
        case Pace::faster:
            return is_held && sentence.may_be_guarded(agent, frame) ? Deference::wholly
                                                                    : Deference::if_faster;
        case Pace::slower:
            return is_held && sentence.may_wait(frame) ? Deference::wholly : Deference::if_slower;
        case Pace::stop:
            return is_held && sentence.may_wait(frame) && agent.state().speed > 0.5 ? Deference::wholly
                                                                                    : Deference::if_slower;
        default:
            return Deference::none;
    }
}

}  // namespace

Label label_for(const SentenceState& sentence, const RoadMap& map, const Agent& agent,
                const Encounter* leader, int frame) {
    Agent later = agent;
    const TokenPlan tokens = plan_by(agent.body, agent.limits(), [&](const Body& body, int) {
        later.move_to(body);
        return Action{acceleration_for(sentence, later), curvature_along_route(later)};
    });
    const LaneChange change =
        is_lane_change(sentence.step.way) ? lane_change_for(sentence, map, agent) : LaneChange::none;
    return {tokens, change, deference_of(sentence, agent, is_held_up(agent, leader), frame)};
}

}  // namespace nearmiss::traffic
