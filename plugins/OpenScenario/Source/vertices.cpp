#include "plugins/OpenScenario/Source/vertices.h"

namespace nearmiss::openscenario {
namespace {

/// esmini holds the heading between vertices that are less than a millimetre apart.
constexpr double least_step = 0.0015;
constexpr double slope_baseline = 1;
constexpr double max_slope = 0.5;

/// The rise per metre along each state's heading, measured over stretches of the track. It holds while the
/// actor stands, and is 0 for one that never moves.
std::vector<double> slopes_of(const std::vector<ActorState>& states) {
    std::vector<double> slopes;
    std::size_t from = 0;
    for (std::size_t to = 1; to < states.size(); ++to) {
        const double run = dot(states[to].position - states[from].position, direction_of(states[to].heading));
        if (std::abs(run) < slope_baseline) continue;
        slopes.resize(to + 1, std::clamp((states[to].z - states[from].z) / run, -max_slope, max_slope));
        from = to;
    }
    slopes.resize(states.size(), slopes.empty() ? 0 : slopes.back());
    return slopes;
}

/// Moves a pose that turns on the spot just far enough from the one before for its turn to be played.
Pose kept_apart(Pose pose, const Pose& before) {
    const Vec2 step = pose.position - before.position;
    if (norm(step) >= least_step) return pose;
    if (pose.heading == before.heading) return before;
    const Vec2 towards = norm(step) > 0 ? (1 / norm(step)) * step : direction_of(pose.heading);
    pose.position = before.position + least_step * towards;
    return pose;
}

}  // namespace

std::vector<Vertex> vertices_of(const Track& track, double centre_ahead) {
    const std::vector<double> slopes = slopes_of(track.states);
    std::vector<Vertex> vertices;
    for (std::size_t i = 0; i < track.states.size(); ++i) {
        const Pose pose = track.states[i].pose() * Pose{{-centre_ahead, 0}, 0};
        vertices.push_back({i == 0 ? pose : kept_apart(pose, vertices.back().pose),
                            track.states[i].z - centre_ahead * slopes[i], 0 - std::atan(slopes[i])});
    }
    Vertex after = vertices.back();
    const double onward = track.states.back().speed * frame_seconds;
    after.pose.position = after.pose * Vec2{onward, 0};
    after.z += onward * slopes.back();
    vertices.push_back(after);
    return vertices;
}

}  // namespace nearmiss::openscenario
