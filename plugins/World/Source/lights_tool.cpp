#include "plugins/World/Source/lights_tool.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QToolBar>

#include "editor/widgets/theme.h"
#include "plugins/World/Source/light_choice.h"
#include "plugins/World/Source/world_panel.h"
#include "runtime/geometry/polyline.h"

namespace nearmiss::editor {
namespace {

/// As `program` up to `frame`, and then `light` for as long as any rollout lasts.
SignalProgram switched(const SignalProgram& program, int frame, Light light) {
    SignalProgram result{program.signal};
    const auto append = [&phases = result.phases](Light next, int frames) {
        if (phases.empty() || phases.back().light != next) phases.push_back({next, 0});
        phases.back().frames += frames;
    };
    for (int earlier = 0; earlier < frame; ++earlier) append(program.light_at(earlier), 1);
    append(light, frame_nearest(max_seconds) + 1 - frame);
    return result;
}

class LightsTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(LightsTool)

public:
    explicit LightsTool(Session& session) : session_(session) {}

    QString hint() const override {
        if (std::ranges::count(drawing().signal_posts, Control::traffic_light, &SignalPost::control) == 0) {
            return tr("This road has no traffic lights.");
        }
        return tr("Click a light or its stop line. It shows the chosen colour from the playhead on.");
    }

    void fill_options(QToolBar& bar) override {
        auto* choice = new LightChoice("light", light_);
        QObject::connect(choice, &QComboBox::currentIndexChanged, choice,
                         [this](int index) { light_ = static_cast<Light>(index); });
        bar.addWidget(choice);
    }

    void activate() override {
        session_.playback().pause();
        session_.warm_up_traffic();
    }

    void hover(const Pointer& pointer) override {
        aimed_.clear();
        double reach = 1.5 * pointer.reach();
        const auto consider = [&](const auto& part, double gap) {
            if (part.control != Control::traffic_light || gap > reach) return;
            reach = gap;
            aimed_ = part.signal;
        };
        for (const SignalPost& post : drawing().signal_posts)
            consider(post, distance(post.pose.position, pointer.position));
        for (const StopMark& mark : drawing().stop_marks) {
            consider(mark, Polyline({mark.left, mark.right}).project(pointer.position).distance);
        }
    }

    bool press(const Pointer& pointer) override {
        hover(pointer);
        return !aimed_.empty();
    }

    void release(const Pointer& pointer) override {
        if (pointer.dragged) return;
        session_.edit(tr("Switch Light"), [this](Scenario& scenario) {
            SignalProgram& program = program_of(scenario, aimed_);
            program = switched(program, session_.playback().frame(), light_);
        });
    }

    void abandon() override { aimed_.clear(); }

    void paint(Canvas& canvas) const override {
        for (const SignalPost& post : drawing().signal_posts) {
            if (post.control == Control::traffic_light)
                canvas.label(post.pose.position + Vec2{0, 10 / canvas.view().scale}, post.signal,
                             palette::text);
        }
        if (aimed_.empty()) return;
        for (const StopMark& mark : drawing().stop_marks) {
            if (mark.signal == aimed_)
                canvas.line(std::array{mark.left, mark.right}, {palette::text.faded(0.4), 12});
        }
        for (const SignalPost& post : drawing().signal_posts) {
            if (post.signal == aimed_)
                canvas.dot(post.pose.position, 11, palette::none, {palette::of(light_), 2});
        }
    }

private:
    const RoadDrawing& drawing() const { return session_.snapshot().road->drawing(); }

    Session& session_;
    Light light_ = Light::red;
    std::string aimed_;
};

}  // namespace

ToolFactory::Traits LightsToolFactory::traits() const {
    return {.title = LightsTool::tr("Lights"),
            .description = LightsTool::tr("Switch traffic lights"),
            .icon = themed_icon("lights"),
            .shortcut = Qt::Key_G,
            .order = 30};
}

std::unique_ptr<Tool> LightsToolFactory::make(Session& session) const {
    return std::make_unique<LightsTool>(session);
}

}  // namespace nearmiss::editor
