#include "runtime/plugin/module.h"

#include <QToolBar>

#include "editor/extension/tool.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/theme.h"
#include "plugins/Roads/Source/road_options.h"
#include "runtime/road/drawn/drawn_roads.h"
#include "runtime/road/lane_graph.h"
#include "runtime/scenario/signal_plan.h"

namespace nearmiss::editor {
namespace {

/// None for a light that stops no lane.
std::optional<Vec2> place_of_light(const LaneGraph& graph, const std::string& signal) {
    for (const GraphLane& lane : graph.lanes) {
        if (lane.stop_line && lane.stop_line->signal == signal)
            return lane.centre.pose_at(lane.stop_line->s).position;
    }
    return {};
}

/// The user's own timing of a light stays while it stands in the same place, with the same turn at its
/// junction.
void rebuild(Scenario& scenario, const DrawnRoads& drawn) {
    const LaneGraph old_lanes = lane_graph_of(scenario.road);
    const std::vector<SignalProgram> old_defaults = default_signal_programs(scenario.road);
    scenario.road = road_from(drawn);
    const LaneGraph lanes = lane_graph_of(scenario.road);
    const auto timed = std::exchange(scenario.signals, default_signal_programs(scenario.road));
    for (SignalProgram& program : scenario.signals) {
        const auto place = place_of_light(lanes, program.signal);
        const auto same = std::ranges::find_if(old_defaults, [&](const SignalProgram& old) {
            if (!place || old.phases != program.phases) return false;
            const auto old_place = place_of_light(old_lanes, old.signal);
            return old_place && distance(*old_place, *place) < 2;
        });
        if (same == old_defaults.end()) continue;
        const auto own = std::ranges::find(timed, same->signal, &SignalProgram::signal);
        if (own != timed.end()) program.phases = own->phases;
    }
}

class RoadTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(RoadTool)

public:
    static auto traits() {
        return ToolFactory::Traits{tr("Road"),          tr("Draw roads; they get a junction where they meet"),
                                   themed_icon("road"), Qt::Key_R,
                                   Qt::CrossCursor,     25};
    }

    explicit RoadTool(Session& session) : session_(session) {}

    QString hint() const override {
        if (!is_drawable())
            return tr(
                "This road was generated or imported. Ctrl+N starts an empty scenario to draw roads in.");
        return tr(
            "Drag to draw a road (Shift: a straight one). Click a road to change its lanes, and drag its "
            "ends to move them.");
    }

    void fill_options(QToolBar& bar) override {
        options_ = new RoadOptions(session_, [this] { apply_options(); });
        bar.addWidget(options_);
        delete_ = add_action(bar,
                             {"delete_road",
                              tr("Delete"),
                              "delete",
                              {Qt::Key_Delete, Qt::Key_Backspace},
                              tr("Delete the selected road")},
                             [this] { remove(); });
        QObject::connect(&session_.document(), &Document::changed, &bar, [this] { select(selected_); });
        select({});
    }

    void activate() override { session_.playback().seek(0); }

    bool press(const Pointer& pointer) override {
        if (!is_drawable()) return false;
        draft_ = {pointer.position};
        moved_end_.reset();
        if (!selected_) return true;
        const std::vector<Vec2>& points = strokes()[*selected_].points;
        for (const std::size_t end : {std::size_t{0}, points.size() - 1}) {
            if (distance(points[end], pointer.position) <= pointer.reach()) moved_end_ = end;
        }
        return true;
    }

    void drag(const Pointer& pointer) override {
        if (moved_end_ && selected_) {
            // An undo during the drag can put a shorter stroke in the selected one's place.
            const std::vector<Vec2>& points = strokes()[*selected_].points;
            draft_ = stretched(points, std::min(*moved_end_, points.size() - 1), pointer.position);
            return;
        }
        if (pointer.modifiers.testFlag(Qt::ShiftModifier)) draft_.resize(1);
        draft_.push_back(pointer.position);
    }

    void release(const Pointer& pointer) override {
        std::vector<Vec2> points = std::exchange(draft_, {});
        if (!pointer.dragged) return select(stroke_at(pointer.position));
        if (moved_end_ && selected_)
            return change(tr("Move Road"),
                          [&](DrawnRoads& drawn) { drawn.strokes[*selected_].points = points; });
        const std::size_t count = strokes().size();
        change(tr("Draw Road"),
               [&](DrawnRoads& drawn) { drawn.strokes.push_back(options_->applied_to({points})); });
        if (strokes().size() > count) select(count);
    }

    void abandon() override { draft_.clear(); }

    void paint(Canvas& canvas) const override {
        if (draft_.size() > 1)
            canvas.line(draft_, {palette::text.faded(0.35),
                                 2 * half_width_of(options_->applied_to({})) * canvas.view().scale});
        if (!selected_) return;
        canvas.line(selected_line_.points(), {palette::selection, 2});
        for (const Vec2 end : {selected_line_.points().front(), selected_line_.points().back()})
            canvas.dot(end, 5, palette::selection, {palette::ink});
        canvas.label(selected_line_.points().front(), tr("Road %1").arg(*selected_ + 1).toStdString(),
                     palette::selection);
    }

private:
    /// The other end stays, and the points between follow in proportion.
    static std::vector<Vec2> stretched(std::vector<Vec2> points, std::size_t end, Vec2 target) {
        const Polyline line(points);
        const Vec2 shift = target - points[end];
        for (std::size_t i = 0; i < points.size(); ++i)
            points[i] =
                points[i] + (1 - std::abs(line.stations()[i] - line.stations()[end]) / line.length()) * shift;
        return points;
    }

    const std::vector<RoadStroke>& strokes() const { return drawn_.strokes; }

    std::optional<std::size_t> stroke_at(Vec2 point) const {
        for (std::size_t i = strokes().size(); i-- > 0;) {
            if (centre_line_of(strokes()[i]).project(point).distance <= half_width_of(strokes()[i]) + 1)
                return i;
        }
        return {};
    }

    void select(std::optional<std::size_t> stroke) {
        selected_ = stroke && *stroke < strokes().size() ? stroke : std::nullopt;
        if (selected_) selected_line_ = centre_line_of(strokes()[*selected_]);
        options_->show_roads(drawn_, selected_ ? &strokes()[*selected_] : nullptr);
        options_->setEnabled(is_drawable());
        delete_->setEnabled(selected_.has_value());
    }

    void change(const QString& title, const std::function<void(DrawnRoads&)>& edit) {
        session_.edit(title, [&](Scenario& scenario) {
            DrawnRoads drawn = scenario.road.roads.empty() ? DrawnRoads() : drawn_;
            options_->apply_to(drawn);
            edit(drawn);
            rebuild(scenario, drawn);
            drawn_ = drawn;
            built_ = scenario.road;
        });
        select(selected_);
    }

    void apply_options() {
        if (strokes().empty()) return;
        change(tr("Change Road"), [this](DrawnRoads& drawn) {
            if (selected_) drawn.strokes[*selected_] = options_->applied_to(drawn.strokes[*selected_]);
        });
    }

    void remove() {
        const std::size_t gone = *std::exchange(selected_, std::nullopt);
        change(tr("Delete Road"),
               [gone](DrawnRoads& drawn) { drawn.strokes.erase(drawn.strokes.begin() + gone); });
    }

    bool is_drawable() const {
        return session_.scenario().road.roads.empty() || session_.scenario().road == built_;
    }

    Session& session_;
    DrawnRoads drawn_;
    RoadNetwork built_;
    RoadOptions* options_ = nullptr;
    QAction* delete_ = nullptr;
    std::vector<Vec2> draft_;
    std::optional<std::size_t> moved_end_;
    std::optional<std::size_t> selected_;
    Polyline selected_line_;
};

}  // namespace
}  // namespace nearmiss::editor

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    using namespace nearmiss::editor;
    context.add<ToolFactory, ToolFactoryOf<RoadTool>>("road");
}
