#pragma once

#include "runtime/road/edit/draft.h"

// One lane through several lane sections, in which it may have different ids.

namespace nearmiss::road_edit {

/// Throws a `Refusal` if `s` is not on the road. What rounding has put just past an end is put on it.
double checked_s(const Road& road, double s);

/// A `Stretch` with its defaults filled in.
struct Range {
    double from = 0;
    double to = 0;
    double at = 0;
    double taper = 0;
};

/// Throws a `Refusal` if the stretch is not on the road.
Range range_of(const Road& road, const Stretch& stretch);

/// A lane, by its id at one place. Splitting sections leaves it valid.
struct LaneAt {
    double s = 0;
    int id = 0;
};

/// At `range.at` or else at the first place in the range where a lane has that id. Throws a `Refusal` if none
/// does.
LaneAt lane_named(const Road& road, const Range& range, int id);
const Lane& lane_of(const Road& road, const LaneAt& lane);

/// The lane's id in each section of the road, and 0 where it is not.
std::vector<int> run_of(const Road& road, const LaneAt& lane);

int count_driving_lanes(const Road& road, double s, Side side);

/// The driving lanes of one side in the range: the longest first, and of equally long ones the innermost.
std::vector<LaneAt> driving_lanes(const Road& road, const Range& range, Side side);

/// Splits sections at both ends, and returns the first index in the range and the one after the last.
std::pair<std::size_t, std::size_t> sections_of(Road& road, double from, double to);

/// Adds a lane without width wherever the range lacks `existing`, or else throughout. Returns the lane.
LaneAt insert_lane(Draft& draft, Road& road, const Range& range, const AddLane& kind,
                   std::optional<LaneAt> existing = {});

enum class OwnTapers { kept, filled };

/// Gives the lane this width in the range. It tapers to its old width at each end of the range, except where
/// the road ends freely or the next road has had the same change.
void set_width(Draft& draft, Road& road, const Range& range, const LaneAt& lane, double width,
               OwnTapers own_tapers);

/// Has a lane of another type take over the width of `lane`, growing out of its outer or its inner edge.
void replace_lane(Draft& draft, Road& road, const Range& range, LaneAt lane, LaneType type, bool is_outside);

/// Removes the lanes that `set_width` has left without width, and unlinks the tips of tapers.
void remove_empty_lanes(Draft& draft, Road& road);

}  // namespace nearmiss::road_edit
