#include "runtime/sim/impact/rigid_body.h"

#include <algorithm>

namespace nearmiss {

Vec2 RigidBody::response_to(Vec2 impulse, Vec2 point) const {
    if (mass == 0) return {};
    const Vec2 arm = point - centre;
    return (1 / mass) * impulse + (cross(arm, impulse) / inertia) * left_of(arm);
}

void RigidBody::apply(Vec2 impulse, Vec2 point) {
    if (mass == 0) return;
    velocity = velocity + (1 / mass) * impulse;
    yaw_rate += cross(point - centre, impulse) / inertia;
}

RigidBody joined(std::span<const RigidBody> parts) {
    if (parts.size() == 1) return parts.front();
    RigidBody whole;
    for (const RigidBody& part : parts) {
        whole.mass += part.mass;
        whole.centre = lerp(whole.centre, part.centre, part.mass / whole.mass);
        whole.velocity = lerp(whole.velocity, part.velocity, part.mass / whole.mass);
    }
    double angular_momentum = 0;
    for (const RigidBody& part : parts) {
        const Vec2 arm = part.centre - whole.centre;
        whole.inertia += part.inertia + part.mass * dot(arm, arm);
        angular_momentum += part.inertia * part.yaw_rate + part.mass * cross(arm, part.velocity);
    }
    whole.yaw_rate = angular_momentum / whole.inertia;
    return whole;
}

Impulse impulse_between(const RigidBody& first, const RigidBody& second, Vec2 point, Vec2 normal) {
    const Vec2 tangent = left_of(normal), approach = first.velocity_at(point) - second.velocity_at(point);
    const double closing = dot(approach, normal), slipping = dot(approach, tangent);
    if (closing <= 0) return {};
    const auto response = [&](Vec2 impulse, Vec2 along) {
        return dot(first.response_to(impulse, point) + second.response_to(impulse, point), along);
    };
    const double normal_response = response(normal, normal), tangent_response = response(tangent, tangent),
                 coupling = response(normal, tangent);

    // The impulse of compression, at whose end both have one velocity at the point.
    const double determinant = normal_response * tangent_response - coupling * coupling;
    double across = (tangent_response * closing - coupling * slipping) / determinant;
    double along = (normal_response * slipping - coupling * closing) / determinant;
    const bool is_glancing = std::abs(along) > contact_friction * across;
    if (is_glancing) {
        const double ratio = std::copysign(contact_friction, along);
        across = closing / (normal_response + ratio * coupling);
        along = ratio * across;
    }
    // Poisson's restitution, as in the model of Kudlich and Slibar.
    return {(1 + restitution) * (across * normal + along * tangent), closing, is_glancing};
}

Pose slide(RigidBody& body, std::span<const Vec2> supports, double deceleration, double seconds) {
    constexpr int steps = 20;
    const double step = seconds / steps;
    // Friction takes about this much from a corner's speed in a step, and would turn a slower one round.
    const double creeping = 3 * deceleration * step;
    const double impulse = body.mass * deceleration * step / static_cast<double>(supports.size());
    const Vec2 first_centre = body.centre;
    double turn = 0;
    for (int index = 0; index < steps; ++index) {
        const RigidBody before = body;
        double fastest = 0;
        for (const Vec2 support : supports) {
            const Vec2 point = before.centre + rotated(support - first_centre, turn);
            const Vec2 velocity = before.velocity_at(point);
            fastest = std::max(fastest, norm(velocity));
            if (velocity != Vec2{}) body.apply((-impulse / norm(velocity)) * velocity, point);
        }
        if (fastest < creeping) {
            body.velocity = {};
            body.yaw_rate = 0;
            break;
        }
        body.centre = body.centre + (step / 2) * (before.velocity + body.velocity);
        turn += (step / 2) * (before.yaw_rate + body.yaw_rate);
    }
    return Pose{body.centre, turn} * Pose{-first_centre};
}

}  // namespace nearmiss
