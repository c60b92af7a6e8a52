#pragma once

#include "plugins/OpenScenario/Source/story/export_context.h"

// A story places the centre of a vehicle's box, and OpenSCENARIO its rear axle.

namespace nearmiss::openscenario {

/// For `ExportContext::origin_behind`. A vehicle's origin is its rear axle if all its places can be moved
/// there. It stays at the centre if the story measures from that in any other way.
std::map<std::string, double> origins_of(const ExportContext& context);

/// Makes the clause's places ones that OpenSCENARIO has, and moves them to the origin of whoever is to be
/// there. `actor` does the action, or is the one that the condition is about. It may be empty.
void standardise_places(const ExportContext& context, Clause& clause, story::Category category,
                        const std::string& actor);

/// The place of the actor's origin when its box is at `state`.
Clause place_of(const ExportContext& context, const Actor& actor, const ActorState& state);
/// The same for a place that an initial action gives, which puts the box at `state`.
Clause start_place(const ExportContext& context, const Actor& actor, Clause place, const ActorState& state);

/// The heading with which the actor passes nearest to the point.
double heading_near(const ExportContext& context, const Actor& actor, Vec2 point);
/// How far the centre of the actor's box is ahead of its origin in the file.
double centre_ahead_in(const ExportContext& context, const Actor& actor);

}  // namespace nearmiss::openscenario
