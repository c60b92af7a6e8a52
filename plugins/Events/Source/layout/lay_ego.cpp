#include <algorithm>

#include "plugins/Events/Source/layout/deeds.h"
#include "plugins/Events/Source/layout/layouts.h"
#include "runtime/core/error.h"

namespace nearmiss::scene {
namespace {

using enum Deed;

double usual_speed(const Stage& stage) {
    const Request& request = stage.request;
    const Part& ego = request.ego();
    if (ego.does(reverse)) return 5 * kmh;
    if (!is_motor_vehicle(type_of(ego.kind()))) return (goes_on_foot(ego) ? 5 : 20) * kmh;
    if (facts_in(request.scene).density == Density::jam) return 15 * kmh;
    if (stage.way.turns() != 0 || stage.place.facts.layout == Layout::roundabout) return 20 * kmh;
    double usual = std::min(stage.place.speed_limit, 100 * kmh);
    for (const Part& part : request.others()) {
        const auto speed = part.asked.number(Key::speed);
        if (role_of(part, request) == Role::across && type_of(part.kind()) != ActorType::animal)
            usual = std::min(usual, 40 * kmh);
        if (!part.does(accelerate) && role_of(part, request) == Role::along)
            usual = before_change(part, usual);
        if (part.does(stop_and_go) || part.does(filter)) usual = std::min(usual, 20 * kmh);
        if (!speed || role_of(part, request) != Role::along || !is_motor_vehicle(type_of(part.kind())) ||
            *speed == 0 || part.is_at(Where::oncoming) || part.does_any({wrong_way, reverse, pull_out}))
            continue;
        if (const auto by = part.asked.number(Key::slower_by)) return *speed + *by;
        if (const auto by = part.asked.number(Key::faster_by)) return std::max(*speed - *by, 0.0);
        if (part.does_any({overtake, filter}) || has_siren(part)) return std::min(usual, 0.75 * *speed);
        const bool is_caught_up = ego.does(overtake) || part.does(cut_in) || part.asked.has(Key::ttc) ||
                                  (part.is_at(Where::ahead) && part.deeds().empty());
        return is_caught_up ? *speed + 20 * kmh : *speed;
    }
    return usual;
}

/// When its front reaches the place, which is early enough to get through a junction before the end.
double arrival_time(const Stage& stage, double speed) {
    const Request& request = stage.request;
    const bool is_at_junction = needs_junction(request.ego()) || has_role(request, Role::junction) ||
                                has_role(request, Role::across) || joins_by_ramp(request.ego(), request);
    double time = stage.place.radius == 0 ? 5 : !is_at_junction ? 8 : speed < 7 ? 2.5 : 4;
    if (stage.place.radius > 0 && speed < 3.5) time = 0.5;
    for (const Part& part : request.others()) {
        const Role role = role_of(part, request);
        if (const auto gap = asked_gap(part, speed, speed); gap && speed > 1 &&
                                                            !part.is_at(Where::oncoming) &&
                                                            (role == Role::across || role == Role::junction))
            time = std::max(time, *gap / speed + 2.5);
    }
    return std::max(0.0, time + stage.delay);
}

/// In time for whatever stands in its way, and after whatever another does first.
double usual_start(const Stage& stage, double speed) {
    double start = 2;
    for (const Part& part : stage.request.others()) {
        const bool stands = part.does(stand) || type_of(part.kind()) == ActorType::object;
        const auto gap = asked_gap(part, speed, speed);
        if (stands && gap) return std::max(0.0, *gap / std::max(speed, 1.0) - 2.8);
        if (!stands && !part.deeds().empty() && !part.does_any({keep, tailgate}))
            start = part.asked.number(Key::start).value_or(3) + reaction_seconds;
    }
    return start;
}

}  // namespace

void take_turn(const Stage& stage, Player& player, double leaves) {
    constexpr double stops_at = 2.4, seconds = stops_at - 0.1;
    player.speed = std::min(player.speed, within_grip(stage.grip, 9 / seconds) * seconds);
    player.steps.clear();
    player.change_speed("stops at the line", 0.1, 0, player.speed / seconds);
    player.change_speed("takes its turn", leaves, 30 * kmh, 3);
    stage.pass_through(player, player.way->s_in - player.size.length / 2 - 0.8, stops_at);
}

void lay_ego(Stage& stage) {
    Part& part = stage.request.parts.front();
    const std::vector<Deed> deeds = part.deeds();
    const auto first_does = [&](std::initializer_list<Deed> any) {
        return !deeds.empty() && std::ranges::count(any, deeds.front()) > 0;
    };
    const bool waits = first_does({stand, park, pull_out}) &&
                       (!part.asked.has(Key::speed) || part.does(pull_out)) && !part.does(reverse);
    const double speed = number_for(
        part, Key::speed,
        waits && deeds.size() == 1 && !part.does(pull_out) ? 0 : before_change(part, usual_speed(stage)));
    Player& ego = stage.players.emplace_back(stage.player_for(part, stage.way));
    ego.speed = waits ? 0 : part.does(reverse) && !part.does_any({brake, brake_hard}) ? -speed : speed;
    const double at_line = stage.way.s_in - ego.size.length / 2 - 0.8;
    if (const auto side = stage.side_of(part); side && stage.across.lane_beside(0, *side))
        throw Error("the road has no such lane for the ego");
    if (is_at_kerb(part) && stage.place.radius == 0 && !part.does(reverse))
        ego.offset = stage.kerb_side() * (stage.across.edge(stage.kerb_side()) - ego.size.width / 2 - 0.1);

    if (stage.place.radius > 0 &&
        std::ranges::any_of(stage.request.parts, [](const Part& each) { return each.does(take_turns); })) {
        take_turn(stage, ego, 3);
        return stage.keep_ego_exact(stage.seconds());
    }
    if (waits && stage.place.radius > 0 && speed > 0)
        ego.change_speed("sets off", 2 + stage.delay, speed, 2.5);
    const auto activity = add_deeds(stage, part, ego, usual_start(stage, speed));
    if (activity) stage.keep_ego_exact(activity->end);
    if (activity && ego.final_speed() < ego.speed) stage.raise_hazard(activity->start);
    if (waits) {
        ego.s = at_line;
    } else if (stage.place.radius > 0 && ego.final_speed() == 0 && activity) {
        stage.pass_through(ego, at_line, activity->end);
    } else {
        stage.pass_through(ego, at_line, arrival_time(stage, speed));
    }
    const bool has_route = stage.way.turns() != 0 || joins_by_ramp(part, stage.request) || part.does(run_red);
    if (has_route) stage.keep_ego_exact(stage.time_at(ego, stage.way.s_out + 3).value_or(stage.seconds()));
    if (part.does_any({no_reaction, reverse, wrong_way}) || ego.final_speed() == 0 ||
        stage.outcome() == Ending::contact)
        stage.keep_ego_exact(stage.seconds());
    if (part.does(wrong_way)) ego.offset = stage.lane_beside(0, -stage.kerb_side(), true);
}

void lay_overtaking(Stage& stage) {
    Part& part = stage.request.parts.front();
    Player& ego = stage.players.front();
    const auto is_in_the_way = [&](const Player& other) {
        return other.facing > 0 && other.way == &stage.way && other.s > ego.s;
    };
    const auto first = std::ranges::find_if(stage.players, is_in_the_way);
    if (first == stage.players.end() || ego.first(Step::Kind::offset)) return;
    const Player& last = *std::ranges::max_element(stage.players, {}, [&](const Player& other) {
        return is_in_the_way(other) && other.part == first->part ? other.s : -1e9;
    });
    const auto time_when_ahead = [&](const Player& other, double metres) {
        int frame = 0;
        while (frame < 2 * stage.last_frame &&
               stage.station_at(ego, time_of(frame)) - stage.station_at(other, time_of(frame)) < metres)
            ++frame;
        return time_of(frame);
    };
    const auto towards = part.asked.choice<Towards>(Key::towards);
    const int side = towards ? (towards == Towards::left ? 1 : -1) : -stage.kerb_side();
    Part& passed = stage.request.parts[first->part];
    stage.keep_ego_exact(time_when_ahead(last, 10));
    if (std::abs(first->final_offset()) > stage.across.half_width() + 1 && !passed.asked.has(Key::clearance))
        return;
    const double touching = (ego.size.width + first->size.width) / 2;
    const bool is_narrow = first->size.width < 1.2 || passed.asked.has(Key::clearance);
    double offset =
        is_narrow ? first->final_offset() + side * (touching + number_for(passed, Key::clearance, 1.5) + 0.03)
                  : stage.lane_beside(0, side, true);
    if (std::abs(first->final_offset() - offset) < touching) offset = 0;
    const double lengths = (ego.size.length + first->size.length) / 2;
    Player trial = ego;
    const double duration = shift(part, trial, overtake, 0, offset);
    const double passes = time_when_ahead(*first, -lengths - 2),
                 has_passed = time_when_ahead(last, lengths + 4);
    const double back = std::max(has_passed, shift(part, ego, overtake, passes - duration, offset));
    ego.move_to("returns to its lane", back, std::max(duration, 2.0), 0);
    stage.keep_ego_exact(back + duration);
}

}  // namespace nearmiss::scene
