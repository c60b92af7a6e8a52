#include "runtime/metrics/findings.h"

#include <map>

#include <fmt/format.h>

#include "runtime/core/phrase.h"
#include "runtime/lanes/road_map.h"
#include "runtime/metrics/conduct.h"
#include "runtime/metrics/impacts.h"
#include "runtime/scenario/trailers.h"
#include "runtime/sim/footprint.h"
#include "runtime/sim/plausibility.h"

namespace nearmiss {
namespace {

/// A track, its actor, and where its boxes start in the array of all boxes.
struct Subject {
    const Track* track = nullptr;
    const Actor* actor = nullptr;
    int first_box = 0;
};

std::optional<int> first_contact(const Subject& a, const Subject& b,
                                 std::span<const kernels::OrientedBox> boxes) {
    const int end = std::min(a.track->end_frame(), b.track->end_frame());
    for (int frame = std::max(a.track->first_frame, b.track->first_frame); frame < end; ++frame) {
        const int step =
            kernels::first_overlap(&boxes[a.first_box + frame - a.track->first_frame],
                                   &boxes[b.first_box + frame - b.track->first_frame], end - frame);
        if (step < 0) break;
        frame += step;
        if (on_one_level(a.track->at(frame)->z, b.track->at(frame)->z)) return frame;
    }
    return std::nullopt;
}

/// Driving out at the edge of the map is not leaving the road, and nor is never having been on it.
std::optional<int> first_frame_off_road(const RoadMap& map, const Track& track) {
    bool was_on_road = false;
    for (int frame = track.first_frame; frame < track.end_frame(); ++frame) {
        const bool on_road = map.on_carriageway(*track.at(frame));
        if (was_on_road && !on_road && !map.past_edge(*track.at(frame)) &&
            !map.past_edge(*track.at(frame - 1))) {
            return frame;
        }
        was_on_road = on_road;
    }
    return std::nullopt;
}

}  // namespace

std::vector<Finding> accidents_of(const RoadMap& map, const std::vector<Actor>& actors,
                                  const Rollout& rollout) {
    std::map<std::string_view, const Actor*> by_id;
    for (const Actor& actor : actors) by_id[actor.id] = &actor;
    std::vector<Subject> subjects;
    std::vector<kernels::OrientedBox> boxes;
    for (const Track& track : rollout.tracks) {
        const Actor* actor = by_id.at(track.actor);
        subjects.push_back({&track, actor, static_cast<int>(boxes.size())});
        for (const ActorState& state : track.states) boxes.push_back(footprint_of(actor->size, state.pose()));
    }

    std::vector<Finding> findings;
    for (auto a = subjects.begin(); a != subjects.end(); ++a) {
        for (auto b = a + 1; b != subjects.end(); ++b) {
            if (const auto frame = first_contact(*a, *b, boxes);
                frame && !are_coupled(actors, *a->actor, *b->actor)) {
                findings.push_back({FindingKind::contact, *frame, a->actor->id, b->actor->id});
            }
        }
        if (!is_motor_vehicle(a->actor->type)) continue;
        if (const auto frame =
                first_frame_off_road(map, driven_part(actors, rollout, *a->actor, *a->track))) {
            findings.push_back({FindingKind::off_road, *frame, a->actor->id, {}});
        }
    }
    for (const Impact& impact : rollout.impacts) {
        if (impact.is_with_scenery && rollout.find_track(impact.actor))
            findings.push_back({FindingKind::contact, impact.frame, impact.actor, {}, 1, impact.other});
    }
    std::ranges::stable_sort(findings, {}, &Finding::frame);
    return findings;
}

std::vector<Finding> findings_of(const Scenario& scenario, const Rollout& rollout) {
    const auto map = road_map_of(scenario.road);
    std::vector<Finding> findings = accidents_of(*map, scenario.actors, rollout);
    for (const Track& whole : rollout.tracks) {
        const Actor& actor = scenario.actor(whole.actor);
        const Track track = driven_part(scenario.actors, rollout, actor, whole);
        const auto add = [&](FindingKind kind, std::optional<int> frame) {
            if (frame) findings.push_back({kind, *frame, actor.id, {}});
        };
        const double grip = grip_of(scenario.conditions.surface);
        if (const auto frame = first_impossible_acceleration(track, grip))
            findings.push_back({FindingKind::impossible_acceleration, *frame, actor.id, {}, grip});
        if (!is_vehicle(actor.type)) continue;
        add(FindingKind::wrong_way, first_frame_wrong_way(*map, track));
        add(FindingKind::red_light, first_frame_on_red(*map, scenario.signals, actor, track));
        add(FindingKind::side_slip, first_side_slip(actor, track));
    }
    std::ranges::stable_sort(findings, {}, &Finding::frame);
    return findings;
}

std::string describe(const Finding& finding) {
    if (finding.grip < 1)
        return fmt::format(phrase("{} accelerates at more than the road's grip of {} g"), finding.actor,
                           finding.grip);
    constexpr std::array forms{phrase("{} and {} collide"),
                               phrase("{} leaves the road"),
                               phrase("{} drives the wrong way"),
                               phrase("{} runs a red light"),
                               phrase("{} accelerates at more than 1 g"),
                               phrase("{} slides sideways")};
    return fmt::format(fmt::runtime(forms[static_cast<std::size_t>(finding.kind)]), finding.actor,
                       finding.scenery.empty() ? finding.other : finding.scenery);
}

}  // namespace nearmiss
