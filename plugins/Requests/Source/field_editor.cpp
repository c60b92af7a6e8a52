#include "plugins/Requests/Source/field_editor.h"

#include <QComboBox>
#include <QWheelEvent>

#include "editor/widgets/controls.h"
#include "editor/widgets/language.h"
#include "editor/widgets/wording.h"

namespace nearmiss::editor {
namespace {

struct Shown {
    QString unit;
    double per_si = 1;
    int decimals = 2;
};

Shown shown_for(Key key) {
    if (key == Key::lateral_speed) return {"m/s"};
    switch (slot_of(key).dimension) {
        case Dimension::speed:
            return {speed_unit().symbol, speed_unit().per_metre_per_second, 1};
        case Dimension::length:
            return {"m"};
        case Dimension::time:
            return {"s"};
        case Dimension::acceleration:
            return {"m/s²"};
        case Dimension::share:
            return {"%", 100, 0};
        default:
            return {{}, 1, 0};
    }
}

/// A turn of the wheel over the panel is meant to scroll it.
class Choice : public QComboBox {
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

}  // namespace

QWidget* field_editor(Key key, double value, const std::function<void(double)>& changed) {
    constexpr double largest = 9999;
    const Slot& slot = slot_of(key);
    if (slot.dimension == Dimension::choice) {
        auto* choice = new Choice;
        for (const std::string_view name : slot.choices) choice->addItem(translated(name));
        choice->setCurrentIndex(static_cast<int>(value));
        choice->setFocusPolicy(Qt::TabFocus);
        choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        QObject::connect(choice, &QComboBox::activated, choice, changed);
        return choice;
    }
    const auto [unit, per_si, decimals] = shown_for(key);
    auto* number = new NumberField({}, 0, largest, decimals, unit);
    number->show_value(value * per_si);
    QObject::connect(number, &NumberField::valueChanged, number,
                     [changed, scale = per_si](double shown) { changed(shown / scale); });
    return number;
}

double first_value(Key key) {
    static const std::map<Key, double> usual{{Key::count, 2},
                                             {Key::speed_limit, 50 / 3.6},
                                             {Key::speed, 50 / 3.6},
                                             {Key::slower_by, 20 / 3.6},
                                             {Key::faster_by, 20 / 3.6},
                                             {Key::gap, 20},
                                             {Key::headway, 1.5},
                                             {Key::ttc, 3},
                                             {Key::rate, 4},
                                             {Key::lateral_speed, 2},
                                             {Key::start, 3},
                                             {Key::duration, 3},
                                             {Key::stop_distance, 40},
                                             {Key::impact, 0.5},
                                             {Key::clearance, 1.5},
                                             {Key::pet, 1}};
    return usual.contains(key) ? usual.at(key) : 0;
}

}  // namespace nearmiss::editor
