#include "runtime/extension/data_sets.h"

#include "runtime/core/process.h"

namespace nearmiss {

namespace fs = std::filesystem;

fs::path unpacked(const Job& job, const std::string& name) {
    const fs::path archive = fs::absolute(job.required_data() / "archives" / (name + ".tar.zst"));
    const fs::path folder = fs::absolute(job.work / "data" / name);
    if (fs::exists(folder)) return folder / name;
    if (!fs::exists(archive))
        throw Error("{} is missing; docs/training.md lists the data sets", archive.string());
    const fs::path partial = folder.string() + ".partial";
    fs::create_directories(partial);
    const ProcessResult result =
        run_process({"cmake", "-E", "chdir", partial, "cmake", "-E", "tar", "xf", archive});
    if (result.status != 0) throw Error("{} cannot be unpacked: {}", archive.string(), result.errors);
    fs::rename(partial, folder);
    return folder / name;
}

}  // namespace nearmiss
