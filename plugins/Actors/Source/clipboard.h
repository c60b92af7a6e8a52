#pragma once

#include <QCoreApplication>
#include <QObject>

#include "editor/session/session.h"
#include "plugins/Actors/Source/placement.h"

namespace nearmiss::editor {

/// Cuts, copies and pastes the selected actors with their events, by way of the system's clipboard.
class ActorClipboard : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ActorClipboard)

public:
    /// It belongs to `panel`, and gives that its actions.
    ActorClipboard(Session& session, QWidget& panel);

private:
    bool copy();
    void paste_from_clipboard();
    Vec2 place_for(const Actor& first);

    Session& session_;
    QWidget& panel_;
    Placer placer_;
};

/// One undo step. Their events go with them, and the session tells what else that changes.
void delete_selected_actors(Session& session);

}  // namespace nearmiss::editor
