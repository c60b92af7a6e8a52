#pragma once

#include "runtime/core/json.h"
#include "runtime/scenario/request/request.h"

// A request as a user or a program writes it: only what is asked, with each party's actions as a list.

namespace nearmiss {

/// The JSON schema of such a file. resources/requests/request.schema.json is a copy.
Json request_schema();

/// Throws an `Error` that names the first value that the schema does not allow, or that names a party that
/// is not there.
Request request_in(const Json& file);

Json request_file_of(const Request& request);

}  // namespace nearmiss
