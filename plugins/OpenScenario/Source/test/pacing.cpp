#include "plugins/OpenScenario/Source/test/pacing.h"

#include "runtime/geometry/bends.h"

namespace nearmiss::openscenario {
namespace {

constexpr double least_ego_speed = 1;
constexpr double place_tolerance = 0.15;
constexpr double speed_tolerance = 0.15;
constexpr double least_change = 0.3;

}  // namespace

std::vector<double> metres_along(const std::vector<Vertex>& vertices) {
    std::vector<double> metres{0};
    for (std::size_t i = 1; i < vertices.size(); ++i)
        metres.push_back(metres.back() + distance(vertices[i - 1].pose.position, vertices[i].pose.position));
    return metres;
}

EgoClock::EgoClock(const Track& ego, double centre_ahead, int frame_count) {
    Track whole = ego;
    while (whole.end_frame() < frame_count) whole.states.push_back(ego.continued_to(whole.end_frame()));
    metres_ = metres_along(vertices_of(whole, centre_ahead));
}

bool EgoClock::runs(int frame) const {
    return metres_[frame + 1] - metres_[frame] >= least_ego_speed * frame_seconds;
}

std::pair<double, double> EgoClock::reading(int frame) const {
    int moved = frame;
    while (moved > 0 && !runs(moved) && !runs(moved - 1)) --moved;
    return {metres_[moved], time_of(frame - moved)};
}

std::vector<Stage> stages_of(const std::vector<double>& metres, int first_frame, int last_frame,
                             const EgoClock& clock) {
    std::vector<Stage> stages;
    for (int from = first_frame, to = from + 1; from == first_frame || from < last_frame; from = to++) {
        const bool runs = clock.runs(from);
        while (to < last_frame && clock.runs(to) == runs) ++to;
        std::vector<double> read, come;
        for (int frame = from; frame <= to; ++frame) {
            read.push_back(runs ? clock.metres(frame) : time_of(frame));
            come.push_back(metres[frame - first_frame]);
        }
        const std::vector<std::size_t> bends = bends_of(read, come, place_tolerance);
        for (std::size_t i = 0; i + 1 < bends.size(); ++i) {
            const std::size_t a = bends[i], b = bends[i + 1];
            stages.push_back({from + static_cast<int>(a), runs, (come[b] - come[a]) / (read[b] - read[a])});
        }
    }
    return stages;
}

std::vector<SpeedChange> speed_changes_of(const Track& track, int first_frame) {
    std::vector<double> times, speeds;
    for (int frame = first_frame; frame < track.end_frame(); ++frame) {
        times.push_back(time_of(frame));
        speeds.push_back(track.at(frame)->speed);
    }
    const std::vector<std::size_t> bends = bends_of(times, speeds, speed_tolerance);
    std::vector<SpeedChange> changes;
    for (std::size_t i = 0; i + 1 < bends.size(); ++i) {
        const std::size_t a = bends[i], b = bends[i + 1];
        const double by = speeds[b] - speeds[a], rate = std::abs(by) / (times[b] - times[a]);
        // A change that ends between two frames leaves a gentler rest.
        if (!changes.empty() && changes.back().to == speeds[a] && by * changes.back().by > 0 &&
            (b - a <= 2 || std::abs(by) < least_change)) {
            changes.back().to = speeds[b];
        } else if (std::abs(by) >= least_change) {
            changes.push_back({first_frame + static_cast<int>(a), by, speeds[b], rate});
        }
    }
    return changes;
}

}  // namespace nearmiss::openscenario
