#include <algorithm>

#include "plugins/Events/Source/layout/layouts.h"
#include "plugins/Events/Source/layout/meeting.h"
#include "runtime/sight/visibility.h"

namespace nearmiss::scene {
namespace {

using enum Deed;

constexpr double setting_off = 3.5;
/// Between the line on which someone crosses and what hides them.
constexpr double screen_gap = 1.1;

const Part* first_with(const Stage& stage, Role role) {
    const auto others = stage.request.others();
    const auto found =
        std::ranges::find_if(others, [&](const Part& part) { return role_of(part, stage.request) == role; });
    return found == others.end() ? nullptr : &*found;
}

/// Beyond a junction for an ego that turns, before it for one that does not, and otherwise at the place.
double crossing_station(const Stage& stage) {
    if (stage.place.radius > 0) return stage.way.turns() != 0 ? stage.way.s_out + 2.5 : stage.way.s_in - 2.5;
    const bool reverses = stage.ego().speed < 0;
    return stage.way.s_in - (reverses ? stage.ego().size.length + 1.6 : 0);
}

int side_for(const Stage& stage, const Part& part) {
    if (const auto side = stage.side_of(part)) return *side;
    const Part* screen = first_with(stage, Role::screen);
    if (screen && screen->is_at(Where::oncoming)) return -stage.kerb_side();
    if (screen && stage.side_of(*screen)) return *stage.side_of(*screen);
    const auto towards = part.asked.choice<Towards>(Key::towards);
    return towards ? (towards == Towards::left ? -1 : 1) : stage.kerb_side();
}

double usual_speed(const Stage& stage, const Part& part, const Across& across, double impact) {
    if (const auto seconds = part.asked.number(Key::duration); seconds && !part.does(hesitate))
        return (across.edge(1) + across.edge(-1)) / *seconds;
    // With a gap, it is the speed that decides whether there is a hit.
    const auto gap = asked_gap(part, stage.ego_speed(), stage.ego_speed());
    if (gap > 0 && (stage.outcome() == Ending::contact || part.asked.has(Key::impact))) {
        const double metres =
            across.half_width() + stage.size_of(part).length / 2 + (impact - 0.5) * stage.ego().size.width;
        return std::clamp(metres * stage.ego_speed() / *gap, 0.5, 6.0);
    }
    if (part.kind() == Kind::bicycle) return by_manner(part, 8, 15, 22) * kmh;
    if (type_of(part.kind()) == ActorType::pedestrian) return by_manner(part, 3, 5, 10) * kmh;
    return by_manner(part, 5, 14, 22) * kmh;
}

double screen_offset(const Stage& stage, const Part& screen, int side) {
    if (screen.is_at(Where::beside) || screen.is_at(Where::oncoming)) {
        const auto lane = stage.across.lane_beside(0, side, screen.is_at(Where::oncoming));
        if (lane) return *lane;
    }
    return stage.kerb_offset(side, stage.size_of(screen));
}

/// Into the junction, as one who waits to turn does, until it hides the other for long enough.
Player crept_forward(const Stage& stage, Player screen, const Player& hidden) {
    constexpr int enough_frames = 15, most_metres = 14;
    const Track eyes = stage.track_of(stage.ego()), seen = stage.track_of(hidden);
    const auto frames_hidden = [&] {
        int frames = 0;
        for (int frame = 0; frame < std::min(eyes.end_frame(), seen.end_frame()); ++frame)
            frames += hides({ActorType::car, screen.size, screen.start()},
                            {ActorType::car, hidden.size, *seen.at(frame)},
                            {ActorType::car, stage.ego().size, *eyes.at(frame)});
        return std::min(frames, enough_frames);
    };
    Player best = screen;
    for (int most = frames_hidden(), metres = 0; metres < most_metres && most < enough_frames; ++metres) {
        ++screen.s;
        if (stage.first_contact(stage.ego(), screen) || stage.first_contact(hidden, screen)) break;
        if (const int frames = frames_hidden(); frames > most)
            std::tie(best, most) = std::pair(screen, frames);
    }
    return best;
}

/// It stops at `stops_at`, and then turns back, goes on or stays.
void add_second_thoughts(Part& part, Player& player, double speed, double stops_at, double start) {
    const auto nearest_frame = [](double time) { return time_of(frame_nearest(time)); };
    const double peak = std::min(speed, std::sqrt(within_grip(player.grip, setting_off) * stops_at));
    start = nearest_frame(start);
    player.change_speed("steps out", start, peak, setting_off);
    const double stands =
        player.change_speed("stops", nearest_frame(start + stops_at / peak), 0, setting_off);
    const double goes =
        nearest_frame(stands + (part.does(hesitate) ? number_for(part, Key::duration, 1.2) - 0.05 : 0.7));
    if (part.does(go_back)) {
        player.spin("turns round", goes - 0.6, 0.6, pi);
        player.change_speed("goes back", goes, -peak, setting_off);
        player.change_speed("stops again", nearest_frame(goes + stops_at / peak), 0, setting_off);
    } else if (!part.does(stand)) {
        player.change_speed("goes on", goes, speed, setting_off);
    }
}

/// The time of the first frame in which the ego has reached `s`. An ego that only drives on is moved back so
/// that it has just reached it then, which stays true when its speed is varied.
double frame_at(Stage& stage, double s) {
    const double time = next_frame(stage.time_at(stage.ego(), s).value_or(5));
    if (stage.players.size() == 1 && stage.ego().steps.empty() && stage.way.turns() == 0)
        stage.pass_through(stage.players.front(), s, time);
    return time;
}

}  // namespace

void lay_across(Stage& stage, Part& part) {
    const int side = side_for(stage, part);
    if (!part.asked.has(Key::side)) part.assumed.choose(Key::side, side > 0 ? Side::left : Side::right);
    const Size size = stage.size_of(part);
    const auto earlier =
        std::ranges::count_if(stage.players, [&](const Player& each) { return each.way != &stage.way; });
    const double s = crossing_station(stage) + 1.2 * static_cast<double>(earlier);
    const Across across(stage.map.graph(), stage.way, s);
    const Part* screen = first_with(stage, Role::screen);
    const bool is_among_parked =
        screen && !screen->is_at(Where::beside) && !screen->is_at(Where::oncoming) && !part.does(go_back);
    const double from = is_among_parked ? std::abs(screen_offset(stage, *screen, side)) + 0.3
                                        : across.edge(side) + 0.4 + size.length / 2;
    const Pose on_way = stage.way.pose_at(s);
    stage.crossing_point = on_way.position;
    const Way& line = stage.crossings.emplace_back(
        straight_way(on_way * Pose{{0, side * from}, -side * pi / 2}, stage.way.z_at(s)));
    const double impact = part.asked.number(Key::impact).value_or(0.5);
    const double speed = std::max(0.1, speed_for(stage, part, usual_speed(stage, part, across, impact)));
    const double to_impact = from + (impact - 0.5) * stage.ego().size.width;
    const bool backs = stage.ego().speed < 0;
    const double touches = s + (backs ? 1 : -1) * ((stage.ego().size.length + size.width) / 2 - 0.01);
    // Contact is seen in a frame, so it is the frame's place of impact that has to be the asked one.
    const double hits = frame_at(stage, touches);

    const auto arriving_at = [&](double time) {
        Player player = stage.player_for(part, line);
        if (!goes_on_foot(part) && !part.does_any({hesitate, go_back, stand})) {
            player.speed = speed;
        } else if (part.does_any({hesitate, go_back, stand})) {
            const double edge = from - std::min(across.edge(side), across.half_width() + 2) + 0.3;
            const bool goes_on = !part.does_any({go_back, stand});
            const double stops_at = part.does(go_back) || goes_on ? edge : to_impact;
            add_second_thoughts(
                part, player, speed, stops_at,
                std::max(0.3, time - (goes_on ? 2 + to_impact / speed : 2.2 + stops_at / speed)));
            return player;
        } else {
            // It is at its speed before it reaches the lane.
            const double rate = within_grip(
                stage.grip,
                std::max(setting_off,
                         speed * speed / (2 * std::max(0.6, from - across.half_width() - size.length / 2))));
            const double start = previous_frame(time - to_impact / speed - speed / (2 * rate));
            player.change_speed("crosses", start, speed, rate);
            player.change_speed("stops", time + (from - to_impact + across.edge(-side) + 0.6) / speed, 0,
                                setting_off);
            if (!player.steps.empty())
                player.steps.back().is_at_a_place = player.steps.back().is_optional = true;
        }
        stage.pass_through(player, to_impact, std::max(time, 0.0));
        if (time < 0) player.s -= time * speed;
        return player;
    };
    Player player = part.does(go_back)
                        ? arriving_at(hits)
                        : timed(stage, part, {arriving_at, hits, backs ? std::optional(0.8) : std::nullopt});
    if (part.does(go_back)) {
        player.timing = {hits};
        if (!player.steps.empty()) stage.raise_hazard(player.steps.front().start);
    }
    for (int member = 0; member < part.asked.number(Key::count).value_or(1); ++member) {
        stage.players.push_back(player);
        player.offset += side * (size.width + 0.3);
    }
}

void lay_screen(Stage& stage, Part& part) {
    const Size size = stage.size_of(part);
    const Part* crosser = first_with(stage, Role::across);
    const auto hidden =
        std::ranges::find_if(stage.players, [&](const Player& each) { return each.way != &stage.way; });
    const int count = static_cast<int>(part.asked.number(Key::count).value_or(1));
    Player player = stage.player_for(part, stage.way);
    if (!crosser && hidden != stage.players.end()) {
        // It waits at the line beside the one whom it hides, or else is parked on the corner between them.
        const Way* theirs = hidden->way;
        const auto beside = std::ranges::find_if(stage.ways, [&](const Way& way) {
            return way.lane_in != theirs->lane_in && std::cos(way.heading - theirs->heading) > 0.9;
        });
        if (beside != stage.ways.end() && !part.does(park)) {
            Player screen = stage.player_for(part, *beside);
            screen.s = beside->s_in - size.length / 2 - 0.3;
            screen = crept_forward(stage, screen, *hidden);
            for (int member = 0; member < count; ++member) {
                stage.players.push_back(screen);
                screen.s -= size.length + 2;
            }
            return;
        }
    }
    const bool is_on_left =
        hidden != stage.players.end() && stage.way.centre.project(hidden->start().position).offset > 0;
    const int side = crosser ? side_for(stage, *crosser) : is_on_left ? 1 : -1;
    const double s = crosser ? crossing_station(stage) : stage.way.s_in;
    player.offset = screen_offset(stage, part, side);
    player.facing =
        side != stage.kerb_side() && stage.across.lane_beside(0, side, true) && !part.is_at(Where::beside)
            ? -1
            : 1;
    const auto crossers =
        std::ranges::count_if(stage.players, [&](const Player& each) { return each.way != &stage.way; });
    for (int member = 0; member < count; ++member) {
        // The second stands beyond the crossing line, so that the way is between two.
        const bool is_beyond = member == 1 && crosser;
        const double metres = screen_gap + size.length / 2 +
                              (is_beyond ? 1.2 * static_cast<double>(crossers - 1)
                                         : std::max(0, member - (crosser ? 1 : 0)) * (size.length + 1));
        player.s = s + (is_beyond ? metres : -metres);
        while (std::ranges::any_of(stage.players, [&](const Player& other) {
            return other.part > 0 && stage.first_contact(other, player) == 0;
        }))
            player.s -= 2;
        stage.players.push_back(player);
    }
}

}  // namespace nearmiss::scene
