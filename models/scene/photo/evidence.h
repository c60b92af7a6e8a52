#pragma once

#include <array>
#include <vector>

#include "models/scene/scene.h"

// What a photo shows, as geometry. The origin is on the ground under the camera, with x along its view.

namespace nearmiss::scene {

/// The way that the road runs: a line along it is y = offset + slope·x + bend·x².
struct Course {
    double slope = 0;
    double bend = 0;

    double aside_at(double x) const { return (slope + bend * x) * x; }
    double heading_at(double x) const { return std::atan(slope + 2 * bend * x); }
};

struct PaintedLine {
    double offset = 0;
    bool is_broken = false;
    bool is_yellow = false;
};

struct Sign {
    Control control = Control::none;
    Vec2 position;
};

inline constexpr std::array strip_depths{7.0, 11.0, 17.0, 28.0};
inline constexpr int strip_cells = 25;
inline constexpr int look_width = 48;

/// The ground across the picture at one depth, in cells of 1 m from right to left.
struct Strip {
    /// From -1 to 1: how like the ground just ahead each is. 0 where it is hidden.
    std::array<float, strip_cells> paving{};
    /// The vision backbone's features. Made-up photos have none.
    std::array<float, look_width> look{};

    static Vec2 place_of(std::size_t strip, int cell) {
        return {strip_depths[strip], cell - (strip_cells - 1) / 2.0};
    }
};

struct Evidence {
    std::vector<Actor> actors;  ///< Their headings may be the wrong way round.
    Course course;
    std::vector<PaintedLine> lines;
    std::vector<Sign> signs;
    std::array<Strip, strip_depths.size()> strips;
};

/// For the models, which know right-hand traffic alone.
Evidence mirrored(Evidence evidence);

inline constexpr int cue_width = 128;
/// Tokens of `cue_width` for the denoiser to attend to.
using Cues = std::vector<float>;

/// One token for each actor, line, sign and strip, with waves of its depth and its position.
Cues cues_of(const Evidence& evidence);

}  // namespace nearmiss::scene
