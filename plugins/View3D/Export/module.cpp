#include "runtime/plugin/module.h"

#include "plugins/View3D/Export/offscreen.h"
#include "plugins/View3D/Scene/world.h"
#include "runtime/io/opencv_output.h"

namespace nearmiss::view3d {
namespace {

constexpr QSize picture_size(1920, 1080), video_size(1280, 720);
constexpr int video_rate = 30;

/// A rollout through one camera.
class Recording {
public:
    Recording(const Scenario& scenario, const RenderRequest& request, QSize size, const Progress& progress)
        : rollout_(current_rollout(scenario)),
          subject_(request.rig.front().actor),
          credit_(scenario.road.credit),
          mode_(request.viewpoint.value_or(Viewpoint()).mode),
          size_(size),
          offscreen_(size, progress) {
        const auto road = std::make_shared<const RoadPicture>(scenario.road);
        world_.set(scenario, rollout_, road);
        if (!world_.problems().empty()) throw Error("{}", world_.problems().front());
        if (!request.viewpoint && !rollout_.find_track(subject_) && subject_ == ego_id)
            mode_ = CameraMode::orbit;
        const Track* track =
            mode_ == CameraMode::orbit ? nullptr : rollout_.find_track(scenario.actor(subject_).id);
        start_ = time_of(request.frame.value_or(track ? track->first_frame : 0));
        aim_ = usual_aim(mode_, world_.body_of(subject_, start_), road->extent());
        if (request.viewpoint && request.viewpoint->aim) aim_ = *request.viewpoint->aim;
        const auto first = world_.shot_at(start_, mode_, aim_, subject_);
        if (!first)
            throw Error("{} is not there at {} s; choose another time or another camera", subject_, start_);
        shot_ = *first;
    }

    int video_frames() const {
        return 1 + static_cast<int>(std::lround((time_of(rollout_.frame_count - 1) - start_) * video_rate));
    }

    /// So many seconds after its start. A camera whose actor has gone stays where it was.
    cv::Mat picture(double seconds) {
        const double time = start_ + seconds;
        shot_ = world_.shot_at(time, mode_, aim_, subject_).value_or(shot_);
        const std::string caption = fmt::format("{:.1f} s{}{}", time, credit_.empty() ? "" : "   ", credit_);
        QImage image =
            offscreen_.image_of(world_.picture_at(time, shot_, 1.0 * size_.width() / size_.height(),
                                                  mode_ == CameraMode::driver ? subject_ : ""),
                                QString::fromStdString(caption));
        return cv::Mat(image.height(), image.width(), CV_8UC3, image.bits(), image.bytesPerLine()).clone();
    }

private:
    Rollout rollout_;
    std::string subject_;
    std::string credit_;
    CameraMode mode_;
    QSize size_;
    Offscreen offscreen_;
    World world_;
    double start_ = 0;
    Aim aim_;
    Shot shot_;
};

class SceneRenderer final : public Renderer {
public:
    std::vector<OutputFile> render(const Scenario& scenario, const RenderRequest& request,
                                   const Progress& progress) const override {
        if (request.rig != std::vector{Mount{.actor = request.rig.front().actor}} || request.clips ||
            request.every_frame)
            throw Error("the style 3d has no rig, clips or frames; wan and cosmos do");
        const std::string extension = extension_of(request.file);
        if (extension == "png")
            return {{request.file,
                     encoded(Recording(scenario, request, picture_size, progress).picture(0), ".png")}};
        if (extension != "mp4") throw Error("the style 3d writes .png and .mp4 files");
        Recording recording(scenario, request, video_size, progress);
        const auto picture = [&](int frame) { return recording.picture(1.0 * frame / video_rate); };
        return {{request.file, video_of(recording.video_frames(), video_rate,
                                        {video_size.width(), video_size.height()}, picture, progress)}};
    }
};

}  // namespace
}  // namespace nearmiss::view3d

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    context.add<nearmiss::Renderer, nearmiss::view3d::SceneRenderer>("3d");
}
