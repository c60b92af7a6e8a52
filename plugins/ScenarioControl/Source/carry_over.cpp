#include "plugins/ScenarioControl/Source/carry_over.h"

#include <algorithm>

#include <fmt/ranges.h>

#include "plugins/Events/Source/needs.h"
#include "plugins/ScenarioControl/Source/outpainting.h"
#include "runtime/core/phrase.h"
#include "runtime/road/scenery_names.h"
#include "runtime/scenario/keeping.h"
#include "runtime/scenario/request/parameter_name.h"
#include "runtime/scenario/request/prompt_text.h"
#include "runtime/scenario/request/request_parameters.h"
#include "runtime/scenario/story/directions.h"
#include "runtime/scenario/story/editing.h"
#include "runtime/scenario/story/named_actors.h"
#include "runtime/story/starts.h"

namespace nearmiss::scene {
namespace {

bool is_same_in(const Fields& a, const Fields& b, Key first, Key last) {
    return std::equal(a.values.lower_bound(first), a.values.upper_bound(last), b.values.lower_bound(first),
                      b.values.upper_bound(last));
}

bool is_generated(const Scenario& scenario) {
    return scenario.request && scenario.account.source.empty() && !scenario.road.edited &&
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

/// Of a map's story, only what its locked actors do is kept.
void drop_story_of_map(Story& story) {
    story.source = {};
    story.stop.clear();
    story.criteria = default_criteria();
    std::set<std::string> without_actors;
    for (const Event& event : story.events) {
        if (event.actors.empty()) without_actors.insert(event.name);
    }
    story::remove_events(story, without_actors);
    if (story.events.empty() && story.initial.empty()) story = {};
}

}  // namespace

CarryOver::CarryOver(const SceneRequest& order, const Reading& reading, const Furnishing& furnishing,
                     std::vector<std::string>& not_done)
    : reading_(reading),
      open_(order.open),
      origin_(reading.edits && order.open ? order.open : order.map),
      earlier_(reading.edits ? origin_->request.value_or(Request()) : Request()),
      base_(order.map ? order.map : origin_) {
    if (reading.edits) in_story_ = story::named_actors(origin_->story);
    if (order.map || !reading.edits) return;
    only_varies_ = order.fields && earlier_.has_event() && differ_only_in_numbers(earlier_, reading.request);
    if (only_varies_) return;

    const Fields& scene = reading.request.scene;
    const bool asks_same_road = is_same_in(scene, earlier_.scene, Key::layout, Key::slope) &&
                                is_same_in(scene, earlier_.scene, Key::crest, Key::zebra);
    const auto placed_by_user = std::ranges::find_if(
        base_->actors, [&](const Actor& actor) { return actor.locked || is_directed_by_user(actor); });
    const auto own_scenery = std::ranges::find_if_not(base_->road.scenery, nearmiss::is_generated);
    const auto tie = own_scenery == base_->road.scenery.end() ? tie_to_road(*base_) : own_scenery->id;
    may_replace_road_ = is_generated(*base_) && placed_by_user == base_->actors.end() && !tie;
    if (may_replace_road_) {
        if (!asks_same_road || furnishing != needs_of(earlier_).furnishing) replace_road();
    } else if (!asks_same_road) {
        if (is_generated(*base_) && tie)
            throw Error(
                "that needs a new road, on which \"{}\" could not stay; remove it, or write a new prompt",
                *tie);
        if (is_generated(*base_))
            throw Error(
                "that needs a new road, on which {} could not stay; unlock it and remove its direction, or "
                "write a new prompt",
                placed_by_user->id);
        not_done.emplace_back(
            phrase("The road was not changed, because it was opened, edited, extended or made from a "
                   "photo. A new prompt makes another."));
    }
}

bool CarryOver::is_directed_by_user(const Actor& actor) const {
    if (actor.id != ego_id && !earlier_.casts(actor.id)) return in_story_.contains(actor.id);
    return std::ranges::any_of(directions_of(origin_->story, actor.id), [&](const DirectionRef& each) {
        const bool is_laid_out = std::holds_alternative<Manoeuvre>(*each.direction) ||
                                 each.event->origin.key.starts_with(request_origin);
        return !(earlier_.casts(actor.id) && is_laid_out);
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
           (!base_ || !reading_.edits || only_varies_ ||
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
        if (!earlier_.casts(actor.id)) return keeps_traffic() || in_story_.contains(actor.id);
        return !replaces_event || (actor.id == ego_id && keeps_traffic());
    });
    return actors;
}

const Part* CarryOver::earlier_part(std::size_t index) const {
    const std::vector<Part>& parts = reading_.request.parts;
    // Parts that still name their actors are found again after one before them was removed.
    if (index == 0 || std::ranges::all_of(parts, [](const Part& part) { return part.actors.empty(); }))
        return index < earlier_.parts.size() ? &earlier_.parts[index] : nullptr;
    const auto found = std::ranges::find(earlier_.parts, parts[index].actors, &Part::actors);
    return found == earlier_.parts.end() ? nullptr : &*found;
}

std::vector<std::vector<Actor>> CarryOver::earlier_cast() const {
    const Request& request = reading_.request;
    std::vector<std::vector<Actor>> cast(request.parts.size());
    for (std::size_t index = 0; reading_.edits && index < cast.size(); ++index) {
        const Part* part = earlier_part(index);
        if (!part || part->kind() != request.parts[index].kind() || earlier_.standard != request.standard)
            continue;
        for (const std::string& id : index == 0 ? std::vector{std::string(ego_id)} : part->actors) {
            const auto actor = std::ranges::find(origin_->actors, id, &Actor::id);
            if (actor != origin_->actors.end() && (index == 0 || !actor->locked))
                cast[index].push_back(*actor);
        }
    }
    return cast;
}

std::vector<Successor> CarryOver::successors_in(const Staged& event) const {
    // A sketch is drawn from where its actor stood.
    constexpr double same_place = 0.5;
    std::vector<Successor> successors;
    std::set<std::string> unfit;
    for (const Part& part : earlier_.parts) unfit.insert(part.actors.begin(), part.actors.end());
    for (std::size_t index = 0; index < event.parts.size(); ++index) {
        const Part *part = earlier_part(index), &now = event.parts[index];
        if (!part) continue;
        std::vector<std::string> ids = index == 0 ? std::vector{std::string(ego_id)} : part->actors;
        std::erase_if(ids, [&](const std::string& id) {
            const auto actor = std::ranges::find(origin_->actors, id, &Actor::id);
            return actor == origin_->actors.end() || (index > 0 && actor->locked);
        });
        for (std::size_t member = 0; member < std::min(ids.size(), now.actors.size()); ++member) {
            const bool is_same_road = base_ == origin_;
            successors.push_back(
                {ids[member], now.actors[member],
                 is_same_road && (only_varies_ || part->asked == reading_.request.parts[index].asked)});
            const double moved =
                distance(origin_->actor(ids[member]).start.position,
                         std::ranges::find(event.actors, now.actors[member], &Actor::id)->start.position);
            const bool loses_sketch =
                moved > same_place && last_direction<Sketch>(origin_->story, ids[member]);
            if (now.kind() == part->kind() && reading_.request.parts[index].deeds() == part->deeds() &&
                !loses_sketch)
                unfit.erase(ids[member]);
            else
                unfit.insert(ids[member]);
        }
    }
    for (const Actor& actor : origin_->actors) {
        if (unfit.contains(actor.id) && (actor.id == ego_id || !actor.locked) && is_directed_by_user(actor))
            throw Error(
                "{} would be laid out anew, and lose the direction that you gave it; remove that first",
                actor.id);
    }
    return successors;
}

void CarryOver::add_story(Scenario& scenario, const Staged* event, std::vector<std::string>& not_done) const {
    if (!origin_) {
        scenario.story = event ? event->story : Story();
        return;
    }
    Lineage lineage;
    for (const Actor& actor : scenario.actors) {
        const bool is_laid_out = event && std::ranges::count(event->actors, actor.id, &Actor::id) > 0;
        if (!is_laid_out &&
            (std::ranges::count(origin_->actors, actor) > 0 || (reading_.edits && actor.id == ego_id)))
            lineage.same.insert(actor.id);
    }
    Scenario before{.road = origin_->road,
                    .signals = origin_->signals,
                    .actors = origin_->actors,
                    .story = origin_->story,
                    .conditions = origin_->conditions,
                    .request = origin_->request};
    if (!before.story.initial.empty()) story::adopt_edited_starts(before);
    if (reading_.edits) {
        if (event) lineage.successors = successors_in(*event);
        scenario.story = merged_story(before, lineage, event, not_done);
        return;
    }
    std::vector<std::string> expected_losses;
    before.story = merged_story(before, lineage, nullptr, expected_losses);
    drop_story_of_map(before.story);
    std::erase_if(before.actors, [&](const Actor& actor) { return !lineage.same.contains(actor.id); });
    scenario.story = merged_story(before, lineage, event, not_done);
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
