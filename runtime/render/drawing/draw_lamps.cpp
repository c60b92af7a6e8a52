#include "runtime/render/drawing/draw_lamps.h"

namespace nearmiss {
namespace {

/// `share` is of the box: x runs from -0.5 at the back to 0.5 at the front.
void draw_lamp(Canvas& canvas, const Figure& figure, Vec2 share, Colour colour) {
    constexpr double radius = 0.22, least_radius_pixels = 2, halo = 1.9;
    const Size& size = figure.actor->size;
    const Vec2 centre = figure.state.pose() * Vec2{share.x * size.length, share.y * size.width};
    const double pixels = std::max(radius * canvas.view().scale, least_radius_pixels);
    canvas.dot(centre, halo * pixels, colour.faded(0.35));
    canvas.dot(centre, pixels, colour);
}

}  // namespace

Box open_door_of(const Actor& actor, const ActorState& state, int side) {
    // A car's front door is about a metre long, and opens by 60° to 70°.
    constexpr double length = 1.05, thickness = 0.1, angle = 65 * pi / 180;
    const double hinge = actor.type == ActorType::car ? 0.2 : actor.type == ActorType::van ? 0.33 : 0.46;
    const Pose at_hinge =
        state.pose() * Pose{{hinge * actor.size.length, side * actor.size.width / 2}, side * (pi - angle)};
    return {at_hinge * Pose{{length / 2, 0}}, length, thickness};
}

void draw_lamps(Canvas& canvas, const Figure& figure, int frame) {
    const Lamps lamps = figure.track->lamps_at(frame);
    const Colour paint = palette::of(*figure.actor);
    for (const int side : {1, -1}) {
        if (side > 0 ? lamps.left_door : lamps.right_door)
            canvas.polygon(corners_of(open_door_of(*figure.actor, figure.state, side)), paint, {paint, 2});
        if (lamps.brake) draw_lamp(canvas, figure, {-0.5, 0.24 * side}, palette::brake_light);
    }
    for (const int side : {1, -1}) {
        if (!(side > 0 ? lamps.left_indicator : lamps.right_indicator)) continue;
        for (const double end : {0.46, -0.46})
            draw_lamp(canvas, figure, {end, 0.52 * side}, palette::indicator);
    }
}

}  // namespace nearmiss
