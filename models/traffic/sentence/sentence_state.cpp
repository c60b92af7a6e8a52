#include "models/traffic/sentence/sentence_state.h"

#include "models/traffic/sentence/sentence_route.h"
#include "runtime/scenario/rollout.h"

namespace nearmiss::traffic {
namespace {

constexpr double standstill = 0.15;
constexpr int last_step_frames = 60;

bool is_in_junction(const RoadMap& map, const Agent& agent) {
    return !agent.route.legs.empty() && is_at_junction(map, agent.route.legs.front().lane);
}

/// Towards the ego, since an unspecified lane change is mostly meant as a cut-in. Otherwise, to overtake.
Way side_to_change_to(const RoadMap& map, const Agent& agent, const ActorState* ego) {
    const GraphLane& lane = map.lane(agent.route.legs.front().lane);
    if (!lane.left || !lane.right)
        return lane.left ? Way::lane_left : lane.right ? Way::lane_right : Way::other_lane;
    const double ego_aside = ego ? (inverse(agent.state().pose()) * ego->position).y : 0;
    const bool goes_left = std::abs(ego_aside) > 1.8 ? ego_aside > 0 : map.graph().side == DrivingSide::right;
    return goes_left ? Way::lane_left : Way::lane_right;
}

bool has_done_way(const SentenceState& sentence, const RoadMap& map, const Agent& agent) {
    if (is_lane_change(sentence.step.way))
        return sentence.has_changed_lane && std::abs(agent.route.here.offset) < 0.6;
    if (sentence.step.way == Way::cross) return sentence.has_entered && !map.on_carriageway(agent.state());
    if (!is_turn(sentence.step.way)) return true;
    return sentence.aim && sentence.has_entered && !is_in_junction(map, agent) &&
           std::abs(wrap_angle(agent.state().heading - *sentence.aim)) < near_aim;
}

bool has_sped_up(const SentenceState& sentence, const Agent& agent) {
    // So that the check, which asks for a noticeable change, is met with some room.
    constexpr double margin = 1.1;
    return agent.state().speed > std::abs(sentence.step_start.speed) + margin * noticeable_change(agent.type);
}

/// What is told to go on, or to stand, does so to the end unless another step follows.
bool has_done_step(const SentenceState& sentence, const RoadMap& map, const Agent& agent, int frame) {
    const auto [way, pace] = sentence.step;
    const bool is_last = sentence.next.empty();
    if (is_last && (is_stop(pace) || pace == Pace::steady || way == Way::wrong_way || way == Way::straight))
        return false;
    if (frame - sentence.step_frame < (is_last ? last_step_frames : step_frames) || !sentence.is_way_done)
        return false;
    if (is_stop(pace)) return sentence.frames_stood > 0;
    if (pace == Pace::faster && is_last) return has_sped_up(sentence, agent);
    if (pace == Pace::reverse)
        return sentence.frames_stood == 0 && sentence.reverses &&
               distance(agent.state().position, sentence.step_start.position) > 4;
    const bool awaits_junction =
        pace == Pace::run_red || (way == Way::straight && is_turn(sentence.next.way) && agent.stop);
    return !awaits_junction || (sentence.has_entered && !is_in_junction(map, agent));
}

template <class Enum>
void put_one_of(Row& row, Enum value, int count) {
    for (int i = 1; i < count; ++i) put(row, static_cast<int>(value) == i);
}

}  // namespace

void SentenceState::begin_next(const ActorState& state, int frame) {
    SentenceState second({next}, vigour, state, frame);
    second.second_frame = frame;
    if (step.way == Way::unsaid && is_turn(next.way))
        std::tie(second.aim, second.has_entered) = std::tie(aim, has_entered);
    *this = second;
}

bool SentenceState::may_be_guarded(const Agent& agent, int frame) const {
    if (step.way >= Way::wrong_way || (is_lane_change(step.way) && has_changed_lane && !is_way_done))
        return false;
    if (step.pace == Pace::faster)
        return may_wait(frame) || has_sped_up(*this, agent) || agent.body.effect.acceleration > 0.3;
    return step.pace != Pace::steady && step.pace != Pace::reverse && step.pace != Pace::run_red;
}

Action kept_to_pace(const SentenceState& sentence, const Agent& agent, Action action) {
    // In m/s², as in the labels that the adapter learnt from.
    constexpr double cornering = 3.5;
    if (is_stop(sentence.step.pace)) action.acceleration = std::min(action.acceleration, 0.0);
    const bool has_light_ahead = agent.stop && agent.stop->shows_stop();
    if (sentence.step.pace == Pace::faster && !has_sped_up(sentence, agent) && !has_light_ahead) {
        const double for_bends =
            acceleration_for_curves(agent.route, agent.state().speed, agent.limits().usable(cornering));
        action.acceleration = std::max(action.acceleration, std::min(0.0, for_bends));
    }
    return action;
}

bool is_held_up(const Agent& agent, const Encounter* leader) {
    const double speed = agent.state().speed;
    const auto is_near = [&](double gap, double its_speed) {
        return speed * speed - its_speed * its_speed > 1.6 * (gap - 6) && its_speed < speed + 1;
    };
    const bool has_to_wait =
        agent.stop && (agent.stop->shows_stop() || agent.stop->control != Control::traffic_light);
    return (has_to_wait && is_near(agent.stop->gap, 0)) ||
           (leader && is_near(leader->gap, std::max(0.0, leader->velocity.x)));
}

void update_progress(SentenceState& sentence, const RoadMap& map, const Agent& agent, const ActorState* ego,
                     int frame) {
    const bool stands = agent.state().speed < standstill;
    sentence.frames_stood = stands ? sentence.frames_stood + token_frames : 0;
    sentence.has_entered |=
        sentence.step.way == Way::cross ? map.on_carriageway(agent.state()) : is_in_junction(map, agent);
    sentence.is_way_done |= has_done_way(sentence, map, agent);
    if (has_done_step(sentence, map, agent, frame)) {
        sentence.is_over = sentence.next.empty();
        if (!sentence.is_over)
            sentence.begin_next(sentence.reverses ? turned_round(agent.state()) : agent.state(), frame);
    }
    if (sentence.step.pace == Pace::reverse && stands && !sentence.reverses) {
        sentence.reverses = true;
        sentence.step_start = agent.state();
    }
    if (agent.route.legs.empty()) return;
    if (sentence.step.way == Way::other_lane) sentence.step.way = side_to_change_to(map, agent, ego);
    if (!sentence.has_entered || !sentence.aim) sentence.aim = aim_for(sentence.way_at_forks(), map, agent);
}

LaneChange lane_change_for(const SentenceState& sentence, const RoadMap& map, const Agent& agent) {
    if (sentence.has_changed_lane && is_lane_change(sentence.step.way)) return LaneChange::none;
    if (sentence.step.way == Way::lane_left) return LaneChange::left;
    if (sentence.step.way == Way::lane_right) return LaneChange::right;
    return sentence.aim && !sentence.has_entered ? lane_change_towards(*sentence.aim, map, agent)
                                                 : LaneChange::none;
}

Row features_of(const SentenceState& sentence, const Agent& agent, const Encounter* leader, int frame) {
    const double time = std::min(time_of(frame - sentence.step_frame), 8.0);
    const double speed = agent.state().speed;
    const double first_speed = std::abs(sentence.step_start.speed);
    Row row;
    put_one_of(row, sentence.step.way, way_count);
    put_one_of(row, sentence.step.pace, pace_count);
    put_one_of(row, sentence.next.way, way_count);
    put_one_of(row, sentence.next.pace, pace_count);
    put(row, sentence.second_frame.has_value(), sentence.has_changed_lane, sentence.reverses, time / 3,
        std::exp(-time), std::abs(time - 4) / 2, speed / 10, std::min(speed, 1.0), squashed(speed, 2),
        first_speed / 10, (speed - first_speed) / 3, squashed(speed - first_speed, 0.5),
        (speed + 0.5) / (first_speed + 0.5), agent.body.effect.acceleration / 2, goes_on_foot(agent.type),
        agent.type == ActorType::bicycle, agent.route.legs.empty(),
        std::min(acceleration_for_curves(agent.route, speed, 3), 6.0) / 3);
    put(row, is_held_up(agent, leader), sentence.may_wait(frame), 4 * sentence.vigour - 2);
    return row;
}

}  // namespace nearmiss::traffic
