#include "plugins/Search/Source/work/slurm.h"

#include "runtime/core/files.h"
#include "runtime/core/process.h"

namespace nearmiss::search {
namespace {

std::string for_shell(std::string_view word) {
    std::string quoted = "'";
    for (const char letter : word) quoted += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    return quoted + "'";
}

}  // namespace

void run_on_slurm(const Exploration& order, const std::filesystem::path& folder, const Progress& progress) {
    namespace fs = std::filesystem;
    std::string script =
        fmt::format("#!/bin/sh\ncd {} || exit\nexec {}", for_shell(fs::current_path().string()),
                    for_shell(fs::read_symlink("/proc/self/exe").string()));
    for (const std::string& word : order.command_line) script += " " + for_shell(word);
    write_file(folder / "task.sh",
               fmt::format("{} --task \"$SLURM_ARRAY_TASK_ID/{}\"\n", script, order.tasks));
    progress.report("Waiting for Slurm", 0);
    const ProcessResult result =
        run_process({"sbatch", "--wait", "--job-name=nearmiss", fmt::format("--array=0-{}", order.tasks - 1),
                     "--chdir", fs::absolute(folder), "--output=task-%a.log", folder / "task.sh"});
    // A task that fails is found by what it left undone.
    if (result.status != 0 && result.output.empty()) throw Error("sbatch refused the job: {}", result.errors);
}

}  // namespace nearmiss::search
