#include "plugins/Csv/Source/tracks/read_tracks.h"

#include <set>

#include "plugins/Csv/Source/tracks/infer_units.h"
#include "plugins/Csv/Source/tracks/levelx_meta.h"
#include "plugins/Csv/Source/tracks/notes.h"
#include "plugins/Csv/Source/tracks/plausibility.h"
#include "plugins/Csv/Source/tracks/positions.h"
#include "plugins/Csv/Source/tracks/repairs.h"
#include "plugins/Csv/Source/tracks/standing.h"
#include "plugins/Csv/Source/tracks/types.h"
#include "plugins/Csv/Source/write_tracks.h"
#include "runtime/lanes/road_map.h"
#include "runtime/scenario/rear_axle.h"

namespace nearmiss::csv {
namespace {

/// Makes the ids unique, and puts the ego first.
void name_actors(std::vector<LoggedTrack>& tracks, const ReadOptions& options) {
    auto ego =
        std::ranges::find(tracks, options.contains("ego") ? options.at("ego") : ego_id, &LoggedTrack::id);
    if (ego == tracks.end() && options.contains("ego")) {
        std::vector<std::string> ids;
        for (const LoggedTrack& track : tracks) ids.push_back(track.id);
        throw OptionError({"ego"},
                          Error("has no track \"{}\"; it has {}", options.at("ego"), short_list(ids)));
    }
    if (ego == tracks.end())
        ego = std::ranges::find(tracks, ego_id, [](const LoggedTrack& track) { return lowered(track.id); });
    if (ego != tracks.end()) {
        ego->id = ego_id;
        std::rotate(tracks.begin(), ego, ego + 1);
    }
    std::set<std::string> taken;
    for (LoggedTrack& track : tracks) {
        while (!taken.insert(track.id).second) track.id += '_';
    }
}

/// Those of the reference point that do not depend on the heading.
void convert_axes(LoggedTrack& track, const Layout& layout) {
    for (TimedState& sample : track.samples) {
        ActorState& state = sample.state;
        if (layout.reference == ReferencePoint::corner)
            state.position = state.position + 0.5 * Vec2{track.size.length, track.size.width};
        if (layout.y_points_down.value_or(false))
            state = {{state.position.x, -state.position.y}, state.z, -state.heading, state.speed};
    }
}

/// How far the centre of the box lies ahead of the reference point.
double centre_ahead_of(const LoggedTrack& track, const Layout& layout) {
    switch (layout.reference) {
        case ReferencePoint::front:
            return track.type == ActorType::pedestrian ? 0 : -track.size.length / 2;
        case ReferencePoint::rear:
            return track.size.length / 2;
        case ReferencePoint::rear_axle:
            return track.centre_ahead.value_or(rear_axle_of(track.type, track.size));
        default:
            return 0;
    }
}

void check_limits(const std::vector<LoggedTrack>& tracks) {
    if (tracks.size() > max_actors)
        throw Error("there are {} tracks, and the limit is {}", tracks.size(), max_actors);
    StateBudget budget;
    for (const LoggedTrack& track : tracks) {
        budget.spend(frame_nearest(track.samples.back().time) - frame_nearest(track.samples.front().time) +
                     1);
        for (const TimedState& sample : track.samples) {
            if (!(norm(sample.state.position) < 2 * max_coordinate))
                throw Error("actor \"{}\" has an impossible position or speed at {} s", track.id,
                            sample.time);
        }
    }
}

void add_actors(std::vector<LoggedTrack> tracks, const Layout& layout, Scenario& scenario) {
    std::vector<Motion> motions;
    std::vector<double> centres_ahead;
    for (LoggedTrack& track : tracks) {
        convert_axes(track, layout);
        centres_ahead.push_back(centre_ahead_of(track, layout));
        scenario.actors.push_back({track.id, track.type, track.size});
        const bool has_headings = track.has(&ActorState::heading);
        // The logged point moves along the heading only if it is the rear axle.
        const double axle_behind = rear_axle_of(track.type, track.size) - centres_ahead.back();
        motions.push_back(motion_of(std::move(track), layout));
        if (!has_headings && is_vehicle(scenario.actors.back().type))
            turn_about_rear_axle(motions.back().track.states, axle_behind);
    }
    face_standing_actors(motions, scenario);

    Rollout recording{.recorded = true};
    std::vector<std::string> smoothed;
    for (std::size_t i = 0; i < motions.size(); ++i) {
        Track& track = recording.tracks.emplace_back(std::move(motions[i].track));
        if (centres_ahead[i] != 0) {
            for (ActorState& state : track.states) state.position = state.pose() * Vec2{centres_ahead[i], 0};
        }
        scenario.actors[i].first_frame = track.first_frame;
        scenario.actors[i].start = track.states.front();
        recording.frame_count = std::max(recording.frame_count, track.end_frame());
        if (motions[i].is_smoothed) smoothed.push_back(track.actor);
    }
    scenario.rollouts = {std::move(recording)};
    note_list(scenario.account.assumed, phrase("Noise in these tracks is smoothed: {}."), smoothed);
}

/// Tracks and their map may have different origins, axes or units, which nothing else would show.
void check_against_road(Scenario& scenario) {
    if (scenario.road.roads.empty()) return;
    const auto map = road_map_of(scenario.road);
    int vehicles = 0, off_road = 0;
    for (std::size_t i = 0; const Track& track : scenario.rollouts.back().tracks) {
        if (!is_motor_vehicle(scenario.actors[i++].type)) continue;
        ++vehicles;
        off_road += map->on_carriageway(track.states[track.states.size() / 2]) ? 0 : 1;
    }
    if (2 * off_road > vehicles)
        scenario.account.not_done.push_back(
            fmt::format(phrase("{} of {} vehicles are off the road, so the tracks and the map may not have "
                               "the same origin, unit or y axis."),
                        off_road, vehicles));
}

void note_layout(const Layout& layout, Account& account) {
    constexpr std::size_t most_columns_shown = 100;
    if (layout.source() != Source::other)
        account.assumed.push_back(
            fmt::format(phrase("The columns, axes and reference point are taken for those of {}."),
                        layout.data_set->title));
    if (layout.reference == ReferencePoint::rear_axle && !layout.column(Field::centre_ahead))
        account.assumed.emplace_back(
            phrase("Each box is placed as if its rear axle were where it usually is."));
    note_list(account.not_done, phrase("These columns were not read: {}."), layout.unread,
              most_columns_shown);
}

}  // namespace

Scenario read_tracks(TracksTable table, const std::filesystem::path& file, const ReadOptions& options,
                     Scenario scenario) {
    Account& account = scenario.account;
    Layout& layout = table.layout;
    note_layout(layout, account);
    std::vector<LoggedTrack> tracks = read_logged_tracks(table, account);
    if (tracks.empty()) {
        // What a scenario without actors is exported as.
        if (!is_own_header(layout.header))
            throw Error("has no points below its header on line {}", layout.header.line);
        account.not_done.emplace_back(phrase("The file has no tracks."));
        return scenario;
    }
    if (layout.source() == Source::highd || layout.source() == Source::levelx)
        read_levelx_meta(file, layout, tracks, account);
    check_ids(tracks, layout);
    name_types(tracks, layout, account);
    const double north_turn = convert_positions(tracks, layout, scenario);
    convert_times_and_speeds(tracks, layout, account);
    check_scale_and_axes(tracks, layout, scenario);
    convert_headings(tracks, layout, north_turn, account);
    repair_tracks(tracks, layout, account);
    check_limits(tracks);
    name_actors(tracks, options);
    complete_types_and_sizes(tracks, layout, account);
    add_actors(std::move(tracks), layout, scenario);
    check_against_road(scenario);
    return scenario;
}

}  // namespace nearmiss::csv
