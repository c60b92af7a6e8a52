#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "editor/session/session.h"
#include "editor/widgets/controls.h"
#include "runtime/app/directing.h"

class QComboBox;
class QPushButton;

namespace nearmiss::editor {

/// Chooses when a direction starts: at a time, after the one before it, or when the ego comes near an actor.
class StartRow : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(StartRow)

public:
    /// Calls `on_choice` when the user chooses another start.
    StartRow(const Session& session, const std::function<void()>& on_choice);

    /// The chosen start. Where that cannot apply to the target, its own.
    Trigger trigger_for(const DirectionTarget& target) const;
    void show_start_of(const DirectionTarget& target);

private:
    enum Kind { at_time, after_previous, ego_within, other_trigger };

    void list_others(const std::string& chosen);
    void show_fields();

    const Session& session_;
    QComboBox* kind_;
    NumberField* seconds_;
    QPushButton* now_;
    NumberField* metres_;
    QComboBox* other_;
};

}  // namespace nearmiss::editor
