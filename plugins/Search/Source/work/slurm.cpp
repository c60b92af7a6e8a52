#include "plugins/Search/Source/work/slurm.h"

#include <condition_variable>
#include <sstream>

#include <fmt/ranges.h>

#include "plugins/Search/Source/parsing.h"
#include "runtime/core/files.h"
#include "runtime/core/process.h"

namespace nearmiss::search {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

/// Slurm's default for MaxArraySize, for a user who may not read the configuration.
constexpr int usual_array_size = 1001;
/// The pause between two looks at the queue doubles, since each is work for the cluster's controller.
constexpr auto first_pause = 250ms, longest_pause = 16'000ms;
/// A busy controller may not answer for a while.
constexpr int most_unanswered_looks = 8;

/// The queue is asked for this name, so no job id has to outlast an interruption.
std::string job_name_for(const Exploration& order) {
    return fmt::format("nearmiss-{:016x}", stable_hash(fs::canonical(order.folder).string()));
}

/// "0-3,7".
std::string ranges_of(const std::set<int>& tasks) {
    std::vector<std::string> ranges;
    for (const int first : tasks) {
        if (tasks.contains(first - 1)) continue;
        int last = first;
        while (tasks.contains(last + 1)) ++last;
        ranges.push_back(last > first ? fmt::format("{}-{}", first, last) : std::to_string(first));
    }
    return fmt::to_string(fmt::join(ranges, ","));
}

void pause(std::chrono::milliseconds length, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, length, [] { return false; });
}

}  // namespace

int largest_slurm_array() {
    std::istringstream words(run_process({"scontrol", "show", "config"}).output);
    std::string word;
    while (words >> word && word != "MaxArraySize") continue;
    int size = 0;
    if (!(words >> word >> size)) return usual_array_size;
    if (size < 1) throw Error("this cluster allows no job arrays; submit the command with --task instead");
    return size;
}

void submit_to_slurm(const Exploration& order, const fs::path& folder, const std::set<int>& tasks,
                     int task_count) {
    write_file(folder / "task.sh",
               fmt::format("#!/bin/sh\ncd {} || exit\nexec {} {} --task \"$SLURM_ARRAY_TASK_ID/{}\"\n",
                           for_shell({fs::current_path()}), for_shell({fs::read_symlink("/proc/self/exe")}),
                           for_shell(order.command_line), task_count));
    std::vector<std::string> command{"sbatch",
                                     "--job-name=" + job_name_for(order),
                                     "--array=" + ranges_of(tasks),
                                     "--chdir",
                                     fs::absolute(folder),
                                     "--output=task-%a.log"};
    if (order.threads > 0) command.push_back(fmt::format("--cpus-per-task={}", order.threads));
    command.push_back(fs::absolute(folder / "task.sh"));
    const ProcessResult result = run_process(command);
    if (result.status != 0) throw Error("sbatch refused the job: {}", result.errors);
}

void wait_for_slurm(const Exploration& order, const Progress& progress) {
    double most_queued = 1;
    int unanswered = 0;
    for (auto length = first_pause;; length = std::min(2 * length, longest_pause)) {
        // With --all, hidden partitions are listed too.
        const ProcessResult queue = run_process(
            {"squeue", "--all", "--noheader", "--array", "--format=%i", "--name=" + job_name_for(order)});
        unanswered = queue.status == 0 ? 0 : unanswered + 1;
        if (unanswered == most_unanswered_looks)
            throw Error("squeue does not answer, and the same command goes on once it does: {}",
                        queue.errors);
        const auto queued = static_cast<double>(std::ranges::count(queue.output, '\n'));
        if (queue.status == 0 && queued == 0) return;
        most_queued = std::max(most_queued, queued);
        progress.report("Waiting for Slurm", queued > 0 ? 1 - queued / most_queued : 0);
        pause(length, progress.stop);
    }
}

}  // namespace nearmiss::search
