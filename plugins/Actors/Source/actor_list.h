#pragma once

#include <QCoreApplication>
#include <QTreeWidget>

#include "editor/extension/panel.h"

namespace nearmiss::editor {

/// Every actor, with its speed at the playhead and what drives it.
class ActorList : public QTreeWidget {
    Q_DECLARE_TR_FUNCTIONS(ActorList)

public:
    static auto traits() { return PanelFactory::Traits{tr("Actors"), PanelFactory::Place::upper_right, 0}; }

    explicit ActorList(Session& session);

private:
    void fill();
    void show_speeds();
    void show_selection();
    const Actor& actor_of(QTreeWidgetItem* item) const;

    Session& session_;
    bool choosing_ = false;  ///< The selection is changing because of this list.
};

}  // namespace nearmiss::editor
