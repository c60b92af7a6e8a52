#include "plugins/ScenarioControl/Source/carry_over.h"

#include <algorithm>

#include <fmt/ranges.h>

#include "plugins/ScenarioControl/Source/event/needs.h"
#include "plugins/ScenarioControl/Source/outpainting.h"
#include "runtime/core/phrase.h"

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

}  // namespace

CarryOver::CarryOver(const SceneRequest& order, const Reading& reading, const Furnishing& furnishing,
                     std::vector<std::string>& not_done)
    : reading_(reading),
      origin_(reading.edits && order.open ? order.open : order.map),
      earlier_(reading.edits ? origin_->request.value_or(Request()) : Request()),
      base_(order.map ? order.map : origin_) {
    if (order.map || !reading.edits) return;

    const Fields& scene = reading.request.scene;
    const bool asks_same_road = is_same_in(scene, earlier_.scene, Key::layout, Key::slope) &&
                                is_same_in(scene, earlier_.scene, Key::crest, Key::zebra);
    may_replace_road_ = is_generated(*base_);
    if (may_replace_road_) {
        if (!asks_same_road || furnishing != needs_of(earlier_).furnishing) replace_road();
    } else if (!asks_same_road) {
        not_done.emplace_back(
            phrase("The road was not changed, because it was opened, drawn, extended or made from a "
                   "photo. A new prompt makes another."));
    }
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
        if (!earlier_.casts(actor.id)) return keeps_traffic();
        return !replaces_event || (actor.id == ego_id && keeps_traffic());
    });
    return actors;
}

void CarryOver::add_rest(Scenario& scenario) const {
    if (origin_) {
        scenario.conditions = origin_->conditions;
        scenario.plugin_data = origin_->plugin_data;
    }
    if (!base_) return;

    std::ranges::copy_if(base_->notes, std::back_inserter(scenario.notes), [&](const Note& note) {
        if (note.actor.empty()) return keeps_traffic();
        const auto actor = std::ranges::find(scenario.actors, note.actor, &Actor::id);
        return actor != scenario.actors.end() && (actor->locked || keeps_traffic());
    });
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
    for (const Actor& actor : base_->actors) {
        const bool is_replaced = actor.id == ego_id || (earlier_.casts(actor.id) && !actor.locked);
        if (is_replaced && actor.is_directed() && !std::holds_alternative<Manoeuvre>(actor.direction))
            event.not_done.push_back(
                fmt::format(phrase("{} was laid out anew, without the direction that it had."), actor.id));
    }
}

void CarryOver::name_road_losses(std::vector<std::string>& not_done) const {
    if (base_ || !origin_) return;

    for (const Actor& actor : origin_->actors) {
        if (actor.locked)
            not_done.push_back(fmt::format("{} was locked, but could not stay on the new road.", actor.id));
    }
    for (const Note& note : origin_->notes)
        not_done.push_back(fmt::format("The note \"{}\" went with the old road.", note.text));
}

}  // namespace nearmiss::scene
