#pragma once

#include "plugins/Campaigns/Source/plan/plan.h"
#include "plugins/Campaigns/Source/report/comparison.h"
#include "plugins/Campaigns/Source/report/parameter_coverage.h"
#include "plugins/Campaigns/Source/report/spool.h"

namespace nearmiss::campaigns {

struct CaseCounts : ResultCounts {
    int avoidable = 0;  ///< The failures that the careful driver avoids.

    void add_case(const CaseResult& result, TestStatus status);
};

/// Failures or errors that are alike.
struct Group {
    struct Member {
        std::pair<bool, double> order;  ///< Avoidable failures come first, and then by criticality.
        std::string id;
        std::string name;
        std::string reason;
        std::string picture;
    };

    CaseCounts counts;
    std::map<std::string, int> scenarios;  ///< The first few, with their cases.
    std::vector<Member> foremost;
};

inline constexpr int most_rows_listed = 5000;

/// Cases that the report and the printed result name one by one.
struct CaseList {
    explicit CaseList(const std::filesystem::path& file) : rows(file) {}

    int count = 0;
    std::vector<std::string> first_names;
    Spool rows;  ///< Of a table in the report.
};

/// Where the texts of one case wait, and what they are sorted by.
struct CaseEntry {
    int source = 0;
    TestStatus status = TestStatus::not_tested;
    bool is_avoidable = false;
    double rank = 0;
    Spool::Piece table_line;
    Spool::Piece report_entry;
};

/// What the cases of a campaign add up to. They are added in their order. Their texts wait on the disk, and
/// memory holds only an entry for each.
class Tally {
public:
    /// `comparison` may be null. `scratch` is a folder that outlives it.
    Tally(const Plan& plan, Comparison* comparison, const std::filesystem::path& scratch);

    /// Completes the record's result. Returns false if it is no case.
    bool add(int index, CaseRecord& record);
    void finish();

    const Plan& plan;
    Comparison* const comparison;

    CaseCounts counts;
    int left_out = 0;
    int estimated = 0;
    double unsampled = 0;  ///< The combinations that `--sample` or `--only` did not take.
    int scenarios_with_holes = 0;
    int without_requirement = 0;
    int with_changed_files = 0;
    std::string planner_version;
    std::map<std::string, std::string> models;
    std::map<std::string, CaseCounts> requirements;
    std::map<std::string, CaseCounts> classes;
    std::map<std::string, Group> failure_groups;
    std::map<std::string, Group> error_groups;
    std::set<std::filesystem::path>
        inputs_among_results;  ///< The files read that lie in the results' folder.

    std::map<CaseChange, CaseList> changes;
    CaseList gone;
    CaseList varying;

    std::vector<CaseEntry> entries;
    Spool case_texts;
    Spool junit_cases;
    Spool boundary_lines;
    Spool scenario_rows;
    Spool hole_rows;
    Spool not_done_rows;
    Spool parameter_sections;

private:
    /// Of the source whose cases are being added.
    struct SourceTally {
        explicit SourceTally(const Source& own) : source(own), coverage(own) {}

        const Source& source;
        ParameterCoverage coverage;
        CaseCounts counts;
        int left_out = 0;
        int runs = 0;
        std::string file_hash;
        std::vector<std::string> not_done;
        std::map<int, TestStatus> results;  ///< By cell, if a boundary is found.
    };

    void add_to_source(int index, const CaseRecord& record);
    void add_to_totals(const CaseRecord& record);
    void compare(CaseResult& result);
    void estimate_boundary();
    void finish_source();

    std::string results_folder_;  ///< As a `FileHash` has it.
    std::optional<SourceTally> source_;
};

}  // namespace nearmiss::campaigns
