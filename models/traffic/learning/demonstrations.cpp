#include "models/traffic/learning/demonstrations.h"

#include <algorithm>

#include "models/traffic/learning/log_labels.h"
#include "runtime/core/error.h"

namespace nearmiss::traffic {
namespace {

/// A row needs this much of the log after it.
constexpr int label_frames = 10;
constexpr int most_rows_per_instant = 12;
constexpr double standstill = 0.1;

void push_sideways(Body& body, const Limits& limits, bool on_foot, Random& random) {
    const double scale = random.chance(0.2) ? 4 : 1;
    const double speed = preview_speed(body.state, limits);
    body.state.position = body.state.pose() * Vec2{0, random.normal(0, on_foot ? 0.15 : 0.25) * scale};
    body.state.heading += random.normal(0, 0.3 / speed) * scale;
    body.effect.curvature += random.normal(0, 0.06) * scale * limits.curvature_at(speed);
}

double pushed_speed(double speed, Random& random) {
    const double kind = random.uniform();
    if (kind < 0.08) return 0;
    if (kind < 0.25) return speed * random.uniform();
    if (kind < 0.4) return speed * random.uniform(1, 1.5) + random.uniform(0, std::min(speed, 2.0));
    return std::max(0.0, speed + random.normal(0, 0.06 * speed));
}

/// Moves `agent` off the log, or not.
void pose_task(Agent& agent, const LoggedDrive& drive, int frame, Random& random) {
    const Limits limits = agent.limits();
    const auto [line, s] = line_to_follow(agent, drive, frame);
    Body body = agent.body;
    if (line == &drive.path()) body.state.heading = line->heading_at(s);
    body.effect.curvature = line->curvature_at(s, preview_speed(body.state, limits) / 2);
    if (!agent.route.legs.empty() && random.chance(0.6))
        push_sideways(body, limits, goes_on_foot(agent.type), random);
    if (random.chance(0.4)) body.state.speed = pushed_speed(body.state.speed, random);
    const double tightest = limits.curvature_at(body.state.speed);
    body.effect.curvature = std::clamp(body.effect.curvature, -tightest, tightest);
    agent.move_to(body);
}

/// Standing in a queue is common and teaches little. Vehicles off the lanes are not driven by the model.
bool is_worth_a_row(const Agent& agent, const Track& track, int frame, Random& random) {
    if (agent.route.legs.empty() && !goes_on_foot(agent.type)) return false;
    const bool stands =
        track.at(frame)->speed < standstill && track.at(frame + label_frames)->speed < standstill;
    return random.chance(stands ? 0.3 : goes_on_foot(agent.type) ? 0.4 : 1);
}

}  // namespace

bool teaches(const Recording& recording, int actor, int frame) {
    const Track& track = recording.episode.tracks[actor];
    return track.at(frame) && track.at(frame + label_frames) && !recording.is_hazard(actor) &&
           recording.episode.actors[actor].type <= ActorType::pedestrian && track.at(frame)->speed >= 0;
}

void hide_signs(std::vector<Agent>& agents, Random random) {
    const bool hides_limits = random.chance(0.3);
    const bool hides_priority = random.chance(0.25);
    for (Agent& agent : agents) {
        if (hides_limits) agent.speed_limit.reset();
        if (hides_priority && agent.stop && agent.stop->control == Control::give_way) agent.stop.reset();
    }
}

Demonstrations::Demonstrations(const Library& library, double recorded_share)
    : library_(library), recorded_share_(recorded_share) {
    for (int index = 0; index < std::ssize(library.recordings); ++index) {
        const Recording& recording = library.recordings[index];
        const Episode& episode = recording.episode;
        drives_.push_back(drives_of(*recording.map, episode.actors, episode.tracks));
        for (int frame = 0; frame < episode.frame_count; frame += token_frames) {
            bool any = false;
            for (int actor = 0; actor < std::ssize(episode.actors); ++actor)
                any |= teaches(recording, actor, frame);
            if (any) (recording.recorded ? recorded_ : simulated_).push_back({index, frame});
        }
    }
    if (recorded_.empty() && simulated_.empty())
        throw Error("the corpus has no track that is long enough to learn from");
}

Demonstrations::Instant Demonstrations::any_instant(Random& random) const {
    const bool real = simulated_.empty() || (!recorded_.empty() && random.chance(recorded_share_));
    return random.pick(real ? recorded_ : simulated_);
}

Observations Demonstrations::lesson(int rows, Random& random) const {
    Observations lesson;
    for (int attempt = 0; lesson.rows() < rows; ++attempt) {
        if (attempt > 100 * rows + 1000) throw Error("hardly any of the corpus's traffic is on its lanes");
        add_rows(any_instant(random), std::min(most_rows_per_instant, rows - lesson.rows()), random, lesson);
    }
    return lesson;
}

void Demonstrations::add_rows(const Instant& instant, int rows, Random& random, Observations& lesson) const {
    const auto [index, frame] = instant;
    const Recording& recording = library_.recordings[index];
    const Episode& episode = recording.episode;
    const std::vector<LoggedDrive>& drives = drives_[index];
    const std::vector<Lamp> lamps = lamps_of(episode.signals);
    std::vector<Agent> agents;
    std::vector<int> actors;
    std::vector<int> selves;
    for (int actor = 0; actor < std::ssize(drives); ++actor) {
        if (!episode.tracks[actor].at(frame)) continue;
        agents.push_back(drives[actor].agent_at(frame, lamps));
        if (teaches(recording, actor, frame) &&
            is_worth_a_row(agents.back(), episode.tracks[actor], frame, random)) {
            selves.push_back(static_cast<int>(actors.size()));
        }
        actors.push_back(actor);
    }
    hide_signs(agents, Random(random.next()));
    random.shuffle(selves);
    selves.resize(std::min<std::size_t>(selves.size(), rows));

    std::vector<Agent> subjects;
    for (const int self : selves) {
        Agent& subject = subjects.emplace_back(agents[self]);
        pose_task(subject, drives[actors[self]], frame, random);
        lesson.labels.push_back(label_from_log(subject, drives[actors[self]], frame));
    }
    const auto encounters = encounters_of(subjects, selves, agents);
    for (std::size_t i = 0; i < subjects.size(); ++i)
        lesson.add(*recording.map, subjects[i], encounters[i], agents);
}

}  // namespace nearmiss::traffic
