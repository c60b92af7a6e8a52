#include "models/traffic/loop/cast.h"

namespace nearmiss::traffic {

Cast::Cast(const Batch& batch, Policy policy, bool guarded)
    : batch_(batch), policy_(std::move(policy)), guarded_(guarded) {
    for (const Run& run : batch.runs) {
        lamps_.push_back(lamps_of(run.signals));
        egos_.push_back(-1);
        for (int slot = run.first; slot < run.end; ++slot) {
            const Actor& actor = batch.actors[slot];
            roles_.push_back(role_of(*batch.map, actor, run.seed));
            roles_.back().grip = batch.grip;
            if (actor.id == ego_id) egos_.back() = slot - run.first;
        }
    }
}

Moment Cast::moment_of(int run, Frame& frame, Memory& memory) const {
    const auto part_of = [&own = batch_.runs[run]](auto& by_slot) {
        return std::span(by_slot).subspan(own.first, own.end - own.first);
    };
    return {batch_.map.get(),
            batch_.map.get(),
            memory.lights[run].programs ? memory.lights[run].lamps : lamps_[run],
            frame.number,
            egos_[run],
            guarded_,
            part_of(roles_),
            part_of(memory.minds),
            part_of(frame.states),
            part_of(frame.present),
            part_of(frame.directed)};
}

}  // namespace nearmiss::traffic
