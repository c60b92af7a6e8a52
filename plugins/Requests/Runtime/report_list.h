#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace nearmiss::reports {

struct Report {
    std::string name;  ///< Its file, or its id.
    std::string stem;  ///< Of its scenario's file. No two of a list have the same, in any letter case.
    std::string text;
    std::string fault;  ///< Why it has no text.
};

/// Those of a JSON Lines file, or of the text and JSON Lines files in and below a folder, but for `skipped`.
/// One that cannot be read is listed with its fault. Throws an `Error` if there are none, or too many.
std::vector<Report> reports_in(const std::filesystem::path& input, const std::filesystem::path& skipped = {});

}  // namespace nearmiss::reports
