#include "plugins/View3D/Scene/world.h"

#include <set>

#include "plugins/View3D/Scene/actors/gltf_model.h"
#include "plugins/View3D/Scene/land/roads.h"
#include "runtime/lanes/road_map.h"

namespace nearmiss::view3d {
namespace {

/// Beyond the nearest so many that are in view, actors are left out.
constexpr std::size_t most_actors_shown = 500;
constexpr double least_shadow_radius = 75, most_shadow_radius = 700;
constexpr std::array<Vec2, 4> sprite_corners{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};

/// Whether anything in an area can show in a picture or cast a shadow into it. It errs towards yes.
class Culling {
public:
    Culling(const Picture& picture, double aspect) : picture_(picture) {
        const Shot& shot = picture.shot;
        const double half_diagonal = std::atan(std::tan(shot.fov / 2) * std::hypot(1, aspect));
        const double level = norm(shot.pose.forward.ground());
        half_angle_ = std::sin(half_diagonal) < level ? std::asin(std::sin(half_diagonal) / level) : pi;
    }

    bool operator()(const Extent& area) const {
        const double radius = distance(area.low, area.high) / 2;
        if (distance(area.centre(), picture_.shadow_centre.ground()) < radius + picture_.shadow_radius)
            return true;
        const Pose3& eye = picture_.shot.pose;
        const Vec2 offset = area.centre() - eye.position.ground();
        if (norm(offset) <= radius) return true;
        const double aside = std::abs(wrap_angle(heading_of(offset) - heading_of(eye.forward.ground())));
        return norm(offset) - radius < 2 * picture_.sky.visual_range + picture_.shot.range &&
               aside < half_angle_ + std::asin(radius / norm(offset));
    }

private:
    const Picture& picture_;
    double half_angle_ = pi;  ///< Of the view, seen from above.
};

/// The glow round a lamp. It stands a little before the lamp, so that the lamp's own housing does not cut it.
void add_halo(Picture& picture, Vec3 lamp, double radius, Colour colour) {
    // From afar a lamp keeps a least size in the picture.
    constexpr double least_angle = 0.004;
    const Pose3& eye = picture.shot.pose;
    const Vec3 centre = lamp + 0.2 * unit(eye.position - lamp);
    radius += least_angle * norm(eye.position - lamp);
    std::array<Vec3, 4> corners;
    std::ranges::transform(sprite_corners, corners.begin(),
                           [&](Vec2 at) { return centre + eye.turned({0, radius * at.x, radius * at.y}); });
    picture.blended.add_quad(corners, {colour, Finish::halo}, sprite_corners);
}

/// It grounds an actor where the sun casts no shadow.
void add_contact_shadow(Picture& picture, const Body& body) {
    constexpr double spread = 0.25, lift = 0.04;
    const Size& size = body.actor->size;
    std::array<Vec3, 4> corners;
    std::ranges::transform(sprite_corners, corners.begin(), [&](Vec2 at) {
        return body.pose * Vec3{at.x * (size.length / 2 + spread), at.y * (size.width / 2 + spread), lift};
    });
    picture.blended.add_quad(corners,
                             {{0, body.actor->type <= ActorType::bus ? 0.7 : 0.25}, Finish::contact_shadow},
                             sprite_corners);
}

void add_lamps(Picture& picture, const Shape& shape, const Pose3& pose, const LampLevels& levels) {
    const double darkness = picture.sky.darkness;
    for (const auto& [position, colour, lamp] : shape.lamps) {
        const double level = levels[static_cast<std::size_t>(lamp)];
        const Vec3 place = pose * position, outwards = pose.turned(unit({position.x, position.y}));
        const bool is_beacon = lamp == Lamp::left_beacon || lamp == Lamp::right_beacon;
        const double facing =
            is_beacon ? 1 : std::clamp(2 * dot(outwards, unit(picture.shot.pose.position - place)), 0.0, 1.0);
        if (level * facing > 0)
            add_halo(picture, place, std::lerp(0.25, lamp == Lamp::night ? 0.7 : 0.45, darkness),
                     colour.faded(level * facing * std::lerp(0.45, 1.0, darkness)));
    }
}

}  // namespace

void World::set(const Scenario& scenario, const Rollout& rollout, std::shared_ptr<const RoadPicture> road,
                const std::filesystem::path& folder) {
    scenario_ = &scenario;
    rollout_ = &rollout;
    if (!road_ || !road_->has_roads_of(*road)) {
        landscape_.emplace(scenario.road, road->drawing());
        map_ = road_map_of(scenario.road);
    }
    if (road_ != road) landscape_->set_scenery(scenario.road.scenery);
    road_ = std::move(road);

    std::map<std::string_view, const Track*> tracks;
    for (const Track& track : rollout.tracks) tracks.emplace(track.actor, &track);
    std::set<std::string_view> towing;
    for (const Actor& actor : scenario.actors) towing.insert(actor.towed_by);
    auto before = std::exchange(looks_, {});
    figures_.clear();
    problems_.clear();
    for (const Actor& actor : scenario.actors) {
        if (!tracks.contains(actor.id)) continue;
        figures_.push_back({&actor, tracks.at(actor.id)});
        update_look(actor, towing.contains(actor.id), folder, before);
    }
}

void World::update_look(const Actor& actor, bool tows, const std::filesystem::path& folder,
                        std::map<std::string, Look>& before) {
    Look look{{.id = actor.id,
               .type = actor.type,
               .size = actor.size,
               .service = actor.service,
               .towed_by = actor.towed_by,
               .model = actor.model},
              tows};
    if (const auto old = before.find(actor.id);
        old != before.end() && old->second.actor == look.actor && old->second.tows == tows) {
        look = std::move(old->second);
    } else if (!actor.model.empty()) {
        try {
            for (Mesh& mesh : read_model(folder / actor.model, actor.size))
                look.meshes.push_back(std::make_shared<Mesh>(std::move(mesh)));
        } catch (const Error& error) {
            problems_.push_back(
                fmt::format(phrase("The model of {}, {}: {}"), actor.id, actor.model, error.what()));
            look.actor.model.clear();
        }
    }
    looks_.emplace(actor.id, std::move(look));
}

std::optional<Body> World::body_of(const Figure& figure, double time) const {
    auto body = body_at(time, *figure.actor, *figure.track, *map_);
    if (!body) return body;
    Vec3& foot = body->pose.position;
    if (const auto pavement = map_->lane_under({foot.ground(), foot.z}, only(LaneType::sidewalk))) {
        // It steps up over a short way. Behind the pavement, the bank falls away as slowly.
        const auto road = map_->lane_under({foot.ground(), foot.z}, carriageway);
        const double step = road && road->outside < 0.3 ? 0.25 : 1.5;
        foot.z += kerb_height * std::clamp(1 - pavement->outside / step, 0.0, 1.0);
    }
    if (!map_->lane_under({foot.ground(), foot.z})) foot.z = terrain().height_at(foot.ground());
    return body;
}

std::optional<Body> World::body_of(std::string_view actor, double time) const {
    const auto found =
        std::ranges::find_if(figures_, [&](const Figure& figure) { return figure.actor->id == actor; });
    return found == figures_.end() ? std::nullopt : body_of(*found, time);
}

std::vector<Body> World::bodies_at(double time) const {
    std::vector<Body> bodies;
    for (const Figure& figure : figures_) {
        if (const auto body = body_of(figure, time)) bodies.push_back(*body);
    }
    return bodies;
}

std::optional<Shot> World::shot_at(double time, CameraMode mode, const Aim& aim,
                                   std::string_view subject) const {
    constexpr double least_height = 0.5;
    const auto body = body_of(subject, time);
    if (!body && mode != CameraMode::orbit) return std::nullopt;
    if (mode == CameraMode::driver) return driver_shot(aim, *body);
    Shot shot = mode == CameraMode::orbit ? orbit_shot(aim) : chase_shot(aim, *body);
    Vec3& eye = shot.pose.position;
    eye.z = std::max(eye.z, terrain().height_at(eye.ground()) + least_height);
    return shot;
}

Picture World::picture_at(double time, const Shot& shot, double aspect, std::string_view seat) {
    const Vec3 origin = landscape_->origin(), eye = shot.pose.position;
    const double radius = std::clamp(1.4 * shot.range, least_shadow_radius, most_shadow_radius);
    const Vec2 centre = (shot.pose * Vec3{std::max(shot.range, 0.7 * radius)}).ground();
    Picture picture{.origin = origin,
                    .shot = shot,
                    .sky = sky_of(scenario_->conditions),
                    .shadow_centre = raised(centre, terrain().height_at(centre)),
                    .shadow_radius = radius,
                    .markers = Mesh(origin),
                    .blended = Mesh(origin)};
    const Culling is_wanted(picture, aspect);
    auto [meshes, street_lamps] = landscape_->shown(is_wanted, eye);
    picture.landscape = std::move(meshes);

    std::vector<std::pair<Figure*, Body>> shown;
    for (Figure& figure : figures_) {
        const auto body = body_of(figure, time);
        if (body &&
            is_wanted(Extent::of(std::array{body->pose.position.ground()}).grown(figure.actor->size.length)))
            shown.emplace_back(&figure, *body);
    }
    std::ranges::stable_sort(shown, {},
                             [&](const auto& each) { return norm(each.second.pose.position - eye); });
    shown.resize(std::min(shown.size(), most_actors_shown));
    for (const auto& [figure, body] : shown) add_contact_shadow(picture, body);
    for (const auto& [figure, body] : shown)
        add_actor(picture, *figure, body, time, figure->actor->id == seat);

    add_traffic_lights(picture, time);
    for (const Vec3& lamp : street_lamps) {
        if (picture.sky.darkness == 0) break;
        add_halo(picture, lamp, 1.1, Colour{0xffd9a0}.faded(picture.sky.darkness));
        picture.lights.push_back({lamp, {}, picture.sky.darkness});
    }
    const Vec3 focus = shot.pose * Vec3{std::max(shot.range, least_shadow_radius / 3)};
    std::ranges::stable_sort(picture.lights, {},
                             [&](const LightSource& light) { return norm(light.position - focus); });
    picture.lights.resize(std::min<std::size_t>(picture.lights.size(), most_light_sources));
    add_precipitation(picture.blended, scenario_->conditions.weather, eye, time);
    return picture;
}

void World::add_actor(Picture& picture, Figure& figure, const Body& body, double time, bool is_seat) {
    const Actor& actor = *figure.actor;
    Look& look = looks_.at(actor.id);
    if (look.meshes.empty()) {
        look.shape = shape_of(actor, look.tows);
        look.meshes = {std::make_shared<Mesh>(std::exchange(look.shape.mesh, Mesh()))};
    }
    if (!figure.animation) figure.animation.emplace(actor, *figure.track, *rollout_);
    const Pose3 pose = body.pose * figure.animation->stance_at(time);
    const LampLevels levels = figure.animation->lamps_at(time, picture.sky.lamp_use);
    for (const MeshPtr& mesh : look.meshes)
        picture.actors.push_back({mesh, figure.animation->joints_at(time, look.shape, pose), levels,
                                  is_seat ? look.shape.waist : HUGE_VAL});
    if (!is_seat) add_lamps(picture, look.shape, pose, levels);
    const double beam = levels[static_cast<std::size_t>(Lamp::night)] * picture.sky.darkness;
    if (beam > 0 && is_motor_vehicle(actor.type) && actor.towed_by.empty())
        picture.lights.push_back({pose * Vec3{actor.size.length / 2, 0, 0.75}, pose.forward.ground(), beam});
}

void World::add_traffic_lights(Picture& picture, double time) const {
    std::map<std::string_view, Light> lights;
    for (const SignalProgram& program : scenario_->signals)
        lights[program.signal] = program.light_at(static_cast<int>(time * frames_per_second + 1e-9));
    for (const TrafficLight& head : landscape_->lights()) {
        const Light light = lights[head.signal];
        if (light == Light::off) continue;
        head.add_lit(picture.markers, light);
        const double facing = dot(head.foot.forward, unit(picture.shot.pose.position - head.foot.position));
        if (facing > 0)
            add_halo(picture, head.lens_of(light), 0.45,
                     palette::of(light).faded(facing * std::lerp(0.4, 1.0, picture.sky.darkness)));
    }
}

}  // namespace nearmiss::view3d
