#pragma once

#include "plugins/OpenStreetMap/Source/data/extract.h"

// What a place's tags leave unsaid because it holds throughout the country.

namespace nearmiss::osm {

/// In m/s.
struct UsualLimits {
    double residential = 0;
    double urban = 0;
    double rural = 0;
    double motorway = 0;
};

struct Region {
    DrivingSide side = DrivingSide::right;
    UsualLimits limits;
    bool uses_mph = false;
    bool has_yellow_centre_lines = false;
};

/// For an extract in metres about `origin`, a longitude and a latitude. Says in `account` what the driving
/// side follows from, unless it is `given`.
Region region_of(const Extract& extract, Vec2 origin, std::optional<DrivingSide> given, Account& account);

}  // namespace nearmiss::osm
