#pragma once

#include <string>

#include "runtime/scenario/direction.h"

namespace nearmiss::csv {

/// Reads the columns x, y and, if there is one, time, from a table as spreadsheets save it.
Sketch read_sketch(std::string bytes);

}  // namespace nearmiss::csv
