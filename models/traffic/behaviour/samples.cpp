#include "models/traffic/behaviour/samples.h"

#include "models/traffic/learning/made_sketches.h"
#include "models/traffic/view/onlooker.h"
#include "runtime/scenario/behaviour.h"

namespace nearmiss::traffic {

std::vector<Stretch> moving_stretches(const Library& library, int count, Random& random) {
    constexpr int stride = 4 * token_frames;
    std::vector<Stretch> stretches;
    for (int index = 0; index < std::ssize(library.recordings); ++index) {
        const Episode& episode = library.recordings[index].episode;
        for (int actor = 0; actor < std::ssize(episode.actors); ++actor) {
            const Track& track = episode.tracks[actor];
            for (int frame = 0; frame + behaviour_frames < track.end_frame(); frame += stride) {
                if (track.at(frame) &&
                    distance(track.at(frame)->position, track.at(frame + behaviour_frames)->position) > 2)
                    stretches.push_back({index, actor, frame});
            }
        }
    }
    random.shuffle(stretches);
    stretches.resize(std::min<std::size_t>(stretches.size(), count));
    std::ranges::sort(stretches, {},
                      [](const Stretch& each) { return std::tuple(each.recording, each.frame, each.actor); });
    return stretches;
}

MotionSamples motion_samples(const Job& job, Split split, int count, const Progress& progress) {
    constexpr std::array made{SketchKind::cut_in, SketchKind::cut_in, SketchKind::emergency_stop,
                              SketchKind::off_the_road, SketchKind::erratic};
    const std::vector<std::filesystem::path> parts = corpus_parts(job.work);
    Random random(job.seed);
    MotionSamples samples;
    for (const std::filesystem::path& part : parts) {
        const Library library = read_library(part, split);
        for (const auto& [index, actor, frame] :
             moving_stretches(library, 1 + count / static_cast<int>(parts.size()), random)) {
            progress.report("Gathering motions", static_cast<double>(samples.motions.size()) / count);
            const Recording& recording = library.recordings[index];
            const Excerpt excerpt = excerpt_of(recording.episode, frame, behaviour_frames);
            const Actor& mover =
                *std::ranges::find(excerpt.actors, recording.episode.actors[actor].id, &Actor::id);
            Track track = *excerpt.log.find_track(mover.id);
            const std::vector<float> view = onlookers_view(*recording.map, excerpt.actors, excerpt.log.tracks,
                                                           excerpt.signals, mover.id, 0)
                                                .own;
            samples.views.insert(samples.views.end(), view.begin(), view.end());
            if (random.chance(0.15)) {
                const std::vector<Vec2> positions =
                    positions_for(random.pick(made), mover, track, random.chance(0.5) ? 1 : -1, random);
                for (std::size_t i = 1; i < positions.size(); ++i) track.states[i].position = positions[i];
            }
            Motion& motion = samples.motions.emplace_back(motion_of(track, 0));
            if (mover.start.speed < 0.5 && norm(motion.back()) < 25 && random.chance(0.1)) {
                for (Vec2& point : motion) point.x = -point.x;  // In reverse.
            }
        }
    }
    if (samples.motions.empty()) throw Error("the corpus has no track that moves for 8 s");
    return samples;
}

}  // namespace nearmiss::traffic
