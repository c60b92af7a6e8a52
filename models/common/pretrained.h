#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "runtime/core/progress.h"

namespace nearmiss {

struct PretrainedModel {
    std::string name;      ///< On Hugging Face.
    std::string revision;  ///< A commit, because our own weights were trained on exactly this model.
    std::vector<std::string> files;
    const char* folder_variable =
        nullptr;  ///< The environment variable with which users name their own copy.
};

/// The folder that holds the model's files: the user's, or else the one in Hugging Face's cache, which its
/// client fills on first use. Nothing reaches the network once they are there.
std::filesystem::path pretrained_folder(const PretrainedModel& model, const Progress& progress);

}  // namespace nearmiss
