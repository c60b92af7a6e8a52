#include "plugins/OpenScenario/Source/story/standard_conditions.h"

#include "plugins/OpenScenario/Source/story/standard_places.h"
#include "plugins/OpenScenario/Source/story/terms.h"
#include "plugins/OpenScenario/Source/story/visible_condition.h"
#include "runtime/core/error.h"
#include "runtime/core/phrase.h"
#include "runtime/scenario/story/sentences.h"
#include "runtime/story/starts.h"

namespace nearmiss::openscenario {
namespace {

using story::Category;

Trigger either(Trigger first, const Trigger& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Clause with(Clause clause, const char* field, std::string value) {
    clause.fields[field] = std::move(value);
    return clause;
}

class ConditionRewriter {
public:
    ConditionRewriter(ExportContext& context, const Endings& endings)
        : context_(context), endings_(endings) {}

    Trigger rewritten(const Clause& condition) {
        if (condition.kind == "event") return event_state_of(condition);
        if (condition.kind == "contact") return contact(condition);
        if (condition.kind == "unsupported" ||
            (condition.kind == "light" && !context_.has_light(text(condition, "light")))) {
            context_.lose(fmt::format(phrase("the condition \"{}\" never holds in the file"),
                                      story::sentence_of(condition, Category::condition, context_.values)));
            return {{no_effect()}};
        }
        const std::vector<std::string> actors = story::ids_in(raw(condition, "actor"));
        const std::string side = text(condition, "where");
        const bool has_side = !side.empty() && side != "anywhere";
        if (has_side && actors.size() > 1) {
            Trigger all = rewritten(with(condition, "actor", actors.front()));
            for (const std::string& actor : std::span(actors).subspan(1)) {
                const Trigger own = rewritten(with(condition, "actor", actor));
                all = text(condition, "needs") == "all" ? both(all, own) : either(all, own);
            }
            return all;
        }
        Clause plain = condition;
        plain.fields.erase("where");
        standardise_places(context_, plain, Category::condition, actors.size() == 1 ? actors.front() : "");
        if (condition.kind == "reach") drop_heading(plain.parts.front());
        if (condition.kind == "headway" && !condition.fields.contains("other")) plain.kind = "ttc";
        const Trigger trigger =
            has_side ? on_side(plain, side_condition(condition, actors.front(), side == "ahead"))
                     : Trigger{{plain}};
        const bool needs_velocity = condition.kind == "ttc" ? condition.fields.contains("other")
                                                            : condition.kind == "acceleration" ||
                                                                  (condition.kind == "speed" &&
                                                                   text(condition, "direction") != "whole");
        return needs_velocity && !context_.is_ideal(actors.front())
                   ? both(trigger, {{after_first_frame(raw(condition, "delay"))}})
                   : trigger;
    }

private:
    static std::string raw(const Clause& condition, std::string_view field) {
        return std::string(story::field_of(condition, Category::condition, field));
    }
    std::string text(const Clause& condition, std::string_view field) const {
        return context_.text(condition, Category::condition, field);
    }

    /// esmini would wait for the heading too.
    static void drop_heading(Clause& place) {
        if (place.kind != "world") place.fields.erase("heading");
    }

    /// OpenSCENARIO's distances have no sign. But what is near to a point far ahead of the actor is ahead of
    /// it.
    Clause side_condition(const Clause& condition, const std::string& actor, bool is_ahead) const {
        constexpr double radius = 500;
        Clause side{"distance",
                    {{"between", "reference points"},
                     {"rule", "less than"},
                     {"value", measured(radius)},
                     {"delay", raw(condition, "delay")}}};
        const double ahead = is_ahead ? radius : -radius;
        if (condition.fields.contains("other")) {
            const Actor &own = context_.actor(actor), &other = context_.actor(raw(condition, "other"));
            side.fields["actor"] = other.id;
            side.parts = {{"relative",
                           {{"other", actor},
                            {"dx", measured(ahead + centre_ahead_in(context_, own) -
                                            centre_ahead_in(context_, other))}},
                           {},
                           "place"}};
            return side;
        }
        // A place has no entity to be tested. So the actor is, as it passes there in the rollout.
        const Vec2 point = story::pose_of_place(context_.scenario, condition.parts.front()).position;
        const Actor& own = context_.actor(actor);
        const Vec2 far = Pose{point, heading_near(context_, own, point)} *
                         Vec2{-ahead - centre_ahead_in(context_, own), 0};
        side.fields["actor"] = actor;
        side.parts = {{"world", {{"x", measured(far.x)}, {"y", measured(far.y)}}, {}, "place"}};
        return side;
    }

    /// Both together have an edge when one of them has it while the other holds.
    Trigger on_side(const Clause& measure, const Clause& side) const {
        const std::string edge = text(measure, "edge");
        if (edge == "none") return {{measure, side}};
        return {{measure, side}, {with(side, "edge", edge), with(measure, "edge", "none")}};
    }

    /// A <CollisionCondition> names one entity or one type.
    Trigger contact(const Clause& condition) const {
        Trigger any;
        for (const std::string& other : story::ids_in(raw(condition, "others")))
            any.push_back({with(condition, "others", other)});
        if (!any.empty()) return any;
        if (text(condition, "type") != "anything") return {{condition}};
        for (const char* type : {"a vehicle", "a pedestrian", "an object"})
            any.push_back({with(condition, "type", type)});
        return any;
    }

    /// No one state lasts from an event's start on.
    Trigger has_begun(const Clause& condition) const {
        const std::string edge = text(condition, "edge");
        if (edge == "falling") return {{no_effect()}};
        if (edge != "none") return {{with(with(condition, "state", "begins"), "edge", "none")}};
        return {{with(condition, "state", "is running")}, {with(condition, "state", "has ended")}};
    }

    Trigger event_state_of(const Clause& condition) const {
        const std::string state = text(condition, "state"), event = raw(condition, "event");
        if (state == "has begun") return has_begun(condition);
        const auto found = endings_.find(event);
        if (found == endings_.end() || (state != "has ended" && state != "ends")) return {{condition}};
        const Ending& ending = found->second;
        if (ending.is_never) return {{no_effect()}};
        const std::string delay = raw(condition, "delay");
        Trigger all{{}};
        if (ending.is_own) all = {{event_state(event, "has ended", delay)}};
        for (const std::string& sibling : ending.siblings)
            all = both(all, {{event_state(sibling, "has ended", delay)}});
        for (const std::string& seconds : ending.seconds)
            all = both(all, has_begun(event_state(event, "has begun", plus(seconds, delay))));
        return all;
    }

    ExportContext& context_;
    const Endings& endings_;
};

}  // namespace

Trigger both(const Trigger& first, const Trigger& second) {
    constexpr std::size_t most_groups = 4096;
    if (first.size() * second.size() > most_groups)
        throw Error("a trigger would need more than the limit of {} groups of conditions in OpenSCENARIO",
                    most_groups);
    Trigger all;
    for (const std::vector<Clause>& one : first) {
        for (const std::vector<Clause>& other : second) {
            all.push_back(one);
            all.back().insert(all.back().end(), other.begin(), other.end());
        }
    }
    return all;
}

Trigger standard_trigger(ExportContext& context, const Trigger& trigger, const Endings& endings) {
    ConditionRewriter rewriter(context, endings);
    Trigger any;
    for (const std::vector<Clause>& group : trigger) {
        // A group without conditions never fires, and the schema has none.
        Trigger all = group.empty() ? Trigger{{no_effect()}} : Trigger{{}};
        for (const Clause& condition : group) {
            all = both(all, condition.kind == "visible"
                                ? stand_in_for_visible(context, condition, group.size() == 1)
                                : rewriter.rewritten(condition));
        }
        any = either(std::move(any), all);
    }
    return any;
}

}  // namespace nearmiss::openscenario
