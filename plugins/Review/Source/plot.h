#pragma once

#include <QPainter>
#include <QPalette>

#include "runtime/metrics/criticality.h"

namespace nearmiss::editor {

/// One metric over time, with its threshold and the baseline's curve behind it.
class Plot {
public:
    Plot(QPainter& painter, const QRect& area, std::optional<double> threshold, Metric metric, int last_frame,
         const Criticality& now, const Criticality& baseline);

    void paint(const QPalette& colours, int playhead) const;
    static int frame_at(const QRect& area, int last_frame, double x);

private:
    QPointF point_of(int frame, double value) const;
    void paint_level(double value, const QPen& pen) const;
    void paint_curve(const std::vector<Reading>& readings, const QColor& colour) const;

    QPainter& painter_;
    QRect area_;
    std::optional<double> threshold_;
    Metric metric_;
    int last_frame_;
    const Criticality& now_;
    const Criticality& baseline_;
    double low_ = 0;
    double high_ = 1;
};

}  // namespace nearmiss::editor
