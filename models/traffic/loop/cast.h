#pragma once

#include <map>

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

    /// It refers to `frame`, to `minds`, which are by slot, and to this. It has no workspace yet.
    Moment moment_of(int run, Frame& frame, std::span<Mind> minds) const;

    /// The slots whose direction or lead-in begins in a frame.
    std::span<const int> beginning_at(int frame) const;

private:
    const Batch& batch_;
    Policy policy_;
    bool guarded_;
    std::vector<Role> roles_;
    std::vector<std::vector<Lamp>> lamps_;  ///< By run.
    std::vector<int> egos_;                 ///< By run.
    std::map<int, std::vector<int>> beginnings_;
};

}  // namespace nearmiss::traffic
