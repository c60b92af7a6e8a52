#include <catch2/catch_all.hpp>

#include "runtime/app/files.h"
#include "runtime/app/generate.h"
#include "runtime/extension/request_reader.h"
#include "runtime/metrics/result.h"
#include "runtime/scenario/request/corrections.h"
#include "runtime/scenario/request/request_file.h"
#include "tests/plugins/command_line.h"
#include "tests/support/mock_endpoint.h"
#include "tests/support/support.h"

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Matchers::ContainsSubstring;

namespace {

/// Each call has another model's name, so that none is answered from the last one's reading.
ReadText read_by(ReaderEndpoint endpoint, const std::string& text = rear_end_report,
                 const Progress& progress = {}) {
    static int calls = 0;
    endpoint.model += std::to_string(++calls);
    return *shipped_plugins().get<RequestReader>(endpoint_reader).read(endpoint, text, false, progress);
}

std::string words_of(const Request& request, std::optional<Usage> usage = {}) {
    std::string words;
    for (const Quote& quote : request.quotes) words += !usage || quote.usage == usage ? quote.words : "";
    return words;
}

}  // namespace

TEST_CASE("Endpoint: a report is read by the named server alone, and its key is kept nowhere") {
    MockEndpoint server, proxy;
    server.answer(rear_end_answer());
    const TemporaryFolder folder;
    write_file(folder / "report.txt", rear_end_report);
    const std::string key = "sk-only-for-this-test";
    const ProcessResult result =
        run_nearmiss({"generate", "--prompt-file", folder / "report.txt", "--reader", server.endpoint().url,
                      "--reader-model", "small", "-o", folder / "crash.nearmiss"},
                     {"NEARMISS_READER_KEY=" + key, "http_proxy=" + proxy.address(),
                      "ALL_PROXY=" + proxy.address(), "no_proxy=", "NO_PROXY="});
    INFO(result.errors);
    REQUIRE(result.status == 0);
    CHECK(proxy.received().empty());
    REQUIRE(server.received().size() == 1);
    const MockEndpoint::Received asked = server.received().front();
    CHECK_THAT(asked.head,
               ContainsSubstring("POST /v1/chat/completions ") && ContainsSubstring("Bearer " + key));
    const Json chat = parse_json(asked.body);
    CHECK(chat.at("model") == "small");
    CHECK(chat.at("messages").back().at("content") == rear_end_report);
    CHECK(chat.at("/response_format/json_schema/schema/properties/request/properties/parties"_json_pointer) ==
          request_schema().at("properties").at("parties"));
    CHECK_THAT(read_file(folder / "crash.nearmiss") + result.output + result.errors,
               !ContainsSubstring(key) && !ContainsSubstring("127.0.0.1"));

    const Scenario scenario = opened(folder / "crash.nearmiss");
    CHECK(scenario.account.prompt == rear_end_report);
    CHECK(words_of(*scenario.request) == rear_end_report);
    CHECK(words_of(*scenario.request, Usage::used) == "V1a pickupThe pickup  braked hardV1 struck");
    CHECK(scenario.request->parts.at(1).deeds() == std::vector{Deed::brake_hard});
    CHECK(scenario.actors.at(1).size == size_of(Kind::pickup));
    CHECK_THAT(scenario.account.assumed.front(), ContainsSubstring("language model"));

    // Neither another seed, nor a follow-up without the option, asks again.
    const Scenario again = generate(shipped_plugins(), {.prompt = rear_end_report,
                                                        .open = scenario,
                                                        .rollout = {.seconds = 0, .seed = 2},
                                                        .reader = server.endpoint()});
    CHECK(again.request->quotes == scenario.request->quotes);
    generate(shipped_plugins(),
             {.prompt = "same, but at night", .open = scenario, .rollout = {.seconds = 0}});
    CHECK(server.received().size() == 1);
}

TEST_CASE("Endpoint: what it did not understand bars a pass through edits, until that is corrected") {
    MockEndpoint server;
    Json answer = rear_end_answer();
    answer["request"]["scene"].erase("outcome");
    answer["request"]["parties"][0] = Json::object();
    answer["phrases"].erase(3);
    answer["not understood"] = {"struck its rear"};
    server.answer(answer);
    const Scenario first =
        generate(shipped_plugins(), {.prompt = rear_end_report, .reader = server.endpoint()});
    const auto doubts_in = [](const Scenario& scenario) {
        return result_of(scenario, scenario.rollouts.back()).reason();
    };
    CHECK(words_of(*first.request, Usage::not_understood) == "struck its rear");
    CHECK_THAT(doubts_in(first), ContainsSubstring("struck its rear"));

    Request request = *first.request;
    request.parts[1].asked.choose(Key::kind, Kind::van);
    const Scenario edited = generate(shipped_plugins(), {.open = first, .fields = request});
    CHECK_THAT(doubts_in(edited), ContainsSubstring("struck its rear"));

    request = *edited.request;
    read_as(request, std::ranges::find_if(request.quotes, is_in_doubt) - request.quotes.begin(), 0,
            Deed::brake);
    const Scenario corrected = generate(shipped_plugins(), {.open = edited, .fields = request});
    CHECK_THAT(doubts_in(corrected), !ContainsSubstring("struck its rear"));
    CHECK(corrected.request->ego().does(Deed::brake));
    CHECK(std::ranges::count(corrected.account.assumed, first.account.assumed.front()) == 1);
}

TEST_CASE("Endpoint: an action for which the text has no words is in doubt") {
    MockEndpoint server;
    Json answer = rear_end_answer();
    server.answer(answer);
    CHECK(read_by(server.endpoint()).not_done.empty());
    answer["request"]["parties"][1]["actions"].push_back("reverse");
    answer["phrases"].push_back({{"words", "it backed up"}, {"party", "party 2"}, {"action", "reverse"}});
    answer["phrases"].push_back({{"words", "following"}, {"party", "ego"}, {"action", "tailgate"}});
    server.answer(answer);
    const ReadText reading = read_by(server.endpoint());
    CHECK(reading.not_done ==
          std::vector<std::string>{R"(Read with little confidence: "following".)",
                                   R"(Read with little confidence: "party 2: reverse".)"});
    CHECK(words_of(reading.request) == rear_end_report);
}

TEST_CASE("Endpoint: a redirect is not followed, and each bad answer names its cause") {
    MockEndpoint server, elsewhere;
    elsewhere.answer(rear_end_answer());
    for (const int status : {301, 302, 307, 308}) {
        server.respond(status, "", "Location: " + elsewhere.address() + "/v1/chat/completions");
        CHECK_THROWS_WITH(read_by(server.endpoint()), ContainsSubstring("not followed"));
    }
    CHECK(elsewhere.received().empty());

    setenv("NEARMISS_READER_KEY", "sk-wrong", 1);
    server.respond(401, R"({"error": {"message": "Incorrect key sk-wrong"}})");
    CHECK_THROWS_WITH(read_by(server.endpoint()),
                      ContainsSubstring("Incorrect key") && !ContainsSubstring("sk-wrong"));
    unsetenv("NEARMISS_READER_KEY");
    server.respond(0, "");
    CHECK_THROWS_AS(read_by(server.endpoint()), ReaderUnavailable);
    CHECK_THAT(server.received().back().head, !ContainsSubstring("Authorization"));
    server.respond(200, "<html>Sign in</html>");
    CHECK_THROWS_WITH(read_by(server.endpoint()), ContainsSubstring("cannot be used"));
    server.respond(200, R"({"choices": [{"finish_reason": "length", "message": {"content": "{"}}]})");
    CHECK_THROWS_WITH(read_by(server.endpoint()), ContainsSubstring("cut off"));
    Json answer = rear_end_answer();
    answer["request"]["parties"][1]["kind"] = "hovercraft";
    server.answer(answer);
    CHECK_THROWS_WITH(read_by(server.endpoint()), ContainsSubstring("party 2: \"kind\""));
    answer["text is"] = "not about traffic";
    server.answer(answer);
    CHECK_THROWS_WITH(read_by(server.endpoint()), ContainsSubstring("describes no traffic event"));
}

TEST_CASE("Endpoint: an address with a secret in it, or of another kind, is refused unsent") {
    MockEndpoint server;
    server.answer(rear_end_answer());
    const TemporaryFolder folder;
    const std::string host = server.address().substr(std::string_view("http://").size());
    for (const std::string& url : {"http://me:secret@" + host, "http://" + host + "/v1?key=secret",
                                   "ftp://" + host, host, "file://" + folder.path().string()})
        CHECK_THROWS_WITH(read_by({url}),
                          ContainsSubstring("the reader's address") && !ContainsSubstring("secret"));
    CHECK(server.received().empty());
    for (const char* path : {"", "/", "/v1/", "/v1/chat/completions"}) {
        read_by({server.address() + path});
        CHECK_THAT(server.received().back().head, ContainsSubstring("POST /v1/chat/completions "));
    }
}

TEST_CASE("Endpoint: waiting for a slow server can be cancelled") {
    MockEndpoint server;
    server.stall();
    std::stop_source stop;
    const std::jthread canceller([&](const std::stop_token& done) {
        while (server.received().empty() && !done.stop_requested())
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        stop.request_stop();
    });
    CHECK_THROWS_AS(read_by(server.endpoint(), rear_end_report, {.stop = stop.get_token()}), Cancelled);
}
