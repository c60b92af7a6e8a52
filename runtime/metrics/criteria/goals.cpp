#include "runtime/metrics/criteria/goals.h"

#include <fmt/format.h>

#include "runtime/scenario/story/vocabulary.h"
#include "runtime/story/starts.h"

namespace nearmiss {
namespace {

/// Euro NCAP's protocols measure speeds to 0.1 km/h.
constexpr double standing_speed = 0.1 / 3.6;

/// `to_go` says, for each state of the actor's track, how far it is from the goal: 0 or less once it is
/// there.
CriterionResult judge_goal(const Evidence& evidence, const Criterion& criterion, const Track& track,
                           const std::vector<double>& to_go, const char* if_missed) {
    // For what has no deadline: at a rate that would need longer than this, it has all but stopped.
    constexpr double most_seconds_to_go = 600;
    const std::optional<double> deadline = criterion.number("time");
    const auto achieved = std::ranges::find_if(to_go, [](double rest) { return rest <= 0; });
    if (achieved != to_go.end()) {
        const int frame = track.first_frame + static_cast<int>(achieved - to_go.begin());
        if (time_of(frame) <= deadline.value_or(HUGE_VAL))
            return {TestStatus::pass, fmt::format(phrase("achieved at {:.1f} s"), time_of(frame)), frame,
                    track.actor};
        return {TestStatus::fail,
                fmt::format(phrase("{} achieves its goal at {:.1f} s, and not by {:.1f} s"), track.actor,
                            time_of(frame), *deadline),
                frame, track.actor};
    }
    const int last = track.end_frame() - 1;
    const double rate = to_go.size() < 2 ? 0 : (to_go.end()[-2] - to_go.back()) / frame_seconds;
    const double seconds_to_go = deadline ? *deadline - time_of(last) : rate > 0 ? to_go.back() / rate : 0;
    if (track.end_frame() == evidence.rollout.frame_count && seconds_to_go > 0 &&
        (deadline || seconds_to_go < most_seconds_to_go))
        return {
            .status = TestStatus::not_tested,
            .measured = fmt::format(phrase("the rollout ends before {} can achieve its goal"), track.actor),
            .frame = last,
            .actor = track.actor,
            .seconds_to_go = seconds_to_go};
    const auto best = std::ranges::min_element(to_go);
    return {TestStatus::fail, fmt::format(fmt::runtime(if_missed), track.actor, *best),
            track.first_frame + static_cast<int>(best - to_go.begin()), track.actor};
}

double distance_to_segment(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 step = to - from;
    const double share = dot(step, step) > 0 ? dot(point - from, step) / dot(step, step) : 0;
    return distance(point, lerp(from, to, std::clamp(share, 0.0, 1.0)));
}

const Track& track_of(const Evidence& evidence, const Criterion& criterion) {
    return *evidence.rollout.find_track(criterion.text("actor"));
}

}  // namespace

CriterionResult judge_reach(Evidence& evidence, const Criterion& criterion) {
    const Track& track = track_of(evidence, criterion);
    const Vec2 place =
        story::pose_of_place(evidence.scenario, *story::part_of(criterion.clause, "place")).position;
    const double tolerance = criterion.number("tolerance").value();
    std::vector<double> to_go;
    // Between the frames too, since a fast actor can step over a small goal.
    for (Vec2 before = track.states.front().position; const ActorState& state : track.states)
        to_go.push_back(distance_to_segment(place, std::exchange(before, state.position), state.position) -
                        tolerance);
    return judge_goal(evidence, criterion, track, to_go, phrase("{} misses its goal by {:.1f} m"));
}

CriterionResult judge_travel(Evidence& evidence, const Criterion& criterion) {
    const Track& track = track_of(evidence, criterion);
    double rest = criterion.number("value").value();
    std::vector<double> to_go;
    for (Vec2 before = track.states.front().position; const ActorState& state : track.states)
        to_go.push_back(rest -= distance(std::exchange(before, state.position), state.position));
    return judge_goal(evidence, criterion, track, to_go, phrase("{} misses its goal by {:.1f} m"));
}

CriterionResult judge_stop(Evidence& evidence, const Criterion& criterion) {
    const Track& track = track_of(evidence, criterion);
    std::vector<double> to_go;
    for (const ActorState& state : track.states) to_go.push_back(std::abs(state.speed) - standing_speed);
    // One that starts at rest has to move before it can come to a stop.
    const auto moving = std::ranges::find_if(to_go, [](double rest) { return rest > 0; });
    if (moving == to_go.end())
        return {TestStatus::not_tested, fmt::format(phrase("{} never moves"), track.actor), {}, track.actor};
    std::fill(to_go.begin(), moving, HUGE_VAL);
    return judge_goal(evidence, criterion, track, to_go, phrase("{} does not stop: it slows to {:.1f} m/s"));
}

}  // namespace nearmiss
