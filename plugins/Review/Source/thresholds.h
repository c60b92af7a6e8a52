#pragma once

#include <array>
#include <optional>

#include "runtime/metrics/criticality.h"

namespace nearmiss::editor {

/// Past which values the plots flag a metric. These are screening conventions, so the user can change them.
class Thresholds {
public:
    /// The user's last choices.
    Thresholds();

    /// None for a metric of one actor's own motion.
    std::optional<double> of(Metric metric) const { return values_[static_cast<int>(metric)]; }
    void set(Metric metric, double value);
    bool is_critical(Metric metric, double value) const;

private:
    std::array<std::optional<double>, metric_count> values_;
};

}  // namespace nearmiss::editor
