#include "plugins/View3D/Scene/land/scenery_shapes.h"

#include <bit>

#include "plugins/View3D/Scene/actors/shape.h"
#include "runtime/geometry/polyline.h"
#include "runtime/road/scenery_solids.h"

namespace nearmiss::view3d {
namespace {

constexpr auto facades = std::to_array<std::uint32_t>(
    {0xd9d2c2, 0xc9b79a, 0xa5634b, 0xe3e0d8, 0xb7bcc0, 0x94563f, 0xd8c49c, 0xbfc6bb});
constexpr auto roofs = std::to_array<std::uint32_t>({0x8a4a35, 0x4c4e54, 0x6d4436, 0x5c5f66});
constexpr auto crowns = std::to_array<std::uint32_t>({0x4a7530, 0x3c6629, 0x5b8034, 0x426f3a});
constexpr Colour hedge_green{0x3a6328}, bark{0x5a4736}, concrete{0xa3a29c};

/// A foot that is less than this above the terrain is continued down to it. A higher one was lifted on
/// purpose.
constexpr double deepest_footing = 2.5, sunk = 0.2;
constexpr double storey_height = 2.9, window_pitch = 2.7;
constexpr double least_lamp_height = 4.5, widest_lamp_post = 0.5;

class SceneryBuilder {
public:
    SceneryBuilder(Mesh& mesh, const SceneryObject& object, const Terrain& terrain)
        : mesh_(mesh),
          object_(object),
          terrain_(terrain),
          // By its size, so that it keeps its look when it is moved or renamed.
          random_(Random(default_seed)
                      .keyed(std::bit_cast<std::uint64_t>(object.height))
                      .keyed(std::bit_cast<std::uint64_t>(object.width))) {}

    /// With upright sides whose `uv` is in metres, and a flat top.
    void add_block(const Material& sides, const Material& top) {
        const auto [corners, feet] = outline_of(object_);
        double along = 0;
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const std::size_t next = (i + 1) % corners.size();
            const double start = std::exchange(along, along + distance(corners[i], corners[next]));
            add_wall(raised(corners[i], feet[i]), raised(corners[next], feet[next]), object_.height, sides,
                     {start, along}, 1);
        }
        add_top(corners, feet, top);
    }

    void add_building() {
        constexpr double highest_house = 10.5, lowest_house = 4.5, widest_house = 16, pitch = 0.27;
        const auto [corners, feet] = outline_of(object_);
        const Material facade{{random_.pick(facades)}, Finish::facade};
        const double depth =
            corners.size() == 4 ? std::min(distance(corners[0], corners[1]), distance(corners[1], corners[2]))
                                : HUGE_VAL;
        const bool is_house = depth < widest_house && object_.height > lowest_house &&
                              object_.height < highest_house && convex_parts_of(corners).size() == 1;
        const double eaves = object_.height - (is_house ? std::min(pitch * depth, 0.35 * object_.height) : 0);
        const double storeys = std::max(1.0, std::round(eaves / storey_height));
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const std::size_t next = (i + 1) % corners.size();
            const double windows = std::floor(distance(corners[i], corners[next]) / window_pitch),
                         first = random_.integer(0, 99);
            add_wall(raised(corners[i], feet[i]), raised(corners[next], feet[next]), eaves, facade,
                     {first, first + windows}, storeys / eaves);
        }
        if (is_house) return add_gabled_roof(corners, object_.z + eaves, facade.colour);
        add_top(corners, feet, {{0x6a6b6d}, Finish::asphalt});
    }

    /// Clipped, but a little uneven.
    void add_hedge() {
        constexpr double spacing = 0.7, unevenness = 0.04;
        const double half = object_.width / 2, height = object_.height,
                     rounding = std::min({0.22, 0.4 * half, 0.3 * height});
        std::vector<Mesh::Ring> rings;
        for_each_step(spacing, [&](const Pose3& at) {
            Mesh::Ring& ring = rings.emplace_back();
            const double foot = footing(at.position) - at.position.z;
            for (const Vec2 point : {Vec2{half, foot},
                                     {half, height - 2 * rounding},
                                     {half - 0.3 * rounding, height - 0.6 * rounding},
                                     {half - rounding, height},
                                     {rounding - half, height},
                                     {0.3 * rounding - half, height - 0.6 * rounding},
                                     {-half, height - 2 * rounding},
                                     {-half, foot}})
                ring.push_back(at * Vec3{0, point.x + random_.uniform(-unevenness, unevenness),
                                         point.y + random_.uniform(-unevenness, unevenness)});
        });
        mesh_.add_loft(rings, {hedge_green, Finish::hedge});
    }

    /// Of concrete, and closed to the ground, since it hides what is behind it.
    void add_barrier() {
        constexpr double spacing = 2;
        const double half = object_.width / 2, height = object_.height;
        std::vector<Mesh::Ring> rings;
        for_each_step(spacing, [&](const Pose3& at) {
            const double foot = footing(at.position) - at.position.z;
            const std::array side{Vec2{half, foot}, Vec2{half, 0.1 * height}, Vec2{0.55 * half, 0.4 * height},
                                  Vec2{0.4 * half, height}};
            Mesh::Ring& ring = rings.emplace_back();
            for (const Vec2 point : side) ring.push_back(at * Vec3{0, point.x, point.y});
            for (std::size_t i = side.size(); i-- > 0;) ring.push_back(at * Vec3{0, -side[i].x, side[i].y});
        });
        mesh_.add_loft(rings, {concrete, Finish::asphalt});
    }

    void add_tree(Vec3 foot, double width) {
        constexpr int clumps = 7;
        const SceneryObject tree{.kind = SceneryKind::tree,
                                 .points = {foot.ground()},
                                 .width = width,
                                 .z = foot.z,
                                 .height = object_.height};
        const std::vector<Prism> solids = solids_of(tree);
        const Prism& crown = solids.back();
        const double stem = distance(solids.front().footprint.front(), foot.ground());
        const Vec3 centre = raised(foot.ground(), (crown.bottom + crown.top) / 2),
                   radii{width / 2, width / 2, (crown.top - crown.bottom) / 2};
        mesh_.add_tube(raised(foot.ground(), footing(foot)), centre, stem, 0.6 * stem, {bark}, 7);
        const Material leaves{{random_.pick(crowns)}, Finish::leaves};
        mesh_.add_ellipsoid(centre, {0.78 * radii.x, 0.78 * radii.y, radii.z}, leaves, 8);
        for (int i = 0; i < clumps; ++i) {
            const Vec2 way =
                random_.uniform(0.46, 0.56) * direction_of(2 * pi * (i + random_.uniform(0, 0.5)) / clumps);
            const double up = (i % 2 == 0 ? -0.4 : 0.25) + random_.uniform(-0.12, 0.12),
                         size = random_.uniform(0.42, 0.52);
            mesh_.add_ellipsoid(centre + Vec3{way.x * radii.x, way.y * radii.y, up * radii.z}, size * radii,
                                leaves, 7);
        }
    }

    /// Undergrowth, with crowns along its edge.
    void add_thicket() {
        constexpr double spacing = 3.5, most_crowns = 60, undergrowth_share = 0.55;
        SceneryObject undergrowth = object_;
        undergrowth.height *= undergrowth_share;
        SceneryBuilder(mesh_, undergrowth, terrain_)
            .add_block({hedge_green, Finish::hedge}, {hedge_green, Finish::hedge});
        for (const std::vector<Vec2>& part : convex_parts_of(object_.points)) {
            std::vector<Vec2> closed = part;
            closed.push_back(part.front());
            const Polyline edge(std::move(closed));
            const int count = static_cast<int>(std::min(edge.length() / spacing, most_crowns));
            for (int i = 0; i < count; ++i)
                add_tree(
                    raised(edge.pose_at(edge.length() * (i + 0.5) / count) * Vec2{0, spacing / 2}, object_.z),
                    1.5 * spacing);
        }
    }

    void add_pole(Vec3 foot, const Roadside& roadside, std::vector<Vec3>& street_lamps) {
        constexpr double arm = 1.6;
        const double radius = object_.width / 2;
        const Vec3 top = foot + Vec3{0, 0, object_.height};
        const bool is_lamp = object_.height >= least_lamp_height && object_.width <= widest_lamp_post;
        mesh_.add_tube(raised(foot.ground(), footing(foot)), top, radius, is_lamp ? radius / 2 : radius,
                       {colours::steel}, 10);
        if (!is_lamp) return;
        const auto place = roadside.place_of(foot.ground());
        const Pose3 head = Pose3::of(top, place ? heading_of(place->reference.position - foot.ground()) : 0);
        mesh_.add_tube(top - Vec3{0, 0, 0.25}, head * Vec3{arm - 0.3, 0, -0.04}, 0.035, 0.03,
                       {colours::steel}, 6);
        mesh_.add_box({arm - 0.4, -0.14, -0.1}, {arm + 0.3, 0.14, 0}, {colours::steel}, head);
        mesh_.add_box({arm - 0.3, -0.11, -0.14}, {arm + 0.25, 0.11, -0.1}, {{0xffe9c4}, Finish::lamp}, head);
        street_lamps.push_back(head * Vec3{arm, 0, -0.2});
    }

    /// Frosted panels in a dark frame.
    void add_shelter() {
        for (const Prism& solid : solids_of(object_)) {
            const bool is_roof = solid.top - solid.bottom < object_.height / 2;
            std::array<Mesh::Ring, 2> rings;
            for (const Vec2 corner : solid.footprint) {
                const double bottom = is_roof ? solid.bottom : footing(raised(corner, solid.bottom));
                rings[0].push_back(raised(corner, bottom));
                rings[1].push_back(raised(corner, solid.top));
                if (!is_roof)
                    mesh_.add_tube(rings[0].back(), rings[1].back(), 0.035, 0.035, {colours::trim}, 4);
            }
            mesh_.add_loft(rings, is_roof ? Material{colours::trim} : Material{{0x8fa9b3}, Finish::paint});
        }
    }

    void add_parked_cars() {
        for (const auto& [box, z] : parked_cars_of(object_))
            mesh_.add_mesh(parked_car_mesh({box.length, box.width, object_.height}, Random(random_.next())),
                           Pose3::of(raised(box.centre.position, z), box.centre.heading));
    }

private:
    /// How far down something that stands there is drawn.
    double footing(Vec3 foot) const {
        const double ground = terrain_.height_at(foot.ground());
        return foot.z - ground > deepest_footing ? foot.z : std::min(foot.z, ground) - sunk;
    }

    /// `u` is at its two ends, and `v` rises by `v_per_metre` from its foot.
    void add_wall(Vec3 from, Vec3 to, double height, const Material& material, Vec2 u, double v_per_metre) {
        const auto low = [&](Vec3 foot) { return footing(foot) - foot.z; };
        const auto at = [](Vec3 foot, double up) { return foot + Vec3{0, 0, up}; };
        mesh_.add_quad({at(from, low(from)), at(to, low(to)), at(to, height), at(from, height)}, material,
                       {Vec2{u.x, low(from) * v_per_metre},
                        {u.y, low(to) * v_per_metre},
                        {u.y, height * v_per_metre},
                        {u.x, height * v_per_metre}});
    }

    void add_top(const std::vector<Vec2>& corners, const std::vector<double>& feet,
                 const Material& material) {
        const auto top_of = [&](std::size_t i) { return raised(corners[i], feet[i] + object_.height); };
        if (is_line()) {
            for (std::size_t i = 1; i < corners.size() / 2; ++i)
                mesh_.add_quad(
                    {top_of(i - 1), top_of(i), top_of(corners.size() - 1 - i), top_of(corners.size() - i)},
                    material);
            return;
        }
        for (const std::vector<Vec2>& part : convex_parts_of(corners)) {
            Mesh::Ring face;
            for (const Vec2 corner : part) face.push_back(raised(corner, object_.z + object_.height));
            mesh_.add_face(face, material);
        }
    }

    /// Its ridge runs along the longer side.
    void add_gabled_roof(std::vector<Vec2> corners, double eaves, Colour gable) {
        constexpr double overhang = 0.3, thickness = 0.16;
        if (distance(corners[0], corners[1]) < distance(corners[1], corners[2]))
            std::ranges::rotate(corners, corners.begin() + 1);
        const auto low = [&](int corner) { return raised(corners[corner], eaves); };
        const Vec3 first = raised(lerp(corners[3], corners[0], 0.5), object_.z + object_.height);
        const Vec3 second = raised(lerp(corners[1], corners[2], 0.5), first.z);
        mesh_.add_face(std::array{low(3), low(0), first}, {gable});
        mesh_.add_face(std::array{low(1), low(2), second}, {gable});
        const Material tiles{{random_.pick(roofs)}, Finish::roof};
        const Vec3 along = overhang * unit(second - first), up{0, 0, 0.02};
        for (const auto& [from, to] : {std::pair(low(0), low(1)), {low(3), low(2)}}) {
            const Vec3 down = overhang * unit(from - first);
            const std::array slope{from + down - along + up, to + down + along + up, second + along + up,
                                   first - along + up};
            const double length = norm(to - from), rise = norm(from - first);
            mesh_.add_quad(slope, tiles, {Vec2{0, 0}, {length, 0}, {length, rise}, {0, rise}});
            for (const int i : {0, 1, 3}) {
                const Vec3 a = slope[i], b = slope[(i + 1) % 4], under{0, 0, thickness};
                mesh_.add_quad({a, b, b - under, a - under}, {colours::white});
            }
        }
    }

    bool is_line() const { return object_.width > 0 && Polyline(object_.points).length() > 0; }

    /// Calls `visit` with frames along the line, at its points and between them.
    template <class Visit>
    void for_each_step(double spacing, const Visit& visit) const {
        constexpr double most_steps = 200;
        const auto [corners, feet] = outline_of(object_);
        const auto frame_at = [&](std::size_t i) {
            const Vec2 right = corners[i], left = corners[corners.size() - 1 - i];
            return Pose3{
                raised(lerp(right, left, 0.5), feet[i]), {}, raised((1 / object_.width) * (left - right), 0)};
        };
        visit(frame_at(0));
        for (std::size_t i = 1; i < corners.size() / 2; ++i) {
            const Pose3 from = frame_at(i - 1), to = frame_at(i);
            const int steps =
                1 + static_cast<int>(std::min(norm(to.position - from.position) / spacing, most_steps));
            for (int step = 1; step <= steps; ++step)
                visit(Pose3{lerp(from.position, to.position, 1.0 * step / steps),
                            {},
                            lerp(from.left, to.left, 1.0 * step / steps)});
        }
    }

    Mesh& mesh_;
    const SceneryObject& object_;
    const Terrain& terrain_;
    Random random_;
};

}  // namespace

void add_scenery(Mesh& mesh, const SceneryObject& object, const Terrain& terrain, const Roadside& roadside,
                 std::vector<Vec3>& street_lamps) {
    using enum SceneryKind;
    SceneryBuilder builder(mesh, object, terrain);
    const bool has_width = object.width > 0, is_line = has_width && Polyline(object.points).length() > 0.01;
    if (has_width && traits_of(object.kind).form == SceneryForm::round) {
        for (std::size_t i = 0; i < object.points.size(); ++i) {
            const Vec3 foot = raised(object.points[i], object.foot_at(i));
            if (object.kind == tree) builder.add_tree(foot, object.width);
            if (object.kind == pole) builder.add_pole(foot, roadside, street_lamps);
            if (object.kind == cone) add_cone(mesh, foot, object.width, object.height);
        }
        return;
    }
    if (object.kind == building) return builder.add_building();
    if (object.kind == tree) return builder.add_thicket();
    if (object.kind == hedge && is_line) return builder.add_hedge();
    if (object.kind == barrier && is_line) return builder.add_barrier();
    if (object.kind == shelter && is_line) return builder.add_shelter();
    if (object.kind == parked_row && has_width) return builder.add_parked_cars();
    const Material plain = object.kind == hedge ? Material{hedge_green, Finish::hedge} : Material{concrete};
    builder.add_block(object.kind == wall ? Material{{0x9c5f48}, Finish::bricks} : plain, plain);
}

}  // namespace nearmiss::view3d
