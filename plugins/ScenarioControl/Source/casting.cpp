#include "plugins/ScenarioControl/Source/casting.h"

#include <algorithm>
#include <map>

#include "models/scene/density.h"
#include "plugins/ScenarioControl/Source/safe_speeds.h"
#include "runtime/core/error.h"
#include "runtime/scenario/scenario.h"

namespace nearmiss::scene {
namespace {

constexpr std::array shifts{0.0, 2.0, -2.0, 4.5, -4.5, 8.0, -8.0};
constexpr std::size_t most_added = 400;
constexpr double least_ego_speed = 3;
constexpr double jam_top_speed = 3;
constexpr double seconds_to_the_place = 2.2;

/// How badly a car would do as the ego: it should be moving, and reach the place in a few seconds.
double cost_as_ego(const LaneGraph& graph, const Place& place, const Seated& car) {
    const ActorState& state = car.actor.start;
    const Vec2 to_place = inverse(state.pose()) * place.pose.position;
    const double ideal = place.radius + std::max(15.0, seconds_to_the_place * state.speed);
    const double off_course = 1 - std::cos(state.heading - place.pose.heading);
    const double turning_away = place.radius > 0 ? 0.5 * off_course : 6 * (off_course > 1);
    const double short_road =
        1 - route_from(graph, *car.on_lane, 3 * scene_radius).length / (3 * scene_radius);
    return std::abs(to_place.x - ideal) / 25 + std::abs(to_place.y) / 20 + turning_away +
           10 * (to_place.x < place.radius / 2) + 3 * graph.lanes[car.on_lane->lane].in_junction +
           1.5 * (state.speed < least_ego_speed) + 4 * short_road;
}

bool has_room(const LaneGraph& graph, const Seated& candidate, std::span<const Seated> others) {
    return std::ranges::all_of(others,
                               [&](const Seated& other) { return leave_room(graph, candidate, other); });
}

Seated chosen_ego(const LaneGraph& graph, const Place& place, const Proposals& proposals,
                  std::span<const Seated> kept) {
    std::optional<Seated> ego;
    double least = 0;
    for (const auto* actors : {&proposals.centre, &proposals.reserves, &proposals.outskirts}) {
        for (const Actor& actor : *actors) {
            const auto car = actor.type == ActorType::car ? snapped(graph, actor) : std::nullopt;
            if (!car || !has_room(graph, *car, kept)) continue;
            const double cost = cost_as_ego(graph, place, *car) + (actors == &proposals.centre ? 0 : 0.4);
            if (ego && cost >= least) continue;
            ego = car;
            least = cost;
        }
    }
    if (!ego) throw Error("the road has no driving lane that is long and wide enough for a car");
    ego->actor.id = ego_id;
    ego->actor.start.speed = std::max(ego->actor.start.speed, least_ego_speed);
    return *ego;
}

void skip_frames(SignalProgram& program, int frames) {
    while (frames > 0 && !program.phases.empty()) {
        const Phase skipped{program.phases.front().light, std::min(frames, program.phases.front().frames)};
        frames -= skipped.frames;
        program.phases.front().frames -= skipped.frames;
        if (program.phases.front().frames == 0) program.phases.erase(program.phases.begin());
        program.phases.push_back(skipped);
    }
}

void give_green_to(const LaneGraph& graph, LanePoint ego, std::vector<SignalProgram>& signals) {
    for (const int lane : route_from(graph, ego, 3 * scene_radius).lanes) {
        if (!graph.lanes[lane].stop_line) continue;
        const auto own =
            std::ranges::find(signals, graph.lanes[lane].stop_line->signal, &SignalProgram::signal);
        if (own == signals.end()) return;
        int wait = 0;
        for (auto phase = own->phases.begin(); phase != own->phases.end() && phase->light != Light::green;
             ++phase)
            wait += phase->frames;
        for (SignalProgram& program : signals) skip_frames(program, wait);
        return;
    }
}

/// The fewest and the most motor vehicles that `measure_traffic` takes for this density.
std::pair<int, int> vehicles_for(Density density, double room) {
    const auto at_rate = [&](double per_100_m) { return 1 + static_cast<int>(per_100_m * room / 100); };
    if (density == Density::empty) return {1, 1};
    if (density == Density::sparse) return {2, std::max(2, at_rate(most_for_sparse))};
    if (density == Density::moderate)
        return {at_rate(most_for_sparse) + 1,
                std::max(at_rate(most_for_sparse) + 1, at_rate(most_for_moderate))};
    return {std::min(at_rate(most_for_moderate) + 1, most_actors), most_actors};
}

/// Seats sampled actors one by one, each where those before it leave room.
class Casting {
public:
    Casting(const LaneGraph& graph, const Place& place, const Facts& facts, std::set<std::string> green,
            std::vector<Seated> first, std::size_t most = most_actors)
        : graph_(graph),
          most_(most),
          place_(place),
          facts_(facts),
          green_(std::move(green)),
          seated_(std::move(first)) {}

    void add_centre(const Proposals& proposals) {
        const auto [fewest, most] =
            vehicles_for(facts_.density, room_for_traffic(graph_, place_.pose.position));
        const auto sampled =
            static_cast<int>(std::ranges::count_if(proposals.centre, is_motor_vehicle, &Actor::type));
        const int wanted = std::clamp(sampled, fewest, most);
        // What was asked for should not drive off the map at once, if that can be helped.
        add_asked_kinds(proposals, 2 * scene_radius);
        add_asked_kinds(proposals, 0);
        for (const Actor& actor : proposals.centre) {
            if (!is_motor_vehicle(actor.type) || central_vehicles() < wanted) add(actor, true);
        }
        for (const Actor& actor : proposals.reserves) {
            if (actor.type == ActorType::car && central_vehicles() < wanted) add(actor, true);
        }
    }

    void add_outskirts(const std::vector<Actor>& actors) {
        for (const Actor& actor : actors) add(actor, false);
    }

    std::vector<Actor> finish() {
        if (facts_.density == Density::jam) {
            for (Seated& each : seated_) {
                if (!each.actor.locked)
                    each.actor.start.speed = std::min(each.actor.start.speed, jam_top_speed);
            }
        }
        make_speeds_safe(graph_, green_, seated_);
        std::vector<Actor> actors;
        for (const Seated& each : seated_) actors.push_back(each.actor);
        const Vec2 ego = actors.empty() ? Vec2{} : actors.front().start.position;
        std::ranges::stable_sort(actors, {},
                                 [&](const Actor& actor) { return distance(actor.start.position, ego); });
        std::map<ActorType, int> counts;
        for (Actor& actor : actors) {
            while (actor.id.empty()) {
                const std::string id = fmt::format("{}{}", name_of(actor.type), ++counts[actor.type]);
                if (std::ranges::count(actors, id, &Actor::id) == 0) actor.id = id;
            }
        }
        return actors;
    }

private:
    void add_asked_kinds(const Proposals& proposals, double road_ahead) {
        for (const auto* actors : {&proposals.centre, &proposals.reserves, &proposals.outskirts}) {
            for (const Actor& actor : *actors) {
                if (facts_.kind(actor.type) != Presence::present || has(actor.type)) continue;
                const auto seated = snapped(graph_, actor);
                if (seated && seated->on_lane &&
                    route_from(graph_, *seated->on_lane, road_ahead + 1).length < road_ahead)
                    continue;
                add(actor, actors != &proposals.outskirts);
            }
        }
    }

    bool is_central(const Actor& actor) const {
        return distance(actor.start.position, place_.pose.position) <= scene_radius;
    }
    bool has(ActorType type) const {
        return std::ranges::any_of(seated_, [&](const Seated& each) { return each.actor.type == type; });
    }
    int central_vehicles() const {
        return static_cast<int>(std::ranges::count_if(seated_, [&](const Seated& each) {
            return is_motor_vehicle(each.actor.type) && is_central(each.actor);
        }));
    }

    /// Whether its front is past a light that is not green.
    bool has_run_a_light(const Seated& seated) const {
        if (!seated.on_lane) return false;
        const LanePoint front = route_from(graph_, *seated.on_lane, seated.actor.size.length / 2).end;
        if (!graph_.lanes[front.lane].in_junction) return false;
        return std::ranges::any_of(route_from(graph_, front, -front.s - 1).lanes, [&](int lane) {
            const auto& line = graph_.lanes[lane].stop_line;
            return line && line->control == Control::traffic_light && !green_.contains(line->signal);
        });
    }

    void add(const Actor& sampled, bool central) {
        if (seated_.size() >= most_ || facts_.kind(sampled.type) == Presence::absent ||
            !tried_.insert(&sampled).second)
            return;
        for (const double shift : shifts) {
            const auto seated = snapped(graph_, sampled, shift);
            if (!seated || is_central(seated->actor) != central || has_run_a_light(*seated)) continue;
            if (has_room(graph_, *seated, seated_)) {
                seated_.push_back(*seated);
                return;
            }
        }
    }

    const LaneGraph& graph_;
    std::size_t most_;
    const Place& place_;
    const Facts& facts_;
    std::set<std::string> green_;
    std::vector<Seated> seated_;
    std::set<const Actor*> tried_;
};

}  // namespace

std::vector<Actor> cast_among(const LaneGraph& graph, const Facts& facts, const std::vector<Actor>& kept,
                              const std::vector<Actor>& proposals) {
    std::vector<Seated> first;
    for (Actor actor : kept) {
        const auto near = snapped(graph, actor);
        actor.locked = true;
        first.push_back({actor, near ? near->on_lane : std::nullopt});
    }
    const Place nowhere{.pose = {{max_coordinate, max_coordinate}}};
    Casting casting(graph, nowhere, facts, {}, std::move(first), kept.size() + most_added);
    casting.add_outskirts(proposals);
    std::vector<Actor> actors = casting.finish();
    std::erase_if(actors, [](const Actor& actor) { return actor.locked; });
    return actors;
}

Cast cast_actors(const LaneGraph& graph, const Place& place, const Facts& facts, const Proposals& proposals,
                 std::vector<SignalProgram> signals, bool own_lights) {
    std::vector<Seated> first;
    for (const Actor& actor : proposals.kept) {
        const auto near = snapped(graph, actor);
        first.insert(actor.id == ego_id ? first.begin() : first.end(),
                     {actor, near ? near->on_lane : std::nullopt});
    }
    if (first.empty() || first.front().actor.id != ego_id)
        first.insert(first.begin(), chosen_ego(graph, place, proposals, first));
    if (first.front().on_lane) give_green_to(graph, *first.front().on_lane, signals);
    std::set<std::string> green;
    for (const SignalProgram& program : signals) {
        if (own_lights && program.light_at(0) == Light::green) green.insert(program.signal);
    }
    Casting casting(graph, place, facts, std::move(green), std::move(first));
    casting.add_centre(proposals);
    if (facts.density != Density::empty) casting.add_outskirts(proposals.outskirts);
    return {casting.finish(), std::move(signals)};
}

}  // namespace nearmiss::scene
