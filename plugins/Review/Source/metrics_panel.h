#pragma once

#include <QCoreApplication>
#include <QWidget>
#include <optional>

#include "editor/session/session.h"
#include "plugins/Review/Source/thresholds.h"
#include "runtime/metrics/criticality.h"

namespace nearmiss::editor {

/// A plot of each criticality metric for the selected actor. The plots share the playhead.
class MetricsPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(MetricsPanel)

public:
    explicit MetricsPanel(Session& session);

    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    struct Measured {
        Criticality now;
        Criticality baseline;
    };

    /// Measures when first asked, so that a closed panel costs nothing.
    const Measured& measured();
    int line_height() const;
    QRect row_of(Metric metric) const;
    QRect plot_of(Metric metric) const;
    std::optional<Metric> metric_at(QPoint point) const;
    void paint_row(QPainter& painter, Metric metric);
    void scrub_to(double x);

    Session& session_;
    Thresholds thresholds_;
    std::optional<Measured> measured_;
    bool scrubbing_ = false;
};

}  // namespace nearmiss::editor
