#include "plugins/Review/Source/metrics_panel.h"

#include <QFormLayout>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include "editor/widgets/controls.h"
#include "editor/widgets/theme.h"
#include "editor/widgets/wording.h"
#include "plugins/Review/Source/plot.h"

namespace nearmiss::editor {
namespace {

constexpr int margin = 8;

QString explanation_of(Metric metric) {
    switch (metric) {
        case Metric::speed:
            return MetricsPanel::tr("Negative in reverse.");
        case Metric::acceleration:
            return MetricsPanel::tr("Along the heading. Negative when braking.");
        case Metric::jerk:
            return MetricsPanel::tr("How fast the acceleration changes.");
        case Metric::clearance:
            return MetricsPanel::tr("The least distance to another actor's box.");
        case Metric::ttc:
            return MetricsPanel::tr(
                "Time to collision: until the boxes touch, if both keep their velocities.");
        case Metric::pet:
            return MetricsPanel::tr(
                "Post-encroachment time: from one actor's leaving the place where two paths cross to the "
                "other's entering it.");
        case Metric::headway:
            return MetricsPanel::tr("The gap to the actor ahead, bumper to bumper, divided by the speed.");
        case Metric::drac:
            return MetricsPanel::tr("Deceleration rate to avoid a crash: closing speed² / (2 × gap).");
        case Metric::rss_margin:
            break;
    }
    return MetricsPanel::tr(
        "The gap to the actor ahead, less the safe distance of Responsibility-Sensitive Safety.");
}

}  // namespace

MetricsPanel::MetricsPanel(Session& session) : session_(session) {
    setObjectName("metrics");
    setAccessibleName(tr("Metrics"));
    const auto forget = [this] {
        measured_.reset();
        update();
    };
    connect(&session.document(), &Document::changed, this, forget);
    connect(&session.document(), &Document::baseline_changed, this, forget);
    connect(&session, &Session::selection_changed, this, forget);
    connect(&session, &Session::units_changed, this, [this] { update(); });
    connect(&session.playback(), &Playback::frame_changed, this, [this] { update(); });
}

const MetricsPanel::Measured& MetricsPanel::measured() {
    const Snapshot& baseline = session_.document().baseline();
    if (!measured_) {
        measured_ = {{session_.scenario(), session_.snapshot().rollout, session_.selected_id()},
                     {baseline.scenario, baseline.rollout, session_.selected_id()}};
    }
    return *measured_;
}

int MetricsPanel::line_height() const {
    return QFontMetrics(small_font()).height() + 2;
}

QSize MetricsPanel::minimumSizeHint() const {
    return {13 * line_height(), line_height() + margin + metric_count * (2 * line_height() + 3 * margin)};
}

QRect MetricsPanel::row_of(Metric metric) const {
    const int top = line_height() + margin;
    const int pitch = (height() - top) / metric_count;
    return {margin, top + pitch * static_cast<int>(metric), width() - 2 * margin, pitch - margin};
}

QRect MetricsPanel::plot_of(Metric metric) const {
    return row_of(metric).adjusted(0, line_height(), 0, -line_height());
}

std::optional<Metric> MetricsPanel::metric_at(QPoint point) const {
    for (int i = 0; session_.selected() && i < metric_count; ++i) {
        if (row_of(static_cast<Metric>(i)).contains(point)) return static_cast<Metric>(i);
    }
    return {};
}

bool MetricsPanel::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto& help = static_cast<const QHelpEvent&>(*event);
    if (const auto metric = metric_at(help.pos())) {
        const QString use =
            tr("Drag to scrub, or click the text below the plot to go to the worst moment. Right-click sets "
               "the threshold. The grey curve is the compared motion.");
        QToolTip::showText(help.globalPos(), tooltip_text(explanation_of(*metric) + " " + use), this,
                           row_of(*metric));
    }
    return true;
}

void MetricsPanel::mousePressEvent(QMouseEvent* event) {
    const auto metric = metric_at(event->pos());
    scrubbing_ = false;
    if (!metric || event->button() != Qt::LeftButton) return;
    scrubbing_ = event->pos().y() <= plot_of(*metric).bottom();
    if (scrubbing_) return scrub_to(event->position().x());
    if (const Reading* worst = measured().now.worst(*metric))
        session_.reveal(session_.selected_id(), worst->frame);
}

void MetricsPanel::contextMenuEvent(QContextMenuEvent* event) {
    const auto metric = metric_at(event->pos());
    if (!metric || !thresholds_.of(*metric)) return;
    auto* popup = new QFrame(this, Qt::Popup);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setFrameShape(QFrame::StyledPanel);
    auto* field = new NumberField("threshold", -100, 100, 2, {});
    field->setValue(*thresholds_.of(*metric));
    connect(field, &NumberField::editingFinished, this, [=, this] {
        thresholds_.set(*metric, field->value());
        popup->close();
        update();
    });
    (new QFormLayout(popup))->addRow(tr("Threshold of %1").arg(text_of(*metric)), field);
    popup->move(event->globalPos());
    popup->show();
    field->setFocus();
    field->selectAll();
}

void MetricsPanel::mouseMoveEvent(QMouseEvent* event) {
    if (scrubbing_) scrub_to(event->position().x());
}

void MetricsPanel::scrub_to(double x) {
    session_.playback().seek(Plot::frame_at(plot_of(Metric::speed), session_.playback().last_frame(), x));
}

void MetricsPanel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    const QRect inside = rect().adjusted(margin, margin / 2, -margin, -margin);
    if (!session_.selected()) {
        painter.setPen(palette().placeholderText().color());
        painter.drawText(inside, Qt::TextWordWrap,
                         tr("Select an actor to see how near it comes to a crash."));
        return;
    }
    painter.setPen(legible(palette::selection));
    painter.drawText(inside, 0, QString::fromStdString(session_.selected_id()));
    painter.setFont(small_font());
    painter.setRenderHint(QPainter::Antialiasing);
    for (int i = 0; i < metric_count; ++i) paint_row(painter, static_cast<Metric>(i));
}

void MetricsPanel::paint_row(QPainter& painter, Metric metric) {
    const auto& [now, baseline] = measured();
    const int frame = session_.playback().frame();
    const QRect row = row_of(metric);
    const auto write = [&](const QString& text, Qt::Alignment place, const Reading* reading,
                           const QBrush& usual) {
        const bool critical = reading && thresholds_.is_critical(metric, reading->value);
        painter.setPen(critical ? legible(palette::fault) : usual.color());
        painter.drawText(row, static_cast<int>(place),
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, row.width()));
    };
    const Reading* current = now.at(metric, frame);
    write(text_of(metric), Qt::AlignTop, nullptr, palette().text());
    write(current ? value_text(metric, current->value) : "–", Qt::AlignTop | Qt::AlignRight, current,
          palette().text());

    const Reading* worst = now.worst(metric);
    QString summary = tr("undefined throughout");
    if (worst) {
        const QString form = worst->other.empty() ? tr("peak %1 at %2") : tr("worst %1 at %2");
        summary = form.arg(value_text(metric, worst->value), time_text(worst->frame));
        if (!worst->other.empty()) summary += ", " + QString::fromStdString(worst->other);
    }
    write(summary, Qt::AlignBottom, worst, palette().placeholderText());

    const Plot plot(painter, plot_of(metric), thresholds_.of(metric), metric,
                    session_.playback().last_frame(), now, baseline);
    plot.paint(palette(), frame);
}

}  // namespace nearmiss::editor
