#pragma once

#include "plugins/Search/Source/sweep/sweeper.h"

// What a sweep leaves behind. Rows come sorted.

namespace nearmiss::search {

std::vector<std::string> headings_of(const Design& design);
std::vector<std::string> cells_of(const Design& design, const Row& row);

std::string csv_table(const Design& design, std::span<const Row> rows);
std::string junit_report(const Sweeper& sweeper, std::span<const Row> rows);

// `estimates` are those of `estimates_of`.

/// Every variant with its result, and whether that was measured or estimated.
std::string boundary_table(const Design& design, std::span<const Row> rows,
                           std::span<const TestStatus> estimates);
/// SVG of the results over the first two axes.
std::string heat_map(const Design& design, std::span<const Row> rows, std::span<const TestStatus> estimates);

/// The name under which the test export `test` declares what the axis varies. Empty if it does not.
std::string exported_name(const Axis& axis, const std::string& test);

/// An OpenSCENARIO ParameterValueDistribution over those axes that are parameters of `test`, which is the
/// test export of a variant with that story, in the file `test_name`. Empty if there are none.
std::string distribution(const Design& design, const Story& story, const std::string& test,
                         const std::string& test_name);

}  // namespace nearmiss::search
