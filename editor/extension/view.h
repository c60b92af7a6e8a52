#pragma once

#include <QIcon>
#include <QKeySequence>
#include <QWidget>
#include <string_view>

#include "editor/session/session.h"

namespace nearmiss::editor {

/// Makes another view of the scenario, which is shown in place of the bird's-eye view or beside it.
class ViewFactory {
public:
    static constexpr std::string_view point = "view";

    struct Traits {
        QString title;
        QIcon icon;
        QKeySequence shortcut;
        int order = 0;
    };

    virtual ~ViewFactory() = default;
    virtual Traits traits() const = 0;
    /// Called when the view is first asked for. The window takes the widget.
    virtual QWidget* make(Session& session) const = 0;
    /// Whether it should come up by itself, beside the bird's-eye view, when this scenario does.
    virtual bool suits(const Scenario& /*scenario*/) const { return false; }
};

}  // namespace nearmiss::editor
