#pragma once

#include <pugixml.hpp>

#include "plugins/OpenScenario/Source/target.h"
#include "runtime/scenario/rollout.h"

namespace nearmiss::openscenario {

/// How far the centre of the box lies ahead of the reference point, which for a vehicle is its rear axle.
/// It is rounded as it is written, so that boxes and vertices agree.
double centre_ahead(const Actor& actor);

/// An entity's box and limits. The texts are attributes, which may hold parameters.
struct EntityBody {
    std::string length;
    std::string width;
    std::string height;
    std::string centre_x;
    std::string centre_y;
    std::string max_speed;
    std::string max_acceleration;
    std::string max_braking;
    std::string hitch;  ///< May be empty, as may `coupler`.
    std::string coupler;
    double centre_ahead = 0;  ///< Of the rear axle.
    double axle_behind = 0;   ///< Of the reference point, which only esmini allows.
    bool turns_evenly = true;
};

/// For one that follows its track.
EntityBody usual_body(const Actor& actor);

/// Appends a <ScenarioObject>, and returns it.
pugi::xml_node write_entity(pugi::xml_node entities, const Actor& actor, const std::string& name,
                            const EntityBody& body, Target target);

}  // namespace nearmiss::openscenario
