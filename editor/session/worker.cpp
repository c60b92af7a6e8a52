#include "editor/session/worker.h"

#include <QDebug>

#include "editor/widgets/language.h"

namespace nearmiss::editor {

Worker::Worker() {
    // One lasting thread, because LibTorch builds a pool of its own for each thread that calls it.
    models_.setMaxThreadCount(1);
    models_.setExpiryTimeout(-1);
}

Worker::~Worker() {
    task_.request_stop();
    idle_work_.request_stop();
    models_.waitForDone();
    files_.waitForDone();
}

void Worker::start(Thread thread, const QString& title, Work work) {
    if (busy()) Q_EMIT overtaken(title_);
    std::exchange(task_, {}).request_stop();
    if (thread == Thread::models) std::exchange(idle_work_, {}).request_stop();
    (thread == Thread::models ? models_ : files_)
        .start([this, work = std::move(work), title, stop = task_.get_token()] {
            if (!stop.stop_requested()) run(work, title, stop);
        });
    set_title(title);
}

void Worker::when_idle(std::function<void(const Progress&)> work) {
    models_.start([work = std::move(work), stop = idle_work_.get_token()] {
        try {
            if (!stop.stop_requested()) work({.stop = stop});
        } catch (const std::exception& error) {
            if (!stop.stop_requested()) qInfo("Work in the background failed: %s", error.what());
        }
    });
}

void Worker::cancel() {
    task_.request_stop();
    if (busy()) set_title({});
}

void Worker::run(const Work& work, const QString& title, const std::stop_token& stop) {
    const auto listener = [&](std::string_view stage, double fraction) {
        post(stop,
             [this, name = std::string(stage), fraction] { Q_EMIT progressed(translated(name), fraction); });
    };
    Finish finish;
    try {
        finish = work({listener, stop});
    } catch (const std::exception& error) {
        finish = [this, title, cause = std::string(error.what())] {
            Q_EMIT failed(title, translated(cause));
        };
    }
    post(stop, [this, finish] {
        set_title({});
        finish();
    });
}

/// The token is read on the interface thread, where cancelling happens, so no result can slip past it.
void Worker::post(const std::stop_token& stop, Finish action) {
    const auto unless_cancelled = [stop, action = std::move(action)] {
        if (!stop.stop_requested()) action();
    };
    QMetaObject::invokeMethod(this, unless_cancelled, Qt::QueuedConnection);
}

void Worker::set_title(const QString& title) {
    title_ = title;
    Q_EMIT busy_changed();
}

}  // namespace nearmiss::editor
