#include "plugins/Roads/Source/road_options.h"

#include <QFormLayout>
#include <QHBoxLayout>
#include <QMenu>
#include <QToolButton>
#include <QWidgetAction>

#include "editor/widgets/controls.h"
#include "editor/widgets/wording.h"

namespace nearmiss::editor {

RoadOptions::RoadOptions(const Session& session, const std::function<void()>& on_change)
    : forward_(new NumberField("forward_lanes", 1, max_drawn_lanes, 0, {})),
      backward_(new NumberField("backward_lanes", 0, max_drawn_lanes, 0, {})),
      width_(new NumberField("lane_width", 2, 6, 2, tr("m"))),
      limit_(new SpeedField("speed_limit", 5, 250, 0)) {
    const RoadStroke usual;
    show_roads({}, &usual);
    forward_->setToolTip(tr("Lanes in the direction of drawing"));
    backward_->setToolTip(tr("Oncoming lanes; 0 makes a one-way road"));
    for (NumberField* field : std::initializer_list<NumberField*>{forward_, backward_, width_, limit_})
        connect(field, &NumberField::valueChanged, this, on_change);
    connect(&session, &Session::units_changed, limit_, &SpeedField::follow_unit);

    auto* menu = new QMenu(this);
    auto* fields = new QWidgetAction(menu);
    fields->setDefaultWidget(new QWidget);
    auto* form = new QFormLayout(fields->defaultWidget());
    form->addRow(tr("Lane width"), width_);
    form->addRow(tr("Speed limit"), limit_);
    menu->addAction(fields);
    lights_ = add_action(*menu, {"road_lights", tr("Traffic Lights at Its Junctions")}, on_change);
    menu->addSeparator();
    pavements_ = add_action(*menu, {"pavements", tr("Pavements on All Roads")}, on_change);
    left_hand_ = add_action(*menu, {"left_hand", tr("Left-Hand Traffic")}, on_change);
    for (QAction* action : {lights_, pavements_, left_hand_}) action->setCheckable(true);
    pavements_->setChecked(DrawnRoads().pavements);
    auto* more = new QToolButton;
    more->setText(tr("More…"));
    connect(more, &QToolButton::clicked, this,
            [=] { menu->popup(more->mapToGlobal(more->rect().bottomLeft())); });

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{plain_label(tr("Lanes")), forward_, plain_label("+"),
                                                         backward_, more})
        row->addWidget(part);
}

RoadStroke RoadOptions::applied_to(RoadStroke stroke) const {
    stroke.forward_lanes = qRound(forward_->value());
    stroke.backward_lanes = qRound(backward_->value());
    stroke.lane_width = width_->value();
    if (qRound(stroke.speed_limit * speed_unit().per_metre_per_second) != qRound(limit_->value()))
        stroke.speed_limit = limit_->speed();
    stroke.lights = lights_->isChecked();
    return stroke;
}

void RoadOptions::apply_to(DrawnRoads& drawn) const {
    drawn.pavements = pavements_->isChecked();
    drawn.side = left_hand_->isChecked() ? DrivingSide::left : DrivingSide::right;
}

void RoadOptions::show_roads(const DrawnRoads& drawn, const RoadStroke* selected) {
    if (!drawn.strokes.empty()) {
        pavements_->setChecked(drawn.pavements);
        left_hand_->setChecked(drawn.side == DrivingSide::left);
    }
    if (!selected) return;
    forward_->show_value(selected->forward_lanes);
    backward_->show_value(selected->backward_lanes);
    width_->show_value(selected->lane_width);
    limit_->show_speed(selected->speed_limit);
    if (lights_) lights_->setChecked(selected->lights);
}

}  // namespace nearmiss::editor
