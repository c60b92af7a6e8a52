#include "runtime/plugin/module.h"

#include "editor/extension/file_taker.h"
#include "editor/extension/overlay.h"
#include "editor/viewport/painter_canvas.h"
#include "plugins/Places/Source/editor/ruler_tool.h"
#include "plugins/Places/Source/editor/underlay_tool.h"
#include "runtime/extension/photo_order.h"

namespace nearmiss::editor {
namespace {

/// The roads show through it, so that they can be compared with it.
class UnderlayOverlay final : public Overlay {
    Q_DECLARE_TR_FUNCTIONS(UnderlayOverlay)

public:
    explicit UnderlayOverlay(std::shared_ptr<Underlay> underlay) : underlay_(std::move(underlay)) {}

    Traits traits() const override { return {tr("Underlay"), -1000}; }

    void paint(Canvas& canvas, const Session& session, std::span<const Figure> /*figures*/) const override {
        auto* on_screen = dynamic_cast<PainterCanvas*>(&canvas);
        if (!on_screen || !underlay_->follow(session.scenario())) return;
        QPainter& painter = on_screen->painter();
        const Look look{canvas.view(), underlay_->dragged.value_or(underlay_->placement()),
                        underlay_->image().cacheKey(), painter.device()->devicePixelRatioF()};
        if (std::exchange(look_, look) != look) redraw();
        painter.drawImage(0, 0, picture_);
    }

private:
    struct Look {
        View view;
        Placement placement;
        qint64 image = 0;
        double pixel_ratio = 1;

        bool operator==(const Look&) const = default;
    };

    void redraw() const {
        const auto& [view, placement, key, pixel_ratio] = look_;
        picture_ = QImage(qCeil(view.size.x * pixel_ratio), qCeil(view.size.y * pixel_ratio),
                          QImage::Format_ARGB32_Premultiplied);
        picture_.setDevicePixelRatio(pixel_ratio);
        picture_.fill(Qt::transparent);
        QPainter painter(&picture_);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.setOpacity(placement.opacity);
        const Vec2 centre = view.pixel_of(placement.centre.position);
        painter.translate(centre.x, centre.y);
        painter.rotate(-placement.centre.heading * 180 / pi);
        painter.scale(view.scale * placement.metres_per_pixel, view.scale * placement.metres_per_pixel);
        const QImage& image = underlay_->image();
        painter.drawImage(QPointF(-image.width() / 2.0, -image.height() / 2.0), image);
    }

    std::shared_ptr<Underlay> underlay_;
    mutable Look look_;
    mutable QImage picture_;  ///< So that playing does not scale the image for each frame.
};

class UnderlayToolFactory final : public ToolFactory {
public:
    explicit UnderlayToolFactory(std::shared_ptr<Underlay> underlay) : underlay_(std::move(underlay)) {}

    Traits traits() const override { return UnderlayTool::traits(); }
    std::unique_ptr<Tool> make(Session& session) const override {
        return std::make_unique<UnderlayTool>(session, underlay_);
    }

private:
    std::shared_ptr<Underlay> underlay_;
};

/// A picture that says where it is was taken from above, so it is no dashcam photo.
class MapPictureTaker final : public FileTaker {
public:
    bool take(Session& session, const std::filesystem::path& file) const override {
        if (!is_picture_or_video(file) || is_video(file) || !is_map_picture(session.host(), file))
            return false;
        const Extent& roads = session.snapshot().road->extent();
        load_underlay(session, file, roads.empty() ? usual_view : roads);
        return true;
    }
};

}  // namespace
}  // namespace nearmiss::editor

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    using namespace nearmiss::editor;
    const auto underlay = std::make_shared<Underlay>();
    context.add<Overlay, UnderlayOverlay>("underlay", underlay);
    context.add<ToolFactory, UnderlayToolFactory>("underlay", underlay);
    context.add<ToolFactory, ToolFactoryOf<RulerTool>>("ruler");
    context.add<FileTaker, MapPictureTaker>("underlay");
}
