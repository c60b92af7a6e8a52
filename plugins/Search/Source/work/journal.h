#pragma once

#include "plugins/Search/Source/work/rounds.h"
#include "runtime/extension/explorer.h"

namespace nearmiss::search {

/// The results of long work so far, in the order's folder, so that it outlasts an interruption and can be
/// shared out. They are kept apart by what was ordered, by the files of the planner, and by the build of
/// Nearmiss. Memory holds only where each is.
class Journal {
public:
    /// `subject` is a hash of what is worked on, as far as the order does not say it.
    Journal(std::uint64_t subject, const Exploration& order, Units units);
    Journal(const Scenario& scenario, const Exploration& order, Units units);
    Journal(const Journal&) = delete;
    Journal& operator=(const Journal&) = delete;

    /// Does what is missing: here, on Slurm, or only the order's task. Returns whether it is time to merge.
    bool complete(const Progress& progress);
    /// Adds to what is printed how many earlier results were taken, or why none was.
    void describe_resuming(Json& result) const;
    /// Each unit that was done, in the order of their indices.
    void for_each(const std::function<void(int, const Json&)>& use) const;
    /// It may also hold what the merge needs for a while.
    const std::filesystem::path& folder() const { return folder_; }
    /// After the merge, so that the same command measures a changed planner afresh.
    void discard() const;

private:
    /// Of a unit's line.
    struct Place {
        int file = -1;
        std::streamoff offset = 0;
    };

    bool is_in_task(int index) const;
    bool is_done(int index) const { return places_[index].file >= 0; }
    int done_count() const;
    Json result_of(int index) const;
    std::filesystem::path own_file() const;
    void find_results();
    void find_results_in(const std::filesystem::path& file);
    /// Of this task.
    std::vector<int> next_round();
    /// Does a few of the finished units again, and compares that part of their results. It notices what the
    /// planner's files do not show, such as a change to a library or to its environment.
    bool gives_same(const std::function<Json(const Json&)>& part_of, const Progress& progress) const;
    void check_earlier_results(const Progress& progress);
    void complete_on_slurm(const Progress& progress);
    void complete_here(const Progress& progress);

    const Exploration& order_;
    Units units_;
    std::optional<Rounds> rounds_;
    std::filesystem::path folder_;
    std::vector<std::filesystem::path> files_;
    std::vector<Place> places_;
    int resumed_ = 0;
    bool has_dropped_results_ = false;
};

}  // namespace nearmiss::search
