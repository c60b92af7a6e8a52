#include "plugins/Actors/Source/add_tool.h"

#include <QToolBar>

#include "plugins/Actors/Source/type_choice.h"

namespace nearmiss::editor {

QString AddTool::hint() const {
    return tr(
        "Click to add an actor, or drag to aim it. It snaps to its lane unless Shift is held. Right-drag "
        "pans.");
}

void AddTool::fill_options(QToolBar& bar) {
    bar.addWidget(type_choice("new_type", [this](ActorType type) { type_ = type; }));
}

void AddTool::activate() {
    session_.playback().seek(0);
    session_.warm_up_traffic();
}

void AddTool::hover(const Pointer& pointer) {
    const ActorState wanted{.position = pointer.position, .speed = usual_speed(type_)};
    preview_ = {.id = free_id(session_.scenario(), type_),
                .type = type_,
                .size = typical_size(type_),
                .start = placer_.settled(session_.snapshot(), type_, wanted,
                                         !pointer.modifiers.testFlag(Qt::ShiftModifier))};
}

bool AddTool::press(const Pointer& pointer) {
    session_.playback().seek(0);
    hover(pointer);
    return true;
}

void AddTool::drag(const Pointer& pointer) {
    preview_->start.heading = heading_of(pointer.position - preview_->start.position);
}

void AddTool::release(const Pointer& /*pointer*/) {
    const Actor added = *std::exchange(preview_, std::nullopt);
    session_.edit(tr("Add Actor"), [&](Scenario& scenario) { scenario.actors.push_back(added); });
    session_.select(added.id);
}

void AddTool::paint(Canvas& canvas) const {
    if (preview_) draw_actor(canvas, *preview_, preview_->start, 0.7);
}

}  // namespace nearmiss::editor
