#include "plugins/Search/Source/sweep/reports.h"
#include "runtime/io/xml/writing.h"

namespace nearmiss::search {
namespace {

using xml::add;

constexpr double left = 90, top = 40, width = 520, height = 340;
constexpr std::size_t most_bins = 100, sampled_bins = 12, most_labels = 10;

/// An axis cut into the map's columns or rows. Without an axis there is one.
class Bins {
public:
    explicit Bins(const Axis* axis) : axis_(axis), values_(axis ? axis->values : std::vector<double>{0}) {
        std::ranges::sort(values_);
        if (!axis || (!axis->is_continuous && values_.size() <= most_bins)) return;
        const double low = values_.front(), high = values_.back();
        values_.resize(axis->is_continuous ? sampled_bins : most_bins);
        for (std::size_t i = 0; i < values_.size(); ++i)
            values_[i] =
                std::lerp(low, high, (static_cast<double>(i) + 0.5) / static_cast<double>(values_.size()));
    }

    std::size_t count() const { return values_.size(); }
    std::size_t bin_of(double value) const {
        return std::ranges::min_element(values_, {},
                                        [&](double middle) { return std::abs(middle - value); }) -
               values_.begin();
    }
    std::string title() const { return axis_ ? axis_->title() : ""; }
    /// Empty where labels would crowd.
    std::string label_of(std::size_t bin) const {
        if (!axis_ || bin % (1 + (count() - 1) / most_labels) != 0) return "";
        if (axis_->texts.empty()) return fmt::format("{:.4g}", values_[bin]);
        const std::string text = axis_->text_of(values_[bin]);
        return axis_->subject == Axis::Subject::map ? std::filesystem::path(text).stem().string() : text;
    }

private:
    const Axis* axis_;
    std::vector<double> values_;
};

/// The variants in one cell.
struct Tally {
    int passed = 0;
    int failed = 0;
    int not_tested = 0;
};

/// Blue for passes and orange for failures, which those who are colour-blind tell apart too. The orange
/// deepens with the share that fails, and shows from the first.
std::string colour_of(const Tally& tally) {
    if (tally.failed == 0) return tally.not_tested > 0 ? "#b4b4b4" : tally.passed > 0 ? "#aacdeb" : "white";
    const double share = static_cast<double>(tally.failed) / (tally.failed + tally.passed);
    const auto mixed = [&](double few, double all) { return std::lround(std::lerp(few, all, share)); };
    return fmt::format("#{:02x}{:02x}{:02x}", mixed(250, 213), mixed(190, 80), mixed(140, 0));
}

void count_in(Tally& tally, TestStatus result) {
    ++(result == TestStatus::pass   ? tally.passed
       : result == TestStatus::fail ? tally.failed
                                    : tally.not_tested);
}

pugi::xml_node add_label(pugi::xml_node svg, double x, double y, const char* anchor,
                         const std::string& text) {
    const pugi::xml_node label = add(svg, "text", {{"x", x}, {"y", y}, {"text-anchor", anchor}});
    label.text() = text.c_str();
    return label;
}

}  // namespace

std::string heat_map(const Design& design, std::span<const Row> rows) {
    const Bins columns(design.axes().data()), lines(design.axes().size() > 1 ? &design.axes()[1] : nullptr);
    std::vector<Tally> cells(columns.count() * lines.count());
    for (const Row& row : rows) {
        std::vector<double> values = design.values_of(row.variant);
        values.push_back(0);
        const std::size_t cell = lines.bin_of(values[1]) * columns.count() + columns.bin_of(values[0]);
        count_in(cells[cell], row.result);
    }
    pugi::xml_document document;
    const pugi::xml_node svg = add(document, "svg",
                                   {{"xmlns", "http://www.w3.org/2000/svg"},
                                    {"width", left + width + 20},
                                    {"height", top + height + 56},
                                    {"font-family", "sans-serif"},
                                    {"font-size", 13}});
    add(svg, "rect", {{"width", left + width + 20}, {"height", top + height + 56}, {"fill", "white"}});
    const double wide = width / static_cast<double>(columns.count()),
                 high = height / static_cast<double>(lines.count());
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        const std::size_t column = cell % columns.count(), line = cell / columns.count();
        const double x = left + wide * static_cast<double>(column),
                     y = top + height - high * static_cast<double>(line + 1);
        add(svg, "rect",
            {{"x", x},
             {"y", y},
             {"width", wide},
             {"height", high},
             {"stroke", "white"},
             {"fill", colour_of(cells[cell])}});
        if (line == 0) add_label(svg, x + wide / 2, top + height + 18, "middle", columns.label_of(column));
        if (column == 0) add_label(svg, left - 8, y + high / 2 + 4, "end", lines.label_of(line));
    }
    add_label(svg, left + width / 2, top + height + 42, "middle", columns.title());
    xml::set(add_label(svg, -top - height / 2, 22, "middle", lines.title()), {"transform", "rotate(-90)"});
    for (double x = left;
         const TestStatus result : {TestStatus::pass, TestStatus::fail, TestStatus::not_tested}) {
        Tally alone;
        count_in(alone, result);
        add(svg, "rect", {{"x", x}, {"y", 12}, {"width", 16}, {"height", 16}, {"fill", colour_of(alone)}});
        add_label(svg, x + 22, 25, "start",
                  fmt::format("{}: {}", label_of(result), std::ranges::count(rows, result, &Row::result)));
        x += 140;
    }
    return xml::bytes_of(document);
}

}  // namespace nearmiss::search
