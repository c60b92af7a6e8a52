#pragma once

#include <QIcon>
#include <QKeySequence>
#include <memory>
#include <string_view>

#include "editor/session/session.h"

class QToolBar;

namespace nearmiss::editor {

/// The mouse over the viewport.
struct Pointer {
    Vec2 position;
    double metres_per_pixel = 1;
    Qt::KeyboardModifiers modifiers;
    bool dragged = false;  ///< It has moved further since the press than a click does.

    /// How near a click has to come to what it aims at, in metres.
    double reach() const { return 7 * metres_per_pixel; }
};

/// What the left button does in the viewport while the tool is chosen. The viewport repaints after each call.
class Tool {
public:
    virtual ~Tool() = default;

    /// What the user can do now, for the status bar.
    virtual QString hint() const = 0;
    /// Called once. The bar is shown, and its actions' shortcuts work, while the tool is chosen.
    virtual void fill_options(QToolBar& /*bar*/) {}
    virtual void activate() {}

    virtual void hover(const Pointer& /*pointer*/) {}
    /// Returns whether a gesture starts. If none does, dragging pans the view.
    virtual bool press(const Pointer& pointer) = 0;
    virtual void drag(const Pointer& /*pointer*/) {}
    virtual void release(const Pointer& /*pointer*/) {}
    /// Drops the gesture and whatever follows the mouse, without an edit.
    virtual void abandon() {}

    /// Draws on top of everything else.
    virtual void paint(Canvas& /*canvas*/) const {}
};

/// Makes a tool for each window.
class ToolFactory {
public:
    static constexpr std::string_view point = "tool";

    struct Traits {
        QString title;
        QString description;
        QIcon icon;
        QKeySequence shortcut;
        Qt::CursorShape cursor = Qt::ArrowCursor;
        int order = 0;  ///< The lowest comes first, and is chosen at the start.
    };

    virtual ~ToolFactory() = default;
    virtual Traits traits() const = 0;
    virtual std::unique_ptr<Tool> make(Session& session) const = 0;
};

/// For a tool that is made from the session alone, and has a static `traits()`.
template <class Made>
class ToolFactoryOf final : public ToolFactory {
public:
    Traits traits() const override { return Made::traits(); }
    std::unique_ptr<Tool> make(Session& session) const override { return std::make_unique<Made>(session); }
};

}  // namespace nearmiss::editor
