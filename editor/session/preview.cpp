#include "editor/session/preview.h"

namespace nearmiss::editor {

void Preview::request(Simulation simulation) {
    waiting_ = std::move(simulation);
    if (!running_) run_waiting();
}

void Preview::clear() {
    ++gesture_;
    waiting_ = {};
    running_ = false;
    if (std::exchange(rollout_, nullptr)) Q_EMIT changed();
}

/// A failure ends the previews of this gesture. The edit that follows it reports the cause.
void Preview::run_waiting() {
    running_ = static_cast<bool>(waiting_);
    if (!running_) return;
    worker_.when_idle([this, gesture = gesture_,
                       simulation = std::exchange(waiting_, {})](const Progress& progress) {
        const auto show = [this, gesture, result = std::make_shared<const Rollout>(simulation(progress))] {
            if (gesture != gesture_) return;
            rollout_ = result;
            Q_EMIT changed();
            run_waiting();
        };
        QMetaObject::invokeMethod(this, show, Qt::QueuedConnection);
    });
}

}  // namespace nearmiss::editor
