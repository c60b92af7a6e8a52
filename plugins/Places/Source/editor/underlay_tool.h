#pragma once

#include <QCoreApplication>

#include "editor/widgets/controls.h"
#include "plugins/Places/Source/editor/measure.h"
#include "plugins/Places/Source/editor/underlay.h"

namespace nearmiss::editor {

/// Loads the underlay, and moves, turns and scales it.
class UnderlayTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(UnderlayTool)

public:
    static ToolFactory::Traits traits();

    UnderlayTool(Session& session, std::shared_ptr<Underlay> underlay)
        : session_(session), underlay_(std::move(underlay)) {}

    QString hint() const override;
    void fill_options(QToolBar& bar) override;
    void hover(const Pointer& pointer) override { measure_.hover(pointer.position); }
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void abandon() override;
    void paint(Canvas& canvas) const override;

private:
    void choose_picture(QWidget& parent);
    void scale_to(double metres);
    void show_options();

    Session& session_;
    std::shared_ptr<Underlay> underlay_;
    Measure measure_;
    Vec2 grabbed_;
    mutable Extent shown_;  ///< What the viewport last showed.
    NumberField* distance_ = nullptr;
    NumberField* turn_ = nullptr;
    NumberField* opacity_ = nullptr;
    QAction* remove_ = nullptr;
};

}  // namespace nearmiss::editor
