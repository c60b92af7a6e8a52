#pragma once

#include <QWidget>
#include <string_view>

#include "editor/session/session.h"

namespace nearmiss::editor {

/// Makes the content of a dock for each window. The dock's place is remembered under the registered name.
class PanelFactory {
public:
    static constexpr std::string_view point = "panel";

    /// Panels with the same place start as tabs.
    enum class Place { left, upper_right, lower_right, bottom };

    struct Traits {
        QString title;
        Place place = Place::lower_right;
        int order = 0;  ///< The lowest is the tab in front.
    };

    virtual ~PanelFactory() = default;
    virtual Traits traits() const = 0;
    /// The window takes the widget, and deletes it before the session. The widget's actions join the
    /// Scenario menu, or the Edit menu if they cut, copy or paste, so that their keys work while it is
    /// hidden.
    virtual QWidget* make(Session& session) const = 0;
};

/// For a widget that is made from the session alone, and has a static `traits()`.
template <class Made>
class PanelFactoryOf final : public PanelFactory {
public:
    Traits traits() const override { return Made::traits(); }
    QWidget* make(Session& session) const override { return new Made(session); }
};

}  // namespace nearmiss::editor
