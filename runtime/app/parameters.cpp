#include "runtime/app/parameters.h"

#include <ranges>

#include <fmt/ranges.h>

#include "runtime/app/generate.h"
#include "runtime/app/set_parameter.h"
#include "runtime/metrics/criteria/bounds.h"
#include "runtime/scenario/equipment_settings.h"
#include "runtime/scenario/request/parameter_name.h"
#include "runtime/scenario/request/request_parameters.h"
#include "runtime/scenario/story/expression.h"
#include "runtime/scenario/story/vocabulary.h"
#include "runtime/story/starts.h"

namespace nearmiss {
namespace {

constexpr std::string_view speed_suffix = ".speed";

/// Without the digits that a change of unit leaves.
std::string rounded_text(double number) {
    return fmt::format("{:.10g}", number);
}

double required_number(std::string_view text) {
    if (const auto number = story::number_in(text)) return *number;
    throw Error("\"{}\" is not a number such as 12.5", text);
}

/// "km/h" for a speed.
std::string unit_of(Key key) {
    const std::string shown = describe(key, 0);
    return shown.substr(std::min(shown.size(), shown.find_first_not_of("0 ")));
}

/// Every number that a road user of the prompt could have. None without an event.
std::vector<Adjustable> request_numbers(const Scenario& scenario) {
    std::vector<Adjustable> numbers;
    if (!scenario.request || !scenario.request->has_event()) return numbers;
    const Request& request = *scenario.request;
    for (std::size_t index = 0; index < request.parts.size(); ++index) {
        const Part& part = request.parts[index];
        for (const Slot& slot : all_slots()) {
            if (!slot.is_of_actor() || slot.dimension <= Dimension::count) continue;
            Adjustable& number =
                numbers.emplace_back(parameter_name(request, index, slot.key), unit_of(slot.key));
            number.field = {index, slot.key};
            if (const auto value = (part.asked.has(slot.key) ? part.asked : part.assumed).number(slot.key))
                number.value = rounded_text(*value / number.in_si(1));
        }
    }
    return numbers;
}

bool is_alias(const Request& request, const Adjustable::RequestField& field, std::string_view name) {
    std::string own(slot_of(field.key).name);
    std::ranges::replace(own, ' ', '_');
    const std::vector<std::string>& actors = request.parts[field.part].actors;
    const bool is_first_other = field.part == std::min<std::size_t>(1, request.parts.size() - 1);
    return (is_first_other && name == own) || (!actors.empty() && name == actors.front() + '.' + own);
}

Adjustable start_speed_of(const Actor& actor) {
    const story::Unit& unit = story::usual_unit(story::Quantity::speed);
    return {.name = actor.id + std::string(speed_suffix),
            .unit = std::string(unit.symbol),
            .value = rounded_text(actor.start.speed * unit.per_si),
            .actor = actor.id};
}

/// With the prompt's numbers that have no value.
std::vector<Adjustable> declared_and_prompted(const Scenario& scenario) {
    std::vector<Adjustable> prompted = request_numbers(scenario), all;
    const story::Values values = story::values_of(scenario.story);
    for (const Parameter& parameter : scenario.story.parameters) {
        const std::optional<double> number = story::number_of(parameter, values);
        Adjustable& own = all.emplace_back(parameter.name, parameter.unit,
                                           number ? rounded_text(*number) : values.at(parameter.name),
                                           number.has_value(), parameter.least, parameter.most, true);
        const auto same = std::ranges::find(prompted, parameter.name, &Adjustable::name);
        if (same == prompted.end()) continue;
        own.field = same->field;
        prompted.erase(same);
    }
    std::ranges::move(prompted, std::back_inserter(all));
    return all;
}

/// Whether it is a number of the prompt, and not an expression for the parameter of that name.
bool changes_request(const Assignment& assignment) {
    return assignment.target.field && (!assignment.target.is_declared || story::number_in(assignment.value));
}

bool needs_layout(const Scenario& scenario, const Assignment& assignment) {
    if (!changes_request(assignment)) return false;
    const Adjustable& target = assignment.target;
    return !story_follows(scenario, target.field->part, target.field->key,
                          target.in_si(required_number(assignment.value)));
}

template <class Work>
void naming(const Assignment& assignment, Work&& work) {
    naming_file(assignment.target.name + '=' + assignment.value, std::forward<Work>(work));
}

void set_start_speed(Scenario& scenario, const Assignment& assignment) {
    const double speed = assignment.target.in_si(required_number(assignment.value));
    if (std::abs(speed) > max_speed) throw Error("no actor is faster than {} m/s", max_speed);
    scenario.actor(assignment.target.actor).start.speed = speed;
    story::adopt_edited_starts(scenario);
}

/// The perception comes last, since setting a sensor changes it.
void set_equipment_values(Scenario& scenario, std::span<const Assignment> assignments) {
    for (const bool is_perception : {false, true}) {
        for (const Assignment& each : assignments) {
            if (each.target.is_equipment && (each.target.name == perception_setting) == is_perception)
                naming(each, [&] { set_equipment(scenario, each.target.name, each.value); });
        }
    }
}

void add_bound(Scenario& scenario, const std::string& text, bool is_lower) {
    naming_file(text, [&] {
        const std::size_t equals = text.rfind('=');
        if (equals == std::string::npos) throw Error("write it as in ttc=1");
        const std::size_t colon = std::min(text.find(':'), equals);
        Clause bound{std::string(bound_kind(text.substr(0, colon), is_lower))};
        const story::KindInfo& kind = story::kind_of(bound, story::Category::criterion);
        bound.fields["value"] = story::text_of(required_number(text.substr(equals + 1)) /
                                               story::usual_unit(kind.field("value")->quantity).per_si);
        if (colon < equals) {
            if (!kind.field("other"))
                throw Error("{} is not measured against another actor", text.substr(0, colon));
            bound.fields["other"] = scenario.actor(text.substr(colon + 1, equals - colon - 1)).id;
        }
        story::edit_story(scenario, [&](Story& story) {
            if (std::ranges::count(story.criteria, bound) == 0) story.criteria.push_back(bound);
        });
    });
}

}  // namespace

double Adjustable::in_si(double number) const {
    return number / story::unit_named(unit).per_si;
}

std::vector<Adjustable> adjustables_of(const Scenario& scenario) {
    std::vector<Adjustable> all = declared_and_prompted(scenario);
    std::erase_if(all, [](const Adjustable& each) { return !each.is_declared && each.value.empty(); });
    const auto ego = std::ranges::find(scenario.actors, ego_id, &Actor::id);
    if (ego == scenario.actors.end()) return all;
    Adjustable speed = adjustable_named(scenario, start_speed_of(*ego).name);
    if (std::ranges::count(all, speed.name, &Adjustable::name) == 0) all.push_back(std::move(speed));
    return all;
}

Adjustable adjustable_named(const Scenario& scenario, std::string_view name) {
    if (name.starts_with('$')) name.remove_prefix(1);
    const std::vector<Adjustable> all = declared_and_prompted(scenario);
    if (const auto found = std::ranges::find(all, name, &Adjustable::name); found != all.end()) return *found;
    for (const Adjustable& each : all) {
        if (each.field && is_alias(*scenario.request, *each.field, name)) return each;
    }
    for (const Actor& actor : scenario.actors) {
        if (name.ends_with(speed_suffix) && name.substr(0, name.size() - speed_suffix.size()) == actor.id)
            return start_speed_of(actor);
    }
    if (const auto setting = equipment_setting(scenario.ego_equipment, name)) {
        return {.name = std::string(name),
                .unit = std::string(setting->unit),
                .value = setting->value,
                .is_number = setting->is_number,
                .is_equipment = true};
    }
    const std::vector<Adjustable> known = adjustables_of(scenario);
    if (known.empty()) throw Error("there is no parameter \"{}\"; the scenario has none", name);
    throw Error("there is no parameter \"{}\"; the scenario has {}", name,
                fmt::join(known | std::views::transform(&Adjustable::name), ", "));
}

Request request_with(const Scenario& scenario, std::span<const Assignment> assignments) {
    Request request = *scenario.request;
    for (const Assignment& assignment : assignments | std::views::filter(changes_request)) {
        naming(assignment, [&] {
            const auto [part, key] = *assignment.target.field;
            request.parts[part].asked.update(
                {{{key, assignment.target.in_si(required_number(assignment.value))}}});
            validate(request);
        });
    }
    return request;
}

Scenario with_values(PluginHost& host, Scenario scenario, std::span<const Assignment> assignments,
                     const SimulateOptions& options, const Progress& progress) {
    const bool lays_out = std::ranges::any_of(
        assignments, [&](const Assignment& each) { return needs_layout(scenario, each); });
    if (lays_out)
        scenario = generate(
            host, {.open = scenario, .fields = request_with(scenario, assignments), .rollout = options},
            progress);
    for (const Assignment& assignment : assignments) {
        if (assignment.target.is_declared && !(lays_out && changes_request(assignment)))
            naming(assignment,
                   [&] { set_parameter(host, scenario, assignment.target.name, assignment.value); });
    }
    set_equipment_values(scenario, assignments);
    // Last, since a parameter may give an actor another speed.
    for (const Assignment& assignment : assignments) {
        if (!assignment.target.actor.empty())
            naming(assignment, [&] { set_start_speed(scenario, assignment); });
    }
    return scenario;
}

void add_bounds(Scenario& scenario, std::span<const std::string> lower, std::span<const std::string> upper) {
    for (const std::string& text : lower) add_bound(scenario, text, true);
    for (const std::string& text : upper) add_bound(scenario, text, false);
}

}  // namespace nearmiss
