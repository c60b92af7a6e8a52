#include "runtime/road/drawn/meetings.h"

#include <algorithm>
#include <map>
#include <optional>

#include "runtime/core/error.h"
#include "runtime/road/fit/disjoint_sets.h"

namespace nearmiss::drawn {
namespace {

constexpr double kerb_radius = 5;
/// An end this near to another road was meant to meet it.
constexpr double reach = 2;
/// A shorter arm is a stroke that overshot, and a shorter road between junctions makes them one.
constexpr double shortest_arm = 6;
constexpr double longest_junction = 130;

struct Sample {
    int line = 0;
    double s = 0;
    Vec2 point;
};

/// Finds the samples near a point.
class Grid {
public:
    Grid(std::span<const Sample> samples, double cell) : cell_(cell) {
        for (int i = 0; i < std::ssize(samples); ++i) cells_[cell_of(samples[i].point)].push_back(i);
    }

    std::vector<int> around(Vec2 point) const {
        std::vector<int> found;
        for (const int dx : {-1, 0, 1}) {
            for (const int dy : {-1, 0, 1}) {
                const auto cell = cells_.find({cell_of(point).first + dx, cell_of(point).second + dy});
                if (cell != cells_.end()) found.insert(found.end(), cell->second.begin(), cell->second.end());
            }
        }
        return found;
    }

private:
    std::pair<long, long> cell_of(Vec2 point) const {
        return {std::lround(point.x / cell_), std::lround(point.y / cell_)};
    }

    double cell_;
    std::map<std::pair<long, long>, std::vector<int>> cells_;
};

/// A stretch of one line that comes near other roads.
struct Run {
    Cut cut;
    bool touches = false;
    std::vector<int> near;  ///< Samples of those roads.
};

}  // namespace

std::vector<Cut> cuts_of(std::span<const Line> lines) {
    std::vector<Sample> samples;
    double widest = 0;
    for (int line = 0; line < std::ssize(lines); ++line) {
        widest = std::max(widest, lines[line].half_width);
        for (const double s : lines[line].centre.stations())
            samples.push_back({line, s, lines[line].centre.point_at(s)});
    }
    const Grid grid(samples, 2 * widest + kerb_radius);

    std::vector<Run> runs;
    std::vector<int> run_of(samples.size(), -1);
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const auto [line, s, point] = samples[i];
        const Vec2 side =
            lines[line].half_width * left_of(direction_of(lines[line].centre.pose_at(s).heading));
        for (const int other : grid.around(point)) {
            const Sample& there = samples[other];
            const double room = lines[there.line].half_width + kerb_radius;
            if (there.line == line && std::abs(there.s - s) < pi * (lines[line].half_width + room)) continue;
            const double gap = Polyline({point - side, point + side}).project(there.point).distance;
            if (gap > room) continue;
            if (runs.empty() || runs.back().cut.line != line || s - runs.back().cut.to > shortest_arm)
                runs.push_back({{line, s}});
            runs.back().cut.to = s;
            runs.back().touches |= gap <= lines[there.line].half_width + reach;
            runs.back().near.push_back(other);
            run_of[i] = static_cast<int>(runs.size()) - 1;
        }
    }

    fit::DisjointSets junctions(runs.size());
    for (int run = 0; run < std::ssize(runs); ++run) {
        for (const int sample : runs[run].near) {
            if (run_of[sample] >= 0) junctions.join(run, run_of[sample]);
        }
    }
    std::map<int, bool> touching;
    for (int run = 0; run < std::ssize(runs); ++run) touching[junctions.find(run)] |= runs[run].touches;

    std::vector<Cut> cuts;
    for (int run = 0; run < std::ssize(runs); ++run) {
        if (!touching[junctions.find(run)]) continue;
        Cut& cut = cuts.emplace_back(runs[run].cut);
        const double length = lines[cut.line].centre.length();
        if (cut.to - cut.from > longest_junction)
            throw Error("road {} runs along another; let roads cross, or draw them further apart",
                        cut.line + 1);
        cut.junction = junctions.find(run);
        if (cut.from < shortest_arm) cut.from = 0;
        if (cut.to > length - shortest_arm) cut.to = length;
        if (cut.from == 0 && cut.to == length)
            throw Error("road {} lies wholly in a junction; draw it longer, or further from the others",
                        cut.line + 1);
    }
    return cuts;
}

}  // namespace nearmiss::drawn
