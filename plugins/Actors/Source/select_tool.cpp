#include "plugins/Actors/Source/select_tool.h"

#include <QToolBar>

#include "editor/widgets/controls.h"
#include "plugins/Actors/Source/clipboard.h"

namespace nearmiss::editor {
namespace {

Vec2 turning_handle(const Actor& actor, const ActorState& start, double metres_per_pixel) {
    constexpr double stalk_pixels = 22;
    return start.pose() * Vec2{actor.size.length / 2 + stalk_pixels * metres_per_pixel, 0};
}

void start_from(Scenario& scenario, const std::map<std::string, ActorState>& starts) {
    for (const auto& [id, start] : starts) scenario.actor(id).start = start;
}

}  // namespace

QString SelectTool::hint() const {
    if (session_.scenario().road.roads.empty() && session_.scenario().actors.empty())
        return tr("Describe a scene above and press Enter, or press R to draw a road.");
    if (session_.scenario().actors.empty())
        return tr("Describe the traffic above and press Enter, or press A to add actors yourself.");
    if (!session_.selected())
        return tr(
            "Space plays. Click an actor to select it; Ctrl+click or Ctrl+drag selects more. Drag to pan, "
            "and scroll to zoom.");
    return tr("Space plays. S draws a path for %1. Drag its start to move it (Shift: without snapping), or "
              "the dot to turn it.")
        .arg(QString::fromStdString(session_.selected_id()));
}

void SelectTool::fill_options(QToolBar& bar) {
    QAction* lock = add_action(bar,
                               {"lock",
                                tr("Lock"),
                                "lock",
                                {Qt::Key_K},
                                tr("Keep these actors, and the road, when generating again")},
                               [this] { toggle_lock(); });
    lock->setCheckable(true);
    const std::array actions{lock,
                             add_action(bar,
                                        {"duplicate",
                                         tr("Duplicate"),
                                         "duplicate",
                                         {Qt::CTRL | Qt::Key_D},
                                         tr("Add a copy behind each selected actor, without its events")},
                                        [this] { duplicate(); }),
                             add_action(bar,
                                        {"delete",
                                         tr("Delete"),
                                         "delete",
                                         {Qt::Key_Delete, Qt::Key_Backspace},
                                         tr("Delete the selected actors")},
                                        [this] { delete_selected_actors(session_); })};
    const auto follow = [this, actions, lock] {
        for (QAction* action : actions) action->setEnabled(session_.selected() != nullptr);
        lock->setChecked(session_.selected() && session_.selected()->locked);
    };
    QObject::connect(&session_, &Session::selection_changed, &bar, follow);
    QObject::connect(&session_.document(), &Document::changed, &bar, follow);
    follow();
}

bool SelectTool::press(const Pointer& pointer) {
    pointer_.reset();
    if (pointer.modifiers.testFlag(Qt::ControlModifier)) {
        band_ = {pointer.position, pointer.position};
        return true;
    }
    const auto figure = session_.figure_near(pointer.position, pointer.reach());
    const Actor* actor = session_.selected();
    const bool turns =
        actor && distance(pointer.position, turning_handle(*actor, actor->start, pointer.metres_per_pixel)) <=
                     pointer.reach();
    if (figure && !turns && !session_.is_selected(figure->actor->id)) session_.select(figure->actor->id);
    const bool moves = std::ranges::any_of(session_.selection(), [&](const std::string& id) {
        const Actor& each = session_.scenario().actor(id);
        return clearance(box_of(each.size, each.start), Box{{pointer.position}}) <= pointer.reach();
    });
    if (turns || moves) gesture_ = {turns, pointer.position};
    return gesture_.has_value();
}

void SelectTool::drag(const Pointer& pointer) {
    if (band_) band_->back() = pointer.position;
    if (!gesture_ || !session_.selected()) return;
    session_.playback().seek(session_.selected()->first_frame);
    for (const std::string& id :
         gesture_->turns ? std::vector{session_.selected_id()} : session_.selection()) {
        const Actor& actor = session_.scenario().actor(id);
        ActorState& start = gesture_->starts[id] = actor.start;
        if (gesture_->turns) {
            start.heading = heading_of(pointer.position - start.position);
        } else {
            start.position = start.position + (pointer.position - gesture_->grabbed);
            start = placer_.settled(session_.snapshot(), actor.type, start,
                                    !pointer.modifiers.testFlag(Qt::ShiftModifier));
        }
    }
    session_.try_out([starts = gesture_->starts](Scenario& scenario) { start_from(scenario, starts); });
}

void SelectTool::release(const Pointer& pointer) {
    const auto figure = session_.figure_near(pointer.position, pointer.reach());
    const auto gesture = std::exchange(gesture_, std::nullopt);
    if (const auto band = std::exchange(band_, std::nullopt)) {
        if (pointer.dragged) return select_within(*band);
        if (figure) session_.toggle_selected(figure->actor->id);
    } else if (gesture && pointer.dragged) {
        session_.edit(gesture->turns ? tr("Turn Actor") : tr("Move Actors"),
                      [&](Scenario& scenario) { start_from(scenario, gesture->starts); });
    } else if (gesture && figure && !gesture->turns) {
        session_.select(figure->actor->id);
    }
}

void SelectTool::abandon() {
    gesture_.reset();
    band_.reset();
    pointer_.reset();
}

void SelectTool::select_within(const std::array<Vec2, 2>& corners) {
    Extent band;
    for (const Vec2 corner : corners) band.add(corner);
    std::vector<std::string> ids;
    for (const Figure& figure : session_.figures()) {
        if (band.holds(figure.state.position)) ids.push_back(figure.actor->id);
    }
    session_.select_all(std::move(ids));
}

void SelectTool::toggle_lock() {
    const bool locks = !session_.selected()->locked;
    session_.annotate(locks ? tr("Lock") : tr("Unlock"), [&](Scenario& scenario) {
        for (const std::string& id : session_.selection()) scenario.actor(id).locked = locks;
    });
}

void SelectTool::duplicate() {
    std::vector<std::string> copies;
    session_.edit(tr("Duplicate Actors"), [&](Scenario& scenario) {
        for (const std::string& id : session_.selection()) {
            Actor copy = scenario.actor(id);
            copy.id = copies.emplace_back(free_id(scenario, copy.type));
            copy.towed_by.clear();
            copy.start = placer_.beside(session_.snapshot(), scenario.actors, copy);
            scenario.actors.push_back(copy);
        }
    });
    session_.select_all(copies);
    if (const Actor* last = session_.selected()) session_.playback().seek(last->first_frame);
}

void SelectTool::paint(Canvas& canvas) const {
    if (band_) {
        const auto [a, b] = *band_;
        canvas.polygon(std::array{a, Vec2{a.x, b.y}, b, Vec2{b.x, a.y}}, palette::selection.faded(0.1),
                       {palette::selection});
    }
    const Actor* actor = session_.selected();
    const auto aimed = pointer_ ? session_.figure_near(pointer_->position, pointer_->reach()) : std::nullopt;
    if (aimed && !session_.is_selected(aimed->actor->id))
        draw_frame(canvas, *aimed, palette::text.faded(0.7));
    if (!actor || session_.playback().playing()) return;
    const auto start_of = [this](const Actor& each) {
        return gesture_ && gesture_->starts.contains(each.id) ? gesture_->starts.at(each.id) : each.start;
    };
    for (const std::string& id : session_.selection()) {
        const Actor& each = session_.scenario().actor(id);
        const bool absent = !session_.snapshot().rollout.find_track(id);
        if (absent || start_of(each) != each.start || session_.playback().frame() != each.first_frame)
            draw_actor(canvas, each, start_of(each), gesture_ ? 0.8 : 0.3);
    }
    const ActorState start = start_of(*actor);
    const Vec2 handle = turning_handle(*actor, start, 1 / canvas.view().scale);
    canvas.line(std::array{start.pose() * Vec2{actor->size.length / 2, 0}, handle},
                {palette::selection, 1.5});
    canvas.dot(handle, 4, palette::selection, {palette::ink});
}

}  // namespace nearmiss::editor
