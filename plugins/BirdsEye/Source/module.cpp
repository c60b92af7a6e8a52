#include "runtime/plugin/module.h"

#include "plugins/BirdsEye/Source/image_canvas.h"
#include "runtime/extension/renderer.h"
#include "runtime/io/opencv_output.h"
#include "runtime/render/drawing/draw_credit.h"
#include "runtime/render/drawing/draw_lamps.h"
#include "runtime/render/drawing/draw_road.h"
#include "runtime/render/drawing/draw_sight.h"
#include "runtime/scenario/story/directions.h"

namespace nearmiss {
namespace {

constexpr int image_width = 1440;
constexpr int image_height = 1080;

/// The frames of one scenario, all from the same viewpoint.
class Overview {
public:
    /// Shades what `viewer` cannot see, unless that is empty.
    Overview(const Scenario& scenario, const std::string& viewer)
        : scenario_(scenario),
          viewer_(viewer.empty() ? nullptr : &scenario.actor(viewer)),
          surroundings_(viewer_ ? surroundings_of(scenario) : nullptr),
          rollout_(current_rollout(scenario)),
          road_(scenario.road),
          backdrop_(image_height, image_width, CV_8UC3, bgr_of(palette::ground)) {
        const Extent action = action_extent(scenario, rollout_);
        view_ = view_fitting(action.empty() ? road_.extent() : action, {image_width, image_height});
        ImageCanvas canvas(backdrop_, view_);
        road_.draw(canvas);
    }

    int frame_count() const { return rollout_.frame_count; }

    cv::Mat picture(int frame) const {
        cv::Mat image = backdrop_.clone();
        ImageCanvas canvas(image, view_);
        road_.draw_lights(canvas, scenario_.signals, frame);
        draw_sketches(canvas, scenario_);
        const auto directed = directed_actors(scenario_.story);
        const std::vector<Figure> figures = figures_at(scenario_, rollout_, frame);
        for (const Figure& figure : figures) {
            draw_trail(canvas, figure, frame, directed.contains(figure.actor->id));
        }
        for (const Figure& figure : figures) {
            draw_actor(canvas, *figure.actor, figure.state);
            draw_lamps(canvas, figure, frame);
        }
        if (viewer_) draw_sight(canvas, *surroundings_, scenario_.ego_equipment, figures, viewer_->id, frame);
        draw_scale_bar(canvas);
        draw_credit(canvas, scenario_.road.credit);
        canvas.label(view_.world_at({image_width - 40, image_height - 16}),
                     fmt::format("{:.1f} s", time_of(frame)), palette::text);
        draw_ids(canvas, figures, ego_id);
        return image;
    }

private:
    const Scenario& scenario_;
    const Actor* viewer_;
    std::shared_ptr<const Surroundings> surroundings_;
    Rollout rollout_;
    RoadPicture road_;
    View view_;
    cv::Mat backdrop_;
};

std::string png_of(const Overview& overview, int frame) {
    if (frame < 0 || frame >= overview.frame_count()) {
        throw Error("there is no frame {}: the rollout has frames 0 to {}", frame,
                    overview.frame_count() - 1);
    }
    return encoded(overview.picture(frame), ".png");
}

std::string mp4_of(const Overview& overview, const Progress& progress) {
    return video_of(
        overview.frame_count(), frames_per_second, {image_width, image_height},
        [&](int frame) { return overview.picture(frame); }, progress);
}

class BirdsEyeRenderer final : public Renderer {
public:
    std::vector<OutputFile> render(const Scenario& scenario, const RenderRequest& request,
                                   const Progress& progress) const override {
        if (request.rig != RenderRequest().rig || request.clips || request.every_frame)
            throw Error("the style bev has no camera, clips or frames; wan and cosmos do");
        const std::string extension = extension_of(request.file);
        if (extension == "png")
            return {{request.file, png_of(Overview(scenario, request.seen_by), request.frame.value_or(0))}};
        if (extension == "mp4")
            return {{request.file, mp4_of(Overview(scenario, request.seen_by), progress)}};
        throw Error("the style bev writes .png and .mp4 files");
    }
};

}  // namespace
}  // namespace nearmiss

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    context.add<nearmiss::Renderer, nearmiss::BirdsEyeRenderer>("bev");
}
