#include "runtime/render/drawing/draw_road.h"

#include <map>

#include "runtime/render/drawing/draw_scenery.h"

namespace nearmiss {
namespace {

// From further away than this many pixels to a metre, paint and signs would only clutter the picture.
constexpr double least_scale_for_paint = 1.2;
constexpr double widest_stroke = 4;
constexpr double arrow_shaft_width = 0.15;

/// Paint that is narrower than a pixel is drawn a pixel wide, and fainter.
Colour thinned(Colour colour, double pixels) {
    constexpr double faintest = 0.35;
    return colour.faded(std::clamp(pixels, faintest, 1.0));
}

void draw_stroke(Canvas& canvas, const Stroke& stroke) {
    const double pixels = stroke.width * canvas.view().scale;
    const Colour colour = colour_of(stroke.paint);
    if (pixels > 2 && stroke.points.size() == 2) {
        // Not every toolkit can give a wide line square ends.
        const Vec2 from = stroke.points.front();
        const Vec2 to = stroke.points.back();
        const Vec2 side = (stroke.width / 2) * left_of(direction_of(heading_of(to - from)));
        canvas.polygon(std::array{from + side, to + side, to - side, from - side}, colour);
    } else {
        canvas.line(stroke.points, {thinned(colour, pixels), std::max(pixels, 1.0)});
    }
}

double post_radius_pixels(const View& view) {
    return std::clamp(0.55 * view.scale, 2.5, 9.0);
}

void draw_sign(Canvas& canvas, const SignalPost& post) {
    const double pixels = post_radius_pixels(canvas.view());
    if (post.control == Control::stop)
        canvas.dot(post.pose.position, pixels, palette::fault, {palette::text, 1.5});
    if (post.control != Control::give_way) return;
    const double side = pixels / canvas.view().scale;
    const std::array triangle{post.pose * Vec2{-side, 0}, post.pose * Vec2{side, side},
                              post.pose * Vec2{side, -side}};
    canvas.polygon(triangle, palette::text, {palette::fault, 1.5});
}

}  // namespace

Colour colour_of(SurfaceKind kind) {
    switch (kind) {
        case SurfaceKind::verge:
        case SurfaceKind::median:
            return palette::verge;
        case SurfaceKind::pavement:
            return palette::pavement;
        case SurfaceKind::shoulder:
            return palette::shoulder;
        case SurfaceKind::parking:
            return palette::parking;
        case SurfaceKind::cycle_lane:
            return palette::cycle_lane;
        case SurfaceKind::carriageway:
        case SurfaceKind::junction:
            break;
    }
    return palette::asphalt;
}

Colour colour_of(Paint paint) {
    if (paint == Paint::kerb) return palette::kerb;
    return paint == Paint::yellow ? palette::yellow_paint : palette::white_paint;
}

RoadPicture::RoadPicture(const RoadNetwork& network) : RoadPicture(road_drawing_of(network)) {
    scenery_ = std::make_shared<SceneryPicture>(network.scenery);
}

RoadPicture::RoadPicture(RoadDrawing drawing) : drawing_(std::make_shared<RoadDrawing>(std::move(drawing))) {
    for (const Surface& surface : drawing_->surfaces) surface_extents_.push_back(Extent::of(surface.outline));
    for (const Stroke& stroke : drawing_->strokes) stroke_extents_.push_back(Extent::of(stroke.points));
}

RoadPicture RoadPicture::with_scenery(std::span<const SceneryObject> scenery) const {
    RoadPicture picture = *this;
    picture.scenery_ = std::make_shared<SceneryPicture>(scenery);
    return picture;
}

void RoadPicture::draw(Canvas& canvas) const {
    const Extent shown = canvas.view().extent().grown(widest_stroke);
    for (std::size_t i = 0; i < drawing_->surfaces.size(); ++i) {
        const Colour colour = colour_of(drawing_->surfaces[i].kind);
        if (shown.meets(surface_extents_[i])) canvas.polygon(drawing_->surfaces[i].outline, colour, {colour});
    }
    if (canvas.view().scale >= least_scale_for_paint) draw_paint(canvas);
    if (scenery_) scenery_->draw(canvas);
}

void RoadPicture::draw_paint(Canvas& canvas) const {
    const Extent shown = canvas.view().extent().grown(widest_stroke);
    for (std::size_t i = 0; i < drawing_->strokes.size(); ++i) {
        if (shown.meets(stroke_extents_[i])) draw_stroke(canvas, drawing_->strokes[i]);
    }
    const Colour arrow = thinned(palette::white_paint, arrow_shaft_width * canvas.view().scale);
    for (const auto& head : drawing_->arrow_heads) canvas.polygon(head, arrow);
    for (const SignalPost& post : drawing_->signal_posts) draw_sign(canvas, post);
}

void RoadPicture::draw_lights(Canvas& canvas, std::span<const SignalProgram> programs, int frame) const {
    if (canvas.view().scale < least_scale_for_paint) return;
    std::map<std::string_view, Light> lights;
    for (const SignalProgram& program : programs) lights[program.signal] = program.light_at(frame);
    const double radius = post_radius_pixels(canvas.view());
    for (const StopMark& mark : drawing_->stop_marks) {
        const Light light = lights[mark.signal];
        if (light != Light::off) canvas.line(std::array{mark.left, mark.right}, {palette::of(light), radius});
    }
    for (const SignalPost& post : drawing_->signal_posts) {
        if (post.control != Control::traffic_light) continue;
        canvas.dot(post.pose.position, radius, palette::of(lights[post.signal]), {palette::ink, 2});
    }
}

}  // namespace nearmiss
