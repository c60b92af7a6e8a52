#pragma once

#include <QCoreApplication>
#include <optional>

#include "editor/extension/tool.h"
#include "plugins/Actors/Source/placement.h"

namespace nearmiss::editor {

/// Adds an actor where the user clicks. Dragging sets its heading.
class AddTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(AddTool)

public:
    explicit AddTool(Session& session) : session_(session) {}

    QString hint() const override;
    void fill_options(QToolBar& bar) override;
    void activate() override;
    void hover(const Pointer& pointer) override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void abandon() override { preview_.reset(); }
    void paint(Canvas& canvas) const override;

private:
    Session& session_;
    Placer placer_;
    ActorType type_ = ActorType::car;
    std::optional<Actor> preview_;
};

}  // namespace nearmiss::editor
