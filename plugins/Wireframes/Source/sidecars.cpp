#include "plugins/Wireframes/Source/sidecars.h"

#include <map>

#include <fmt/ranges.h>

#include "runtime/render/drawing/view.h"
#include "runtime/sight/line_of_sight.h"

namespace nearmiss {
namespace {

constexpr double label_range = 122.5;

/// The part of the picture that the box covers.
Extent extent_of(const Body& body, const Pose3& camera, const Lens& lens) {
    std::vector<Wire> box;
    add_box(box, *body.actor, body.pose);
    std::vector<Trace> traces;
    for (const Wire& wire : box) add_traces(traces, wire, camera, lens, label_range);
    Extent extent;
    for (const Trace& trace : traces) {
        for (const Vec2 pixel : trace.pixels) extent.add(pixel);
    }
    const Extent picture{{0, 0}, {lens.width - 1.0, lens.height - 1.0}};
    if (!extent.meets(picture)) return {};
    return {{std::max(extent.low.x, 0.0), std::max(extent.low.y, 0.0)},
            {std::min(extent.high.x, picture.high.x), std::min(extent.high.y, picture.high.y)}};
}

/// An actor whose box reaches into the picture.
struct Label {
    Body body;
    Extent pixels;
    bool is_visible = false;
    double visible_share = 0;
};

std::vector<Label> labels_at(const Film& film, const Surroundings& surroundings, double time) {
    const Pose3 camera = *film.camera_at(time);
    const std::vector<Body> bodies = film.bodies_at(time);
    std::vector<ActorBox> boxes;
    boxes.reserve(bodies.size());
    for (const Body& body : bodies) {
        boxes.push_back(
            {body.actor->type,
             body.actor->size,
             {body.pose.position.ground(), body.pose.position.z, heading_of(body.pose.forward.ground())}});
    }
    // `pixels` tells what the picture's edges cut off, so the eye looks all round. No body is the camera's
    // own.
    const double ground_z = film.carrier_at(time)->pose.position.z;
    const Eye eye{{camera.position.ground()}, ground_z, camera.position.z - ground_z};
    const LineOfSight sight(surroundings, boxes, boxes.size(), eye);
    std::vector<Label> labels;
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        if (const Extent pixels = extent_of(bodies[index], camera, film.lens()); !pixels.empty())
            labels.push_back({bodies[index], pixels, sight.sees(index), sight.visible_share(index)});
    }
    return labels;
}

Json matrix_of(Vec3 x, Vec3 y, Vec3 z, Vec3 origin) {
    return {{x.x, y.x, z.x, origin.x}, {x.y, y.y, z.y, origin.y}, {x.z, y.z, z.z, origin.z}, {0, 0, 0, 1}};
}

std::string_view light_at(int minute) {
    const double elevation = sun_at(minute).elevation;
    return elevation > 0.15               ? "in daylight"
           : elevation < -0.1             ? "at night"
           : minute < minutes_per_day / 2 ? "at dawn"
                                          : "at dusk";
}

}  // namespace

std::string caption_of(const Scenario& scenario, const Film& film, const Mount& mount, double time) {
    constexpr auto skies = std::to_array<std::string_view>(
        {"under a clear sky", "under an overcast sky", "in the rain", "in fog", "in falling snow"});
    const Conditions& conditions = scenario.conditions;
    std::string caption =
        fmt::format("The view from a camera on a {}", name_of(scenario.actor(mount.actor).type));
    // The photo says more of the light than conditions that nobody set.
    if (!scenario.photo || conditions != Conditions())
        caption +=
            fmt::format(", {} {}. The road is {}", light_at(conditions.minute),
                        skies[static_cast<std::size_t>(conditions.weather)], name_of(conditions.surface));
    caption += '.';
    if (const std::string& prompt = scenario.account.prompt; !prompt.empty())
        caption += fmt::format(" Scene: {}{}", prompt, prompt.ends_with('.') ? "" : ".");
    std::map<ActorType, int> counts;
    for (const Label& label : labels_at(film, *surroundings_of(scenario), time)) {
        if (label.is_visible) ++counts[label.body.actor->type];
    }
    std::vector<std::string> kinds;
    for (const auto& [type, count] : counts)
        kinds.push_back(fmt::format("{} {}{}", count, name_of(type),
                                    count == 1               ? ""
                                    : type == ActorType::bus ? "es"
                                                             : "s"));
    return caption + (kinds.empty() ? "" : fmt::format(" In view: {}.", fmt::join(kinds, ", "))) + '\n';
}

Json labels_of(const Scenario& scenario, const Film& film, const FilmStyle& style,
               std::span<const double> times) {
    const Lens& lens = film.lens();
    Json labels{{"style", style.name},
                {"fps", style.rate},
                {"camera",
                 {{"model", lens.model},
                  {"width", lens.width},
                  {"height", lens.height},
                  {"fx", lens.focal.x},
                  {"fy", lens.focal.y},
                  {"cx", lens.centre.x},
                  {"cy", lens.centre.y}}}};
    if (lens.model == LensModel::f_theta) labels["camera"]["terms"] = lens.terms;
    const Surroundings surroundings(scenario.road, scenario.conditions);
    for (const double time : times) {
        const Pose3 camera = *film.camera_at(time);
        Json boxes = Json::array();
        for (const auto& [body, extent, is_visible, share] : labels_at(film, surroundings, time)) {
            const Size& size = body.actor->size;
            boxes.push_back({{"id", body.actor->id},
                             {"type", body.actor->type},
                             {"size", {size.length, size.width, size.height}},
                             {"world_from_box", matrix_of(body.pose.forward, body.pose.left, body.pose.up,
                                                          body.pose * Vec3{0, 0, size.height / 2})},
                             {"speed", body.speed},
                             {"pixels", {extent.low.x, extent.low.y, extent.high.x, extent.high.y}},
                             {"visible", is_visible},
                             {"visible_share", std::round(share * 100) / 100}});
        }
        labels["frames"].push_back({{"time", time},
                                    {"world_from_camera", matrix_of(-1 * camera.left, -1 * camera.up,
                                                                    camera.forward, camera.position)},
                                    {"boxes", boxes}});
    }
    return labels;
}

}  // namespace nearmiss
