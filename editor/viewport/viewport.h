#pragma once

#include <QCoreApplication>
#include <QTimer>
#include <QWidget>
#include <optional>
#include <vector>

#include "editor/extension/overlay.h"
#include "editor/extension/tool.h"
#include "editor/viewport/place_text.h"
#include "editor/viewport/road_layer.h"

namespace nearmiss::editor {

/// The scenario from above. It pans and zooms, and hands the left button to a pick or else a tool.
class Viewport : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Viewport)

public:
    explicit Viewport(Session& session);

    const View& view() const { return view_; }
    /// The point of the world under the mouse, while that is over the viewport.
    std::optional<Vec2> pointed_at() const;
    void frame_action();
    void frame_road();
    /// About the middle of the view.
    void zoom(double factor) { zoom_about(0.5 * view_.size, factor); }
    /// Keeps the selected actor in the middle as the playhead moves.
    void set_following(bool following);

    /// The tool has to outlive its use here.
    void set_tool(Tool* tool, Qt::CursorShape cursor);
    /// Returns whether there was one.
    bool abandon_gesture();
    void show_overlay(const Overlay& overlay, bool shown);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Gesture {
        Qt::MouseButton button = Qt::NoButton;
        bool pans = false;
        Vec2 pressed_pixel;
        Vec2 grabbed;  ///< The point of the world that stays under the mouse while panning.
        bool dragged = false;
    };

    void frame(const Extent& extent);
    void move_view(const View& view);
    void zoom_about(Vec2 pixel, double factor);
    void bring_into_view(Vec2 position);
    void follow_selection();
    void paint_traffic(Canvas& canvas) const;
    void paint_pick(QPainter& painter, Canvas& canvas) const;
    void answer_pick(const Pointer& pointer);
    void restore_cursor();
    void paint_coordinates(Canvas& canvas) const;
    std::optional<Figure> figure_under(const QDropEvent& event) const;
    Pointer pointer_of(const QMouseEvent& event) const;

    Session& session_;
    View view_;
    std::optional<Extent> framed_;  ///< Stays framed through resizing, until the user moves the view.
    bool following_ = false;
    std::optional<Vec2> mouse_pixel_;
    RoadLayer road_layer_;
    mutable PlaceText place_text_;
    QTimer settling_;  ///< Runs while the view is moving.
    std::vector<const Overlay*> overlays_;
    Tool* tool_ = nullptr;
    Qt::CursorShape tool_cursor_ = Qt::ArrowCursor;
    std::optional<Gesture> gesture_;
};

}  // namespace nearmiss::editor
