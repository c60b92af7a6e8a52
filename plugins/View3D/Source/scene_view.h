#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "editor/session/session.h"
#include "plugins/View3D/Source/camera.h"
#include "plugins/View3D/Source/landscape.h"

class QComboBox;

namespace nearmiss::editor {

class Screen;

/// The moment at the playhead in 3D. A click selects an actor. It needs OpenGL.
class SceneView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(SceneView)

public:
    explicit SceneView(Session& session);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    enum Camera { orbit, chase, driver };

    QWidget* make_bar();
    void frame_action();
    void follow_mouse(const QMouseEvent& event);
    /// The selected actor or, failing that, the ego.
    const Figure* subject_among(std::span<const Figure> figures) const;
    void aim(const Figure* subject);
    void redraw();

    Session& session_;
    Screen* screen_;
    QComboBox* camera_;
    std::shared_ptr<const RoadPicture> road_;
    std::optional<Landscape> landscape_;
    Orbit orbit_;
    Orbit chase_{.tilt = 0.3, .range = 16};  ///< Its heading is from the actor's.
    Shot shot_;
    Vec2 pressed_pixel_;
    Vec2 last_pixel_;
};

}  // namespace nearmiss::editor
