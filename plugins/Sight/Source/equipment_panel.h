#pragma once

#include <QCoreApplication>
#include <QScrollArea>

#include "editor/extension/panel.h"

class QComboBox;
class QFormLayout;
class QLabel;

namespace nearmiss::editor {

class NumberField;

/// What the ego's planner perceives, its sensors, and the limits of its actuators.
class EquipmentPanel : public QScrollArea {
    Q_DECLARE_TR_FUNCTIONS(EquipmentPanel)

public:
    static auto traits() { return PanelFactory::Traits{tr("Sensors"), PanelFactory::Place::lower_right, 30}; }

    explicit EquipmentPanel(Session& session);

private:
    static QString label_of(std::string_view key);

    void add_perception();
    void add_sensor_fields();
    void add_actuator_fields();
    void add_sensor();
    /// `name` and `value` are as for `--param`.
    void set(const QString& title, const std::string& name, const std::string& value);
    std::string chosen_sensor() const;
    void show_document();
    void show_sensor();

    Session& session_;
    QFormLayout* form_;
    QLabel* unused_;
    QComboBox* perception_;
    QComboBox* sensor_;
    QWidget* remove_ = nullptr;
    QComboBox* kind_;
    std::vector<NumberField*> sensor_fields_;    ///< In the order of `sensor_numbers`.
    std::vector<NumberField*> actuator_fields_;  ///< In the order of `actuator_numbers`.
};

}  // namespace nearmiss::editor
