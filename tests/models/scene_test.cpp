#include <catch2/catch_all.hpp>

#include "models/scene/data/captions.h"
#include "models/scene/data/scene_corpus.h"
#include "models/scene/layout/faults.h"
#include "models/scene/layout/places.h"
#include "models/scene/measures/likeness.h"
#include "models/scene/measures/topology.h"
#include "models/scene/scene_model.h"
#include "runtime/core/files.h"
#include "runtime/core/locations.h"
#include "tests/support/lanes.h"

using namespace nearmiss;
using namespace nearmiss::scene;
using Catch::Matchers::ContainsSubstring;

namespace {

constexpr std::array layouts{Layout::straight, Layout::bend,       Layout::t_junction, Layout::crossroads,
                             Layout::merge,    Layout::roundabout, Layout::exit,       Layout::lane_drop};

Scene procedural_scene(Random& random) {
    return SceneMaker({})
        .make({.layout = random.pick(layouts), .density = static_cast<Density>(random.integer(2, 5))}, random)
        .scene;
}

const SceneModel& shipped_model() {
    static const SceneModel model(weights_folder(), Device::cpu, {});
    return model;
}

}  // namespace

TEST_CASE("The tuned denoiser samples the scenes that LibTorch does") {
    const SceneModel reference(weights_folder(), Device::cpu, {}, Form::reference);
    const TextEmbedding text = reference.embed("busy crossroads with a bus");
    Random random(3);
    const Facts facts = in_right_hand_traffic(completed(reference.read(text), random));
    std::vector<SceneOrder> orders{{.facts = facts, .text = &text},
                                   {.facts = facts, .lane_count = 7, .actor_count = 0}};
    const LaneGraph road = reference.sample(orders, random, {}).front().graph;
    orders.push_back({.facts = traffic_only(facts), .held_lanes = &road});
    const std::vector<Scene> expected = reference.sample(orders, random, {}),
                             tuned = shipped_model().sample(orders, random, {});
    for (std::size_t index = 0; index < orders.size(); ++index) {
        std::vector<double> gaps;
        for (std::size_t lane = 0; lane < expected[index].graph.lanes.size(); ++lane)
            gaps.push_back(distance(expected[index].graph.lanes[lane].centre.points().back(),
                                    tuned[index].graph.lanes.at(lane).centre.points().back()));
        for (std::size_t actor = 0; actor < expected[index].actors.size(); ++actor)
            gaps.push_back(distance(expected[index].actors[actor].start.position,
                                    tuned[index].actors.at(actor).start.position));
        // Both round to bfloat16 where they can, at different places. Other noise would mean many metres.
        std::ranges::sort(gaps);
        CAPTURE(index);
        CHECK(gaps.at(gaps.size() / 2) < 0.3);
    }
}

TEST_CASE("Scenes to train on have lanes that meet, and actors that do not") {
    Random random(GENERATE(range(0, 40)));
    const Scene scene = procedural_scene(random);
    REQUIRE(scene.graph.lanes.size() <= max_scene_lanes);
    for (const GraphLane& lane : scene.graph.lanes) {
        for (const int next : lane.successors)
            REQUIRE(distance(end_of(lane).position, start_of(scene.graph.lanes[next]).position) < 1e-6);
    }
    for (std::size_t i = 0; i < scene.actors.size(); ++i) {
        for (const Actor& other : std::span(scene.actors).first(i))
            REQUIRE_FALSE(overlap(box_of(scene.actors[i].size, scene.actors[i].start),
                                  box_of(other.size, other.start)));
    }
}

TEST_CASE("A procedural layout measures as the facts that it was drawn for") {
    Random random(GENERATE(range(0, 60)));
    const auto made = SceneMaker({}).make({.layout = random.pick(layouts)}, random);
    CHECK(count_faults(made.scene.graph) == 0);
    CHECK(mismatch(made.facts, central_place(made.scene.graph).facts) == 0);
}

TEST_CASE("A survey finds a junction wherever it lies, and holds out the places that it should") {
    const Pose far_away{{900, -400}, GENERATE(0.0, 1.0, 2.5)};
    const TrafficCorpus corpus{
        {.source = "map", .lanes = moved({testing::crossroads(Control::stop)}, far_away).graph}};
    const Survey survey = Json(survey_of(corpus, Split::train));
    REQUIRE(survey.junctions.size() == 4);
    const Facts facts = central_place(layout_of(survey.junctions.front()).graph).facts;
    CHECK(facts.layout == Layout::crossroads);
    CHECK(facts.angle == Angle::square);
    CHECK(facts.priority == Priority::stop);
    CHECK(survey_of(corpus, Split::heldout).junctions.empty());
}

TEST_CASE("The measures of scenes agree with cases worked by hand") {
    // Means 5 apart, and deviations of 1 and 2 along x.
    CHECK(frechet_distance({{-1, 0}, {0, 0}, {1, 0}}, {{1, 4}, {3, 4}, {5, 4}}) ==
          Catch::Approx(std::sqrt(26)));

    const Embeddings corners{{1, 0}, {0, 2}, {-1, 0}, {0, -2}};
    const Adherence same = adherence_of(corners, corners);
    CHECK(same.ccs == Catch::Approx(1));
    CHECK(same.spg == Catch::Approx(4.0 / 3));
    CHECK(same.csc == Catch::Approx(1));
    CHECK(adherence_of({{-1, 0}, {0, -2}, {1, 0}, {0, 2}}, corners).ccs == Catch::Approx(-1));

    // Three lanes in a row have two key points, and three that fork have four.
    LaneGraph row{std::vector<GraphLane>(3)}, fork = row;
    row.link(0, 1);
    row.link(1, 2);
    fork.link(0, 1);
    fork.link(0, 2);
    const TopologyGap gap = topology_gap({&row, 1}, {&fork, 1});
    CHECK(gap.density == Catch::Approx(2));
    CHECK(gap.connectivity == Catch::Approx(10));
}

TEST_CASE("A scene survives its rows, and its rows the corpus") {
    Random random(GENERATE(range(0, 10)));
    const Scene scene = procedural_scene(random);
    TensorFile file;
    store_crops({{.rows = rows_of(scene)}}, file);
    const Scene back = scene_from(load_crops(file).at(0).rows);

    REQUIRE(back.graph.lanes.size() == scene.graph.lanes.size());
    for (std::size_t i = 0; i < scene.graph.lanes.size(); ++i) {
        const GraphLane& lane = scene.graph.lanes[i];
        CHECK(distance(middle_of(back.graph.lanes[i]), middle_of(lane)) < 0.02);
        CHECK(back.graph.lanes[i].stop_line.has_value() == lane.stop_line.has_value());
    }
    REQUIRE(back.actors.size() == scene.actors.size());
    for (const Actor& actor : scene.actors) {
        CHECK(std::ranges::any_of(back.actors, [&](const Actor& same) {
            return same.type == actor.type && distance(same.start.position, actor.start.position) < 0.01 &&
                   std::abs(same.start.speed - actor.start.speed) < 0.02;
        }));
    }
}

TEST_CASE("A frame leads there and back, on either driving side") {
    Random random(GENERATE(range(0, 10)));
    const Frame frame{
        {{random.normal(0, 500), random.normal(0, 500)}, random.uniform(-pi, pi)}, 7, random.chance(0.5)};
    const ActorState state{{random.normal(0, 500), random.normal(0, 500)}, 3, random.uniform(-pi, pi), 9};
    const ActorState back = frame.to_world(frame.to_scene(state));
    CHECK(distance(back.position, state.position) < 1e-9);
    CHECK(std::abs(wrap_angle(back.heading - state.heading)) < 1e-9);
    CHECK(back.z == state.z);
}

TEST_CASE("No prompt that the model is measured on is among its captions") {
    std::set<std::string> captions;
    const auto folder = resource_folder() / "prompts";
    for (const Caption& caption : training_captions(14000, 1, Random(default_seed).keyed("captions")))
        captions.insert(caption.text);
    for (const Caption& prompt : read_captions(folder / "heldout.json"))
        CHECK_FALSE(captions.contains(prompt.text));
}

TEST_CASE("The raw model puts most vehicles on the lanes that it is given") {
    const LaneGraph road = testing::crossroads(Control::none);
    const LaneGraph lanes = cropped(road, frame_at(road, {}));
    const std::vector orders(4, SceneOrder{.facts = {.density = Density::moderate}, .held_lanes = &lanes});
    int vehicles = 0;
    int on_lanes = 0;
    for (const Scene& scene : shipped_model().sample(orders, Random(1), {})) {
        for (const Actor& actor : scene.actors) {
            if (!is_motor_vehicle(actor.type)) continue;
            ++vehicles;
            on_lanes += std::ranges::any_of(lanes.lanes, [&](const GraphLane& lane) {
                return lane.centre.project(actor.start.position).distance < testing::lane_width / 2;
            });
        }
    }
    CHECK(vehicles > 20);
    CHECK(on_lanes > 0.75 * vehicles);
}

TEST_CASE("A denoiser is refused beside another autoencoder than its own") {
    const TemporaryFolder folder;
    std::filesystem::copy(weights_folder(), folder.path());
    TensorFile autoencoder = read_weights(folder / "scene-autoencoder.safetensors");
    autoencoder.tensors.begin()->second.bytes[0] ^= 1;
    write_safetensors(autoencoder, folder / "scene-autoencoder.safetensors");
    CHECK_THROWS_WITH(SceneModel(folder.path(), Device::cpu, {}), ContainsSubstring("another autoencoder"));
}
