#pragma once

#include <deque>
#include <list>

#include "plugins/OpenScenario/Source/read/motion.h"

namespace nearmiss::openscenario {

/// Plays a <Storyboard> in a world.
class Player {
public:
    /// Does the initial actions.
    Player(const Element& storyboard, World& world);

    /// Tests the triggers, and then advances by `seconds`. Returns false, and stays, if the storyboard has
    /// stopped.
    bool step(double seconds);

private:
    enum class State { standby, running, complete };

    /// A story, an act, a maneuver group, a maneuver, an event or an action.
    struct Part {
        const Element* element = nullptr;
        Part* parent = nullptr;
        std::list<Part> parts;
        State state = State::standby;
        int runs = 0;
        std::map<std::string, int> transitions;  ///< How often each has been made.
        std::vector<Entity*> triggering;
    };

    struct Running {
        Motion motion;
        Entity* entity = nullptr;
        Part* action = nullptr;  ///< Null for an initial one.
    };

    /// What a condition remembers.
    struct Memory {
        std::optional<bool> before;
        int transitions = 0;
        std::deque<std::pair<double, bool>> results;
    };

    void add_parts(Part& part);
    bool is_in_state(const Element& test, Memory& memory);
    bool holds_now(const Element& condition, std::vector<Entity*>& triggering);
    bool fires(const Element& trigger, std::vector<Entity*>& triggering);

    void visit(Part& part);
    bool may_start(Part& part);
    void start(Part& part);
    void run(const Element& action, Entity& entity, Part* part);
    void stop(Part& part);
    void settle(Part& part);
    void move(double seconds);

    World& world_;
    Part storyboard_;
    std::multimap<std::string, Part*> named_;
    std::list<Running> running_;
    std::map<const Element*, Memory> memories_;
};

}  // namespace nearmiss::openscenario
