#include "runtime/render/camera/film.h"

#include <algorithm>

#include "runtime/lanes/road_map.h"

namespace nearmiss {
namespace {

constexpr double range = 122.5;

struct Ink {
    Colour colour;
    double width = 0;
};

std::optional<Ink> wan_ink(const Wire& wire) {
    if (wire.kind == WireKind::centre_line) return Ink{{0xffffff}, 2};
    if (wire.kind != WireKind::box) return std::nullopt;
    const ActorType type = wire.actor->type;
    if (wire.actor->id == ego_id) return Ink{{0xff0000}, 2};
    return Ink{is_motor_vehicle(type)          ? Colour{0x62b7f9}
               : type == ActorType::pedestrian ? Colour{0x00ff00}
                                               : Colour{0xffff00},
               2};
}

Colour cosmos_colour(ActorType type) {
    if (type == ActorType::car || type == ActorType::van) return {0xff0000};
    if (type == ActorType::truck || type == ActorType::bus) return {0x0000ff};
    if (type == ActorType::bicycle || type == ActorType::motorbike) return {0xffff00};
    return type == ActorType::pedestrian ? Colour{0x00ff00} : Colour{0xffffff};
}

std::optional<Ink> cosmos_ink(const Wire& wire) {
    constexpr double map_width = 8;
    switch (wire.kind) {
        case WireKind::lane_line:
            return Ink{{0x62b7f9}, map_width};
        case WireKind::boundary:
            return Ink{{0xc82423}, map_width};
        case WireKind::wait_line:
            return Ink{{0xb93f22}, map_width};
        case WireKind::pole:
            return Ink{{0x422890}, map_width};
        case WireKind::crossing:
            return Ink{{0xce833f}};
        case WireKind::sign:
            return Ink{{0x83af9b}};
        case WireKind::light:
            return Ink{{0xfc9d9b}};
        case WireKind::box:
            return Ink{cosmos_colour(wire.actor->type), 5};
        default:
            return std::nullopt;
    }
}

Colour dimmed(Colour colour, double brightness) {
    Colour result;
    for (const int shift : {0, 8, 16})
        result.rgb |= static_cast<std::uint32_t>((colour.rgb >> shift & 0xff) * brightness) << shift;
    return result;
}

}  // namespace

Film::Film(const Scenario& scenario, const Rollout& rollout, const FilmStyle& style, const Mount& mount)
    : scenario_(scenario),
      rollout_(rollout),
      style_(style),
      carrier_(scenario.actor(mount.actor)),
      continues_photo_(scenario.photo && mount == Mount{mount.name} &&
                       norm(carrier_.start.position) < carrier_.size.length / 2),
      lens_(Lens::of(style.width, style.height, mount.fov.value_or(style.fov),
                     mount.model.value_or(style.model))),
      map_(road_map_of(scenario.road)),
      road_(wires_of(scenario.road)) {
    lens_.terms = mount.terms;
    const Vec3 windscreen{std::max(carrier_.size.length / 2 - 1.7, 0.0), 0, 0.95 * carrier_.size.height};
    carrier_from_camera_ = Pose3::of(mount.position.value_or(windscreen), mount.yaw, mount.pitch, mount.roll);
    if (!continues_photo_) return;
    lens_ = scenario.photo->lens.covering(style.width, style.height);
    const Pose ego_from_world = inverse(carrier_.start.pose());
    carrier_from_camera_ =
        Pose3::of(raised(ego_from_world.position, 0), ego_from_world.heading) * scenario.photo->camera();
}

std::optional<Body> Film::body_of(const Actor& actor, double time) const {
    const Track* track = rollout_.find_track(actor.id);
    return track ? body_at(time, actor, *track, *map_) : std::nullopt;
}

std::optional<Pose3> Film::camera_at(double time) const {
    const auto body = body_of(carrier_, time);
    return body ? std::optional(body->pose * carrier_from_camera_) : std::nullopt;
}

std::vector<Body> Film::bodies_at(double time) const {
    std::vector<Body> bodies;
    for (const Actor& actor : scenario_.actors) {
        if (const auto body = &actor == &carrier_ ? std::nullopt : body_of(actor, time))
            bodies.push_back(*body);
    }
    return bodies;
}

std::vector<Streak> Film::streaks_at(double time) const {
    const auto camera = camera_at(time);
    if (!camera) return {};
    const bool is_cosmos = style_.name == "cosmos";
    const auto ink_of = is_cosmos ? cosmos_ink : wan_ink;
    std::vector<Wire> boxes;
    for (const Body& body : bodies_at(time)) add_box(boxes, *body.actor, body.pose);
    std::vector<Trace> traces;
    for (const std::vector<Wire>* wires : std::array<const std::vector<Wire>*, 2>{&road_, &boxes}) {
        for (const Wire& wire : *wires) {
            if (ink_of(wire)) add_traces(traces, wire, *camera, lens_, range);
        }
    }
    std::ranges::stable_sort(traces, std::greater{}, &Trace::depth);
    std::vector<Streak> streaks;
    for (Trace& trace : traces) {
        const auto [colour, width] = *ink_of(*trace.wire);
        const int layer = is_cosmos ? static_cast<int>(colour.rgb) : trace.wire->kind == WireKind::box;
        const double brightness = is_cosmos ? 2 * (range - trace.depth) / 255 : 1;

        streaks.push_back({std::move(trace.pixels), dimmed(colour, brightness), width, layer});
    }
    std::ranges::stable_sort(streaks, {}, &Streak::layer);
    return streaks;
}

}  // namespace nearmiss
