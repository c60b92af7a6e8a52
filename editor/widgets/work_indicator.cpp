#include "editor/widgets/work_indicator.h"

#include <QHBoxLayout>
#include <QProgressBar>
#include <QToolButton>

#include "editor/widgets/controls.h"

namespace nearmiss::editor {

WorkIndicator::WorkIndicator(Worker& worker) {
    constexpr int steps = 100;
    QLabel* stage = plain_label();
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setFixedWidth(140);
    auto* cancel = new QToolButton;
    cancel->setObjectName("cancel");
    cancel->setText(tr("Cancel"));
    cancel->setToolTip(tr("Stop, and leave the scenario as it is  (Esc)"));

    setAutoFillBackground(true);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 4, 4, 4);
    row->addWidget(stage);
    row->addWidget(bar);
    row->addWidget(cancel);
    hide();

    connect(cancel, &QToolButton::clicked, &worker, &Worker::cancel);
    connect(&worker, &Worker::busy_changed, this, [=, this, &worker] {
        stage->setText(worker.title());
        bar->setMaximum(0);
        setVisible(worker.busy());
    });
    connect(&worker, &Worker::progressed, this, [=](const QString& name, double fraction) {
        stage->setText(name);
        bar->setMaximum(fraction > 0 ? steps : 0);
        bar->setValue(qRound(fraction * steps));
    });
}

}  // namespace nearmiss::editor
