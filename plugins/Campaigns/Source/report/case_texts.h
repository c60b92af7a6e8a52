#pragma once

#include "plugins/Campaigns/Source/run/case_record.h"
#include "runtime/io/html.h"

// One case, as table.csv, junit.xml and report.html have it.

namespace nearmiss::campaigns {

/// "avoids it". Empty unless the case fails.
std::string careful_words(const CaseResult& result);
/// "2 pass, 1 fail".
std::string runs_words(const CaseResult& result);

/// Each of the case's requirements, with how it came out. One is met only if the case was the test that was
/// asked for.
std::map<std::string, TestStatus> requirement_results(const CaseResult& result);

std::string table_heading();
std::string table_line(const CaseResult& result);
std::string junit_case(const CaseResult& result);

/// What follows the start tag of the case's <details>.
std::string report_entry(const CaseRecord& record);

/// The result in its colour.
void add_status(html::Node parent, TestStatus status);
/// To the case's entry in the report.
void add_link(html::Node parent, const std::string& case_id, const std::string& text);

}  // namespace nearmiss::campaigns
