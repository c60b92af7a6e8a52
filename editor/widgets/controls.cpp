#include "editor/widgets/controls.h"

#include <QKeyEvent>

#include "editor/widgets/theme.h"
#include "editor/widgets/wording.h"

namespace nearmiss::editor {

NumberField::NumberField(const QString& name, double least, double most, int decimals, const QString& unit) {
    setObjectName(name);
    setDecimals(decimals);
    setRange(least, most);
    set_unit(unit);
    setKeyboardTracking(false);
    setFocusPolicy(Qt::StrongFocus);
    setButtonSymbols(NoButtons);
    setMinimumHeight(fontMetrics().height() + 10);
}

void NumberField::set_unit(const QString& unit) {
    const QString ending = unit.isEmpty() ? unit : " " + unit;
    if (ending != suffix()) setSuffix(ending);
}

void NumberField::show_value(double value) {
    // Setting it again would wipe out what the user is typing.
    if (hasFocus() && textFromValue(value) == textFromValue(this->value())) return;
    const QSignalBlocker blocker(this);
    setValue(value);
}

QValidator::State NumberField::validate(QString& text, int& position) const {
    text.replace(",", locale().decimalPoint()).replace(".", locale().decimalPoint());
    return QDoubleSpinBox::validate(text, position);
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    QDoubleSpinBox::keyPressEvent(event);
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) focus_viewport(*this);
}

/// Scrolling a panel must not change the numbers that pass under the mouse.
void NumberField::wheelEvent(QWheelEvent* event) {
    if (hasFocus()) return QDoubleSpinBox::wheelEvent(event);
    event->ignore();
}

SpeedField::SpeedField(const QString& name, double least, double most, int decimals)
    : NumberField(name, least, most, decimals, {}) {
    follow_unit();
}

void SpeedField::follow_unit() {
    const double kept = speed();
    per_metre_per_second_ = speed_unit().per_metre_per_second;
    set_unit(speed_unit().symbol);
    show_speed(kept);
}

QAction* add_action(QWidget& owner, const ActionLook& look, std::function<void()> trigger) {
    QAction* action = owner.addAction(look.text);
    action->setObjectName(look.name);
    if (!look.icon.isEmpty()) action->setIcon(themed_icon(look.icon));
    action->setShortcuts(look.shortcuts);
    QString tip = look.tip.isEmpty() ? action->iconText() : look.tip;
    if (!look.shortcuts.empty()) tip += "  (" + action->shortcut().toString(QKeySequence::NativeText) + ")";
    action->setToolTip(tip);
    QObject::connect(action, &QAction::triggered, &owner, std::move(trigger));
    return action;
}

QLabel* plain_label(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

void bring_forward(const QWidget& panel) {
    panel.parentWidget()->show();
    panel.parentWidget()->raise();
}

QWidget* stretching_gap() {
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    return gap;
}

void focus_viewport(const QWidget& widget) {
    if (auto* stage = widget.window()->findChild<QWidget*>("stage")) stage->setFocus();
}

}  // namespace nearmiss::editor
