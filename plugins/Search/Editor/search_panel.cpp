#include "plugins/Search/Editor/search_panel.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QLocale>
#include <QPushButton>

#include "editor/widgets/controls.h"
#include "editor/widgets/driver_choice.h"
#include "editor/widgets/language.h"
#include "plugins/Search/Editor/find_gallery.h"
#include "plugins/Search/Editor/sweep_dialog.h"
#include "runtime/extension/planner.h"
#include "runtime/extension/shrinker.h"

namespace nearmiss::editor {

SearchPanel::SearchPanel(Session& session)
    : session_(session),
      drivers_(driver_box(session.host())),
      command_(new QLineEdit(last_planner_command())),
      goals_(new QComboBox) {
    drivers_->setObjectName("ego_driver");
    command_->setObjectName("planner_command");
    command_->setPlaceholderText(tr("python3 planner.py, or stack.fmu"));
    goals_->addItem(tr("A near miss"), "near-miss");
    goals_->addItem(tr("A collision"), "collision");
    goals_->addItem(tr("TTC from 0.5 to 1 s"), "ttc=0.5:1");
    goals_->addItem(tr("PET under 1 s"), "pet=0:1");
    for (QComboBox* box : {drivers_, goals_})
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);

    auto* form = new QFormLayout(this);
    const auto add_button = [&](const ActionLook& look, std::function<void()> trigger) {
        const QAction* action = add_action(*this, look, std::move(trigger));
        auto* button = new QPushButton(look.text);
        button->setToolTip(action->toolTip());
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        form->addRow(button);
    };
    form->addRow(tr("Ego's driver"), drivers_);
    form->addRow(tr("Planner command"), command_);
    form->addRow(tr("Search for"), goals_);
    add_button({"search", tr("Make It More Dangerous…"), {}, {QKeySequence("Ctrl+Shift+D")}}, [this] {
        if (is_ready())
            FindGallery(session_, goals_->currentData().toString().toStdString(), *window()).exec();
    });
    add_button({"sweep", tr("Sweep…"), {}, {QKeySequence("Ctrl+Shift+W")}}, [this] {
        if (is_ready()) SweepDialog(session_, *window()).exec();
    });
    add_button({"shrink", tr("Shrink the Failure"), {}, {QKeySequence("Ctrl+Shift+K")}}, [this] {
        if (is_ready()) shrink();
    });

    connect(drivers_, &QComboBox::activated, this, &SearchPanel::choose_driver);
    connect(command_, &QLineEdit::returnPressed, this, [this] {
        drivers_->setCurrentIndex(drivers_->findData(QString::fromUtf8(process_planner)));
        choose_driver();
    });
    // Nothing may be put down to the command that is shown while another one is run.
    connect(command_, &QLineEdit::textEdited, this, [this] { session_.set_planner_command({}); });
    connect(&session.document(), &Document::changed, this, &SearchPanel::show_driver);
    connect(&session, &Session::failed, this, &SearchPanel::show_driver);
}

void SearchPanel::show_driver() {
    if (!session_.snapshot().outdated)
        drivers_->setCurrentIndex(
            drivers_->findData(QString::fromStdString(session_.options_for_edits().planner)));
}

void SearchPanel::choose_driver() {
    const std::string name = drivers_->currentData().toString().toStdString();
    if (name == process_planner) {
        if (command_->text().trimmed().isEmpty()) return command_->setFocus();
        remember_planner_command(command_->text());
        session_.set_planner_command(command_->text().toStdString());
        session_.host().get<Planner>(process_planner).restart();
    }
    SimulateOptions options = session_.options_for_edits();
    options.planner = name;
    options.planner_command = command_->text().toStdString();
    session_.simulate(options);
}

void SearchPanel::shrink() {
    Session& session = session_;
    const auto work = [&session, options = session.options_for_edits(),
                       base = session.document().snapshot()](const Progress& progress) {
        Shrunk shrunk =
            session.host().get<Shrinker>(default_shrinker).shrink(base->scenario, options, progress);
        const QString news =
            tr("Shrunk from %1 actors to %2, and from %3 s to %4 s. Ctrl+Z brings back what was here before.")
                .arg(shrunk.before.actors)
                .arg(shrunk.after.actors)
                .arg(QLocale().toString(shrunk.before.seconds), QLocale().toString(shrunk.after.seconds));
        return [&session, news, doubts = shrunk.not_done,
                result = snapshot_of(std::move(shrunk.scenario), base.get())] {
            session.document().commit(tr("Shrink"), result);
            Q_EMIT session.announced(doubts.empty() ? news : translated(doubts.front()));
        };
    };
    session.worker().start(Worker::Thread::models, tr("Shrinking"), work);
}

bool SearchPanel::is_ready() {
    if (std::ranges::count(session_.scenario().actors, ego_id, &Actor::id) == 0)
        Q_EMIT session_.announced(tr("This needs an actor called ego."));
    else if (const SimulateOptions options = session_.options_for_edits();
             options.planner == process_planner && options.planner_command.empty())
        Q_EMIT session_.announced(tr("Press Enter in Planner command first, or choose another driver."));
    else if (session_.worker().busy())
        Q_EMIT session_.announced(tr("Wait for the work in hand, or cancel it."));
    else
        return true;
    return false;
}

}  // namespace nearmiss::editor
