#include "plugins/Planners/Source/conversation.h"

#include <array>
#include <chrono>
#include <csignal>
#include <cstring>
#include <fstream>
#include <thread>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "runtime/core/error.h"
#include "runtime/core/phrase.h"

namespace nearmiss::planners {

using namespace std::chrono;

Conversation::Conversation(const std::string& command) {
    // Unlike a pipe, a socket can be written to without a signal when the other end has gone.
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        throw Error("it cannot be started: {}", std::strerror(errno));
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_adddup2(&streams, ends[1], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&streams, ends[1], STDOUT_FILENO);
    const std::filesystem::path errors = folder_ / "errors";
    posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, errors.c_str(), O_WRONLY | O_CREAT | O_APPEND,
                                     0600);
    posix_spawnattr_t own_group;
    posix_spawnattr_init(&own_group);
    posix_spawnattr_setflags(&own_group, POSIX_SPAWN_SETPGROUP);
    std::array<std::string, 3> words{"sh", "-c", command};
    const std::array<char*, 4> arguments{words[0].data(), words[1].data(), words[2].data(), nullptr};
    const int failure = posix_spawn(&child_, "/bin/sh", &streams, &own_group, arguments.data(), environ);
    posix_spawnattr_destroy(&own_group);
    posix_spawn_file_actions_destroy(&streams);
    close(ends[1]);
    socket_ = ends[0];
    if (failure == 0) return;
    close(socket_);
    throw Error("it cannot be started: {}", std::strerror(failure));
}

Conversation::~Conversation() {
    // The end of its input gives it a moment to finish by itself.
    constexpr int grace_milliseconds = 500;
    shutdown(socket_, SHUT_WR);
    pollfd hangs_up{socket_, POLLRDHUP, 0};
    poll(&hangs_up, 1, grace_milliseconds);
    close(socket_);
    kill(-child_, SIGKILL);
    while (waitpid(child_, nullptr, 0) < 0 && errno == EINTR) continue;
}

bool Conversation::exchange(std::string_view request, double seconds,
                            const std::function<bool()>& has_answer) {
    const auto deadline = steady_clock::now() + duration<double>(seconds);
    std::array<char, 4096> block{};
    while (!has_answer() || !request.empty()) {
        if (!request.empty())
            request.remove_prefix(std::max<ssize_t>(
                send(socket_, request.data(), request.size(), MSG_NOSIGNAL | MSG_DONTWAIT), 0));
        if (request.empty() && has_answer()) break;
        pollfd ready{socket_, static_cast<short>(request.empty() ? POLLIN : POLLIN | POLLOUT), 0};
        const auto left = duration_cast<milliseconds>(deadline - steady_clock::now()).count();
        if (left <= 0 || poll(&ready, 1, static_cast<int>(left)) == 0) return false;
        if (!(ready.revents & (POLLIN | POLLHUP | POLLERR))) continue;
        const ssize_t count = recv(socket_, block.data(), block.size(), 0);
        if (count <= 0) throw Error("{}{}", ending(), last_words());
        unread_.append(block.data(), count);
    }
    return true;
}

std::string Conversation::ask(std::string line, double seconds) {
    constexpr std::size_t longest_line = 1 << 20;
    const auto has_line = [&] {
        if (unread_.size() > longest_line) throw Error("it wrote more than 1 MiB for one answer");
        return unread_.find('\n') != std::string::npos;
    };
    line += '\n';
    if (!exchange(line, seconds, has_line))
        throw Error("it did not answer within {} s; does it flush its output?{}", seconds, last_words());
    std::string answer = unread_.substr(0, unread_.find('\n'));
    unread_.erase(0, answer.size() + 1);
    return answer;
}

std::string Conversation::ask_for_block(std::string_view request, double seconds) {
    constexpr std::uint32_t longest_block = 64 << 20;
    std::uint32_t size = 0;
    const auto has_block = [&] {
        if (unread_.size() < sizeof size) return false;
        std::memcpy(&size, unread_.data(), sizeof size);
        if (size > longest_block) throw Error("it wrote more than 64 MiB for one answer");
        return unread_.size() >= sizeof size + size;
    };
    if (!exchange(request, seconds, has_block))
        throw Error("it did not answer within {} s.{}", seconds, last_words());
    std::string answer = unread_.substr(sizeof size, size);
    unread_.erase(0, sizeof size + size);
    return answer;
}

bool Conversation::is_waiting() const {
    pollfd ready{socket_, POLLIN | POLLRDHUP, 0};
    return unread_.empty() && poll(&ready, 1, 0) == 0;
}

std::string Conversation::ending() const {
    // A process closes its output a moment before its status is there.
    const auto deadline = steady_clock::now() + milliseconds(200);
    siginfo_t status{};
    while (waitid(P_PID, child_, &status, WEXITED | WNOHANG | WNOWAIT) == 0 && status.si_pid == 0 &&
           steady_clock::now() < deadline)
        std::this_thread::sleep_for(milliseconds(1));
    if (status.si_pid == 0 || status.si_code == CLD_EXITED) return phrase("it ended without an answer.");
    return fmt::format(phrase("it crashed with signal {} ({})."), status.si_status,
                       strsignal(status.si_status));
}

void Conversation::forget_last_words() const {
    std::error_code ignored;
    std::filesystem::resize_file(folder_ / "errors", 0, ignored);
}

std::string Conversation::last_words() const {
    constexpr std::size_t most = 200;
    std::ifstream errors(folder_ / "errors");
    std::string last;
    for (std::string line; std::getline(errors, line);) {
        if (!line.empty()) last = line.substr(0, most);
    }
    return last.empty() ? "" : fmt::format(" It last said \"{}\".", last);
}

}  // namespace nearmiss::planners
