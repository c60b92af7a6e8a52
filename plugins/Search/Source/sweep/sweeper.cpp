#include "plugins/Search/Source/sweep/sweeper.h"

#include "plugins/Search/Source/parsing.h"
#include "runtime/app/files.h"
#include "runtime/app/generate.h"
#include "runtime/extension/planner.h"

namespace nearmiss::search {
namespace {

struct Shortfall {
    std::string note;
    bool voids_a_pass = false;
};

/// The first thing that the variant lacks of its varied numbers or its road users.
Shortfall shortfall_of(const Scenario& scenario, const Design& design, bool ego_reacts) {
    for (const Part& part : scenario.request ? scenario.request->others() : std::span<const Part>()) {
        if (part.actors.empty()) throw Error("the {} could not be placed", name_of(part.kind()));
    }
    for (const Check& check : scenario.rollouts.back().account.checks) {
        const auto axis = std::ranges::find_if(design.axes(), [&](const Axis& each) {
            return each.subject == Axis::Subject::number &&
                   check.subject == fmt::format("{} for {}", slot_of(each.key).name,
                                                scenario.request->parts[each.part].actors.at(0));
        });
        // An ego that reacts early changes a gap or a time, and may.
        if (!check.met && axis != design.axes().end())
            return {fmt::format("{}: {}, not {}", check.subject, check.measured, check.asked),
                    !ego_reacts || axis->part == 0 || check.measured == "not seen"};
    }
    return {};
}

/// The seconds to the crash that the ego is heading for as the rollout ends, unless it has had one.
std::optional<double> crash_after_end(const Scenario& scenario) {
    const Rollout& rollout = scenario.rollouts.back();
    Rollout end{rollout.frame_count};
    for (const Track& track : rollout.tracks)
        end.tracks.push_back(track.between(rollout.frame_count - 1, rollout.frame_count));
    const Outcome last = outcome_of(scenario, end);
    return last.ttc < none && !outcome_of(scenario, rollout).is_contact() ? std::optional(last.ttc)
                                                                          : std::nullopt;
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
    constexpr int most_extensions = 2;
    Scenario scenario = made(variant, progress);
    SimulateOptions options = options_;
    options.seed = options_of(scenario.rollouts.back()).seed;
    for (int extension = 0; extension < most_extensions; ++extension) {
        const auto seconds = crash_after_end(scenario);
        if (!seconds) break;
        options.seconds += std::ceil(*seconds) + 1;
        scenario = simulate(host_, std::move(scenario), options, progress);
    }
    return scenario;
}

Scenario Sweeper::made(int variant, const Progress& progress) const {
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
            const auto [note, voids_a_pass] = shortfall_of(scenario, design_, options_.planner != "none");
            return {{"outcome", nlohmann::json(outcome_of(scenario, scenario.rollouts.back()))},
                    {"note", note},
                    {"void", voids_a_pass}};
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
    return {variant,
            fails               ? Result::fail
            : result.at("void") ? Result::error
                                : Result::pass,
            outcome, result.at("note")};
}

void sort_by_criticality(std::vector<Row>& rows) {
    std::ranges::sort(rows, {},
                      [](const Row& row) { return std::tuple(row.result, row.outcome.rank(), row.variant); });
}

}  // namespace nearmiss::search
