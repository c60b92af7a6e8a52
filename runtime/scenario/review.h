#pragma once

#include <array>
#include <string>
#include <vector>

#include "runtime/core/names.h"

namespace nearmiss {

enum class Verdict { approved, rejected };
constexpr auto names_of(Verdict) {
    return std::to_array<std::string_view>({"approved", "rejected"});
}

/// A file as it was when a rollout was made.
struct FileHash {
    std::string path;  ///< Absolute, or from the home folder if it starts with "~/".
    std::string sha256;

    bool operator==(const FileHash&) const = default;
};

/// The program that drove the ego, so that a later change to it is noticed. Its command is never saved.
struct PlannerRecord {
    std::string hash;  ///< Of its command and its files. Empty if no program drove.
    std::vector<FileHash> files;

    bool operator==(const PlannerRecord&) const = default;
};

/// Who gave a verdict, when, and on what. The verdict lapses when the scenario or the planner is another.
struct SignOff {
    std::string reviewer;
    std::string time;  ///< In ISO 8601, as UTC.
    std::string scenario_hash;
    std::string planner_hash;  ///< Empty if no planner drove.
    Verdict verdict = Verdict::approved;
    std::string lapse;  ///< Why it no longer holds. The rollout then has no verdict.

    bool operator==(const SignOff&) const = default;
};

/// A reviewer's remark. It outlives the rollout, and the actor, that it was made on.
struct Note {
    int frame = 0;
    std::string actor;  ///< May be empty.
    std::string text;
    std::string reviewer;  ///< Empty, like the time, in files from before version 4.
    std::string time;      ///< In ISO 8601, as UTC.

    bool operator==(const Note&) const = default;
};

}  // namespace nearmiss
