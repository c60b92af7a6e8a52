#pragma once

#include "tests/plugins/judges.h"

// Small stories that use each kind of the vocabulary, for holding their test exports against other players.

namespace nearmiss::testing {

struct StoryCase {
    std::string name;
    Scenario scenario;    ///< With its rollout.
    int least_minor = 1;  ///< Of the first version in which it plays the same.
    /// How far a player may have an actor from the rollout, in metres. esmini has a frame's last speed
    /// throughout it, so a change of speed by 10 m/s alone costs 0.5 m.
    double tolerance = 0.35;
    bool esmini_plays_it = true;
};

const std::vector<StoryCase>& story_cases();

/// Two roads that cross at the origin, with traffic lights.
Scenario at_crossroads(std::vector<Actor> actors);
/// Two lanes each way that run along +x from the origin, and then bend to the left and to the right.
Scenario on_winding_road(std::vector<Actor> actors);

/// With the rollout of its story, in which whoever is told nothing keeps their speed and lane.
Scenario played_alone(Scenario scenario, double seconds);

/// Its test export in esmini, with other values in the declarations of some parameters.
Replay play_test_in_esmini(const Scenario& scenario, const std::map<std::string, double>& values,
                           const std::string& controller = "DefaultController");

}  // namespace nearmiss::testing
