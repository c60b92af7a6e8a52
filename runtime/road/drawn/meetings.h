#pragma once

#include <span>
#include <vector>

#include "runtime/geometry/polyline.h"

namespace nearmiss::drawn {

struct Line {
    Polyline centre;
    double half_width = 0;
};

/// The stretch of one line that a junction takes. It reaches an end of the line where no arm is left there.
struct Cut {
    int line = 0;
    double from = 0;
    double to = 0;
    int junction = 0;
};

/// The cuts of all junctions, by line and then along it. Those of one junction are clear of each other's
/// roads, with room for a kerb. Throws an `Error` where two lines run along each other.
std::vector<Cut> cuts_of(std::span<const Line> lines);

}  // namespace nearmiss::drawn
