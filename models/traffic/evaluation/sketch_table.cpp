#include "models/traffic/evaluation/tables.h"
#include "models/traffic/learning/made_sketches.h"
#include "runtime/metrics/findings.h"
#include "runtime/metrics/sketch_error.h"
#include "runtime/scenario/story/directions.h"

namespace nearmiss::traffic {
namespace {

struct Kind {
    SketchKind manoeuvre;
    Drawing drawing;
};

constexpr std::array<Kind, 10> kinds{{{SketchKind::as_logged, Drawing::timed_dense},
                                      {SketchKind::as_logged, Drawing::timed_sparse},
                                      {SketchKind::as_logged, Drawing::freehand},
                                      {SketchKind::as_logged, Drawing::clicks},
                                      {SketchKind::cut_in, Drawing::timed_dense},
                                      {SketchKind::cut_in, Drawing::freehand},
                                      {SketchKind::cut_in, Drawing::clicks},
                                      {SketchKind::emergency_stop, Drawing::timed_dense},
                                      {SketchKind::emergency_stop, Drawing::timed_sparse},
                                      {SketchKind::off_the_road, Drawing::timed_dense}}};

struct Tally {
    Mean adapter, tracker, followed, hit_raw, hit_guarded, hit_replayed;
    int infeasible = 0;
};

/// The side on which there is a lane to cut into; 0 if there is none.
int side_with_lane(const RoadMap& map, const Actor& actor) {
    const auto place = map.lane_along(actor.start, only(LaneType::driving));
    if (!place) return 0;
    return map.lane(place->lane).left ? 1 : map.lane(place->lane).right ? -1 : 0;
}

/// The index of one actor of the trial, and a sketch for it.
std::optional<std::pair<std::size_t, Sketch>> sketch_for_one(const Trial& trial, Kind kind, Random& random) {
    constexpr double shortest = 8;
    const std::size_t index = random.next() % trial.excerpt.actors.size();
    const Actor& actor = trial.excerpt.actors[index];
    const int side = kind.manoeuvre == SketchKind::cut_in ? side_with_lane(*trial.recording->map, actor) : -1;
    if (side == 0 || (kind.manoeuvre != SketchKind::as_logged && !is_motor_vehicle(actor.type)))
        return std::nullopt;
    const std::vector<Vec2> positions =
        positions_for(kind.manoeuvre, actor, trial.excerpt.log.tracks[index], side, random);
    if (positions.empty() || distance(positions.front(), positions.back()) < shortest) return std::nullopt;
    return std::pair(index, drawn(positions, kind.drawing, random));
}

/// Whether a moving road user meets the actor with its front. A sketch is drawn blind, so the actor also
/// drives into others, which they cannot help.
bool is_hit(const Trial& trial, const Rollout& rollout, const std::string& id) {
    const std::vector<Actor>& actors = trial.excerpt.actors;
    return std::ranges::any_of(
        accidents_of(*trial.recording->map, actors, rollout), [&](const Finding& finding) {
            if (finding.kind != FindingKind::contact || (finding.actor != id && finding.other != id))
                return false;
            const std::string& other = finding.actor == id ? finding.other : finding.actor;
            const ActorState& striker = *rollout.find_track(other)->at(finding.frame);
            const Vec2 ahead = inverse(striker.pose()) * rollout.find_track(id)->at(finding.frame)->position;
            return striker.speed > 1 &&
                   ahead.x > std::ranges::find(actors, other, &Actor::id)->size.length / 2;
        });
}

void add_sketch(const Trial& trial, std::size_t index, const Sketch& sketch, const Policy& policy,
                Tally& tally) {
    const std::vector<Actor>& actors = trial.excerpt.actors;
    const Actor& actor = actors[index];
    const Story story{.events = {direction_event(actor.id, sketch)}};
    if (!plan_of(sketch, actor).beyond_limits.empty()) {
        ++tally.infeasible;
        return;
    }
    const Rollout guarded = outcome_of(trial, actors, policy, {}, story).rollout;
    const double error = sketch_error(sketch, guarded.tracks[index]).mean;
    tally.adapter.add(error);
    tally.followed.add(error <= sketch_tolerance);
    const Rollout tracked = outcome_of(trial, {actor}, policy, {.baseline = true}, story).rollout;
    tally.tracker.add(sketch_error(sketch, tracked.tracks.front()).mean);

    Rollout replayed = trial.excerpt.log;
    replayed.tracks[index] = guarded.tracks[index];
    tally.hit_replayed.add(is_hit(trial, replayed, actor.id));
    tally.hit_raw.add(
        is_hit(trial, outcome_of(trial, actors, policy, {.guarded = false}, story).rollout, actor.id));
    tally.hit_guarded.add(is_hit(trial, guarded, actor.id));
}

}  // namespace

Json sketch_table(const std::vector<Trial>& trials, const Policy& policy, int count,
                  const Progress& progress) {
    constexpr int attempts_per_sketch = 200;
    Json table = Json::array();
    for (const Kind kind : kinds) {
        Tally tally;
        for (int attempt = 0;
             attempt < attempts_per_sketch * count && tally.adapter.count < count && !trials.empty();
             ++attempt) {
            progress.report(
                "Sketches",
                (static_cast<double>(table.size()) + 1.0 * tally.adapter.count / count) / kinds.size());
            const Trial& trial = trials[attempt % trials.size()];
            Random random = Random(trial.seed).keyed(table.size()).keyed(attempt);
            if (const auto sketched = sketch_for_one(trial, kind, random))
                add_sketch(trial, sketched->first, sketched->second, policy, tally);
        }
        table.push_back({{"manoeuvre", name_of(kind.manoeuvre)},
                         {"drawn", name_of(kind.drawing)},
                         {"feasible", tally.adapter.count},
                         {"infeasible", tally.infeasible},
                         {"adapter_m", tally.adapter.value()},
                         {"tracker_m", tally.tracker.value()},
                         {"within_0.3_m_%", tally.followed.percent()},
                         {"struck_replayed_%", tally.hit_replayed.percent()},
                         {"struck_raw_%", tally.hit_raw.percent()},
                         {"struck_guarded_%", tally.hit_guarded.percent()}});
    }
    return table;
}

}  // namespace nearmiss::traffic
