#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "editor/extension/panel.h"
#include "editor/widgets/controls.h"

class QBoxLayout;
class QLineEdit;
class QMenu;

namespace nearmiss::editor {

/// What the selected actors are told, and when.
class DirectionPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(DirectionPanel)

public:
    static auto traits() { return PanelFactory::Traits{tr("Direct"), PanelFactory::Place::upper_right, 5}; }

    explicit DirectionPanel(Session& session);

private:
    void add_sentence(QBoxLayout& column);
    void add_start(QBoxLayout& column);
    void add_offers(QBoxLayout& column);
    void fill_lenders(QMenu& menu);
    void change(const QString& title, const std::function<void(Actor&)>& edit);
    void show_direction();

    Session& session_;
    QLineEdit* sentence_;
    NumberField* start_;
    QList<QWidget*> needs_actor_;
    std::uint64_t samples_drawn_ = 0;
};

}  // namespace nearmiss::editor
