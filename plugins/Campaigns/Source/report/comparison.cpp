#include "plugins/Campaigns/Source/report/comparison.h"

#include "runtime/core/random.h"

namespace nearmiss::campaigns {
namespace {

/// Wherever they lie.
std::uint64_t contents_of(const std::vector<FileHash>& files) {
    Random all(0);
    for (const FileHash& file : files) all = all.keyed(file.sha256);
    return all.next();
}

/// Only a pass fixes a failure.
CaseChange change_between(TestStatus earlier, TestStatus now) {
    if (earlier == now) return CaseChange::none;
    if (now == TestStatus::fail) return CaseChange::newly_fails;
    if (now == TestStatus::not_tested) return CaseChange::newly_error;
    return earlier == TestStatus::fail ? CaseChange::fixed : CaseChange::now_tested;
}

}  // namespace

Comparison::Comparison(std::filesystem::path folder)
    : folder_(std::move(folder)), earlier_(read_campaign(folder_)) {
    for_each_case(folder_, [&](const CaseResult& result) {
        entries_.push_back({stable_hash(result.name), contents_of(result.sources), result.status});
    });
    std::ranges::sort(entries_, {}, &Entry::name);
}

/// The size of `entries_` if there is none.
std::size_t Comparison::index_of(const CaseResult& result) const {
    const auto found = std::ranges::equal_range(entries_, stable_hash(result.name), {}, &Entry::name);
    return found.empty() ? entries_.size() : found.begin() - entries_.begin();
}

bool Comparison::mark(CaseResult& result) {
    const std::size_t index = index_of(result);
    if (index == entries_.size()) {
        result.change = CaseChange::new_case;
        return false;
    }
    Entry& entry = entries_[index];
    entry.is_matched = true;
    result.earlier = entry.status;
    result.change = change_between(entry.status, result.status);
    return entry.files != contents_of(result.sources);
}

void Comparison::for_each_gone(const std::function<void(const CaseResult&)>& use) const {
    if (std::ranges::all_of(entries_, &Entry::is_matched)) return;
    for_each_case(folder_, [&](const CaseResult& result) {
        const std::size_t index = index_of(result);
        if (index == entries_.size() || !entries_[index].is_matched) use(result);
    });
}

}  // namespace nearmiss::campaigns
