#include "runtime/plugin/module.h"

#include "plugins/Requests/Runtime/report_list.h"
#include "runtime/app/files.h"
#include "runtime/app/generate.h"
#include "runtime/extension/report_batch.h"
#include "runtime/extension/request_reader.h"
#include "runtime/io/csv_writing.h"
#include "runtime/metrics/result.h"

namespace nearmiss::reports {
namespace {

namespace fs = std::filesystem;

std::string parties_of(const Request& request) {
    std::vector<std::string> parties;
    for (const Part& part : request.parts) {
        std::vector<std::string> words{std::string(name_of(part.kind()))};
        for (const Key key : {Key::place, Key::side}) {
            if (const auto value = part.asked.number(key)) words.push_back(describe(key, *value));
        }
        for (const Deed deed : part.deeds()) words.emplace_back(name_of(deed));
        if (const auto struck = part.asked.number(Key::strikes))
            words.push_back("strikes " + describe(Key::strikes, *struck));
        parties.push_back(fmt::format("{}: {}", describe(Key::strikes, static_cast<double>(parties.size())),
                                      fmt::join(words, ", ")));
    }
    return fmt::to_string(fmt::join(parties, "; "));
}

/// A crash is what most reports ask for, so a criterion that fails is no reason for a look.
std::vector<std::string> doubts_about(const Scenario& scenario) {
    std::vector<std::string> doubts;
    const auto add = [&](const std::string& doubt) {
        if (std::ranges::count(doubts, doubt) == 0) doubts.push_back(doubt);
    };
    if (!scenario.request || !scenario.request->has_event())
        add(phrase("The text gave a road and its traffic, but no event."));
    const Rollout rollout = current_rollout(scenario);
    for (const Account* account : {&scenario.account, &rollout.account}) {
        for (const std::string& line : account->not_done) add(line);
        for (const Check& check : account->checks) {
            if (!check.met)
                add(fmt::format(phrase("{}: asked {}; measured {}."), check.subject, check.asked,
                                check.measured));
        }
    }
    // Mostly these repeat one of the above in other words.
    if (doubts.empty()) std::ranges::for_each(result_of(scenario, rollout).not_tested, add);
    return doubts;
}

std::string table_of(std::span<const ReportRow> rows) {
    std::string table = csv_line({"report", "scenario", "needs a look", "why", "parties"});
    for (const ReportRow& row : rows) {
        table += csv_line({row.report, row.file.filename().string(), row.doubts.empty() ? "no" : "yes",
                           fmt::to_string(fmt::join(row.doubts, " | ")), row.parties});
    }
    return table;
}

class Batch final : public ReportBatch {
public:
    explicit Batch(PluginHost& host) : host_(host) {}

    std::vector<ReportRow> run(const ReportOrder& order, const Progress& progress) override {
        if (order.folder.empty() || (fs::exists(order.folder) && !fs::is_directory(order.folder)))
            throw Error("{}: many reports become a folder of scenarios, so name a folder",
                        order.folder.string());
        const std::vector<Report> reports = reports_in(order.input, order.folder);
        std::vector<ReportRow> rows;
        for (const Report& report : reports) {
            progress.report("Reading the reports",
                            static_cast<double>(rows.size()) / static_cast<double>(reports.size()));
            rows.push_back(report.fault.empty() ? row_for(report, order, {.stop = progress.stop})
                                                : ReportRow{.report = report.name, .doubts = {report.fault}});
        }
        std::ranges::stable_sort(
            rows, {}, [](const ReportRow& row) { return std::pair(row.doubts.empty(), !row.file.empty()); });
        write_file(order.folder / report_table_file, table_of(rows));
        return rows;
    }

private:
    ReportRow row_for(const Report& report, const ReportOrder& order, const Progress& progress) {
        const fs::path file = order.folder / (report.stem + ".nearmiss");
        // It may hold corrections and a review by now.
        const bool is_kept = fs::exists(file);
        Scenario scenario;
        try {
            scenario =
                is_kept ? open_scenario(host_, file)
                        : generate(host_,
                                   {.prompt = report.text, .rollout = order.rollout, .reader = order.reader},
                                   progress);
        } catch (const ReaderUnavailable&) {
            throw;
        } catch (const Error& error) {
            return {.report = report.name, .doubts = {error.what()}};
        }
        if (is_kept && !scenario.account.prompt.starts_with(report.text)) {
            return {.report = report.name,
                    .doubts = {fmt::format(
                        phrase("{} is of another text, and was kept. Remove it to read this one."),
                        file.filename().string())}};
        }
        if (!is_kept) save_scenario(host_, scenario, file);
        return {report.name, file, parties_of(scenario.request.value_or(Request())), doubts_about(scenario)};
    }

    PluginHost& host_;
};

}  // namespace
}  // namespace nearmiss::reports

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    using namespace nearmiss;
    context.add<ReportBatch, reports::Batch>(std::string(report_batch), context.host);
}
