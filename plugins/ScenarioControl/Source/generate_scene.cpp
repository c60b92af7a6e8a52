#include "plugins/ScenarioControl/Source/generate_scene.h"

#include <algorithm>

#include "models/request/settling.h"
#include "plugins/Events/Source/clearing.h"
#include "plugins/Events/Source/staging.h"
#include "plugins/ScenarioControl/Source/carry_over.h"
#include "plugins/ScenarioControl/Source/population.h"
#include "plugins/ScenarioControl/Source/safe_speeds.h"
#include "plugins/ScenarioControl/Source/scene_account.h"
#include "runtime/road/fit/arms.h"
#include "runtime/sim/play_alone.h"
#include "runtime/story/starts.h"

namespace nearmiss::scene {
namespace {

constexpr int most_roads_tried = 3;
constexpr std::size_t most_places_tried = 12;

/// An edit goes on with the scene's own seed, also after its traffic was simulated with another.
std::uint64_t scene_seed(const SceneRequest& order, const Reading& reading) {
    if (!reading.edits || !order.open || order.open->rollouts.empty() ||
        order.open->rollouts.back().account.seed != order.seed)
        return order.seed;
    return order.open->account.seed.value_or(order.seed);
}

/// One prompt's way to a scenario.
class Generation {
public:
    Generation(const Models& models, const SceneRequest& order, const Progress& progress)
        : models_(models),
          order_(order),
          progress_(progress),
          reading_(read_prompt(models, order)),
          seed_(scene_seed(order, reading_)),
          doable_(within_reach(reading_.request, reading_.not_done)),
          needs_(needs_of(doable_)),
          carry_(order, reading_, needs_.furnishing, reading_.not_done),
          // The prompt is in the key, so that prompts do not all get the same choices from the default seed.
          random_(Random(seed_).keyed(reading_.prompt.substr(0, reading_.prompt.find(follow_up_joint)))) {}

    Scenario run() && {
        facts_ = completed(needs_.facts, random_);
        conditions_ = conditions_for(carry_.changed_scene(), carry_.conditions());
        if (!carry_.base() || !stage_on(*carry_.base())) stage_on_new_road();
        Scenario scenario{.request = reading_.request};
        add_actors(scenario);
        carry_.add_rest(scenario);
        carry_.add_story(scenario, event_ ? &*event_ : nullptr, reading_.not_done);
        scenario.conditions = conditions_;
        if (!carry_.base() && reading_.request.scene.has(Key::zebra) &&
            std::ranges::all_of(ground_.road.roads,
                                [](const Road& road) { return road.crossings.empty(); })) {
            const Vec2 usual = ground_.place.pose * Vec2{-ground_.place.radius, 0};
            add_zebra(ground_.road, event_ ? event_->crossing_point.value_or(usual) : usual);
        }
        account_for(scenario);
        scenario.road = std::move(ground_.road);
        if (event_) story::update_starts(scenario);
        return scenario;
    }

private:
    /// False if the road is a generated one that may be replaced, and has no room for the event.
    bool stage_on(const Scenario& kept) {
        ground_ = {kept.road, lane_graph_of(kept.road)};
        std::vector<Actor> locked;
        std::ranges::copy_if(kept.actors, std::back_inserter(locked), &Actor::locked);
        std::vector<Place> places =
            carry_.keeps_place() ? std::vector{central_place(ground_.graph)}
                                 : ranked_places(ground_.graph, locked, needs_.facts, random_.keyed("place"));
        places.resize(std::min(places.size(), most_places_tried));
        ground_.place = places.front();
        if (carry_.keeps_place() && carry_.changed_scene().has(Key::speed_limit)) limit_speed();
        try {
            if (carry_.restages()) stage_on_kept_road(places);
        } catch (const Error&) {
            if (!carry_.may_replace_road()) throw;
            return false;
        }
        if (carry_.may_replace_road() && event_ && event_->failures > 0) return false;

        Facts there = traffic_only(needs_.facts);
        const bool pavements =
            std::ranges::count(ground_.graph.lanes, LaneType::sidewalk, &GraphLane::type) > 0;
        there.setting =
            pavements && ground_.place.facts.setting != Setting::motorway ? Setting::town : Setting::country;
        facts_ = completed(there, random_);
        return true;
    }

    /// A generated road that is too short for other numbers is continued, since everything on it has to stay.
    void stage_on_kept_road(const std::vector<Place>& places) {
        constexpr double seconds_of_road = 15;
        if (!carry_.only_varies() || !carry_.keeps_place()) return stage_at(places);
        try {
            stage_at(places);
            if (event_->failures == 0) return;
        } catch (const Error&) {
            event_.reset();
        }
        const Ground as_it_was = ground_;
        const int failures = event_ ? event_->failures : most_parts;
        fit::extend_arms(ground_.road, needs_.longest_gap + seconds_of_road * needs_.top_speed);
        ground_.graph = lane_graph_of(ground_.road);
        stage_at(places);
        if (event_->failures == failures) ground_ = as_it_was;
    }

    void stage_on_new_road() {
        carry_.replace_road();
        std::optional<std::pair<Ground, Staged>> best;
        int fewest = 0;
        for (int road = 0; road < most_roads_tried && (!best || fewest > 0); ++road) {
            SceneRequest order = order_;
            order.seed = road == 0 ? seed_ : Random(seed_).keyed(road).next();
            event_.reset();
            ground_ = sampled_ground(models_.scene, text(), facts_, needs_, order, progress_);
            limit_speed();
            if (!doable_.has_event()) return;
            try {
                stage_at({ground_.place});
            } catch (const Error&) {
                if (!best && road + 1 == most_roads_tried) throw;
                continue;
            }
            const int misses = misses_of(*event_, doable_, ground_.road, conditions_);
            if (best && misses >= fewest) continue;
            best.emplace(std::move(ground_), std::move(*event_));
            fewest = misses;
        }
        std::tie(ground_, event_) = std::move(*best);
    }

    void stage_at(const std::vector<Place>& places) {
        const StagingOptions options{order_.seconds, conditions_, carry_.staying(), carry_.earlier_cast()};
        std::optional<Error> failure;
        for (const Place& place : places) {
            progress_.report("Laying out the event", 0);
            try {
                Staged event = staged(doable_, ground_.road, place, options);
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

    /// The place stays in the setting that it was made for, whatever a limit like this one would suggest.
    void limit_speed() {
        const auto limit = doable_.scene.number(Key::speed_limit);
        if (!limit) return;
        set_speed_limit(ground_.road, ground_.place.speed_limit = *limit);
        ground_.graph = lane_graph_of(ground_.road);
    }

    double grip() const { return grip_of(conditions_.surface); }
    const TextEmbedding* text() const { return reading_.text ? &*reading_.text : nullptr; }

    /// On the open road, traffic belongs around the ego, and not where it will be seconds later.
    void centre_on_ego() {
        const Actor& ego = event_->actors.front();
        if (ground_.place.radius > 0 && !is_free_flowing(ground_.place.facts.layout)) return;
        ground_.place.pose = ego.start.pose() * Pose{{std::min(ego.start.speed, 20.0), 0}};
        ground_.sampled_with_it.clear();
    }

    void add_actors(Scenario& scenario) {
        const Scenario* base = carry_.base();
        std::vector<Actor> background = carry_.staying();

        if (event_) centre_on_ego();
        if (!carry_.keeps_traffic()) {
            Population population{needs_.facts, facts_, text(),
                                  event_ ? event_->actors : std::vector<Actor>(), !base};
            if (event_)
                population.clear_way = [this](std::vector<Actor>& actors) { clear_way_of_event(actors); };
            population.kept.insert(population.kept.end(), background.begin(), background.end());
            Cast cast = populate(models_.scene, ground_, population, random_, progress_);
            background = std::move(cast.actors);
            for (Actor& actor : background) {
                if (std::ranges::count(population.kept, actor.id, &Actor::id) == 0)
                    slow_for_grip(actor, grip());
            }
            scenario.signals = std::move(cast.signals);
            if (base && !event_) clear_way_of_kept_event(background);
        }
        if (base && !base->signals.empty()) scenario.signals = base->signals;
        if (event_) add_event(background, scenario);
        scenario.actors.insert(scenario.actors.end(), background.begin(), background.end());
    }

    void clear_way_of_event(std::vector<Actor>& actors) const {
        clear_the_way(actors, event_->actors, event_->rollout, *road_map_of(ground_.road), carry_.in_story());
    }

    /// Where only numbers change, nobody goes but a vehicle on which one of the event's would start.
    void clear_starts_of_event(std::vector<Actor>& actors) const {
        std::erase_if(actors, [&](const Actor& actor) {
            return !actor.locked && !carry_.in_story().contains(actor.id) && is_motor_vehicle(actor.type) &&
                   std::ranges::any_of(event_->actors, [&](const Actor& staged) {
                       return overlap(box_of(actor.size, actor.start), box_of(staged.size, staged.start));
                   });
        });
    }

    void clear_way_of_kept_event(std::vector<Actor>& actors) const {
        const auto others = std::ranges::stable_partition(
            actors, [&](const Actor& actor) { return carry_.earlier().casts(actor.id); });
        if (!doable_.has_event() || others.begin() == actors.begin()) return;
        std::vector<Actor> traffic(others.begin(), others.end());
        actors.erase(others.begin(), others.end());
        clear_the_way(traffic, actors, play_alone(*carry_.base(), {order_.seconds}),
                      *road_map_of(ground_.road), carry_.in_story());
        actors.insert(actors.end(), traffic.begin(), traffic.end());
    }

    void add_event(std::vector<Actor>& background, Scenario& scenario) {
        scenario.actors = event_->actors;
        std::erase_if(background, [&](const Actor& actor) {
            return std::ranges::count(scenario.actors, actor.id, &Actor::id) > 0;
        });
        const std::vector<Actor> before = background;
        if (carry_.only_varies())
            clear_starts_of_event(background);
        else
            clear_way_of_event(background);
        carry_.name_losses(before, background, *event_);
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
        const Scenario* base = carry_.base();
        Account& account =
            scenario.account = {.source = base ? base->account.source : "",
                                .prompt = reading_.prompt,
                                .seed = seed_,
                                .models = models_.scene.versions(),
                                .assumed = request::changes_between(carry_.earlier(), *scenario.request),
                                .not_done = reading_.not_done};
        const auto append = [](std::vector<std::string>& lines, const std::vector<std::string>& more) {
            lines.insert(lines.end(), more.begin(), more.end());
        };
        if (!event_ && carry_.keeps_traffic()) {
            // The road and the actors are the same, and so is all that was said of them.
            account.checks = base->account.checks;
            check_speed_limit(account, reading_.request.scene, ground_);
            append(account.assumed, base->account.assumed);
            return append(account.not_done, base->account.not_done);
        }
        account.models.insert(models_.tagger.hashes().begin(), models_.tagger.hashes().end());
        if (!reading_.request.standard.empty())
            account.assumed.push_back(
                fmt::format("What the prompt leaves open is from {}.", reading_.request.standard));
        if (event_) append(account.assumed, event_->assumed);
        if (event_) append(account.not_done, event_->not_done);
        if (event_) name_rates_beyond_grip(doable_, grip(), account.not_done);
        if (!base) append(account.not_done, needs_.conflicts);
        carry_.add_not_understood(account.not_done);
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
    std::uint64_t seed_;
    Request doable_;
    Needs needs_;
    CarryOver carry_;
    Random random_;
    Facts facts_;
    Conditions conditions_;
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
