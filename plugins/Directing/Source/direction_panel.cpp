#include "plugins/Directing/Source/direction_panel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

#include "editor/widgets/language.h"
#include "editor/widgets/wording.h"
#include "plugins/Directing/Source/library_list.h"
#include "plugins/Directing/Source/offering.h"
#include "plugins/Directing/Source/start_row.h"
#include "runtime/scenario/behaviour.h"

namespace nearmiss::editor {
namespace {

QPushButton* button_for(const QString& name, const QString& text, const QString& tip) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setToolTip(tip);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QString summary_of(const Direction& direction) {
    if (const auto* sentence = std::get_if<Sentence>(&direction))
        return QString::fromStdString(sentence->text).simplified();
    if (const auto* behaviour = std::get_if<Behaviour>(&direction)) return translated(behaviour->name);
    return std::holds_alternative<Sketch>(direction) ? DirectionPanel::tr("follows a sketch")
                                                     : DirectionPanel::tr("plays a recorded motion");
}

}  // namespace

DirectionPanel::DirectionPanel(Session& session)
    : session_(session),
      sentence_(new QLineEdit),
      choice_(new QComboBox),
      start_(new StartRow(session, [this] { change_start(); })),
      library_(new LibraryList(session, [this](const std::string& id) { return target_for(id); })) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 2);
    column->setSpacing(4);
    add_sentence(*column);
    add_choice(*column);
    column->addWidget(start_);
    needs_actor_ << start_;
    add_offers(*column);
    column->addWidget(plain_label(tr("Rare behaviours, to drag onto an actor:")));
    column->addWidget(library_, 1);
    connect(&session.document(), &Document::changed, this, &DirectionPanel::show_direction);
    connect(&session, &Session::selection_changed, this, &DirectionPanel::show_last_direction);
    connect(&session, &Session::scene_changed, this, &DirectionPanel::show_last_direction);
    show_last_direction();
}

void DirectionPanel::add_sentence(QBoxLayout& column) {
    sentence_->setObjectName("sentence");
    sentence_->setAccessibleName(tr("Sentence"));
    sentence_->setToolTip(tr("Say in English what the actor does, and press Enter  (D)"));
    column.addWidget(sentence_);
    needs_actor_ << sentence_;
    connect(sentence_, &QLineEdit::returnPressed, this, [this] {
        const std::string text = sentence_->text().trimmed().toStdString();
        sentence_->setModified(false);
        change(tr("Say"), [&](Scenario& scenario, const DirectionTarget& target) {
            if (!text.empty())
                set_direction(scenario, target, Sentence{text});
            else if (std::get_if<Sentence>(direction_at(scenario.story, target)))
                set_direction(scenario, target, {});
        });
        focus_viewport(*this);
    });
    add_action(*this, {"say", tr("Sa&y What It Does"), {}, {Qt::Key_D}}, [this] {
        parentWidget()->show();
        parentWidget()->raise();
        sentence_->setFocus();
        sentence_->selectAll();
    });
}

void DirectionPanel::add_choice(QBoxLayout& column) {
    choice_->setObjectName("direction_choice");
    choice_->setAccessibleName(tr("Direction"));
    choice_->setToolTip(tr("Which of the actor's directions is edited"));
    choice_->setFocusPolicy(Qt::TabFocus);
    choice_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice_->setMinimumContentsLength(8);
    connect(choice_, &QComboBox::activated, this, &DirectionPanel::choose);
    QPushButton* clear = button_for("clear_direction", tr("Clear"), tr("Remove this direction"));
    connect(clear, &QPushButton::clicked, this, [this] {
        change(tr("Clear Direction"), [](Scenario& scenario, const DirectionTarget& target) {
            // Without a direction, what goes is the motion that a prompt or a file gave the actor.
            if (directions_of(scenario.story, target.actor).empty())
                direct(scenario.story, target.actor, {});
            else
                set_direction(scenario, target, {});
        });
    });
    auto* row = new QHBoxLayout;
    row->addWidget(choice_, 1);
    row->addWidget(clear);
    column.addLayout(row);
    needs_actor_ << choice_ << clear;
}

void DirectionPanel::add_offers(QBoxLayout& column) {
    QAction* what_else =
        add_action(*this, {"what_else", tr("&What Else Could It Do?"), {}, {Qt::Key_W}}, [this] {
            if (session_.selected())
                Offering::pick_alternative(session_, target_for(session_.selected_id()), *window());
        });
    QPushButton* pick = button_for("pick_alternative", tr("What Else Could It Do?"),
                                   tr("Pick among what others did in a like place  (W)"));
    connect(pick, &QPushButton::clicked, what_else, &QAction::trigger);

    QPushButton* more = button_for("more_behaviours", tr("More"), {});
    auto* menu = new QMenu(more);
    more->setMenu(menu);
    add_action(*menu, {"sample_behaviour", tr("&Sample a New Behaviour")}, [this] {
        Offering::give(session_, target_for(session_.selected_id()), "sampled", ++samples_drawn_);
    });
    QMenu* lenders = menu->addMenu(tr("&Move Like"));
    connect(lenders, &QMenu::aboutToShow, this, [this, lenders] { fill_lenders(*lenders); });
    auto* row = new QHBoxLayout;
    row->addWidget(pick, 1);
    row->addWidget(more);
    column.addLayout(row);
    needs_actor_ << pick << more;
}

/// The nearest actors, each with what it does from the playhead on.
void DirectionPanel::fill_lenders(QMenu& menu) {
    constexpr std::size_t most = 25;
    menu.clear();
    const int frame = session_.playback().frame();
    std::vector<Figure> figures = session_.figures();
    const Vec2 own = session_.selected()->start.position;
    std::erase_if(figures,
                  [&](const Figure& figure) { return !figure.track->at(frame + frames_per_second); });
    std::ranges::sort(figures, {},
                      [&](const Figure& figure) { return distance(figure.actor->start.position, own); });
    for (const Figure& figure : std::span(figures).first(std::min(most, figures.size()))) {
        menu.addAction(menu_text(QString::fromStdString(figure.actor->id)), this,
                       [this, behaviour = behaviour_of(*figure.track, frame)] {
                           change(Offering::tr("Give Behaviour"),
                                  [&](Scenario& scenario, const DirectionTarget& target) {
                                      set_direction(scenario, target, behaviour);
                                  });
                       });
    }
}

DirectionTarget DirectionPanel::target_for(const std::string& id) const {
    const Story& story = session_.scenario().story;
    if (id != session_.selected_id()) return last_target(story, id);
    const std::vector<DirectionRef> directions = directions_of(story, id);
    return shown_ < directions.size() ? target_of(id, directions[shown_])
                                      : DirectionTarget{id, {}, new_trigger_};
}

void DirectionPanel::change(const QString& title,
                            const std::function<void(Scenario&, DirectionTarget)>& edit) {
    session_.edit(title, [&](Scenario& scenario) {
        for (const std::string& id : session_.selection()) {
            DirectionTarget target = target_for(id);
            if (target.event.empty()) target.trigger = start_->trigger_for(target);
            edit(scenario, std::move(target));
        }
    });
    show_direction();
}

void DirectionPanel::choose(int index) {
    shown_ = index;
    is_adding_ = index + 1 == choice_->count();
    const int frame = session_.playback().frame();
    new_trigger_ =
        frame > 0
            ? trigger_at(frame)
            : trigger_after_previous(session_.scenario().story, {session_.selected_id()}).value_or(Trigger());
    sentence_->setModified(false);
    library_->match_again();
    show_direction();
}

void DirectionPanel::change_start() {
    if (!session_.selected()) return;
    if (const DirectionTarget shown = target_for(session_.selected_id()); shown.event.empty()) {
        new_trigger_ = start_->trigger_for(shown);
        library_->match_again();
        return show_direction();
    }
    change(tr("Change When the Direction Starts"), [this](Scenario& scenario, DirectionTarget target) {
        target.trigger = start_->trigger_for(target);
        if (const Direction* direction = direction_at(scenario.story, target))
            set_direction(scenario, target, *direction);
    });
}

void DirectionPanel::show_last_direction() {
    shown_ = SIZE_MAX;
    is_adding_ = false;
    new_trigger_.clear();
    sentence_->setModified(false);
    show_direction();
}

void DirectionPanel::show_direction() {
    const Actor* actor = session_.selected();
    for (QWidget* widget : needs_actor_) widget->setEnabled(actor != nullptr);
    const std::vector<DirectionRef> directions =
        directions_of(session_.scenario().story, session_.selected_id());
    if (shown_ < directions.size()) {
        is_adding_ = false;
        new_trigger_.clear();
    }
    shown_ = std::min(shown_, is_adding_ || directions.empty() ? directions.size() : directions.size() - 1);
    choice_->clear();
    for (const DirectionRef& each : directions) choice_->addItem(summary_of(*each.direction));
    choice_->addItem(directions.empty() ? tr("No direction yet") : tr("Add another direction"));
    choice_->setCurrentIndex(static_cast<int>(shown_));

    const Direction* direction = shown_ < directions.size() ? directions[shown_].direction : nullptr;
    const auto* sentence = std::get_if<Sentence>(direction);
    if (!sentence_->isModified())
        sentence_->setText(sentence ? QString::fromStdString(sentence->text) : QString());
    if (!actor) return sentence_->setPlaceholderText(tr("Select an actor to direct it"));
    const QString name = QString::fromStdString(actor->id);
    sentence_->setPlaceholderText(direction && !sentence
                                      ? name + ": " + summary_of(*direction)
                                      : tr("Tell %1: “cut in, then brake hard”").arg(name));
    start_->show_start_of(target_for(actor->id));
}

}  // namespace nearmiss::editor
