#include "plugins/Directing/Source/start_row.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QPushButton>
#include <QStandardItemModel>

#include "runtime/scenario/story/units.h"

namespace nearmiss::editor {
namespace {

/// The metres and the other actor, if `trigger_within` makes just this trigger.
std::optional<std::pair<double, std::string>> distance_in(const Trigger& trigger) {
    if (trigger.empty() || trigger.front().empty()) return std::nullopt;
    const auto& fields = trigger.front().front().fields;
    if (!fields.contains("value") || !fields.contains("other")) return std::nullopt;
    const std::optional<double> metres = story::number_in(fields.at("value"));
    if (!metres || trigger != trigger_within(*metres, fields.at("other"))) return std::nullopt;
    return std::pair(*metres, fields.at("other"));
}

}  // namespace

StartRow::StartRow(const Session& session, const std::function<void()>& on_choice)
    : session_(session),
      kind_(new QComboBox),
      seconds_(new NumberField("direction_start", 0, max_seconds, 1, tr("s"))),
      now_(new QPushButton(tr("Now"))),
      metres_(new NumberField("direction_distance", 0, 1000, 1, tr("m"))),
      other_(new QComboBox) {
    kind_->setObjectName("direction_trigger");
    kind_->setAccessibleName(tr("Start of the direction"));
    kind_->addItems({tr("From"), tr("After the one before"), tr("Ego within"), tr("As the story says")});
    kind_->setToolTip(tr("When the direction starts. The Story panel has more triggers"));
    seconds_->setToolTip(tr("Until then, an earlier direction or the traffic model drives"));
    now_->setObjectName("start_now");
    now_->setToolTip(tr("Start at the playhead"));
    metres_->setValue(30);
    metres_->setToolTip(tr("The distance between the ego's box and the other actor's"));
    other_->setObjectName("direction_other");
    other_->setAccessibleName(tr("The actor that the ego comes near"));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (QComboBox* box : {kind_, other_}) {
        box->setFocusPolicy(Qt::TabFocus);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(5);
        connect(box, &QComboBox::activated, this, on_choice);
    }
    now_->setFocusPolicy(Qt::TabFocus);
    for (QWidget* widget : std::initializer_list<QWidget*>{kind_, seconds_, now_, metres_, other_})
        row->addWidget(widget, widget == now_ ? 0 : 1);
    for (NumberField* field : {seconds_, metres_})
        connect(field, &NumberField::valueChanged, this, on_choice);
    connect(now_, &QPushButton::clicked, this,
            [this] { seconds_->setValue(time_of(session_.playback().frame())); });
    show_fields();
}

Trigger StartRow::trigger_for(const DirectionTarget& target) const {
    const int kind = kind_->currentIndex();
    if (kind == at_time) return trigger_at(frame_nearest(seconds_->value()));
    if (kind == after_previous)
        return trigger_after_previous(session_.scenario().story, target).value_or(target.trigger);
    if (kind == ego_within && other_->count() > 0)
        return trigger_within(metres_->value(), other_->currentText().toStdString());
    return target.trigger;
}

void StartRow::show_start_of(const DirectionTarget& target) {
    const std::optional<int> frame = fixed_frame_of({.trigger = target.trigger});
    const std::optional<Trigger> after = trigger_after_previous(session_.scenario().story, target);
    const auto distance = distance_in(target.trigger);
    const Kind kind = frame                     ? at_time
                      : after == target.trigger ? after_previous
                      : distance                ? ego_within
                                                : other_trigger;
    if (frame)
        seconds_->show_value(time_of(std::max(*frame, session_.scenario().actor(target.actor).first_frame)));
    if (distance) metres_->show_value(distance->first);
    list_others(distance ? distance->second : target.actor);

    const auto& choices = *qobject_cast<QStandardItemModel*>(kind_->model());
    choices.item(after_previous)->setEnabled(after.has_value());
    choices.item(ego_within)
        ->setEnabled(other_->count() > 0 && other_->count() < std::ssize(session_.scenario().actors));
    choices.item(other_trigger)->setEnabled(kind == other_trigger);
    kind_->setCurrentIndex(kind);
    show_fields();
}

void StartRow::list_others(const std::string& chosen) {
    QStringList ids;
    for (const Actor& actor : session_.scenario().actors) {
        if (actor.id != ego_id) ids << QString::fromStdString(actor.id);
    }
    other_->clear();
    other_->addItems(ids);
    other_->setCurrentText(QString::fromStdString(chosen));
}

void StartRow::show_fields() {
    for (QWidget* widget : std::initializer_list<QWidget*>{seconds_, now_})
        widget->setVisible(kind_->currentIndex() == at_time);
    for (QWidget* widget : std::initializer_list<QWidget*>{metres_, other_})
        widget->setVisible(kind_->currentIndex() == ego_within);
}

}  // namespace nearmiss::editor
