#pragma once

#include <QString>

#include "runtime/metrics/result.h"

namespace nearmiss::editor {

QString text_of(TestStatus status);
/// For `themed_icon`.
QString icon_of(TestStatus status);

}  // namespace nearmiss::editor
