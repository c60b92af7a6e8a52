#include "models/common/pretrained.h"

#include <algorithm>

#include <fmt/ranges.h>

#include "runtime/core/locations.h"
#include "runtime/core/phrase.h"
#include "runtime/core/process.h"

namespace nearmiss {
namespace {

namespace fs = std::filesystem;

fs::path hub_cache() {
    const fs::path cache = path_from_environment("XDG_CACHE_HOME")
                               .value_or(path_from_environment("HOME").value_or(".") / ".cache");
    return path_from_environment("HF_HUB_CACHE")
        .value_or(path_from_environment("HF_HOME").value_or(cache / "huggingface") / "hub");
}

std::string last_line(std::string text) {
    text.erase(text.find_last_not_of(" \n") + 1);
    return text.substr(text.rfind('\n') + 1);
}

}  // namespace

fs::path pretrained_folder(const PretrainedModel& model, const Progress& progress) {
    if (auto own = path_from_environment(model.folder_variable)) return *own;

    // Asking the client where its cache is would start Python on every run.
    const fs::path name = model.name;
    fs::path snapshot = hub_cache() /
                        fmt::format("models--{}--{}", name.parent_path().string(), name.filename().string()) /
                        "snapshots" / model.revision;
    const auto is_cached = [&](const std::string& file) { return fs::exists(snapshot / file); };
    if (std::ranges::all_of(model.files, is_cached)) return snapshot;

    progress.report(fmt::format(phrase("Downloading {} (once)"), model.name), 0);
    std::vector<std::string> command{program_folder() / "hf", "download", model.name};
    command.insert(command.end(), model.files.begin(), model.files.end());
    command.insert(command.end(), {"--revision", model.revision, "--cache-dir", hub_cache().string()});
    const ProcessResult download = run_process(command);
    if (std::ranges::all_of(model.files, is_cached)) return snapshot;
    throw Error(
        "{} could not be downloaded from Hugging Face ({}); without a network, set {} to a folder that holds "
        "its {}",
        model.name, last_line(download.errors), model.folder_variable, fmt::join(model.files, " and "));
}

}  // namespace nearmiss
