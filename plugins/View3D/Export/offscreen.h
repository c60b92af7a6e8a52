#pragma once

#include <QImage>
#include <functional>
#include <memory>

#include "plugins/View3D/Scene/picture.h"
#include "runtime/core/progress.h"

namespace nearmiss::view3d {

/// Draws pictures without a window. It may be used on any thread: Qt 3D is called on the application's, and a
/// program that has no Qt application gets one.
class Offscreen {
public:
    /// Throws an `Error` without OpenGL. Waiting for the application's thread ends when `progress` is
    /// stopped.
    Offscreen(QSize size, const Progress& progress);
    ~Offscreen();
    Offscreen(const Offscreen&) = delete;
    Offscreen& operator=(const Offscreen&) = delete;

    /// With `caption` in its bottom left corner.
    QImage image_of(Picture picture, const QString& caption);

private:
    class Engine;
    struct Shared;

    void on_application_thread(std::function<void(Shared&)> work);

    std::unique_ptr<QObject> own_application_;
    std::shared_ptr<Shared> shared_;
    std::stop_token stop_;
};

}  // namespace nearmiss::view3d
