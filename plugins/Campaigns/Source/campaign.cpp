#include "plugins/Campaigns/Source/campaign.h"

#include "plugins/Campaigns/Source/report/case_texts.h"
#include "plugins/Campaigns/Source/report/page.h"
#include "plugins/Campaigns/Source/run/case_runner.h"
#include "plugins/Search/Source/parsing.h"
#include "plugins/Search/Source/results/junit.h"
#include "plugins/Search/Source/results/results_folder.h"
#include "plugins/Search/Source/work/journal.h"
#include "runtime/app/files.h"
#include "runtime/evidence/build_identity.h"
#include "runtime/evidence/review_file.h"
#include "runtime/evidence/sign_off.h"
#include "runtime/extension/planner.h"
#include "runtime/io/csv_writing.h"
#include "runtime/scenario/scenario_file.h"

namespace nearmiss::campaigns {
namespace {

namespace fs = std::filesystem;

constexpr auto table_file = "table.csv", junit_file = "junit.xml", boundary_file = "boundary.csv";
constexpr std::size_t most_cases_printed = 10;

/// The few cases that are printed: failures before errors, and the avoidable first.
class MostCritical {
public:
    void add(const CaseResult& result) {
        if (result.status == TestStatus::pass) return;
        const Order order(result.status != TestStatus::fail, result.careful != TestStatus::pass, result.rank);
        rows_.emplace(order, Json{{"case", result.name},
                                  {"result", search::label_of(result.status)},
                                  {"careful_driver", careful_words(result)},
                                  {"note", result.reason()}});
        if (rows_.size() > most_cases_printed) rows_.erase(std::prev(rows_.end()));
    }

    Json rows() const {
        Json rows = Json::array();
        for (const auto& [order, row] : rows_) rows.push_back(row);
        return rows;
    }

private:
    using Order = std::tuple<bool, bool, double>;
    std::multimap<Order, Json> rows_;
};

/// Writes the list of cases and their files, and adds them up.
Json write_cases(const search::Journal& journal, const fs::path& staged, Tally& tally,
                 const Progress& progress) {
    MostCritical most_critical;
    write_stream(staged / case_list_file, [&](std::ostream& lines) {
        journal.for_each([&](int index, const Json& json) {
            progress.report("Writing the report", static_cast<double>(index) / tally.plan.case_count());
            auto record = json.get<CaseRecord>();
            if (!tally.add(index, record)) return;
            lines << search::line_of(record.result) << '\n';
            if (!record.saved.empty()) write_file(staged / record.result.file, std::move(record.saved));
            most_critical.add(record.result);
        });
    });
    tally.finish();
    return most_critical.rows();
}

CampaignSummary summary_of(const Tally& tally, PlannerIdentity planner) {
    if (planner.version.empty()) planner.version = tally.planner_version;
    return {.time = time_now(),
            .nearmiss_version = build_identity().version,
            .build_hash = build_identity().program_hash,
            .models = tally.models,
            .planner = json_of(planner),
            .command = tally.plan.command(),
            .working_folder = fs::current_path().string(),
            .counts = tally.counts,
            .against = tally.plan.order().against.string(),
            .order = json_of(tally.plan.order())};
}

/// In a sweep's order: errors first, and then by criticality.
void write_table(Tally& tally, std::ostream& to) {
    std::vector<const CaseEntry*> rows;
    for (const CaseEntry& entry : tally.entries) rows.push_back(&entry);
    std::ranges::stable_sort(rows, {},
                             [](const CaseEntry* row) { return std::pair(row->status, row->rank); });
    to << table_heading();
    for (const CaseEntry* row : rows) tally.case_texts.copy(row->table_line, to);
}

void write_junit(const CampaignSummary& summary, Tally& tally, std::ostream& to) {
    search::JUnitProperties properties = search::properties_of(tally.plan.order().common.rollout);
    if (const std::string version = summary.planner.at("version"); !version.empty())
        properties.emplace_back("planner.version", version);
    for (const Json& file : summary.planner.at("files"))
        properties.emplace_back("planner.sha256 " + file.value("path", ""), file.value("sha256", ""));
    properties.emplace_back("nearmiss.version", summary.nearmiss_version);
    properties.emplace_back("nearmiss.sha256", summary.build_hash);
    for (const auto& [name, hash] : summary.models) properties.emplace_back("model " + name, hash);
    const auto [start, end] = search::junit_frame("nearmiss test", summary.counts, properties);
    to << start;
    tally.junit_cases.copy_all(to);
    to << end;
}

/// Returns their names.
std::vector<std::string> write_reports(const CampaignSummary& summary, Tally& tally, const fs::path& staged) {
    std::vector<std::string> names;
    const auto write = [&](const char* name, const std::function<void(std::ostream&)>& writer) {
        write_stream(staged / names.emplace_back(name), writer);
    };
    write(campaign_report_file, [&](std::ostream& to) { write_page(summary, tally, to); });
    write(table_file, [&](std::ostream& to) { write_table(tally, to); });
    write(junit_file, [&](std::ostream& to) { write_junit(summary, tally, to); });
    if (tally.plan.order().common.finds_boundary) {
        write(boundary_file, [&](std::ostream& to) {
            to << csv_line({"case", "scenario", "result", "basis"});
            tally.boundary_lines.copy_all(to);
        });
    }
    write(campaign_file, [&](std::ostream& to) {
        to << Json(summary).dump(2, ' ', false, Json::error_handler_t::replace) << '\n';
    });
    return names;
}

Json names_in(const CaseList& cases) {
    Json names = cases.first_names;
    if (const auto more = cases.count - std::ssize(cases.first_names); more > 0)
        names.push_back(fmt::format("and {} more", more));
    return names;
}

Json printed_of(const Tally& tally, Json most_critical) {
    Json printed{{"most_critical", std::move(most_critical)},
                 {"cases", tally.counts.total()},
                 {"passed", tally.counts.passed},
                 {"failed", tally.counts.failed},
                 {"errors", tally.counts.errors},
                 {"avoidable", tally.counts.avoidable}};
    if (tally.left_out > 0) printed["outside_constraints"] = tally.left_out;
    if (tally.estimated > 0) printed["estimated"] = tally.estimated;
    if (tally.plan.order().repeats > 1) printed["varying"] = names_in(tally.varying);
    for (const auto& [extension, count] : tally.plan.inputs().passed_over)
        printed["not_done"].push_back(
            fmt::format("{} .{} file(s) were not run; name each one that is a scenario.", count, extension));
    if (!tally.comparison) return printed;
    printed["against"] = {{"newly_fail", names_in(tally.changes.at(CaseChange::newly_fails))},
                          {"newly_errors", names_in(tally.changes.at(CaseChange::newly_error))},
                          {"fixed", names_in(tally.changes.at(CaseChange::fixed))},
                          {"now_tested", names_in(tally.changes.at(CaseChange::now_tested))},
                          {"new_cases", names_in(tally.changes.at(CaseChange::new_case))},
                          {"no_longer_run", names_in(tally.gone)}};
    return printed;
}

/// The earlier results stay whole until the new ones are.
Json merge(const Plan& plan, const PlannerIdentity& planner, const search::Journal& journal,
           Comparison* comparison, const Progress& progress) {
    const fs::path &folder = plan.order().common.folder, staged = journal.folder() / "results",
                   scratch = journal.folder() / "scratch";
    for (const fs::path& each : {staged, scratch}) {
        fs::remove_all(each);
        fs::create_directories(each);
    }
    Tally tally(plan, comparison, scratch);
    Json most_critical = write_cases(journal, staged, tally, progress);
    const std::vector<std::string> names = write_reports(summary_of(tally, planner), tally, staged);
    Json printed = printed_of(tally, std::move(most_critical));
    search::remove_earlier_results(
        folder, std::vector(tally.inputs_among_results.begin(), tally.inputs_among_results.end()));
    for (const fs::path& file : search::place_results(folder, staged)) printed["moved_aside"].push_back(file);
    for (const std::string& name : names) printed["wrote"].push_back(folder / name);
    return printed;
}

CaseResult case_in(const fs::path& folder, const std::string& case_id) {
    std::optional<CaseResult> found;
    for_each_case(folder, [&](CaseResult result) {
        if (result.id == case_id) found = std::move(result);
    });
    if (!found) throw Error("{}: has no case {}", folder.string(), case_id);
    return std::move(*found);
}

}  // namespace

Json run_campaign(PluginHost& host, CampaignOrder order, const Progress& progress) {
    // The editor keeps the last command while a built-in driver is chosen.
    if (order.common.rollout.planner != process_planner) order.common.rollout.planner_command.clear();
    std::optional<Comparison> comparison;
    if (!order.against.empty() && !order.common.task) comparison.emplace(order.against);
    const Plan plan(host, std::move(order), progress);
    CaseRunner runner(host, plan);
    // Before the cases run, since one that has a review is always saved.
    if (comparison) carry_reviews(plan.order().against, plan.order().common.folder);
    search::Journal journal(plan.hash(), plan.order().common, runner.units());
    if (!journal.complete(progress)) return {{"task", "done"}};
    Json printed = merge(plan, runner.planner(), journal, comparison ? &*comparison : nullptr, progress);
    journal.describe_resuming(printed);
    journal.discard();
    return printed;
}

Scenario open_case(PluginHost& host, const fs::path& folder, const std::string& case_id,
                   const std::string& planner_command, const Progress& progress) {
    const CaseResult tested = case_in(folder, case_id);
    if (!tested.file.empty() && fs::exists(folder / tested.file))
        return open_scenario(host, folder / tested.file);
    if (!tested.was_driven) throw Error("{} has no rollout: {}", tested.name, tested.reason());
    const CampaignSummary summary = read_campaign(folder);
    CampaignOrder order = naming_file(folder / campaign_file, [&] { return order_in(summary.order); });
    if (order.common.rollout.planner == process_planner) {
        if (planner_command.empty())
            throw Error("{} was not saved; give the planner's command again to simulate it", tested.name);
        order.common.rollout.planner_command = planner_command;
    }
    for (fs::path& input : order.common.inputs) input = summary.working_folder / input;
    order.common.folder = folder;
    order.only = {tested.name};
    const Plan plan(host, std::move(order), progress);
    CaseRunner runner(host, plan);
    if (runner.planner().hash() != summary.planner.value("hash", ""))
        throw Error("{} was not saved, and this planner is not the one that was tested", tested.name);
    const CaseRecord record = runner.run(0, true, progress);
    if (record.saved.empty()) throw Error("{} has no rollout: {}", tested.name, record.result.reason());
    const bool has_same_files =
        std::ranges::equal(record.result.sources, tested.sources, {}, &FileHash::sha256, &FileHash::sha256);
    if (record.result.name != tested.name || !has_same_files)
        throw Error("{} was not saved, and its scenario has changed since", tested.name);
    if (record.result.status != tested.status)
        throw Error("{} was not saved, and its result is no longer the same", tested.name);
    return decode_scenario(record.saved);
}

}  // namespace nearmiss::campaigns
