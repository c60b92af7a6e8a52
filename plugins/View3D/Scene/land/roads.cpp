#include "plugins/View3D/Scene/land/roads.h"

#include <set>

#include "runtime/geometry/bends.h"
#include "runtime/geometry/polyline.h"
#include "runtime/lanes/road_index.h"
#include "runtime/road/reference_line.h"

namespace nearmiss::view3d {
namespace {

constexpr double spacing = 1, longest_piece = 12, tolerance = 0.006;
constexpr double kerb_width = 0.16;
constexpr double paint_lift = 0.025, paint_spacing = 2;
/// A road that is further above the ground is on a bridge.
constexpr double highest_bank = 3, deck_depth = 0.9;

constexpr Material asphalt{{0x55575b}, Finish::asphalt};
constexpr Material concrete{{0xa3a29c}};

Material material_of(SurfaceKind kind) {
    switch (kind) {
        case SurfaceKind::verge:
        case SurfaceKind::median:
            return grass;
        case SurfaceKind::pavement:
            return {{0x96938c}, Finish::paving};
        case SurfaceKind::cycle_lane:
            return {{0x7d524a}, Finish::asphalt};
        case SurfaceKind::shoulder:
        case SurfaceKind::parking:
            return {{0x5e6063}, Finish::asphalt};
        default:
            return asphalt;
    }
}

Vec3 point_of(const CrossSection& cut, double t, double lift = 0) {
    return raised(cut.point(t), cut.z_at(t) + lift);
}

/// The indices of the cuts between which every edge is straight.
std::vector<std::size_t> bends_in(const std::vector<CrossSection>& cuts) {
    std::set<std::size_t> bends;
    std::vector<double> stations, values(cuts.size());
    for (std::size_t i = 0; i < cuts.size(); ++i) stations.push_back(static_cast<double>(i));
    for (std::size_t edge = 0; edge < cuts.front().edges.size(); ++edge) {
        for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
            std::ranges::transform(cuts, values.begin(), [&](const CrossSection& cut) {
                return point_of(cut, cut.edges[edge]).*axis;
            });
            std::ranges::copy(bends_of(stations, values, tolerance), std::inserter(bends, bends.end()));
        }
    }
    for (std::size_t i = 0; i < cuts.size(); i += static_cast<std::size_t>(longest_piece / spacing))
        bends.insert(i);
    return {bends.begin(), bends.end()};
}

/// A lane section between two cuts.
struct Piece {
    const CrossSection& from;
    const CrossSection& to;
    Vec2 stations;
    Mesh& mesh;

    /// A line along the piece, `shift` to the left of an edge and `lift` above the road.
    struct Line {
        std::size_t edge = 0;
        double shift = 0;
        double lift = 0;
    };

    Vec3 start_of(Line line) const { return point_of(from, from.edges[line.edge] + line.shift, line.lift); }
    Vec3 end_of(Line line) const { return point_of(to, to.edges[line.edge] + line.shift, line.lift); }

    void add_band(Line left, Line right, const Material& material) const {
        const auto across = [&](const CrossSection& cut) {
            return cut.edges[left.edge] - cut.edges[right.edge];
        };
        mesh.add_quad(
            {start_of(left), end_of(left), end_of(right), start_of(right)}, material,
            {Vec2{stations.x, 0}, {stations.y, 0}, {stations.y, across(to)}, {stations.x, across(from)}});
    }
};

void add_pavement(const Piece& piece, std::size_t lane, bool is_first, bool is_last) {
    const double kerb = std::min({kerb_width, piece.from.width(lane) / 2, piece.to.width(lane) / 2});
    piece.add_band({lane, -kerb, kerb_height}, {lane + 1, kerb, kerb_height},
                   material_of(SurfaceKind::pavement));
    for (const auto& [edge, inwards] : {std::pair(lane, -kerb), {lane + 1, kerb}}) {
        piece.add_band({edge, 0, kerb_height}, {edge, inwards, kerb_height}, concrete);
        piece.add_band({edge, 0, kerb_height}, {edge, 0, -kerb_height}, concrete);
    }
    const Piece::Line a{lane, 0, kerb_height}, b{lane + 1, 0, kerb_height}, c{lane + 1, 0, -kerb_height},
        d{lane, 0, -kerb_height};
    if (is_first)
        piece.mesh.add_quad({piece.start_of(a), piece.start_of(b), piece.start_of(c), piece.start_of(d)},
                            concrete);
    if (is_last)
        piece.mesh.add_quad({piece.end_of(a), piece.end_of(b), piece.end_of(c), piece.end_of(d)}, concrete);
}

/// From an outer edge down to the terrain or, on a bridge, to the underside. `side` is +1 on the left.
void add_bank(const Piece& piece, std::size_t edge, double side, double lift, const Terrain& terrain) {
    constexpr double least_width = 0.8, slope = 2.5, sunk = 0.1;
    const Vec3 start = piece.start_of({edge, 0, lift}), end = piece.end_of({edge, 0, lift});
    const auto drop = [&](Vec3 top) { return std::max(0.0, top.z - terrain.height_at(top.ground())); };
    if (std::min(drop(start), drop(end)) > highest_bank)
        return piece.add_band({edge, 0, lift}, {edge, 0, -deck_depth}, concrete);
    const auto foot = [&](const CrossSection& cut, Vec3 top) {
        const Vec2 place =
            cut.point(cut.edges[edge] + side * (least_width + slope * std::min(drop(top), highest_bank)));
        return raised(place, std::min(terrain.height_at(place) - sunk, top.z));
    };
    // Its normals point up, as the terrain's do, so that no seam shows.
    const std::array corners{start, end, foot(piece.to, end), foot(piece.from, start)};
    for (const int i : {0, 1, 2, 0, 2, 3}) piece.mesh.add_corner({corners[i], {0, 0, 1}}, grass);
}

void add_section(TiledMesh& mesh, const Road& road, std::size_t section, const Terrain& terrain) {
    const std::vector<Lane>& lanes = road.sections[section].lanes;
    if (lanes.empty()) return;
    const std::vector<CrossSection> cuts = cross_sections(road, section, spacing);
    const std::vector<std::size_t> bends = bends_in(cuts);
    const auto station = [&](std::size_t cut) {
        return std::lerp(road.sections[section].s, section_end(road, section), 1.0 * cut / (cuts.size() - 1));
    };
    for (std::size_t i = 1; i < bends.size(); ++i) {
        const Piece piece{cuts[bends[i - 1]],
                          cuts[bends[i]],
                          {station(bends[i - 1]), station(bends[i])},
                          mesh.at(cuts[bends[i]].reference.position)};
        for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
            const SurfaceKind kind = kind_of(road, lanes[lane]);
            // Where the lanes of a junction overlap, those for driving lie on top.
            const double lift =
                lanes[lane].type == LaneType::driving || road.junction.empty() ? 0 : -paint_lift / 2;
            if (kind == SurfaceKind::pavement)
                add_pavement(piece, lane, i == 1, i + 1 == bends.size());
            else
                piece.add_band({lane, 0, lift}, {lane + 1, 0, lift}, material_of(kind));
        }
        for (const bool is_left : {true, false}) {
            const bool has_pavement = (is_left ? lanes.front() : lanes.back()).type == LaneType::sidewalk;
            const std::size_t edge = is_left ? 0 : lanes.size();
            // In a junction, a bank would cut through the lanes beside it.
            if (road.junction.empty() || has_pavement)
                add_bank(piece, edge, is_left ? 1 : -1, has_pavement ? kerb_height - tolerance : -paint_lift,
                         terrain);
            else
                piece.add_band({edge, 0, -paint_lift}, {edge, 0, -deck_depth}, asphalt);
        }
    }
}

/// Lays what was drawn from above on the roads.
class Draping {
public:
    Draping(const RoadNetwork& network, const Terrain& terrain)
        : network_(network), level_(terrain.lowest()) {
        if (!terrain.is_level()) index_.emplace(network);
    }

    std::vector<Vec3> draped(std::span<const Vec2> points, std::optional<std::size_t> road,
                             double lift) const {
        std::vector<Vec3> lifted;
        for (const Vec2 point : points) lifted.push_back(raised(point, height_at(point, road) + lift));
        return lifted;
    }

    /// With enough points to follow the road's height.
    std::vector<Vec2> divided(const std::vector<Vec2>& line) const {
        std::vector<Vec2> points{line.front()};
        for (std::size_t i = 1; i < line.size(); ++i) {
            const int steps = 1 + static_cast<int>(distance(line[i - 1], line[i]) /
                                                   (index_ ? paint_spacing : 4 * longest_piece));
            for (int step = 1; step <= steps; ++step)
                points.push_back(lerp(line[i - 1], line[i], 1.0 * step / steps));
        }
        return points;
    }

private:
    /// On the given road or else on the nearest.
    double height_at(Vec2 point, std::optional<std::size_t> road) const {
        if (!index_) return level_;
        const RoadProjection place =
            std::ranges::min(index_->near(point, std::nullopt), {}, [&](const RoadProjection& near) {
                const Vec2 local = inverse(near.reference) * point;
                const Span span = carriageway_at(network_.roads[near.road], near.s);
                return std::pair(
                    near.road != road,
                    std::hypot(local.x,
                               local.y - std::clamp(local.y, std::min(span.right, span.left), span.left)));
            });
        const Road& under = network_.roads[place.road];
        return cross_section(under, section_at(under, place.s), place.s)
            .z_at((inverse(place.reference) * point).y);
    }

    const RoadNetwork& network_;
    double level_;
    std::optional<RoadIndex> index_;
};

}  // namespace

void add_roads(TiledMesh& mesh, const RoadNetwork& network, const RoadDrawing& drawing,
               const Terrain& terrain) {
    for (const Road& road : network.roads) {
        for (std::size_t section = 0; section < road.sections.size(); ++section)
            add_section(mesh, road, section, terrain);
    }
    const Draping draping(network, terrain);
    for (const Surface& filling : drawing.surfaces) {
        if (!filling.road)
            mesh.at(filling.outline.front())
                .add_face(draping.draped(filling.outline, {}, -paint_lift), asphalt);
    }
    const Material white{{0xe4e4e0}, Finish::marking}, yellow{{0xe0b428}, Finish::marking};
    for (const Stroke& stroke : drawing.strokes) {
        if (stroke.paint == Paint::kerb) continue;
        mesh.at(stroke.points.front())
            .add_ribbon(draping.draped(draping.divided(stroke.points), stroke.road, paint_lift), stroke.width,
                        stroke.paint == Paint::yellow ? yellow : white);
    }
    for (const auto& head : drawing.arrow_heads)
        mesh.at(head.front()).add_face(draping.draped(head, {}, paint_lift), white);
}

}  // namespace nearmiss::view3d
