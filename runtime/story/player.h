#pragma once

#include "runtime/story/control.h"

namespace nearmiss::story {

/// What a story is played in.
struct Setting {
    std::shared_ptr<const Roads> roads;  ///< Null stands for no road.
    std::span<const Actor> actors;
    std::span<const SignalProgram> signals;
    double grip = 1;
    bool has_planner = false;  ///< It drives the ego.
    bool has_traffic = true;  ///< Without the traffic model, whoever it would drive keeps its speed and lane.
    std::shared_ptr<const Surroundings> surroundings{};  ///< Null stands for open ground on a clear day.
};

/// One run's part of a frame, by actor.
struct ActorStates {
    std::span<ActorState> states;
    std::span<std::uint8_t> present;
    std::span<const std::uint8_t> follows_direction;
};

/// Plays one run's story. It is a value, so a copy is a point to resume from. Each frame takes three calls:
/// `move`, then `merge` when the driver has moved the others, and `observe` when the frame is final.
class Player {
public:
    /// Does the initial actions, and writes what they change into `first`, which is frame 0.
    Player(std::shared_ptr<const Story> story, const Setting& setting, ActorStates first);

    /// Advances the actions by one frame. Returns the directions that begin.
    std::vector<NewDirection> move();
    /// Gives those that the story moves, wholly or in part, their new states, and lets actors appear and
    /// leave.
    void merge(ActorStates next);
    /// Takes in the new frame, and tests the triggers.
    void observe(ActorStates frame);

    /// The actor has had an impact. Its actions end, and none that would move it begins.
    void crash(int actor);

    const Script& script() const { return *script_; }
    const World& world() const { return world_; }
    /// Those whose entities are kept up to date.
    std::span<const int> actors() const { return *actors_; }
    /// Whether the actor is at rest, and no event will move it.
    bool stays(int actor) const;

    /// The frame with which the rollout ends, once that is known. It is from `least` to `most`, and may have
    /// passed.
    std::optional<int> last_frame(int least, int most) const;
    /// What happened up to the rollout's last frame: its events, lights and notes.
    void explain(Rollout& rollout) const;

    /// Goes on from `frame` with another story. Both have a timetable, and they differ only after that frame.
    void continue_with(std::shared_ptr<const Story> story, std::span<const Actor> actors, int frame,
                       ActorStates now);
    /// Goes on with the story of `other`. The two differ only in their last events, which are for the same
    /// actors and have not begun.
    void take_last_events_of(const Player& other);

private:
    using Phase = NodeState::Phase;

    void watch(std::span<const Actor> actors);
    void count_events_to_come();
    void initialise();
    void advance(double seconds);
    void measure(double seconds);
    bool is_left_to_planner(const Term& action, const Entity& entity) const;

    void visit(int node);
    bool may_start(int node);
    void start(int node);
    void run(int node);
    void stop(int node);
    void settle(int node);

    EventRecord record_of(int node, int last_frame) const;
    std::string why_not_begun(int node) const;

    std::shared_ptr<const Script> script_;
    /// Those that it has played before, by the frame in which they were replaced. Running actions refer to
    /// them.
    std::map<int, std::shared_ptr<const Script>> earlier_scripts_;
    std::shared_ptr<const std::vector<int>> actors_;
    bool has_traffic_;
    World world_;
    std::vector<NodeState> nodes_;
    Triggers triggers_;
    Control control_;
    std::vector<int> events_to_come_;  ///< By actor.
    std::optional<int> stopped_at_;
    int last_activity_ =
        0;  ///< The frame in which an event last began for the first time, or a timed motion ran.
    std::optional<int> last_motion_;  ///< Likewise for exact actions that have an end.
};

}  // namespace nearmiss::story
