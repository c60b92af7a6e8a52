#pragma once

#include "plugins/Osi/Fmu/model_description.h"
#include "runtime/core/files.h"

namespace nearmiss::osi {

/// An FMU's files, in a temporary folder. Nothing of it is run.
class UnpackedFmu {
public:
    /// Throws an `Error` if it is no OSMP traffic participant that this machine can run.
    explicit UnpackedFmu(const std::filesystem::path& file);

    const ModelDescription& description() const { return description_; }
    const std::filesystem::path& library() const { return library_; }
    std::filesystem::path resources() const { return std::filesystem::absolute(folder_ / "resources"); }

private:
    TemporaryFolder folder_;
    ModelDescription description_;
    std::filesystem::path library_;
};

}  // namespace nearmiss::osi
