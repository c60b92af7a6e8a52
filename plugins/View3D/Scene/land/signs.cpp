#include "plugins/View3D/Scene/land/signs.h"

#include "plugins/View3D/Scene/actors/shape.h"
#include "runtime/road/reference_line.h"

// The signs are those of the Vienna Convention.

namespace nearmiss::view3d {
namespace {

constexpr double sign_height = 2.6, post_radius = 0.04, post_footing = 0.5;
constexpr double lowest_lens = 2.75, lens_pitch = 0.32, lens_radius = 0.12, head_depth = 0.2;
constexpr Colour red{0xc8161d}, blue{0x1450a8}, black{0x151618};

using Line = std::vector<Vec2>;

/// A letter or a digit as lines in a square from -1 to 1.
std::vector<Line> strokes_of(char glyph) {
    const Line ring{{-0.5, 1},  {0.5, 1},   {1, 0.6},  {1, -0.6}, {0.5, -1},
                    {-0.5, -1}, {-1, -0.6}, {-1, 0.6}, {-0.5, 1}};
    const Line six{{0.6, 1},  {-0.4, 0.9}, {-1, 0.2},  {-1, -0.6}, {-0.5, -1},
                   {0.5, -1}, {1, -0.6},   {1, -0.15}, {0.5, 0.2}, {-1, 0.1}};
    const Line ess{{1, 0.65},   {0.5, 1},   {-0.5, 1}, {-1, 0.65}, {-0.8, 0.2},
                   {0.8, -0.2}, {1, -0.65}, {0.5, -1}, {-0.5, -1}, {-1, -0.65}};
    const auto scaled = [](Line line, Vec2 by) {
        for (Vec2& point : line) point = {by.x * point.x, by.y * point.y};
        return line;
    };
    switch (glyph) {
        case '1':
            return {{{-0.6, 0.6}, {0.2, 1}, {0.2, -1}}};
        case '2':
            return {{{-1, 0.6}, {-0.5, 1}, {0.5, 1}, {1, 0.6}, {0.8, 0.2}, {-1, -1}, {1, -1}}};
        case '3':
            return {{{-1, 0.7},
                     {-0.5, 1},
                     {0.5, 1},
                     {0.9, 0.55},
                     {0, 0.05},
                     {1, -0.3},
                     {1, -0.65},
                     {0.5, -1},
                     {-0.5, -1},
                     {-1, -0.7}}};
        case '4':
            return {{{0, 1}, {-1, -0.45}, {1, -0.45}}, {{0.5, 0.2}, {0.5, -1}}};
        case '5':
            return {{{0.9, 1},
                     {-0.9, 1},
                     {-0.9, 0.15},
                     {0.4, 0.25},
                     {1, -0.15},
                     {1, -0.6},
                     {0.5, -1},
                     {-0.5, -1},
                     {-1, -0.7}}};
        case '6':
            return {six};
        case '7':
            return {{{-1, 1}, {1, 1}, {-0.3, -1}}};
        case '8':
            return {ess, scaled(ess, {-1, 1}), {{1, 0.65}, {0.8, 0.2}}, {{-1, -0.65}, {-0.8, -0.2}}};
        case '9':
            return {scaled(six, {-1, -1})};
        case 'S':
            return {ess};
        case 'T':
            return {{{-1, 1}, {1, 1}}, {{0, 1}, {0, -1}}};
        case 'P':
            return {{{-1, -1}, {-1, 1}, {0.5, 1}, {1, 0.7}, {1, 0.2}, {0.5, -0.1}, {-1, -0.1}}};
        default:
            return {ring};
    }
}

/// An upright plate on which layers are painted. x runs to the right of whoever looks at it.
class Plate {
public:
    Plate(Mesh& mesh, const Pose3& foot, Vec3 centre) : mesh_(mesh), pose_(foot * Pose3{centre}) {}

    /// A regular polygon, whose first corner is `turn` anticlockwise from the right.
    void add_polygon(int corners, double radius, double turn, const Material& material) {
        std::vector<Vec3> rim;
        for (int i = 0; i < corners; ++i)
            rim.push_back(point(radius * direction_of(turn + 2 * pi * i / corners)));
        mesh_.add_face(rim, material);
        depth_ += layer;
    }
    /// The same with a metal back.
    void add_board(int corners, double radius, double turn, Colour colour) {
        add_polygon(corners, radius, turn, {colours::steel});
        add_polygon(corners, radius, turn, {colour, Finish::marking});
    }
    void add_line(const Line& line, double width, Colour colour) {
        for (std::size_t i = 1; i < line.size(); ++i) {
            const Box box{{lerp(line[i - 1], line[i], 0.5), heading_of(line[i] - line[i - 1])},
                          distance(line[i - 1], line[i]) + width / 2,
                          width};
            std::array<Vec3, 4> corners;
            std::ranges::transform(corners_of(box), corners.begin(),
                                   [this](Vec2 corner) { return point(corner); });
            mesh_.add_quad(corners, {colour, Finish::marking});
        }
    }
    void add_text(std::string_view text, Vec2 size, Colour colour) {
        const double pitch = size.x / static_cast<double>(text.size());
        for (int i = 0; const char glyph : text) {
            const double middle = (i++ + 0.5) * pitch - size.x / 2;
            for (Line& line : strokes_of(glyph)) {
                for (Vec2& at : line) at = {middle + 0.3 * pitch * at.x, size.y / 2 * at.y};
                add_line(line, 0.2 * pitch, colour);
            }
        }
    }

private:
    static constexpr double layer = 0.012;

    Vec3 point(Vec2 at) const { return pose_ * Vec3{depth_, at.x, at.y}; }

    Mesh& mesh_;
    Pose3 pose_;
    double depth_ = 0;
};

Plate add_post(Mesh& mesh, const Pose3& foot, double height = sign_height) {
    mesh.add_tube(foot * Vec3{0, 0, -post_footing}, foot * Vec3{0, 0, height + 0.15}, post_radius,
                  post_radius, {colours::steel});
    return {mesh, foot, {post_radius, 0, height}};
}

void add_stop(Plate plate) {
    plate.add_board(8, 0.48, pi / 8, colours::white);
    plate.add_polygon(8, 0.45, pi / 8, {red, Finish::marking});
    plate.add_text("STOP", {0.74, 0.26}, colours::white);
}

void add_give_way(Plate plate) {
    plate.add_board(3, 0.56, -pi / 2, red);
    plate.add_polygon(3, 0.38, -pi / 2, {colours::white, Finish::marking});
}

void add_crossing_sign(Plate plate) {
    plate.add_board(4, 0.46, pi / 4, blue);
    plate.add_polygon(3, 0.3, pi / 2, {colours::white, Finish::marking});
    for (const Line& limb :
         {Line{{-0.08, -0.13}, {0, -0.02}, {0.07, -0.13}}, Line{{0, -0.02}, {-0.015, 0.08}},
          Line{{-0.07, 0}, {-0.015, 0.07}, {0.055, 0.01}}, Line{{-0.02, 0.12}, {-0.02, 0.14}}})
        plate.add_line(limb, 0.03, black);
}

/// In km/h, or in mph if only that is a round number.
void add_limit_sign(Plate plate, double limit) {
    constexpr double per_kmh = 3.6, per_mph = 1 / 0.44704;
    const auto miss = [&](double unit) { return std::abs(std::remainder(limit * unit, 5)); };
    plate.add_board(24, 0.38, 0, red);
    plate.add_polygon(24, 0.29, 0, {colours::white, Finish::marking});
    const std::string number =
        std::to_string(std::lround(limit * (miss(per_kmh) < miss(per_mph) + 0.1 ? per_kmh : per_mph)));
    plate.add_text(number, {std::min(0.48, 0.21 * static_cast<double>(number.size())), 0.24}, black);
}

void add_light_head(Mesh& mesh, const TrafficLight& light) {
    const double top = lowest_lens + 2.6 * lens_pitch, bottom = lowest_lens - 0.6 * lens_pitch;
    add_post(mesh, light.foot, bottom);
    mesh.add_box({-0.06, -0.17, bottom}, {head_depth - 0.01, 0.17, top}, {black}, light.foot);
    mesh.add_box({0.05, -0.28, bottom - 0.1}, {0.07, 0.28, top + 0.1}, {black}, light.foot);
    for (const Light colour : {Light::green, Light::amber, Light::red}) {
        const Vec3 centre = light.foot.local(light.lens_of(colour));
        Plate(mesh, light.foot, centre).add_polygon(14, lens_radius, 0, {{0x2e3134}, Finish::glass});
        mesh.add_box(centre + Vec3{0, -lens_radius, lens_radius},
                     centre + Vec3{0.16, lens_radius, lens_radius + 0.015}, {black}, light.foot);
    }
}

/// Beside the carriageway at `s`, on the kerb side of traffic that runs along or against the road, facing it.
Pose3 foot_beside(const Road& road, double s, bool is_along, const Roadside& roadside) {
    constexpr double setback = 0.55;
    s = std::clamp(s, 0.0, road.length());
    const Span span = carriageway_at(road, s);
    const bool is_on_left = is_along == (road.side == DrivingSide::left);
    const Pose pose = pose_at(road, s) *
                      Pose{{0, is_on_left ? span.left + setback : span.right - setback}, is_along ? pi : 0};
    return Pose3::of(raised(pose.position, roadside.ground_at(pose.position)), pose.heading);
}

/// The highest limit of the driving lanes that run that way. 0 if they have none, and nothing without such
/// lanes.
std::optional<double> limit_of(const Road& road, std::size_t section, bool is_along) {
    std::optional<double> limit;
    for (const Lane& lane : road.sections[section].lanes) {
        if (lane.type == LaneType::driving && runs_along(road, lane) == is_along)
            limit = std::max(limit.value_or(0), lane.speed_limit.value_or(0));
    }
    return limit;
}

void add_signs_along(TiledMesh& mesh, const Road& road, bool is_along, const Roadside& roadside) {
    constexpr double after_entry = 12, shortest_road = 50;
    const double way = is_along ? 1 : -1;
    const auto plate_at = [&](double s) {
        const Pose3 foot = foot_beside(road, s, is_along, roadside);
        return add_post(mesh.at(foot.position.ground()), foot);
    };
    for (const Crossing& crossing : road.crossings) {
        if (road.signals.empty() && limit_of(road, section_at(road, crossing.s), is_along))
            add_crossing_sign(plate_at(crossing.s - way * (crossing.width / 2 + 0.3)));
    }
    // A limit is shown where traffic enters the map or leaves a junction, and where it changes.
    const auto& entry = is_along ? road.predecessor : road.successor;
    std::optional<double> shown =
        entry && entry->contact ? limit_of(road, is_along ? 0 : road.sections.size() - 1, is_along) : 0;
    for (std::size_t step = 0; step < road.sections.size() && road.length() > shortest_road; ++step) {
        const std::size_t section = is_along ? step : road.sections.size() - 1 - step;
        const auto limit = limit_of(road, section, is_along);
        if (std::exchange(shown, limit) == limit || !(limit > 0)) continue;
        add_limit_sign(plate_at((is_along ? road.sections[section].s : section_end(road, section)) +
                                (step == 0 ? way * after_entry : 0)),
                       *limit);
    }
}

}  // namespace

Vec3 TrafficLight::lens_of(Light light) const {
    return foot * Vec3{head_depth, 0, lowest_lens + lens_pitch * (static_cast<int>(light) - 1)};
}

void TrafficLight::add_lit(Mesh& mesh, Light light) const {
    const Vec3 centre = foot.local(lens_of(light));
    const Material lit{palette::of(light), Finish::marker};
    Plate(mesh, foot, centre + Vec3{0.015}).add_polygon(14, lens_radius, 0, lit);
    Plate(mesh, foot, {-0.08, 0, centre.z}).add_polygon(10, lens_radius / 2, 0, lit);
}

std::vector<TrafficLight> add_signs(TiledMesh& mesh, const RoadNetwork& network, const RoadDrawing& drawing,
                                    const Roadside& roadside) {
    std::vector<TrafficLight> lights;
    for (const auto& [signal, control, pose] : drawing.signal_posts) {
        const Pose3 foot =
            Pose3::of(raised(pose.position, roadside.ground_at(pose.position)), pose.heading + pi);
        Mesh& tile = mesh.at(pose.position);
        if (control == Control::traffic_light)
            add_light_head(tile, lights.emplace_back(TrafficLight{signal, foot}));
        if (control == Control::stop) add_stop(add_post(tile, foot));
        if (control == Control::give_way) add_give_way(add_post(tile, foot));
    }
    for (const Road& road : network.roads) {
        for (const bool is_along : {true, false}) {
            if (road.junction.empty()) add_signs_along(mesh, road, is_along, roadside);
        }
    }
    return lights;
}

}  // namespace nearmiss::view3d
