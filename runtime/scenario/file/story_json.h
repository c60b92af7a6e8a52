#pragma once

#include "runtime/core/json.h"
#include "runtime/scenario/story/story.h"

namespace nearmiss {

void to_json(Json& json, const Event& value);
void from_json(const Json& json, Event& value);

/// With null in place of its events, which may be too large to hold as JSON values all at once.
Json outline_of(const Story& value);
void from_json(const Json& json, Story& value);

}  // namespace nearmiss
