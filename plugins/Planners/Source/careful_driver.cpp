#include <map>
#include <utility>

#include "plugins/Planners/Source/cruising.h"
#include "plugins/Planners/Source/object_memory.h"
#include "plugins/Planners/Source/planners.h"
#include "runtime/scenario/rear_axle.h"
#include "runtime/scenario/rollout.h"

// The performance model of a competent and careful human driver in UN Regulation 157, Annex 4, Appendix 3.

namespace nearmiss::planners {
namespace {

constexpr double wandering = 0.375;
constexpr double cut_in_perception = 0.72;  // Metres.
constexpr double perception = 0.4;
constexpr double reaction = 0.75;
constexpr double critical_seconds = 2;
constexpr double alarming_braking = 5;
constexpr double most_braking = 0.774 * 9.81;
constexpr double assisted_braking = 0.85 * 9.81;
constexpr double assisted_ttc = 1.5;
constexpr double ramp_seconds = 0.6;

// The regulation has no crossing traffic, and no ordinary driving.
constexpr double foresight = 3;
constexpr double comfortable_braking = 3;

/// What the driver has made of one road user so far.
struct Watch {
    double furthest = 0;  ///< From the route.
    double aside = 0;
    double speed = 0;
    std::optional<double> in_path_since;
    std::optional<double> brakes_at;
    int frame = 0;            ///< In which it was last watched.
    bool was_judged = false;  ///< A cut-in is judged once, when it is noticed.
};

/// Whether they would meet within the foresight, at their present velocities.
bool is_on_collision_course(const Sighting& other, const Relation& relation) {
    constexpr double margin = 0.5;
    const double arrives = relation.ttc(), lengths = 2 * (other.ahead - relation.gap);
    if (arrives > foresight) return false;
    const double reach = std::abs(other.left) - relation.side_gap + margin;
    const double first = std::abs(other.left) - relation.inwards * arrives,
                 last = first - relation.inwards * std::min(lengths / relation.closing, foresight);
    return std::min(first, last) < reach && std::max(first, last) > -reach;
}

class CarefulDriver : public Planning {
public:
    Decision decide(const Situation& situation) override {
        const double now = time_of(situation.frame);
        double acceleration = lawful_acceleration(situation), brakes_at = HUGE_VAL;
        bool is_assisted = false;
        for (const Sighting& other : memory_.others_in(situation)) {
            const Relation relation = relation_to(other, situation);
            Watch& watch = watch_over(other, relation, situation);
            if (other.ahead <= 0) continue;
            if (watch.in_path_since &&
                (*watch.in_path_since == 0 || now >= *watch.in_path_since + perception + reaction) &&
                relation.speed > -1)
                acceleration = std::min(
                    acceleration,
                    following_acceleration(situation, relation, critical_seconds, comfortable_braking));
            // Once it is alongside, braking would only keep it there.
            if (relation.gap > 0 || braking_ > 0)
                brakes_at = std::min(brakes_at, watch.brakes_at.value_or(HUGE_VAL));
            const double narrower = std::min(other.actor->size.width, situation.ego.size.width);
            // As in the middle of the coming frame.
            is_assisted |= relation.inwards * frame_seconds / 2 - relation.side_gap >= narrower - 0.1 &&
                           relation.ttc() < (was_assisted_ ? HUGE_VAL : assisted_ttc + frame_seconds / 2);
        }
        was_assisted_ = is_assisted;
        return {braked(acceleration, std::clamp(now + frame_seconds - brakes_at, 0.0, frame_seconds),
                       is_assisted)};
    }

private:
    Watch& watch_over(const Sighting& other, const Relation& relation, const Situation& situation) {
        const double now = time_of(situation.frame);
        // A car's rear axle tells where it is going.
        const double aside =
            std::abs(other.left - rear_axle_of(other.actor->type, other.actor->size) * std::sin(other.angle));
        const auto [entry, is_new] = watches_.try_emplace(other.actor->id);
        Watch& watch = entry->second;
        // One who was out of sight for long has to be noticed anew.
        if (is_new || watch.frame + 1 < situation.frame) watch = {aside, aside, relation.speed};
        watch.frame = situation.frame;
        const Watch before = watch;
        watch.furthest = std::max(watch.furthest, aside);
        watch.aside = aside;
        watch.speed = relation.speed;
        const bool goes_along = std::cos(other.angle) > 0.8 && is_vehicle(other.actor->type);
        const bool is_coming_in = goes_along && watch.was_judged && before.aside - aside > 0.005;
        watch.in_path_since = relation.side_gap < 0.2 && !is_coming_in
                                  ? std::optional(before.in_path_since.value_or(now))
                                  : std::nullopt;

        const double beyond = watch.furthest - aside - wandering - cut_in_perception;
        const bool cuts_in =
            goes_along && beyond >= 0 && aside < 3.5 && !std::exchange(watch.was_judged, true);
        watch.was_judged &= beyond >= 0;
        const double since =
            before.aside > aside ? std::min(beyond / (before.aside - aside), 1.0) * frame_seconds : 0;
        const bool stops = relation.side_gap < 0.2 &&
                           before.speed - relation.speed > alarming_braking * frame_seconds &&
                           relation.gap < critical_seconds * situation.state.speed + 3;
        const bool is_met = (!goes_along || watch.in_path_since) && is_on_collision_course(other, relation) &&
                            (!goes_along || relation.ttc() < critical_seconds);
        if (watch.brakes_at) {
            const bool is_over = relation.closing <= 0 ||
                                 (goes_along ? aside > watch.furthest - wandering && !watch.in_path_since
                                             : relation.side_gap > 0.5 && relation.inwards <= 0.1);
            if (now > *watch.brakes_at && is_over && !stops) watch.brakes_at.reset();
        } else if (cuts_in && relation.ttc() + since < critical_seconds) {
            watch.brakes_at = now - since + reaction;
        } else if (stops || is_met) {
            watch.brakes_at = now + perception + reaction;
        }
        return watch;
    }

    /// The mean over a frame, in whose last `seconds` the driver presses the pedal.
    double braked(double otherwise, double seconds, bool is_assisted) {
        if (seconds == 0 && !is_assisted) {
            braking_ = 0;
            return otherwise;
        }
        const double before = std::max(braking_, -otherwise),
                     most = is_assisted ? assisted_braking : most_braking;
        braking_ = std::min(
            before + (seconds * most_braking + (is_assisted ? frame_seconds * assisted_braking : 0)) /
                         ramp_seconds,
            most);
        return -(before + (braking_ - before) / 2 * (is_assisted ? 1 : seconds / frame_seconds));
    }

    ObjectMemory memory_;
    std::map<std::string, Watch> watches_;
    double braking_ = 0;
    bool was_assisted_ = false;
};

}  // namespace

std::unique_ptr<Planning> careful_driver() {
    return std::make_unique<CarefulDriver>();
}

}  // namespace nearmiss::planners
