#include <algorithm>

#include "plugins/Events/Source/layout/deeds.h"
#include "plugins/Events/Source/layout/layouts.h"
#include "runtime/core/error.h"
#include "runtime/scenario/request/standard_cases.h"

namespace nearmiss::scene {
namespace {

using enum Deed;

bool comes_from_behind(const Part& part) {
    if (part.is_at(Where::oncoming) || part.is_at(Where::ahead)) return false;
    return part.is_at(Where::behind) || part.does_any({overtake, filter, tailgate}) ||
           (has_siren(part) && !part.does_any({stand, park, cut_in}));
}

bool stands_at_first(const Part& part) {
    if (part.does_any({pull_out, open_door}) || type_of(part.kind()) == ActorType::object) return true;
    if (part.asked.number(Key::speed) > 0) return false;
    return part.does_any({stand, park}) && !part.does_any({brake, brake_hard, slow, pull_over, cut_in, spin});
}

/// For one whose side is not said: the kerb's if it has a lane, and the other for whoever passes.
int side_lane_for(const Stage& stage, Part& part) {
    if (const auto side = stage.side_of(part)) return *side;
    if (const auto towards = part.asked.choice<Towards>(Key::towards))
        return towards == Towards::left ? -1 : 1;
    for (const Part& other : stage.request.others()) {
        if (other.does(close_lane) && stage.side_of(other)) return *stage.side_of(other);
    }
    const int kerb = stage.kerb_side();
    const int side = !comes_from_behind(part) && stage.across.lane_beside(0, kerb) ? kerb : -kerb;
    part.assumed.choose(Key::side, side > 0 ? Side::left : Side::right);
    return side;
}

/// Where the overlap of two vehicles, or the place of its centre across the ego's front, is the asked share.
double offset_for_impact(const Stage& stage, const Part& part, double share) {
    const double width = stage.ego().size.width;
    if (impact_is_location(stage.request, part)) return stage.kerb_side() * (0.5 - share) * width;
    return stage.side_of(part).value_or(stage.kerb_side()) *
           std::max(0.0, (width + stage.size_of(part).width) / 2 - share * width);
}

void choose_lane(const Stage& stage, Part& part, Player& player) {
    const Size size = stage.size_of(part);
    const int kerb = stage.kerb_side();
    const int side = stage.side_of(part).value_or(kerb);
    const bool is_narrow = !is_motor_vehicle(type_of(part.kind()));
    double& offset = player.offset;
    if (part.is_at(Where::oncoming) || part.does(wrong_way)) player.facing = -1;
    if (part.is_at(Where::oncoming) && !part.does(wrong_way)) {
        const auto lane = stage.across.lane_beside(0, -kerb, true);
        if (!lane) throw Error("the road has no oncoming lane");
        offset = *lane;
    } else if (part.asked.has(Key::clearance) && !stage.request.ego().does(overtake) &&
               !part.does_any({drift, cut_in})) {
        const int passes_on = stage.side_of(part).value_or(comes_from_behind(part) ? -kerb : kerb);
        offset = passes_on * ((stage.ego().size.width + size.width) / 2 + *part.asked.number(Key::clearance));
    } else if (part.does(filter)) {
        offset = stage.side_of(part).value_or(-kerb) * stage.across.half_width();
    } else if (const auto cycle_lane = stage.across.nearest(LaneType::biking, side);
               cycle_lane && part.kind() == Kind::bicycle && !part.asked.has(Key::impact)) {
        offset = *cycle_lane;
    } else if (is_at_kerb(part)) {
        offset = goes_on_foot(part) ? side * (stage.across.edge(side) + 0.5) : stage.kerb_offset(side, size);
    } else if (is_in_next_lane(part, stage.request) && (!is_narrow || stage.across.lane_beside(0, side))) {
        offset = stage.lane_beside(0, side_lane_for(stage, part), part.does(overtake) || has_siren(part));
    } else if (const auto share = part.asked.number(Key::impact)) {
        offset = offset_for_impact(stage, part, *share);
    } else if (is_narrow && part.does_any({cut_in, drift, change_lane, overtake})) {
        offset = stage.kerb_offset(side, size);
    } else if (part.does(wrong_way) && stage.outcome() != Ending::contact && !part.is_at(Where::ahead)) {
        offset = stage.across.lane_beside(0, -kerb).value_or(0);
    } else if (is_narrow && (!stands_at_first(part) || part.asked.has(Key::side))) {
        offset = side * (stage.across.half_width() - 0.8);
    }
}

double usual_speed(const Stage& stage, const Part& part, const Player& player) {
    const double ego = stage.ego_speed();
    if (goes_on_foot(part) || part.does(reverse)) return by_manner(part, 3, 5, 10) * kmh;
    if (part.kind() == Kind::bicycle && stage.ego().kind != Kind::bicycle)
        return comes_from_behind(part) ? ego + 12 * kmh
                                       : std::min(by_manner(part, 12, 18, 28) * kmh, 0.6 * ego + 1);
    if (player.facing < 0 || ego < 1) return std::clamp(ego, 30 * kmh, 100 * kmh);
    if (comes_from_behind(part) && !part.does(tailgate)) {
        const bool passes =
            std::abs(player.offset) > 1 || part.asked.has(Key::ttc) || stage.outcome() == Ending::contact;
        return passes ? ego + by_manner(part, 12, 20, 40) * kmh : ego;
    }
    if (part.does_any({cut_in, merge, change_lane}) && std::abs(player.offset) > 1)
        return std::max(0.7 * ego,
                        ego - (stage.outcome() && stage.outcome() != Ending::no_contact ? 20 : 10) * kmh);
    const bool just_drives =
        !part.does_any({brake, brake_hard, slow, cut_out, drift, spin, stop_and_go, pull_over, weave}) &&
        !(part.asked.has(Key::headway) && stage.outcome() == Ending::no_contact);
    const bool is_caught_up = stage.request.ego().does(overtake) || part.asked.has(Key::ttc) ||
                              (just_drives && (stage.outcome() || by_manner(part, 1, 0, 0) > 0));
    return is_caught_up && !part.is_at(Where::beside) ? 0.65 * ego : ego;
}

/// Between bumpers, at the moment that counts. `closing` is how fast it shrinks.
double usual_gap(const Stage& stage, const Part& part, const Player& player, double closing, bool enters) {
    const double speed = stage.ego_speed();
    const double lengths = stage.ego().size.length + stage.size_of(part).length;
    if (enters && player.facing < 0) return 3.5 * closing;
    if (enters && part.does(drift)) return -lengths / 3;
    if (enters && stage.outcome() == Ending::contact) return std::max(2.0, 2 * closing);
    if (enters && (part.does(overtake) || has_siren(part))) return std::max(4.0, -1.2 * closing);
    if (enters && stage.outcome() == Ending::near_miss) return std::max(4.0, 2.2 * closing);
    if (enters)
        return (stage.outcome() ? 1.3 : by_manner(part, 1.4, 1, 0.55)) *
               std::max(7.0, 0.4 * speed + 2.2 * closing);
    if (part.does(tailgate) || stage.request.ego().does(tailgate)) return std::max(2.5, 0.4 * speed);
    if (closing > 1)
        return std::max(10.0, (comes_from_behind(part)                                    ? 3
                               : player.facing < 0 || stage.request.scene.has(Key::crest) ? 6.5
                                                                                          : 4.5) *
                                  closing);
    if (part.is_at(Where::beside) ||
        (std::abs(player.offset) > 2 && !part.asked.has(Key::place) && speed > 1))
        return -lengths / 3;
    const bool is_close = stage.outcome() && stage.outcome() != Ending::no_contact;
    return std::max(7.0, (part.does(cut_out) || is_close ? 1.1 : 1.5) * speed);
}

/// The one who leaves the ego's lane to uncover what stands in it.
const Player* revealer_of(const Stage& stage, const Part& part) {
    const auto found = std::ranges::find_if(stage.players, [&](const Player& player) {
        return player.part > 0 && stage.request.parts[player.part].does(cut_out) &&
               player.way == &stage.way && player.first(Step::Kind::offset);
    });
    return found == stage.players.end() || !stands_at_first(part) || is_at_kerb(part) ? nullptr : &*found;
}

/// Moves it further from the ego until it touches none of the others.
void make_room(const Stage& stage, Player& player, int away, bool is_gap_asked) {
    constexpr int most_steps = 100;
    const auto touches = [&](const Player& other) {
        const auto frame = stage.first_contact(player, other);
        return frame && (*frame == 0 || (other.part > 0 && !is_gap_asked && !player.follows_ego));
    };
    for (int step = 0; step < most_steps && std::ranges::any_of(stage.players, touches); ++step) {
        player.s += 3 * away;
        player.spacing.reset();
    }
}

void add_group(Stage& stage, Player player, int count, int away, bool is_gap_asked) {
    const double speed = player.speed;
    const double spacing = player.size.length + (speed == 0 ? 2 : std::max(4.0, speed));
    for (int member = 0; member < count; ++member) {
        make_room(stage, player, away, is_gap_asked);
        stage.players.push_back(player);
        player.s += away * spacing;
    }
}

/// Whether the part after an oncoming one who overtakes is whom it passes: nothing else is said of it.
bool may_be_passed(const Part& part) {
    const bool is_far_ahead = part.is_at(Where::ahead) && part.asked.has(Key::gap);
    return (!part.asked.has(Key::place) || part.is_at(Where::oncoming) || is_far_ahead) &&
           part.deeds().size() == static_cast<std::size_t>(part.does(Deed::keep));
}

/// It is in the ego's lane while it passes, and back in its own just before they meet, unless they are to
/// collide.
void lay_oncoming_passer(Stage& stage, Part& part, Player player) {
    constexpr double usual_seconds = 7;
    const double spare = stage.outcome() == Ending::near_miss ? 0.2 : 0.7;
    const double closing = stage.ego_speed() + player.speed, own_lane = std::exchange(player.offset, 0);
    const double returning = player.seconds_to_shift(own_lane, 1.8);
    double usual_gap = usual_seconds * closing;
    if (const auto next = static_cast<std::size_t>(player.part) + 1; next < stage.request.parts.size()) {
        const Part& passed = stage.request.parts[next];
        if (may_be_passed(passed) && passed.asked.has(Key::gap))
            usual_gap = *passed.asked.number(Key::gap) + stage.size_of(passed).length + 2;
    }
    const double gap =
        asked_gap(part, stage.ego_speed(), closing).value_or(number_for(part, Key::gap, usual_gap));
    player.s = stage.ego().s + gap + (stage.ego().size.length + player.size.length) / 2;
    if (stage.outcome() != Ending::contact)
        player.move_to("returns to its lane", std::max(gap / closing - returning - spare, 0.0), returning,
                       own_lane);
    stage.players.push_back(player);
    stage.raise_hazard(std::max(gap / closing - 4, 0.0));
}

/// The oncoming one who overtakes this part, if it was laid out just before.
const Player* oncoming_passer_of(const Stage& stage, const Part& part) {
    const Player& last = stage.players.back();
    const Part& before = stage.request.parts[last.part];
    const bool is_passed = before.is_at(Where::oncoming) && before.does(overtake) && last.offset == 0 &&
                           last.part > 0 && may_be_passed(part);
    return is_passed ? &last : nullptr;
}

void lay_passed(Stage& stage, Part& part, Player player, const Player& passer) {
    const double clear_by = passer.steps.empty() ? 4 : passer.steps.front().start + 0.6;
    const double lengths = (player.size.length + passer.size.length) / 2;
    player.facing = -1;
    player.offset = stage.across.lane_beside(0, -stage.kerb_side(), true).value_or(0);
    player.speed =
        speed_for(stage, part,
                  std::max(passer.speed - (2 * lengths + 4) / std::max(clear_by, 1.0), 0.4 * passer.speed));
    stage.pass_through(player, stage.station_at(passer, clear_by) + lengths + 2, clear_by);
    stage.players.push_back(std::move(player));
}

/// When the ego would reach one that is in its lane, beyond the last frame. None if the road ends before.
std::optional<double> late_contact(const Stage& stage, const Player& player) {
    constexpr double latest = 45, room = 30;
    const Player& ego = stage.ego();
    const double now = stage.seconds(), closing = ego.final_speed() - player.facing * player.final_speed();
    const double s = stage.station_at(ego, now);
    const double gap = stage.station_at(player, now) - s - (ego.size.length + player.size.length) / 2;
    const bool is_in_the_way =
        std::abs(player.final_offset() - ego.final_offset()) < (ego.size.width + player.size.width) / 2;
    if (!is_in_the_way || gap < 0 || closing < 1 || now + gap / closing > latest ||
        !stage.way.covers(s + ego.final_speed() * gap / closing + room))
        return std::nullopt;
    return now + gap / closing;
}

void note_hazard(Stage& stage, std::size_t index, const std::optional<Activity>& activity) {
    const Player& player = stage.players[index];
    const auto frame = stage.first_contact(stage.ego(), player);
    // One who stops, or is far ahead on purpose, has to be reached.
    const bool is_awaited =
        player.final_speed() == 0 || (!activity && asks_gap(stage.request.parts[player.part]));
    const auto contact = frame ? time_of(*frame) : is_awaited ? late_contact(stage, player) : std::nullopt;
    if (contact && !activity) stage.last_encounter = std::max(stage.last_encounter, *contact);
    const bool concerns_ego = std::abs(player.final_offset()) < 2.5 || std::abs(player.offset) < 2.5;
    if (activity && concerns_ego) {
        // A lane change shows only once it is well under way.
        const bool comes_in =
            activity->leaves_lane == activity->start && std::abs(player.offset) > 2.5 && player.facing > 0;
        const Step* change = player.first(Step::Kind::offset);
        stage.raise_hazard(activity->start + (comes_in && change ? 0.3 * (change->end - change->start) : 0));
        stage.keep_ego_exact(activity->leaves_lane.value_or(0) + frame_seconds);
    }
    // A contact that only an action brings about cannot be seen coming before it.
    const bool is_closing =
        std::abs(player.offset) < 2.5 && player.facing * player.speed < stage.ego().speed - 1;
    if (contact && !player.follows_ego && (!activity || is_closing) && !stage.request.ego().does(overtake))
        stage.raise_hazard(std::max(0.0, *contact - noticed_at_seconds), index);
}

/// One that draws away in the ego's lane cannot wait so long for its asked gap that it would start on the
/// ego.
double usual_start(const Stage& stage, const Part& part, const Player& player) {
    // It holds its distance until it leaves, and a cautious ego slows both down for as long as that takes.
    // A headway does not outlast any change of the ego's speed.
    if (part.does(cut_out) && !part.does(cut_in) && asks_gap(part) && player.speed == stage.ego().speed)
        return part.asked.has(Key::gap) ? 1 : 0;
    const double usual = part.does(overtake) || has_siren(part) ? 3.5 : part.deeds().size() > 1 ? 2.5 : 3;
    const int away = comes_from_behind(part) ? -1 : 1;
    const double opening = away * (player.facing * player.speed - stage.ego().speed);
    const auto gap = asked_gap(part, away > 0 ? stage.ego().speed : player.speed, 0);
    if (!gap || opening <= 0 || std::abs(player.offset) > stage.across.half_width()) return usual;
    return std::min(usual, previous_frame(*gap / 2 / opening));
}

/// The gap counts as the player's event begins: its move into the ego's lane, or else its first deed. It
/// counts at the start for one who does nothing, or does it at an asked time and at a speed of its own.
Spacing spacing_for(const Stage& stage, Part& part, const Player& player,
                    const std::optional<Activity>& activity) {
    constexpr double least_gap = 2;
    const bool enters = activity && activity->leaves_lane &&
                        std::abs(player.offset) > stage.across.half_width() &&
                        !part.does_any({weave, pull_over});
    const int away = comes_from_behind(part) && !enters ? -1 : 1;
    const auto closing_at = [&](double time) {
        return away * (stage.ego().speed_at(time) - player.facing * player.speed_at(time));
    };
    const Player* revealer = revealer_of(stage, part);
    const bool waits = activity && !(part.asked.has(Key::start) && std::abs(closing_at(0)) > same_speed);
    const double time = revealer ? revealer->first(Step::Kind::offset)->start
                        : enters ? *activity->leaves_lane
                        : waits  ? activity->start
                                 : 0;
    Spacing spacing{revealer ? static_cast<std::size_t>(revealer - stage.players.data()) : 0, away, time};
    const double ego_speed = stage.ego().speed_at(time);
    if (const auto asked =
            asked_gap(part, away > 0 ? ego_speed : player.facing * player.speed_at(time), closing_at(time))) {
        spacing.gap = *asked;
        return spacing;
    }
    spacing.gap =
        revealer ? 1.6 * ego_speed : usual_gap(stage, part, player, closing_at(enters ? time : 0), enters);
    if (!revealer && !enters) {
        // The usual gap of such a one is that at the start.
        const double later = spacing.gap - closing_at(0) * time;
        if (time > 0 && std::min(later, spacing.gap) < least_gap) return {0, away, 0, spacing.gap, false};
        spacing.gap = later;
    }
    spacing.is_the_gap = spacing.gap > 0;
    if (spacing.is_the_gap) spacing.gap = number_for(part, Key::gap, spacing.gap);
    return spacing;
}

}  // namespace

void lay_along(Stage& stage, Part& part) {
    Player player = stage.player_for(part, stage.way);
    if (const Player* passer = oncoming_passer_of(stage, part))
        return lay_passed(stage, part, player, *passer);
    choose_lane(stage, part, player);
    if (!stands_at_first(part))
        player.speed = speed_for(stage, part, before_change(part, usual_speed(stage, part, player)));
    if (part.does(reverse) && part.deeds().front() == reverse) player.speed *= -1;
    if (part.is_at(Where::oncoming) && part.does(overtake) && !part.asked.has(Key::side))
        return lay_oncoming_passer(stage, part, player);
    const auto activity = add_deeds(stage, part, player, usual_start(stage, part, player));

    const Spacing spacing = player.spacing.emplace(spacing_for(stage, part, player, activity));
    const Player& other = stage.players[spacing.anchor];
    const int away = spacing.away;
    // A gap that triggers has just been passed at its time, so that rounding does not delay the event.
    constexpr double overshoot = 0.02;
    const double closing =
        away * (other.speed_at(spacing.time) - player.facing * player.speed_at(spacing.time));
    const double gap =
        spacing.gap -
        (spacing.time > 0 || spacing.anchor > 0 ? overshoot * std::clamp(closing, -1.0, 1.0) : 0);
    if (asks_gap(part) && spacing.time > 0) stage.keep_ego_exact(spacing.time + frame_seconds);
    stage.pass_through(
        player,
        stage.station_at(other, spacing.time) + away * (gap + (other.size.length + player.size.length) / 2),
        spacing.time);
    player.follows_ego =
        !part.does(overtake) && away < 0 && std::abs(player.offset) < 1 && stage.outcome() != Ending::contact;

    const std::size_t first = stage.players.size();
    const bool is_queue = part.does(stand) && stage.request.scene.has(Key::crest);
    add_group(stage, player, static_cast<int>(part.asked.number(Key::count).value_or(is_queue ? 4 : 1)), away,
              asks_gap(part));
    note_hazard(stage, first, activity);
    if (part.asked.has(Key::impact) || part.asked.has(Key::clearance)) stage.keep_ego_exact(stage.seconds());
}

void lay_closure(Stage& stage, Part& part) {
    constexpr int tapering = 7;
    constexpr double spacing = 5;
    const Request& request = stage.request;
    const auto comes_over = [&](const Part& each) { return each.does_any({cut_in, merge, change_lane}); };
    const auto merger = std::ranges::find_if(stage.players, [&](const Player& player) {
        return player.part > 0 && comes_over(request.parts[player.part]);
    });
    const bool is_egos =
        merger == stage.players.end() && (comes_over(request.ego()) || !stage.side_of(part) ||
                                          stage.side_of(part) == stage.side_of(request.ego()));
    double lane = 0;
    if (!is_egos)
        lane = merger != stage.players.end() ? merger->offset
                                             : stage.lane_beside(0, *stage.side_of(part), false);
    const Player& ego = stage.ego();
    if (is_egos && !ego.first(Step::Kind::offset) && ego.final_speed() > 0) {
        const bool kerbwards = stage.across.lane_beside(0, stage.kerb_side()).has_value();
        const double open = stage.lane_beside(0, kerbwards ? stage.kerb_side() : -stage.kerb_side(), true);
        const double arrives = part.asked.number(Key::gap).value_or(1e9) / std::max(stage.ego_speed(), 1.0);
        stage.keep_ego_exact(shift(stage.request.parts.front(), stage.players.front(), change_lane,
                                   std::clamp(arrives - 3.5, 0.0, 2.5), open));
    }
    const Player& leaving = merger != stage.players.end() ? *merger : ego;
    const Step* change = leaving.first(Step::Kind::offset);
    const double clear_at = change ? change->end : ego.final_speed() > 0 ? 5 : stage.seconds();
    const double front = ego.s + stage.ego().size.length / 2;
    const double s =
        front +
        number_for(part, Key::gap,
                   stage.station_at(leaving, clear_at) - front + (ego.final_speed() > 0 ? 0 : 5)) +
        stage.size_of(part).length / 2;
    const double open_side = (is_egos ? ego.final_offset() : 0) > lane ? 1 : -1;
    const int count = static_cast<int>(part.asked.number(Key::count).value_or(12));
    for (int i = 0; i < count; ++i) {
        const double share =
            std::min(1.0, static_cast<double>(i) / std::min(tapering, std::max(count - 1, 1)));
        Player cone = stage.player_for(part, stage.way);
        if (i > 0) std::tie(cone.kind, cone.size) = std::pair(Kind::cone, size_of(Kind::cone));
        cone.s = s + spacing * i;
        cone.offset = lane + open_side * (2 * share - 1) * (stage.across.half_width() - 0.35);
        stage.players.push_back(cone);
    }
}

}  // namespace nearmiss::scene
