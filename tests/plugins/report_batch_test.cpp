#include "runtime/extension/report_batch.h"

#include <catch2/catch_all.hpp>

#include "runtime/app/files.h"
#include "runtime/extension/request_reader.h"
#include "tests/plugins/command_line.h"
#include "tests/support/mock_endpoint.h"
#include "tests/support/support.h"

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Matchers::ContainsSubstring;

namespace {

namespace fs = std::filesystem;

constexpr auto clear_text = "On an empty road at 50 km/h, the car 30 m ahead of us brakes hard";

std::map<std::string, ReportRow> rows_of(const ReportOrder& order) {
    std::map<std::string, ReportRow> rows;
    for (const ReportRow& row : shipped_plugins().get<ReportBatch>(report_batch).run(order, {}))
        rows[row.report] = row;
    return rows;
}

std::string as_utf16(std::string_view ascii) {
    std::string bytes = "\xFF\xFE";
    for (const char letter : ascii) bytes += {letter, '\0'};
    return bytes;
}

}  // namespace

TEST_CASE("Many reports: a folder becomes scenarios and a table, in which what needs a look comes first") {
    const TemporaryFolder folder;
    write_file(folder / "in/clear.txt", clear_text);
    write_file(folder / "in/windows/Clear.TXT", as_utf16(std::string("\r\n") + clear_text + "\r\n"));
    write_file(folder / "in/fire.txt", "On an empty road the car ahead brakes, and its trailer catches fire");
    write_file(folder / "in/scan.pdf", "%PDF-1.7");
    write_file(folder / "in/=blank.txt", " \n");
    const ProcessResult result =
        run_nearmiss({"generate", "--prompt-file", folder / "in", "-o", folder / "out", "--json"});
    INFO(result.errors);
    REQUIRE(result.status == 2);
    const Json printed = parse_json(result.output);
    CHECK(printed.at("reports") == 5);
    CHECK(printed.at("failed") == 2);
    CHECK(printed.at("without_doubts") == 2);
    CHECK(read_file(folder / "out/clear.nearmiss") == read_file(folder / "out/windows-Clear.nearmiss"));
    const std::string table = read_file(folder / "out/reports.csv");
    CHECK_THAT(table,
               ContainsSubstring("\n_=blank.txt,,yes,has no text") && ContainsSubstring("scan.pdf,,yes,") &&
                   ContainsSubstring("clear.txt,clear.nearmiss,no,,") && ContainsSubstring("brake hard"));
    CHECK(table.find("fire.txt,fire.nearmiss,yes,") < table.find("clear.txt,"));

    // A second run keeps what has been reviewed, and says which text has changed.
    Scenario reviewed = opened(folder / "out/clear.nearmiss");
    reviewed.notes.push_back({.text = "looks right"});
    save_scenario(shipped_plugins(), reviewed, folder / "out/clear.nearmiss");
    write_file(folder / "in/fire.txt", "A bus pulls out");
    const auto rows = rows_of({folder / "in", folder / "out"});
    CHECK((opened(folder / "out/clear.nearmiss") == reviewed));
    CHECK(rows.at("clear.txt").doubts.empty());
    CHECK_THAT(rows.at("fire.txt").doubts.at(0), ContainsSubstring("another text"));
}

TEST_CASE("Many reports: JSON Lines may name its keys as it likes, and an id cannot leave the folder") {
    MockEndpoint server;
    server.answer(rear_end_answer());
    const TemporaryFolder folder;
    const std::string text = Json(rear_end_report).dump();
    write_file(
        folder / "crashes.jsonl",
        fmt::format(
            "\ufeff{{\"ID\": \"../a\", \"Narrative\": {0}}}\r\n\r\n{{\"id\": \"A\", \"state\": \"Ohio\", "
            "\"hergang\": {0}}}\n{{\"id\": 7, \"text\": null}}\n{{broken\n{{\"id\": \"bare\"}}",
            text));
    ReportOrder order{folder / "crashes.jsonl", folder / "out", {.seconds = 0}, server.endpoint()};
    const auto rows = rows_of(order);
    REQUIRE(rows.size() == 5);
    CHECK(rows.at("bare").file.empty());
    CHECK(rows.at("../a").file == folder / "out/a.nearmiss");
    CHECK(rows.at("A").file == folder / "out/A-2.nearmiss");
    CHECK(opened(rows.at("A").file).account.prompt == rear_end_report);
    CHECK(rows.at("7").doubts == std::vector<std::string>{"has no text"});
    CHECK_THAT(rows.at("crashes.jsonl, line 5").doubts.at(0), ContainsSubstring("JSON"));

    // A server that is down is not one more doubt about each report.
    server.respond(503, "loading the model");
    order.reader->model = "large";
    order.folder = folder / "later";
    CHECK_THROWS_AS(rows_of(order), ReaderUnavailable);
    CHECK_FALSE(fs::exists(folder / "later"));
}
