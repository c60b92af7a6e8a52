#include "models/traffic/evaluation/scores.h"

#include <map>

#include "runtime/metrics/findings.h"
#include "runtime/scenario/behaviour.h"

namespace nearmiss::traffic {
namespace {

int end_of(const Track& track) {
    return std::min(behaviour_frames + 1, track.end_frame());
}

/// Being struck from behind, or while standing, is not one's fault.
bool is_at_fault(const Finding& finding, const Rollout& rollout, const Track& track) {
    if (finding.frame > behaviour_frames || (finding.actor != track.actor && finding.other != track.actor))
        return false;
    if (finding.kind != FindingKind::contact) return true;
    const ActorState& own = *track.at(finding.frame);
    const Track& other = *rollout.find_track(finding.actor == track.actor ? finding.other : finding.actor);
    const Vec2 place = inverse(own.pose()) * other.at(finding.frame)->position;
    return std::abs(own.speed) > 0.1 && std::abs(heading_of(place)) < 5 * pi / 6;
}

bool keeps_time_to_collision(const Trial& trial, const Rollout& rollout, int index) {
    const auto box_after = [&](int actor, const ActorState& state, double seconds) {
        const Size& size = trial.excerpt.actors[actor].size;
        return Box{state.pose() * Pose{{state.speed * seconds, 0}}, size.length, size.width};
    };
    const Track& track = rollout.tracks[index];
    for (int frame = 0; frame < end_of(track); frame += behaviour_stride) {
        const ActorState& own = *track.at(frame);
        for (int other = 0; other < std::ssize(rollout.tracks) && own.speed > 0.1; ++other) {
            const ActorState* theirs = rollout.tracks[other].at(frame);
            if (other == index || !theirs || distance(own.position, theirs->position) > 50 ||
                (inverse(own.pose()) * theirs->position).x < 0)
                continue;
            for (const double seconds : {0.0, 0.3, 0.6, 0.9}) {
                if (overlap(box_after(index, own, seconds), box_after(other, *theirs, seconds))) return false;
            }
        }
    }
    return true;
}

/// From differences over half a second.
bool is_comfortable(const Track& track) {
    constexpr double seconds = time_of(behaviour_stride);
    std::optional<std::array<double, 3>> before;
    for (int frame = behaviour_stride; frame < end_of(track); frame += behaviour_stride) {
        const ActorState& now = *track.at(frame);
        const ActorState& then = *track.at(frame - behaviour_stride);
        const double along = (now.speed - then.speed) / seconds;
        const double yaw_rate = wrap_angle(now.heading - then.heading) / seconds;
        const double across = yaw_rate * now.speed;
        if (along < -4.05 || along > 2.4 || std::abs(across) > 4.89 || std::abs(yaw_rate) > 0.95)
            return false;
        const auto [was_along, was_across, was_yaw_rate] =
            before.value_or(std::array{along, across, yaw_rate});
        const Vec2 jerk{(along - was_along) / seconds, (across - was_across) / seconds};
        if (std::abs(jerk.x) > 4.13 || norm(jerk) > 8.37 ||
            std::abs(yaw_rate - was_yaw_rate) / seconds > 1.93)
            return false;
        before = {along, across, yaw_rate};
    }
    return true;
}

}  // namespace

double displacement(const Track& track, const Track& reference) {
    Mean mean;
    for (int frame = 1; frame < end_of(reference); ++frame)
        mean.add(distance(track.continued_to(frame).position, reference.at(frame)->position));
    return mean.mean();
}

double distance_driven(const Track& track) {
    double metres = 0;
    for (int frame = 1; frame <= behaviour_frames; ++frame)
        metres += distance(track.continued_to(frame).position, track.continued_to(frame - 1).position);
    return metres;
}

double pdm_score(const Trial& trial, const Rollout& rollout, int index, double wanted_metres) {
    const Track& track = rollout.tracks[index];
    for (const Finding& finding : accidents_of(*trial.recording->map, trial.excerpt.actors, rollout)) {
        if (is_at_fault(finding, rollout, track)) return 0;
    }
    const double progress = wanted_metres <= 5 ? 1 : std::min(1.0, distance_driven(track) / wanted_metres);
    return 100 *
           (5 * progress + 5 * keeps_time_to_collision(trial, rollout, index) + 2 * is_comfortable(track)) /
           12;
}

int coverage_of(std::span<const Track> tracks) {
    constexpr double threshold = 0.0005;
    constexpr int reach = 3;
    const double weight = 1 / (2 * pi * static_cast<double>(tracks.size()) * behaviour_frames / 2);
    std::map<std::pair<long, long>, double> density;
    for (const Track& track : tracks) {
        for (int frame = 2; frame <= behaviour_frames; frame += 2) {
            const Vec2 point = track.continued_to(frame).position;
            for (long x = std::lround(point.x) - reach; x <= std::lround(point.x) + reach; ++x) {
                for (long y = std::lround(point.y) - reach; y <= std::lround(point.y) + reach; ++y) {
                    const Vec2 cell{static_cast<double>(x), static_cast<double>(y)};
                    density[{x, y}] += weight * std::exp(-squared(distance(point, cell)) / 2);
                }
            }
        }
    }
    return static_cast<int>(
        std::ranges::count_if(density, [](const auto& cell) { return cell.second > threshold; }));
}

}  // namespace nearmiss::traffic
