#include "plugins/Events/Source/story/loose_motion.h"

#include <algorithm>

#include "runtime/scenario/behaviour.h"
#include "runtime/scenario/story/directions.h"

namespace nearmiss::scene {

bool is_loose(const Request& request, std::size_t part) {
    using enum Deed;
    const Part& own = request.parts[part];
    const auto is_pattern = [](Deed deed) { return deed == weave || deed == swerve || deed == stop_and_go; };
    std::vector<Deed> deeds = own.deeds();
    std::erase(deeds, keep);
    const bool has_numbers = own.asked.values.upper_bound(Key::faster_by) != own.asked.values.end();
    const bool is_in_conflict =
        request.scene.has(Key::outcome) ||
        std::ranges::any_of(request.parts, [](const Part& each) { return each.asked.has(Key::strikes); });
    return part > 0 && is_motor_vehicle(type_of(own.kind())) && !deeds.empty() &&
           std::ranges::all_of(deeds, is_pattern) && !has_numbers && !is_in_conflict;
}

void give_loose_motion_to_adapters(Draft& draft) {
    for (PlayerStory& own : draft.players) {
        if (own.events.empty() || !is_loose(draft.stage.request, own.player.part)) continue;
        const Track track = draft.stage.track_of(own.player);
        const int frame = frame_nearest(own.player.steps.front().start);
        if (!track.at(frame)) continue;
        own.events.resize(1);
        own.events.front().actions = {
            action_of(Behaviour{own.player.steps.front().name, motion_of(track, frame)})};
        own.steps = {own.player.steps};
    }
}

}  // namespace nearmiss::scene
