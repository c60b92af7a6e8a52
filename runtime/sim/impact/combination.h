#pragma once

#include <functional>

#include "runtime/sim/batch.h"
#include "runtime/sim/impact/rigid_body.h"

namespace nearmiss {

/// An actor in a frame, with its trailers or with the vehicle that tows it. In and after an impact they move
/// as one rigid body.
class Combination {
public:
    Combination(const Batch& batch, const Run& run, int slot, Frame& frame);

    /// The towing vehicle's is the first.
    std::span<const int> slots() const { return slots_; }
    RigidBody body(const std::function<Slide(int slot)>& motion_of) const;
    /// Its actors slide from now on, as parts of `body`.
    void set_motion(const RigidBody& body);
    void move(const Pose& transform);

    /// Tells the driver where its actors have slid to after another frame.
    void dictate_slide();

private:
    const Batch& batch_;
    Frame& frame_;
    std::vector<int> slots_;
};

}  // namespace nearmiss
