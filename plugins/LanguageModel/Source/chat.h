#pragma once

#include "runtime/core/json.h"
#include "runtime/extension/request_reader.h"

// What is said to a language model, and what is made of its answer.

namespace nearmiss::language_model {

/// The body of a chat completion, whose answer is constrained by a schema that holds the request's.
Json chat_for(const std::string& model, const std::string& text, bool may_follow_up);

/// `completion` is the body of the server's answer. Nothing for a follow-up. Throws an `Error` if the answer
/// breaks the schema, since a server may ignore that, or if it says that the text is not about traffic.
std::optional<ReadText> reading_in(const std::string& completion, const std::string& text,
                                   bool may_follow_up);

}  // namespace nearmiss::language_model
