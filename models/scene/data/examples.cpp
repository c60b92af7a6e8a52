#include "models/scene/data/examples.h"

#include <algorithm>

#include "models/scene/data/layouts.h"
#include "models/scene/data/traffic.h"
#include "models/scene/layout/places.h"

namespace nearmiss::scene {
namespace {

constexpr int attempts = 300;

Example example_of(const Scene& scene, const Facts& facts) {
    Example example{.rows = rows_of(scene), .facts = facts};
    for (int from = 0; from < std::ssize(scene.graph.lanes); ++from) {
        for (const int to : scene.graph.lanes[from].successors) example.links.push_back({from, to});
    }
    return example;
}

void reverse_traffic(LaneGraph& graph) {
    for (GraphLane& lane : graph.lanes) {
        lane.centre = Polyline({lane.centre.points().rbegin(), lane.centre.points().rend()});
    }
}

/// The end of the road that leads to the seam: a lane for each that starts or ends there.
std::vector<GraphLane> approach_to(const LaneGraph& graph, Random& random) {
    const Spine spine = arc(seam, -held_approach, 0, random.chance(0.5) ? random.normal(0, 0.006) : 0);
    std::vector<GraphLane> lanes;
    for (const GraphLane& lane : graph.lanes) {
        for (const bool enters : {true, false}) {
            const Vec2 at = inverse(seam) * (enters ? start_of(lane) : end_of(lane)).position;
            if (std::abs(at.x) > 0.1 || std::abs(at.y) > 20 ||
                !(enters ? lane.predecessors : lane.successors).empty())
                continue;
            std::vector<Vec2> points;
            for (const Pose& pose : spine) points.push_back(pose * Vec2{0, at.y});
            if (!enters) std::ranges::reverse(points);
            lanes.push_back({.centre = Polyline(std::move(points)),
                             .z = lane.z,
                             .width = lane.width,
                             .speed_limit = lane.speed_limit});
        }
    }
    return lanes;
}

/// The grade changes evenly beyond the seam, which makes crests and dips.
void add_relief(LaneGraph& graph, double before, double after) {
    for (GraphLane& lane : graph.lanes) {
        std::ranges::transform(lane.centre.points(), lane.z.begin(), [&](Vec2 point) {
            const Vec2 at = inverse(seam) * point;
            const double beyond = at.x > 0 ? norm(at) : 0;
            return before * (beyond + std::min(at.x, 0.0)) +
                   (after - before) * beyond * beyond / (4 * scene_radius);
        });
    }
}

}  // namespace

SceneMaker::SceneMaker(Survey survey) : survey_(std::move(survey)) {
    for (const JunctionPlan& plan : survey_.junctions)
        junction_facts_.push_back(central_place(layout_of(plan).graph).facts);
}

std::optional<DrawnLayout> SceneMaker::surveyed_layout(const Facts& facts, Random& random) const {
    Facts shape = facts;
    shape.setting = Setting::unsaid;
    shape.slope = Slope::unsaid;
    for (int attempt = 0; attempt < attempts && !junction_facts_.empty() && has_side_road(facts.layout);
         ++attempt) {
        const std::size_t index = random.next() % junction_facts_.size();
        if (mismatch(shape, junction_facts_[index]) == 0) return layout_of(survey_.junctions[index]);
    }
    for (int attempt = 0; attempt < attempts && !survey_.stretches.empty() && !has_side_road(facts.layout);
         ++attempt) {
        const Spine& spine = random.pick(survey_.stretches);
        if (mismatch(shape_of(spine.back().heading - spine.front().heading), facts) == 0)
            return procedural_layout(facts, random, &spine);
    }
    return std::nullopt;
}

SceneMaker::Made SceneMaker::make(const Facts& said, Random& random) const {
    Facts facts = in_right_hand_traffic(completed(said, random));
    std::optional<DrawnLayout> layout =
        facts.origin == Origin::surveyed ? surveyed_layout(facts, random) : std::nullopt;
    if (!layout) {
        facts.origin = Origin::procedural;
        facts = in_right_hand_traffic(completed(facts, random));
        layout = procedural_layout(facts, random);
    }
    add_heights_and_limits(layout->graph, facts, random);
    std::vector<Actor> actors = procedural_traffic(layout->graph, facts, random);
    return {{std::move(layout->graph), std::move(actors)}, facts, std::move(layout->entries)};
}

Example SceneMaker::whole(const Facts& said, Random& random) const {
    const Made made = make(said, random);
    return example_of(made.scene, made.facts);
}

Example SceneMaker::on_held_lanes(const Facts& said, Random& random) const {
    const Made made = make(said, random);
    const double angle = random.chance(0.5) ? random.integer(1, 3) * pi / 2 + random.normal(0, 0.2) : 0;
    Example example = example_of(moved(made.scene, {{}, angle}), traffic_only(made.facts));
    example.room = room_for_traffic(made.scene.graph);
    example.held_lanes = example.rows.lane_count();
    return example;
}

Example SceneMaker::outpainted(Facts said, Random& random) const {
    // A junction has to be entered by a plain road of its own.
    if (said.layout == Layout::lane_drop || random.chance(0.35))
        said = {.layout = Layout::road, .lanes = said.lanes, .setting = said.setting};
    if (has_ramp(said.layout)) said.ways = Ways::one_way;
    if (said.layout > Layout::bend && said.layout != Layout::road) said.origin = Origin::procedural;
    said.turn_lanes = Presence::absent;
    said.density = Density::empty;
    said.kinds.fill(Presence::absent);
    said.kind(ActorType::car) = Presence::unsaid;
    Made made = make(said, random);
    const bool is_open = is_kind_of(made.facts.layout, Layout::road);
    Scene scene = moved({made.scene.graph}, seam * inverse(random.pick(made.entries)));
    if (is_open && made.facts.ways == Ways::one_way && random.chance(0.4)) reverse_traffic(scene.graph);
    const std::vector<GraphLane> approach = approach_to(scene.graph, random);
    scene.graph.lanes.insert(scene.graph.lanes.end(), approach.begin(), approach.end());

    if (is_open && random.chance(0.3)) made.facts.slope = Slope::hill;
    const auto grade = [&](bool is_hill) {
        return is_hill ? (random.chance(0.5) ? 1 : -1) * random.uniform(0.02, 0.06) : 0;
    };
    if (!is_open) made.facts.slope = Slope::flat;
    const double before = grade(is_open && random.chance(0.4));
    add_relief(scene.graph, before, grade(made.facts.slope == Slope::hill));

    Example example = example_of(scene, with_traffic(made.facts, {}));
    example.crop = CropType::outpainting;
    example.held_lanes = static_cast<int>(approach.size());
    return example;
}

}  // namespace nearmiss::scene
