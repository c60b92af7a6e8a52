#include "plugins/View3D/Source/scene_view.h"

#include <QComboBox>
#include <QMouseEvent>
#include <QToolBar>
#include <QVBoxLayout>

#include "editor/widgets/controls.h"
#include "plugins/View3D/Source/bodies.h"
#include "plugins/View3D/Source/screen.h"
#include "runtime/scenario/story/directions.h"

namespace nearmiss::editor {
namespace {

constexpr double mark_lift = 0.16;

bool is_braking(const Figure& figure, int frame) {
    constexpr double lamp_threshold = 1;
    const ActorState* before = figure.track->at(frame - 1);
    return before && std::abs(before->speed) - std::abs(figure.track->at(frame)->speed) >
                         lamp_threshold * frame_seconds;
}

void add_outline(Mesh& mesh, const Figure& figure) {
    const auto corners =
        corners_of({figure.state.pose(), figure.actor->size.length + 0.8, figure.actor->size.width + 0.8});
    const double z = figure.state.z + mark_lift;
    for (std::size_t i = 0; i < corners.size(); ++i)
        mesh.add_ribbon(std::array{Point{corners[i], z}, Point{corners[(i + 1) % 4], z}}, 0.14,
                        palette::selection, Finish::glowing);
}

void add_way_ahead(Mesh& mesh, const Figure& figure, int frame, Colour colour) {
    std::vector<Point> way{{figure.state.position, figure.state.z + mark_lift}};
    for (const ActorState& state :
         std::span(figure.track->states).subspan(frame + 1 - figure.track->first_frame)) {
        if (distance(state.position, way.back().position) > 0.5)
            way.push_back({state.position, state.z + mark_lift});
    }
    mesh.add_ribbon(way, 0.16, colour, Finish::glowing);
}

}  // namespace

SceneView::SceneView(Session& session) : session_(session), screen_(new Screen), camera_(new QComboBox) {
    setFocusPolicy(Qt::StrongFocus);
    QWidget* container = createWindowContainer(screen_);
    container->setObjectName("screen");
    container->setFocusPolicy(Qt::NoFocus);
    container->setMinimumSize(200, 150);
    screen_->installEventFilter(this);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(container, 1);
    column->addWidget(make_bar());

    connect(&session.document(), &Document::changed, this, &SceneView::redraw);
    connect(&session.playback(), &Playback::moved, this, &SceneView::redraw);
    connect(&session, &Session::selection_changed, this, &SceneView::redraw);
    connect(&session, &Session::scene_changed, this, &SceneView::frame_action);
    connect(&session, &Session::revealed, this, &SceneView::frame_action);
    frame_action();
}

QWidget* SceneView::make_bar() {
    camera_->setObjectName("camera");
    camera_->setFocusPolicy(Qt::TabFocus);
    camera_->addItems({tr("Orbit"), tr("Chase"), tr("Driver")});
    camera_->setToolTip(tr("The camera. Chase and Driver go with the selected actor  (O)"));
    connect(camera_, &QComboBox::currentIndexChanged, this, &SceneView::redraw);
    add_action(*this, {"next_camera", tr("Next Camera"), {}, {Qt::Key_O}},
               [this] { camera_->setCurrentIndex((camera_->currentIndex() + 1) % camera_->count()); });
    QLabel* advice = plain_label(tr("Drag turns, right-drag pans, and a click selects."));
    advice->setEnabled(false);
    advice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(4, 3, 4, 3);
    row->addWidget(camera_);
    row->addWidget(advice, 1);
    return bar;
}

void SceneView::frame_action() {
    constexpr double lead = 10;
    const std::vector<Figure> figures = session_.figures();
    const Extent& road = session_.snapshot().road->extent();
    orbit_ = {{road.empty() ? Vec2{} : road.centre()}, pi / 2, 0.7, 150};
    if (const Figure* subject = subject_among(figures))
        orbit_ = {
            {subject->state.pose() * Vec2{lead, 0}, subject->state.z}, subject->state.heading + 0.6, 0.5, 55};
    redraw();
}

const Figure* SceneView::subject_among(std::span<const Figure> figures) const {
    for (const std::string& id : {session_.selected_id(), std::string(ego_id)}) {
        const auto found =
            std::ranges::find_if(figures, [&](const Figure& figure) { return figure.actor->id == id; });
        if (found != figures.end()) return &*found;
    }
    return nullptr;
}

/// A camera whose actor is absent stays where it was.
void SceneView::aim(const Figure* subject) {
    if (camera_->currentIndex() == orbit) {
        shot_ = orbit_.shot();
    } else if (subject && camera_->currentIndex() == driver) {
        shot_ = driver_shot(*subject);
    } else if (subject) {
        const auto& [actor, track, state] = *subject;
        shot_ = Orbit{{state.position, state.z + actor->size.height},
                      state.heading + chase_.heading,
                      chase_.tilt,
                      chase_.range + actor->size.length / 2}
                    .shot();
    }
}

void SceneView::redraw() {
    if (!isVisible()) return;
    const Snapshot& snapshot = session_.snapshot();
    if (std::exchange(road_, snapshot.road) != snapshot.road)
        screen_->show_mesh(Screen::fixed, landscape_.emplace(snapshot.scenario.road, *snapshot.road).mesh());
    const std::vector<Figure> figures = session_.figures();
    const Figure* subject = subject_among(figures);
    aim(subject);

    const int frame = session_.playback().frame();
    const auto directed_ids = directed_actors(snapshot.scenario.story);
    Mesh mesh(landscape_->origin());
    for (const Figure& figure : figures) {
        if (&figure == subject && camera_->currentIndex() == driver) continue;
        Lamps lamps = figure.track->lamps_at(frame);
        lamps.brake |= is_braking(figure, frame);
        add_body(mesh, *figure.actor, figure.state, lamps);
        const bool selected = session_.is_selected(figure.actor->id);
        const bool directed = directed_ids.contains(figure.actor->id);
        if (selected) add_outline(mesh, figure);
        if (selected || directed)
            add_way_ahead(mesh, figure, frame, directed ? palette::sketch : palette::selection);
    }
    landscape_->add_lamps(mesh, snapshot.scenario.signals, frame);
    add_precipitation(mesh, snapshot.scenario.conditions.weather, shot_.eye,
                      session_.playback().position() * frame_seconds);
    screen_->show_mesh(Screen::moving, mesh);
    screen_->show_sky(sky_of(snapshot.scenario.conditions));
    screen_->look(mesh.local(shot_.eye), mesh.local(shot_.target));
}

void SceneView::showEvent(QShowEvent* /*event*/) {
    redraw();
}

void SceneView::follow_mouse(const QMouseEvent& event) {
    constexpr double click_slack_pixels = 4;
    const Vec2 pixel{event.position().x(), event.position().y()};
    const Vec2 size{1.0 * screen_->width(), 1.0 * screen_->height()};
    const Vec2 moved = pixel - std::exchange(last_pixel_, pixel);
    if (event.type() == QEvent::MouseButtonPress) {
        pressed_pixel_ = pixel;
        setFocus();
    } else if (event.type() == QEvent::MouseButtonRelease) {
        if (event.button() != Qt::LeftButton || distance(pixel, pressed_pixel_) > click_slack_pixels) return;
        const Actor* actor = actor_at(session_.figures(), shot_, pixel, size);
        if (actor)
            event.modifiers().testFlag(Qt::ControlModifier) ? session_.toggle_selected(actor->id)
                                                            : session_.select(actor->id);
    } else if (event.buttons() != Qt::NoButton && camera_->currentIndex() != driver) {
        Orbit& moving = camera_->currentIndex() == chase ? chase_ : orbit_;
        event.buttons().testFlag(Qt::LeftButton) ? moving.turn(moved) : moving.pan(moved, size.y);
        redraw();
    }
}

bool SceneView::eventFilter(QObject* /*watched*/, QEvent* event) {
    constexpr double zoom_per_notch = 1.2;
    if (event->type() == QEvent::Wheel) {
        const double notches =
            static_cast<QWheelEvent*>(event)->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep};
        (camera_->currentIndex() == chase ? chase_ : orbit_).zoom(std::pow(zoom_per_notch, notches));
        redraw();
        return true;
    }
    const bool by_mouse = event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseMove ||
                          event->type() == QEvent::MouseButtonRelease;
    if (by_mouse) follow_mouse(*static_cast<QMouseEvent*>(event));
    return by_mouse;
}

}  // namespace nearmiss::editor
