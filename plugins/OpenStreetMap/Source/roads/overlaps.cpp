#include "plugins/OpenStreetMap/Source/roads/overlaps.h"

#include "plugins/OpenStreetMap/Source/roads/centre_line.h"
#include "runtime/geometry/extent.h"
#include "runtime/road/fit/lane_relations.h"

namespace nearmiss::osm {
namespace {

constexpr double cell_size = 25;
constexpr double sample_spacing = 2;
/// A lane is also left out for so many samples on either side, where it would taper.
constexpr int taper_samples = 4;

int cell_of(double coordinate) {
    return static_cast<int>(std::floor(coordinate / cell_size));
}

/// How many lanes of a half are clear of other streets. Its driving lanes and those within them always count.
std::size_t clear_lanes(const StreetGraph& graph, const StreetIndex& index, StreetEnd from, double distance) {
    // An edge may touch another street.
    constexpr double touching = 0.5;
    const Layout layout = graph.layout_at(from, distance);
    const Pose pose = graph.pose_at(from, distance);
    double edge = layout.offset;
    for (std::size_t count = 0; const LaneLayout& lane : layout.forward.lanes) {
        edge -= lane.width;
        const auto is_in_the_way = [&](const StreetIndex::Hit& hit) {
            return hit.street != from.street &&
                   graph.streets[hit.street].layout_at(hit.s).layer == layout.layer;
        };
        if (lane.use > Use::cycle_lane &&
            std::ranges::any_of(index.at(pose * Vec2{0, fit::oncoming_sign(graph.side) * (edge + touching)}),
                                is_in_the_way))
            return count;
        ++count;
    }
    return std::numeric_limits<std::size_t>::max();
}

/// How far the carriageway reaches into another one, on its worse side.
double overlap_at(const StreetGraph& graph, const StreetIndex& index, int own, double s) {
    constexpr double step = 0.25, most = 3;
    const Street& street = graph.streets[own];
    const Span span = graph.carriageway_of(street.layout_at(s));
    const auto is_covered = [&](double t) {
        return std::ranges::any_of(
            index.at(street.line.pose_at(s) * Vec2{0, t}), [&](const StreetIndex::Hit& hit) {
                return hit.street != own &&
                       graph.streets[hit.street].layout_at(hit.s).layer == street.layout_at(s).layer;
            });
    };
    double depth = 0;
    while (depth < most && (is_covered(span.left - depth - step) || is_covered(span.right + depth + step)))
        depth += step;
    return depth;
}

/// By the median overlap of its road. Each of two streets gives up half of that on either side.
void narrow(const StreetGraph& graph, const StreetIndex& index, int own, std::vector<Stretch>& stretches) {
    constexpr int samples = 9;
    constexpr double narrowest_lane = 2.7;
    const Street& street = graph.streets[own];
    std::array<double, samples> overlaps{};
    for (int i = 0; i < samples; ++i)
        overlaps[i] =
            overlap_at(graph, index, own,
                       std::lerp(street.trims[0], street.length() - street.trims[1], (i + 0.5) / samples));
    std::ranges::sort(overlaps);
    for (Stretch& stretch : stretches) {
        Layout& layout = stretch.layout;
        const double cut =
            overlaps[samples / 2] / (layout.forward.driving_lanes() + layout.backward.driving_lanes());
        for (Half* half : {&layout.forward, &layout.backward}) {
            for (LaneLayout& lane : half->lanes) {
                const double lost =
                    lane.use == Use::driving ? std::min(cut, std::max(0.0, lane.width - narrowest_lane)) : 0;
                lane.width -= lost;
                layout.offset += half == &layout.forward ? -lost / 2 : lost / 2;
            }
        }
    }
}

std::vector<Stretch> clear_stretches(const StreetGraph& graph, const StreetIndex& index, int own) {
    const Street& street = graph.streets[own];
    const double first = street.trims[0], length = street.length() - street.trims[1] - first;
    const int last = static_cast<int>(std::ceil(length / sample_spacing));
    const auto station = [&](int sample) { return first + length * sample / last; };
    using Counts = std::array<std::size_t, 2>;
    std::vector<Counts> kept(last + 1, {SIZE_MAX, SIZE_MAX});
    for (int sample = 0; sample <= last; ++sample) {
        for (const int end : {0, 1}) {
            const std::size_t count =
                clear_lanes(graph, index, {own, end}, graph.station({own, end}, station(sample)));
            for (int near = std::max(0, sample - taper_samples);
                 near <= std::min(last, sample + taper_samples); ++near)
                kept[near][end] = std::min(kept[near][end], count);
        }
    }

    std::map<double, Stretch> starts;
    for (const Stretch& stretch : street.stretches) starts[stretch.s] = stretch;
    for (int sample = 1; sample <= last; ++sample) {
        if (kept[sample] != kept[sample - 1])
            starts.emplace(station(sample), std::prev(starts.upper_bound(station(sample)))->second);
    }
    std::vector<Stretch> stretches;
    for (auto& [s, stretch] : starts) {
        stretch.s = s;
        constexpr double rounding = 1e-6;
        const Counts counts =
            kept[std::clamp(static_cast<int>((s - first) / length * last + rounding), 0, last)];
        for (const auto& [half, count] :
             {std::pair(&stretch.layout.forward, counts[0]), {&stretch.layout.backward, counts[1]}}) {
            while (half->lanes.size() > count && half->lanes.back().use > Use::cycle_lane)
                half->lanes.pop_back();
        }
        stretches.push_back(std::move(stretch));
    }
    narrow(graph, index, own, stretches);
    return stretches;
}

}  // namespace

StreetIndex::StreetIndex(const StreetGraph& graph) : graph_(graph) {
    for (int index = 0; index < std::ssize(graph.streets); ++index) {
        const Street& street = graph.streets[index];
        double reach = 0;
        for (const Stretch& stretch : street.stretches) {
            const Span span = graph.carriageway_of(stretch.layout);
            reach = std::max({reach, span.left, -span.right});
        }
        for (int step = 0; step * cell_size < street.length(); ++step) {
            const double s = step * cell_size;
            const Piece& piece =
                pieces_.emplace_back(index, s, Polyline(points_between(street.line, s, s + cell_size)));
            const Extent extent = Extent::of(piece.line.points()).grown(reach);
            for (int x = cell_of(extent.low.x); x <= cell_of(extent.high.x); ++x) {
                for (int y = cell_of(extent.low.y); y <= cell_of(extent.high.y); ++y)
                    cells_[{x, y}].push_back(pieces_.size() - 1);
            }
        }
    }
}

std::vector<StreetIndex::Hit> StreetIndex::at(Vec2 point) const {
    constexpr double beyond_end = 0.05;
    const auto cell = cells_.find({cell_of(point.x), cell_of(point.y)});
    if (cell == cells_.end()) return {};
    std::vector<Hit> hits;
    for (const std::size_t index : cell->second) {
        const Piece& piece = pieces_[index];
        const Projection on = piece.line.project(point);
        const Span span = graph_.carriageway_of(graph_.streets[piece.street].layout_at(piece.s + on.s));
        if (on.distance < std::abs(on.offset) + beyond_end && on.offset > span.right && on.offset < span.left)
            hits.push_back({piece.street, piece.s + on.s});
    }
    return hits;
}

void avoid_overlaps(StreetGraph& graph, const StreetIndex& index) {
    std::map<int, std::vector<Stretch>> changed;
    for (int own = 0; own < std::ssize(graph.streets); ++own) {
        if (graph.streets[own].road >= 0) changed[own] = clear_stretches(graph, index, own);
    }
    for (auto& [own, stretches] : changed) graph.streets[own].stretches = std::move(stretches);
}

}  // namespace nearmiss::osm
