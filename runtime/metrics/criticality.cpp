#include "runtime/metrics/criticality.h"

#include <map>

#include "kernels/closeness.h"
#include "runtime/metrics/impacts.h"
#include "runtime/metrics/lane_corridor.h"
#include "runtime/scenario/trailers.h"
#include "runtime/sim/footprint.h"

namespace nearmiss {
namespace {

constexpr double least_moving_speed = 0.1;
/// Lanes are followed this long beyond a predicted contact, so that a slow lane change shows as one.
constexpr double lane_margin_seconds = 2;

// The values that the RSS library, ad-rss-lib, suggests for the ego.
constexpr double rss_response_seconds = 1;
constexpr double rss_acceleration = 3.5;
constexpr double rss_least_braking = 4;
constexpr double rss_leader_braking = 8;

struct Body {
    kernels::OrientedBox box;
    double speed = 0;

    Vec2 centre() const { return {box.x, box.y}; }
    Vec2 forward() const { return {box.cos, box.sin}; }
    Vec2 velocity() const { return speed * forward(); }
};

struct Subject {
    const Actor* actor = nullptr;
    const Track* track = nullptr;
    const RoadMap* map = nullptr;  ///< Null where there is no road.
    mutable std::shared_ptr<const LaneCorridor> made_corridor;

    Body body_at(int frame) const {
        return {footprint_of(actor->size, track->at(frame)->pose()), track->at(frame)->speed};
    }
    /// Made when it is first needed, which for most actors is never.
    const LaneCorridor& corridor() const {
        if (!made_corridor)
            made_corridor = std::make_shared<const LaneCorridor>(*map, *actor, *track,
                                                                 criticality_horizon + lane_margin_seconds);
        return *made_corridor;
    }
};

/// Bumper to bumper, if `other` is straight ahead and goes the same way, or stands and is not oncoming.
std::optional<double> gap_to_leader(const Body& own, const Body& other) {
    const Vec2 forward = own.forward();
    const Vec2 offset = other.centre() - own.centre();
    const double speed = std::abs(other.speed);
    const bool faces_us = dot(other.forward(), forward) < std::cos(2 * pi / 3);
    if (speed < least_moving_speed && faces_us) return {};
    if (speed >= least_moving_speed && dot(other.velocity(), forward) < speed * std::cos(pi / 4)) return {};
    if (std::abs(cross(forward, offset)) >=
        own.box.half_width + reach_along(other.box, -forward.y, forward.x))
        return {};
    const double gap =
        dot(offset, forward) - own.box.half_length - reach_along(other.box, forward.x, forward.y);
    return gap > 0 ? std::optional(gap) : std::nullopt;
}

/// How the subject and one other close in on each other in one frame.
struct Approach {
    double ttc = HUGE_VAL;
    std::optional<LaneCorridor::Leader> leader;
};

/// Along straight lines, except for actors who keep to their lanes: those follow the lanes' bends.
Approach approach_of(const Subject& own, const Body& body, const Subject& other, const Body& theirs,
                     int frame) {
    Approach approach{
        kernels::time_to_collision(body.box, body.speed, theirs.box, theirs.speed, criticality_horizon)};
    const auto gap = body.speed < least_moving_speed ? std::nullopt : gap_to_leader(body, theirs);
    if (gap && *gap <= criticality_horizon * body.speed)
        approach.leader = {*gap, dot(theirs.velocity(), body.forward())};
    if (!own.map) return approach;

    const auto stays_apart = [&](double seconds) {
        return own.corridor().stays_apart_from(other.corridor(), frame, seconds + lane_margin_seconds);
    };
    if (approach.ttc <= criticality_horizon && stays_apart(approach.ttc)) approach.ttc = HUGE_VAL;
    if (approach.leader && stays_apart(approach.leader->gap / body.speed)) approach.leader.reset();

    if (approach.leader || !own.corridor().bends(frame, criticality_horizon)) return approach;
    const ActorState& state = *other.track->at(frame);
    const auto round_the_bend = own.corridor().leader(other.actor->size, state, frame, criticality_horizon);
    if (!round_the_bend) return approach;
    if (round_the_bend->speed > -least_moving_speed) approach.leader = round_the_bend;
    if (approach.ttc > criticality_horizon && body.speed > round_the_bend->speed)
        approach.ttc = round_the_bend->gap / (body.speed - round_the_bend->speed);
    return approach;
}

double rss_distance(double speed, double leader_speed) {
    const double at_braking = speed + rss_acceleration * rss_response_seconds;
    return std::max(0.0, (speed + at_braking) / 2 * rss_response_seconds +
                             at_braking * at_braking / (2 * rss_least_braking) -
                             leader_speed * leader_speed / (2 * rss_leader_braking));
}

/// From the first actor's leaving the ground that both cover to the second's entering it. There is none
/// where one follows the other, or where both are on that ground at once without touching.
std::optional<Reading> post_encroachment(const Subject& own, const Subject& other) {
    constexpr double least_crossing_angle = pi / 6;
    const int window = frame_nearest(criticality_horizon);
    const double reach = (norm({own.actor->size.length, own.actor->size.width}) +
                          norm({other.actor->size.length, other.actor->size.width})) /
                         2;
    const auto hull_of = [](const Track& track) {
        kernels::Hull hull(footprint_of({}, track.states.front().pose()));
        for (const ActorState& state : track.states) hull.add(state.position.x, state.position.y);
        return hull.box();
    };
    if (other.track->states.empty() || own.track->states.empty() ||
        !boxes_overlap(grown(hull_of(*own.track), reach), hull_of(*other.track)))
        return {};
    std::vector<int> own_frames;
    std::vector<int> other_frames;
    for (int i = own.track->first_frame; i < own.track->end_frame(); ++i) {
        const ActorState& a = *own.track->at(i);
        const int end = std::min(i + window + 1, other.track->end_frame());
        for (int j = std::max(i - window, other.track->first_frame); j < end; ++j) {
            const ActorState& b = *other.track->at(j);
            if (dot(a.position - b.position, a.position - b.position) > reach * reach ||
                !on_one_level(a.z, b.z) ||
                !overlap(box_of(own.actor->size, a), box_of(other.actor->size, b))) {
                continue;
            }
            if (std::abs(wrap_angle(a.heading - b.heading)) < least_crossing_angle) return {};
            if (i == j) return Reading{i, 0, other.actor->id};
            own_frames.push_back(i);
            other_frames.push_back(j);
        }
    }
    if (own_frames.empty()) return {};
    const auto [other_enters, other_leaves] = std::ranges::minmax(other_frames);
    const int entry = std::max(own_frames.front(), other_enters);
    const int exit = std::min(own_frames.back(), other_leaves);
    if (entry <= exit) return {};
    // Each event lies, on average, half a frame beyond the frame in which it is seen.
    return Reading{entry, time_of(entry - exit - 1), other.actor->id};
}

/// Central differences over up to `span` frames either way, fewer at the ends.
std::vector<Reading> rates_of(std::span<const Reading> values, int span) {
    std::vector<Reading> rates;
    const int last = static_cast<int>(values.size()) - 1;
    for (int i = 0; last > 0 && i <= last; ++i) {
        const int from = std::max(i - span, 0);
        const int to = std::min(i + span, last);
        rates.push_back({values[i].frame, (values[to].value - values[from].value) / time_of(to - from)});
    }
    return rates;
}

double badness(Metric metric, double value) {
    return metric <= Metric::jerk || metric == Metric::drac ? std::abs(value) : -value;
}

}  // namespace

Criticality::Criticality(const Scenario& scenario, const Rollout& rollout, std::string_view actor,
                         std::string_view only) {
    std::map<std::string_view, const Actor*> actors;
    for (const Actor& each : scenario.actors) actors[each.id] = &each;
    const auto map = scenario.road.roads.empty() ? nullptr : road_map_of(scenario.road);
    Subject own;
    std::vector<Subject> others;
    for (const Track& track : rollout.tracks) {
        (track.actor == actor ? own : others.emplace_back()) =
            Subject{actors.at(track.actor), &track, map.get()};
    }
    if (!own.track) return;
    std::erase_if(others, [&](const Subject& other) {
        return are_coupled(scenario.actors, *own.actor, *other.actor) ||
               !(only.empty() || is_or_trails(scenario.actors, *other.actor, only));
    });

    for (int frame = own.track->first_frame; frame < own.track->end_frame(); ++frame) {
        const ActorState& state = *own.track->at(frame);
        const Body body = own.body_at(frame);
        add(Metric::speed, {frame, state.speed});
        for (const Subject& other : others) {
            const ActorState* there = other.track->at(frame);
            if (!there || !on_one_level(state.z, there->z)) continue;
            const Body theirs = other.body_at(frame);
            const auto note = [&](Metric metric, double value) {
                add(metric, {frame, value, other.actor->id});
            };
            note(Metric::clearance, kernels::clearance_of(body.box, theirs.box));
            const auto [ttc, leader] = approach_of(own, body, other, theirs, frame);
            if (ttc <= criticality_horizon) note(Metric::ttc, ttc);
            if (!leader) continue;
            note(Metric::headway, leader->gap / state.speed);
            note(Metric::rss_margin, leader->gap - rss_distance(state.speed, leader->speed));
            if (state.speed > leader->speed)
                note(Metric::drac, std::pow(state.speed - leader->speed, 2) / (2 * leader->gap));
        }
    }
    // An impact takes no time, so it has no acceleration. Its delta-v is in `Rollout::impacts`.
    const std::size_t driven = driven_part(scenario.actors, rollout, *own.actor, *own.track).states.size();
    for (Reading& rate : rates_of(std::span(readings(Metric::speed)).first(driven), 1))
        add(Metric::acceleration, std::move(rate));
    for (Reading& rate : rates_of(readings(Metric::acceleration), 2)) add(Metric::jerk, std::move(rate));
    for (const Subject& other : others) {
        if (auto reading = post_encroachment(own, other)) add(Metric::pet, std::move(*reading));
    }
}

/// Keeps the worst reading of each frame.
void Criticality::add(Metric metric, Reading reading) {
    std::vector<Reading>& all = readings_[static_cast<int>(metric)];
    const auto place = std::ranges::lower_bound(all, reading.frame, {}, &Reading::frame);
    if (place == all.end() || place->frame != reading.frame) {
        all.insert(place, std::move(reading));
    } else if (badness(metric, reading.value) > badness(metric, place->value)) {
        *place = std::move(reading);
    }
}

const Reading* Criticality::at(Metric metric, int frame) const {
    const auto found = std::ranges::lower_bound(readings(metric), frame, {}, &Reading::frame);
    return found != readings(metric).end() && found->frame == frame ? &*found : nullptr;
}

const Reading* Criticality::worst(Metric metric) const {
    if (readings(metric).empty()) return nullptr;
    return &*std::ranges::max_element(readings(metric), {},
                                      [&](const Reading& reading) { return badness(metric, reading.value); });
}

std::optional<Metric> Criticality::most_critical() const {
    const Reading* ttc = worst(Metric::ttc);
    const Reading* pet = worst(Metric::pet);
    if (pet && (!ttc || pet->value < ttc->value)) return Metric::pet;
    if (ttc) return Metric::ttc;
    return worst(Metric::clearance) ? std::optional(Metric::clearance) : std::nullopt;
}

double relative_speed(const Rollout& rollout, std::string_view actor, const Reading& reading) {
    const auto velocity_of = [&](std::string_view id) {
        const ActorState& state = *rollout.find_track(id)->at(reading.frame);
        return state.speed * direction_of(state.heading);
    };
    return distance(velocity_of(actor), velocity_of(reading.other));
}

}  // namespace nearmiss
