#pragma once

#include <set>
#include <string>

#include "runtime/road/road.h"

namespace nearmiss {

/// Hands out numbers as ids. None is an id in the network's OpenDRIVE file, whose unread elements and deleted
/// roads have ids too.
class FreeIds {
public:
    explicit FreeIds(const RoadNetwork& network);

    /// One that no road, junction or signal has, since some players keep them all in one table.
    std::string next();
    /// The lowest that no signal has.
    std::string next_for_signal();

private:
    std::set<std::string> of_roads_;    ///< And of junctions.
    std::set<std::string> of_signals_;  ///< And all that are in the file.
    std::size_t last_;
    std::size_t last_of_signal_ = 0;
};

}  // namespace nearmiss
