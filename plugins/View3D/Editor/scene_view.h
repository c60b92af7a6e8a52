#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "editor/session/session.h"
#include "plugins/Actors/Source/placement.h"
#include "plugins/View3D/Scene/scene_graph.h"
#include "plugins/View3D/Scene/world.h"

class QComboBox;
class QLabel;

namespace nearmiss::editor {

/// The moment at the playhead in 3D, in which actors and scenery are picked and moved. It needs OpenGL.
class SceneView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(SceneView)

public:
    explicit SceneView(Session& session);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    /// What lies under the mouse.
    struct Hit {
        std::string actor;
        std::string scenery;
        Vec3 point;
    };
    /// A drag of the selected actors' starts, or of the picked scenery. The camera holds still meanwhile.
    struct Move {
        Hit grabbed;
        std::map<std::string, ActorState> starts{};
        std::optional<SceneryObject> scenery{};
    };

    QWidget* make_bar();
    CameraMode mode() const;
    view3d::Aim& aim() { return aims_[static_cast<std::size_t>(mode())]; }
    double time() const { return session_.playback().position() * frame_seconds; }
    Vec2 screen_size() const;
    /// The selected actor or, failing that, the ego.
    std::string subject() const;

    void follow_document();
    void reset_camera(CameraMode camera);
    void redraw();
    void add_marks(view3d::Picture& picture) const;

    std::optional<Hit> hit_at(Vec2 pixel) const;
    void press(Vec2 pixel, const QMouseEvent& event);
    void drag(Vec2 pixel, const QMouseEvent& event);
    void release(Vec2 pixel, const QMouseEvent& event);
    void move_to(Vec2 pixel, bool snaps);

    Session& session_;
    QWindow* window_ = nullptr;
    std::optional<view3d::SceneGraph> graph_;
    QComboBox* camera_;
    QLabel* advice_ = nullptr;
    SnapshotPtr shown_;  ///< What the world refers to.
    view3d::World world_;
    std::array<view3d::Aim, names_of(CameraMode{}).size()> aims_;
    bool needs_framing_ = true;
    view3d::Shot shot_;

    Placer placer_;
    std::string picked_scenery_;
    std::optional<Move> move_;
    Vec2 pressed_pixel_;
    Vec2 last_pixel_;
    bool has_dragged_ = false;
};

}  // namespace nearmiss::editor
