#include "plugins/Events/Source/layout/guess.h"

#include <algorithm>

#include "plugins/Events/Source/layout/measures.h"
#include "plugins/Events/Source/layout/moves.h"
#include "runtime/metrics/request/ego_frame.h"

namespace nearmiss::scene {
namespace {

using enum Deed;

/// From the bumper of one who waits to its stop line, in metres.
constexpr double before_line = 0.8;
/// Two directions with a cosine above this are along one road.
constexpr double parallel = 0.7;

Plan& plan_at(const Context& context, std::size_t index) {
    return context.problem.entries[index].plan;
}

/// +1 if it goes along its way, and -1 if against it.
int direction_of(const Plan& plan) {
    return plan.cruise < 0 ? -plan.base.facing : plan.base.facing;
}

/// Slowing for a bend makes it late, so that takes a few attempts.
void pass_through(const Context& context, std::size_t index, double s, double time) {
    constexpr int most_attempts = 6;
    constexpr double near_enough = 1e-3;
    Plan& plan = plan_at(context, index);
    plan.is_held = false;
    plan.at_station = {.seconds = time};
    plan.station = {Unknown::Sort::station, s, -HUGE_VAL, HUGE_VAL};
    for (int attempt = 0; attempt < most_attempts; ++attempt) {
        context.problem.update(index);
        const double miss = s - context.problem.trace(index).at(time).s;
        if (std::abs(miss) < near_enough || attempt + 1 == most_attempts) break;
        plan.station.value += miss;
    }
}

/// It stands at its stop line, or at the start of its line across the road.
void hold_at_line(const Context& context, std::size_t index) {
    constexpr double leeway = 0.7, creeping = 6;
    Plan& plan = plan_at(context, index);
    const Way& way = *plan.base.way;
    const bool is_line = !plan.road->is_on_lanes;
    const double s = is_line ? 0 : way.s_in - plan.base.size.length / 2 - before_line;
    plan.station = {Unknown::Sort::station, s, s - (is_line ? leeway : creeping), s + leeway};
    plan.at_station = *plan.stop;
    plan.is_held = true;
    context.problem.update(index);
}

bool waits_at_line(const Context& context, const Plan& plan) {
    return plan.stop && (!plan.road->is_on_lanes || context.stage.is_at_grade());
}

/// Moves all its moves in time, as far as that is open.
void delay(const Context& context, std::size_t index, double seconds) {
    Plan& plan = plan_at(context, index);
    if (plan.moves.empty()) return;
    plan.moves.front().wait.set(plan.moves.front().wait.value + seconds);
    context.problem.update(index);
}

/// By how much its moves can come earlier, and still leave the test a calm start.
double slack_of(const Plan& plan) {
    constexpr double calm_start = 1.5;
    if (plan.moves.empty() || !plan.moves.front().wait.is_free()) return 0;
    return std::max(0.0, plan.moves.front().wait.value - calm_start);
}

/// The time at which its moves are best ended by an encounter: once all show, and for a near miss once it has
/// finished braking. None if it has none.
std::optional<double> climax_of(const Problem& problem, std::size_t index, Ending ending) {
    constexpr double into_move = 0.3, into_evasion = 0.7, standing = 0.8;
    const Plan& plan = problem.plan(index);
    std::optional<double> time;
    for (std::size_t i = 0; i < plan.moves.size(); ++i) {
        const Move& move = plan.moves[i];
        const MoveTimes& times = problem.motion(index).moves[i];
        const bool is_speed = move.step.kind == Step::Kind::speed;
        const bool slows = is_speed && move.shows_at * plan.cruise < 0;
        const bool is_afterwards =
            (move.step.is_optional && !slows) || (!is_speed && move.shows_at == 0 && i > 0);
        if (is_afterwards || (is_speed && plan.find(Step::Kind::spin))) continue;
        const double share = ending == Ending::contact ? into_move : slows ? 1 : into_evasion;
        const double own =
            times.shown == times.end ? times.end + standing : std::lerp(times.shown, times.end, share);
        time = std::max(time.value_or(0), own);
    }
    return time;
}

/// In a near miss, one who brakes for a moving vehicle need not stop.
void match_speed(const Context& context, std::size_t follower, std::size_t leader) {
    constexpr double share = 0.8, least_loss = 4;
    Plan& plan = plan_at(context, follower);
    const Player& other = context.problem.motion(leader).player;
    const auto brakes = std::ranges::find_if(plan.moves.rbegin(), plan.moves.rend(), [](const Move& move) {
        return move.step.kind == Step::Kind::speed && move.shows_at < 0;
    });
    if (brakes == plan.moves.rend() || other.facing != plan.base.facing || other.final_speed() < 0) return;
    brakes->to.set(std::min(share * other.final_speed(), plan.cruise - least_loss));
    context.problem.update(follower);
}

/// Times two plans so that they are at one place at one time. The other is timed anew only if it is the ego,
/// and nobody has been placed by it yet.
class Meeter {
public:
    Meeter(const Context& context, std::size_t own, std::size_t other, const Encounter* encounter)
        : context_(context),
          problem_(context.problem),
          own_(own),
          other_(other),
          encounter_(encounter),
          is_other_free_(other == 0 && own == 1),
          crosses_(plan(own).base.way != plan(other).base.way || std::isfinite(plan(other).must_reach)) {
        if (!crosses_) return;
        meeting_ = meeting_of(problem_, own, other);
        const Pose here = plan(own).base.way->pose_at(meeting_.own),
                   there = plan(other).base.way->pose_at(meeting_.other);
        alignment_ = std::cos(here.heading - there.heading);
    }

    /// At `asked`, or else as soon as both can.
    void meet(std::optional<double> asked = {}) {
        for (const std::size_t index : {own_, other_}) {
            const Plan& each = plan(index);
            if ((index == own_ || is_other_free_) && crosses_ && each.goes_on &&
                waits_at_line(context_, each))
                hold_at_line(context_, index);
        }
        if (encounter_ && encounter_->ending != Ending::contact && alignment_ > parallel) {
            const bool is_ahead = away() * direction_of(plan(other_)) > 0;
            if (!is_ahead || is_other_free_)
                match_speed(context_, is_ahead ? other_ : own_, is_ahead ? own_ : other_);
        }
        const auto [own_s, other_s] = stations();
        const double time = asked.value_or(earliest_time(own_s, other_s));
        if (is_other_free_) bring(other_, crosses_ ? std::optional(other_s) : std::nullopt, time);
        bring(own_, crosses_ ? own_s : own_s + problem_.trace(other_).at(time).s, time);
        plan_at(context_, own_).link.meets_at = time;
        if (is_other_free_) plan_at(context_, other_).link.meets_at = time;
    }

private:
    const Plan& plan(std::size_t index) const { return problem_.plan(index); }
    bool is_contact() const { return !encounter_ || encounter_->ending == Ending::contact; }

    /// On which side of the other it is along that one's way, if they are on one road.
    int away() const {
        const Part& part = context_.part_of(own_);
        const Plan &own = plan(own_), &other = plan(other_);
        const double own_speed = (alignment_ < 0 ? -1 : 1) * direction_of(own) * std::abs(own.cruise),
                     other_speed = direction_of(other) * std::abs(other.cruise);
        if (own_speed * other_speed < 0) return direction_of(other);
        if (part.does(cut_in) && !is_contact()) return other.base.facing;
        // One who brakes for another that comes over is behind it.
        if (!is_contact() && !part.is_at(Where::ahead) && other.find(Step::Kind::offset) &&
            own.find(Step::Kind::speed))
            return -other.base.facing;
        if (other_ == own.link.anchor && (part.is_at(Where::ahead) || comes_from_behind(part)))
            return own.link.away;
        if (own_speed != other_speed) return own_speed < other_speed ? 1 : -1;
        return (encounter_ && encounter_->striker == own.base.part ? -1 : 1) * direction_of(other);
    }

    /// Of each, as they touch. On one way, only the first is set, and counts from the other's.
    std::pair<double, double> stations() const {
        constexpr double touching = 0.02, abreast_share = 0.4, near_miss = 0.9;
        const Plan &own = plan(own_), &other = plan(other_);
        const Part& part = context_.part_of(own_);
        const double spare = is_contact() ? -touching : near_miss;
        Meeting at = meeting_;
        if (std::abs(alignment_) > parallel) {
            const bool is_abreast =
                part.is_at(Where::beside) && (is_contact() || !part.does_any({cut_in, change_lane}));
            const double lengths = (own.base.size.length + other.base.size.length) / 2;
            at.own +=
                (alignment_ < 0 ? -1 : 1) * away() * (is_abreast ? abreast_share * lengths : lengths + spare);
        } else if (encounter_ && encounter_->striker == own.base.part &&
                   (own.road->is_on_lanes || other.cruise == 0)) {
            at.own -= direction_of(own) * ((own.base.size.length + other.base.size.width) / 2 + spare);
        } else {
            at.other -= direction_of(other) * ((other.base.size.length + own.base.size.width) / 2 + spare);
            at.own += (part.asked.number(Key::impact).value_or(0.5) - 0.5) * other.base.size.width;
        }
        return {at.own, at.other};
    }

    /// When it would be ready for the meeting, as it is timed now.
    std::optional<double> ready_at(std::size_t index, double s) const {
        const Plan& own = plan(index);
        if (own.is_held && own.goes_on && crosses_) {
            // One who turns back, or stays, never gets there.
            const std::vector<MoveTimes>& moves = problem_.motion(index).moves;
            return problem_.trace(index).time_at(s).value_or(
                moves[std::min<std::size_t>(1, moves.size() - 1)].end + 2);
        }
        return encounter_ ? climax_of(problem_, index, encounter_->ending) : std::nullopt;
    }

    double earliest_time(double own_s, double other_s) const {
        constexpr double before_gap = 2.5;
        if (crosses_ && !is_other_free_) {
            if (const auto time = problem_.trace(other_).time_at(other_s)) return *time;
        }
        const Part& part = context_.part_of(own_);
        const double speed = std::abs(plan(other_).cruise);
        const bool passes_ego_first =
            other_ == 0 && !encounter_ && context_.relations.first_encounter_of(plan(own_).base.part);
        double time =
            std::max({passes_ego_first ? 2 * usual::meeting : usual::meeting,
                      ready_at(own_, own_s).value_or(0) - slack_of(plan(own_)),
                      ready_at(other_, other_s).value_or(0) - (is_other_free_ ? slack_of(plan(other_)) : 0)});
        // A slow one still starts before its stop line.
        for (const auto& [index, s] : {std::pair(own_, own_s), std::pair(other_, other_s)}) {
            const Plan& each = plan(index);
            if (crosses_ && each.road->is_on_lanes && !each.is_held && std::abs(each.cruise) > 1 &&
                context_.stage.is_at_grade() && each.base.facing * each.cruise > 0)
                time =
                    std::max(time, (s - each.base.way->s_in + each.base.size.length) / std::abs(each.cruise));
        }
        // One that stops and goes on has done so first, and one that overtakes needs time to.
        if (!encounter_ && plan(other_).goes_on && !plan(other_).is_held)
            time = std::max(time, problem_.motion(other_).moves.back().end + before_gap);
        if (part.does(overtake)) time += before_gap;
        if (const auto gap = asked_gap(part, speed, speed); gap && speed > 1)
            time = std::max(time, *gap / speed + before_gap);
        return next_frame(time);
    }

    void bring(std::size_t index, std::optional<double> s, double time) const {
        Plan& own = plan_at(context_, index);
        const bool is_held = own.is_held && own.goes_on && crosses_;
        if (const auto ready = ready_at(index, s.value_or(0))) delay(context_, index, time - *ready);
        if (index == own_ && own.road->is_on_lanes) defer_moves(is_held, time);
        if (s && !is_held) pass_through(context_, index, *s, time);
    }

    /// What it does besides crossing or joining comes just after that.
    void defer_moves(bool is_held, double time) const {
        constexpr double after = 0.5;
        Plan& own = plan_at(context_, own_);
        const std::size_t first =
            is_held ? own.stop->move.value_or(0) + 1 + (own.stop->share > 0 ? 1 : 0) : 0;
        if (first >= own.moves.size() || (encounter_ && !own.moves[first].step.is_optional) ||
            (encounter_ && own.moves[first].shows_at < 0))
            return;
        Move& move = own.moves[first];
        move.wait.most = std::max(move.wait.most, time + after);
        move.wait.set(move.wait.value + time + after - problem_.motion(own_).moves[first].start);
        move.step.is_at_a_place = true;
        problem_.update(own_);
    }

    const Context& context_;
    Problem& problem_;
    std::size_t own_;
    std::size_t other_;
    const Encounter* encounter_;
    bool is_other_free_;
    bool crosses_;
    Meeting meeting_;
    double alignment_ = 1;  ///< The cosine of the angle between their ways there.
};

/// The gap counts as the plan's event begins: its move into the anchor's lane, or else its first move. It
/// counts at the start for one who does nothing, or does it at an asked time and at a speed of its own.
/// Returns whether it is the first of these.
bool choose_gap_time(const Context& context, std::size_t index) {
    Plan& plan = plan_at(context, index);
    const Plan& anchor = context.problem.plan(plan.link.anchor);
    const Part& part = context.part_of(index);
    if (plan.link.kind == Link::Kind::straight) {
        const auto frames = frames_in_junction(
            context.stage.map, context.stage.track_of(player_of(anchor, context.problem.last_frame())));
        const bool merges = joins_by_ramp(context.stage.request.ego(), context.stage.request);
        plan.link.gap_at = {.seconds =
                                frames ? time_of(merges ? frames->second : frames->first) : usual::meeting};
        return false;
    }
    if (plan.link.is_uncovered) {
        plan.link.gap_at = {anchor.find(Step::Kind::offset)};
        return false;
    }
    const auto sideways = plan.find(Step::Kind::offset);
    const bool is_aside =
        std::abs(plan.offset.value - anchor.offset.value) >= context.stage.across_of(*plan.road).half_width();
    if (sideways && is_aside &&
        part.does_any({cut_in, merge, drift, cross_centre, change_lane, pull_out, cut_out})) {
        plan.link.gap_at = {sideways};
        plan.link.away = anchor.base.facing;
        return true;
    }
    const bool has_own_speed =
        std::abs(plan.base.facing * plan.speed.value - anchor.speed.value) > same_speed;
    if (!plan.moves.empty() && !plan.moves.front().step.is_optional &&
        !(part.asked.has(Key::start) && has_own_speed))
        plan.link.gap_at = {0};
    return false;
}

double usual_gap(const Context& context, std::size_t index, const Along& now, bool enters) {
    const Plan& plan = context.problem.plan(index);
    const Plan& anchor = context.problem.plan(plan.link.anchor);
    const Part& part = context.part_of(index);
    const double speed = std::abs(now.own_speed), closing = now.closing(plan.link.away);
    const double abreast = -2 * now.lengths / 3;
    const bool is_oncoming = plan.base.facing != anchor.base.facing;
    const bool is_aside = std::abs(plan.offset.value - anchor.offset.value) > plan.base.size.width;
    if (plan.link.is_uncovered) return usual::uncovering(speed, closing);
    if (plan.link.kind == Link::Kind::straight)
        return part.is_at(Where::beside) ? abreast : usual::merging(std::abs(plan.cruise), 0);
    if (is_oncoming && (enters || plan.find(move_names::returns)))
        return usual::drifting_into_oncoming(speed, closing);
    if (enters && part.does(drift)) return abreast;
    if (enters && closing < 0) return usual::joining(0, -closing);
    if (enters) return usual::gap_share(part) * usual::cutting_in(speed, closing);
    if (part.does(tailgate) || context.stage.request.ego().does(tailgate))
        return usual::tailgating(speed, closing);
    if (closing > 1) {
        if (comes_from_behind(part)) return usual::coming_from_behind(speed, closing);
        return (is_oncoming || context.stage.request.scene.has(Key::crest)
                    ? usual::oncoming
                    : usual::catching_up)(speed, closing);
    }
    if (part.is_at(Where::beside) || (is_aside && !part.asked.has(Key::place) && speed > 1)) return abreast;
    return usual::following(speed, closing);
}

void place_by_gap(const Context& context, std::size_t index, bool enters) {
    const Problem& problem = context.problem;
    const Plan& plan = problem.plan(index);
    const Link& link = plan.link;
    const Part& part = context.part_of(index);
    const Course& course = context.stage.course_of(*plan.road);
    const bool counts_then = asks_gap(part) || enters || link.is_uncovered ||
                             link.kind == Link::Kind::straight || plan.find(move_names::returns);
    const double time = counts_then ? gap_time(problem, index) : 0;
    const double s = course.project(problem.trace(link.anchor).at(time).position).s;
    // The speeds are those at which it goes there.
    pass_through(context, index, s, time);
    const Along now = along(course, problem.trace(link.anchor), problem.trace(index), time);
    const double closing = now.closing(link.away);
    constexpr double tenths = 10;
    double gap = asked_gap(part, now.follower_speed(link.away), closing)
                     .value_or(std::round(tenths * usual_gap(context, index, now, enters)) / tenths);
    if (link.kind == Link::Kind::straight && !plan.members.empty() && plan.members.front().shift.x < 0)
        gap = -plan.members.front().shift.x / 2 - now.lengths;
    // An ego that is told to stop does so before whatever stands ahead of it.
    const Trace& ego = problem.trace(0);
    if (!counts_then && link.anchor == 0 && link.away > 0 && plan.cruise == 0 &&
        ego.samples.back().speed == 0)
        gap = std::max(ego.samples.back().s - ego[0].s, 0.0) + usual::in_group(0, 0) + 1;
    pass_through(context, index, s + link.away * (gap + now.lengths - overshoot_for(problem, index, closing)),
                 time);
}

/// After it has passed the other, or has come far enough ahead to cut in.
void time_return(const Context& context, std::size_t passer, std::size_t passed) {
    constexpr double room = 5;
    Plan& plan = plan_at(context, passer);
    const auto move =
        plan.find(move_names::returns) ? plan.find(move_names::returns) : plan.find(move_names::cuts_in);
    if (!move || *move == 0) return;
    const Motion &own = context.problem.motion(passer), &other = context.problem.motion(passed);
    const Trace& last = other.members.empty() ? other.trace : other.members.back();
    int frame = frame_nearest(own.moves[*move].start - plan.moves[*move].wait.value);
    while (frame < own.trace.last_frame() &&
           own.trace[frame].s - last[frame].s < (own.trace.size.length + last.size.length) / 2 + room)
        ++frame;
    Unknown& wait = plan.moves[*move].wait;
    wait.most = time_of(own.trace.last_frame());
    wait.set(frame < own.trace.last_frame() ? wait.value + time_of(frame) - own.moves[*move].start
                                            : wait.value);
    context.problem.update(passer);
}

/// It is just behind the oncoming one who overtakes it, as that one returns to its lane.
void place_passed(const Context& context, std::size_t index) {
    constexpr double room = 3;
    const Plan& plan = context.problem.plan(index);
    const Plan& passer = context.problem.plan(plan.link.anchor);
    const auto returns = passer.find(move_names::returns);
    const double time =
        returns ? context.problem.motion(plan.link.anchor).moves[*returns].start : 2 * usual::meeting;
    const double lengths = (plan.base.size.length + passer.base.size.length) / 2;
    pass_through(context, index,
                 context.problem.trace(plan.link.anchor).at(time).s - passer.base.facing * (lengths + room),
                 time);
}

/// Where whoever has to leave the lane has done so.
void place_closure(const Context& context, std::size_t index) {
    double s = context.problem.trace(0).at(usual::meeting).s;
    for (std::size_t other = 0; other < index; ++other) {
        const Motion& motion = context.problem.motion(other);
        if (const Step* change = motion.player.first(Step::Kind::offset)) s = motion.trace.at(change->end).s;
    }
    const double stands =
        context.problem.motion(0).player.final_speed() == 0 ? context.problem.trace(0).samples.back().s : s;
    pass_through(context, index, std::max(s, stands) + context.problem.plan(0).base.size.length, 0);
}

void place_crossing(const Context& context, std::size_t index, const Encounter* encounter) {
    Plan& plan = plan_at(context, index);
    const Part& part = context.part_of(index);
    const std::size_t other =
        encounter ? *context.plan_of(encounter->other_than(plan.base.part)) : plan.link.anchor;
    if (takes_turns(context.stage.request, part) ||
        (!encounter && ends_standing(part) && plan.stop && !plan.goes_on)) {
        constexpr double seconds_each = 3;
        if (plan.goes_on) plan.moves.back().wait.set(seconds_each * static_cast<double>(index));
        plan.link.kind = Link::Kind::fixed;
        return hold_at_line(context, index);
    }
    Meeter meeter(context, index, other, encounter);
    meeter.meet();
    if (const auto start = part.asked.number(Key::start); start && plan.link.kind == Link::Kind::crossing) {
        const Visit visit = visit_of(context.problem.trace(index), lane_of(context, plan.link.anchor));
        meeter.meet(std::max(next_frame(plan.link.meets_at + *start - visit.enters), frame_seconds));
    }
    // One who is to meet a third does so before the ego gets there.
    if (!encounter && context.relations.first_encounter_of(plan.base.part)) {
        const double egos = plan.link.meets_at, time = std::max(egos - usual::meeting, usual::start);
        if (plan.is_held) return delay(context, index, time - egos);
        pass_through(context, index, context.problem.trace(index).at(egos).s, time);
        if (const auto climax = climax_of(context.problem, index, Ending::contact))
            delay(context, index, time - *climax);
    }
}

}  // namespace

Meeting meeting_of(const Problem& problem, std::size_t own, std::size_t other) {
    const auto stretch_of = [&](std::size_t index) {
        const Plan& plan = problem.plan(index);
        const auto sideways = plan.find(Step::Kind::offset);
        return Stretch{plan.base.way, sideways ? plan.moves[*sideways].to.value : plan.offset.value,
                       plan.must_reach};
    };
    const Way& way = *problem.plan(own).base.way;
    if (way.s_out > way.s_in) return meeting_of(stretch_of(own), stretch_of(other));
    const Meeting theirs = meeting_of(stretch_of(other), stretch_of(own));
    return {theirs.other, theirs.own, theirs.distance};
}

double overshoot_for(const Problem& problem, std::size_t plan, double closing_speed) {
    constexpr double metres = 0.02;
    const bool triggers = gap_time(problem, plan) > 0 || problem.plan(plan).link.is_uncovered;
    return triggers ? metres * std::clamp(closing_speed, -1.0, 1.0) : 0;
}

void place_ego(const Context& context) {
    constexpr double at_the_place = 5, at_a_junction = 4, slowly = 2.5, past_a_junction = 8, slow_speed = 7;
    const Stage& stage = context.stage;
    const Request& request = stage.request;
    const Plan& plan = context.problem.plan(0);
    const bool is_about_junction = needs_junction(request.ego()) || has_role(request, Role::junction) ||
                                   has_role(request, Role::across) || joins_by_ramp(request.ego(), request);
    if (waits_at_line(context, plan) && (plan.goes_on || !std::isfinite(plan.must_reach)))
        return hold_at_line(context, 0);
    const double speed = std::abs(plan.cruise);
    const double time = stage.place.radius == 0 || request.others().empty() ? at_the_place
                        : !is_about_junction ? past_a_junction
                                             : std::clamp(speed / slow_speed * slowly, 0.5, at_a_junction);
    pass_through(context, 0, plan.base.way->s_in - plan.base.size.length / 2 - before_line, time);
}

void place_last(const Context& context) {
    const std::size_t index = context.problem.entries.size() - 1;
    Plan& plan = plan_at(context, index);
    const Part& part = context.part_of(index);
    const Relation& relation = context.relations.parts[plan.base.part];
    const Encounter* encounter = context.encounter_of(plan.base.part);
    context.problem.update(index);
    if (plan.link.kind == Link::Kind::fixed) return;
    if (plan.link.kind == Link::Kind::crossing) return place_crossing(context, index, encounter);
    const bool enters = choose_gap_time(context, index);
    const bool is_passed = relation.passer == 0 && context.problem.plan(0).find(move_names::overtakes);
    if (relation.passer > 0 && plan.link.anchor > 0) {
        place_passed(context, index);
    } else if (context.role_of(index) == Role::closure && !asks_gap(part)) {
        place_closure(context, index);
    } else if (encounter && !asks_gap(part) && !is_passed && !plan.link.is_uncovered) {
        Meeter(context, index, *context.plan_of(encounter->other_than(plan.base.part)), encounter).meet();
        // It stands where the other has got to.
        if (part.is_at(Where::roadside) && encounter->ending == Ending::contact) {
            const Trace& other =
                context.problem.trace(*context.plan_of(encounter->other_than(plan.base.part)));
            plan.offset.set(
                context.stage.course_of(*plan.road).project(other.at(plan.link.meets_at).position).offset);
            context.problem.update(index);
        }
    } else {
        if (plan.link.kind == Link::Kind::straight && !plan.moves.empty())
            delay(context, index, gap_time(context.problem, index) - 2 - plan.moves.front().wait.value);
        place_by_gap(context, index, enters);
    }
    if (is_passed) time_return(context, 0, index);
    if (plan.find(move_names::overtakes)) time_return(context, index, plan.link.anchor);
}

void place_before_wreck(const Context& context, std::size_t plan, std::size_t wreck) {
    constexpr double farthest = 1.2, share = 0.5;
    const Problem& problem = context.problem;
    const Trace& trace = problem.trace(wreck);
    int frame = frame_nearest(next_frame(problem.entries[wreck].crashes_at));
    const Vec2 from = trace[frame].position;
    const double slide = std::min(farthest, share * distance(from, trace.samples.back().position));
    while (frame < trace.last_frame() && distance(from, trace[frame].position) < slide) ++frame;
    const Course& course = context.stage.course_of(*problem.plan(plan).base.way);
    const double s = course.project(trace[frame].position).s;
    const bool is_oncoming =
        problem.plan(plan).cruise != 0 && problem.trace(plan)[0].s < course.project(from).s;
    const int away = is_oncoming || s < course.project(from).s ? -1 : 1;
    pass_through(context, plan, s + away * along(course, trace, problem.trace(plan), time_of(frame)).lengths,
                 time_of(frame));
}

}  // namespace nearmiss::scene
