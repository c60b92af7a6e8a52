#pragma once

#include <string>

#include "runtime/core/progress.h"

namespace nearmiss::language_model {

/// Holds the key, if the endpoint needs one. It is never an argument or a setting, where it would be kept.
inline constexpr auto key_variable = "NEARMISS_READER_KEY";

/// Posts JSON to the chat completions of the API at `base`, and returns the body of a successful answer.
/// Nothing goes to any other host: no proxy is used, and no redirect is followed. Throws a
/// `ReaderUnavailable`, or an `Error` if only this request was refused. No message holds the key.
std::string post_chat(const std::string& base, const std::string& body, const Progress& progress);

}  // namespace nearmiss::language_model
