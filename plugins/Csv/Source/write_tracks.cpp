#include "plugins/Csv/Source/write_tracks.h"

#include <fmt/format.h>

#include "plugins/Csv/Source/table.h"
#include "runtime/scenario/export_names.h"

namespace nearmiss::csv {

std::string write_tracks(const Scenario& scenario) {
    const Rollout rollout = current_rollout(scenario);
    const auto names = export_names(scenario.actors);
    std::vector<const Actor*> actors;
    for (const Track& track : rollout.tracks) actors.push_back(&scenario.actor(track.actor));

    std::string text = "time,id,type,x,y,z,heading,speed,length,width,height\n";
    for (int frame = 0; frame < rollout.frame_count; ++frame) {
        for (std::size_t i = 0; i < actors.size(); ++i) {
            const ActorState* state = rollout.tracks[i].at(frame);
            if (!state) continue;
            const Actor& actor = *actors[i];
            text += fmt::format("{:.1f},{},{},{:.4f},{:.4f},{:.4f},{:.6f},{:.4f},{:.4f},{:.4f},{:.4f}\n",
                                time_of(frame), cell_for(names.at(actor.id)), name_of(actor.type),
                                state->position.x, state->position.y, state->z, wrap_angle(state->heading),
                                state->speed, actor.size.length, actor.size.width, actor.size.height);
        }
    }
    return text;
}

}  // namespace nearmiss::csv
