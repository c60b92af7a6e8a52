#pragma once

#include "runtime/app/parameters.h"
#include "runtime/extension/explorer.h"

namespace nearmiss::search {

/// One thing that a sweep varies. Its values are in its own unit.
struct Axis {
    enum class Subject { parameter, seed, map };

    Subject subject = Subject::parameter;
    Adjustable target;               ///< For a seed or a map, only its name.
    std::vector<double> values;      ///< For texts, their indices.
    bool is_continuous = false;      ///< A sample lies anywhere between the two values.
    std::vector<std::string> texts;  ///< The maps' files, or the values of a parameter that is no number.

    const std::string& name() const { return target.name; }
    std::string text_of(double value) const;
    /// With its unit.
    std::string title() const {
        return target.unit.empty() ? name() : fmt::format("{} ({})", name(), target.unit);
    }
};

/// What a sweep takes of a declared range if it is given no values: evenly spaced ones, with both ends. Empty
/// without a range.
std::vector<double> values_across_range(const Adjustable& parameter);

/// The variants of a sweep, each known by its index.
class Design {
public:
    /// Throws an `Error` that names the axis which cannot be read.
    Design(const Scenario& scenario, const Exploration& order);

    const std::vector<Axis>& axes() const { return axes_; }
    bool is_grid() const { return is_grid_; }
    int count() const { return count_; }
    /// One for each axis.
    std::vector<double> values_of(int variant) const;

private:
    std::vector<Axis> axes_;
    bool is_grid_;
    int count_ = 0;
    std::uint64_t seed_;
};

}  // namespace nearmiss::search
