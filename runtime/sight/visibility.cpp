#include "runtime/sight/visibility.h"

#include <algorithm>

namespace nearmiss {

std::optional<std::size_t> FrameActors::index_of(std::string_view id) const {
    const auto found = std::ranges::find(actors, id, &Actor::id);
    return found == actors.end() ? std::nullopt : std::optional<std::size_t>(found - actors.begin());
}

void for_each_frame_of(std::string_view viewer, const Scenario& scenario, const Rollout& rollout,
                       const std::function<void(int, const FrameActors&, std::size_t)>& visit) {
    const Track* own = rollout.find_track(viewer);
    if (!own) return;
    std::map<std::string_view, const Actor*> actors;
    for (const Actor& actor : scenario.actors) actors[actor.id] = &actor;
    // A long recording has few of its tracks in any one frame, so only those are walked.
    std::multimap<int, const Track*> to_come;
    for (const Track& track : rollout.tracks) to_come.emplace(track.first_frame, &track);
    std::map<const Actor*, const Track*> present;
    FrameActors now;
    for (int frame = own->first_frame; frame < own->end_frame(); ++frame) {
        for (; !to_come.empty() && to_come.begin()->first <= frame; to_come.erase(to_come.begin()))
            present.emplace(actors.at(to_come.begin()->second->actor), to_come.begin()->second);
        std::erase_if(present, [&](const auto& entry) { return !entry.second->at(frame); });
        now.actors.clear();
        now.boxes.clear();
        for (const auto& [actor, track] : present) now.add(*actor, *track->at(frame));
        visit(frame, now, *now.index_of(viewer));
    }
}

void add_frame(std::vector<FrameSpan>& spans, int frame) {
    if (spans.empty() || spans.back().end != frame) spans.push_back({frame});
    spans.back().end = frame + 1;
}

Visibility::Visibility(const Scenario& scenario, const Rollout& rollout, std::string_view viewer,
                       std::string_view only) {
    const Surroundings surroundings(scenario.road, scenario.conditions);
    for_each_frame_of(viewer, scenario, rollout, [&](int frame, const FrameActors& now, std::size_t own) {
        const LineOfSight sight(surroundings, now.boxes, own);
        for (std::size_t other = 0; other < now.actors.size(); ++other) {
            const std::string& id = now.actors[other]->id;
            if ((only.empty() || only == id) && sight.sees(other)) add_frame(spans_[id], frame);
        }
    });
}

std::span<const FrameSpan> Visibility::spans_of(std::string_view actor) const {
    const auto found = spans_.find(actor);
    return found == spans_.end() ? std::span<const FrameSpan>() : found->second;
}

bool Visibility::sees(std::string_view actor, int frame) const {
    const std::span<const FrameSpan> spans = spans_of(actor);
    const auto span = std::ranges::upper_bound(spans, frame, {}, &FrameSpan::end);
    return span != spans.end() && span->first <= frame;
}

bool hides(const ActorBox& screen, const ActorBox& target, const ActorBox& viewer) {
    const std::array boxes{viewer, target, screen};
    Eye eye = eye_of(viewer);
    eye.kind = SensorKind::radar;
    eye.range = max_coordinate;
    return LineOfSight(or_open_ground(nullptr), boxes, 0, eye).visible_share(1) < 0.5;
}

int frames_hidden(const Scenario& scenario, const Track& screen, const Track& target, const Track& viewer) {
    const Actor &front = scenario.actor(screen.actor), &behind = scenario.actor(target.actor),
                &own = scenario.actor(viewer.actor);
    int frames = 0;
    for (int frame = viewer.first_frame; frame < viewer.end_frame(); ++frame) {
        frames +=
            screen.at(frame) && target.at(frame) &&
            hides({front.type, front.size, *screen.at(frame)}, {behind.type, behind.size, *target.at(frame)},
                  {own.type, own.size, *viewer.at(frame)});
    }
    return frames;
}

}  // namespace nearmiss
