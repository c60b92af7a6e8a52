#pragma once

#include <QCoreApplication>
#include <optional>
#include <variant>

#include "editor/extension/tool.h"
#include "editor/widgets/theme.h"
#include "runtime/app/directing.h"

namespace nearmiss::editor {

class TimingOptions;

/// Draws the selected actor's path freehand or by clicks, and bends it by its points.
class SketchTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(SketchTool)

public:
    static auto traits() {
        return ToolFactory::Traits{tr("Sketch"),          tr("Draw a path for one actor; the others react"),
                                   themed_icon("sketch"), Qt::Key_S,
                                   Qt::CrossCursor,       10};
    }

    explicit SketchTool(Session& session) : session_(session) {}

    QString hint() const override;
    void fill_options(QToolBar& bar) override;
    void activate() override;
    void hover(const Pointer& pointer) override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void abandon() override;
    void paint(Canvas& canvas) const override;

private:
    /// Without a drag it is a click, which adds a point unless it was on an actor.
    struct Stroke {
        std::vector<Vec2> points;
        bool from_actor = false;
    };
    struct Bend {
        std::size_t index = 0;
        Vec2 grabbed;
        std::vector<Vec2> points;
    };

    std::optional<DirectionRef> edited() const;
    const Sketch* sketch() const;
    DirectionTarget target() const;
    Actor actor_at_start() const;
    std::vector<std::size_t> handles(double metres_per_pixel) const;
    std::optional<std::size_t> handle_at(const Pointer& pointer) const;
    Stroke stroke_from(const Figure& figure) const;
    void follow(const Pointer& pointer);
    std::optional<Sketch> drafted() const;
    Sketch timed_alike(Sketch changed) const;
    void add_point(Vec2 point);
    void remove_point(std::size_t index);
    void retime();
    void load();
    void direct(const QString& title, const Direction& direction);

    Session& session_;
    TimingOptions* timing_ = nullptr;
    bool starts_at_playhead_ = false;
    std::variant<std::monostate, Stroke, Bend> gesture_;
    std::optional<std::size_t> hovered_;
};

}  // namespace nearmiss::editor
