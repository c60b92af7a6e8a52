#pragma once

#include "plugins/Events/Source/layout/context.h"

// The ways and lanes that a place in a request may mean.

namespace nearmiss::scene {

/// In metres, along the road.
inline constexpr double between_crossing_lines = 1.2;

struct Start {
    const Way* way = nullptr;
    double offset = 0;
    int facing = 1;
    Link link{};
    double least = offset;  ///< The offsets to which the solver may move it.
    double most = offset;
    double station = 0;  ///< Of a screen: that of what it stands before.
    double to_lane = 0;  ///< Of a line across the road: how far along it the anchor's lane begins.
};

/// Both throw an `Error` if the road has no such place.
Start start_of_ego(const Stage& stage);
/// The likeliest first.
std::vector<Start> starts_for(const Context& context, std::size_t part);

}  // namespace nearmiss::scene
