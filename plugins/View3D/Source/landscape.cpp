#include "plugins/View3D/Source/landscape.h"

#include "runtime/road/reference_line.h"

namespace nearmiss::editor {
namespace {

constexpr double spacing = 2;
constexpr double kerb_height = 0.12;
constexpr double paint_lift = 0.03;
constexpr double deck_depth = 0.6;
constexpr double widest_half_road = 30;
constexpr double horizon = 4000;
constexpr Colour grass{0x38493a};
constexpr Colour steel{0x70757c};
constexpr double lowest_lamp = 3.2;
constexpr double lamp_pitch = 0.42;

double lowest_of(const RoadNetwork& network) {
    double lowest = network.roads.empty() ? 0 : Extent::far;
    for (const Road& road : network.roads) {
        for (int i = 0; i * spacing <= road.length(); ++i)
            lowest = std::min(lowest, evaluate(road.elevation, i * spacing));
    }
    return lowest;
}

/// Signs are flat towards the traffic, so their side view is across the road.
Pose across(const Pose& pose) {
    return pose * Pose{{}, pi / 2};
}

}  // namespace

Landscape::Landscape(const RoadNetwork& network, const RoadPicture& picture)
    : origin_{picture.extent().empty() ? Vec2{} : picture.extent().centre(), lowest_of(network)},
      mesh_(origin_) {
    const Extent ground = (picture.extent().empty() ? Extent{{}, {}} : picture.extent()).grown(horizon);
    const double level = origin_.z - 0.15;
    mesh_.add_quad({{{ground.low, level},
                     {{ground.high.x, ground.low.y}, level},
                     {ground.high, level},
                     {{ground.low.x, ground.high.y}, level}}},
                   grass);

    for (const Road& road : network.roads) {
        Spine& spine = spines_.emplace_back();
        std::vector<Vec2> points;
        const int steps = 1 + static_cast<int>(road.length() / spacing);
        for (int i = 0; i <= steps; ++i) {
            spine.extent.add(points.emplace_back(pose_at(road, road.length() * i / steps).position));
            spine.z.push_back(evaluate(road.elevation, road.length() * i / steps));
        }
        spine.line = Polyline(std::move(points));
        for (std::size_t section = 0; section < road.sections.size(); ++section) add_lanes(road, section);
    }

    const RoadDrawing& drawing = picture.drawing();
    for (const Surface& surface : drawing.surfaces) {
        if (!surface.road) mesh_.add_face(draped(surface.outline, {}, -paint_lift), colour_of(surface.kind));
    }
    for (const Stroke& stroke : drawing.strokes) {
        if (stroke.paint == Paint::kerb) continue;
        const Polyline line(stroke.points);
        const Polyline even = line.resampled(2 + static_cast<int>(2 * line.length() / spacing));
        mesh_.add_ribbon(draped(even.points(), stroke.road, paint_lift), stroke.width,
                         colour_of(stroke.paint));
    }
    for (const auto& head : drawing.arrow_heads)
        mesh_.add_face(draped(head, {}, paint_lift), palette::white_paint);
    for (const SignalPost& post : drawing.signal_posts)
        add_post(posts_.emplace_back(Post{post, height_at(post.pose.position)}));
}

double Landscape::height_at(Vec2 point, std::optional<std::size_t> road) const {
    double z = origin_.z;
    double least = Extent::far;
    for (const Spine& spine : road ? std::span(spines_).subspan(*road, 1) : std::span(spines_)) {
        if (!road && !spine.extent.grown(widest_half_road).holds(point)) continue;
        const Projection nearest = spine.line.project(point);
        if (nearest.distance < least)
            std::tie(least, z) = std::pair(nearest.distance, spine.line.value_at(spine.z, nearest.s));
    }
    return z;
}

std::vector<Point> Landscape::draped(std::span<const Vec2> points, std::optional<std::size_t> road,
                                     double lift) const {
    std::vector<Point> lifted;
    for (const Vec2 point : points) lifted.push_back({point, height_at(point, road) + lift});
    return lifted;
}

void Landscape::add_lanes(const Road& road, std::size_t section) {
    const std::vector<Lane>& lanes = road.sections[section].lanes;
    const auto cuts = cross_sections(road, section, spacing / 2);
    for (std::size_t i = 1; i < cuts.size(); ++i) {
        const auto add_band = [&](std::size_t from, double from_lift, std::size_t to, double to_lift,
                                  Colour colour) {
            const auto at = [](const CrossSection& cut, std::size_t edge, double lift) {
                return Point{cut.point(cut.edges[edge]), cut.z_at(cut.edges[edge]) + lift};
            };
            mesh_.add_quad({at(cuts[i - 1], from, from_lift), at(cuts[i], from, from_lift),
                            at(cuts[i], to, to_lift), at(cuts[i - 1], to, to_lift)},
                           colour);
        };
        for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
            const SurfaceKind kind = kind_of(road, lanes[lane]);
            // Where the lanes of a junction overlap, those for driving lie on top.
            const double lift = kind == SurfaceKind::pavement ? kerb_height
                                : lanes[lane].type == LaneType::driving || road.junction.empty()
                                    ? 0
                                    : -paint_lift / 2;
            add_band(lane, lift, lane + 1, lift, kind <= SurfaceKind::median ? grass : colour_of(kind));
            if (kind != SurfaceKind::pavement) continue;
            for (const std::size_t edge : {lane, lane + 1})
                add_band(edge, kerb_height, edge, 0, palette::kerb);
        }
        for (const std::size_t edge : {std::size_t{0}, lanes.size()})
            add_band(edge, -paint_lift, edge, -deck_depth, palette::pavement);
    }
}

void Landscape::add_post(const Post& post) {
    constexpr double sign_height = 2.4;
    const Pose pose = across(post.post.pose);
    const bool lit = post.post.control == Control::traffic_light;
    const auto add = [&](const std::vector<Vec2>& face, double front, Colour colour) {
        mesh_.add_prism(pose, post.z, face, 0, front, colour);
    };
    add(rectangle({-0.05, 0}, {0.05, lit ? lowest_lamp : sign_height}), 0.08, steel);
    if (lit)
        add(rectangle({-0.26, lowest_lamp - 0.28}, {0.26, lowest_lamp + 2 * lamp_pitch + 0.28}), 0.25,
            palette::ink);
    if (post.post.control == Control::stop) {
        add(disc({0, sign_height}, {0.45, 0.45}), 0.1, palette::fault);
        add(rectangle({-0.3, sign_height - 0.07}, {0.3, sign_height + 0.07}), 0.12, palette::text);
    }
    if (post.post.control != Control::give_way) return;
    const auto triangle = [&](double size) {
        return std::vector<Vec2>{{0, sign_height - size},
                                 {0.87 * size, sign_height + size / 2},
                                 {-0.87 * size, sign_height + size / 2}};
    };
    add(triangle(0.55), 0.1, palette::fault);
    add(triangle(0.34), 0.12, palette::text);
}

void Landscape::add_lamps(Mesh& mesh, std::span<const SignalProgram> programs, int frame) const {
    for (const auto& [post, z] : posts_) {
        const auto program = std::ranges::find(programs, post.signal, &SignalProgram::signal);
        const Light light = program == programs.end() ? Light::off : program->light_at(frame);
        if (light == Light::off) continue;
        // It shows at the back too, since a reviewer looks from all sides.
        const Vec2 centre{0, lowest_lamp + lamp_pitch * (static_cast<int>(light) - 1)};
        mesh.add_prism(across(post.pose), z, disc(centre, {0.19, 0.19}), -0.03, 0.28, palette::of(light),
                       Finish::glowing);
    }
}

}  // namespace nearmiss::editor
