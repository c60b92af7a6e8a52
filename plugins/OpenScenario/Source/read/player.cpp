#include "plugins/OpenScenario/Source/read/player.h"

#include "plugins/OpenScenario/Source/read/actions.h"
#include "plugins/OpenScenario/Source/read/conditions.h"

namespace nearmiss::openscenario {
namespace {

constexpr double standstill = 1e-3;

const std::map<std::string_view, std::string_view> parts_of{
    {"Storyboard", "Story"},       {"Story", "Act"},      {"Act", "ManeuverGroup"},
    {"ManeuverGroup", "Maneuver"}, {"Maneuver", "Event"}, {"Event", "Action"}};

/// "maneuverGroup" for a <ManeuverGroup>.
std::string type_of(const Element& element) {
    return static_cast<char>(std::tolower(element.name.front())) + element.name.substr(1);
}

}  // namespace

Player::Player(const Element& storyboard, World& world)
    : world_(world), storyboard_{.element = &storyboard, .state = State::running} {
    add_parts(storyboard_);
    const Element& actions = storyboard.at("Init").at("Actions");
    std::vector<std::pair<const Element*, Entity*>> waiting;
    for (const Element* list : actions.all("Private")) {
        for (const Element* action : list->all("PrivateAction"))
            waiting.emplace_back(action, &world.entity(*list));
    }
    for (const Element* action : actions.all("GlobalAction")) do_global(*action, world);
    // Entities are put in place first, and twice, since one may be placed by another that is listed later.
    const auto others = std::ranges::stable_partition(
        waiting, [](const auto& each) { return each.first->find("TeleportAction") != nullptr; });
    for (const auto& [action, entity] : std::ranges::subrange(waiting.begin(), others.begin()))
        run(*action, *entity, nullptr);
    for (const auto& [action, entity] : waiting) run(*action, *entity, nullptr);
    for (const Element* action : actions.all("GlobalAction")) {
        if (!action->descendants("DeleteEntityAction").empty()) do_global(*action, world);
    }
}

void Player::add_parts(Part& part) {
    named_.emplace(part.element->text("name", ""), &part);
    const auto kind = parts_of.find(part.element->name);
    for (const Element* child :
         kind == parts_of.end() ? std::vector<const Element*>() : part.element->all(kind->second))
        add_parts(part.parts.emplace_back(child, &part));
}

bool Player::is_in_state(const Element& test, Memory& memory) {
    const std::string& reference = test.text("storyboardElementRef");
    const std::size_t scope = reference.rfind("::");
    const auto [first, last] = named_.equal_range(
        named_.contains(reference) || scope == std::string::npos ? reference : reference.substr(scope + 2));
    const auto found = std::find_if(first, last, [&](const auto& each) {
        return type_of(*each.second->element) == test.text("storyboardElementType");
    });
    if (found == last) {
        world_.pass_over(test);
        return false;
    }
    Part& part = *found->second;
    const std::string& state = test.text("state");
    if (state.ends_with("Transition"))
        return std::exchange(memory.transitions, part.transitions[state]) < part.transitions[state];
    return part.state == (state == "runningState"    ? State::running
                          : state == "completeState" ? State::complete
                                                     : State::standby);
}

bool Player::holds_now(const Element& condition, std::vector<Entity*>& triggering) {
    Memory& memory = memories_[&condition];
    const Element& test = test_of(condition);
    const bool on_storyboard = test.name == "StoryboardElementStateCondition";
    const bool now = on_storyboard ? is_in_state(test, memory) : holds(condition, world_, triggering);
    // A transition is an edge in itself.
    const std::optional<bool> before = on_storyboard && test.text("state").ends_with("Transition")
                                           ? memory.before.value_or(false)
                                           : memory.before;
    memory.before = now;
    const std::string edge = condition.text("conditionEdge", "none");
    const bool result =
        edge == "none" ? now
                       : before && *before != now && (edge == "risingOrFalling" || now == (edge == "rising"));

    memory.results.emplace_back(world_.time + condition.number("delay", 0), result);
    bool delayed = false;
    for (; !memory.results.empty() && memory.results.front().first <= world_.time + 1e-6;
         memory.results.pop_front())
        delayed |= memory.results.front().second;
    return delayed;
}

bool Player::fires(const Element& trigger, std::vector<Entity*>& triggering) {
    // All are tested, since each has to see every step for its edges.
    bool any = false;
    for (const Element* group : trigger.all("ConditionGroup")) {
        bool all = !group->children.empty();
        for (const Element* condition : group->all("Condition")) all &= holds_now(*condition, triggering);
        any |= all;
    }
    return any;
}

bool Player::may_start(Part& part) {
    const Element* trigger = part.element->find("StartTrigger");
    part.triggering.clear();
    if (trigger && !trigger->children.empty() && !fires(*trigger, part.triggering)) return false;
    const std::string priority = part.element->text("priority", "parallel");
    for (Part& other : part.parent->parts) {
        if (other.state != State::running || priority == "parallel") continue;
        if (priority == "skip") {
            ++part.transitions["skipTransition"];
            return false;
        }
        stop(other);
    }
    return true;
}

void Player::visit(Part& part) {
    if (part.state == State::standby && may_start(part)) start(part);
    if (part.state != State::running) return;
    std::vector<Entity*> unused;
    if (const Element* trigger = part.element->find("StopTrigger"); trigger && fires(*trigger, unused))
        return stop(part);
    for (Part& child : part.parts) visit(child);
}

void Player::start(Part& part) {
    part.state = State::running;
    ++part.runs;
    ++part.transitions["startTransition"];
    for (Part& child : part.parts) {
        child.state = State::standby;
        child.runs = 0;
    }
    if (part.element->name != "Action") return;
    const Element& action = part.element->choice();
    if (action.name == "GlobalAction") do_global(action, world_);
    if (action.name != "PrivateAction") return;
    const Part& group = *part.parent->parent->parent;
    const Element& actors = group.element->at("Actors");
    std::vector<Entity*> entities = world_.entities_in(actors);
    for (Entity* entity :
         actors.flag("selectTriggeringEntities") ? group.parent->triggering : std::vector<Entity*>()) {
        if (std::ranges::count(entities, entity) == 0) entities.push_back(entity);
    }
    for (Entity* entity : entities) run(action, *entity, &part);
}

void Player::run(const Element& action, Entity& entity, Part* part) {
    Motion motion = start_private(action, entity, world_);
    if (!motion.step) return;
    entity.is_scripted |= part != nullptr || motion.steers;
    std::erase_if(running_, [&](const Running& other) {
        return other.entity == &entity &&
               ((other.motion.sets_speed && motion.sets_speed) || (other.motion.steers && motion.steers));
    });
    // Later actions may depend on what an initial one sets.
    if (part || !motion.step(0)) running_.push_back({std::move(motion), &entity, part});
}

void Player::stop(Part& part) {
    if (part.state == State::complete) return;
    part.state = State::complete;
    ++part.transitions["stopTransition"];
    std::erase_if(running_, [&](const Running& each) { return each.action == &part; });
    for (Part& child : part.parts) stop(child);
}

void Player::settle(Part& part) {
    if (part.state != State::running) return;
    for (Part& child : part.parts) settle(child);
    if (&part == &storyboard_ || std::ranges::count(running_, &part, &Running::action) > 0 ||
        std::ranges::any_of(part.parts, [](const Part& child) { return child.state != State::complete; }))
        return;
    ++part.transitions["endTransition"];
    part.state =
        part.runs < part.element->number("maximumExecutionCount", 1) ? State::standby : State::complete;
}

void Player::move(double seconds) {
    std::vector<std::pair<Vec2, double>> before;
    for (const Entity& entity : world_.entities) before.emplace_back(entity.spot.pose.position, entity.speed);
    // Speeds first, since the others move by them.
    for (const bool steers : {false, true})
        running_.remove_if(
            [&](Running& each) { return each.motion.steers == steers && each.motion.step(seconds); });
    for (std::size_t index = 0; Entity& entity : world_.entities) {
        const auto [position, speed] = before[index++];
        if (entity.is_present && !entity.was_moved) world_.drive(entity, entity.speed * seconds);
        entity.was_moved = false;
        if (seconds == 0) continue;
        entity.travelled += distance(position, entity.spot.pose.position);
        entity.acceleration = (entity.speed - speed) / seconds;
        entity.standing_for = std::abs(entity.speed) < standstill ? entity.standing_for + seconds : 0;
        entity.at_end_for = entity.is_at_end ? entity.at_end_for + seconds : 0;
    }
}

bool Player::step(double seconds) {
    visit(storyboard_);
    if (storyboard_.state == State::complete) return false;
    move(seconds);
    if (seconds > 0) settle(storyboard_);
    return true;
}

}  // namespace nearmiss::openscenario
