#pragma once

#include <QCoreApplication>
#include <QScrollArea>

#include "editor/extension/panel.h"

class QFormLayout;
class QMenu;

namespace nearmiss::editor {

/// The marked text, what it was understood to ask, and what was assumed. Changing a field makes the scenario
/// again.
class RequestPanel : public QScrollArea {
    Q_DECLARE_TR_FUNCTIONS(RequestPanel)

public:
    static auto traits() { return PanelFactory::Traits{tr("Request"), PanelFactory::Place::left, 20}; }

    explicit RequestPanel(Session& session);

private:
    /// A part's index, or none for the scene.
    using Owner = std::optional<std::size_t>;

    void add_gallery_actions();
    void show_request();
    void add_heading(QFormLayout& form, Owner owner);
    void add_row(QFormLayout& form, Owner owner, Key key, double value, bool is_assumed);
    /// No value removes the field.
    void set(Owner owner, Key key, std::optional<double> value);
    void change(const std::function<void(Request&)>& edit);

    Session& session_;
    QMenu* cases_;
    QWidget* reading_;
    std::optional<Request> shown_;  ///< With the changes that are still being generated.
    bool is_edited_ = false;
};

}  // namespace nearmiss::editor
