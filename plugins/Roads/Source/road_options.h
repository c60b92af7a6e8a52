#pragma once

#include <QCoreApplication>
#include <QWidget>
#include <functional>

#include "editor/session/session.h"
#include "runtime/road/drawn/drawn_roads.h"

class QAction;

namespace nearmiss::editor {

class NumberField;
class SpeedField;

/// The lanes of the road that is selected or, with none, of the next one.
class RoadOptions : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(RoadOptions)

public:
    RoadOptions(const Session& session, const std::function<void()>& on_change);

    /// `stroke` with what the fields say. One that shows the stroke's own value, rounded, leaves it alone.
    RoadStroke applied_to(RoadStroke stroke) const;
    /// Sets what all the roads share.
    void apply_to(DrawnRoads& drawn) const;
    void show_roads(const DrawnRoads& drawn, const RoadStroke* selected);

private:
    NumberField* forward_;
    NumberField* backward_;
    NumberField* width_;
    SpeedField* limit_;
    QAction* lights_ = nullptr;
    QAction* pavements_ = nullptr;
    QAction* left_hand_ = nullptr;
};

}  // namespace nearmiss::editor
