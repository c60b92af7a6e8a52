#include "runtime/plugin/module.h"

#include <QToolBar>

#include "editor/extension/tool.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/language.h"
#include "editor/widgets/theme.h"
#include "editor/widgets/wording.h"
#include "plugins/Roads/Source/road_options.h"
#include "runtime/app/road_edit/edit_road.h"
#include "runtime/road/edit/ends.h"

namespace nearmiss::editor {
namespace {

class RoadTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(RoadTool)

public:
    static auto traits() {
        return ToolFactory::Traits{
            tr("Road"),          tr("Draw roads, and change their lanes, shape and signs"),
            themed_icon("road"), Qt::Key_R,
            Qt::CrossCursor,     25};
    }

    explicit RoadTool(Session& session) : session_(session) {}

    QString hint() const override {
        return tr(
            "Drag to draw a road (Shift: a straight one). Click a lane to change it or its road, and drag "
            "the "
            "dots to move it. Shift+click selects the stretch up to there.");
    }

    void fill_options(QToolBar& bar) override {
        options_ = new RoadOptions(session_, std::bind_front(&RoadTool::submit, this));
        bar.addWidget(options_);
        delete_ = add_action(bar,
                             {"delete_road",
                              tr("Delete"),
                              "delete",
                              {Qt::Key_Delete, Qt::Key_Backspace},
                              tr("Delete the selected road")},
                             [this] { submit(tr("Delete Road"), road_edit::DeleteRoad{selection_->road}); });
        QObject::connect(&session_.document(), &Document::changed, &bar, [this] {
            // A rollout that arrives must not undo what is being typed or dragged.
            if (std::exchange(shown_, session_.snapshot().road) == session_.snapshot().road) return;
            refusal_.reset();
            handle_.reset();
            preview_.reset();
            select(selection_);
        });
        QObject::connect(&session_, &Session::scene_changed, &bar, [this] { select({}); });
        select({});
    }

    void activate() override { session_.playback().seek(0); }

    bool press(const Pointer& pointer) override {
        refusal_.reset();
        const auto gap = [&](const RoadHandle& handle) {
            return distance(handle.position, pointer.position);
        };
        if (const auto nearest = std::ranges::min_element(handles_, {}, gap);
            nearest != handles_.end() && gap(*nearest) <= pointer.reach())
            handle_ = *nearest;
        else
            draft_ = {pointer.position};
        return true;
    }

    void drag(const Pointer& pointer) override {
        if (handle_) return show_preview(move_to(pointer.position));
        if (draft_.empty()) return;
        if (pointer.modifiers.testFlag(Qt::ShiftModifier)) draft_.resize(1);
        draft_.push_back(pointer.position);
    }

    void release(const Pointer& pointer) override {
        const std::vector<Vec2> points = std::exchange(draft_, {});
        const auto move = handle_ ? std::optional(move_to(pointer.position)) : std::nullopt;
        abandon();
        if (!pointer.dragged) return click(pointer);
        if (move) return submit(tr("Move Road"), *move);
        if (points.empty()) return;
        submit(tr("Draw Road"), options_->drawing_of(points));
        if (!refusal_) select_drawn(Polyline(points));
    }

    void abandon() override {
        draft_.clear();
        handle_.reset();
        preview_.reset();
        refusal_.reset();
    }

    void paint(Canvas& canvas) const override {
        if (draft_.size() > 1)
            canvas.line(draft_, {palette::text.faded(0.35),
                                 2 * half_width_of(options_->drawing_of({}).stroke) * canvas.view().scale});
        if (preview_) preview_->draw(canvas);
        if (refusal_) {
            canvas.dot(refusal_->place, 9, palette::none, {palette::fault, 3});
            canvas.label(refusal_->place + Vec2{0, 10 / canvas.view().scale},
                         translated(refusal_->what()).toStdString(), palette::fault);
        }
        if (!selection_ || preview_) return;
        const Road& road = road_edit::road_named(network(), selection_->road);
        draw_selection(canvas, road, *selection_);
        for (const RoadHandle& handle : handles_)
            canvas.dot(handle.position, 5, palette::selection, {palette::ink});
        canvas.label(road_edit::place_of(road, selection_->s) + Vec2{0, 14 / canvas.view().scale},
                     caption(road).toStdString(), palette::selection);
    }

private:
    const RoadNetwork& network() const { return session_.scenario().road; }

    /// With the ids and the s that `nearmiss edit-road` and a story's places take.
    QString caption(const Road& road) const {
        const QString id = QString::fromStdString(road.id), s = number_text(selection_->s, 1);
        if (!road.junction.empty())
            return tr("Junction %1, road %2").arg(QString::fromStdString(road.junction), id);
        if (!selection_->lane) return tr("Road %1").arg(id);
        return tr("Road %1, lane %2, s = %3 m").arg(id, QString::number(*selection_->lane), s);
    }

    void select(const std::optional<RoadSelection>& selection) {
        selection_ = still_selected(network(), selection);
        handles_ = selection_ ? handles_of(network(), road_edit::road_named(network(), selection_->road))
                              : std::vector<RoadHandle>();
        options_->show_selection(selection_);
        delete_->setEnabled(selection_.has_value());
    }

    void click(const Pointer& pointer) {
        std::optional<RoadSelection> picked = road_at(network(), pointer.position, pointer.reach());
        if (pointer.modifiers.testFlag(Qt::ShiftModifier) && picked && selection_ &&
            picked->road == selection_->road) {
            const double other_end = std::exchange(picked, selection_)->s;
            picked->other_end = other_end == picked->s ? std::nullopt : std::optional(other_end);
        }
        select(picked);
    }

    /// The first part of it that is no junction.
    void select_drawn(const Polyline& stroke) {
        for (const double share : {0.4, 0.6, 0.2, 0.8}) {
            std::optional<RoadSelection> picked =
                road_at(network(), stroke.point_at(share * stroke.length()), 1);
            if (!picked || !road_edit::road_named(network(), picked->road).junction.empty()) continue;
            picked->lane.reset();
            return select(picked);
        }
        select({});
    }

    road_edit::Edit move_to(Vec2 target) const {
        const Road& road = road_edit::road_named(network(), selection_->road);
        if (!road.junction.empty()) return road_edit::MoveJunction{road.junction, target - handle_->position};
        return road_edit::MovePoint{road.id, handle_->s, target - handle_->position};
    }

    void show_preview(const road_edit::Edit& edit) {
        preview_.reset();
        refusal_.reset();
        try {
            road_edit::Result result = road_edit::apply(network(), edit);
            preview_.emplace(RoadNetwork{std::move(result.changed), std::move(result.network.junctions)});
        } catch (const road_edit::Refusal& refusal) {
            refusal_ = refusal;
        } catch (const Error& error) {
            refusal_ = road_edit::Refusal(handle_->position, "{}", error.what());
        }
    }

    void submit(const QString& title, const road_edit::Edit& edit) {
        QStringList news;
        refusal_.reset();
        session_.edit(title, [&](Scenario& scenario) {
            try {
                for (const std::string& note : edit_road(scenario, edit)) news << translated(note);
            } catch (const road_edit::Refusal& refusal) {
                refusal_ = refusal;
                throw;
            }
        });
        if (!news.empty()) Q_EMIT session_.announced(news.join(' '));
        select(selection_);
        if (refusal_) Q_EMIT session_.revealed(refusal_->place);
    }

    Session& session_;
    RoadOptions* options_ = nullptr;
    QAction* delete_ = nullptr;
    std::shared_ptr<const RoadPicture> shown_;
    std::optional<RoadSelection> selection_;
    std::vector<RoadHandle> handles_;
    std::vector<Vec2> draft_;
    std::optional<RoadHandle> handle_;    ///< The one that is being dragged.
    std::optional<RoadPicture> preview_;  ///< Of the roads that this would change.
    std::optional<road_edit::Refusal> refusal_;
};

}  // namespace
}  // namespace nearmiss::editor

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    using namespace nearmiss::editor;
    context.add<ToolFactory, ToolFactoryOf<RoadTool>>("road");
}
