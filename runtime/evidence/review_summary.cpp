#include "runtime/evidence/review_summary.h"

#include "runtime/evidence/sign_off.h"

namespace nearmiss {
namespace {

Json rounded(const std::optional<double>& value) {
    return value ? Json(std::round(*value * 100) / 100) : Json();
}

/// What limits the worth of its verdict.
std::string remark_on(const QueueEntry& entry) {
    const Review& review = entry.review;
    if (state_of(review) == ReviewState::lapsed)
        return fmt::format("it was {}, but {}", name_of(review.sign_off->verdict), review.sign_off->lapse);
    if (review.verdict && !review.sign_off)
        return "it has no sign-off, so a later change would not be noticed";
    if (review.verdict && entry.is_planner_elsewhere)
        return "the planner's files are not on this machine, so they were not compared";
    return "";
}

Json row_of(const QueueEntry& entry) {
    const SignOff sign_off = entry.review.sign_off.value_or(SignOff());
    return {{"name", entry.name},
            {"result", entry.status},
            {"verdict", state_of(entry.review)},
            {"reviewer", sign_off.reviewer},
            {"signed", sign_off.time},
            {"impact_mps", rounded(entry.impact_speed)},
            {"ttc_s", rounded(entry.ttc)},
            {"clearance_m", rounded(entry.clearance)},
            {"remark", remark_on(entry)},
            {"reason", entry.reason}};
}

Json about_campaign(const ReviewQueue& queue) {
    const CampaignSummary& campaign = *queue.campaign;
    Json about{{"finished", campaign.time}, {"report", queue.folder / campaign_report_file}};
    for (const std::string key : {"name", "command", "version", "hash"}) {
        const std::string value = campaign.planner.value(key, "");
        if (!value.empty()) about["planner_" + key] = value;
    }
    if (!queue.planner_change.empty()) about["warning"] = queue.planner_change;
    if (!campaign.against.empty()) about["against"] = campaign.against;
    return about;
}

/// A row for each result, with a column for each verdict.
Json counts_of(const ReviewQueue& queue) {
    Json rows = Json::array();
    for (const TestStatus status : {TestStatus::fail, TestStatus::not_tested, TestStatus::pass}) {
        Json& row = rows.emplace_back(Json{
            {"result", status}, {"all", std::ranges::count(queue.entries, status, &QueueEntry::status)}});
        for (const ReviewState state :
             {ReviewState::approved, ReviewState::rejected, ReviewState::lapsed, ReviewState::open}) {
            row[std::string(name_of(state))] = std::ranges::count_if(queue.entries, [&](const auto& entry) {
                return entry.status == status && state_of(entry.review) == state;
            });
        }
    }
    return rows;
}

Json reviewers_of(const ReviewQueue& queue) {
    struct Work {
        int approved = 0;
        int rejected = 0;
        std::string last;
    };
    std::map<std::string, Work> reviewers;
    for (const QueueEntry& entry : queue.entries) {
        if (!entry.review.verdict || !entry.review.sign_off) continue;
        Work& work = reviewers[entry.review.sign_off->reviewer];
        ++(entry.review.verdict == Verdict::approved ? work.approved : work.rejected);
        work.last = std::max(work.last, entry.review.sign_off->time);
    }
    Json rows = Json::array();
    for (const auto& [name, work] : reviewers) {
        rows.push_back({{"reviewer", name},
                        {"approved", work.approved},
                        {"rejected", work.rejected},
                        {"last_signed", work.last}});
    }
    return rows;
}

}  // namespace

Json summary_of(const ReviewQueue& queue) {
    Json scenarios = Json::array(), notes = Json::array();
    int to_review = 0;
    for (const QueueEntry& entry : queue.entries) {
        const bool needs_none = queue.campaign && entry.status == TestStatus::pass;
        if (needs_none && entry.review == Review()) continue;
        to_review += !needs_none && !entry.review.verdict;
        scenarios.push_back(row_of(entry));
        for (const Note& note : entry.review.notes) {
            notes.push_back({{"name", entry.name},
                             {"time_s", time_of(note.frame)},
                             {"actor", note.actor},
                             {"reviewer", note.reviewer},
                             {"written", note.time},
                             {"text", note.text}});
        }
    }
    Json summary{{"folder", queue.folder}, {"written", time_now()}};
    if (queue.campaign) summary["campaign"] = about_campaign(queue);
    summary["total"] = queue.entries.size();
    summary["to_review"] = to_review;
    summary["verdicts"] = counts_of(queue);
    summary["reviewers"] = reviewers_of(queue);
    summary["scenarios"] = std::move(scenarios);
    summary["notes"] = std::move(notes);
    return summary;
}

}  // namespace nearmiss
