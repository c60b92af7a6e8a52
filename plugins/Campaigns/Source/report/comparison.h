#pragma once

#include "runtime/evidence/campaign_results.h"

namespace nearmiss::campaigns {

/// Holds cases against those of an earlier campaign, by their names. Memory has a few bytes for each.
class Comparison {
public:
    /// Throws an `Error` if the folder holds no whole results.
    explicit Comparison(std::filesystem::path folder);

    const CampaignSummary& earlier() const { return earlier_; }
    /// Sets `change` and `earlier`. Returns whether the files of the scenario have changed too.
    bool mark(CaseResult& result);
    /// The earlier cases that `mark` was not given.
    void for_each_gone(const std::function<void(const CaseResult&)>& use) const;

private:
    struct Entry {
        std::uint64_t name = 0;   ///< A hash.
        std::uint64_t files = 0;  ///< Likewise.
        TestStatus status = TestStatus::not_tested;
        bool is_matched = false;
    };

    std::size_t index_of(const CaseResult& result) const;

    std::filesystem::path folder_;
    CampaignSummary earlier_;
    std::vector<Entry> entries_;  ///< By name.
};

}  // namespace nearmiss::campaigns
