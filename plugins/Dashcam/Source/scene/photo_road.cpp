#include "plugins/Dashcam/Source/scene/photo_road.h"

#include <algorithm>

#include "models/scene/data/lane_builder.h"
#include "models/scene/layout/route.h"
#include "models/scene/photo/made_photos.h"
#include "plugins/ScenarioControl/Source/ground.h"
#include "plugins/ScenarioControl/Source/outpainting.h"
#include "plugins/ScenarioControl/Source/sampled_road.h"
#include "runtime/road/fit/arms.h"
#include "runtime/road/grow/joining.h"

namespace nearmiss::dashcam {
namespace {

using namespace scene;

constexpr int candidates = 12;
constexpr double road_behind = 14;
constexpr double road_ahead = 82;
/// Paint is not seen further, so the road straightens from here.
constexpr double bend_ends = 55;

/// The lanes beside the camera, from right to left.
struct Abreast {
    std::vector<double> offsets;
    Section section;
    int own = -1;  ///< The index of the camera's.
};

Abreast lanes_abreast(const LaneGraph& graph, double width) {
    std::vector<double> with, against;
    for (const GraphLane& lane : graph.lanes) {
        const Pose pose = lane.centre.pose_at(lane.centre.project({}).s);
        if (!lane.in_junction && std::abs(pose.position.x) < 3)
            (std::cos(pose.heading) > 0 ? with : against).push_back(pose.position.y);
    }
    if (with.empty()) return {};
    std::ranges::sort(with);
    Abreast lanes{{},
                  {static_cast<int>(with.size()), static_cast<int>(against.size())},
                  static_cast<int>(std::ranges::min_element(with, {}, [](double y) { return std::abs(y); }) -
                                   with.begin())};
    const double gap =
        against.empty() ? 0 : std::ranges::min(against) - with.back() - graph.lanes.front().width[0];
    lanes.section.median = gap > 1.2 ? std::min(gap, 4.5) : 0;
    for (int i = 0; i < std::ssize(with) + std::ssize(against); ++i)
        lanes.offsets.push_back((i - lanes.own) * width + (i < std::ssize(with) ? 0 : lanes.section.median));
    return lanes;
}

struct Candidate {
    LaneGraph graph;  ///< In the camera's frame.
    Facts facts;
    OwnLane lane;
    Abreast lanes;
};

/// A line wants a lane's edge, a broken one a lane on both sides, and a vehicle a lane or a kerb.
double misfit(const Candidate& candidate, const Evidence& evidence) {
    const auto from_lanes = [&](double offset) {
        double least = max_coordinate;
        for (const double lane : candidate.lanes.offsets)
            least = std::min(least, std::abs(offset - candidate.lane.offset - lane));
        return least;
    };
    const double half = candidate.lane.width / 2;
    double cost = 0.15 * static_cast<double>(candidate.lanes.offsets.size());
    for (const PaintedLine& line : evidence.lines) {
        const int sides = (from_lanes(line.offset - half) < 0.8) + (from_lanes(line.offset + half) < 0.8);
        cost += (sides == 0                      ? 1
                 : line.is_broken && sides == 1  ? 1.5
                 : !line.is_broken && sides == 2 ? 0.5
                                                 : 0) /
                (1 + std::abs(line.offset) / 6);
    }
    for (const Actor& actor : evidence.actors) {
        if (!is_motor_vehicle(actor.type) || std::abs(std::sin(actor.start.heading)) > 0.4) continue;
        const double away =
            from_lanes(actor.start.position.y - evidence.course.aside_at(actor.start.position.x));
        // Beyond a broken line, there is more road.
        const bool is_beyond_broken_line = std::ranges::any_of(evidence.lines, [&](const PaintedLine& line) {
            return line.is_broken && line.offset * actor.start.position.y > 0;
        });
        const bool may_be_parked =
            candidate.facts.setting == Setting::town && away > half + 0.3 && !is_beyond_broken_line;
        cost += may_be_parked ? 0.1 : std::min(away, 3.0) / 3;
    }
    return cost;
}

Candidate best_candidate(const SceneModel& model, const Sight& sight, const Facts& said, Random& random,
                         const Progress& progress) {
    const Cues cues = cues_of(sight.evidence);
    std::vector<Actor> held = sight.evidence.actors;
    std::erase_if(held, [](const Actor& actor) { return norm(actor.start.position) > photo_range; });
    held.resize(std::min<std::size_t>(held.size(), max_scene_actors / 2));
    for (Actor& actor : held) actor.start.heading += actor.start.position.y > 2.5 ? pi : 0;
    std::vector<SceneOrder> orders;
    for (const Facts& facts : model.read(cues, said, candidates, random))
        orders.push_back({.facts = facts,
                          .crop = CropType::forward_from_camera,
                          .held_actors = moved({{}, held}, camera_in_crop).actors,
                          .actor_count = 0,
                          .cues = &cues});

    std::optional<Candidate> best;
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t index = 0; const Scene& sample : model.sample(orders, Random(random.next()), progress)) {
        Candidate candidate{tidied(moved(sample, inverse(camera_in_crop)).graph), orders[index++].facts};
        candidate.lane =
            sight.lane.value_or(OwnLane{0, std::clamp(candidate.graph.lanes.front().width[0], 3.0, 3.8)});
        candidate.lanes = lanes_abreast(candidate.graph, candidate.lane.width);
        // Of an open road only the lanes' order is used, but a junction has to be whole.
        const bool is_broken = has_side_road(candidate.facts.layout) &&
                               (count_faults(sample.graph) > 0 ||
                                central_place(sample.graph).facts.layout != candidate.facts.layout);
        if (is_broken) candidate.facts.layout = Layout::straight;
        if (candidate.lanes.own < 0) continue;
        const double cost = misfit(candidate, sight.evidence) + 3 * is_broken;
        if (cost >= least) continue;
        least = cost;
        best = std::move(candidate);
    }
    if (!best) throw Error("none of the sampled roads passes under the camera; try another seed");
    return *best;
}

LaneGraph along_course(const Candidate& candidate, const Course& course) {
    const std::vector<double>& offsets = candidate.lanes.offsets;
    Spine spine;
    for (int i = 0; i < lane_points; ++i) {
        const double x = std::lerp(-road_behind, road_ahead, i / (lane_points - 1.0));
        const double seen = std::clamp(x, 0.0, bend_ends);
        const Pose own{{x, candidate.lane.offset + course.aside_at(seen) +
                               (x - seen) * std::tan(course.heading_at(seen))},
                       course.heading_at(seen)};
        spine.push_back(own * Pose{{0, (offsets.front() + offsets.back()) / 2}});
    }
    LaneBuilder builder(candidate.lane.width);
    builder.add_road(spine, candidate.lanes.section);
    LaneGraph graph = std::move(builder).finish().graph;
    for (GraphLane& lane : graph.lanes) lane.speed_limit = candidate.graph.lanes.front().speed_limit;
    return graph;
}

/// Moved as a whole, so that the lane nearest to the camera lies on `wanted`.
RoadNetwork laid_on(const RoadNetwork& road, const Pose& wanted) {
    Pose nearest{{max_coordinate, 0}};
    for (const GraphLane& lane : lane_graph_of(road).lanes) {
        const Pose pose = lane.centre.pose_at(lane.centre.project({}).s);
        if (lane.type == LaneType::driving && !lane.in_junction && std::cos(pose.heading) > 0.5 &&
            norm(pose.position) < norm(nearest.position))
            nearest = pose;
    }
    RoadNetwork moved_road;
    absorb(moved_road, road, wanted * inverse(nearest), 0);
    return moved_road;
}

bool has_parked_cars(const Candidate& candidate, const Evidence& evidence) {
    return std::ranges::any_of(evidence.actors, [&](const Actor& actor) {
        const double offset =
            actor.start.position.y - evidence.course.aside_at(actor.start.position.x) - candidate.lane.offset;
        const double outside =
            std::max(candidate.lanes.offsets.front() - offset, offset - candidate.lanes.offsets.back()) -
            candidate.lane.width / 2;
        return is_motor_vehicle(actor.type) && outside > 0 && outside < 2.6;
    });
}

}  // namespace

PhotoRoad road_for(const SceneModel& model, const Sight& sight, const Facts& said, Furnishing furnishing,
                   double seconds, Random random, const Progress& progress) {
    const bool keeps_left = said.driving_side == Hand::left;
    Sight as_on_the_right{{}, keeps_left ? mirrored(sight.evidence) : sight.evidence, sight.lane};
    if (keeps_left && sight.lane) as_on_the_right.lane->offset *= -1;
    const Evidence& evidence = as_on_the_right.evidence;
    Candidate candidate =
        best_candidate(model, as_on_the_right, in_right_hand_traffic(said), random, progress);
    const bool is_junction = has_side_road(candidate.facts.layout);
    LaneGraph lanes = is_junction ? candidate.graph : along_course(candidate, evidence.course);
    for (GraphLane& lane : lanes.lanes) {
        std::ranges::fill(lane.width, candidate.lane.width);
        std::ranges::fill(lane.z, 0);
    }
    if (keeps_left) lanes = mirrored(Scene{lanes}).graph;

    furnishing.kerb_lanes |=
        candidate.facts.setting == Setting::motorway || has_parked_cars(candidate, evidence);
    PhotoRoad result{furnished_road(lanes, candidate.facts, furnishing, is_junction), candidate.facts};
    const double side = keeps_left ? -1 : 1;
    if (is_junction)
        result.road =
            laid_on(result.road, {{0, side * candidate.lane.offset}, side * evidence.course.heading_at(0)});

    const double reach = 1.2 * *lanes.lanes.front().speed_limit * std::clamp(seconds, 10.0, 30.0);
    for (const double way : {1, -1}) {
        const RoadEnd end = std::ranges::max(open_ends(result.road), {}, [&](RoadEnd each) {
            return way * std::cos(outlook_from(result.road, each).reference.heading);
        });
        if (way * std::cos(outlook_from(result.road, end).reference.heading) > 0.5)
            result.road = outpaint(model, result.road, end, way > 0 ? reach - road_ahead : 1, {},
                                   random.keyed(way > 0), progress)
                              .road;
    }
    fit::extend_arms(result.road, reach * std::max(0.5, seconds / 30 - 1));
    return result;
}

}  // namespace nearmiss::dashcam
