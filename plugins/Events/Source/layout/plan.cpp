#include "plugins/Events/Source/layout/plan.h"

#include <algorithm>
#include <utility>

#include "plugins/Events/Source/layout/usual.h"
#include "runtime/scenario/grip.h"
#include "runtime/scenario/rollout.h"

namespace nearmiss::scene {
namespace {

constexpr double no_change = 1e-6;

double seconds_of_speed_change(const Move& move, double from, double to, double grip) {
    const double change = std::abs(to - from), pace = move.pace.value;
    if (move.step.pace == Step::Pace::rate) return change / within_grip(grip, pace);
    const double asked = move.step.pace == Step::Pace::time ? pace : 2 * pace / std::abs(from + to);
    return std::max(asked, change / traction_for(grip));
}

/// It is half a cosine.
double seconds_of_sideways_move(const Move& move, double metres, double grip) {
    constexpr double most_cornering = 8.5;
    const double asked =
        move.step.pace == Step::Pace::time ? move.pace.value : pi / 2 * metres / move.pace.value;
    return std::max({asked, frame_seconds,
                     pi * std::sqrt(metres / (2 * within_grip(grip, most_cornering, cornering_share)))});
}

double seconds_of(const Move& move, const Step& step, double grip) {
    if (step.kind == Step::Kind::door || std::abs(step.to - step.from) < no_change) return 0;
    if (step.kind == Step::Kind::speed) return seconds_of_speed_change(move, step.from, step.to, grip);
    return step.kind == Step::Kind::spin
               ? move.pace.value
               : seconds_of_sideways_move(move, std::abs(step.to - step.from), grip);
}

MoveTimes times_of(const Move& move, const Step& step) {
    const double change = step.to - step.from, needed = std::abs(move.shows_at);
    const double share = needed == 0 ? 0 : needed / std::max(std::abs(change), needed);
    const double share_of_time = step.kind == Step::Kind::speed ? share : std::acos(1 - 2 * share) / pi;
    // A speed that has to fall to 0 cannot fall short.
    const bool stops = step.kind == Step::Kind::speed && step.to == 0;
    return {step.start, std::lerp(step.start, step.end, share_of_time), step.end,
            needed == 0 || stops ? 0 : std::max(0.0, needed - (move.shows_at < 0 ? -change : change))};
}

/// How far it has got at the speeds that it is told. Negative before the start.
double metres_by(const Script& script, double time) {
    double metres = script.speed * time;
    for (const Step& step : script.steps) {
        if (step.kind != Step::Kind::speed || time <= step.start) continue;
        const double within = std::min(time, step.end) - step.start;
        metres += (step.to - step.from) *
                  (within * within / (2 * (step.end - step.start)) + std::max(time - step.end, 0.0));
    }
    return script.facing * metres;
}

/// One who would have set off before the start is under way by then.
void start_at_zero(Script& script) {
    script.speed = script.speed_at(0);
    std::erase_if(script.steps, [](const Step& step) { return step.start < 0 && step.end < frame_seconds; });
    for (Step& step : script.steps) {
        if (step.start < 0 && step.kind == Step::Kind::speed) step.from = script.speed;
        step.start = std::max(step.start, 0.0);
    }
}

}  // namespace

double Unknown::spread() const {
    constexpr std::array spreads{4.0, 0.5, 0.6, 0.5};
    constexpr double share = 0.15, least_spread = 0.1;
    return sort < Sort::speed ? spreads[static_cast<std::size_t>(sort)]
                              : share * std::abs(usual) + least_spread;
}

double Unknown::rounded(double number) const {
    constexpr double slow = 15 * kmh, tenth = 0.1;
    if (sort != Sort::time && sort < Sort::speed) return number;
    const double step = sort != Sort::speed ? tenth : std::abs(number) < slow ? tenth * kmh : kmh;
    return std::round(number / step) * step;
}

std::optional<std::size_t> Plan::find(std::string_view name) const {
    const auto found = std::ranges::find_if(moves, [&](const Move& move) { return move.step.name == name; });
    return found == moves.end() ? std::nullopt : std::optional<std::size_t>(found - moves.begin());
}

std::optional<std::size_t> Plan::find(Step::Kind kind) const {
    const auto found = std::ranges::find_if(moves, [&](const Move& move) { return move.step.kind == kind; });
    return found == moves.end() ? std::nullopt : std::optional<std::size_t>(found - moves.begin());
}

std::vector<Unknown*> Plan::unknowns() {
    std::vector<Unknown*> all{&station, &offset, &speed};
    for (Move& move : moves) all.insert(all.end(), {&move.wait, &move.to, &move.pace});
    return all;
}

Schedule::Schedule(const Plan& plan, bool on_frames) : player(plan.base) {
    player.offset = plan.offset.value;
    player.speed = plan.speed.value;
    // By kind of step.
    std::array<double, 4> aims{player.speed, player.offset}, ends{-HUGE_VAL, -HUGE_VAL, -HUGE_VAL, -HUGE_VAL};
    for (const Move& move : plan.moves) {
        const auto kind = static_cast<std::size_t>(move.step.kind);
        const double ready = moves.empty()                           ? 0
                             : move.after == Move::After::last_start ? moves.back().start
                             : move.after == Move::After::last_shown ? moves.back().shown
                                                                     : std::ranges::max(ends);
        Step step = move.step;
        step.start = std::max(ready, ends[kind]);
        step.start = on_frames ? time_of_nearest_frame(next_frame(step.start) + move.wait.value)
                               : step.start + move.wait.value;
        step.to = move.to.value;
        step.from = step.kind == Step::Kind::spin ? 0 : std::exchange(aims[kind], step.to);
        ends[kind] = step.end = step.start + seconds_of(move, step, player.grip);
        moves.push_back(times_of(move, step));
        if (step.end > step.start || step.kind == Step::Kind::door) player.steps.push_back(std::move(step));
    }
    player.s = plan.station.value - metres_by(player, when(plan.at_station)) + metres_by(player, 0);
    start_at_zero(player);
}

double Schedule::when(const Moment& moment) const {
    if (!moment.move) return moment.seconds;
    return std::lerp(moves[*moment.move].start, moves[*moment.move].end, moment.share) + moment.seconds;
}

double Schedule::all_shown(const Plan& plan) const {
    double time = 0;
    for (std::size_t i = 0; i < moves.size(); ++i) {
        if (!plan.moves[i].step.is_optional) time = std::max(time, moves[i].shown);
    }
    return time;
}

Player member_of(Player first, const Member& member) {
    first.s += member.shift.x;
    first.offset += member.shift.y;
    for (Step& step : first.steps) {
        if (step.kind != Step::Kind::offset) continue;
        step.from += member.shift.y;
        step.to += member.shift.y;
    }
    if (member.kind) std::tie(first.kind, first.size) = std::pair(*member.kind, size_of(*member.kind));
    return first;
}

}  // namespace nearmiss::scene
