#pragma once

#include "runtime/evidence/campaign_results.h"

namespace nearmiss::campaigns {

/// A parameter's declared range, in its own unit.
struct DeclaredRange {
    std::string name;
    std::string unit;
    double least = 0;
    double most = 0;
    double value = 0;  ///< In this case.
};

/// All that running one case gives, as the journal keeps it.
struct CaseRecord {
    CaseResult result;
    bool is_left_out = false;  ///< Its values break a constraint, so it is no case.
    bool is_noisy = false;     ///< Its repeats differed, if only in their numbers.

    std::vector<std::string> covers;  ///< Classes of `coverage_facets`.
    std::vector<DeclaredRange> ranges;
    std::vector<std::string> not_done;  ///< What its scenario asks for and Nearmiss did not do.
    std::map<std::string, std::string> models;
    std::string picture;  ///< A <figure>.
    std::string saved;    ///< The bytes of its .nearmiss file. May be empty.

    std::uint64_t source_hash = 0;  ///< Of the files that opening its source reads.
    std::string planner_version;
};

void to_json(Json& json, const CaseRecord& record);
void from_json(const Json& json, CaseRecord& record);

}  // namespace nearmiss::campaigns
