#pragma once

#include <QAbstractScrollArea>
#include <QCoreApplication>
#include <set>

#include "editor/session/session.h"
#include "editor/widgets/event_marks.h"

namespace nearmiss {
struct FrameSpan;
}

namespace nearmiss::editor {

/// A ruler to scrub on, above one row for each actor: when it is present, how fast it goes, when the ego's
/// driver cannot see it, its events, findings and notes.
class TrackView : public QAbstractScrollArea {
    Q_DECLARE_TR_FUNCTIONS(TrackView)

public:
    explicit TrackView(Session& session);

    /// Where a frame lies in `viewport()`.
    double x_of(double frame) const;
    /// Where the marks of an actor's events lie in `viewport()`, in the order of the story.
    std::vector<std::pair<const EventMark*, QRectF>> event_marks_of(const std::string& actor) const;
    /// The frames in which the ego's driver cannot see the actor. They are hatched.
    std::vector<FrameSpan> hidden_spans_of(const Track& track) const;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    int row_height() const;
    int rows_in_sight() const;
    void follow_document();
    void fit_scroll_bar();
    void scroll_to_selection();
    int frame_at(double x) const;
    /// Empty for the ruler, and below the last row.
    std::string actor_at(int y) const;
    std::vector<const EventMark*> event_marks_at(QPoint place) const;
    void paint_events(QPainter& painter, const std::string& actor) const;
    void paint_loop(QPainter& painter) const;
    void paint_ruler(QPainter& painter) const;
    void paint_row(QPainter& painter, const Actor& actor, const QRect& row) const;
    void paint_speed(QPainter& painter, const Track& track, const QRect& row, Colour colour) const;
    QString hidden_text_at(QPoint place) const;
    void paint_hidden(QPainter& painter, const Track& track, const QRect& row) const;
    void paint_marker(QPainter& painter, int frame, double y, const QColor& colour) const;

    Session& session_;
    double top_speed_ = 1;
    EventMarks events_;
    std::set<std::string, std::less<>> directed_;
    std::optional<int> loop_anchor_;  ///< Where a drag that sets the loop began.
};

}  // namespace nearmiss::editor
