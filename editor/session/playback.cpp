#include "editor/session/playback.h"

#include <algorithm>
#include <chrono>

#include "runtime/scenario/rollout.h"

namespace nearmiss::editor {

Playback::Playback() {
    constexpr std::chrono::milliseconds repaint_interval{20};
    timer_.setInterval(repaint_interval);
    connect(&timer_, &QTimer::timeout, this, &Playback::advance);
}

void Playback::set_frame_count(int count) {
    last_frame_ = count - 1;
    if (position_ > last_frame_) seek(last_frame_);
}

std::optional<Playback::Range> Playback::loop() const {
    if (!loop_) return {};
    return Range{loop_->first < last_frame_ ? loop_->first : 0, std::min(loop_->last, last_frame_)};
}

void Playback::set_loop(std::optional<Range> range) {
    loop_ = range;
    Q_EMIT loop_changed();
}

void Playback::play() {
    if (playing() || last_frame_ == 0) return;
    const Range range = loop().value_or(Range{0, last_frame_});
    if (frame() < range.first || frame() >= range.last) move_to(range.first);
    clock_.start();
    timer_.start();
    Q_EMIT playing_changed();
}

void Playback::seek(int frame) {
    if (playing()) {
        timer_.stop();
        Q_EMIT playing_changed();
    }
    move_to(std::clamp(frame, 0, last_frame_));
}

void Playback::advance() {
    const std::chrono::duration<double> elapsed = std::chrono::milliseconds(clock_.restart());
    const double next = position_ + speed_ * elapsed.count() * frames_per_second;
    const auto range = loop();
    if (next < (range ? range->last : last_frame_)) {
        move_to(next);
    } else if (range) {
        move_to(range->first);
    } else {
        seek(last_frame_);
    }
}

void Playback::move_to(double position) {
    const int before = frame();
    position_ = position;
    Q_EMIT moved();
    if (frame() != before) Q_EMIT frame_changed();
}

}  // namespace nearmiss::editor
