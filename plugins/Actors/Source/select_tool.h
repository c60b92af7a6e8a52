#pragma once

#include <QCoreApplication>
#include <optional>

#include "editor/extension/tool.h"
#include "plugins/Actors/Source/placement.h"

namespace nearmiss::editor {

/// Selects an actor, and moves, turns, duplicates or deletes it. What moves is the actor's start.
class SelectTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(SelectTool)

public:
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
        Vec2 grip;  ///< From the mouse to the actor's centre.
        ActorState start;
    };

    void duplicate();
    void remove();

    Session& session_;
    Placer placer_;
    std::optional<Pointer> pointer_;
    std::optional<Gesture> gesture_;
};

}  // namespace nearmiss::editor
