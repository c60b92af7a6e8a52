#include "runtime/metrics/impacts.h"

#include "runtime/scenario/trailers.h"

namespace nearmiss {

bool involves(const Impact& impact, std::string_view actor) {
    return impact.actor == actor || (!impact.is_with_scenery && impact.other == actor);
}

std::optional<int> first_impact_frame(const Rollout& rollout, std::string_view actor) {
    const auto found =
        std::ranges::find_if(rollout.impacts, [&](const Impact& impact) { return involves(impact, actor); });
    return found == rollout.impacts.end() ? std::nullopt : std::optional(found->frame);
}

Track driven_part(std::span<const Actor> actors, const Rollout& rollout, const Actor& actor,
                  const Track& track) {
    if (rollout.impacts.empty()) return track;
    int end = track.end_frame();
    for (const Actor& unit : actors) {
        if (are_coupled(actors, unit, actor))
            end = std::min(end, first_impact_frame(rollout, unit.id).value_or(end));
    }
    return track.between(track.first_frame, end - 1);
}

}  // namespace nearmiss
