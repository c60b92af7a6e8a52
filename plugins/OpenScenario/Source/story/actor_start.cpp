#include "plugins/OpenScenario/Source/story/actor_start.h"

#include "plugins/OpenScenario/Source/entities.h"
#include "plugins/OpenScenario/Source/story/standard_places.h"
#include "plugins/OpenScenario/Source/story/terms.h"
#include "plugins/OpenScenario/Source/story/track_actions.h"
#include "runtime/scenario/grip.h"

namespace nearmiss::openscenario {
namespace {

using story::Category;

/// A free ego that is slower than this at the start moves off, at this rate, to the speed that it reaches.
constexpr double rolling_speed = 2;
constexpr double moving_off_rate = 2;

Clause body_of(const ExportContext& context, const Actor& actor, const std::vector<Clause>& initial) {
    Clause body{"body"};
    for (const Clause& action : initial) {
        if (action.kind != "body") continue;
        for (const auto& [name, value] : action.fields) body.fields[name] = value;
    }
    if (context.is_ideal(actor.id)) return body;
    const std::string traction = measured(traction_for(grip_of(context.scenario.conditions.surface)));
    body.fields.erase("cornering");
    body.fields["model"] = "openscenario";
    body.fields["turns_evenly"] = "true";
    body.fields.insert({{"centre_x", measured(centre_ahead_in(context, actor))},
                        {"max_speed", measured(max_speed)},
                        {"max_acceleration", traction},
                        {"max_braking", traction}});
    return body;
}

bool depends_on_others(const Clause& clause) {
    return clause.fields.contains("other") || std::ranges::any_of(clause.parts, depends_on_others) ||
           std::ranges::any_of(clause.fields,
                               [](const auto& field) { return field.second.starts_with('$'); });
}

bool is_step_to_speed(const ExportContext& context, const Clause& action) {
    const bool has_pace = action.fields.contains("rate") || action.fields.contains("time") ||
                          action.fields.contains("distance");
    return action.kind == "speed" && (!has_pace || context.text(action, Category::action, "shape") == "step");
}

}  // namespace

ActorStart start_of(ExportContext& context, const Actor& actor, const std::vector<Clause>& initial,
                    ActionRewriter& rewriter, bool is_told) {
    const bool is_ideal = context.is_ideal(actor.id);
    const bool is_absent = std::ranges::count(initial, "leave", &Clause::kind) > 0;
    const ActorState state = is_absent ? actor.start : context.state_at(actor, 0);
    ActorStart start{body_of(context, actor, initial)};
    std::vector<Clause>& actions = start.actions;
    for (Clause action : initial) {
        if (action.kind == "leave" || action.kind == "keep" ||
            (action.kind == "appear" && action.parts.empty()))
            continue;
        if (action.kind == "appear" || action.kind == "start_speed")
            start.is_fixed &= !depends_on_others(action);
        if (action.kind == "start_speed" && state.speed != 0 && depends_on_others(action))
            start.speed_factor = over(action.fields["speed"], precise(state.speed));
        if (action.kind == "appear") {
            action.parts = {start_place(context, actor, action.parts.front(), state)};
            actions.push_back(std::move(action));
        } else {
            std::ranges::move(rewriter.rewritten(std::move(action), 0), std::back_inserter(actions));
        }
    }
    const auto has = [&](std::string_view kind) {
        return std::ranges::count(actions, kind, &Clause::kind) > 0;
    };
    if (is_ideal && is_absent) return start;

    // Its vehicle places a trailer, which a player knows of only if it has some action.
    const bool is_towed = !actor.towed_by.empty() && context.minor >= 3;
    const bool has_speed =
        std::ranges::any_of(actions, [&](const Clause& action) { return is_step_to_speed(context, action); });
    if (!has_speed && !(is_ideal && has("follow")) &&
        (state.speed != 0 || is_towed || context.is_free(actor.id)))
        actions.insert(actions.begin(), {"speed", {{"speed", measured(state.speed)}}});
    if (!has("appear") && !is_towed && !(is_ideal && has("follow"))) {
        // One that comes later is added a frame before it is seen.
        ActorState added = state;
        if (actor.first_frame > 0 && !is_absent)
            added.position = state.pose() * Vec2{-state.speed * frame_seconds, 0};
        actions.insert(actions.begin(), {"appear", {}, {place_of(context, actor, added)}});
    }
    // Its place comes before its speed, and a trailer is coupled before its vehicle is placed.
    const auto rank_of = [&](const Clause& action) {
        return action.kind == "connect_trailer"    ? 0
               : is_ideal                          ? 3
               : action.kind == "appear"           ? 1
               : is_step_to_speed(context, action) ? 2
                                                   : 3;
    };
    std::ranges::stable_sort(actions, {}, rank_of);

    const Track* track = context.track(actor.id);
    if (context.is_free(actor.id) && !is_told && track && std::abs(state.speed) < rolling_speed) {
        const double reached = std::ranges::max(track->states, {}, &ActorState::speed).speed;
        if (reached > state.speed)
            actions.push_back({"speed", {{"speed", measured(reached)}, {"rate", measured(moving_off_rate)}}});
    }
    const bool has_way = has("route") || has("follow") || (is_ideal && !context.is_free(actor.id));
    if (auto route = has_way ? std::nullopt : route_of_track(context, actor))
        actions.push_back(std::move(*route));
    return start;
}

}  // namespace nearmiss::openscenario
