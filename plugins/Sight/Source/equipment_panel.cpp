#include "plugins/Sight/Source/equipment_panel.h"

#include <QComboBox>
#include <QFormLayout>
#include <QToolButton>

#include "editor/widgets/controls.h"
#include "editor/widgets/theme.h"
#include "runtime/scenario/equipment_settings.h"
#include "runtime/scenario/planner_key.h"
#include "runtime/scenario/story/units.h"

namespace nearmiss::editor {
namespace {

QString string_of(std::string_view text) {
    return QString::fromUtf8(QByteArrayView(text));
}

QComboBox* combo_box(const char* name) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setFocusPolicy(Qt::TabFocus);
    return box;
}

QToolButton* tool_button(const char* name, const QString& icon, const QString& tip) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(themed_icon(icon));
    button->setToolTip(tip);
    button->setAccessibleName(tip);
    return button;
}

/// A limit is unset by 0.
template <class Owner>
NumberField* field_for(const EquipmentNumber<Owner>& number, const QString& prefix) {
    const int decimals = number.unit.starts_with("°") || number.unit == "%" || number.limit ? 1 : 2;
    return new NumberField(prefix + string_of(number.key), number.limit ? 0 : number.least, number.most,
                           decimals, string_of(number.unit));
}

}  // namespace

EquipmentPanel::EquipmentPanel(Session& session)
    : session_(session),
      form_(new QFormLayout),
      unused_(plain_label(tr("These settings are for a planner. Choose one in the Test panel."))),
      perception_(combo_box("perception")),
      sensor_(combo_box("sensor")),
      kind_(combo_box("sensor_kind")) {
    form_->setVerticalSpacing(4);
    unused_->setObjectName("equipment_unused");
    unused_->setWordWrap(true);
    form_->addRow(unused_);
    add_perception();
    add_sensor_fields();
    add_actuator_fields();
    setWidget(new QWidget);
    widget()->setLayout(form_);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    connect(&session.document(), &Document::changed, this, &EquipmentPanel::show_document);
    show_document();
}

QString EquipmentPanel::label_of(std::string_view key) {
    const std::map<std::string_view, QString> labels{{"x", tr("Ahead of centre")},
                                                     {"y", tr("Left of centre")},
                                                     {"height", tr("Height")},
                                                     {"heading", tr("Turned left by")},
                                                     {"field_of_view", tr("Field of view")},
                                                     {"range", tr("Range")},
                                                     {"delay", tr("Sensor delay")},
                                                     {"position_noise", tr("Position noise")},
                                                     {"speed_noise", tr("Speed noise")},
                                                     {"dropout", tr("Dropouts")},
                                                     {"actuator_delay", tr("Actuator delay")},
                                                     {"max_jerk", tr("Jerk limit")},
                                                     {"max_steering_rate", tr("Steering rate limit")}};
    return labels.at(key);
}

void EquipmentPanel::add_perception() {
    perception_->addItems({tr("What the driver sees"), tr("What the sensors detect"), tr("Everything")});
    form_->addRow(tr("The planner gets"), perception_);
    connect(perception_, &QComboBox::activated, this, [this](int index) {
        const auto perception = static_cast<Perception>(index);
        if (perception == Perception::sensors && session_.scenario().ego_equipment.sensors.empty())
            add_sensor();
        else
            set(tr("Change Perception"), std::string(perception_setting), std::string(name_of(perception)));
    });

    QToolButton* add = tool_button("add_sensor", "plus", tr("Add a sensor"));
    QToolButton* remove = tool_button("remove_sensor", "close", tr("Remove this sensor"));
    remove_ = remove;
    auto* line = new QHBoxLayout;
    line->addWidget(sensor_, 1);
    line->addWidget(add);
    line->addWidget(remove);
    form_->addRow(tr("Sensor"), line);
    connect(sensor_, &QComboBox::activated, this, &EquipmentPanel::show_sensor);
    connect(add, &QToolButton::clicked, this, [this] { add_sensor(); });
    connect(remove, &QToolButton::clicked, this,
            [this] { set(tr("Remove Sensor"), chosen_sensor(), "none"); });
}

void EquipmentPanel::add_sensor_fields() {
    kind_->addItems({tr("Camera"), tr("Lidar"), tr("Radar")});
    kind_->setToolTip(tr("Fog shortens the range of a camera and of a lidar, and night that of a camera"));
    form_->addRow(tr("Kind"), kind_);
    connect(kind_, &QComboBox::activated, this, [this](int index) {
        set(tr("Change Sensor"), chosen_sensor(), std::string(name_of(static_cast<SensorKind>(index))));
    });
    for (const EquipmentNumber<Sensor>& number : sensor_numbers()) {
        NumberField* field = sensor_fields_.emplace_back(field_for(number, "sensor_"));
        form_->addRow(label_of(number.key), field);
        connect(field, &NumberField::valueChanged, this, [this, &number](double value) {
            set(tr("Change Sensor"), fmt::format("{}.{}", chosen_sensor(), number.key),
                story::text_of(value));
        });
    }
}

void EquipmentPanel::add_actuator_fields() {
    for (const EquipmentNumber<Actuators>& number : actuator_numbers()) {
        NumberField* field = actuator_fields_.emplace_back(field_for(number, ""));
        if (number.limit) {
            field->setSpecialValueText(tr("No limit"));
            field->setToolTip(tr("0 removes the limit"));
        }
        form_->addRow(label_of(number.key), field);
        connect(field, &NumberField::valueChanged, this, [this, &number](double value) {
            set(tr("Change Actuators"), fmt::format("ego.{}", number.key),
                number.limit && value == 0 ? "none" : story::text_of(value));
        });
    }
}

void EquipmentPanel::add_sensor() {
    const std::vector<Sensor>& sensors = session_.scenario().ego_equipment.sensors;
    std::string name;
    for (int number = 1; name.empty() || std::ranges::count(sensors, name, &Sensor::name) > 0; ++number)
        name = fmt::format("sensor{}", number);
    set(tr("Add Sensor"), "sensor." + name, std::string(name_of(SensorKind::camera)));
    sensor_->setCurrentText(string_of(name));
    show_sensor();
}

void EquipmentPanel::set(const QString& title, const std::string& name, const std::string& value) {
    // A recording plays as written, so only a simulated rollout is made again.
    const auto commit = session_.snapshot().rollout.recorded ? &Session::annotate : &Session::edit;
    if (!(session_.*commit)(title, [=](Scenario& scenario) { set_equipment(scenario, name, value); }))
        show_document();
}

std::string EquipmentPanel::chosen_sensor() const {
    return "sensor." + sensor_->currentText().toStdString();
}

void EquipmentPanel::show_document() {
    const EgoEquipment& equipment = session_.scenario().ego_equipment;
    const std::string planner = session_.options_for_edits().planner;
    form_->setRowVisible(unused_, planner.empty() || planner == traffic_planner);
    perception_->setCurrentIndex(static_cast<int>(equipment.perception));
    const QString chosen = sensor_->currentText();
    sensor_->clear();
    for (const Sensor& sensor : equipment.sensors) {
        if (equipment.perception == Perception::sensors) sensor_->addItem(string_of(sensor.name));
    }
    sensor_->setCurrentText(chosen);
    for (std::size_t index = 0; const EquipmentNumber<Actuators>& number : actuator_numbers())
        actuator_fields_[index++]->show_value(number.of(equipment.actuators).value_or(0));
    show_sensor();
}

void EquipmentPanel::show_sensor() {
    const bool any = sensor_->currentIndex() >= 0;
    sensor_->setEnabled(any);
    remove_->setEnabled(any);
    form_->setRowVisible(kind_, any);
    for (NumberField* field : sensor_fields_) form_->setRowVisible(field, any);
    if (!any) return;
    const Sensor& sensor = session_.scenario().ego_equipment.sensors.at(sensor_->currentIndex());
    kind_->setCurrentIndex(static_cast<int>(sensor.kind));
    for (std::size_t index = 0; const EquipmentNumber<Sensor>& number : sensor_numbers())
        sensor_fields_[index++]->show_value(number.of(sensor).value_or(0));
}

}  // namespace nearmiss::editor
