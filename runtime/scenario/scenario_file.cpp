#include "runtime/scenario/scenario_file.h"

#include <fstream>
#include <limits>

#include "runtime/core/files.h"
#include "runtime/core/input_files.h"
#include "runtime/core/json_stream.h"
#include "runtime/road/scenery_names.h"
#include "runtime/scenario/file/actor_directions.h"
#include "runtime/scenario/file/members.h"
#include "runtime/scenario/file/review_json.h"
#include "runtime/scenario/file/story_json.h"
#include "runtime/scenario/request/request_json.h"
#include "runtime/scenario/story/adding.h"

namespace nearmiss {
namespace {

constexpr int first_version_with_story = 3;
constexpr int first_version_with_scenery = 4;

/// The format version from which a top-level key is ours. In an older file, a key of that name is a plugin's.
int first_version_with(const std::string& key) {
    // "drawn_roads" holds, up to version 3, the strokes from which "road" was made.
    static const std::map<std::string, int> versions{{"format", 1},
                                                     {"version", 1},
                                                     {"notes", 1},
                                                     {"conditions", 1},
                                                     {"drawn_roads", 1},
                                                     {"geo_reference", 1},
                                                     {"account", 1},
                                                     {"request", 1},
                                                     {"photo", 1},
                                                     {"actors", 1},
                                                     {"signals", 1},
                                                     {"road", 1},
                                                     {"rollouts", 1},
                                                     {"photo_jpeg", 1},
                                                     {"opendrive_source", 1},
                                                     {"story", first_version_with_story},
                                                     {"plugin_data", first_version_with_story},
                                                     {"ego_equipment", 4}};
    const auto found = versions.find(key);
    return found == versions.end() ? std::numeric_limits<int>::max() : found->second;
}

}  // namespace

NEARMISS_STORE(Pose, position, heading)
NEARMISS_STORE(Cubic, s, a, b, c, d)
NEARMISS_STORE(Clothoid, start_curvature, end_curvature)
NEARMISS_STORE(ParametricCubic, u, v)

static void to_json(Json& json, const Curve& curve) {
    json = {{"s", curve.s}, {"start", curve.start}, {"length", curve.length}};
    const char* key = std::holds_alternative<Clothoid>(curve.shape) ? "clothoid" : "cubic";
    std::visit([&](const auto& shape) { put(json, key, shape); }, curve.shape);
}

static void from_json(const Json& json, Curve& value) {
    NEARMISS_TAKE(s)
    NEARMISS_TAKE(start)
    NEARMISS_TAKE(length)
    if (json.contains("cubic")) {
        take(json, "cubic", value.shape.emplace<ParametricCubic>());
    } else {
        take(json, "clothoid", value.shape.emplace<Clothoid>());
    }
}

NEARMISS_STORE(Mark, s, type, yellow)
NEARMISS_STORE_WITH_DEFAULTS(Lane, (id, type, width, marks, predecessors, successors, speed_limit, flow),
                             origin)
NEARMISS_STORE(RoadOrigin, s, end, road, from, to)
NEARMISS_STORE(LaneSection, s, centre_marks, lanes)
NEARMISS_STORE(RoadLink, id, contact)
NEARMISS_STORE(Signal, id, control, s, t, lanes)
NEARMISS_STORE(Crossing, s, width)
NEARMISS_STORE_WITH_DEFAULTS(Road,
                             (id, name, junction, side, curves, elevation, lane_offset, sections, predecessor,
                              successor, signals, crossings),
                             superelevation, origins)
NEARMISS_STORE(GeoReference, projection, origin)
NEARMISS_STORE(LaneLink, from, to)
NEARMISS_STORE(Connection, incoming, connecting, contact, lanes)
NEARMISS_STORE(Junction, id, direct, connections)
NEARMISS_STORE_WITH_DEFAULTS(SceneryObject, (id, kind, points, width, z, height), rises)
NEARMISS_STORE_WITH_DEFAULTS(RoadNetwork, (roads, junctions), scenery, credit, edited)
NEARMISS_STORE(Phase, light, frames)
NEARMISS_STORE(SignalProgram, signal, phases)
NEARMISS_STORE(Size, length, width, height)
NEARMISS_STORE_WITH_DEFAULTS(Actor, (id, type, size, first_frame, start), locked, service, towed_by, mass,
                             model)
NEARMISS_STORE(Check, subject, asked, measured, met)
NEARMISS_STORE(Account, source, prompt, seed, models, checks, assumed, not_done)

#define NEARMISS_LAMPS left_indicator, right_indicator, brake, left_door, right_door
static void to_json(Json& json, const LampChange& change) {
    const Lamps& value = change.lamps;
    put(json, "frame", change.frame);
    NEARMISS_EACH(NEARMISS_PUT_UNLESS_DEFAULT, NEARMISS_LAMPS)
}
static void from_json(const Json& json, LampChange& change) {
    Lamps& value = change.lamps;
    take(json, "frame", change.frame);
    NEARMISS_EACH(NEARMISS_TAKE_IF_PRESENT, NEARMISS_LAMPS)
}

NEARMISS_STORE_WITH_DEFAULTS(Track, (actor, driver, first_frame, states), lamps)
NEARMISS_STORE_WITH_DEFAULTS(EventRecord, (name, starts, end), problem, is_left_to_planner, is_endless)

NEARMISS_STORE(Impact, frame, actor, other, is_with_scenery, point, closing_speed, delta_v, other_delta_v)
NEARMISS_STORE(FileHash, path, sha256)
NEARMISS_STORE(PlannerRecord, hash, files)
NEARMISS_STORE_WITH_DEFAULTS(Conditions, (weather, minute), surface)
NEARMISS_STORE(Lens, width, height, focal, centre)
NEARMISS_STORE(Photo, name, lens, camera_height, horizon, lens_given, height_given, horizon_given, seen)
NEARMISS_STORE(Sensor, name, kind, mount, height, field_of_view, range, delay, position_noise, speed_noise,
               dropout)
NEARMISS_STORE(Actuators, delay, max_jerk, max_steering_rate)
NEARMISS_STORE(EgoEquipment, perception, sensors, actuators)

// `Encoder` writes it.
#define NEARMISS_ROLLOUT frame_count, recorded, verdict, backbone, account, least_seconds
#define NEARMISS_ROLLOUT_WITH_DEFAULTS has_fixed_length, events, signals, impacts, sign_off, planner, sources
static void from_json(const Json& json, Rollout& value) {
    NEARMISS_EACH(NEARMISS_TAKE, NEARMISS_ROLLOUT, tracks);
    NEARMISS_EACH(NEARMISS_TAKE_IF_PRESENT, NEARMISS_ROLLOUT_WITH_DEFAULTS);
}

namespace {

/// Writes events and tracks one at a time, since all their states as JSON values would take gigabytes.
class Encoder {
public:
    Encoder(const Scenario& scenario, std::uintmax_t limit) : limit_(limit) {
        // Five numbers of up to 24 characters. Growing would copy the text, and unused room takes no
        // memory.
        constexpr std::size_t most_bytes_of_state = 127;
        std::size_t states = 0;
        for (const Rollout& rollout : scenario.rollouts) {
            for (const Track& track : rollout.tracks) states += track.states.size();
        }
        text_.reserve(std::min<std::uintmax_t>(states * most_bytes_of_state, limit));
    }

    /// `object` with each value written by `write_value`, which is given its key.
    template <class WriteValue>
    void write_object(const Json& object, WriteValue write_value) {
        for (char before = '{'; const auto& [key, value] : object.items()) {
            text_ += std::exchange(before, ',');
            write(key);
            text_ += ':';
            write_value(key, value);
        }
        text_ += '}';
    }

    template <class Item>
    void write_array(const std::vector<Item>& items) {
        text_ += '[';
        for (const Item& item : items) {
            if (&item != items.data()) text_ += ',';
            write(item);
        }
        text_ += ']';
    }

    void write(const Json& json) {
        text_ += json.dump(-1, ' ', false, Json::error_handler_t::replace);
        check_size();
    }

    void write(const Rollout& value) {
        Json json;
        NEARMISS_EACH(NEARMISS_PUT, NEARMISS_ROLLOUT)
        NEARMISS_EACH(NEARMISS_PUT_UNLESS_DEFAULT, NEARMISS_ROLLOUT_WITH_DEFAULTS)
        json["tracks"] = nullptr;
        write_object(json, [&](const std::string& key, const Json& member) {
            key == "tracks" ? write_array(value.tracks) : write(member);
        });
    }

    void write(const Story& story) {
        write_object(outline_of(story), [&](const std::string& key, const Json& member) {
            key == "events" ? write_array(story.events) : write(member);
        });
    }

    std::string finish() && {
        text_ += '\n';
        check_size();
        return std::move(text_);
    }

private:
    void check_size() const {
        if (text_.size() > limit_)
            throw Error(
                "would be larger than the {} MB that can be opened again; shorten it or remove actors",
                limit_ >> 20);
    }

    std::uintmax_t limit_;
    std::string text_;
};

/// The file's top level, with nulls in place of the story and the rollouts.
Json outline_of(const Scenario& value) {
    Json json{{"format", scenario_extension}, {"version", scenario_format_version}};
    put_unless_default(json, "notes", value.notes);
    put_unless_default(json, "conditions", value.conditions);
    put_unless_default(json, "ego_equipment", value.ego_equipment);
    put_unless_default(json, "geo_reference", value.road.geo_reference);
    NEARMISS_PUT(account)
    NEARMISS_PUT(request)
    NEARMISS_PUT(photo)
    NEARMISS_PUT(actors)
    json["story"] = nullptr;
    NEARMISS_PUT(signals)
    NEARMISS_PUT(road)
    json["rollouts"] = nullptr;
    for (const auto& [key, text] : value.plugin_data) {
        Json data = parse_json(text);
        (first_version_with(key) <= scenario_format_version ? json["plugin_data"] : json)[key] =
            std::move(data);
    }
    if (value.photo) json["photo_jpeg"] = bytes_to_text(value.photo->jpeg);
    if (!value.road.opendrive_source.empty())
        json["opendrive_source"] = bytes_to_text(value.road.opendrive_source);
    return json;
}

/// JSON has null for what is not a finite number, and U+FFFD for what is not UTF-8. Either can leave a
/// file that does not open, and so can a plugin's data that is nested too deep.
void check_opens(const Scenario& scenario, const std::string& text) {
    if (scenario.plugin_data.empty() && text.find("null") == text.npos && text.find("\uFFFD") == text.npos)
        return;
    try {
        validate(decode_scenario(text));
    } catch (const Error& error) {
        throw Error("could not be opened again: {}", error.what());
    }
}

/// Takes each actor, track and event with a manoeuvre out of the JSON as soon as it is parsed.
class Decoder {
public:
    TakeObject taker() {
        return [this](std::span<const std::string> path, const Json& object) {
            try {
                if (path.size() == 2 && path[0] == "actors") {
                    Actor actor = object.get<Actor>();
                    std::ranges::move(events_in_actor(object, actor), std::back_inserter(actors_events_));
                    actors_.push_back(std::move(actor));
                    return true;
                }
                if (path.size() == 3 && path[0] == "story" && path[1] == "events" && has_manoeuvre(object)) {
                    large_events_.emplace(std::stoul(path[2]), object.get<Event>());
                    return true;
                }
                if (path.size() == 4 && path[0] == "rollouts" && path[2] == "tracks") {
                    tracks_[path[1]].push_back(object.get<Track>());
                    return true;
                }
            } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch)
                // It stays in the JSON, and `finish` names its fault once the version is known to be
                // ours.
            }
            return false;
        };
    }

    Scenario finish(const Json& json) && {
        if (!json.contains("format") || json["format"] != scenario_extension)
            throw Error("is not a Nearmiss scenario");
        int version = 0;
        take(json, "version", version);
        if (version > scenario_format_version) {
            throw Error("has format version {}, and this Nearmiss reads up to {}; open it with a newer one",
                        version, scenario_format_version);
        }
        Scenario value;
        NEARMISS_EACH(NEARMISS_TAKE, account, request, photo, actors, signals, road, rollouts)
        // Those that are still there have a fault in their direction.
        for (std::size_t index = 0; const Actor& actor : value.actors)
            events_in_actor(json["actors"][index++], actor);
        value.actors = std::move(actors_);
        for (int index = 0; Rollout& rollout : value.rollouts)
            rollout.tracks = std::move(tracks_[std::to_string(index++)]);
        take_story(json, version, value);
        take_plugin_data(json, version, value);
        take_if_present(json, "notes", value.notes);
        take_if_present(json, "conditions", value.conditions);
        if (version >= first_version_with("ego_equipment"))
            take_if_present(json, "ego_equipment", value.ego_equipment);
        take_if_present(json, "geo_reference", value.road.geo_reference);
        std::optional<std::string> source;
        take(json, "opendrive_source", source);
        value.road.opendrive_source = text_to_bytes(source.value_or(""));
        if (json.contains("drawn_roads") && !source) value.road.edited = true;
        if (version < first_version_with_scenery &&
            value.road.opendrive_source.find("<object ") != std::string::npos)
            value.plugin_data[unread_objects_key] = "true";
        if (value.photo) {
            take(json, "photo_jpeg", value.photo->jpeg);
            value.photo->jpeg = text_to_bytes(value.photo->jpeg);
        }
        // Older files say this of the scene, whoever drove. A rollout's account now names the driver.
        std::erase_if(value.account.assumed, [](const std::string& line) {
            return line.starts_with("The ego moves exactly as asked");
        });
        return value;
    }

private:
    static bool has_manoeuvre(const Json& event) {
        return event.contains("actions") && std::ranges::any_of(event["actions"], [](const Json& action) {
                   return action.contains("manoeuvre");
               });
    }

    void take_story(const Json& json, int version, Scenario& scenario) {
        if (version >= first_version_with_story) take_if_present(json, "story", scenario.story);
        std::vector<Event> rest = std::exchange(scenario.story.events, {});
        std::vector<Event>& events = scenario.story.events;
        auto next = rest.begin();
        for (auto& [index, event] : large_events_) {
            while (events.size() < index && next != rest.end()) events.push_back(std::move(*next++));
            events.push_back(std::move(event));
        }
        std::move(next, rest.end(), std::back_inserter(events));
        add_with_free_names(scenario.story, std::move(actors_events_));
        if (version < first_version_with_story) add_event_records(scenario);
    }

    /// A plugin's key may have become one of ours since. Its data is then saved inside "plugin_data".
    static void take_plugin_data(const Json& json, int version, Scenario& scenario) {
        for (const auto& [key, data] : json.items()) {
            if (std::max(version, 1) < first_version_with(key)) {
                scenario.plugin_data[key] = data.dump();
            } else if (key == "plugin_data") {
                for (const auto& [inner, kept] : data.items()) scenario.plugin_data[inner] = kept.dump();
            }
        }
    }

    std::vector<Actor> actors_;
    std::vector<Event> actors_events_;
    std::map<std::size_t, Event> large_events_;         ///< By their index among the story's.
    std::map<std::string, std::vector<Track>> tracks_;  ///< By the index of their rollout.
};

}  // namespace

std::string encode_scenario(const Scenario& scenario, std::uintmax_t limit) {
    Encoder encoder(scenario, limit);
    encoder.write_object(outline_of(scenario), [&](const std::string& key, const Json& value) {
        if (key == "story")
            encoder.write(scenario.story);
        else if (key == "rollouts")
            encoder.write_array(scenario.rollouts);
        else
            encoder.write(value);
    });
    std::string text = std::move(encoder).finish();
    check_opens(scenario, text);
    return text;
}

Scenario decode_scenario(std::string_view bytes) {
    Decoder decoder;
    const Json json = parse_json(bytes, decoder.taker());
    return std::move(decoder).finish(json);
}

Scenario read_scenario_file(const std::filesystem::path& file, std::uintmax_t limit) {
    constexpr std::uintmax_t most_bytes_to_hold = std::uintmax_t{16} << 20;
    std::error_code failure;
    const std::uintmax_t size = std::filesystem::file_size(file, failure);
    std::ifstream stream;
    if (!failure && size > most_bytes_to_hold && size <= limit) stream.open(file, std::ios::binary);
    // This also names whatever keeps a file from being read.
    if (!stream.is_open()) return decode_scenario(read_file(file, limit));
    InputFiles::note(file);
    Decoder decoder;
    const Json json = parse_json(stream, size, decoder.taker());
    return std::move(decoder).finish(json);
}

}  // namespace nearmiss
