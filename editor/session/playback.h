#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>
#include <optional>

namespace nearmiss::editor {

/// The playhead that every view shares.
class Playback : public QObject {
    Q_OBJECT

public:
    struct Range {
        int first = 0;
        int last = 0;
    };

    Playback();

    int frame() const { return static_cast<int>(position_); }
    /// In frames. It lies between two only while playing.
    double position() const { return position_; }
    int last_frame() const { return last_frame_; }
    bool playing() const { return timer_.isActive(); }

    void set_frame_count(int count);
    /// 1 is real time.
    void set_speed(double speed) { speed_ = speed; }
    /// The frames that play over and over, if any do.
    std::optional<Range> loop() const;
    /// A range that runs past the end follows the rollout's length.
    void set_loop(std::optional<Range> range);

    /// From the start, if the playhead is at the end.
    void play();
    void pause() { seek(frame()); }
    /// Pauses at the nearest frame that exists.
    void seek(int frame);

Q_SIGNALS:
    void moved();
    void frame_changed();
    void playing_changed();
    void loop_changed();

private:
    void advance();
    void move_to(double position);

    double position_ = 0;
    int last_frame_ = 0;
    double speed_ = 1;
    std::optional<Range> loop_;
    QTimer timer_;
    QElapsedTimer clock_;
};

}  // namespace nearmiss::editor
