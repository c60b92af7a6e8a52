#pragma once

#include <QPainter>

#include "runtime/render/drawing/canvas.h"

namespace nearmiss::editor {

class PainterCanvas final : public Canvas {
public:
    PainterCanvas(QPainter& painter, const View& view);

    QPainter& painter() const { return painter_; }

private:
    void paint_polygon(std::span<const Vec2> pixels, Colour fill, Pen outline) override;
    void paint_line(std::span<const Vec2> pixels, Pen pen) override;
    void paint_text(const Extent& place, const std::string& text, Colour colour) override;
    Vec2 measure_text(const std::string& text) const override;

    QPainter& painter_;
};

}  // namespace nearmiss::editor
