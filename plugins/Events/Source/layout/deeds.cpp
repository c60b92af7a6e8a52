#include "plugins/Events/Source/layout/deeds.h"

#include <algorithm>

namespace nearmiss::scene {
namespace {

using enum Deed;

bool moves_sideways(Deed deed) {
    return (deed >= cut_in && deed <= weave) || deed == pull_over || deed == pull_out || deed == merge;
}

bool changes_speed(Deed deed) {
    return (deed >= brake && deed <= stop_and_go) || deed == reverse || deed == spin;
}

/// To a lane beside, on the asked side or else away from the kerb.
double other_lane(const Stage& stage, const Part& part, const Player& player) {
    const double offset = player.final_offset();
    if (const auto towards = part.asked.choice<Towards>(Key::towards))
        return stage.lane_beside(offset, (towards == Towards::left ? 1 : -1) * player.facing, true);
    const bool only_kerbwards = !stage.across.lane_beside(offset, -stage.kerb_side()) &&
                                stage.across.lane_beside(offset, stage.kerb_side());
    return stage.lane_beside(offset, only_kerbwards ? stage.kerb_side() : -stage.kerb_side(), true);
}

/// An oncoming one ends on a collision course; one beside comes over the line, and goes back.
double stray(const Stage& stage, Part& part, Player& player, double start) {
    const double from = player.final_offset();
    const double width = stage.size_of(part).width;
    const bool is_ego = stage.index_of(part) == 0;
    const bool is_in_lane = is_ego || std::abs(from) < 1;
    const int side = !is_in_lane ? (from > 0 ? 1 : -1)
                     : part.asked.has(Key::towards)
                         ? (part.asked.choice<Towards>(Key::towards) == Towards::left ? 1 : -1)
                         : -stage.kerb_side();
    if (is_in_lane) return shift(part, player, drift, start, from + side * stage.across.half_width());
    const double touching = (stage.ego().size.width + width) / 2;
    const bool is_let_off = stage.outcome() && stage.outcome() != Ending::contact;
    if (!is_let_off && (player.facing < 0 || stage.outcome() || part.asked.has(Key::impact))) {
        const double overlap = number_for(part, Key::impact, 0.5) * stage.ego().size.width;
        return shift(part, player, drift, start, side * std::max(0.0, touching - overlap));
    }
    const double there =
        shift(part, player, drift, start, side * (touching + number_for(part, Key::clearance, 0.4)));
    return player.move_to("steers back", there + (player.facing < 0 ? 2.5 : 1), there - start, from);
}

double change_speed(const Stage& stage, Part& part, Player& player, double start, Deed deed) {
    const double speed = player.final_speed();
    // Of braking and accelerating in turn, the asked speed is the aim of the one that leads towards it.
    const bool does_both = part.does(accelerate) && part.does_any({brake, brake_hard, slow});
    const bool is_aimed =
        !does_both ||
        (deed == accelerate) != (part.asked.number(Key::final_speed).value_or(1e9) < player.speed);
    double usual = deed == accelerate ? speed + 25 * kmh : deed == slow ? 0.55 * speed : 0;
    if (deed == accelerate && speed == 0) usual = 40 * kmh;
    if (deed == accelerate && !is_motor_vehicle(type_of(part.kind()))) usual = speed + 8 * kmh;
    const double to = is_aimed ? number_for(part, Key::final_speed, usual) : usual;
    const double change = std::abs(to - speed);
    const std::string name = event_name(deed);
    const double rate = deed == brake_hard ? 8
                        : deed == brake    ? by_manner(part, 2.5, 4, 8)
                                           : by_manner(part, 1, 2, 3.5);
    if (const auto metres = part.asked.number(Key::stop_distance); metres && to < speed)
        return player.change_speed(name, start, to, std::min((speed * speed - to * to) / (2 * *metres), 9.81),
                                   Step::Pace::distance);
    const auto seconds = part.asked.number(Key::duration);
    if (seconds && !player.first(Step::Kind::offset) && !part.asked.has(Key::rate) && change > 0)
        return player.change_speed(name, start, to, std::min(change / *seconds, 9.81), Step::Pace::time);
    // An asked speed has to be reached before the end.
    const double needed =
        part.asked.has(Key::final_speed) ? change / std::max(1.0, stage.seconds() - start - 1) : 0;
    return player.change_speed(
        name, start, to,
        number_for(part, Key::rate, within_grip(stage.grip, std::max(rate, std::min(needed, 4.5)), 0.95)));
}

/// Returns when the deed is done.
double add_deed(const Stage& stage, Part& part, Player& player, Deed deed, double start) {
    const bool is_in_egos_lane = std::abs(player.final_offset()) < stage.across.half_width();
    const double speed = player.final_speed();
    const std::string name = event_name(deed);
    switch (deed) {
        case cut_in:
        case merge:
        case cut_out:
        case change_lane:
            return shift(part, player, deed, start, is_in_egos_lane ? other_lane(stage, part, player) : 0);
        case overtake: {
            const double gain = 8, out = shift(part, player, deed, start, other_lane(stage, part, player));
            const double metres = part.asked.number(Key::gap).value_or(0.4 * speed) +
                                  stage.ego().size.length + stage.size_of(part).length + 4;
            const double sets_off = (start + out) / 2,
                         at_speed = player.change_speed(event_name(accelerate), sets_off,
                                                        stage.ego_speed() + gain, 3.5);
            return std::max(out, (sets_off + at_speed) / 2 + metres / gain);
        }
        case drift:
            return stray(stage, part, player, start);
        case weave: {
            const double middle = player.final_offset();
            for (const double side : {0.9, -0.9, 0.9, -0.9, 0.0})
                start = player.move_to(name, start, 1.8, middle + side);
            return start;
        }
        case pull_over:
            player.change_speed(name, start, part.asked.number(Key::final_speed).value_or(0),
                                part.asked.number(Key::rate).value_or(std::max(speed / 6, 1.0)));
            return player.move_to(name, start, 3.5, stage.kerb_offset(stage.kerb_side(), player.size));
        case pull_out:
            player.change_speed(name, start,
                                std::max(speed, part.asked.number(Key::speed).value_or(30 * kmh)), 2);
            return player.move_to(name, start, 3.7, 0);
        case stop_and_go:
            return player.change_speed("drives on",
                                       player.change_speed("stops", start, 0, std::max(2.0, speed / 3)) + 1.2,
                                       speed, 1.5);
        case reverse:
            return player.change_speed(name, player.change_speed("stops", start, 0, 4), -5 * kmh, 1.5);
        case spin: {
            const int side = stage.way.curvature_at(stage.way.s_in) < 0 ? -1 : 1;
            const double stands = player.change_speed(name, start, 0, within_grip(stage.grip, 5, 0.6));
            if (stands > start)
                player.move_to(name, start, 0.8 * (stands - start), player.final_offset() - side);
            return player.spin(name, start, std::max(stands - start, 1.5), side * 1.3 * pi);
        }
        case open_door:
            return player.steps
                .emplace_back(Step::Kind::door, name, start, start, 0,
                              player.final_offset() * player.facing > 0 ? -1 : 1)
                .end;
        default:
            return change_speed(stage, part, player, start, deed);
    }
}

}  // namespace

std::string event_name(Deed deed) {
    static const std::map<Deed, std::string> names{{cut_in, "cuts in"},
                                                   {cut_out, "cuts out"},
                                                   {change_lane, "changes lane"},
                                                   {drift, "drifts"},
                                                   {weave, "weaves"},
                                                   {brake, "brakes"},
                                                   {brake_hard, "brakes hard"},
                                                   {slow, "slows"},
                                                   {accelerate, "accelerates"},
                                                   {overtake, "overtakes"},
                                                   {pull_over, "pulls over"},
                                                   {pull_out, "pulls out"},
                                                   {reverse, "reverses"},
                                                   {spin, "spins"},
                                                   {merge, "merges"},
                                                   {open_door, "opens its door"}};
    return names.contains(deed) ? names.at(deed) : std::string(name_of(deed));
}

double shift(Part& part, Player& player, Deed deed, double start, double offset) {
    constexpr double most_cornering = 8.5;
    const double metres = std::abs(offset - player.final_offset());
    // A slow vehicle cannot turn as far across the road as a brisk lane change would need.
    const double usual =
        std::min({by_manner(part, part.deeds().size() > 1 ? 1.6 : 1, 1.8, 3) * std::sqrt(metres / 3.5),
                  0.3 + 0.3 * player.final_speed(),
                  std::sqrt(within_grip(player.grip, most_cornering, cornering_share) * metres / 2)});
    const auto seconds = part.asked.number(Key::duration);
    const bool is_timed = seconds && !part.asked.has(Key::lateral_speed);
    const double duration =
        is_timed ? *seconds : pi / 2 * metres / std::max(0.1, number_for(part, Key::lateral_speed, usual));
    const double end = player.move_to(
        event_name(deed), start, std::max(duration, pi * std::sqrt(metres / (2 * most_cornering))), offset);
    if (!is_timed && metres > 0.01) player.steps.back().pace = Step::Pace::rate;
    player.steps.back().indicates = deed != drift && part.asked.choice<Vigour>(Key::manner) != Vigour::sudden;
    return end;
}

std::optional<Activity> add_deeds(const Stage& stage, Part& part, Player& player, double usual_start) {
    const bool is_ego = stage.index_of(part) == 0;
    std::vector<Deed> deeds;
    for (Deed deed : part.deeds()) {
        if ((deed == stand || deed == park) && player.speed != 0 &&
            !part.does_any({brake, brake_hard, pull_over}))
            deed = brake;
        const bool is_done_already = (deed == reverse && player.speed < 0) ||
                                     (deed == merge && is_ego && stage.place.radius > 0) ||
                                     (deed == pull_out && std::abs(player.offset) < 1) ||
                                     (changes_speed(deed) && part.does(pull_over));
        const bool pulls_out_to_pass = deed == overtake && !is_ego && part.does(tailgate);
        if ((moves_sideways(deed) || changes_speed(deed) || pulls_out_to_pass || deed == open_door) &&
            !is_done_already)
            deeds.push_back(deed);
    }
    // A number can be all that says what it does.
    if (std::ranges::none_of(deeds, changes_speed) && !player.first(Step::Kind::speed) &&
        !part.does_any({pull_over, pull_out})) {
        const auto to = part.asked.number(Key::final_speed);
        if (to || part.asked.has(Key::rate) || part.asked.has(Key::stop_distance))
            deeds.push_back(to > player.speed || player.speed == 0 ? accelerate : brake);
    }
    if (deeds.empty()) return std::nullopt;
    const bool is_long =
        deeds.size() > 2 || part.does_any({stop_and_go, weave, pull_over}) || deeds.front() == overtake;
    // An asked speed has to be reached before the end.
    const auto to = part.asked.number(Key::final_speed), rate = part.asked.number(Key::rate);
    if (to && rate && deeds.size() == 1)
        usual_start = std::min(
            usual_start, std::max(0.5, stage.seconds() - std::abs(*to - player.final_speed()) / *rate - 0.2));
    Activity activity{number_for(part, Key::start, is_long ? std::min(usual_start, 1.0) : usual_start)};
    activity.end = activity.start = next_frame(activity.start);
    for (const Deed deed : deeds) {
        const double start = next_frame(activity.end);
        if (moves_sideways(deed) && !activity.leaves_lane) activity.leaves_lane = start;
        activity.end = add_deed(stage, part, player, deed, start);
        if (deed == pull_over || deed == pull_out)
            player.steps.back().indicates = part.asked.choice<Vigour>(Key::manner) != Vigour::sudden;
    }
    return activity;
}

}  // namespace nearmiss::scene
