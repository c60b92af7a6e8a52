#pragma once

#include "models/traffic/loop/casting.h"
#include "models/traffic/loop/moment.h"
#include "runtime/sim/batch.h"

namespace nearmiss::traffic {

/// A batch as the loop reads it.
class Cast {
public:
    /// `batch` outlives this.
    Cast(const Batch& batch, Policy policy, bool guarded);

    const Batch& batch() const { return batch_; }
    const Policy& policy() const { return policy_; }
    const Role& role(int slot) const { return roles_[slot]; }

    /// It refers to `frame`, to `memory`, and to this. It has no workspace yet.
    Moment moment_of(int run, Frame& frame, Memory& memory) const;

private:
    const Batch& batch_;
    Policy policy_;
    bool guarded_;
    std::vector<Role> roles_;
    std::vector<std::vector<Lamp>> lamps_;  ///< By run.
    std::vector<int> egos_;                 ///< By run.
};

}  // namespace nearmiss::traffic
