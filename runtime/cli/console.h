#pragma once

#include "runtime/core/json.h"
#include "runtime/core/progress.h"

namespace nearmiss::cli {

/// To standard output. As text, an object is a list of keys and an array of objects is a table.
void print_result(const Json& result, bool as_json);

/// To standard error, without the control characters that a file could smuggle to the terminal.
void print_error(std::string_view message);

/// Progress on standard error: one changing line on a terminal, and a line now and then in a log.
Progress console_progress();

}  // namespace nearmiss::cli
