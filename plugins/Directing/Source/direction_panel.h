#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "editor/extension/panel.h"
#include "editor/widgets/controls.h"
#include "runtime/app/directing.h"

class QBoxLayout;
class QComboBox;
class QLineEdit;
class QMenu;

namespace nearmiss::editor {

class LibraryList;
class StartRow;

/// What the selected actors are told, and when. It shows one of an actor's directions at a time.
class DirectionPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(DirectionPanel)

public:
    static auto traits() { return PanelFactory::Traits{tr("Direct"), PanelFactory::Place::upper_right, 5}; }

    explicit DirectionPanel(Session& session);

private:
    void add_sentence(QBoxLayout& column);
    void add_choice(QBoxLayout& column);
    void add_offers(QBoxLayout& column);
    void fill_lenders(QMenu& menu);
    /// The shown direction for the actor that was selected last, and its last direction for any other.
    DirectionTarget target_for(const std::string& id) const;
    void change(const QString& title, const std::function<void(Scenario&, DirectionTarget)>& edit);
    void choose(int index);
    void change_start();
    void show_last_direction();
    void show_direction();

    Session& session_;
    QLineEdit* sentence_;
    QComboBox* choice_;
    StartRow* start_;
    LibraryList* library_;
    std::size_t shown_ = 0;   ///< Among the actor's directions. One past the last is a new one.
    bool is_adding_ = false;  ///< The user chose a new one.
    Trigger new_trigger_;
    QList<QWidget*> needs_actor_;
    std::uint64_t samples_drawn_ = 0;
};

}  // namespace nearmiss::editor
