#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "runtime/sight/line_of_sight.h"

namespace nearmiss {

/// The actors that are present in one frame of a rollout, in the order of the scenario's.
struct FrameActors {
    std::vector<const Actor*> actors;
    std::vector<ActorBox> boxes;  ///< One for each.

    void add(const Actor& actor, const ActorState& state) {
        actors.push_back(&actor);
        boxes.push_back({actor.type, actor.size, state});
    }
    std::optional<std::size_t> index_of(std::string_view id) const;
};

/// Calls `visit` for each frame in which `viewer` is present, with the frame, its actors and the viewer's
/// index among them.
void for_each_frame_of(std::string_view viewer, const Scenario& scenario, const Rollout& rollout,
                       const std::function<void(int, const FrameActors&, std::size_t)>& visit);

/// From `first` up to `end`.
struct FrameSpan {
    int first = 0;
    int end = 0;

    bool operator==(const FrameSpan&) const = default;
};

/// Adds a frame that comes after all of theirs.
void add_frame(std::vector<FrameSpan>& spans, int frame);

/// Whom one actor sees with its own eyes, throughout a rollout.
class Visibility {
public:
    /// Of everybody, or else of `only`.
    Visibility(const Scenario& scenario, const Rollout& rollout, std::string_view viewer,
               std::string_view only = {});

    /// The frames in which the actor is visible, in their order.
    std::span<const FrameSpan> spans_of(std::string_view actor) const;
    bool sees(std::string_view actor, int frame) const;

private:
    std::map<std::string, std::vector<FrameSpan>, std::less<>> spans_;
};

/// Whether `screen` alone hides most of `target` from `viewer`.
bool hides(const ActorBox& screen, const ActorBox& target, const ActorBox& viewer);
/// In how many frames it does. The tracks are those of the scenario's actors.
int frames_hidden(const Scenario& scenario, const Track& screen, const Track& target, const Track& viewer);

}  // namespace nearmiss
