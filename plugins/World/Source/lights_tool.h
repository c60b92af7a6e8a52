#pragma once

#include "editor/extension/tool.h"

namespace nearmiss::editor {

/// Its tool gives a clicked light a colour from the playhead on.
class LightsToolFactory final : public ToolFactory {
public:
    Traits traits() const override;
    std::unique_ptr<Tool> make(Session& session) const override;
};

}  // namespace nearmiss::editor
