#pragma once

#include <QObject>
#include <QThreadPool>
#include <functional>
#include <stop_token>

#include "runtime/core/progress.h"

namespace nearmiss::editor {

/// Runs one task at a time away from the interface thread. The result of a cancelled task is never used.
class Worker : public QObject {
    Q_OBJECT

public:
    /// Runs on the interface thread, to put a result to use.
    using Finish = std::function<void()>;
    /// Runs on another thread, so it holds copies of all that it reads.
    using Work = std::function<Finish(const Progress&)>;
    /// Files have a thread of their own, so that opening one never waits for a model to load.
    enum class Thread { models, files };

    Worker();
    ~Worker() override;

    /// Cancels the task before it. `title` says what is going on: "Generating".
    void start(Thread thread, const QString& title, Work work);
    /// Work that nobody waits for. It yields to any task, and leaves reporting errors to those.
    void when_idle(std::function<void(const Progress&)> work);
    void cancel();

    bool busy() const { return !title_.isEmpty(); }
    const QString& title() const { return title_; }

Q_SIGNALS:
    void busy_changed();
    /// A new task has cancelled this one.
    void overtaken(const QString& title);
    void progressed(const QString& stage, double fraction);
    void failed(const QString& title, const QString& cause);

private:
    void run(const Work& work, const QString& title, const std::stop_token& stop);
    void post(const std::stop_token& stop, Finish action);
    void set_title(const QString& title);

    QString title_;
    std::stop_source task_;
    std::stop_source idle_work_;
    QThreadPool models_;
    QThreadPool files_;
};

}  // namespace nearmiss::editor
