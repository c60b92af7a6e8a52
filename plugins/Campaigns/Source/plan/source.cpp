#include "plugins/Campaigns/Source/plan/source.h"

#include <fmt/ranges.h>

#include "runtime/app/files.h"
#include "runtime/app/generate.h"
#include "runtime/core/input_files.h"
#include "runtime/evidence/sign_off.h"
#include "runtime/extension/reviews.h"
#include "runtime/scenario/story/units.h"

namespace nearmiss::campaigns {
namespace {

constexpr std::string_view label_joint = ", ";

/// `label` is what is left to match, after the axes before `first_axis` have given `cell`.
std::optional<std::uint64_t> matching_cell(std::span<const CaseAxis> axes, std::string_view label,
                                           std::uint64_t cell) {
    if (axes.empty()) return label.empty() ? std::optional(cell) : std::nullopt;
    const std::vector<CaseAxis::Choice>& choices = axes.front().choices;
    if (choices.size() == 1) return matching_cell(axes.subspan(1), label, cell);
    for (std::size_t index = 0; index < choices.size(); ++index) {
        const std::string start = fmt::format("{}{}", label_joint, choices[index].label);
        if (!label.starts_with(start)) continue;
        if (const auto found =
                matching_cell(axes.subspan(1), label.substr(start.size()), cell * choices.size() + index))
            return found;
    }
    return std::nullopt;
}

double value_of(const std::string& expression, const story::Values& values) {
    const std::string text = story::resolved("${" + expression + "}", values);
    if (const auto number = story::number_in(text)) return *number;
    throw Error("\"{}\" is not a number such as 12.5", text);
}

}  // namespace

CaseAxis::CaseAxis(Origin axis_origin, const std::vector<story::Values>& value_sets) : origin(axis_origin) {
    std::map<std::string, int> uses;
    for (const story::Values& values : value_sets) {
        std::vector<std::string> pairs;
        for (const auto& [name, value] : values) pairs.push_back(fmt::format("{}={}", name, value));
        std::string label = fmt::to_string(fmt::join(pairs, label_joint));
        // A stochastic distribution may draw the same values again.
        if (const int use = ++uses[label]; use > 1) label += fmt::format(" ({})", use);
        choices.push_back({values, std::move(label)});
    }
}

void Source::give_up(std::string cause) {
    error = std::move(cause);
    axes.clear();
    constraints.clear();
    chosen_cells.clear();
}

double Source::cell_count() const {
    double count = 1;
    for (const CaseAxis& axis : axes) count *= static_cast<double>(axis.choices.size());
    return count;
}

int Source::case_count() const {
    return chosen_cells.empty() ? static_cast<int>(cell_count()) : static_cast<int>(chosen_cells.size());
}

std::uint64_t Source::cell_of(int campaign_case) const {
    const auto own = static_cast<std::uint64_t>(campaign_case - first_case);
    return chosen_cells.empty() ? own : chosen_cells[own];
}

std::vector<const CaseAxis::Choice*> Source::choices_at(std::uint64_t cell) const {
    std::vector<const CaseAxis::Choice*> chosen(axes.size());
    for (std::size_t i = axes.size(); i-- > 0; cell /= axes[i].choices.size())
        chosen[i] = &axes[i].choices[cell % axes[i].choices.size()];
    return chosen;
}

story::Values Source::values_at(std::uint64_t cell, std::optional<CaseAxis::Origin> origin) const {
    story::Values values;
    for (std::size_t i = 0; const CaseAxis::Choice* choice : choices_at(cell)) {
        const CaseAxis& axis = axes[i++];
        if (origin && axis.origin != origin) continue;
        for (const auto& [parameter, value] : choice->values) values[parameter] = value;
    }
    return values;
}

std::string Source::label_at(std::uint64_t cell, bool with_options) const {
    std::vector<std::string_view> labels;
    for (std::size_t i = 0; const CaseAxis::Choice* choice : choices_at(cell)) {
        const CaseAxis& axis = axes[i++];
        if (axis.choices.size() > 1 && (with_options || axis.origin != CaseAxis::Origin::option))
            labels.push_back(choice->label);
    }
    return labels.empty() ? "" : fmt::format("[{}]", fmt::join(labels, label_joint));
}

std::string Source::case_name(std::uint64_t cell) const {
    const std::string label = label_at(cell);
    return label.empty() ? name : name + ' ' + label;
}

std::optional<std::uint64_t> Source::cell_labelled(std::string_view label) const {
    if (!label.starts_with('[') || !label.ends_with(']')) return std::nullopt;
    return matching_cell(axes, fmt::format("{}{}", label_joint, label.substr(1, label.size() - 2)), 0);
}

bool Constraint::holds(const story::Values& values) const {
    return value_of(greater, values) > value_of(less, values);
}

bool Source::allows(std::uint64_t cell) const {
    return std::ranges::all_of(constraints, [&](const Constraint& constraint) {
        // One that cannot be worked out, as after a division by zero, rules nothing out.
        bool holds = true;
        failure_in([&] { holds = constraint.holds(values_at(cell)); });
        return holds;
    });
}

void add_hashes(std::span<const std::filesystem::path> files, std::vector<FileHash>& hashes) {
    for (const std::filesystem::path& file : files) {
        // A review changes no result.
        if (file == review_file_of(file.parent_path() / file.stem())) continue;
        FileHash hash{file.string()};
        // A link that leads nowhere has no canonical path.
        failure_in([&] { hash = hash_of(file); });
        if (std::ranges::count(hashes, hash.path, &FileHash::path) == 0) hashes.push_back(std::move(hash));
    }
}

Opened open_source(PluginHost& host, const Source& source, std::uint64_t cell, const SimulateOptions& options,
                   const Progress& progress) {
    Opened opened{.files = source.listed_in, .error = source.error};
    if (!opened.error.empty()) return opened;
    if (!source.prompt.empty()) {
        const GenerateOptions order{.prompt = source.prompt,
                                    .rollout = {.seed = options.seed, .device = options.device}};
        opened.error = failure_in([&] { opened.scenario = generate(host, order, progress); });
        return opened;
    }
    const InputFiles read;
    opened.error = failure_in([&] {
        if (!source.open_variant) {
            InputFiles::note(source.file);
            opened.scenario = open_scenario(host, source.file);
            return;
        }
        Distribution::Variant variant =
            source.open_variant(source.values_at(cell, CaseAxis::Origin::distribution));
        opened.scenario = std::move(variant.scenario);
        opened.scenario.account.source = source.file.filename().string();
        opened.is_allowed = variant.is_allowed;
    });
    // Hashing may read them again, which adds to the list.
    add_hashes(std::vector(read.files()), opened.files);
    return opened;
}

}  // namespace nearmiss::campaigns
