#include "runtime/metrics/request/scenery_checks.h"

#include <fmt/format.h>

#include "runtime/road/scenery_names.h"
#include "runtime/sight/line_of_sight.h"

namespace nearmiss {
namespace {

/// What lines the road stands at most so far from where the ego drives.
constexpr double lining_reach = 40;

Check hidden_check(const Part& part, const Scenario& scenario, const Rollout& rollout, const Track& ego) {
    const SceneryKind kind = *part.asked.choice<SceneryKind>(Key::behind);
    const bool is_met = std::ranges::any_of(part.actors, [&](const std::string& id) {
        const Track* track = rollout.find_track(id);
        return track && track != &ego &&
               frames_hidden_by(scenery_of_kind(scenario.road, kind), scenario, ego, *track) >=
                   least_hidden_frames;
    });
    const std::string who = part.actors.empty() ? std::string(name_of(part.kind())) : part.actors.front();
    return {fmt::format(phrase("{} for {}"), slot_of(Key::behind).name, who), std::string(name_of(kind)),
            is_met ? std::string(name_of(kind)) : phrase("not seen"), is_met};
}

Check lining_check(const Fields& scene, const RoadNetwork& road, const Track& ego) {
    const auto kind = lining_asked_in(scene);
    const auto lines_the_way = [&](const SceneryObject& object) {
        const Extent near = Extent::of(object.points).grown(lining_reach);
        return object.kind == kind && std::ranges::any_of(ego.states, [&](const ActorState& state) {
                   return near.holds(state.position);
               });
    };
    const bool is_met = kind ? std::ranges::any_of(road.scenery, lines_the_way)
                             : std::ranges::all_of(road.scenery, [](const SceneryObject& object) {
                                   return object.id.starts_with(screen_prefix);
                               });
    const std::string asked = describe(Key::scenery, *scene.number(Key::scenery));
    return {std::string(slot_of(Key::scenery).name), asked, is_met ? asked : phrase("not seen"), is_met};
}

}  // namespace

std::optional<int> frame_of_closest_approach(const Track& one, const Track& other) {
    std::optional<int> closest;
    double least = HUGE_VAL;
    for (int frame = one.first_frame; frame < one.end_frame(); ++frame) {
        if (!other.at(frame)) continue;
        const double apart = distance(one.at(frame)->position, other.at(frame)->position);
        if (apart < least) std::tie(least, closest) = std::pair(apart, frame);
    }
    return closest;
}

int frames_hidden_by(std::vector<SceneryObject> scenery, const Scenario& scenario, const Track& ego,
                     const Track& actor) {
    const auto closest = frame_of_closest_approach(ego, actor);
    if (!closest || scenery.empty()) return 0;
    const Surroundings open, screened({.scenery = std::move(scenery)}, {});
    const Actor &viewer = scenario.actor(ego.actor), &target = scenario.actor(actor.actor);
    int hidden = 0;
    for (int frame = std::max(ego.first_frame, actor.first_frame); ego.at(frame) && actor.at(frame);
         ++frame) {
        const std::array boxes{ActorBox{viewer.type, viewer.size, *ego.at(frame)},
                               ActorBox{target.type, target.size, *actor.at(frame)}};
        if (LineOfSight(screened, boxes, 0).sees(1)) {
            if (hidden > 0) return hidden;
        } else if (frame <= *closest && LineOfSight(open, boxes, 0).sees(1)) {
            ++hidden;
        }
        if (frame >= *closest && hidden == 0) break;
    }
    return 0;
}

std::vector<Check> scenery_checks_of(const Request& request, const Scenario& scenario,
                                     const Rollout& rollout) {
    std::vector<Check> checks;
    const Track* ego =
        rollout.find_track(request.ego().actors.empty() ? ego_id : request.ego().actors.front());
    if (!ego) return checks;
    for (const Part& part : request.parts) {
        if (part.asked.has(Key::behind)) checks.push_back(hidden_check(part, scenario, rollout, *ego));
    }
    if (request.scene.has(Key::scenery)) checks.push_back(lining_check(request.scene, scenario.road, *ego));
    return checks;
}

std::vector<SceneryObject> scenery_of_kind(const RoadNetwork& road, SceneryKind kind) {
    std::vector<SceneryObject> objects;
    std::ranges::copy_if(road.scenery, std::back_inserter(objects),
                         [&](const SceneryObject& object) { return object.kind == kind; });
    return objects;
}

std::optional<SceneryKind> lining_asked_in(const Fields& scene) {
    const auto choice = scene.choice<std::size_t>(Key::scenery);
    if (!choice || *choice >= names_of(SceneryKind{}).size()) return std::nullopt;
    return static_cast<SceneryKind>(*choice);
}

}  // namespace nearmiss
