#include "plugins/Planners/Source/conversation.h"

#include <array>
#include <chrono>
#include <csignal>
#include <cstring>
#include <fstream>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "runtime/core/error.h"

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
    posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, errors.c_str(), O_WRONLY | O_CREAT, 0600);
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

std::string Conversation::ask(std::string line, double seconds) {
    constexpr std::size_t longest_line = 1 << 20;
    const auto deadline = steady_clock::now() + duration<double>(seconds);
    line += '\n';
    std::array<char, 4096> block{};
    while (!line.empty() || unread_.find('\n') == std::string::npos) {
        pollfd ready{socket_, static_cast<short>(line.empty() ? POLLIN : POLLIN | POLLOUT), 0};
        const auto left = duration_cast<milliseconds>(deadline - steady_clock::now()).count();
        if (left <= 0 || poll(&ready, 1, static_cast<int>(left)) == 0)
            throw Error("it did not answer within {} s; does it flush its output?{}", seconds, last_words());
        if (ready.revents & POLLOUT)
            line.erase(0, std::max<ssize_t>(
                              send(socket_, line.data(), line.size(), MSG_NOSIGNAL | MSG_DONTWAIT), 0));
        if (!(ready.revents & (POLLIN | POLLHUP | POLLERR))) continue;
        const ssize_t count = recv(socket_, block.data(), block.size(), 0);
        if (count <= 0) throw Error("it ended without an answer.{}", last_words());
        if (unread_.append(block.data(), count).size() > longest_line)
            throw Error("it wrote more than 1 MiB for one answer");
    }
    std::string answer = unread_.substr(0, unread_.find('\n'));
    unread_.erase(0, answer.size() + 1);
    return answer;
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
