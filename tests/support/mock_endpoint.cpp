#include "tests/support/mock_endpoint.h"

#include <array>

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

namespace nearmiss::testing {
namespace {

/// False once the other side has closed.
bool receive(int connection, std::string& bytes) {
    std::array<char, 1 << 14> chunk{};
    const ssize_t count = recv(connection, chunk.data(), chunk.size(), 0);
    if (count > 0) bytes.append(chunk.data(), count);
    return count > 0;
}

}  // namespace

MockEndpoint::MockEndpoint() : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    sockaddr_in place{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof place;
    auto* any = reinterpret_cast<sockaddr*>(&place);
    if (bind(socket_, any, size) != 0 || listen(socket_, 1) != 0 || getsockname(socket_, any, &size) != 0)
        throw Error("the mock endpoint cannot listen");
    port_ = ntohs(place.sin_port);
    server_ = std::thread([this] {
        for (int connection = 0; (connection = accept4(socket_, nullptr, nullptr, SOCK_CLOEXEC)) >= 0;
             close(connection))
            serve(connection);
    });
}

MockEndpoint::~MockEndpoint() {
    shutdown(socket_, SHUT_RDWR);
    server_.join();
    close(socket_);
}

void MockEndpoint::serve(int connection) {
    constexpr std::string_view end_of_head = "\r\n\r\n", length_header = "Content-Length: ";
    std::string bytes;
    while (bytes.find(end_of_head) == bytes.npos && receive(connection, bytes)) continue;
    const std::size_t start = std::min(bytes.find(end_of_head) + end_of_head.size(), bytes.size());
    const std::size_t header = bytes.find(length_header);
    const std::size_t length =
        header == bytes.npos ? 0 : std::stoul(bytes.substr(header + length_header.size()));
    while (bytes.size() < start + length && receive(connection, bytes)) continue;
    std::unique_lock lock(mutex_);
    received_.push_back({bytes.substr(0, start), bytes.substr(start)});
    const std::optional<std::string> response = response_;
    lock.unlock();
    if (response) send(connection, response->data(), response->size(), MSG_NOSIGNAL);
    while (!response && receive(connection, bytes)) continue;
}

void MockEndpoint::respond(int status, const std::string& body, const std::string& header) {
    const std::scoped_lock lock(mutex_);
    response_ = status == 0
                    ? ""
                    : fmt::format("HTTP/1.1 {} Status\r\n{}Content-Length: {}\r\nConnection: close\r\n\r\n{}",
                                  status, header.empty() ? "" : header + "\r\n", body.size(), body);
}

void MockEndpoint::answer(const Json& content) {
    const Json choice{{"finish_reason", "stop"},
                      {"message", {{"role", "assistant"}, {"content", content.dump()}}}};
    respond(200, Json{{"choices", Json::array({choice})}}.dump());
}

void MockEndpoint::stall() {
    const std::scoped_lock lock(mutex_);
    response_.reset();
}

std::vector<MockEndpoint::Received> MockEndpoint::received() const {
    const std::scoped_lock lock(mutex_);
    return received_;
}

Json rear_end_answer() {
    return parse_json(R"({
        "text is": "scenario",
        "request": {"scene": {"layout": "straight", "traffic": "empty", "outcome": "contact"}, "parties": [
            {"strikes": "party 2"}, {"kind": "pickup", "place": "ahead", "actions": ["brake hard"]}]},
        "phrases": [{"words": "V1", "party": "ego"}, {"words": "a pickup", "party": "party 2"},
            {"words": "the pickup braked hard", "party": "party 2", "action": "brake hard"},
            {"words": "V1 struck", "party": "ego"}],
        "not understood": []})");
}

}  // namespace nearmiss::testing
