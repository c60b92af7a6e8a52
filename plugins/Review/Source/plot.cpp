#include "plugins/Review/Source/plot.h"

#include "editor/widgets/theme.h"

namespace nearmiss::editor {
namespace {

constexpr double inset = 3;
constexpr double least_reach = 3;

}  // namespace

Plot::Plot(QPainter& painter, const QRect& area, std::optional<double> threshold, Metric metric,
           int last_frame, const Criticality& now, const Criticality& baseline)
    : painter_(painter),
      area_(area),
      threshold_(threshold),
      metric_(metric),
      last_frame_(last_frame),
      now_(now),
      baseline_(baseline) {
    // A range that fitted a steady drive would blow its ripple up into drama.
    if (metric == Metric::acceleration || metric == Metric::jerk) {
        high_ = least_reach;
        low_ = -least_reach;
    }
    high_ = std::max(high_, 1.5 * threshold.value_or(0));
    for (const Criticality* each : {&now, &baseline}) {
        for (const Reading& reading : each->readings(metric)) {
            low_ = std::min(low_, reading.value);
            high_ = std::max(high_, reading.value);
        }
    }
}

int Plot::frame_at(const QRect& area, int last_frame, double x) {
    return qRound(last_frame * (x - area.left() - inset) / (area.width() - 2 * inset));
}

QPointF Plot::point_of(int frame, double value) const {
    const QRectF inside = QRectF(area_).adjusted(inset, inset, -inset, -inset);
    return {inside.left() + inside.width() * frame / std::max(last_frame_, 1),
            inside.bottom() - inside.height() * (value - low_) / (high_ - low_)};
}

void Plot::paint(const QPalette& colours, int playhead) const {
    painter_.save();
    painter_.setClipRect(area_);
    painter_.fillRect(area_, colours.window());
    paint_level(0, {colours.mid().color(), 0});
    if (threshold_) {
        paint_level(*threshold_, {colour_of(palette::fault.faded(0.55)), 0, Qt::DashLine});
    }
    paint_curve(baseline_.readings(metric_), colours.color(QPalette::Disabled, QPalette::Text));
    paint_curve(now_.readings(metric_), colours.link().color());
    const double x = point_of(playhead, 0).x();
    painter_.setPen({legible(palette::selection), 0});
    painter_.drawLine(QLineF(x, area_.top(), x, area_.bottom() + 1));
    painter_.restore();
}

void Plot::paint_level(double value, const QPen& pen) const {
    const double y = std::floor(point_of(0, value).y()) + 0.5;
    painter_.setPen(pen);
    painter_.drawLine(QLineF(area_.left(), y, area_.right() + 1, y));
}

/// The curve breaks where the metric is undefined, and a lone reading is a dot.
void Plot::paint_curve(const std::vector<Reading>& readings, const QColor& colour) const {
    painter_.setPen({colour, 0});
    painter_.setBrush(colour);
    QPolygonF run;
    for (std::size_t i = 0; i < readings.size(); ++i) {
        run << point_of(readings[i].frame, readings[i].value);
        if (i + 1 < readings.size() && readings[i + 1].frame == readings[i].frame + 1) continue;
        if (run.size() == 1) {
            painter_.drawEllipse(run.front(), 2, 2);
        } else {
            painter_.drawPolyline(run);
        }
        run.clear();
    }
}

}  // namespace nearmiss::editor
