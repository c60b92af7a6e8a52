#include <fmt/format.h>

#include "plugins/Events/Source/story/clauses.h"
#include "plugins/Events/Source/story/writing.h"
#include "runtime/scenario/story/units.h"

namespace nearmiss::scene {
namespace {

bool is_near(double a, std::optional<double> b) {
    constexpr double rounding = 1e-5;
    return b && std::abs(a - *b) < rounding;
}

Clause& start_place(PlayerStory& own) {
    return own.start.actions.front().parts.front();
}

void move_start(const Draft& draft, PlayerStory& own, const std::string& metres) {
    if (metres.find('$') != std::string::npos) start_place(own).fields["ahead"] = draft.change_of(metres);
}

/// Whether everybody was placed by a gap, on a way that has no turn and no stop line for the ego.
bool is_spaced(Draft& draft) {
    const Stage& stage = draft.stage;
    return !stage.request.ego().does(Deed::overtake) &&
           (stage.place.radius == 0 || (stage.way.turns() == 0 && stage.ego().steps.empty())) &&
           std::ranges::all_of(std::span(draft.players).subspan(1), [](PlayerStory& own) {
               return own.player.spacing && start_place(own).kind == "world";
           });
}

/// A speed that follows from the ego's goes on doing so.
void declare_speed(Draft& draft, const PlayerStory& own) {
    const Player& player = own.player;
    const double egos = draft.stage.ego().speed;
    if (player.speed == 0 || !is_near(std::abs(player.speed), number_in(own.part, Key::speed))) return;
    if (player.part == 0 || own.part.asked.has(Key::speed) || egos <= 0)
        return draft.declare(player.part, Key::speed);
    const std::string ego = draft.speed_of(draft.stage.ego());
    for (const Key key : {Key::faster_by, Key::slower_by}) {
        if (!own.part.asked.has(key)) continue;
        draft.declare(player.part, key);
        const std::string by = draft.number(player.part, key, 0);
        return draft.declare(player.part, Key::speed,
                             key == Key::faster_by ? fmt::format("{} + {}", ego, by)
                                                   : fmt::format("max({} - {}, 0)", ego, by));
    }
    // One that holds its place until its event has no speed of its own.
    if (player.speed == egos && asks_gap(own.part) &&
        (own.part.asked.has(Key::start) || own.part.does(Deed::cut_out)))
        return;
    if (player.facing * player.speed < 0 || !is_motor_vehicle(type_of(player.kind)))
        return draft.declare(player.part, Key::speed);
    draft.declare(player.part, Key::speed,
                  player.speed == egos ? ego : fmt::format("{} * {}", ego, text_of(player.speed / egos)));
}

/// The first of a gap, a headway and a TTC that it has.
void declare_gap(Draft& draft, const PlayerStory& own) {
    for (const Key key : {Key::gap, Key::headway, Key::ttc}) {
        if (own.part.asked.has(key)) return draft.declare(own.player.part, key);
    }
    draft.declare(own.player.part, Key::gap);
}

/// Puts the parameter into a field that holds its number, and returns whether there is one.
bool bind(Draft& draft, const PlayerStory& own, Clause& action, const char* field, Key key) {
    const auto found = action.fields.find(field);
    const auto value = found == action.fields.end() ? std::nullopt : story::number_in(found->second);
    if (!value || !is_near(*value, number_in(own.part, key))) return false;
    draft.declare(own.player.part, key);
    found->second = draft.number(own.player.part, key, *value);
    return true;
}

/// An aim that was not asked for stays the same share of the first speed.
void bind_aim(Draft& draft, const PlayerStory& own, Clause& action) {
    const Player& player = own.player;
    const double aim = story::number_in(action.fields.at("speed")).value_or(0);
    const bool scales = aim > 0 && player.speed > 0 && draft.declares(player.part, Key::speed);
    const std::string share =
        scales ? fmt::format("{} * {}", draft.number(player.part, Key::speed, 0), text_of(aim / player.speed))
               : "";
    if (scales && !own.part.asked.has(Key::final_speed) &&
        is_near(aim, number_in(own.part, Key::final_speed)))
        draft.declare(player.part, Key::final_speed, share);
    if (!bind(draft, own, action, "speed", Key::final_speed) && scales)
        action.fields["speed"] = draft.field(share);
}

void bind_actions(Draft& draft, PlayerStory& own) {
    const std::size_t part = own.player.part;
    if (own.player.speed != 0)
        own.start.actions.at(1).fields["speed"] = draft.field(
            own.player.facing > 0 ? draft.speed_of(own.player) : "-" + draft.speed_of(own.player));
    for (Event& event : own.events) {
        std::optional<std::string> seconds;  // Of the sideways move, where they follow a parameter.
        for (Clause& action : event.actions) {
            if (action.kind == "speed") {
                bind_aim(draft, own, action);
                bind(draft, own, action, "rate", Key::rate);
                bind(draft, own, action, "distance", Key::stop_distance);
                bind(draft, own, action, "time", Key::duration);
            } else if (action.kind == "lamp" && seconds) {
                const double now = story::number_in(action.fields["time"]).value_or(0);
                action.fields["time"] =
                    *seconds == "time"
                        ? draft.number(part, Key::duration, now)
                        : draft.field(fmt::format(
                              "{} / {}", text_of(now * number_in(own.part, Key::lateral_speed).value_or(0)),
                              draft.number(part, Key::lateral_speed, 0)));
            } else if (action.kind == "lane_change" || action.kind == "lane_offset") {
                if (bind(draft, own, action, "rate", Key::lateral_speed)) seconds = "rate";
                if (bind(draft, own, action, "time", Key::duration)) seconds = "time";
            }
        }
    }
    const bool is_timed = part == 0 || own.part.asked.has(Key::start);
    if (is_timed && !own.events.empty())
        bind(draft, own, own.events.front().trigger.front().front(), "value", Key::start);
}

/// How fast the gap shrinks, in m/s.
std::string closing_of(const Draft& draft, const Player& player, const Player& anchor) {
    const std::string anchors = draft.speed_of(anchor), own = draft.speed_of(player);
    if (player.spacing->away < 0) return fmt::format("({} - {})", own, anchors);
    return player.speed == 0 ? anchors : fmt::format("({} - {})", anchors, own);
}

/// How far ahead of the ego it starts, but for a constant.
std::string lead_of(const Draft& draft, const PlayerStory& own) {
    const Spacing& spacing = *own.player.spacing;
    const PlayerStory& anchor = draft.players[spacing.anchor];
    const PlayerStory& acting = spacing.is_uncovered ? anchor : own;
    std::string metres = gap_of(draft, own.player);
    const double closing = spacing.away * (anchor.player.speed - own.player.facing * own.player.speed);
    // Where the sign of the closing speed turns, the event begins at once, and so still has its gap.
    const bool is_timed = acting.part.asked.has(Key::start);
    if (spacing.time > 0 && (closing != 0 || is_timed)) {
        const std::string speed = closing_of(draft, own.player, anchor.player);
        const bool is_first = !acting.steps.empty() && acting.steps.front().front().start == spacing.time;
        metres += fmt::format(
            " + {} * {}",
            is_timed || own.player.speed == 0 ? speed
                                              : fmt::format("{}({}, 0)", closing > 0 ? "max" : "min", speed),
            is_first ? draft.number(acting.player.part, Key::start, spacing.time) : text_of(spacing.time));
    }
    if (spacing.away < 0) metres = "-(" + metres + ")";
    return spacing.anchor > 0 ? lead_of(draft, anchor) + " + " + metres : metres;
}

void follow_gaps(Draft& draft) {
    for (PlayerStory& own : draft.players) {
        declare_speed(draft, own);
        if (own.player.spacing && own.player.spacing->is_the_gap) declare_gap(draft, own);
        bind_actions(draft, own);
    }
    for (PlayerStory& own : std::span(draft.players).subspan(1))
        move_start(draft, own,
                   own.player.facing > 0 ? lead_of(draft, own) : "-(" + lead_of(draft, own) + ")");
}

/// The first of the only part that meets the ego, if the others stand and the ego drives straight on at
/// one speed. Null otherwise, and where only a new layout keeps what was asked.
const PlayerStory* sole_meeting(Draft& draft) {
    const Stage& stage = draft.stage;
    const auto others = std::span(draft.players).subspan(1);
    const auto first =
        std::ranges::find_if(others, [](const PlayerStory& own) { return own.player.timing.has_value(); });
    if (first == others.end() || stage.way.turns() != 0 || !stage.ego().steps.empty() ||
        stage.ego().speed <= 0 || is_free_flowing(stage.place.facts.layout) ||
        stage.place.facts.layout == Layout::roundabout)
        return nullptr;
    const Part& part = first->part;
    const bool is_hit = stage.outcome() == Ending::contact || part.asked.has(Key::impact);
    const auto takes_part = [&](const PlayerStory& own) {
        return &own.part == &part || (own.player.speed == 0 && own.steps.empty());
    };
    const bool follows = !part.asked.has(Key::pet) && !part.asked.has(Key::start) &&
                         !(asks_gap(part) && is_hit) &&
                         (!first->player.way->is_on_lanes || part.asked.has(Key::gap) || !asks_gap(part));
    return follows && start_place(draft.players.front()).kind == "world" &&
                   std::ranges::all_of(others, takes_part)
               ? &*first
               : nullptr;
}

/// Each starts so that the two still meet at the same time and place.
void follow_meeting(Draft& draft, const PlayerStory& first) {
    const Player& player = first.player;
    const std::string time = text_of(player.timing->time);
    PlayerStory& ego = draft.players.front();
    declare_speed(draft, ego);
    bind_actions(draft, ego);
    if (asks_gap(first.part)) declare_gap(draft, first);
    move_start(draft, ego,
               fmt::format("-{} * {} - {}", draft.speed_of(ego.player), time, gap_of(draft, player)));

    const bool is_steady = player.speed > 0 && player.way->turns() == 0 &&
                           (player.steps.empty() || player.steps.front().start >= player.timing->time);
    for (PlayerStory& own : draft.players) {
        if (&own.part != &first.part || !is_steady || start_place(own).kind != "world") continue;
        if (is_near(player.speed, number_in(own.part, Key::speed))) draft.declare(player.part, Key::speed);
        bind_actions(draft, own);
        move_start(draft, own, fmt::format("-{} * {}", draft.speed_of(player), time));
    }
}

}  // namespace

std::string gap_of(const Draft& draft, const Player& player) {
    const Player& ego = draft.stage.ego();
    if (draft.declares(player.part, Key::headway))
        return fmt::format("{} * {}", draft.number(player.part, Key::headway, 0),
                           draft.speed_of(player.spacing && player.spacing->away < 0 ? player : ego));
    if (draft.declares(player.part, Key::ttc))
        return fmt::format("{} * {}", draft.number(player.part, Key::ttc, 0),
                           player.spacing ? closing_of(draft, player, ego) : draft.speed_of(ego));
    return draft.number(player.part, Key::gap, player.spacing ? player.spacing->gap : 0);
}

void add_parameters(Draft& draft) {
    if (draft.stage.is_fitted) return;
    if (is_spaced(draft)) return follow_gaps(draft);
    if (const PlayerStory* first = sole_meeting(draft)) follow_meeting(draft, *first);
}

}  // namespace nearmiss::scene
