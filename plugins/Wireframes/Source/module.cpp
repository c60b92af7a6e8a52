#include "runtime/plugin/module.h"

#include "plugins/Wireframes/Source/sidecars.h"
#include "runtime/extension/renderer.h"
#include "runtime/io/opencv_output.h"

namespace nearmiss {
namespace {

namespace fs = std::filesystem;

/// All are held in memory until they are written.
constexpr std::size_t most_frames = 40'000;

/// The style whose video model takes a first frame.
constexpr std::string_view vace_style = "wan";

cv::Mat picture_of(const Film& film, double time) {
    cv::Mat image = cv::Mat::zeros(film.lens().height, film.lens().width, CV_8UC3);
    cv::Mat layer = image.clone();
    const std::vector<Streak> streaks = film.streaks_at(time);
    for (std::size_t i = 0; i < streaks.size(); ++i) {
        draw(layer, streaks[i]);
        if (i + 1 < streaks.size() && streaks[i + 1].layer == streaks[i].layer) continue;
        cv::max(image, layer, image);
        layer.setTo(0);
    }
    return image;
}

cv::Mat photo_through(const Photo& photo, const Lens& lens) {
    const double scale = lens.focal.x / photo.lens.focal.x;
    const Vec2 shift = lens.centre - scale * photo.lens.centre;
    cv::Mat image = decoded(photo.jpeg);
    if (image.empty()) throw Error("the scenario's photo is damaged");
    if (scale < 1) cv::GaussianBlur(image, image, {}, 0.4 / scale);
    cv::warpAffine(image, image, cv::Matx23d(scale, 0, shift.x, 0, scale, shift.y), {lens.width, lens.height},
                   cv::INTER_CUBIC, cv::BORDER_REPLICATE);
    return image;
}

/// A video model would take it for part of this render.
void refuse_leftover(const fs::path& file) {
    if (fs::exists(file))
        throw Error("{} is left from another render; remove it, or choose another name",
                    file.filename().string());
}

class WireframeRenderer final : public Renderer {
public:
    explicit WireframeRenderer(const FilmStyle& style) : style_(style) {}

    std::vector<OutputFile> render(const Scenario& scenario, const RenderRequest& request,
                                   const Progress& progress) const override {
        const std::string extension = extension_of(request.file);
        if (extension != "png" && extension != "mp4")
            throw Error("the style {} writes .png and .mp4 files", style_.name);
        const Rollout rollout = current_rollout(scenario);
        const bool is_still = extension == "png" && !request.every_frame && !request.clips;
        std::vector<OutputFile> files;
        for (const Mount& mount : request.rig) {
            const Film film(scenario, rollout, style_, mount);
            const auto clips =
                clips_of(rollout.find_track(mount.actor), request, is_still ? 1 : style_.frames);
            fs::path base = request.file.parent_path() / request.file.stem();
            if (!mount.name.empty()) base += "-" + mount.name;
            if (request.clips)
                refuse_leftover(fs::path(base) += fmt::format("-{:02}.labels.json", clips.size() + 1));
            for (const std::vector<double>& times : clips) {
                fs::path stem = base;
                if (request.clips) stem += fmt::format("-{:02}", &times - clips.data() + 1);
                const auto beside = [&](const std::string& ending) { return fs::path(stem) += ending; };
                const auto picture = [&](int frame) { return picture_of(film, times[frame]); };
                const auto video = [&](const std::function<cv::Mat(int)>& frames) {
                    return video_of(style_.frames, style_.rate, {style_.width, style_.height}, frames,
                                    progress);
                };
                if (extension == "mp4") files.push_back({beside(".mp4"), video(picture)});
                for (int frame = 0; extension == "png" && frame < std::ssize(times); ++frame) {
                    progress.report("Rendering", 1.0 * frame / style_.frames);
                    files.push_back({is_still ? beside(".png") : stem / fmt::format("{:04}.png", frame),
                                     encoded(picture(frame), ".png")});
                }
                // A still may be taken beside a clip of the same name.
                const std::string kind = is_still ? ".still" : "";
                files.push_back(
                    {beside(kind + ".caption.txt"), caption_of(scenario, film, mount, times.front())});
                files.push_back({beside(kind + ".labels.json"),
                                 labels_of(scenario, film, style_, times)
                                         .dump(-1, ' ', false, Json::error_handler_t::replace) +
                                     '\n'});
                const bool starts_on_photo = film.continues_photo() && times.front() == 0;
                const cv::Mat photo =
                    starts_on_photo ? photo_through(*scenario.photo, film.lens()) : cv::Mat();
                if (starts_on_photo) {
                    files.push_back({beside(kind + ".first.png"), encoded(photo, ".png")});
                } else {
                    refuse_leftover(beside(kind + ".first.png"));
                }
                if (extension != "mp4") continue;
                if (starts_on_photo && style_.name == vace_style) {
                    // VACE keeps the frames whose mask is black, and makes the others after the source.
                    const auto source = [&](int frame) { return frame == 0 ? photo : picture(frame); };
                    const auto mask = [&](int frame) {
                        return cv::Mat(photo.size(), CV_8UC3, cv::Scalar::all(frame == 0 ? 0 : 255));
                    };
                    files.push_back({beside(".source.mp4"), video(source)});
                    files.push_back({beside(".mask.mp4"), video(mask)});
                } else {
                    refuse_leftover(beside(".source.mp4"));
                    refuse_leftover(beside(".mask.mp4"));
                }
            }
        }
        return files;
    }

private:
    /// The times of each clip's frames. One starts with the last frame of the one before, and the last as
    /// much earlier as it takes to end with the track.
    std::vector<std::vector<double>> clips_of(const Track* track, const RenderRequest& request,
                                              int frames) const {
        if (!track) throw Error("the camera's actor never appears in the rollout");
        const double from = time_of(request.frame.value_or(track->first_frame));
        const double end = time_of(track->end_frame() - 1);
        const int spare = static_cast<int>(std::floor((end - from) * style_.rate + 1e-6)) - (frames - 1);
        if (from < time_of(track->first_frame) || spare < 0) {
            throw Error(
                "{} is there from {} to {} s, and a {} {} needs {} to {} s; simulate for longer, or choose "
                "another time",
                track->actor, time_of(track->first_frame), end, style_.name, frames == 1 ? "picture" : "clip",
                from, from + (frames - 1.0) / style_.rate);
        }
        if (request.clips && (spare + frames) * request.rig.size() > most_frames)
            throw Error("that would be more than {} frames", most_frames);
        std::vector<std::vector<double>> clips;
        for (int first = 0;; first = std::min(first + frames - 1, spare)) {
            std::vector<double>& times = clips.emplace_back();
            for (int frame = 0; frame < frames; ++frame)
                times.push_back(from + 1.0 * (first + frame) / style_.rate);
            if (!request.clips || first == spare) return clips;
        }
    }

    FilmStyle style_;
};

}  // namespace
}  // namespace nearmiss

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    using namespace nearmiss;
    for (const FilmStyle& style : film_styles)
        context.add<Renderer, WireframeRenderer>(std::string(style.name), style);
}
