#pragma once

#include "runtime/extension/explorer.h"

namespace nearmiss::search {

/// One thing that a sweep varies. Its values are in the units that the editor shows.
struct Axis {
    enum class Subject { number, seed, map };

    Subject subject = Subject::number;
    std::string name;  ///< "truck_gap", "seed" or "map".
    std::string unit;
    std::size_t part = 0;
    Key key{};
    std::vector<double> values;  ///< For maps, their indices.
    bool is_continuous = false;  ///< A sample lies anywhere between the two values.
    std::vector<std::string> maps;

    double in_si(double value) const;
    std::string text_of(double value) const;
    /// With its unit.
    std::string title() const { return unit.empty() ? name : fmt::format("{} ({})", name, unit); }
};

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
