#include "runtime/core/process.h"

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <memory>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "runtime/core/error.h"
#include "runtime/core/files.h"

namespace nearmiss {
namespace {

using Stream = std::unique_ptr<FILE, int (*)(FILE*)>;

/// `output` is the descriptor that becomes its standard output.
pid_t start(const std::vector<std::string>& command, int output, const std::filesystem::path& errors) {
    std::vector<char*> arguments;
    for (const std::string& word : command) arguments.push_back(const_cast<char*>(word.c_str()));
    arguments.push_back(nullptr);

    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_adddup2(&streams, output, STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, errors.c_str(), O_WRONLY | O_CREAT, 0600);
    pid_t child = 0;
    const int failure = posix_spawnp(&child, arguments[0], &streams, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&streams);
    if (failure) throw Error("the program {} cannot be started: {}", command[0], std::strerror(failure));
    return child;
}

int wait_for(pid_t child) {
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

Stream checked(FILE* stream) {
    if (!stream) throw Error("a program's output cannot be opened: {}", std::strerror(errno));
    return {stream, std::fclose};
}

void read_lines(FILE* stream, const std::function<void(std::string_view)>& use_line) {
    char* line = nullptr;
    const std::unique_ptr<char*, void (*)(char**)> owner(&line, [](char** buffer) { std::free(*buffer); });
    std::size_t capacity = 0;
    for (ssize_t size = 0; (size = getline(&line, &capacity, stream)) > 0;)
        use_line({line, static_cast<std::size_t>(line[size - 1] == '\n' ? size - 1 : size)});
}

}  // namespace

ProcessResult run_process(const std::vector<std::string>& command) {
    const TemporaryFolder folder;
    const Stream output = checked(std::fopen((folder / "output").c_str(), "we"));
    const int status = wait_for(start(command, fileno(output.get()), folder / "errors"));
    return {status, read_file(folder / "output"), read_file(folder / "errors")};
}

ProcessResult run_process(const std::vector<std::string>& command,
                          const std::function<void(std::string_view)>& use_line) {
    const TemporaryFolder folder;
    std::array ends{-1, -1};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) checked(nullptr);
    const Stream reading = checked(fdopen(ends[0], "r"));
    // Our copy of the writing end closes with this statement, so that reading ends when the program does.
    const pid_t child = start(command, fileno(checked(fdopen(ends[1], "w")).get()), folder / "errors");
    try {
        read_lines(reading.get(), use_line);
    } catch (...) {
        kill(child, SIGKILL);
        wait_for(child);
        throw;
    }
    return {wait_for(child), {}, read_file(folder / "errors")};
}

}  // namespace nearmiss
