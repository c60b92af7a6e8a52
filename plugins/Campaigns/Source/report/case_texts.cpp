#include "plugins/Campaigns/Source/report/case_texts.h"

#include <fmt/ranges.h>

#include "plugins/Search/Source/outcome.h"
#include "plugins/Search/Source/results/junit.h"
#include "runtime/io/csv_writing.h"

namespace nearmiss::campaigns {
namespace {

using html::add_text;
using search::label_of;

std::string text_of(const std::optional<double>& metric) {
    return search::text_of(metric.value_or(search::none));
}

std::string requirements_text(const CaseResult& result) {
    return fmt::to_string(fmt::join(requirement_results(result) | std::views::keys, ", "));
}

std::string values_text(const CaseResult& result) {
    std::vector<std::string> texts;
    for (const CaseValue& each : result.values)
        texts.push_back(
            fmt::format("{} = {}{}{}", each.name, each.value, each.unit.empty() ? "" : " ", each.unit));
    return fmt::to_string(fmt::join(texts, ", "));
}

std::string measurements_text(const CaseResult& result) {
    std::vector<std::string> texts;
    if (result.impact_speed) return fmt::format("impact at {:.2f} m/s", *result.impact_speed);
    if (result.clearance) texts.push_back(fmt::format("least clearance {:.2f} m", *result.clearance));
    if (result.ttc) texts.push_back(fmt::format("least TTC {:.2f} s", *result.ttc));
    if (result.pet) texts.push_back(fmt::format("least PET {:.2f} s", *result.pet));
    return fmt::to_string(fmt::join(texts, ", "));
}

void add_fact(html::Node parent, const char* name, const std::string& text, const char* tag = "span") {
    if (text.empty()) return;
    const html::Node line = xml::add(parent, "p");
    add_text(line, "strong", fmt::format("{}: ", name));
    add_text(line, tag, text);
}

void add_criteria(html::Node parent, const CaseResult& result) {
    if (result.criteria.empty()) return;
    const html::Node table = xml::add(parent, "table");
    html::add_row(table, "th", {"criterion", "requirement", "result", "measured"});
    for (const CaseCriterion& each : result.criteria) {
        const html::Node row =
            html::add_row(table, "td", {each.criterion, fmt::to_string(fmt::join(each.requirements, ", "))});
        add_status(xml::add(row, "td"), each.status);
        add_text(row, "td", each.measured);
    }
}

std::string summary_of(const CaseResult& result) {
    pugi::xml_document document;
    const html::Node summary = xml::add(document, "summary");
    add_status(summary, result.status);
    add_text(summary, "span", fmt::format(" {} ", result.name));
    if (result.varies()) add_text(summary, "em", "varies");
    if (result.change != CaseChange::none) add_text(summary, "em", std::string(name_of(result.change)));
    std::string gist = result.status == TestStatus::fail   ? result.failure
                       : result.status == TestStatus::pass ? measurements_text(result)
                                                           : result.not_tested;
    if (result.careful) gist += "; the careful driver " + careful_words(result);
    add_text(summary, "small", gist);
    return html::markup_of(summary);
}

}  // namespace

std::string careful_words(const CaseResult& result) {
    if (!result.careful) return {};
    return result.careful == TestStatus::pass   ? "avoids it"
           : result.careful == TestStatus::fail ? "does not avoid it"
                                                : "could not be tested";
}

std::string runs_words(const CaseResult& result) {
    std::vector<std::string> counts;
    for (const TestStatus status : {TestStatus::pass, TestStatus::fail, TestStatus::not_tested}) {
        if (const auto count = std::ranges::count(result.runs, status); count > 0)
            counts.push_back(fmt::format("{} {}", count, label_of(status)));
    }
    return fmt::to_string(fmt::join(counts, ", "));
}

std::map<std::string, TestStatus> requirement_results(const CaseResult& result) {
    std::map<std::string, TestStatus> results;
    for (const CaseCriterion& criterion : result.criteria) {
        const bool is_unproven = criterion.status == TestStatus::pass && !result.not_tested.empty();
        const TestStatus own = is_unproven ? TestStatus::not_tested : criterion.status;
        for (const std::string& id : criterion.requirements) {
            TestStatus& status = results.emplace(id, own).first->second;
            if (status != TestStatus::fail && own != TestStatus::pass) status = own;
        }
    }
    return results;
}

std::string table_heading() {
    return csv_line({"case", "scenario", "result", "change", "varies", "careful driver", "requirements",
                     "impact (m/s)", "TTC (s)", "PET (s)", "clearance (m)", "nearest", "group", "note",
                     "file", "command"});
}

std::string table_line(const CaseResult& result) {
    return csv_line({result.name, result.scenario, std::string(label_of(result.status)),
                     std::string(name_of(result.change)), result.varies() ? runs_words(result) : "",
                     careful_words(result), requirements_text(result), text_of(result.impact_speed),
                     text_of(result.ttc), text_of(result.pet), text_of(result.clearance), result.nearest,
                     result.group, result.reason(), result.file, result.command});
}

std::string junit_case(const CaseResult& result) {
    search::JUnitProperties properties{{"requirements", requirements_text(result)},
                                       {"careful driver", careful_words(result)},
                                       {"varies", result.varies() ? runs_words(result) : ""},
                                       {"change", std::string(name_of(result.change))}};
    std::erase_if(properties, [](const auto& property) { return property.second.empty(); });
    return search::junit_text({result.scenario, result.name, result.status, result.failure, result.not_tested,
                               "To reproduce it: " + result.command, std::move(properties)});
}

std::string report_entry(const CaseRecord& record) {
    const CaseResult& result = record.result;
    pugi::xml_document document;
    const html::Node criteria = xml::add(document, "div"),
                     facts = xml::add(document, "div", {{"class", "facts"}});
    add_criteria(criteria, result);
    add_fact(facts, "Values", values_text(result));
    if (result.status != TestStatus::pass) add_fact(facts, "Measured", measurements_text(result));
    if (result.status == TestStatus::fail) add_fact(facts, "Also not as asked", result.not_tested);
    if (result.runs.size() > 1) add_fact(facts, "Repeats", runs_words(result));
    add_fact(facts, "Saved as", result.file, "code");
    add_fact(facts, "To reproduce it", result.command, "code");
    return fmt::format(R"({}<div class="case">{}{}</div>{}</details>)", summary_of(result), record.picture,
                       html::markup_of(criteria), html::markup_of(facts));
}

void add_status(html::Node parent, TestStatus status) {
    add_text(parent, "span", std::string(label_of(status)), {{"class", label_of(status)}});
}

void add_link(html::Node parent, const std::string& case_id, const std::string& text) {
    add_text(parent, "a", text, {{"href", '#' + case_id}});
}

}  // namespace nearmiss::campaigns
