#include "runtime/render/drawing/draw_scenery.h"

#include "runtime/road/scenery_solids.h"

namespace nearmiss {
namespace {

/// A crown lets the road and the trunk under it show.
constexpr double crown_opacity = 0.55;
/// What is smaller than this on the screen is left out, or gets no edge.
constexpr double least_pixels = 0.7, least_pixels_for_edge = 5;

Colour lighter(Colour colour) {
    constexpr std::uint32_t step = 0x181818;
    return {colour.rgb + step};
}

std::vector<Vec2> circle_around(std::span<const Vec2> corners) {
    constexpr int sides = 16;
    const Vec2 centre = Extent::of(corners).centre();
    std::vector<Vec2> rim;
    for (int i = 0; i < sides; ++i)
        rim.push_back(centre + distance(centre, corners.front()) * direction_of(2 * pi * i / sides));
    return rim;
}

}  // namespace

Colour colour_of(SceneryKind kind) {
    constexpr std::array<std::uint32_t, names_of(SceneryKind{}).size()> colours{
        0x4b4845, 0x8a7263, 0x3d6b3f, 0x35603a, 0x9aa1a8, 0xa9afb6, 0x587486, 0xd8732a, 0x606b79};
    return {colours[static_cast<std::size_t>(kind)]};
}

SceneryPicture::SceneryPicture(std::span<const SceneryObject> objects) {
    for (const SceneryObject& object : objects) add(object);
    std::ranges::stable_sort(shapes_, {}, &Shape::height);
}

void SceneryPicture::add(const SceneryObject& object) {
    const Colour fill = colour_of(object.kind);
    const auto add_shape = [&](std::vector<Vec2> outline, Colour colour, Colour edge) {
        const Extent extent = Extent::of(outline);
        shapes_.push_back({std::move(outline), extent, colour, edge, object.height});
    };
    if (!(object.width > 0)) return add_shape(object.points, fill, lighter(fill));
    const bool is_round = traits_of(object.kind).form == SceneryForm::round;
    for (Prism& solid : solids_of(object)) {
        if (!is_round) {
            // The pieces of a line have edges in its own colour, so that they show as one.
            add_shape(std::move(solid.footprint), fill,
                      object.kind == SceneryKind::parked_row ? lighter(fill) : fill);
            continue;
        }
        const Extent extent = Extent::of(solid.footprint);
        const bool is_crown =
            object.kind == SceneryKind::tree && extent.high.x - extent.low.x > object.width / 2;
        add_shape(circle_around(solid.footprint), fill.faded(is_crown ? crown_opacity : 1), lighter(fill));
    }
}

void SceneryPicture::draw(Canvas& canvas, double opacity) const {
    const Extent shown = canvas.view().extent();
    for (const Shape& shape : shapes_) {
        const double pixels = distance(shape.extent.low, shape.extent.high) * canvas.view().scale;
        if (pixels < least_pixels || !shown.meets(shape.extent)) continue;
        canvas.polygon(shape.outline, shape.fill.faded(opacity),
                       pixels < least_pixels_for_edge ? Pen() : Pen{shape.edge.faded(opacity)});
    }
}

}  // namespace nearmiss
