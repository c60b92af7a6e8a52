#include "plugins/Campaigns/Source/plan/plan.h"

#include "plugins/Campaigns/Source/plan/options.h"
#include "plugins/Search/Source/parsing.h"
#include "plugins/Search/Source/sweep/design.h"
#include "runtime/extension/planner.h"
#include "runtime/scenario/story/units.h"

namespace nearmiss::campaigns {
namespace {

using Words = std::vector<std::string>;

constexpr double most_cases = 2'000'000;
/// A cell's index has 64 bits.
constexpr double most_cells = 1e19;

/// A Latin hypercube: each axis has its choices equally often, or evenly spread if they are more than
/// `count`.
std::vector<std::uint64_t> sampled_cells(const Source& source, int count, const Random& seeded) {
    std::set<std::uint64_t> cells;
    // Further rounds make up for cells that are drawn twice or break a suite's constraints.
    constexpr int most_rounds = 100;
    for (int round = 0; round < most_rounds && std::ssize(cells) < count; ++round) {
        Random random = seeded.keyed(round);
        std::vector<std::uint64_t> drawn(count);
        for (const CaseAxis& axis : source.axes) {
            const auto size = static_cast<double>(axis.choices.size());
            const double offset = random.uniform();
            std::vector<std::uint64_t> column(count);
            for (int i = 0; i < count; ++i)
                column[i] = static_cast<std::uint64_t>((i + offset) / count * size);
            random.shuffle(column);
            for (int i = 0; i < count; ++i) drawn[i] = drawn[i] * axis.choices.size() + column[i];
        }
        for (const std::uint64_t cell : drawn) {
            if (std::ssize(cells) < count && source.allows(cell)) cells.insert(cell);
        }
    }
    if (cells.empty()) cells.insert(0);
    return {cells.begin(), cells.end()};
}

/// Keeps the sources that a text of `--only` picks, with the cells that it names.
void keep_only(const Words& texts, std::vector<Source>& sources) {
    std::vector<bool> is_whole(sources.size());
    for (const std::string& text : texts) {
        const bool is_whole_name = std::ranges::count(sources, text, &Source::name) > 0;
        bool picks_any = false;
        for (std::size_t index = 0; Source& source : sources) {
            if (is_whole_name ? source.name == text : source.name.find(text) != std::string::npos)
                picks_any = is_whole[index] = true;
            ++index;
            // A file's name may have brackets too.
            for (auto at = text.find('['); at != std::string::npos; at = text.find('[', at + 1)) {
                const auto cell = source.cell_labelled(std::string_view(text).substr(at));
                if (!cell || !('/' + source.name + ' ').ends_with(at == 0 ? "" : '/' + text.substr(0, at)))
                    continue;
                if (std::ranges::count(source.chosen_cells, *cell) == 0) source.chosen_cells.push_back(*cell);
                picks_any = true;
            }
        }
        if (!picks_any) throw Error("--only {}: no scenario or case has such a name", text);
    }
    std::vector<Source> kept;
    for (std::size_t index = 0; Source& source : sources) {
        std::ranges::sort(source.chosen_cells);
        if (is_whole[index]) source.chosen_cells.clear();
        if (is_whole[index++] || !source.chosen_cells.empty()) kept.push_back(std::move(source));
    }
    sources = std::move(kept);
}

/// An axis has an order if each of its choices is one number.
search::GridAxis grid_axis_of(const CaseAxis& axis) {
    search::GridAxis numbers, indices{.is_ordered = false};
    for (const CaseAxis::Choice& choice : axis.choices) {
        indices.values.push_back(static_cast<double>(indices.values.size()));
        if (choice.values.size() != 1 || choice.values.contains(seed_name)) continue;
        if (const auto number = story::number_in(choice.values.begin()->second))
            numbers.values.push_back(*number);
    }
    return numbers.values.size() == indices.values.size() ? numbers : indices;
}

void add_options(Words& words, const char* option, const Words& values) {
    for (const std::string& value : values) words.insert(words.end(), {option, value});
}

}  // namespace

Plan::Plan(PluginHost& host, CampaignOrder order, const Progress& progress)
    : order_(std::move(order)), inputs_(inputs_of(host, order_, progress)) {
    apply_parameter_options(host, order_, inputs_.sources, progress);
    if (!order_.only.empty()) keep_only(order_.only, inputs_.sources);
    for (Source& source : inputs_.sources) {
        choose_cells(source);
        source.first_case = case_count_;
        const double count = source.chosen_cells.empty() ? source.cell_count() : source.case_count();
        if (case_count_ + count > most_cases)
            throw Error("with the {:.0f} of {}, there are more than {:.0f} cases; take some with --sample",
                        count, source.name, most_cases);
        case_count_ += source.case_count();
    }
}

void Plan::choose_cells(Source& source) const {
    if (source.cell_count() > most_cells)
        source.give_up(fmt::format(phrase("{} has more than {:g} variants"), source.name, most_cells));
    const int sample = order_.common.finds_boundary ? 0 : order_.common.sample;
    if (sample > 0 && source.chosen_cells.empty() && source.cell_count() > sample)
        source.chosen_cells =
            sampled_cells(source, sample, Random(order_.common.rollout.seed).keyed(source.name));
}

const Source& Plan::source_of(int index) const {
    return std::ranges::upper_bound(inputs_.sources, index, {}, &Source::first_case)[-1];
}

std::uint64_t Plan::hash() const {
    Json ordered = json_of(order_);
    // The same scenarios may be named in another way.
    ordered.erase("inputs");
    Random all = Random(order_.repeats).keyed(search::line_of(ordered));
    for (const Source& source : inputs_.sources) {
        all = all.keyed(source.name).keyed(source.error);
        for (const FileHash& file : source.listed_in) all = all.keyed(file.sha256);
        for (const auto& [name, value] : source.fixed_values) all = all.keyed(name).keyed(value);
        for (const CaseAxis& axis : source.axes) {
            for (const CaseAxis::Choice& choice : axis.choices) all = all.keyed(choice.label);
        }
        for (const std::uint64_t cell : source.chosen_cells) all = all.keyed(cell);
    }
    return all.next();
}

search::Grid Plan::grid_of(const Source& source) const {
    search::Grid grid{.ordered_runs = search::boundary_runs_in(order_.common),
                      .first_unit = source.first_case};
    if (source.chosen_cells.empty()) {
        std::ranges::transform(source.axes, std::back_inserter(grid.axes), grid_axis_of);
    } else {
        // Cases that were named are all run.
        grid.axes = {{std::vector<double>(source.chosen_cells.size())}};
        grid.ordered_runs = source.case_count();
    }
    return grid;
}

Words Plan::driving_words() const {
    const SimulateOptions& rollout = order_.common.rollout;
    Words words = rollout.planner == process_planner
                      ? Words{"--planner", rollout.planner_command}
                      : Words{"--ego", rollout.planner.empty() ? "model" : rollout.planner};
    if (order_.sets_seconds) add_options(words, "--seconds", {story::text_of(rollout.seconds)});
    if (order_.sets_seed) add_options(words, "--seed", {std::to_string(rollout.seed)});
    if (order_.sets_backbone) add_options(words, "--backbone", {rollout.backbone});
    if (order_.repeats > 1) add_options(words, "--repeat", {std::to_string(order_.repeats)});
    add_options(words, "--fail-below", order_.common.thresholds);
    add_options(words, "--fail-above", order_.common.upper_thresholds);
    return words;
}

std::string Plan::command_for(int index) const {
    const Source& source = source_of(index);
    const std::uint64_t cell = source.cell_of(index);
    Words words{"nearmiss", "test"};
    words.insert(words.end(), source.input_words.begin(), source.input_words.end());
    const std::string label = source.label_at(cell, false);
    const std::string only =
        source.name_in_input + (source.name_in_input.empty() || label.empty() ? "" : " ") + label;
    if (!only.empty()) add_options(words, "--only", {only});
    for (const auto& [name, value] : source.fixed_values)
        add_options(words, "--param", {fmt::format("{}={}", name, value)});
    for (const auto& [name, value] : source.values_at(cell, CaseAxis::Origin::option))
        add_options(words, name == seed_name ? "--vary" : "--param", {fmt::format("{}={}", name, value)});
    std::ranges::move(driving_words(), std::back_inserter(words));
    add_options(words, "-o", {"reproduced"});
    return search::for_shell(words);
}

std::string Plan::command() const {
    const Exploration& common = order_.common;
    Words words{"nearmiss", "test"};
    words.insert(words.end(), common.inputs.begin(), common.inputs.end());
    add_options(words, "--suite", order_.suites);
    add_options(words, "--only", order_.only);
    add_options(words, "--param", order_.parameters);
    add_options(words, "--vary", common.axes);
    if (order_.varies_ranges) words.emplace_back("--ranges");
    if (common.finds_boundary) words.emplace_back("--boundary");
    if (common.sample > 0) add_options(words, "--sample", {std::to_string(common.sample)});
    std::ranges::move(driving_words(), std::back_inserter(words));
    if (!order_.against.empty()) add_options(words, "--against", {order_.against});
    add_options(words, "-o", {common.folder});
    return search::for_shell(words);
}

Json json_of(const CampaignOrder& order) {
    const SimulateOptions& rollout = order.common.rollout;
    return {{"inputs", order.common.inputs},
            {"suites", order.suites},
            {"parameters", order.parameters},
            {"vary", order.common.axes},
            {"ranges", order.varies_ranges},
            {"fail_below", order.common.thresholds},
            {"fail_above", order.common.upper_thresholds},
            {"driver", rollout.planner},
            {"seconds", order.sets_seconds ? Json(rollout.seconds) : Json()},
            {"seed", order.sets_seed ? Json(rollout.seed) : Json()},
            {"backbone", order.sets_backbone ? Json(rollout.backbone) : Json()}};
}

CampaignOrder order_in(const Json& json) {
    CampaignOrder order{.common = {.rollout = {.planner = json.at("driver")},
                                   .axes = json.at("vary"),
                                   .thresholds = json.at("fail_below"),
                                   .upper_thresholds = json.at("fail_above"),
                                   .inputs = json.at("inputs")},
                        .suites = json.at("suites"),
                        .sets_seconds = !json.at("seconds").is_null(),
                        .sets_seed = !json.at("seed").is_null(),
                        .sets_backbone = !json.at("backbone").is_null(),
                        .parameters = json.at("parameters"),
                        .varies_ranges = json.at("ranges")};
    SimulateOptions& rollout = order.common.rollout;
    if (order.sets_seconds) rollout.seconds = json["seconds"];
    if (order.sets_seed) rollout.seed = json["seed"];
    if (order.sets_backbone) rollout.backbone = json["backbone"];
    return order;
}

}  // namespace nearmiss::campaigns
