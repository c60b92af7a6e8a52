#pragma once

#include <QObject>
#include <functional>
#include <memory>

#include "editor/session/worker.h"
#include "runtime/scenario/rollout.h"

namespace nearmiss::editor {

/// The motion that a gesture would give if it ended now. It is never part of the document.
class Preview : public QObject {
    Q_OBJECT

public:
    using Simulation = std::function<Rollout(const Progress&)>;

    explicit Preview(Worker& worker) : worker_(worker) {}

    /// Null until the first simulation of a gesture is done.
    const Rollout* rollout() const { return rollout_.get(); }
    /// Of the requests that arrive while one runs, only the last is run.
    void request(Simulation simulation);
    void clear();

Q_SIGNALS:
    void changed();

private:
    void run_waiting();

    Worker& worker_;
    Simulation waiting_;
    bool running_ = false;
    int gesture_ = 0;
    std::shared_ptr<const Rollout> rollout_;
};

}  // namespace nearmiss::editor
