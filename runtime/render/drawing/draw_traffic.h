#pragma once

#include <string_view>
#include <vector>

#include "runtime/render/drawing/canvas.h"

namespace nearmiss {

/// An actor at one moment.
struct Figure {
    const Actor* actor = nullptr;
    const Track* track = nullptr;
    ActorState state;
};

/// The actors that are present at `frame`. They point into the arguments.
std::vector<Figure> figures_at(const Scenario& scenario, const Rollout& rollout, int frame);

/// A body that shows the type and the heading, and fills the actor's box.
void draw_actor(Canvas& canvas, const Actor& actor, const ActorState& state, double opacity = 1);

/// A frame around the actor, which picks it out.
void draw_frame(Canvas& canvas, const Figure& figure, Colour colour);

/// Where the actor has been, faintly, and where it goes from `frame` on. Emphasis adds a dot for each second.
void draw_trail(Canvas& canvas, const Figure& figure, int frame, bool emphasised);

/// The path as it was drawn, from the actor's start.
void draw_sketches(Canvas& canvas, const Scenario& scenario);

/// Where ids compete for room, `first` wins, then the earlier figure.
void draw_ids(Canvas& canvas, std::span<const Figure> figures, std::string_view first);

/// A round length, in the bottom left corner.
void draw_scale_bar(Canvas& canvas);

}  // namespace nearmiss
