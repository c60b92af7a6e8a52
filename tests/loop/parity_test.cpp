#include <catch2/catch_all.hpp>

#include "kernels/threads.h"
#include "runtime/core/locations.h"
#include "runtime/metrics/criticality.h"
#include "runtime/scenario/story/directions.h"
#include "runtime/sim/last_rollout.h"
#include "tests/loop/cases.h"

using namespace nearmiss;
using namespace nearmiss::traffic;

namespace {

void check_closest(const Batch& batch, const Driven& result) {
    REQUIRE(result.closest.size() == batch.runs.size());
    for (std::size_t index = 0; index < std::min<std::size_t>(batch.runs.size(), 5); ++index) {
        const Run& run = batch.runs[index];
        const Criticality criticality(
            {.actors = {batch.actors.begin() + run.first, batch.actors.begin() + run.end}},
            result.rollouts[index], ego_id);
        const auto least = [&](Metric metric) {
            return criticality.worst(metric) ? criticality.worst(metric)->value : HUGE_VAL;
        };
        CHECK_THAT(result.closest[index].clearance,
                   Catch::Matchers::WithinAbs(least(Metric::clearance), 1e-6));
        CHECK_THAT(result.closest[index].ttc, Catch::Matchers::WithinAbs(least(Metric::ttc), 1e-6));
    }
}

}  // namespace

TEST_CASE("The tuned networks drive as LibTorch does") {
    const Case sizes = GENERATE(from_range(cases));
    CAPTURE(sizes.name);
    const Batch batch = batch_of(sizes);
    const Policy reference = load_reference_policy(weights_folder(), sizes.backbone,
                                                   {Modality::sketch, Modality::behaviour}, Device::cpu);
    check_alike(driven(batch, sizes.frames, tuned_policy(sizes.backbone)),
                driven(batch, sizes.frames, reference));
}

TEST_CASE("The GPU's stages, rehearsed on the CPU, drive as the CPU's do") {
    const Case sizes = GENERATE(from_range(cases));
    CAPTURE(sizes.name);
    const Batch batch = batch_of(sizes);
    const Driven rehearsed =
        driven(batch, sizes.frames, tuned_policy(sizes.backbone), {.rehearses_gpu = true});
    check_alike(rehearsed, driven(batch, sizes.frames, tuned_policy(sizes.backbone)));
    check_closest(batch, rehearsed);
}

TEST_CASE("The GPU drives as the CPU does", "[cuda]") {
    if (kernels::cuda_problem()) SKIP("the GPU cannot be used: " << *kernels::cuda_problem());
    const Case sizes = GENERATE(from_range(cases));
    CAPTURE(sizes.name);
    Batch batch = batch_of(sizes);
    const Driven expected = driven(batch, sizes.frames, tuned_policy(sizes.backbone));
    batch.backend = kernels::Backend::cuda;
    const Driven on_gpu = driven(batch, sizes.frames, tuned_policy(sizes.backbone));
    check_alike(on_gpu, expected);
    check_closest(batch, on_gpu);
}

TEST_CASE("A story with a trigger is played by the CPU's stages") {
    Batch batch = batch_of({"triggered", 2, 7, 0});
    Story story = *batch.runs.back().story;
    story.events.push_back(direction_event("ego", Sketch{{batch.actors[7].start.pose() * Vec2{40, 1}}}));
    story.events.back().trigger = {
        {{"event", {{"event", story.events.front().name}, {"state", "has begun"}}}}};
    batch.runs.back().story = std::make_shared<const Story>(std::move(story));
    const Policy& policy = tuned_policy(BackboneKind::smart);
    const Driven rehearsed = driven(batch, 20, policy, {.rehearses_gpu = true});
    CHECK(rehearsed.closest.empty());
    CHECK(rehearsed.rollouts.back().events.back().starts.size() == 1);
    CHECK((rehearsed.rollouts == driven(batch, 20, policy).rollouts));
}

TEST_CASE("A batch for a GPU that cannot be used runs on the CPU") {
    if (!kernels::cuda_problem()) SKIP("there is a GPU");
    Batch batch = batch_of({"few", 2, 5, 0});
    const Driven expected = driven(batch, 12, tuned_policy(BackboneKind::smart));
    batch.backend = kernels::Backend::cuda;
    CHECK((driven(batch, 12, tuned_policy(BackboneKind::smart)).rollouts == expected.rollouts));
}

TEST_CASE("A rollout has the same bits alone and in a batch, on any number of threads") {
    const Batch batch = batch_of({"batch", 3, 21, 0});
    const Policy& policy = tuned_policy(GENERATE(BackboneKind::smart, BackboneKind::vbd));
    const Rollout among_others = driven(batch, 30, policy).rollouts.back();
    Batch one{batch.map};
    one.add({batch.actors.begin() + batch.runs.back().first, batch.actors.end()}, batch.runs.back().signals,
            batch.runs.back().seed, *batch.runs.back().story);
    CHECK((driven(one, 30, policy).rollouts.front() == among_others));
    const kernels::Alone alone;
    CHECK((driven(one, 30, policy).rollouts.front() == among_others));
}

TEST_CASE("After an edit, only the frames from its start are computed, with the same result") {
    const Policy& policy = tuned_policy(BackboneKind::smart);
    constexpr int frames = 40;
    Batch batch = batch_of({"edited", 1, 12, 0});
    LastRollout last;
    const auto frames_computed = [&] {
        int count = 0;
        const TrafficDriving driving(batch, policy);
        Stepper stepper(batch, driving);
        last.run(stepper, batch, "smart", {time_of(frames), true},
                 {[&](std::string_view, double) { ++count; }});
        CHECK((stepper.rollouts() == driven(batch, frames, policy).rollouts));
        return count;
    };
    CHECK(frames_computed() == frames);
    Actor& ego = batch.actors.front();
    const auto tell_ego = [&, others = *batch.runs.front().story](const Direction& direction, int frame) {
        Story story = others;
        direct(story, ego.id, direction, frame);
        batch.runs.front().story = std::make_shared<const Story>(std::move(story));
    };
    const Sketch sketch{{ego.start.pose() * Vec2{40, 1}}};
    tell_ego(sketch, 27);
    CHECK(frames_computed() == frames - 25);
    tell_ego(sketch, 12);
    CHECK(frames_computed() == frames - 10);
    tell_ego({}, 0);
    CHECK(frames_computed() == frames - 10);
    ego.start.speed += 1;
    CHECK(frames_computed() == frames);
    ++batch.runs.front().seed;
    CHECK(frames_computed() == frames);
}
