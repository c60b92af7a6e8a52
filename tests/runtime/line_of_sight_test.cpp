#include <catch2/catch_all.hpp>
#include <fmt/format.h>

#include "runtime/core/random.h"
#include "runtime/geometry/lens.h"
#include "runtime/sight/shadows.h"
#include "runtime/sight/visibility.h"
#include "tests/runtime/story_cases.h"

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Approx;

namespace {

/// A ray caster on triangles, which shares nothing with `LineOfSight` but the shapes of the scenery.
class Mesh {
public:
    explicit Mesh(const Prism& prism) : centre_(Extent::of(prism.footprint).centre()) {
        const std::vector<Vec2>& corners = prism.footprint;
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const Vec2 a = corners[i], b = corners[(i + 1) % corners.size()];
            radius_ = std::max(radius_, distance(a, centre_));
            add(raised(a, prism.bottom), raised(b, prism.bottom), raised(b, prism.top));
            add(raised(a, prism.bottom), raised(b, prism.top), raised(a, prism.top));
            for (const double z : {prism.bottom, prism.top}) {
                if (i > 0 && i + 1 < corners.size()) add(raised(corners[0], z), raised(a, z), raised(b, z));
            }
        }
    }

    bool may_meet(Vec2 from, Vec2 direction) const {
        return std::abs(cross(direction, centre_ - from)) <= radius_ &&
               dot(direction, centre_ - from) >= -radius_;
    }

    /// By Möller and Trumbore. In multiples of `ray`, and infinite for a miss.
    double first_hit(Vec3 from, Vec3 ray) const {
        double first = HUGE_VAL;
        for (const auto& [corner, side, other_side] : triangles_) {
            const Vec3 normal = product(ray, other_side), offset = from - corner;
            const double determinant = dot(side, normal), u = dot(offset, normal) / determinant;
            if (!(u >= 0 && u <= 1)) continue;
            const Vec3 turned = product(offset, side);
            const double v = dot(ray, turned) / determinant, t = dot(other_side, turned) / determinant;
            if (v >= 0 && u + v <= 1 && t > 0) first = std::min(first, t);
        }
        return first;
    }

private:
    static Vec3 product(Vec3 a, Vec3 b) {
        return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
    }
    void add(Vec3 a, Vec3 b, Vec3 c) { triangles_.push_back({a, b - a, c - a}); }

    Vec2 centre_;
    double radius_ = 0;
    std::vector<std::array<Vec3, 3>> triangles_;
};

Prism prism_of(const ActorBox& actor) {
    const auto corners = corners_of(box_of(actor.size, actor.state));
    return {{corners.begin(), corners.end()}, actor.state.z, actor.state.z + actor.size.height};
}

ActorBox standing(ActorType type, Vec2 place, double z = 0, double heading = 0) {
    return {type, typical_size(type), {place, z, heading}};
}

/// A road along the x axis, over a parabolic crest of that height at x = 0 that ends at x = ±100.
RoadNetwork road_over_crest(double height) {
    RoadNetwork network = road_from({{{{{-100, 0}, {100, 0}}, 1, 1}}});
    network.roads.at(0).elevation = {{0, 0, 2 * height / 100, -height / (100 * 100)}};
    return network;
}

/// Actors and scenery of every kind around that road. The first actor looks.
struct RandomScene {
    explicit RandomScene(std::uint64_t seed) : crest(seed % 3 == 0 ? 12 : 0), road(road_over_crest(crest)) {
        Random random(seed);
        const auto somewhere = [&] { return Vec2{random.uniform(-50, 50), random.uniform(-18, 18)}; };
        const auto is_free = [&](Vec2 place) {
            return actors.empty() || distance(place, actors[0].state.position) > 16;
        };
        while (actors.size() < 11) {
            const Vec2 place = somewhere();
            const auto type = static_cast<ActorType>(random.integer(0, actor_type_count - 1));
            if (!is_free(place)) continue;
            actors.push_back(standing(type, place, ground_at(place), random.uniform(-pi, pi)));
            meshes.emplace_back(prism_of(actors.back()));
        }
        while (road.scenery.size() < 12) {
            const Vec2 place = somewhere(),
                       along = random.uniform(3, 8) * direction_of(random.uniform(-pi, pi));
            const auto kind =
                static_cast<SceneryKind>(random.integer(0, std::ssize(names_of(SceneryKind{})) - 1));
            if (!is_free(place)) continue;
            std::vector points{place, place + along};
            if (kind == SceneryKind::building) points.push_back(place + left_of(along));
            // Sunk, so that it meets sloping ground all round.
            const double sunk = crest > 0 ? 1 : 0;
            SceneryObject& object =
                road.scenery.emplace_back(usual_scenery(kind, points, ground_at(place) - sunk));
            object.height = object.height * random.uniform(0.4, 1.3) + sunk;
            for (const Prism& prism : solids_of(object)) meshes.emplace_back(prism);
        }
        const Eye own = eye_of(actors[0]);
        eye = raised(own.pose.position, own.ground_z + own.height);
    }

    double ground_at(Vec2 place) const { return crest * (1 - place.x * place.x / (100 * 100)); }

    std::vector<const Mesh*> meshes_towards(Vec2 direction, std::size_t but) const {
        std::vector<const Mesh*> found;
        for (std::size_t index = 1; index < meshes.size(); ++index) {
            if (index != but && meshes[index].may_meet(eye.ground(), direction))
                found.push_back(&meshes[index]);
        }
        return found;
    }

    bool is_clear(Vec3 ray, double length, std::span<const Mesh* const> others) const {
        constexpr int steps = 20;
        for (int step = 1; crest > 0 && step < steps; ++step) {
            const Vec3 point = eye + (length * step / steps) * ray;
            if (point.z < ground_at(point.ground())) return false;
        }
        return std::ranges::none_of(others,
                                    [&](const Mesh* mesh) { return mesh->first_hit(eye, ray) < length; });
    }

    /// The visible area of an actor and its whole one, from a grid of rays over all that it can cover.
    std::pair<double, double> cast_at(std::size_t target) const {
        constexpr int columns = 30, rows = 20;
        const Prism prism = prism_of(actors[target]);
        const double middle = heading_of(actors[target].state.position - eye.ground());
        Extent window;
        for (const Vec2 corner : prism.footprint) {
            for (const double z : {prism.bottom, prism.top})
                window.add({wrap_angle(heading_of(corner - eye.ground()) - middle),
                            (z - eye.z) / distance(corner, eye.ground())});
        }
        const Vec2 cell{(window.high.x - window.low.x) / columns, (window.high.y - window.low.y) / rows};
        double visible = 0, whole = 0;
        for (int column = 0; column < columns; ++column) {
            const Vec2 direction = direction_of(middle + window.low.x + (column + 0.5) * cell.x);
            const std::vector<const Mesh*> others = meshes_towards(direction, target);
            for (int row = 0; row < rows; ++row) {
                // Staggered, so that a level edge is not missed alike in every column.
                const Vec3 ray = raised(direction, window.low.y + (row + (column % 5 + 0.5) / 5) * cell.y);
                const double length = meshes[target].first_hit(eye, ray),
                             area = cell.x * cell.y * length * length;
                if (length == HUGE_VAL) continue;
                whole += area;
                if (is_clear(ray, length, others)) visible += area;
            }
        }
        return {visible, whole};
    }

    double crest;
    RoadNetwork road;
    std::vector<ActorBox> actors;
    std::vector<Mesh> meshes;  ///< Those of the actors come first.
    Vec3 eye;
};

bool is_inside(Vec2 point, const std::vector<Vec2>& outline) {
    bool inside = false;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 a = outline[i], b = outline[(i + 1) % outline.size()];
        inside ^=
            (a.y > point.y) != (b.y > point.y) && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x);
    }
    return inside;
}

bool sees_last(const std::vector<ActorBox>& actors, const Surroundings& surroundings = {}) {
    return LineOfSight(surroundings, actors, 0).sees(actors.size() - 1);
}

}  // namespace

TEST_CASE("Sight: it agrees with a brute-force ray caster on random scenes") {
    int targets = 0, visible = 0, partly = 0, agreed = 0;
    double errors = 0, worst = 0;
    for (std::uint64_t seed = 1; seed <= 60; ++seed) {
        const RandomScene scene(seed);
        const Surroundings surroundings(scene.road, {});
        const LineOfSight sight(surroundings, scene.actors, 0);
        for (std::size_t target = 1; target < scene.actors.size(); ++target) {
            const auto [area, whole] = scene.cast_at(target);
            const double error = std::abs(sight.visible_share(target) - area / whole);
            CAPTURE(seed, target, area, whole, sight.visible_share(target));
            // Either can miss a gap that is narrower than its strips or the spacing of its rays.
            CHECK(error < 0.2);
            if (area > 0.3) CHECK(sight.sees(target));
            ++targets;
            visible += area >= least_visible_area;
            partly += area > 0.1 * whole && area < 0.9 * whole;
            agreed += sight.sees(target) == (area >= least_visible_area);
            errors += error;
            worst = std::max(worst, error);
        }
    }
    INFO(
        fmt::format("{} targets, {} visible, {} partly; {} agree; the share is off by {:.4f} on average and "
                    "{:.3f} at most",
                    targets, visible, partly, agreed, errors / targets, worst));
    CHECK(visible > targets / 4);
    CHECK(visible < targets * 9 / 10);
    CHECK(partly > targets / 10);
    CHECK(agreed >= targets * 99 / 100);
    CHECK(errors / targets < 0.01);
}

TEST_CASE("Sight: a point lies in a shadow if a ray to a child's head there is stopped") {
    int points = 0, shaded = 0, wrong = 0;
    for (std::uint64_t seed = 101; seed <= 115; ++seed) {
        const RandomScene scene(seed);
        const Surroundings surroundings(scene.road, {});
        const auto shadows = shadows_of(LineOfSight(surroundings, scene.actors, 0), 200);
        Random random(seed);
        for (int count = 0; count < 400; ++count, ++points) {
            const Vec2 place{random.uniform(-70, 70), random.uniform(-20, 20)};
            const Vec3 ray = raised(place, scene.ground_at(place) + shadow_height) - scene.eye;
            const bool is_hidden =
                !scene.is_clear(ray, 1, scene.meshes_towards(direction_of(heading_of(ray.ground())), 0));
            shaded += is_hidden;
            wrong += std::ranges::count_if(shadows, [&](const auto& outline) {
                         return is_inside(place, outline);
                     }) != is_hidden;
        }
    }
    CAPTURE(points, shaded, wrong);
    CHECK(shaded > points / 5);
    CHECK(wrong < points / 100);
}

TEST_CASE("Sight: a van hides a child only if it is high enough") {
    const ActorBox ego = standing(ActorType::car, {0, 0});
    ActorBox van = standing(ActorType::van, {20, 0}), child = standing(ActorType::pedestrian, {24, 0});
    child.size.height = 1.15;
    CHECK(hides(van, child, ego));
    CHECK_FALSE(sees_last({ego, van, child}));
    van.size.height = 0.1;
    CHECK_FALSE(hides(van, child, ego));
    CHECK(sees_last({ego, van, child}));

    const ActorBox car = standing(ActorType::car, {12, 0});
    CHECK_FALSE(sees_last({ego, car, child}));
    CHECK(sees_last({standing(ActorType::truck, {0, 0}), car, child}));
}

TEST_CASE("Sight: the distance over a crest is that of the textbook's formula") {
    // S = sqrt(2 R h1) + sqrt(2 R h2), for a parabola of radius R, an eye at h1 and an object of height h2.
    const double crest = 10, radius = 100 * 100 / (2 * crest), eye = 1.2;
    const Surroundings surroundings(road_over_crest(crest), {});
    const auto on_road = [&](ActorType type, double x) {
        return standing(type, {x, -1.75}, crest - x * x / (2 * radius));
    };
    const ActorBox ego = on_road(ActorType::car, -40);
    for (const ActorType type : {ActorType::object, ActorType::car, ActorType::truck}) {
        const Size size = typical_size(type);
        const double shown = size.height - least_visible_area / size.width;
        double x = -30;
        while (x < 95 && sees_last({ego, on_road(type, x)}, surroundings)) x += 0.25;
        CHECK(
            x + 40 ==
            Approx(std::sqrt(2 * radius * eye) + std::sqrt(2 * radius * shown)).margin(size.length / 2 + 1));
    }
    // A recording without heights lies under the map's ground.
    CHECK(sees_last({standing(ActorType::car, {-40, 0}), standing(ActorType::car, {-20, 0})}, surroundings));
}

TEST_CASE("Sight: a road is not buried by a higher one that crosses it or runs beside it") {
    RoadNetwork network = road_over_crest(0);
    for (const auto& points : {std::vector<Vec2>{{0, -100}, {0, 100}}, {{-100, 12}, {100, 12}}}) {
        Road& high = network.roads.emplace_back(road_from({{{{points, 1, 1}}}}).roads.at(0));
        high.id = fmt::format("high{}", network.roads.size());
        high.elevation = {{0, 7}};
    }
    const Surroundings surroundings(network, {});
    const std::vector actors{standing(ActorType::car, {-50, 1.75}), standing(ActorType::object, {60, 1.75})};
    CHECK(LineOfSight(surroundings, actors, 0).visible_share(1) == Approx(1));
    CHECK_FALSE(sees_last({actors[0], standing(ActorType::car, {-30, 40}, 7)}, surroundings));
}

TEST_CASE("Sight: fog and night shorten the range of those that depend on light") {
    const auto reach = [](Conditions conditions, ActorType type, SensorKind kind) {
        const Surroundings surroundings({}, conditions);
        int metres = 10;
        for (;; ++metres) {
            const std::vector actors{standing(ActorType::car, {}),
                                     standing(type, {metres + 1 + typical_size(type).length / 2, 0})};
            if (!LineOfSight(surroundings, actors, 0, {.height = 1, .range = 200.5, .kind = kind}).sees(1))
                return metres;
        }
    };
    const Conditions fog{.weather = Weather::fog}, night{.minute = 0};
    using enum SensorKind;
    CHECK(reach({}, ActorType::pedestrian, camera) == 200);
    CHECK(reach(fog, ActorType::car, camera) == Approx(120).margin(1));
    CHECK(reach(fog, ActorType::car, lidar) == Approx(120).margin(1));
    CHECK(reach(fog, ActorType::car, radar) == 200);
    CHECK(reach(night, ActorType::pedestrian, camera) == Approx(60).margin(1));
    CHECK(reach(night, ActorType::car, camera) == Approx(100).margin(1));
    CHECK(reach(night, ActorType::pedestrian, lidar) == 200);
}

TEST_CASE("Sight: only the scenery that shows is listed") {
    RoadNetwork network;
    const auto add = [&](const char* id, SceneryKind kind, std::vector<Vec2> points, double height) {
        SceneryObject& object = network.scenery.emplace_back(usual_scenery(kind, std::move(points)));
        object.id = id;
        object.height = height;
    };
    add("wall", SceneryKind::wall, {{10, -10}, {10, 10}}, 2);
    add("cone", SceneryKind::cone, {{15, 0}}, 0.7);
    add("tower", SceneryKind::building, {{30, 0}, {40, 0}, {40, 10}}, 20);
    add("behind", SceneryKind::pole, {{-100, 0}}, 7);
    add("far", SceneryKind::building, {{-200, 0}, {-210, 0}, {-210, 10}}, 20);
    // The eye is inside this one's crown.
    add("tree", SceneryKind::tree, {{1, 1.5}}, 2);
    const Surroundings surroundings(network, {});
    const std::vector actors{standing(ActorType::car, {})};
    std::vector<std::string> ids;
    for (const SceneryObject* object : LineOfSight(surroundings, actors, 0).scenery())
        ids.push_back(object->id);
    CHECK(ids == std::vector<std::string>{"wall", "tower", "behind", "tree"});
}

TEST_CASE("Sight: the index finds the solids that a search of all would") {
    Random random(7);
    std::vector<SceneryObject> poles;
    while (poles.size() < 500)
        poles.push_back(
            usual_scenery(SceneryKind::pole, {{random.uniform(-300, 300), random.uniform(-300, 300)}}));
    const SceneryIndex index(poles);
    for (int query = 0; query < 50; ++query) {
        const Vec2 centre{random.uniform(-300, 300), random.uniform(-300, 300)};
        const Extent area = Extent{centre, centre}.grown(random.uniform(0, 150));
        CHECK(std::ssize(index.near(area)) == std::ranges::count_if(poles, [&](const SceneryObject& pole) {
                  return area.grown(pole.width / 2).holds(pole.points[0]);
              }));
    }
}
