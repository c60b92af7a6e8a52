#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "runtime/metrics/hazards/actor_pair.h"
#include "runtime/metrics/hazards/reference.h"

// Whether the ego met its hazards as the scenario intends.

namespace nearmiss {

/// Something of the test that did not take place as the scenario has it, or is not over.
struct Shortfall {
    std::string reason;
    std::optional<int> frame;
    std::string actor;
    double seconds_to_go = 0;  ///< From the rollout's end, if a longer one would bring it.
};

/// One actor's part in an event that gives the ego something to react to.
struct Stimulus {
    std::string actor;
    std::size_t event = 0;  ///< Its index in the story.
    int start = 0;
    int end = 0;
    bool waits_for_ego = false;    ///< Its trigger says where the ego has to be.
    bool is_synchronised = false;  ///< It is timed to somebody's arrival.
    bool has_sequel = false;       ///< The actor has a later one, which this may only prepare.
};

/// Holds the ego's encounters against those of the `Reference`.
class Encounters {
public:
    /// The ego has a track. All three have to outlive it.
    Encounters(const Scenario& scenario, const Rollout& rollout, std::span<const EventRecord> records);

    Reference& reference() { return reference_; }
    /// Whether it has a track, and is neither the ego nor its trailer.
    bool is_other(const std::string& id) const;

    /// Those that the ego did not reach, or is still closing in on. Those from which another hazard held it
    /// back are left out.
    std::vector<Shortfall> untested_hazards();
    /// The frame in which the ego first reaches any hazard, or else its last.
    int first_reached() const;
    /// Whether a hazard that the ego has reached is still in its way, and no further off than it was then.
    bool blocks_ego(int frame);

    /// An ego that has fallen back, gone past or slowed to a crawl has nothing to react to.
    bool is_in_position(const Stimulus& stimulus);
    bool is_near_during(const Stimulus& stimulus) const;
    /// Whether the ego is near while it runs, or meets what it leads to.
    bool is_felt(const Stimulus& stimulus);
    /// Whether what the actor has been doing since `start` can no longer matter to the ego.
    bool is_over(const std::string& id, int start, bool ends_by_design);

private:
    ActorPair as_driven(const Actor& actor) const;
    ActorPair as_driven(const std::string& id) const { return as_driven(*others_.at(id).first); }
    bool is_cast(const Actor& actor) const;

    /// None before the route's start or beyond its end.
    std::optional<double> offset_of(const ActorState& state);
    bool is_in_the_way(const Actor& actor, const ActorState& state);
    double along(const Track& track, int frame);
    bool is_ahead(const ActorPair& pair, int frame);
    bool is_held_back(const Actor& from, Vec2 place, int frame, double most_speed = max_speed);
    /// `frame` is that of `pair`, and `expected_frame` the same moment of the reference's encounter.
    bool has_kept_up(const ActorPair& pair, int frame, const ActorPair& expected, int expected_frame);
    bool crawls(int frame, double expected_speed);

    Track script_of(const Actor& actor) const;
    Track foreseen(const Actor& actor, const Track& script, int last) const;
    Track expected_track(const Actor& actor, const Track& script, int last);
    std::optional<int> end_of_crossing(const Actor& actor, const Track& track);

    std::optional<Shortfall> missed(const Actor& actor);
    std::optional<Shortfall> not_reached(const ActorPair& expected, const Track& foreseen, int last);
    std::optional<Shortfall> missed_in_script(const ActorPair& expected, const Track& script);
    std::optional<Shortfall> unfinished(const Actor& actor) const;

    const Scenario& scenario_;
    const Rollout& rollout_;
    const Actor& ego_;
    const Track& driven_;
    Reference reference_;
    std::vector<std::vector<const Actor*>> hazards_;
    std::map<std::string, std::pair<const Actor*, const Track*>, std::less<>> others_;
    std::set<std::string, std::less<>> directed_;
    std::set<std::string, std::less<>> with_directions_;  ///< Those of them who have a sketch or the like.
    /// By actor: its last direction, if that is a manoeuvre that has begun, and the frame in which it did.
    std::map<std::string, std::pair<const Manoeuvre*, int>, std::less<>> manoeuvres_;
};

}  // namespace nearmiss
