#include "runtime/evidence/review_queue.h"

#include <cstring>

#include "runtime/app/files.h"
#include "runtime/core/input_files.h"
#include "runtime/evidence/review_file.h"
#include "runtime/evidence/sign_off.h"
#include "runtime/metrics/criticality.h"
#include "runtime/scenario/scenario_file.h"

namespace nearmiss {
namespace {

namespace fs = std::filesystem;

/// Each has to be opened, so a folder such as a whole home is refused.
constexpr std::size_t most_files = 100'000;

fs::file_time_type time_of_file(const fs::path& file) {
    std::error_code missing;
    return fs::last_write_time(file, missing);
}

bool is_catalog(const fs::path& file) {
    try {
        const std::string text = read_file(file);
        return text.find("<Catalog ") != text.npos && text.find("<Storyboard") == text.npos;
    } catch (const Error&) {
        return false;  // Opening it gives the cause.
    }
}

std::vector<fs::path> scenario_files_in(const fs::path& folder, const Progress& progress) {
    std::vector<fs::path> files;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied), end;
         entry != end; ++entry) {
        progress.report("Listing the folder", 0);
        const fs::path& path = entry->path();
        std::error_code broken_link;
        if (path.filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (!entry->is_directory(broken_link) &&
                   (extension_of(path) == scenario_extension ||
                    (extension_of(path) == "xosc" && !is_catalog(path)))) {
            files.push_back(path);
        }
        if (files.size() > most_files)
            throw Error("{}: has more than {} scenarios; choose a folder inside it", folder.string(),
                        most_files);
    }
    return files;
}

QueueEntry entry_of(const CaseResult& result, const fs::path& folder) {
    using enum QueueEntry::Access;
    const fs::path file = folder / (result.file.empty() ? case_file_of(result.id) : result.file);
    const bool is_saved = !result.file.empty() || (fs::exists(review_file_of(file)) && fs::exists(file));
    return {.name = result.name,
            .case_id = result.id,
            .file = file,
            .access = !result.was_driven ? unreadable
                      : is_saved         ? saved
                                         : simulated_again,
            .status = result.status,
            .reason = result.reason(),
            .is_in_doubt = !result.not_tested.empty(),
            .change = result.change,
            .impact_speed = result.impact_speed,
            .ttc = result.ttc,
            .pet = result.pet,
            .clearance = result.clearance};
}

/// The notes on a scenario that can no longer be opened are still handed over.
void mark_unreadable(QueueEntry& entry, const std::string& cause) {
    entry.access = QueueEntry::Access::unreadable;
    entry.is_in_doubt = true;
    if (entry.status == TestStatus::pass) entry.status = TestStatus::not_tested;
    if (!cause.empty()) entry.reason += (entry.reason.empty() ? "" : "; ") + cause;
    try {
        entry.review = read_review_file(review_file_of(entry.file));
        if (entry.review.sign_off) entry.review.sign_off->lapse = phrase("the scenario cannot be opened");
    } catch (const Error&) {
        entry.review = {};
    }
}

/// A case keeps the result that its campaign gave it, which may be the worst of several runs.
void read_file_of(QueueEntry& entry, PluginHost& host) {
    for (const fs::path& file : {entry.file, review_file_of(entry.file)})
        entry.inputs[file] = time_of_file(file);
    const InputFiles read;
    try {
        const Scenario scenario = open_scenario(host, entry.file);
        if (entry.case_id.empty()) update_entry(entry, scenario);
        entry.review = review_of(scenario);
        if (entry.review.sign_off && !scenario.rollouts.empty()) {
            const Rollout& rollout = scenario.rollouts.back();
            entry.is_planner_elsewhere = is_planner_elsewhere(rollout.planner);
            for (const auto* files : {&rollout.planner.files, &rollout.sources}) {
                for (const FileHash& file : *files) InputFiles::note(path_of(file));
            }
        }
    } catch (const Error& error) {
        std::string_view cause = error.what();
        if (const std::string prefix = entry.file.string() + ": "; cause.starts_with(prefix))
            cause.remove_prefix(prefix.size());
        mark_unreadable(entry, std::string(cause));
    }
    for (const fs::path& file : read.files()) entry.inputs.emplace(file, time_of_file(file));
}

bool is_current(const QueueEntry& entry) {
    return !entry.inputs.empty() && std::ranges::all_of(entry.inputs, [](const auto& input) {
        return time_of_file(input.first) == input.second;
    });
}

bool is_more_critical(const QueueEntry& a, const QueueEntry& b) {
    const auto key_of = [](const QueueEntry& entry) {
        constexpr double none = std::numeric_limits<double>::infinity();
        return std::tuple(entry.status != TestStatus::fail, entry.status == TestStatus::pass,
                          entry.impact_speed ? -*entry.impact_speed : none,
                          std::min(entry.ttc.value_or(none), entry.pet.value_or(none)),
                          entry.clearance.value_or(none));
    };
    if (key_of(a) != key_of(b)) return key_of(a) < key_of(b);
    return strverscmp(a.name.c_str(), b.name.c_str()) < 0;
}

std::string change_in_planner_of(const CampaignSummary& campaign) {
    Rollout rollout;
    for (const Json& file : campaign.planner.value("files", Json::array()))
        rollout.planner.files.push_back({file.at("path"), file.at("sha256")});
    return change_in_files_of(rollout);
}

void list_entries(ReviewQueue& queue, const Progress& progress) {
    const fs::path& folder = queue.folder;
    if (is_campaign(folder)) {
        queue.campaign = read_campaign(folder);
        queue.planner_change =
            naming_file(folder / campaign_file, [&] { return change_in_planner_of(*queue.campaign); });
        for_each_case(folder, [&](const CaseResult& result) {
            progress.report("Listing the folder", 0);
            queue.entries.push_back(entry_of(result, folder));
        });
        return;
    }
    if (!fs::is_directory(folder)) throw Error("{}: is not a folder", folder.string());
    for (const fs::path& file : scenario_files_in(folder, progress))
        queue.entries.push_back({.name = file.lexically_relative(folder).string(), .file = file});
    if (queue.entries.empty())
        throw Error("{}: has no .nearmiss or OpenSCENARIO files, and no results of a campaign",
                    folder.string());
}

}  // namespace

ReviewQueue read_queue(PluginHost& host, const fs::path& folder, const Progress& progress,
                       const ReviewQueue* earlier) {
    ReviewQueue queue{fs::weakly_canonical(fs::absolute(folder))};
    list_entries(queue, progress);
    const auto time_of = [](const ReviewQueue& any) { return any.campaign ? any.campaign->time : ""; };
    std::map<fs::path, const QueueEntry*> known;
    if (earlier && time_of(*earlier) == time_of(queue)) {
        for (const QueueEntry& entry : earlier->entries) known[entry.file] = &entry;
    }
    for (double done = 0; QueueEntry& entry : queue.entries) {
        progress.report("Reading the scenarios", done++ / static_cast<double>(queue.entries.size()));
        if (queue.campaign && !fs::exists(review_file_of(entry.file))) continue;
        if (entry.access != QueueEntry::Access::saved) {
            mark_unreadable(entry, entry.access == QueueEntry::Access::unreadable
                                       ? ""
                                       : phrase("the file of this reviewed case is missing"));
        } else if (const auto same = known.find(entry.file);
                   same != known.end() && is_current(*same->second)) {
            entry = *same->second;
        } else {
            read_file_of(entry, host);
        }
    }
    std::ranges::sort(queue.entries, is_more_critical);
    return queue;
}

void update_entry(QueueEntry& entry, const Scenario& scenario) {
    const Rollout rollout = current_rollout(scenario);
    const Criticality ego(scenario, rollout, ego_id);
    const TestResult result = result_of(scenario, rollout, &ego);
    const auto least = [&](Metric metric) {
        return ego.worst(metric) ? std::optional(ego.worst(metric)->value) : std::nullopt;
    };
    entry.status = result.status;
    entry.reason = result.reason();
    entry.is_in_doubt = !result.not_tested.empty();
    entry.ttc = least(Metric::ttc);
    entry.pet = least(Metric::pet);
    entry.clearance = least(Metric::clearance);
    entry.impact_speed.reset();
    if (entry.clearance == 0)
        entry.impact_speed = relative_speed(rollout, ego_id, *ego.worst(Metric::clearance));
    entry.review = review_of(scenario);
}

}  // namespace nearmiss
