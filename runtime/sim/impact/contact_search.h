#pragma once

#include <set>

#include "runtime/road/scenery.h"
#include "runtime/sim/batch.h"
#include "runtime/sim/impact/first_touch.h"

namespace nearmiss {

/// Two that touch overlap by this many metres, so that the contact survives the rounding of an export.
inline constexpr double touch_depth = 0.02;

/// One side of a contact: an actor, or a solid of the scenery.
struct Party {
    int slot = -1;
    const SceneryObject* object = nullptr;
    MovingOutline outline;
    bool is_fixed = true;  ///< It is scenery, or an actor that plays as it was written.
};

struct Touch {
    Party first;  ///< Never fixed.
    Party second;
    /// The share of the frame after which they meet. Unset if they were touching already.
    std::optional<double> share;
};

/// One run's step from a frame to the next.
struct Step {
    const Batch& batch;
    const Run& run;
    std::span<const ActorState> states_before;  ///< By slot.
    std::span<const std::uint8_t> present_before;
    Frame& frame;
    /// The pairs that were put in touch during this step: a slot with a slot, or with a solid's corners.
    std::set<std::tuple<int, int, const Vec2*>> touching;

    static auto key_of(const Party& first, const Party& second) {
        return std::tuple(std::max(first.slot, second.slot), std::min(first.slot, second.slot),
                          second.outline.fixed.data());
    }
};

/// Those who meet during the step, or press further into each other, the earliest first.
std::vector<Touch> touches_in(const Step& step);

}  // namespace nearmiss
