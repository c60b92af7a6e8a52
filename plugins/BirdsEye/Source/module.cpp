#include "runtime/plugin/module.h"

#include <opencv2/imgcodecs.hpp>
#include <opencv2/videoio.hpp>

#include "plugins/BirdsEye/Source/image_canvas.h"
#include "runtime/drawing/draw_road.h"
#include "runtime/drawing/draw_traffic.h"
#include "runtime/extension/renderer.h"

namespace nearmiss {
namespace {

constexpr int image_width = 1440;
constexpr int image_height = 1080;

/// The frames of one scenario, all from the same viewpoint.
class Film {
public:
    explicit Film(const Scenario& scenario)
        : scenario_(scenario),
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
        for (const Actor& actor : scenario_.actors) {
            if (const auto* sketch = std::get_if<Sketch>(&actor.direction))
                draw_sketch(canvas, actor, *sketch);
        }
        const std::vector<Figure> figures = figures_at(scenario_, rollout_, frame);
        for (const Figure& figure : figures) {
            draw_trail(canvas, figure, frame, figure.actor->is_directed());
        }
        for (const Figure& figure : figures) draw_actor(canvas, *figure.actor, figure.state);
        draw_scale_bar(canvas);
        canvas.label(view_.world_at({image_width - 40, image_height - 16}),
                     fmt::format("{:.1f} s", time_of(frame)), palette::text);
        draw_ids(canvas, figures, ego_id);
        return image;
    }

private:
    const Scenario& scenario_;
    Rollout rollout_;
    RoadPicture road_;
    View view_;
    cv::Mat backdrop_;
};

std::string png_of(const Film& film, int frame) {
    if (frame < 0 || frame >= film.frame_count()) {
        throw Error("there is no frame {}: the rollout has frames 0 to {}", frame, film.frame_count() - 1);
    }
    std::vector<uchar> bytes;
    cv::imencode(".png", film.picture(frame), bytes);
    return {bytes.begin(), bytes.end()};
}

std::string mp4_of(const Film& film, const Progress& progress) {
    const TemporaryFolder folder;
    const std::filesystem::path file = folder / "video.mp4";
    cv::VideoWriter writer(file.string(), cv::CAP_FFMPEG, cv::VideoWriter::fourcc('a', 'v', 'c', '1'),
                           frames_per_second, {image_width, image_height});
    if (!writer.isOpened()) throw Error("OpenCV has no H.264 encoder");
    for (int frame = 0; frame < film.frame_count(); ++frame) {
        progress.report("Rendering", static_cast<double>(frame) / film.frame_count());
        writer.write(film.picture(frame));
    }
    writer.release();
    return read_file(file);
}

class BirdsEyeRenderer final : public Renderer {
public:
    std::vector<OutputFile> render(const Scenario& scenario, const RenderRequest& request,
                                   const Progress& progress) const override {
        const std::string extension = extension_of(request.file);
        if (extension == "png") return {{request.file, png_of(Film(scenario), request.frame.value_or(0))}};
        if (extension == "mp4") return {{request.file, mp4_of(Film(scenario), progress)}};
        throw Error("the style bev writes .png and .mp4 files");
    }
};

}  // namespace
}  // namespace nearmiss

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    context.add<nearmiss::Renderer, nearmiss::BirdsEyeRenderer>("bev");
}
