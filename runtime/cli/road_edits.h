#pragma once

#include "runtime/core/json.h"
#include "runtime/scenario/scenario.h"

namespace nearmiss::cli {

/// The options of `edit-road`, as they were typed.
struct RoadArguments {
    bool lists = false;

    std::optional<std::string> id;
    std::optional<Vec2> near;
    std::optional<std::string> junction;
    std::optional<double> from;
    std::optional<double> to;
    std::optional<double> at;
    std::optional<std::string> end;
    std::optional<int> lane;

    std::vector<int> lanes;
    std::optional<std::string> added_lane;
    bool is_inner = false;
    std::optional<int> removed_lane;
    std::optional<std::string> turn_lane;
    bool acceleration_lane = false;
    std::optional<double> length;
    std::optional<double> taper;
    std::optional<double> width;
    std::optional<std::string> type;

    std::optional<double> limit;
    std::optional<std::string> mark;
    bool is_yellow = false;
    std::optional<std::string> sign;
    std::optional<double> crossing;
    std::optional<double> removed_crossing;
    std::vector<std::string> turns;

    std::optional<Vec2> move;
    std::optional<double> raise;
    std::optional<double> reach;
    std::optional<double> split;
    std::optional<std::string> joined;
    bool deletes = false;

    std::optional<Vec2> branch;
    std::vector<double> drawn;
    bool bridges = false;
    bool lacks_pavements = false;
    std::optional<std::string> driving_side;
};

/// Makes the edits that the options ask for, and returns what else had to be done.
std::vector<std::string> edit_roads(Scenario& scenario, RoadArguments arguments);

/// The roads outside junctions or, if the options name one, its lanes.
Json list_roads(const RoadNetwork& network, RoadArguments arguments);

}  // namespace nearmiss::cli
