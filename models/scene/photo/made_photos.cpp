#include "models/scene/photo/made_photos.h"

#include <algorithm>

#include "models/scene/layout/route.h"
#include "runtime/geometry/box.h"

namespace nearmiss::scene {
namespace {

Facts drawn_place(Random& random) {
    Facts said{.sharpness = Sharpness::gentle, .turn_lanes = Presence::absent, .slope = Slope::flat};
    said.setting = random.pick(
        std::array{Setting::town, Setting::town, Setting::town, Setting::country, Setting::motorway});
    said.layout = random.chance(0.7) ? Layout::straight : Layout::bend;
    if (said.setting == Setting::town && random.chance(0.25))
        said = {.layout = Layout::junction,
                .setting = Setting::town,
                .turn_lanes = Presence::absent,
                .slope = Slope::flat,
                .origin = Origin::procedural};
    if (said.setting == Setting::town)
        said.lanes =
            random.pick(std::array{Lanes::one, Lanes::one, Lanes::one, Lanes::two, Lanes::two, Lanes::three});
    if (said.layout != Layout::junction && said.setting != Setting::motorway && random.chance(0.85))
        said.ways = Ways::two_way;
    said.density = random.pick(
        std::array{Density::empty, Density::sparse, Density::sparse, Density::moderate, Density::dense});
    return said;
}

/// The same scene in the frame of a camera on one of the lanes that come in.
Scene from_a_car(const SceneMaker::Made& made, Random& random) {
    const Pose from_entry = inverse(random.pick(made.entries));
    std::vector<int> ways_in;
    for (int index = 0; index < std::ssize(made.scene.graph.lanes); ++index) {
        const Pose start = from_entry * start_of(made.scene.graph.lanes[index]);
        if (std::abs(start.position.x) < 0.5 && std::abs(start.position.y) < 20 &&
            std::cos(start.heading) > 0.9)
            ways_in.push_back(index);
    }
    const Polyline& lane = made.scene.graph.lanes[random.pick(ways_in)].centre;
    const double s = has_side_road(made.facts.layout) ? random.uniform(2, std::max(2.0, lane.length() - 6))
                                                      : random.uniform(4, 8);
    return moved(made.scene,
                 inverse(lane.pose_at(s) * Pose{{0, random.normal(0, 0.35)}, random.normal(0, 0.025)}));
}

bool is_on_road(const LaneGraph& graph, Vec2 point, double margin) {
    return std::ranges::any_of(graph.lanes, [&](const GraphLane& lane) {
        return lane.centre.project(point).distance < lane.width[0] / 2 + margin;
    });
}

void park_cars(Scene& scene, Random& random) {
    for (const GraphLane& lane : scene.graph.lanes) {
        const double share = lane.in_junction || random.chance(0.3) ? 0 : random.uniform(0.1, 0.9);
        for (double s = random.uniform(0, 6); s < lane.centre.length(); s += random.uniform(5.3, 7)) {
            const Pose pose =
                lane.centre.pose_at(s) * Pose{{0, -lane.width[0] / 2 - random.uniform(0.7, 1.4)}};
            const Actor car{.size = typical_size(ActorType::car), .start = {pose.position, 0, pose.heading}};
            const auto touches = [&](const Actor& other) {
                return overlap(box_of(car.size, car.start), box_of(other.size, other.start));
            };
            if (random.chance(share) && !is_on_road(scene.graph, pose.position, 0.5) &&
                std::ranges::none_of(scene.actors, touches))
                scene.actors.push_back(car);
        }
    }
}

Course course_of(const LaneGraph& graph) {
    const GraphLane& own = *std::ranges::min_element(
        graph.lanes, {}, [](const GraphLane& lane) { return lane.centre.project({}).distance; });
    const LanePoint here{static_cast<int>(&own - graph.lanes.data()), own.centre.project({}).s};
    const auto slope_to = [&](double metres) {
        const Vec2 way = pose_ahead(graph, here, metres).position - pose_of(graph, here).position;
        return way.y / way.x;
    };
    const double bend = (slope_to(40) - slope_to(15)) / 25;
    return {slope_to(15) - 15 * bend, bend};
}

std::vector<PaintedLine> lines_of(const LaneGraph& graph, const Facts& facts, Random& random) {
    struct Passing {
        double offset = 0;
        bool is_with = false;
    };
    std::vector<Passing> lanes;
    for (const GraphLane& lane : graph.lanes) {
        const Pose pose = lane.centre.pose_at(lane.centre.project({}).s);
        if (!lane.in_junction && std::abs(pose.position.x) < 1.5)
            lanes.push_back({pose.position.y, std::cos(pose.heading) > 0});
    }
    std::ranges::sort(lanes, {}, &Passing::offset);
    const double width = graph.lanes.front().width[0];
    const bool has_edge_lines = facts.setting != Setting::town || random.chance(0.25);
    const bool uses_yellow = random.chance(0.35);
    std::vector<PaintedLine> lines;
    if (has_edge_lines && !lanes.empty()) lines.push_back({lanes.front().offset - width / 2});
    for (std::size_t i = 0; i < lanes.size(); ++i) {
        const bool has_neighbour = i + 1 < lanes.size() && lanes[i + 1].offset - lanes[i].offset < width + 1;
        const bool is_middle = lanes[i].is_with && (i + 1 == lanes.size() || !lanes[i + 1].is_with);
        const bool is_broken = has_neighbour && random.chance(is_middle ? 0.55 : 0.9);
        if (has_neighbour || has_edge_lines)
            lines.push_back({lanes[i].offset + width / 2, is_broken, uses_yellow && is_middle});
    }
    std::erase_if(
        lines, [&](const PaintedLine& line) { return !random.chance(1.05 - 0.09 * std::abs(line.offset)); });
    if (random.chance(0.12)) lines.push_back({random.uniform(-8, 8), random.chance(0.5)});
    for (PaintedLine& line : lines) line.offset += random.normal(0, 0.04 + 0.03 * std::abs(line.offset));
    return lines;
}

}  // namespace

PhotoExample made_photo(const SceneMaker& maker, Random& random) {
    const SceneMaker::Made made = maker.make(drawn_place(random), random);
    const Facts& facts = made.facts;
    const bool is_town = facts.setting == Setting::town;
    Scene scene = from_a_car(made, random);
    if (is_town && random.chance(facts.lanes == Lanes::one ? 0.75 : 0.25)) park_cars(scene, random);
    const double half_fov = random.uniform(0.5, 0.95);
    const auto is_in_view = [&](Vec2 point) {
        return norm(point) > 4.5 && norm(point) < photo_range && std::abs(heading_of(point)) < half_fov;
    };
    std::erase_if(scene.actors, [&](const Actor& actor) { return !is_in_view(actor.start.position); });
    scene.actors.resize(std::min<std::size_t>(scene.actors.size(), max_scene_actors / 2));

    Evidence evidence{.course = course_of(scene.graph)};
    evidence.course = {evidence.course.slope + random.normal(0, 0.008),
                       evidence.course.bend + random.normal(0, 0.0003)};
    for (Actor actor : scene.actors) {
        if (random.chance(0.03 + 0.004 * norm(actor.start.position))) continue;
        actor.start.position =
            random.normal(1, 0.05) * actor.start.position + Vec2{0, random.normal(0, 0.15)};
        evidence.actors.push_back(actor);
    }
    if (!random.chance(!is_town ? 0.08 : facts.lanes == Lanes::one ? 0.65 : 0.15))
        evidence.lines = lines_of(scene.graph, facts, random);
    for (const GraphLane& lane : scene.graph.lanes) {
        const Vec2 post = end_of(lane) * Vec2{0, -lane.width[0]};
        const bool shows =
            lane.stop_line && (lane.stop_line->control == Control::traffic_light ||
                               (lane.stop_line->control == Control::stop && random.chance(0.3)));
        if (shows && is_in_view(post) && random.chance(0.6))
            evidence.signs.push_back({lane.stop_line->control, random.normal(1, 0.2) * post});
    }
    // Pavements, yards and shoulders look much like the road.
    const std::array margins{random.uniform(-0.8, random.chance(0.3) ? 9 : 3),
                             random.uniform(-0.8, random.chance(0.3) ? 9 : 3)};
    const double noise = random.uniform(0.1, 0.6);
    for (std::size_t strip = 0; strip < strip_depths.size(); ++strip) {
        for (int cell = 0; cell < strip_cells; ++cell) {
            const Vec2 place = Strip::place_of(strip, cell);
            const auto hides = [&](const Actor& actor) {
                return actor.start.position.x < place.x + 2 &&
                       std::abs(heading_of(actor.start.position) - heading_of(place)) *
                               norm(actor.start.position) <
                           actor.size.width;
            };
            if (!is_in_view(place) || std::ranges::any_of(scene.actors, hides)) continue;
            const double paving =
                is_on_road(scene.graph, place, margins[place.y > 0]) ? 0.8 - 0.015 * norm(place) : -0.7;
            evidence.strips[strip].paving[cell] =
                static_cast<float>(std::clamp(random.normal(paving, noise), -1.0, 1.0));
        }
    }
    return {{.rows = rows_of(moved(scene, camera_in_crop)),
             .facts = with_traffic(facts, {}),
             .crop = CropType::forward_from_camera},
            cues_of(evidence)};
}

}  // namespace nearmiss::scene
