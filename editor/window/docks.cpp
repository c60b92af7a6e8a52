#include "editor/window/docks.h"

#include <QDockWidget>
#include <QMenu>
#include <map>

#include "editor/extension/ordered.h"
#include "editor/extension/panel.h"
#include "editor/widgets/timeline.h"

namespace nearmiss::editor {
namespace {

using Place = PanelFactory::Place;

struct Panel {
    QString name;
    QString title;
    QWidget* content = nullptr;
};

Qt::DockWidgetArea area_of(Place place) {
    if (place == Place::left) return Qt::LeftDockWidgetArea;
    return place == Place::bottom ? Qt::BottomDockWidgetArea : Qt::RightDockWidgetArea;
}

/// Returns the tab in front.
QDockWidget* add_tabs(QMainWindow& window, Place place, const std::vector<Panel>& panels, QMenu& menu) {
    QDockWidget* front = nullptr;
    for (const Panel& panel : panels) {
        auto* dock = new QDockWidget(panel.title);
        dock->setObjectName(panel.name + "_dock");
        dock->setWidget(panel.content);
        window.addDockWidget(area_of(place), dock);
        menu.addAction(dock->toggleViewAction());
        if (front) window.tabifyDockWidget(front, dock);
        if (!front) front = dock;
    }
    front->raise();
    return front;
}

}  // namespace

QList<QAction*> add_docks(QMainWindow& window, Session& session, QWidget* timeline, QMenu& menu) {
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setDockNestingEnabled(true);

    QList<QAction*> actions;
    std::map<Place, std::vector<Panel>> panels{
        {Place::bottom, {{"timeline", Timeline::tr("Timeline"), timeline}}}};
    for (const auto& [name, factory, traits] : ordered<PanelFactory>(session)) {
        panels[traits.place].push_back({name, traits.title, factory->make(session)});
        actions << panels[traits.place].back().content->actions();
    }
    for (const auto& [place, tabs] : panels) {
        QDockWidget* front = add_tabs(window, place, tabs, menu);
        const int width = (place == Place::left ? 46 : 50) * window.fontMetrics().averageCharWidth();
        if (place != Place::bottom) window.resizeDocks({front}, {width}, Qt::Horizontal);
    }
    return actions;
}

}  // namespace nearmiss::editor
