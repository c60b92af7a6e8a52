#include "plugins/View3D/Scene/land/terrain.h"

#include "runtime/road/reference_line.h"

namespace nearmiss::view3d {
namespace {

constexpr double margin = 80, horizon = 20'000;
constexpr double sample_spacing = 1.5;
constexpr double least_cell = 3, most_nodes = 90'000;
/// So that the ground never shows through a road.
constexpr double clearance = 0.07;
constexpr double level_tolerance = 0.01;
constexpr int smoothing_rounds = 30;

std::vector<Vec3> surface_samples(const RoadNetwork& network) {
    std::vector<Vec3> samples;
    for (const Road& road : network.roads) {
        for (std::size_t section = 0; section < road.sections.size(); ++section) {
            for (const CrossSection& cut : cross_sections(road, section, sample_spacing)) {
                const int steps =
                    1 + static_cast<int>(std::abs(cut.edges.front() - cut.edges.back()) / sample_spacing);
                for (int step = 0; step <= steps; ++step) {
                    const double t = std::lerp(cut.edges.front(), cut.edges.back(), 1.0 * step / steps);
                    samples.push_back(raised(cut.point(t), cut.z_at(t)));
                }
            }
        }
    }
    return samples;
}

}  // namespace

Terrain::Terrain(const RoadNetwork& network, const Extent& extent)
    : extent_((extent.empty() ? Extent{{}, {}} : extent).grown(margin)), heights_{-clearance} {
    const std::vector<Vec3> samples = surface_samples(network);
    if (samples.empty()) return;
    const auto [low, high] = std::ranges::minmax(samples, {}, &Vec3::z);
    lowest_ = low.z;
    heights_ = {lowest_ - clearance};
    if (high.z - low.z < level_tolerance) return;

    const Vec2 size = extent_.high - extent_.low;
    cell_ =
        std::max({least_cell, std::sqrt(size.x * size.y / most_nodes), 4 * (size.x + size.y) / most_nodes});
    columns_ = 2 + static_cast<int>(size.x / cell_);
    rows_ = 2 + static_cast<int>(size.y / cell_);
    heights_.assign(static_cast<std::size_t>(columns_) * rows_, HUGE_VAL);
    std::vector<bool> is_known(heights_.size());
    for (const Vec3& sample : samples) {
        const Vec2 place = (1 / cell_) * (sample.ground() - extent_.low);
        for (const int corner : {0, 1, 2, 3}) {
            const std::size_t node =
                index_of(static_cast<int>(place.x) + corner % 2, static_cast<int>(place.y) + corner / 2);
            heights_[node] = std::min(heights_[node], sample.z - clearance);
            is_known[node] = true;
        }
    }
    fill_from_nearest(is_known);
    smooth(is_known);
}

std::size_t Terrain::index_of(int column, int row) const {
    return static_cast<std::size_t>(std::clamp(row, 0, rows_ - 1)) * columns_ +
           std::clamp(column, 0, columns_ - 1);
}

/// A distance transform in two sweeps, in which each node takes the nearest of its neighbours' sources.
void Terrain::fill_from_nearest(const std::vector<bool>& is_known) {
    const auto count = static_cast<int>(heights_.size());
    std::vector<int> sources(count, -1);
    const auto apart = [this](int a, int b) {
        const int across = a % columns_ - b % columns_, up = a / columns_ - b / columns_;
        return std::hypot(across, up);
    };
    for (int step = 0; step < 4 * count; ++step) {
        const int node = step / count % 2 == 0 ? step % count : count - 1 - step % count;
        if (is_known[node]) sources[node] = node;
        for (int i = 0; i < 9 && !is_known[node]; ++i) {
            const int source = sources[index_of(node % columns_ + i % 3 - 1, node / columns_ + i / 3 - 1)];
            if (source >= 0 && source != sources[node] &&
                (sources[node] < 0 || apart(node, source) < apart(node, sources[node])))
                sources[node] = source;
        }
    }
    for (int node = 0; node < count; ++node) heights_[node] = heights_[sources[node]];
}

void Terrain::smooth(const std::vector<bool>& is_known) {
    for (int round = 0; round < smoothing_rounds; ++round) {
        for (int node = 0; node < std::ssize(heights_); ++node) {
            const int column = node % columns_, row = node / columns_;
            if (is_known[node]) continue;
            heights_[node] = (heights_[index_of(column - 1, row)] + heights_[index_of(column + 1, row)] +
                              heights_[index_of(column, row - 1)] + heights_[index_of(column, row + 1)]) /
                             4;
        }
    }
}

double Terrain::height_at(Vec2 point) const {
    const Vec2 place = (1 / cell_) * (point - extent_.low);
    const double x = std::clamp(place.x, 0.0, columns_ - 1.0), y = std::clamp(place.y, 0.0, rows_ - 1.0);
    const int column = static_cast<int>(x), row = static_cast<int>(y);
    const auto along = [&](int at) {
        return std::lerp(heights_[index_of(column, at)], heights_[index_of(column + 1, at)], x - column);
    };
    return std::lerp(along(row), along(row + 1), y - row);
}

/// The nodes round the grid lie at the horizon.
Vec3 Terrain::node_at(int column, int row) const {
    const auto coordinate = [this](int index, int count, double low, double high) {
        return index < 0 ? low - horizon : index >= count ? high + horizon : low + index * cell_;
    };
    return {coordinate(column, columns_, extent_.low.x, extent_.high.x),
            coordinate(row, rows_, extent_.low.y, extent_.high.y), heights_[index_of(column, row)]};
}

void Terrain::add_to(TiledMesh& mesh) const {
    const auto corner = [this](int column, int row) {
        const auto height = [&](int across, int up) { return heights_[index_of(column + across, row + up)]; };
        return Mesh::Corner{node_at(column, row),
                            unit({height(-1, 0) - height(1, 0), height(0, -1) - height(0, 1), 2 * cell_})};
    };
    for (int row = -1; row < rows_; ++row) {
        for (int column = -1; column < columns_; ++column) {
            const std::array corners{corner(column, row), corner(column + 1, row),
                                     corner(column + 1, row + 1), corner(column, row + 1)};
            Mesh& tile = mesh.at(lerp(corners[0].position, corners[2].position, 0.5).ground());
            for (const int i : {0, 1, 2, 0, 2, 3}) tile.add_corner(corners[i], grass);
        }
    }
}

}  // namespace nearmiss::view3d
