#pragma once

#include "plugins/OpenScenario/Source/storyboard.h"
#include "plugins/OpenScenario/Source/test/conflicts.h"
#include "plugins/OpenScenario/Source/test/courses.h"
#include "plugins/OpenScenario/Source/test/pacing.h"
#include "plugins/OpenScenario/Source/test/parameters.h"

// What an actor other than the ego does in a test.

namespace nearmiss::openscenario {

struct TestSetting {
    Storyboard& storyboard;
    TestParameters& parameters;
    const RoadMap& map;
    const Actor& ego;
    Parameter ego_speed;
    int frame_count = 0;
};

struct Role {
    const Actor& actor;
    const std::string& name;
    const Track& track;
};

/// It keeps pace with the ego throughout.
void write_extra(const TestSetting& setting, const Role& role, const EgoClock& clock);

/// It keeps pace with the ego until its manoeuvre begins, or until shortly before the conflict. From then on
/// it takes no notice of the ego, which can so avoid it.
void write_principal(const TestSetting& setting, const Role& role, const Conflict& conflict);

}  // namespace nearmiss::openscenario
