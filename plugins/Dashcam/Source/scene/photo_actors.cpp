#include "plugins/Dashcam/Source/scene/photo_actors.h"

#include <algorithm>
#include <map>

#include "plugins/ScenarioControl/Source/safe_speeds.h"
#include "runtime/scenario/story/directions.h"

namespace nearmiss::dashcam {
namespace {

using namespace scene;

constexpr double share_of_limit = 0.8;
constexpr double cycling_speed = 4.5;
constexpr double walking_speed = 1.2;

Seated settled(const LaneGraph& graph, Actor actor, std::optional<double> cruise) {
    std::optional<LanePoint> nearest;
    double least = max_coordinate;
    for (int index = 0; index < std::ssize(graph.lanes); ++index) {
        const GraphLane& lane = graph.lanes[index];
        const Projection on = lane.centre.project(actor.start.position);
        const double turn = lane.centre.pose_at(on.s).heading - actor.start.heading;
        const bool suits = std::abs(actor.id == ego_id ? wrap_angle(turn) : std::sin(turn)) < 0.4;
        if (lane.type != LaneType::driving || !suits || on.distance + 0.5 * lane.in_junction >= least)
            continue;
        least = on.distance + 0.5 * lane.in_junction;
        nearest = {index, on.s};
    }
    if (!nearest) return {actor};
    const GraphLane& lane = graph.lanes[nearest->lane];
    const double half = lane.centre.value_at(lane.width, nearest->s) / 2;
    const double limit = lane.speed_limit.value_or(usual_speed_limit);
    if (least < half + 4) actor.start.heading = pose_of(graph, *nearest).heading;
    if (actor.type == ActorType::pedestrian && least > half + 0.5 && least < half + 4)
        actor.start.speed = walking_speed;
    // Nobody parks beside a fast road, so there it is the estimate that is off.
    const bool drives = actor.type == ActorType::bicycle
                            ? least < half + 2
                            : least < (limit > usual_speed_limit + 1 ? half + 1.5 : half - 0.4);
    if (!is_vehicle(actor.type) || !(drives || actor.id == ego_id)) return {actor};
    actor.start.speed =
        actor.type == ActorType::bicycle ? cycling_speed : cruise.value_or(share_of_limit * limit);
    return {actor, nearest};
}

bool may_play(const Actor& actor, const Part& part, bool keeps_left) {
    const ActorType type = type_of(part.kind());
    const auto is_light = [](ActorType each) { return each == ActorType::car || each == ActorType::van; };
    const auto is_boxy = [](ActorType each) { return each == ActorType::van || each == ActorType::truck; };
    const auto side = part.asked.choice<Side>(Key::side);
    const bool is_oncoming = std::cos(actor.start.heading) < 0;
    return (actor.type == type || (is_light(type) && actor.type == ActorType::van) ||
            (is_boxy(type) && is_boxy(actor.type))) &&
           (!side || sign_of(*side, keeps_left) * actor.start.position.y > 1) && !part.is_at(Where::behind) &&
           (!part.is_at(Where::ahead) || std::abs(actor.start.position.y) < 5) &&
           (!part.is_at(Where::oncoming) || is_oncoming) &&
           (!part.does_any({Deed::cut_in, Deed::cut_out}) || !is_oncoming);
}

/// A prompt's actions come in order, and a sentence's that are joined by "and" at once.
std::string one_after_another(std::string words, const Part& part) {
    const std::size_t at = words.find(" and ");
    if (part.deeds().size() > 1 && at != std::string::npos && words.find("then") == std::string::npos)
        words.replace(at, 4, ", then");
    return words;
}

/// The nearest, unless another is more plainly meant.
double unlikeliness(const Actor& actor, const Part& part) {
    const bool stands = actor.start.speed == 0, is_in_line = std::abs(actor.start.position.y) < 1.8;
    return norm(actor.start.position) + 30 * (actor.type != type_of(part.kind())) +
           30 * (stands != part.does_any({Deed::pull_out, Deed::park, Deed::open_door})) +
           30 * (part.does(Deed::cut_in) ? is_in_line : part.is_at(Where::ahead) && !is_in_line);
}

}  // namespace

std::vector<Actor> actors_on(const LaneGraph& graph, std::vector<Actor> seen,
                             std::optional<double> ego_speed) {
    std::map<ActorType, int> counts;
    for (Actor& actor : seen) actor.id = fmt::format("{}{}", name_of(actor.type), ++counts[actor.type]);
    seen.insert(seen.begin(), {.id = std::string(ego_id), .size = typical_size(ActorType::car)});
    std::vector<Seated> seated;
    for (const Actor& actor : seen) {
        Seated own = settled(graph, actor, ego_speed);
        const auto touches = [&](const Actor& other) {
            return other.id != actor.id &&
                   overlap(box_of(actor.size, own.actor.start), box_of(other.size, other.start));
        };
        if (std::ranges::any_of(seen, touches))
            own.actor.start.heading += std::remainder(actor.start.heading - own.actor.start.heading, pi);
        seen[seated.size()] = own.actor;
        seated.push_back(std::move(own));
    }
    make_speeds_safe(graph, {}, seated);
    std::ranges::transform(seated, seen.begin(), &Seated::actor);
    if (ego_speed) seen.front().start.speed = *ego_speed;
    return seen;
}

bool direct_seen(Scenario& scenario, const request::Reading& said) {
    const bool keeps_left = scenario.road.roads.front().side == DrivingSide::left;
    std::map<std::string, std::string> sentences;
    for (std::size_t index = 0; index < said.request.parts.size(); ++index) {
        const Part& part = said.request.parts[index];
        const auto is_number = [&](const auto& field) {
            return slot_of(field.first).dimension != Dimension::choice &&
                   !(index == 0 && field.first == Key::speed);
        };
        if (std::ranges::any_of(part.asked.values, is_number) || said.request.scene.has(Key::outcome))
            return false;
        std::vector<Actor> actors;
        for (const std::string& id : index == 0 ? std::vector{std::string(ego_id)} : scenario.photo->seen) {
            if (!sentences.contains(id) && (index == 0 || may_play(scenario.actor(id), part, keeps_left)))
                actors.push_back(scenario.actor(id));
        }
        if (actors.empty()) return false;
        if (index == 0 && part.deeds().size() == static_cast<std::size_t>(part.does(Deed::keep)) &&
            part.asked.has(Key::speed))
            continue;
        sentences[std::ranges::min(actors, {}, [&](const Actor& actor) {
                      return unlikeliness(actor, part);
                  }).id] = one_after_another(said.deed_words[index], part);
    }
    for (const auto& [id, words] : sentences) {
        if (!words.empty()) direct(scenario.story, id, Sentence{words});
    }
    return true;
}

}  // namespace nearmiss::dashcam
