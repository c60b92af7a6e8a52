#include "plugins/Actors/Source/clipboard.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

#include "editor/document/side_effects.h"
#include "editor/viewport/viewport.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/language.h"
#include "plugins/Actors/Source/pasting.h"
#include "runtime/core/error.h"
#include "runtime/scenario/keeping.h"
#include "runtime/scenario/scenario_file.h"
#include "runtime/scenario/story/vocabulary.h"

namespace nearmiss::editor {
namespace {

/// A .nearmiss file, and the ids of the actors in it that were copied.
constexpr auto scenario_type = "application/x-nearmiss-scenario";
constexpr auto ids_type = "application/x-nearmiss-actor-ids";

}  // namespace

ActorClipboard::ActorClipboard(Session& session, QWidget& panel)
    : QObject(&panel), session_(session), panel_(panel) {
    QAction* cut = add_action(panel, {"cut", tr("Cu&t Actors"), {}, {QKeySequence::Cut}}, [this] {
        if (copy()) delete_selected_actors(session_);
    });
    QAction* copy_action = add_action(
        panel, {"copy", tr("C&opy Actors with Their Events"), {}, {QKeySequence::Copy}}, [this] { copy(); });
    add_action(panel, {"paste", tr("Pa&ste Actors"), {}, {QKeySequence::Paste}},
               [this] { paste_from_clipboard(); });
    const auto follow_selection = [this, cut, copy_action] {
        for (QAction* action : {cut, copy_action}) action->setEnabled(!session_.selection().empty());
    };
    connect(&session, &Session::selection_changed, this, follow_selection);
    follow_selection();
}

bool ActorClipboard::copy() {
    try {
        const Excerpt excerpt =
            excerpt_of(session_.scenario(), {session_.selection().begin(), session_.selection().end()});
        auto data = std::make_unique<QMimeData>();
        data->setData(scenario_type, QByteArray::fromStdString(encode_scenario(excerpt.source)));
        data->setData(ids_type, QByteArray::fromStdString(story::field_of_ids(
                                    std::vector(excerpt.ids.begin(), excerpt.ids.end()))));
        QGuiApplication::clipboard()->setMimeData(data.release());
        return true;
    } catch (const std::exception& error) {
        Q_EMIT session_.failed(tr("Copying failed"), translated(error.what()));
        return false;
    }
}

void ActorClipboard::paste_from_clipboard() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (!data || !data->hasFormat(ids_type))
        return Q_EMIT session_.announced(
            tr("There are no actors to paste. Ctrl+C copies the selected ones."));
    Pasted pasted;
    const bool is_done = session_.edit(tr("Paste Actors"), [&](Scenario& scenario) {
        const std::vector<std::string> ids = story::ids_in(data->data(ids_type).toStdString());
        Excerpt excerpt{decode_scenario(data->data(scenario_type).toStdString()), {ids.begin(), ids.end()}};
        std::vector<Actor> group;
        for (const std::string& id : excerpt.ids) group.push_back(excerpt.source.actor(id));
        if (group.empty()) throw Error("the clipboard holds no actors");
        std::map<std::string, ActorState> starts;
        for (const Actor& actor : placer_.moved_to(session_.snapshot(), group, place_for(group.front())))
            starts[actor.id] = actor.start;
        pasted = paste(scenario, std::move(excerpt), starts);
    });
    if (!is_done) return;
    session_.select_all(pasted.ids);
    session_.playback().seek(session_.selected()->first_frame);
    Q_EMIT session_.revealed(session_.selected()->start.position);
    QStringList news{tr("Pasted %1.").arg(list_text(pasted.ids))};
    for (const auto& [names, form] :
         {std::pair{&pasted.events, tr("Events: %1.")},
          {&pasted.broken_events, tr("Events that now lack an actor: %1.")},
          {&pasted.retriggered_events, tr("Events with a changed trigger: %1.")},
          {&pasted.dropped_parameters, tr("Parameters that the new places replace: %1.")}}) {
        if (!names->empty()) news << form.arg(list_text(*names));
    }
    Q_EMIT session_.announced(news.join(' '));
}

/// Under the mouse. Failing that, where it was, if that is in sight, or else in the middle of the view.
Vec2 ActorClipboard::place_for(const Actor& first) {
    const QWidget* window = &panel_;
    while (window->parentWidget()) window = window->parentWidget();
    const auto& viewport = static_cast<const Viewport&>(*window->findChild<QWidget*>("viewport"));
    const bool is_in_sight = viewport.view().extent().holds(first.start.position);
    return viewport.pointed_at().value_or(is_in_sight ? first.start.position : viewport.view().centre);
}

void delete_selected_actors(Session& session) {
    session.edit(ActorClipboard::tr("Delete Actors"), [&](Scenario& scenario) {
        remove_actors(scenario, {session.selection().begin(), session.selection().end()});
    });
}

}  // namespace nearmiss::editor
