#include "plugins/OpenScenario/Source/write.h"

#include "plugins/OpenScenario/Source/carla/carla.h"
#include "plugins/OpenScenario/Source/entities.h"
#include "plugins/OpenScenario/Source/environment.h"
#include "plugins/OpenScenario/Source/file_head.h"
#include "plugins/OpenScenario/Source/lights.h"
#include "plugins/OpenScenario/Source/replay.h"
#include "plugins/OpenScenario/Source/story/story_file.h"
#include "runtime/core/error.h"
#include "runtime/io/xml/writing.h"
#include "runtime/scenario/export_names.h"

namespace nearmiss::openscenario {

std::string write_scenario(const Scenario& scenario, std::span<const RoadFile> roads, Target target) {
    if (target.purpose == Purpose::test)
        return xml::bytes_of(write_story_file(scenario, roads, {.minor = target.minor}).document);
    Rollout rollout = current_rollout(scenario);
    // Players take the first entity for the ego.
    std::ranges::stable_partition(rollout.tracks, [](const Track& track) { return track.actor == ego_id; });
    const bool is_carla = target.purpose == Purpose::carla;
    if (is_carla && roads.empty())
        throw Error("the scenario has no road, and CARLA needs one; export it with another profile");

    pugi::xml_document document;
    const pugi::xml_node root = write_file_head(document, target, "");
    write_road_network(root, roads);
    const pugi::xml_node entities = xml::add(root, "Entities");
    Storyboard storyboard(root, rollout.frame_count - 1, target);
    write_environment(storyboard.add_initial_global_action(), scenario.conditions, target);

    const auto names = export_names(scenario.actors);
    for (const Track& track : rollout.tracks) {
        const Actor& actor = scenario.actor(track.actor);
        EntityBody body = usual_body(actor);
        if (is_carla) body.centre_x = "0";
        const pugi::xml_node object = write_entity(entities, actor, names.at(actor.id), body, target);
        if (is_carla) {
            write_carla_properties(object, track);
        } else {
            write_replay(storyboard, actor, names.at(actor.id), track, rollout.frame_count);
        }
    }
    if (is_carla) write_for_carla(storyboard, scenario, rollout);
    const std::string description =
        description_of(scenario, target.purpose,
                       write_lights(storyboard, scenario, rollout.frame_count,
                                    roads.empty() ? "" : roads.front().file.bytes));
    root.child("FileHeader").remove_attribute("description");
    xml::set(root.child("FileHeader"),
             {"description", is_carla ? description_for_carla(description) : description});
    storyboard.finish();
    for (const RoadFile& road : roads) vouch_for(road, document);
    return xml::bytes_of(document);
}

}  // namespace nearmiss::openscenario
