#pragma once

#include <filesystem>
#include <string_view>

#include "runtime/core/json.h"
#include "runtime/core/progress.h"
#include "runtime/scenario/scenario.h"

namespace nearmiss {

/// Where the review of a file is kept that cannot hold one itself, or that a campaign will write again.
inline std::filesystem::path review_file_of(std::filesystem::path file) {
    return file += ".review";
}

/// Sign-offs need SHA-256, whose library only a plugin loads. Registered as `reviews_name`.
class Reviews {
public:
    static constexpr std::string_view point = "reviews";

    virtual ~Reviews() = default;

    /// For a scenario that was just read from `file`: takes the review that is kept beside it, and lets the
    /// sign-off lapse if the scenario or the planner has changed.
    virtual void complete(Scenario& scenario, const std::filesystem::path& file) const = 0;

    /// The hand-over summary of a folder of scenarios or of a campaign's results.
    virtual Json summary_of(const std::filesystem::path& folder, const Progress& progress) const = 0;
};

inline constexpr std::string_view reviews_name = "reviews";

/// Lays out a hand-over summary. Registered under its extension, as a `FileFormat` is.
class SummaryFormat {
public:
    static constexpr std::string_view point = "summary format";

    virtual ~SummaryFormat() = default;
    virtual std::string bytes_of(const Json& summary) const = 0;
};

}  // namespace nearmiss
