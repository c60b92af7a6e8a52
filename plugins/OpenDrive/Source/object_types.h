#pragma once

#include <array>
#include <string_view>

#include "runtime/road/scenery.h"

// How scenery is spelled in OpenDRIVE. The subtypes are version 1.8's, where it has one.

namespace nearmiss::opendrive {

struct ObjectType {
    std::string_view type;
    std::string_view subtype;
};

/// In the order of `SceneryKind`.
inline constexpr std::array<ObjectType, names_of(SceneryKind{}).size()> object_types{{
    {"building", "building"},
    {"barrier", "wall"},
    {"vegetation", "hedge"},
    {"tree", ""},
    {"barrier", "guardRail"},
    {"pole", ""},
    {"building", "busStop"},
    {"obstacle", "cone"},
    {"obstacle", "parkedCars"},
}};

/// The code of a <userData> that holds what an outline does not tell: the object's width, and then u, v and z
/// of each point of its centre line.
inline constexpr const char* centre_line_code = "nearmiss:centreLine";

}  // namespace nearmiss::opendrive
