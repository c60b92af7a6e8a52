#include "models/traffic/learning/library.h"

#include "runtime/core/error.h"
#include "runtime/core/files.h"
#include "runtime/core/random.h"

namespace nearmiss::traffic {

std::vector<std::filesystem::path> corpus_parts(const std::filesystem::path& work) {
    std::vector<std::filesystem::path> parts;
    std::error_code absent;
    for (const std::filesystem::path& file :
         std::filesystem::directory_iterator(work / own_corpus_folder, absent)) {
        if (file.extension() == ".corpus") parts.push_back(file);
    }
    std::ranges::sort(parts);
    if (parts.empty()) return {work / traffic_corpus_name};
    if (std::filesystem::exists(work / traffic_corpus_name))
        throw Error("{}: holds two traffic corpora; give each a --work FOLDER of its own", work.string());
    return parts;
}

std::string corpus_hash(const std::filesystem::path& work) {
    const std::vector<std::filesystem::path> parts = corpus_parts(work);
    // Of many parts, each is named by a hash of its logs.
    std::string identity = naming_file(parts.front(), [&] { return read_file(parts.front()); });
    for (const std::filesystem::path& part : parts) identity += part.filename().string();
    return fmt::format("{:016x}", stable_hash(identity));
}

Library share_of_corpus(const std::filesystem::path& work, double share, std::uint64_t seed) {
    constexpr std::size_t most_scenes = 5000;
    if (!(share > 0 && share <= 1))
        throw Error("the share of the scenes is above 0 and at most 1, not {}", share);
    const std::vector<std::filesystem::path> parts = corpus_parts(work);
    Library chosen;
    Random random(seed);
    for (const std::filesystem::path& part : parts) {
        std::vector<Recording> recordings = read_library(part, Split::train).recordings;
        const auto wanted = std::clamp<std::size_t>(
            static_cast<std::size_t>(share * recordings.size() * parts.size()), 1, most_scenes);
        random.shuffle(recordings);
        std::ranges::move(recordings, std::back_inserter(chosen.recordings));
        if (chosen.recordings.size() < wanted) continue;
        chosen.recordings.resize(wanted);
        break;
    }
    return chosen;
}

Library read_library(const std::filesystem::path& file, Split split) {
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
