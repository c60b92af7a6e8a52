#include "plugins/OpenScenario/Source/story/export_context.h"

#include <fmt/format.h>

#include "plugins/OpenScenario/Source/story/terms.h"
#include "runtime/metrics/hazards/continuation.h"
#include "runtime/story/vehicle.h"
#include "runtime/story/world.h"

namespace nearmiss::openscenario {

using story::Category;

ExportContext::ExportContext(const Scenario& exported, int file_minor, bool has_free_ego,
                             std::optional<Names> file_lights)
    : scenario(exported),
      // A player has no impacts, and its ego may avoid them.
      rollout(without_impacts(exported, current_rollout(exported))),
      values(story::values_of(exported.story)),
      roads(story::roads_of(exported.road)),
      map(road_map_of(exported.road)),
      minor(file_minor),
      is_test(has_free_ego),
      lights(std::move(file_lights)) {
    for (const Actor& each : scenario.actors) actors_.emplace(each.id, &each);
    for (const Track& each : rollout.tracks) tracks_.emplace(each.actor, &each);
    for (const EventRecord& each : rollout.events) {
        if (!each.starts.empty()) records_.emplace(each.name, &each);
    }
    for (const Event& event : scenario.story.events) names_.insert(event.name);
    for (const EventGroup& group : scenario.story.groups) names_.insert(group.name);
    for (const Event& event : scenario.story.initial) {
        for (const Clause& action : event.actions) {
            if (action.kind != "body") continue;
            if (text(action, Category::action, "model") == "openscenario")
                ideal_.insert(event.actors.begin(), event.actors.end());
            const Vec2 centre{number(story::field_of(action, Category::action, "centre_x")),
                              number(story::field_of(action, Category::action, "centre_y"))};
            for (const std::string& id : event.actors) centres_[id] = centre;
        }
    }
}

Vec2 ExportContext::centre_of(const std::string& id) const {
    const auto found = centres_.find(id);
    return found == centres_.end() ? Vec2{} : found->second;
}

const Track* ExportContext::track(const std::string& id) const {
    const auto found = tracks_.find(id);
    return found == tracks_.end() ? nullptr : found->second;
}

ActorState ExportContext::state_at(const Actor& actor, int frame) const {
    const Track* own = track(actor.id);
    return own ? *own->at(std::clamp(frame, own->first_frame, own->end_frame() - 1)) : actor.start;
}

const EventRecord* ExportContext::record(const std::string& event) const {
    const auto found = records_.find(event);
    return found == records_.end() ? nullptr : found->second;
}

std::string ExportContext::text(const Clause& clause, Category category, std::string_view field) const {
    return story::resolved(story::field_of(clause, category, field), values);
}

double ExportContext::number(std::string_view field) const {
    return story::number_in(story::resolved(field, values)).value_or(0);
}

std::optional<story::Roads::Travel> ExportContext::travel_of(const Pose& pose) const {
    story::Spot spot{.pose = pose};
    return story::World{.roads = roads}.travel_of(spot);
}

Pose ExportContext::pose_of(const story::Roads::Travel& travel) const {
    return roads->pose_of(travel.place) * Pose{{}, travel.along ? 0 : pi};
}

bool ExportContext::follows_lane(const Actor& actor, const ActorState& state) const {
    story::World world{.roads = roads};
    story::Entity entity{.type = actor.type};
    entity.take_state(state);
    story::settle_on_course(entity, world);
    return !entity.goes_straight;
}

Event ExportContext::added_event(const std::string& wanted, std::vector<std::string> actors, Trigger trigger,
                                 std::vector<Clause> actions) {
    return {.name = free_name(wanted),
            .actors = std::move(actors),
            .trigger = std::move(trigger),
            .actions = std::move(actions),
            .is_optional = true,
            .origin = {.key = std::string(added_event_key)}};
}

std::string ExportContext::free_name(const std::string& wanted) {
    std::string name = wanted;
    for (int count = 2; !names_.insert(name).second; ++count) name = fmt::format("{} {}", wanted, count);
    return name;
}

void ExportContext::lose(std::string sentence) {
    // More would tell a reader nothing new.
    constexpr std::size_t most_listed = 100;
    if (losses.size() < most_listed && std::ranges::count(losses, sentence) == 0)
        losses.push_back(std::move(sentence));
}

Clause event_state(const std::string& event, std::string_view state, const std::string& delay) {
    return {"event", {{"event", event}, {"state", std::string(state)}, {"delay", delay}}};
}

Clause time_reaches(int frame) {
    return {"time", {{"rule", "at least"}, {"value", measured(time_of(frame))}}};
}

Clause after_first_frame(const std::string& delay) {
    return {"time", {{"rule", "more than"}, {"value", "0"}, {"delay", delay}}};
}

Clause no_effect() {
    return {"unsupported"};
}

}  // namespace nearmiss::openscenario
