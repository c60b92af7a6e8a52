#include "plugins/ScenarioControl/Source/carry_over.h"

#include <algorithm>

#include <fmt/ranges.h>

#include "plugins/ScenarioControl/Source/event/needs.h"
#include "plugins/ScenarioControl/Source/outpainting.h"
#include "runtime/core/phrase.h"
#include "runtime/scenario/keeping.h"
#include "runtime/scenario/request/prompt_text.h"
#include "runtime/scenario/story/directions.h"
#include "runtime/scenario/story/editing.h"

namespace nearmiss::scene {
namespace {

bool is_same_in(const Fields& a, const Fields& b, Key first, Key last) {
    return std::equal(a.values.lower_bound(first), a.values.upper_bound(last), b.values.lower_bound(first),
                      b.values.upper_bound(last));
}

bool is_generated(const Scenario& scenario) {
    return scenario.request && scenario.account.source.empty() && scenario.road.drawn.strokes.empty() &&
           std::ranges::count(scenario.road.roads, outpainted_name, &Road::name) == 0;
}

/// Whoever has a seen actor's id now is the same one only if it is in the same place.
void keep_photo(const Scenario& base, Scenario& scenario) {
    scenario.photo = base.photo;
    std::erase_if(scenario.photo->seen, [&](const std::string& id) {
        const auto before = std::ranges::find(base.actors, id, &Actor::id);
        return before == base.actors.end() || std::ranges::count(scenario.actors, *before) == 0;
    });
}

/// The bumper that faces the other party stays in place, so that an asked gap holds.
void resize(Actor& actor, const Size& size, Vec2 other_party) {
    const double away = (inverse(actor.start.pose()) * other_party).x > 0 ? -1 : 1;
    actor.start.position = actor.start.pose() * Vec2{away * (size.length - actor.size.length) / 2, 0};
    actor.size = size;
}

}  // namespace

CarryOver::CarryOver(const SceneRequest& order, const Reading& reading, const Furnishing& furnishing,
                     std::vector<std::string>& not_done)
    : reading_(reading),
      open_(order.open),
      origin_(reading.edits && order.open ? order.open : order.map),
      earlier_(reading.edits ? origin_->request.value_or(Request()) : Request()),
      base_(order.map ? order.map : origin_) {
    if (order.map || !reading.edits) return;

    const Fields& scene = reading.request.scene;
    const bool asks_same_road = is_same_in(scene, earlier_.scene, Key::layout, Key::slope) &&
                                is_same_in(scene, earlier_.scene, Key::crest, Key::zebra);
    const auto placed_by_user = std::ranges::find_if(
        base_->actors, [&](const Actor& actor) { return actor.locked || is_directed_by_user(actor); });
    may_replace_road_ = is_generated(*base_) && placed_by_user == base_->actors.end();
    if (may_replace_road_) {
        if (!asks_same_road || furnishing != needs_of(earlier_).furnishing) replace_road();
    } else if (!asks_same_road) {
        if (is_generated(*base_))
            throw Error(
                "that needs a new road, on which {} could not stay; unlock it and remove its direction, or "
                "write a new prompt",
                placed_by_user->id);
        not_done.emplace_back(
            phrase("The road was not changed, because it was opened, drawn, extended or made from a "
                   "photo. A new prompt makes another."));
    }
}

bool CarryOver::is_directed_by_user(const Actor& actor) const {
    return std::ranges::any_of(directions_of(origin_->story, actor.id), [&](const DirectionRef& each) {
        return !(earlier_.casts(actor.id) && std::holds_alternative<Manoeuvre>(*each.direction));
    });
}

Fields CarryOver::changed_scene() const {
    Fields scene = reading_.request.scene;
    std::erase_if(scene.values,
                  [&](const auto& field) { return earlier_.scene.number(field.first) == field.second; });
    return scene;
}

bool CarryOver::keeps_place() const {
    return reading_.edits && base_ && is_generated(*base_);
}

bool CarryOver::keeps_traffic() const {
    return reading_.edits && base_ && !base_->actors.empty() &&
           is_same_in(reading_.request.scene, earlier_.scene, Key::traffic, Key::object);
}

bool CarryOver::restages() const {
    const Request& request = reading_.request;
    return request.has_event() &&
           (!base_ || !reading_.edits ||
            !std::ranges::equal(request.parts, earlier_.parts, {}, &Part::asked, &Part::asked) ||
            !is_same_in(request.scene, earlier_.scene, Key::outcome, Key::outcome));
}

std::vector<Actor> CarryOver::staying() const {
    std::vector<Actor> actors;
    if (!base_) return actors;

    const bool replaces_event = restages() || earlier_.has_event() != reading_.request.has_event();
    std::ranges::copy_if(base_->actors, std::back_inserter(actors), [&](const Actor& actor) {
        if (actor.id == ego_id && restages()) return false;
        if (actor.locked) return true;
        if (!earlier_.casts(actor.id))
            return keeps_traffic() || (reading_.edits && is_directed(base_->story, actor.id));
        return !replaces_event || (actor.id == ego_id && keeps_traffic());
    });
    return actors;
}

Story CarryOver::staying_story() const {
    if (!base_) return {};
    std::set<std::string> gone;
    for (const Actor& actor : base_->actors) gone.insert(actor.id);
    for (const Actor& actor : staying()) gone.erase(actor.id);
    Story kept = base_->story;
    story::remove_actors(kept, gone);
    return kept;
}

void CarryOver::keep_hand_edits(Staged& event) const {
    // A sketch is drawn from where its actor stood.
    constexpr double same_place = 0.5;
    if (!base_ || !reading_.edits) return;

    const auto named = [](auto& actors, std::string_view id) {
        const auto found = std::ranges::find(actors, id, &Actor::id);
        return found == actors.end() ? nullptr : &*found;
    };
    const Vec2 ego = event.actors.front().start.position,
               first_other = event.actors[std::min<std::size_t>(1, event.actors.size() - 1)].start.position;
    for (std::size_t index = 0; index < earlier_.parts.size(); ++index) {
        const Part& part = earlier_.parts[index];
        const Part* now = index < event.parts.size() && event.parts[index].kind() == part.kind()
                              ? &event.parts[index]
                              : nullptr;
        const std::vector<std::string> ids = index == 0 ? std::vector{std::string(ego_id)} : part.actors;
        for (std::size_t member = 0; member < ids.size(); ++member) {
            const Actor* before = named(base_->actors, ids[member]);
            if (!before || (before->locked && index > 0)) continue;
            Actor* after =
                now && member < now->actors.size() ? named(event.actors, now->actors[member]) : nullptr;
            if (after && earlier_.standard == reading_.request.standard) {
                resize(*after, before->size, index == 0 ? first_other : ego);
                after->type = before->type;
            }
            for (const DirectionRef& each : directions_of(base_->story, before->id)) {
                if (std::holds_alternative<Manoeuvre>(*each.direction)) continue;
                if (!after || now->deeds() != part.deeds() || !each.frame ||
                    (std::holds_alternative<Sketch>(*each.direction) &&
                     distance(before->start.position, after->start.position) > same_place))
                    throw Error(
                        "{} would be laid out anew, and lose the direction that you gave it; remove that "
                        "first",
                        before->id);
                direct(event.story, after->id, *each.direction, *each.frame);
            }
        }
    }
}

void CarryOver::add_rest(Scenario& scenario) const {
    if (!origin_) return;
    scenario.conditions = origin_->conditions;
    scenario.plugin_data = origin_->plugin_data;

    // A new actor may have the id of one that has gone.
    std::set<std::string> same;
    for (const Actor& actor : scenario.actors) {
        const bool plays_again = earlier_.casts(actor.id) && scenario.request->casts(actor.id);
        if (plays_again || std::ranges::count(origin_->actors, actor) > 0 ||
            (reading_.edits && actor.id == ego_id))
            same.insert(actor.id);
    }
    keep_notes_and_recordings(*origin_, same, scenario);
    if (!base_ || !reading_.edits) scenario.rollouts.clear();
    if (!base_) return;

    if (base_->photo) keep_photo(*base_, scenario);
}

void CarryOver::name_losses(const std::vector<Actor>& before, const std::vector<Actor>& after,
                            Staged& event) const {
    if (!keeps_traffic()) return;

    std::vector<std::string> ids;
    for (const Actor& actor : before) {
        if (std::ranges::count(after, actor.id, &Actor::id) == 0) ids.push_back(actor.id);
    }
    if (!ids.empty())
        event.assumed.push_back(fmt::format("Taken out of the event's way: {}.", fmt::join(ids, ", ")));
}

void CarryOver::add_not_understood(std::vector<std::string>& not_done) const {
    if (!open_ || !(reading_.edits || reading_.prompt == open_->account.prompt)) return;
    for (const std::string& line : open_->account.not_done) {
        if (says_not_understood(line) && std::ranges::count(not_done, line) == 0) not_done.push_back(line);
    }
}

}  // namespace nearmiss::scene
