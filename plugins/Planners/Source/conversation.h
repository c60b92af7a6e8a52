#pragma once

#include <functional>
#include <string>

#include <sys/types.h>

#include "runtime/core/files.h"

namespace nearmiss::planners {

/// How long a planner may take for its first answer in a rollout, and for each later one.
inline constexpr double seconds_to_start = 30;
inline constexpr double seconds_to_answer = 5;

/// A command that answers each request on its standard input with one on its standard output. It ends with
/// this object, and so does whatever it started.
class Conversation {
public:
    explicit Conversation(const std::string& command);
    ~Conversation();
    Conversation(const Conversation&) = delete;
    Conversation& operator=(const Conversation&) = delete;

    /// Sends a line and returns one. Throws an `Error` if the command ends, or has not answered within
    /// `seconds`.
    std::string ask(std::string line, double seconds);
    /// The same for any bytes, and an answer that follows its length as a `std::uint32_t`.
    std::string ask_for_block(std::string_view request, double seconds);

    /// Whether it still runs, and has written nothing since its last answer.
    bool is_waiting() const;

    /// A sentence with the last line of its standard error, or nothing.
    std::string last_words() const;
    void forget_last_words() const;

private:
    /// Sends `request`, and reads until `has_answer` holds. Returns false if the time runs out.
    bool exchange(std::string_view request, double seconds, const std::function<bool()>& has_answer);
    /// Says how it ended, once it has closed its output.
    std::string ending() const;

    TemporaryFolder folder_;
    int socket_ = -1;
    pid_t child_ = 0;
    std::string unread_;
};

}  // namespace nearmiss::planners
