#pragma once

#include <mutex>
#include <thread>
#include <vector>

#include "runtime/core/json.h"
#include "runtime/extension/reader_endpoint.h"

namespace nearmiss::testing {

/// An HTTP server of the test's own on the loopback address, which stands in for a language model's.
class MockEndpoint {
public:
    struct Received {
        std::string head;
        std::string body;
    };

    MockEndpoint();
    ~MockEndpoint();
    MockEndpoint(const MockEndpoint&) = delete;
    MockEndpoint& operator=(const MockEndpoint&) = delete;

    /// Without a path.
    std::string address() const { return fmt::format("http://127.0.0.1:{}", port_); }
    ReaderEndpoint endpoint() const { return {address() + "/v1", "small"}; }

    /// Each request from now on gets this. `header` is a whole line. With the status 0, the connection is
    /// closed without an answer.
    void respond(int status, const std::string& body, const std::string& header = "");
    /// The same with a chat completion that has this content.
    void answer(const Json& content);
    /// Each request from now on waits for an answer until its sender gives up.
    void stall();
    std::vector<Received> received() const;

private:
    void serve(int connection);

    int socket_;
    int port_ = 0;
    mutable std::mutex mutex_;
    std::optional<std::string> response_ = "";
    std::vector<Received> received_;
    std::thread server_;
};

/// A short report, and what a good model would answer to it.
inline constexpr auto rear_end_report =
    "V1 was following a pickup.\nThe pickup  braked hard, and V1 struck its rear.";
Json rear_end_answer();

}  // namespace nearmiss::testing
