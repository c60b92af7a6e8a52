#pragma once

#include "plugins/Campaigns/Source/plan/source.h"

namespace nearmiss::campaigns {

inline constexpr std::string_view suite_ending = ".suite.json";

/// A list of scenarios with the values to test them at. docs/campaigns.md describes its file.
struct Suite {
    std::string title;
    std::string basis;                     ///< Where its cases and ranges come from.
    std::vector<std::string> not_covered;  ///< What its protocol has, and it does not.
    /// Named "STEM/ENTRY". The file of one is not looked into yet.
    std::vector<Source> sources;
};

bool is_suite_file(const std::filesystem::path& file);

/// Its file's name without the ending.
std::string suite_name_of(const std::filesystem::path& file);

/// Throws an `Error` that names the file.
Suite read_suite(const std::filesystem::path& file);

/// The files of the ready-made suites, in the order of their names.
std::vector<std::filesystem::path> shipped_suites();

/// Those that `name` stands for: "ncap" is both "ncap-2023" and "ncap-2026". Throws an `Error` if none.
std::vector<std::filesystem::path> shipped_suites_named(std::string name);

}  // namespace nearmiss::campaigns
