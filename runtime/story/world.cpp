#include "runtime/story/world.h"

#include "runtime/core/phrase.h"

namespace nearmiss::story {

Entity& World::other_of(const Term& term) {
    if (term.other() < 0) throw term.fault(phrase("names nobody"));
    Entity& found = entities[term.other()];
    if (!found.was_placed) throw term.fault(fmt::format(phrase("names {}, which has no position"), found.id));
    return found;
}

void World::fall_short(std::string_view sentence, const std::string& subject) {
    notes.not_done(sentence, subject);
    shortfall = fmt::format(fmt::runtime(sentence), subject);
}

std::optional<Roads::Travel> World::travel_of(Spot& spot, const Route& route) const {
    if (!spot.place)
        spot.place =
            roads->locate(spot.pose, route, spot.is_on_ground ? std::optional(spot.z) : std::nullopt);
    if (!spot.place) return std::nullopt;
    return Roads::Travel{*spot.place,
                         std::cos(spot.pose.heading - roads->pose_of(*spot.place).heading) > -1e-6};
}

Spot World::spot_at(const RoadPlace& place, double relative_heading) const {
    return {roads->pose_of(place) * Pose{{}, relative_heading}, roads->z_of(place), place};
}

ActorState World::state_of(const Entity& entity) const {
    Spot spot = entity.spot;
    const double ahead = entity.body.centre.x;
    double z = spot.z - ahead * std::tan(spot.pitch);
    if (const auto here = ahead == 0 || spot.has_z || !spot.place ? std::nullopt : travel_of(spot))
        z = spot.lift + roads->z_of(roads->travel(*here, ahead, entity.route).place);
    const Pose centre = entity.box().centre;
    // One that has turned round and goes back goes forwards.
    const double speed = std::cos(entity.yaw) < 0 ? std::abs(entity.speed) : entity.speed;
    // A trajectory that jumps has a higher speed for one frame.
    return {centre.position, z, wrap_angle(centre.heading), std::clamp(speed, -max_speed, max_speed)};
}

void World::drive(Entity& entity, double metres) {
    if (metres == 0) return;
    const auto from = entity.goes_straight ? std::nullopt : travel_of(entity.spot, entity.route);
    if (from) {
        const Roads::Travel to = roads->travel(*from, metres * roads->stretch_at(from->place), entity.route);
        if (entity.body.is_ideal) {
            const double relative = entity.spot.pose.heading - roads->pose_of(from->place).heading;
            return arrive(entity, to, relative + (to.along == from->along ? 0 : pi));
        }
        if (!to.is_at_end) return arrive(entity, to, to.along ? 0 : pi);
        entity.goes_straight = entity.is_at_end = true;
    } else if (entity.body.is_ideal && !entity.goes_straight) {
        if (entity.has_followed_path) {
            entity.speed = 0;
            return notes.assumed(
                phrase("With no road to follow, these stop where their trajectories end, as in esmini: {}."),
                entity.id);
        }
        notes.assumed(
            phrase("With no road to follow, these drive straight on, where esmini leaves them standing: {}."),
            entity.id);
    }
    entity.spot.pose = entity.spot.pose * Pose{{metres, 0}};
    entity.spot.place.reset();
}

void World::arrive(Entity& entity, const Roads::Travel& travel, double relative_heading) {
    const double lift = entity.spot.lift;
    entity.spot = spot_at(travel.place, relative_heading);
    entity.spot.z += entity.spot.lift = lift;
    // It keeps its speed for one step, so that an event can put it elsewhere at that speed.
    if (std::exchange(entity.is_at_end, travel.is_at_end) && travel.is_at_end) {
        entity.speed = 0;
        notes.assumed(phrase("These stop at once where their lanes end: {}."), entity.id);
    }
    if (travel.had_choice)
        notes.assumed(
            phrase("With no route through a junction, these take the straightest way, where another "
                   "player may turn: {}."),
            entity.id);
}

void World::pull_trailers(Entity& tow, bool straight) {
    for (Entity* ahead = &tow; ahead->trailer >= 0 && ahead->was_placed; ahead = &entities[ahead->trailer]) {
        Entity& trailer = entities[ahead->trailer];
        const Vec2 hitch =
            ahead->box().centre * (Vec2{ahead->body.hitch.value_or(0), 0} - ahead->body.centre);
        const double heading = straight || !trailer.was_placed
                                   ? ahead->spot.pose.heading
                                   : heading_of(hitch - trailer.spot.pose.position);
        trailer.spot = {Pose{hitch, heading} * Pose{{-trailer.body.coupler.value_or(0), 0}}, ahead->spot.z};
        trailer.speed = ahead->speed;
        trailer.is_present = ahead->is_present;
        trailer.was_placed = trailer.has_followed_path = trailer.owns_speed = trailer.owns_steering = true;
    }
}

}  // namespace nearmiss::story
