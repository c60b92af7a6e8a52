#pragma once

#include <string>

#include <pugixml.hpp>

#include "runtime/core/random.h"
#include "runtime/scenario/actor.h"

namespace nearmiss::corpus {

Size random_size(ActorType type, Random& random);

/// `heavy_share` is the share of trucks and buses.
ActorType random_vehicle_type(double heavy_share, Random& random);

/// Adds a <vType> named after the actor, with its size and a temperament of its own. `pace` scales the speed
/// limit, for the mood of a whole site.
void add_driver(pugi::xml_node routes, const Actor& actor, double pace, Random& random);

}  // namespace nearmiss::corpus
