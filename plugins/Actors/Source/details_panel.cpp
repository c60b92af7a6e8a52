#include "plugins/Actors/Source/details_panel.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

#include "editor/widgets/controls.h"
#include "editor/widgets/theme.h"
#include "editor/widgets/typed_number.h"
#include "editor/widgets/wording.h"
#include "plugins/Actors/Source/model_field.h"
#include "plugins/Actors/Source/type_choice.h"
#include "runtime/scenario/mass.h"
#include "runtime/scenario/story/directions.h"

namespace nearmiss::editor {
namespace {

/// A timed path keeps its pace.
void start_at(Story& story, Actor& actor, int frame) {
    const double delay = time_of(frame - std::exchange(actor.first_frame, frame));
    for (Event& event : story.events) {
        if (event.actors != std::vector{actor.id} || fixed_frame_of(event) != 0) continue;
        for (Clause& action : event.actions) {
            if (auto* sketch = std::get_if<Sketch>(&action.direction)) {
                for (double& time : sketch->times) time += delay;
            }
        }
    }
}

}  // namespace

DetailsPanel::DetailsPanel(Session& session)
    : session_(session),
      form_(new QFormLayout),
      name_(new QLineEdit),
      make_ego_(new QPushButton(tr("Make It the Ego"))),
      appears_(new NumberField("appears", 0, max_seconds, 1, tr("s"))),
      mass_(new NumberField("mass", min_mass, max_mass, 0, tr("kg"))) {
    constexpr double top_speed = 400;
    constexpr double least_side = 0.05;
    constexpr double greatest_side = 200;
    type_ = type_choice("type", [this](ActorType type) {
        change(tr("Type"), [type](Actor& actor) {
            if (std::exchange(actor.type, type) == type) return;
            actor.size = typical_size(type);
            actor.mass.reset();
        });
    });
    QLabel* advice = plain_label(tr("Select an actor to see and change its values."));
    advice->setWordWrap(true);
    form_->setVerticalSpacing(4);
    form_->addRow(advice);
    add_identity();
    form_->addRow(tr("Type"), type_);
    form_->addRow(tr("Appears at"), appears_);
    connect(appears_, &NumberField::valueChanged, this, [this](double seconds) {
        session_.edit(tr("Start Time"), [&](Scenario& scenario) {
            for (const std::string& id : session_.selection())
                start_at(scenario.story, scenario.actor(id), frame_nearest(seconds));
        });
    });

    const auto coordinate = [](const char* name) {
        return new NumberField(name, -max_coordinate, max_coordinate, 2, tr("m"));
    };
    const auto side = [](const char* name) {
        return new NumberField(name, least_side, greatest_side, 2, tr("m"));
    };
    add_row(tr("Start speed"), {new NumberField("speed", -top_speed, top_speed, 1, {}),
                                [](Actor& a) -> double& { return a.start.speed; },
                                {"start_speed", "speed"},
                                story::Quantity::speed});
    add_row(tr("Start x"),
            {coordinate("x"), [](Actor& a) -> double& { return a.start.position.x; }, {"appear", "x"}});
    add_row(tr("Start y"),
            {coordinate("y"), [](Actor& a) -> double& { return a.start.position.y; }, {"appear", "y"}});
    add_row(tr("Heading"), {new NumberField("heading", -360, 360, 1, tr("°")),
                            [](Actor& a) -> double& { return a.start.heading; },
                            {"appear", "heading"},
                            story::Quantity::angle});
    add_row(tr("Length"),
            {side("length"), [](Actor& a) -> double& { return a.size.length; }, {"body", "length"}});
    add_row(tr("Width"),
            {side("width"), [](Actor& a) -> double& { return a.size.width; }, {"body", "width"}});
    add_row(tr("Height"),
            {side("height"), [](Actor& a) -> double& { return a.size.height; }, {"body", "height"}});
    mass_->setToolTip(
        tr("It decides the delta-v in an impact. Until you change it, it follows the type and the size."));
    form_->addRow(tr("Mass"), mass_);
    connect(mass_, &NumberField::valueChanged, this, [this](double mass) {
        change(tr("Mass"), [mass](Actor& actor) { actor.mass = std::max(mass, min_mass); });
    });
    form_->addRow(tr("3D model"), model_field(session));
    form_->addRow(QString(), make_ego_);

    auto* content = new QWidget;
    content->setLayout(form_);
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    connect(&session.document(), &Document::changed, this, &DetailsPanel::show_actor);
    connect(&session, &Session::units_changed, this, &DetailsPanel::show_actor);
    connect(&session, &Session::selection_changed, this, &DetailsPanel::show_actor);
    show_actor();
}

void DetailsPanel::add_identity() {
    name_->setObjectName("name");
    form_->addRow(tr("Name"), name_);
    connect(name_, &QLineEdit::editingFinished, this, [this] {
        if (!name_->isModified() || !session_.selected()) return;
        const std::string from = session_.selected_id();
        const std::string to = name_->text().trimmed().toStdString();
        name_->setModified(false);
        session_.edit(tr("Rename Actor"), [&](Scenario& scenario) { rename_actor(scenario, from, to); });
        if (!session_.selected()) session_.select(to);
        show_actor();
        focus_viewport(*this);
    });

    make_ego_->setObjectName("make_ego");
    make_ego_->setFocusPolicy(Qt::TabFocus);
    make_ego_->setToolTip(tr("The ego is the vehicle under test. The present one becomes ordinary traffic"));
    connect(make_ego_, &QPushButton::clicked, this, [this] {
        const std::string chosen = session_.selected_id();
        const std::string ego(ego_id);
        session_.edit(tr("Change the Ego"), [&](Scenario& scenario) {
            const auto old = std::ranges::find(scenario.actors, ego, &Actor::id);
            if (old != scenario.actors.end()) rename_actor(scenario, ego, free_id(scenario, old->type));
            rename_actor(scenario, chosen, ego);
        });
        session_.select(ego);
    });
}

void DetailsPanel::add_row(const QString& title, Row row) {
    row.parameter = new QToolButton;
    row.parameter->setObjectName(row.field->objectName() + "_parameter");
    row.parameter->setIcon(themed_icon("parameter"));
    row.parameter->setCheckable(true);
    row.parameter->setFocusPolicy(Qt::TabFocus);
    row.parameter->setStyleSheet("padding: 1px");
    rows_.push_back(row);
    auto* line = new QHBoxLayout;
    line->setSpacing(2);
    line->addWidget(row.field, 1);
    line->addWidget(row.parameter);
    form_->addRow(title, line);
    connect(row.field, &NumberField::valueChanged, this, [this, title, row](double shown) {
        change(title, [&](Actor& actor) { row.member(actor) = shown / shown_unit(row.quantity).per_si; });
    });
    connect(row.parameter, &QToolButton::clicked, this, [this, row] { make_parameter(row); });
}

void DetailsPanel::make_parameter(const Row& row) {
    const std::string id = session_.selected_id();
    std::string name;
    const auto add = [&](Scenario& scenario) {
        name = add_start_parameter(scenario, id, row.in_story, shown_unit(row.quantity));
    };
    if (start_text_of(session_.scenario().story, id, row.in_story).starts_with('$')) {
        Q_EMIT session_.announced(row.parameter->accessibleName());
    } else if (session_.edit(tr("Make a Parameter"), add)) {
        Q_EMIT session_.announced(tr("“%1” is now a parameter. Its slider is in the Story panel.")
                                      .arg(QString::fromStdString(name)));
    }
    show_parameter(row);
}

void DetailsPanel::show_parameter(const Row& row) {
    const std::string text = start_text_of(session_.scenario().story, session_.selected_id(), row.in_story);
    const QString tip =
        text.starts_with('$')
            ? tr("This number is %1. The Story panel has its parameters.").arg(QString::fromStdString(text))
            : tr("Make this number a parameter, with a slider");
    row.parameter->setChecked(text.starts_with('$'));
    row.parameter->setEnabled(session_.selection().size() == 1);
    row.parameter->setAccessibleName(tip);
    row.parameter->setToolTip(tooltip_text(tip));
}

void DetailsPanel::change(const QString& what, const std::function<void(Actor&)>& edit) {
    session_.edit(tr("Change %1").arg(what), [&](Scenario& scenario) {
        for (const std::string& id : session_.selection()) {
            Actor& actor = scenario.actor(id);
            const Vec2 before = actor.start.position;
            edit(actor);
            if (actor.start.position != before)
                actor.start = placer_.settled(session_.snapshot(), actor.type, actor.start, false);
        }
    });
}

void DetailsPanel::show_actor() {
    const bool any = session_.selected() != nullptr;
    for (int row = 0; row < form_->rowCount(); ++row) form_->setRowVisible(row, any == (row > 0));
    if (!any) return;
    Actor actor = *session_.selected();
    actor.start.heading = wrap_angle(actor.start.heading);
    const bool several = session_.selection().size() > 1;
    name_->setEnabled(!several);
    if (!name_->isModified())
        name_->setText(several ? tr("Actors: %1").arg(session_.selection().size())
                               : QString::fromStdString(actor.id));
    make_ego_->setEnabled(!several && actor.id != ego_id);
    appears_->show_value(time_of(actor.first_frame));
    mass_->show_value(mass_of(actor));
    type_->setCurrentIndex(static_cast<int>(actor.type));
    rows_.front().field->set_unit(speed_unit().symbol);
    for (const Row& row : rows_) {
        row.field->show_value(row.member(actor) * shown_unit(row.quantity).per_si);
        show_parameter(row);
    }
}

}  // namespace nearmiss::editor
