#include "plugins/Events/Source/layout/constraints.h"

#include <algorithm>

#include "plugins/Events/Source/layout/guess.h"
#include "plugins/Events/Source/layout/moves.h"
#include "runtime/scenario/request/standard_cases.h"

namespace nearmiss::scene {
namespace {

using enum Deed;
using Weight = Constraint::Weight;

// What a unit of each counts for, in metres.
constexpr double per_second = 4;
constexpr double per_half_box = 3;
constexpr double per_unwanted_overlap = 5;

/// By how much `value` is under `least`.
double under(double value, double least) {
    return std::max(0.0, least - value);
}

double crash_time(const Problem& problem, std::size_t a, std::size_t b) {
    return std::min(problem.entries[a].crashes_at, problem.entries[b].crashes_at);
}

void add(const Context& context, std::vector<std::size_t> plans,
         std::function<Residuals(const Problem&)> residuals, Weight weight = Weight::essential) {
    context.problem.constraints.push_back({std::move(plans), std::move(residuals), weight});
}

/// Its moves are large enough to show, and it gets as far as its deeds need.
void add_own(const Context& context, std::size_t own) {
    const Encounter* encounter = context.relations.first_encounter_of(context.problem.plan(own).base.part);
    const bool is_cut_short = encounter && encounter->ending == Ending::contact;
    const bool is_speed_asked = context.part_of(own).asked.has(Key::speed);
    const auto residuals = [=](const Problem& problem) {
        const Motion& motion = problem.motion(own);
        double lack = 0;
        for (const MoveTimes& move : motion.moves) lack += move.lack;
        // It must not start so near a bend that it has slowed for that already.
        const double slowed =
            is_speed_asked ? under(motion.trace[0].speed + same_speed / 2, motion.player.speed) : 0;
        if (is_cut_short || motion.player.final_speed() != 0) return Residuals{lack, slowed};
        return Residuals{lack, slowed, per_second * motion.unfinished,
                         under(motion.trace.samples.back().s, problem.plan(own).must_reach)};
    };
    add(context, {own}, residuals, Weight::detail);
}

/// The other is at least `least` ahead of `own` at one of `clock`'s moments, or behind it for an `away` of
/// -1.
struct Order {
    std::size_t own = 0;
    std::size_t other = 0;
    int away = 1;
    usual::Gap least{};
    bool is_of_centres = false;
    std::size_t clock = 0;
    Moment moment{};
};

void add_order(const Context& context, const Order& order) {
    const Course* course =
        &context.stage.course_of(*context.problem.plan(std::max(order.own, order.other)).road);
    const auto residuals = [=](const Problem& problem) {
        const double time = problem.motion(order.clock).when(order.moment);
        const Along now = along(*course, problem.trace(order.own), problem.trace(order.other), time);
        return Residuals{under(
            now.gap(order.away) + (order.is_of_centres ? now.lengths : 0),
            order.least.least < 0 ? order.least.least : order.least(now.follower_speed(order.away), 0))};
    };
    add(context, {order.own, order.other}, residuals, Weight::detail);
}

void add_place(const Context& context, std::size_t own) {
    const Plan& plan = context.problem.plan(own);
    const Part& part = context.part_of(own);
    const std::size_t anchor = plan.link.anchor;
    const int facing = context.problem.plan(anchor).base.facing;
    if (plan.link.kind == Link::Kind::crossing && part.does(overtake) && !part.is_at(Where::oncoming))
        add_order(context, {anchor, own, -facing, {0, 0, 1}, true});
    if (plan.link.kind != Link::Kind::along || context.relations.parts[plan.base.part].passer > 0) return;
    const bool is_in_line =
        std::abs(plan.offset.value - context.problem.plan(anchor).offset.value) < plan.base.size.width;
    constexpr usual::Gap a_step{0, 0, 1};
    // An asked gap may be as small as it likes, and is reached from half of that.
    const auto asked = asked_gap(part, 1, 1);
    const usual::Gap least = asked ? usual::Gap{0, 0, std::min(*asked / 2, 2.0)}
                             : is_in_line && context.encounter_of(plan.base.part) && !part.does(tailgate)
                                 ? usual::before_conflict
                                 : a_step;
    if (comes_from_behind(part)) add_order(context, {anchor, own, -facing, least, !is_in_line});
    if (part.is_at(Where::ahead) || part.is_at(Where::oncoming)) {
        const Moment moment = is_in_line || plan.link.is_uncovered ? Moment() : plan.link.gap_at;
        add_order(context, {anchor, own, facing, least, !is_in_line, own, moment});
    }
    // They are near each other when the first of them moves over.
    if (part.is_at(Where::beside) && !asked && context.encounter_of(plan.base.part)) {
        const std::size_t mover = plan.find(Step::Kind::offset) ? own : anchor;
        const Moment moment{context.problem.plan(mover).find(Step::Kind::offset)};
        constexpr usual::Gap nearby{0, 0, -15};
        for (const int away : {1, -1}) add_order(context, {anchor, own, away, nearby, true, mover, moment});
    }
    const Encounter* encounter = context.encounter_of(plan.base.part);
    constexpr double in_lane = 0.7;
    if (const auto cuts = plan.find(move_names::cuts_in);
        cuts && !(encounter && encounter->ending == Ending::contact) && !asked)
        add_order(context, {anchor, own, facing, a_step, true, own, {cuts, in_lane}});
}

void add_gap(const Context& context, std::size_t own) {
    const Plan& plan = context.problem.plan(own);
    const Part* part = &context.part_of(own);
    const Link link = plan.link;
    // The request counts it from the ego, also for one that is placed by who overtakes it.
    const std::size_t from = context.relations.parts[plan.base.part].passer > 0 ? 0 : link.anchor;
    const Course* course = &context.stage.course_of(*plan.road);
    const int away = from == link.anchor ? link.away : 1;
    if (link.kind == Link::Kind::along) {
        return add(context, {from, own}, [=](const Problem& problem) {
            const Along now = along(*course, problem.trace(from), problem.trace(own), gap_time(problem, own));
            const double closing = now.closing(away);
            return Residuals{now.gap(away) + overshoot_for(problem, own, closing) -
                             *asked_gap(*part, now.follower_speed(away), closing)};
        });
    }
    // That between two of a group is their own.
    if (!plan.members.empty() && plan.members.front().shift.x < 0) return;
    add(context, {from, own}, [=](const Problem& problem) {
        const Trace &a = problem.trace(from), &b = problem.trace(own);
        const Sample here = a.at(link.gap_at.seconds), there = b.at(link.gap_at.seconds);
        const double apart = clearance({{here.position, here.heading}, a.size.length, a.size.width},
                                       {{there.position, there.heading}, b.size.length, b.size.width});
        return Residuals{apart - *asked_gap(*part, there.speed, there.speed)};
    });
}

/// As it enters the anchor's lane.
void add_entry(const Context& context, std::size_t own) {
    const Plan& plan = context.problem.plan(own);
    const Part* part = &context.part_of(own);
    const std::size_t anchor = plan.link.anchor;
    const Corridor lane = lane_of(context, anchor);
    const Plan& theirs = context.problem.plan(anchor);
    const int away = theirs.cruise < 0 ? -theirs.base.facing : theirs.base.facing;
    const auto gap_at_entry = [=](const Problem& problem) {
        const Along now = along(*lane.course, problem.trace(anchor), problem.trace(own),
                                visit_of(problem.trace(own), lane).enters);
        const double speed = std::abs(now.own_speed), closing = now.closing(away);
        const double usual = usual::gap_share(*part) * usual::joining(speed, closing);
        return Residuals{now.gap(away) - asked_gap(*part, speed, closing).value_or(usual)};
    };
    if (asks_gap(*part))
        add(context, {anchor, own}, gap_at_entry);
    else if (plan.link.joins && !context.relations.first_encounter_of(plan.base.part) && !plan.link.pet)
        add(context, {anchor, own}, gap_at_entry, Weight::preference);
    if (const auto start = part->asked.number(Key::start)) {
        add(context, {own}, [=](const Problem& problem) {
            return Residuals{per_second * (visit_of(problem.trace(own), lane).enters - *start)};
        });
    }
}

/// The one that is asked for. Or a usual one, for a near miss in which nobody does anything to avoid the
/// other, and for vehicles of which nothing is said but that they cross.
void add_pet(const Context& context, std::size_t own) {
    Plan& plan = context.problem.entries[own].plan;
    const Part& part = context.part_of(own);
    const Plan& anchor = context.problem.plan(plan.link.anchor);
    const Encounter* encounter = context.relations.first_encounter_of(plan.base.part);
    const auto evades = [](const Plan& each) {
        return std::ranges::any_of(each.moves, [&](const Move& move) {
            return !move.step.is_optional &&
                   (move.step.kind != Step::Kind::speed || move.shows_at * each.cruise < 0);
        });
    };
    const bool is_plain = !plan.link.joins && !evades(plan) && !evades(anchor) && !asks_gap(part) &&
                          anchor.cruise != 0 && !part.does_any({go_back, stand, reverse}) &&
                          meeting_of(context.problem, own, plan.link.anchor).distance < 1;
    const bool is_near_miss =
        encounter && encounter->ending == Ending::near_miss && encounter->has(anchor.base.part);
    const bool keeps_going = plan.road->is_on_lanes || anchor.cruise < 0 || anchor.road->turns() != 0 ||
                             context.stage.outcome() == Ending::no_contact;
    plan.link.pet = part.asked.number(Key::pet);
    if (!plan.link.pet && is_plain && (is_near_miss || (!encounter && keeps_going)))
        plan.link.pet = context.stage.outcome() == Ending::no_contact ? usual::post_encroachment.gentle
                                                                      : usual::post_encroachment(part);
    if (!plan.link.pet) return;
    const auto residuals = [own, pet = *plan.link.pet](const Problem& problem) {
        return Residuals{per_second * (estimated_pet(problem, own) - problem.entries[own].pet_error - pet)};
    };
    add(context, {plan.link.anchor, own}, residuals,
        part.asked.has(Key::pet) || is_near_miss ? Weight::essential : Weight::preference);
}

/// Across the ego's front, in the frame in which the contact is seen. They touch just before that frame.
void add_impact(const Context& context, std::size_t own, double share) {
    const Course* lane = lane_of(context, 0).course;
    const double side = lane->project(context.problem.trace(own)[0].position).offset > 0 ? 1 : -1;
    add(context, {0, own}, [=](const Problem& problem) {
        constexpr double just_before = 0.003;
        const double time = approach_of(problem.trace(0), problem.trace(own)).time + just_before;
        const Sample ego = problem.trace(0).at(time);
        const double aside =
            nearmiss::cross(ego.forward, problem.trace(own).at(time).position - ego.position);
        return Residuals{side * aside - (0.5 - share) * problem.trace(0).size.width,
                         2 * per_second * (time - time_of_nearest_frame(time))};
    });
}

/// For one that comes over from another lane. In a bend, the two are not in line as they touch.
void add_overlap(const Context& context, std::size_t own, double share) {
    add(
        context, {0, own},
        [=](const Problem& problem) {
            const Trace &ego = problem.trace(0), &other = problem.trace(own);
            const double time = next_frame(approach_of(ego, other).time);
            const double aside =
                nearmiss::cross(ego.at(time).forward, other.at(time).position - ego.at(time).position);
            return Residuals{std::abs(aside) -
                             std::max(0.0, (ego.size.width + other.size.width) / 2 - share * ego.size.width)};
        },
        Weight::detail);
}

/// Where a standard case's target is, as the ego is at a place before the point where their ways cross.
void add_protocol(const Context& context, std::size_t own) {
    const StandardCase* standard = standard_case_of(context.stage.request);
    const Plan& plan = context.problem.plan(own);
    if (!standard || !standard->synchronisation || plan.base.part != 1 ||
        context.part_of(own).asked.has(Key::impact))
        return;
    const Meeting meeting = meeting_of(Stretch{plan.road}, Stretch{&context.stage.way});
    const auto [ego_short, target_past] = *standard->synchronisation;
    const double ego_s =
        meeting.other - context.problem.plan(0).base.size.length / 2 - ego_short * plan.base.size.width;
    const double own_s = meeting.own + (target_past - 0.5) * plan.base.size.length;
    add(context, {0, own}, [=](const Problem& problem) {
        return Residuals{problem.trace(own).at(problem.trace(0).time_at(ego_s).value_or(0)).s - own_s};
    });
}

void add_passing(const Context& context, std::size_t passer, std::size_t passed) {
    constexpr usual::Gap room{0, 0, 1.5};
    const Plan& plan = context.problem.plan(passer);
    const int facing = plan.base.facing;
    const auto out = plan.find(move_names::overtakes), back = plan.find(move_names::returns);
    add_order(context, {passer, passed, facing, room, !out, passer, out ? Moment{out, 1} : Moment()});
    if (back) add_order(context, {passer, passed, -facing, room, false, passer, {back}});
}

/// Until when two plans must not touch. An ego that reacts is left to do so, as is whoever follows another.
double apart_until(const Context& context, std::size_t earlier, std::size_t own) {
    const Problem& problem = context.problem;
    const Relations& relations = context.relations;
    const bool is_closure = context.role_of(own) == Role::closure;
    if (is_follower(context, own) || is_follower(context, earlier)) return 0;
    if (earlier > 0)
        return !is_closure && asks_gap(context.part_of(own)) && asks_gap(context.part_of(earlier)) ? 0
                                                                                                   : HUGE_VAL;
    const Link& link = problem.plan(own).link;
    if (relations.first_encounter_of(0) || link.pet || (link.kind == Link::Kind::fixed)) return HUGE_VAL;
    const std::vector<MoveTimes>& moves = problem.motion(0).moves;
    if (moves.empty() || link.kind != Link::Kind::along) return 0;
    const bool passes = relations.passed_by(0) == problem.plan(own).base.part;
    if (is_closure || passes) return HUGE_VAL;
    return std::ranges::max(moves, {}, &MoveTimes::end).end + 2 * usual::reaction;
}

/// Of two who are to meet, it is the others of their groups that must not touch.
void add_apart(const Context& context, std::size_t earlier, std::size_t own, bool do_meet) {
    const double until = do_meet ? 0 : apart_until(context, earlier, own);
    const bool do_meet_later = std::ranges::any_of(context.relations.encounters, [&](const Encounter& each) {
        return each.has(context.problem.plan(earlier).base.part) &&
               each.has(context.problem.plan(own).base.part);
    });
    add(context, {earlier, own}, [=](const Problem& problem) {
        constexpr double margin = 0.05;
        // A third should not be part of the same impact.
        constexpr double aftermath = 0.4;
        const double end =
            std::min(until, crash_time(problem, earlier, own) + (do_meet_later ? 0 : aftermath));
        const Motion &a = problem.motion(earlier), &b = problem.motion(own);
        double least = approach_of(a.trace, b.trace, end).least;
        for (const Trace& member : a.members)
            least = std::min(least, approach_of(member, b.trace, end).least);
        for (const Trace& member : b.members)
            least = std::min(least, approach_of(a.trace, member, end).least);
        return Residuals{per_unwanted_overlap * under(least, margin)};
    });
}

void add_contact(const Context& context, const Encounter& encounter, std::size_t a, std::size_t b) {
    constexpr double depth = 0.08, earliest = 1;
    const auto face_of = [&](std::size_t plan) {
        // A blow behind its rear axle turns a vehicle round.
        if (plan == b && is_spun_by(encounter, context.stage.request))
            return std::optional(
                context.part_of(plan).asked.choice<Face>(Key::contact_on).value_or(Face::rear));
        const Encounter* first = context.relations.first_encounter_of(context.problem.plan(plan).base.part);
        return !encounter.is_later || !first ? context.part_of(plan).asked.choice<Face>(Key::contact_on)
                                             : std::nullopt;
    };
    const bool is_later = encounter.is_later;
    const StandardCase* standard = standard_case_of(context.stage.request);
    const bool is_timed_by_request = asks_gap(context.part_of(a)) || asks_gap(context.part_of(b)) ||
                                     (standard && standard->synchronisation);
    add(context, {a, b}, [=](const Problem& problem) {
        const Approach approach = approach_of(problem.trace(a), problem.trace(b));
        const double first = is_later              ? crash_time(problem, a, b) + frame_seconds
                             : is_timed_by_request ? 0
                                                   : earliest;
        return Residuals{2 * under(-approach.least, depth), per_second * under(approach.time, first)};
    });
    const auto details = [=, faces = std::array{face_of(a), face_of(b)}](const Problem& problem) {
        // Its check asks for a half.
        constexpr double at_face = 0.65;
        const double time = approach_of(problem.trace(a), problem.trace(b)).time;
        Residuals residuals{};
        for (std::size_t side = 0; side < 2; ++side) {
            const std::size_t own = side == 0 ? a : b, other = side == 0 ? b : a;
            const Plan& plan = problem.plan(own);
            if (problem.entries[own].is_settled) continue;
            residuals[side] = per_second * under(time, problem.motion(own).all_shown(plan) + frame_seconds);
            if (!is_timed_by_request)
                residuals[2 + side] = under(problem.trace(own).at(time).s, plan.must_reach);
            if (!faces[side]) continue;
            const Vec2 place = place_on(problem.trace(own), problem.trace(other), time);
            const double towards =
                std::array{place.x, -place.x, place.y, -place.y}[static_cast<std::size_t>(*faces[side])];
            residuals[4 + side] = per_half_box * under(towards, at_face);
        }
        return residuals;
    };
    add(context, {a, b}, details, Weight::detail);
}

/// The one of two whose first move is to brake for the other's first move. None if neither's is.
std::optional<std::size_t> answering_plan(const Problem& problem, std::size_t striker, std::size_t struck) {
    if (problem.plan(striker).moves.empty() || problem.plan(struck).moves.empty()) return std::nullopt;
    for (const std::size_t plan : {striker, struck}) {
        const Move& first = problem.plan(plan).moves.front();
        const bool brakes =
            first.step.kind == Step::Kind::speed && first.shows_at < 0 && problem.plan(plan).cruise > 0;
        const bool is_followed =
            plan == struck && problem.plan(striker).moves.front().step.kind == Step::Kind::speed;
        if (brakes && first.wait.is_free() && !is_followed) return plan;
    }
    return std::nullopt;
}

void add_miss(const Context& context, const Encounter& encounter, std::size_t a, std::size_t b) {
    // A clearance under 1.5 m counts as a near miss.
    const bool is_near = encounter.ending == Ending::near_miss;
    const double nearest = is_near ? 0.4 : 1, farthest = is_near ? 1.2 : 5;
    const auto residuals = [=](const Problem& problem) {
        // It is their moves that bring them so near, and not how they start.
        double begun = 1;
        for (const std::size_t plan : {a, b}) {
            if (!problem.motion(plan).moves.empty())
                begun = std::max(begun, problem.motion(plan).moves.front().start);
        }
        const auto from_then = [&](std::size_t plan) {
            Trace trace = problem.trace(plan);
            trace.samples.erase(trace.samples.begin(),
                                trace.samples.begin() + std::min(frame_nearest(begun), trace.last_frame()));
            return trace;
        };
        return Residuals{
            per_unwanted_overlap * under(approach_of(problem.trace(a), problem.trace(b)).least, nearest),
            under(farthest, approach_of(from_then(a), from_then(b)).least)};
    };
    add(context, {a, b}, residuals);
    if (const auto answering = answering_plan(context.problem, a, b)) {
        const auto order = [late = *answering, early = *answering == a ? b : a](const Problem& problem) {
            const double delay =
                problem.motion(late).moves.front().start - problem.motion(early).moves.front().start;
            return Residuals{per_second * under(delay, usual::reaction / 2)};
        };
        add(context, {a, b}, order, Weight::detail);
    }
}

}  // namespace

double estimated_pet(const Problem& problem, std::size_t plan) {
    const std::size_t anchor = problem.plan(plan).link.anchor;
    const auto path_of = [&](std::size_t index) {
        const Player& player = problem.motion(index).player;
        return Corridor{player.way->course.get(), player.offset, player.size.width / 2};
    };
    return visit_of(problem.trace(anchor), path_of(plan)).enters -
           visit_of(problem.trace(plan), path_of(anchor)).leaves;
}

bool is_follower(const Context& context, std::size_t plan) {
    const Plan& own = context.problem.plan(plan);
    const Plan& anchor = context.problem.plan(own.link.anchor);
    const bool is_in_encounter = std::ranges::any_of(
        context.relations.encounters, [&](const Encounter& each) { return each.has(own.base.part); });
    const bool merges = own.link.kind == Link::Kind::straight &&
                        joins_by_ramp(context.stage.request.ego(), context.stage.request);
    const bool is_in_line = own.link.kind == Link::Kind::along && own.base.facing == anchor.base.facing &&
                            std::abs(own.offset.value - anchor.offset.value) < 1;
    return plan > 0 && (merges || is_in_line) && own.link.away * anchor.base.facing < 0 && own.cruise > 0 &&
           !is_in_encounter && !context.part_of(plan).does(overtake);
}

void add_constraints_of(const Context& context, const Encounter& encounter) {
    const std::size_t a = *context.plan_of(encounter.striker), b = *context.plan_of(encounter.struck);
    if (encounter.ending == Ending::contact) return add_contact(context, encounter, a, b);
    if (!context.problem.plan(std::max(a, b)).link.pet) add_miss(context, encounter, a, b);
}

void add_constraints(const Context& context) {
    const Problem& problem = context.problem;
    const std::size_t own = problem.entries.size() - 1;
    const Plan& plan = problem.plan(own);
    const Part& part = context.part_of(own);
    add_own(context, own);
    if (own == 0) return;
    add_place(context, own);
    if (plan.link.kind == Link::Kind::crossing) {
        add_pet(context, own);
        add_entry(context, own);
        add_protocol(context, own);
        if (const auto share = part.asked.number(Key::impact); share && context.encounter_of(plan.base.part))
            add_impact(context, own, *share);
    } else if (asks_gap(part) && plan.link.kind != Link::Kind::fixed) {
        add_gap(context, own);
    }
    if (const auto share = part.asked.number(Key::impact);
        share && plan.link.kind == Link::Kind::along && part.does_any({drift, cross_centre}))
        add_overlap(context, own, *share);
    if (const auto clearance = part.asked.number(Key::clearance)) {
        add(context, {0, own}, [=](const Problem& now) {
            constexpr double leeway = 0.08;
            const double miss = approach_of(now.trace(0), now.trace(own)).least - *clearance;
            return Residuals{under(miss, -leeway) + under(-miss, -leeway)};
        });
    }
    const Encounter* first = context.encounter_of(plan.base.part);
    if (const auto passer = context.plan_of(context.relations.parts[plan.base.part].passer); passer && !first)
        add_passing(context, *passer, own);
    if (const auto hidden = context.first_crossing();
        hidden && context.role_of(own) == Role::screen && part.does(hide)) {
        const auto residuals = [=](const Problem& now) {
            constexpr int frames = 8;
            constexpr double depth = 0.1;
            const double until = now.plan(*hidden).link.meets_at;
            return Residuals{under(
                -lack_of_cover(now.trace(own), now.trace(0), now.trace(*hidden), frames, until), depth)};
        };
        add(context, {0, *hidden, own}, residuals, Weight::detail);
    }
    for (std::size_t earlier = 0; earlier < own; ++earlier) {
        const auto encounter = std::ranges::find_if(context.relations.encounters, [&](const Encounter& each) {
            return !each.is_later && each.has(plan.base.part) &&
                   context.plan_of(each.other_than(plan.base.part)) == earlier &&
                   context.plan_of(plan.base.part) == own;
        });
        const bool do_meet = encounter != context.relations.encounters.end();
        if (do_meet) add_constraints_of(context, *encounter);
        add_apart(context, earlier, own, do_meet && !plan.link.pet);
    }
}

}  // namespace nearmiss::scene
