#include "runtime/story/measures.h"

#include "runtime/story/trajectory.h"

namespace nearmiss::story {
namespace {

/// The least and the most that the box reaches along `axis`, from its reference point.
std::pair<double, double> reach_along(const Entity& entity, double axis) {
    const double turn = entity.box().centre.heading - axis;
    const double half = (entity.body.size.length * std::abs(std::cos(turn)) +
                         entity.body.size.width * std::abs(std::sin(turn))) /
                        2;
    const double middle = rotated(entity.body.centre, turn).x;
    return {middle - half, middle + half};
}

double road_heading(const World& world, Entity& entity) {
    const auto travel = world.travel_of(entity.spot, entity.route);
    return travel ? world.roads->pose_of(travel->place).heading + (travel->along ? 0 : pi)
                  : entity.spot.pose.heading;
}

/// The length of the entity's own path along so many `metres` of reference line, which differs in a bend.
double along_own_lane(const Roads& roads, Roads::Travel travel, double metres, const Route& route) {
    constexpr double longest_step = 2, most_steps = 24;
    const int steps = static_cast<int>(std::min(std::ceil(std::abs(metres) / longest_step), most_steps));
    double length = 0;
    for (int step = 0; step < steps; ++step) {
        travel = roads.travel(travel, (step == 0 ? 0.5 : 1) * metres / steps, route);
        length += metres / steps / roads.stretch_at(travel.place);
    }
    return length;
}

}  // namespace

double gap_ahead(const World& world, Entity& from, Entity& to, bool by_heading) {
    const auto here = by_heading ? std::nullopt : world.travel_of(from.spot, from.route);
    const auto metres = here && world.travel_of(to.spot, to.route)
                            ? world.roads->distance_along(*here, *to.spot.place)
                            : std::nullopt;
    if (here && metres && !from.body.is_ideal)
        return along_own_lane(*world.roads, *here, *metres, from.route);
    return metres.value_or((inverse(from.spot.pose) * to.spot.pose.position).x);
}

double way_to(const World& world, Entity& entity, Spot& goal) {
    if (const auto& [path, s] = entity.on_path; path) return path->s_of(goal.pose.position) - s;
    Entity there{.spot = goal};
    const double metres = gap_ahead(world, entity, there, entity.goes_straight);
    goal = there.spot;
    return entity.speed < 0 ? -metres : metres;
}

double distance_between(const World& world, Entity& from, Entity& to, const Term& condition) {
    const std::string_view along = condition.text("along"), kind = condition.text("direction");
    const bool by_road = along != "heading", is_free = condition.text("between") == "boxes";
    if (kind == "straight")
        return is_free ? clearance(from.box(), to.box())
                       : distance(from.spot.pose.position, to.spot.pose.position);

    const double across = kind == "lateral" ? pi / 2 : 0;
    double apart = across == 0 ? gap_ahead(world, from, to, !by_road)
                               : (inverse(from.spot.pose) * to.spot.pose.position).y;
    if (across == 0 && along == "path" && from.on_path.first) apart = way_to(world, from, to.spot);
    const double own_axis = across + (by_road ? road_heading(world, from) : from.spot.pose.heading);
    double their_axis = by_road ? across + road_heading(world, to) : own_axis;
    if (std::cos(their_axis - own_axis) < 0) their_axis += pi;
    if (across != 0 && by_road && from.spot.place && to.spot.place &&
        from.spot.place->road == to.spot.place->road)
        apart = (world.roads->t_of(*to.spot.place) - world.roads->t_of(*from.spot.place)) *
                (world.travel_of(from.spot)->along ? 1 : -1);
    if (!is_free) return std::abs(apart);
    const auto [own_low, own_high] = reach_along(from, own_axis);
    const auto [their_low, their_high] = reach_along(to, their_axis);
    return std::max({0.0, apart + their_low - own_high, own_low - apart - their_high});
}

}  // namespace nearmiss::story
