#include "plugins/Events/Source/layout/options.h"

#include <algorithm>

#include "plugins/Events/Source/layout/moves.h"
#include "plugins/Events/Source/layout/speeds.h"
#include "plugins/Events/Source/layout/starts.h"
#include "runtime/core/error.h"

namespace nearmiss::scene {
namespace {

using enum Deed;

Plan blank_plan(const Stage& stage, std::size_t part, const Start& start) {
    Plan plan{.base = {{stage.request.parts[part].kind(), stage.sizes[part], start.way, stage.grip}, part},
              .road = start.way,
              .offset = {Unknown::Sort::offset, start.offset, start.least, start.most},
              .link = start.link};
    plan.base.facing = start.facing;
    return plan;
}

/// No lanes make a U-turn, and none lead backwards through a junction, or straight on from a cycle lane.
void leave_lanes_if_needed(Stage& stage, Plan& plan) {
    const Part& part = stage.request.parts[plan.base.part];
    const Across& across = stage.across_of(*plan.road);
    if (part.does(reverse) && is_on_side_road(part) && plan.road->is_on_lanes && stage.is_at_grade()) {
        plan.follows_path = true;
        plan.base.facing = -1;
    } else if (part.kind() == Kind::bicycle && plan.link.kind == Link::Kind::crossing &&
               plan.road->is_on_lanes && !part.asked.has(Key::count) &&
               std::abs(plan.offset.value) > across.half_width()) {
        plan.follows_path = true;
    } else if (part.does(u_turn) && plan.road->is_on_lanes && plan.base.facing > 0) {
        const int side = -stage.kerb_side();
        auto lane = across.lane_beside(plan.offset.value, side, true);
        if (!lane) throw Error("the road has no oncoming lane to turn into");
        while (const auto next = across.lane_beside(*lane, side, true)) lane = next;
        plan.base.way = &stage.drawn_ways.emplace_back(u_turn_from(*plan.road, plan.offset.value, *lane));
        plan.follows_path = true;
        plan.offset = {Unknown::Sort::offset};
        stage.course_of(*plan.base.way);
    }
}

/// The line of the one that the plan meets, or else is placed by, as an offset from the plan's own way.
Target target_of(const Context& context, const Plan& plan) {
    const Encounter* encounter = context.encounter_of(plan.base.part);
    const std::size_t index =
        encounter ? *context.plan_of(encounter->other_than(plan.base.part)) : plan.link.anchor;
    const Plan& other = context.problem.plan(index);
    Target target{.width = other.base.size.width};
    if (const Encounter* own = context.relations.first_encounter_of(plan.base.part))
        target.ending = own->ending;
    const Way &own = *plan.road, &theirs = *other.road;
    const double facing = std::cos(own.heading - theirs.heading);
    constexpr double parallel = 0.7, before_junction = 8;
    if (&own == &theirs) {
        target.offset = other.offset.value;
    } else if (own.is_on_lanes && facing > parallel && context.stage.is_at_grade()) {
        const Vec2 point = theirs.pose_at(theirs.s_in - before_junction) * Vec2{0, other.offset.value};
        target.offset = context.stage.course_of(own).project(point).offset;
    } else if (own.is_on_lanes && facing < -parallel) {
        target.offset = context.stage.across_of(own).lane_beside(0, -context.stage.kerb_side(), true);
    }
    return target;
}

/// The others have no lanes yet, so this goes by what the request says of them.
Target target_of_ego(const Context& context) {
    const Stage& stage = context.stage;
    const Encounter* encounter = context.relations.first_encounter_of(0);
    const auto passed = context.relations.passed_by(0);
    Target target;
    if (encounter) target.ending = encounter->ending;
    if (!encounter && !passed) return target;
    const std::size_t index = passed ? *passed : encounter->other_than(0);
    const Part& other = stage.request.parts[index];
    const Across& across = stage.across_of(stage.way);
    target.width = stage.sizes[index].width;
    if (passed) {
        const bool is_aside = is_at_kerb(other) || is_in_next_lane(other, stage.request);
        if (!is_aside || other.asked.has(Key::clearance)) target.offset = 0;
    } else if (other.is_at(Where::oncoming)) {
        target.offset = other.does(wrong_way) ? 0 : across.lane_beside(0, -stage.kerb_side(), true);
    } else if (const auto side = stage.side_of(other); side && role_of(other, stage.request) == Role::along) {
        target.offset = across.lane_beside(0, *side).value_or(*side * 2 * across.half_width());
    }
    // One who makes way for another that comes over does not move towards it.
    if (!passed && leaves_lane(other) && stage.request.ego().does_any({brake, brake_hard, swerve}) &&
        !stage.request.ego().does_any({drift, cross_centre, cut_in}))
        target.offset.reset();
    return target;
}

void add_members(const Context& context, Plan& plan) {
    const Request& request = context.stage.request;
    const Part& part = request.parts[plan.base.part];
    constexpr int queue = 4;
    const bool is_queue = part.does(stand) && request.scene.has(Key::crest);
    const int count = static_cast<int>(part.asked.number(Key::count).value_or(is_queue ? queue : 1));
    const Size& size = plan.base.size;
    constexpr double elbow_room = 0.3;
    const double spacing = size.length + usual::in_group(std::abs(plan.speed.value), 0);
    for (int member = 1; member < count; ++member) {
        const int way = plan.link.kind == Link::Kind::along ? plan.link.away : plan.speed.value == 0 ? -1 : 1;
        if (plan.road->is_on_lanes)
            plan.members.push_back({{member * way * spacing, 0}});
        else
            plan.members.push_back({{0, member * plan.link.away * (size.width + elbow_room)}});
    }
}

/// A merging ego joins between two, if a gap is asked for.
void add_members_around_ego(const Context& context, Plan& plan) {
    const Part& part = context.stage.request.parts[plan.base.part];
    constexpr int in_dense_traffic = 6;
    const auto gap = asked_gap(part, plan.cruise, 0);
    const bool is_dense = facts_in(context.stage.request.scene).density >= Density::dense;
    const double usual = !gap || part.asked.has(Key::place) ? 1 : is_dense ? in_dense_traffic : 2;
    const double length = plan.base.size.length, spacing = length + usual::in_group(plan.cruise, 0);
    const double between = length + gap.value_or(2 * usual::merging(plan.cruise, 0) + length);
    for (int member = 1; member < part.asked.number(Key::count).value_or(usual); ++member) {
        const int rank = member / 2;
        plan.members.push_back({{member % 2 == 1 ? -between - rank * spacing : rank * spacing, 0}});
    }
    if (!plan.members.empty()) plan.link.away = 1;
}

Plan moving_plan(const Context& context, std::size_t index, const Start& start) {
    Stage& stage = context.stage;
    const Part& part = stage.request.parts[index];
    stage.course_of(*start.way);
    Plan plan = blank_plan(stage, index, start);
    leave_lanes_if_needed(stage, plan);
    choose_speed(context, plan);
    const Target target = target_of(context, plan);
    if (!start.way->is_on_lanes) {
        add_crossing_moves(stage, target, start.to_lane, plan);
    } else {
        add_moves(stage, context.relations, target, plan);
        if (plan.link.joins && target.ending != Ending::contact)
            add_joining_move(part, context.problem.plan(plan.link.anchor).cruise, plan);
    }
    // Its sideways moves bring it to the other, and it starts in the middle of its lane.
    if (plan.find(Step::Kind::offset)) plan.offset.least = plan.offset.most = plan.offset.value;
    if (plan.link.kind == Link::Kind::straight && joins_by_ramp(stage.request.ego(), stage.request))
        add_members_around_ego(context, plan);
    else if (!takes_turns(stage.request, part))
        add_members(context, plan);
    return plan;
}

/// Cones that taper across the lane, and then go on along its line.
Plan closure_plan(const Context& context, std::size_t index, const Start& start) {
    constexpr int usual_count = 12, most_tapering = 7;
    constexpr double usual_spacing = 5, from_line = 0.35;
    const Stage& stage = context.stage;
    const Part& part = stage.request.parts[index];
    const int count = static_cast<int>(part.asked.number(Key::count).value_or(usual_count));
    const int tapering = std::clamp(count - 1, 1, most_tapering);
    const double spacing =
        part.asked.number(Key::stop_distance).value_or(usual_spacing * tapering) / tapering;
    const double open_lane = context.problem.motion(start.link.anchor).player.final_offset();
    const double across =
        (open_lane > start.offset ? 1 : -1) * (stage.across_of(stage.way).half_width() - from_line);
    Plan plan = blank_plan(stage, index, start);
    plan.offset = {Unknown::Sort::offset, start.offset - across};
    plan.link.anchor = 0;
    for (int cone = 1; cone < count; ++cone)
        plan.members.push_back(
            {{spacing * cone, 2 * across * std::min(cone, tapering) / tapering}, Kind::cone});
    return plan;
}

/// Beside a line on which someone crosses, the second of a group stands beyond that line.
Plan screen_plan(const Context& context, std::size_t index, const Start& start) {
    constexpr double between = 1, from_line = 1.1;
    const Stage& stage = context.stage;
    stage.course_of(*start.way);
    Plan plan = blank_plan(stage, index, start);
    const double length = plan.base.size.length;
    plan.station.value = start.station - from_line - length / 2;
    const auto crossers = std::ranges::count_if(
        context.problem.entries, [](const Problem::Entry& entry) { return !entry.plan.road->is_on_lanes; });
    const int count = static_cast<int>(stage.request.parts[index].asked.number(Key::count).value_or(1));
    for (int member = 1; member < count; ++member) {
        const double beyond =
            length + 2 * from_line + between_crossing_lines * static_cast<double>(crossers - 1);
        const int rank = member - (crossers > 0 ? 1 : 0);
        plan.members.push_back({{rank == 0 ? beyond : -rank * (length + between), 0}});
    }
    return plan;
}

}  // namespace

Plan plan_for_ego(const Context& context) {
    Stage& stage = context.stage;
    stage.course_of(stage.way);
    Plan plan = blank_plan(stage, 0, start_of_ego(stage));
    leave_lanes_if_needed(stage, plan);
    choose_speed(context, plan);
    add_moves(stage, context.relations, target_of_ego(context), plan);
    return plan;
}

std::vector<Plan> plans_for(const Context& context, std::size_t part) {
    const Role role = role_of(context.stage.request.parts[part], context.stage.request);
    std::vector<Plan> plans;
    std::optional<Error> failure;
    for (const Start& start : starts_for(context, part)) {
        try {
            plans.push_back(role == Role::closure  ? closure_plan(context, part, start)
                            : role == Role::screen ? screen_plan(context, part, start)
                                                   : moving_plan(context, part, start));
        } catch (const Error& error) {
            if (!failure) failure = error;
        }
    }
    if (plans.empty()) throw failure.value_or(Error("the road has no room for it there"));
    return plans;
}

}  // namespace nearmiss::scene
