#include "plugins/Search/Source/search/opening.h"

#include "runtime/lanes/onward.h"
#include "runtime/scenario/story/vocabulary.h"

namespace nearmiss::search {
namespace {

/// Of the time that is left, since an action needs the rest to take effect.
constexpr double latest_start_share = 0.7;
constexpr int least_frames_left = 12;

bool has_action(const Event& event, std::initializer_list<story::Takes> controls) {
    return std::ranges::any_of(event.actions, [&](const Clause& action) {
        return std::ranges::count(controls, story::kind_of(action, story::Category::action).takes) > 0;
    });
}

/// Returns whether an exact action steers the actor, which a route of ours would then overrule.
bool make_way_for_own_events(Opening& opening, const Story& story, const Rollout& rollout) {
    using enum story::Takes;
    const auto is_own = [&](const Event& event) {
        return std::ranges::count(event.actors, opening.actor->id) > 0;
    };
    const auto is_direction = [](const Clause& action) { return action.direction.index() > 0; };
    bool is_steered = std::ranges::any_of(
        story.initial, [&](const Event& event) { return is_own(event) && has_action(event, {steering}); });
    if (is_steered) opening.steered_until = rollout.frame_count;
    for (std::size_t index = 0; index < rollout.events.size(); ++index) {
        const Event& event = story.events.at(index);
        const EventRecord& record = rollout.events[index];
        if (!is_own(event) || !has_action(event, {speed, steering, both}) ||
            (record.starts.empty() && event.is_optional))
            continue;
        const bool steers = has_action(event, {steering, both}),
                   directs = std::ranges::any_of(event.actions, is_direction);
        const bool may_be_cut = directs || record.is_endless;
        const int end = record.end.value_or(rollout.frame_count);
        is_steered |= has_action(event, {steering});
        opening.is_released.push_back(
            {"event", {{"event", event.name}, {"state", may_be_cut ? "has begun" : "has ended"}}});
        if (record.starts.empty()) continue;
        if (steers) opening.steered_until = std::max(opening.steered_until, end);
        if (may_be_cut) continue;
        // Speed may change during a lane change or along a path, which then goes on.
        std::erase_if(steers ? opening.swerve_frames : opening.speed_frames,
                      [&](int frame) { return frame >= record.starts.front() && frame < end; });
    }
    return is_steered;
}

std::optional<Pose> destination_of(const Opening& opening, const RoadMap& map, const story::Roads& roads) {
    constexpr double beyond = 10;
    constexpr int stride = 5;
    const ActorState end = onward_from(map, opening.calm->states.back(), beyond).back();
    const auto goal = roads.locate(end.pose(), {}, end.z);
    if (!goal) return std::nullopt;
    for (int frame = opening.calm->first_frame; frame <= opening.speed_frames.back(); frame += stride) {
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
    Opening opening{&actor, &track};
    const int last = std::min(
        track.first_frame + static_cast<int>(latest_start_share * (rollout.frame_count - track.first_frame)),
        track.end_frame() - least_frames_left);
    for (int frame = track.first_frame; frame <= last; ++frame) opening.speed_frames.push_back(frame);
    opening.swerve_frames = opening.speed_frames;
    const bool is_steered = make_way_for_own_events(opening, calm.story, rollout);
    if (opening.speed_frames.empty()) return std::nullopt;
    if (is_vehicle(actor.type) && !is_steered)
        opening.destination = destination_of(opening, *road_map_of(calm.road), roads);
    return opening;
}

}  // namespace nearmiss::search
