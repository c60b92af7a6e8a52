#pragma once

#include "runtime/scenario/request/request.h"

namespace nearmiss::language_model {

/// The whole text, with each of `phrases` marked where its words are, and the rest passed over. Letter case
/// and spacing may differ. A phrase that is not in the text, or only where an earlier one is, is left out.
std::vector<Quote> quotes_in(const std::string& text, std::span<const Quote> phrases);

}  // namespace nearmiss::language_model
