#pragma once

#include <QString>

#include "runtime/scenario/reviewing.h"

// Verdicts and sign-offs in the user's language and time zone.

namespace nearmiss::editor {

/// "Ada Byron, 02/01/2027 16:20". `time` is in ISO 8601.
QString signature_of(const std::string& reviewer, const std::string& time);
/// Who signed and when and, if it has lapsed, why.
QString text_of(const SignOff& sign_off);
/// Empty where there is no verdict.
QString text_of(ReviewState state);

}  // namespace nearmiss::editor
