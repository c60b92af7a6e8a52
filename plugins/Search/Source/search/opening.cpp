#include "plugins/Search/Source/search/opening.h"

#include "runtime/lanes/onward.h"
#include "runtime/scenario/story/vocabulary.h"

namespace nearmiss::search {
namespace {

/// Of the time that is left, since an action needs the rest to take effect.
constexpr double latest_start_share = 0.7;
constexpr int least_frames_left = 12;

/// False if one of its events is still to come when the rollout ends.
bool wait_for_own_events(Opening& opening, const Story& story, const Rollout& rollout) {
    const auto moves = [](const Clause& action) {
        return story::kind_of(action, story::Category::action).takes != story::Takes::nothing;
    };
    const auto is_direction = [](const Clause& action) { return action.direction.index() > 0; };
    for (std::size_t index = 0; index < rollout.events.size(); ++index) {
        const Event& event = story.events.at(index);
        const EventRecord& record = rollout.events[index];
        if (std::ranges::count(event.actors, opening.actor->id) == 0 ||
            std::ranges::none_of(event.actions, moves))
            continue;
        if (record.starts.empty()) {
            if (event.is_optional) continue;
            return false;
        }
        const bool directs = std::ranges::any_of(event.actions, is_direction);
        if (directs)
            opening.directed_until =
                std::max(opening.directed_until, record.end.value_or(rollout.frame_count));
        opening.first_frame =
            std::max(opening.first_frame,
                     directs || record.is_endless || !record.end ? record.starts.back() + 1 : *record.end);
    }
    return true;
}

std::optional<Pose> destination_of(const Opening& opening, const RoadMap& map, const story::Roads& roads) {
    constexpr double beyond = 10;
    constexpr int stride = 5;
    const ActorState end = onward_from(map, opening.calm->states.back(), beyond).back();
    const auto goal = roads.locate(end.pose(), {}, end.z);
    if (!goal) return std::nullopt;
    for (int frame = opening.first_frame; frame <= opening.last_frame; frame += stride) {
        const ActorState& state = *opening.calm->at(frame);
        const story::RoadPlace place = roads.locate(state.pose(), {}, state.z).value_or(*goal);
        const story::Roads::Travel here{place, std::cos(state.heading - roads.pose_of(place).heading) > 0};
        const double metres = roads.distance_along(here, *goal).value_or(0);
        if (metres > 0 && roads.travel(here, metres, {}).place.road != goal->road) return end.pose();
    }
    return std::nullopt;
}

}  // namespace

std::optional<Opening> opening_of(const Scenario& calm, const Track& track, const story::Roads& roads) {
    const Actor& actor = calm.actor(track.actor);
    const Rollout& rollout = calm.rollouts.back();
    if (actor.id == ego_id || actor.locked || actor.type == ActorType::object || !actor.towed_by.empty() ||
        track.states.size() < 2 * frames_per_second)
        return std::nullopt;
    Opening opening{&actor, &track, track.first_frame};
    if (!wait_for_own_events(opening, calm.story, rollout)) return std::nullopt;
    opening.last_frame =
        std::min(opening.first_frame +
                     static_cast<int>(latest_start_share * (rollout.frame_count - opening.first_frame)),
                 track.end_frame() - least_frames_left);
    if (opening.last_frame < opening.first_frame) return std::nullopt;
    if (is_vehicle(actor.type)) opening.destination = destination_of(opening, *road_map_of(calm.road), roads);
    return opening;
}

}  // namespace nearmiss::search
