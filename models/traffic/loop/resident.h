#pragma once

#include "models/traffic/loop/cast.h"
#include "models/traffic/loop/engine.h"
#include "runtime/core/progress.h"

namespace nearmiss::traffic {

/// Triggers, exact actions, sentences, trailers, and a log's actors who appear only where there is room need
/// the host in each frame.
bool can_stay_resident(const Cast& cast);

/// From frame 0 to `last`. The host steps in only to lay a direction out as it begins.
Passage run_resident(Engine& engine, const Cast& cast, Frame frame, int last, const Progress& progress);

}  // namespace nearmiss::traffic
