#pragma once

#include <QCoreApplication>
#include <QToolBar>
#include <optional>

#include "editor/extension/tool.h"
#include "editor/widgets/theme.h"
#include "plugins/Actors/Source/placement.h"
#include "plugins/Actors/Source/type_choice.h"

namespace nearmiss::editor {

/// Adds an actor where the user clicks. Dragging sets its heading.
class AddTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(AddTool)

public:
    static auto traits() {
        return ToolFactory::Traits{tr("Add"), tr("Add actors"), themed_icon("add"),
                                   Qt::Key_A, Qt::CrossCursor,  20};
    }

    explicit AddTool(Session& session) : session_(session) {}

    QString hint() const override {
        return tr(
            "Click to add an actor, or drag to aim it. It snaps to its lane unless Shift is held. Right-drag "
            "pans.");
    }

    void fill_options(QToolBar& bar) override {
        bar.addWidget(type_choice("new_type", [this](ActorType type) { type_ = type; }));
    }

    void activate() override {
        session_.playback().seek(0);
        session_.warm_up_traffic();
    }

    void hover(const Pointer& pointer) override {
        const ActorState wanted{.position = pointer.position, .speed = usual_speed(type_)};
        preview_ = {.id = free_id(session_.scenario(), type_),
                    .type = type_,
                    .size = typical_size(type_),
                    .start = placer_.settled(session_.snapshot(), type_, wanted,
                                             !pointer.modifiers.testFlag(Qt::ShiftModifier))};
    }

    bool press(const Pointer& pointer) override {
        session_.playback().seek(0);
        hover(pointer);
        return true;
    }

    void drag(const Pointer& pointer) override {
        preview_->start.heading = heading_of(pointer.position - preview_->start.position);
    }

    void release(const Pointer& /*pointer*/) override {
        const Actor added = *std::exchange(preview_, std::nullopt);
        session_.edit(tr("Add Actor"), [&](Scenario& scenario) { scenario.actors.push_back(added); });
        session_.select(added.id);
    }

    void abandon() override { preview_.reset(); }

    void paint(Canvas& canvas) const override {
        if (preview_) draw_actor(canvas, *preview_, preview_->start, 0.7);
    }

private:
    Session& session_;
    Placer placer_;
    ActorType type_ = ActorType::car;
    std::optional<Actor> preview_;
};

}  // namespace nearmiss::editor
