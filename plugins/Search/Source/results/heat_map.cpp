#include "plugins/Search/Source/results/heat_map.h"

#include "plugins/Search/Source/results/junit.h"
#include "runtime/io/xml/text.h"

namespace nearmiss::search {
namespace {

constexpr double left = 90, top = 40, width = 520, height = 340;
constexpr std::size_t most_bins = 100, sampled_bins = 12, most_labels = 10;
constexpr double estimate_opacity = 0.45;

/// Blue for passes and orange for failures, which those who are colour-blind tell apart too. The orange
/// deepens with the share that fails, and shows from the first.
std::string colour_of(const ResultCounts& counts) {
    if (counts.failed == 0) return counts.errors > 0 ? "#b4b4b4" : counts.passed > 0 ? "#aacdeb" : "white";
    const double share = static_cast<double>(counts.failed) / counts.tested();
    const auto mixed = [&](double few, double all) { return std::lround(std::lerp(few, all, share)); };
    return fmt::format("#{:02x}{:02x}{:02x}", mixed(250, 213), mixed(190, 80), mixed(140, 0));
}

std::string pixels(double value) {
    return fmt::to_string(std::round(100 * value) / 100);
}

pugi::xml_node add_label(pugi::xml_node svg, double x, double y, const char* anchor,
                         const std::string& text) {
    const pugi::xml_node label =
        xml::add(svg, "text", {{"x", pixels(x)}, {"y", pixels(y)}, {"text-anchor", anchor}});
    xml::set_text(label, text);
    return label;
}

}  // namespace

HeatMap::Bins::Bins(const Axis* axis) : axis_(axis), values_(axis ? axis->values : std::vector<double>{0}) {
    std::ranges::sort(values_);
    if (!axis || (!axis->is_continuous && values_.size() <= most_bins)) return;
    const double low = values_.front(), high = values_.back();
    values_.resize(axis->is_continuous ? sampled_bins : most_bins);
    for (std::size_t i = 0; i < values_.size(); ++i)
        values_[i] =
            std::lerp(low, high, (static_cast<double>(i) + 0.5) / static_cast<double>(values_.size()));
}

std::size_t HeatMap::Bins::bin_of(double value) const {
    return std::ranges::min_element(values_, {}, [&](double middle) { return std::abs(middle - value); }) -
           values_.begin();
}

std::string HeatMap::Bins::label_of(std::size_t bin) const {
    if (!axis_ || bin % (1 + (count() - 1) / most_labels) != 0) return "";
    if (axis_->texts.empty()) return fmt::format("{:.4g}", values_[bin]);
    const std::string text = axis_->text_of(values_[bin]);
    const bool is_file = axis_->subject == Axis::Subject::map || text.ends_with(".xodr");
    return is_file ? std::filesystem::path(text).stem().string() : text;
}

HeatMap::HeatMap(const Axis& columns, const Axis* lines)
    : columns_(&columns), lines_(lines), cells_(columns_.count() * lines_.count()) {}

void HeatMap::add(double column_value, double line_value, TestStatus status, bool is_estimate) {
    Cell& cell = cells_[lines_.bin_of(line_value) * columns_.count() + columns_.bin_of(column_value)];
    cell.counts.add(status);
    cell.has_estimates |= is_estimate;
    if (is_estimate)
        ++estimates_;
    else
        measured_.add(status);
}

void HeatMap::draw_legend(pugi::xml_node svg) const {
    constexpr double entry_width = 120;
    double x = left;
    for (const auto& [status, count] :
         {std::pair(TestStatus::pass, measured_.passed), std::pair(TestStatus::fail, measured_.failed),
          std::pair(TestStatus::not_tested, measured_.errors)}) {
        ResultCounts alone;
        alone.add(status);
        xml::add(svg, "rect",
                 {{"x", x}, {"y", 12}, {"width", 16}, {"height", 16}, {"fill", colour_of(alone)}});
        add_label(svg, x + 22, 25, "start", fmt::format("{}: {}", search::label_of(status), count));
        x += entry_width;
    }
    if (estimates_ > 0) add_label(svg, x, 25, "start", fmt::format("pale: {} estimated", estimates_));
}

void HeatMap::draw(pugi::xml_node parent) const {
    constexpr double whole_width = left + width + 20, whole_height = top + height + 56;
    const pugi::xml_node svg = xml::add(parent, "svg",
                                        {{"xmlns", "http://www.w3.org/2000/svg"},
                                         {"width", whole_width},
                                         {"height", whole_height},
                                         {"viewBox", fmt::format("0 0 {} {}", whole_width, whole_height)},
                                         {"font-family", "sans-serif"},
                                         {"font-size", 13}});
    xml::add(svg, "rect", {{"width", whole_width}, {"height", whole_height}, {"fill", "white"}});
    const double wide = width / static_cast<double>(columns_.count()),
                 high = height / static_cast<double>(lines_.count());
    for (std::size_t index = 0; const Cell& cell : cells_) {
        const std::size_t column = index % columns_.count(), line = index / columns_.count();
        const double x = left + wide * static_cast<double>(column),
                     y = top + height - high * static_cast<double>(line + 1);
        const pugi::xml_node box = xml::add(svg, "rect",
                                            {{"x", pixels(x)},
                                             {"y", pixels(y)},
                                             {"width", pixels(wide)},
                                             {"height", pixels(high)},
                                             {"stroke", "white"},
                                             {"fill", colour_of(cell.counts)}});
        if (cell.has_estimates) xml::set(box, {"fill-opacity", estimate_opacity});
        if (line == 0) add_label(svg, x + wide / 2, top + height + 18, "middle", columns_.label_of(column));
        if (column == 0) add_label(svg, left - 8, y + high / 2 + 4, "end", lines_.label_of(line));
        ++index;
    }
    add_label(svg, left + width / 2, top + height + 42, "middle", columns_.title());
    xml::set(add_label(svg, -top - height / 2, 22, "middle", lines_.title()), {"transform", "rotate(-90)"});
    draw_legend(svg);
}

}  // namespace nearmiss::search
