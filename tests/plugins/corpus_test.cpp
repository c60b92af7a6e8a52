#include <map>
#include <set>

#include <catch2/catch_all.hpp>

#include "models/corpus/traffic_corpus.h"
#include "runtime/app/files.h"
#include "runtime/extension/command.h"
#include "runtime/lanes/road_map.h"
#include "tests/support/support.h"

namespace nearmiss {
namespace {

using Catch::Matchers::ContainsSubstring;

Json shipped_recipe() {
    return parse_json(read_file(resource_folder() / "recipes/train-traffic-corpus.json"));
}

Json procedural(const std::string& layout, int sites) {
    return {
        {"name", layout}, {"split", "train"}, {"source", "procedural"}, {"layout", layout}, {"sites", sites}};
}

Json shipped_place(const std::string& name) {
    const Json places = shipped_recipe().at("places");
    return *std::ranges::find(places, Json(name), [](const Json& place) { return place.at("name"); });
}

struct Built {
    Json figures;
    std::string bytes;
    TrafficCorpus sites;
};

Built build(const std::vector<Json>& places, Job job = {}) {
    const TemporaryFolder work;
    job.recipe = shipped_recipe();
    job.recipe["places"] = places;
    job.work = work.path();
    Json figures = testing::shipped_plugins().get<Command>("train traffic-corpus").run(job, {});
    return {std::move(figures), read_file(work / traffic_corpus_name),
            read_traffic_corpus(work / traffic_corpus_name)};
}

const Built& simulated() {
    testing::require_program("sumo");
    static const Built built =
        build({procedural("crossroads", 5), procedural("roundabout", 2), procedural("merge", 2)});
    return built;
}

template <class Visit>
void for_each_track(const TrafficCorpus& sites, Visit visit) {
    for (const Site& site : sites) {
        for (const Episode& episode : site.episodes) {
            for (std::size_t i = 0; i < episode.tracks.size(); ++i)
                visit(site, episode, episode.actors[i], episode.tracks[i]);
        }
    }
}

/// The frame in which the front bumper passes the lane's stop line.
std::optional<int> passes_stop_line(const GraphLane& lane, const Actor& actor, const Track& track) {
    const Pose line = lane.centre.pose_at(lane.stop_line->s);
    const Vec2 forward = direction_of(line.heading);
    const auto front = [&](int frame) {
        return track.at(frame)->pose() * Vec2{actor.size.length / 2, 0} - line.position;
    };
    for (int frame = track.first_frame + 1; frame < track.end_frame(); ++frame) {
        if (dot(front(frame - 1), forward) < 1 && dot(front(frame), forward) >= 1 &&
            std::abs(cross(front(frame), forward)) < 1 &&
            std::cos(track.at(frame)->heading - line.heading) > 0.9) {
            return frame;
        }
    }
    return std::nullopt;
}

}  // namespace

TEST_CASE("The corpus recipe holds out the places on which the product is judged") {
    CHECK(shipped_place("Town01").at("split") == "heldout");
    CHECK(shipped_place("Peachtree").at("split") == "heldout");
    std::set<Json> inputs;
    const Json recipe = shipped_recipe();
    for (const Json& place : recipe.at("places")) {
        if (place.contains("layout")) continue;
        CHECK(inputs.insert(place.value("map", place.value("logs", ""))).second);
        // The archive's other folders, which include fabriksgatan, are for tests only.
        if (place.at("archive") == "openx") CHECK(place.value("map", "").starts_with("carla-towns/"));
    }
}

TEST_CASE("Simulated corpus traffic is varied") {
    std::map<std::string, int> seen;
    for_each_track(simulated().sites, [&](const Site&, const Episode&, const Actor& actor,
                                          const Track& track) {
        const auto [slowest, fastest] = std::ranges::minmax(track.states, {}, &ActorState::speed);
        ++seen[std::string(name_of(actor.type))];
        ++seen[track.driver];
        seen["fast"] += fastest.speed > 20;
        seen["stops and goes"] += actor.type == ActorType::car && slowest.speed < 0.1 && fastest.speed > 5;
    });
    for (const char* kind : {"car", "truck", "bicycle", "pedestrian", "fast", "stops and goes",
                             "hard braking", "cut-in", "crossing", "reaction"}) {
        CAPTURE(kind);
        CHECK(seen[kind] > 0);
    }
    CHECK(simulated().figures.at("sources").at(0).at("lane_changes") > 20);
}

TEST_CASE("Simulated corpus traffic stays on its lanes, apart, and true to its speeds") {
    const Json& figures = simulated().figures.at("sources").at(0);
    CHECK(figures.at("overlaps") == 0);
    CHECK(figures.at("off_road") < 0.01 * figures.at("vehicles").get<double>());
    double worst = 0;
    for_each_track(simulated().sites, [&](const Site&, const Episode&, const Actor& actor,
                                          const Track& track) {
        for (std::size_t i = 1; i < track.states.size() && is_motor_vehicle(actor.type); ++i) {
            const ActorState& from = track.states[i - 1];
            const ActorState& to = track.states[i];
            const Vec2 expected = (from.speed + to.speed) / 2 * frame_seconds * direction_of(from.heading);
            worst = std::max(worst, distance(to.position, from.position + expected));
        }
    });
    CHECK(worst < 0.15);
}

TEST_CASE("The stored lights are those that the simulated traffic obeyed") {
    std::map<Light, int> passed;
    for_each_track(simulated().sites, [&](const Site& site, const Episode& episode, const Actor& actor,
                                          const Track& track) {
        if (track.driver != "SUMO" || !is_motor_vehicle(actor.type)) return;
        for (const GraphLane& lane : site.lanes.lanes) {
            if (!lane.stop_line || lane.stop_line->control != Control::traffic_light || lane.in_junction)
                continue;
            const auto program =
                std::ranges::find(episode.signals, lane.stop_line->signal, &SignalProgram::signal);
            REQUIRE(program != episode.signals.end());
            if (const auto frame = passes_stop_line(lane, actor, track)) ++passed[program->light_at(*frame)];
        }
    });
    CHECK(passed[Light::green] > 20);
    CHECK(passed[Light::red] <= passed[Light::green] / 50);
}

TEST_CASE("The seed decides the corpus") {
    testing::require_program("sumo");
    const std::vector places{procedural("t_junction", 1)};
    const std::string first = build(places).bytes;
    CHECK((build(places).bytes == first));
    CHECK((build(places, {.seed = 2}).bytes != first));
}

TEST_CASE("Recorded corpus traffic stays near its log") {
    const Job job{.data = testing::data_path("")};
    Json place = shipped_place("Peachtree");
    place["logs"] = "heldout/USA_Peach-4_8";
    const TrafficCorpus sites = build({place}, job).sites;
    const Scenario log = open_scenario(testing::shipped_plugins(),
                                       testing::data_path("real/commonroad/USA_Peach-4_8_T-1.xml"));
    REQUIRE(sites.size() == 1);
    CHECK(sites[0].recorded);
    CHECK(sites[0].split == Split::heldout);
    double total = 0;
    int count = 0;
    for_each_track(sites, [&](const Site&, const Episode&, const Actor& actor, const Track& track) {
        const Track* logged = log.rollouts.back().find_track(actor.id);
        for (int frame = track.first_frame; frame < track.end_frame(); ++frame, ++count)
            total += distance(track.at(frame)->position, logged->at(frame)->position);
    });
    CHECK(count > 200);
    CHECK(total / count < 0.25);
}

TEST_CASE("A corpus that cannot be built says why") {
    const TemporaryFolder empty;
    const Json peachtree = shipped_place("Peachtree");
    CHECK_THROWS_WITH(build({peachtree}), ContainsSubstring("NEARMISS_DATA"));
    CHECK_THROWS_WITH(build({peachtree}, {.data = empty.path()}),
                      ContainsSubstring("ngsim.tar.zst is missing"));
    CHECK_THROWS_WITH(build({peachtree, peachtree}), ContainsSubstring("\"Peachtree\" twice"));
    CHECK_THROWS_WITH(build({procedural("maze", 1)}), ContainsSubstring("\"maze\" is not a known layout"));
}

}  // namespace nearmiss
