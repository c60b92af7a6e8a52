#pragma once

#include <QAction>
#include <QDoubleSpinBox>
#include <QLabel>
#include <functional>

// Small parts that keep the editor and its plugins alike.

namespace nearmiss::editor {

/// A number with a unit. Comma and point both mean the decimal mark, whatever the locale, so that neither is
/// ever dropped as a thousands separator. The value changes when typing ends, and Enter hands the keys back
/// to the viewport.
class NumberField : public QDoubleSpinBox {
public:
    NumberField(const QString& name, double least, double most, int decimals, const QString& unit);

    void set_unit(const QString& unit);
    /// Sets the value without signalling it.
    void show_value(double value);

protected:
    QValidator::State validate(QString& text, int& position) const override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
};

/// A speed in the user's unit, in which its limits are too.
class SpeedField : public NumberField {
public:
    SpeedField(const QString& name, double least, double most, int decimals);

    /// In m/s.
    double speed() const { return value() / per_metre_per_second_; }
    void show_speed(double speed) { show_value(speed * per_metre_per_second_); }
    /// Shows the same speed in the unit that is chosen now.
    void follow_unit();

private:
    double per_metre_per_second_ = 1;
};

struct ActionLook {
    QString name;  ///< The object name.
    QString text;
    QString icon;  ///< For `themed_icon`; may be empty.
    QList<QKeySequence> shortcuts;
    QString tip;  ///< The text, if empty. The first shortcut is added to it.
};

/// An action that belongs to `owner`, and whose shortcuts work while that is visible.
QAction* add_action(QWidget& owner, const ActionLook& look, std::function<void()> trigger);

/// A label that never takes its text for markup.
QLabel* plain_label(const QString& text = {});

/// Shows the dock that holds the panel, in front of its tabs.
void bring_forward(const QWidget& panel);

/// Fills the free room in a toolbar.
QWidget* stretching_gap();

/// Gives the keyboard to the viewport of the window that holds `widget`.
void focus_viewport(const QWidget& widget);

}  // namespace nearmiss::editor
