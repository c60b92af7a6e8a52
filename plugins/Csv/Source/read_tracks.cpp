#include "plugins/Csv/Source/read_tracks.h"

#include <map>
#include <set>

#include <fmt/ranges.h>

#include "plugins/Csv/Source/columns.h"
#include "plugins/Shared/timed_states.h"
#include "runtime/core/error.h"

namespace nearmiss::csv {
namespace {

const Quantity id_quantity{{"id", "track", "actor", "agent", "name"}, {"name", "id"}};
const Quantity type_quantity{{"type", "class", "category"}, {"name"}};
const Quantity heading_quantity{{"heading", "yaw", "psi"}, {"rad", "radians"}};
const Quantity speed_quantity{{"speed"}, {"mps", "m/s"}};
const Quantity z_quantity{{"z"}, metres};
const std::array<Quantity, 3> size_quantities{
    {{{"length"}, metres}, {{"width"}, metres}, {{"height"}, metres}}};

/// Without headings it faces the way that it moves, and keeps its heading while it stands.
void derive_headings(std::vector<TimedState>& states) {
    constexpr double least_step = 0.2;
    std::size_t from = 0;
    for (std::size_t to = 1; to < states.size(); ++to) {
        const Vec2 step = states[to].state.position - states[from].state.position;
        states[to].state.heading = states[to - 1].state.heading;
        if (norm(step) < least_step) continue;
        for (; from <= to; ++from) states[from].state.heading = heading_of(step);
        from = to;
    }
}

void derive_speeds(std::vector<TimedState>& states) {
    for (std::size_t i = 0; states.size() > 1 && i < states.size(); ++i) {
        const TimedState &before = states[i > 0 ? i - 1 : 0],
                         &after = states[std::min(i + 1, states.size() - 1)];
        states[i].state.speed =
            dot(after.state.position - before.state.position, direction_of(states[i].state.heading)) /
            (after.time - before.time);
    }
}

class TrackReader {
public:
    explicit TrackReader(const Table& table)
        : ids_(cells_of(table, id_quantity)),
          types_(cells_of(table, type_quantity)),
          times_(cells_of(table, time_quantity)),
          xs_(cells_of(table, x_quantity)),
          ys_(cells_of(table, y_quantity)),
          zs_(cells_of(table, z_quantity)),
          headings_(cells_of(table, heading_quantity)),
          speeds_(cells_of(table, speed_quantity)),
          sizes_{cells_of(table, size_quantities[0]), cells_of(table, size_quantities[1]),
                 cells_of(table, size_quantities[2])},
          mark_(decimal_mark_of(
              {&times_, &xs_, &ys_, &zs_, &headings_, &speeds_, &sizes_.front(), &sizes_[1], &sizes_.back()},
              table.separator)) {
        if (!has_values(ids_) || !has_values(times_))
            throw Error(
                "has no columns time and id, which tracks need; a path for one actor is opened as its "
                "sketch");
        double first = HUGE_VAL, last = -HUGE_VAL;
        for (const Cell& cell : times_) {
            first = std::min(first, number_in(cell, mark_));
            last = std::max(last, number_in(cell, mark_));
        }
        // No date in seconds is this large.
        if (first > 1e11)
            throw Error("its times look like milliseconds or less since 1970; they have to be in seconds");
        if (last - first > max_seconds)
            throw Error("its times span {:.0f} s, and the limit is {} s; they have to be in seconds",
                        last - first, max_seconds);
        origin_ = first;
    }

    double origin() const { return origin_; }
    const std::set<std::string>& unknown_types() const { return unknown_types_; }

    /// The rows of each actor, in the order in which the actors first appear.
    std::vector<std::vector<std::size_t>> rows_by_actor() const {
        std::map<std::string_view, std::size_t> indices;
        std::vector<std::vector<std::size_t>> rows;
        for (std::size_t row = 0; const Cell& id : ids_) {
            if (id.text.empty()) throw Error("line {}: {} is missing", id.line, id.column);
            if (indices.emplace(id.text, rows.size()).second) rows.emplace_back();
            rows[indices.at(id.text)].push_back(row++);
        }
        if (rows.size() > max_actors)
            throw Error("there are {} tracks, and the limit is {}", rows.size(), max_actors);
        return rows;
    }

    Track track_of(std::vector<std::size_t> rows) const {
        std::ranges::stable_sort(rows, {}, [&](std::size_t row) { return number_in(times_[row], mark_); });
        const std::string_view id = ids_[rows.front()].text;
        std::vector<TimedState> states;
        for (const std::size_t row : rows) {
            const double time = number_in(times_[row], mark_) - origin_,
                         heading = number_or(headings_[row], 0);
            if (!states.empty() && time == states.back().time)
                throw Error("line {}: {} has a second row for the same time", times_[row].line, id);
            if (std::abs(heading) > 8 * pi)
                throw Error("line {}: the heading {} is not in radians", headings_[row].line,
                            headings_[row].text);
            states.push_back({time,
                              {{number_in(xs_[row], mark_), number_in(ys_[row], mark_)},
                               number_or(zs_[row], 0),
                               wrap_angle(heading),
                               number_or(speeds_[row], 0)}});
        }
        const auto lacks = [&](const Column& column) {
            return std::ranges::any_of(rows, [&](std::size_t row) { return column[row].text.empty(); });
        };
        if (lacks(headings_)) derive_headings(states);
        if (lacks(speeds_)) derive_speeds(states);
        return track_through(std::string(lowered(id) == ego_id ? ego_id : id), states);
    }

    Actor actor_of(const Track& track, std::size_t row) {
        static const std::map<std::string, ActorType> synonyms{{"", ActorType::car},
                                                               {"vehicle", ActorType::car},
                                                               {"lorry", ActorType::truck},
                                                               {"motorcycle", ActorType::motorbike},
                                                               {"cyclist", ActorType::bicycle},
                                                               {"bike", ActorType::bicycle},
                                                               {"person", ActorType::pedestrian}};
        const std::string name = lowered(types_[row].text);
        const std::optional<ActorType> known =
            synonyms.contains(name) ? synonyms.at(name) : from_name<ActorType>(name);
        if (!known) unknown_types_.insert(name);
        const ActorType type = known.value_or(ActorType::car);
        const Size usual = typical_size(type);
        return {track.actor,
                type,
                {number_or(sizes_[0][row], usual.length), number_or(sizes_[1][row], usual.width),
                 number_or(sizes_[2][row], usual.height)},
                track.first_frame,
                track.states.front()};
    }

private:
    double number_or(const Cell& cell, double absent) const {
        return cell.text.empty() ? absent : number_in(cell, mark_);
    }

    Column ids_, types_, times_, xs_, ys_, zs_, headings_, speeds_;
    std::array<Column, 3> sizes_;
    char mark_;
    double origin_ = 0;
    std::set<std::string> unknown_types_;
};

}  // namespace

void read_tracks(std::string bytes, Scenario& scenario) {
    const Table table = find_table(decode(std::move(bytes)), "time,id,x,y");
    TrackReader reader(table);
    Rollout recording{.recorded = true};
    StateBudget budget;
    for (const std::vector<std::size_t>& rows : reader.rows_by_actor()) {
        Track track = reader.track_of(rows);
        budget.spend(track.states.size());
        recording.frame_count = std::max(recording.frame_count, track.end_frame());
        const bool is_first = track.actor == ego_id;
        scenario.actors.insert(is_first ? scenario.actors.begin() : scenario.actors.end(),
                               reader.actor_of(track, rows.front()));
        recording.tracks.insert(is_first ? recording.tracks.begin() : recording.tracks.end(),
                                std::move(track));
    }
    scenario.rollouts = {std::move(recording)};
    if (reader.origin() != 0)
        scenario.account.assumed.push_back(
            fmt::format(phrase("Time 0 is the file's {} s."), reader.origin()));
    if (!reader.unknown_types().empty())
        scenario.account.assumed.push_back(fmt::format(phrase("These types are taken for cars: {}."),
                                                       fmt::join(reader.unknown_types(), ", ")));
}

}  // namespace nearmiss::csv
