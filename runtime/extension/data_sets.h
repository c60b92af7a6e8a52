#pragma once

#include <string>

#include "runtime/extension/command.h"

namespace nearmiss {

/// The folder, below the job's work folder, into which the named archive of the data sets has been unpacked.
std::filesystem::path unpacked(const Job& job, const std::string& name);

}  // namespace nearmiss
