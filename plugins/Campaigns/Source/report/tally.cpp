#include "plugins/Campaigns/Source/report/tally.h"

#include <fmt/ranges.h>

#include "plugins/Campaigns/Source/report/case_texts.h"
#include "plugins/Search/Source/results/junit.h"
#include "runtime/evidence/sign_off.h"
#include "runtime/io/csv_writing.h"

namespace nearmiss::campaigns {
namespace {

constexpr std::size_t most_groups = 200, most_group_scenarios = 12, most_group_members = 3;
constexpr std::size_t most_names_printed = 1000, most_notes = 8, shown_hash_digits = 12;

void add_to_group(std::map<std::string, Group>& groups, const CaseRecord& record) {
    const CaseResult& result = record.result;
    Group& group =
        groups[groups.size() < most_groups || groups.contains(result.group) ? result.group : "Others"];
    group.counts.add_case(result, result.status);
    if (group.scenarios.size() < most_group_scenarios || group.scenarios.contains(result.scenario))
        ++group.scenarios[result.scenario];
    const std::pair order(result.careful != TestStatus::pass, result.rank);
    group.foremost.insert(std::ranges::upper_bound(group.foremost, order, {}, &Group::Member::order),
                          {order, result.id, result.name,
                           result.failure.empty() ? result.not_tested : result.failure, record.picture});
    if (group.foremost.size() > most_group_members) group.foremost.pop_back();
}

/// `is_in_report` is false for a case of the earlier campaign.
void list(CaseList& cases, const CaseResult& result, const std::string& remark, bool is_in_report = true) {
    if (cases.first_names.size() < most_names_printed) cases.first_names.push_back(result.name);
    if (++cases.count > most_rows_listed) return;
    pugi::xml_document document;
    const html::Node row = xml::add(document, "tr");
    if (is_in_report)
        add_link(xml::add(row, "td"), result.id, result.name);
    else
        html::add_text(row, "td", result.name);
    add_status(xml::add(row, "td"), result.status);
    html::add_text(row, "td", remark);
    cases.rows.add(html::markup_of(row));
}

/// A row with the source's name, and a line for each text.
void add_texts(Spool& rows, const Source& source, const std::vector<std::string>& texts) {
    if (texts.empty()) return;
    pugi::xml_document document;
    rows.add(html::markup_of(
        html::add_row(document, "td", {source.name, fmt::to_string(fmt::join(texts, "\n"))})));
}

}  // namespace

void CaseCounts::add_case(const CaseResult& result, TestStatus status) {
    add(status);
    avoidable += status == TestStatus::fail && result.careful == TestStatus::pass;
}

Tally::Tally(const Plan& campaign_plan, Comparison* earlier, const std::filesystem::path& scratch)
    : plan(campaign_plan),
      comparison(earlier),
      gone(scratch / "gone"),
      varying(scratch / "varying"),
      case_texts(scratch / "cases"),
      junit_cases(scratch / "junit"),
      boundary_lines(scratch / "boundary"),
      scenario_rows(scratch / "scenarios"),
      hole_rows(scratch / "holes"),
      not_done_rows(scratch / "not-done"),
      parameter_sections(scratch / "parameters"),
      results_folder_(hash_of(plan.order().common.folder).path + '/') {
    for (int change = 0; change < static_cast<int>(CaseChange::none); ++change)
        changes.emplace(static_cast<CaseChange>(change), scratch / fmt::format("change-{}", change));
}

bool Tally::add(int index, CaseRecord& record) {
    const Source& source = plan.source_of(index);
    if (source_ && &source_->source != &source) finish_source();
    if (!source_) source_.emplace(source);
    // A scenario must not vanish from the results because all its cases were left out.
    const int planned =
        plan.order().common.finds_boundary ? plan.grid_of(source).run_count() : source.case_count();
    if (++source_->runs == planned && source_->counts.total() == 0) record.is_left_out = false;
    add_to_source(index, record);
    if (record.is_left_out) return false;

    CaseResult& result = record.result;
    result.command = plan.command_for(index);
    if (comparison) compare(result);
    if (result.varies()) list(varying, result, runs_words(result));
    add_to_totals(record);
    entries.push_back({static_cast<int>(&source - plan.inputs().sources.data()), result.status,
                       result.careful == TestStatus::pass, result.rank, case_texts.add(table_line(result)),
                       case_texts.add(fmt::format(R"( id="{}">{})", result.id, report_entry(record)))});
    junit_cases.add(junit_case(result));
    return true;
}

void Tally::add_to_source(int index, const CaseRecord& record) {
    SourceTally& own = *source_;
    const CaseResult& result = record.result;
    own.coverage.add(own.source.cell_of(index), record);
    if (plan.order().common.finds_boundary && own.source.chosen_cells.empty())
        own.results[index - own.source.first_case] = result.status;
    if (record.is_left_out) {
        ++own.left_out;
        return;
    }
    own.counts.add_case(result, result.status);
    if (!result.sources.empty()) own.file_hash = result.sources.front().sha256.substr(0, shown_hash_digits);
    for (const std::string& line : record.not_done) {
        if (own.not_done.size() < most_notes && std::ranges::count(own.not_done, line) == 0)
            own.not_done.push_back(line);
    }
}

void Tally::add_to_totals(const CaseRecord& record) {
    const CaseResult& result = record.result;
    counts.add_case(result, result.status);
    if (!record.planner_version.empty()) planner_version = record.planner_version;
    models.insert(record.models.begin(), record.models.end());
    for (const FileHash& file : result.sources) {
        if (file.path.starts_with(results_folder_)) inputs_among_results.insert(path_of(file));
    }
    const std::map<std::string, TestStatus> own = requirement_results(result);
    for (const auto& [id, status] : own) requirements[id].add_case(result, status);
    without_requirement += own.empty();
    for (const std::string& name : record.covers) classes[name].add_case(result, result.status);
    if (result.status != TestStatus::pass)
        add_to_group(result.status == TestStatus::fail ? failure_groups : error_groups, record);
}

void Tally::compare(CaseResult& result) {
    const bool has_other_files = comparison->mark(result);
    with_changed_files += has_other_files;
    if (result.change == CaseChange::none) return;
    std::vector<std::string> remarks;
    if (result.earlier) remarks.push_back(fmt::format("before: {}", search::label_of(*result.earlier)));
    if (!result.reason().empty()) remarks.push_back(result.reason());
    if (result.careful) remarks.push_back("the careful driver " + careful_words(result));
    if (result.varies()) remarks.emplace_back("its result varies");
    if (has_other_files) remarks.emplace_back("its scenario's files have changed");
    list(changes.at(result.change), result, fmt::to_string(fmt::join(remarks, "; ")));
}

void Tally::estimate_boundary() {
    SourceTally& own = *source_;
    if (own.results.empty()) return;
    search::Boundary boundary(plan.grid_of(own.source));
    for (const auto& [cell, status] : own.results) boundary.add(cell, status);
    const std::vector<TestStatus> estimates = boundary.estimates();
    for (int cell = 0; cell < std::ssize(estimates); ++cell) {
        if (!own.source.allows(cell)) continue;
        const bool was_run = own.results.contains(cell);
        if (!was_run) own.coverage.add_estimate(cell, estimates[cell]);
        estimated += !was_run;
        boundary_lines.add(
            csv_line({own.source.case_name(cell), own.source.name,
                      std::string(search::label_of(estimates[cell])), search::basis_of(was_run)}));
    }
}

void Tally::finish_source() {
    estimate_boundary();
    const SourceTally& own = *source_;
    const Source& source = own.source;
    left_out += own.left_out;
    unsampled += source.cell_count() - source.case_count();
    const auto text_of = [](int count) { return count > 0 ? std::to_string(count) : "–"; };
    pugi::xml_document document;
    const html::Node row = xml::add(document, "tr");
    html::add_text(xml::add(row, "td"), "a", source.name,
                   {{"href", fmt::format("#scenario-{}", &source - plan.inputs().sources.data())}});
    html::add_text(row, "td", text_of(own.counts.total()));
    html::add_text(row, "td", text_of(own.counts.passed));
    html::add_text(xml::add(row, "td"), "span", text_of(own.counts.failed),
                   {{"class", own.counts.failed > 0 ? "fail" : ""}});
    html::add_text(row, "td", text_of(own.counts.avoidable));
    html::add_text(xml::add(row, "td"), "span", text_of(own.counts.errors),
                   {{"class", own.counts.errors > 0 ? "error" : ""}});
    html::add_text(xml::add(row, "td"), "code", own.file_hash);
    scenario_rows.add(html::markup_of(row));

    std::vector<std::string> holes = own.coverage.holes();
    if (own.counts.tested() == 0)
        holes = {"no case was tested"};
    else if (own.runs < source.cell_count())
        holes.insert(holes.begin(),
                     fmt::format("{} of its {:.0f} combinations were run", own.runs, source.cell_count()));
    scenarios_with_holes += !holes.empty();
    add_texts(hole_rows, source, holes);
    add_texts(not_done_rows, source, own.not_done);

    if (own.coverage.varies_anything()) {
        const html::Node section = xml::add(document, "section");
        html::add_text(section, "h4", source.name);
        if (own.left_out > 0)
            html::add_text(
                section, "p",
                fmt::format("{} combinations break its constraints, and are no cases.", own.left_out));
        own.coverage.draw(xml::add(section, "div", {{"class", "ranges"}}));
        parameter_sections.add(html::markup_of(section));
    }
    source_.reset();
}

void Tally::finish() {
    if (source_) finish_source();
    if (comparison)
        comparison->for_each_gone(
            [&](const CaseResult& result) { list(gone, result, result.reason(), false); });
}

}  // namespace nearmiss::campaigns
