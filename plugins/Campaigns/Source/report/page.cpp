#include "plugins/Campaigns/Source/report/page.h"

#include <fmt/ranges.h>

#include "plugins/Campaigns/Source/report/case_texts.h"
#include "plugins/Campaigns/Source/report/page_style.h"
#include "plugins/Campaigns/Source/run/coverage_classes.h"
#include "runtime/evidence/build_identity.h"

namespace nearmiss::campaigns {
namespace {

using html::add_row;
using html::add_text;
using html::Node;
using xml::add;

/// A browser would take minutes over more.
constexpr std::size_t most_cases_shown = 10'000;
/// So many failures and errors are unfolded, and so printed in full.
constexpr std::size_t most_cases_open = 30;

/// "1 case", "2 cases".
std::string counted(long count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string driver_words(const Json& planner) {
    const std::string name = planner.value("name", ""), command = planner.value("command", "");
    return !command.empty() ? command : fmt::format("the driver \"{}\"", name.empty() ? "model" : name);
}

std::string version_words(const Json& planner) {
    const std::string version = planner.value("version", ""), failure = planner.value("failure", "");
    return !version.empty() ? version : failure.empty() ? "It states none." : "Unknown, since " + failure;
}

std::string verdict_of(const ResultCounts& counts) {
    return counts.failed > 0 ? "Failed" : counts.errors > 0 ? "Not fully tested" : "Passed";
}

const char* class_of(const ResultCounts& counts) {
    return counts.failed > 0 ? "fail" : counts.errors > 0 ? "error" : "pass";
}

/// Its first row is repeated on each printed page.
Node add_table(Node parent, const std::vector<std::string>& headings, const char* style = "") {
    const Node table = add(parent, "table", {{"class", style}});
    add_row(add(table, "thead"), "th", headings);
    return add(table, "tbody");
}

void add_counts(Node row, std::initializer_list<int> counts) {
    for (const int count : counts) add_text(row, "td", count > 0 ? std::to_string(count) : "–");
}

void add_fact(Node table, const std::string& name, const std::string& text, const char* tag = "span") {
    add_text(add(add_row(table, "th", {name}), "td"), tag, text);
}

/// The largest first.
std::vector<std::pair<std::string, const Group*>> by_size(const std::map<std::string, Group>& groups) {
    std::vector<std::pair<std::string, const Group*>> sorted;
    for (const auto& [words, group] : groups) sorted.emplace_back(words, &group);
    std::ranges::stable_sort(sorted, std::greater(), [](const auto& each) {
        return std::pair(each.second->counts.avoidable, each.second->counts.total());
    });
    return sorted;
}

class Page {
public:
    Page(const CampaignSummary& summary, Tally& tally)
        : summary_(summary), tally_(tally), body_(html::add_page(document_, "Campaign report", page_style)) {
        add_overview();
        contents_ = add(body_, "nav");
        add_identity();
        if (tally.comparison) add_changes();
        add_requirements();
        add_scenarios();
        add_groups("Failures", tally.failure_groups,
                   "Failures that are alike form a group. Groups with the most avoidable ones come first.");
        add_groups("Errors", tally.error_groups,
                   "These cases did not test the driver. They count as neither a pass nor a failure, and "
                   "cover nothing.");
        if (tally.plan.order().repeats > 1) add_repeats();
        add_coverage();
        add_method();
        add_cases();
    }

    void write(std::ostream& to) const {
        const std::string frame = html::bytes_of(document_);
        constexpr std::string_view mark = "<!---->";
        std::size_t from = 0;
        for (const auto& part : parts_) {
            const std::size_t at = frame.find(mark, from);
            to << frame.substr(from, at - from);
            part(to);
            from = at + mark.size();
        }
        to << frame.substr(from);
    }

private:
    /// Markup that is written straight to the file, in the place of an empty comment. No text can look like
    /// one.
    void add_part(Node parent, std::function<void(std::ostream&)> part) {
        parent.append_child(pugi::node_comment);
        parts_.push_back(std::move(part));
    }
    void add_part(Node parent, Spool& spool) {
        add_part(parent, [&spool](std::ostream& to) { spool.copy_all(to); });
    }

    void add_section(const std::string& title, const std::string& introduction = "") {
        const std::string id = fmt::format("section-{}", ++section_count_);
        const std::string numbered = fmt::format("{}. {}", section_count_, title);
        add_text(contents_, "a", numbered, {{"href", '#' + id}});
        contents_.append_child(pugi::node_pcdata).set_value(" ");
        add_text(body_, "h2", numbered, {{"id", id}});
        if (!introduction.empty()) add_text(body_, "p", introduction);
    }

    int changed(CaseChange change) const { return tally_.changes.at(change).count; }

    std::vector<std::string> missing_classes(const CoverageFacet& facet) const {
        std::vector<std::string> missing;
        std::ranges::copy_if(facet.classes, std::back_inserter(missing), [&](const std::string& name) {
            return !tally_.classes.contains(name) || tally_.classes.at(name).tested() == 0;
        });
        return missing;
    }

    void add_overview() {
        const CaseCounts& counts = tally_.counts;
        add_text(body_, "p",
                 fmt::format("Of {}, finished at {}", driver_words(summary_.planner), summary_.time),
                 {{"class", "note"}});
        const Node verdict = add(body_, "p", {{"class", fmt::format("verdict {}", class_of(counts))}});
        add_text(verdict, "strong", verdict_of(counts) + ". ");
        add_text(
            verdict, "span",
            fmt::format("{} of {}: {} passed, {} failed, {} not tested.", counted(counts.total(), "case"),
                        counted(std::ssize(tally_.plan.inputs().sources), "scenario"), counts.passed,
                        counts.failed, counts.errors));
        const Node list = add(body_, "ul");
        if (counts.failed > 0)
            add_text(list, "li",
                     fmt::format("UN R157's careful driver avoids {} of the {}, which fall into {}.",
                                 counts.avoidable, counted(counts.failed, "failure"),
                                 counted(std::ssize(tally_.failure_groups), "group")));
        if (tally_.comparison)
            add_text(
                list, "li",
                fmt::format("Since the campaign of {}: {} newly failing, {} newly not tested, {} fixed, {} "
                            "no longer run.",
                            tally_.comparison->earlier().time, changed(CaseChange::newly_fails),
                            changed(CaseChange::newly_error), changed(CaseChange::fixed), tally_.gone.count));
        if (const int repeats = tally_.plan.order().repeats; repeats > 1)
            add_text(list, "li",
                     fmt::format("Each case was run {} times, and the result varies in {}.", repeats,
                                 counted(tally_.varying.count, "case")));
        if (tally_.estimated > 0)
            add_text(list, "li",
                     fmt::format("Only the cases that locate the boundary were run. The results of {} more "
                                 "are estimates, which count nowhere.",
                                 tally_.estimated));
        if (tally_.unsampled > 0)
            add_text(list, "li",
                     fmt::format(
                         "This is a part of the scenarios' values: {:.0f} further combinations were not run.",
                         tally_.unsampled));
        std::size_t missing = 0;
        for (const CoverageFacet& facet : coverage_facets()) missing += missing_classes(facet).size();
        add_text(list, "li",
                 fmt::format("Holes in the coverage: {} with untested values, and {} of road, road user or "
                             "condition with no case.",
                             counted(tally_.scenarios_with_holes, "scenario"),
                             counted(static_cast<long>(missing), "kind")));
    }

    void add_identity() {
        add_section("What was tested");
        const Json& planner = summary_.planner;
        const Node table = add(body_, "table", {{"class", "identity"}});
        const bool is_program = !planner.value("command", "").empty();
        add_fact(table, is_program ? "Planner's command" : "Driver", driver_words(planner),
                 is_program ? "code" : "span");
        if (is_program) {
            add_fact(table, "Version that it states", version_words(planner));
            std::vector<std::string> files;
            for (const Json& file : planner.at("files"))
                files.push_back(fmt::format("{}\n{}", file.value("path", ""), file.value("sha256", "")));
            add_fact(table, "Its files, with SHA-256",
                     files.empty() ? "The command names none." : fmt::to_string(fmt::join(files, "\n")),
                     "code");
        }
        add_fact(table, "Nearmiss", summary_.nearmiss_version);
        add_fact(table, "Its libraries' SHA-256", build_identity().program_hash, "code");
        add_fact(table, "Its weights' SHA-256", build_identity().weights_hash, "code");
        std::vector<std::string> models;
        for (const auto& [name, hash] : summary_.models) models.push_back(fmt::format("{} {}", name, hash));
        add_fact(table, "Models that were used",
                 models.empty() ? "None: all motion was scripted or the driver's."
                                : fmt::to_string(fmt::join(models, "\n")),
                 models.empty() ? "span" : "code");
        for (const Suite& suite : tally_.plan.inputs().suites)
            add_fact(table, "Suite",
                     suite.basis.empty() ? suite.title : fmt::format("{}. {}", suite.title, suite.basis));
        add_fact(table, "Command", summary_.command, "code");
        add_fact(table, "Run in", summary_.working_folder, "code");
    }

    void add_list(const std::string& title, CaseList& cases) {
        if (cases.count == 0) return;
        add_text(body_, "h3", fmt::format("{}: {}", title, cases.count));
        add_part(add_table(body_, {"case", "result", "remarks"}), cases.rows);
        if (cases.count > most_rows_listed)
            add_text(body_, "p", fmt::format("The first {} are listed.", most_rows_listed));
    }

    void add_changes() {
        const CampaignSummary& earlier = tally_.comparison->earlier();
        add_section("Changes",
                    fmt::format("Compared by their names with the {} in {}, finished at {}.",
                                counted(earlier.counts.total(), "case"), summary_.against, earlier.time));
        const Node table = add(body_, "table", {{"class", "identity"}});
        const bool is_same_planner = earlier.planner.value("hash", "") == summary_.planner.value("hash", "");
        add_fact(table, "Driver then",
                 is_same_planner ? "The same, with the same files"
                                 : fmt::format("{}, version: {}", driver_words(earlier.planner),
                                               version_words(earlier.planner)));
        std::vector<std::string> other_files;
        const Json earlier_files = earlier.planner.value("files", Json::array());
        for (const Json& file : summary_.planner.at("files")) {
            const auto is_same = [&](const Json& each) {
                return each.contains("sha256") && each["sha256"] == file["sha256"];
            };
            if (std::ranges::none_of(earlier_files, is_same)) other_files.push_back(file["path"]);
        }
        if (!other_files.empty())
            add_fact(table, "Its changed files", fmt::to_string(fmt::join(other_files, "\n")), "code");
        add_fact(table, "Nearmiss then",
                 earlier.nearmiss_version +
                     (earlier.build_hash == summary_.build_hash ? ", the same build" : ", another build"));
        add_fact(table, "Scenarios",
                 tally_.with_changed_files == 0 ? "The cases in both have the same files"
                                                : fmt::format("The files of {} have changed",
                                                              counted(tally_.with_changed_files, "case")));
        int count = tally_.gone.count;
        for (auto& [change, cases] : tally_.changes) {
            std::string title(name_of(change));
            title.front() = static_cast<char>(std::toupper(title.front()));
            add_list(title, cases);
            count += cases.count;
        }
        add_list("No longer run", tally_.gone);
        if (count == 0) add_text(body_, "p", "Every case has the result that it had.");
    }

    void add_requirements() {
        if (tally_.requirements.empty())
            return add_section("Requirements", "No criterion names a requirement.");
        add_section(
            "Requirements",
            "A requirement is met if each criterion that names it passes in every case that was run.");
        const Node table = add_table(
            body_, {"requirement", "cases", "pass", "fail", "avoidable", "error", "verdict"}, "counts");
        for (const auto& [id, counts] : tally_.requirements) {
            const Node row = add_row(table, "td", {id});
            add_counts(row, {counts.total(), counts.passed, counts.failed, counts.avoidable, counts.errors});
            add_text(add(row, "td"), "span",
                     counts.failed > 0   ? "not met"
                     : counts.errors > 0 ? "not shown"
                                         : "met",
                     {{"class", class_of(counts)}});
        }
        if (tally_.without_requirement > 0)
            add_text(body_, "p",
                     fmt::format("Cases that name no requirement: {}.", tally_.without_requirement));
    }

    void add_scenarios() {
        add_section("Scenarios",
                    "A failure is avoidable if the careful driver passes the same case. The hash is the "
                    "start of the SHA-256 of the scenario's file, or of its suite's.");
        add_part(
            add_table(body_, {"scenario", "cases", "pass", "fail", "avoidable", "error", "hash"}, "counts"),
            tally_.scenario_rows);
    }

    void add_group(const std::string& words, const Group& group) {
        const Node block = add(body_, "div", {{"class", "group"}});
        add_part(block, [&group](std::ostream& to) { to << group.foremost.front().picture; });
        const Node text = add(block, "div");
        add_text(text, "h4", words);
        std::vector<std::string> scenarios;
        int elsewhere = group.counts.total();
        for (const auto& [name, count] : group.scenarios) {
            scenarios.push_back(fmt::format("{} ({})", name, count));
            elsewhere -= count;
        }
        if (elsewhere > 0) scenarios.push_back(fmt::format("others ({})", elsewhere));
        add_text(text, "p",
                 counted(group.counts.total(), "case") +
                     (group.counts.failed > 0
                          ? fmt::format(", of which the careful driver avoids {}.", group.counts.avoidable)
                          : "."));
        add_text(text, "p", fmt::format("In {}.", fmt::join(scenarios, ", ")), {{"class", "note"}});
        const Node list = add(text, "ul");
        for (const Group::Member& member : group.foremost) {
            const Node item = add(list, "li");
            add_link(item, member.id, member.name);
            add_text(item, "small", ' ' + member.reason);
        }
    }

    void add_groups(const std::string& title, const std::map<std::string, Group>& groups,
                    const std::string& introduction) {
        add_section(title, groups.empty() ? "There are none." : introduction);
        for (const auto& [words, group] : by_size(groups)) add_group(words, *group);
    }

    void add_repeats() {
        add_section(
            "Repeats",
            fmt::format("Each case was run {} times with the same seed, and has the worst of its results.{}",
                        tally_.plan.order().repeats, tally_.varying.count == 0 ? " None varies." : ""));
        add_list("Results that vary", tally_.varying);
    }

    void add_holes() {
        add_text(body_, "h3", "Holes");
        const Node table = add_table(body_, {"in", "not covered"});
        for (const CoverageFacet& facet : coverage_facets()) {
            if (const std::vector<std::string> missing = missing_classes(facet); !missing.empty())
                add_row(table, "td", {facet.title, fmt::to_string(fmt::join(missing, ", "))});
        }
        for (const Suite& suite : tally_.plan.inputs().suites) {
            if (!suite.not_covered.empty())
                add_row(table, "td", {suite.title, fmt::to_string(fmt::join(suite.not_covered, "\n"))});
        }
        if (!tally_.plan.order().only.empty())
            add_row(table, "td",
                    {"The inputs",
                     fmt::format("whatever is not named {}", fmt::join(tally_.plan.order().only, " or "))});
        for (const auto& [extension, count] : tally_.plan.inputs().passed_over)
            add_row(table, "td",
                    {"The folders", fmt::format("{} ending in .{}, which run only if they are named",
                                                counted(count, "file"), extension)});
        add_part(table, tally_.hole_rows);
    }

    void add_coverage() {
        add_section("Coverage",
                    "Only a case that passes or fails covers anything. Its road is that of the 3 s before "
                    "its key moment, and its road users are those within 10 m or 4 s of the ego.");
        add_holes();
        add_text(body_, "h3", "Roads, road users and conditions");
        const Node facets = add(body_, "div", {{"class", "facets"}});
        for (const CoverageFacet& facet : coverage_facets()) {
            const Node table = add_table(facets, {facet.title, "pass", "fail", "error"}, "counts");
            for (const std::string& name : facet.classes) {
                const CaseCounts counts =
                    tally_.classes.contains(name) ? tally_.classes.at(name) : CaseCounts();
                add_counts(add_row(table, "td", {name}), {counts.passed, counts.failed, counts.errors});
            }
        }
        if (tally_.parameter_sections.empty()) return;
        add_text(body_, "h3", "Parameters");
        add_text(body_, "p",
                 "A cell of a map is blue only if all its cases pass, and orange if any fails, deeper with "
                 "their share.");
        add_part(body_, tally_.parameter_sections);
    }

    void add_method() {
        add_section("Method and limits");
        const Node list = add(body_, "ul");
        for (const char* line :
             {"A case fails if a criterion is violated. It is an error, and not tested, if its scenario "
              "cannot be read, "
              "if the planner breaks down, or if the rollout is not the test that was asked for. Otherwise "
              "it passes.",
              "Rollouts advance in steps of 0.1 s. Road users are boxes whose braking and cornering are held "
              "to the "
              "road's grip. A planner is given lists of objects, and no sensor's raw data.",
              "The careful driver is the careful and competent human driver of UN Regulation No. 157, which "
              "only brakes. "
              "It drives each failed case from its start. How it follows a leader, and notices crossing "
              "traffic, is "
              "Nearmiss's own. A failure that it does not avoid is still a failure here.",
              "Each case's command is to be run in the folder named above. cases.jsonl has the SHA-256 of "
              "every file "
              "that a case was read from."})
            add_text(list, "li", line);
        if (tally_.not_done_rows.empty()) return;
        add_text(body_, "h3", "What the scenarios ask for and Nearmiss did not do");
        add_part(add_table(body_, {"scenario", "not done"}), tally_.not_done_rows);
    }

    void write_cases(std::ostream& to) const {
        std::vector<const CaseEntry*> shown;
        for (const CaseEntry& entry : tally_.entries) shown.push_back(&entry);
        std::ranges::stable_sort(shown, {}, [](const CaseEntry* entry) {
            return std::tuple(entry->status != TestStatus::fail, entry->status, !entry->is_avoidable,
                              entry->rank);
        });
        shown.resize(std::min(shown.size(), most_cases_shown));
        const std::set<const CaseEntry*> foremost(shown.begin(),
                                                  shown.begin() + std::min(shown.size(), most_cases_open));
        std::ranges::stable_sort(shown, {}, &CaseEntry::source);
        for (int last = -1; const CaseEntry* entry : shown) {
            if (std::exchange(last, entry->source) != entry->source) {
                const Source& source = tally_.plan.inputs().sources[entry->source];
                const bool has_heading = source.case_count() > 1;
                pugi::xml_document document;
                to << html::markup_of(add_text(document, has_heading ? "h3" : "span",
                                               has_heading ? source.name : "",
                                               {{"id", fmt::format("scenario-{}", entry->source)}}));
            }
            const bool is_open = foremost.contains(entry) &&
                                 (entry->status != TestStatus::pass || shown.size() <= most_cases_open);
            to << (is_open ? "<details open=\"\"" : "<details");
            tally_.case_texts.copy(entry->report_entry, to);
        }
    }

    void add_cases() {
        add_section("Cases",
                    "Each scenario has its failures first, and then its errors and its passes, each by how "
                    "critical they are.");
        if (tally_.entries.size() > most_cases_shown)
            add_text(body_, "p",
                     fmt::format("These are the {} most critical. table.csv and cases.jsonl have all.",
                                 most_cases_shown));
        const Node line = add(body_, "p", {{"class", "screen"}});
        add_text(line, "span",
                 "Click a case for its criteria, its picture and its command. A case that is unfolded is "
                 "printed in full. ");
        for (const auto& [words, is_open] : {std::pair("Unfold all", true), std::pair("Fold all", false)})
            add_text(line, "button", words,
                     {{"onclick",
                       fmt::format("for (const each of document.querySelectorAll('details')) each.open = {}",
                                   is_open)}});
        add_part(body_, [this](std::ostream& to) { write_cases(to); });
    }

    const CampaignSummary& summary_;
    Tally& tally_;
    pugi::xml_document document_;
    Node body_;
    Node contents_;
    int section_count_ = 0;
    std::vector<std::function<void(std::ostream&)>> parts_;
};

}  // namespace

void write_page(const CampaignSummary& summary, Tally& tally, std::ostream& to) {
    Page(summary, tally).write(to);
}

}  // namespace nearmiss::campaigns
