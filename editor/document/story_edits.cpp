#include "editor/document/story_edits.h"

#include "runtime/core/error.h"
#include "runtime/scenario/story/editing.h"
#include "runtime/scenario/story/expression.h"
#include "runtime/story/starts.h"

namespace nearmiss::editor {
namespace {

using story::Category;

ValueRange range_for(const story::FieldInfo& field, double value, const story::Unit& unit) {
    // Half of a coordinate or a heading means nothing, so these get a fixed reach: in lanes, m and degrees.
    constexpr double lanes = 2, metres = 20, angle = 30 * pi / 180;
    double reach = 0;
    if (field.type == story::FieldType::integer) reach = lanes;
    if (field.name == "x" || field.name == "y" || field.name == "s") reach = metres;
    if (field.name == "heading") reach = angle * unit.per_si;
    ValueRange range =
        reach > 0 ? ValueRange{std::floor(value - reach), std::ceil(value + reach)} : range_around(value);
    if (value >= 0 && (field.is_never_negative || field.quantity == story::Quantity::speed))
        range.least = std::max(range.least, 0.0);
    return range;
}

bool sets(const Clause& action, StartField field) {
    // An opened file gives a starting speed as a step.
    const auto lacks = [&](std::string_view name) {
        return story::field_of(action, Category::action, name).empty();
    };
    return action.kind == field.kind ||
           (field.kind == "start_speed" && action.kind == "speed" && lacks("other") &&
            (story::field_of(action, Category::action, "shape") == "step" ||
             (lacks("rate") && lacks("time") && lacks("distance"))));
}

/// The last initial action that sets it, or that action's place. Null if there is none.
const Clause* start_clause_of(const Story& story, const std::string& actor, StartField field) {
    const Clause* found = nullptr;
    for (const Event& event : story.initial) {
        if (std::ranges::count(event.actors, actor) == 0) continue;
        for (const Clause& action : event.actions) {
            if (sets(action, field))
                found = field.kind == "appear" ? story::part_of(action, "place") : &action;
        }
    }
    return found;
}

/// One that says what the actor has now.
Clause start_action_of(const Actor& actor, std::string_view kind) {
    using story::text_of;
    const ActorState& start = actor.start;
    if (kind == "start_speed") return {"start_speed", {{"speed", text_of(start.speed)}}};
    if (kind == "body") {
        return {"body",
                {{"length", text_of(actor.size.length)},
                 {"width", text_of(actor.size.width)},
                 {"height", text_of(actor.size.height)}}};
    }
    const Clause place{.kind = "world",
                       .fields = {{"x", text_of(start.position.x)},
                                  {"y", text_of(start.position.y)},
                                  {"z", text_of(start.z)},
                                  {"heading", text_of(start.heading)}},
                       .role = "place"};
    return {.kind = "appear", .parts = {place}};
}

}  // namespace

std::set<std::string> parameters_used_in(const Story& story) {
    std::vector<std::string> open;
    const auto note = [&](std::string_view text) {
        std::ranges::move(story::parameters_in(text), std::back_inserter(open));
    };
    story::for_each_clause(story, [&](const Clause& clause, const story::KindInfo& kind) {
        for (const auto& [name, text] : clause.fields) {
            const story::FieldInfo* field = kind.field(name);
            if (field && field->type == story::FieldType::variable) open.push_back(text);
            note(text);
        }
    });
    for (const Event& event : story.events) note(event.repeats);
    for (const EventGroup& group : story.groups) note(group.repeats);
    std::map<std::string_view, std::string_view> values;
    for (const auto* list : {&story.parameters, &story.variables}) {
        for (const Parameter& parameter : *list) values.emplace(parameter.name, parameter.value);
    }
    std::set<std::string> used;
    while (!open.empty()) {
        const std::string name = std::move(open.back());
        open.pop_back();
        if (used.insert(name).second && values.contains(name)) note(values.at(name));
    }
    return used;
}

const Parameter* parameter_behind(const Story& story, std::string_view text) {
    if (!text.starts_with('$')) return nullptr;
    const auto found = std::ranges::find(story.parameters, text.substr(1), &Parameter::name);
    return found != story.parameters.end() && story::number_in(found->value) ? &*found : nullptr;
}

ValueRange range_around(double value) {
    constexpr double reach_of_zero = 10;
    if (value == 0) return {-reach_of_zero, reach_of_zero};
    // Half the value to each side, widened to two significant digits.
    const double reach = std::abs(value) / 2;
    const double step = std::pow(10, std::floor(std::log10(std::abs(value))) - 1);
    return {tidied(std::floor(tidied((value - reach) / step)) * step),
            tidied(std::ceil(tidied((value + reach) / step)) * step)};
}

std::string add_parameter_for(Story& story, const story::FieldInfo& field, std::string_view text,
                              const std::string& wanted_name, const story::Unit& unit) {
    const double value = tidied(story::number_in(text).value() * unit.per_si);
    const ValueRange range = range_for(field, value, unit);
    const std::string name = story::free_parameter_name(story, wanted_name);
    story.parameters.push_back(
        {name, story::text_of(value), std::string(unit.symbol), range.least, range.most});
    return "$" + name;
}

std::string start_text_of(const Story& story, const std::string& actor, StartField field) {
    const Clause* clause = start_clause_of(story, actor, field);
    if (!clause) return {};
    const auto found = clause->fields.find(field.name);
    return found == clause->fields.end() ? "" : found->second;
}

std::string add_start_parameter(Scenario& scenario, const std::string& actor, StartField field,
                                const story::Unit& unit) {
    const Clause action = start_action_of(scenario.actor(actor), field.kind);
    const Category category = action.parts.empty() ? Category::action : Category::place;
    const Clause& present = action.parts.empty() ? action : action.parts.front();
    story::edit_story(scenario, [&](Story& story) {
        if (!start_clause_of(story, actor, field)) {
            const auto own = std::ranges::find(story.initial, std::vector{actor}, &Event::actors);
            (own == story.initial.end() ? story.initial.emplace_back(Event{.actors = {actor}}) : *own)
                .actions.push_back(action);
        }
        auto& clause = const_cast<Clause&>(*start_clause_of(story, actor, field));
        if (category == Category::place && clause.kind != "world")
            throw Error(
                "the story places {} by a road or by another actor; make a parameter of that place in the "
                "Story panel",
                actor);
        std::string& text =
            clause.fields.try_emplace(std::string(field.name), present.fields.find(field.name)->second)
                .first->second;
        text = add_parameter_for(story, *story::kind_of(clause, category).field(field.name),
                                 story::resolved(text, story::values_of(story)),
                                 fmt::format("{}_{}", actor, field.name), unit);
    });
    return scenario.story.parameters.back().name;
}

double tidied(double value) {
    return story::number_in(fmt::format("{:.13g}", value)).value_or(value);
}

}  // namespace nearmiss::editor
