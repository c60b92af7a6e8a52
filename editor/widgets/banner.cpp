#include "editor/widgets/banner.h"

#include <QHBoxLayout>
#include <QToolButton>

#include "editor/widgets/controls.h"
#include "editor/widgets/theme.h"

namespace nearmiss::editor {

Banner::Banner() : message_(plain_label()) {
    setObjectName("banner");
    setStyleSheet("#banner { background: " + colour_of(palette::fault).darker(270).name() +
                  "; } #failure { color: white; }");
    message_->setObjectName("failure");
    message_->setWordWrap(true);
    message_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    message_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* sign = plain_label();
    sign->setPixmap(themed_icon("fault").pixmap(18));
    auto* close_button = new QToolButton;
    close_button->setIcon(themed_icon("close"));
    close_button->setToolTip(tr("Close  (Esc)"));
    connect(close_button, &QToolButton::clicked, this, &QWidget::hide);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 4, 4, 4);
    row->addWidget(sign);
    row->addWidget(message_, 1);
    row->addWidget(close_button);
    hide();
}

void Banner::show_failure(const QString& what, const QString& cause) {
    constexpr qsizetype longest_cause = 900;
    message_->setText(
        tr("%1: %2").arg(what, cause.size() > longest_cause ? cause.left(longest_cause) + "…" : cause));
    show();
}

}  // namespace nearmiss::editor
