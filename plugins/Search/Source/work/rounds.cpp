#include "plugins/Search/Source/work/rounds.h"

namespace nearmiss::search {

Rounds::Rounds(const Units& units) : units_(units) {
    for (const Grid& grid : units.grids) awaited_.push_back(boundaries_.emplace_back(grid).next_cells());
}

std::vector<int> Rounds::next(const Results& results) {
    std::vector<int> missing;
    if (units_.grids.empty()) {
        for (int index = 0; index < units_.count; ++index) {
            if (!results.has(index)) missing.push_back(index);
        }
    }
    for (std::size_t grid = 0; grid < units_.grids.size(); ++grid) {
        const int first = units_.grids[grid].first_unit;
        std::vector<int>& cells = awaited_[grid];
        const auto is_done = [&](int cell) { return results.has(first + cell); };
        while (!cells.empty() && std::ranges::all_of(cells, is_done)) {
            for (const int cell : cells) boundaries_[grid].add(cell, results.verdict_of(first + cell));
            cells = boundaries_[grid].next_cells();
        }
        for (const int cell : cells) {
            if (!is_done(cell)) missing.push_back(first + cell);
        }
    }
    return missing;
}

int Rounds::unit_count() const {
    int count = units_.grids.empty() ? units_.count : 0;
    for (const Grid& grid : units_.grids) count += grid.run_count();
    return count;
}

int Rounds::share_of(int index) const {
    if (units_.grids.empty()) return index;
    const auto after = std::ranges::upper_bound(units_.grids, index, {}, &Grid::first_unit);
    return static_cast<int>(after - units_.grids.begin()) - 1;
}

int Rounds::share_count() const {
    return units_.grids.empty() ? units_.count : static_cast<int>(units_.grids.size());
}

void work_on_round(const Units& units, std::span<const int> round,
                   const std::function<void(int, const Json&)>& take, const Progress& progress, int threads,
                   int done, int total) {
    const auto report = [&](std::string_view stage, double share) {
        progress.report(stage, std::min(1.0, (done + share * static_cast<double>(round.size())) / total));
    };
    work_on(
        {units.stage, static_cast<int>(round.size()),
         [&](int position, const Progress& own) { return units.work(round[position], own); }},
        [&](int position, const Json& result) { take(round[position], result); }, {report, progress.stop},
        threads);
}

void work_in_rounds(const Units& units, const std::function<void(int, const Json&)>& take,
                    const Progress& progress) {
    Rounds rounds(units);
    std::map<int, Json> verdicts;
    const Rounds::Results results{[&](int index) { return verdicts.contains(index); },
                                  [&](int index) { return verdicts.at(index); }};
    const auto note = [&](int index, const Json& result) {
        verdicts[index] = units.verdict(result);
        take(index, result);
    };
    for (std::vector<int> round; !(round = rounds.next(results)).empty();)
        work_on_round(units, round, note, progress, 0, static_cast<int>(verdicts.size()),
                      rounds.unit_count());
}

}  // namespace nearmiss::search
