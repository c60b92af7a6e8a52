#include "plugins/Csv/Source/tracks/repairs.h"

#include "plugins/Csv/Source/tracks/notes.h"
#include "plugins/Csv/Source/tracks/stretches.h"

namespace nearmiss::csv {
namespace {

/// 3 g, which only a crash exceeds.
constexpr double hardest_acceleration = 30;

bool is_jump(const TimedState& from, const TimedState& to) {
    // For two rows at almost the same time.
    constexpr double noise_allowance = 5;
    return !(distance(from.state.position, to.state.position) <=
             noise_allowance + max_speed * (to.time - from.time));
}

/// Whether `middle` goes off and comes back faster than anything can.
bool is_outlier(const TimedState& before, const TimedState& middle, const TimedState& after) {
    constexpr double noise_allowance = 2;
    const Vec2 a = before.state.position, b = middle.state.position, c = after.state.position;
    const double reach =
        noise_allowance + hardest_acceleration / 2 * (middle.time - before.time) * (after.time - middle.time);
    const double off = distance(b, state_between(before, after, middle.time).position);
    return !(off <= reach) &&
           !(distance(a, c) >= std::min(distance(a, b), distance(b, c)) && distance(a, c) >= off);
}

/// Returns the time of the first that it leaves out.
std::optional<double> drop_outliers(std::vector<TimedState>& samples) {
    std::optional<double> first;
    std::vector<TimedState> kept;
    // A logger that has lost its object writes one place, such as 0, 0, in row after row.
    for (std::size_t i = 0, end = 0; i < samples.size(); i = end) {
        end = i + 1;
        while (end < samples.size() && samples[end].state.position == samples[i].state.position) ++end;
        const bool has_neighbours = !kept.empty() && end < samples.size();
        // At either end, several rows anywhere else may be of a vehicle that stands.
        const bool may_be_lost =
            2 * (end - i) < samples.size() && (end == i + 1 || samples[i].state.position == Vec2());
        const bool is_lone_end =
            may_be_lost && !has_neighbours &&
            (kept.empty() ? end < samples.size() && is_jump(samples[end - 1], samples[end])
                          : is_jump(kept.back(), samples[i]));
        if (is_lone_end || (has_neighbours && is_outlier(kept.back(), samples[i], samples[end])))
            first = first.value_or(samples[i].time);
        else
            std::ranges::copy(std::span(samples).subspan(i, end - i), std::back_inserter(kept));
    }
    samples = std::move(kept);
    return first;
}

/// At jumps, and at long gaps in a dense track after which it is somewhere else.
std::vector<LoggedTrack> pieces_of(LoggedTrack track, bool may_jump) {
    constexpr double longest_gap = 5, longest_gap_in_steps = 20, same_place = 5;
    // With fewer on either side, the rows may be waypoints that somebody typed.
    constexpr std::size_t least_samples = 10;
    const std::vector<TimedState> samples = std::exchange(track.samples, {});
    const double gap = std::max(longest_gap, longest_gap_in_steps * median_step(samples));
    std::vector<LoggedTrack> pieces{track};
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const TimedState &before = samples[i > 0 ? i - 1 : 0], &sample = samples[i];
        const bool returns_elsewhere = sample.time - before.time > gap && i >= least_samples &&
                                       i + least_samples <= samples.size() &&
                                       distance(before.state.position, sample.state.position) > same_place;
        if (i > 0 && (returns_elsewhere || (!may_jump && is_jump(before, sample)))) {
            pieces.push_back(track);
            pieces.back().id = fmt::format("{}#{}", track.id, pieces.size());
        }
        pieces.back().samples.push_back(sample);
    }
    return pieces;
}

bool has_bridged_gap(const LoggedTrack& track) {
    constexpr double shortest_gap = 1, shortest_gap_in_steps = 5;
    const double gap = std::max(shortest_gap, shortest_gap_in_steps * median_step(track.samples));
    const auto is_gap = [&](const TimedState& a, const TimedState& b) { return b.time - a.time > gap; };
    return std::ranges::adjacent_find(track.samples, is_gap) != track.samples.end();
}

/// Whether a row's speed is beyond the limit, or leaps away from its neighbours' and back.
bool has_speed_outlier(std::span<const TimedState> samples) {
    constexpr double noise_allowance = 2;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        if (std::abs(samples[i].state.speed) > max_speed) return true;
        if (i == 0 || i + 1 == samples.size()) continue;
        const double rise = samples[i].state.speed - samples[i - 1].state.speed;
        const double fall = samples[i].state.speed - samples[i + 1].state.speed;
        const double reach =
            noise_allowance + hardest_acceleration * (samples[i + 1].time - samples[i - 1].time) / 2;
        if (rise * fall > 0 && std::min(std::abs(rise), std::abs(fall)) > reach) return true;
    }
    return false;
}

bool speeds_contradict(const LoggedTrack& track, const std::vector<Stretch>& stretches) {
    constexpr double tolerance = 0.5, relative_tolerance = 0.1, most_share = 0.25;
    const auto misfits = [&](const Stretch& stretch) {
        const auto [slowest, fastest] = std::ranges::minmax(
            stretch.samples, {}, [](const TimedState& sample) { return std::abs(sample.state.speed); });
        const double speed = stretch.speed();
        const double given = std::clamp(speed, std::abs(slowest.state.speed), std::abs(fastest.state.speed));
        return std::abs(given - speed) > std::max(tolerance, relative_tolerance * speed);
    };
    if (stretches.empty()) {
        // It stands, or nearly so, and its speeds would take it farther than this.
        constexpr double farthest = 10;
        const Stretch whole{track.samples};
        return track.samples.size() > 1 && whole.given_speed() * whole.duration() > farthest &&
               misfits(whole);
    }
    // Two or three waypoints say little about the speeds at them.
    constexpr std::size_t least_samples = 4;
    return track.samples.size() >= least_samples &&
           static_cast<double>(std::ranges::count_if(stretches, misfits)) >
               most_share * static_cast<double>(stretches.size());
}

bool headings_contradict(const LoggedTrack& track, const std::vector<Stretch>& stretches) {
    constexpr std::size_t least_evidence = 3;
    // The widest side slip that is no finding.
    constexpr double widest_error = 25 * degree.in_si;
    const auto misfits = [](const Stretch& stretch) {
        return stretch.heading_error(heading_conventions.front()) > widest_error;
    };
    return is_vehicle(track.type) && stretches.size() >= least_evidence &&
           2 * std::ranges::count_if(stretches, misfits) > std::ssize(stretches);
}

/// Detectors mistake a vehicle's front for its rear now and then. Turns the headings of the fewer rows round,
/// and returns whether there were any.
bool mend_flipped_headings(std::vector<TimedState>& samples) {
    // No vehicle turns so far so quickly.
    constexpr double least_turn = 150 * degree.in_si, longest_step = 0.55;
    std::vector<bool> is_flipped(samples.size());
    for (std::size_t i = 1; i < samples.size(); ++i) {
        const double turn = wrap_angle(samples[i].state.heading - samples[i - 1].state.heading);
        const bool flips =
            std::abs(turn) > least_turn && samples[i].time - samples[i - 1].time < longest_step;
        is_flipped[i] = is_flipped[i - 1] != flips;
    }
    const auto flipped = static_cast<std::size_t>(std::ranges::count(is_flipped, true));
    const bool is_first_wrong = 2 * flipped > samples.size();
    for (std::size_t i = 0; i < samples.size(); ++i) {
        if (is_flipped[i] != is_first_wrong)
            samples[i].state.heading = wrap_angle(samples[i].state.heading + pi);
    }
    return flipped > 0;
}

/// Whether it goes backwards all the way, though its speeds do not say so. Its headings may be half a turn
/// off.
bool only_reverses(const LoggedTrack& track, const std::vector<Stretch>& stretches) {
    const auto is_backwards = [](const Stretch& stretch) {
        const ActorState& first = stretch.samples.front().state;
        return dot(stretch.chord(), direction_of(first.heading)) < 0 && !(first.speed < 0);
    };
    return is_vehicle(track.type) && !stretches.empty() && std::ranges::all_of(stretches, is_backwards);
}

}  // namespace

void repair_tracks(std::vector<LoggedTrack>& tracks, const Layout& layout, Account& account) {
    std::vector<std::string> outliers, split, bridged, wrong_speeds, wrong_headings, flipped, reversing;
    std::vector<LoggedTrack> repaired;
    for (LoggedTrack& whole : tracks) {
        if (const auto time = layout.is_exact ? std::nullopt : drop_outliers(whole.samples))
            outliers.push_back(fmt::format(phrase("{} at {:.1f} s"), whole.id, *time));
        std::vector<LoggedTrack> pieces = pieces_of(std::move(whole), layout.is_exact);
        if (pieces.size() > 1) split.push_back(pieces.front().id);
        for (LoggedTrack& track : pieces) {
            if (has_bridged_gap(track)) bridged.push_back(track.id);
            const std::vector<Stretch> stretches = stretches_of(track);
            if (track.has(&ActorState::speed) && (speeds_contradict(track, stretches) ||
                                                  (!layout.is_exact && has_speed_outlier(track.samples)))) {
                wrong_speeds.push_back(track.id);
                if (!layout.is_exact) track.forget(&ActorState::speed);
            }
            if (!layout.is_exact && is_vehicle(track.type) && track.has(&ActorState::heading) &&
                mend_flipped_headings(track.samples))
                flipped.push_back(track.id);
            if (track.has(&ActorState::heading) && headings_contradict(track, stretches)) {
                wrong_headings.push_back(track.id);
                if (!layout.is_exact) track.forget(&ActorState::heading);
            }
            if (!layout.is_own_export && only_reverses(track, stretches)) reversing.push_back(track.id);
            repaired.push_back(std::move(track));
        }
    }
    tracks = std::move(repaired);
    note_list(account.not_done, phrase("Rows that lie far off their track were left out: {}."), outliers);
    note_list(account.assumed,
              phrase("These ids go on somewhere else after a jump or a long gap, as new actors with #2, #3 "
                     "and so on: {}."),
              split);
    note_list(account.not_done, phrase("Headings that flip by half a turn were turned back: {}."), flipped);
    note_list(account.assumed, phrase("By their headings, these drive in reverse all the way: {}."),
              reversing);
    note_list(account.assumed, phrase("Gaps in these tracks are bridged: {}."), bridged);
    note_list(account.not_done,
              layout.is_exact ? phrase("The speeds of these tracks contradict their positions: {}.")
                              : phrase("The speeds of these tracks contradict their positions, and follow "
                                       "from those instead: {}."),
              wrong_speeds);
    note_list(account.not_done,
              layout.is_exact ? phrase("The headings of these tracks contradict their positions: {}.")
                              : phrase("The headings of these tracks contradict their positions, and follow "
                                       "from those instead: {}."),
              wrong_headings);
}

}  // namespace nearmiss::csv
