#pragma once

#include <array>
#include <string>

#include "runtime/core/names.h"

namespace nearmiss {

enum class Verdict { approved, rejected };
constexpr auto names_of(Verdict) {
    return std::to_array<std::string_view>({"approved", "rejected"});
}

/// A reviewer's remark. It outlives the rollout, and the actor, that it was made on.
struct Note {
    int frame = 0;
    std::string actor;  ///< May be empty.
    std::string text;

    bool operator==(const Note&) const = default;
};

}  // namespace nearmiss
