#include "plugins/Campaigns/Source/plan/options.h"

#include "plugins/Search/Source/parsing.h"
#include "plugins/Search/Source/sweep/design.h"
#include "plugins/Search/Source/work/pool.h"

namespace nearmiss::campaigns {
namespace {

/// What stands before the = of an option.
std::string name_in(const std::string& option) {
    return option.substr(0, option.find('='));
}

std::optional<Adjustable> find_adjustable(const Scenario& scenario, const std::string& name) {
    std::optional<Adjustable> found;
    failure_in([&] { found = adjustable_named(scenario, name); });
    return found;
}

class Applier {
public:
    Applier(Source& source, const Scenario& scenario) : source_(source), scenario_(scenario) {}

    /// Each returns whether the scenario has that parameter.
    bool fix(const std::string& option) {
        const std::optional<Adjustable> target = find_adjustable(scenario_, name_in(option));
        if (!target) return false;
        const std::string value = option.substr(option.find('=') + 1);
        if (target->is_number && !value.starts_with('$')) search::number_in(value, "--param " + option);
        take_over(name_in(option));
        source_.fixed_values[name_in(option)] = value;
        return true;
    }

    bool vary(const std::string& option) {
        const std::string name = name_in(option);
        if (name == "map") throw Error("--vary {}: only a sweep varies the map", option);
        if (name != seed_name) {
            const std::optional<Adjustable> target = find_adjustable(scenario_, name);
            if (!target || (name == option && search::values_across_range(*target).empty())) return false;
        }
        const search::Axis axis =
            naming_file("--vary " + option, [&] { return search::axis_of(scenario_, option, false); });
        take_over(name);
        std::vector<story::Values> sets;
        for (const double value : axis.values) sets.push_back({{name, axis.text_of(value)}});
        source_.axes.emplace_back(CaseAxis::Origin::option, sets);
        return true;
    }

    /// Those that nothing else gives a value.
    void vary_ranges() {
        for (const Parameter& parameter : ranged_parameters_of(scenario_)) {
            const bool is_reserved = parameter.name == seed_name || parameter.name == "map";
            const std::string name = (is_reserved ? "$" : "") + parameter.name;
            const auto sets_it = [&](const CaseAxis& axis) {
                return std::ranges::any_of(axis.choices.front().values,
                                           [&](const auto& pair) { return is_same(pair.first, name); });
            };
            if (!taken_.contains(own_name(name)) && std::ranges::none_of(source_.axes, sets_it)) vary(name);
        }
    }

private:
    /// A parameter may have several names.
    std::string own_name(const std::string& name) const {
        const std::optional<Adjustable> target =
            name == seed_name ? std::nullopt : find_adjustable(scenario_, name);
        return target ? '$' + target->name : name;
    }
    bool is_same(const std::string& a, const std::string& b) const { return own_name(a) == own_name(b); }

    /// Takes the parameter out of the source's own axes and constraints.
    void take_over(const std::string& name) {
        if (!taken_.insert(own_name(name)).second) throw Error("{} is given twice", name);
        std::map<std::string, bool> is_taken;
        const auto is_it = [&](const std::string& other) {
            if (!is_taken.contains(other)) is_taken[other] = is_same(other, name);
            return is_taken[other];
        };
        for (CaseAxis& axis : source_.axes) {
            std::set<story::Values> seen;
            std::vector<story::Values> sets;
            std::size_t erased = 0;
            for (CaseAxis::Choice choice : axis.choices) {
                erased += std::erase_if(choice.values, [&](const auto& pair) { return is_it(pair.first); });
                if (seen.insert(choice.values).second) sets.push_back(std::move(choice.values));
            }
            if (erased > 0) axis = CaseAxis(axis.origin, sets);
        }
        std::erase_if(source_.constraints, [&](const Constraint& constraint) {
            return std::ranges::any_of(
                story::parameters_in(fmt::format("${{{} - {}}}", constraint.greater, constraint.less)),
                is_it);
        });
    }

    Source& source_;
    const Scenario& scenario_;
    std::set<std::string> taken_;
};

}  // namespace

std::vector<Parameter> ranged_parameters_of(const Scenario& scenario) {
    std::vector<Parameter> ranged;
    std::ranges::copy_if(scenario.story.parameters, std::back_inserter(ranged), [](const Parameter& each) {
        return each.least && each.most && *each.least < *each.most && !each.value.starts_with('$');
    });
    return ranged;
}

void apply_parameter_options(PluginHost& host, const CampaignOrder& order, std::span<Source> sources,
                             const Progress& progress) {
    if (order.parameters.empty() && order.common.axes.empty() && !order.varies_ranges) return;
    for (const std::string& option : order.parameters) {
        if (name_in(option).empty() || name_in(option) == option)
            throw Error("--param {}: write it as NAME=VALUE", option);
    }
    // Gives the options that the source takes, or null if it does not open.
    const auto apply = [&](int index, const Progress& own) -> Json {
        Source& source = sources[index];
        const Opened opened = open_source(host, source, 0, order.common.rollout, own);
        if (!opened.error.empty()) {
            // Its other variants must not run without the options.
            source.give_up(opened.error);
            source.listed_in = opened.files;
            return nullptr;
        }
        Applier applier(source, opened.scenario);
        Json taken = Json::array();
        for (const std::string& option : order.parameters) {
            if (applier.fix(option)) taken.push_back(option);
        }
        for (const std::string& option : order.common.axes) {
            if (applier.vary(option)) taken.push_back(option);
        }
        if (order.varies_ranges) applier.vary_ranges();
        return taken;
    };
    std::set<std::string> unused(order.parameters.begin(), order.parameters.end());
    unused.insert(order.common.axes.begin(), order.common.axes.end());
    bool has_opened_any = false;
    const auto note = [&](int, const Json& taken) {
        has_opened_any |= !taken.is_null();
        for (const Json& option : taken) unused.erase(option.get<std::string>());
    };
    search::work_on({phrase("Looking for parameters"), static_cast<int>(sources.size()), apply}, note,
                    progress, order.common.threads);
    if (!has_opened_any || unused.empty()) return;
    const std::string& option = *unused.begin();
    if (option == name_in(option)) throw Error("no scenario declares a range for a parameter \"{}\"", option);
    throw Error("no scenario has a parameter \"{}\"; `nearmiss report` lists those of one", name_in(option));
}

}  // namespace nearmiss::campaigns
