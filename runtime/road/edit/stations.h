#pragma once

#include "runtime/road/road.h"

// Cutting, joining and stretching one road along s. Links to other roads are the caller's matter.

namespace nearmiss::road_edit {

/// `s` within the road, or the start of a section or an end if that is so near that a sliver would be left.
double snapped(const Road& road, double s);

/// Makes a section start at `s`, and returns its index; at the road's end, the number of sections.
std::size_t split_section(Road& road, double s);

/// With s counted from `from`.
std::vector<Mark> marks_between(const std::vector<Mark>& marks, double from, double to);
/// Replaces all from `s` on with `rest`, whose own s is counted from there.
void splice(std::vector<Mark>& marks, double s, const std::vector<Mark>& rest);

/// With s counted from `from`, and the signals and crossings that stand on it.
Road part_of(Road road, double from, double to);

/// `second` starts where `first` ends. `first` takes its successor.
void append(Road& first, Road second);

/// Gives a stretch another reference line, and spreads all that was on it over the new length.
void replace_curves(Road& road, double from, double to, const std::vector<Curve>& curves);

}  // namespace nearmiss::road_edit
