#pragma once

#include <pugixml.hpp>

#include "plugins/Search/Source/sweep/design.h"
#include "runtime/evidence/campaign_results.h"

namespace nearmiss::search {

/// The results over two axes. A cell has the colour of a pass only if all in it pass, and is pale if any of
/// its results is an estimate.
class HeatMap {
public:
    /// `lines` may be null. The axes have to outlive it.
    HeatMap(const Axis& columns, const Axis* lines);

    void add(double column_value, double line_value, TestStatus status, bool is_estimate = false);
    /// Appends an <svg> element.
    void draw(pugi::xml_node parent) const;

private:
    /// An axis cut into the map's columns or rows. Without an axis there is one.
    class Bins {
    public:
        explicit Bins(const Axis* axis);

        std::size_t count() const { return values_.size(); }
        std::size_t bin_of(double value) const;
        std::string title() const { return axis_ ? axis_->title() : ""; }
        /// Empty where labels would crowd.
        std::string label_of(std::size_t bin) const;

    private:
        const Axis* axis_;
        std::vector<double> values_;
    };

    struct Cell {
        ResultCounts counts;
        bool has_estimates = false;
    };

    void draw_legend(pugi::xml_node svg) const;

    Bins columns_;
    Bins lines_;
    std::vector<Cell> cells_;
    ResultCounts measured_;
    int estimates_ = 0;
};

}  // namespace nearmiss::search
