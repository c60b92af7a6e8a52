#include "runtime/plugin/module.h"

#include "editor/extension/overlay.h"
#include "plugins/Sketching/Source/sketch_tool.h"
#include "runtime/metrics/sketch_error.h"
#include "runtime/scenario/story/directions.h"

namespace nearmiss::editor {
namespace {

/// Shows where the drawn path asks for more than tyres allow.
void mark_missed_points(Canvas& canvas, const Sketch& sketch, const Track& track) {
    constexpr double plain_miss = 1;
    constexpr std::size_t most_marks = 100;
    for (std::size_t i = 0; i < sketch.points.size(); i += 1 + sketch.points.size() / most_marks) {
        Sketch point{{sketch.points[i]}};
        if (!sketch.times.empty()) point.times = {sketch.times[i]};
        if (sketch_error(point, track).worst > plain_miss)
            canvas.dot(sketch.points[i], 6, palette::fault, {palette::ink});
    }
}

class SketchOverlay final : public Overlay {
public:
    Traits traits() const override { return {SketchTool::tr("Drawn Paths"), -20}; }

    void paint(Canvas& canvas, const Session& session, std::span<const Figure> /*figures*/) const override {
        draw_sketches(canvas, session.scenario());
        if (session.snapshot().outdated) return;
        for (const auto& [id, directions] : directions_by_actor(session.scenario().story)) {
            const Track* track = session.snapshot().rollout.find_track(id);
            for (const DirectionRef& each : directions) {
                const auto* sketch = std::get_if<Sketch>(each.direction);
                if (sketch && track) mark_missed_points(canvas, *sketch, *track);
            }
        }
    }
};

}  // namespace
}  // namespace nearmiss::editor

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    using namespace nearmiss::editor;
    context.add<ToolFactory, ToolFactoryOf<SketchTool>>("sketch");
    context.add<Overlay, SketchOverlay>("sketches");
}
