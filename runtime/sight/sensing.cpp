#include "runtime/sight/sensing.h"

#include <algorithm>
#include <set>

namespace nearmiss {
namespace {

/// Rounded up, so that no sensor is quicker than it was set to be.
int delay_frames_of(const Sensor& sensor) {
    constexpr double rounding = 1e-6;
    return static_cast<int>(std::ceil(sensor.delay * frames_per_second - rounding));
}

}  // namespace

Sensing::Sensing(const Surroundings& surroundings, const EgoEquipment& equipment, std::uint64_t seed)
    : surroundings_(surroundings), perception_(equipment.perception), random_(Random(seed).keyed("sensors")) {
    if (perception_ != Perception::sensors) {
        channels_.emplace_back();
        return;
    }
    std::vector<const Sensor*> sensors;
    for (const Sensor& sensor : equipment.sensors) sensors.push_back(&sensor);
    std::ranges::stable_sort(sensors, {}, [](const Sensor* sensor) {
        return std::tuple(delay_frames_of(*sensor), sensor->position_noise, sensor->speed_noise);
    });
    for (const Sensor* sensor : sensors)
        longest_delay_ = channels_.emplace_back(sensor, delay_frames_of(*sensor)).delay;
}

/// The sensors were already running, while everybody moved at their starting velocity.
void Sensing::add_moments_before(const Moment& first) {
    for (int earlier = 1; earlier <= longest_delay_; ++earlier) {
        Moment& moment = history_.emplace_back(first);
        moment.frame -= earlier;
        for (ActorBox& box : moment.present.boxes)
            box.state.position = box.state.pose() * Vec2{-box.state.speed * time_of(earlier), 0};
    }
}

void Sensing::observe(int frame, FrameActors actors, std::size_t ego) {
    history_.emplace_front(frame, std::move(actors), ego);
    if (history_.size() == 1) add_moments_before(history_.front());
    history_.resize(longest_delay_ + 1);
    for (Channel& channel : channels_) {
        const Moment& moment = *(channel.moment = &history_[channel.delay]);
        if (perception_ == Perception::everything) continue;
        const ActorBox& carrier = moment.present.boxes[moment.ego];
        channel.sight.emplace(surroundings_, moment.present.boxes, moment.ego,
                              channel.sensor ? eye_of(*channel.sensor, carrier.state) : eye_of(carrier));
    }
}

std::optional<Percept> Sensing::measured(const Channel& channel, std::size_t index) const {
    const auto& [frame, present, ego] = *channel.moment;
    Percept percept{present.actors[index], present.boxes[index].state, channel.sensor,
                    time_of(channel.delay)};
    const bool is_too_far =
        !channel.sensor && distance(percept.state.position, present.boxes[ego].state.position) > sight_range;
    if (index == ego || is_too_far || (channel.sight && !channel.sight->sees(index))) return std::nullopt;
    if (!channel.sensor) return percept;
    const Sensor& sensor = *channel.sensor;
    Random random =
        random_.keyed(sensor.name).keyed(percept.actor->id).keyed(static_cast<std::uint64_t>(frame));
    if (random.chance(sensor.dropout)) return std::nullopt;
    percept.state.position.x += random.normal(0, sensor.position_noise);
    percept.state.position.y += random.normal(0, sensor.position_noise);
    percept.state.speed += random.normal(0, sensor.speed_noise);
    return percept;
}

std::vector<Percept> Sensing::others() const {
    std::vector<Percept> percepts;
    std::set<const Actor*> known;
    for (const Channel& channel : channels_) {
        const std::vector<const Actor*>& actors = channel.moment->present.actors;
        for (std::size_t index = 0; index < actors.size(); ++index) {
            if (known.contains(actors[index])) continue;
            const std::optional<Percept> percept = measured(channel, index);
            if (!percept) continue;
            percepts.push_back(*percept);
            if (&channel != &channels_.back()) known.insert(percept->actor);
        }
    }
    std::ranges::sort(percepts, {}, &Percept::actor);
    return percepts;
}

std::vector<const SceneryObject*> Sensing::scenery() const {
    std::vector<const SceneryObject*> objects;
    if (perception_ == Perception::everything) {
        const Moment& now = history_.front();
        const Vec2 here = now.present.boxes[now.ego].state.position;
        for (const SceneryIndex::Part* part :
             surroundings_.scenery().near(Extent{here, here}.grown(sight_range))) {
            if (Silhouette(part->prism.footprint, {}, here).nearest() <= sight_range)
                objects.push_back(part->object);
        }
    }
    for (const Channel& channel : channels_) {
        if (channel.sight) std::ranges::copy(channel.sight->scenery(), std::back_inserter(objects));
    }
    std::ranges::sort(objects);
    objects.erase(std::ranges::unique(objects).begin(), objects.end());
    return objects;
}

}  // namespace nearmiss
