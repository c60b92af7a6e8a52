#include "plugins/ScenarioControl/Source/generate_scene.h"

#include <algorithm>

#include <fmt/ranges.h>

#include "models/request/settling.h"
#include "plugins/ScenarioControl/Source/event/rehearsal.h"
#include "plugins/ScenarioControl/Source/event/staging.h"
#include "plugins/ScenarioControl/Source/outpainting.h"
#include "plugins/ScenarioControl/Source/population.h"
#include "plugins/ScenarioControl/Source/scene_account.h"

namespace nearmiss::scene {
namespace {

constexpr int most_roads_tried = 3;
constexpr std::size_t most_places_tried = 12;

bool is_same_in(const Fields& a, const Fields& b, Key first, Key last) {
    return std::equal(a.values.lower_bound(first), a.values.upper_bound(last), b.values.lower_bound(first),
                      b.values.upper_bound(last));
}

/// One prompt's way to a scenario.
class Generation {
public:
    Generation(const Models& models, const SceneRequest& order, const Progress& progress)
        : models_(models),
          order_(order),
          progress_(progress),
          reading_(read_prompt(models, order)),
          open_(order.open ? order.open : order.map),
          earlier_(reading_.edits && open_->request ? *open_->request : Request()),
          doable_(within_reach(reading_.request, reading_.not_done)),
          needs_(needs_of(doable_)),
          // The prompt is in the key, so that prompts do not all get the same choices from the default seed.
          random_(
              Random(order.seed).keyed(reading_.prompt.substr(0, reading_.prompt.find(follow_up_joint)))) {}

    Scenario run() && {
        facts_ = completed(needs_.facts, random_);
        if (const Scenario* kept = road_to_keep(); !kept || !stage_on(*kept)) stage_on_new_road();
        Scenario scenario{.request = reading_.request};
        if (const Scenario* earlier = reading_.edits ? open_ : order_.map) {
            scenario.conditions = earlier->conditions;
            scenario.plugin_data = earlier->plugin_data;
        }
        scenario.conditions = conditions_for(changed_scene(), scenario.conditions);
        add_actors(scenario);
        if (!base_ && reading_.request.scene.has(Key::zebra) &&
            std::ranges::all_of(ground_.road.roads,
                                [](const Road& road) { return road.crossings.empty(); })) {
            const Vec2 usual = ground_.place.pose * Vec2{-ground_.place.radius, 0};
            add_zebra(ground_.road, event_ ? event_->crossing_point.value_or(usual) : usual);
        }
        if (base_ && base_->photo) keep_photo(scenario);
        account_for(scenario);
        scenario.road = std::move(ground_.road);
        return scenario;
    }

private:
    bool keeps_traffic() const {
        return reading_.edits && base_ && !base_->actors.empty() &&
               is_same_in(reading_.request.scene, earlier_.scene, Key::traffic, Key::object);
    }
    static bool is_generated(const Scenario& scenario) {
        return scenario.request && scenario.account.source.empty() && scenario.road.drawn.strokes.empty() &&
               std::ranges::count(scenario.road.roads, outpainted_name, &Road::name) == 0;
    }
    bool restages() const {
        const auto asked_of = [](const Part& part) { return part.asked; };
        return doable_.has_event() &&
               (!base_ || !reading_.edits ||
                !std::ranges::equal(reading_.request.parts, earlier_.parts, {}, asked_of, asked_of) ||
                !is_same_in(reading_.request.scene, earlier_.scene, Key::outcome, Key::outcome));
    }
    /// A follow-up leaves the weather that was set by hand, unless it names another.
    Fields changed_scene() const {
        Fields scene = reading_.request.scene;
        std::erase_if(scene.values,
                      [&](const auto& field) { return earlier_.scene.number(field.first) == field.second; });
        return scene;
    }

    const Scenario* road_to_keep() {
        if (order_.map || !reading_.edits) return order_.map;
        const Fields& scene = reading_.request.scene;
        const bool is_same_road = is_same_in(scene, earlier_.scene, Key::layout, Key::slope) &&
                                  is_same_in(scene, earlier_.scene, Key::crest, Key::zebra) &&
                                  needs_.furnishing == needs_of(earlier_).furnishing;
        if (is_generated(*open_)) return is_same_road ? open_ : nullptr;
        if (!is_same_in(scene, earlier_.scene, Key::layout, Key::slope) ||
            !is_same_in(scene, earlier_.scene, Key::crest, Key::zebra))
            reading_.not_done.emplace_back(
                phrase("The road was not changed, because it was opened, drawn, extended or made from a "
                       "photo. A new prompt makes another."));
        return open_;
    }

    /// Whose ids are taken: those who stay from the scenario whose road is kept.
    std::vector<Actor> staying() const {
        std::vector<Actor> actors;
        if (!base_) return actors;

        const bool replaces_event = restages() || earlier_.has_event() != doable_.has_event();
        std::ranges::copy_if(base_->actors, std::back_inserter(actors), [&](const Actor& actor) {
            if (actor.id == ego_id && restages()) return false;
            return actor.locked ||
                   (earlier_.casts(actor.id) ? !replaces_event || (actor.id == ego_id && keeps_traffic())
                                             : keeps_traffic());
        });
        return actors;
    }

    /// False if the road is a generated one that may be replaced, and has no room for the event.
    bool stage_on(const Scenario& kept) {
        base_ = &kept;
        ground_ = {kept.road, lane_graph_of(kept.road)};
        std::vector<Actor> locked;
        std::ranges::copy_if(kept.actors, std::back_inserter(locked), &Actor::locked);
        std::vector<Place> places =
            reading_.edits && is_generated(kept)
                ? std::vector{central_place(ground_.graph)}
                : ranked_places(ground_.graph, locked, needs_.facts, random_.keyed("place"));
        places.resize(std::min(places.size(), most_places_tried));
        ground_.place = places.front();
        const bool may_be_replaced = !order_.map && is_generated(kept);
        try {
            if (restages()) stage_at(places);
        } catch (const Error&) {
            if (!may_be_replaced) throw;
            return false;
        }
        Facts there = traffic_only(needs_.facts);
        const bool pavements =
            std::ranges::count(ground_.graph.lanes, LaneType::sidewalk, &GraphLane::type) > 0;
        there.setting =
            pavements && ground_.place.facts.setting != Setting::motorway ? Setting::town : Setting::country;
        if (may_be_replaced && event_ && event_->failures > 0) return false;
        facts_ = completed(there, random_);
        return true;
    }

    void stage_on_new_road() {
        base_ = nullptr;
        std::optional<std::pair<Ground, Staged>> best;
        int fewest = 0;
        for (int road = 0; road < most_roads_tried && (!best || fewest > 0); ++road) {
            SceneRequest order = order_;
            if (road > 0) order.seed = Random(order_.seed).keyed(road).next();
            event_.reset();
            ground_ = sampled_ground(models_.scene, text(), facts_, needs_, order, progress_);
            if (!doable_.has_event()) return;
            try {
                stage_at({ground_.place});
            } catch (const Error&) {
                if (!best && road + 1 == most_roads_tried) throw;
                continue;
            }
            const int misses =
                misses_in_rehearsal(*event_, doable_, ground_.road, std::clamp(order_.seconds, 10.0, 20.0));
            if (best && misses >= fewest) continue;
            best.emplace(std::move(ground_), std::move(*event_));
            fewest = misses;
        }
        std::tie(ground_, event_) = std::move(*best);
    }

    void stage_at(const std::vector<Place>& places) {
        const auto map = road_map_of(ground_.road);
        const std::vector<Actor> others = staying();
        std::optional<Error> failure;
        for (const Place& place : places) {
            progress_.report("Laying out the event", 0);
            try {
                Staged event = staged(doable_, *map, place, order_.seconds, others);
                if (event_ && event.failures >= event_->failures) continue;
                event_ = std::move(event);
                ground_.place = place;
                if (event_->failures == 0) return;
            } catch (const Error& error) {
                if (!failure) failure = error;
            }
        }
        if (!event_) throw Error(*failure);
    }

    const TextEmbedding* text() const { return reading_.text ? &*reading_.text : nullptr; }

    /// On the open road, traffic belongs around the ego, and not where it will be seconds later.
    void centre_on_ego() {
        const Actor& ego = event_->actors.front();
        if (ground_.place.radius > 0 && !is_free_flowing(ground_.place.facts.layout)) return;
        ground_.place.pose = ego.start.pose() * Pose{{std::min(ego.start.speed, 20.0), 0}};
        ground_.sampled_with_it.clear();
    }

    void add_actors(Scenario& scenario) {
        std::vector<Actor> background = staying();

        if (event_) centre_on_ego();
        if (!keeps_traffic()) {
            const std::vector<Actor> staged = event_ ? event_->actors : std::vector<Actor>();
            Population population{needs_.facts, facts_, text(), staged, staged, !base_};
            population.kept.insert(population.kept.end(), background.begin(), background.end());
            Cast cast = populate(models_.scene, ground_, population, random_, progress_);
            background = std::move(cast.actors);
            scenario.signals = std::move(cast.signals);
        }
        if (base_ && !base_->signals.empty()) scenario.signals = base_->signals;
        if (event_) add_event(background, scenario);
        scenario.actors.insert(scenario.actors.end(), background.begin(), background.end());
        if (!base_) return;
        std::ranges::copy_if(base_->notes, std::back_inserter(scenario.notes), [&](const Note& note) {
            return std::ranges::any_of(scenario.actors,
                                       [&](const Actor& actor) {
                                           return actor.id == note.actor && (actor.locked || keeps_traffic());
                                       }) ||
                   (keeps_traffic() && note.actor.empty());
        });
    }

    /// Whoever has a seen actor's id now is the same one only if it is in the same place.
    void keep_photo(Scenario& scenario) const {
        scenario.photo = base_->photo;
        std::erase_if(scenario.photo->seen, [&](const std::string& id) {
            const auto before = std::ranges::find(base_->actors, id, &Actor::id);
            return before == base_->actors.end() || std::ranges::count(scenario.actors, *before) == 0;
        });
    }

    /// What a follow-up takes out of the open scenario.
    void name_losses(const std::vector<Actor>& before, const std::vector<Actor>& after) {
        std::vector<std::string> ids;
        for (const Actor& actor : before) {
            if (std::ranges::count(after, actor.id, &Actor::id) == 0) ids.push_back(actor.id);
        }
        if (!ids.empty())
            event_->assumed.push_back(fmt::format("Taken out of the event's way: {}.", fmt::join(ids, ", ")));
        for (const Actor& actor : base_->actors) {
            const bool is_replaced = actor.id == ego_id || (earlier_.casts(actor.id) && !actor.locked);
            if (is_replaced && actor.is_directed() && !std::holds_alternative<Manoeuvre>(actor.direction))
                event_->not_done.push_back(fmt::format(
                    phrase("{} was laid out anew, without the direction that it had."), actor.id));
        }
    }

    void add_event(std::vector<Actor>& background, Scenario& scenario) {
        scenario.actors = event_->actors;
        std::erase_if(background, [&](const Actor& actor) {
            return std::ranges::count(scenario.actors, actor.id, &Actor::id) > 0;
        });
        const std::vector<Actor> before = background;
        clear_the_way(background, scenario.actors, *road_map_of(ground_.road));
        if (keeps_traffic()) name_losses(before, background);
        for (const SignalProgram& program : event_->signals) {
            std::erase_if(scenario.signals,
                          [&](const SignalProgram& other) { return other.signal == program.signal; });
            scenario.signals.push_back(program);
        }
        for (std::size_t i = 0; Part& part : scenario.request->parts) {
            part.assumed = event_->parts[i].assumed;
            part.actors = event_->parts[i++].actors;
        }
    }

    void account_for(Scenario& scenario) const {
        Account& account =
            scenario.account = {.source = base_ ? base_->account.source : "",
                                .prompt = reading_.prompt,
                                .seed = order_.seed,
                                .models = models_.scene.versions(),
                                .assumed = request::changes_between(earlier_, *scenario.request),
                                .not_done = reading_.not_done};
        const auto append = [](std::vector<std::string>& lines, const std::vector<std::string>& more) {
            lines.insert(lines.end(), more.begin(), more.end());
        };
        if (!event_ && keeps_traffic()) {
            // The road and the actors are the same, and so is all that was said of them.
            account.checks = base_->account.checks;
            append(account.assumed, base_->account.assumed);
            return append(account.not_done, base_->account.not_done);
        }
        account.models.insert(models_.tagger.hashes().begin(), models_.tagger.hashes().end());
        if (!reading_.request.standard.empty())
            account.assumed.push_back(
                fmt::format("What the prompt leaves open is from {}.", reading_.request.standard));
        if (event_) append(account.assumed, event_->assumed);
        if (event_) append(account.not_done, event_->not_done);
        if (!base_) append(account.not_done, needs_.conflicts);
        std::vector<Actor> traffic = scenario.actors;
        std::erase_if(traffic, [&](const Actor& actor) {
            // An empty road may still have an event on it.
            return actor.id != ego_id && facts_.density <= Density::sparse &&
                   scenario.request->casts(actor.id);
        });
        add_checks(account, reading_, ground_,
                   measure_traffic(ground_.graph, traffic, ground_.place.pose.position));
        describe_ground(account, ground_);
    }

    const Models& models_;
    const SceneRequest& order_;
    const Progress& progress_;
    Reading reading_;
    const Scenario* open_;
    Request earlier_;  ///< What a follow-up changes.
    Request doable_;
    Needs needs_;
    Random random_;
    Facts facts_;
    const Scenario* base_ = nullptr;  ///< Whose road is kept.
    Ground ground_;
    std::optional<Staged> event_;
};

}  // namespace

Conditions conditions_for(const Fields& scene, Conditions conditions) {
    constexpr std::array hours{12.0, 6.25, 17.75, 23.0};
    conditions.weather = scene.choice<Weather>(Key::weather).value_or(conditions.weather);
    if (scene.choice<Weather>(Key::weather) == Weather::rain) conditions.surface = RoadState::wet;
    conditions.surface = scene.choice<RoadState>(Key::surface).value_or(conditions.surface);
    if (const auto light = scene.choice<int>(Key::daylight))
        conditions.minute = static_cast<int>(60 * hours[*light]);
    return conditions;
}

Scenario generate_scene(const Models& models, const SceneRequest& request, const Progress& progress) {
    progress.report("Reading the prompt", 0);
    if (request.prompt.empty() && !request.map && !request.fields)
        throw Error("the prompt is empty, and there is no map");
    return Generation(models, request, progress).run();
}

}  // namespace nearmiss::scene
