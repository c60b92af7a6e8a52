#pragma once

#include <QCoreApplication>
#include <QListWidget>
#include <QTimer>

#include "editor/session/session.h"
#include "runtime/app/directing.h"
#include "runtime/extension/behaviour_source.h"

namespace nearmiss::editor {

/// The rare behaviours, marked by whether they fit the selected actor. Any can be dragged onto any actor.
class LibraryList : public QListWidget {
    Q_DECLARE_TR_FUNCTIONS(LibraryList)

public:
    /// Gives the direction of an actor that a behaviour would become.
    using TargetOf = std::function<DirectionTarget(const std::string& id)>;

    LibraryList(Session& session, TargetOf target_of);

    /// For when the target has changed, and the document has not.
    void match_again();

    QMimeData* mimeData(const QList<QListWidgetItem*>& items) const override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void match();
    void show_offers(std::vector<Offer> offers, const QString& failure);

    Session& session_;
    TargetOf target_of_;
    QTimer soon_;
    std::pair<SnapshotPtr, std::string> shown_for_;
};

}  // namespace nearmiss::editor
