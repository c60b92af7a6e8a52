#include "editor/widgets/track_view.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include "editor/widgets/theme.h"
#include "editor/widgets/wording.h"
#include "runtime/scenario/story/directions.h"
#include "runtime/sight/visibility.h"

namespace nearmiss::editor {
namespace {

constexpr int name_width = 110;
constexpr int right_margin = 24;

/// The frames between two numbers on the ruler: 1, 2 or 5 times a power of ten.
int ruler_step(double pixels_per_frame) {
    constexpr double least_pixels = 64;
    for (int decade = 1;; decade *= 10) {
        for (const int step : {decade, 2 * decade, 5 * decade}) {
            if (step * pixels_per_frame >= least_pixels) return step;
        }
    }
}

}  // namespace

TrackView::TrackView(Session& session) : session_(session) {
    setObjectName("tracks");
    setAccessibleName(tr("Tracks"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::ClickFocus);
    setFont(small_font());
    connect(&session.document(), &Document::changed, this, &TrackView::follow_document);
    connect(&session, &Session::selection_changed, this, &TrackView::scroll_to_selection);
    connect(&session, &Session::event_selected, this, [this] { viewport()->update(); });
    for (const auto change : {&Playback::moved, &Playback::loop_changed}) {
        connect(&session.playback(), change, this, [this] { viewport()->update(); });
    }
}

double TrackView::x_of(double frame) const {
    const int width = std::max(viewport()->width() - name_width - right_margin, 1);
    return name_width + width * frame / std::max(session_.playback().last_frame(), 1);
}

std::vector<std::pair<const EventMark*, QRectF>> TrackView::event_marks_of(const std::string& actor) const {
    const auto found = events_.find(actor);
    if (found == events_.end()) return {};
    const auto& actors = session_.scenario().actors;
    const auto row = std::ranges::find(actors, actor, &Actor::id) - actors.begin();
    const int line = actor.empty() ? 0 : static_cast<int>(row) - verticalScrollBar()->value() + 1;
    const double top = line * row_height() + 2;
    const double height = row_height() - 3;
    std::vector<std::pair<const EventMark*, QRectF>> placed;
    // Those that never began stand in a row before the right edge.
    double right = viewport()->width() - 2;
    for (const EventMark& mark : found->second) {
        const double width = actor.empty() ? height / 2 : fontMetrics().horizontalAdvance(mark.label()) + 12;
        if (mark.start) {
            const double left = x_of(*mark.start);
            placed.emplace_back(&mark, QRectF(left, top, std::max(x_of(mark.end) - left, 0.0), height));
            if (actor.empty() || placed.back().second.width() < width) placed.back().second.setWidth(width);
        } else {
            right = std::max<double>(right - width - 2, name_width);
            placed.emplace_back(&mark, QRectF(right, top, width, height));
        }
    }
    return placed;
}

std::string TrackView::actor_at(int y) const {
    const auto& actors = session_.scenario().actors;
    const int line = y / row_height();
    const int row = verticalScrollBar()->value() + line - 1;
    return line > 0 && row < std::ssize(actors) ? actors[row].id : "";
}

std::vector<const EventMark*> TrackView::event_marks_at(QPoint place) const {
    std::vector<const EventMark*> marks;
    for (const auto& [mark, area] : event_marks_of(actor_at(place.y()))) {
        if (area.adjusted(-2, -2, 0, 1).contains(place)) marks.push_back(mark);
    }
    return marks;
}

bool TrackView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QAbstractScrollArea::viewportEvent(event);
    constexpr qsizetype most_lines = 8;
    const auto& help = static_cast<QHelpEvent&>(*event);
    QStringList lines;
    for (const EventMark* mark : event_marks_at(help.pos())) lines << mark->description();
    if (const QString hidden = hidden_text_at(help.pos()); !hidden.isEmpty()) lines << hidden;
    QToolTip::showText(help.globalPos(),
                       lines.empty() ? "" : tooltip_text(lines.mid(0, most_lines).join('\n')), this);
    return true;
}

QSize TrackView::sizeHint() const {
    return {4 * name_width, 6 * row_height()};
}

QSize TrackView::minimumSizeHint() const {
    return {2 * name_width, row_height()};
}

int TrackView::row_height() const {
    return fontMetrics().height() + 6;
}

int TrackView::rows_in_sight() const {
    return std::max(viewport()->height() / row_height() - 1, 1);
}

void TrackView::follow_document() {
    events_ = event_marks_by_actor(session_.snapshot());
    directed_ = directed_actors(session_.scenario().story);
    top_speed_ = 1;
    for (const Track& track : session_.snapshot().rollout.tracks) {
        for (const ActorState& state : track.states) top_speed_ = std::max(top_speed_, std::abs(state.speed));
    }
    fit_scroll_bar();
    viewport()->update();
}

void TrackView::resizeEvent(QResizeEvent* /*event*/) {
    fit_scroll_bar();
}

void TrackView::fit_scroll_bar() {
    verticalScrollBar()->setPageStep(rows_in_sight());
    verticalScrollBar()->setMaximum(
        std::max(static_cast<int>(session_.scenario().actors.size()) - rows_in_sight(), 0));
}

void TrackView::scroll_to_selection() {
    if (const Actor* actor = session_.selected()) {
        const int row = static_cast<int>(actor - session_.scenario().actors.data());
        verticalScrollBar()->setValue(
            std::clamp(verticalScrollBar()->value(), row - rows_in_sight() + 1, row));
    }
    viewport()->update();
}

void TrackView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) return;
    const int frame = frame_at(event->position().x());
    loop_anchor_ = event->modifiers().testFlag(Qt::ShiftModifier) ? std::optional(frame) : std::nullopt;
    if (loop_anchor_) return;
    if (const std::string actor = actor_at(event->pos().y()); !actor.empty()) {
        if (const auto marks = event_marks_at(event->pos()); !marks.empty())
            session_.select_event(marks.back()->record->name);
        session_.select(actor);
    }
    if (event->position().x() >= name_width - row_height() / 2.0) session_.playback().seek(frame);
}

void TrackView::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton)) return;
    const int frame = frame_at(event->position().x());
    if (!loop_anchor_) {
        session_.playback().seek(frame);
    } else if (frame != *loop_anchor_) {
        session_.playback().set_loop({{std::min(frame, *loop_anchor_), std::max(frame, *loop_anchor_)}});
    }
}

int TrackView::frame_at(double x) const {
    return std::clamp(qRound((x - x_of(0)) / (x_of(1) - x_of(0))), 0, session_.playback().last_frame());
}

void TrackView::paint_loop(QPainter& painter) const {
    const auto loop = session_.playback().loop();
    if (!loop) return;
    QColor tint = palette().link().color();
    tint.setAlpha(60);
    painter.fillRect(QRectF(QPointF(x_of(loop->first), 0), QPointF(x_of(loop->last), row_height())), tint);
}

void TrackView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.setFont(font());
    painter.setRenderHint(QPainter::Antialiasing);
    const auto& actors = session_.scenario().actors;
    QRect row(0, row_height(), viewport()->width(), row_height());
    for (int i = verticalScrollBar()->value(); i < std::ssize(actors) && row.top() < height(); ++i) {
        paint_row(painter, actors[i], row);
        row.translate(0, row_height());
    }
    paint_ruler(painter);
    paint_loop(painter);

    const double x = x_of(session_.playback().position());
    painter.setPen({colour_of(palette::selection), 1.5});
    painter.setBrush(colour_of(palette::selection));
    painter.drawLine(QLineF(x, 0, x, height()));
    painter.drawPolygon(QPolygonF{{x - 5, 0}, {x + 5, 0}, {x, 7}});
}

void TrackView::paint_ruler(QPainter& painter) const {
    const int bottom = row_height();
    painter.fillRect(0, 0, width(), bottom, palette().alternateBase());
    painter.setPen(palette().placeholderText().color());
    painter.drawText(QRect(8, 0, name_width, bottom), Qt::AlignVCenter, tr("Speed"));
    const int step = ruler_step(x_of(1) - x_of(0));
    for (int frame = 0; frame <= session_.playback().last_frame(); frame += step) {
        const double x = std::floor(x_of(frame)) + 0.5;
        painter.drawLine(QLineF(x, bottom - 4, x, bottom));
        painter.drawText(QRectF(x - 40, 0, 80, bottom - 3), Qt::AlignCenter,
                         tr("%1 s").arg(QLocale().toString(time_of(frame))));
    }
    paint_events(painter, {});
    for (const Note& note : session_.scenario().notes)
        paint_marker(painter, note.frame, bottom - 4, palette().link().color());
    for (const Finding& finding : session_.snapshot().findings)
        paint_marker(painter, finding.frame, bottom - 4, colour_of(palette::fault));
}

void TrackView::paint_row(QPainter& painter, const Actor& actor, const QRect& row) const {
    if (session_.is_selected(actor.id)) painter.fillRect(row, palette().button());
    const bool directed = directed_.contains(actor.id);
    painter.setPen(directed ? legible(palette::sketch) : palette().text().color());
    painter.drawText(
        row.adjusted(8, 0, 0, 0), Qt::AlignVCenter,
        fontMetrics().elidedText(QString::fromStdString(actor.id), Qt::ElideMiddle, name_width - 16));
    if (const Track* track = session_.snapshot().rollout.find_track(actor.id)) {
        paint_speed(painter, *track, row.adjusted(0, 2, 0, -1), palette::of(actor));
        paint_hidden(painter, *track, row.adjusted(0, 2, 0, -1));
    }
    paint_events(painter, actor.id);
    for (const Finding& finding : session_.snapshot().findings) {
        if (finding.actor == actor.id || finding.other == actor.id)
            paint_marker(painter, finding.frame, row.center().y() + 1, colour_of(palette::fault));
    }
    for (const Note& note : session_.scenario().notes) {
        if (note.actor == actor.id)
            paint_marker(painter, note.frame, row.center().y() + 1, palette().link().color());
    }
}

/// On the ruler only the moments show, and in an actor's row also the names and how long each ran.
void TrackView::paint_events(QPainter& painter, const std::string& actor) const {
    auto marks = event_marks_of(actor);
    std::ranges::stable_sort(marks, {}, [](const auto& each) { return each.second.left(); });
    for (std::size_t i = 0; i < marks.size(); ++i) {
        const auto& [mark, area] = marks[i];
        const bool is_selected = mark->record->name == session_.selected_event();
        const QColor colour = legible(mark->has_problem ? palette::fault
                                      : is_selected     ? palette::selection
                                                        : event_colour);
        if (actor.empty()) {
            const double x = area.left(), y = row_height();
            painter.setPen(Qt::NoPen);
            painter.setBrush(colour);
            if (mark->start) painter.drawPolygon(QPolygonF{{x, y - 8}, {x + 7, y - 4}, {x, y}});
            continue;
        }
        QColor tint = colour;
        tint.setAlpha(is_selected ? 80 : 45);
        if (mark->start) {
            painter.fillRect(QRectF(area.topLeft(), QPointF(x_of(mark->end), area.bottom())), tint);
            painter.fillRect(QRectF(area.topLeft(), QSizeF(2, area.height())), colour);
        } else {
            painter.setPen({colour, 1, Qt::DashLine});
            painter.setBrush(palette().base());
            painter.drawRoundedRect(area, 3, 3);
        }
        QRectF room = area.adjusted(6, 0, 0, 0);
        room.setRight(std::min<double>({room.right(), viewport()->width() - 2.0,
                                        i + 1 < marks.size() ? marks[i + 1].second.left() : room.right()}));
        // The curve of the speed would strike through the name.
        QColor veil = palette().base().color();
        veil.setAlpha(170);
        if (mark->start && room.width() > 0)
            painter.fillRect(room.adjusted(-2, 1, 0, -1) &
                                 QRectF(room.left() - 2, room.top(),
                                        fontMetrics().horizontalAdvance(mark->label()) + 5, room.height()),
                             veil);
        painter.setPen(mark->start ? palette().text().color() : colour);
        painter.drawText(room, Qt::AlignVCenter,
                         fontMetrics().elidedText(mark->label(), Qt::ElideRight, qFloor(room.width())));
    }
}

void TrackView::paint_speed(QPainter& painter, const Track& track, const QRect& row, Colour colour) const {
    const int last = track.end_frame() - 1;
    const auto point_at = [&](int frame) {
        return QPointF(x_of(frame),
                       row.bottom() - (row.height() - 1) * std::abs(track.at(frame)->speed) / top_speed_);
    };
    QPolygonF curve;
    const int stride = 1 + session_.playback().last_frame() / std::max(width(), 1);
    for (int frame = track.first_frame; frame < last; frame += stride) curve << point_at(frame);
    curve << point_at(last);
    painter.setPen({legible(colour.faded(0.8)), 0});
    painter.drawPolyline(curve);
    curve << QPointF(x_of(last), row.bottom()) << QPointF(x_of(track.first_frame), row.bottom());
    painter.setPen(Qt::NoPen);
    painter.setBrush(legible(colour.faded(0.18)));
    painter.drawPolygon(curve);
}

std::vector<FrameSpan> TrackView::hidden_spans_of(const Track& track) const {
    const Snapshot& snapshot = session_.snapshot();
    if (!snapshot.seen_by_ego || track.actor == ego_id) return {};
    const Track& ego = *snapshot.rollout.find_track(ego_id);
    std::vector<FrameSpan> hidden;
    int first = std::max(track.first_frame, ego.first_frame);
    for (const FrameSpan seen : snapshot.seen_by_ego->spans_of(track.actor)) {
        if (seen.first > first) hidden.push_back({first, seen.first});
        first = seen.end;
    }
    if (const int end = std::min(track.end_frame(), ego.end_frame()); first < end)
        hidden.push_back({first, end});
    return hidden;
}

QString TrackView::hidden_text_at(QPoint place) const {
    const Track* track = session_.snapshot().rollout.find_track(actor_at(place.y()));
    if (!track || place.x() < name_width) return {};
    const int frame = frame_at(place.x());
    for (const FrameSpan span : hidden_spans_of(*track)) {
        if (frame >= span.first && frame < span.end)
            return tr("The ego's driver cannot see it from %1 to %2")
                .arg(time_text(span.first), time_text(span.end - 1));
    }
    return {};
}

void TrackView::paint_hidden(QPainter& painter, const Track& track, const QRect& row) const {
    QColor colour = palette().placeholderText().color();
    colour.setAlpha(110);
    for (const FrameSpan span : hidden_spans_of(track)) {
        const double right = x_of(std::min(span.end, session_.playback().last_frame()));
        painter.fillRect(
            QRect(QPoint(qRound(x_of(span.first)), row.top()), QPoint(qRound(right), row.bottom())),
            QBrush(colour, Qt::BDiagPattern));
    }
}

void TrackView::paint_marker(QPainter& painter, int frame, double y, const QColor& colour) const {
    constexpr double radius = 5;
    const double x = x_of(frame);
    painter.setPen(colour_of(palette::ink));
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF{{x - radius, y}, {x, y - radius}, {x + radius, y}, {x, y + radius}});
}

}  // namespace nearmiss::editor
