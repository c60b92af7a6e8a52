#include "runtime/scenario/behaviour.h"

#include "runtime/core/error.h"
#include "runtime/core/phrase.h"

namespace nearmiss {

std::vector<Vec2> motion_of(const Track& track, int frame) {
    const Pose local_from_world = inverse(track.at(frame)->pose());
    std::vector<Vec2> motion;
    for (int point = 1; point <= behaviour_points; ++point)
        motion.push_back(local_from_world * track.continued_to(frame + point * behaviour_stride).position);
    return motion;
}

Behaviour behaviour_of(const Track& track, int frame) {
    if (!track.at(frame) || !track.at(frame + frames_per_second))
        throw Error("\"{}\" has no second of motion from {} s on", track.actor, time_of(frame));
    return {fmt::format(phrase("moves as {} did"), track.actor), motion_of(track, frame)};
}

Sketch laid_out(const std::vector<Vec2>& motion, const Pose& start, int frame) {
    Sketch sketch{{start.position}, {time_of(frame)}};
    for (const Vec2 point : motion) {
        frame += behaviour_stride;
        sketch.points.push_back(start * point);
        sketch.times.push_back(time_of(frame));
    }
    return sketch;
}

}  // namespace nearmiss
