#include "editor/viewport/picking.h"

namespace nearmiss::editor {
namespace {

/// Nothing else answers a click during a pick, so it may be further off than a tool's.
double reach_of(const Pointer& pointer) {
    return 2 * pointer.reach();
}

std::optional<PickTarget> light_at(const RoadDrawing& road, const Pointer& pointer) {
    std::optional<PickTarget> nearest;
    double reach = reach_of(pointer);
    for (const SignalPost& post : road.signal_posts) {
        const double gap = distance(post.pose.position, pointer.position);
        if (post.control != Control::traffic_light || gap > reach) continue;
        reach = gap;
        nearest = {post.signal, post.pose.position};
    }
    return nearest;
}

}  // namespace

std::optional<PickTarget> pick_target_at(const Session& session, const Pointer& pointer) {
    if (session.pick()->subject == Pick::Subject::place) return PickTarget{{}, pointer.position};
    if (session.pick()->subject == Pick::Subject::light)
        return light_at(session.snapshot().road->drawing(), pointer);
    const auto figure = session.figure_near(pointer.position, reach_of(pointer));
    return figure ? std::optional<PickTarget>({figure->actor->id, figure->state.position}) : std::nullopt;
}

void draw_pick_target(Canvas& canvas, const Session& session, const Pointer& pointer) {
    constexpr double ring_pixels = 9;
    if (session.pick()->subject == Pick::Subject::actor) {
        if (const auto figure = session.figure_near(pointer.position, reach_of(pointer)))
            draw_frame(canvas, *figure, palette::text);
    } else if (const auto target = pick_target_at(session, pointer)) {
        canvas.dot(target->place, ring_pixels, palette::none, {palette::text, 2});
    }
}

}  // namespace nearmiss::editor
