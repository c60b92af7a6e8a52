#pragma once

#include "models/traffic/sentence/intent.h"
#include "runtime/lanes/road_map.h"
#include "runtime/scenario/rollout.h"
#include "runtime/scenario/signal_program.h"

namespace nearmiss::traffic {

/// What a track does between two frames, measured from its states and the road alone.
struct Manoeuvres {
    double turn = 0;  ///< To the left, from where it enters a junction.
    int lanes_to_the_left = 0;
    bool drove_wrong_way = false;
    bool crossed = false;  ///< It came at least 2.5 m across a road.
    bool ran_light = false;
    double first_speed = 0, last_speed = 0, least_speed = 0, top_speed = 0;
    double hardest_braking = 0;
    double reversed = 0;    ///< In metres.
    double noticeable = 0;  ///< See `noticeable_change`.

    bool shows(Way way) const;
    bool shows(Pace pace) const;
    /// The way and the pace that say most about it.
    Step summary() const;
    /// The figures behind `shows`, in words.
    std::string evidence_for(Way way) const;
    std::string evidence_for(Pace pace) const;
};

/// The track has to have the frame `from`.
Manoeuvres manoeuvres_of(const RoadMap& map, std::span<const SignalProgram> signals, const Actor& actor,
                         const Track& track, int from, int to);

/// What a sentence could say of the two steps from `frame` on.
Intent intent_shown(const RoadMap& map, const Actor& actor, const Track& track, int frame);

}  // namespace nearmiss::traffic
