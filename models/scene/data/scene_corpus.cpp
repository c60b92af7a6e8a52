#include "models/scene/data/scene_corpus.h"

#include <cstring>
#include <map>

#include "models/scene/density.h"
#include "runtime/core/error.h"

namespace nearmiss::scene {
namespace {

constexpr int most_lanes_in_a_crop = 48;
constexpr int attempts_per_crop = 20;
constexpr double farthest_from_a_lane = 2.5;
constexpr double tallest_step = 6;
/// Rows are stored in hundredths, as 16-bit integers.
constexpr float steps_per_unit = 100;

bool belongs(const Actor& actor, const LaneGraph& crop) {
    const double reach = farthest_from_a_lane * (is_motor_vehicle(actor.type) ? 1 : 3);
    return norm(actor.start.position) <= scene_radius &&
           std::ranges::any_of(crop.lanes, [&](const GraphLane& lane) {
               return lane.centre.project(actor.start.position).distance < reach;
           });
}

std::optional<Example> real_crop(const Site& site, Random& random) {
    const Episode& episode = random.pick(site.episodes);
    if (episode.tracks.empty()) return std::nullopt;
    const int moment = random.integer(0, episode.frame_count - 1);
    const ActorState* centre = random.pick(episode.tracks).at(moment);
    if (!centre) return std::nullopt;
    const Frame frame = frame_at(site.lanes, centre->pose() * Vec2{random.uniform(-25, 25), 0});
    Scene scene{cropped(site.lanes, frame)};
    const auto is_flyover = [](const GraphLane& lane) {
        return std::abs(lane.z[lane_points / 2]) > tallest_step;
    };
    if (scene.graph.lanes.size() > most_lanes_in_a_crop || std::ranges::any_of(scene.graph.lanes, is_flyover))
        return std::nullopt;
    for (std::size_t i = 0; i < episode.tracks.size(); ++i) {
        const ActorState* state = episode.tracks[i].at(moment);
        if (!state) continue;
        const Actor actor{
            .type = episode.actors[i].type, .size = episode.actors[i].size, .start = frame.to_scene(*state)};
        if (belongs(actor, scene.graph)) scene.actors.push_back(actor);
    }
    if (scene.actors.size() < 2 || scene.actors.size() > max_scene_actors) return std::nullopt;
    return Example{.rows = rows_of(scene),
                   .facts = measure_traffic(scene.graph, scene.actors).facts,
                   .room = room_for_traffic(scene.graph)};
}

void store_integers(const std::vector<std::int16_t>& values, const std::string& name, TensorFile& file) {
    file.tensors[name] = {
        "I16", {std::ssize(values)}, {reinterpret_cast<const char*>(values.data()), 2 * values.size()}};
}

const std::string& bytes_of(const TensorFile& file, const std::string& name) {
    const auto stored = file.tensors.find(name);
    if (stored == file.tensors.end()) throw Error("the scene corpus lacks {}; make it again", name);
    return stored->second.bytes;
}

std::vector<std::int16_t> load_integers(const TensorFile& file, const std::string& name) {
    const std::string& bytes = bytes_of(file, name);
    std::vector<std::int16_t> values(bytes.size() / 2);
    if (!values.empty()) std::memcpy(values.data(), bytes.data(), 2 * values.size());
    return values;
}

}  // namespace

std::vector<Example> real_crops(const TrafficCorpus& corpus, int count, Random random) {
    // Sources take turns, so that the one with the most sites does not crowd out the others.
    std::map<std::string, std::vector<const Site*>> by_source;
    for (const Site& site : corpus) {
        if (site.split == Split::train && !site.episodes.empty()) by_source[site.source].push_back(&site);
    }
    std::vector<Example> crops;
    for (int round = 0; round < attempts_per_crop * count && std::ssize(crops) < count; ++round) {
        for (const auto& [source, sites] : by_source) {
            if (auto crop = real_crop(*random.pick(sites), random)) crops.push_back(std::move(*crop));
        }
    }
    return crops;
}

void store_crops(const std::vector<Example>& crops, TensorFile& file) {
    std::vector<std::int16_t> sizes;
    std::vector<std::int16_t> values;
    std::vector<Facts> facts;
    for (const Example& crop : crops) {
        for (const double size : {1.0 * crop.rows.lane_count(), 1.0 * crop.rows.actor_count(), crop.room}) {
            sizes.push_back(static_cast<std::int16_t>(size));
        }
        for (const auto* rows : {&crop.rows.lanes, &crop.rows.actors}) {
            for (const float value : *rows)
                values.push_back(static_cast<std::int16_t>(std::lround(value * steps_per_unit)));
        }
        facts.push_back(crop.facts);
    }
    store_integers(sizes, "crops.sizes", file);
    store_integers(values, "crops.rows", file);
    store_facts(facts, "crops.facts", file);
}

std::vector<Example> load_crops(const TensorFile& file) {
    const auto sizes = load_integers(file, "crops.sizes");
    const auto values = load_integers(file, "crops.rows");
    std::size_t next_size = 0;
    std::size_t next_value = 0;
    const auto take_rows = [&](int features) {
        std::vector<float> rows;
        for (int left = sizes.at(next_size++) * features; left > 0; --left)
            rows.push_back(values.at(next_value++) / steps_per_unit);
        return rows;
    };
    std::vector<Example> crops;
    for (const Facts& facts : load_facts(file, "crops.facts")) {
        SceneRows rows{take_rows(lane_features), take_rows(actor_features)};
        const int lanes = rows.lane_count();
        crops.push_back({.rows = std::move(rows),
                         .facts = facts,
                         .room = 1.0 * sizes.at(next_size++),
                         .held_lanes = lanes,
                         .links_known = false});
    }
    return crops;
}

void store_survey(const Survey& survey, Split split, TensorFile& file) {
    std::string packed;
    Json::to_msgpack(survey, packed);
    file.tensors[fmt::format("survey.{}", name_of(split))] = {"U8", {std::ssize(packed)}, packed};
}

Survey load_survey(const TensorFile& file, Split split) {
    return Json::from_msgpack(bytes_of(file, fmt::format("survey.{}", name_of(split))));
}

void store_facts(const std::vector<Facts>& facts, const std::string& name, TensorFile& file) {
    std::vector<std::int16_t> values;
    for (const Facts& each : facts) {
        for (const int code : codes_of(each)) values.push_back(static_cast<std::int16_t>(code));
    }
    store_integers(values, name, file);
}

std::vector<Facts> load_facts(const TensorFile& file, const std::string& name) {
    const auto values = load_integers(file, name);
    std::vector<Facts> facts;
    for (std::size_t at = 0; at + topic_count <= values.size(); at += topic_count) {
        FactCodes codes{};
        std::ranges::copy(std::span(values).subspan(at, topic_count), codes.begin());
        facts.push_back(facts_from(codes));
    }
    return facts;
}

TensorFile read_scene_corpus(const std::filesystem::path& work) {
    const std::filesystem::path file = work / scene_corpus_name;
    if (!std::filesystem::exists(file))
        throw Error("{}: there is no such file; `nearmiss train scene-corpus` makes it", file.string());
    return read_safetensors(file);
}

}  // namespace nearmiss::scene
