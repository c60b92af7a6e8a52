#include "plugins/HtmlReport/Source/summary_page.h"

#include <filesystem>
#include <map>

#include "runtime/io/html.h"

namespace nearmiss::html {
namespace {

using xml::add;

constexpr std::string_view style = R"(
.scenarios { width: 100% }
.scenarios td { overflow-wrap: anywhere }
.scenarios td.word { white-space: nowrap; overflow-wrap: normal }
.scenarios .case td { border-bottom: none; padding-top: .5em }
.scenarios .detail td { padding: 0 0 .5em 1.5em; color: #444b55; font-size: .93em }
.detail p { margin: .15em 0 }
tbody { break-inside: avoid }
.pass, .approved { color: #17753c }
.fail, .rejected { color: #b3261e; font-weight: 600 }
.tested, .lapsed, .warning { color: #8a5a00; font-weight: 600 }
)";

std::string text_of(const Json& value) {
    return value.is_string() ? value.get<std::string>() : value.is_null() ? "" : value.dump();
}

/// "2027-01-02 16:20 UTC".
std::string time_text(const Json& time) {
    constexpr std::size_t date_length = 10, clock_length = 5;
    std::string iso = text_of(time);
    if (iso.size() <= date_length + clock_length || !iso.ends_with('Z')) return iso;
    return fmt::format("{} {} UTC", iso.substr(0, date_length), iso.substr(date_length + 1, clock_length));
}

void add_facts(Node body, const Json& summary) {
    const Node table = add(body, "table");
    const auto add_fact = [&](const char* name, const std::string& text) {
        if (text.empty()) return;
        add_text(add_row(table, "th", {name}), "td", text);
    };
    add_fact("Folder", text_of(summary.at("folder")));
    add_fact("Written", time_text(summary.at("written")));
    const Json campaign = summary.value("campaign", Json::object());
    const auto fact = [&](const char* key) { return text_of(campaign.value(key, Json())); };
    add_fact("Campaign finished", time_text(fact("finished")));
    add_fact("Driver", fact(campaign.contains("planner_command") ? "planner_command" : "planner_name"));
    add_fact("Its version", fact("planner_version"));
    add_fact("Its hash", fact("planner_hash"));
    add_fact("Compared with", fact("against"));
    if (campaign.contains("warning"))
        add_text(body, "p", fmt::format("These results are out of date: {}.", fact("warning")),
                 {{"class", "warning"}});
}

void add_counts(Node body, const Json& summary) {
    add_text(body, "h2", "Verdicts");
    const Node counts = add(body, "table");
    add_row(counts, "th", {"Result", "All", "Approved", "Rejected", "Lapsed", "No verdict"});
    for (const Json& row : summary.at("verdicts")) {
        std::vector<std::string> cells;
        for (const Json& cell : row) cells.push_back(text_of(cell));
        add_row(counts, "td", cells);
    }
    if (summary.at("reviewers").empty()) return;
    add_text(body, "h2", "Reviewers");
    const Node reviewers = add(body, "table");
    add_row(reviewers, "th", {"Reviewer", "Approved", "Rejected", "Last signed"});
    for (const Json& row : summary.at("reviewers")) {
        add_row(reviewers, "td",
                {text_of(row.at("reviewer")), text_of(row.at("approved")), text_of(row.at("rejected")),
                 time_text(row.at("last_signed"))});
    }
}

std::string note_text(const Json& note) {
    const std::string actor = text_of(note.at("actor")), reviewer = text_of(note.at("reviewer"));
    return fmt::format(
        "Note at {:.1f} s{}: “{}”{}", note.at("time_s").get<double>(), actor.empty() ? "" : " on " + actor,
        text_of(note.at("text")),
        reviewer.empty() ? "" : fmt::format(" ({}, {})", reviewer, time_text(note.at("written"))));
}

void add_scenario(Node table, const Json& scenario, const std::vector<std::string>& notes) {
    const Node group = add(table, "tbody");
    const Node row = add(group, "tr", {{"class", "case"}});
    add_text(row, "td", text_of(scenario.at("name")));
    for (const char* key : {"result", "impact_mps", "ttc_s", "clearance_m", "verdict"}) {
        const std::string text = text_of(scenario.at(key));
        add_text(row, "td", text, {{"class", scenario.at(key).is_string() ? "word " + text : "word"}});
    }
    add_text(row, "td", text_of(scenario.at("reviewer")));
    add_text(row, "td", time_text(scenario.at("signed")), {{"class", "word"}});
    const auto columns = std::distance(row.begin(), row.end());
    const Node detail = add(add(group, "tr", {{"class", "detail"}}), "td", {{"colspan", columns}});
    for (const auto& [key, label] : {std::pair{"reason", "Result: "}, std::pair{"remark", "Verdict: "}}) {
        if (!text_of(scenario.at(key)).empty()) add_text(detail, "p", label + text_of(scenario.at(key)));
    }
    for (const std::string& note : notes) add_text(detail, "p", note);
}

void add_scenarios(Node body, const Json& summary) {
    std::map<std::string, std::vector<std::string>> notes;
    for (const Json& note : summary.at("notes")) notes[text_of(note.at("name"))].push_back(note_text(note));
    add_text(body, "h2", "Scenarios, the most critical first");
    const std::size_t unlisted = summary.at("total").get<std::size_t>() - summary.at("scenarios").size();
    if (unlisted > 0)
        add_text(body, "p", fmt::format("Cases that pass and have no review are not listed: {}.", unlisted));
    const Node table = add(body, "table", {{"class", "scenarios"}});
    add_row(
        add(table, "thead"), "th",
        {"Scenario", "Result", "Impact (m/s)", "TTC (s)", "Clearance (m)", "Verdict", "Reviewer", "Signed"});
    for (const Json& scenario : summary.at("scenarios"))
        add_scenario(table, scenario, notes[text_of(scenario.at("name"))]);
}

}  // namespace

std::string summary_page_of(const Json& summary) {
    pugi::xml_document document;
    const std::filesystem::path folder = text_of(summary.at("folder"));
    const Node body = add_page(document, "Review of " + folder.filename().string(), style);
    add_text(add(body, "p"), "strong",
             fmt::format("Scenarios: {}. Still to review: {}.", text_of(summary.at("total")),
                         text_of(summary.at("to_review"))));
    add_facts(body, summary);
    add_counts(body, summary);
    add_scenarios(body, summary);
    return bytes_of(document);
}

}  // namespace nearmiss::html
