#include "models/traffic/view/passing.h"

#include <algorithm>

namespace nearmiss::traffic {
namespace {

constexpr double margin = 0.45;
constexpr double widest_swerve = 1.7;

struct Swerve {
    double s = 0;
    double half_length = 0;
    double offset = 0;
};

std::vector<Swerve> swerves_of(const Agent& agent, std::span<const Box> parked) {
    const Path& path = agent.route.path;
    std::vector<Swerve> swerves;
    for (const Box& box : parked) {
        if (distance(box.centre.position, agent.state().position) > path.length()) continue;
        const PathPlace place = path.locate(box.centre.position, 0, path.length());
        const Vec2 facing = direction_of(box.centre.heading - path.heading_at(place.s));
        const double across = box.length * std::abs(facing.y) + box.width * std::abs(facing.x);
        const double needed = (agent.size().width + across) / 2 + margin - std::abs(place.offset);
        if (std::abs(place.offset) > kerbside_offset && needed > 0 && needed < widest_swerve)
            swerves.push_back(
                {place.s, (agent.size().length + box.length) / 2, std::copysign(needed, -place.offset)});
    }
    return swerves;
}

}  // namespace

void pass_parked(Agent& agent, std::span<const Box> parked) {
    constexpr double ramp = 16;
    if (agent.route.legs.empty() || goes_on_foot(agent.actor->type)) return;
    const std::vector<Swerve> swerves = swerves_of(agent, parked);
    if (swerves.empty()) return;
    Route& route = agent.route;
    std::vector<Vec2> points;
    for (double s = 0; s < route.path.length() + 1; ++s) {
        double left = 0;
        double right = 0;
        for (const Swerve& swerve : swerves) {
            const double away = std::clamp((std::abs(s - swerve.s) - swerve.half_length) / ramp, 0.0, 1.0);
            const double offset = swerve.offset * (1 + std::cos(pi * away)) / 2;
            left = std::max(left, offset);
            right = std::min(right, offset);
        }
        points.push_back(route.path.point_at(s, left + right));
    }
    route.path = Path(Polyline(std::move(points)), 1, agent.state().heading);
    route.here = route.path.locate(agent.state().position, route.here.s - 2, route.here.s + 2);
}

}  // namespace nearmiss::traffic
