#include "plugins/Events/Source/story/draft.h"

#include "plugins/Events/Source/story/actions.h"
#include "plugins/Events/Source/story/clauses.h"
#include "runtime/scenario/grip.h"
#include "runtime/scenario/request/parameter_name.h"
#include "runtime/scenario/story/editing.h"
#include "runtime/scenario/story/expression.h"

namespace nearmiss::scene {
namespace {

/// In SI units. Within it the story follows the number, and the road is long enough.
std::pair<double, double> range_of(Key key, double value, double grip) {
    static const std::map<Key, std::pair<double, double>> usual{{Key::slower_by, {0, 40 * kmh}},
                                                                {Key::faster_by, {0, 40 * kmh}},
                                                                {Key::final_speed, {0, 30 * kmh}},
                                                                {Key::gap, {1, 50}},
                                                                {Key::headway, {0.2, 3}},
                                                                {Key::ttc, {0.5, 5}},
                                                                {Key::start, {0, 6}},
                                                                {Key::duration, {1.5, 5}},
                                                                {Key::stop_distance, {HUGE_VAL, 0}}};
    const auto with_value = [&](double least, double most) {
        return std::pair(std::min(least, value), std::max(most, value));
    };
    if (key == Key::rate) return with_value(0.5, traction_for(grip));
    if (key == Key::lateral_speed) return with_value(0.3, 3.5 * std::sqrt(grip));
    if (!usual.contains(key)) return {value / 2, 1.5 * value};
    return with_value(usual.at(key).first, std::max(usual.at(key).second, 2 * value));
}

std::string unit_of(Key key) {
    switch (slot_of(key).dimension) {
        case Dimension::speed:
            return key == Key::lateral_speed ? "m/s" : "km/h";
        case Dimension::length:
            return "m";
        case Dimension::time:
            return "s";
        default:
            return "m/s²";
    }
}

double value_of(const std::string& expression, const std::vector<Parameter>& parameters) {
    const story::Values values = story::values_of({.parameters = parameters, .criteria = {}});
    return story::number_in(story::resolved("${" + expression + "}", values)).value_or(0);
}

}  // namespace

std::optional<double> number_in(const Part& part, Key key) {
    return (part.asked.has(key) ? part.asked : part.assumed).number(key);
}

Event* PlayerStory::event_at(double time) {
    const auto found =
        std::ranges::find(steps, time, [](std::span<const Step> each) { return each.front().start; });
    return found == steps.end() ? nullptr : &events[static_cast<std::size_t>(found - steps.begin())];
}

Draft::Draft(const Stage& laid_out, std::span<const std::string> ids) : stage(laid_out) {
    for (const Player& player : stage.players) {
        const std::string& id = ids[players.size()];
        players.push_back({player, stage.request.parts[player.part], id, start_of(stage, player, id),
                           steps_by_event(player), events_of(stage, player, id)});
    }
}

void Draft::declare(std::size_t part, Key key, const std::string& expression) {
    const auto value = number_in(stage.request.parts[part], key);
    if (!value || declares(part, key)) return;
    const std::string unit = unit_of(key);
    const double per_si = story::unit_named(unit).per_si;
    const auto [least, most] = range_of(key, *value, stage.grip);
    const auto rounded = [&](double bound) { return story::number_in(text_of(bound * per_si)); };
    parameters.push_back({parameter_name(stage.request, part, key),
                          expression.empty() ? text_of(*value * per_si) : "${" + expression + "}", unit,
                          rounded(least), rounded(most)});
}

bool Draft::declares(std::size_t part, Key key) const {
    return std::ranges::count(parameters, parameter_name(stage.request, part, key), &Parameter::name) > 0;
}

std::string Draft::number(std::size_t part, Key key, double value) const {
    return declares(part, key) ? "$" + parameter_name(stage.request, part, key) : text_of(value);
}

std::string Draft::speed_of(const Player& player) const {
    if (player.speed == 0) return "0";
    const bool is_egos =
        player.speed == stage.ego().speed && player.spacing && !declares(player.part, Key::speed);
    const std::string speed = number(is_egos ? 0 : player.part, Key::speed, std::abs(player.speed));
    return player.facing * player.speed > 0 ? speed : "(-" + speed + ")";
}

std::string Draft::field(const std::string& expression) const {
    if (expression.find('$') == std::string::npos) return text_of(value_of(expression, parameters));
    return expression.find_first_of(" (-") == std::string::npos ? expression : "${" + expression + "}";
}

std::string Draft::change_of(const std::string& expression) const {
    const double now = value_of(expression, parameters);
    return field(fmt::format("{} {} {}", expression, now < 0 ? '+' : '-', text_of(std::abs(now))));
}

Story Draft::story() const {
    Story story;
    for (const PlayerStory& each : players) story.initial.push_back(each.start);
    // The ego's come last, so that they see in the same frame what the others begin.
    for (std::size_t index = 1; index <= players.size(); ++index) {
        const PlayerStory& each = players[index % players.size()];
        for (const auto* events : {&each.events, &each.supporting})
            story.events.insert(story.events.end(), events->begin(), events->end());
    }
    std::set<std::string> used;
    const auto note_uses = [&](const std::string& text) {
        for (std::string& name : story::parameters_in(text)) used.insert(std::move(name));
    };
    story::for_each_clause(std::as_const(story), [&](const Clause& clause, const story::KindInfo& /*kind*/) {
        for (const auto& [name, text] : clause.fields) note_uses(text);
    });
    // A parameter uses only those before it.
    for (auto each = parameters.rbegin(); each != parameters.rend(); ++each) {
        if (!used.contains(each->name)) continue;
        note_uses(each->value);
        story.parameters.insert(story.parameters.begin(), *each);
    }
    return story;
}

}  // namespace nearmiss::scene
