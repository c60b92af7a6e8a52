#include "plugins/Campaigns/Source/report/parameter_coverage.h"

#include <fmt/ranges.h>

#include "runtime/scenario/story/units.h"

namespace nearmiss::campaigns {
namespace {

/// More values than this are gathered into as many bins.
constexpr std::size_t most_bins = 13;
/// With more, a heat map's axis is cut into ranges.
constexpr std::size_t most_mapped_values = 100;

search::Axis axis_over(const std::string& name, const std::set<std::string>& texts) {
    search::Axis axis{.target = {name}};
    for (const std::string& text : texts) {
        if (const auto number = story::number_in(text)) axis.values.push_back(*number);
    }
    if (axis.values.size() < texts.size()) {
        axis.texts.assign(texts.begin(), texts.end());
        axis.values.clear();
        while (axis.values.size() < texts.size())
            axis.values.push_back(static_cast<double>(axis.values.size()));
    }
    std::ranges::sort(axis.values);
    axis.values.erase(std::ranges::unique(axis.values).begin(), axis.values.end());
    return axis;
}

std::string with_unit(const std::string& text, const std::string& unit) {
    return unit.empty() ? text : text + ' ' + unit;
}

}  // namespace

std::optional<double> ParameterCoverage::Varied::value_in(const story::Values& values) const {
    const auto found = values.find(axis.name());
    if (found == values.end()) return std::nullopt;
    if (axis.texts.empty()) return story::number_in(found->second);
    return static_cast<double>(std::ranges::lower_bound(axis.texts, found->second) - axis.texts.begin());
}

void ParameterCoverage::add_parameters_of(std::size_t source_axis) {
    std::map<std::string, std::set<std::string>> texts;
    for (const CaseAxis::Choice& choice : source_.axes[source_axis].choices) {
        for (const auto& [name, value] : choice.values) texts[name].insert(value);
    }
    for (const auto& [name, own] : texts) {
        Varied varied{axis_over(name, own), source_axis};
        const std::vector<double>& values = varied.axis.values;
        if (values.size() < 2) continue;
        // Drawn values seldom come twice.
        varied.axis.is_continuous =
            varied.axis.texts.empty() && texts.size() > 1 && values.size() > 2 * most_bins;
        const std::size_t count = std::min(values.size(), most_bins);
        for (std::size_t bin = 0; bin < count; ++bin) {
            const double first = values[bin * values.size() / count],
                         last = values[(bin + 1) * values.size() / count - 1];
            varied.bins.push_back(
                {varied.axis.text_of(first) + (last > first ? " to " + varied.axis.text_of(last) : ""),
                 last});
        }
        parameters_.push_back(std::move(varied));
    }
}

ParameterCoverage::ParameterCoverage(const Source& source) : source_(source) {
    for (std::size_t axis = 0; axis < source.axes.size(); ++axis) add_parameters_of(axis);
    std::vector<const Varied*> mapped;
    for (const Varied& each : parameters_) {
        if (each.axis.texts.size() <= most_mapped_values) mapped.push_back(&each);
    }
    std::ranges::stable_sort(mapped, std::greater(),
                             [](const Varied* each) { return each->axis.values.size(); });
    if (mapped.empty()) return;
    columns_ = mapped.front();
    // Two that vary together would fill only a diagonal.
    const auto other = std::find_if(mapped.begin() + 1, mapped.end(), [&](const Varied* each) {
        return each->source_axis != columns_->source_axis || each->axis.is_continuous;
    });
    if (other == mapped.end()) return;
    lines_ = *other;
    map_.emplace(columns_->axis, &lines_->axis);
}

void ParameterCoverage::add_to_map(const story::Values& values, TestStatus status, bool is_estimate) {
    if (!map_) return;
    const std::optional<double> column = columns_->value_in(values), line = lines_->value_in(values);
    if (column && line) map_->add(*column, *line, status, is_estimate);
}

void ParameterCoverage::add(std::uint64_t cell, const CaseRecord& record) {
    const story::Values values = source_.values_at(cell);
    const CaseResult& result = record.result;
    for (Varied& varied : parameters_) {
        const std::optional<double> value = varied.value_in(values);
        if (!value) continue;
        // Two axes of a distribution may set one parameter.
        const auto found = std::ranges::lower_bound(varied.bins, *value, {}, &Bin::upper);
        Bin& bin = found == varied.bins.end() ? varied.bins.back() : *found;
        if (record.is_left_out)
            ++bin.left_out;
        else
            bin.counts.add(result.status);
        const auto own = std::ranges::find(result.values, varied.axis.name(), &CaseValue::name);
        if (own != result.values.end() && !own->unit.empty()) varied.axis.target.unit = own->unit;
    }
    if (record.is_left_out) return;
    add_to_map(values, result.status, false);
    if (result.status == TestStatus::not_tested) return;
    for (const DeclaredRange& range : record.ranges) {
        Reached& reached =
            reached_.emplace(range.name, Reached{range, range.value, range.value}).first->second;
        reached.least = std::min(reached.least, range.value);
        reached.most = std::max(reached.most, range.value);
    }
}

void ParameterCoverage::add_estimate(std::uint64_t cell, TestStatus status) {
    add_to_map(source_.values_at(cell), status, true);
}

std::vector<std::string> ParameterCoverage::holes() const {
    std::vector<std::string> holes;
    for (const Varied& varied : parameters_) {
        std::vector<std::string> labels;
        for (const Bin& bin : varied.bins) {
            const bool is_ruled_out = bin.left_out > 0 && bin.counts.total() == 0;
            if (bin.counts.tested() == 0 && !is_ruled_out) labels.push_back(bin.label);
        }
        if (labels.empty()) continue;
        holes.push_back(
            with_unit(fmt::format("no tested case has {} = {}", varied.axis.name(), fmt::join(labels, ", ")),
                      varied.axis.target.unit));
    }
    for (const auto& [name, reached] : reached_) {
        const DeclaredRange& range = reached.declared;
        if (reached.least <= range.least && reached.most >= range.most) continue;
        holes.push_back(fmt::format("{} ranges from {:g} to {}, but is tested only {}", name, range.least,
                                    with_unit(fmt::format("{:g}", range.most), range.unit),
                                    reached.least == reached.most
                                        ? fmt::format("at {:g}", reached.least)
                                        : fmt::format("from {:g} to {:g}", reached.least, reached.most)));
    }
    return holes;
}

void ParameterCoverage::draw(html::Node parent) const {
    const html::Node tables = xml::add(parent, "div");
    for (const Varied& varied : parameters_) {
        const html::Node table = xml::add(tables, "table", {{"class", "bins"}});
        html::add_text(table, "caption", varied.axis.title());
        const html::Node labels = html::add_row(table, "th", {""});
        for (const Bin& bin : varied.bins)
            html::add_text(
                labels, "th",
                bin.label.ends_with(".xodr") ? std::filesystem::path(bin.label).stem().string() : bin.label);
        for (const auto& [name, member] :
             {std::pair("pass", &ResultCounts::passed), std::pair("fail", &ResultCounts::failed),
              std::pair("error", &ResultCounts::errors)}) {
            if (std::ranges::all_of(varied.bins,
                                    [member](const Bin& bin) { return bin.counts.*member == 0; }))
                continue;
            const html::Node row = html::add_row(table, "th", {name});
            for (const Bin& bin : varied.bins) {
                const int count = bin.counts.*member;
                html::add_text(row, "td", count > 0 ? std::to_string(count) : "–",
                               {{"class", count > 0 ? name : ""}});
            }
        }
    }
    if (map_) map_->draw(xml::add(parent, "figure"));
}

}  // namespace nearmiss::campaigns
