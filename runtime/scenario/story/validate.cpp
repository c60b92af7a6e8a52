#include "runtime/scenario/story/validate.h"

#include <set>

#include <fmt/ranges.h>

#include "runtime/core/error.h"
#include "runtime/core/phrase.h"
#include "runtime/scenario/behaviour.h"
#include "runtime/scenario/scenario.h"
#include "runtime/scenario/story/expression.h"

namespace nearmiss::story {
namespace {

constexpr double largest_number = 1e15;
constexpr double largest_integer = 1e6;
constexpr int deepest = 20;

using Names = std::set<std::string_view>;

/// Runs `check`, and says where its fault is.
template <class Check>
void within(std::string_view what, std::string_view name, Check check) {
    try {
        check();
    } catch (const Error& error) {
        if (name.empty()) throw Error("in {}, {}", what, error.what());
        throw Error("in {} \"{}\", {}", what, name, error.what());
    }
}

void validate_direction(const Clause& action) {
    constexpr std::size_t longest_sentence = 1000;
    const auto* const own = std::ranges::find(direction_kinds, action.kind);
    if ((own == direction_kinds.end() ? "" : *own) != direction_kinds.at(action.direction.index()))
        throw Error("\"{}\" lacks its motion, or has that of another kind", action.kind);
    if (const auto* sketch = std::get_if<Sketch>(&action.direction)) nearmiss::validate(*sketch);
    if (const auto* sentence = std::get_if<Sentence>(&action.direction)) {
        if (sentence->text.find_first_not_of(" \t\r\n") == std::string::npos ||
            sentence->text.size() > longest_sentence)
            throw Error("the sentence is empty, or longer than {} bytes", longest_sentence);
    }
    if (const auto* manoeuvre = std::get_if<Manoeuvre>(&action.direction)) {
        if (manoeuvre->states.empty() || std::ssize(manoeuvre->states) > frame_nearest(max_seconds) + 1)
            throw Error("the manoeuvre does not last between 0 and {} s", max_seconds);
        const auto is_possible = [](const ActorState& state) {
            return std::abs(state.position.x) <= max_coordinate &&
                   std::abs(state.position.y) <= max_coordinate && std::abs(state.z) <= max_coordinate &&
                   std::isfinite(state.heading) && std::abs(state.speed) <= max_speed;
        };
        if (!std::ranges::all_of(manoeuvre->states, is_possible))
            throw Error("the manoeuvre has an impossible position or speed");
    }
    if (const auto* behaviour = std::get_if<Behaviour>(&action.direction)) {
        const auto is_in_reach = [](Vec2 point) {
            return norm(point) <= max_speed * time_of(behaviour_frames);
        };
        if (behaviour->points.size() != behaviour_points ||
            !std::ranges::all_of(behaviour->points, is_in_reach))
            throw Error("the behaviour does not have {} points within its reach", behaviour_points);
    }
}

class Checker {
public:
    Checker(const Story& story, std::span<const Actor> actors) : story_(story) {
        for (const Actor& actor : actors) actors_.insert(actor.id);
        for (const auto* list : {&story.parameters, &story.variables}) {
            for (const Parameter& parameter : *list) declare(parameter);
        }
        values_ = values_of(story);
        for (const EventGroup& group : story.groups) name(group.name);
        groups_ = events_;
        for (const Event& event : story.events) name(event.name);
    }

    void check_all() const {
        for (const Parameter& variable : story_.variables)
            within(phrase("the variable"), variable.name, [&] { resolved(variable.value, values_); });
        for (const Event& event : story_.initial)
            within(phrase("the initial actions"), "", [&] { check(event); });
        for (const Event& event : story_.events)
            within(phrase("the event"), event.name, [&] { check(event); });
        for (const EventGroup& group : story_.groups) {
            within(phrase("the group"), group.name, [&] {
                check_place(group.group, group.repeats);
                check(group.trigger);
                check(group.stop);
            });
        }
        for (const Clause& criterion : story_.criteria)
            within(phrase("the criteria"), "", [&] { check(criterion, Category::criterion, 0); });
        within(phrase("the stop trigger"), "", [&] { check(story_.stop); });
    }

private:
    void declare(const Parameter& parameter) {
        if (parameter.origin.key.empty() && !is_parameter_name(parameter.name))
            throw Error(
                "\"{}\" is no name for a parameter: use the letters A to Z, digits and _, and begin with a "
                "letter",
                parameter.name);
        if (!variables_.insert(parameter.name).second)
            throw Error("two parameters are called \"{}\"", parameter.name);
        const double least = parameter.least.value_or(-largest_number),
                     most = parameter.most.value_or(largest_number);
        if (!(least <= most) || !std::isfinite(least + most))
            throw Error("the range of the parameter {} does not go from a lower to a higher number",
                        parameter.name);
    }

    void name(const std::string& name) {
        if (name.empty()) throw Error("an event needs a name");
        if (!events_.insert(name).second) throw Error("two events are called \"{}\"", name);
    }

    void check_actor(const std::string& id) const {
        if (!actors_.contains(id) && !actors_.contains(resolved(id, values_)))
            throw Error("there is no actor \"{}\"", resolved(id, values_));
    }

    void check_place(const std::string& group, const std::string& repeats) const {
        if (!group.empty() && !groups_.contains(group)) throw Error("there is no group \"{}\"", group);
        check_number({.name = "repeats", .is_never_negative = true}, resolved(repeats, values_));
    }

    void check(const Event& event) const {
        check_place(event.group, event.repeats);
        for (const std::string& id : event.actors) check_actor(id);
        check(event.trigger);
        for (const Clause& action : event.actions) {
            check(action, Category::action, 0);
            validate_direction(action);
        }
    }

    void check(const Trigger& trigger) const {
        for (const std::vector<Clause>& group : trigger) {
            for (const Clause& condition : group) check(condition, Category::condition, 0);
        }
    }

    static void check_number(const FieldInfo& field, const std::string& text) {
        const auto number = number_in(text);
        if (!number) throw Error("{} is \"{}\", which is not a number", field.name, text);
        if (std::abs(*number) > (field.type == FieldType::integer ? largest_integer : largest_number))
            throw Error("{} is {}, which is too large", field.name, text);
        if (field.type == FieldType::integer && *number != std::round(*number))
            throw Error("{} is {}, which is not a whole number", field.name, text);
        if (field.is_never_negative && *number < 0)
            throw Error("{} is {}, and cannot be negative", field.name, text);
    }

    void check(const FieldInfo& field, const std::string& text) const {
        switch (field.type) {
            case FieldType::number:
            case FieldType::integer:
                return check_number(field, resolved(text, values_));
            case FieldType::flag:
            case FieldType::choice: {
                const std::string value = resolved(text, values_);
                const std::vector<std::string_view> known =
                    field.type == FieldType::flag ? std::vector<std::string_view>{"true", "false", "1", "0"}
                                                  : field.choices;
                if (std::ranges::count(known, value) == 0)
                    throw Error("{} is \"{}\", and has to be one of: {}", field.name, value,
                                fmt::join(known, ", "));
                return;
            }
            case FieldType::actor:
                return check_actor(text);
            case FieldType::actors:
                for (const std::string& id : ids_in(text)) check_actor(id);
                return;
            case FieldType::event:
                if (!events_.contains(text)) throw Error("there is no event \"{}\"", text);
                return;
            case FieldType::variable:
                if (!variables_.contains(text)) throw Error("there is no variable \"{}\"", text);
                return;
            case FieldType::text:
            case FieldType::light:
                if (is_evaluated(field)) resolved(text, values_);
        }
    }

    void check(const Clause& clause, Category category, int depth) const {
        if (depth > deepest) throw Error("places are nested more than {} deep", deepest);
        const KindInfo& kind = kind_of(clause, category);
        for (const auto& [name, text] : clause.fields) {
            const FieldInfo* field = kind.field(name);
            if (!field) throw Error("\"{}\" has no field \"{}\"", clause.kind, name);
            if (!text.empty()) check(*field, text);
        }
        for (const FieldInfo& field : kind.fields) {
            const auto given = clause.fields.find(field.name);
            if (field.is_required && (given == clause.fields.end() || given->second.empty()))
                throw Error("\"{}\" lacks its {}", clause.kind, field.name);
        }
        for (const Clause& part : clause.parts) {
            const PartInfo* info = kind.part(part.role);
            if (!info) throw Error("\"{}\" has no part \"{}\"", clause.kind, part.role);
            check(part, info->category, depth + 1);
        }
        for (const PartInfo& info : kind.parts) {
            if (info.is_required && !part_of(clause, info.role))
                throw Error("\"{}\" lacks its {}", clause.kind, info.role);
        }
    }

    const Story& story_;
    Values values_;
    Names actors_;
    Names events_;
    Names groups_;
    Names variables_;
};

void check_nesting(const Story& story) {
    std::map<std::string_view, std::string_view> outer;
    for (const EventGroup& group : story.groups) outer.emplace(group.name, group.group);
    for (const EventGroup& group : story.groups) {
        std::string_view name = group.name;
        for (int depth = 0; !name.empty(); ++depth, name = outer.at(name)) {
            if (depth > deepest)
                throw Error("the group \"{}\" is in itself, or nested more than {} deep", group.name,
                            deepest);
        }
    }
}

/// The events that have to begin before all of the conditions can hold.
std::vector<std::string_view> awaited_by(const std::vector<Clause>& conditions) {
    std::vector<std::string_view> names;
    for (const Clause& condition : conditions) {
        const auto field = [&](std::string_view name) {
            return field_of(condition, Category::condition, name);
        };
        if (condition.kind == "event" && field("state") != "is waiting" && field("state") != "is skipped")
            names.push_back(field("event"));
    }
    return names;
}

/// Kahn's algorithm, in which one group of an event's conditions is enough. An opened file plays as it is
/// written, so only a cycle through one of the user's own conditions is refused.
void check_cycles(const Story& story) {
    struct Way {
        const Event* event = nullptr;
        std::size_t missing = 0;
    };
    std::vector<Way> ways;
    std::multimap<std::string_view, std::size_t> waiting;
    std::vector<std::string_view> ready;
    for (const EventGroup& group : story.groups) ready.emplace_back(group.name);
    for (const Event& event : story.events) {
        const auto is_users = [](const Clause& condition) { return condition.origin.place.empty(); };
        if (event.trigger.empty()) ready.emplace_back(event.name);
        for (const std::vector<Clause>& conditions : event.trigger) {
            const std::vector<std::string_view> awaited = awaited_by(conditions);
            if (awaited.empty() || std::ranges::none_of(conditions, is_users)) ready.emplace_back(event.name);
            for (const std::string_view name : awaited) waiting.emplace(name, ways.size());
            ways.push_back({&event, awaited.size()});
        }
    }
    Names possible;
    while (!ready.empty()) {
        const std::string_view name = ready.back();
        ready.pop_back();
        if (!possible.insert(name).second) continue;
        for (auto [each, end] = waiting.equal_range(name); each != end; ++each) {
            if (Way& way = ways[each->second]; --way.missing == 0) ready.emplace_back(way.event->name);
        }
    }
    std::vector<std::string_view> stuck;
    for (const Event& event : story.events) {
        if (!possible.contains(event.name)) stuck.emplace_back(event.name);
    }
    if (stuck.size() == 1) throw Error("the event \"{}\" waits for itself", stuck.front());
    if (!stuck.empty())
        throw Error("these events wait for each other, so none can begin: {}", fmt::join(stuck, ", "));
}

}  // namespace

bool is_parameter_name(std::string_view name) {
    return !name.empty() && std::isdigit(static_cast<unsigned char>(name.front())) == 0 &&
           std::ranges::all_of(
               name, [](unsigned char letter) { return std::isalnum(letter) != 0 || letter == '_'; });
}

void validate(const Story& story, std::span<const Actor> actors) {
    if (story.events.size() + story.groups.size() + story.parameters.size() > max_events)
        throw Error("a story has at most {} events, groups and parameters", max_events);
    Checker(story, actors).check_all();
    check_nesting(story);
    check_cycles(story);
}

}  // namespace nearmiss::story
