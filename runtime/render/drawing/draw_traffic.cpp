#include "runtime/render/drawing/draw_traffic.h"

#include <map>

#include <fmt/format.h>

#include "runtime/render/drawing/draw_lamps.h"
#include "runtime/scenario/story/directions.h"

namespace nearmiss {
namespace {

// Outlines in shares of the box: x runs from -0.5 at the back to 0.5 at the front.
constexpr auto rounded_body = std::to_array<Vec2>({{0.5, 0.26},
                                                   {0.47, 0.42},
                                                   {0.38, 0.5},
                                                   {-0.45, 0.5},
                                                   {-0.5, 0.36},
                                                   {-0.5, -0.36},
                                                   {-0.45, -0.5},
                                                   {0.38, -0.5},
                                                   {0.47, -0.42},
                                                   {0.5, -0.26}});
constexpr auto square_body = std::to_array<Vec2>({{0.5, 0.5}, {-0.5, 0.5}, {-0.5, -0.5}, {0.5, -0.5}});
constexpr auto pointed_body =
    std::to_array<Vec2>({{0.5, 0}, {0.1, 0.5}, {-0.5, 0.3}, {-0.5, -0.3}, {0.1, -0.5}});

/// A dark band across a body: a window, a rider, or the gap behind a cab.
struct Band {
    double back = 0;
    double front = 0;
};

struct Look {
    std::span<const Vec2> body;
    std::array<Band, 2> bands{};
};

Look look_of(ActorType type) {
    switch (type) {
        case ActorType::car:
            return {rounded_body, {{{0.07, 0.25}, {-0.38, -0.3}}}};
        case ActorType::van:
            return {rounded_body, {{{0.2, 0.34}}}};
        case ActorType::truck:
            return {square_body, {{{0.39, 0.46}, {0.24, 0.27}}}};
        case ActorType::bus:
            return {square_body, {{{0.41, 0.48}}}};
        case ActorType::motorbike:
        case ActorType::bicycle:
            return {pointed_body, {{{-0.18, 0.04}}}};
        case ActorType::pedestrian:
        case ActorType::animal:
            return {pointed_body};
        case ActorType::object:
            break;
    }
    return {square_body};
}

constexpr double least_length_pixels = 8;
constexpr double least_width_pixels = 4;
constexpr double band_half_width = 0.38;

std::vector<Vec2> positions_of(std::span<const ActorState> states) {
    std::vector<Vec2> positions;
    for (const ActorState& state : states) positions.push_back(state.position);
    return positions;
}

void draw_id(Canvas& canvas, const Figure& figure, Colour colour) {
    constexpr double gap_pixels = 5;
    Extent body;
    for (const Vec2 corner : corners_of(box_of(figure.actor->size, figure.state))) body.add(corner);
    // The id would cover an open door.
    for (const LampChange& change : figure.track->lamps) {
        for (const int side : {1, -1}) {
            if (!(side > 0 ? change.lamps.left_door : change.lamps.right_door)) continue;
            for (const Vec2 corner : corners_of(open_door_of(*figure.actor, figure.state, side)))
                body.add(corner);
        }
    }
    canvas.label({figure.state.position.x, body.high.y + gap_pixels / canvas.view().scale}, figure.actor->id,
                 colour);
}

}  // namespace

std::vector<Figure> figures_at(const Scenario& scenario, const Rollout& rollout, int frame) {
    std::map<std::string_view, const Track*> tracks;
    for (const Track& track : rollout.tracks) tracks[track.actor] = &track;
    std::vector<Figure> figures;
    for (const Actor& actor : scenario.actors) {
        const Track* track = tracks[actor.id];
        if (const ActorState* state = track ? track->at(frame) : nullptr)
            figures.push_back({&actor, track, *state});
    }
    return figures;
}

void draw_actor(Canvas& canvas, const Actor& actor, const ActorState& state, double opacity) {
    const double scale = canvas.view().scale;
    // Small actors are enlarged only as far as it takes to see them.
    const double length = std::max(actor.size.length, least_length_pixels / scale);
    const double width = std::max(actor.size.width, least_width_pixels / scale);
    if (!canvas.view().extent().grown(length + width).holds(state.position)) return;
    const auto placed = [&](std::span<const Vec2> shares) {
        std::vector<Vec2> corners;
        for (const Vec2 share : shares)
            corners.push_back(state.pose() * Vec2{share.x * length, share.y * width});
        return corners;
    };
    const bool tiny = length > actor.size.length && actor.type != ActorType::object;
    const Look look = tiny ? Look{pointed_body} : look_of(actor.type);
    canvas.polygon(placed(look.body), palette::of(actor).faded(opacity),
                   {palette::ink.faded(tiny ? 0 : opacity)});
    for (const auto [back, front] : look.bands) {
        if (back == front) continue;
        const std::array band{Vec2{front, band_half_width}, Vec2{back, band_half_width},
                              Vec2{back, -band_half_width}, Vec2{front, -band_half_width}};
        canvas.polygon(placed(band), palette::ink.faded(0.75 * opacity));
    }
}

void draw_frame(Canvas& canvas, const Figure& figure, Colour colour) {
    const double margin = 7 / canvas.view().scale;
    const Box box{figure.state.pose(), figure.actor->size.length + margin, figure.actor->size.width + margin};
    canvas.polygon(corners_of(box), palette::none, {colour, 2});
}

void draw_trail(Canvas& canvas, const Figure& figure, int frame, bool emphasised) {
    const std::span states(figure.track->states);
    const int now = frame - figure.track->first_frame;
    const Colour colour = palette::of(*figure.actor);
    const double pixels = emphasised ? 2 : 1;
    canvas.line(positions_of(states.first(now + 1)), {colour.faded(emphasised ? 0.45 : 0.2), pixels});
    canvas.line(positions_of(states.subspan(now)), {colour.faded(emphasised ? 1 : 0.55), pixels});
    if (!emphasised) return;
    for (int later = frame + 1; later < figure.track->end_frame(); ++later) {
        if (later % frames_per_second == 0) canvas.dot(figure.track->at(later)->position, 2.5, colour);
    }
}

void draw_sketches(Canvas& canvas, const Scenario& scenario) {
    for (const auto& [id, directions] : directions_by_actor(scenario.story)) {
        for (const DirectionRef& each : directions) {
            const auto* sketch = std::get_if<Sketch>(each.direction);
            if (!sketch) continue;
            const Actor& actor = scenario.actor(id);
            std::vector<Vec2> path;
            if (each.frame && *each.frame <= actor.first_frame) path.push_back(actor.start.position);
            path.insert(path.end(), sketch->points.begin(), sketch->points.end());
            // Wide, so that the driven path shows on top of it where the two agree.
            canvas.line(path, {palette::sketch.faded(0.7), 7});
            canvas.dot(path.back(), 6, palette::sketch);
        }
    }
}

void draw_ids(Canvas& canvas, std::span<const Figure> figures, std::string_view first) {
    constexpr double least_scale_for_all = 3;
    for (const Figure& figure : figures) {
        if (figure.actor->id == first) draw_id(canvas, figure, palette::selection);
    }
    for (const Figure& figure : figures) {
        const bool wanted = figure.actor->id == ego_id || canvas.view().scale >= least_scale_for_all;
        if (wanted && figure.actor->id != first) draw_id(canvas, figure, palette::text);
    }
}

void draw_scale_bar(Canvas& canvas) {
    constexpr double longest_pixels = 140;
    constexpr double inset = 16;
    constexpr double tick = 6;
    const View& view = canvas.view();
    const double longest = longest_pixels / view.scale;
    const double decade = std::pow(10, std::floor(std::log10(longest)));
    const double metres = decade * (longest >= 5 * decade ? 5 : longest >= 2 * decade ? 2 : 1);
    const double right = inset + metres * view.scale;
    const double base = view.size.y - inset;
    const std::array bar{view.world_at({inset, base - tick}), view.world_at({inset, base}),
                         view.world_at({right, base}), view.world_at({right, base - tick})};
    canvas.line(bar, {palette::text, 1.5});
    canvas.label(view.world_at({(inset + right) / 2, base - tick}), fmt::format("{:g} m", metres),
                 palette::text);
}

}  // namespace nearmiss
