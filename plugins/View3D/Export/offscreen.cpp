#include "plugins/View3D/Export/offscreen.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QPainter>
#include <clocale>
#include <future>

#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderSettings>

#include "plugins/View3D/Scene/scene_graph.h"

namespace nearmiss::view3d {
namespace {

/// Pictures are drawn so much larger, since Mesa refuses Qt's multisampled textures.
constexpr int supersampling = 2;

void add_caption(QImage& image, const QString& caption) {
    const int height = image.height() / 45, margin = height / 2;
    QPainter painter(&image);
    QFont font = painter.font();
    font.setPixelSize(height);
    painter.setFont(font);
    QRect place =
        painter.fontMetrics().boundingRect(caption).marginsAdded({margin, margin / 2, margin, margin / 2});
    place.moveBottomLeft({margin, image.height() - margin});
    painter.fillRect(place, QColor(0, 0, 0, 130));
    painter.setPen(Qt::white);
    painter.drawText(place, Qt::AlignCenter, caption);
}

}  // namespace

class Offscreen::Engine {
public:
    explicit Engine(QSize size) : size_(size), graph_(&surface_, supersampling * size) {
        surface_.create();
        auto* settings = new Qt3DRender::QRenderSettings;
        settings->setActiveFrameGraph(graph_.frame_graph());
        settings->setRenderPolicy(Qt3DRender::QRenderSettings::Always);
        graph_.root()->addComponent(settings);
        engine_.setRunMode(Qt3DCore::QAspectEngine::Manual);
        engine_.registerAspect(new Qt3DRender::QRenderAspect);
        engine_.setRootEntity(Qt3DCore::QEntityPtr(graph_.root()));
    }

    QImage image_of(const Picture& picture) {
        constexpr int most_frames = 20;
        const bool has_new_parts = graph_.show(picture, 1.0 * size_.width() / size_.height());
        // Qt 3D learns of new nodes through events, and loads their shaders and textures in the frame after.
        QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
        for (int i = 0; has_new_parts && i < 2; ++i) engine_.processFrame();
        const std::unique_ptr<Qt3DRender::QRenderCaptureReply> reply(graph_.capture()->requestCapture());
        for (int i = 0; !reply->isComplete() && i < most_frames; ++i) engine_.processFrame();
        if (reply->image().isNull()) throw Error("the OpenGL driver gave no picture");
        return reply->image()
            .convertToFormat(QImage::Format_RGB32)
            .scaled(size_, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
            .convertToFormat(QImage::Format_BGR888);
    }

private:
    QSize size_;
    QOffscreenSurface surface_;
    SceneGraph graph_;
    Qt3DCore::QAspectEngine engine_;
};

/// What the application's thread works on. It outlives a caller that has stopped waiting.
struct Offscreen::Shared {
    std::unique_ptr<Engine> engine;
    QImage image;
};

Offscreen::Offscreen(QSize size, const Progress& progress)
    : shared_(std::make_shared<Shared>()), stop_(progress.stop) {
    if (!QCoreApplication::instance()) {
        // This platform takes OpenGL from the X display if there is one, and does not abort if there is none.
        static std::array<std::string, 3> words{"nearmiss", "-platform", "offscreen"};
        static std::array<char*, 3> arguments;
        static int count = 0;
        arguments = {words[0].data(), words[1].data(), words[2].data()};
        count = arguments.size();
        own_application_ = std::make_unique<QGuiApplication>(count, arguments.data());
        // It reports the version that was asked for, by which Qt 3D chooses its features.
        QSurfaceFormat format;
        format.setVersion(3, 2);
        QSurfaceFormat::setDefaultFormat(format);
        // The application has taken the user's locale.
        std::setlocale(LC_NUMERIC, "C");  // NOLINT(concurrency-mt-unsafe): no other thread runs yet.
    }
    on_application_thread([size](Shared& shared) {
        if (const auto problem = opengl_problem())
            throw Error("the style 3d cannot draw: {}; without a desktop, run it under xvfb-run", *problem);
        shared.engine = std::make_unique<Engine>(size);
    });
}

Offscreen::~Offscreen() {
    QMetaObject::invokeMethod(qApp, [shared = shared_] { shared->engine.reset(); });
}

void Offscreen::on_application_thread(std::function<void(Shared&)> work) {
    constexpr std::chrono::milliseconds patience(50);
    const auto task = std::make_shared<std::packaged_task<void()>>(
        [shared = shared_, work = std::move(work)] { work(*shared); });
    std::future<void> done = task->get_future();
    QMetaObject::invokeMethod(qApp, [task] { (*task)(); });
    while (done.wait_for(patience) != std::future_status::ready) {
        if (stop_.stop_requested()) throw Cancelled();
    }
    done.get();
}

QImage Offscreen::image_of(Picture picture, const QString& caption) {
    on_application_thread([shown = std::move(picture), caption](Shared& shared) {
        shared.image = shared.engine->image_of(shown);
        add_caption(shared.image, caption);
    });
    return shared_->image;
}

}  // namespace nearmiss::view3d
