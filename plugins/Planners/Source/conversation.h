#pragma once

#include <string>

#include <sys/types.h>

#include "runtime/core/files.h"

namespace nearmiss::planners {

/// A command that answers each line on its standard input with one on its standard output. It ends with this
/// object, and so does whatever it started.
class Conversation {
public:
    explicit Conversation(const std::string& command);
    ~Conversation();
    Conversation(const Conversation&) = delete;
    Conversation& operator=(const Conversation&) = delete;

    /// Throws an `Error` if it ends, or has not answered within `seconds`.
    std::string ask(std::string line, double seconds);

    /// A sentence with the last line of its standard error, or nothing.
    std::string last_words() const;

private:
    TemporaryFolder folder_;
    int socket_ = -1;
    pid_t child_ = 0;
    std::string unread_;
};

}  // namespace nearmiss::planners
