#pragma once

#include "plugins/Events/Source/layout/measures.h"
#include "plugins/Events/Source/layout/problem.h"
#include "plugins/Events/Source/layout/relations.h"
#include "plugins/Events/Source/layout/stage.h"

namespace nearmiss::scene {

/// A request, and as much of it as has been laid out. The ego's plan is the first.
struct Context {
    Stage& stage;
    const Relations& relations;
    Problem& problem;

    const Part& part_of(std::size_t plan) const { return stage.request.parts[problem.plan(plan).base.part]; }
    Role role_of(std::size_t plan) const {
        return plan == 0 ? Role::along : scene::role_of(part_of(plan), stage.request);
    }
    /// The first of a part's plans. None if it has not been laid out.
    std::optional<std::size_t> plan_of(std::optional<std::size_t> part) const {
        for (std::size_t index = 0; index < problem.entries.size(); ++index) {
            if (problem.plan(index).base.part == part) return index;
        }
        return std::nullopt;
    }
    /// The first encounter of a part with one that has been laid out. Null if it has none.
    const Encounter* encounter_of(std::size_t part) const {
        for (const Encounter& each : relations.encounters) {
            if (each.has(part) && !each.is_later && plan_of(each.other_than(part))) return &each;
        }
        return nullptr;
    }
    /// The first that comes from the side, which is whom a screen hides.
    std::optional<std::size_t> first_crossing() const {
        for (const Role role : {Role::across, Role::junction}) {
            for (std::size_t index = 1; index < problem.entries.size(); ++index) {
                if (role_of(index) == role) return index;
            }
        }
        return std::nullopt;
    }
};

/// When the plan's gap counts.
inline double gap_time(const Problem& problem, std::size_t plan) {
    const Link& link = problem.plan(plan).link;
    return problem.motion(link.is_uncovered ? link.anchor : plan).when(link.gap_at);
}

/// The lane that a plan starts in.
inline Corridor lane_of(const Context& context, std::size_t plan) {
    const Plan& own = context.problem.plan(plan);
    const Course& course = context.stage.course_of(*own.road);
    return {&course, course.across.lane_at(own.offset.value), course.across.half_width()};
}

}  // namespace nearmiss::scene
