#pragma once

#include "models/request/words.h"
#include "runtime/request/standard_cases.h"

namespace nearmiss::request {

struct NamedCase {
    const StandardCase* standard = nullptr;
    std::optional<int> year;         ///< As it was asked for.
    std::optional<double> impact;    ///< The 25 of "CPNA-25".
    std::vector<std::size_t> words;  ///< The indices of those that name it.
};

/// Euro NCAP's cases go by their codes. UN R157's have none, so they go by what `said` has the target do.
std::optional<NamedCase> case_named_in(std::span<const Word> words, const Request& said);

/// Fills in what `said` leaves open from the case.
void base_on(const NamedCase& named, Request& said, std::vector<std::string>& not_done);

}  // namespace nearmiss::request
