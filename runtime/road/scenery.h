#pragma once

#include <array>
#include <string>
#include <vector>

#include "runtime/core/names.h"
#include "runtime/core/phrase.h"
#include "runtime/geometry/vector.h"

namespace nearmiss {

enum class SceneryKind { building, wall, hedge, tree, barrier, pole, shelter, cone, parked_row };
constexpr auto names_of(SceneryKind) {
    return std::to_array<std::string_view>({phrase("building"), phrase("wall"), phrase("hedge"),
                                            phrase("tree"), phrase("barrier"), phrase("pole"),
                                            phrase("shelter"), phrase("cone"), phrase("parked row")});
}

/// Something that stands beside the road or on it, and never moves.
struct SceneryObject {
    std::string id;
    SceneryKind kind = SceneryKind::building;
    /// With no `width`, the corners of its footprint. With one, its centre line, or the centre of a round
    /// thing.
    std::vector<Vec2> points;
    double width = 0;
    double z = 0;  ///< Of its foot.
    double height = 0;
    /// On a slope, how far the ground at each point lies above `z`. Empty on level ground, and for a
    /// footprint.
    std::vector<double> rises{};

    double foot_at(std::size_t point) const { return point < rises.size() ? z + rises[point] : z; }
    bool operator==(const SceneryObject&) const = default;
};

}  // namespace nearmiss
