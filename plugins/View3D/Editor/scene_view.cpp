#include "plugins/View3D/Editor/scene_view.h"

#include <QComboBox>
#include <QMouseEvent>
#include <QToolButton>
#include <QVBoxLayout>

#include <Qt3DExtras/Qt3DWindow>
#include <Qt3DRender/QRenderSettings>

#include "editor/widgets/controls.h"
#include "editor/widgets/language.h"
#include "runtime/app/scenery/editing.h"
#include "runtime/road/scenery_solids.h"
#include "runtime/scenario/story/directions.h"

namespace nearmiss::editor {
namespace {

using namespace view3d;

constexpr double mark_lift = 0.16, mark_width = 0.1;

void add_outline(Mesh& mesh, std::span<const Vec2> corners, double z) {
    for (std::size_t i = 0; i < corners.size(); ++i)
        mesh.add_tube(raised(corners[i], z), raised(corners[(i + 1) % corners.size()], z), mark_width / 2,
                      mark_width / 2, {palette::selection, Finish::marker}, 4);
}

void add_outline(Mesh& mesh, const SceneryObject& object) {
    if (object.width > 0 && traits_of(object.kind).form == SceneryForm::round) {
        for (const Prism& solid : solids_of(object))
            add_outline(mesh, solid.footprint, solid.bottom + mark_lift);
        return;
    }
    for (const double height : {mark_lift, object.height})
        add_outline(mesh, outline_of(object).corners, object.z + height);
}

/// A little larger than the actor, so that it shows, and so that a pedestrian can be hit from afar.
std::array<Vec2, 4> corners_around(const Actor& actor, const Pose& pose) {
    constexpr double slack = 0.3;
    return corners_of({pose, actor.size.length + 2 * slack, actor.size.width + 2 * slack});
}

Pose pose_of(const Body& body) {
    return {body.pose.position.ground(), heading_of(body.pose.forward.ground())};
}

void add_way_ahead(Mesh& mesh, const Track& track, int frame, Colour colour) {
    constexpr double spacing = 0.5;
    std::vector<Vec3> way;
    for (int later = std::max(frame + 1, track.first_frame); later < track.end_frame(); ++later) {
        const ActorState& state = *track.at(later);
        if (way.empty() || distance(state.position, way.back().ground()) > spacing)
            way.push_back(raised(state.position, state.z + mark_lift));
    }
    mesh.add_ribbon(way, mark_width, {colour, Finish::marker});
}

void start_from(Scenario& scenario, const std::map<std::string, ActorState>& starts) {
    for (const auto& [id, start] : starts) scenario.actor(id).start = start;
}

}  // namespace

SceneView::SceneView(Session& session) : session_(session), camera_(new QComboBox) {
    setFocusPolicy(Qt::StrongFocus);
    auto* window = new Qt3DExtras::Qt3DWindow(nullptr, Qt3DRender::API::OpenGL);
    window_ = window;
    window->setObjectName("scene");
    // The keys stay with the editor's window.
    window->setFlag(Qt::WindowDoesNotAcceptFocus);
    window->renderSettings()->setRenderPolicy(Qt3DRender::QRenderSettings::OnDemand);
    window->installEventFilter(this);
    graph_.emplace(window);
    window->setActiveFrameGraph(graph_->frame_graph());
    window->setRootEntity(graph_->root());

    QWidget* container = createWindowContainer(window);
    container->setObjectName("screen");
    container->setFocusPolicy(Qt::NoFocus);
    container->setMinimumSize(200, 150);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(container, 1);
    column->addWidget(make_bar());

    const auto frame_action = [this] {
        needs_framing_ = true;
        redraw();
    };
    connect(&session.document(), &Document::changed, this, [this] {
        move_.reset();
        redraw();
    });
    connect(&session.playback(), &Playback::moved, this, &SceneView::redraw);
    connect(&session.preview(), &Preview::changed, this, &SceneView::redraw);
    connect(&session, &Session::selection_changed, this, &SceneView::redraw);
    connect(&session, &Session::scene_changed, this, frame_action);
    connect(&session, &Session::revealed, this, frame_action);
    for (const CameraMode camera : {CameraMode::chase, CameraMode::driver}) reset_camera(camera);
}

QWidget* SceneView::make_bar() {
    camera_->setObjectName("camera");
    camera_->setFocusPolicy(Qt::TabFocus);
    camera_->addItems({tr("Orbit"), tr("Chase"), tr("Driver")});
    camera_->setToolTip(tr("The camera. Chase and Driver go with the selected actor  (O)"));
    connect(camera_, &QComboBox::currentIndexChanged, this, &SceneView::redraw);
    add_action(*this, {"next_camera", tr("Next Camera"), {}, {Qt::Key_O}},
               [this] { camera_->setCurrentIndex((camera_->currentIndex() + 1) % camera_->count()); });
    auto* button = new QToolButton;
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setDefaultAction(add_action(
        *this, {"export_3d", tr("Export…"), "export", {}, tr("Export this view as a picture or a video")},
        [this] {
            Q_EMIT session_.export_wanted("3d", {.frame = session_.playback().frame(),
                                                 .rig = {{.actor = subject()}},
                                                 .viewpoint = Viewpoint{mode(), aim()}});
        }));
    advice_ = plain_label();
    advice_->setObjectName("advice_3d");
    advice_->setEnabled(false);
    advice_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(4, 3, 4, 3);
    row->addWidget(camera_);
    row->addWidget(advice_, 1);
    row->addWidget(button);
    return bar;
}

CameraMode SceneView::mode() const {
    return static_cast<CameraMode>(camera_->currentIndex());
}

Vec2 SceneView::screen_size() const {
    return {std::max(1.0, 1.0 * window_->width()), std::max(1.0, 1.0 * window_->height())};
}

std::string SceneView::subject() const {
    return world_.body_of(session_.selected_id(), time()) ? session_.selected_id() : std::string(ego_id);
}

void SceneView::follow_document() {
    if (shown_ == session_.document().snapshot()) return;
    const std::vector<std::string> known = world_.problems();
    shown_ = session_.document().snapshot();
    world_.set(shown_->scenario, shown_->rollout, shown_->road,
               session_.document().origin().file.parent_path());
    if (!world_.problems().empty() && world_.problems() != known)
        Q_EMIT session_.failed(tr("A 3D model could not be shown"), translated(world_.problems().front()));
}

void SceneView::reset_camera(CameraMode camera) {
    const auto body = shown_ ? world_.body_of(subject(), time()) : std::nullopt;
    Aim& reset = aims_[static_cast<std::size_t>(camera)] =
        usual_aim(camera, body, session_.snapshot().road->extent());
    if (shown_ && !body) reset.centre.z = world_.terrain().height_at(reset.centre.ground());
}

void SceneView::redraw() {
    if (!isVisible()) return;
    follow_document();
    if (std::exchange(needs_framing_, false)) {
        reset_camera(CameraMode::orbit);
        shot_ = orbit_shot(aims_.front());
    }
    // A camera whose actor is absent stays where it was.
    if (!move_ || !has_dragged_) shot_ = world_.shot_at(time(), mode(), aim(), subject()).value_or(shot_);
    const double aspect = screen_size().x / screen_size().y;
    Picture picture = world_.picture_at(time(), shot_, aspect, mode() == CameraMode::driver ? subject() : "");
    if (mode() != CameraMode::driver) add_marks(picture);
    graph_->show(picture, aspect);

    const QString credit = QString::fromStdString(shown_->scenario.road.credit);
    advice_->setText((credit.isEmpty() ? credit : credit + "   ") +
                     (mode() == CameraMode::driver
                          ? tr("Drag to look around. A double click looks ahead.")
                          : tr("Drag turns, and right-drag pans. Select a thing to move it.")));
}

void SceneView::add_marks(Picture& picture) const {
    const auto directed = directed_actors(shown_->scenario.story);
    const Rollout& rollout =
        move_ && session_.preview().rollout() ? *session_.preview().rollout() : shown_->rollout;
    for (const Body& body : world_.bodies_at(time())) {
        const std::string& id = body.actor->id;
        const bool is_selected = session_.is_selected(id), is_moved = move_ && move_->starts.contains(id);
        if (is_moved) {
            const ActorState& start = move_->starts.at(id);
            for (const double height : {mark_lift, body.actor->size.height})
                add_outline(picture.markers, corners_around(*body.actor, start.pose()), start.z + height);
        } else if (is_selected) {
            add_outline(picture.markers, corners_around(*body.actor, pose_of(body)),
                        body.pose.position.z + mark_width);
        }
        if (const Track* track = is_selected || directed.contains(id) ? rollout.find_track(id) : nullptr)
            add_way_ahead(picture.markers, *track, session_.playback().frame(),
                          directed.contains(id) ? palette::sketch : palette::selection);
    }
    const SceneryObject* scenery =
        move_ && move_->scenery ? &*move_->scenery : find_scenery(shown_->scenario.road, picked_scenery_);
    if (scenery) add_outline(picture.markers, *scenery);
}

void SceneView::showEvent(QShowEvent* /*event*/) {
    redraw();
}

std::optional<SceneView::Hit> SceneView::hit_at(Vec2 pixel) const {
    const Vec3 from = shot_.pose.position, ray = shot_.ray_through(pixel, screen_size());
    std::optional<Hit> nearest;
    double least = HUGE_VAL;
    const auto test = [&](std::span<const Vec2> footprint, double bottom, double top,
                          const std::string& actor, const std::string& scenery) {
        const double along = distance_to(footprint, bottom, top, from, ray).value_or(HUGE_VAL);
        if (along < least)
            std::tie(least, nearest) = std::pair(along, Hit{actor, scenery, from + along * ray});
    };
    for (const Body& body : world_.bodies_at(time())) {
        const double z = body.pose.position.z;
        test(corners_around(*body.actor, pose_of(body)), z, z + body.actor->size.height + mark_lift,
             body.actor->id, "");
    }
    for (const SceneryObject& object : shown_->scenario.road.scenery) {
        for (const Prism& solid : solids_of(object))
            test(solid.footprint, solid.bottom, solid.top, "", object.id);
    }
    return nearest;
}

void SceneView::press(Vec2 pixel, const QMouseEvent& event) {
    setFocus();
    pressed_pixel_ = pixel;
    has_dragged_ = false;
    move_.reset();
    if (event.buttons() != Qt::LeftButton || mode() == CameraMode::driver || session_.playback().playing())
        return;
    const auto hit = hit_at(pixel);
    if (hit && (hit->actor.empty() ? hit->scenery == picked_scenery_ : session_.is_selected(hit->actor)))
        move_ = {*hit};
}

/// What was grabbed stays under the mouse, at its height. An actor's start moves by as much.
void SceneView::move_to(Vec2 pixel, bool snaps) {
    constexpr double farthest = 1000;
    const Vec3 from = shot_.pose.position, ray = shot_.ray_through(pixel, screen_size()),
               grabbed = move_->grabbed.point;
    const double along = (grabbed.z - from.z) / ray.z;
    if (!(along > 0 && along < farthest + shot_.range)) return;
    const Vec2 shift = (from + along * ray - grabbed).ground();
    if (const SceneryObject* object = find_scenery(shown_->scenario.road, move_->grabbed.scenery)) {
        move_->scenery = moved(*object, {shift});
        return;
    }
    for (const std::string& id : session_.selection()) {
        const Actor& actor = shown_->scenario.actor(id);
        ActorState start = actor.start;
        start.position = start.position + shift;
        move_->starts[id] = placer_.settled(*shown_, actor.type, start, snaps);
    }
    session_.try_out([starts = move_->starts](Scenario& scenario) { start_from(scenario, starts); });
}

void SceneView::drag(Vec2 pixel, const QMouseEvent& event) {
    constexpr double click_slack_pixels = 4;
    has_dragged_ |= distance(pixel, pressed_pixel_) > click_slack_pixels;
    if (!has_dragged_) return;
    if (move_)
        move_to(pixel, !event.modifiers().testFlag(Qt::ShiftModifier));
    else if (event.buttons().testFlag(Qt::LeftButton) || mode() != CameraMode::orbit)
        turn(aim(), mode(), pixel - last_pixel_);
    else
        pan(aim(), pixel - last_pixel_, screen_size().y);
    redraw();
}

void SceneView::release(Vec2 pixel, const QMouseEvent& event) {
    const auto move = std::exchange(move_, std::nullopt);
    if (move && move->scenery) {
        session_.edit(tr("Change Scenery"), [&](Scenario& scenario) {
            picked_scenery_ = put_scenery(scenario.road, *move->scenery);
        });
    } else if (move && !move->starts.empty()) {
        session_.edit(tr("Move Actors"), [&](Scenario& scenario) { start_from(scenario, move->starts); });
    } else if (!has_dragged_ && event.button() == Qt::LeftButton) {
        const Hit hit = hit_at(pixel).value_or(Hit());
        picked_scenery_ = hit.scenery;
        if (!hit.actor.empty())
            event.modifiers().testFlag(Qt::ControlModifier) ? session_.toggle_selected(hit.actor)
                                                            : session_.select(hit.actor);
    }
    redraw();
}

bool SceneView::eventFilter(QObject* /*watched*/, QEvent* event) {
    constexpr double zoom_per_notch = 1.2;
    const QEvent::Type type = event->type();
    if (type == QEvent::Resize) redraw();
    if (!shown_) return false;
    if (type == QEvent::Wheel) {
        const double notches =
            static_cast<QWheelEvent*>(event)->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep};
        zoom(aim(), std::pow(zoom_per_notch, notches));
        redraw();
        return true;
    }
    if (type != QEvent::MouseButtonPress && type != QEvent::MouseMove && type != QEvent::MouseButtonRelease &&
        type != QEvent::MouseButtonDblClick)
        return false;
    const auto& mouse = *static_cast<QMouseEvent*>(event);
    const Vec2 pixel{mouse.position().x(), mouse.position().y()};
    if (type == QEvent::MouseButtonPress) press(pixel, mouse);
    if (type == QEvent::MouseMove && mouse.buttons() != Qt::NoButton) drag(pixel, mouse);
    if (type == QEvent::MouseButtonRelease) release(pixel, mouse);
    if (type == QEvent::MouseButtonDblClick && !move_) {
        reset_camera(mode());
        // The release that follows is no click.
        has_dragged_ = true;
        redraw();
    }
    last_pixel_ = pixel;
    return true;
}

}  // namespace nearmiss::editor
