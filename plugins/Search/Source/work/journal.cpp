#include "plugins/Search/Source/work/journal.h"

#include <fstream>

#include "plugins/Search/Source/parsing.h"
#include "plugins/Search/Source/work/slurm.h"
#include "runtime/core/files.h"
#include "runtime/scenario/scenario_file.h"

namespace nearmiss::search {

namespace fs = std::filesystem;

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
    const Json ordered{maps,
                       units_.stage,
                       units_.count,
                       order.goal,
                       order.axes,
                       order.sample,
                       rollout.seconds,
                       rollout.seed,
                       rollout.backbone,
                       rollout.planner,
                       rollout.planner_command};
    folder_ =
        order.folder / fmt::format("unfinished-{:016x}",
                                   stable_hash(ordered.dump(-1, ' ', false, Json::error_handler_t::replace)) ^
                                       stable_hash(encode_scenario(scenario)));
}

bool Journal::complete(const Progress& progress) const {
    const auto [task, tasks] = order_.task.value_or(std::pair(0, 1));
    if (task < 0 || task >= tasks)
        throw Error("--task {}/{}: tasks count from 0 to one less than their number", task, tasks);
    naming_file(order_.folder, [&] { fs::create_directories(folder_); });
    std::vector<bool> done(units_.count);
    const auto count_done = [&] {
        for_each([&](int index, const Json&) { done[index] = true; });
        return std::ranges::count(done, true);
    };
    if (count_done() < units_.count && order_.tasks > 0 && !order_.task) {
        run_on_slurm(order_, folder_, progress);
        if (const auto count = count_done(); count < units_.count)
            throw Error("Slurm's tasks did {} of {}; their logs are in {}, and the same command goes on",
                        count, units_.count, folder_.string());
    }
    const fs::path file = folder_ / fmt::format("task-{}.jsonl", task);
    std::ofstream lines(file, std::ios::app);
    // An interruption may have left half a line.
    lines << '\n';
    const auto note = [&](int index, const Json& result) {
        if (!(lines << Json{index, result}.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n'
                    << std::flush))
            throw Error("{}: cannot be written", file.string());
    };
    work_on(units_, note, progress, order_.threads,
            [&, task = task, tasks = tasks](int index) { return !done[index] && index % tasks == task; });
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

void Journal::discard() const {
    fs::remove_all(folder_);
}

}  // namespace nearmiss::search
