#include "runtime/render/drawing/draw_sight.h"

#include "runtime/render/drawing/draw_lamps.h"
#include "runtime/sight/shadows.h"
#include "runtime/sight/visibility.h"

namespace nearmiss {
namespace {

constexpr Colour shadow{0x05070c, 0.58};
constexpr Colour sensor_field{0x6fe3ff, 0.75};
constexpr double eye_pixels = 3;

void draw_field(Canvas& canvas, const Eye& eye, const Conditions& conditions) {
    constexpr int arc_steps = 90;
    const double range = range_of(eye, conditions).lit;
    std::vector<Vec2> outline;
    if (eye.field_of_view < 2 * pi) outline.push_back(eye.pose.position);
    for (int step = 0; step <= arc_steps; ++step)
        outline.push_back(eye.pose *
                          (range * direction_of(eye.field_of_view * (1.0 * step / arc_steps - 0.5))));
    canvas.polygon(outline, palette::none, {sensor_field});
}

}  // namespace

void draw_sight(Canvas& canvas, const Surroundings& surroundings, const EgoEquipment& equipment,
                std::span<const Figure> figures, std::string_view viewer, int frame) {
    FrameActors present;
    for (const Figure& figure : figures) present.add(*figure.actor, figure.state);
    const std::optional<std::size_t> own = present.index_of(viewer);
    if (!own) return;
    const LineOfSight sight(surroundings, present.boxes, *own);
    const Vec2 eye = sight.eye().pose.position;
    const Extent shown = canvas.view().extent();
    for (const auto& outline :
         shadows_of(sight, distance(eye, shown.centre()) + distance(shown.low, shown.high)))
        canvas.polygon(outline, shadow);

    for (std::size_t index = 0; const Figure& figure : figures) {
        // What is tall may be seen although it stands in a shadow, and what is low may be hidden outside one.
        if (index == *own || sight.sees(index)) {
            draw_actor(canvas, *figure.actor, figure.state);
            draw_lamps(canvas, figure, frame);
        } else {
            canvas.polygon(corners_of(box_of(figure.actor->size, figure.state)), shadow.faded(0.6),
                           {palette::of(*figure.actor).faded(0.8)});
        }
        ++index;
    }
    canvas.dot(eye, eye_pixels, palette::selection, {palette::ink});
    if (viewer != ego_id || equipment.perception != Perception::sensors) return;
    for (const Sensor& sensor : equipment.sensors)
        draw_field(canvas, eye_of(sensor, figures[*own].state), surroundings.conditions());
}

}  // namespace nearmiss
