#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "editor/session/session.h"

class QMenu;
class QToolBar;

namespace nearmiss::editor {

/// The playback controls above the tracks.
class Timeline : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Timeline)

public:
    /// The actions go into `menu`, so that their keys work while the timeline is closed.
    Timeline(Session& session, QMenu& menu);

private:
    void add_transport(QMenu& menu, QToolBar& bar);
    void add_jumps(QMenu& menu, QToolBar& bar);
    void add_clock(QToolBar& bar);
    void add_pace(QMenu& menu, QToolBar& bar);
    void step(int frames);
    void go_to_event(int step);
    void go_to_most_critical();

    Session& session_;
};

}  // namespace nearmiss::editor
