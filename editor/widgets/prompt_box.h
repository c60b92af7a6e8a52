#pragma once

#include <QPlainTextEdit>
#include <QPointer>
#include <functional>

namespace nearmiss::editor {

/// A prompt or a whole report. It takes one line of its bar and, while it has the keyboard, opens downwards
/// over the window to show the rest, so that nothing else moves. Enter calls `submit`, and Shift+Enter starts
/// a line.
class PromptBox : public QPlainTextEdit {
public:
    /// `slot` is an empty widget of the bar, which the box covers. The slot's window takes the box.
    PromptBox(QWidget& slot, std::function<void()> submit);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    int height_for(int lines) const;
    void cover_slot();

    QPointer<QWidget> slot_;
    std::function<void()> submit_;
};

}  // namespace nearmiss::editor
