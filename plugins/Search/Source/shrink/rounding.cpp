#include "plugins/Search/Source/shrink/rounding.h"

#include "plugins/Search/Source/shrink/parameter_uses.h"
#include "runtime/app/set_parameter.h"

namespace nearmiss::search {
namespace {

// How far a number may move. A start stays in its lane, and a road user stays of its kind.
constexpr double most_share = 0.25;
constexpr double least_margin = 0.05;
constexpr double most_metres_along = 3;
constexpr double most_metres_sideways = 0.2;
constexpr double most_degrees = 1;
constexpr double most_size_share = 0.1;

/// One number of a scenario, in the unit that users see.
struct Number {
    double value = 0;
    std::function<void(Scenario&, double)> set;
    double margin = std::max(most_share * std::abs(value), least_margin);
    double least = -HUGE_VAL;
    double most = HUGE_VAL;
};

/// The roundest first, and of two that are as round, the nearer. All are rounder than the number is. Nothing
/// is rounder than one significant digit, so a lane's id or a count stays as it is.
std::vector<double> rounder_values(const Number& number) {
    // In hundredths, so that each result is the double nearest to a short decimal.
    constexpr std::array steps{100'000, 50'000, 10'000, 5'000, 1'000, 500, 100, 50, 10, 5, 1};
    constexpr double hundredths = 100, unnoticed = 1e-6;
    const double size = std::abs(number.value) * hundredths;
    std::vector<double> values;
    const auto offer = [&](double value) {
        if (std::abs(value - number.value) <= number.margin && value >= number.least &&
            value <= number.most && std::ranges::count(values, value) == 0)
            values.push_back(value);
    };
    if (size > unnoticed) offer(0);
    for (const int step : steps) {
        // 50 is no rounder than 60, so a step of 50 is for numbers from 100 on.
        const bool is_half = fmt::to_string(step).front() == '5';
        if (size + unnoticed < (is_half ? 2 * step : step)) continue;
        const double exact = number.value * hundredths / step, nearest = std::round(exact);
        if (std::abs(exact - nearest) * step < unnoticed) break;
        offer(nearest * step / hundredths);
        offer((nearest + (exact > nearest ? 1 : -1)) * step / hundredths);
    }
    return values;
}

/// Those that the criteria use, directly or through other parameters.
std::set<std::string> parameters_of_criteria(const Story& story) {
    std::set<std::string> names;
    for (const auto& [name, count] : parameter_uses(Story{.criteria = story.criteria})) names.insert(name);
    for (std::size_t known = 0; std::exchange(known, names.size()) != names.size();) {
        for (const Parameter& parameter : story.parameters) {
            if (!names.contains(parameter.name)) continue;
            for (const std::string& name : story::parameters_in(parameter.value)) names.insert(name);
        }
    }
    return names;
}

std::vector<Number> parameters_of(const Story& story, PluginHost& host) {
    const std::set<std::string> fixed = parameters_of_criteria(story);
    const std::map<std::string, int> uses = parameter_uses(story);
    std::vector<Number> numbers;
    for (const Parameter& parameter : story.parameters) {
        const std::optional<double> value = story::number_in(parameter.value);
        if (!value || fixed.contains(parameter.name) || !uses.contains(parameter.name)) continue;
        numbers.push_back({.value = *value,
                           .set =
                               [&host, name = parameter.name](Scenario& scenario, double number) {
                                   set_parameter(host, scenario, name, story::text_of(number));
                               },
                           .least = std::min(parameter.least.value_or(-HUGE_VAL), *value),
                           .most = std::max(parameter.most.value_or(HUGE_VAL), *value)});
    }
    return numbers;
}

/// Calls `use` with the text and the unit of each number in the event's conditions and actions. Places and
/// paths are left out, since their numbers make sense only together.
void for_each_field(Event& event, const std::function<void(std::string&, const story::Unit&)>& use) {
    story::for_each_clause(event, [&](Clause& clause, const story::KindInfo& kind) {
        if (kind.category != story::Category::condition && kind.category != story::Category::action) return;
        for (auto& [name, text] : clause.fields) {
            const story::FieldInfo* field = kind.field(name);
            if (field && field->type == story::FieldType::number)
                use(text, story::usual_unit(field->quantity));
        }
    });
}

std::vector<Number> fields_of(std::vector<Event> events) {
    std::vector<Number> numbers;
    for (std::size_t event = 0; event < events.size(); ++event) {
        int count = 0;
        for_each_field(events[event], [&](const std::string& text, const story::Unit& unit) {
            const auto set = [event, wanted = count++](Scenario& scenario, double number) {
                int index = 0;
                for_each_field(scenario.story.events[event],
                               [&](std::string& own, const story::Unit& own_unit) {
                                   if (index++ == wanted) own = story::text_of(number / own_unit.per_si);
                               });
            };
            if (const auto value = story::number_in(text)) numbers.push_back({*value * unit.per_si, set});
        });
    }
    return numbers;
}

/// Its start follows from parameters or from another actor. Setting it would cut that tie.
bool has_derived_start(const Story& story, const Actor& actor) {
    bool is_derived = !actor.towed_by.empty();
    for (const Event& event : story.initial) {
        if (std::ranges::count(event.actors, actor.id) == 0) continue;
        story::for_each_clause(event, [&](const Clause& clause, const story::KindInfo& kind) {
            is_derived |=
                uses_parameters(clause) || (kind.category != story::Category::action && kind.name != "world");
        });
    }
    return is_derived;
}

void add_start(std::vector<Number>& numbers, const Actor& actor) {
    // `member` gives the number within an actor, in SI units.
    const auto add = [&](auto member, double per_si, std::optional<double> margin = {}) {
        Actor copy = actor;
        Number number{member(copy) * per_si,
                      [member, per_si, id = actor.id](Scenario& scenario, double value) {
                          member(scenario.actor(id)) = value / per_si;
                      }};
        number.margin = margin.value_or(number.margin);
        numbers.push_back(std::move(number));
    };
    const Vec2 forward = direction_of(actor.start.heading);
    const auto margin_at = [](double sideways) {
        return most_metres_sideways / std::max(std::abs(sideways), most_metres_sideways / most_metres_along);
    };
    add([](Actor& own) -> double& { return own.start.speed; },
        story::usual_unit(story::Quantity::speed).per_si);
    add([](Actor& own) -> double& { return own.start.position.x; }, 1, margin_at(forward.y));
    add([](Actor& own) -> double& { return own.start.position.y; }, 1, margin_at(forward.x));
    add([](Actor& own) -> double& { return own.start.heading; },
        story::usual_unit(story::Quantity::angle).per_si, most_degrees);
    if (actor.id == ego_id || actor.size == typical_size(actor.type)) return;
    for (const auto side : {&Size::length, &Size::width, &Size::height})
        add([side](Actor& own) -> double& { return own.size.*side; }, 1, most_size_share* actor.size.*side);
}

std::vector<Number> starts_of(const Scenario& scenario) {
    std::vector<Number> numbers;
    for (const Actor& actor : scenario.actors) {
        if (!has_derived_start(scenario.story, actor)) add_start(numbers, actor);
    }
    return numbers;
}

int round_each(Reduction& reduction, const std::vector<Number>& numbers) {
    const auto is_rounded = [&](const Number& number) {
        return std::ranges::any_of(rounder_values(number), [&](double value) {
            return reduction.attempt([&](Scenario& scenario) { number.set(scenario, value); });
        });
    };
    return static_cast<int>(std::ranges::count_if(numbers, is_rounded));
}

}  // namespace

int round_numbers(Reduction& reduction) {
    int count = round_each(reduction, parameters_of(reduction.scenario().story, reduction.host()));
    count += round_each(reduction, fields_of(reduction.scenario().story.events));
    return count + round_each(reduction, starts_of(reduction.scenario()));
}

}  // namespace nearmiss::search
