#pragma once

#include <string>
#include <vector>

#include "runtime/evidence/campaign_results.h"
#include "runtime/extension/simulate_options.h"

// junit.xml in pieces, so that it can be written a case at a time.

namespace nearmiss::search {

/// As tables and JUnit call it. They have "error" for "not tested".
constexpr std::string_view label_of(TestStatus status) {
    return status == TestStatus::not_tested ? phrase("error") : name_of(status);
}

using JUnitProperties = std::vector<std::pair<std::string, std::string>>;

/// The driver's name, and its command if it has one.
JUnitProperties properties_of(const SimulateOptions& options);

/// What comes before the cases and after them.
std::pair<std::string, std::string> junit_frame(const std::string& suite, const ResultCounts& counts,
                                                const JUnitProperties& properties);

struct JUnitCase {
    std::string class_name;
    std::string name;
    TestStatus status = TestStatus::not_tested;
    std::string failure;
    std::string not_tested;
    std::string details;  ///< The text of its failure or error.
    JUnitProperties properties;
};

std::string junit_text(const JUnitCase& test);

}  // namespace nearmiss::search
