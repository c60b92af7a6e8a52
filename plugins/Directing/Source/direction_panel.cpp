#include "plugins/Directing/Source/direction_panel.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

#include "editor/widgets/language.h"
#include "editor/widgets/wording.h"
#include "plugins/Directing/Source/library_list.h"
#include "plugins/Directing/Source/offering.h"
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

}  // namespace

DirectionPanel::DirectionPanel(Session& session)
    : session_(session),
      sentence_(new QLineEdit),
      start_(new NumberField("direction_start", 0, max_seconds, 1, tr("s"))) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 2);
    column->setSpacing(4);
    add_sentence(*column);
    add_start(*column);
    add_offers(*column);
    column->addWidget(plain_label(tr("Rare behaviours, to drag onto an actor:")));
    column->addWidget(new LibraryList(session), 1);
    connect(&session.document(), &Document::changed, this, &DirectionPanel::show_direction);
    connect(&session, &Session::selection_changed, this, [this] {
        sentence_->setModified(false);
        show_direction();
    });
    show_direction();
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
        change(tr("Say"), [&](Actor& actor) {
            if (!text.empty()) actor.direction = Sentence{text};
            if (text.empty() && std::holds_alternative<Sentence>(actor.direction)) actor.direction = {};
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

void DirectionPanel::add_start(QBoxLayout& column) {
    const auto start_at = [this](int frame) {
        change(tr("Change When the Direction Starts"),
               [frame](Actor& actor) { actor.direction_frame = frame; });
    };
    start_->setToolTip(tr("Until then, the traffic model drives"));
    QPushButton* now = button_for("start_now", tr("Now"), tr("Start at the playhead"));
    QPushButton* clear =
        button_for("clear_direction", tr("Clear"), tr("Hand the actor back to the traffic model"));
    connect(start_, &NumberField::valueChanged, this,
            [start_at](double seconds) { start_at(frame_nearest(seconds)); });
    connect(now, &QPushButton::clicked, this, [this, start_at] { start_at(session_.playback().frame()); });
    connect(clear, &QPushButton::clicked, this, [this] {
        change(tr("Clear Direction"), [](Actor& actor) {
            actor.direction = {};
            actor.direction_frame = 0;
        });
    });
    auto* row = new QHBoxLayout;
    row->addWidget(plain_label(tr("From")));
    row->addWidget(start_, 1);
    row->addWidget(now);
    row->addWidget(clear);
    column.addLayout(row);
    needs_actor_ << start_ << now << clear;
}

void DirectionPanel::add_offers(QBoxLayout& column) {
    QAction* what_else =
        add_action(*this, {"what_else", tr("&What Else Could It Do?"), {}, {Qt::Key_W}}, [this] {
            if (session_.selected()) Offering::pick_alternative(session_, session_.selected_id(), *window());
        });
    QPushButton* pick = button_for("pick_alternative", tr("What Else Could It Do?"),
                                   tr("Pick among what others did in a like place  (W)"));
    connect(pick, &QPushButton::clicked, what_else, &QAction::trigger);

    QPushButton* more = button_for("more_behaviours", tr("More"), {});
    auto* menu = new QMenu(more);
    more->setMenu(menu);
    add_action(*menu, {"sample_behaviour", tr("&Sample a New Behaviour")},
               [this] { Offering::give(session_, session_.selected_id(), "sampled", ++samples_drawn_); });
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
                                  [&](Actor& actor) { actor.direction = behaviour; });
                       });
    }
}

void DirectionPanel::change(const QString& title, const std::function<void(Actor&)>& edit) {
    session_.edit(title, [&](Scenario& scenario) {
        for (const std::string& id : session_.selection()) edit(scenario.actor(id));
    });
}

void DirectionPanel::show_direction() {
    const Actor* actor = session_.selected();
    for (QWidget* widget : needs_actor_) widget->setEnabled(actor != nullptr);
    const auto* sentence = actor ? std::get_if<Sentence>(&actor->direction) : nullptr;
    if (!sentence_->isModified())
        sentence_->setText(sentence ? QString::fromStdString(sentence->text) : QString());
    if (!actor) return sentence_->setPlaceholderText(tr("Select an actor to direct it"));
    const QString name = QString::fromStdString(actor->id);
    const auto* behaviour = std::get_if<Behaviour>(&actor->direction);
    sentence_->setPlaceholderText(behaviour ? name + ": " + translated(behaviour->name)
                                  : std::holds_alternative<Sketch>(actor->direction)
                                      ? tr("%1 follows its sketch").arg(name)
                                  : std::holds_alternative<Manoeuvre>(actor->direction)
                                      ? tr("%1 moves exactly as requested").arg(name)
                                      : tr("Tell %1: “cut in, then brake hard”").arg(name));
    start_->show_value(time_of(actor->first_directed_frame()));
}

}  // namespace nearmiss::editor
