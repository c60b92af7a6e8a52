#include "editor/widgets/prompt_box.h"

#include <QAbstractTextDocumentLayout>
#include <QKeyEvent>

namespace nearmiss::editor {
namespace {

constexpr int most_lines = 16;

}  // namespace

PromptBox::PromptBox(QWidget& slot, std::function<void()> submit)
    : QPlainTextEdit(&slot), slot_(&slot), submit_(std::move(submit)) {
    setObjectName("prompt");
    setTabChangesFocus(true);
    // The window opens a file that is dropped here.
    setAcceptDrops(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document()->setDocumentMargin(0);
    document()->setModified(false);
    ensurePolished();
    slot.setFixedHeight(height_for(1));
    slot.setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    slot.installEventFilter(this);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &PromptBox::cover_slot, Qt::QueuedConnection);
}

/// The slot has no window yet when the box is made.
bool PromptBox::eventFilter(QObject* watched, QEvent* event) {
    if (!slot_) return false;
    const QEvent::Type type = event->type();
    if (watched == slot_ && type == QEvent::Show && parent() == slot_) {
        for (QWidget* above = slot_->parentWidget(); above; above = above->parentWidget())
            above->installEventFilter(this);
        setParent(slot_->window());
    }
    if (watched == slot_ && (type == QEvent::Show || type == QEvent::Hide) && !event->spontaneous())
        setVisible(type == QEvent::Show);
    if (type == QEvent::Show || type == QEvent::Move || type == QEvent::Resize) cover_slot();
    return QPlainTextEdit::eventFilter(watched, event);
}

void PromptBox::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        return QPlainTextEdit::keyPressEvent(event);
    if (!event->modifiers().testFlag(Qt::ShiftModifier)) return submit_();
    insertPlainText("\n");
    ensureCursorVisible();
}

void PromptBox::focusInEvent(QFocusEvent* event) {
    QPlainTextEdit::focusInEvent(event);
    cover_slot();
}

void PromptBox::focusOutEvent(QFocusEvent* event) {
    QPlainTextEdit::focusOutEvent(event);
    if (event->reason() == Qt::PopupFocusReason || event->reason() == Qt::ActiveWindowFocusReason) return;
    moveCursor(QTextCursor::Start);
    cover_slot();
}

int PromptBox::height_for(int lines) const {
    const QMargins frame = contentsMargins();
    // A line is laid out up to a pixel higher than the font says.
    return lines * (fontMetrics().lineSpacing() + 1) + frame.top() + frame.bottom();
}

void PromptBox::cover_slot() {
    if (!slot_ || parent() == slot_) return;
    const bool is_open = window()->focusWidget() == this;
    // The height of a plain text's layout counts lines.
    const int lines = is_open ? qRound(document()->documentLayout()->documentSize().height()) : 1;
    setVerticalScrollBarPolicy(lines > most_lines ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    setGeometry({slot_->mapTo(window(), QPoint()),
                 QSize(slot_->width(), height_for(std::clamp(lines, 1, most_lines)))});
    raise();
}

}  // namespace nearmiss::editor
