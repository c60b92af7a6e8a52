#include "runtime/plugin/module.h"

#include "editor/extension/overlay.h"
#include "editor/widgets/theme.h"
#include "plugins/Sketching/Source/sketch_tool.h"

namespace nearmiss::editor {
namespace {

class SketchToolFactory final : public ToolFactory {
public:
    Traits traits() const override {
        return {SketchTool::tr("Sketch"), SketchTool::tr("Draw a path for one actor; the others react"),
                themed_icon("sketch"),    Qt::Key_S,
                Qt::CrossCursor,          10};
    }
    std::unique_ptr<Tool> make(Session& session) const override {
        return std::make_unique<SketchTool>(session);
    }
};

class SketchOverlay final : public Overlay {
public:
    Traits traits() const override { return {SketchTool::tr("Drawn Paths"), -20}; }

    void paint(Canvas& canvas, const Session& session, std::span<const Figure> /*figures*/) const override {
        for (const Actor& actor : session.scenario().actors) {
            if (const auto* sketch = std::get_if<Sketch>(&actor.direction))
                draw_sketch(canvas, actor, *sketch);
        }
    }
};

}  // namespace
}  // namespace nearmiss::editor

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    using namespace nearmiss::editor;
    context.add<ToolFactory, SketchToolFactory>("sketch");
    context.add<Overlay, SketchOverlay>("sketches");
}
