#pragma once

#include <filesystem>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

namespace nearmiss {

/// A failure whose message is written for the user: it names the cause, and the fix where there is one.
class Error : public std::runtime_error {
public:
    template <class... Args>
    explicit Error(fmt::format_string<Args...> format, Args&&... args)
        : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

/// Thrown by `Progress::report` to unwind work that the user cancelled.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

/// Runs `work`, and puts the name of `file` in front of whatever it fails with.
template <class Work>
auto naming_file(const std::filesystem::path& file, Work&& work) {
    try {
        return std::forward<Work>(work)();
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception& error) {
        throw Error("{}: {}", file.string(), error.what());
    }
}

}  // namespace nearmiss
