#pragma once

#include "models/traffic/sentence/intent.h"
#include "models/traffic/view/query.h"
#include "runtime/lanes/road_map.h"

namespace nearmiss::traffic {

/// The sentence adapter's input: the steps that were read, and how far the actor has got with them.
struct SentenceState {
    SentenceState(const Intent& intent, double how_vigorous, const ActorState& state, int frame)
        : step(intent.first),
          next(intent.second),
          vigour(how_vigorous),
          step_frame(frame),
          step_start(state) {}

    Step step;
    Step next;
    double vigour = 0;  ///< From 0 to 1. Words do not say by how much, so the seed does.
    int step_frame = 0;
    ActorState step_start;
    std::optional<int> second_frame;  ///< When the second step began.

    std::optional<double> aim;  ///< The heading with which to leave a junction.
    bool has_entered = false;   ///< A junction or, for one who crosses, the road.
    bool has_changed_lane = false;
    bool is_way_done = false;
    int frames_stood = 0;
    bool reverses = false;
    bool is_over = false;

    void begin_next(const ActorState& state, int frame);
    /// The way that decides at a fork. A turn that comes second cannot wait for its step.
    constexpr Way way_at_forks() const {
        return step.way == Way::unsaid && is_turn(next.way) ? next.way : step.way;
    }
    /// A step may wait for a natural occasion, such as a gap or a green light, but only for a moment.
    constexpr bool may_wait(int frame) const { return frame - step_frame < 25; }
    /// Only a turn, which has a junction to reach, justifies steering round what is parked.
    constexpr bool may_pass_parked() const { return is_turn(way_at_forks()); }
    /// The guard protects an actor for as long as that does not keep it from obeying.
    bool may_be_guarded(const Agent& agent, int frame) const;
};

/// Takes note of where the agent has got to, and moves on to the next step or the end. `ego` may be null.
void update_progress(SentenceState& sentence, const RoadMap& map, const Agent& agent, const ActorState* ego,
                     int frame);

/// The lane change that the sentence still needs.
LaneChange lane_change_for(const SentenceState& sentence, const RoadMap& map, const Agent& agent);

/// The action without what goes against the step's pace: one who is to stop does not speed up, and one who is
/// to speed up brakes only for a bend or a light until it has done so.
Action kept_to_pace(const SentenceState& sentence, const Agent& agent, Action action);

/// Whether a light, a sign or the one ahead will soon make the agent slow down, or keeps it standing.
bool is_held_up(const Agent& agent, const Encounter* leader);

Row features_of(const SentenceState& sentence, const Agent& agent, const Encounter* leader, int frame);

}  // namespace nearmiss::traffic
