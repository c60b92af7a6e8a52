#pragma once

#include <any>
#include <cstdint>
#include <memory>
#include <set>
#include <vector>

#include "kernels/backend.h"
#include "runtime/lanes/road_map.h"
#include "runtime/scenario/actor.h"
#include "runtime/scenario/ego_equipment.h"
#include "runtime/scenario/rollout.h"
#include "runtime/scenario/story/story.h"
#include "runtime/sim/closest.h"

namespace nearmiss {

class Surroundings;

namespace story {
class Roads;
}

/// One rollout of a batch. Its actors have the slots from `first` up to `end`.
struct Run {
    int first = 0;
    int end = 0;
    std::uint64_t seed = 0;
    std::vector<SignalProgram> signals;
    std::shared_ptr<const Story> story;  ///< Null if it has none.
};

/// Rollouts on one road that advance together and do not see each other.
struct Batch {
    std::shared_ptr<const RoadMap> map;
    std::vector<Run> runs;
    std::vector<Actor> actors;                         ///< By slot.
    kernels::Backend backend = kernels::Backend::cpu;  ///< Where a driver should run it, if it can.
    /// A log loses sight of an actor and finds it again as another, and its traffic moved otherwise. So an
    /// undirected actor that appears later is left out if it would be in somebody's way.
    bool admits_only_with_room = false;
    double grip = 1;  ///< Of the road's surface; see `grip_of`.
    /// The ids of those whose manoeuvres come from a file, and play as written whatever the grip.
    std::set<std::string> imported{};
    /// The road of `map`, from `story::roads_of`. Stories that hold nothing but directions need none.
    std::shared_ptr<const story::Roads> roads{};
    bool has_planner = false;  ///< It drives each ego, whatever the story tells that to do.
    /// Contacts have consequences; see impact/collisions.h. Predictions and training let boxes pass through.
    bool has_impacts = false;
    /// The scenery, the crests and the weather, from `surroundings_of`. Null stands for open ground on a
    /// clear day.
    std::shared_ptr<const Surroundings> surroundings{};
    EgoEquipment ego_equipment{};  ///< Used with a planner.

    void add(const std::vector<Actor>& cast, std::vector<SignalProgram> signals, std::uint64_t seed,
             Story story) {
        add(cast, std::move(signals), seed);
        runs.back().story = std::make_shared<const Story>(std::move(story));
    }
    void add(const std::vector<Actor>& cast, std::vector<SignalProgram> signals, std::uint64_t seed) {
        const int first = slots();
        actors.insert(actors.end(), cast.begin(), cast.end());
        runs.push_back({first, slots(), seed, std::move(signals)});
    }
    int slots() const { return static_cast<int>(actors.size()); }
};

struct RolloutLength {
    double seconds = 0;
    bool is_fixed = false;  ///< Otherwise it is the least, and the rollout lasts until the story is over.
};

/// The next state of an actor that a planner or an exact action moves.
struct Dictated {
    int slot = 0;
    ActorState state;
    bool stays = false;  ///< It is at rest for good, so the others may pass it like a parked vehicle.
};

/// A sketch, a sentence or a behaviour that the driver is to follow from now on, in place of any before it.
struct Order {
    int slot = 0;
    std::shared_ptr<const Direction> direction;  ///< Null only ends the one before.
};

/// The motion of an actor that has had an impact, and that nobody drives any more.
struct Slide {
    Vec2 velocity;
    double yaw_rate = 0;
};

/// One frame of a batch, by slot. It holds all that later frames depend on, so a copy is a point to resume
/// from.
struct Frame {
    int number = 0;
    std::vector<ActorState> states;
    std::vector<std::uint8_t> present;
    /// Set by the driver while an actor is under a direction, which keeps it from leaving at the map's edge.
    std::vector<std::uint8_t> directed;
    std::any memory;  ///< The driver's own. Empty until it has advanced a frame.
    std::any story;   ///< The state of the runs' stories; see story_state.h.
    /// By slot, and by run. Both are empty in a batch without impacts.
    std::vector<std::optional<Slide>> slides;
    std::vector<std::vector<Impact>> impacts;

    // What the driver is told for this step alone.
    std::vector<Dictated> dictated;  ///< The others should take these for directed actors.
    std::vector<Order> orders;

    /// Set by the driver for as long as an actor follows its order. Its action ends when this is cleared.
    std::vector<std::uint8_t> follows_order;
    /// By run: all its lights' programs, if its story switches any. Null leaves those of the `Run`.
    std::vector<std::shared_ptr<const std::vector<SignalProgram>>> signals;

    const std::vector<SignalProgram>& signals_of(const Batch& batch, std::size_t run) const {
        return run < signals.size() && signals[run] ? *signals[run] : batch.runs[run].signals;
    }
};

/// By slot: its states for as long as it was present.
using Traces = std::vector<std::vector<ActorState>>;

/// A batch that was taken to its last frame in one go.
struct Passage {
    Frame last;
    Traces traces;
    std::vector<Closest> closest;  ///< By run.
};

}  // namespace nearmiss
