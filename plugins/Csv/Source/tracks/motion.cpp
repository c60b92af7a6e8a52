#include "plugins/Csv/Source/tracks/motion.h"

#include "plugins/Csv/Source/tracks/path_headings.h"
#include "plugins/Csv/Source/tracks/smoothing.h"
#include "plugins/Csv/Source/tracks/stretches.h"
#include "runtime/road/reference_line.h"

namespace nearmiss::csv {
namespace {

// Noise below these is left alone. Positions are smoothed from a lower level on, to take derivatives of.
constexpr double least_noise_to_differentiate = 5e-4;
constexpr double least_position_noise = 0.01;
constexpr double least_speed_noise = 0.03;
constexpr double least_heading_noise = 0.005;
/// At under four rows a second, noise cannot be told from driving.
constexpr double longest_step_to_smooth = 0.25;

template <class Value>
std::vector<Measurement> measurements_of(const std::vector<TimedState>& samples, Value value) {
    std::vector<Measurement> measurements;
    measurements.reserve(samples.size());
    for (const TimedState& sample : samples) measurements.push_back({sample.time, value(sample.state)});
    return measurements;
}

/// From the samples on either side of each, a 25th of a second or more away so that rounding does not count.
std::vector<Vec2> velocities_of(std::span<const TimedState> samples) {
    constexpr double reach = 0.039;
    std::vector<Vec2> velocities(samples.size());
    for (std::size_t i = 0, before = 0, after = 0; samples.size() > 1 && i < samples.size(); ++i) {
        while (before < i && samples[before + 1].time <= samples[i].time - reach) ++before;
        while (after + 1 < samples.size() && samples[after].time < samples[i].time + reach) ++after;
        const double duration = std::max(samples[after].time - samples[before].time, 1e-6);
        velocities[i] = (1 / duration) * (samples[after].state.position - samples[before].state.position);
    }
    return velocities;
}

/// Unlike `track_through`, it carries the motion on to a first or last frame that lies just outside the
/// samples.
Track resampled(const std::string& id, const std::vector<TimedState>& samples,
                std::span<const Vec2> velocities) {
    constexpr double same_time = 1e-6;
    Track track = track_through(id, samples);
    if (const double early = samples.front().time - time_of(track.first_frame); early > same_time)
        track.states.front().position = samples.front().state.position - early * velocities.front();
    if (const double late = time_of(track.end_frame() - 1) - samples.back().time; late > same_time)
        track.states.back().position = samples.back().state.position + late * velocities.back();
    return track;
}

/// A satellite receiver gives about one position a second. Straight lines between those would put each
/// second's braking into one instant, so the frames between lie on a cubic instead.
void curve_between_fixes(Track& track, const std::vector<TimedState>& fixes) {
    constexpr double longest_step = 5;
    std::vector<Vec2> velocities = velocities_of(fixes);
    for (std::size_t i = 1; i < fixes.size(); ++i) {
        // With more than three times the mean speed at an end, a cubic overshoots a stop.
        const double most = 3 * distance(fixes[i].state.position, fixes[i - 1].state.position) /
                            (fixes[i].time - fixes[i - 1].time);
        for (Vec2* velocity : {&velocities[i - 1], &velocities[i]}) {
            if (norm(*velocity) > most) *velocity = (most / norm(*velocity)) * *velocity;
        }
    }
    for (int frame = track.first_frame; ActorState& state : track.states) {
        const double time = time_of(frame++);
        const std::size_t next = std::ranges::upper_bound(fixes, time, {}, &TimedState::time) - fixes.begin();
        if (next == 0 || next == fixes.size() || fixes[next].time - fixes[next - 1].time > longest_step)
            continue;
        const TimedState &before = fixes[next - 1], &after = fixes[next];
        const auto along = [&](double Vec2::* axis) {
            return evaluate(
                cubic_between(before.state.position.*axis, velocities[next - 1].*axis,
                              after.state.position.*axis, velocities[next].*axis, after.time - before.time),
                time - before.time);
        };
        state.position = {along(&Vec2::x), along(&Vec2::y)};
    }
}

/// Gives each run of slow states that gets nowhere one position and the speed 0. Creeping is kept.
void settle_standstills(std::vector<ActorState>& states, double noise) {
    const double slow = 0.05 + 3 * noise, nowhere = 0.1 + 6 * noise;
    const auto is_slow = [&](const ActorState& state) { return std::abs(state.speed) < slow; };
    for (auto first = states.begin(); (first = std::find_if(first, states.end(), is_slow)) != states.end();) {
        std::span run(first, std::find_if_not(first, states.end(), is_slow));
        first += std::ssize(run);
        // The last of braking and the first of pulling away stay, since a step to 0 would add to them.
        constexpr double least_change = 0.03;
        while (run.size() > 1 && run[0].speed > run[1].speed + least_change) run = run.subspan(1);
        while (run.size() > 1 && run.back().speed > run[run.size() - 2].speed + least_change)
            run = run.first(run.size() - 1);
        if (distance(run.front().position, run.back().position) > nowhere) continue;
        const Vec2 middle = run[run.size() / 2].position;
        for (ActorState& state : run) state = {middle, state.z, state.heading, 0};
    }
}

class MotionEstimator {
public:
    MotionEstimator(LoggedTrack logged, const Layout& layout)
        : logged_(std::move(logged)),
          has_speeds_(logged_.has(&ActorState::speed)),
          is_exact_(layout.is_exact),
          data_set_(*layout.data_set) {
        // Heights that are missing are those of the row before.
        const auto known = std::ranges::find_if(
            logged_.samples, [](const TimedState& sample) { return !std::isnan(sample.state.z); });
        double z = known == logged_.samples.end() ? 0 : known->state.z;
        for (TimedState& sample : logged_.samples)
            sample.state.z = z = std::isnan(sample.state.z) ? z : sample.state.z;

        motion_.track = resampled(logged_.id, logged_.samples, velocities_of(logged_.samples));
        const bool is_geographic = layout.position_unit && layout.position_unit->name == degree.name;
        if (is_geographic && !is_exact_ && median_step(logged_.samples) > longest_step_to_smooth)
            curve_between_fixes(motion_.track, logged_.samples);
        constexpr std::size_t least_frames = 5;
        can_smooth_ = !is_exact_ && median_step(logged_.samples) <= longest_step_to_smooth &&
                      states().size() >= least_frames;
    }

    Motion estimate() && {
        const bool has_headings = logged_.has(&ActorState::heading);
        if (is_exact_ && has_speeds_ && has_headings) return std::move(motion_);
        std::vector<ActorState> path = smoothed_path();
        if (has_speeds_) smooth_speeds(path);
        if (has_headings)
            smooth_headings(path);
        else
            derive_headings(path);
        for (std::size_t i = 0; i < path.size(); ++i) {
            ActorState& state = states()[i];
            state.speed = signed_speed(path, i);
            if (can_smooth_ && noise_ > least_position_noise) {
                state.position = path[i].position;
                motion_.is_smoothed = true;
            }
        }
        return std::move(motion_);
    }

private:
    std::vector<ActorState>& states() { return motion_.track.states; }

    std::vector<Vec2> trend(const std::vector<Measurement>& measurements, int order, double noise) {
        return trend_of(measurements, motion_.track.first_frame, static_cast<int>(states().size()), order,
                        noise);
    }

    /// The positions without noise, with the speeds, unsigned, at which they move.
    std::vector<ActorState> smoothed_path() {
        const auto positions =
            measurements_of(logged_.samples, [](const ActorState& state) { return state.position; });
        noise_ = is_exact_ ? 0 : std::max(noise_of(positions), data_set_.position_noise);
        std::vector<TimedState> samples;
        if (can_smooth_ && noise_ > least_noise_to_differentiate) {
            for (int frame = motion_.track.first_frame; const Vec2 position : trend(positions, 3, noise_))
                samples.push_back({time_of(frame++), {position}});
        } else {
            // What sparse rows show is mostly driving, so no more than this is put down to noise.
            constexpr double most_noise = 0.1;
            noise_ = std::min(noise_, most_noise);
            samples = logged_.samples;
        }
        const std::vector<Vec2> velocities = velocities_of(samples);
        for (std::size_t i = 0; i < samples.size(); ++i) samples[i].state.speed = norm(velocities[i]);
        std::vector<ActorState> path = resampled(logged_.id, samples, velocities).states;
        for (std::size_t i = 0; i < path.size(); ++i) {
            steps_.push_back(path[std::min(i + 1, path.size() - 1)].position -
                             path[i > 0 ? i - 1 : 0].position);
            if (steps_.back() == Vec2() && path.size() > 1) path[i].speed = 0;
        }
        if (noise_ > least_noise_to_differentiate) settle_standstills(path, noise_);
        return path;
    }

    void smooth_speeds(const std::vector<ActorState>& path) {
        const auto speeds =
            measurements_of(logged_.samples, [](const ActorState& state) { return Vec2{state.speed, 0}; });
        // The estimate is for noise on two axes, and this has one.
        constexpr double one_axis = 1.45;
        const double noise = can_smooth_ ? std::max(one_axis * noise_of(speeds), data_set_.speed_noise) : 0;
        if (noise < least_speed_noise) return;
        for (std::size_t i = 0; const Vec2 speed : trend(speeds, 2, noise)) {
            // Where it stands, what is within the noise of 0 is 0.
            const double least = path[i].speed == 0 ? 2 * noise : 0;
            states()[i].speed = speed.x - std::clamp(speed.x, -least, least);
            ++i;
        }
        motion_.is_smoothed = true;
    }

    void smooth_headings(const std::vector<ActorState>& path) {
        const auto directions = measurements_of(
            logged_.samples, [](const ActorState& state) { return direction_of(state.heading); });
        const double noise = can_smooth_ ? noise_of(directions) : 0;
        if (noise < least_heading_noise) return;
        const std::vector<Vec2> smooth = trend(directions, 2, noise);
        for (std::size_t first = 0, end = 0; first < path.size(); first = end) {
            // A vehicle does not turn while it stands.
            Vec2 sum = smooth[end++];
            while (is_vehicle(logged_.type) && end < path.size() && path[first].speed == 0 &&
                   path[end].speed == 0)
                sum = sum + smooth[end++];
            for (std::size_t i = first; i < end; ++i) states()[i].heading = heading_of(sum);
        }
        motion_.is_smoothed = true;
    }

    void derive_headings(std::vector<ActorState> path) {
        double given_way = 0;
        for (const ActorState& state : states()) given_way += has_speeds_ ? state.speed : 0;
        const Vec2 chord = Stretch{logged_.samples}.chord();
        if (path.size() == 1 && chord != Vec2() && has_speeds_ && given_way > 0) {
            // All its rows lie within one frame.
            path.front().heading = heading_of(chord);
        } else if (!face_along_path(path, logged_.type, noise_, given_way < 0)) {
            const auto given = std::ranges::find_if(
                logged_.samples, [](const TimedState& sample) { return !std::isnan(sample.state.heading); });
            motion_.has_heading = given != logged_.samples.end();
            for (ActorState& state : path) state.heading = motion_.has_heading ? given->state.heading : 0;
            stands_ = true;
        }
        for (std::size_t i = 0; i < path.size(); ++i) states()[i].heading = path[i].heading;
    }

    /// Many files give speeds without a sign.
    double signed_speed(const std::vector<ActorState>& path, std::size_t i) {
        // Slower than this, the direction of travel is not certain.
        constexpr double clearly_moving = 0.3;
        const ActorState& state = states()[i];
        if (stands_ && !has_speeds_) return 0;
        if (has_speeds_ && (is_exact_ || path[i].speed < clearly_moving)) return state.speed;
        const double speed = has_speeds_ ? std::abs(state.speed) : std::min(path[i].speed, max_speed);
        return dot(steps_[i], direction_of(state.heading)) < 0 && speed > 0 ? -speed : speed;
    }

    LoggedTrack logged_;
    bool has_speeds_;
    bool is_exact_;
    const DataSet& data_set_;
    bool can_smooth_ = false;
    bool stands_ = false;
    double noise_ = 0;         ///< Of the positions.
    std::vector<Vec2> steps_;  ///< The way from the frame before each to the one after.
    Motion motion_;
};

}  // namespace

Motion motion_of(LoggedTrack logged, const Layout& layout) {
    return MotionEstimator(std::move(logged), layout).estimate();
}

}  // namespace nearmiss::csv
