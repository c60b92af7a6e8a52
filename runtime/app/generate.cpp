#include "runtime/app/generate.h"

#include <set>

#include "runtime/app/endpoint_reading.h"
#include "runtime/app/scenery/dressing.h"
#include "runtime/core/phrase.h"
#include "runtime/extension/scene_generator.h"
#include "runtime/lanes/road_map.h"
#include "runtime/metrics/findings.h"
#include "runtime/road/scenery_names.h"
#include "runtime/scenario/keeping.h"
#include "runtime/scenario/recording.h"
#include "runtime/scenario/request/prompt_text.h"
#include "runtime/scenario/request/request_parameters.h"
#include "runtime/scenario/story/named_actors.h"

namespace nearmiss {
namespace {

/// Whether an actor stays, whoever it meets.
using IsFixed = std::function<bool(const Actor&)>;

/// The ids of the actors that are in `before` just as they are in `after`.
std::set<std::string> unchanged_actors(const Scenario& before, const Scenario& after) {
    std::set<std::string> ids;
    for (const Actor& actor : after.actors) {
        if (std::ranges::count(before.actors, actor) > 0) ids.insert(actor.id);
    }
    return ids;
}

/// Those of a recording go on doing what they did.
void keep_recorded_motion(const Scenario& before, const std::set<std::string>& unchanged, Scenario& after) {
    if (before.rollouts.empty() || !before.rollouts.back().recorded) return;
    std::vector<Actor> kept = after.actors;
    std::erase_if(kept, [&](const Actor& actor) { return !unchanged.contains(actor.id); });
    direct_as_recorded(after.story, kept, before.rollouts.back());
}

/// The other actors, but for the ego, that touch a fixed one during the rollout. A contact between two of
/// `unchanged` is part of the user's scenario, and stays.
std::set<std::string> in_the_way_of_fixed(const Scenario& scenario, const IsFixed& is_fixed,
                                          const std::set<std::string>& unchanged) {
    std::set<std::string> ids;
    for (const Finding& finding :
         accidents_of(*road_map_of(scenario.road), scenario.actors, scenario.rollouts.back())) {
        if (finding.kind != FindingKind::contact ||
            (unchanged.contains(finding.actor) && unchanged.contains(finding.other)))
            continue;
        const bool first_fixed = is_fixed(scenario.actor(finding.actor));
        if (first_fixed != is_fixed(scenario.actor(finding.other)))
            ids.insert(first_fixed ? finding.other : finding.actor);
    }
    ids.erase(std::string(ego_id));
    return ids;
}

/// A fixed actor may follow a path or appear late, so only a rollout shows the room that it needs.
Scenario simulate_around_fixed(PluginHost& host, Scenario scenario, const IsFixed& is_fixed,
                               const std::set<std::string>& unchanged, const SimulateOptions& options,
                               const Progress& progress) {
    constexpr int most_rounds = 6;
    const auto may_go = [&](const Actor& actor) { return actor.id != ego_id && !is_fixed(actor); };
    if (unchanged.size() == scenario.actors.size() || std::ranges::none_of(scenario.actors, is_fixed) ||
        std::ranges::none_of(scenario.actors, may_go))
        return simulate(host, std::move(scenario), options, progress);

    // Room is never made for a planner: whom it runs into is the result of its test.
    SimulateOptions without_planner = options;
    without_planner.planner.clear();
    std::size_t left_out = 0;
    for (int round = 1;; ++round) {
        scenario = simulate(host, std::move(scenario), without_planner, progress);
        const std::set<std::string> ids = in_the_way_of_fixed(scenario, is_fixed, unchanged);
        if (ids.empty() || round == most_rounds) break;
        remove_actors(scenario, ids);
        left_out += ids.size();
    }
    if (left_out > 0) {
        scenario.account.assumed.push_back(
            fmt::format(phrase("{} generated actor(s) were then left out, to make room for those that are "
                               "locked or directed."),
                        left_out));
    }
    if (options.planner.empty()) return scenario;
    return simulate(host, std::move(scenario), options, progress);
}

/// A map or a photo shows its own roadside, and a follow-up leaves a bare one bare.
void add_scenery(Scenario& scenario, const GenerateOptions& options) {
    const bool edits = options.open && (options.fields || is_follow_up(scenario, *options.open));
    const bool has_new_road = !options.map && !scenario.photo && scenario.road.scenery.empty() &&
                              !(edits && options.open->road.scenery.empty());
    if (options.open && options.photo && options.photo->again) {
        std::ranges::remove_copy_if(options.open->road.scenery, std::back_inserter(scenario.road.scenery),
                                    is_generated);
    }
    const Scenario* before = options.map ? &*options.map : edits ? &*options.open : nullptr;
    dress(scenario, {before, has_new_road, options.rollout.seconds});
}

void require_duration(double seconds) {
    if (!(seconds >= 0 && seconds <= max_seconds))
        throw Error("a rollout lasts between 0 and {} s, not {}", max_seconds, seconds);
}

void require_place(const std::optional<Vec2>& point) {
    if (point && !(norm(*point) <= max_coordinate))
        throw Error("a point lies more than {:g} m from the origin", max_coordinate);
}

void validate(const Extension& extension) {
    if (!(extension.metres > 0 && extension.metres <= longest_extension))
        throw Error("a road is extended by up to {} m at a time, not by {:.0f}", longest_extension,
                    extension.metres);
    require_place(extension.from);
    require_place(extension.towards);
}

void validate(const Refill& refill) {
    if (!(refill.radius > 0 && refill.radius <= widest_refill))
        throw Error("an area has a radius of up to {} m, not {:.0f}", widest_refill, refill.radius);
    require_place(refill.centre);
}

}  // namespace

Scenario generate(PluginHost& host, const GenerateOptions& options, const Progress& progress) {
    const bool blank = options.prompt.find_first_not_of(" \t\r\n") == std::string::npos;
    if (options.photo && options.map) throw Error("a scenario is made from a photo or on a map, not both");
    if (blank && !options.map && !options.fields && !options.photo)
        throw Error("the prompt is empty; describe a scene, such as \"busy crossroads\"");
    if (options.map && options.map->road.roads.empty()) throw Error("the map has no roads");
    const SimulateOptions& rollout = options.rollout;
    require_duration(rollout.seconds);

    if (options.fields) validate(*options.fields);
    if (options.reader && !blank && !options.fields && !options.photo)
        return generate_with_reader(host, options, progress);

    const SceneRequest request{.prompt = blank ? "" : options.prompt,
                               .map = options.map ? &*options.map : nullptr,
                               .open = options.open ? &*options.open : nullptr,
                               .fields = options.fields,
                               .seconds = rollout.seconds,
                               .seed = rollout.seed,
                               .device = rollout.device,
                               .photo = options.photo ? &*options.photo : nullptr};
    Scenario scenario =
        host.get<SceneGenerator>(options.photo ? "dashcam" : options.generator).generate(request, progress);
    // Like the planner, the equipment belongs to the system under test, and not to the scene.
    scenario.ego_equipment =
        options.ego_equipment.value_or(options.open ? options.open->ego_equipment : EgoEquipment());
    const auto is_fixed =
        [in_story = story::named_actors(scenario.story), cast = scenario.request.value_or(Request()),
         seen = scenario.photo ? scenario.photo->seen : std::vector<std::string>()](const Actor& actor) {
            return actor.locked || in_story.contains(actor.id) || cast.casts(actor.id) ||
                   std::ranges::count(seen, actor.id) > 0;
        };
    const std::set<std::string> unchanged =
        options.open ? unchanged_actors(*options.open, scenario) : std::set<std::string>();
    if (options.open) keep_reading_of(*options.open, options, scenario);
    if (options.open) keep_recorded_motion(*options.open, unchanged, scenario);
    if (options.open && options.photo && options.photo->again)
        keep_notes_and_recordings(*options.open, unchanged, scenario);
    add_scenery(scenario, options);
    if (options.fields && !options.map && options.open && options.open->request &&
        differ_only_in_numbers(*options.open->request, *options.fields))
        return simulate(host, std::move(scenario), rollout, progress);
    return simulate_around_fixed(host, std::move(scenario), is_fixed, unchanged, rollout, progress);
}

bool is_follow_up(const Scenario& generated, const Scenario& before) {
    const std::string& earlier = before.account.prompt;
    if (earlier.empty())
        return generated.road.roads == before.road.roads && !unchanged_actors(before, generated).empty();
    return generated.account.prompt.starts_with(earlier + std::string(follow_up_joint));
}

Scenario rework(PluginHost& host, const Scenario& scenario, const Rework& what,
                const SimulateOptions& rollout, const Progress& progress) {
    require_duration(rollout.seconds);
    std::visit([](const auto& kind) { validate(kind); }, what);
    // Keyed by the scenario's size, so that doing the same again does not give the same again.
    const Random random =
        Random(rollout.seed).keyed(scenario.road.roads.size()).keyed(scenario.account.assumed.size());
    Scenario changed = host.get<SceneReworker>(GenerateOptions().generator)
                           .rework(scenario, what, random, rollout.device, progress);
    changed.ego_equipment = scenario.ego_equipment;
    const std::set<std::string> kept = unchanged_actors(scenario, changed);
    keep_recorded_motion(scenario, kept, changed);
    if (std::holds_alternative<Extension>(what))
        dress(changed, {.before = &scenario, .seconds = rollout.seconds});
    const auto was_there = [&](const Actor& actor) { return kept.contains(actor.id); };
    return simulate_around_fixed(host, std::move(changed), was_there, kept, rollout, progress);
}

}  // namespace nearmiss
