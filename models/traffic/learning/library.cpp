#include "models/traffic/learning/library.h"

#include "runtime/core/error.h"
#include "runtime/core/files.h"
#include "runtime/core/random.h"

namespace nearmiss::traffic {

Library read_library(const std::filesystem::path& work, Split split) {
    const std::filesystem::path file = work / traffic_corpus_name;
    Library library;
    for (Site& site : read_traffic_corpus(file)) {
        if (site.split != split || site.episodes.empty()) continue;
        const auto map = std::make_shared<const RoadMap>(std::move(site.lanes));
        for (Episode& episode : site.episodes) {
            library.recordings.push_back({map, site.place, site.recorded, std::move(episode)});
        }
    }
    if (library.recordings.empty())
        throw Error("{}: has no traffic in its {} split", file.string(), name_of(split));
    library.hash = fmt::format("{:016x}", stable_hash(read_file(file)));
    return library;
}

Excerpt excerpt_of(const Episode& episode, int first_frame, int frames) {
    Excerpt excerpt{.log = {.frame_count = frames + 1}};
    for (std::size_t i = 0; i < episode.actors.size(); ++i) {
        const Track& track = episode.tracks[i];
        const ActorState* start = track.at(first_frame);
        if (!start) continue;
        const Actor& actor = episode.actors[i];
        excerpt.actors.push_back({actor.id, actor.type, actor.size, 0, *start});
        const int count = std::min(frames + 1, track.end_frame() - first_frame);
        excerpt.log.tracks.push_back({actor.id, track.driver, 0, {start, start + count}});
    }
    for (const SignalProgram& program : episode.signals) {
        std::vector<Phase> phases;
        for (int frame = first_frame; frame <= first_frame + frames; ++frame) {
            const Light light = program.light_at(frame);
            if (phases.empty() || phases.back().light != light) phases.push_back({light, 0});
            ++phases.back().frames;
        }
        excerpt.signals.push_back({program.signal, std::move(phases)});
    }
    return excerpt;
}

}  // namespace nearmiss::traffic
