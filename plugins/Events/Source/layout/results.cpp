#include "plugins/Events/Source/layout/results.h"

#include <algorithm>

#include "plugins/Events/Source/layout/constraints.h"

namespace nearmiss::scene {
namespace {

using enum Deed;

/// A synchronised actor keeps its speed for so many seconds before it has its asked gap, or before an impact.
/// The latter leaves the ego something to react to.
constexpr double steady_before_gap = 0.5;
constexpr double steady_before_impact = 2;

Part& part_at(const Context& context, std::size_t plan) {
    return context.stage.request.parts[context.problem.plan(plan).base.part];
}

/// The first value for a key stays.
void assume(Part& part, Key key, double value) {
    if (!part.asked.has(key)) part.assumed.values.emplace(key, std::abs(value));
}

/// The roundest gap that a trigger would see passed in this frame, and not in the one before.
double gap_for_trigger(double gap, double closing, bool triggers) {
    constexpr double margin = 1e-3;
    if (!triggers || std::abs(closing) < same_speed) return std::round(gap * 100) / 100;
    const double sign = closing > 0 ? 1 : -1;
    double rounded = gap;
    for (const double per_metre : {1000, 100, 10}) {
        const double candidate = sign * std::ceil((sign * gap + margin) * per_metre) / per_metre;
        if (std::abs(candidate - gap) < std::abs(closing) * frame_seconds - margin) rounded = candidate;
    }
    return rounded;
}

class Writer {
public:
    explicit Writer(const Context& context)
        : context_(context), stage_(context.stage), problem_(context.problem) {}

    void write() {
        for (std::size_t plan = 0; plan < problem_.entries.size(); ++plan) add_players(plan);
        for (std::size_t plan = 1; plan < problem_.entries.size(); ++plan) {
            const Link::Kind kind = problem_.plan(plan).link.kind;
            if (kind == Link::Kind::along) note_hazard_along(plan);
            if (kind == Link::Kind::crossing) note_hazard_across(plan);
            if (kind == Link::Kind::straight)
                stage_.raise_hazard(std::max(0.0, gap_time(problem_, plan) - usual::reaction));
        }
        note_ego();
    }

private:
    void add_players(std::size_t index) {
        const Plan& plan = problem_.plan(index);
        Player player = player_of(plan, stage_.last_frame);
        // An impact ends all that it was told.
        std::erase_if(player.steps,
                      [&](const Step& step) { return step.start >= problem_.entries[index].crashes_at; });
        note_assumed(index);
        const Role role = context_.role_of(index);
        if (index > 0 && plan.link.kind == Link::Kind::along && role != Role::closure && !plan.follows_path)
            player.spacing = spacing_of(index);
        if (index > 0 && plan.link.anchor == 0 &&
            (plan.link.kind == Link::Kind::crossing || plan.link.kind == Link::Kind::straight))
            player.timing = timing_of(index);
        player.is_follower = is_follower(context_, index);
        first_players_.push_back(stage_.players.size());
        stage_.players.push_back(player);
        for (const Member& member : plan.members) {
            Player next = member_of(player, member);
            if (plan.link.kind == Link::Kind::straight) next.is_follower = member.shift.x < 0;
            const auto is_in_the_way = [&](const Player& other) {
                return overlap(box_of(other.size, other.start()), box_of(next.size, next.start()));
            };
            if (!plan.follows_path && next.way->covers(next.s) &&
                std::ranges::none_of(stage_.players, is_in_the_way))
                stage_.players.push_back(std::move(next));
        }
    }

    void note_assumed(std::size_t index) const {
        Plan plan = problem_.plan(index);
        Part& part = part_at(context_, index);
        if (!plan.moves.empty()) plan.moves.front().wait.value = problem_.motion(index).moves.front().start;
        for (const Unknown* unknown : plan.unknowns()) {
            if (unknown->key) assume(part, *unknown->key, unknown->value);
        }
        if (plan.cruise != 0) assume(part, Key::speed, plan.cruise);
        if (plan.link.pet) assume(part, Key::pet, *plan.link.pet);
        const Plan& anchor = problem_.plan(plan.link.anchor);
        const bool is_line = !plan.road->is_on_lanes;
        const double aside = is_line ? plan.link.away : plan.offset.value - anchor.offset.value;
        if (index > 0 && (is_line || is_in_next_lane(part, stage_.request)) && !part.asked.has(Key::side) &&
            aside != 0)
            part.assumed.choose(Key::side, aside * anchor.base.facing > 0 ? Side::left : Side::right);
        if (is_line && !stage_.crossing_point)
            stage_.crossing_point =
                anchor.road->centre.point_at(anchor.road->station_of(plan.road->pose_at(0).position));
    }

    Spacing spacing_of(std::size_t index) const {
        const Plan& plan = problem_.plan(index);
        const Link& link = plan.link;
        Part& part = part_at(context_, index);
        const double time = gap_time(problem_, index);
        const Along now =
            along(stage_.course_of(*plan.road), problem_.trace(link.anchor), problem_.trace(index), time);
        const int away = now.lead < 0 ? -1 : 1;
        const double closing = now.closing(away);
        const auto asked = asked_gap(part, now.follower_speed(away), closing);
        const double gap =
            asked.value_or(gap_for_trigger(now.gap(away), closing, time > 0 || link.is_uncovered));
        const bool is_the_gap = (asked || gap > 0) && problem_.plan(link.anchor).base.facing > 0;
        if (is_the_gap && !asked) assume(part, Key::gap, gap);
        return {first_players_[link.anchor], away, time, gap, link.is_uncovered, is_the_gap};
    }

    Timing timing_of(std::size_t index) const {
        const Plan& plan = problem_.plan(index);
        Part& part = part_at(context_, index);
        const bool has_gap = asks_gap(part);
        if (plan.link.kind == Link::Kind::straight)
            return {plan.link.gap_at.seconds,
                    has_gap && plan.members.empty() ? std::optional(steady_before_gap) : std::nullopt};
        const Corridor lane = lane_of(context_, 0);
        const Visit visit = visit_of(problem_.trace(index), lane);
        const Encounter* encounter = context_.relations.first_encounter_of(plan.base.part);
        constexpr double tenths = 10;
        if (visit.is_made) assume(part, Key::start, time_of_nearest_frame(visit.enters));
        if (visit.is_made && !has_gap && !plan.link.pet && !encounter) {
            const double gap =
                along(*lane.course, problem_.trace(0), problem_.trace(index), visit.enters).gap(1);
            if (gap > 0) assume(part, Key::gap, std::round(gap * tenths) / tenths);
        }
        if (visit.is_made && (has_gap || (plan.link.joins && !encounter && !plan.link.pet)))
            return {visit.enters, has_gap ? std::optional(steady_before_gap) : std::nullopt};
        const Approach approach = approach_of(problem_.trace(0), problem_.trace(index));
        Timing timing{approach.least <= 0 ? next_frame(approach.time) : plan.link.meets_at};
        const bool is_fixed = (encounter && encounter->has(0)) || part.asked.has(Key::pet) ||
                              (plan.link.pet && stage_.outcome());
        if (is_fixed)
            timing.steady_seconds =
                std::max(steady_before_impact, timing.time - visit.enters + steady_before_gap);
        return timing;
    }

    void note_hazard_along(std::size_t index) const {
        // A lane change shows only once it is well under way.
        constexpr double shown_share = 0.3, within_reach = 2.5;
        const Plan& plan = problem_.plan(index);
        const Player& player = stage_.players[first_players_[index]];
        const Part& part = context_.part_of(index);
        const double egos = stage_.ego().offset;
        const auto reached = time_of_reaching(context_, index);
        if (reached) stage_.last_encounter = std::max(stage_.last_encounter, *reached);
        if (asks_gap(part))
            stage_.keep_ego_exact(gap_time(problem_, index) > 0 ? gap_time(problem_, index) + frame_seconds
                                                                : 0);
        if (part.asked.has(Key::clearance)) stage_.keep_ego_exact(stage_.seconds());
        const bool is_in_lane = std::abs(player.offset - egos) < within_reach;
        const bool acts = !player.steps.empty() && plan.base.part > 0;
        if (acts && (is_in_lane || std::ranges::any_of(player.steps, [&](const Step& step) {
                         return step.kind == Step::Kind::offset && std::abs(step.to - egos) < within_reach;
                     }))) {
            const Step& first = player.steps.front();
            const bool comes_in = first.kind == Step::Kind::offset && !is_in_lane && player.facing > 0;
            stage_.raise_hazard(comes_in ? std::lerp(first.start, first.end, shown_share) : first.start);
            if (const Step* change = player.first(Step::Kind::offset))
                stage_.keep_ego_exact(change->start + frame_seconds);
        }
        // A contact that only an action brings about cannot be seen coming before it.
        const Approach approach = approach_of(problem_.trace(0), problem_.trace(index));
        const bool is_closing = is_in_lane && player.facing * player.speed < stage_.ego().speed - 1;
        if (approach.least <= 0 && !player.is_follower && (!acts || is_closing))
            stage_.raise_hazard(std::max(0.0, approach.time - noticed_at_seconds), first_players_[index]);
    }

    void note_hazard_across(std::size_t index) const {
        constexpr double noticed_before_entry = 1, braking = 5, margin = 0.8;
        const Plan& plan = problem_.plan(index);
        const Part& part = context_.part_of(index);
        const Visit visit = visit_of(problem_.trace(index), lane_of(context_, 0));
        stage_.last_encounter = std::max(stage_.last_encounter, plan.link.meets_at);
        // In time to brake, unless an asked gap leaves none.
        const double last_chance =
            plan.link.meets_at - std::abs(problem_.plan(0).cruise) / (2 * braking) - margin;
        stage_.raise_hazard(
            std::max(0.0, std::min(visit.enters - noticed_before_entry, last_chance - usual::reaction)));
        if (plan.link.pet) stage_.keep_ego_exact(stage_.seconds());
        if (asks_gap(part) && visit.is_made) stage_.keep_ego_exact(visit.enters + frame_seconds);
    }

    void note_ego() const {
        const Request& request = stage_.request;
        const Part& part = request.ego();
        const Player& ego = stage_.ego();
        for (const Step& step : ego.steps) stage_.keep_ego_exact(step.end);
        if (!ego.steps.empty() && ego.final_speed() < ego.speed) stage_.raise_hazard(ego.steps.front().start);
        if (const auto through = time_of_reaching(context_, 0)) {
            stage_.keep_ego_exact(*through);
            stage_.last_encounter = std::max(stage_.last_encounter, *through - usual::pause);
        }
        for (const Encounter& encounter : context_.relations.encounters) {
            const auto a = context_.plan_of(encounter.striker), b = context_.plan_of(encounter.struck);
            if (!a || !b) continue;
            const double time = approach_of(problem_.trace(*a), problem_.trace(*b)).time;
            stage_.last_encounter = std::max(stage_.last_encounter, time);
            if (encounter.has(0)) stage_.keep_ego_exact(stage_.seconds());
            if (!encounter.has(0)) stage_.raise_hazard(std::max(0.0, time - usual::pause));
            stage_.is_fitted |= encounter.ending != Ending::contact;
        }
        if (part.does_any({no_reaction, reverse, wrong_way}) || takes_turns(request, part) ||
            ego.final_speed() == 0)
            stage_.keep_ego_exact(stage_.seconds());
        stage_.is_fitted |= std::ranges::any_of(request.parts, [](const Part& each) {
            return each.asked.has(Key::strikes) || each.asked.has(Key::contact_on) || each.does(u_turn);
        });
    }

    const Context& context_;
    Stage& stage_;
    const Problem& problem_;
    std::vector<std::size_t> first_players_;  ///< By plan.
};

}  // namespace

std::optional<double> time_of_reaching(const Context& context, std::size_t plan) {
    constexpr double clear_of_junction = 3, least_closing = 1, road_beyond = 30;
    const Problem& problem = context.problem;
    const Plan& own = problem.plan(plan);
    const Part& part = context.part_of(plan);
    const Trace& ego = problem.trace(0);
    if (own.base.way->turns() != 0 ||
        (plan == 0 && (joins_by_ramp(part, context.stage.request) || part.does(run_red))))
        return problem.trace(plan).time_at(own.base.way->s_out + clear_of_junction);
    // One who stops, passes, or is far ahead on purpose, has to be reached.
    const bool passes = part.does_any({overtake, filter}) || part.asked.has(Key::clearance) ||
                        context.relations.parts[own.base.part].passer == 0;
    const bool is_awaited = own.moves.empty() && (own.cruise == 0 || asks_gap(part));
    if (plan == 0 || own.link.kind != Link::Kind::along || own.road != problem.plan(0).road ||
        !(passes || is_awaited))
        return std::nullopt;
    const Trace& other = problem.trace(plan);
    const Approach approach = approach_of(ego, other);
    const Along then = along(context.stage.course_of(*own.road), ego, other, approach.time);
    const bool is_met = approach.least <= 0 || (passes && std::abs(then.lead) < 2 * then.lengths);
    if (!is_met || std::abs(then.closing(1)) < least_closing ||
        !own.road->covers(ego.at(approach.time).s + road_beyond))
        return std::nullopt;
    return approach.time + (approach.least > 0 ? 2 * then.lengths / std::abs(then.closing(1)) : 0);
}

void write_results(const Context& context) {
    Writer(context).write();
}

}  // namespace nearmiss::scene
