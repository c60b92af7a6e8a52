#pragma once

#include <memory>
#include <span>
#include <vector>

#include "runtime/metrics/result.h"

namespace nearmiss::search {

/// One dimension of a grid.
struct GridAxis {
    std::vector<double> values;  ///< Only their order counts.
    bool is_ordered = true;      ///< Otherwise any two are equally unlike, as a car, a bus and a van are.
};

/// A cell's index counts through the last axis fastest.
struct Grid {
    std::vector<GridAxis> axes;
    int ordered_runs = 0;  ///< 0 for a fifth of the cells, within limits.
    int first_unit = 0;    ///< The unit of work that runs its first cell.

    int cell_count() const;
    int run_count() const;
};

/// The fit takes time with the cube of the runs.
inline constexpr int most_boundary_runs = 1000;

/// The column "basis" of boundary.csv.
constexpr const char* basis_of(bool was_run) {
    return was_run ? "run" : "estimated";
}

/// Finds where in a grid the result changes, by active learning: it runs next the cells about which a
/// Gaussian process classifier is least sure. Its choices depend only on the results that it is given.
class Boundary {
public:
    explicit Boundary(Grid grid);
    Boundary(Boundary&&) noexcept;
    ~Boundary();

    void add(int cell, TestStatus status);
    /// The cells of the next round. Empty once the runs are used up.
    std::vector<int> next_cells();
    /// For each cell: its result if it was run, and otherwise the most likely one.
    std::vector<TestStatus> estimates();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace nearmiss::search
