#include <set>

#include "models/scene/layout/places.h"
#include "models/scene/training.h"
#include "plugins/Dashcam/Source/jobs.h"
#include "plugins/Dashcam/Source/seeing/eyes.h"
#include "runtime/core/files.h"
#include "runtime/scenario/scenario_file.h"

namespace nearmiss::dashcam {
namespace {

using namespace scene;

PhotoExample paired(Eyes& eyes, const Scenario& scenario, const Progress& progress) {
    const LaneGraph graph = lane_graph_of(scenario.road);
    const bool keeps_left = graph.side == DrivingSide::left;
    const Sight sight = eyes.look_at(*scenario.photo, progress);
    // The disc lies a little behind, so that its lanes pass under the camera.
    const Pose disc{{scene_radius - 8, 0}};
    Scene scene = moved({cropped(graph, {disc, 0, keeps_left})}, camera_in_crop * disc);
    const std::vector<Place> places = places_of(graph);
    if (scene.graph.lanes.empty() || places.empty()) throw Error("has no driving lane ahead of its camera");
    std::ranges::stable_sort(scene.graph.lanes, {}, [](const GraphLane& lane) {
        return std::pair(lane.in_junction, middle_of(lane).y);
    });
    for (Actor actor : scenario.actors) {
        if (actor.id == ego_id || !sight.photo.faces(actor.start.position) ||
            norm(actor.start.position) > photo_range || scene.actors.size() == max_scene_actors)
            continue;
        actor.start = Frame{inverse(camera_in_crop), 0, keeps_left}.to_scene(actor.start);
        scene.actors.push_back(actor);
    }
    Facts facts = std::ranges::min(places, {}, [](const Place& place) {
                      return distance(place.pose.position, {25, 0}) - 2 * place.radius;
                  }).facts;
    return {{.rows = rows_of(scene),
             .facts = in_right_hand_traffic(facts),
             .crop = CropType::forward_from_camera},
            cues_of(keeps_left ? mirrored(sight.evidence) : sight.evidence)};
}

}  // namespace

Json train_on_photos(const Job& job, const Progress& progress) {
    namespace fs = std::filesystem;
    const fs::path folder = job.recipe.at("photos").get<std::string>();
    if (!fs::is_directory(folder))
        throw Error("name a folder of .nearmiss files with photos: --set photos=FOLDER");
    Eyes eyes(job.device, progress);
    std::vector<PhotoExample> examples;
    for (const fs::path& file : std::set<fs::path>(fs::recursive_directory_iterator(folder), {})) {
        if (extension_of(file) != scenario_extension) continue;
        naming_file(file, [&] {
            const Scenario scenario = decode_scenario(read_file(file));
            validate(scenario);
            if (scenario.photo) examples.push_back(paired(eyes, scenario, progress));
        });
    }
    if (examples.empty()) throw Error("{}: holds no .nearmiss file with a photo", folder.string());
    return train_image(job, examples, progress);
}

}  // namespace nearmiss::dashcam
