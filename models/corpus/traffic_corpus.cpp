#include "models/corpus/traffic_corpus.h"

#include <functional>

#include "models/corpus/bit_stream.h"
#include "runtime/core/error.h"
#include "runtime/core/files.h"
#include "runtime/core/random.h"

// The file is a line that names the format, a line with the checksum of the rest, and a bit stream.

namespace nearmiss {
namespace {

constexpr std::string_view format_line = "Nearmiss traffic corpus 1\n";
constexpr double metre_step = 1.0 / 512;
constexpr double radian_step = 1.0 / 4096;
constexpr double speed_step = 1.0 / 512;
constexpr std::size_t max_frames = 1'000'000;

std::string checksum_line(std::string_view body) {
    return fmt::format("{:016x}\n", stable_hash(body));
}

template <class Items, class Field>
void write_series(BitWriter& out, const Items& items, double step, Field field) {
    std::vector<double> values;
    for (const auto& item : items) values.push_back(std::invoke(field, item));
    out.series(values, step);
}

void write_number(BitWriter& out, double value, double step) {
    out.series({&value, 1}, step);
}

double read_number(BitReader& in, double step) {
    return in.series(1, step).front();
}

template <NamedEnum Enum>
Enum read_enum(BitReader& in) {
    return static_cast<Enum>(in.below(names_of(Enum{}).size()));
}

void write_indices(BitWriter& out, const std::vector<int>& indices) {
    out.count(indices.size());
    for (const int index : indices) out.count(index);
}

std::vector<int> read_indices(BitReader& in, std::size_t end) {
    std::vector<int> indices(in.size());
    for (int& index : indices) index = in.below(end);
    return indices;
}

void write_lane(BitWriter& out, const GraphLane& lane) {
    const auto& points = lane.centre.points();
    if (points.empty() || lane.z.size() != points.size() || lane.width.size() != points.size()) {
        throw Error("a lane needs points, and one height and one width for each");
    }
    out.count(static_cast<int>(lane.type));
    out.count(points.size());
    write_series(out, points, metre_step, &Vec2::x);
    write_series(out, points, metre_step, &Vec2::y);
    out.series(lane.z, metre_step);
    out.series(lane.width, metre_step);
    write_indices(out, lane.successors);
    write_indices(out, lane.predecessors);
    for (const auto& neighbour : {lane.left, lane.right}) out.count(neighbour.value_or(-1) + 1);
    out.count(lane.speed_limit.has_value());
    if (lane.speed_limit) write_number(out, *lane.speed_limit, speed_step);
    out.count(lane.in_junction);
    out.count(lane.stop_line.has_value());
    if (lane.stop_line) {
        write_number(out, lane.stop_line->s, metre_step);
        out.count(static_cast<int>(lane.stop_line->control));
        out.text(lane.stop_line->signal);
    }
}

GraphLane read_lane(BitReader& in, std::size_t lane_count) {
    GraphLane lane;
    lane.type = read_enum<LaneType>(in);
    std::vector<Vec2> points(in.size());
    if (points.empty()) throw Error("a lane has no points");
    const auto x = in.series(points.size(), metre_step);
    const auto y = in.series(points.size(), metre_step);
    for (std::size_t i = 0; i < points.size(); ++i) points[i] = {x[i], y[i]};
    lane.z = in.series(points.size(), metre_step);
    lane.width = in.series(points.size(), metre_step);
    lane.centre = Polyline(std::move(points));
    lane.successors = read_indices(in, lane_count);
    lane.predecessors = read_indices(in, lane_count);
    for (auto* neighbour : {&lane.left, &lane.right}) {
        if (const int code = in.below(lane_count + 1)) *neighbour = code - 1;
    }
    if (in.below(2)) lane.speed_limit = read_number(in, speed_step);
    lane.in_junction = in.below(2);
    if (in.below(2))
        lane.stop_line = StopLine{read_number(in, metre_step), read_enum<Control>(in), in.text()};
    return lane;
}

void write_actor(BitWriter& out, const Actor& actor, const Track& track) {
    out.text(actor.id);
    out.count(static_cast<int>(actor.type));
    for (const double side : {actor.size.length, actor.size.width, actor.size.height}) {
        write_number(out, side, metre_step);
    }
    out.text(track.driver);
    out.count(track.first_frame);
    out.count(track.states.size());
    write_series(out, track.states, metre_step, [](const ActorState& state) { return state.position.x; });
    write_series(out, track.states, metre_step, [](const ActorState& state) { return state.position.y; });
    write_series(out, track.states, metre_step, &ActorState::z);
    write_series(out, track.states, radian_step, &ActorState::heading);
    write_series(out, track.states, speed_step, &ActorState::speed);
}

void read_actor(BitReader& in, Episode& episode) {
    Actor& actor = episode.actors.emplace_back();
    Track& track = episode.tracks.emplace_back();
    track.actor = actor.id = in.text();
    actor.type = read_enum<ActorType>(in);
    actor.size = {read_number(in, metre_step), read_number(in, metre_step), read_number(in, metre_step)};
    track.driver = in.text();
    track.first_frame = actor.first_frame = in.below(max_frames);
    const std::size_t count = in.size();
    if (count == 0 || track.first_frame + count > static_cast<std::size_t>(episode.frame_count)) {
        throw Error("the track of {} is empty or outlasts its episode", actor.id);
    }
    const auto x = in.series(count, metre_step);
    const auto y = in.series(count, metre_step);
    const auto z = in.series(count, metre_step);
    const auto heading = in.series(count, radian_step);
    const auto speed = in.series(count, speed_step);
    track.states.reserve(count);
    for (std::size_t i = 0; i < count; ++i)
        track.states.push_back({{x[i], y[i]}, z[i], heading[i], speed[i]});
    actor.start = track.states.front();
}

void write_episode(BitWriter& out, const Episode& episode) {
    if (episode.actors.size() != episode.tracks.size()) throw Error("each actor needs one track");
    out.count(episode.frame_count);
    out.count(episode.actors.size());
    for (std::size_t i = 0; i < episode.actors.size(); ++i)
        write_actor(out, episode.actors[i], episode.tracks[i]);
    out.count(episode.signals.size());
    for (const SignalProgram& program : episode.signals) {
        out.text(program.signal);
        out.count(program.phases.size());
        for (const Phase& phase : program.phases) {
            out.count(static_cast<int>(phase.light));
            out.count(phase.frames);
        }
    }
    write_indices(out, episode.hazards);
}

Episode read_episode(BitReader& in) {
    Episode episode;
    episode.frame_count = in.below(max_frames);
    for (auto left = in.size(); left > 0; --left) read_actor(in, episode);
    for (auto left = in.size(); left > 0; --left) {
        SignalProgram& program = episode.signals.emplace_back();
        program.signal = in.text();
        program.phases.resize(in.size());
        for (Phase& phase : program.phases) phase = {read_enum<Light>(in), in.below(max_frames)};
    }
    episode.hazards = read_indices(in, episode.actors.size());
    return episode;
}

void write_site(BitWriter& out, const Site& site) {
    out.text(site.source);
    out.text(site.place);
    out.count(static_cast<int>(site.split));
    out.count(site.recorded);
    out.count(static_cast<int>(site.lanes.side));
    out.count(site.lanes.lanes.size());
    for (const GraphLane& lane : site.lanes.lanes) write_lane(out, lane);
    out.count(site.episodes.size());
    for (const Episode& episode : site.episodes) write_episode(out, episode);
}

Site read_site(BitReader& in) {
    Site site;
    site.source = in.text();
    site.place = in.text();
    site.split = read_enum<Split>(in);
    site.recorded = in.below(2);
    site.lanes.side = read_enum<DrivingSide>(in);
    const std::size_t lane_count = in.size();
    for (std::size_t i = 0; i < lane_count; ++i) site.lanes.lanes.push_back(read_lane(in, lane_count));
    for (auto left = in.size(); left > 0; --left) site.episodes.push_back(read_episode(in));
    return site;
}

std::string_view checked_body(std::string_view bytes) {
    if (!bytes.starts_with(format_line)) {
        throw Error(
            "this is not a traffic corpus of this version; make one with `nearmiss train traffic-corpus`");
    }
    bytes.remove_prefix(format_line.size());
    const std::string_view body = bytes.substr(std::min(checksum_line("").size(), bytes.size()));
    if (!bytes.starts_with(checksum_line(body))) throw Error("the corpus is cut off or damaged");
    return body;
}

}  // namespace

TrafficCorpus read_traffic_corpus(const std::filesystem::path& file) {
    return naming_file(file, [&] {
        const std::string bytes = read_file(file);
        BitReader in(checked_body(bytes));
        TrafficCorpus corpus;
        for (auto left = in.size(); left > 0; --left) corpus.push_back(read_site(in));
        return corpus;
    });
}

void write_traffic_corpus(const TrafficCorpus& corpus, const std::filesystem::path& file) {
    BitWriter out;
    naming_file(file, [&] {
        out.count(corpus.size());
        for (const Site& site : corpus) write_site(out, site);
    });
    write_file(file, fmt::format("{}{}{}", format_line, checksum_line(out.bytes()), out.bytes()));
}

}  // namespace nearmiss
