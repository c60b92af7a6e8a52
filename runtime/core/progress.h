#pragma once

#include <functional>
#include <stop_token>
#include <string_view>

#include "runtime/core/error.h"

namespace nearmiss {

/// How long work says where it is, and how it learns that it was cancelled. The default does neither.
struct Progress {
    std::function<void(std::string_view stage, double fraction)> listener;
    std::stop_token stop;

    /// `fraction` is the share of this stage that is done. Throws `Cancelled` once a stop was requested.
    void report(std::string_view stage, double fraction) const {
        if (stop.stop_requested()) throw Cancelled();
        if (listener) listener(stage, fraction);
    }
};

}  // namespace nearmiss
