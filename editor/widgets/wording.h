#pragma once

#include <QString>
#include <filesystem>

#include "runtime/metrics/findings.h"

// The runtime's values in the user's language, locale and units.

namespace nearmiss::editor {

inline constexpr double kmh_per_metre_per_second = 3.6;

QString text_of(ActorType type);
/// "ego touches car2".
QString text_of(const Finding& finding);
QString text_of(const std::filesystem::path& path);
std::filesystem::path path_of(const QString& text);

/// "3.2 s".
QString time_text(int frame);
/// "50 km/h".
QString speed_text(double metres_per_second);

/// Keeps Qt from taking the ampersands of a user's text for shortcuts.
QString menu_text(QString text);

}  // namespace nearmiss::editor
