#include "plugins/Review/Source/thresholds.h"

#include <QSettings>

namespace nearmiss::editor {
namespace {

constexpr std::array<std::pair<Metric, double>, 6> usual{{{Metric::clearance, 0},
                                                          {Metric::ttc, 3},
                                                          {Metric::pet, 2},
                                                          {Metric::headway, 1},
                                                          {Metric::drac, 3},
                                                          {Metric::rss_margin, 0}}};

QString key_of(Metric metric) {
    return "thresholds/" + QString::fromUtf8(name_of(metric));
}

}  // namespace

Thresholds::Thresholds() {
    const QSettings settings;
    for (const auto& [metric, value] : usual)
        values_[static_cast<int>(metric)] = settings.value(key_of(metric), value).toDouble();
}

void Thresholds::set(Metric metric, double value) {
    values_[static_cast<int>(metric)] = value;
    QSettings().setValue(key_of(metric), value);
}

bool Thresholds::is_critical(Metric metric, double value) const {
    return of(metric) && (metric == Metric::drac ? value >= of(metric) : value <= of(metric));
}

}  // namespace nearmiss::editor
