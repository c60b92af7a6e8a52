#pragma once

#include <QHash>
#include <QSize>
#include <QVariant>
#include <map>
#include <optional>

#include "plugins/View3D/Scene/picture.h"

namespace Qt3DCore {
class QAttribute;
class QBuffer;
class QEntity;
}  // namespace Qt3DCore
namespace Qt3DRender {
class QEffect;
class QFrameGraphNode;
class QGeometryRenderer;
class QMaterial;
class QParameter;
class QRenderCapture;
}  // namespace Qt3DRender

namespace nearmiss::view3d {

/// Why Qt 3D cannot draw here, as a phrase, or nothing if it can. It also chooses Qt 3D's renderer.
std::optional<std::string> opengl_problem();

/// Qt 3D's nodes for a `Picture`. The engine that is given `root()` owns them.
class SceneGraph {
public:
    /// `surface` is a window or an offscreen surface. With a size, pictures go to a buffer for `capture()`.
    explicit SceneGraph(QObject* surface, std::optional<QSize> buffer_size = {});

    Qt3DCore::QEntity* root() const { return root_; }
    /// It belongs to `root()` until it is given to the render settings.
    Qt3DRender::QFrameGraphNode* frame_graph() const { return frame_graph_; }
    Qt3DRender::QRenderCapture* capture() const { return capture_; }

    /// `aspect` is width over height. Returns whether it needed new nodes.
    bool show(const Picture& picture, double aspect);

private:
    using Uniforms = QHash<QString, Qt3DRender::QParameter*>;
    struct Item {
        Qt3DCore::QEntity* entity = nullptr;
        Qt3DCore::QBuffer* buffer = nullptr;
        Qt3DRender::QGeometryRenderer* renderer = nullptr;
        Qt3DRender::QMaterial* material = nullptr;
        QList<Qt3DCore::QAttribute*> attributes{};
        Uniforms uniforms{};
    };

    Item add_item(Qt3DRender::QEffect* effect);
    /// Made when it is first shown.
    Item& item_for(const MeshPtr& mesh);
    static void fill(const Item& item, const Mesh& mesh);
    void set_uniform(const QString& name, const QVariant& value);
    static void set_uniform(Item& item, const QString& name, const QVariant& value);
    void show_camera(const Picture& picture, double aspect);
    void show_light(const Picture& picture);

    Qt3DCore::QEntity* root_;
    Qt3DRender::QFrameGraphNode* frame_graph_ = nullptr;
    Qt3DRender::QRenderCapture* capture_ = nullptr;
    Qt3DRender::QEffect* solid_ = nullptr;
    QList<Qt3DRender::QEffect*> effects_;
    Uniforms uniforms_;  ///< Of all effects. An item's own override them.
    Item markers_;
    Item blended_;
    std::map<MeshPtr, Item> items_;
};

}  // namespace nearmiss::view3d
