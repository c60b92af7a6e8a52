#include "plugins/Search/Source/sweep/sweeper.h"

#include "runtime/app/files.h"
#include "runtime/app/generate.h"
#include "runtime/extension/planner.h"

namespace nearmiss::search {
namespace {

/// The first thing that the variant lacks of its varied numbers or its road users.
std::string shortfall_of(const Scenario& scenario, const Design& design) {
    for (const Part& part : scenario.request ? scenario.request->others() : std::span<const Part>()) {
        if (part.actors.empty()) throw Error("the {} could not be placed", name_of(part.kind()));
    }
    for (const Check& check : scenario.rollouts.back().account.checks) {
        const auto is_about = [&](const Axis& axis) {
            return axis.subject == Axis::Subject::number &&
                   check.subject.starts_with(fmt::format("{} for", slot_of(axis.key).name));
        };
        if (!check.met && std::ranges::any_of(design.axes(), is_about))
            return fmt::format("{}: {}, not {}", check.subject, check.measured, check.asked);
    }
    return "";
}

}  // namespace

Sweeper::Sweeper(PluginHost& host, Scenario scenario, const Exploration& order)
    : host_(host), base_(std::move(scenario)), options_(order.rollout), design_(base_, order) {
    base_.actor(ego_id);
    if (!options_.planner.empty()) host.get<Planner>(options_.planner);
    for (const Axis& axis : design_.axes()) {
        for (const std::string& file : axis.maps) maps_.push_back(open_scenario(host, file));
    }
    for (const std::string& text : order.thresholds) {
        const std::vector<std::string> sides = split(text, '=');
        if (sides.size() != 2) throw Error("{}: write it as in ttc=1", text);
        Outcome().metric(sides[0]);
        thresholds_.emplace_back(sides[0], number_in(sides[1], text));
    }
}

Scenario Sweeper::scenario_of(int variant, const Progress& progress) const {
    GenerateOptions options{.fields = base_.request, .rollout = options_};
    bool only_reseeds = true;
    for (std::size_t index = 0; const double value : design_.values_of(variant)) {
        const Axis& axis = design_.axes()[index++];
        only_reseeds &= axis.subject == Axis::Subject::seed;
        if (axis.subject == Axis::Subject::seed) options.rollout.seed = static_cast<std::uint64_t>(value);
        if (axis.subject == Axis::Subject::map) options.map = maps_[static_cast<std::size_t>(value)];
        if (axis.subject == Axis::Subject::number)
            options.fields->parts[axis.part].asked.update({{{axis.key, axis.in_si(value)}}});
    }
    if (only_reseeds) return simulate(host_, base_, options.rollout, progress);
    options.open = base_;
    // On another map, the event and the traffic have to be laid out afresh.
    if (options.map)
        options.open = {.account = {.prompt = base_.account.prompt},
                        .conditions = base_.conditions,
                        .request = Request()};
    return generate(host_, options, progress);
}

Units Sweeper::variants() const {
    const auto measure = [this](int variant, const Progress& progress) -> Json {
        try {
            const Scenario scenario = scenario_of(variant, progress);
            return {{"outcome", nlohmann::json(outcome_of(scenario, scenario.rollouts.back()))},
                    {"note", shortfall_of(scenario, design_)}};
        } catch (const Error& error) {
            return {{"note", error.what()}};
        }
    };
    return {phrase("Sweeping"), design_.count(), measure};
}

Row Sweeper::row_of(int variant, const Json& result) const {
    if (!result.contains("outcome")) return {variant, Result::error, {}, result.at("note")};
    const auto outcome = nlohmann::json(result["outcome"]).get<Outcome>();
    const bool fails = outcome.is_contact() || std::ranges::any_of(thresholds_, [&](const auto& limit) {
                           return outcome.metric(limit.first) < limit.second;
                       });
    return {variant, fails ? Result::fail : Result::pass, outcome, result.at("note")};
}

void sort_by_criticality(std::vector<Row>& rows) {
    std::ranges::sort(rows, {},
                      [](const Row& row) { return std::tuple(row.result, row.outcome.rank(), row.variant); });
}

}  // namespace nearmiss::search
