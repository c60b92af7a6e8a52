#pragma once

#include "runtime/geometry/box.h"

namespace nearmiss {

/// Whether the box stands in the line of sight.
inline bool blocks(const Box& box, Vec2 eye, Vec2 seen) {
    return overlap({{lerp(eye, seen, 0.5), heading_of(seen - eye)}, distance(eye, seen), 0.01}, box);
}

}  // namespace nearmiss
