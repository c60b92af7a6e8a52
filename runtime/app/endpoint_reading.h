#pragma once

#include "runtime/app/generate.h"

namespace nearmiss {

/// What `generate` does with a prompt and a `reader`: the endpoint gives the request, and that is laid out.
Scenario generate_with_reader(PluginHost& host, GenerateOptions options, const Progress& progress);

/// A scenario that is changed or made again from `before`'s request goes on saying that a language model read
/// its text, and the doubts that the user has settled stay settled.
void keep_reading_of(const Scenario& before, const GenerateOptions& options, Scenario& scenario);

}  // namespace nearmiss
