#pragma once

#include "runtime/extension/campaign.h"
#include "runtime/extension/distribution_format.h"
#include "runtime/plugin/host.h"

namespace nearmiss::campaigns {

/// Not a parameter: it varies the traffic's choices.
inline constexpr std::string_view seed_name = "seed";

/// One dimension of a source's cases. The parameters in it vary together.
struct CaseAxis {
    enum class Origin { distribution, suite, option };

    struct Choice {
        story::Values values;
        std::string label;  ///< "gap=10". No other choice of the axis has it.
    };

    CaseAxis(Origin axis_origin, const std::vector<story::Values>& value_sets);

    Origin origin;
    std::vector<Choice> choices;
};

/// A case counts only if the first expression of its values is the greater.
struct Constraint {
    std::string greater;
    std::string less;

    /// Throws an `Error` if it cannot be worked out.
    bool holds(const story::Values& values) const;
};

/// A scenario, a distribution or an entry of a suite, with the grid of its cases. A cell's index counts
/// through the last axis fastest.
struct Source {
    std::string name;
    std::filesystem::path file;  ///< Empty if it is generated from `prompt`.
    std::string prompt;
    std::function<Distribution::Variant(const story::Values&)> open_variant;  ///< Of a distribution.
    /// The distribution or the suite that lists its cases, as it was then.
    std::vector<FileHash> listed_in;
    std::string error;  ///< Why its cases are not known. It then has one.

    std::vector<std::string> input_words;  ///< What `nearmiss test` is given for it.
    std::string name_in_input;             ///< Empty unless that input is a suite.
    std::string requirement;               ///< Ids for each criterion that has none.

    std::vector<CaseAxis> axes;
    std::vector<Constraint> constraints;
    story::Values fixed_values;  ///< From `--param`.

    std::vector<std::uint64_t> chosen_cells;  ///< In rising order. Empty if all are run.
    int first_case = 0;                       ///< Among the campaign's.

    /// Makes it one case, with that error.
    void give_up(std::string cause);

    /// It may be too large for an integer.
    double cell_count() const;
    int case_count() const;
    std::uint64_t cell_of(int campaign_case) const;

    /// One for each axis.
    std::vector<const CaseAxis::Choice*> choices_at(std::uint64_t cell) const;
    /// Of all axes, or of those of one origin.
    story::Values values_at(std::uint64_t cell, std::optional<CaseAxis::Origin> origin = {}) const;
    /// "[gap=10, speed=60]", or empty. An axis with one choice is left out.
    std::string label_at(std::uint64_t cell, bool with_options = true) const;
    std::string case_name(std::uint64_t cell) const;
    /// The cell that has this label.
    std::optional<std::uint64_t> cell_labelled(std::string_view label) const;
    bool allows(std::uint64_t cell) const;
};

/// The scenario of a source, before the values of a suite or an option are put in.
struct Opened {
    Scenario scenario;
    std::vector<FileHash> files;  ///< All that was read, or tried.
    std::string error;            ///< If it is set, there is no scenario.
    bool is_allowed = true;
};

/// `cell` matters only for a distribution. Throws nothing but `Cancelled`.
Opened open_source(PluginHost& host, const Source& source, std::uint64_t cell, const SimulateOptions& options,
                   const Progress& progress);

/// Appends the hash of each file that `hashes` does not have yet.
void add_hashes(std::span<const std::filesystem::path> files, std::vector<FileHash>& hashes);

/// Runs `work`, and returns the message of whatever it fails with, or else nothing.
template <class Work>
std::string failure_in(Work&& work) {
    try {
        std::forward<Work>(work)();
        return {};
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception& error) {
        return *error.what() ? error.what() : "it failed without saying why";
    }
}

}  // namespace nearmiss::campaigns
