#include "plugins/Actors/Source/details_panel.h"

#include <QFormLayout>

#include "editor/widgets/controls.h"
#include "editor/widgets/wording.h"
#include "plugins/Actors/Source/type_choice.h"

namespace nearmiss::editor {

DetailsPanel::DetailsPanel(Session& session)
    : session_(session), form_(new QFormLayout), name_(plain_label()) {
    constexpr double top_kmh = 400;
    constexpr double least_side = 0.05;
    constexpr double greatest_side = 200;
    type_ = type_choice("type", [this](ActorType type) {
        change(tr("Type"), [type](Actor& actor) {
            if (std::exchange(actor.type, type) != type) actor.size = typical_size(type);
        });
    });
    name_->setWordWrap(true);
    form_->setVerticalSpacing(4);
    form_->addRow(name_);
    form_->addRow(tr("Type"), type_);

    const auto coordinate = [](const char* name) {
        return new NumberField(name, -max_coordinate, max_coordinate, 2, tr("m"));
    };
    const auto side = [](const char* name) {
        return new NumberField(name, least_side, greatest_side, 2, tr("m"));
    };
    add_row(tr("Start speed"), {new NumberField("speed", -top_kmh, top_kmh, 1, tr("km/h")),
                                [](Actor& a) -> double& { return a.start.speed; }, kmh_per_metre_per_second});
    add_row(tr("Start x"), {coordinate("x"), [](Actor& a) -> double& { return a.start.position.x; }});
    add_row(tr("Start y"), {coordinate("y"), [](Actor& a) -> double& { return a.start.position.y; }});
    add_row(tr("Heading"), {new NumberField("heading", -360, 360, 1, tr("°")),
                            [](Actor& a) -> double& { return a.start.heading; }, 180 / pi});
    add_row(tr("Length"), {side("length"), [](Actor& a) -> double& { return a.size.length; }});
    add_row(tr("Width"), {side("width"), [](Actor& a) -> double& { return a.size.width; }});
    add_row(tr("Height"), {side("height"), [](Actor& a) -> double& { return a.size.height; }});

    auto* content = new QWidget;
    content->setLayout(form_);
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    connect(&session.document(), &Document::changed, this, &DetailsPanel::show_actor);
    connect(&session, &Session::selection_changed, this, &DetailsPanel::show_actor);
    show_actor();
}

void DetailsPanel::add_row(const QString& title, const Row& row) {
    rows_.push_back(row);
    form_->addRow(title, row.field);
    connect(row.field, &NumberField::valueChanged, this, [=, this](double shown) {
        change(title, [&](Actor& actor) { row.member(actor) = shown / row.shown_per_unit; });
    });
}

void DetailsPanel::change(const QString& what, const std::function<void(Actor&)>& edit) {
    session_.edit(tr("Change %1").arg(what), [&](Scenario& scenario) {
        Actor& actor = scenario.actor(session_.selected_id());
        const Vec2 before = actor.start.position;
        edit(actor);
        if (actor.start.position != before)
            actor.start = placer_.settled(session_.snapshot(), actor.type, actor.start, false);
    });
}

void DetailsPanel::show_actor() {
    const bool any = session_.selected() != nullptr;
    for (int row = 1; row < form_->rowCount(); ++row) form_->setRowVisible(row, any);
    if (!any) return name_->setText(tr("Select an actor to see and change its values."));
    Actor actor = *session_.selected();
    actor.start.heading = wrap_angle(actor.start.heading);
    name_->setText(tr("%1, from %2").arg(QString::fromStdString(actor.id), time_text(actor.first_frame)));
    type_->setCurrentIndex(static_cast<int>(actor.type));
    for (const Row& row : rows_) row.field->show_value(row.member(actor) * row.shown_per_unit);
}

}  // namespace nearmiss::editor
