#pragma once

#include "plugins/Search/Source/work/boundary.h"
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

/// Of a list such as "10,30" or a range such as "10:40:5". `name` is for messages.
std::vector<double> numbers_in(const std::string& text, const std::string& name);

/// What `--vary` says, such as "gap=10:40:5". With `is_sampled`, a range needs no step.
Axis axis_of(const Scenario& scenario, const std::string& text, bool is_sampled);

/// The runs that `--boundary` was given, or 0. Throws an `Error` if they are too many.
int boundary_runs_in(const Exploration& order);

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
    /// Set if only the variants that locate the boundary are run.
    const std::optional<Grid>& boundary_grid() const { return boundary_grid_; }

private:
    std::vector<Axis> axes_;
    bool is_grid_;
    int count_ = 0;
    std::uint64_t seed_;
    std::optional<Grid> boundary_grid_;
};

}  // namespace nearmiss::search
