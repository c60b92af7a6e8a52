#include "runtime/evidence/sign_off.h"

#include <catch2/catch_all.hpp>

#include "runtime/app/files.h"
#include "runtime/evidence/review_file.h"
#include "runtime/evidence/review_queue.h"
#include "runtime/extension/campaign.h"
#include "tests/plugins/command_line.h"
#include "tests/support/review_cases.h"
#include "tests/support/support.h"

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Matchers::ContainsSubstring;

namespace {

namespace fs = std::filesystem;

constexpr auto reviewer = "Reviewer <One>";

/// As the review queue does it.
void review(const fs::path& file, Verdict verdict, const std::string& note = "",
            const std::string& name = reviewer) {
    Scenario scenario = opened(file);
    const Review before = review_of(scenario);
    if (!note.empty()) scenario.notes.push_back({0, "ego", note, name, time_now()});
    sign(scenario, verdict, name);
    store_review(file, before, review_of(scenario));
}

/// The verdict, or why it has lapsed.
std::string standing_of(const fs::path& file) {
    const Review given = review_of(opened(file));
    return state_of(given) == ReviewState::lapsed ? given.sign_off->lapse
                                                  : std::string(name_of(state_of(given)));
}

void replace_in(const fs::path& file, const std::string& from, const std::string& to) {
    std::string text = read_file(file);
    REQUIRE(text.find(from) != text.npos);
    write_file(file, text.replace(text.find(from), from.size(), to));
}

struct Reviewed {
    TemporaryFolder folder;
    fs::path file = folder / "cases/a.nearmiss";
    fs::path planner = folder / "planner.sh";

    void save(const Scenario& scenario, const fs::path& to) {
        save_scenario(shipped_plugins(), scenario, to);
    }
};

}  // namespace

TEST_CASE_METHOD(Reviewed,
                 "Sign-offs: one lapses when its file is edited by hand, but not for a note or a layout") {
    save(closing_in(shipped_plugins(), 12), file);
    review(file, Verdict::approved, "fine");
    CHECK_FALSE(fs::exists(review_file_of(file)));
    replace_in(file, "fine", "very fine");
    write_file(file, parse_json(read_file(file)).dump(2));
    CHECK(standing_of(file) == "approved");

    replace_in(file, "\"type\": \"car\"", "\"type\": \"van\"");
    CHECK(standing_of(file) == "the scenario has changed");
    const Json rollout = result_of({"report", file}).at("rollout");
    CHECK(rollout.at("verdict") == "lapsed");
    CHECK(rollout.at("sign_off").at("reviewer") == reviewer);
    CHECK_THAT(rollout.at("sign_off").at("time"),
               Catch::Matchers::Matches(R"(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ)"));
}

TEST_CASE_METHOD(Reviewed, "Sign-offs: one lapses while a file of its planner is another") {
    save(closing_in(shipped_plugins(), 12, write_steady_planner(planner, -1)), file);
    review(file, Verdict::rejected);
    write_steady_planner(planner, -2);
    CHECK_THAT(standing_of(file), ContainsSubstring("planner.sh has changed"));
    write_steady_planner(planner, -1);
    CHECK(standing_of(file) == "rejected");

    // Whoever gets the folder without the planner is told that it was not compared.
    fs::remove(planner);
    const Json row = result_of({"report", folder / "cases"}).at("scenarios").at(0);
    CHECK(row.at("verdict") == "rejected");
    CHECK_THAT(row.at("remark"), ContainsSubstring("not on this machine"));
    const ProcessResult unchecked = run_nearmiss({"--disable-plugin", "Review", "report", file, "--json"});
    CHECK(parse_json(unchecked.output).at("rollout").at("verdict") == "lapsed");
}

TEST_CASE_METHOD(Reviewed,
                 "Sign-offs: an OpenSCENARIO file stays as it is, and its verdict lapses with its map") {
    const fs::path xosc = folder / "a.xosc";
    save(closing_in(shipped_plugins(), 12), xosc);
    const std::string bytes = read_file(xosc);
    review(xosc, Verdict::approved, "gap is tight");
    CHECK(read_file(xosc) == bytes);
    CHECK(standing_of(xosc) == "approved");
    write_file(folder / "a.xodr", read_file(folder / "a.xodr") + "<!-- surveyed again -->");
    CHECK(standing_of(xosc) == "the scenario has changed");
    CHECK(opened(xosc).notes.at(0).text == "gap is tight");
}

TEST_CASE_METHOD(Reviewed,
                 "Sign-offs: storing a review loses neither a second reviewer's notes nor an edit") {
    save(closing_in(shipped_plugins(), 12), file);
    Scenario first = opened(file), edited = first;
    edited.conditions.weather = Weather::fog;
    save(edited, file);
    review(file, Verdict::rejected, "second", "Reviewer Two");
    first.notes.push_back({5, "", "first", reviewer, time_now()});
    store_review(file, {}, review_of(first));
    CHECK(standing_of(file) == "rejected");
    CHECK(opened(file).notes.size() == 2);

    // This verdict is on what is no longer in the file.
    const Review before = review_of(first);
    sign(first, Verdict::approved, reviewer);
    store_review(file, before, review_of(first));
    CHECK(opened(file).conditions.weather == Weather::fog);
    CHECK(standing_of(file) == "the scenario has changed");
}

TEST_CASE_METHOD(Reviewed, "Sign-offs: no export holds a reviewer, a date or a planner's path") {
    const Scenario plain = closing_in(shipped_plugins(), 12, write_steady_planner(planner, -1));
    Scenario reviewed = plain;
    reviewed.notes.push_back({0, "ego", "fine", reviewer, time_now()});
    sign(reviewed, Verdict::approved, reviewer);
    int compared = 0;
    for (const std::string& extension : shipped_plugins().names<FileFormat>()) {
        if (extension == "html" || !shipped_plugins().get<FileFormat>(extension).traits().writes) continue;
        const fs::path to = folder / ("out." + extension);
        const std::vector<OutputFile> files = outputs_of(shipped_plugins(), reviewed, to);
        CHECK(std::ranges::equal(files, outputs_of(shipped_plugins(), plain, to), {}, &OutputFile::bytes,
                                 &OutputFile::bytes));
        CHECK(files.front().bytes.find("planner.sh") == std::string::npos);
        ++compared;
    }
    CHECK(compared >= 4);
}

TEST_CASE_METHOD(Reviewed,
                 "Hand-over: a folder is summed up most critical first, with a row for a broken file") {
    for (const int speed : {18, 2, 15, 5})
        save(closing_in(shipped_plugins(), speed),
             folder / fmt::format("cases/{}/lead {}.nearmiss", speed % 2, speed));
    write_file(folder / "cases/broken.NEARMISS", "{");
    write_file(folder / "cases/notes.txt", "no scenario");
    review(folder / "cases/0/lead 2.nearmiss", Verdict::rejected, "<script>alert(1)</script>");
    review(folder / "cases/0/lead 18.nearmiss", Verdict::approved);

    const Json summary = result_of({"report", folder / "cases"});
    std::vector<std::string> rows;
    for (const Json& row : summary.at("scenarios"))
        rows.push_back(fmt::format("{}: {}, {}", row.value("name", ""), row.value("result", ""),
                                   row.value("verdict", "")));
    CHECK(rows ==
          std::vector<std::string>{"0/lead 2.nearmiss: fail, rejected", "1/lead 5.nearmiss: fail, none",
                                   "broken.NEARMISS: not tested, none", "0/lead 18.nearmiss: pass, approved",
                                   "1/lead 15.nearmiss: pass, none"});
    CHECK(summary.at("scenarios")[0].at("impact_mps") == 13);
    CHECK(summary.at("to_review") == 3);
    CHECK(summary.at("reviewers").at(0).at("rejected") == 1);

    result_of({"report", folder / "cases", "-o", folder / "review.html"});
    CHECK_THAT(read_file(folder / "review.html"), ContainsSubstring("&lt;script&gt;") &&
                                                      !ContainsSubstring("<script") &&
                                                      ContainsSubstring("Reviewer &lt;One&gt;"));
    fs::create_directory(folder / "empty");
    CHECK_THAT(run_nearmiss({"report", folder / "empty"}).errors, ContainsSubstring("has no .nearmiss"));
}

TEST_CASE_METHOD(Reviewed, "Sign-offs: a nightly campaign keeps that of an unchanged case, and no other") {
    const fs::path other = folder / "cases/b.nearmiss";
    save(closing_in(shipped_plugins(), 2), file);
    save(closing_in(shipped_plugins(), 4), other);
    const auto run = [&](const std::string& night, const std::string& against, const std::string& comment) {
        shipped_plugins()
            .get<CampaignRunner>(campaign_runner)
            .run({.common = {.rollout = write_steady_planner(planner, 0, comment),
                             .folder = folder / night,
                             .inputs = {folder / "cases"}},
                  .against = against.empty() ? "" : folder / against},
                 {});
    };
    const auto standings = [&](const std::string& night) {
        std::vector<std::string> all;
        for (const QueueEntry& entry : read_queue(shipped_plugins(), folder / night).entries) {
            CHECK(entry.review.notes.size() == 1);
            all.push_back(standing_of(entry.file));
            CHECK(entry.review == review_of(opened(entry.file)));
        }
        return all;
    };
    using Standings = std::vector<std::string>;
    run("monday", "", "one");
    for (const QueueEntry& entry : read_queue(shipped_plugins(), folder / "monday").entries) {
        const std::string evidence = read_file(entry.file);
        review(entry.file, Verdict::approved, "not avoidable");
        CHECK(read_file(entry.file) == evidence);
    }
    run("monday", "", "one");
    CHECK(standings("monday") == Standings{"approved", "approved"});
    run("tuesday", "monday", "one");
    CHECK(standings("tuesday") == Standings{"approved", "approved"});

    save(closing_in(shipped_plugins(), 5), other);
    CHECK(standings("tuesday") == Standings{"approved", "b.nearmiss has changed since it was tested"});
    run("wednesday", "tuesday", "one");
    CHECK(standings("wednesday") == Standings{"approved", "the scenario has changed"});

    // It drives just as before.
    run("thursday", "wednesday", "two");
    CHECK(standings("thursday") == Standings{"the planner has changed", "the planner has changed"});
    CHECK_THAT(result_of({"report", folder / "monday"}).at("campaign").at("warning"),
               ContainsSubstring("planner.sh"));
    const fs::path report = folder / "monday" / campaign_report_file;
    CHECK_THAT(run_nearmiss({"report", folder / "monday", "-o", report}).errors,
               ContainsSubstring("campaign's own report"));
}
