#pragma once

#include "plugins/Search/Source/work/pool.h"

namespace nearmiss::search {

/// Which units are to be done: all in one round or, with grids, those that locate their boundaries.
class Rounds {
public:
    struct Results {
        std::function<bool(int index)> has;
        std::function<Json(int index)> verdict_of;
    };

    explicit Rounds(const Units& units);

    /// Those that can be done now and have no result yet. Empty when the work is finished.
    std::vector<int> next(const Results& results);
    /// Of all rounds.
    int unit_count() const;

    /// The units of one share have to be done by one task. A grid is a share, and otherwise each unit is.
    int share_of(int index) const;
    int share_count() const;

private:
    const Units& units_;
    std::vector<Boundary> boundaries_;
    std::vector<std::vector<int>> awaited_;  ///< The cells of each grid's present round.
};

/// As `work_on`, for those units alone. Progress counts from `done` to `total`.
void work_on_round(const Units& units, std::span<const int> round,
                   const std::function<void(int, const Json&)>& take, const Progress& progress, int threads,
                   int done, int total);

/// As `work_on`, round by round.
void work_in_rounds(const Units& units, const std::function<void(int, const Json&)>& take,
                    const Progress& progress);

}  // namespace nearmiss::search
