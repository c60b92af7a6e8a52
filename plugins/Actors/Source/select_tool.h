#pragma once

#include <QCoreApplication>
#include <map>
#include <optional>

#include "editor/extension/tool.h"
#include "editor/widgets/theme.h"
#include "plugins/Actors/Source/placement.h"

namespace nearmiss::editor {

/// Selects actors, and moves, turns, locks, duplicates or deletes them. What moves is an actor's start.
class SelectTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(SelectTool)

public:
    static auto traits() {
        return ToolFactory::Traits{tr("Select"),          tr("Select, move and turn actors"),
                                   themed_icon("select"), Qt::Key_V,
                                   Qt::ArrowCursor,       0};
    }

    explicit SelectTool(Session& session) : session_(session) {}

    QString hint() const override;
    void fill_options(QToolBar& bar) override;
    void hover(const Pointer& pointer) override { pointer_ = pointer; }
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void abandon() override;
    void paint(Canvas& canvas) const override;

private:
    struct Gesture {
        bool turns = false;
        Vec2 grabbed;
        std::map<std::string, ActorState> starts;
    };

    void select_within(const std::array<Vec2, 2>& corners);
    void toggle_lock();
    void duplicate();

    Session& session_;
    Placer placer_;
    std::optional<Pointer> pointer_;
    std::optional<Gesture> gesture_;
    std::optional<std::array<Vec2, 2>> band_;  ///< Opposite corners of the rectangle that selects.
};

}  // namespace nearmiss::editor
