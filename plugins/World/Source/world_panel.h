#pragma once

#include <QCoreApplication>
#include <QScrollArea>
#include <functional>

#include "editor/extension/panel.h"

class QComboBox;
class QFormLayout;
class QTimeEdit;

namespace nearmiss::editor {

class NumberField;

/// The weather, the time of day, and the phases of each traffic light.
class WorldPanel : public QScrollArea {
    Q_DECLARE_TR_FUNCTIONS(WorldPanel)

public:
    static auto traits() { return PanelFactory::Traits{tr("World"), PanelFactory::Place::upper_right, 10}; }

    explicit WorldPanel(Session& session);

private:
    struct PhaseRow {
        QComboBox* light = nullptr;
        NumberField* seconds = nullptr;
    };

    void add_conditions();
    void change_sight(const QString& title, const std::function<void(Scenario&)>& change);
    void add_phase_row();
    void change_phases(const std::function<void(std::vector<Phase>&)>& edit);
    void show_document();
    void show_phases();

    Session& session_;
    QFormLayout* form_;
    QComboBox* weather_;
    QComboBox* surface_;
    QTimeEdit* time_;
    QComboBox* signal_;
    QWidget* add_phase_ = nullptr;
    std::vector<PhaseRow>
        rows_;  ///< Rows are hidden and never deleted, since an edit comes from one of them.
};

/// The scenario's program for the light, which is added if there is none.
SignalProgram& program_of(Scenario& scenario, const std::string& signal);

}  // namespace nearmiss::editor
