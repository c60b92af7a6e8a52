#pragma once

#include "runtime/core/phrase.h"
#include "runtime/story/motion.h"
#include "runtime/story/triggers.h"

namespace nearmiss::story {

/// A direction that begins for an actor. A null one only ends the one before.
struct NewDirection {
    int actor = 0;
    const Direction* direction = nullptr;
};

/// Which action owns each entity's speed and steering, and the motions that are under way.
class Control {
public:
    /// The node of the initial actions, which is that of the whole story.
    static constexpr int initial = 0;

    explicit Control(std::size_t entities) : owners_(entities) {}

    /// Starts the action of `node` for one entity. If it throws an `Error`, the entity is as it was.
    void start(const Term& action, int node, Entity& entity, World& world, std::span<NodeState> nodes);
    /// Ends what the action of `node` still does.
    void stop(int node, World& world, std::span<NodeState> nodes);
    /// The story takes both controls, and keeps the entity's speed and lane.
    static void take_over(Entity& entity, World& world);

    /// Advances the motions, and then drives on those of `actors` that none of them moved. Problems go to the
    /// actions' records.
    void advance(std::span<const int> actors, World& world, std::span<NodeState> nodes, double seconds);
    /// The entity's direction is over.
    void end_direction(Entity& entity, World& world, std::span<NodeState> nodes);
    /// The entity has left the map.
    void end_all(Entity& entity, World& world, std::span<NodeState> nodes);

    /// Null unless it follows one.
    const Direction* direction_of(int actor) const { return owners_[actor].direction; }
    bool is_moved(int actor) const { return owners_[actor].speed || owners_[actor].steering; }
    std::vector<NewDirection> take_new_directions() { return std::exchange(new_directions_, {}); }

    /// Whether any motion runs that has an end, or one whose end is at a time that the story names.
    bool has_finite_motion() const;
    bool has_timed_motion() const;
    /// Whether all that the action still does has no end.
    bool is_endless(int node, const NodeState& state) const;

    /// For a story of directions alone whose nodes were renumbered: `moved` gives each one's new index and
    /// direction.
    void renumber(const std::function<std::pair<int, const Direction*>(int node)>& moved);

private:
    /// The action's node, and a count. Actions advance in the order of the story, as in esmini.
    using Key = std::pair<int, int>;

    struct Running {
        Motion motion;
        int actor = 0;
    };

    struct Owners {
        std::optional<Key> speed;
        std::optional<Key> steering;
        bool had_speed = false;  ///< When this step began.
        const Direction* direction = nullptr;
        int direction_node = 0;
        ActorState direction_start;
    };

    void begin_direction(const Term& action, int node, Entity& entity, World& world,
                         std::span<NodeState> nodes);
    void hand_back(const Term& action, Entity& entity, World& world, std::span<NodeState> nodes);
    void keep_path_of_manoeuvre(Entity& entity, World& world, std::span<NodeState> nodes);
    void add(Motion motion, int node, Entity& entity, World& world, std::span<NodeState> nodes);
    void cancel(bool speed, bool steering, Entity& entity, World& world, std::span<NodeState> nodes);
    void drop_direction(int actor, std::span<NodeState> nodes);
    void remove(Key key, World& world, std::span<NodeState> nodes);
    void step(Key key, World& world, std::span<NodeState> nodes, double seconds);

    std::vector<Owners> owners_;  ///< By entity.
    std::map<Key, Running> running_;
    int count_ = 0;
    std::vector<NewDirection> new_directions_;
};

/// Runs `work` for an action. What it throws, or falls short of, becomes the action's problem.
template <class Work>
void attempt(World& world, NodeState& action, const Work& work) {
    try {
        work();
    } catch (const Error& error) {
        world.notes.not_done(phrase("These actions are left out: {}."), error.what());
        world.shortfall = error.what();
    }
    if (world.shortfall.ends_with('.')) world.shortfall.pop_back();
    if (action.record.problem.empty()) action.record.problem = world.shortfall;
    world.shortfall.clear();
}

}  // namespace nearmiss::story
