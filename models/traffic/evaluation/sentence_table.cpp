#include "models/traffic/evaluation/scores.h"
#include "models/traffic/evaluation/tables.h"
#include "runtime/lanes/forks.h"
#include "runtime/scenario/story/directions.h"

namespace nearmiss::traffic {
namespace {

constexpr std::array<Intent, 18> asked{{{{Way::left}},
                                        {{Way::right}},
                                        {{Way::straight}},
                                        {{Way::lane_left}},
                                        {{Way::lane_right}},
                                        {{Way::other_lane}},
                                        {{Way::wrong_way}},
                                        {{Way::cross}},
                                        {{.pace = Pace::steady}},
                                        {{.pace = Pace::faster}},
                                        {{.pace = Pace::slower}},
                                        {{.pace = Pace::stop}},
                                        {{.pace = Pace::hard_stop}},
                                        {{.pace = Pace::reverse}},
                                        {{.pace = Pace::run_red}},
                                        {{Way::other_lane, Pace::slower}},
                                        {{Way::other_lane}, {.pace = Pace::hard_stop}},
                                        {{.pace = Pace::slower}, {.pace = Pace::faster}}}};

/// The actor at the start of a trial, on its way straight on.
struct Chance {
    const RoadMap& map;
    const Trial& trial;
    const Track& logged;
    Agent agent;

    double speed() const { return agent.state().speed; }
    const Leg* junction() const { return agent.route.next_junction(map); }
    double to_junction() const { return junction() ? junction()->start - agent.route.here.s : 1e9; }
    bool has_open_road(double metres) const {
        return to_junction() > metres && !agent.route.ends_within(metres);
    }
};

/// The next junction has such an exit from this lane, and the log shows that the actor can get through in
/// time.
bool allows_turn(const Chance& chance, double turn) {
    if (chance.to_junction() < 5 || distance_driven(chance.logged) < chance.to_junction() + 20) return false;
    const RoadMap& map = chance.map;
    const int before = (chance.junction() - 1)->lane;
    const double heading = map.line(before).pose_at(map.line(before).length()).heading;
    return std::ranges::any_of(map.lane(before).successors, [&](int next) {
        const double exit = map.line(next).pose_at(map.line(next).length()).heading;
        return !is_on_ring(map, next) && std::abs(wrap_angle(exit - heading - turn)) < pi / 8;
    });
}

bool allows(Way way, const Chance& chance) {
    const RoadMap& map = chance.map;
    const GraphLane& lane = map.lane(chance.agent.route.legs.front().lane);
    const bool has_road = chance.speed() > 3 && chance.has_open_road(15 + 3 * chance.speed());
    const auto lane_at = [&](double aside) {
        return map.lane_under({chance.agent.state().pose() * Vec2{0, aside}, chance.agent.state().z},
                              only(LaneType::driving));
    };
    const auto beside = lane_at(map.graph().side == DrivingSide::right ? 3.5 : -3.5);
    switch (way) {
        case Way::left:
            return allows_turn(chance, pi / 2);
        case Way::right:
            return allows_turn(chance, -pi / 2);
        case Way::straight:
            return allows_turn(chance, 0);
        case Way::lane_left:
            return has_road && lane.left;
        case Way::lane_right:
            return has_road && lane.right;
        case Way::other_lane:
            return has_road && (lane.left || lane.right);
        case Way::wrong_way:
            return has_road && beside && std::cos(beside->heading - chance.agent.state().heading) < -0.9;
        case Way::cross:
            return lane_at(2) || lane_at(-2);
        default:
            return true;
    }
}

bool allows(Pace pace, const Chance& chance) {
    const auto& stop = chance.agent.stop;
    const auto stays_red = [&] {
        Agent later = chance.agent;
        later.read_signs(chance.map, lamps_of(chance.trial.excerpt.signals), 60);
        return later.stop && later.stop->light == Light::red;
    };
    switch (pace) {
        case Pace::unsaid:
            return true;
        case Pace::steady:
            return chance.speed() > 3 && chance.has_open_road(45 + 4 * chance.speed());
        case Pace::faster:
            return chance.has_open_road(45 + 3 * chance.speed());
        case Pace::reverse:
            return chance.speed() < 8;
        case Pace::run_red:
            return stop && stop->light == Light::red && stop->gap > 0 && stop->gap < 25 && stays_red();
        default:
            return chance.speed() > 5 && !chance.agent.route.ends_within(4 * chance.speed());
    }
}

bool road_allows(const Intent& intent, const Trial& trial, std::size_t index) {
    const RoadMap& map = *trial.recording->map;
    const Actor& actor = trial.excerpt.actors[index];
    const Track& logged = trial.excerpt.log.tracks[index];
    const bool suits =
        intent.first.way == Way::cross ? actor.type == ActorType::pedestrian : is_motor_vehicle(actor.type);
    if (!suits || logged.end_frame() <= trial_frames) return false;
    const Route route = route_of(map, actor.type, actor.start, {},
                                 [&](int lane, int) { return straightest_successor(map, lane); });
    const Chance chance{map, trial, logged,
                        agent_of(map, actor, {actor.start}, route, lamps_of(trial.excerpt.signals), 0)};
    return !route.legs.empty() && allows(intent.first.way, chance) && allows(intent.first.pace, chance) &&
           allows(intent.second.pace, chance);
}

struct Tally {
    Mean read, done, done_if_read;

    void add(bool is_read, bool is_met) {
        read.add(is_read);
        done.add(is_read && is_met);
        if (is_read) done_if_read.add(is_met);
    }
    Json row(const std::string& name) const {
        return {{"asked", name},
                {"sentences", read.count},
                {"read_%", read.percent()},
                {"done_if_read_%", done_if_read.percent()},
                {"done_%", done.percent()}};
    }
};

}  // namespace

Json sentence_table(const std::vector<Trial>& trials, const Policy& policy, const Wording& wording, int count,
                    const Progress& progress) {
    constexpr int attempts_per_sentence = 400;
    Json table = Json::array();
    Tally all;
    for (const Intent& intent : asked) {
        progress.report("Sentences", static_cast<double>(table.size()) / asked.size());
        Tally tally;
        for (int attempt = 0;
             attempt < attempts_per_sentence * count && tally.read.count < count && !trials.empty();
             ++attempt) {
            const Trial& trial = trials[attempt % trials.size()];
            Random random = Random(trial.seed).keyed(table.size()).keyed(attempt);
            const std::size_t index = random.next() % trial.excerpt.actors.size();
            if (!road_allows(intent, trial, index)) continue;
            const std::vector<Actor>& actors = trial.excerpt.actors;
            const std::string sentence = wording.sentence_for(intent, random);
            const Story story{.events = {direction_event(actors[index].id, Sentence{sentence})}};
            const Intent read = policy.read(sentence);
            const bool is_read = read.first == intent.first && read.second == intent.second;
            const bool is_met = std::ranges::all_of(
                outcome_of(trial, actors, policy, {}, story).rollout.account.checks, &Check::met);
            for (Tally* each : {&tally, &all}) each->add(is_read, is_met);
        }
        table.push_back(tally.row(describe(intent.first) +
                                  (intent.second.empty() ? "" : ", then " + describe(intent.second))));
    }
    table.push_back(all.row("all"));
    return table;
}

}  // namespace nearmiss::traffic
