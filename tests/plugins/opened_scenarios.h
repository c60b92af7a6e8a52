#pragma once

#include <set>

#include <catch2/catch_all.hpp>
#include <pugixml.hpp>

#include "runtime/app/files.h"
#include "runtime/sim/play_alone.h"
#include "runtime/story/starts.h"
#include "tests/plugins/judges.h"
#include "tests/support/samples.h"
#include "tests/support/support.h"

// What the tests of opened OpenSCENARIO files share.

namespace nearmiss::testing {

/// The sample lead-brakes.xosc, with its map and catalogs in folders beside its own.
struct LeadBrakes {
    explicit LeadBrakes(const std::string& text = sample("lead-brakes.xosc")) {
        write_file(folder / "maps/road.xodr", sample("road.xodr"));
        for (const std::string name : {"library/Vehicles.xosc", "library/Maneuvers.xosc"})
            write_file(folder / name, sample(name));
        write_file(file, text);
        scenario = open_scenario(shipped_plugins(), file);
    }

    TemporaryFolder folder;
    std::filesystem::path file = folder / "scenarios/lead-brakes.xosc";
    Scenario scenario;
};

template <class AnyStory>
auto& event_named(AnyStory& story, const char* name) {
    const auto found = std::ranges::find(story.events, name, &Event::name);
    REQUIRE(found != story.events.end());
    return *found;
}

/// Plays the story again for as long as it was asked to before, with any edits of the starts.
inline const Rollout& play_again(Scenario& scenario) {
    story::adopt_edited_starts(scenario);
    scenario.rollouts.back().tracks.clear();
    validate(scenario);
    scenario.rollouts = {play_alone(scenario, {scenario.rollouts.back().least_seconds.value_or(0)})};
    return scenario.rollouts.back();
}

/// The .xosc files below the folder that have the tag, in order.
inline std::set<std::filesystem::path> scenarios_in(const std::filesystem::path& folder,
                                                    const std::string& tag) {
    std::set<std::filesystem::path> files;
    for (const std::filesystem::path& file : std::filesystem::recursive_directory_iterator(folder)) {
        if (file.extension() == ".xosc" && read_file(file).find(tag) != std::string::npos) files.insert(file);
    }
    return files;
}

/// Plays a copy beside the file in which no entity has a controller.
inline Replay play_without_controllers(const std::filesystem::path& file) {
    pugi::xml_document document;
    REQUIRE(document.load_file(file.c_str()));
    for (const pugi::xpath_node& found : document.select_nodes("//ObjectController"))
        found.parent().remove_child(found.node());
    // The schema allows any order, but esmini ignores an orientation that comes later.
    for (const pugi::xpath_node& found : document.select_nodes("//RoutePosition/Orientation"))
        found.parent().prepend_move(found.node());
    const std::filesystem::path copy = std::filesystem::path(file) += ".plain";
    REQUIRE(document.save_file(copy.c_str()));
    Replay replay = play_in_esmini(copy);
    std::filesystem::remove(copy);
    return replay;
}

/// The largest distance of any actor from esmini's entity, in the frames that both have.
inline double farthest_from(const Replay& replay, const Rollout& rollout, int first_frame = 0) {
    double farthest = 0;
    for (const auto& [name, poses] : replay) {
        const Track* track = rollout.find_track(name == "Ego" ? std::string(ego_id) : name);
        REQUIRE(track);
        for (const auto& [frame, pose] : poses) {
            if (frame >= first_frame && track->at(frame))
                farthest = std::max(farthest, distance(pose.position, track->at(frame)->position));
        }
    }
    return farthest;
}

}  // namespace nearmiss::testing
