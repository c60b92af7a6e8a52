#include "runtime/plugin/module.h"

#include "editor/extension/view.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/language.h"
#include "editor/widgets/theme.h"
#include "plugins/View3D/Editor/scene_view.h"

namespace nearmiss::editor {
namespace {

class SceneViewFactory final : public ViewFactory {
public:
    Traits traits() const override { return {SceneView::tr("3D View"), themed_icon("cube"), Qt::Key_2}; }

    QWidget* make(Session& session) const override {
        const auto problem = view3d::opengl_problem();
        if (!problem) return new SceneView(session);
        QLabel* reason = plain_label(
            SceneView::tr("3D is off: %1. Press 1 for the bird's-eye view.").arg(translated(*problem)));
        reason->setObjectName("no_3d");
        reason->setAlignment(Qt::AlignCenter);
        reason->setWordWrap(true);
        return reason;
    }
};

}  // namespace
}  // namespace nearmiss::editor

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    context.add<nearmiss::editor::ViewFactory, nearmiss::editor::SceneViewFactory>("3d");
}
