#pragma once

#include <string>

#include "runtime/core/random.h"

namespace nearmiss::testing {

/// With a few faults. Most keep XML, JSON and CSV well-formed, so that they get past the parser.
std::string mutated(std::string bytes, Random& random);

}  // namespace nearmiss::testing
