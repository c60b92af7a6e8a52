#include <set>
#include <sstream>

#include "models/scene/photo/made_photos.h"
#include "plugins/Dashcam/Source/jobs.h"
#include "plugins/Dashcam/Source/scene/photo_scene.h"
#include "plugins/Dashcam/Source/seeing/calibration.h"
#include "plugins/Dashcam/Source/seeing/loading.h"
#include "runtime/app/files.h"
#include "runtime/app/simulate.h"

namespace nearmiss::dashcam {
namespace {

namespace fs = std::filesystem;

constexpr double range = 40;

struct Label {
    Vec2 position;
    bool is_clear = false;
};

std::vector<Label> vehicles_in(const fs::path& file, double camera_aside) {
    std::vector<Label> labels;
    std::istringstream lines(naming_file(file, [&] { return read_file(file); }));
    std::array<double, 14> values{};
    for (std::string type; lines >> type;) {
        for (double& value : values) lines >> value;
        if (!lines) throw Error("{}: a line does not have KITTI's 15 values", file.string());
        if (type == "Car" || type == "Van" || type == "Truck")
            labels.push_back({{values[12], -values[10] - camera_aside}, values[0] <= 0.3 && values[1] <= 1});
    }
    return labels;
}

class Score {
public:
    void add(const std::vector<Actor>& actors, const std::vector<Label>& labels, const Photo& photo) {
        std::vector<Vec2> made;
        for (const Actor& actor : actors) {
            if (actor.id != ego_id && actor.type <= ActorType::bus) made.push_back(actor.start.position);
        }
        std::ranges::sort(made, {}, norm);
        std::vector<Vec2> free = made;
        for (const Label& label : labels) {
            if (norm(label.position) > range) continue;
            ++real_;
            if (!label.is_clear) continue;
            ++clear_;
            found_ += take_nearest(free, label.position, 2);
        }
        std::erase_if(made, [&](Vec2 point) { return norm(point) > range || !photo.faces(point); });
        for (const Vec2 point : made) {
            ++made_;
            right_ += std::ranges::any_of(
                labels, [&](const Label& label) { return distance(label.position, point) <= 3; });
        }
        for (int metres = 1; metres <= 3; ++metres) {
            std::vector<Vec2> real;
            for (const Label& label : labels) {
                if (norm(label.position) <= range) real.push_back(label.position);
            }
            for (const Vec2 point : made)
                hits_[metres - 1].emplace(norm(point), take_nearest(real, point, metres));
        }
    }

    Json row(const std::string& name) const {
        const auto share = [](int part, int whole) {
            return fmt::format("{}/{} ({:.0f}%)", part, whole, 100.0 * part / std::max(whole, 1));
        };
        Json row{{"scenes", name},
                 {"clear vehicles found", share(found_, clear_)},
                 {"generated that are real", share(right_, made_)}};
        for (int metres = 1; metres <= 3; ++metres) {
            double sum = 0;
            for (int hits = 0, tries = 0; const auto& [away, hit] : hits_[metres - 1]) {
                ++tries;
                if (hit) sum += 1.0 * ++hits / tries;
            }
            row[fmt::format("AP {} m", metres)] = fmt::format("{:.1f}", 100 * sum / std::max(real_, 1));
        }
        return row;
    }

private:
    static bool take_nearest(std::vector<Vec2>& points, Vec2 to, double within) {
        const auto nearest =
            std::ranges::min_element(points, {}, [&](Vec2 point) { return distance(point, to); });
        if (nearest == points.end() || distance(*nearest, to) > within) return false;
        points.erase(nearest);
        return true;
    }

    int real_ = 0, clear_ = 0, found_ = 0, made_ = 0, right_ = 0;
    /// Within 1, 2 and 3 m. The nearest first, since scenes give no confidences.
    std::array<std::multimap<double, bool>, 3> hits_;
};

/// With nothing held, and nothing fitted afterwards.
std::vector<Actor> raw_actors(const scene::SceneModel& model, const scene::Cues* cues, int count,
                              Random random) {
    const scene::Facts facts = cues ? model.read(*cues, {}, 1, random).front()
                                    : scene::completed({.layout = scene::Layout::road}, random);
    const scene::SceneOrder order{.facts = facts,
                                  .show_facts = cues != nullptr,
                                  .crop = scene::CropType::forward_from_camera,
                                  .actor_count = count,
                                  .cues = cues};
    return scene::moved(model.sample({order}, random, {}).front(), inverse(scene::camera_in_crop)).actors;
}

}  // namespace

Json evaluate_images(PluginHost& host, const Job& job, const Progress& progress) {
    constexpr int usual_count = 4;
    const fs::path folder = job.required_data() / job.recipe.at("photos").get<std::string>();
    const fs::path keep = job.recipe.at("keep").get<std::string>();
    const auto part = job.recipe.at("part").get<std::string>();
    if (part != "all" && part != "development" && part != "heldout")
        throw Error("\"part\" is all, development or heldout");
    const std::set<fs::path> files(fs::directory_iterator(folder / "image"), {});
    const scene::Models models(job.weights, job.device, progress);
    Eyes eyes(job.device, progress);
    const Progress quiet{.stop = progress.stop};
    const double height = job.recipe.at("camera_height");

    Score all, heldout, diffusion, unconditioned, by_fov, uncalibrated;
    int count = 0;
    for (std::size_t index = 0; const fs::path& file : files) {
        progress.report("Evaluating photos", static_cast<double>(index) / static_cast<double>(files.size()));
        const bool is_heldout = index++ % 2 == 1;
        if (part == (is_heldout ? "development" : "heldout")) continue;
        ++count;
        const fs::path calibration = folder / "calib" / file.stem() += ".txt";
        const Sight sight = eyes.look_at(
            photo_for({.file = file, .calibration = calibration, .camera_height = height}), quiet);
        const Photo& photo = sight.photo;
        const std::vector<Label> labels =
            vehicles_in(folder / "label" / file.stem() += ".txt",
                        read_calibration(calibration, photo.lens.width, photo.lens.height).aside);
        const Scenario shipped = scene_of(models, sight, {.seed = job.seed}, quiet);
        const scene::Cues cues = cues_of(sight.evidence);
        const Random random = Random(job.seed).keyed(index);
        all.add(shipped.actors, labels, photo);
        if (is_heldout) heldout.add(shipped.actors, labels, photo);
        diffusion.add(raw_actors(models.scene, &cues, models.scene.actors_in(cues), random), labels, photo);
        unconditioned.add(raw_actors(models.scene, nullptr, usual_count, random), labels, photo);
        by_fov.add(
            eyes.look_at(photo_for({.file = file, .fov = photo.lens.fov(), .camera_height = height}), quiet)
                .evidence.actors,
            labels, photo);
        uncalibrated.add(eyes.look_at(photo_for({.file = file}), quiet).evidence.actors, labels, photo);
        if (!keep.empty())
            save_scenario(host, simulate(host, shipped, {.seed = job.seed, .device = job.device}, quiet),
                          keep / file.stem() += ".nearmiss");
    }
    return {{"photos", count},
            {"vehicles",
             {all.row("shipped"), heldout.row("shipped, held-out half"), diffusion.row("diffusion alone"),
              unconditioned.row("no conditioning"), by_fov.row("seen, by field of view and height"),
              uncalibrated.row("seen, with no calibration")}}};
}

}  // namespace nearmiss::dashcam
