#include "editor/viewport/viewport.h"

#include <QMimeData>
#include <QMouseEvent>

#include "editor/viewport/painter_canvas.h"
#include "editor/viewport/picking.h"
#include "editor/widgets/theme.h"
#include "runtime/render/drawing/draw_credit.h"
#include "runtime/render/drawing/draw_lamps.h"

namespace nearmiss::editor {
namespace {

constexpr double least_scale = 0.01;
constexpr double greatest_scale = 200;
constexpr double zoom_per_notch = 1.25;
constexpr int settling_milliseconds = 120;

Vec2 pixel_of(const QSinglePointEvent& event) {
    return {event.position().x(), event.position().y()};
}

}  // namespace

Viewport::Viewport(Session& session) : session_(session) {
    setObjectName("viewport");
    setAccessibleName(tr("Bird's-eye view"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(320, 200);
    settling_.setSingleShot(true);
    settling_.setInterval(settling_milliseconds);

    const auto refresh = [this] { update(); };
    connect(&settling_, &QTimer::timeout, this, refresh);
    connect(&session.document(), &Document::changed, this, refresh);
    connect(&session.document(), &Document::baseline_changed, this, refresh);
    connect(&session.playback(), &Playback::moved, this, &Viewport::follow_selection);
    connect(&session, &Session::selection_changed, this, refresh);
    connect(&session.preview(), &Preview::changed, this, refresh);
    connect(&session, &Session::pick_changed, this, &Viewport::abandon_gesture);
    setAcceptDrops(true);
    connect(&session, &Session::revealed, this, &Viewport::bring_into_view);
    connect(&session, &Session::scene_changed, this, [this] {
        abandon_gesture();
        frame_action();
    });
}

std::optional<Vec2> Viewport::pointed_at() const {
    return mouse_pixel_ ? std::optional(view_.world_at(*mouse_pixel_)) : std::nullopt;
}

void Viewport::frame_action() {
    // All of a long drive would leave the actors too small to see.
    constexpr double framed_seconds = 15;
    const Extent action = action_extent(session_.scenario(), session_.snapshot().rollout, framed_seconds);
    constexpr Extent room_to_draw{{-100, -55}, {100, 55}};
    const Extent& road = session_.snapshot().road->extent();
    frame(!action.empty() ? action : !road.empty() ? road : room_to_draw);
}

void Viewport::frame_road() {
    const Extent& road = session_.snapshot().road->extent();
    if (!road.empty()) frame(road);
}

void Viewport::frame(const Extent& extent) {
    view_ = view_fitting(extent, view_.size);
    framed_ = extent;
    update();
}

void Viewport::move_view(const View& view) {
    view_ = view;
    framed_.reset();
    settling_.start();
    update();
}

void Viewport::zoom_about(Vec2 pixel, double factor) {
    View zoomed = view_;
    zoomed.scale = std::clamp(view_.scale * factor, std::min(least_scale, view_.scale), greatest_scale);
    zoomed.centre = view_.centre + (view_.world_at(pixel) - zoomed.world_at(pixel));
    move_view(zoomed);
}

void Viewport::bring_into_view(Vec2 position) {
    const double border = std::min(view_.size.x, view_.size.y) / 8 / view_.scale;
    if (!view_.extent().grown(-border).holds(position)) move_view({position, view_.scale, view_.size});
}

void Viewport::set_following(bool following) {
    following_ = following;
    follow_selection();
}

void Viewport::follow_selection() {
    update();
    if (!following_ || gesture_) return;
    for (const Figure& figure : session_.figures()) {
        if (figure.actor != session_.selected()) continue;
        view_.centre = figure.state.position;
        framed_.reset();
    }
}

void Viewport::set_tool(Tool* tool, Qt::CursorShape cursor) {
    abandon_gesture();
    tool_ = tool;
    tool_cursor_ = cursor;
    restore_cursor();
}

void Viewport::restore_cursor() {
    setCursor(session_.pick() ? Qt::CrossCursor : tool_cursor_);
}

bool Viewport::abandon_gesture() {
    if (tool_) tool_->abandon();
    session_.preview().clear();
    restore_cursor();
    update();
    return std::exchange(gesture_, std::nullopt).has_value();
}

void Viewport::show_overlay(const Overlay& overlay, bool shown) {
    std::erase(overlays_, &overlay);
    if (shown) overlays_.push_back(&overlay);
    std::ranges::stable_sort(overlays_, {}, [](const Overlay* other) { return other->traits().order; });
    update();
}

void Viewport::paintEvent(QPaintEvent* /*event*/) {
    const Snapshot& snapshot = session_.snapshot();
    QPainter painter(this);
    road_layer_.paint(painter, snapshot.road, view_, settling_.isActive());
    painter.setFont(small_font());
    PainterCanvas canvas(painter, view_);
    snapshot.road->draw_lights(canvas, snapshot.scenario.signals, session_.playback().frame());
    paint_traffic(canvas);
    if (session_.pick()) {
        paint_pick(painter, canvas);
    } else if (tool_) {
        tool_->paint(canvas);
    }
    draw_scale_bar(canvas);
    paint_coordinates(canvas);
    draw_credit(canvas, snapshot.scenario.road.credit);
    if (snapshot.road->extent().empty() && snapshot.scenario.actors.empty() &&
        snapshot.scenario.plugin_data.empty()) {
        painter.setFont(font());
        painter.setPen(colour_of(palette::text));
        painter.drawText(
            rect(), Qt::AlignCenter | Qt::TextWordWrap,
            tr("Describe a scene above, press R to draw a road, or drop a map or a scenario here."));
    }
}

void Viewport::paint_traffic(Canvas& canvas) const {
    const std::vector<Figure> figures = session_.figures();
    auto overlay = overlays_.begin();
    for (; overlay != overlays_.end() && (*overlay)->traits().order < 0; ++overlay) {
        (*overlay)->paint(canvas, session_, figures);
    }
    for (const Figure& figure : figures) {
        draw_actor(canvas, *figure.actor, figure.state);
        draw_lamps(canvas, figure, session_.playback().frame());
        if (session_.is_selected(figure.actor->id)) draw_frame(canvas, figure, palette::selection);
    }
    for (; overlay != overlays_.end(); ++overlay) (*overlay)->paint(canvas, session_, figures);
}

void Viewport::paint_pick(QPainter& painter, Canvas& canvas) const {
    if (const auto point = pointed_at()) draw_pick_target(canvas, session_, {*point, 1 / view_.scale});
    painter.save();
    painter.setPen({palette().link(), 4});
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(rect());
    painter.setFont(font());
    const QString hint = fontMetrics().elidedText(session_.pick()->hint, Qt::ElideLeft, width() - 40);
    QRect plate = fontMetrics().boundingRect(hint).adjusted(-12, -6, 12, 6);
    plate.moveCenter({width() / 2, height() - 2 * plate.height()});
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().highlight());
    painter.drawRoundedRect(plate, 4, 4);
    painter.setPen(palette().highlightedText().color());
    painter.drawText(plate, Qt::AlignCenter, hint);
    painter.restore();
}

void Viewport::answer_pick(const Pointer& pointer) {
    const std::optional<PickTarget> target = pick_target_at(session_, pointer);
    // A copy, since it ends the pick or starts another.
    if (const auto use = session_.pick()->use; target) use(target->id, target->place);
}

void Viewport::paint_coordinates(Canvas& canvas) const {
    if (!mouse_pixel_) return;
    const Vec2 world = view_.world_at(*mouse_pixel_);
    const QString text = place_text_.of(world, session_.scenario().road.geo_reference, session_.host());
    const Vec2 inset{fontMetrics().horizontalAdvance(text) / 2.0 + 8, 12};
    canvas.label(view_.world_at(view_.size - inset), text.toStdString(), palette::text.faded(0.7));
}

void Viewport::resizeEvent(QResizeEvent* /*event*/) {
    view_.size = {static_cast<double>(width()), static_cast<double>(height())};
    if (framed_) view_ = view_fitting(*framed_, view_.size);
}

void Viewport::wheelEvent(QWheelEvent* event) {
    const double notches = event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep};
    zoom_about(pixel_of(*event), std::pow(zoom_per_notch, notches));
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    if (gesture_) return;
    const bool taken =
        event->button() == Qt::LeftButton && !session_.pick() && tool_ && tool_->press(pointer_of(*event));
    gesture_ = {event->button(), !taken, pixel_of(*event), view_.world_at(pixel_of(*event))};
    update();
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    constexpr double click_slack_pixels = 4;
    const Vec2 pixel = pixel_of(*event);
    mouse_pixel_ = pixel;
    if (gesture_ && distance(pixel, gesture_->pressed_pixel) > click_slack_pixels) gesture_->dragged = true;
    if (!gesture_) {
        if (tool_ && !session_.pick()) tool_->hover(pointer_of(*event));
    } else if (gesture_->dragged && gesture_->pans) {
        setCursor(Qt::ClosedHandCursor);
        move_view({view_.centre + (gesture_->grabbed - view_.world_at(pixel)), view_.scale, view_.size});
    } else if (gesture_->dragged) {
        tool_->drag(pointer_of(*event));
    }
    update();
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    if (!gesture_ || event->button() != gesture_->button) return;
    const Pointer pointer = pointer_of(*event);
    if (!std::exchange(gesture_, std::nullopt)->pans) {
        tool_->release(pointer);
    } else if (session_.pick() && event->button() == Qt::LeftButton && !pointer.dragged) {
        answer_pick(pointer);
    }
    session_.preview().clear();
    restore_cursor();
    update();
}

std::optional<Figure> Viewport::figure_under(const QDropEvent& event) const {
    constexpr double reach_in_pixels = 14;
    return session_.figure_near(view_.world_at({event.position().x(), event.position().y()}),
                                reach_in_pixels / view_.scale);
}

/// Anything else, such as a file, is left to the window.
void Viewport::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->hasFormat(actor_drop_type));
}

void Viewport::dragMoveEvent(QDragMoveEvent* event) {
    event->setAccepted(figure_under(*event).has_value());
}

void Viewport::dropEvent(QDropEvent* event) {
    const auto figure = figure_under(*event);
    event->setAccepted(figure.has_value());
    if (figure)
        Q_EMIT session_.dropped_on(std::string(figure->actor->id), event->mimeData()->data(actor_drop_type));
}

void Viewport::leaveEvent(QEvent* /*event*/) {
    mouse_pixel_.reset();
    if (!gesture_) abandon_gesture();
}

Pointer Viewport::pointer_of(const QMouseEvent& event) const {
    return {view_.world_at(pixel_of(event)), 1 / view_.scale, event.modifiers(),
            gesture_ && gesture_->dragged};
}

}  // namespace nearmiss::editor
