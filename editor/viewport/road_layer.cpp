#include "editor/viewport/road_layer.h"

#include <QElapsedTimer>

#include "editor/viewport/painter_canvas.h"
#include "editor/widgets/theme.h"

namespace nearmiss::editor {

void RoadLayer::paint(QPainter& painter, const std::shared_ptr<const RoadPicture>& road, const View& view,
                      bool moving) {
    const double pixel_ratio = painter.device()->devicePixelRatioF();
    const bool reusable = road == road_ && pixel_ratio == picture_.devicePixelRatio();
    if (reusable && view != view_ && moving && slow_) {
        const Vec2 low = view.pixel_of(view_.world_at({}));
        const Vec2 high = view.pixel_of(view_.world_at(view_.size));
        painter.fillRect(QRectF(0, 0, view.size.x, view.size.y), colour_of(palette::ground));
        painter.drawPixmap(QRectF(QPointF(low.x, low.y), QPointF(high.x, high.y)), picture_, picture_.rect());
        return;
    }
    if (!reusable || view != view_) {
        road_ = road;
        view_ = view;
        redraw(pixel_ratio);
    }
    painter.drawPixmap(0, 0, picture_);
}

void RoadLayer::redraw(double pixel_ratio) {
    constexpr int smooth_milliseconds = 25;
    QElapsedTimer clock;
    clock.start();
    picture_ = QPixmap(qCeil(view_.size.x * pixel_ratio), qCeil(view_.size.y * pixel_ratio));
    picture_.setDevicePixelRatio(pixel_ratio);
    picture_.fill(colour_of(palette::ground));
    QPainter painter(&picture_);
    PainterCanvas canvas(painter, view_);
    road_->draw(canvas);
    slow_ = clock.hasExpired(smooth_milliseconds);
}

}  // namespace nearmiss::editor
