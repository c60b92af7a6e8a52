#pragma once

#include <QCoreApplication>

#include "editor/widgets/theme.h"
#include "plugins/Places/Source/editor/measure.h"

namespace nearmiss::editor {

class RulerTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(RulerTool)

public:
    static auto traits() {
        return ToolFactory::Traits{tr("Ruler"),          tr("Measure a distance and a heading"),
                                   themed_icon("ruler"), Qt::Key_Q,
                                   Qt::CrossCursor,      90};
    }

    explicit RulerTool(Session& /*session*/) {}

    QString hint() const override { return tr("Drag, or click two points, to measure between them."); }
    void activate() override { measure_.clear(); }
    void hover(const Pointer& pointer) override { measure_.hover(pointer.position); }
    bool press(const Pointer& pointer) override {
        measure_.click(pointer.position);
        return true;
    }
    void drag(const Pointer& pointer) override { measure_.hover(pointer.position); }
    void release(const Pointer& pointer) override {
        if (pointer.dragged && !measure_.is_set()) measure_.click(pointer.position);
    }
    void abandon() override {
        if (!measure_.is_set()) measure_.clear();
    }
    void paint(Canvas& canvas) const override { measure_.paint(canvas); }

private:
    Measure measure_;
};

}  // namespace nearmiss::editor
