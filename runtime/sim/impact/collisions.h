#pragma once

#include <span>

#include "runtime/sim/batch.h"

// What a contact does, in a batch that `has_impacts`. In the frame of an impact the two touch, and still have
// their speeds from before it. From then on nobody drives them, and they slide to rest. An actor of a
// recording or of an opened storyboard plays as it was written, and pushes a simulated one out of its way.

namespace nearmiss {

/// Tells the driver where those who have had an impact will be in the next frame.
void dictate_slides(const Batch& batch, Frame& frame);

/// When everybody has moved from `states_before` to `frame`: stops each at what it has met, and applies the
/// impulses.
void resolve_contacts(const Batch& batch, std::span<const ActorState> states_before,
                      std::span<const std::uint8_t> present_before, Frame& frame);

/// Whether nobody drives the actor any more.
inline bool has_crashed(const Frame& frame, int slot) {
    return !frame.slides.empty() && frame.slides[slot];
}

}  // namespace nearmiss
