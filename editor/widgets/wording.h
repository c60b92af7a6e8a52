#pragma once

#include <QString>
#include <filesystem>

#include "runtime/metrics/criticality.h"
#include "runtime/metrics/findings.h"

// The runtime's values in the user's language, locale and units.

namespace nearmiss::editor {

struct SpeedUnit {
    QString symbol;
    double per_metre_per_second = 1;
};

/// km/h, unless the user has chosen mph. The choice is remembered.
SpeedUnit speed_unit();
bool uses_mph();
void use_mph(bool mph);

QString text_of(ActorType type);
/// "ego and car2 collide".
QString text_of(const Finding& finding);
/// With its time and actor.
QString text_of(const Note& note);
QString text_of(const std::filesystem::path& path);
std::filesystem::path path_of(const QString& text);

QString text_of(Metric metric);
/// "1.4 s", in the unit that the metric is shown in.
QString value_text(Metric metric, double value);

/// With the locale's decimal mark, and without grouping.
QString number_text(double value, int decimals);
/// "3.2 s".
QString time_text(int frame);
/// "50 km/h".
QString speed_text(double metres_per_second);

/// Keeps Qt from taking the ampersands of a user's text for shortcuts.
QString menu_text(QString text);
/// Keeps Qt from taking a user's text for markup, as it does with any tooltip that looks like some.
QString tooltip_text(const QString& text);

}  // namespace nearmiss::editor
