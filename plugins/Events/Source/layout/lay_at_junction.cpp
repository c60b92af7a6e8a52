#include <algorithm>

#include "plugins/Events/Source/layout/deeds.h"
#include "plugins/Events/Source/layout/layouts.h"
#include "plugins/Events/Source/layout/meeting.h"
#include "runtime/core/error.h"
#include "runtime/metrics/request/ego_frame.h"
#include "runtime/scenario/request/standard_cases.h"

namespace nearmiss::scene {
namespace {

using enum Deed;

enum class Arm { same, left, opposite, right };

Arm arm_of(const Way& way, const Way& egos) {
    const double angle = wrap_angle(way.heading - egos.heading);
    if (std::abs(angle) < pi / 4) return Arm::same;
    return std::abs(angle) > 3 * pi / 4 ? Arm::opposite : angle < 0 ? Arm::left : Arm::right;
}

/// Where the way first comes to the ego's, along each of the two.
std::optional<std::pair<double, double>> conflict_of(const Way& way, double offset, const Way& egos) {
    constexpr double step = 0.25;
    const auto nearest = [&](double s) { return egos.centre.project(way.pose_at(s) * Vec2{0, offset}); };
    for (double s = way.s_in - 2; s < way.s_out + 2;) {
        const Projection place = nearest(s);
        if (place.distance < 0.3) return std::pair(s, place.s);
        s += std::max(step, place.distance / 2);
    }
    return std::nullopt;
}

bool comes_by(Arm arm, const Stage& stage, const Part& part) {
    if (is_free_flowing(stage.place.facts.layout)) return true;
    const bool is_behind_oncoming = std::ranges::any_of(stage.request.others(), [](const Part& other) {
        return other.does(hide) && other.is_at(Where::oncoming);
    });
    if (part.is_at(Where::oncoming) || is_behind_oncoming) return arm == Arm::opposite;
    if (part.asked.has(Key::place) && !part.is_at(Where::side_road) && !part.is_at(Where::ramp))
        return arm == Arm::same;
    const bool is_hooked = part.kind() == Kind::bicycle && stage.way.turns() == stage.kerb_side() &&
                           !part.is_at(Where::side_road) && !part.does_any({cross, run_red});
    if (is_hooked || part.does_any({overtake, filter})) return arm == Arm::same;
    if (const auto side = stage.side_of(part)) return arm == (*side > 0 ? Arm::left : Arm::right);
    if (part.is_at(Where::side_road) || part.does_any({run_red, pull_out}))
        return arm == Arm::left || arm == Arm::right;
    return arm != Arm::same;
}

/// Beside the ego, a cyclist keeps to the kerb.
double offset_on(const Way& way, const Stage& stage, const Part& part) {
    if (is_motor_vehicle(type_of(part.kind())) &&
        (way.lane_in != stage.way.lane_in || part.is_at(Where::ahead)))
        return 0;
    const int side = part.does(overtake) && stage.way.turns() != 0 ? stage.way.turns() : stage.kerb_side();
    const Across across(stage.map.graph(), way, way.s_in - 8);
    const double clear = way.lane_in == stage.way.lane_in
                             ? (stage.ego().size.width + stage.size_of(part).width) / 2 + 0.4
                             : across.half_width() - 0.7;
    return across.nearest(LaneType::biking, side).value_or(side * clear);
}

const Way& way_for(const Stage& stage, const Part& part) {
    const Way* best = nullptr;
    double least = 0;
    const bool is_ring = stage.place.facts.layout == Layout::roundabout;
    const bool is_screened = has_role(stage.request, Role::screen);
    for (const Way& way : stage.ways) {
        const Arm arm = arm_of(way, stage.way);
        if (!comes_by(arm, stage, part) || (turn_of(part) != 0 && way.turns() != turn_of(part))) continue;
        if (is_free_flowing(stage.place.facts.layout) &&
            (way.lane_out != stage.way.lane_out || way.lane_in == stage.way.lane_in))
            continue;
        const auto conflict = conflict_of(way, offset_on(way, stage, part), stage.way);
        const GraphLane& lane = stage.map.lane(way.lane_in);
        const bool is_taken = std::ranges::count(stage.players, &way, &Player::way) > 0;
        const bool turns_across =
            stage.way.turns() == -stage.kerb_side() || turn_of(part) == -stage.kerb_side();
        const bool enters_late = is_ring && conflict && conflict->second > stage.way.s_in + 12;
        const bool circulates = part.does(straight) && !part.does(no_yield);
        const double cost = 8 * !conflict + 4 * is_taken + 3 * (is_ring && enters_late == circulates) +
                            2 * (way.turns() != turn_of(part)) + (turns_across && arm != Arm::opposite) +
                            (is_screened && (stage.kerb_side() > 0 ? lane.left : lane.right)) +
                            2 * (part.is_at(Where::ahead) && way.lane_in != stage.way.lane_in);
        if (best && cost >= least) continue;
        best = &way;
        least = cost;
    }
    if (!best) throw Error("the junction has no such way");
    return *best;
}

/// One from each other arm. Those opposite each other go together.
void lay_turns(Stage& stage, Part& part) {
    const auto count = static_cast<std::size_t>(
        number_for(part, Key::count, stage.request.parts.size() == 2 && part.kind() == Kind::car ? 3 : 1));
    std::vector<Arm> taken;
    for (const Way& way : stage.ways) {
        if (std::ranges::count(stage.players, &way, &Player::way) > 0)
            taken.push_back(arm_of(way, stage.way));
    }
    const std::size_t before = taken.size();
    for (const bool straight_only : {true, false}) {
        for (const Way& way : stage.ways) {
            const Arm arm = arm_of(way, stage.way);
            if ((straight_only && way.turns() != 0) || std::ranges::count(taken, arm) > 0 ||
                taken.size() == before + count || (count == 1 && !comes_by(arm, stage, part)))
                continue;
            Player player = stage.player_for(part, way);
            player.speed = speed_for(stage, part, 25 * kmh);
            double leaves = 3;
            do {
                take_turn(stage, player, leaves);
                leaves += 2.5;
            } while (leaves < 30 && std::ranges::any_of(
                                        stage.players,
                                        [&](const Player& other) {
                                            return stage.first_contact(player, other).has_value();
                                        }));
            stage.players.push_back(player);
            taken.push_back(arm);
        }
    }
    if (taken.size() == before) throw Error("the junction has no such way");
}

/// The ego joins between two, or ahead of or behind one.
void lay_around_merging_ego(Stage& stage, Part& part, Player player, const Way& way) {
    const auto frames = frames_in_junction(stage.map, stage.track_of(stage.ego()));
    const double time = frames ? time_of(frames->second) : 5;
    const double s = way.s_out + stage.station_at(stage.ego(), time) - stage.way.s_out;
    const double speed = player.speed = speed_for(stage, part, stage.ego_speed());
    const auto gap = asked_gap(part, speed, 0);
    const int count =
        static_cast<int>(part.asked.number(Key::count)
                             .value_or(!gap || part.asked.has(Key::place)                        ? 1
                                       : facts_in(stage.request.scene).density >= Density::dense ? 6
                                                                                                 : 2));
    const double lengths = (stage.ego().size.length + player.size.length) / 2;
    const double usual =
        stage.outcome() == Ending::contact || part.is_at(Where::beside) ? -lengths / 2 : 0.7 * speed;
    const double each_way =
        gap ? (count > 1 ? std::max(1.0, *gap - stage.ego().size.length) / 2 : *gap) : usual;
    for (int member = 0; member < count; ++member) {
        const int away = (member % 2 == 0) == (part.is_at(Where::ahead) || count > 1) ? 1 : -1;
        const int rank = member / 2;
        if (part.does_any({accelerate, brake, brake_hard, slow}) && member == 0)
            add_deeds(stage, part, player, time - 2);
        player.timing = {time, gap && count == 1 ? std::optional(steady_before_gap) : std::nullopt};
        player.follows_ego = away < 0 && stage.outcome() != Ending::contact;
        stage.pass_through(player, s + away * (each_way + lengths + rank * (player.size.length + speed)),
                           time);
        stage.players.push_back(player);
    }
    stage.raise_hazard(time - reaction_seconds + 0.3);
}

/// The gap to oncoming traffic counts as the ego begins its turn.
void place_oncoming(const Stage& stage, Player& player, const Way& way, double gap) {
    const Track ego = stage.track_of(stage.ego());
    const int frame = frames_in_junction(stage.map, ego).value_or(std::pair(0, 0)).first;
    double near = way.s_out, far = way.s_in - gap - 50;
    for (int step = 0; step < 20; ++step) {
        const double s = (near + far) / 2;
        const Box box{way.pose_at(s), player.size.length, player.size.width};
        const Box egos = box_of(stage.ego().size, *ego.at(frame));
        const bool has_passed = (inverse(egos.centre) * box.centre.position).x < 0;
        (has_passed || clearance(box, egos) < gap ? near : far) = s;
    }
    stage.pass_through(player, far, time_of(frame));
    player.timing = {time_of(frame), steady_before_gap};
}

/// When it has to be at the ego's way for the ego's front to strike it with that share of its own width.
double time_for_impact(const Stage& stage, const Player& player, double ego_s, double speed, double share) {
    const double touches = ego_s - (stage.ego().size.length + player.size.width) / 2 + 0.05;
    const double frame = std::ceil(stage.time_at(stage.ego(), touches).value_or(4.5) * frames_per_second);
    return frame * frame_seconds - (share - 0.5) * stage.ego().size.width / speed;
}

/// When the target of a standard case has to be at the ego's way, if its protocol says.
std::optional<double> time_by_protocol(const Stage& stage, const Player& player, double ego_s, double speed) {
    const StandardCase* standard = standard_case_of(stage.request);
    if (!standard || !standard->synchronisation || player.part != 1) return std::nullopt;
    const auto [ego_short, target_past] = *standard->synchronisation;
    const auto time =
        stage.time_at(stage.ego(), ego_s - stage.ego().size.length / 2 - ego_short * player.size.width);
    return time ? std::optional(*time + (0.5 - target_past) * player.size.length / speed) : std::nullopt;
}

double usual_speed(const Stage& stage, const Part& part, const Way& way) {
    if (!is_motor_vehicle(type_of(part.kind()))) return by_manner(part, 12, 18, 28) * kmh;
    if (is_free_flowing(stage.place.facts.layout)) return by_manner(part, 0.6, 0.8, 1) * stage.ego_speed();
    if (way.turns() != 0 || stage.place.facts.layout == Layout::roundabout) return 20 * kmh;
    return by_manner(part, 0.6, 1, 1.3) * std::min(stage.place.speed_limit, 70 * kmh);
}

}  // namespace

void lay_at_junction(Stage& stage, Part& part) {
    if (stage.place.radius == 0) throw Error("the road has no junction there");
    if (stage.request.ego().does(take_turns) || part.does(take_turns)) return lay_turns(stage, part);
    const Way& way = way_for(stage, part);
    Player player = stage.player_for(part, way);
    if (joins_by_ramp(stage.request.ego(), stage.request))
        return lay_around_merging_ego(stage, part, player, way);
    player.offset = offset_on(way, stage, part);
    player.s = way.s_in - player.size.length / 2 - 0.5;
    const std::vector<Deed> deeds = part.deeds();
    if (deeds == std::vector{stand}) return stage.players.push_back(player);

    const bool waits = part.does(pull_out) || (!deeds.empty() && deeds.front() == stand);
    const double speed = std::max(0.5, speed_for(stage, part, usual_speed(stage, part, way)));
    const auto conflict = conflict_of(way, player.offset, stage.way);
    const auto [own_s, ego_s] = conflict.value_or(std::pair(way.s_in, stage.way.s_in));
    const double meets = stage.time_at(stage.ego(), ego_s).value_or(4.5);
    const bool joins =
        way.lane_out == stage.way.lane_out || (stage.place.facts.layout == Layout::roundabout && conflict);
    Player waiting = player;
    waiting.change_speed("sets off", 0, speed, 2.5);
    const double run_up = waits ? stage.time_at(waiting, own_s).value_or(0) : 0;
    const auto arriving_at = [&](double time) {
        Player timed = player;
        timed.speed = waits ? 0 : speed;
        if (waits) timed.change_speed("sets off", previous_frame(time - run_up), speed, 2.5);
        const std::size_t before = timed.steps.size();
        if (part.does_any({brake, brake_hard, slow})) {
            const double rate =
                number_for(part, Key::rate, within_grip(stage.grip, part.does(brake_hard) ? 8 : 3, 0.95));
            timed.change_speed(event_name(brake), time + 1,
                               part.asked.number(Key::final_speed).value_or(part.does(slow) ? speed / 2 : 0),
                               rate);
        } else if (joins && (!part.asked.has(Key::speed) || part.does(accelerate))) {
            timed.change_speed(
                event_name(accelerate), std::max(time + 0.5, 0.1),
                part.asked.number(Key::final_speed).value_or(std::max(speed + 3, stage.ego_speed())), 1.8);
        }
        for (Step& step : std::span(timed.steps).subspan(before)) {
            step.is_at_a_place = true;
            step.is_optional = !part.does_any({brake, brake_hard, slow, accelerate});
        }
        stage.pass_through(timed, own_s - std::min(time, 0.0) * speed, std::max(time, 0.0));
        return timed;
    };

    if (way.lane_in == stage.way.lane_in && player.offset == 0) {
        player.speed = speed_for(stage, part, stage.ego_speed());
        const auto asked = asked_gap(part, stage.ego_speed(), 0);
        // An asked gap counts as its event begins, and it lasts until then only at the same speed.
        const bool gap_lasts = player.speed == stage.ego_speed();
        const auto activity = add_deeds(stage, part, player, asked && !gap_lasts ? 0 : 2);
        const double gap = asked > 0 ? *asked : number_for(part, Key::gap, 1.2 * stage.ego_speed());
        player.s = stage.ego().s + (stage.ego().size.length + player.size.length) / 2 + gap;
        player.spacing = {0, 1, activity && gap_lasts ? activity->start : 0, gap, !activity || gap_lasts};
        stage.raise_hazard(0.5);
    } else if (const auto gap = asked_gap(part, speed, speed);
               gap && stage.way.turns() != 0 && part.is_at(Where::oncoming)) {
        player = arriving_at(meets);
        place_oncoming(stage, player, way, *gap);
    } else if (!conflict) {
        if (stage.outcome() == Ending::contact || stage.outcome() == Ending::near_miss ||
            part.asked.has(Key::pet))
            throw Error("its way does not meet the ego's");
        player = arriving_at(meets);
    } else {
        const auto impact = part.asked.number(Key::impact);
        const Meeting meeting{
            arriving_at,
            impact ? time_for_impact(stage, player, ego_s, speed, *impact)
                   : time_by_protocol(stage, player, ego_s, speed).value_or(meets),
            joins ? std::nullopt : std::optional(0.8),
            joins ? std::optional(std::max(
                        4.0, (stage.outcome() == Ending::near_miss ? 0.4 : by_manner(part, 1.5, 1, 0.6)) *
                                 (0.4 * stage.ego_speed() + 1.5 * std::max(0.0, stage.ego_speed() - speed))))
                  : std::nullopt};
        player = timed(stage, part, meeting);
    }
    for (int member = 0; member < part.asked.number(Key::count).value_or(1); ++member) {
        stage.players.push_back(player);
        player.s += (waits ? -1 : 1) * (player.size.length + std::max(3.0, speed));
    }
}

}  // namespace nearmiss::scene
