#include "plugins/Search/Source/shrink/removing.h"

#include <set>

#include "runtime/lanes/road_map.h"
#include "runtime/metrics/hazards/continuation.h"
#include "runtime/scenario/keeping.h"
#include "runtime/scenario/manoeuvre.h"
#include "runtime/scenario/story/adding.h"
#include "runtime/scenario/story/directions.h"
#include "runtime/scenario/story/editing.h"
#include "runtime/scenario/trailers.h"

namespace nearmiss::search {
namespace {

using Names = std::set<std::string>;

/// Delta debugging: tries to remove all items at once, then halves, quarters and so on, until no single one
/// can go.
void remove_in_chunks(std::vector<std::string> items, Effort effort,
                      const std::function<bool(const Names&)>& try_without) {
    constexpr int most_quick_misses = 8;
    int misses_in_a_row = 0;
    for (std::ptrdiff_t size = std::ssize(items); !items.empty();) {
        bool has_removed = false;
        for (auto first = items.begin(); first != items.end();) {
            const auto last = first + std::min(size, items.end() - first);
            const bool is_removed = try_without(Names(first, last));
            first = is_removed ? items.erase(first, last) : last;
            has_removed |= is_removed;
            misses_in_a_row = is_removed ? 0 : misses_in_a_row + 1;
            if (effort == Effort::quick && misses_in_a_row == most_quick_misses) return;
        }
        if (size == 1 && !has_removed) return;
        size = (std::min(size, std::ssize(items)) + 1) / 2;
    }
}

/// A clause that named an actor who is gone.
bool is_broken(const Clause& clause) {
    return clause.kind == "unsupported" && clause.fields.contains("is_broken");
}

int count_broken(const Story& story) {
    int count = 0;
    story::for_each_clause(story,
                           [&](const Clause& clause, const story::KindInfo&) { count += is_broken(clause); });
    return count;
}

/// With their trailers, and the events that cannot happen without them.
void remove_wholly(Scenario& scenario, Names ids) {
    for (const Actor& actor : scenario.actors) {
        const auto tows_it = [&](const std::string& id) { return is_or_trails(scenario.actors, actor, id); };
        if (!actor.towed_by.empty() && std::ranges::any_of(ids, tows_it)) ids.insert(actor.id);
    }
    Story& story = scenario.story;
    const int broken_before = count_broken(story);
    const std::vector<std::string> broken = story::remove_actors(story, ids);
    story::remove_events(story, Names(broken.begin(), broken.end()));
    std::erase_if(story.stop,
                  [](const std::vector<Clause>& group) { return std::ranges::any_of(group, is_broken); });
    if (count_broken(story) > broken_before) throw Error("the story needs them");
    remove_actors(scenario, ids);
}

/// The least distance between two tracks' centres, up to a frame.
double least_distance(const Track* track, const Track* other, int last_frame) {
    double least = HUGE_VAL;
    for (int frame = 0; track && other && frame <= last_frame; ++frame) {
        if (track->at(frame) && other->at(frame))
            least = std::min(least, distance(track->at(frame)->position, other->at(frame)->position));
    }
    return least;
}

/// Those who stay furthest from the failing actor come first, so that those who matter end up in one chunk.
std::vector<std::string> removable_actors(const Reduction::Case& current) {
    const auto& [scenario, failure] = current;
    const Rollout& rollout = scenario.rollouts.back();
    const Track* failing = rollout.find_track(failure.actor);
    std::vector<std::pair<double, std::string>> ranked;
    for (const Actor& actor : scenario.actors) {
        if (actor.id == ego_id || actor.id == failure.actor || actor.id == failure.other) continue;
        ranked.emplace_back(-least_distance(rollout.find_track(actor.id), failing,
                                            failure.frame.value_or(rollout.frame_count)),
                            actor.id);
    }
    std::ranges::sort(ranked);
    std::vector<std::string> ids;
    for (auto& [rank, id] : ranked) ids.push_back(std::move(id));
    return ids;
}

/// In place of its own events, the actor gets its track up to the failure, and from there keeps its lane and
/// speed. Returns whether it has a track for that.
bool replay(Scenario& scenario, const Actor& actor, const Failure& failure) {
    const Rollout& rollout = scenario.rollouts.back();
    const Track* track = rollout.find_track(actor.id);
    if (actor.id == ego_id || !actor.towed_by.empty() || !track || track->first_frame != actor.first_frame)
        return false;
    // After a contact it only slides.
    const int last = std::max(failure.contact ? *failure.frame : rollout.frame_count, track->first_frame);
    Track kept = track->between(0, last);
    if (kept.end_frame() > last && kept.states.back().speed > 0)
        kept = continued_along_lanes(*road_map_of(scenario.road), std::move(kept), rollout.frame_count);
    Names own;
    for (const Event& event : scenario.story.events) {
        if (event.actors == std::vector{actor.id}) own.insert(event.name);
    }
    story::remove_events(scenario.story, own);
    add_with_free_names(scenario.story, {direction_event(actor.id, manoeuvre_of(std::move(kept.states)))});
    return true;
}

}  // namespace

void remove_needless_actors(Reduction& reduction, Effort effort) {
    remove_in_chunks(removable_actors(reduction.current()), effort, [&](const Names& ids) {
        return reduction.attempt([&](Scenario& scenario) { remove_wholly(scenario, ids); });
    });
}

void remove_needless_events(Reduction& reduction) {
    std::vector<std::string> names;
    const Scenario& present = reduction.scenario();
    for (std::size_t index = 0; const Event& event : present.story.events) {
        // What is not played here, such as activating a controller, may be needed where an export is played.
        const bool is_played = !present.rollouts.back().events[index++].is_left_to_planner &&
                               std::ranges::count(event.actions, "unsupported", &Clause::kind) == 0;
        if (is_played) names.push_back(event.name);
    }
    remove_in_chunks(std::move(names), Effort::thorough, [&](const Names& removed) {
        return reduction.attempt([&](Scenario& scenario) { story::remove_events(scenario.story, removed); });
    });
}

std::vector<std::string> remove_actors_by_replaying(Reduction& reduction) {
    Names replayed;
    // A manoeuvre says less than the events that it replaces, so the other party to the failure is tried
    // alone first. Where that party has to stay free to react, the bystanders are tried alone.
    enum class Whom { other_party, all, bystanders };
    for (const Whom whom : {Whom::other_party, Whom::all, Whom::bystanders, Whom::other_party}) {
        if (removable_actors(reduction.current()).empty()) break;
        Reduction::Case before = reduction.current();
        Names added;
        const auto replay_some = [&](Scenario& scenario) {
            for (const Actor& actor : scenario.actors) {
                const bool is_chosen = (whom == Whom::all ||
                                        (actor.id == before.failure.other) == (whom == Whom::other_party)) &&
                                       !replayed.contains(actor.id);
                if (is_chosen && replay(scenario, actor, before.failure)) added.insert(actor.id);
            }
            if (added.empty()) throw Error("nobody can be replayed");
        };
        if (!reduction.attempt(replay_some)) continue;
        remove_needless_actors(reduction, Effort::quick);
        if (reduction.scenario().actors.size() < before.scenario.actors.size())
            replayed.merge(added);
        else
            reduction.restore(std::move(before));
    }
    std::vector<std::string> ids;
    for (const Actor& actor : reduction.scenario().actors) {
        if (replayed.contains(actor.id)) ids.push_back(actor.id);
    }
    return ids;
}

}  // namespace nearmiss::search
