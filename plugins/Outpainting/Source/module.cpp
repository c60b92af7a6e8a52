#include "runtime/plugin/module.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QLineEdit>
#include <QToolBar>

#include "editor/extension/tool.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/theme.h"
#include "runtime/road/grow/road_ends.h"

namespace nearmiss::editor {
namespace {

/// What a click on a road's end adds, in metres.
constexpr double one_stretch = 80;

std::string metres(double length) {
    return QString("%1 m").arg(std::lround(length)).toStdString();
}

class ExtendTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(ExtendTool)

public:
    static auto traits() {
        return ToolFactory::Traits{tr("Extend"),          tr("Generate more road beyond one that ends"),
                                   themed_icon("extend"), Qt::Key_E,
                                   Qt::CrossCursor,       26};
    }

    explicit ExtendTool(Session& session) : session_(session) {}

    QString hint() const override {
        return tr(
            "Pull a road's end to where the road should go, or click it for one more stretch. Shift+F shows "
            "the whole road.");
    }

    void activate() override { session_.warm_up_scenes(); }

    bool press(const Pointer& pointer) override {
        for (const Vec2 end : ends()) {
            const double away = distance(end, pointer.position);
            if (away <= std::max(2 * pointer.reach(), 4.0) &&
                (!from_ || away < distance(*from_, pointer.position)))
                from_ = end;
        }
        to_ = pointer.position;
        return from_.has_value();
    }

    void drag(const Pointer& pointer) override { to_ = pointer.position; }

    void release(const Pointer& pointer) override {
        const Vec2 from = *std::exchange(from_, std::nullopt);
        session_.rework(tr("Extend Road"), pointer.dragged ? Extension{distance(from, to_), from, to_}
                                                           : Extension{one_stretch, from});
    }

    void abandon() override { from_.reset(); }

    void paint(Canvas& canvas) const override {
        for (const Vec2 end : ends()) canvas.dot(end, 7, palette::selection, {palette::ink});
        if (!from_) return;
        canvas.line(std::array{*from_, to_}, {palette::selection, 2});
        canvas.label(to_, metres(distance(*from_, to_)), palette::selection);
    }

private:
    const std::vector<Vec2>& ends() const {
        if (std::exchange(road_, session_.snapshot().road) == session_.snapshot().road) return ends_;
        const RoadNetwork& road = session_.scenario().road;
        ends_.clear();
        for (const RoadEnd end : open_ends(road)) ends_.push_back(outlook_from(road, end).middle().position);
        return ends_;
    }

    Session& session_;
    mutable std::shared_ptr<const RoadPicture> road_;  ///< Whose `ends_` these are.
    mutable std::vector<Vec2> ends_;
    std::optional<Vec2> from_;
    Vec2 to_;
};

class FillTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(FillTool)

public:
    static auto traits() {
        return ToolFactory::Traits{
            tr("Fill"),          tr("Generate the traffic in an area again, or add to it"),
            themed_icon("fill"), Qt::Key_I,
            Qt::CrossCursor,     27};
    }

    explicit FillTool(Session& session) : session_(session) {}

    QString hint() const override {
        return tr(
            "Drag a circle to generate the traffic in it. The ego stays, as does whoever is locked or "
            "directed.");
    }

    void fill_options(QToolBar& bar) override {
        adds_ = new QCheckBox(tr("Keep who is there"));
        adds_->setObjectName("fill_adds");
        bar.addWidget(adds_);
        prompt_ = new QLineEdit;
        prompt_->setObjectName("fill_prompt");
        prompt_->setAccessibleName(tr("Traffic"));
        prompt_->setPlaceholderText(tr("Traffic, such as \"dense, with buses\""));
        QObject::connect(prompt_, &QLineEdit::returnPressed, prompt_, [this] { focus_viewport(*prompt_); });
        bar.addWidget(prompt_);
    }

    void activate() override {
        session_.playback().seek(0);
        session_.warm_up_scenes();
    }

    bool press(const Pointer& pointer) override {
        session_.playback().seek(0);
        area_ = {pointer.position, 0};
        return true;
    }

    void drag(const Pointer& pointer) override {
        area_.radius = std::min(distance(*area_.centre, pointer.position), widest_refill);
    }

    void release(const Pointer& pointer) override {
        Refill area = std::exchange(area_, {});
        if (!pointer.dragged) area.radius = Refill().radius;
        area.adds = adds_->isChecked();
        area.prompt = prompt_->text().trimmed().toStdString();
        session_.rework(tr("Fill Area"), area);
    }

    void abandon() override { area_ = {}; }

    void paint(Canvas& canvas) const override {
        if (!area_.centre) return;
        canvas.dot(*area_.centre, area_.radius * canvas.view().scale, palette::selection.faded(0.12),
                   {palette::selection, 2});
        canvas.label(*area_.centre, metres(area_.radius), palette::selection);
    }

private:
    Session& session_;
    QCheckBox* adds_ = nullptr;
    QLineEdit* prompt_ = nullptr;
    Refill area_;
};

}  // namespace
}  // namespace nearmiss::editor

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    using namespace nearmiss::editor;
    context.add<ToolFactory, ToolFactoryOf<ExtendTool>>("extend");
    context.add<ToolFactory, ToolFactoryOf<FillTool>>("fill");
}
