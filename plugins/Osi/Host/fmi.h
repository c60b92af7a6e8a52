#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>

#include <dlfcn.h>

// The calls of FMI 2.0 and 3.0 for co-simulation that a planner needs, by their C signatures.

namespace nearmiss::fmi {

using Instance = void*;
using Reference = std::uint32_t;

/// The statuses that both versions share. Those above a warning mean that the call failed.
inline constexpr int warning_status = 1;

inline constexpr int fmi2_co_simulation = 1;

struct Fmi2Callbacks {
    void (*log)(void* environment, const char* instance, int status, const char* category, const char* format,
                ...);
    void* (*allocate)(std::size_t count, std::size_t size);
    void (*release)(void* memory);
    void (*step_finished)(void* environment, int status);
    void* environment;
};

using Fmi3Log = void (*)(void* environment, int status, const char* category, const char* message);

/// An FMU's shared library. It is never closed, because the process ends with it.
class Library {
public:
    explicit Library(const std::string& file) : handle_(dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL)) {
        if (handle_) return;
        // The loader names the file first, which lies in a temporary folder and means nothing to the user.
        const std::string cause = dlerror();
        throw std::runtime_error("its library cannot be loaded" +
                                 (cause.starts_with(file) ? cause.substr(file.size()) : ": " + cause));
    }

    /// The arguments have to be of exactly the types that the function takes.
    template <class Result, class... Arguments>
    Result call(const std::string& name, Arguments... arguments) const {
        void* function = dlsym(handle_, name.c_str());
        if (!function) throw std::runtime_error("its library has no function " + name);
        return reinterpret_cast<Result (*)(Arguments...)>(function)(arguments...);
    }

private:
    void* handle_;
};

}  // namespace nearmiss::fmi
