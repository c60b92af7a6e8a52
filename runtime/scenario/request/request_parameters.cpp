#include "runtime/scenario/request/request_parameters.h"

#include "runtime/core/error.h"
#include "runtime/scenario/request/parameter_name.h"
#include "runtime/scenario/story/expression.h"
#include "runtime/scenario/story/units.h"

namespace nearmiss {
namespace {

/// Null unless a layout declared it.
const Parameter* parameter_for(const Story& story, const Request& request, std::size_t part, Key key) {
    const auto found =
        std::ranges::find(story.parameters, parameter_name(request, part, key), &Parameter::name);
    return found != story.parameters.end() && found->origin.key == request_origin ? &*found : nullptr;
}

}  // namespace

void update_request(Scenario& scenario, const Story& before) {
    if (!scenario.request || scenario.story.parameters == before.parameters) return;
    Request request = *scenario.request;
    const story::Values old_values = story::values_of(before), values = story::values_of(scenario.story);
    for (std::size_t index = 0; index < request.parts.size(); ++index) {
        Part& part = request.parts[index];
        for (const Slot& slot : all_slots()) {
            const Parameter *old = parameter_for(before, request, index, slot.key),
                            *now = parameter_for(scenario.story, request, index, slot.key);
            if (!old || !now || old_values.at(old->name) == values.at(now->name)) continue;
            const auto value = story::number_in(values.at(now->name));
            if (!value || *value < 0) throw Error("the parameter {} is a number of 0 or more", now->name);
            if (now->value == old->value && !part.asked.has(slot.key)) {
                part.assumed.values[slot.key] = *value;
                continue;
            }
            part.asked.update({{{slot.key, *value}}});
            part.assumed.values.erase(slot.key);
        }
    }
    validate(request);
    scenario.request = std::move(request);
}

bool story_follows(const Scenario& scenario, std::size_t part, Key key, double si_value) {
    const Parameter* parameter =
        scenario.request ? parameter_for(scenario.story, *scenario.request, part, key) : nullptr;
    if (!parameter) return false;
    constexpr double rounding = 1e-6;
    const double value = si_value * story::unit_named(parameter->unit).per_si;
    const bool is_in_range = value > parameter->least.value_or(value) - rounding &&
                             value < parameter->most.value_or(value) + rounding;
    // Once asked for, these two are kept to by other triggers.
    const bool changes_triggers =
        part > 0 && (key == Key::gap || key == Key::speed) && !scenario.request->parts[part].asked.has(key);
    // A start does not follow an actor's length.
    const auto is_resized = [&](const Part& each) {
        return std::ranges::any_of(scenario.actors, [&](const Actor& actor) {
            return !each.actors.empty() && actor.id == each.actors.front() &&
                   actor.size != size_of(each.kind());
        });
    };
    return is_in_range && !changes_triggers && std::ranges::none_of(scenario.request->parts, is_resized);
}

bool differ_only_in_numbers(const Request& a, const Request& b) {
    const auto without_numbers = [](const Part& part) {
        return std::map(part.asked.values.begin(), part.asked.values.lower_bound(Key::speed));
    };
    return a.scene == b.scene && std::ranges::equal(a.parts, b.parts, {}, without_numbers, without_numbers);
}

}  // namespace nearmiss
