#pragma once

#include "runtime/request/request.h"

namespace nearmiss {

/// A test that a regulation or a rating protocol defines, at one point of its range.
struct StandardCase {
    std::string protocol;  ///< "Euro NCAP" or "UN R157".
    int year = 0;
    std::string name;
    std::string group;    ///< The page of the gallery that shows it.
    std::string summary;  ///< "stationary car".
    Request request;

    /// It is also a prompt that asks for the case.
    std::string title() const { return protocol + " " + std::to_string(year) + " " + name; }
};

/// From resources/requests/cases.json. Of the years of one case, the latest comes first.
const std::vector<StandardCase>& standard_cases();

}  // namespace nearmiss
