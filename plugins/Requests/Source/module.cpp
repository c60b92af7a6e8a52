#include "runtime/plugin/module.h"

#include "editor/extension/panel.h"
#include "plugins/Requests/Source/request_panel.h"

namespace nearmiss::editor {
namespace {

class RequestFactory final : public PanelFactory {
public:
    Traits traits() const override { return {RequestPanel::tr("Request"), Place::left, 20}; }
    QWidget* make(Session& session) const override { return new RequestPanel(session); }
};

}  // namespace
}  // namespace nearmiss::editor

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    context.add<nearmiss::editor::PanelFactory, nearmiss::editor::RequestFactory>("request");
}
