#pragma once

#include "runtime/extension/command.h"

namespace nearmiss::request {

/// `nearmiss eval narratives`: how often the request that is read from a real report agrees with what its
/// authors coded. Nothing is laid out.
Json evaluate_narratives(const Job& job, const Progress& progress);

}  // namespace nearmiss::request
