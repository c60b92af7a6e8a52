#pragma once

#include <map>
#include <optional>

#include <Qt3DCore/QAttribute>
#include <Qt3DExtras/Qt3DWindow>
#include <Qt3DRender/QMaterial>

#include "plugins/View3D/Source/mesh.h"
#include "plugins/View3D/Source/sky.h"

namespace nearmiss::editor {

/// Why Qt 3D cannot draw here, or nothing if it can.
std::optional<QString> opengl_problem();

/// Draws two meshes with Qt 3D: one that stays, and one that changes with each frame.
class Screen : public Qt3DExtras::Qt3DWindow {
public:
    enum Layer { fixed, moving };

    Screen();

    void show_mesh(Layer layer, const Mesh& mesh);
    void show_sky(const Sky& sky);
    /// In the meshes' coordinates.
    void look(const QVector3D& eye, const QVector3D& target);

private:
    struct Geometry {
        Qt3DCore::QEntity* entity = nullptr;
        Qt3DCore::QBuffer* buffer = nullptr;
        std::vector<Qt3DCore::QAttribute*> attributes;
    };

    Geometry add_geometry(Qt3DCore::QEntity* root);
    void set_uniform(const QString& name, const QVariant& value);

    Qt3DRender::QMaterial* material_ = nullptr;
    std::map<QString, Qt3DRender::QParameter*> uniforms_;
    std::array<Geometry, 2> layers_;
};

}  // namespace nearmiss::editor
