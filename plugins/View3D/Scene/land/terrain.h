#pragma once

#include "plugins/View3D/Scene/land/tiles.h"
#include "runtime/road/road.h"

namespace nearmiss::view3d {

inline constexpr Material grass{{0x54703a}, Finish::grass};

/// The ground as a grid of heights that reaches the horizon. It lies just under the lowest road at each
/// place, and away from the roads it is as high as the nearest.
class Terrain {
public:
    /// `extent` is that of the roads.
    Terrain(const RoadNetwork& network, const Extent& extent);

    double height_at(Vec2 point) const;
    /// Whether all the roads lie at one height.
    bool is_level() const { return heights_.size() == 1; }
    /// The height of the lowest road.
    double lowest() const { return lowest_; }

    void add_to(TiledMesh& mesh) const;

private:
    std::size_t index_of(int column, int row) const;
    Vec3 node_at(int column, int row) const;
    void fill_from_nearest(const std::vector<bool>& is_known);
    void smooth(const std::vector<bool>& is_known);

    Extent extent_;
    double lowest_ = 0;
    double cell_ = 1;
    int columns_ = 1;
    int rows_ = 1;
    std::vector<double> heights_;
};

}  // namespace nearmiss::view3d
