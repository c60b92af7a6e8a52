#include "plugins/View3D/Scene/scene_graph.h"

#include <QImage>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QPainter>
#include <set>

#include <QMatrix4x4>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QMultiSampleAntiAliasing>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QPaintedTextureImage>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QViewport>

#include "plugins/View3D/Scene/shaders.h"

namespace nearmiss::view3d {
namespace {

using namespace Qt3DCore;
using namespace Qt3DRender;

constexpr std::pair least_version{3, 2};
constexpr int shadow_map_size = 2048;
constexpr int noise_size = 256, largest_texture = 2048;

QVector3D vector_of(Vec3 a) {
    return {static_cast<float>(a.x), static_cast<float>(a.y), static_cast<float>(a.z)};
}

QVariant row_of(Vec3 a, double last) {
    return QVector4D(vector_of(a), static_cast<float>(last));
}

QVariantList rows_of(const JointPoses& joints, Vec3 origin) {
    QVariantList rows;
    for (const Pose3& joint : joints) {
        for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z})
            rows << row_of({joint.forward.*axis, joint.left.*axis, joint.up.*axis},
                           (joint.position - origin).*axis);
    }
    return rows;
}

QVariantList rows_of(const LampLevels& levels) {
    return {row_of({levels[0], levels[1], levels[2]}, levels[3]),
            row_of({levels[4], levels[5], levels[6]}, levels[7])};
}

class TextureImage final : public QPaintedTextureImage {
public:
    explicit TextureImage(QImage image) : image_(std::move(image)) {
        setSize(image_.size().boundedTo({largest_texture, largest_texture}));
        update();
    }

private:
    void paint(QPainter* painter) override {
        painter->setRenderHint(QPainter::SmoothPixmapTransform);
        painter->setCompositionMode(QPainter::CompositionMode_Source);
        painter->drawImage(QRect({}, size()), image_);
    }

    QImage image_;
};

QVariant texture_of(QImage image) {
    auto* texture = new QTexture2D;
    texture->addTextureImage(new TextureImage(std::move(image)));
    texture->setGenerateMipMaps(true);
    texture->setMinificationFilter(QAbstractTexture::LinearMipMapLinear);
    texture->setMagnificationFilter(QAbstractTexture::Linear);
    texture->setWrapMode(QTextureWrapMode(QTextureWrapMode::Repeat));
    return QVariant::fromValue(texture);
}

QImage white_image() {
    QImage image(1, 1, QImage::Format_RGB32);
    image.fill(Qt::white);
    return image;
}

QImage noise_image() {
    QImage image(noise_size, noise_size, QImage::Format_RGB32);
    Random random(default_seed);
    for (int i = 0; i < noise_size * noise_size; ++i)
        image.setPixel(i % noise_size, i / noise_size, qRgb(random.integer(0, 255), 0, 0));
    return image;
}

QFilterKey* pass_key(const char* name) {
    auto* key = new QFilterKey;
    key->setName("pass");
    key->setValue(QString::fromLatin1(name));
    return key;
}

QRenderPass* pass_of(const char* name, const ShaderCode& code, const QList<QRenderState*>& more_states = {}) {
    auto* program = new QShaderProgram;
    program->setVertexShaderCode(QByteArray::fromStdString(code.vertex));
    program->setFragmentShaderCode(QByteArray::fromStdString(code.fragment));
    auto* both_sides = new QCullFace;
    both_sides->setMode(QCullFace::NoCulling);
    auto* nearest_wins = new QDepthTest;
    nearest_wins->setDepthFunction(QDepthTest::LessOrEqual);
    auto* pass = new QRenderPass;
    pass->setShaderProgram(program);
    pass->addFilterKey(pass_key(name));
    for (QRenderState* state :
         QList<QRenderState*>{both_sides, nearest_wins, new QMultiSampleAntiAliasing} + more_states)
        pass->addRenderState(state);
    return pass;
}

QList<QRenderState*> premultiplied_blending() {
    auto* factors = new QBlendEquationArguments;
    factors->setSourceRgba(QBlendEquationArguments::One);
    factors->setDestinationRgba(QBlendEquationArguments::OneMinusSourceAlpha);
    return {factors, new QBlendEquation, new QNoDepthMask};
}

QEffect* effect_of(QNode* parent, const QList<QRenderPass*>& passes) {
    auto* technique = new QTechnique;
    technique->graphicsApiFilter()->setApi(QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(least_version.first);
    technique->graphicsApiFilter()->setMinorVersion(least_version.second);
    for (QRenderPass* pass : passes) technique->addRenderPass(pass);
    auto* effect = new QEffect(parent);
    effect->addTechnique(technique);
    return effect;
}

/// Returns the node under which the passes go.
QFrameGraphNode* add_target(
    QFrameGraphNode* parent, QSize size,
    std::initializer_list<std::pair<QRenderTargetOutput::AttachmentPoint, QAbstractTexture*>> textures) {
    auto* selector = new QRenderTargetSelector(parent);
    selector->setTarget(new QRenderTarget);
    for (const auto& [point, texture] : textures) {
        texture->setSize(size.width(), size.height());
        texture->setFormat(point == QRenderTargetOutput::Depth ? QAbstractTexture::D24
                                                               : QAbstractTexture::RGBA8_UNorm);
        auto* output = new QRenderTargetOutput;
        output->setAttachmentPoint(point);
        output->setTexture(texture);
        selector->target()->addOutput(output);
    }
    return selector;
}

QFrameGraphNode* add_pass(QFrameGraphNode* parent, const char* name,
                          QClearBuffers::BufferType cleared = QClearBuffers::None) {
    auto* clear = new QClearBuffers(parent);
    clear->setBuffers(cleared);
    clear->setClearColor(Qt::gray);
    auto* filter = new QRenderPassFilter(clear);
    filter->addMatch(pass_key(name));
    return filter;
}

QAbstractTexture* shadow_texture() {
    auto* texture = new QTexture2D;
    texture->setMinificationFilter(QAbstractTexture::Linear);
    texture->setMagnificationFilter(QAbstractTexture::Linear);
    texture->setComparisonMode(QAbstractTexture::CompareRefToTexture);
    texture->setComparisonFunction(QAbstractTexture::CompareLessEqual);
    return texture;
}

}  // namespace

std::optional<std::string> opengl_problem() {
    qputenv("QT3D_RENDERER", "opengl");
    QSurfaceFormat format;
    format.setVersion(least_version.first, least_version.second);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QOpenGLContext context;
    context.setFormat(format);
    if (!context.create()) return phrase("this display offers no OpenGL");
    if (context.isOpenGLES() || context.format().version() < least_version) {
        return fmt::format(phrase("it needs desktop OpenGL 3.2, and this display offers {}.{}"),
                           context.format().majorVersion(), context.format().minorVersion());
    }
    QOffscreenSurface surface;
    surface.setFormat(context.format());
    surface.create();
    if (!context.makeCurrent(&surface)) return phrase("the OpenGL driver does not start");
    context.doneCurrent();
    return std::nullopt;
}

SceneGraph::SceneGraph(QObject* surface, std::optional<QSize> buffer_size) : root_(new QEntity) {
    auto* selector = new QRenderSurfaceSelector(root_);
    selector->setSurface(surface);
    frame_graph_ = selector;
    QFrameGraphNode* view = new QViewport(selector);
    QAbstractTexture* shadows = shadow_texture();
    add_pass(add_target(view, {shadow_map_size, shadow_map_size}, {{QRenderTargetOutput::Depth, shadows}}),
             "shadow", QClearBuffers::DepthBuffer);
    if (buffer_size) {
        selector->setExternalRenderTargetSize(*buffer_size);
        // With only one colour attachment, Qt 3D 6.7 draws to none.
        view = add_target(view, *buffer_size,
                          {{QRenderTargetOutput::Color0, new QTexture2D},
                           {QRenderTargetOutput::Color1, new QTexture2D},
                           {QRenderTargetOutput::Depth, new QTexture2D}});
    }
    add_pass(view, "solid", QClearBuffers::ColorDepthBuffer);
    add_pass(view, "sky");
    capture_ = new QRenderCapture(add_pass(view, "blended"));

    solid_ = effect_of(root_, {pass_of("shadow", shadow_shader()), pass_of("solid", solid_shader())});
    effects_ = {solid_, effect_of(root_, {pass_of("solid", solid_shader())}),
                effect_of(root_, {pass_of("sky", sky_shader())}),
                effect_of(root_, {pass_of("blended", blended_shader(), premultiplied_blending())})};
    markers_ = add_item(effects_[1]);
    Mesh whole_view;
    whole_view.add_face(std::array{Vec3{-1, -1}, Vec3{3, -1}, Vec3{-1, 3}}, {});
    fill(add_item(effects_[2]), whole_view);
    blended_ = add_item(effects_[3]);

    set_uniform("shadow_map", QVariant::fromValue(shadows));
    set_uniform("noise_map", texture_of(noise_image()));
    set_uniform("base_colour_map", texture_of(white_image()));
    set_uniform("joints[0]", rows_of(JointPoses(), {}));
    set_uniform("shown_height", std::numeric_limits<float>::max());
}

SceneGraph::Item SceneGraph::add_item(QEffect* effect) {
    auto* geometry = new QGeometry;
    Item item{new QEntity(root_), new Qt3DCore::QBuffer(geometry), new QGeometryRenderer, new QMaterial};
    const auto add = [&](const QString& name, uint floats, uint offset) {
        item.attributes << new QAttribute(item.buffer, name, QAttribute::Float, floats, 0, offset,
                                          sizeof(Mesh::Vertex));
        geometry->addAttribute(item.attributes.back());
    };
    add("vertexPosition", 3, offsetof(Mesh::Vertex, position));
    add("vertexNormal", 3, offsetof(Mesh::Vertex, normal));
    add("vertexColor", 4, offsetof(Mesh::Vertex, colour));
    add("vertexUvAndTag", 3, offsetof(Mesh::Vertex, uv));
    item.renderer->setGeometry(geometry);
    // The world has culled already. Given bounds spare Qt 3D from measuring the mesh.
    item.renderer->setMinPoint({-1, -1, -1});
    item.renderer->setMaxPoint({1, 1, 1});
    item.material->setEffect(effect);
    item.entity->addComponent(item.renderer);
    item.entity->addComponent(item.material);
    return item;
}

SceneGraph::Item& SceneGraph::item_for(const MeshPtr& mesh) {
    if (const auto found = items_.find(mesh); found != items_.end()) return found->second;
    Item& item = items_[mesh] = add_item(solid_);
    fill(item, *mesh);
    if (const QImage image = QImage::fromData(QByteArrayView(mesh->texture)); !image.isNull())
        set_uniform(item, "base_colour_map", texture_of(image));
    return item;
}

void SceneGraph::fill(const Item& item, const Mesh& mesh) {
    const std::span bytes = std::as_bytes(std::span(mesh.vertices()));
    item.entity->setEnabled(!bytes.empty());
    if (bytes.empty()) return;
    item.buffer->setData({reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)});
    for (QAttribute* attribute : item.attributes) attribute->setCount(mesh.vertices().size());
    item.renderer->setVertexCount(static_cast<int>(mesh.vertices().size()));
}

void SceneGraph::set_uniform(const QString& name, const QVariant& value) {
    QParameter*& uniform = uniforms_[name];
    if (uniform) return uniform->setValue(value);
    uniform = new QParameter(name, value, root_);
    for (QEffect* effect : effects_) effect->addParameter(uniform);
}

void SceneGraph::set_uniform(Item& item, const QString& name, const QVariant& value) {
    QParameter*& uniform = item.uniforms[name];
    if (uniform) return uniform->setValue(value);
    item.material->addParameter(uniform = new QParameter(name, value));
}

bool SceneGraph::show(const Picture& picture, double aspect) {
    show_camera(picture, aspect);
    show_light(picture);
    fill(markers_, picture.markers);
    fill(blended_, picture.blended);
    const std::size_t known = items_.size();
    std::set<const Item*> shown;
    for (const MeshPtr& mesh : picture.landscape) shown.insert(&item_for(mesh));
    for (const PosedMesh& actor : picture.actors) {
        Item& item = item_for(actor.mesh);
        set_uniform(item, "joints[0]", rows_of(actor.joints, picture.origin));
        set_uniform(item, "lamp_levels[0]", rows_of(actor.lamps));
        set_uniform(item, "shown_height", static_cast<float>(std::min(actor.shown_height, max_coordinate)));
        shown.insert(&item);
    }
    const bool has_new_nodes = items_.size() > known;
    for (auto entry = items_.begin(); entry != items_.end();) {
        const auto& [mesh, item] = *entry;
        item.entity->setEnabled(shown.contains(&item) && !mesh->vertices().empty());
        // The world has dropped a mesh that only this holds.
        const bool is_dropped = mesh.use_count() == 1;
        if (is_dropped) delete item.entity;
        entry = is_dropped ? items_.erase(entry) : std::next(entry);
    }
    return has_new_nodes;
}

void SceneGraph::show_camera(const Picture& picture, double aspect) {
    constexpr float far = 40'000;
    const auto& [pose, fov, range] = picture.shot;
    const QVector3D eye = vector_of(pose.position - picture.origin);
    // As far out as may be, so that depth can tell paint from asphalt.
    const double near = std::max(0.3, range * std::abs(pose.forward.z) / 8);
    QMatrix4x4 clip_from_world;
    clip_from_world.perspective(static_cast<float>(fov * 180 / pi), static_cast<float>(aspect),
                                static_cast<float>(near), far);
    clip_from_world.lookAt({}, vector_of(pose.forward), vector_of(pose.up));
    clip_from_world.translate(-eye);
    set_uniform("clip_from_world", clip_from_world);
    set_uniform("eye", eye);
    set_uniform("view_forward", vector_of(pose.forward));
    set_uniform("view_right", vector_of(-aspect * std::tan(fov / 2) * pose.left));
    set_uniform("view_up", vector_of(std::tan(fov / 2) * pose.up));
}

void SceneGraph::show_light(const Picture& picture) {
    const Sky& sky = picture.sky;
    for (const auto& [name, value] : {std::pair("zenith", sky.zenith),
                                      {"horizon", sky.horizon},
                                      {"towards_sun", sky.towards_sun},
                                      {"sunlight", sky.sunlight},
                                      {"ambient", sky.ambient}})
        set_uniform(name, vector_of(value));
    const double texel = 2 * picture.shadow_radius / shadow_map_size;
    for (const auto& [name, value] : {std::pair("visual_range", sky.visual_range),
                                      {"cloud_cover", sky.cloud_cover},
                                      {"darkness", sky.darkness},
                                      {"wetness", sky.wetness},
                                      {"snow_cover", sky.snow_cover},
                                      {"shadow_texel", texel}})
        set_uniform(name, static_cast<float>(value));
    set_uniform("lamp_levels[0]", rows_of(LampLevels{sky.darkness}));

    // The shadow map moves by whole texels, so that the edges of shadows keep still.
    QMatrix4x4 turned;
    turned.lookAt({}, vector_of(-1 * sky.towards_sun), {0, 0, 1});
    const QVector3D centre = turned.map(vector_of(picture.shadow_centre - picture.origin));
    const auto snapped = [&](float coordinate) {
        return static_cast<float>(std::round(coordinate / texel) * texel);
    };
    const auto radius = static_cast<float>(picture.shadow_radius);
    QMatrix4x4 sun_from_world;
    sun_from_world.ortho(-radius, radius, -radius, radius, -8 * radius, 8 * radius);
    sun_from_world.translate(-snapped(centre.x()), -snapped(centre.y()), -centre.z());
    set_uniform("sun_from_world", sun_from_world * turned);

    QVariantList places(most_light_sources, QVector4D()), ways = places;
    for (int i = 0; const LightSource& light : picture.lights) {
        places[i] = row_of(light.position - picture.origin, light.strength);
        ways[i++] = row_of(raised(light.forward, 0), 0);
    }
    set_uniform("light_count", static_cast<int>(picture.lights.size()));
    set_uniform("light_places[0]", places);
    set_uniform("light_ways[0]", ways);
}

}  // namespace nearmiss::view3d
