#include "editor/viewport/painter_canvas.h"

#include "editor/widgets/theme.h"

namespace nearmiss::editor {
namespace {

QPolygonF polygon_of(std::span<const Vec2> pixels) {
    QPolygonF polygon;
    polygon.reserve(std::ssize(pixels));
    for (const Vec2 pixel : pixels) polygon.emplace_back(pixel.x, pixel.y);
    return polygon;
}

QPen pen_of(Pen pen) {
    if (pen.colour.opacity <= 0) return Qt::NoPen;
    // A width of 0 is Qt's hairline, which is several times faster to draw than a line of one unit.
    return {colour_of(pen.colour), pen.pixels > 1 ? pen.pixels : 0, Qt::SolidLine, Qt::FlatCap,
            Qt::RoundJoin};
}

}  // namespace

PainterCanvas::PainterCanvas(QPainter& painter, const View& view) : Canvas(view), painter_(painter) {
    painter_.setRenderHint(QPainter::Antialiasing);
}

void PainterCanvas::paint_polygon(std::span<const Vec2> pixels, Colour fill, Pen outline) {
    painter_.setPen(pen_of(outline));
    painter_.setBrush(fill.opacity > 0 ? QBrush(colour_of(fill)) : QBrush());
    painter_.drawPolygon(polygon_of(pixels), Qt::WindingFill);
}

void PainterCanvas::paint_line(std::span<const Vec2> pixels, Pen pen) {
    painter_.setPen(pen_of(pen));
    painter_.drawPolyline(polygon_of(pixels));
}

void PainterCanvas::paint_text(const Extent& place, const std::string& text, Colour colour) {
    painter_.setPen(colour_of(colour));
    painter_.drawText(QPointF(place.low.x, place.low.y + painter_.fontMetrics().ascent()),
                      QString::fromStdString(text));
}

Vec2 PainterCanvas::measure_text(const std::string& text) const {
    const QFontMetrics metrics = painter_.fontMetrics();
    return {static_cast<double>(metrics.horizontalAdvance(QString::fromStdString(text))),
            static_cast<double>(metrics.height())};
}

}  // namespace nearmiss::editor
