#pragma once

#include <algorithm>
#include <span>

#include "runtime/scenario/actor.h"

// A vehicle and its trailers overlap at their couplings, which is no contact.

namespace nearmiss {

/// Whether `actor` is that vehicle, or a trailer of it.
inline bool is_or_trails(std::span<const Actor> actors, const Actor& actor, std::string_view vehicle) {
    // More than any road train has. It also ends a chain that a bad file has closed.
    constexpr int most_trailers = 16;
    const Actor* unit = &actor;
    for (int i = 0; i < most_trailers && unit->id != vehicle && !unit->towed_by.empty(); ++i) {
        const auto ahead = std::ranges::find(actors, unit->towed_by, &Actor::id);
        if (ahead == actors.end()) break;
        unit = &*ahead;
    }
    return unit->id == vehicle;
}

inline bool are_coupled(std::span<const Actor> actors, const Actor& a, const Actor& b) {
    return is_or_trails(actors, a, b.id) || is_or_trails(actors, b, a.id);
}

}  // namespace nearmiss
