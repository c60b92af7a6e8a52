#pragma once

#include "runtime/metrics/criticality.h"
#include "runtime/metrics/request/ego_frame.h"
#include "runtime/scenario/request/request.h"

namespace nearmiss {

/// What one actor of a request does in a rollout, measured from the tracks and the road. Of the story, it
/// takes only when events began.
class Witness {
public:
    /// All that they share. It has to outlive them.
    struct Scene {
        const Request& request;
        const Scenario& scenario;
        const Rollout& rollout;
        const RoadMap& map;
        const EgoFrame& frame;           ///< The ego's, or that of the party whom a place is relative to.
        const Criticality& criticality;  ///< The ego's.
        std::vector<Passing> cast;       ///< The actors of all the parts.
        bool ego_merges = false;
        bool ego_turns = false;
        /// One who leaves the ego's lane, and when. The gap of whatever stands beyond it counts from there.
        std::optional<std::pair<const Passing*, int>> revealer;
    };

    Witness(const Scene& scene, const Part& part, const Passing& own)
        : scene_(scene), part_(part), own_(own) {}

    /// None if nothing in the rollout has such a number.
    std::optional<double> measured(Key key) const;
    /// By how much its gap, headway or TTC changed in the frame before it counts. A trigger is no more exact.
    double last_change_of_gap(Key unit) const;
    /// Whether a contact came while it was on its way to that number.
    bool is_cut_short_of(Key key) const;
    bool shows(Deed deed) const;
    bool starts(Where place) const;
    bool starts(Side side) const;
    bool goes(Towards way) const;
    bool acts_after(const Witness& other) const;
    std::optional<int> first_contact() const;
    /// The first and the last frame of its first lane change or, if it has none, change of speed.
    std::optional<std::pair<int, int>> first_change() const;
    /// When its gap counts: as it comes across the ego's lane, as its event begins, or at the start.
    std::optional<double> moment() const;

private:
    bool is_ego() const { return &own_ == &scene_.cast.front(); }
    bool is_cut_short() const { return own_.with_aftermath != nullptr; }
    /// Whether the request has it strike another, or be struck.
    bool is_in_conflict() const;
    const Passing& ego() const { return scene_.frame.ego(); }
    const std::vector<ActorState>& states() const { return own_.track->states; }
    double first_offset() const { return own_.places.front().offset; }
    /// It comes into the ego's way from the side, and not from the next lane.
    bool comes_across() const;
    double speed() const;
    /// The frame in which the story's first event with such an action began for it. -1 if that never began,
    /// and none if there is no such event. Optional events do not count.
    std::optional<int> start_of_event(std::initializer_list<std::string_view> actions) const;
    /// The first of its states in which it may be doing what it was asked to.
    int first_acting() const;
    std::optional<double> gap_in(Key unit, double frames_earlier = 0) const;
    std::optional<double> impact() const;
    std::optional<double> duration() const;
    double length_of_taper() const;
    double greatest_rate(double sign) const;
    double sideways_range() const;
    /// The greatest move to its left or, with a `sign` of -1, its right, within that many seconds.
    double greatest_shift(double sign, double seconds = HUGE_VAL) const;
    double turn() const;
    bool turns(double sign, double angle) const;
    bool cuts_in() const;
    bool crosses_centre_line() const;
    bool shows_sideways(Deed deed) const;
    bool enters_junction() const { return frames_in_junction(scene_.map, *own_.track).has_value(); }
    bool passes_someone() const;
    bool hides_someone() const;
    bool shows_on_foot(Deed deed) const;
    bool shows_at_junction(Deed deed) const;

    const Scene& scene_;
    const Part& part_;
    const Passing& own_;
};

}  // namespace nearmiss
