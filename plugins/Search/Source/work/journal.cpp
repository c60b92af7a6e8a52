#include "plugins/Search/Source/work/journal.h"

#include <fstream>
#include <map>

#include "plugins/Search/Source/parsing.h"
#include "plugins/Search/Source/work/slurm.h"
#include "runtime/core/files.h"
#include "runtime/core/phrase.h"
#include "runtime/evidence/planner_files.h"
#include "runtime/scenario/scenario_file.h"

namespace nearmiss::search {

namespace {

namespace fs = std::filesystem;

/// Changes whenever a unit's result gets other keys.
constexpr int journal_version = 3;

std::string line_of(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace

Journal::Journal(const Scenario& scenario, const Exploration& order, Units units)
    : order_(order), units_(std::move(units)) {
    const SimulateOptions& rollout = order.rollout;
    // A map may have changed under its name.
    std::uint64_t maps = 0;
    for (const std::string& axis : order.axes) {
        for (const std::string& file :
             axis.starts_with("map=") ? split(axis.substr(4), ',') : std::vector<std::string>())
            maps = Random(maps).keyed(read_file(file)).next();
    }
    const Json ordered{journal_version,
                       maps,
                       units_.stage,
                       units_.count,
                       order.goal,
                       order.axes,
                       order.sample,
                       order.thresholds,
                       order.upper_thresholds,
                       rollout.has_fixed_length,
                       rollout.seconds,
                       rollout.seed,
                       rollout.backbone,
                       rollout.planner,
                       rollout.planner_command,
                       PlannerFiles(rollout.planner_command).hash()};
    folder_ = order.folder / fmt::format("unfinished-{:016x}", stable_hash(line_of(ordered)) ^
                                                                   stable_hash(encode_scenario(scenario)));
}

bool Journal::is_in_task(int index) const {
    return !order_.task || index % order_.task->second == order_.task->first;
}

fs::path Journal::own_file() const {
    return folder_ / fmt::format("task-{}.jsonl", order_.task ? order_.task->first : 0);
}

bool Journal::gives_same(const std::function<Json(const Json&)>& part_of, const Progress& progress) const {
    constexpr std::size_t most_repeated = 6;
    // One task's after another's, so that evenly spaced ones are from different tasks.
    std::vector<int> finished;
    for_each([&](int index, const Json&) {
        if (is_in_task(index)) finished.push_back(index);
    });
    const std::size_t count = std::min(finished.size(), most_repeated);
    std::map<int, std::string> earlier;
    for (std::size_t i = 0; i < count; ++i) earlier[finished[i * finished.size() / count]];
    for_each([&](int index, const Json& result) {
        if (earlier.contains(index)) earlier[index] = line_of(part_of(result));
    });
    bool is_same = true;
    work_on(
        {phrase("Checking the earlier results"), units_.count, units_.work},
        [&](int index, const Json& result) { is_same &= line_of(part_of(result)) == earlier.at(index); },
        progress, order_.threads, [&](int index) { return earlier.contains(index); });
    return is_same;
}

bool Journal::complete(const Progress& progress) {
    const auto [task, tasks] = order_.task.value_or(std::pair(0, 1));
    if (task < 0 || task >= tasks)
        throw Error("--task {}/{}: tasks count from 0 to one less than their number", task, tasks);
    naming_file(order_.folder, [&] { fs::create_directories(folder_); });
    std::vector<bool> done(units_.count);
    const auto count_done = [&] {
        done.assign(units_.count, false);
        for_each([&](int index, const Json&) { done[index] = true; });
        return std::ranges::count(done, true);
    };
    resumed_ = count_done();
    // All that a cluster did is not dropped unasked.
    if (resumed_ == units_.count && !order_.rollout.planner_command.empty() &&
        !gives_same(units_.verdict, progress))
        throw Error(
            "the results in {} no longer come out the same, so they may be of two planners; delete that "
            "folder to start afresh",
            folder_.string());
    if (resumed_ > 0 && resumed_ < units_.count && !gives_same(std::identity(), progress)) {
        // The other tasks check their own shares.
        fs::remove_all(order_.task ? own_file() : folder_);
        fs::create_directories(folder_);
        has_dropped_results_ = true;
        resumed_ = count_done();
    }
    if (resumed_ < units_.count && order_.tasks > 0 && !order_.task) {
        run_on_slurm(order_, folder_, progress);
        if (const auto count = count_done(); count < units_.count)
            throw Error("Slurm's tasks did {} of {}; their logs are in {}, and the same command goes on",
                        count, units_.count, folder_.string());
    }
    const fs::path file = own_file();
    std::ofstream lines(file, std::ios::app);
    // An interruption may have left half a line.
    lines << '\n';
    const auto note = [&](int index, const Json& result) {
        if (!(lines << line_of({index, result}) + '\n' << std::flush))
            throw Error("{}: cannot be written", file.string());
    };
    work_on(units_, note, progress, order_.threads,
            [&](int index) { return !done[index] && is_in_task(index); });
    return !order_.task;
}

void Journal::for_each(const std::function<void(int, const Json&)>& use) const {
    std::vector<bool> seen(units_.count);
    for (const fs::path& file : fs::directory_iterator(folder_)) {
        if (extension_of(file) != "jsonl") continue;
        std::ifstream lines(file);
        for (std::string line; std::getline(lines, line);) {
            const Json entry = Json::parse(line, nullptr, false);
            if (!entry.is_array() || entry.size() != 2 || !entry[0].is_number_unsigned() ||
                entry[0] >= units_.count || seen[entry[0].get<int>()])
                continue;
            seen[entry[0].get<int>()] = true;
            use(entry[0], entry[1]);
        }
    }
}

void Journal::describe_resuming(Json& result) const {
    if (resumed_ > 0)
        result["resumed"] = fmt::format(phrase("{} of {} results are from an earlier run of this command"),
                                        resumed_, units_.count);
    if (has_dropped_results_)
        result["started_afresh"] = phrase("the results of an interrupted run no longer came out the same");
}

void Journal::discard() const {
    fs::remove_all(folder_);
}

}  // namespace nearmiss::search
