#include "plugins/Corpus/Source/sumo/simulation.h"

#include "plugins/Corpus/Source/sumo/demand.h"
#include "plugins/Corpus/Source/sumo/tools.h"
#include "plugins/Corpus/Source/traffic/episodes.h"
#include "plugins/Corpus/Source/traffic/tracks.h"
#include "runtime/core/files.h"

namespace nearmiss::corpus {
namespace {

constexpr int frames_per_step = 2;
constexpr int warm_up_frames = 300;
/// Recorded before and after the frames that are kept, for the smoothing to reach into.
constexpr int spare_frames = 20;

struct Recording {
    int first_frame = 0;
    RawTrack track;
};

void record(Recording& recording, pugi::xml_node sample, int frame) {
    RawTrack& track = recording.track;
    const Vec2 point{number_of(sample, "x"), number_of(sample, "y")};
    const double z = number_of(sample, "z");
    if (track.points.empty()) {
        // SUMO's angles are degrees clockwise from north.
        recording = {frame, {{point}, {z}, pi / 2 - number_of(sample, "angle") * pi / 180}};
        return;
    }
    for (int left = frame + 1 - recording.first_frame - static_cast<int>(track.points.size()); left > 0;
         --left) {
        track.points.push_back(lerp(track.points.back(), point, 1.0 / left));
        track.z.push_back(std::lerp(track.z.back(), z, 1.0 / left));
    }
}

std::map<std::string, Recording> read_recordings(const std::filesystem::path& file) {
    std::map<std::string, Recording> recordings;
    const pugi::xml_document document = load_xml(file);
    for (const pugi::xml_node step : document.child("fcd-export").children("timestep")) {
        const int frame = frame_nearest(number_of(step, "time"));
        for (const pugi::xml_node sample : step.children())
            record(recordings[sample.attribute("id").value()], sample, frame);
    }
    return recordings;
}

std::map<std::string, Recording> run_sumo(const Network& network, const Demand& demand, int end_frame,
                                          Random random) {
    const TemporaryFolder folder;
    save_routes(demand, folder / "routes.xml");
    const std::vector<std::pair<std::string, std::string>> options{
        {"--net-file", network.file},
        {"--route-files", folder / "routes.xml"},
        {"--fcd-output", folder / "tracks.xml"},
        {"--fcd-output.attributes", "x,y,z,angle"},
        {"--precision", "3"},
        {"--device.fcd.begin", fmt::to_string(time_of(warm_up_frames - spare_frames))},
        {"--end", fmt::to_string(time_of(end_frame))},
        {"--seed", fmt::to_string(random.integer(0, 1'000'000))},
        {"--step-length", fmt::to_string(time_of(frames_per_step))},
        {"--step-method.ballistic", "true"},
        {"--lanechange.duration", "3.5"},
        {"--time-to-teleport", "-1"},
        {"--collision.action", "none"},
        {"--max-depart-delay", "4"},
        {"--pedestrian.striping.dawdling", "0.05"},
        {"--ignore-route-errors", "true"},
        {"--xml-validation.routes", "never"},
        {"--no-step-log", "true"}};
    std::vector<std::string> command{"sumo"};
    for (const auto& [name, value] : options) command.insert(command.end(), {name, value});
    run_sumo_tool(std::move(command));
    return read_recordings(folder / "tracks.xml");
}

}  // namespace

std::vector<Episode> simulate_sites(const Network& network, std::span<const Disc> sites, int frame_count,
                                    Random random) {
    const int end_frame = warm_up_frames + frame_count + spare_frames;
    Demand demand;
    for (int i = 0; i < std::ssize(sites); ++i) {
        add_traffic(demand, network, i, {sites[i].centre, sites[i].radius + site_margin}, time_of(end_frame),
                    random.keyed(i));
    }

    std::vector<Episode> episodes(sites.size(), {.frame_count = end_frame, .signals = network.signals});
    for (auto& [id, recording] : run_sumo(network, demand, end_frame, random)) {
        const Traveller& traveller = demand.travellers.at(id);
        const Actor& actor = traveller.actor;
        // SUMO gives the middle of a vehicle's front bumper.
        recording.track.setback = actor.type == ActorType::pedestrian ? 0 : actor.size.length / 2;
        add_actor(episodes[traveller.site], actor,
                  {.driver = "SUMO",
                   .first_frame = recording.first_frame,
                   .states = smooth_states(recording.track, actor.type)},
                  traveller.hazard);
    }
    for (Episode& episode : episodes) episode = excerpt(episode, warm_up_frames, frame_count);
    return episodes;
}

}  // namespace nearmiss::corpus
