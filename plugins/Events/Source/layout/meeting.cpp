#include "plugins/Events/Source/layout/meeting.h"

#include "runtime/metrics/criticality.h"
#include "runtime/metrics/request/ego_frame.h"

namespace nearmiss::scene {
namespace {

constexpr double longest_lead = 25;
/// So that the ego has something to react to, a synchronised actor keeps its speed for the last seconds.
constexpr double steady_before_impact = 2;

/// The latest time before `latest` at which `holds`, which holds for all earlier ones.
template <class Holds>
double latest_time(double latest, Holds holds) {
    double early = latest - longest_lead;
    for (int step = 0; step < 16; ++step)
        (holds((early + latest) / 2) ? early : latest) = (early + latest) / 2;
    return early;
}

Actor actor_of(const Player& player, std::string id) {
    return {std::move(id), type_of(player.kind), player.size};
}

/// None where the two do not share any ground, or only one after the other along a lane.
std::optional<double> pet_of(const Stage& stage, const Player& player) {
    const Scenario pair{.actors = {actor_of(stage.ego(), "ego"), actor_of(player, "other")}};
    Rollout rollout{.frame_count = stage.last_frame + 1,
                    .tracks = {stage.track_of(stage.ego()), stage.track_of(player)}};
    rollout.tracks[0].actor = "ego";
    rollout.tracks[1].actor = "other";
    const Criticality criticality(pair, rollout, "ego");
    const Reading* pet = criticality.worst(Metric::pet);
    return pet ? std::optional(pet->value) : std::nullopt;
}

/// Corrects `time` by what is measured. An ego that has just turned does not yet point along its way.
double time_of_impact(const Stage& stage, const Meeting& meeting, double time, double share) {
    constexpr double near_enough = 0.03;  // Metres.
    const Track ego = stage.track_of(stage.ego());
    double best = time, least_miss = HUGE_VAL;
    for (int attempt = 0; attempt < 5 && least_miss > near_enough; ++attempt) {
        const Player player = meeting.arriving_at(time);
        const auto frame = stage.first_contact(stage.ego(), player);
        if (!frame) break;
        const ActorState state = stage.track_of(player).states[*frame];
        const Pose seen = inverse(ego.states[*frame].pose()) * state.pose();
        const double leftwards = state.speed * std::sin(seen.heading);
        if (std::abs(leftwards) <= std::abs(state.speed) / 2) break;
        const double beyond =
            (leftwards > 0 ? 1 : -1) * seen.position.y - (share - 0.5) * stage.ego().size.width;
        if (std::abs(beyond) < least_miss) std::tie(best, least_miss) = std::pair(time, std::abs(beyond));
        time += beyond / std::abs(leftwards);
    }
    return best;
}

}  // namespace

Player timed(Stage& stage, Part& part, const Meeting& meeting) {
    const Actor ego = actor_of(stage.ego(), "ego");
    const Track ego_track = stage.track_of(stage.ego());
    const EgoFrame frame(stage.map, ego, ego_track);
    struct Entry {
        double time, gap, closing_speed;
    };
    const auto entry_of = [&](const Player& player) -> std::optional<Entry> {
        const Actor actor = actor_of(player, "other");
        const Track track = stage.track_of(player);
        const Passing passing = frame.passing_of(actor, track);
        const auto enters = passing.first_within(frame.half_width());
        if (!enters) return std::nullopt;
        const auto at = static_cast<std::size_t>(*enters);
        const double speed = frame.ego().speeds[std::min(at, frame.ego().speeds.size() - 1)];
        const bool is_ahead = frame.lead_of(passing, *enters) * (speed < 0 ? -1 : 1) > 0;
        return Entry{*enters * frame_seconds, is_ahead ? frame.gap_to(passing, *enters) : -1,
                     std::abs(speed - passing.speeds[at])};
    };

    const bool has_gap = asks_gap(part);
    const bool is_hit = stage.outcome() == Ending::contact || part.asked.has(Key::impact);
    const bool asks_miss = part.asked.has(Key::pet) || (stage.outcome() && !is_hit && !meeting.usual_gap);
    double time = meeting.collision_time;
    bool ego_reacts = !is_hit;
    if (has_gap || (meeting.usual_gap && !is_hit && !asks_miss)) {
        const double usual = has_gap ? 0 : number_for(part, Key::gap, *meeting.usual_gap);
        time = latest_time(time + 2, [&](double trial) {
            const auto entry = entry_of(meeting.arriving_at(trial));
            if (!entry || entry->time == 0) return trial < time;
            return entry->gap >= asked_gap(part, stage.ego_speed(), entry->closing_speed).value_or(usual);
        });
    } else if (asks_miss || (meeting.usual_pet && !is_hit)) {
        const double pet = number_for(
            part, Key::pet, stage.outcome() == Ending::no_contact ? 1.5 : by_manner(part, 1.5, 0.8, 0.5));
        const double clears = latest_time(time, [&](double trial) {
            return !stage.first_contact(stage.ego(), meeting.arriving_at(trial));
        });
        time = latest_time(clears,
                           [&](double trial) {
                               return pet_of(stage, meeting.arriving_at(trial)).value_or(clears - trial) >=
                                      pet - 0.05;
                           }) -
               0.02;
        ego_reacts = false;
    } else if (const auto share = part.asked.number(Key::impact)) {
        time = time_of_impact(stage, meeting, time, *share);
    }

    Player player = meeting.arriving_at(time);
    const auto entry = entry_of(player);
    if (entry && (has_gap || (meeting.usual_gap && ego_reacts))) {
        player.timing = {entry->time, has_gap ? std::optional(steady_before_gap) : std::nullopt};
    } else {
        const auto contact = stage.first_contact(stage.ego(), player);
        Timing& timing = player.timing.emplace(Timing{contact ? time_of(*contact) : meeting.collision_time});
        if (is_hit || asks_miss)
            timing.steady_seconds = std::max(steady_before_impact, timing.time - time + steady_before_gap);
    }
    stage.last_encounter = std::max(stage.last_encounter, meeting.collision_time);
    if (entry && !stage.entry_time) {
        stage.entry_time = entry->time;
        number_for(part, Key::start, entry->time);
        if (!has_gap && !part.assumed.has(Key::pet) && !is_hit && entry->gap > 0)
            number_for(part, Key::gap, entry->gap);
    }
    // In time to brake, unless an asked gap leaves none.
    const double last_chance = meeting.collision_time - stage.ego_speed() / 10 - 0.8;
    stage.raise_hazard(
        std::max(0.0, std::min(entry ? entry->time - 1 : time, last_chance - reaction_seconds)));
    if (!ego_reacts) stage.keep_ego_exact(stage.seconds());
    if (entry && has_gap) stage.keep_ego_exact(entry->time + frame_seconds);
    return player;
}

}  // namespace nearmiss::scene
