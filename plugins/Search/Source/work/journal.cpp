#include "plugins/Search/Source/work/journal.h"

#include <fstream>

#include "plugins/Search/Source/parsing.h"
#include "plugins/Search/Source/work/slurm.h"
#include "runtime/core/files.h"
#include "runtime/core/phrase.h"
#include "runtime/evidence/build_identity.h"
#include "runtime/evidence/planner_files.h"
#include "runtime/scenario/scenario_file.h"

namespace nearmiss::search {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view folder_prefix = "unfinished-";

std::uint64_t hash_of(const Scenario& scenario, const Exploration& order) {
    std::uint64_t hash = stable_hash(encode_scenario(scenario));
    // A map may have changed under its name.
    for (const std::string& axis : order.axes) {
        for (const std::string& file :
             axis.starts_with("map=") ? split(axis.substr(4), ',') : std::vector<std::string>())
            hash = Random(hash).keyed(read_file(file)).next();
    }
    return hash;
}

}  // namespace

Journal::Journal(const Scenario& scenario, const Exploration& order, Units units)
    : Journal(hash_of(scenario, order), order, std::move(units)) {}

Journal::Journal(std::uint64_t subject, const Exploration& order, Units units)
    : order_(order), units_(std::move(units)), rounds_(units_) {
    const SimulateOptions& rollout = order.rollout;
    const Json ordered{subject,
                       build_identity().program_hash,
                       build_identity().weights_hash,
                       units_.stage,
                       units_.count,
                       order.goal,
                       order.axes,
                       order.sample,
                       order.finds_boundary,
                       order.thresholds,
                       order.upper_thresholds,
                       rollout.has_fixed_length,
                       rollout.seconds,
                       rollout.seed,
                       rollout.backbone,
                       rollout.planner,
                       rollout.planner_command,
                       PlannerFiles(rollout.planner_command).hash()};
    folder_ = order.folder / fmt::format("{}{:016x}", folder_prefix, stable_hash(line_of(ordered)));
}

bool Journal::is_in_task(int index) const {
    return !order_.task || rounds_->share_of(index) % order_.task->second == order_.task->first;
}

int Journal::done_count() const {
    return static_cast<int>(
        std::ranges::count_if(places_, [](const Place& place) { return place.file >= 0; }));
}

fs::path Journal::own_file() const {
    const auto [task, tasks] = order_.task.value_or(std::pair(0, 1));
    return folder_ / fmt::format("task-{}.of-{}.jsonl", task, tasks);
}

Json Journal::result_of(int index) const {
    const fs::path& file = files_[places_[index].file];
    std::string line;
    std::ifstream lines(file);
    std::getline(lines.seekg(places_[index].offset), line);
    Json entry = Json::parse(line, nullptr, false);
    if (!entry.is_array() || entry.size() != 2 || entry[0] != index)
        throw Error("{}: has changed; is another run writing to this folder?", file.string());
    return std::move(entry[1]);
}

void Journal::find_results_in(const fs::path& file) {
    files_.push_back(file);
    std::ifstream lines(file);
    std::string line;
    for (std::streamoff offset = 0; std::getline(lines, line); offset += std::ssize(line) + 1) {
        const Json entry = Json::parse(line, nullptr, false);
        if (!entry.is_array() || entry.size() != 2 || !entry[0].is_number_unsigned() ||
            entry[0] >= units_.count)
            continue;
        const int index = entry[0];
        if (is_in_task(index) && (!units_.is_current || units_.is_current(index, entry[1])))
            places_[index] = {static_cast<int>(files_.size()) - 1, offset};
    }
}

void Journal::find_results() {
    std::set<std::pair<fs::file_time_type, fs::path>> files;
    for (const fs::path& file : fs::directory_iterator(folder_)) {
        // The other tasks of this array have nothing of this one's.
        const bool is_of_sibling =
            order_.task && file != own_file() && file.stem().extension() == own_file().stem().extension();
        if (extension_of(file) == "jsonl" && !is_of_sibling) files.emplace(fs::last_write_time(file), file);
    }
    files_.clear();
    places_.assign(units_.count, {});
    // A later result replaces an earlier one.
    for (const auto& [time, file] : files) find_results_in(file);
}

std::vector<int> Journal::next_round() {
    std::vector<int> round = rounds_->next({[&](int index) { return is_done(index); },
                                            [&](int index) { return units_.verdict(result_of(index)); }});
    std::erase_if(round, [&](int index) { return !is_in_task(index); });
    return round;
}

bool Journal::gives_same(const std::function<Json(const Json&)>& part_of, const Progress& progress) const {
    constexpr std::size_t most_repeated = 6;
    // One task's after another's, so that evenly spaced ones are from different tasks.
    std::vector<int> finished, repeated;
    for (int index = 0; index < units_.count; ++index) {
        if (is_done(index)) finished.push_back(index);
    }
    std::ranges::stable_sort(finished, {}, [&](int index) { return places_[index].file; });
    const std::size_t count = std::min(finished.size(), most_repeated);
    for (std::size_t i = 0; i < count; ++i) repeated.push_back(finished[i * finished.size() / count]);
    bool is_same = true;
    const auto compare = [&](int index, const Json& again) {
        const Json earlier = result_of(index);
        if (units_.is_noisy && (units_.is_noisy(earlier) || units_.is_noisy(again))) return;
        is_same &= line_of(part_of(again)) == line_of(part_of(earlier));
    };
    work_on_round({phrase("Checking the earlier results"), units_.count, units_.work}, repeated, compare,
                  progress, order_.threads, 0, static_cast<int>(count));
    return is_same;
}

void Journal::check_earlier_results(const Progress& progress) {
    if (done_count() == 0) return;
    if (!order_.task && next_round().empty()) {
        // All that a cluster did is not dropped unasked.
        if (!order_.rollout.planner_command.empty() && !gives_same(units_.verdict, progress))
            throw Error(
                "the results in {} no longer come out the same, so they may be of two planners; delete that "
                "folder to start afresh",
                folder_.string());
    } else if (!gives_same(std::identity(), progress)) {
        // The other tasks check their own shares.
        fs::remove_all(order_.task ? own_file() : folder_);
        fs::create_directories(folder_);
        has_dropped_results_ = true;
        places_.assign(units_.count, {});
        rounds_.emplace(units_);
    }
}

void Journal::complete_on_slurm(const Progress& progress) {
    const std::vector<int> round = next_round();
    if (round.empty()) return;
    const int tasks = std::min({order_.tasks, rounds_->share_count(), largest_slurm_array()});
    std::set<int> with_work;
    for (const int index : round) with_work.insert(rounds_->share_of(index) % tasks);
    submit_to_slurm(order_, folder_, with_work, tasks);
    wait_for_slurm(order_, progress);
    find_results();
    if (!next_round().empty())
        throw Error("Slurm's tasks did {} of {}; their logs are in {}, and the same command goes on",
                    done_count(), rounds_->unit_count(), folder_.string());
}

void Journal::complete_here(const Progress& progress) {
    const fs::path& file = files_.emplace_back(own_file());
    std::ofstream lines(file, std::ios::app);
    // An interruption may have left half a line.
    lines << '\n' << std::flush;
    const auto note = [&](int index, const Json& result) {
        places_[index] = {static_cast<int>(files_.size()) - 1, lines.tellp()};
        if (!(lines << line_of({index, result}) + '\n' << std::flush))
            throw Error("{}: cannot be written", file.string());
    };
    const int total = std::max(1, rounds_->unit_count() / (order_.task ? order_.task->second : 1));
    for (std::vector<int> round; !(round = next_round()).empty();)
        work_on_round(units_, round, note, progress, order_.threads, done_count(), total);
}

bool Journal::complete(const Progress& progress) {
    if (const auto [task, tasks] = order_.task.value_or(std::pair(0, 1)); task < 0 || task >= tasks)
        throw Error("--task {}/{}: tasks count from 0 to one less than their number", task, tasks);
    naming_file(order_.folder, [&] { fs::create_directories(folder_); });
    const bool uses_slurm = order_.tasks > 0 && !order_.task;
    // The array of an interrupted run goes on by itself.
    if (uses_slurm) wait_for_slurm(order_, progress);
    find_results();
    check_earlier_results(progress);
    resumed_ = done_count();
    if (uses_slurm)
        complete_on_slurm(progress);
    else
        complete_here(progress);
    return !order_.task;
}

void Journal::for_each(const std::function<void(int, const Json&)>& use) const {
    for (int index = 0; index < units_.count; ++index) {
        if (is_done(index)) use(index, result_of(index));
    }
}

void Journal::describe_resuming(Json& result) const {
    if (resumed_ > 0)
        result["resumed"] = fmt::format(phrase("{} of {} results are from an earlier run of this command"),
                                        resumed_, done_count());
    if (has_dropped_results_)
        result["started_afresh"] = phrase("the results of an interrupted run no longer came out the same");
    for (const fs::path& other : fs::directory_iterator(order_.folder)) {
        if (other != folder_ && other.filename().string().starts_with(folder_prefix))
            result["not_resumed"].push_back(fmt::format(
                phrase("{} is of another planner, scenario, option or build, and can be deleted."),
                other.string()));
    }
}

void Journal::discard() const {
    fs::remove_all(folder_);
}

}  // namespace nearmiss::search
