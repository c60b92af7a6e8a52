#include "plugins/View3D/Source/screen.h"

#include <QCoreApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>

#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DExtras/QForwardRenderer>
#include <Qt3DRender/QCamera>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>

#include "plugins/View3D/Source/camera.h"

namespace nearmiss::editor {
namespace {

using namespace Qt3DCore;
using namespace Qt3DRender;

struct OpenGl {
    Q_DECLARE_TR_FUNCTIONS(OpenGl)
};

constexpr std::pair least_version{3, 2};

constexpr auto vertex_shader = R"(#version 150 core
in vec3 vertexPosition;
in vec4 vertexColor;
out vec3 from_eye;
out vec4 colour;
uniform mat4 mvp;
uniform vec3 eyePosition;
void main() {
    from_eye = vertexPosition - eyePosition;
    colour = vertexColor;
    gl_Position = mvp * vec4(vertexPosition, 1.0);
})";

// Faces are flat, so a normal follows from the position's slope on the screen. The fourth component of a
// colour is its glow. At the visual range 5% of the contrast is left, as meteorology defines it.
constexpr auto fragment_shader = R"(#version 150 core
in vec3 from_eye;
in vec4 colour;
out vec4 pixel;
uniform vec3 sky, towards_sun, sunlight, ambient;
uniform float visual_range;
void main() {
    vec3 normal = normalize(cross(dFdx(from_eye), dFdy(from_eye)));
    vec3 light = ambient * (0.72 + 0.22 * normal.z + 0.06 * normal.x) + sunlight * max(dot(normal, towards_sun), 0.0);
    vec3 seen = colour.rgb * mix(light, vec3(1.0), colour.a);
    pixel = vec4(mix(sky, seen, exp(-3.0 * length(from_eye) / visual_range)), 1.0);
})";

QMaterial* make_material(QNode* parent) {
    auto* program = new QShaderProgram;
    program->setVertexShaderCode(vertex_shader);
    program->setFragmentShaderCode(fragment_shader);
    auto* both_sides = new QCullFace;
    both_sides->setMode(QCullFace::NoCulling);
    auto* pass = new QRenderPass;
    pass->setShaderProgram(program);
    pass->addRenderState(both_sides);
    auto* nearest_wins = new QDepthTest;
    nearest_wins->setDepthFunction(QDepthTest::Less);
    pass->addRenderState(nearest_wins);
    auto* style = new QFilterKey;
    style->setName("renderingStyle");
    style->setValue("forward");
    auto* technique = new QTechnique;
    technique->graphicsApiFilter()->setApi(QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(least_version.first);
    technique->graphicsApiFilter()->setMinorVersion(least_version.second);
    technique->addFilterKey(style);
    technique->addRenderPass(pass);
    auto* material = new QMaterial(parent);
    material->setEffect(new QEffect);
    material->effect()->addTechnique(technique);
    return material;
}

/// Qt 3D takes its renderer from the environment, when its window is made.
API opengl_renderer() {
    qputenv("QT3D_RENDERER", "opengl");
    return API::OpenGL;
}

}  // namespace

std::optional<QString> opengl_problem() {
    QSurfaceFormat format;
    format.setVersion(least_version.first, least_version.second);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QOpenGLContext context;
    context.setFormat(format);
    if (!context.create()) return OpenGl::tr("this display offers no OpenGL");
    if (context.isOpenGLES() || context.format().version() < least_version) {
        return OpenGl::tr("it needs desktop OpenGL 3.2, and this display offers %1.%2")
            .arg(context.format().majorVersion())
            .arg(context.format().minorVersion());
    }
    QOffscreenSurface surface;
    surface.setFormat(context.format());
    surface.create();
    if (!context.makeCurrent(&surface)) return OpenGl::tr("the OpenGL driver does not start");
    context.doneCurrent();
    return std::nullopt;
}

Screen::Screen() : Qt3DWindow(nullptr, opengl_renderer()) {
    setObjectName("scene");
    // The keys stay with the editor's window.
    setFlag(Qt::WindowDoesNotAcceptFocus);
    renderSettings()->setRenderPolicy(QRenderSettings::OnDemand);
    defaultFrameGraph()->setFrustumCullingEnabled(false);
    camera()->setFieldOfView(vertical_field_of_view);
    auto* root = new QEntity;
    material_ = make_material(root);
    layers_ = {add_geometry(root), add_geometry(root)};
    show_sky(sky_of({}));
    setRootEntity(root);
}

Screen::Geometry Screen::add_geometry(QEntity* root) {
    auto* geometry = new QGeometry;
    Geometry parts{new QEntity(root), new Qt3DCore::QBuffer(geometry)};
    parts.attributes = {
        new QAttribute(parts.buffer, QAttribute::defaultPositionAttributeName(), QAttribute::Float, 3, 0,
                       offsetof(Mesh::Vertex, position), sizeof(Mesh::Vertex)),
        new QAttribute(parts.buffer, QAttribute::defaultColorAttributeName(), QAttribute::Float, 4, 0,
                       offsetof(Mesh::Vertex, colour), sizeof(Mesh::Vertex))};
    for (QAttribute* attribute : parts.attributes) geometry->addAttribute(attribute);
    auto* renderer = new QGeometryRenderer;
    renderer->setGeometry(geometry);
    // Given bounds spare Qt 3D from measuring the mesh in each frame.
    renderer->setMinPoint({-1, -1, -1});
    renderer->setMaxPoint({1, 1, 1});
    parts.entity->addComponent(renderer);
    parts.entity->addComponent(material_);
    return parts;
}

void Screen::show_mesh(Layer layer, const Mesh& mesh) {
    const std::span bytes = std::as_bytes(std::span(mesh.vertices()));
    const Geometry& geometry = layers_[layer];
    geometry.buffer->setData({reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)});
    for (QAttribute* attribute : geometry.attributes) attribute->setCount(mesh.vertices().size());
    geometry.entity->componentsOfType<QGeometryRenderer>().front()->setVertexCount(
        static_cast<int>(mesh.vertices().size()));
    geometry.entity->setEnabled(!bytes.empty());
}

void Screen::show_sky(const Sky& sky) {
    defaultFrameGraph()->setClearColor(QColor::fromRgbF(sky.colour.x(), sky.colour.y(), sky.colour.z()));
    set_uniform("sky", sky.colour);
    set_uniform("towards_sun", sky.towards_sun);
    set_uniform("sunlight", sky.sunlight);
    set_uniform("ambient", sky.ambient);
    set_uniform("visual_range", sky.visual_range);
}

void Screen::set_uniform(const QString& name, const QVariant& value) {
    QParameter*& uniform = uniforms_[name];
    if (!uniform) material_->addParameter(uniform = new QParameter(name, value));
    uniform->setValue(value);
}

void Screen::look(const QVector3D& eye, const QVector3D& target) {
    constexpr float far = 8000;
    // As far out as may be, so that depth can tell paint from asphalt.
    camera()->setNearPlane(std::max(0.7F, (eye.z() - target.z()) / 8));
    camera()->setFarPlane(far);
    camera()->setUpVector({0, 0, 1});
    camera()->setPosition(eye);
    camera()->setViewCenter(target);
}

}  // namespace nearmiss::editor
