#include "plugins/Sketching/Source/sketch_tool.h"

#include <QFileDialog>
#include <QToolBar>

#include "editor/widgets/wording.h"
#include "plugins/Sketching/Source/path_edits.h"
#include "plugins/Sketching/Source/timing_options.h"
#include "runtime/app/files.h"

namespace nearmiss::editor {
namespace {

constexpr double handle_spacing_pixels = 36;
constexpr double bend_reach_pixels = 90;
// A path with points further apart than this was clicked, and each point is then moved alone.
constexpr double freehand_spacing = 3;

bool is_freehand(const Sketch& sketch) {
    std::size_t short_steps = 0;
    for (std::size_t i = 1; i < sketch.points.size(); ++i) {
        if (distance(sketch.points[i - 1], sketch.points[i]) <= freehand_spacing) ++short_steps;
    }
    return 2 * short_steps > sketch.points.size();
}

}  // namespace

QString SketchTool::hint() const {
    const QString actor = QString::fromStdString(session_.selected_id());
    if (!session_.selected()) return tr("Drag from an actor to draw its path.");
    if (!sketch())
        return tr("Drag from %1 or any other actor to draw its path, or click the points that it should "
                  "pass. Right-drag pans.")
            .arg(actor);
    return tr("Space plays. Drag a point to bend the path of %1, click to extend it, Ctrl+click to remove a "
              "point, or draw it anew.")
        .arg(actor);
}

void SketchTool::fill_options(QToolBar& bar) {
    timing_ = new TimingOptions(session_, [this] { retime(); });
    bar.addWidget(timing_);
    QAction* clear = add_action(bar,
                                {"clear_path",
                                 tr("Clear"),
                                 "delete",
                                 {Qt::Key_Delete, Qt::Key_Backspace},
                                 tr("Remove the path, and let the traffic model drive")},
                                [this] { direct(tr("Clear Path"), {}); });
    QAction* load_path =
        add_action(bar,
                   {"load_path",
                    tr("Load…"),
                    "open",
                    {},
                    tr("Read the path from a CSV file with the columns x, y and optionally time")},
                   [this] { load(); });
    QAction* from_playhead =
        add_action(bar,
                   {"path_from_playhead",
                    tr("From the Playhead"),
                    {},
                    {},
                    tr("Draw a path that starts at the playhead, and keep what the actor does until then")},
                   [this] { starts_at_playhead_ = !starts_at_playhead_; });
    from_playhead->setCheckable(true);
    from_playhead->setChecked(starts_at_playhead_);
    const auto show_path = [=, this] {
        clear->setEnabled(sketch() != nullptr);
        load_path->setEnabled(session_.selected() != nullptr);
        // Without a path, the choice stays for the next one.
        if (sketch()) timing_->show_timing_of(actor_at_start(), *sketch());
    };
    QObject::connect(&session_, &Session::selection_changed, &bar, show_path);
    QObject::connect(&session_.document(), &Document::changed, &bar, show_path);
    QObject::connect(from_playhead, &QAction::triggered, &bar, show_path);
    QObject::connect(&session_.playback(), &Playback::frame_changed, &bar,
                     [this, show_path, shown = sketch()]() mutable {
                         if (std::exchange(shown, sketch()) != sketch()) show_path();
                     });
    show_path();
}

void SketchTool::activate() {
    session_.playback().seek(session_.selected() ? session_.selected()->first_frame : 0);
    session_.warm_up_traffic();
}

/// Of the selected actor's paths, the one that is followed at the playhead, or that starts there.
std::optional<DirectionRef> SketchTool::edited() const {
    std::vector<DirectionRef> paths = directions_of(session_.scenario().story, session_.selected_id());
    const int frame = session_.playback().frame();
    std::erase_if(paths, [&](const DirectionRef& each) {
        if (!std::holds_alternative<Sketch>(*each.direction)) return true;
        const std::optional<int> start = first_start_of(session_.snapshot().rollout, each);
        return starts_at_playhead_ && (!start || std::max(*start, session_.selected()->first_frame) != frame);
    });
    if (paths.empty()) return std::nullopt;
    return current_direction(paths, session_.snapshot().rollout, frame).direction;
}

const Sketch* SketchTool::sketch() const {
    const std::optional<DirectionRef> path = edited();
    return path ? std::get_if<Sketch>(path->direction) : nullptr;
}

DirectionTarget SketchTool::target() const {
    const Actor& actor = *session_.selected();
    if (const auto path = edited()) return target_of(actor.id, *path);
    const int frame = session_.playback().frame();
    return {actor.id, {}, trigger_at(starts_at_playhead_ && frame > actor.first_frame ? frame : 0)};
}

/// The selected actor as if it appeared where and when its path starts.
Actor SketchTool::actor_at_start() const {
    Actor actor = *session_.selected();
    const Rollout& rollout = session_.snapshot().rollout;
    const std::optional<DirectionRef> path = edited();
    const int frame =
        (path ? first_start_of(rollout, *path) : fixed_frame_of({.trigger = target().trigger})).value_or(0);
    const Track* track = rollout.find_track(actor.id);
    if (frame > actor.first_frame && track && track->at(frame)) {
        actor.first_frame = frame;
        actor.start = *track->at(frame);
    }
    return actor;
}

/// Every point that was clicked, or a few of a freehand path, always with the last.
std::vector<std::size_t> SketchTool::handles(double metres_per_pixel) const {
    std::vector<std::size_t> indices;
    if (!sketch()) return indices;
    const std::vector<Vec2>& points = sketch()->points;
    const double spacing = is_freehand(*sketch()) ? handle_spacing_pixels * metres_per_pixel : 0;
    const Vec2 start = actor_at_start().start.position;
    for (std::size_t i = points.size(); i-- > 0;) {
        const bool clear_of_start = distance(points[i], start) >= spacing;
        if (indices.empty() || (clear_of_start && distance(points[i], points[indices.back()]) >= spacing))
            indices.push_back(i);
    }
    return indices;
}

std::optional<std::size_t> SketchTool::handle_at(const Pointer& pointer) const {
    for (const std::size_t index : handles(pointer.metres_per_pixel)) {
        if (distance(sketch()->points[index], pointer.position) <= pointer.reach()) return index;
    }
    return {};
}

void SketchTool::hover(const Pointer& pointer) {
    hovered_ = handle_at(pointer);
}

bool SketchTool::press(const Pointer& pointer) {
    session_.playback().pause();
    const bool through_actors = pointer.modifiers.testFlag(Qt::ShiftModifier);
    const auto figure =
        through_actors ? std::nullopt : session_.figure_near(pointer.position, pointer.reach() / 2);
    if (const auto handle = handle_at(pointer)) {
        gesture_ = Bend{*handle, pointer.position, sketch()->points};
    } else if (figure) {
        session_.select(figure->actor->id);
        gesture_ = stroke_from(*figure);
    } else if (session_.selected()) {
        gesture_ = Stroke{{actor_at_start().start.position, pointer.position}};
    }
    return !std::holds_alternative<std::monostate>(gesture_);
}

/// It begins with the way that the actor has come, so that drawing can start at any moment.
SketchTool::Stroke SketchTool::stroke_from(const Figure& figure) const {
    Stroke stroke{.from_actor = true};
    const int now = session_.playback().frame();
    for (int frame = std::clamp(actor_at_start().first_frame, figure.track->first_frame, now); frame <= now;
         ++frame) {
        stroke.points.push_back(figure.track->at(frame)->position);
    }
    return stroke;
}

void SketchTool::drag(const Pointer& pointer) {
    follow(pointer);
    const auto draft = drafted();
    if (!draft) return;
    session_.try_out(
        [target = target(), draft](Scenario& scenario) { set_direction(scenario, target, *draft); });
}

void SketchTool::follow(const Pointer& pointer) {
    if (auto* stroke = std::get_if<Stroke>(&gesture_)) {
        // The press may have been anywhere on the actor, and the path should not start with a hook.
        const auto figure = session_.figure_near(pointer.position, 0);
        const bool still_on_actor =
            figure && figure->actor == session_.selected() && figure->state.position == stroke->points.back();
        if (!still_on_actor) stroke->points.push_back(pointer.position);
    } else if (auto* bend = std::get_if<Bend>(&gesture_);
               bend && sketch() && bend->index < sketch()->points.size()) {
        const double reach =
            is_freehand(*sketch()) ? bend_reach_pixels * pointer.metres_per_pixel : pointer.metres_per_pixel;
        bend->points = bent(sketch()->points, bend->index, pointer.position - bend->grabbed, reach);
    }
}

/// What the drag has made so far, if that is a path.
std::optional<Sketch> SketchTool::drafted() const {
    if (!session_.selected()) return {};
    if (const auto* stroke = std::get_if<Stroke>(&gesture_)) {
        std::vector<Vec2> points = path_of_stroke(stroke->points);
        if (!points.empty()) return timing_->timed(actor_at_start(), std::move(points));
    }
    const auto* bend = std::get_if<Bend>(&gesture_);
    if (!bend || !sketch() || sketch()->points.size() != bend->points.size()) return {};
    return timed_alike({bend->points, sketch()->times});
}

/// An edit of the present path gets new times, unless those came from a file.
Sketch SketchTool::timed_alike(Sketch changed) const {
    const Actor actor = actor_at_start();
    return timing_->made(actor, *sketch()) ? timing_->timed(actor, std::move(changed.points)) : changed;
}

void SketchTool::release(const Pointer& pointer) {
    if (pointer.dragged) follow(pointer);
    const auto draft = pointer.dragged ? drafted() : std::nullopt;
    const auto gesture = std::exchange(gesture_, {});
    const auto* stroke = std::get_if<Stroke>(&gesture);
    const auto* bend = std::get_if<Bend>(&gesture);
    if (draft) return direct(stroke ? tr("Draw Path") : tr("Bend Path"), *draft);
    if (pointer.dragged || !session_.selected()) return;
    if (stroke && !stroke->from_actor) add_point(stroke->points.back());
    if (bend && pointer.modifiers.testFlag(Qt::ControlModifier)) remove_point(bend->index);
}

void SketchTool::add_point(Vec2 point) {
    std::vector<Vec2> points = sketch() ? sketch()->points : std::vector<Vec2>();
    points.push_back(point);
    direct(tr("Add Point"), timing_->timed(actor_at_start(), std::move(points)));
}

void SketchTool::remove_point(std::size_t index) {
    if (!sketch() || index >= sketch()->points.size()) return;
    // Where the actor stands for a while, the point is there more than once.
    Sketch rest;
    for (std::size_t i = 0; i < sketch()->points.size(); ++i) {
        if (sketch()->points[i] == sketch()->points[index]) continue;
        rest.points.push_back(sketch()->points[i]);
        if (!sketch()->times.empty()) rest.times.push_back(sketch()->times[i]);
    }
    if (rest.points.empty()) return direct(tr("Clear Path"), {});
    direct(tr("Remove Point"), timed_alike(std::move(rest)));
}

void SketchTool::abandon() {
    gesture_ = {};
    hovered_.reset();
}

void SketchTool::retime() {
    if (sketch()) direct(tr("Time Path"), timing_->timed(actor_at_start(), sketch()->points));
}

void SketchTool::load() {
    const QString file =
        QFileDialog::getOpenFileName(timing_, tr("Load Path"), {}, tr("Paths (*.csv);;All files (*)"));
    if (file.isEmpty()) return;
    session_.edit(tr("Load Path"), [&](Scenario& scenario) {
        set_direction(scenario, target(), open_sketch(session_.host(), path_of(file)));
    });
}

void SketchTool::direct(const QString& title, const Direction& direction) {
    hovered_.reset();
    session_.edit(title, [&](Scenario& scenario) { set_direction(scenario, target(), direction); });
}

void SketchTool::paint(Canvas& canvas) const {
    if (session_.playback().playing()) return;
    const Pen draft{palette::sketch, 2.5};
    const auto* bend = std::get_if<Bend>(&gesture_);
    if (const auto* stroke = std::get_if<Stroke>(&gesture_)) {
        const bool extending = sketch() && !stroke->from_actor && stroke->points.size() == 2;
        if (!extending) canvas.line(stroke->points, draft);
    }
    if (bend) canvas.line(bend->points, draft);
    for (const std::size_t index : handles(1 / canvas.view().scale)) {
        const bool moved = bend && index < bend->points.size();
        canvas.dot(moved ? bend->points[index] : sketch()->points[index], index == hovered_ ? 6 : 4,
                   palette::text, {palette::sketch, 1.5});
    }
}

}  // namespace nearmiss::editor
