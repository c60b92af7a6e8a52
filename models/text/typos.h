#pragma once

#include <string>

#include "runtime/core/random.h"

namespace nearmiss {

/// Swaps, drops or doubles a letter at a random spot, unless that is not well inside a word.
void mistype(std::string& text, Random& random);

}  // namespace nearmiss
