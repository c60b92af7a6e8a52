#include "plugins/Actors/Source/select_tool.h"

#include <QToolBar>

#include "editor/widgets/controls.h"

namespace nearmiss::editor {
namespace {

Vec2 turning_handle(const Actor& actor, const ActorState& start, double metres_per_pixel) {
    constexpr double stalk_pixels = 22;
    return start.pose() * Vec2{actor.size.length / 2 + stalk_pixels * metres_per_pixel, 0};
}

}  // namespace

QString SelectTool::hint() const {
    if (session_.scenario().actors.empty())
        return tr("Describe the traffic above and press Enter, or press A to add actors yourself.");
    if (!session_.selected())
        return tr("Space plays. Click an actor to select it. Drag to pan, and scroll to zoom.");
    return tr("Space plays. S draws a path for %1. Drag its start to move it (Shift: without snapping), or "
              "the dot to turn it.")
        .arg(QString::fromStdString(session_.selected_id()));
}

void SelectTool::fill_options(QToolBar& bar) {
    const std::array actions{
        add_action(bar,
                   {"duplicate",
                    tr("Duplicate"),
                    "duplicate",
                    {Qt::CTRL | Qt::Key_D},
                    tr("Add a copy of the actor behind it")},
                   [this] { duplicate(); }),
        add_action(
            bar,
            {"delete", tr("Delete"), "delete", {Qt::Key_Delete, Qt::Key_Backspace}, tr("Delete the actor")},
            [this] { remove(); })};
    const auto follow = [this, actions] {
        for (QAction* action : actions) action->setEnabled(session_.selected() != nullptr);
    };
    QObject::connect(&session_, &Session::selection_changed, &bar, follow);
    follow();
}

bool SelectTool::press(const Pointer& pointer) {
    pointer_.reset();
    const auto figure = session_.figure_near(pointer.position, pointer.reach());
    const Actor* actor = session_.selected();
    const bool turns =
        actor && distance(pointer.position, turning_handle(*actor, actor->start, pointer.metres_per_pixel)) <=
                     pointer.reach();
    if (figure && !turns) session_.select(figure->actor->id);
    actor = session_.selected();
    if (!actor) return false;
    const bool moves =
        clearance(box_of(actor->size, actor->start), Box{{pointer.position}}) <= pointer.reach();
    if (turns || moves) gesture_ = {turns, actor->start.position - pointer.position, actor->start};
    return gesture_.has_value();
}

void SelectTool::drag(const Pointer& pointer) {
    if (!gesture_ || !session_.selected()) return;
    const Actor& actor = *session_.selected();
    session_.playback().seek(actor.first_frame);
    ActorState start = actor.start;
    if (gesture_->turns) {
        start.heading = heading_of(pointer.position - start.position);
    } else {
        start.position = pointer.position + gesture_->grip;
        start = placer_.settled(session_.snapshot(), actor.type, start,
                                !pointer.modifiers.testFlag(Qt::ShiftModifier));
    }
    gesture_->start = start;
    session_.try_out([id = actor.id, start](Scenario& scenario) { scenario.actor(id).start = start; });
}

void SelectTool::release(const Pointer& pointer) {
    const auto gesture = std::exchange(gesture_, std::nullopt);
    if (!gesture || !pointer.dragged) return;
    session_.edit(gesture->turns ? tr("Turn Actor") : tr("Move Actor"),
                  [&](Scenario& scenario) { scenario.actor(session_.selected_id()).start = gesture->start; });
}

void SelectTool::abandon() {
    gesture_.reset();
    pointer_.reset();
}

void SelectTool::duplicate() {
    Actor copy = *session_.selected();
    copy.id = free_id(session_.scenario(), copy.type);
    copy.start = placer_.beside(session_.snapshot(), copy);
    copy.direction = {};
    session_.edit(tr("Duplicate Actor"), [&](Scenario& scenario) { scenario.actors.push_back(copy); });
    session_.reveal(copy.id, copy.first_frame);
}

void SelectTool::remove() {
    session_.edit(tr("Delete Actor"), [&](Scenario& scenario) {
        std::erase_if(scenario.actors,
                      [&](const Actor& actor) { return actor.id == session_.selected_id(); });
    });
}

void SelectTool::paint(Canvas& canvas) const {
    const Actor* actor = session_.selected();
    const auto aimed = pointer_ ? session_.figure_near(pointer_->position, pointer_->reach()) : std::nullopt;
    if (aimed && aimed->actor != actor) draw_frame(canvas, *aimed, palette::text.faded(0.7));
    if (!actor || session_.playback().playing()) return;
    const ActorState& start = gesture_ ? gesture_->start : actor->start;
    const bool absent = !session_.snapshot().rollout.find_track(actor->id);
    if (absent || start != actor->start || session_.playback().frame() != actor->first_frame) {
        draw_actor(canvas, *actor, start, gesture_ ? 0.8 : 0.3);
    }
    const Vec2 handle = turning_handle(*actor, start, 1 / canvas.view().scale);
    canvas.line(std::array{start.pose() * Vec2{actor->size.length / 2, 0}, handle},
                {palette::selection, 1.5});
    canvas.dot(handle, 4, palette::selection, {palette::ink});
}

}  // namespace nearmiss::editor
