#include "runtime/metrics/direction_checks.h"

#include <set>

#include <fmt/format.h>

#include "runtime/core/phrase.h"
#include "runtime/metrics/sketch_error.h"
#include "runtime/scenario/behaviour.h"
#include "runtime/scenario/story/vocabulary.h"

namespace nearmiss {
namespace {

std::string describe(const SketchError& error, std::ptrdiff_t points) {
    std::string words =
        fmt::format(phrase("{:.2f} m on average, {:.2f} m at worst"), error.mean, error.worst);
    if (error.points >= points) return words;
    return fmt::format(phrase("{}, over the {} point(s) that the rollout covers"), words, error.points);
}

Check check_of(const std::string& actor, const Sketch& sketch, const Track& track) {
    Check check{
        .subject = fmt::format(phrase("sketch of {}"), actor),
        .asked = fmt::format(phrase("{} {} point(s), within {} m on average"), sketch.points.size(),
                             sketch.times.empty() ? phrase("untimed") : phrase("timed"), sketch_tolerance),
        .measured = phrase("no point was reached during the rollout")};
    const SketchError error = track.states.empty() ? SketchError{} : sketch_error(sketch, track);
    if (error.points == 0) return check;
    check.measured = describe(error, std::ssize(sketch.points));
    check.met = error.mean <= sketch_tolerance;
    return check;
}

/// More than half of it has to be seen, unless the story itself cuts it short.
Check check_of(const Behaviour& behaviour, const Track& track, bool is_taken_over) {
    // A latent keeps the shape of a motion, and not each of its points.
    constexpr double tolerance = 1;
    const SketchError error =
        sketch_error(laid_out(behaviour.points, track.states.front().pose(), track.first_frame), track);
    return {fmt::format(phrase("behaviour of {}"), track.actor), behaviour.name,
            describe(error, behaviour_points + 1),
            error.mean <= tolerance && error.points > (is_taken_over ? 1 : behaviour_points / 2)};
}

bool changes_driver(const Clause& action) {
    return action.kind == "hand_back" ||
           story::kind_of(action, story::Category::action).takes != story::Takes::nothing;
}

/// When an event began to move an actor: the frame, and then the event's index, since the later one wins.
using Takeover = std::pair<int, std::size_t>;

class DirectionChecker {
public:
    DirectionChecker(const Story& story, const Rollout& rollout) : story_(story), rollout_(rollout) {
        std::map<std::string_view, const EventRecord*> by_name;
        for (const EventRecord& record : rollout.events) by_name[record.name] = &record;
        for (const Event& event : story.events) {
            const EventRecord* record = by_name[event.name];
            if (record && std::ranges::any_of(event.actions, changes_driver)) {
                for (const std::string& actor : event.actors) {
                    for (const int start : record->starts) takeovers_[actor].emplace(start, records_.size());
                }
            }
            records_.push_back(record);
        }
    }

    std::vector<Check> checks() && {
        for (std::size_t index = 0; index < story_.events.size(); ++index) {
            const Event& event = story_.events[index];
            if (!records_[index] || records_[index]->is_left_to_planner) continue;
            for (const Clause& action : event.actions) {
                if (action.kind != "sketch" && action.kind != "behaviour") continue;
                for (const std::string& actor : event.actors) check(index, actor, action.direction);
            }
        }
        return std::move(checks_);
    }

private:
    void check(std::size_t index, const std::string& actor, const Direction& direction) {
        const auto* sketch = std::get_if<Sketch>(&direction);
        const std::vector<int>& starts = records_[index]->starts;
        if (sketch && starts.empty() && !story_.events[index].is_optional)
            checks_.push_back(check_of(actor, *sketch, Track()));
        const Track* whole = rollout_.find_track(actor);
        const std::set<Takeover>& takeovers = takeovers_[actor];
        for (const int start : starts) {
            const int first = whole ? std::max(start, whole->first_frame) : start;
            const auto next = takeovers.upper_bound({start, index});
            const bool is_taken_over = next != takeovers.end();
            // One that is replaced as it begins was not followed at all.
            const Track track =
                !whole || (is_taken_over && next->first <= first)
                    ? Track()
                    : whole->between(first, is_taken_over ? next->first : rollout_.frame_count);
            if (sketch)
                checks_.push_back(check_of(actor, *sketch, track));
            else if (!track.states.empty())
                checks_.push_back(check_of(std::get<Behaviour>(direction), track, is_taken_over));
        }
    }

    const Story& story_;
    const Rollout& rollout_;
    std::vector<const EventRecord*> records_;  ///< By the index of the event. Null for one without a record.
    std::map<std::string_view, std::set<Takeover>> takeovers_;  ///< By actor.
    std::vector<Check> checks_;
};

}  // namespace

std::vector<Check> direction_checks(const Story& story, const Rollout& rollout) {
    return DirectionChecker(story, rollout).checks();
}

}  // namespace nearmiss
