#include "plugins/HtmlReport/Source/pictures.h"

#include <utility>

#include "runtime/io/xml/text.h"
#include "runtime/render/drawing/draw_credit.h"
#include "runtime/render/drawing/draw_lamps.h"
#include "runtime/render/drawing/draw_sight.h"

namespace nearmiss::html {
namespace {

using Node = pugi::xml_node;
using xml::add;

constexpr double font_pixels = 12;

std::string text_of(Colour colour) {
    return colour.opacity < 1 ? fmt::format("#{:06x}{:02x}", colour.rgb, std::lround(255 * colour.opacity))
                              : fmt::format("#{:06x}", colour.rgb);
}

/// Whether leaving out `middle` changes nothing that can be seen in a picture of that size.
bool is_redundant(Vec2 before, Vec2 middle, Vec2 after, Vec2 size) {
    constexpr double unseen_pixels = 0.05, margin_pixels = 10;
    if (!Extent::of(std::array{before, middle, after}).meets(Extent{{}, size}.grown(margin_pixels)))
        return true;
    return dot(middle - before, after - middle) >= 0 &&
           std::abs(cross(middle - before, after - before)) <= unseen_pixels * distance(before, after);
}

/// A page may have thousands of pictures, so each has as few points as will do.
std::string text_of(std::span<const Vec2> pixels, Vec2 size) {
    std::string text;
    for (std::size_t i = 0, kept = 0; i < pixels.size(); ++i) {
        if (i > 0 && i + 1 < pixels.size() && is_redundant(pixels[kept], pixels[i], pixels[i + 1], size))
            continue;
        kept = i;
        text += fmt::format("{}{},{}", i == 0 ? "" : " ", std::round(10 * pixels[i].x) / 10,
                            std::round(10 * pixels[i].y) / 10);
    }
    return text;
}

void set_pen(Node shape, Pen pen) {
    if (pen.colour.opacity == 0) return;
    xml::set(shape, {"stroke", text_of(pen.colour)});
    if (pen.pixels != 1) xml::set(shape, {"stroke-width", fmt::format("{:.2g}", pen.pixels)});
}

Node add_svg(Node parent, Vec2 size) {
    return add(parent, "svg",
               {{"viewBox", fmt::format("0 0 {} {}", size.x, size.y)}, {"font-size", font_pixels}});
}

void add_text(Node svg, Vec2 foot, const char* anchor, const std::string& text, const std::string& colour) {
    xml::set_text(add(svg, "text",
                      {{"x", std::round(foot.x)},
                       {"y", std::round(foot.y)},
                       {"text-anchor", anchor},
                       {"fill", colour}}),
                  text);
}

class SvgCanvas final : public Canvas {
public:
    SvgCanvas(Node svg, const View& view) : Canvas(view), svg_(svg) {}

private:
    void paint_polygon(std::span<const Vec2> pixels, Colour fill, Pen outline) override {
        set_pen(add(svg_, "polygon", {{"points", text_of(pixels, view().size)}, {"fill", text_of(fill)}}),
                outline);
    }
    void paint_line(std::span<const Vec2> pixels, Pen pen) override {
        set_pen(add(svg_, "polyline", {{"points", text_of(pixels, view().size)}, {"fill", "none"}}), pen);
    }
    void paint_text(const Extent& place, const std::string& text, Colour colour) override {
        add_text(svg_, {place.centre().x, place.high.y - 2}, "middle", text, text_of(colour));
    }
    /// The reader's font is not known, so this is an estimate.
    Vec2 measure_text(const std::string& text) const override {
        return {0.58 * font_pixels * static_cast<double>(text.size()), font_pixels};
    }

    Node svg_;
};

}  // namespace

std::unique_ptr<Canvas> add_canvas(Node parent, const View& view) {
    const Node svg = add_svg(parent, view.size);
    add(svg, "rect", {{"width", view.size.x}, {"height", view.size.y}, {"fill", text_of(palette::ground)}});
    return std::make_unique<SvgCanvas>(svg, view);
}

void add_picture(Node parent, const Scenario& scenario, const Rollout& rollout, const RoadPicture& road,
                 const Extent& extent, int frame, std::span<const std::string> marked,
                 const Surroundings* seen_from) {
    constexpr Vec2 size{720, 440};
    const std::unique_ptr<Canvas> owned = add_canvas(parent, view_fitting(extent, size));
    Canvas& canvas = *owned;
    road.draw(canvas);
    road.draw_lights(canvas, scenario.signals, frame);
    const std::vector<Figure> figures = figures_at(scenario, rollout, frame);
    const auto is_marked = [&](const Figure& figure) {
        return std::ranges::count(marked, figure.actor->id) > 0;
    };
    draw_sketches(canvas, scenario);
    for (const Figure& figure : figures) {
        if (is_marked(figure)) draw_trail(canvas, figure, frame, true);
    }
    for (const Figure& figure : figures) {
        draw_actor(canvas, *figure.actor, figure.state);
        draw_lamps(canvas, figure, frame);
        if (is_marked(figure)) draw_frame(canvas, figure, palette::selection);
    }
    if (seen_from) draw_sight(canvas, *seen_from, scenario.ego_equipment, figures, ego_id, frame);
    draw_scale_bar(canvas);
    draw_credit(canvas, scenario.road.credit);
    draw_ids(canvas, figures, marked.empty() ? ego_id : marked.front());
}

void add_plot(Node parent, std::span<const Reading> readings, int last_frame) {
    constexpr Vec2 size{300, 110};
    constexpr Extent area{{44, 8}, {292, 90}};
    const std::string grey = "#667";
    const double low = std::min(0.0, std::ranges::min(readings, {}, &Reading::value).value);
    const double high = std::max(1.0, std::ranges::max(readings, {}, &Reading::value).value);
    std::string path;
    int expected = -1;
    for (const Reading& reading : readings) {
        const double x = std::lerp(area.low.x, area.high.x, 1.0 * reading.frame / std::max(last_frame, 1));
        const double y = std::lerp(area.high.y, area.low.y, (reading.value - low) / (high - low));
        // The curve breaks where the metric is undefined, and "h0" makes a dot of a lone reading.
        path += fmt::format("{}{:.1f} {:.1f}h0",
                            std::exchange(expected, reading.frame + 1) == reading.frame ? 'L' : 'M', x, y);
    }
    const Node svg = add_svg(parent, size);
    add(svg, "rect",
        {{"x", area.low.x},
         {"y", area.low.y},
         {"width", area.high.x - area.low.x},
         {"height", area.high.y - area.low.y},
         {"fill", "#f1f3f6"}});
    add(svg, "path",
        {{"d", path},
         {"fill", "none"},
         {"stroke", "#1d63c4"},
         {"stroke-width", 1.5},
         {"stroke-linecap", "round"}});
    add_text(svg, {area.low.x - 4, area.low.y + font_pixels / 2}, "end", fmt::format("{:.1f}", high), grey);
    add_text(svg, {area.low.x - 4, area.high.y}, "end", fmt::format("{:.1f}", low), grey);
    add_text(svg, {area.low.x, size.y - 4}, "start", "0 s", grey);
    add_text(svg, {area.high.x, size.y - 4}, "end", fmt::format("{} s", time_of(last_frame)), grey);
}

}  // namespace nearmiss::html
