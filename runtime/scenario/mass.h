#pragma once

#include "runtime/scenario/actor.h"

namespace nearmiss {

/// In kg: from a toy to the heaviest road train.
inline constexpr double min_mass = 0.1, max_mass = 1e6;

/// In kg, with load and occupants. It grows with the volume of the box, so that a child weighs about 20 kg
/// and an articulated truck 26 t.
constexpr double usual_mass(ActorType type, const Size& size) {
    // At the typical sizes. These are round assumed values, not a survey's.
    constexpr std::array<double, actor_type_count> masses{1500, 2500, 12'000, 14'000, 280, 90, 75, 75, 20};
    const auto volume = [](const Size& box) { return box.length * box.width * box.height; };
    const double mass = masses[static_cast<std::size_t>(type)] * volume(size) / volume(typical_size(type));
    return mass < min_mass ? min_mass : mass > max_mass ? max_mass : mass;
}

constexpr double mass_of(const Actor& actor) {
    return actor.mass.value_or(usual_mass(actor.type, actor.size));
}

}  // namespace nearmiss
